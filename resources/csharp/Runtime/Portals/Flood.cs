namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// The cheapest paths within one tile of a floor, in whole numbers. They only propose the ways between portals:
    /// what a way costs is measured by walking it.
    /// </summary>
    internal sealed class Flood
    {
        // The tile's nodes have a rim round them, so that no neighbour lies outside the arrays.
        const int Stride = TileSides.Length + 3, Slots = Stride * Stride;
        // An edge over the tile's cheapest ground costs this many.
        const int EdgeUnits = 256, MostCost = 1 << 20, Never = 1 << 29;

        static readonly int[] Offsets = { 1, Stride, -1, -Stride, Stride + 1, Stride - 1, -Stride - 1, 1 - Stride };

        readonly FloorGraph floor;
        // By slot and direction: the cost of the step between a node and its neighbour, in the way that is flooded.
        readonly int[] steps = new int[8 * Slots];
        // By slot: half a straight and half a diagonal step in its cell, and the cost between the source and the node.
        readonly int[] halves = new int[2 * Slots], costs = new int[Slots];
        Region boxes, held;
        bool hasCurrents, isLoaded, isMirrored;

        public Flood(FloorGraph floor)
        {
            this.floor = floor;
        }

        /// <summary>It finds the paths to its source, not from it.</summary>
        public bool IsBackward { get; private set; }
        /// <summary>Whether a penalty or a current lies in the tile.</summary>
        public bool HasFields { get; private set; }
        /// <summary>Whether all its ground has one cost. Then a way that can be straight is.</summary>
        public bool IsEven { get; private set; }
        /// <summary>Units for a cost of 1.</summary>
        public double Scale { get; private set; }

        /// <summary>Its steps are read only if it comes to a flood.</summary>
        public void ChooseTile(Region tile, bool backward)
        {
            boxes = tile;
            held = tile.Intersect(floor.Extent);
            IsBackward = backward;
            HasFields = hasCurrents = isLoaded = false;
            if (floor.Walker.HasFields) FindFields();
            double least = Infinity, greatest = 0;
            for (int row = held.Top, area = 0; row < held.Bottom; row++)
            {
                for (int index = floor.Extent.IndexOf(held.Left, row), end = index + held.Width; index < end; index++)
                {
                    if (floor.Areas[index] == area || floor.Areas[index] == 0) continue;
                    area = floor.Areas[index];
                    least = Math.Min(least, floor.Walker.Costs[area]);
                    greatest = Math.Max(greatest, floor.Walker.Costs[area]);
                }
            }
            IsEven = least == greatest && floor.Spacing == 1 && !HasFields;
            Scale = EdgeUnits / (least * floor.Spacing);
        }

        /// <summary>
        /// Whether every step is the same both ways. Then the way back is the way there, though it may cost more or
        /// less.
        /// </summary>
        public bool IsMirrored()
        {
            if (!IsEven) LoadSteps();
            return IsEven || isMirrored;
        }

        public bool Reaches(int index) => CostOf(index) < Never;

        public int CostOf(int index) => costs[SlotOf(index)];

        /// <summary>Sweeps forward and backward until nothing changes, which is twice as quick as a queue.</summary>
        public void Fill(int source)
        {
            LoadSteps();
            for (int slot = 0; slot < Slots; slot++) costs[slot] = Never;
            costs[SlotOf(source)] = 0;
            SweepForward(SlotOf(source));
            while (SweepBackward() && SweepForward(Stride + 1)) { }
        }

        /// <summary>
        /// Sets the indexes of the nodes at which a cheapest path turns, from the source to a reached node. The path is
        /// read from its far end, and of equally cheap steps takes the first in the order of the directions.
        /// </summary>
        public void ReadTurns(List<int> turns, int index)
        {
            turns.Clear();
            turns.Add(index);
            for (int slot = SlotOf(index), previous = None; costs[slot] > 0;)
            {
                int way = 0;
                while (costs[slot + Offsets[way]] + steps[8 * slot + way] != costs[slot]) way++;
                slot += Offsets[way];
                index += floor.Offsets[way];
                if (way == previous) turns[0] = index;
                else turns.Insert(0, index);
                previous = way;
            }
        }

        static int ToUnits(double scaled) => scaled < MostCost ? (int)(scaled + 1) : MostCost;

        // Without a branch, which would be guessed wrong half the time.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static int Lesser(int a, int b) => b + ((a - b) & ((a - b) >> 31));

        int SlotOf(int index) =>
            SlotAt(floor.Extent.Left + index % floor.Stride, floor.Extent.Top + index / floor.Stride);

        int SlotAt(int column, int row) => (row - boxes.Top + 1) * Stride + column - boxes.Left + 1;

        bool SweepForward(int first)
        {
            int[] known = costs, step = steps;
            int changed = 0;
            for (int slot = first, previous = Never; slot < Slots - Stride - 1; slot++)
            {
                int at = 8 * slot, above = slot - Stride, before = known[slot];
                int diagonal = Lesser(known[above - 1] + step[at + NorthWest], known[above + 1] + step[at + NorthEast]);
                int other = Lesser(before, Lesser(known[above] + step[at + North], diagonal));
                known[slot] = previous = Lesser(previous + step[at + West], other);
                changed |= previous ^ before;
            }
            return changed != 0;
        }

        bool SweepBackward()
        {
            int[] known = costs, step = steps;
            int changed = 0;
            for (int slot = Slots - Stride - 2, previous = Never; slot > Stride; slot--)
            {
                int at = 8 * slot, below = slot + Stride, before = known[slot];
                int diagonal = Lesser(known[below + 1] + step[at + SouthEast], known[below - 1] + step[at + SouthWest]);
                int other = Lesser(before, Lesser(known[below] + step[at + South], diagonal));
                known[slot] = previous = Lesser(previous + step[at + East], other);
                changed |= previous ^ before;
            }
            return changed != 0;
        }

        void FindFields()
        {
            Surface surface = floor.Walker.Surface;
            int spacing = floor.Spacing;
            Region cells = surface.Extent.Intersect(
                new Region(boxes.Left * spacing, boxes.Top * spacing, boxes.Right * spacing, boxes.Bottom * spacing));
            for (int row = cells.Top; row < cells.Bottom; row++)
            {
                for (int cell = surface.Extent.IndexOf(cells.Left, row), end = cell + cells.Width; cell < end; cell++)
                {
                    hasCurrents |= surface.HasCurrents && surface.CurrentOfCell[cell] != 0;
                    HasFields |= hasCurrents || floor.Walker.PenaltyIn(cell) != 0;
                }
            }
        }

        void LoadSteps()
        {
            if (isLoaded) return;
            for (int at = 0; at < steps.Length; at++) steps[at] = Never;
            isMirrored = !hasCurrents;
            // From the last node to the first, so that each one's forward neighbours are known.
            for (int row = held.Bottom - 1; row >= held.Top; row--)
            {
                for (int column = held.Right - 1; column >= held.Left; column--)
                {
                    int index = floor.Extent.IndexOf(column, row);
                    if (floor.Areas[index] == 0) continue;
                    int ways = ForwardWays(index, column, row);
                    if (floor.Spacing == 1 && !hasCurrents) LoadCellSteps(index, SlotAt(column, row), ways);
                    else LoadEdgeSteps(index, SlotAt(column, row), ways);
                }
            }
            isLoaded = true;
        }

        // An edge between two cells is half in each. Hills are left to the walk.
        void LoadCellSteps(int index, int slot, int ways)
        {
            double rate = TileSides.RateAt(floor, index) * Scale;
            halves[2 * slot] = ToUnits(rate * 0.5);
            halves[2 * slot + 1] = ToUnits(rate * HalfSqrt2);
            for (; ways != 0; ways &= ways - 1)
            {
                int way = LowestBit(ways), next = slot + Offsets[way];
                int cost = halves[2 * slot + (way >> 2)] + halves[2 * next + (way >> 2)];
                steps[8 * slot + way] = steps[8 * next + (way ^ 2)] = cost;
            }
        }

        // With wider spacing or a current, an edge has a cost of its own each way.
        void LoadEdgeSteps(int index, int slot, int ways)
        {
            for (; ways != 0; ways &= ways - 1)
            {
                int way = LowestBit(ways), there = UnitsOf(index, way);
                int back = UnitsOf(index + floor.Offsets[way], way ^ 2);
                isMirrored &= there == back;
                steps[8 * slot + way] = IsBackward ? there : back;
                steps[8 * (slot + Offsets[way]) + (way ^ 2)] = IsBackward ? back : there;
            }
        }

        int UnitsOf(int index, int way)
        {
            double cost = way < 4 || floor.HasDiagonals ? floor.EdgeCost(index, way) : floor.WalkCost(index, way);
            return cost < Infinity ? ToUnits(cost * Scale) : Never;
        }

        // A node's forward edges, whichever way they run, that stay inside the tile.
        int ForwardWays(int index, int column, int row)
        {
            int ways = floor.JoinsOf(index) & ForwardEdges;
            if (!floor.HasDiagonals) ways |= DiagonalOf(index, East, SouthEast) | DiagonalOf(index, West, SouthWest);
            if (column == held.Left) ways &= ~(1 << SouthWest);
            if (column == held.Right - 1) ways &= ~(1 << East | 1 << SouthEast);
            return row == held.Bottom - 1 ? ways & 1 << East : ways;
        }

        // With four neighbours, a square that has all its sides has its diagonals too.
        int DiagonalOf(int index, int side, int diagonal)
        {
            byte[] edges = floor.Edges;
            int both = 1 << side | 1 << South;
            if ((edges[index] & both) != both) return 0;
            if ((edges[index + floor.Stride] >> side & edges[index + StepX[side]] >> South & 1) == 0) return 0;
            bool isClear = floor.Spacing == 1
                || floor.Walker.IsClear(floor.PositionOf(index), floor.PositionOf(index + floor.Offsets[diagonal]));
            return isClear ? 1 << diagonal : 0;
        }
    }
}
