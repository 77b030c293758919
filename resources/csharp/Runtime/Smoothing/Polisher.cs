namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>Smooths an any-angle route on one floor by a fixed list of passes. Cost alone decides.</summary>
    internal sealed class Polisher
    {
        /// <summary>A line whose ends are further apart than this, in cells, gets few passes.</summary>
        public const double FarCells = 96;
        // On a longer taut line, the wrong side of one rock counts for little.
        const int FewBends = 10;

        readonly Walker walker;
        readonly TautLine taut;
        readonly BentLine line;
        readonly InflatedCorners inflated = new InflatedCorners();
        readonly List<Point> corners = new List<Point>();

        public Polisher(Walker walker, TautLine taut)
        {
            this.walker = walker;
            this.taut = taut;
            line = new BentLine(walker);
        }

        public void Polish(List<Point> points)
        {
            bool isFar = points[0].DistanceTo(points.Last()) > FarCells;
            // Where all ground costs the same, the cheapest line is a taut one.
            if (walker.IsUniform) taut.Pull(walker, points);
            if (walker.IsUniform && (isFar || points.Count > FewBends)) return;
            line.Load(points);
            if (walker.IsUniform) PolishTaut();
            else if (isFar) PolishQuickly();
            else if (line.Count > 1) PolishFinely();
            if (line.Count > 2 && walker.CanWalk(line[0], line[line.Count - 1])) line.TryStraight(0, line.Count - 1);
            line.Store(points);
        }

        void PolishTaut()
        {
            Cross(3);
            Drop(orWrap: true);
        }

        void PolishQuickly()
        {
            Drop(orWrap: false);
            Bevel(4);
            Drop(orWrap: true);
            Bevel(6);
        }

        void PolishFinely()
        {
            Hug();
            Drop(orWrap: true);
            Cross(3);
            Flip(0.5);
            Kick(1.5);
            Split(2);
            Bevel(4);
            Split(1);
            Nudge(0.7);
            Slide(0.7);
            Leap();
            Hug();
            Split(0.5);
            Nudge(0.25);
            Bevel(2.5);
            Slide(0.25);
            Slide(2);
            Bevel(0.8);
            Hug();
            Drop(orWrap: true);
        }

        // A point, moved at right angles to the line from A to B: to its left as the level is drawn, if `reach` is
        // positive.
        static Point Aside(Point point, Point a, Point b, double reach)
        {
            double share = reach / a.NonZeroDistanceTo(b);
            return BentLine.Near(point.X + (b.Y - a.Y) * share, point.Y + (a.X - b.X) * share);
        }

        static double RightOf(Point point, Point a, Point b) => point.SideOf(a, b) / a.NonZeroDistanceTo(b);

        double OffsetOf(int at) => RightOf(line[at], line[at - 1], line[at + 1]);

        bool Shifts(int at, double reach) =>
            line.Takes(at - 1, at + 1, Aside(line[at], line[at - 1], line[at + 1], reach));

        // At most half way.
        Point Toward(int from, int to, double reach)
        {
            Point point = line[from].Toward(line[to], Math.Min(0.5, reach / line[from].DistanceTo(line[to])));
            return BentLine.Near(point.X, point.Y);
        }

        // Tries where a string between two bends would rest on the walls, were it let go from `apex`.
        bool Wraps(int first, int last, Point apex)
        {
            // With a radius of whole cells, a leg beside a wall would run along a cell border.
            double radius = walker.Radius == Math.Floor(walker.Radius)
                ? walker.Radius + BentLine.Grain / 2
                : walker.Radius;
            inflated.Begin(line[first], apex, line[last]);
            inflated.Add(walker.Blocked, radius);
            inflated.Wrap(corners);
            return corners.Count > 0 && line.Takes(first, last, corners);
        }

        // Bends a leg at a share of its length: to the left, or else to the right.
        bool BendsLeg(int at, double share, double reach)
        {
            Point a = line[at], b = line[at + 1], on = a.Toward(b, share);
            return line.Takes(at, at + 1, Aside(on, a, b, reach)) || line.Takes(at, at + 1, Aside(on, a, b, -reach));
        }

        void Drop(bool orWrap)
        {
            for (int at = 1; at < line.Count - 1; at++)
            {
                int fromEnd = line.Count - at;
                Verdict verdict = line.TryStraight(at - 1, at + 1);
                if (verdict == Verdict.Taken
                    || (orWrap && verdict == Verdict.Blocked && Wraps(at - 1, at + 1, line[at])))
                    at = line.Count - fromEnd;
            }
        }

        // Leaves out two bends at once.
        void Leap()
        {
            for (int at = 0; at + 3 < line.Count; at++) line.TryStraight(at, at + 3);
        }

        // Tries the other side of whatever one to four bends go round, if that lies within `reach` of the line past
        // them.
        void Cross(double reach)
        {
            for (int first = 0; first < line.Count - 2; first++)
            {
                for (int last = first + 2; last < Math.Min(first + 6, line.Count); last++)
                {
                    Point a = line[first], middle = line[(first + last) / 2], c = line[last];
                    double offset = RightOf(middle, a, c);
                    if (Math.Abs(offset) >= 0.5
                        && Wraps(first, last, Aside(middle, a, c, offset + Sign(offset) * reach)))
                        break;
                }
            }
        }

        // Moves each bend toward the line between its neighbours, or else away from it.
        void Nudge(double reach)
        {
            for (int at = 1; at < line.Count - 1; at++)
            {
                double inward = OffsetOf(at) < 0 ? -reach : reach;
                if (!Shifts(at, inward)) Shifts(at, -inward);
            }
        }

        // Tries each bend on the other side of that line, at a share of its distance.
        void Flip(double share)
        {
            for (int at = 1; at < line.Count - 1; at++) Shifts(at, OffsetOf(at) * (1 + share));
        }

        // Moves each bend back along its first leg, or else on along its second.
        void Slide(double reach)
        {
            for (int at = 1; at < line.Count - 1; at++)
                if (!line.Takes(at - 1, at + 1, Toward(at, at - 1, reach)))
                    line.Takes(at - 1, at + 1, Toward(at, at + 1, reach));
        }

        // Cuts each bend off, from `reach` before it to as far after it.
        void Bevel(double reach)
        {
            for (int at = 1; at < line.Count - 1; at++)
                if (line.Takes(at - 1, at + 1, Toward(at, at - 1, reach), Toward(at, at + 1, reach))) at++;
        }

        // Bends each long leg at its middle.
        void Split(double reach)
        {
            for (int at = 0; at < line.Count - 1; at++)
                if (line[at].DistanceTo(line[at + 1]) >= 5 * reach && BendsLeg(at, 0.5, reach)) at++;
        }

        // Bends the first and the last leg close to their ends: the quickest way out of a pond is often sideways.
        void Kick(double reach)
        {
            double share = reach / 2 / line[0].DistanceTo(line[1]);
            if (share <= 0.25) BendsLeg(0, share, reach);
            int last = line.Count - 2;
            share = reach / 2 / line[last].DistanceTo(line[last + 1]);
            if (share <= 0.25) BendsLeg(last, 1 - share, reach);
        }

        // Tries each bend at each corner of its cell where costs differ. If none will do and there are two, it tries
        // both.
        void Hug()
        {
            for (int at = 1; at < line.Count - 1; at++)
            {
                corners.Clear();
                for (int corner = 0; corner < 4; corner++)
                    AddBesideCorner(line[at].Column + (corner & 1), line[at].Row + (corner >> 1));
                bool hasMoved = false;
                foreach (Point corner in corners) hasMoved |= line.Takes(at - 1, at + 1, corner);
                if (hasMoved || corners.Count != 2) continue;
                int nearer = line[at - 1].DistanceTo(corners[1]) < line[at - 1].DistanceTo(corners[0]) ? 1 : 0;
                if (line.Takes(at - 1, at + 1, corners[nearer], corners[1 - nearer])) at++;
            }
        }

        // Just inside the first of the cheapest of the four cells round a corner, unless all cost the same or one is
        // closed.
        void AddBesideCorner(int x, int y)
        {
            Region extent = walker.Surface.Extent;
            int cheapest = 0;
            double least = Infinity, greatest = 0;
            for (int cell = 0; cell < 4; cell++)
            {
                int column = x - 1 + (cell & 1), row = y - 1 + (cell >> 1);
                double rate = extent.Holds(column, row) ? walker.StillRate(extent.IndexOf(column, row)) : Infinity;
                if (rate < least) cheapest = cell;
                least = Math.Min(least, rate);
                greatest = Math.Max(greatest, rate);
            }
            if (least == greatest || greatest == Infinity) return;
            corners.Add(
                BentLine.Near(
                    x + ((cheapest & 1) - 0.5) * BentLine.Grain, y + ((cheapest >> 1) - 0.5) * BentLine.Grain));
        }
    }
}
