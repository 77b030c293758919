namespace Navpaint.Core
{
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    // What the walk along an edge costs, in cells.
    internal sealed partial class FloorGraph
    {
        // Held only where an edge crosses more than two cells: for each node's four forward edges, the mean of the
        // costs there and back. Without currents the two differ only by the climb, which the heights of the ends give.
        readonly double[] meanCosts;

        /// <summary>The edge exists, if only the other way.</summary>
        public double EdgeCost(int index, int way)
        {
            int next = index + Offsets[way];
            if (Spacing > 1)
            {
                if (meanCosts.Length == 0) return WalkCost(index, way);
                return meanCosts[SlotOf((way & 2) != 0 ? next : index, way)] + ClimbExcess(index, way);
            }
            if (Walker.Surface.IsHilly) return HillCost(index, way);
            double half = way < 4 ? 0.5 : HalfSqrt2;
            return half * RateAlong(index, way) + half * RateAlong(next, way);
        }

        public double WalkCost(int index, int way) =>
            Walker.Measure(PositionOf(index), PositionOf(index + Offsets[way])).Cost;

        static int SlotOf(int index, int way) => 4 * index + (way >> 2) * 2 + (way & 1);

        void StoreCosts(int index)
        {
            for (int ways = Edges[index] & ForwardEdges; ways != 0; ways &= ways - 1)
            {
                int way = LowestBit(ways);
                meanCosts[SlotOf(index, way)] =
                    Walker.Surface.IsHilly ? WalkCost(index, way) - ClimbExcess(index, way) : FlatCost(index, way);
            }
        }

        // By how much an edge costs more than the mean of its two ways.
        double ClimbExcess(int index, int way)
        {
            if (!Walker.Surface.IsHilly || Walker.Agent.ClimbCost == 0) return 0;
            double rise = Walker.HeightAt(PositionOf(index + Offsets[way])) - Walker.HeightAt(PositionOf(index));
            return Walker.Agent.ClimbCost * (rise / Walker.Surface.Grid.CellSize) / 2;
        }

        // Half a cell's step at a time, so that edges over like cells cost the same to the last bit.
        double FlatCost(int index, int way)
        {
            int left = (Extent.Left + index % Stride) * Spacing, top = (Extent.Top + index / Stride) * Spacing;
            double first = 0, excess = 0;
            for (int half = 0; half < 2 * Spacing; half++)
            {
                int across = FloorToInt((Spacing + StepX[way] * (half + 0.5)) / 2);
                int down = FloorToInt((Spacing + StepY[way] * (half + 0.5)) / 2);
                double rate = Walker.StillRate(Walker.Surface.Extent.IndexOf(left + across, top + down));
                if (half == 0) first = rate;
                excess += rate - first;
            }
            return (first * Spacing + excess / 2) * (way < 4 ? 1 : Sqrt2);
        }

        // With a spacing of 1, a box is a cell.
        double RateAlong(int index, int way)
        {
            if (!Walker.HasFields) return Walker.Costs[Areas[index]];
            double unit = way < 4 ? 1 : HalfSqrt2;
            return Walker.RateIn(index, StepX[way] * unit, StepY[way] * unit);
        }

        double PairAt(int corner, int step) =>
            Walker.Surface.CornerAt(corner, Walker.Waterline)
            + Walker.Surface.CornerAt(corner + step, Walker.Waterline);

        // The walk between the centres of two neighbouring cells has just two pieces, which meet at the border.
        double HillCost(int index, int way)
        {
            int stepX = StepX[way], stepY = StepY[way], below = Stride + 1;
            int corner = index + index / Stride, next = corner + stepX + stepY * below;
            int shared = corner + (stepX > 0 ? 1 : 0) + (stepY > 0 ? below : 0);
            // Each is four times a height.
            double from = PairAt(corner, 1) + PairAt(corner + below, 1);
            double border = 2 * PairAt(shared, stepX == 0 ? 1 : stepY == 0 ? below : 0);
            double to = PairAt(next, 1) + PairAt(next + below, 1);
            double toCells = 0.25 / Walker.Surface.Grid.CellSize, half = way < 4 ? 0.5 : HalfSqrt2;
            double firstRise = (border - from) * toCells, secondRise = (to - border) * toCells;
            return Walker.PieceCost(RateAlong(index, way), Walker.PieceLength(half, firstRise), firstRise)
                + Walker.PieceCost(
                    RateAlong(index + Offsets[way], way), Walker.PieceLength(half, secondRise), secondRise);
        }
    }
}
