namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// A floor's nodes are cut into square tiles that share their border rows. This finds the portals on those borders.
    /// </summary>
    internal static class TileSides
    {
        /// <summary>Edges along a tile's side.</summary>
        public const int Length = 16;
        // A level with at most this many nodes to a floor can afford twice the portals.
        const long SmallLevel = 128 * 128;

        public static Region BoxesFrom(int left, int top) => new Region(left, top, left + Length + 1, top + Length + 1);

        /// <summary>The tiles that hold any of a block of boxes.</summary>
        public static Region TilesHolding(Region boxes) =>
            new Region(Math.Max(boxes.Left - 1, 0), Math.Max(boxes.Top - 1, 0), boxes.Right, boxes.Bottom)
                .Coarsen(Length);

        /// <summary>What a cell of walking costs at a node, currents apart.</summary>
        public static double RateAt(FloorGraph floor, int index)
        {
            Walker walker = floor.Walker;
            if (!walker.HasPenalties) return walker.Costs[floor.Areas[index]];
            Point position = floor.PositionOf(index);
            return walker.StillRate(walker.Surface.Extent.IndexOf(position.Column, position.Row));
        }

        /// <summary>Adds the indexes of the portals on a tile's four sides. One on a corner may come twice.</summary>
        public static void AddPortals(List<int> portals, FloorGraph floor, Region boxes)
        {
            AddSide(portals, floor, boxes.Left, boxes.Top, East);
            AddSide(portals, floor, boxes.Left, boxes.Top, South);
            AddSide(portals, floor, boxes.Right - 1, boxes.Top, South);
            AddSide(portals, floor, boxes.Left, boxes.Bottom - 1, East);
        }

        // Cuts a side into runs of nodes that are joined both ways, and again where a run's greatest rate would pass
        // twice its least.
        static void AddSide(List<int> portals, FloorGraph floor, int column, int row, int along)
        {
            // No tile lies beyond the level's top and left edge.
            if ((along == East ? row : column) == 0) return;
            int crossing = along == East ? 1 << North | 1 << South : 1 << East | 1 << West;
            var run = new List<int>(Length + 1);
            double least = Infinity, greatest = 0;
            for (int step = 0; step <= Length; step++, column += StepX[along], row += StepY[along])
            {
                int index = floor.Extent.IndexOf(column, row);
                if (!floor.Extent.Holds(column, row) || floor.Areas[index] == 0) continue;
                double rate = RateAt(floor, index);
                least = Math.Min(least, rate);
                greatest = Math.Max(greatest, rate);
                if ((floor.Edges[index] >> (along ^ 2) & 1) == 0 || greatest > 2 * least)
                {
                    AddRun(portals, floor, run, crossing);
                    run.Clear();
                    least = greatest = rate;
                }
                run.Add(index);
            }
            AddRun(portals, floor, run, crossing);
        }

        static void AddRun(List<int> portals, FloorGraph floor, List<int> run, int crossing)
        {
            double window = floor.Walker.Surface.Grid.Whole.Size <= SmallLevel * floor.Spacing * floor.Spacing ? 4 : 8;
            int count = Math.Max(CeilToInt((run.Count - 1) / window), Math.Min(run.Count, 1));
            for (int each = 0; each < count; each++)
                portals.Add(Choose(floor, run, each * run.Count / count, (each + 1) * run.Count / count, crossing));
        }

        // The middle of the first cheapest stretch of a window. A node that cannot be crossed from tile to tile comes
        // last.
        static int Choose(FloorGraph floor, List<int> run, int start, int end, int crossing)
        {
            bool anyIsCrossed = false;
            for (int at = start; at < end; at++) anyIsCrossed |= (floor.Edges[run[at]] & crossing) == crossing;
            int first = start, last = start;
            double least = Infinity;
            for (int at = start; at < end; at++)
            {
                if (anyIsCrossed && (floor.Edges[run[at]] & crossing) != crossing) continue;
                double rate = RateAt(floor, run[at]);
                if (rate < least) first = last = at;
                else if (rate == least && last == at - 1) last = at;
                least = Math.Min(least, rate);
            }
            return run[(first + last + 1) / 2];
        }
    }
}
