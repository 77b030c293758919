namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// A string that is pulled from A over B to C comes to rest on the corners of whatever lies in the triangle ABC. An
    /// inflated corner is such a corner moved out by the agent's radius.
    /// </summary>
    internal sealed class InflatedCorners
    {
        // A little over tan 22.5 degrees: two points at this offset are corners of the octagon round the agent's
        // circle.
        const double Octagon = 0.41422;
        // Below this radius one point, on the square round the circle, is as good, and makes fewer points.
        const double SmallRadius = 0.05;

        readonly List<Point> corners = new List<Point>();
        Point a, b, c;
        double turn;

        /// <summary>
        /// Whether B is the one inflated point of a corner inside the angle. Then nothing lies further out.
        /// </summary>
        public static bool RestsOnOne(Mask mask, double radius, Point a, Point b, Point c)
        {
            double x = Round(b.X), y = Round(b.Y);
            if (radius >= SmallRadius || (b.X != x + radius && b.X != x - radius)
                || (b.Y != y + radius && b.Y != y - radius))
                return false;
            if (!mask.IsBlocked(new Point(b.X > x ? x - 1 : x, b.Y > y ? y - 1 : y))) return false;
            double turn = Sign(c.SideOf(a, b));
            return new Point(x, y).SideOf(a, b) * turn > 0 && new Point(x, y).SideOf(b, c) * turn > 0;
        }

        public void Begin(Point from, Point over, Point to)
        {
            a = from;
            b = over;
            c = to;
            turn = Sign(c.SideOf(a, b));
            corners.Clear();
        }

        /// <summary>Adds those of a mask that lie inside the angle at B, between B and the chord AC.</summary>
        public void Add(Mask mask, double radius)
        {
            Point upper = a, middle = b, lower = c;
            if (middle.Y < upper.Y) Swap(ref upper, ref middle);
            if (lower.Y < middle.Y) Swap(ref middle, ref lower);
            if (middle.Y < upper.Y) Swap(ref upper, ref middle);
            var longSide = new Side(upper, lower);
            Side upperSide = new Side(upper, middle), lowerSide = new Side(middle, lower);
            Region extent = mask.Extent;
            int last = Math.Min(extent.Bottom - 1, FloorToInt(lower.Y + radius));
            for (int y = Math.Max(extent.Top + 1, CeilToInt(upper.Y - radius)); y <= last; y++)
            {
                // The triangle is convex, so within the radius of this row it is widest at the top, at the bottom or at
                // `middle`.
                double top = y - radius, bottom = y + radius, left = longSide.XAt(top), right = left;
                Widen(ref left, ref right, longSide.XAt(bottom));
                Widen(ref left, ref right, top < middle.Y ? upperSide.XAt(top) : lowerSide.XAt(top));
                Widen(ref left, ref right, bottom < middle.Y ? upperSide.XAt(bottom) : lowerSide.XAt(bottom));
                if (top <= middle.Y && middle.Y <= bottom) Widen(ref left, ref right, middle.X);
                int first = Math.Max(1, CeilToInt(left - radius) - extent.Left);
                int end = Math.Min(extent.Right, FloorToInt(right + radius) + 1) - extent.Left;
                if (first < end) AddRow(mask, radius, y, first, end);
            }
        }

        /// <summary>Sets the corners on which the string rests, in order.</summary>
        public void Wrap(List<Point> resting)
        {
            resting.Clear();
            if (corners.Count == 1) resting.Add(corners[0]);
            if (corners.Count > 1) AddOutermost(resting, a, c, 0, Sign(corners[0].SideOf(a, c)));
        }

        struct Side
        {
            readonly Point from, to;
            readonly double slope;

            public Side(Point from, Point to)
            {
                this.from = from;
                this.to = to;
                slope = (to.X - from.X) / (to.Y - from.Y);
            }

            public double XAt(double y) => y <= from.Y ? from.X : y >= to.Y ? to.X : from.X + (y - from.Y) * slope;
        }

        static void Swap(ref Point one, ref Point other)
        {
            Point held = one;
            one = other;
            other = held;
        }

        static void Widen(ref double left, ref double right, double x)
        {
            if (x < left) left = x;
            if (x > right) right = x;
        }

        void AddRow(Mask mask, double radius, int y, int first, int end)
        {
            int[] bits = mask.Bits;
            for (int offset = first & ~31; offset < end; offset += 32)
            {
                int index = (y - mask.Extent.Top) * mask.Stride + (offset >> 5), above = index - mask.Stride;
                // The four cells round each of 32 grid points. A corner is a point with exactly one of them blocked.
                int lowerRight = bits[index];
                int lowerLeft = lowerRight << 1 | (offset > 0 ? bits[index - 1] >> 31 & 1 : 1);
                int upperRight = bits[above];
                int upperLeft = upperRight << 1 | (offset > 0 ? bits[above - 1] >> 31 & 1 : 1);
                int odd = lowerRight ^ upperRight ^ lowerLeft ^ upperLeft;
                int convex = odd & ~(lowerRight & lowerLeft | upperRight & upperLeft);
                if (offset < first) convex &= -1 << first;
                if (offset + 32 > end) convex &= ~(-1 << end);
                for (; convex != 0; convex &= unchecked(convex - 1))
                {
                    int bit = LowestBit(convex), x = mask.Extent.Left + offset + bit;
                    if (new Point(x, y).SideOf(a, b) * turn < 0 || new Point(x, y).SideOf(b, c) * turn < 0) continue;
                    double outX = ((lowerLeft | upperLeft) >> bit & 1) != 0 ? radius : -radius;
                    double outY = ((upperLeft | upperRight) >> bit & 1) != 0 ? radius : -radius;
                    AddIfInside(x + outX, y + (radius < SmallRadius ? outY : outY * Octagon));
                    if (radius >= SmallRadius) AddIfInside(x + outX * Octagon, y + outY);
                }
            }
        }

        void AddIfInside(double x, double y)
        {
            bool isAhead = (x - a.X) * (b.X - a.X) + (y - a.Y) * (b.Y - a.Y) > 1e-9;
            bool isBehind = (x - c.X) * (b.X - c.X) + (y - c.Y) * (b.Y - c.Y) > 1e-9;
            if (isAhead && isBehind && new Point(x, y).SideOf(a, c) * turn < -1e-9) corners.Add(new Point(x, y));
        }

        // Quickhull over the corners from `first` on. Those that lie outside the line are stacked on the same list.
        void AddOutermost(List<Point> resting, Point from, Point to, int first, double side)
        {
            int end = corners.Count, top = None;
            double greatest = 0;
            for (int at = first; at < end; at++)
            {
                double height = corners[at].SideOf(from, to) * side;
                if (height > 1e-9) corners.Add(corners[at]);
                if (height <= greatest + 1e-9) continue;
                greatest = height;
                top = at;
            }
            if (top == None) return;
            AddOutermost(resting, from, corners[top], end, side);
            resting.Add(corners[top]);
            AddOutermost(resting, corners[top], to, end, side);
            corners.Truncate(end);
        }
    }
}
