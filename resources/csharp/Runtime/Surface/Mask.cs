namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>One bit for each cell, lowest first. A set bit is blocked, and so is all outside the extent.</summary>
    internal sealed class Mask
    {
        /// <summary>Keeping exactly the radius is enough, so this much less is too.</summary>
        public const double Rounding = 1e-7;

        public readonly Region Extent;
        /// <summary>Words in a row. Each row ends in at least one spare bit, which stays set and stops scans.</summary>
        public readonly int Stride;
        public readonly int[] Bits;

        /// <summary>It begins blocked throughout.</summary>
        public Mask(Region extent)
        {
            Extent = extent;
            Stride = (extent.Width >> 5) + 1;
            Bits = Lists.Filled(Stride * extent.Height, -1);
        }

        /// <summary>Sets the bits from `first` up to `end` of a row of words.</summary>
        public static void SetBits(int[] bits, int rowStart, int first, int end)
        {
            if (first >= end) return;
            int index = rowStart + (first >> 5), word = -1 << first;
            for (int last = rowStart + ((end - 1) >> 5); index < last; index++, word = -1) bits[index] |= word;
            bits[index] |= word & ~(-2 << (end - 1));
        }

        public bool IsBlocked(int column, int row) => !Extent.Holds(column, row) || IsSet(column, row);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsBlocked(Point point) => !Extent.Holds(point.X, point.Y) || IsSet((int)point.X, (int)point.Y);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool IsSet(int column, int row)
        {
            int offset = column - Extent.Left;
            return (Bits[(row - Extent.Top) * Stride + (offset >> 5)] >> offset & 1) != 0;
        }

        public void Open(int column, int row)
        {
            int offset = column - Extent.Left;
            Bits[(row - Extent.Top) * Stride + (offset >> 5)] &= ~(1 << offset);
        }

        public void BlockSpan(int row, int left, int right) => SetBits(
            Bits, (row - Extent.Top) * Stride, Math.Max(left - Extent.Left, 0),
            Math.Min(right, Extent.Right) - Extent.Left);

        public void CopyRows(Mask source, int top, int bottom)
        {
            int first = (top - Extent.Top) * Stride;
            Array.Copy(source.Bits, first, Bits, first, (bottom - top) * Stride);
        }

        /// <summary>Whether a disc swept from A to B touches no blocked cell.</summary>
        public bool IsSweepClear(double radius, Point a, Point b)
        {
            double reach = radius - Rounding;
            double upper = (a.Y < b.Y ? a.Y : b.Y) - reach, lower = (a.Y < b.Y ? b.Y : a.Y) + reach;
            if (!(upper >= Extent.Top && lower <= Extent.Bottom)) return false;
            // Most walks that smoothing tries are blocked, and many of those at their middle.
            if (IsBlocked(new Point((a.X + b.X) / 2, (a.Y + b.Y) / 2))) return false;
            var capsule = new Capsule(a, b, reach);
            for (int row = (int)upper; row < lower; row++)
            {
                double left = capsule.LeftIn(row, row + 1), right = capsule.RightIn(row, row + 1);
                if (!(left >= Extent.Left && right <= Extent.Right)) return false;
                if (!IsSpanClear(row, (int)left, (int)Math.Ceiling(right))) return false;
            }
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool IsSpanClear(int row, int left, int right)
        {
            int first = left - Extent.Left, last = right - 1 - Extent.Left, rowStart = (row - Extent.Top) * Stride;
            int index = rowStart + (first >> 5), word = Bits[index] & (-1 << first);
            for (int lastWord = rowStart + (last >> 5); index < lastWord; word = Bits[++index])
                if (word != 0) return false;
            return word << (31 - (last & 31)) == 0;
        }

        /// <summary>Where each run of blocked cells starts and ends, in one row from `left` up to `right`.</summary>
        public List<int> BlockedRuns(int row, int left, int right)
        {
            if (new Region(left, row, right, row + 1).Intersect(Extent).IsEmpty) return new List<int> { left, right };
            var runs = new List<int>();
            if (left < Extent.Left) runs.Add(left);
            int first = Math.Max(left - Extent.Left, 0), end = Math.Min(right, Extent.Right + 1) - Extent.Left;
            for (int offset = first & ~31, previous = runs.Count; offset < end; offset += 32)
            {
                int word = Bits[(row - Extent.Top) * Stride + (offset >> 5)] & (offset < first ? -1 << first : -1);
                for (int flips = word ^ (word << 1 | previous); flips != 0; flips &= unchecked(flips - 1))
                    runs.Add(Extent.Left + offset + LowestBit(flips));
                previous = word >> 31 & 1;
            }
            if (runs.Count % 2 == 1) runs.Add(Math.Max(right, runs.Last() + 1));
            return runs;
        }
    }
}
