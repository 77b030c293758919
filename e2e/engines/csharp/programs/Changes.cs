// What the recorded cases leave out: shapes in the engine's axes, searches on a map that changes, and bad arguments.
// The level is 40 by 20 and open, at twice its size in Unity 3D's axes.
using System;
using System.Linq;
using Navpaint;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

public static class Changes
{
    static readonly Vector3 West = new Vector3(2, 0, -21), East = new Vector3(78, 0, -21);
    static readonly Vector3 Middle = new Vector3(40, 0, -21);

    static PathMap Load() => new PathMap(Json.ReadMap("level.pathmap.json"));

    static double StopAt(PathShape shape)
    {
        PathMap map = Load();
        map.AddObstacle(shape);
        return Math.Round(map.Raycast(West, East).Point.LevelX, 2);
    }

    static string Text(Route route) =>
        string.Join(" ", route.Points.Select(point => $"{point.LevelX:R},{point.LevelY:R}"));

    // An obstacle moves before every step, and the map is prepared under the search once.
    static bool EndsOnTodaysRoute(Smoothing mode)
    {
        PathMap map = Load();
        map.AddObstacle(PathShape.Rect(Middle, 2, 30));
        var options = new RouteOptions { Smooth = mode };
        PathSearch search = map.StartSearch(West, East, options);
        int steps = 0, crate = 0;
        while (!search.Step(1))
        {
            map.RemoveObstacle(crate);
            crate = map.AddObstacle(PathShape.Rect(new Vector2(20, -10 - 2 * steps), 2, 20));
            if (++steps == 3) map.Prepare(null, mode);
        }
        return steps > 3 && search.Route.Status == RouteStatus.Found
            && Text(search.Route) == Text(map.FindPath(West, East, options));
    }

    static string ErrorOf(Action<PathMap> call)
    {
        try
        {
            call(Load());
            return "";
        }
        catch (Exception error)
        {
            return $"{error.GetType().Name}: {error.Message}";
        }
    }

    public static void Run()
    {
        PathMap map = Load();
        map.AddPenalty(PathShape.Rect(Middle, 4, 100), 3, falloff: 4);
        double penalised = map.FindPath(West, East, new RouteOptions { Smooth = Smoothing.Taut }).Cost;
        map.AddObstacle(PathShape.Rect(new Vector2(40, -2), 100, 4));
        RoutePoint slid = map.Move(new Vector3(10, 0, -6), new Vector3(8, 0, 8));
        Console.WriteLine(Json.Write(new
        {
            stops = new[]
            {
                StopAt(PathShape.Rect(Middle, 8, 20)),
                StopAt(PathShape.Rect(Middle, 8, 20, degrees: 90)),
                StopAt(PathShape.Ellipse(new Vector2(40, -21), 12, 6)),
                StopAt(PathShape.Stroke(4, new Vector2(60, 0), new Vector2(60, -40))),
                StopAt(PathShape.Polygon(new Vector2(10, -10), new Vector2(10, -30), new Vector2(20, -20))),
            },
            penalised,
            slid = new[] { Math.Round(slid.LevelX, 2), Math.Round(slid.LevelY, 2) },
            normal = map.Raycast(West, new Vector3(2, 0, 0)).Normal.Equals(new Vector3(0, 0, -1)),
            farAway = map.FindPath(new Vector2(-1e9f, 1e9f), new Vector2(1e9f, -1e9f)).Status == RouteStatus.Found,
            endsOnTodaysRoute = new[] { EndsOnTodaysRoute(Smoothing.Taut), EndsOnTodaysRoute(Smoothing.AnyAngle) },
            errors = new[]
            {
                ErrorOf(each => each.FindPath(West, new Vector3(float.NaN, 0, 0))),
                ErrorOf(each => each.FindPath(West, new PathPosition[0])),
                ErrorOf(each => each.AddObstacle(PathShape.Rect(Middle, -1, 1))),
                ErrorOf(each => each.AddObstacle(PathShape.Rect(Middle, 1, 1), "attic")),
                ErrorOf(each => each.AddPenalty(PathShape.Rect(Middle, 1, 1), double.NaN)),
                ErrorOf(each =>
                {
                    PathSearch search = each.StartSearch(West, East);
                    search.Cancel();
                    search.Step(1);
                }),
            },
        }));
    }
}
