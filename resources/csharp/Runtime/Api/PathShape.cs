namespace Navpaint
{
    using System;
    using Navpaint.Core;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    /// <summary>
    /// The shape of an obstacle or a penalty. It takes every cell that it overlaps. Sizes are in the engine's units,
    /// along the two axes of a Vector2, and a turn is clockwise as the editor shows the level.
    /// </summary>
    public sealed class PathShape
    {
        readonly Func<CellGrid, EngineFrame, Outline> outlineIn;

        PathShape(PathPosition anchor, Func<CellGrid, EngineFrame, Outline> outlineIn)
        {
            Floor = anchor.Floor;
            this.outlineIn = outlineIn;
        }

        internal string Floor { get; }

        public static PathShape Rect(PathPosition centre, double width, double height, double degrees = 0) =>
            Box(centre, width, height, degrees, false);

        public static PathShape Ellipse(PathPosition centre, double width, double height, double degrees = 0) =>
            Box(centre, width, height, degrees, true);

        /// <summary>As a level file gives one: by the top left corner of its box, in the level's units.</summary>
        public static PathShape LevelRect(double x, double y, double width, double height, double degrees = 0) =>
            new PathShape(new PathPosition(), (grid, _) => BoxAt(grid, new Point(x, y), width, height, degrees, false));

        public static PathShape LevelEllipse(double x, double y, double width, double height, double degrees = 0) =>
            new PathShape(new PathPosition(), (grid, _) => BoxAt(grid, new Point(x, y), width, height, degrees, true));

        /// <summary>It is filled even-odd.</summary>
        public static PathShape Polygon(params PathPosition[] corners) => Line(corners, true, 0);

        /// <summary>It has round ends and joins.</summary>
        public static PathShape Stroke(double width, params PathPosition[] points) => Line(points, false, width);

        internal static double Checked(double value, string name, double least) =>
            value >= least && value <= Checker.Largest
            ? value
            : throw new ArgumentException($"{name} must be a number from {least} to {Checker.Largest}.");

        internal Outline OutlineIn(CellGrid grid, EngineFrame frame) => outlineIn(grid, frame);

        static Point Checked(Point place) =>
            new Point(Checked(place.X, "x", -Checker.Largest), Checked(place.Y, "y", -Checker.Largest));

        static Outline BoxAt(CellGrid grid, Point corner, double width, double height, double degrees, bool isEllipse)
        {
            Checked(width, "width", 0);
            Checked(height, "height", 0);
            Checked(degrees, "degrees", -Checker.Largest);
            return new BoxOutline(grid, Checked(corner), width, height, degrees, isEllipse);
        }

        static PathShape Box(PathPosition centre, double width, double height, double degrees, bool isEllipse)
        {
            return new PathShape(centre, (grid, frame) =>
            {
                double across = (frame.SwapsAxes ? height : width) / frame.Scale;
                double down = (frame.SwapsAxes ? width : height) / frame.Scale;
                Point corner = frame.ToLevel(centre).Along(new Point(across, down), -0.5);
                return BoxAt(grid, corner, across, down, degrees, isEllipse);
            });
        }

        static PathShape Line(PathPosition[] given, bool isPolygon, double width)
        {
            if (given == null || given.Length < (isPolygon ? 3 : 1))
                throw new ArgumentException(isPolygon ? "A polygon needs three corners." : "A stroke needs a point.");
            var points = (PathPosition[])given.Clone();
            return new PathShape(points[0], (grid, frame) => new LineOutline(
                grid, Array.ConvertAll(points, point => Checked(frame.ToLevel(point))), isPolygon,
                Checked(width, "width", 0) / frame.Scale));
        }
    }
}
