namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Where floors from a scene share ground, free links join their nodes. One in each block is enough for all the
    /// nodes that edges on both floors join to it, since smoothing moves the crossing to wherever the line is straight.
    /// </summary>
    internal sealed class Seams
    {
        // In boxes.
        const int Side = 8;

        static readonly Link Seam = new Link { Cost = 0, IsSeam = true };

        readonly FloorGraph[] floors;
        // The blocks that hold shared ground, in reading order, and the links of each.
        readonly Region[] blocks;
        readonly List<PlacedLink>[] links;

        public Seams(FloorGraph[] floors)
        {
            this.floors = floors;
            int cells = floors[0].Spacing * Side;
            blocks = floors.SelectMany(floor => floor.Walker.Surface.Scene.BorrowedCells)
                .Select(cell => (cell.Row / cells) << 16 | cell.Column / cells)
                .Distinct()
                .OrderBy(key => key)
                .Select(key => BlockAt((key & 0xffff) * Side, (key >> 16) * Side))
                .ToArray();
            links = Array.ConvertAll(blocks, FindIn);
        }

        public IEnumerable<PlacedLink> Links => links.SelectMany(inBlock => inBlock);

        /// <summary>
        /// Finds the links anew in the blocks that meet these boxes. Returns whether there were or are any.
        /// </summary>
        public bool Repair(Region boxes)
        {
            bool hasChanged = false;
            for (int at = 0; at < blocks.Length; at++)
            {
                if (blocks[at].Intersect(boxes).IsEmpty) continue;
                hasChanged |= links[at].Count > 0;
                links[at] = FindIn(blocks[at]);
                hasChanged |= links[at].Count > 0;
            }
            return hasChanged;
        }

        static Region BlockAt(int left, int top) => new Region(left, top, left + Side, top + Side);

        List<PlacedLink> FindIn(Region block)
        {
            var found = new List<PlacedLink>();
            foreach (FloorGraph floor in floors)
            {
                var nodes = new List<int>();
                floor.ForEachBox(block.Intersect(floor.Extent), box =>
                {
                    for (int kind = 0; kind < HalfPlace.Centre; kind++) nodes.Add(floor.Gaps.NodeOfBox(box, kind));
                    if (floor.Areas[box] != 0) nodes.Add(floor.FirstNode + box);
                });
                nodes.RemoveAll(node => node == None);
                foreach (FloorGraph other in floors.Skip(floor.Index + 1)) AddBetween(found, floor, other, nodes);
            }
            return found;
        }

        static void AddBetween(List<PlacedLink> found, FloorGraph floor, FloorGraph other, List<int> nodes)
        {
            var twins = new Dictionary<int, int>();
            foreach (int node in nodes)
            {
                Point point = floor.PositionOf(node - floor.FirstNode);
                int twin = floor.Walker.Surface.SharesGround(other.Walker.Surface, point) ? NodeAt(other, point) : None;
                if (twin != None) twins[node] = twin;
            }
            var met = new HashSet<int>();
            foreach (int first in nodes)
            {
                if (!twins.ContainsKey(first) || !met.Add(first)) continue;
                var joined = new List<int> { first };
                for (int at = 0; at < joined.Count; at++)
                {
                    List<int> there = NeighboursOf(other, twins[joined[at]]);
                    foreach (int next in NeighboursOf(floor, joined[at]))
                        if (twins.TryGetValue(next, out int twin) && there.Contains(twin) && met.Add(next))
                            joined.Add(next);
                }
                int middle = joined[joined.Count / 2];
                found.Add(new PlacedLink(Seam, EndAt(floor, middle), EndAt(other, twins[middle])));
            }
        }

        static LinkEnd EndAt(FloorGraph floor, int node)
        {
            Point point = floor.PositionOf(node - floor.FirstNode);
            return new LinkEnd
            {
                Floor = floor,
                Place = floor.Walker.Surface.Grid.ToLevel(point),
                Point = point,
                Node = node,
                NodeBefore = node,
            };
        }

        static int NodeAt(FloorGraph floor, Point point)
        {
            if (floor.Gaps.AreNeeded) return floor.Gaps.NodeAt(new HalfPlace((int)(2 * point.X), (int)(2 * point.Y)));
            Region box = floor.BoxAt(point);
            int index = floor.Extent.IndexOf(box.Left, box.Top);
            return floor.Areas[index] == 0 ? None : floor.FirstNode + index;
        }

        static List<int> NeighboursOf(FloorGraph floor, int node)
        {
            int index = node - floor.FirstNode, ways = index < floor.Edges.Length ? floor.Edges[index] : 0;
            return floor.Offsets.Where((_, way) => (ways >> way & 1) != 0).Select(offset => node + offset)
                .Concat(floor.Gaps.EdgesOf(node).Where(edge => edge.RunsBothWays).Select(edge => edge.To))
                .ToList();
        }
    }
}
