namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// One agent's nodes and edges on one floor. A node is FirstNode plus its index. A box's index is its place in
    /// these arrays, and a gap node's lies beyond them.
    /// </summary>
    internal sealed partial class FloorGraph
    {
        public readonly Walker Walker;
        public readonly int Index, FirstNode;
        /// <summary>Cells from one node to the next, and boxes in a row of the arrays.</summary>
        public readonly int Spacing, Stride;
        /// <summary>The boxes that are held, counted from the level's corner.</summary>
        public readonly Region Extent;
        public readonly bool HasDiagonals;
        /// <summary>The value of the cell under each node; 0 where the agent does not fit.</summary>
        public readonly byte[] Areas;
        /// <summary>The edges that run both ways.</summary>
        public readonly byte[] Edges;
        /// <summary>By direction, what to add to an index to get the neighbour's.</summary>
        public readonly int[] Offsets;
        public readonly Gaps Gaps;

        // With one-way ground: a byte of the edges that only leave the node, and above it those that only reach it.
        readonly int[] oneWays;

        public FloorGraph(Walker walker, int firstNode, GapNumbers gapNumbers)
        {
            Surface surface = walker.Surface;
            Walker = walker;
            Index = surface.Index;
            FirstNode = firstNode;
            Spacing = surface.Grid.Spacing;
            HasDiagonals = surface.Grid.Neighbours == 8;
            Extent = surface.Extent.Coarsen(Spacing);
            Stride = Extent.Width;
            Areas = new byte[Extent.Size];
            Edges = new byte[Extent.Size];
            Offsets = StepX.Select((stepX, way) => stepX + StepY[way] * Stride).ToArray();
            oneWays = new int[surface.HasOneWay ? Extent.Size : 0];
            meanCosts = new double[Spacing > 1 && !surface.HasCurrents ? 4 * Extent.Size : 0];
            Gaps = new Gaps(this, gapNumbers);
        }

        public Point PositionOf(int index)
        {
            if (index >= Areas.Length) return Gaps.Numbers.PositionOf(FirstNode + index);
            int row = index / Stride;
            return new Point((Extent.Left + index - row * Stride + 0.5) * Spacing, (Extent.Top + row + 0.5) * Spacing);
        }

        public Region BoxAt(Point point) => Region.At(FloorToInt(point.X / Spacing), FloorToInt(point.Y / Spacing));

        public int OneWayEdgesOf(int index) => index < oneWays.Length ? oneWays[index] & AllEdges : 0;

        /// <summary>The edges that leave a node for other boxes, of which a gap node has none.</summary>
        public int EdgesOf(int index) => index < Edges.Length ? Edges[index] | OneWayEdgesOf(index) : 0;

        /// <summary>The directions in which a box has an edge, whichever way that runs.</summary>
        public int JoinsOf(int index) => EdgesOf(index) | (index < oneWays.Length ? oneWays[index] >> 8 : 0);

        /// <summary>Rebuilds every node and edge that a change to these cells can touch. Returns their block.</summary>
        public Region Repair(Region cells)
        {
            Region boxes = cells.Grow(CeilToInt(Walker.Radius)).Coarsen(Spacing).Grow(1).Intersect(Extent);
            var centre = new Point(Spacing / 2.0, Spacing / 2.0);
            var stencils = new List<Stencil> { new Stencil(this, centre, centre) };
            foreach (int way in Forward.Take(HasDiagonals ? 4 : 2))
                stencils.Add(new Stencil(this, centre, centre.Along(new Point(StepX[way], StepY[way]), Spacing)));
            foreach (Region band in boxes.Bands()) FindForwardEdges(stencils, band);
            if (oneWays.Length > 0) ForEachBox(boxes, PartOneWayEdges);
            ForEachBox(boxes, MirrorEdges);
            if (meanCosts.Length > 0) ForEachBox(boxes, StoreCosts);
            return boxes;
        }

        public void ForEachBox(Region boxes, Action<int> visit)
        {
            for (int row = boxes.Top; row < boxes.Bottom; row++)
                for (int index = Extent.IndexOf(boxes.Left, row), end = index + boxes.Width; index < end; index++)
                    visit(index);
        }

        // The first stencil is standing still, and the others are the forward edges.
        void FindForwardEdges(List<Stencil> stencils, Region band)
        {
            byte[] clear = Stencil.ClearIn(this, stencils, band);
            Surface surface = Walker.Surface;
            for (int row = band.Top, at = 0; row < band.Bottom; row++)
            {
                int index = Extent.IndexOf(band.Left, row);
                int cell = surface.Extent.IndexOf(band.Left * Spacing + Spacing / 2, row * Spacing + Spacing / 2);
                for (int column = band.Left; column < band.Right; column++, index++, at++, cell += Spacing)
                {
                    Areas[index] = (clear[at] & 1) == 0 ? (byte)0 : surface.Cells[cell];
                    Edges[index] = (byte)((clear[at] >> 1 & 3) << East | (clear[at] >> 3 & 3) << SouthEast);
                }
            }
        }

        // Moves the forward edges that cannot be walked both ways to oneWays, at both their ends.
        void PartOneWayEdges(int index)
        {
            foreach (int way in Forward)
            {
                int next = index + Offsets[way];
                if ((oneWays[index] & 0x101 << way) != 0)
                {
                    oneWays[index] &= ~(0x101 << way);
                    oneWays[next] &= ~(0x101 << (way ^ 2));
                }
                if ((Edges[index] >> way & 1) == 0) continue;
                Point from = PositionOf(index), to = PositionOf(next);
                int there = Walker.RunsAgainst(from, to) ? 0 : 1, back = Walker.RunsAgainst(to, from) ? 0 : 1;
                if (there + back == 2) continue;
                Edges[index] ^= (byte)(1 << way);
                oneWays[index] |= (there | back << 8) << way;
                oneWays[next] |= (back | there << 8) << (way ^ 2);
            }
        }

        // A node's other four edges are its neighbours' forward ones. An index that wraps to the next row finds no edge
        // there, because none leaves the extent.
        void MirrorEdges(int index)
        {
            int above = index - Stride;
            int inward = (index > 0 ? Edges[index - 1] & 1 << East : 0)
                | (above >= 0 ? Edges[above] & 1 << South : 0)
                | (above > 0 ? Edges[above - 1] & 1 << SouthEast : 0)
                | (above >= -1 ? Edges[above + 1] & 1 << SouthWest : 0);
            Edges[index] = (byte)(Edges[index] & ForwardEdges | inward << 2);
        }
    }
}
