namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>In cells from the level's top left corner, unless it is said to be in the level's units.</summary>
    internal struct Point
    {
        public readonly double X, Y;

        public Point(double x, double y)
        {
            X = x;
            Y = y;
        }

        public int Column => FloorToInt(X);
        public int Row => FloorToInt(Y);

        public bool Is(Point other) => X == other.X && Y == other.Y;

        /// <summary>In reading order.</summary>
        public bool IsBefore(Point other) => Y < other.Y || (Y == other.Y && X < other.X);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double DistanceTo(Point other)
        {
            double dx = other.X - X, dy = other.Y - Y;
            return Math.Sqrt(dx * dx + dy * dy);
        }

        /// <summary>To divide by: 1 where the points are the same.</summary>
        public double NonZeroDistanceTo(Point other)
        {
            double distance = DistanceTo(other);
            return distance == 0 ? 1 : distance;
        }

        public Point Toward(Point other, double share) =>
            new Point(X + (other.X - X) * share, Y + (other.Y - Y) * share);

        public Point Along(Point heading, double length) => new Point(X + heading.X * length, Y + heading.Y * length);

        public double DistanceToSegment(Point a, Point b)
        {
            double dx = b.X - a.X, dy = b.Y - a.Y;
            double share = ((X - a.X) * dx + (Y - a.Y) * dy) / (dx * dx + dy * dy);
            return DistanceTo(a.Toward(b, share > 0 ? Math.Min(share, 1) : 0));
        }

        /// <summary>Twice the area of the triangle. Its sign tells on which side of AB this lies.</summary>
        public double SideOf(Point a, Point b) => (b.X - a.X) * (Y - a.Y) - (b.Y - a.Y) * (X - a.X);
    }

    /// <summary>A block of cells, nodes or tiles. Right and Bottom lie just outside it.</summary>
    internal struct Region
    {
        public readonly int Left, Top, Right, Bottom;

        public Region(int left, int top, int right, int bottom)
        {
            Left = left;
            Top = top;
            Right = right;
            Bottom = bottom;
        }

        public static Region At(int column, int row) => new Region(column, row, column + 1, row + 1);

        public int Width => Right - Left;
        public int Height => Bottom - Top;
        public bool IsEmpty => Left >= Right || Top >= Bottom;
        public int Size => IsEmpty ? 0 : Width * Height;

        public bool Holds(int column, int row) => column >= Left && column < Right && row >= Top && row < Bottom;

        public bool Holds(double x, double y) => x >= Left && x < Right && y >= Top && y < Bottom;

        /// <summary>In an array that holds the block row by row.</summary>
        public int IndexOf(int column, int row) => (row - Top) * (Right - Left) + column - Left;

        public Region Grow(int margin) => new Region(Left - margin, Top - margin, Right + margin, Bottom + margin);

        public Region Intersect(Region other) => new Region(
            Math.Max(Left, other.Left), Math.Max(Top, other.Top),
            Math.Min(Right, other.Right), Math.Min(Bottom, other.Bottom));

        public Region Unite(Region other) => IsEmpty ? other : other.IsEmpty ? this : new Region(
            Math.Min(Left, other.Left), Math.Min(Top, other.Top),
            Math.Max(Right, other.Right), Math.Max(Bottom, other.Bottom));

        /// <summary>The squares of this side that it touches, counted in squares.</summary>
        public Region Coarsen(double side) => new Region(
            FloorToInt(Left / side), FloorToInt(Top / side), CeilToInt(Right / side), CeilToInt(Bottom / side));

        /// <summary>Cuts it into bands of rows, so that the scratch space for working on it stays small.</summary>
        public IEnumerable<Region> Bands()
        {
            const int rows = 64;
            for (int top = Top; top < Bottom && Left < Right; top += rows)
                yield return new Region(Left, top, Right, Math.Min(top + rows, Bottom));
        }
    }

    /// <summary>The level's cells, and how its own units become theirs.</summary>
    internal sealed class CellGrid
    {
        public Point Origin;
        public double CellSize;
        public int Spacing, Neighbours;
        public Region Whole;

        /// <summary>Rounding makes 0.3 / 0.1 exactly 3, so that a moved or scaled level routes alike.</summary>
        public double ToCells(double length) => Round(length / CellSize * 1e8) / 1e8;

        public Point ToCells(Point place) => new Point(ToCells(place.X - Origin.X), ToCells(place.Y - Origin.Y));

        public Point ToLevel(Point point) => new Point(Origin.X + point.X * CellSize, Origin.Y + point.Y * CellSize);
    }
}
