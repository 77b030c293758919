// Runs the steps of trials.json through the calls of the first release, and prints one line of JSON for each answer.
using System;
using System.Linq;
using Navpaint;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

public static class Trials
{
    public class Trial { public string file; public Step[] steps; }

    public class Step
    {
        public string door, agent, fromFloor, toFloor;
        public bool open, partial;
        public float[] from, to;
        public Smoothing? smooth;
        public double maxSnap = double.PositiveInfinity;
    }

    static void Print(object answer) => Console.WriteLine("ANSWER " + Json.Write(answer));
    static Vector2 Flat(float[] parts) => new Vector2(parts[0], parts[1]);
    static Vector3 Solid(float[] parts) => new Vector3(parts[0], parts[1], parts[2]);

    // The two libraries spell the fields differently.
    static double[] Parts(object vector) =>
        vector.GetType().GetFields().Where(field => !field.IsStatic)
            .Select(field => (double)(float)field.GetValue(vector)).ToArray();

    static object Answer(PathMap map, Step step)
    {
        var options = new RouteOptions
        {
            Agent = step.agent, FromFloor = step.fromFloor, ToFloor = step.toFloor,
            Smooth = step.smooth, Partial = step.partial, MaxSnap = step.maxSnap,
        };
        bool flat = step.from.Length == 2;
        Route route = flat
            ? map.FindPath(Flat(step.from), Flat(step.to), options)
            : map.FindPath(Solid(step.from), Solid(step.to), options);
        return new
        {
            status = route.Status.ToString().ToLowerInvariant(),
            points = route.Points.Select(point => new
            {
                engine = flat ? Parts(point.Position2D) : Parts(point.Position),
                level = new[] { point.LevelX, point.LevelY, point.LevelZ },
                floor = point.Floor,
                link = point.Link ?? "",
            }),
            cost = route.Cost, length = route.Length, graphCost = route.GraphCost, nodeCount = route.NodeCount,
            snapped = new[] { route.SnappedFrom, route.SnappedTo },
            canWalk = flat
                ? map.CanWalk(Flat(step.from), Flat(step.to), step.agent, step.fromFloor)
                : map.CanWalk(Solid(step.from), Solid(step.to), step.agent, step.fromFloor),
            floorAt = flat ? "" : map.FloorAt(Solid(step.from), step.agent),
            speed = map.SpeedOf(step.agent),
        };
    }

    public static void Run()
    {
        foreach (Trial trial in Json.Read<Trial[]>("trials.json"))
        {
            try
            {
                var map = new PathMap(Json.ReadMap(trial.file));
                foreach (Step step in trial.steps)
                {
                    if (step.door == null) Print(Answer(map, step));
                    else map.SetDoor(step.door, step.open);
                    if (step.door != null && map.IsDoorOpen(step.door) != step.open)
                        throw new Exception("The door is stuck.");
                }
            }
            catch (Exception error) when (error is FormatException || error is ArgumentException)
            {
                Print(new { error = $"{error.GetType().Name}: {error.Message}" });
            }
        }
    }
}
