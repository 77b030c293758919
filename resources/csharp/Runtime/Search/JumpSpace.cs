namespace Navpaint.Core
{
    using System;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// Jump point search (Harabor and Grastien), for any radius, node spacing, cost regions and links. After an even
    /// edge, a way on is left out only if other even edges lead there from the previous node for less, or for the same
    /// with the diagonal step first. A run of nodes with no way on but straight ahead is then jumped in one step.
    /// </summary>
    internal sealed class JumpSpace : NodeSpace
    {
        // A diagonal jump pauses after this many nodes, so that the estimate can steer it.
        const int LongestDiagonal = 64;

        readonly JumpTable[] tables;
        readonly bool four;
        readonly double diagonalLength;
        // Of the node that is being expanded: how far each diagonal ran, and what a straight edge costs.
        readonly int[] runs = new int[4];
        double unit;
        int goal;

        public JumpSpace(Graph graph, JumpTable[] tables) : base(graph)
        {
            this.tables = tables;
            four = !graph.Floors[0].HasDiagonals;
            diagonalLength = four ? 1 : Sqrt2;
        }

        public override void Begin(Search search, int start, int goal)
        {
            this.goal = goal;
            foreach (JumpTable table in tables) table.FollowLinks(Graph.Links);
            base.Begin(search, start, goal);
        }

        public override void Expand(Search search, int node)
        {
            FloorGraph floor = Graph.FloorOf(node);
            JumpTable table = tables[floor.Index];
            int index = node - floor.FirstNode;
            OfferEdges(search, floor, node, table.Covers(index) ? OfferJumps(search, table, index) : AllEdges);
        }

        // Returns the ways on that are not jumped.
        int OfferJumps(Search search, JumpTable table, int index)
        {
            FloorGraph floor = table.Floor;
            int node = floor.FirstNode + index, column = index % floor.Stride, row = index / floor.Stride;
            int parent = search.ParentOf(node) - floor.FirstNode;
            // At the start, at a gap and at the end of a link, every way is tried.
            bool isFresh = parent < 0 || floor.Gaps.HasEdges(index)
                || (table.Turns[index] == AllEdges && Graph.Links.Nodes.Contains(node));
            int ways = isFresh
                ? floor.EdgesOf(index)
                : table.WaysOn(index, ArrivalOf(column - parent % floor.Stride, row - parent / floor.Stride));
            unit = floor.Walker.Costs[floor.Areas[index]] * floor.Spacing;
            runs[0] = runs[1] = runs[2] = runs[3] = 0;
            for (int left = ways & table.Even[index]; left != 0; left &= left - 1)
            {
                int way = LowestBit(left);
                if (four ? StepY[way] == 0 : way < 4) Jump(search, table, column, row, way, 0);
                else runs[way & 3] = JumpDiagonally(search, table, column, row, way);
            }
            int last = goal - floor.FirstNode;
            if (table.Covers(last))
                JumpToGoal(search, table, column, row, last % floor.Stride - column, last / floor.Stride - row);
            return ways & ~table.Even[index];
        }

        // The direction in which a jump toward a point begins, if it has a diagonal part.
        int DiagonalToward(int across, int down)
        {
            if (four) return down > 0 ? South : North;
            return down > 0 ? across > 0 ? SouthEast : SouthWest : across < 0 ? NorthWest : NorthEast;
        }

        // The direction of a jump's last step: it runs diagonally first, and then straight.
        int ArrivalOf(int across, int down)
        {
            int longer = Math.Abs(across) - (four ? 0 : Math.Abs(down));
            if (longer > 0) return across > 0 ? East : West;
            return longer < 0 ? down > 0 ? South : North : DiagonalToward(across, down);
        }

        void OfferJump(Search search, int node, int diagonals, int length) =>
            search.Offer(this, node, (diagonals * diagonalLength + length) * unit);

        // Offers the node where a straight jump ends, unless it is a dead end.
        void Jump(Search search, JumpTable table, int column, int row, int way, int diagonals)
        {
            int length = table.DistanceToStop(column, row, way);
            int index = row * table.Floor.Stride + column + length * table.Floor.Offsets[way];
            if ((table.Turns[index] >> way & 1) != 0)
                OfferJump(search, table.Floor.FirstNode + index, diagonals, length);
        }

        // Returns how many nodes the diagonal ran.
        int JumpDiagonally(Search search, JumpTable table, int column, int row, int way)
        {
            int first = four ? East : way & 3, second = four ? West : (way + 1) & 3;
            for (int length = 1; ; length++)
            {
                column += StepX[way];
                row += StepY[way];
                int index = row * table.Floor.Stride + column;
                if ((table.Turns[index] >> way & 1) != 0 || length == LongestDiagonal)
                {
                    OfferJump(search, table.Floor.FirstNode + index, length, 0);
                    return length;
                }
                if (table.IsEven(index, first)) Jump(search, table, column, row, first, length);
                if (table.IsEven(index, second)) Jump(search, table, column, row, second, length);
                if (!table.IsEven(index, way)) return length;
            }
        }

        // Offers the goal if one of the node's jumps passes over it.
        void JumpToGoal(Search search, JumpTable table, int column, int row, int across, int down)
        {
            int diagonals = four ? Math.Abs(down) : Math.Min(Math.Abs(across), Math.Abs(down));
            int length = four ? Math.Abs(across) : Math.Max(Math.Abs(across), Math.Abs(down)) - diagonals;
            int first = DiagonalToward(across, down), way = ArrivalOf(across, down);
            if (diagonals > runs[first & 3]) return;
            int x = column + StepX[first] * diagonals, y = row + StepY[first] * diagonals;
            if (length == 0
                || (table.IsEven(y * table.Floor.Stride + x, way) && table.DistanceToStop(x, y, way) >= length))
                OfferJump(search, goal, diagonals, length);
        }
    }
}
