namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// A line that is being smoothed in the modes skip and taut, and the one test that every change to it must pass.
    /// </summary>
    internal abstract class CornerLine
    {
        protected const int First = 0;

        /// <summary>
        /// A link of a list, by indexes into Corners. One that has been replaced keeps its place there.
        /// </summary>
        protected struct Corner
        {
            public Point Point;
            public int Previous, Next;
            /// <summary>Of the walk to the next corner.</summary>
            public double Cost, GreatestCost;
            /// <summary>Nothing could be done here, and neither neighbour has changed since.</summary>
            public bool IsSettled;
            /// <summary>The shortcuts from here to the next few corners have been tried.</summary>
            public bool IsLookedFrom;
        }

        protected Corner[] Corners = new Corner[64];
        /// <summary>What TryVia puts between two corners.</summary>
        protected readonly List<Point> Via = new List<Point>();

        int count;

        /// <summary>Returns whether it has replaced the corner.</summary>
        protected abstract bool Change(Walker walker, int before, int corner, int after);

        protected void Load(Walker walker, List<Point> points)
        {
            count = 0;
            foreach (Point point in points) Add(point);
            for (int at = 1; at < points.Count; at++) Join(walker, at - 1, at);
        }

        protected void Store(List<Point> points)
        {
            points.Clear();
            for (int at = First; at != None; at = Corners[at].Next) points.Add(Corners[at].Point);
        }

        protected bool TryStraight(Walker walker, int from, int to)
        {
            Via.Clear();
            return TryVia(walker, from, to, 0);
        }

        /// <summary>
        /// Replaces the corners between two with Via, if the agent can walk that, it saves at least `leastGain` and
        /// enters no costlier area, and the ground stays near its straight lines.
        /// </summary>
        protected bool TryVia(Walker walker, int from, int to, double leastGain)
        {
            double allowance = 0, greatestCost = 0;
            for (int at = from; at != to; at = Corners[at].Next)
            {
                allowance += Corners[at].Cost;
                greatestCost = Math.Max(greatestCost, Corners[at].GreatestCost);
            }
            // Two sums over one straight line differ in their last bits.
            allowance = allowance * (1 + 1e-12) - leastGain;
            for (int at = 0; at <= Via.Count; at++)
            {
                Point start = at == 0 ? Corners[from].Point : Via[at - 1];
                Point end = at == Via.Count ? Corners[to].Point : Via[at];
                if (!walker.CanWalk(start, end)) return false;
                Walk walk = walker.Measure(start, end);
                allowance -= walk.Cost;
                if (walk.GreatestCost > greatestCost || allowance < 0 || walk.Dip > walker.MaxDip + 1e-9) return false;
            }
            int last = from;
            foreach (Point point in Via) last = Join(walker, last, Add(point));
            Join(walker, last, to);
            return true;
        }

        /// <summary>
        /// Offers each corner to Change, again and again until all are settled. After a change it moves on, so a
        /// straight run halves with each pass instead of being traced once for every node in it.
        /// </summary>
        protected void Settle(Walker walker)
        {
            for (bool hasChanged = true; hasChanged;)
            {
                hasChanged = false;
                for (int corner = Corners[First].Next; corner != None && Corners[corner].Next != None;)
                {
                    int after = Corners[corner].Next;
                    bool hasMoved = !Corners[corner].IsSettled
                        && Change(walker, Corners[corner].Previous, corner, after);
                    Corners[corner].IsSettled = !hasMoved;
                    hasChanged |= hasMoved;
                    corner = hasMoved ? Corners[after].Next : after;
                }
            }
        }

        int Add(Point point)
        {
            if (count == Corners.Length) Array.Resize(ref Corners, 2 * count);
            Corners[count] = new Corner { Point = point, Previous = None, Next = None };
            return count++;
        }

        int Join(Walker walker, int from, int to)
        {
            Walk walk = walker.Measure(Corners[from].Point, Corners[to].Point);
            Corners[from].Next = to;
            Corners[to].Previous = from;
            Corners[from].Cost = walk.Cost;
            Corners[from].GreatestCost = walk.GreatestCost;
            Corners[from].IsSettled = Corners[to].IsSettled = false;
            return to;
        }
    }

    /// <summary>Drops every point at a gentle turn that the agent can cut past at no extra cost.</summary>
    internal sealed class SkipLine : CornerLine
    {
        const int FirstNode = 1;

        int lastNode;

        /// <summary>The points are a start, its nodes and an end.</summary>
        public void Skip(Walker walker, List<Point> points)
        {
            Load(walker, points);
            lastNode = points.Count - 2;
            DropTwin(walker, FirstNode);
            if (lastNode != FirstNode) DropTwin(walker, lastNode);
            Settle(walker);
            Store(points);
        }

        protected override bool Change(Walker walker, int before, int corner, int after)
        {
            Point a = Corners[before].Point, b = Corners[corner].Point, c = Corners[after].Point;
            double inX = b.X - a.X, inY = b.Y - a.Y, outX = c.X - b.X, outY = c.Y - b.Y;
            double lengths = Math.Sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY));
            double leastCosine = walker.Surface.Grid.Neighbours == 8 ? HalfSqrt2 : 0;
            bool isGentle = inX * outX + inY * outY >= (leastCosine - 1e-9) * lengths;
            return (isGentle || corner == FirstNode || corner == lastNode) && TryStraight(walker, before, after);
        }

        // An end that stands on its node is that node. Dropping the twin first keeps the turns beside it true.
        void DropTwin(Walker walker, int node)
        {
            Corner twin = Corners[node];
            if (twin.Point.Is(Corners[twin.Previous].Point) || twin.Point.Is(Corners[twin.Next].Point))
                TryStraight(walker, twin.Previous, twin.Next);
        }
    }
}
