namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>A cell that a floor holds so that routes can cross to the floor that owns it.</summary>
    internal struct BorrowedCell
    {
        public int Column, Row, Owner;
    }

    /// <summary>The ground that a floor has from a 3D scene, cell by cell.</summary>
    internal sealed class SceneGround
    {
        public const int Own = 1, Borrowed = 2;
        const int Sheer = -1, OpenSky = 0;

        /// <summary>What the grids count heights in, and the stature of an agent that states none.</summary>
        public double Unit, Height, Step;
        /// <summary>A step is the greatest drop to a cell beside it, and a slope is in tenths of a degree.</summary>
        public int[] Kinds = { }, Tops = { }, Headrooms = { }, Steps = { }, Slopes = { };
        public readonly List<BorrowedCell> BorrowedCells = new List<BorrowedCell>();

        public bool Exists => Unit > 0;

        public bool IsGround(int cell) => Kinds[cell] == Own || Kinds[cell] == Borrowed;

        /// <summary>A corner is as high as the lowest of the tops round it.</summary>
        public float[] CornerHeights(Region extent)
        {
            int stride = extent.Width;
            float[] heights = Lists.Filled((stride + 1) * (extent.Height + 1), float.PositiveInfinity);
            for (int cell = 0; cell < Kinds.Length; cell++)
            {
                for (int each = 0; each < 4 && IsGround(cell); each++)
                {
                    int corner = cell + cell / stride + (each & 1) + (each >> 1) * (stride + 1);
                    heights[corner] = Math.Min(heights[corner], (float)(Tops[cell] * Unit));
                }
            }
            // Where there is no ground, any height of the floor's will do.
            float last = Array.Find(heights, height => height < Infinity);
            for (int corner = 0; corner < heights.Length; corner++)
                last = heights[corner] = heights[corner] < Infinity ? heights[corner] : last;
            return heights;
        }

        public static void FindOwners(Surface surface, Surface[] floors)
        {
            SceneGround scene = surface.Scene;
            for (int cell = 0; cell < scene.Kinds.Length; cell++)
            {
                if (scene.Kinds[cell] != Borrowed) continue;
                int column = surface.Extent.Left + cell % surface.Stride;
                int row = surface.Extent.Top + cell / surface.Stride;
                int owner = Array.FindIndex(floors, other =>
                    surface.SharesGround(other, column, row)
                    && other.Scene.Kinds[other.Extent.IndexOf(column, row)] == Own);
                if (owner != None)
                    scene.BorrowedCells.Add(new BorrowedCell { Column = column, Row = row, Owner = owner });
            }
        }

        /// <summary>
        /// By cell, whether it is neither too low nor a ledge. Borrowed ground counts only where the agent can get to
        /// it from the floor's own: the rest was borrowed for agents of another size.
        /// </summary>
        public bool[] FitCells(Region extent, Agent agent)
        {
            double headroom = Round((agent.Height ?? Height) / Unit), step = Round((agent.Step ?? Step) / Unit);
            Func<int, bool> suits = cell =>
                (Headrooms[cell] == OpenSky || Headrooms[cell] >= headroom) && Steps[cell] != Sheer
                && Steps[cell] <= step;
            var fit = new bool[Kinds.Length];
            var waiting = new Stack<int>();
            for (int cell = 0; cell < fit.Length; cell++)
            {
                fit[cell] = Kinds[cell] == Own && suits(cell);
                if (fit[cell]) waiting.Push(cell);
            }
            var owned = new bool[fit.Length];
            foreach (BorrowedCell each in BorrowedCells) owned[extent.IndexOf(each.Column, each.Row)] = true;
            while (waiting.Count > 0)
            {
                int cell = waiting.Pop();
                for (int way = 0; way < 4; way++)
                {
                    int column = extent.Left + cell % extent.Width + StepX[way];
                    int row = extent.Top + cell / extent.Width + StepY[way];
                    int next = extent.IndexOf(column, row);
                    if (!extent.Holds(column, row) || fit[next] || !owned[next] || !suits(next)) continue;
                    fit[next] = true;
                    waiting.Push(next);
                }
            }
            return fit;
        }
    }
}
