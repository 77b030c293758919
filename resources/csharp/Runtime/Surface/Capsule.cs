namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// A swept disc. It is convex, so in each row it covers one span, which is widest at the height that is nearest to
    /// the segment's outermost end. Each edge lies on the side between the two caps, on the upper cap, or on the lower.
    /// </summary>
    internal struct Capsule
    {
        readonly double ax, ay, bx, by, radius, lift, aside, slope;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Capsule(Point from, Point to, double radius)
        {
            bool downward = from.Y <= to.Y;
            ax = downward ? from.X : to.X;
            ay = downward ? from.Y : to.Y;
            bx = downward ? to.X : from.X;
            by = downward ? to.Y : from.Y;
            this.radius = radius;
            double length = from.DistanceTo(to);
            lift = length == 0 ? 0 : radius * (bx - ax) / length;
            aside = HalfChord(radius, lift);
            slope = ay == by ? 0 : (bx - ax) / (by - ay);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static double HalfChord(double radius, double rise)
        {
            double squared = radius * radius - rise * rise;
            return squared > 0 ? Math.Sqrt(squared) : 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double LeftIn(double upper, double lower)
        {
            double y = Clamp(ax < bx ? ay : by, upper, lower);
            if (y > ay + lift && y < by + lift) return ax - aside + (y - ay - lift) * slope;
            return (ay == by ? ax < bx : y <= ay + lift)
                ? ax - HalfChord(radius, y - ay)
                : bx - HalfChord(radius, y - by);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double RightIn(double upper, double lower)
        {
            double y = Clamp(ax < bx ? by : ay, upper, lower);
            if (y > ay - lift && y < by - lift) return ax + aside + (y - ay + lift) * slope;
            return (ay == by ? ax > bx : y <= ay - lift)
                ? ax + HalfChord(radius, y - ay)
                : bx + HalfChord(radius, y - by);
        }

        /// <summary>Adds the cells of the clip that it touches, once each cell is shrunk by `inset`.</summary>
        public void AddSpans(List<CellSpan> spans, double inset, Region clip)
        {
            int end = Math.Min(clip.Bottom, CeilToInt(by + radius - inset));
            for (int row = Math.Max(clip.Top, FloorToInt(ay - radius + inset)); row < end; row++)
            {
                double upper = row + inset, lower = row + 1 - inset;
                CellSpan.Add(
                    spans, clip, row, FloorToInt(LeftIn(upper, lower) + inset),
                    CeilToInt(RightIn(upper, lower) - inset));
            }
        }
    }

    /// <summary>The cells from Left up to Right of one row.</summary>
    internal struct CellSpan
    {
        public int Row, Left, Right;

        public Region Region => new Region(Left, Row, Right, Row + 1);

        public static void Add(List<CellSpan> spans, Region clip, int row, int left, int right)
        {
            var span = new CellSpan
            {
                Row = row,
                Left = Math.Max(left, clip.Left),
                Right = Math.Min(right, clip.Right),
            };
            if (span.Left < span.Right) spans.Add(span);
        }
    }
}
