namespace Navpaint.Core
{
    using System;
    using static Navpaint.Core.Numbers;

    /// <summary>How the agent stands at a point. Unless it fits, a route starts or ends at the node instead.</summary>
    internal enum Fit { Fits, NearWall, Blocked }

    /// <summary>
    /// On one-way ground it matters whether the agent leaves a point for its node, or reaches it from there.
    /// </summary>
    internal enum Approach { Leaves, Reaches, Either }

    /// <summary>Finds where a point joins the graph. Ties go to the first node in reading order.</summary>
    internal static class ClosestNode
    {
        /// <summary>
        /// How far a point under a door or an obstacle looks for a node on its own side of the walls.
        /// </summary>
        public const int CoveredReach = 32;

        // A disc that is swept from a start to each node in question.
        struct Sight
        {
            public Mask Mask;
            public double Radius;
            public Point Start;
            public Approach Approach;

            public bool Sees(Walker walker, Point node) =>
                Mask.IsSweepClear(Radius, Start, node)
                && !(Approach == Approach.Leaves && walker.RunsAgainst(Start, node))
                && !(Approach == Approach.Reaches && walker.RunsAgainst(node, Start));
        }

        /// <summary>Distances that differ only by rounding get one rank.</summary>
        public static double Rank(double distance) => Round(distance * 1e9);

        /// <summary>How far a point looks for a node that it can walk to.</summary>
        public static double ReachOn(FloorGraph floor) =>
            (floor.Walker.Agent.Radius == 0 ? 0 : floor.Walker.Radius) + 3 * floor.Spacing;

        public static Fit FitAt(Walker walker, Point point) =>
            walker.Fits(point) ? Fit.Fits : walker.Blocked.IsBlocked(point) ? Fit.Blocked : Fit.NearWall;

        /// <summary>The nearest node that is not behind a wall, or None.</summary>
        public static int InSight(FloorGraph floor, Point point, Fit fit, Approach approach)
        {
            Walker walker = floor.Walker;
            if (fit == Fit.Fits)
            {
                var body = new Sight
                {
                    Mask = walker.Blocked,
                    Radius = walker.Radius,
                    Start = point,
                    Approach = approach,
                };
                return Nearest(floor, point, ReachOn(floor), body);
            }
            Mask walls = fit == Fit.NearWall ? walker.Blocked : walker.Ground;
            if (walls.IsBlocked(point)) return None;
            var centre = new Point(point.Column + 0.5, point.Row + 0.5);
            var line = new Sight
            {
                Mask = walls,
                Radius = Walker.LeastRadius,
                Start = centre,
                Approach = Approach.Either,
            };
            return Nearest(floor, point, fit == Fit.NearWall ? ReachOn(floor) : CoveredReach, line);
        }

        static int Nearest(FloorGraph floor, Point point, double reach, Sight sight)
        {
            // Nearly always it is the node of the point's own box; on a border, of the box above or to the left.
            int column = CeilToInt(point.X / floor.Spacing) - 1, row = CeilToInt(point.Y / floor.Spacing) - 1;
            int own = floor.Extent.IndexOf(column, row);
            double furthest = Rank(reach);
            if (floor.Extent.Holds(column, row) && floor.Areas[own] != 0 && !floor.Gaps.AreRound(own))
            {
                Point node = floor.PositionOf(own);
                if (Rank(point.DistanceTo(node)) <= furthest && sight.Sees(floor.Walker, node))
                    return floor.FirstNode + own;
            }
            // Ring by ring, since a wide agent's reach holds many thousands of nodes and one of the first is usually in
            // sight.
            for (double ring = 2 * floor.Spacing, tried = -1; tried < furthest; ring *= 2)
            {
                double last = Math.Min(Rank(ring), furthest);
                Region boxes = Region.At(column, row).Grow(CeilToInt(Math.Min(ring, reach) / floor.Spacing) + 1);
                int nearest = NearestInRing(floor, point, boxes.Intersect(floor.Extent), tried, last, sight);
                if (nearest != None) return nearest;
                tried = last;
            }
            return None;
        }

        static int NearestInRing(
            FloorGraph floor, Point point, Region boxes, double innerRank, double bestRank, Sight sight)
        {
            int best = None;
            for (int row = boxes.Top; row < boxes.Bottom; row++)
            {
                for (int box = floor.Extent.IndexOf(boxes.Left, row), end = box + boxes.Width; box < end; box++)
                {
                    for (int kind = floor.Gaps.AreNeeded ? 0 : HalfPlace.Centre; kind <= HalfPlace.Centre; kind++)
                    {
                        int node = kind < HalfPlace.Centre ? floor.Gaps.NodeOfBox(box, kind)
                            : floor.Areas[box] != 0 ? floor.FirstNode + box : None;
                        if (node == None) continue;
                        Point position = floor.PositionOf(node - floor.FirstNode);
                        double rank = Rank(point.DistanceTo(position));
                        if (rank <= innerRank || rank > bestRank) continue;
                        if (rank == bestRank && best != None
                            && !position.IsBefore(floor.PositionOf(best - floor.FirstNode)))
                            continue;
                        if (!sight.Sees(floor.Walker, position)) continue;
                        best = node;
                        bestRank = rank;
                    }
                }
            }
            return best;
        }
    }
}
