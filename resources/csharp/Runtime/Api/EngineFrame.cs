namespace Navpaint
{
    using System;
    using System.Linq;
    using Navpaint.Core;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    /// <summary>
    /// The level's scale and axes: how its coordinates (x east, y south, z up) become the engine's, and back.
    /// </summary>
    internal sealed class EngineFrame
    {
        const int East = 0, South = 1, Up = 2;
        // Beyond this, squared distances in cells could overflow.
        const double Furthest = 1e15;
        // The level's axis that a bearing runs along is half its index. Odd ones run backward.
        static readonly string[] Bearings = { "east", "west", "south", "north", "up", "down" };

        public readonly double Scale;

        // By the engine's axis.
        readonly int[] bearings;
        // The engine's axes that a Vector2 stands for.
        readonly int first, second;

        public EngineFrame(PathMapFile.Axes axes)
        {
            var check = new Checker("axes");
            Scale = check.Number(axes.scale, "scale", Checker.Smallest);
            bearings = Array.ConvertAll(new[] { axes.x, axes.y, axes.z }, bearing => Array.IndexOf(Bearings, bearing));
            int spanned = bearings.Where(each => each >= 0).Select(each => each / 2).Distinct().Count();
            check.That(spanned == 3, "x, y and z must span space");
            first = bearings[0] / 2 == Up ? 1 : 0;
            second = bearings[2] / 2 == Up ? 1 : 2;
        }

        /// <summary>Whether the first of the engine's ground axes runs north and south.</summary>
        public bool SwapsAxes => bearings[first] / 2 == South;

        public Point ToLevel(PathPosition position) => new Point(PartOf(position, East), PartOf(position, South));

        public double HeightOf(PathPosition position) => PartOf(position, Up);

        public Vector3 ToEngine(Point place, double height, double scale) =>
            new Vector3(
                PartOf(0, place, height, scale), PartOf(1, place, height, scale), PartOf(2, place, height, scale));

        public Vector2 ToEngine2D(Point place, double scale) =>
            new Vector2(PartOf(first, place, 0, scale), PartOf(second, place, 0, scale));

        public RoutePoint PointAt(Point place, double height, string floor) => new RoutePoint
        {
            Position = ToEngine(place, height, Scale),
            Position2D = ToEngine2D(place, Scale),
            LevelX = place.X,
            LevelY = place.Y,
            LevelZ = height,
            Floor = floor,
        };

        public RoutePoint PointAt(Walker walker, Point point, Point? exactPlace) =>
            PointAt(exactPlace ?? walker.Surface.Grid.ToLevel(point), walker.HeightAt(point), walker.Surface.Id);

        float PartOf(int engineAxis, Point place, double height, double scale)
        {
            int bearing = bearings[engineAxis];
            double part = bearing / 2 == East ? place.X : bearing / 2 == South ? place.Y : height;
            return (float)((bearing % 2 == 0 ? part : 0 - part) * scale);
        }

        double PartOf(PathPosition position, int levelAxis)
        {
            bool isEngines = position.Kind != PathPosition.Axes.Level;
            int axis = !isEngines ? levelAxis : bearings[0] / 2 == levelAxis ? 0 : bearings[1] / 2 == levelAxis ? 1 : 2;
            int slot = position.Kind != PathPosition.Axes.Engine2D ? axis : axis == first ? 0 : axis == second ? 1 : 2;
            double part = slot == 0 ? position.X : slot == 1 ? position.Y : position.Z;
            if (!(Math.Abs(part) <= Furthest)) throw new ArgumentException("A position must be finite.");
            return !isEngines ? part : (bearings[axis] % 2 == 0 ? part : 0 - part) / Scale;
        }
    }
}
