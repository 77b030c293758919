namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// The distance at the level's least cost, ignoring walls and floors: to the goal, or through a link, which may be
    /// cheaper than the distance that it spans.
    /// </summary>
    internal sealed class DistanceHeuristic
    {
        // A knight's step is a little longer than this share of a straight step and a diagonal one.
        const double KnightShare = 0.926;
        // Each target costs time at every node.
        const int MostTargets = 12;
        // With more links than this, only those near a target are looked at.
        const int FewLinks = 64;

        // A place to head for, and the least that the rest of the way from it can cost.
        struct Target
        {
            public Point Point;
            public double Rest;
        }

        // What the way from a link's entry costs at least: through the link, and straight to a target.
        struct Shortcut
        {
            public Point Entry, Exit;
            public double Cost, Through, Past;
        }

        readonly Graph graph;
        // The goal, and then the entries of the most promising links. No way through any other costs less than the cap.
        readonly Target[] targets = new Target[MostTargets + 1];
        int targetCount;
        double cap;
        readonly List<Shortcut> shortcuts = new List<Shortcut>();
        readonly HashSet<int> seen = new HashSet<int>();
        // What a straight step costs, and what a diagonal one costs more.
        double straight, extra;
        bool isAnyAngle;

        public DistanceHeuristic(Graph graph)
        {
            this.graph = graph;
        }

        public void AimAlongEdges(int start, int goal)
        {
            bool hasGaps = graph.GapNumbers.Any;
            isAnyAngle = false;
            straight = graph.LeastRate * (hasGaps && GapRule.TakesKnightSteps(graph.Floors[0]) ? KnightShare : 1);
            // Gap edges run in eight directions, whatever the others do.
            extra = graph.Floors[0].HasDiagonals || hasGaps ? straight * (Sqrt2 - 1) : straight;
            FindTargets(graph.PositionOf(start), graph.PositionOf(goal));
        }

        public void AimAtAnyAngle(Point start, Point goal)
        {
            isAnyAngle = true;
            straight = graph.LeastRate;
            FindTargets(start, goal);
        }

        public double From(Point point)
        {
            double least = cap;
            for (int at = 0; at < targetCount; at++)
            {
                double estimate = Bound(point, targets[at].Point) + targets[at].Rest;
                if (estimate < least) least = estimate;
            }
            return least;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        double Bound(Point from, Point to)
        {
            if (isAnyAngle) return straight * from.DistanceTo(to);
            double across = Math.Abs(to.X - from.X), down = Math.Abs(to.Y - from.Y);
            return across > down ? straight * across + extra * down : straight * down + extra * across;
        }

        // Dijkstra's method backwards from the goal over the links, stopped after a few.
        void FindTargets(Point start, Point goal)
        {
            LinkTable links = graph.Links;
            // Few searches go much further from the goal than their start is.
            double horizon = links.Edges.Length <= FewLinks
                ? Infinity
                : 2 * Bound(start, goal) + LinkTable.Square * straight;
            shortcuts.Clear();
            seen.Clear();
            targetCount = 0;
            cap = Infinity;
            var next = new Target { Point = goal };
            do
            {
                Target last = targets[targetCount++] = next;
                if (seen.Count < links.Edges.Length) MeetLinksNear(links, last.Point, (horizon - last.Rest) / straight);
                next.Rest = horizon;
                for (int at = 0; at < shortcuts.Count; at++)
                {
                    Shortcut each = shortcuts[at];
                    each.Through = Math.Min(each.Through, each.Cost + Bound(each.Exit, last.Point) + last.Rest);
                    each.Past = Math.Min(each.Past, Bound(each.Entry, last.Point) + last.Rest);
                    shortcuts[at] = each;
                    if (each.Through < Math.Min(each.Past, next.Rest))
                        next = new Target { Point = each.Entry, Rest = each.Through };
                }
            }
            while (next.Rest < horizon && targetCount <= MostTargets);
            cap = next.Rest;
        }

        void MeetLinksNear(LinkTable links, Point point, double reach)
        {
            const double side = LinkTable.Square;
            var squares = new Region(
                FloorToInt((point.X - reach) / side), FloorToInt((point.Y - reach) / side),
                CeilToInt((point.X + reach + 1) / side), CeilToInt((point.Y + reach + 1) / side));
            if ((double)squares.Width * squares.Height > links.Edges.Length)
            {
                for (int edge = 0; edge < links.Edges.Length; edge++) Meet(links, edge);
                return;
            }
            for (int row = squares.Top; row < squares.Bottom; row++)
                for (int column = squares.Left; column < squares.Right; column++)
                    foreach (int edge in links.ByExitSquare[LinkTable.SquareKey(column, row)]) Meet(links, edge);
        }

        void Meet(LinkTable links, int edge)
        {
            if (!seen.Add(edge)) return;
            Point entry = graph.PositionOf(links.Edges[edge].From), exit = graph.PositionOf(links.Edges[edge].To);
            double cost = links.Edges[edge].Cost;
            if (cost < Bound(entry, exit))
                shortcuts.Add(
                    new Shortcut { Entry = entry, Exit = exit, Cost = cost, Through = Infinity, Past = From(entry) });
        }
    }
}
