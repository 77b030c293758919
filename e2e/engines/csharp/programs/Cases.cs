// Replays the recorded cases of a folder, and prints one line of JSON for each step.
using System;
using System.IO;
using System.Linq;
using Navpaint;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

public static class Cases
{
    public class CaseFile { public string pathMap; public Step[] steps; }
    public class Step { public string call; public Given with; }
    public class Shape { public string type; public double x, y, width, height, rotation; public double[][] points; }

    public class Place
    {
        public float x, y, z;
        public string floor;
        public PathPosition Position() => PathPosition.OnFloor(new Vector3(x, y, z), floor);
    }

    public class Given
    {
        public string agent, smooth, id, floor;
        public Place from, by;
        public Place[] to;
        public Shape shape;
        public bool partial, open;
        public int handle;
        public double amount, falloff, maxSnap = double.PositiveInfinity;

        public PathPosition[] Goals() => to.Select(place => place.Position()).ToArray();

        public RouteOptions Options() => new RouteOptions
        {
            Agent = agent, Partial = partial, MaxSnap = maxSnap,
            Smooth = smooth == null ? (Smoothing?)null : (Smoothing)Enum.Parse(
                typeof(Smoothing), smooth.Replace("-", ""), true),
        };
    }

    public static string[] FilesIn(string folder) =>
        Directory.GetFiles(folder, "*.cases.json").OrderBy(path => path).ToArray();

    static PathShape ShapeOf(Shape shape)
    {
        if (shape.type == "rect")
            return PathShape.LevelRect(shape.x, shape.y, shape.width, shape.height, shape.rotation);
        if (shape.type == "ellipse")
            return PathShape.LevelEllipse(shape.x, shape.y, shape.width, shape.height, shape.rotation);
        PathPosition[] points = shape.points.Select(pair => PathPosition.InLevel(pair[0], pair[1])).ToArray();
        return shape.type == "polygon" ? PathShape.Polygon(points) : PathShape.Stroke(shape.width, points);
    }

    static object[] Shown(params RoutePoint[] points) => points.Where(point => point != null)
        .Select(at => new { x = at.LevelX, y = at.LevelY, z = at.LevelZ, floor = at.Floor, link = at.Link ?? "" })
        .ToArray<object>();

    static object Shown(Route route) => new
    {
        status = route.Status.ToString().ToLowerInvariant(), goal = route.Goal,
        cost = route.Cost, length = route.Length, seconds = route.Seconds, graphCost = route.GraphCost,
        snapped = new { from = route.SnappedFrom, to = route.SnappedTo }, points = Shown(route.Points.ToArray()),
    };

    static object Shown(MapPlace place) =>
        new
        {
            id = place.Id,
            name = place.Name,
            tags = place.Tags,
            at = new { x = place.At.LevelX, y = place.At.LevelY, floor = place.At.Floor },
        };

    public static object Take(PathMap map, Step step)
    {
        Given given = step.with;
        PathPosition from = given.from?.Position() ?? new PathPosition();
        switch (step.call)
        {
            case "findPath":
                PathPosition[] goals = given.Goals();
                return Shown(
                    goals.Length > 1
                        ? map.FindPath(from, goals, given.Options())
                        : map.FindPath(from, goals[0], given.Options()));
            case "startSearch":
                PathSearch search = map.StartSearch(from, given.Goals(), given.Options());
                while (!search.Step(7)) { }
                return Shown(search.Route);
            case "raycast":
                PathHit hit = map.Raycast(from, given.Goals()[0], given.agent);
                return new
                {
                    hit = hit.Hit,
                    normal = new { x = hit.LevelNormalX, y = hit.LevelNormalY },
                    points = Shown(hit.Point),
                };
            case "setDoor":
                map.SetDoor(given.id, given.open);
                return new { };
            case "connected": return new { connected = map.Connected(from, given.Goals()[0], given.Options()) };
            case "canWalk": return new { canWalk = map.CanWalk(from, given.Goals()[0], given.agent) };
            case "move": return new { points = Shown(map.Move(from, given.by.Position(), given.agent)) };
            case "closestPoint": return new { points = Shown(map.ClosestPoint(from, given.agent)) };
            case "floorAt": return new { floor = map.TryFloorAt(from, out string floor, given.agent) ? floor : "" };
            case "places": return new { places = map.Places.Select(place => Shown(place)).ToArray() };
            case "addObstacle": return new { handle = map.AddObstacle(ShapeOf(given.shape), given.floor) };
            case "removeObstacle": return new { removed = map.RemoveObstacle(given.handle) };
            case "addPenalty": return new
            {
                handle = map.AddPenalty(ShapeOf(given.shape), given.amount, given.falloff, given.id, given.floor),
            };
            case "removePenalty": return new { removed = map.RemovePenalty(given.handle) };
            default: throw new NotSupportedException(step.call);
        }
    }

    public static void Run(string folder, bool prepared)
    {
        foreach (string path in FilesIn(folder))
        {
            var file = Json.Read<CaseFile>(path);
            var map = new PathMap(Json.ReadMap(Path.Combine(folder, file.pathMap)));
            if (prepared) map.Prepare(null, Smoothing.AnyAngle);
            if (prepared) map.Prepare(null, Smoothing.Taut);
            foreach (Step step in file.steps)
                Console.WriteLine($"ANSWER {Path.GetFileName(path)} {Json.Write(Take(map, step))}");
        }
    }
}
