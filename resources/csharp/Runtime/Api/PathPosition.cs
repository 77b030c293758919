namespace Navpaint
{
    using System;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    /// <summary>
    /// What a call takes for a position: a Vector3, a Vector2 or a RoutePoint converts to it. A RoutePoint brings its
    /// floor and all its 64 bits, so a corner that hugs a wall is not rounded into it.
    /// </summary>
    public struct PathPosition
    {
        internal enum Axes { Level, Engine2D, Engine3D }

        internal readonly Axes Kind;
        internal readonly double X, Y, Z;
        internal readonly string Floor;

        PathPosition(Axes kind, double x, double y, double z, string floor)
        {
            Kind = kind;
            X = x;
            Y = y;
            Z = z;
            Floor = floor;
        }

#if UNITY_5_3_OR_NEWER
        public static implicit operator PathPosition(Vector2 at) =>
            new PathPosition(Axes.Engine2D, at.x, at.y, 0, null);

        public static implicit operator PathPosition(Vector3 at) =>
            new PathPosition(Axes.Engine3D, at.x, at.y, at.z, null);
#else
        public static implicit operator PathPosition(Vector2 at) =>
            new PathPosition(Axes.Engine2D, at.X, at.Y, 0, null);

        public static implicit operator PathPosition(Vector3 at) =>
            new PathPosition(Axes.Engine3D, at.X, at.Y, at.Z, null);
#endif

        public static implicit operator PathPosition(RoutePoint at) => at == null
            ? throw new ArgumentNullException(nameof(at))
            : new PathPosition(Axes.Level, at.LevelX, at.LevelY, at.LevelZ, at.Floor);

        /// <summary>In the coordinates that the editor shows.</summary>
        public static PathPosition InLevel(double x, double y, string floor = null) =>
            new PathPosition(Axes.Level, x, y, 0, floor);

        /// <summary>A position on a floor of its own, as one of several goals needs.</summary>
        public static PathPosition OnFloor(PathPosition at, string floor) =>
            new PathPosition(at.Kind, at.X, at.Y, at.Z, floor);
    }
}
