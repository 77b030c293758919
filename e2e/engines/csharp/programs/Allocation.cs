// Asks each recorded question until it is warm, and prints the most bytes that each kind took beyond its result.
using System;
using System.Collections.Generic;
using System.IO;
using Navpaint;

public static class Allocation
{
    const int Runs = 6;

    // The least of a few runs: the first may grow buffers, and the runtime's own work can fall into any one.
    static long BytesOf(Func<object> work, out object result)
    {
        long least = long.MaxValue;
        result = null;
        for (int run = 0; run < Runs; run++)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            result = work();
            least = Math.Min(least, GC.GetAllocatedBytesForCurrentThread() - before);
        }
        return least;
    }

    static object ObjectsLike(object result)
    {
        if (!(result is Route route)) return result == null ? null : new RoutePoint();
        var copy = new Route();
        copy.Points.Capacity = route.Points.Count;
        for (int at = 0; at < route.Points.Count; at++) copy.Points.Add(new RoutePoint());
        return copy;
    }

    static Route Finish(PathSearch search)
    {
        while (!search.Step(7)) { }
        return search.Route;
    }

    static Func<object> QuestionOf(PathMap map, string call, Cases.Given given)
    {
        PathPosition from = given.from.Position();
        PathPosition[] goals = given.to == null ? null : given.Goals();
        RouteOptions options = given.Options();
        switch (call)
        {
            case "findPath": return () => map.FindPath(from, goals, options);
            case "startSearch": return () => Finish(map.StartSearch(from, goals, options));
            case "raycast": return () => map.Raycast(from, goals[0], given.agent).Point;
            case "move": return () => map.Move(from, given.by.Position(), given.agent);
            case "closestPoint": return () => map.ClosestPoint(from, given.agent);
            case "connected": return () => Nothing(map.Connected(from, goals[0], options));
            case "canWalk": return () => Nothing(map.CanWalk(from, goals[0], given.agent));
            case "floorAt": return () => Nothing(map.TryFloorAt(from, out string floor, given.agent));
            default: throw new NotSupportedException(call);
        }
    }

    static object Nothing(bool answer) => null;

    public static void Run(string folder)
    {
        var most = new Dictionary<string, long>();
        bool isPrepared = false;
        foreach (string path in Cases.FilesIn(folder))
        {
            var file = Json.Read<Cases.CaseFile>(path);
            var map = new PathMap(Json.ReadMap(Path.Combine(folder, file.pathMap)));
            isPrepared = !isPrepared;
            if (isPrepared) map.Prepare(null, Smoothing.AnyAngle);
            foreach (Cases.Step step in file.steps)
            {
                Cases.Take(map, step);
                if (step.with.from == null) continue;
                Func<object> question = QuestionOf(map, step.call, step.with);
                long bytes = BytesOf(question, out object result);
                bytes -= BytesOf(() => ObjectsLike(result), out object copy);
                string kind = step.call == "findPath" ? step.with.smooth ?? "findPath" : step.call;
                most[kind] = most.ContainsKey(kind) ? Math.Max(most[kind], bytes) : bytes;
            }
        }
        Console.WriteLine(Json.Write(most));
    }
}
