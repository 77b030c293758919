namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>The cells under a closed door or an obstacle. It lies over them without changing them.</summary>
    internal sealed class Cover
    {
        public readonly int Floor;
        public readonly List<CellSpan> Spans;
        public readonly Region Region;

        public Cover(int floor, List<CellSpan> spans)
        {
            Floor = floor;
            Spans = spans;
            foreach (CellSpan span in spans) Region = Region.Unite(span.Region);
        }
    }

    /// <summary>By cell, the sum of one penalty's shapes, before any agent's weight.</summary>
    internal sealed class PenaltyField
    {
        public string Id = "";
        public float[] Values = { };
        /// <summary>It holds what the game has added, and nothing of the file's.</summary>
        public bool IsAdded;
    }

    /// <summary>X and Y are a unit long together.</summary>
    internal struct Current
    {
        public double X, Y, Strength;
        public bool OneWay;
    }

    /// <summary>One floor, as all agents meet it. What it lacks is an empty array.</summary>
    internal sealed class Surface
    {
        public readonly string Id;
        public readonly int Index;
        public readonly CellGrid Grid;
        /// <summary>The cells that are held. All others are barrier.</summary>
        public readonly Region Extent;
        public readonly int Stride;
        /// <summary>0 for barrier, or one more than the area's index.</summary>
        public readonly byte[] Cells;

        public double Elevation, SeaLevel = -Infinity;
        /// <summary>The height of each corner, in the level's units.</summary>
        public float[] Heights = { };
        public int SlopeSmoothing;
        public SceneGround Scene = new SceneGround();
        public readonly List<PenaltyField> Penalties = new List<PenaltyField>();
        public readonly HashSet<Cover> Covers = new HashSet<Cover>();

        /// <summary>By cell, an index into Currents, of which the first is still water.</summary>
        public int[] CurrentOfCell = { };
        public Current[] Currents = { };
        public double StrongestCurrent;
        public bool HasOneWay;

        public Surface(string id, int index, CellGrid grid, Region extent, byte[] cells)
        {
            Id = id;
            Index = index;
            Grid = grid;
            Extent = extent;
            Stride = extent.Width;
            Cells = cells;
        }

        public bool IsHilly => Heights.Length > 0;
        public bool HasCurrents => Currents.Length > 0;

        public int CellAt(int column, int row) => Extent.Holds(column, row) ? Cells[Extent.IndexOf(column, row)] : 0;

        public int CellAt(Point point) => CellAt(point.Column, point.Row);

        public Current CurrentAt(int column, int row) =>
            HasCurrents && Extent.Holds(column, row)
                ? Currents[CurrentOfCell[Extent.IndexOf(column, row)]]
                : new Current();

        /// <summary>What a current multiplies a walk by. Infinite against one-way ground.</summary>
        public double CurrentFactor(int cell, double headingX, double headingY)
        {
            if (!HasCurrents || CurrentOfCell[cell] == 0) return 1;
            Current current = Currents[CurrentOfCell[cell]];
            double along = current.X * headingX + current.Y * headingY;
            return current.OneWay && along < -1e-9 ? Infinity : 1 - current.Strength * along;
        }

        /// <summary>A corner below the waterline counts as being at it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double CornerAt(int corner, double waterline)
        {
            double height = Heights[corner];
            return height > waterline ? height : waterline;
        }

        public double HeightAt(Point point, double waterline)
        {
            if (!IsHilly || Cells.Length == 0) return Math.Max(Elevation, waterline);
            double x = Clamp(point.X - Extent.Left, 0, Stride), y = Clamp(point.Y - Extent.Top, 0, Extent.Height);
            int column = Math.Min((int)x, Stride - 1), row = Math.Min((int)y, Extent.Height - 1);
            int corner = row * (Stride + 1) + column;
            double upperLeft = CornerAt(corner, waterline), lowerLeft = CornerAt(corner + Stride + 1, waterline);
            double upper = upperLeft + (CornerAt(corner + 1, waterline) - upperLeft) * (x - column);
            double lower = lowerLeft + (CornerAt(corner + Stride + 2, waterline) - lowerLeft) * (x - column);
            return upper + (lower - upper) * (y - row);
        }

        /// <summary>The tangent of a cell's slope, squared.</summary>
        public double SquaredGradient(int column, int row, double waterline)
        {
            if (!IsHilly) return 0;
            if (SlopeSmoothing > 0)
                return SmoothedGradient(Region.At(column, row).Grow(SlopeSmoothing).Intersect(Extent), waterline);
            int corner = CornerOf(column, row);
            double falling = CornerAt(corner + Stride + 2, waterline) - CornerAt(corner, waterline);
            double rising = CornerAt(corner + 1, waterline) - CornerAt(corner + Stride + 1, waterline);
            // The two diagonals are at right angles too, and the root of 2 cells long.
            return (falling * falling + rising * rising) / (2 * Grid.CellSize * Grid.CellSize);
        }

        int CornerOf(int column, int row) => (row - Extent.Top) * (Stride + 1) + column - Extent.Left;

        // The mean of the gradients in a block depends only on the corners along its border.
        double SmoothedGradient(Region block, double waterline)
        {
            int first = CornerOf(block.Left, block.Top);
            double area = block.Size * Grid.CellSize;
            double across = SumOfRises(first, block.Height, Stride + 1, block.Width, waterline) / area;
            double down = SumOfRises(first, block.Width, 1, block.Height * (Stride + 1), waterline) / area;
            return across * across + down * down;
        }

        double SumOfRises(int corner, int count, int step, int span, double waterline)
        {
            double sum = 0;
            for (int each = 0; each <= count; each++, corner += step)
            {
                double rise = CornerAt(corner + span, waterline) - CornerAt(corner, waterline);
                sum += each == 0 || each == count ? rise / 2 : rise;
            }
            return sum;
        }

        /// <summary>Whether another floor from the same scene holds the very ground of this cell.</summary>
        public bool SharesGround(Surface other, int column, int row)
        {
            if (other == this || !Scene.Exists || !other.Scene.Exists) return false;
            if (!Extent.Holds(column, row) || !other.Extent.Holds(column, row)) return false;
            int cell = Extent.IndexOf(column, row), twin = other.Extent.IndexOf(column, row);
            return Scene.IsGround(cell) && other.Scene.IsGround(twin) && Scene.Tops[cell] == other.Scene.Tops[twin];
        }

        public bool SharesGround(Surface other, Point point) =>
            Scene.Exists && SharesGround(other, point.Column, point.Row);
    }
}
