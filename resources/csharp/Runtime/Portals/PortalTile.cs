namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    internal struct PortalStep
    {
        public int To;
        /// <summary>In units.</summary>
        public double Cost;
    }

    internal sealed class Portal
    {
        public readonly FloorGraph Floor;
        public readonly Point Position;
        /// <summary>Its node in a search. Ids depend on the order of building, so no tie goes by them.</summary>
        public readonly int Id;
        /// <summary>Its node in the graph.</summary>
        public int Node;
        /// <summary>The tiles that have it, in reading order. It is gone once there are none.</summary>
        public readonly List<PortalTile> Tiles = new List<PortalTile>(2);
        /// <summary>Kept from the first time that they are asked for, and empty until then.</summary>
        public PortalStep[] Leaving = NoSteps, Reaching = NoSteps;

        public static readonly PortalStep[] NoSteps = { };

        public Portal(FloorGraph floor, Point position, int id)
        {
            Floor = floor;
            Position = position;
            Id = id;
        }

        public long Order => OrderOf(Floor, Position);

        /// <summary>Rises with the floor, then y, then x.</summary>
        public static long OrderOf(FloorGraph floor, Point at) =>
            (long)floor.Index << 36 | (long)(2 * at.Y) << 18 | (long)(2 * at.X);

        public void ForgetSteps() => Leaving = Reaching = NoSteps;
    }

    /// <summary>One tile's portals, and the ways between each two of them.</summary>
    internal sealed class PortalTile
    {
        public readonly FloorGraph Floor;
        public readonly Region Boxes;
        /// <summary>It has been built, and no edit has touched it since.</summary>
        public bool IsFresh;
        /// <summary>First the WayCount that have ways through the tile, then its gap nodes.</summary>
        public Portal[] Portals = { };
        /// <summary>The indexes of the boxes where links ended when it was built.</summary>
        public int[] LinkEnds = { };

        // By the place of a way's first portal, then its last.
        Way[] ways = { };
        readonly List<int> bends = new List<int>();

        struct Way
        {
            public double Cost;
            // Its nodes in `bends`. A way back reads those of the way there from their end.
            public int FirstBend;
            public short BendCount, BendStep;
        }

        public PortalTile(FloorGraph floor, int column, int row)
        {
            Floor = floor;
            Boxes = TileSides.BoxesFrom(column * TileSides.Length, row * TileSides.Length);
        }

        public int WayCount { get; private set; }

        /// <summary>In reading order.</summary>
        public bool IsBefore(PortalTile other) =>
            Boxes.Top < other.Boxes.Top || (Boxes.Top == other.Boxes.Top && Boxes.Left < other.Boxes.Left);

        /// <summary>None if it has no ways here.</summary>
        public int PlaceOf(Portal portal)
        {
            for (int place = 0; place < WayCount; place++)
                if (Portals[place] == portal) return place;
            return None;
        }

        /// <summary>In units; infinite if there is no way.</summary>
        public double CostBetween(int from, int to) => ways[from * WayCount + to].Cost;

        public void AddBends(List<Point> points, int from, int to)
        {
            Way way = ways[from * WayCount + to];
            for (int at = 0; at < way.BendCount; at++)
                points.Add(Floor.PositionOf(bends[way.FirstBend + at * way.BendStep]));
        }

        /// <summary>Finds the portals and the ways. Returns the indexes of the portals' nodes.</summary>
        public List<int> Build(WayFinder finder, CostUnit unit)
        {
            var indexes = new List<int>(LinkEnds);
            var gapNodes = new List<int>();
            TileSides.AddPortals(indexes, Floor, Boxes);
            if (Floor.Gaps.Nodes.Count > 0) AddGaps(indexes, gapNodes);
            indexes = indexes.Distinct().ToList();
            indexes.Sort();
            FindWays(finder, unit, indexes);
            indexes.AddRange(gapNodes);
            return indexes;
        }

        void AddGaps(List<int> boxes, List<int> gapNodes)
        {
            Floor.ForEachBox(Boxes.Intersect(Floor.Extent), index =>
            {
                if (Floor.Gaps.HasEdges(index)) boxes.Add(index);
            });
            // Those of the last row and column belong to the next tiles.
            var own = new Region(Boxes.Left, Boxes.Top, Boxes.Right - 1, Boxes.Bottom - 1);
            Floor.ForEachBox(own.Intersect(Floor.Extent), index =>
            {
                for (int kind = 0; kind < HalfPlace.Centre; kind++)
                    if (Floor.Gaps.NodeOfBox(index, kind) != None)
                        gapNodes.Add(Floor.Gaps.NodeOfBox(index, kind) - Floor.FirstNode);
            });
        }

        void FindWays(WayFinder finder, CostUnit unit, List<int> indexes)
        {
            int count = WayCount = indexes.Count;
            ways = Lists.Filled(count * count, new Way { Cost = Infinity });
            bends.Clear();
            if (count < 2) return;
            finder.Flood.ChooseTile(Boxes, false);
            bool mirrors = finder.Flood.IsMirrored();
            for (int from = 0; from < count; from++)
            {
                finder.Begin(Floor.PositionOf(indexes[from]), indexes[from], false);
                for (int to = mirrors ? from + 1 : 0; to < count; to++)
                {
                    if (to == from || !finder.TryFind(indexes[to], out double cost)) continue;
                    var way = new Way
                    {
                        Cost = unit.Count(cost),
                        FirstBend = bends.Count,
                        BendCount = (short)finder.Bends.Count,
                        BendStep = 1,
                    };
                    foreach (int bend in finder.Bends) bends.Add(bend);
                    ways[from * count + to] = way;
                    if (!mirrors) continue;
                    if (!Floor.Walker.IsSymmetric)
                        way.Cost = unit.Count(CostBack(indexes[from], finder.Bends, indexes[to]));
                    way.FirstBend = bends.Count - 1;
                    way.BendStep = -1;
                    ways[to * count + from] = way;
                }
            }
        }

        double CostBack(int first, List<int> between, int last)
        {
            double cost = 0;
            Point from = Floor.PositionOf(last);
            for (int at = between.Count - 1; at >= -1; at--)
            {
                Point to = Floor.PositionOf(at >= 0 ? between[at] : first);
                cost += Floor.Walker.Measure(from, to).Cost;
                from = to;
            }
            return cost;
        }
    }

    /// <summary>Costs between portals are whole units, so that ties are real whatever the order of a sum.</summary>
    internal struct CostUnit
    {
        public readonly double Cost;

        /// <summary>
        /// A cell of the agent's cheapest area has 1024 units, unless sums over its costliest would then be inexact.
        /// </summary>
        public CostUnit(Agent agent)
        {
            double greatest = agent.Costs.Max(cost => cost < Infinity ? cost : 0);
            Cost = Math.Max(agent.Costs.Min(), greatest / (1 << 24)) / 1024;
        }

        /// <summary>
        /// Rounded up, so that a lower bound of the cost is one of the units too. The cap keeps sums over vast
        /// penalties exact.
        /// </summary>
        public double Count(double cost) => Clamp(Math.Ceiling(cost / Cost), 1, 1L << 46);
    }
}
