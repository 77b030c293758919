namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// Where jumps run and where they stop on one flat floor. An edge is even if it costs, both ways, its plain length
    /// at the one cost that both its nodes' areas have. With four neighbours, up and down play the part of the
    /// diagonals.
    /// </summary>
    internal sealed class JumpTable
    {
        public readonly FloorGraph Floor;
        /// <summary>By node: a bit for each even edge. Empty on hills, which have none.</summary>
        public readonly byte[] Even;
        /// <summary>
        /// By node: a bit for each direction of arrival after which there is more to try than the natural ways on.
        /// </summary>
        public readonly byte[] Turns;

        // For each straight direction, a bit for each node where a jump ends: by rows across, and by columns down.
        readonly int[][] stops = new int[4][];
        readonly bool four;
        // The nodes at the ends of links, where every jump stops.
        HashSet<int> linked = new HashSet<int>();

        public JumpTable(FloorGraph floor)
        {
            Floor = floor;
            four = !floor.HasDiagonals;
            int size = floor.Walker.Surface.IsHilly ? 0 : floor.Areas.Length;
            Even = new byte[size];
            Turns = new byte[size];
            for (int way = 0; way < 4; way++) stops[way] = new int[(size >> 5) + 1];
            Refresh(floor.Extent);
        }

        public bool Covers(int index) => index >= 0 && index < Even.Length;

        public void Refresh(Region boxes)
        {
            if (Even.Length == 0) return;
            Floor.ForEachBox(
                boxes, index => Even[index] = Floor.Walker.IsUniform ? Floor.Edges[index] : EvenEdgesOf(index));
            Floor.ForEachBox(boxes.Grow(1).Intersect(Floor.Extent), Mark);
        }

        public void FollowLinks(LinkTable links)
        {
            HashSet<int> before = linked;
            linked = links.Nodes;
            if (before != linked) MarkNodes(before.Concat(linked));
        }

        /// <summary>The directions worth trying from a node after an arrival.</summary>
        public int WaysOn(int index, int arrival)
        {
            int edges = Floor.EdgesOf(index), reverse = arrival ^ 2;
            if (!IsEven(index, reverse)) return edges;
            int[] offsets = Floor.Offsets;
            int previous = index - offsets[arrival], beaten = 1 << reverse;
            // Going round the compass, diagonal 4 + d lies between the straight directions d and d + 1.
            for (int hand = 0; hand < 2; hand++)
            {
                if (four)
                {
                    int side = hand == 0 ? South : North;
                    if (StepX[arrival] != 0 && IsEven(previous, side) && IsEven(index + offsets[side], reverse))
                        beaten |= 1 << side;
                }
                else if (arrival < 4)
                {
                    int side = (arrival + 1 + 2 * hand) & 3;
                    int ahead = 4 + (hand == 0 ? arrival : side), behind = 4 + (hand == 0 ? side : reverse);
                    if (IsEven(previous, side)) beaten |= 1 << behind;
                    if (IsEven(previous, ahead))
                        beaten |= 1 << side | (IsEven(index + offsets[side], arrival) ? 1 << ahead : 0);
                }
                else
                {
                    int along = (arrival + hand) & 3, back = ((arrival + 1 - hand) & 3) ^ 2;
                    int across = 4 + ((arrival + 3 + 2 * hand) & 3);
                    if (IsEven(previous, along))
                        beaten |= 1 << back | (IsEven(index + offsets[back], along) ? 1 << across : 0);
                }
            }
            return edges & ~(beaten & Even[index]);
        }

        public bool IsEven(int index, int way) => (Even[index] >> way & 1) != 0;

        /// <summary>
        /// How many nodes it is to the next stop in a straight direction. There always is one: no edge leaves the
        /// floor.
        /// </summary>
        public int DistanceToStop(int column, int row, int way)
        {
            int[] bits = stops[way];
            int start = StopOf(column, row, way), step = (way & 2) == 0 ? 1 : -1, first = start + step;
            int at = first >> 5, word = bits[at] & (step > 0 ? -1 << first : ~(-2 << first));
            while (word == 0) word = bits[at += step];
            return step > 0 ? (at << 5) + LowestBit(word) - start : start - (at << 5) - HighestBit(word);
        }

        int StopOf(int column, int row, int way) =>
            (way & 1) == 0 ? row * Floor.Stride + column : column * Floor.Extent.Height + row;

        byte EvenEdgesOf(int index)
        {
            Walker walker = Floor.Walker;
            double cost = walker.Costs[Floor.Areas[index]];
            bool isMeasured = Floor.Spacing > 1 || walker.HasFields;
            int even = 0;
            for (int ways = Floor.Edges[index]; ways != 0; ways &= ways - 1)
            {
                int way = LowestBit(ways), next = index + Floor.Offsets[way];
                if (walker.Costs[Floor.Areas[next]] != cost) continue;
                double plain = cost * Floor.Spacing * (way < 4 ? 1 : Sqrt2);
                if (!isMeasured || (Costs(index, way, plain) && Costs(next, way ^ 2, plain))) even |= 1 << way;
            }
            return (byte)even;
        }

        bool Costs(int index, int way, double cost) => Math.Abs(Floor.EdgeCost(index, way) - cost) <= 1e-13 * cost;

        // Straight on, and after a diagonal step also its two straight parts.
        int NaturalWays(int arrival)
        {
            if (four) return StepX[arrival] != 0 ? 1 << arrival : 1 << arrival | 1 << East | 1 << West;
            return arrival < 4 ? 1 << arrival : 1 << arrival | 1 << (arrival & 3) | 1 << ((arrival + 1) & 3);
        }

        void MarkNodes(IEnumerable<int> nodes)
        {
            foreach (int node in nodes)
                if (Covers(node - Floor.FirstNode)) Mark(node - Floor.FirstNode);
        }

        void Mark(int index)
        {
            if (Floor.Areas[index] == 0) return;
            int own = Even[index], all = four ? 0xf : AllEdges, stride = Floor.Stride;
            int turns = linked.Contains(Floor.FirstNode + index) || Floor.Gaps.HasEdges(index) ? AllEdges : 0;
            bool isOpen =
                own == all && (Even[index - 1] & Even[index + 1] & Even[index - stride] & Even[index + stride]) == all;
            for (int ways = isOpen ? 0 : own; ways != 0; ways &= ways - 1)
            {
                int arrival = LowestBit(ways) ^ 2;
                if ((WaysOn(index, arrival) & ~(NaturalWays(arrival) & own)) != 0) turns |= 1 << arrival;
            }
            Turns[index] = (byte)turns;
            for (int way = 0, column = index % stride, row = index / stride; way < 4; way++)
            {
                int bit = StopOf(column, row, way);
                stops[way][bit >> 5] = stops[way][bit >> 5] & ~(1 << bit) | ((turns | ~own) >> way & 1) << bit;
            }
        }
    }
}
