namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>Pulls a path tight at any angle.</summary>
    internal sealed class TautLine : CornerLine
    {
        // How many corners ahead a shortcut looks, to find the other way round a small obstacle.
        const int LookAheadCorners = 6;
        // From a cell's centre this stops just short of its border.
        const double FirstSlide = 0.5 - Walker.LeastRadius;
        // A move has to save this share of a cell's cost, so that pulling comes to an end.
        const double LeastWrapGain = 1e-6, LeastSlideGain = 0.004;

        static readonly Point[] Axes = { new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1) };

        readonly InflatedCorners inflated = new InflatedCorners();
        bool isTightening;

        public void Pull(Walker walker, List<Point> points)
        {
            if (!walker.Surface.IsHilly && !walker.HasFields) KeepTurns(walker, points);
            Load(walker, points);
            if (!TryStraight(walker, First, points.Count - 1))
            {
                isTightening = false;
                Settle(walker);
                for (int at = First; at != None; at = Corners[at].Next) Corners[at].IsSettled = false;
                isTightening = true;
                do Settle(walker);
                while (LookAhead(walker));
            }
            Store(points);
        }

        protected override bool Change(Walker walker, int before, int corner, int after) =>
            isTightening ? Tighten(walker, before, corner, after) : TryStraight(walker, before, after);

        // On flat ground a straight run within one area has nothing to offer but its ends.
        static void KeepTurns(Walker walker, List<Point> points)
        {
            Surface surface = walker.Surface;
            Point a = points[0];
            int kept = 1;
            for (int at = 1; at < points.Count - 1; at++)
            {
                Point b = points[at], c = points[at + 1];
                bool turns = b.X - a.X != c.X - b.X || b.Y - a.Y != c.Y - b.Y;
                bool isAtBorder = surface.CellAt(a) != surface.CellAt(b) || surface.CellAt(c) != surface.CellAt(b);
                if (turns || (isAtBorder && !walker.IsUniform)) points[kept++] = b;
                a = b;
            }
            points[kept++] = points.Last();
            points.Truncate(kept);
        }

        // Moves a corner to where the line between its neighbours would rest on the walls and costlier areas in its
        // way.
        bool Tighten(Walker walker, int before, int corner, int after)
        {
            Point a = Corners[before].Point, b = Corners[corner].Point, c = Corners[after].Point;
            if (InflatedCorners.RestsOnOne(walker.Blocked, walker.Radius, a, b, c)) return false;
            double greatestCost = Math.Max(Corners[before].GreatestCost, Corners[corner].GreatestCost);
            inflated.Begin(a, b, c);
            inflated.Add(walker.Blocked, walker.Radius);
            if (greatestCost < walker.GreatestCost) inflated.Add(walker.CostlierThan(greatestCost), Walker.LeastRadius);
            inflated.Wrap(Via);
            if (Via.Count == 1 && Via[0].DistanceTo(b) < 1e-9) return false;
            if (Via.Count > 0 && TryVia(walker, before, after, LeastWrapGain * Corners[corner].GreatestCost + 1e-12))
                return true;
            return TryStraight(walker, before, after) || Slide(walker, before, corner, after);
        }

        // Feels for a cheaper place for a corner: along a border, where the line refracts, or toward its neighbours.
        bool Slide(Walker walker, int before, int corner, int after)
        {
            double gain = LeastSlideGain * Math.Min(Corners[before].GreatestCost, Corners[corner].GreatestCost) + 1e-12;
            Point from = Corners[corner].Point;
            for (int each = 0; each < Axes.Length + 2; each++)
            {
                Point neighbour = Corners[each == Axes.Length ? before : after].Point;
                Point heading = each < Axes.Length ? Axes[each] : HeadingTo(from, neighbour);
                double reach = FirstSlide;
                while (TryPoint(walker, before, after, from.Along(heading, reach), gain)) reach = 2 * reach + 0.5;
                if (reach > FirstSlide) return true;
            }
            return false;
        }

        static Point HeadingTo(Point from, Point to)
        {
            double length = from.NonZeroDistanceTo(to);
            return new Point((to.X - from.X) / length, (to.Y - from.Y) / length);
        }

        bool TryPoint(Walker walker, int before, int after, Point point, double leastGain)
        {
            Via.Clear();
            Via.Add(point);
            return TryVia(walker, before, after, leastGain);
        }

        // Takes the longest straight shortcut from each corner to one of the next few, unless it was tried before.
        bool LookAhead(Walker walker)
        {
            bool hasChanged = false;
            for (int from = First; from != None; from = Corners[from].Next)
            {
                int to = Corners[from].Next;
                for (int ahead = 0; ahead < LookAheadCorners && to != None && Corners[to].Next != None; ahead++)
                    to = Corners[to].Next;
                for (; to != Corners[from].Next; to = Corners[to].Previous)
                {
                    if ((Corners[from].IsLookedFrom && Corners[to].IsLookedFrom) || !TryStraight(walker, from, to))
                        continue;
                    hasChanged = true;
                    break;
                }
                Corners[from].IsLookedFrom = true;
            }
            return hasChanged;
        }
    }
}
