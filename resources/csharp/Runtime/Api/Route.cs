namespace Navpaint
{
    using System.Collections.Generic;
    using Navpaint.Core;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    public enum Smoothing { Off, Skip, Taut, AnyAngle }

    public enum RouteStatus { Unreachable, Found, Partial }

    public class RouteOptions
    {
        /// <summary>Ids. The first unless given, or for a floor the position's own.</summary>
        public string Agent, FromFloor, ToFloor;
        /// <summary>The agent's own mode unless given.</summary>
        public Smoothing? Smooth;
        /// <summary>Where the goal is blocked or cannot be reached, go as near to it as possible.</summary>
        public bool Partial;
        /// <summary>How far an end may be moved to reach the graph, in the engine's units.</summary>
        public double MaxSnap = double.PositiveInfinity;
    }

    public class RoutePoint
    {
        public Vector3 Position;
        /// <summary>The engine's two axes that are not height.</summary>
        public Vector2 Position2D;
        /// <summary>As the editor shows them.</summary>
        public double LevelX, LevelY, LevelZ;
        public string Floor;
        /// <summary>The id of the link that begins here and ends at the next point, or null.</summary>
        public string Link;
        /// <summary>When the agent gets here, counted from the start of the route.</summary>
        public double Seconds;
    }

    public class Route
    {
        public RouteStatus Status;
        /// <summary>Why it is unreachable, or null.</summary>
        public string Reason;
        public readonly List<RoutePoint> Points = new List<RoutePoint>();
        /// <summary>Of several goals, the index of the one that it leads to.</summary>
        public int Goal;
        /// <summary>Of the points, and of the path before smoothing, as the editor shows them.</summary>
        public double Cost, GraphCost;
        public double Seconds;
        /// <summary>In the engine's units.</summary>
        public double Length, SnappedFrom, SnappedTo;
        public int NodeCount, Expanded;
    }

    /// <summary>How far an agent gets along a line.</summary>
    public struct PathHit
    {
        public bool Hit;
        /// <summary>Where its centre stops.</summary>
        public RoutePoint Point;
        /// <summary>A unit vector out of what it hit, or zero.</summary>
        public Vector3 Normal;
        public Vector2 Normal2D;
        public double LevelNormalX, LevelNormalY;
    }

    /// <summary>A place that the designer has named.</summary>
    public sealed class MapPlace
    {
        public string Id, Name;
        public RoutePoint At;
        public IReadOnlyList<string> Tags;
    }
}
