namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Finds the nearest point at which an agent fits. Where it fits is bounded by lines beside the walls and by
    /// circles round their corners, so that point is the foot of a perpendicular on one of them, or a crossing of two.
    /// </summary>
    internal sealed class ClosestPoint
    {
        readonly Graph graph;
        readonly HashSet<double> xs = new HashSet<double>(), ys = new HashSet<double>();
        readonly List<Point> corners = new List<Point>();
        RouteEnd end;
        Point? nearest;
        double least;

        public ClosestPoint(Graph graph)
        {
            this.graph = graph;
        }

        /// <summary>Like the closest node, it is never behind a wall unless the place is inside one.</summary>
        public Waypoint? Find(Place place)
        {
            end = new RouteEnd(graph, place, Approach.Leaves);
            Walker walker = end.Floor.Walker;
            if (end.Fit == Fit.Fits) return new Waypoint(end.Point, walker);
            nearest = null;
            least = end.Node == None
                ? ClosestNode.ReachOn(end.Floor)
                : end.Point.DistanceTo(graph.PositionOf(end.Node));
            FindOutlines(walker, end.Point, least + walker.Radius + 2);
            OfferCandidates(walker.Radius, end.Point);
            if (nearest.HasValue) return new Waypoint(nearest.Value, walker);
            if (end.Node == None) return null;
            return new Waypoint(graph.PositionOf(end.Node), walker);
        }

        void FindOutlines(Walker walker, Point point, double reach)
        {
            Mask mask = walker.Blocked;
            xs.Clear();
            ys.Clear();
            corners.Clear();
            for (int y = Math.Max(mask.Extent.Top, FloorToInt(point.Y - reach));
                y <= Math.Min(mask.Extent.Bottom, point.Y + reach); y++)
            {
                double across = Math.Sqrt(Math.Max(0, reach * reach - (y - point.Y) * (y - point.Y))) + 1;
                for (int x = Math.Max(mask.Extent.Left, FloorToInt(point.X - across));
                    x <= Math.Min(mask.Extent.Right, point.X + across); x++)
                {
                    bool here = mask.IsBlocked(x, y), west = mask.IsBlocked(x - 1, y), north = mask.IsBlocked(x, y - 1);
                    if (here != west) xs.Add(here ? x - walker.Radius : x + walker.Radius);
                    if (here != north) ys.Add(here ? y - walker.Radius : y + walker.Radius);
                    int blocked = (here ? 1 : 0) + (west ? 1 : 0) + (north ? 1 : 0)
                        + (mask.IsBlocked(x - 1, y - 1) ? 1 : 0);
                    if (blocked == 1) corners.Add(new Point(x, y));
                }
            }
        }

        // A line or a circle that misses a circle gives a chord of NaN, which Offer refuses.
        void OfferCandidates(double radius, Point point)
        {
            foreach (double y in ys) Offer(point.X, y);
            foreach (double x in xs)
            {
                Offer(x, point.Y);
                foreach (double y in ys) Offer(x, y);
            }
            for (int at = 0; at < corners.Count; at++)
            {
                Point corner = corners[at], foot = corner.Toward(point, radius / corner.NonZeroDistanceTo(point));
                Offer(foot.X, foot.Y);
                for (int side = -1; side <= 1; side += 2)
                {
                    foreach (double x in xs) Offer(x, corner.Y + side * HalfChord(radius, x - corner.X));
                    foreach (double y in ys) Offer(corner.X + side * HalfChord(radius, y - corner.Y), y);
                    for (int other = 0; other < at; other++)
                    {
                        double apart = corner.DistanceTo(corners[other]), half = side * HalfChord(radius, apart / 2);
                        double dx = corners[other].X - corner.X, dy = corners[other].Y - corner.Y;
                        Offer(corner.X + dx / 2 - dy * half / apart, corner.Y + dy / 2 + dx * half / apart);
                    }
                }
            }
        }

        static double HalfChord(double radius, double away) => Math.Sqrt(radius * radius - away * away);

        void Offer(double x, double y)
        {
            var point = new Point(x, y);
            double distance = end.Point.DistanceTo(point);
            bool isNearer = distance < least
                || (distance == least && nearest.HasValue && point.IsBefore(nearest.Value));
            if (!isNearer || !end.Floor.Walker.Fits(point) || IsBehindWall(point)) return;
            nearest = point;
            least = distance;
        }

        bool IsBehindWall(Point point)
        {
            Walker walker = end.Floor.Walker;
            int column = end.Point.Column, row = end.Point.Row;
            var centre = new Point(column + 0.5, row + 0.5);
            if (end.Fit == Fit.NearWall) return !walker.Blocked.IsSweepClear(Walker.LeastRadius, centre, point);
            if (walker.Ground.IsBlocked(column, row)) return false;
            // Under a door or an obstacle, it looks only so far.
            const double reach = ClosestNode.CoveredReach + 2.5 - (Walker.LeastRadius - Mask.Rounding);
            return Math.Max(Math.Abs(point.X - centre.X), Math.Abs(point.Y - centre.Y)) > reach
                || !walker.Ground.IsSweepClear(Walker.LeastRadius, centre, point);
        }
    }
}
