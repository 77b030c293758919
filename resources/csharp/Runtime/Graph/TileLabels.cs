namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// Which nodes two-way edges join within each tile of a floor. An edit relabels only its own tiles.
    /// </summary>
    internal sealed class TileLabels
    {
        public const int Side = 64;

        public sealed class Tile
        {
            /// <summary>Counted from the floor's first box.</summary>
            public Region Boxes;
            public int LabelCount;
            /// <summary>The number of its first label among those of all tiles and floors.</summary>
            public int FirstLabel;
            /// <summary>
            /// Pairs of indexes: an edge for each two labels that are joined across its border, and its one-way edges.
            /// </summary>
            public readonly List<int> Joins = new List<int>(), OneWayEdges = new List<int>();
            public bool AreLabelsStale = true, AreJoinsStale = true;
        }

        public readonly Tile[] Tiles;

        readonly FloorGraph floor;
        readonly Region extent;
        readonly ushort[] labels;
        readonly int[] sets = new int[Side * Side];
        readonly HashSet<long> seen = new HashSet<long>();

        public TileLabels(FloorGraph floor)
        {
            this.floor = floor;
            var boxes = new Region(0, 0, floor.Stride, floor.Extent.Height);
            extent = boxes.Coarsen(Side);
            labels = new ushort[boxes.Size];
            Tiles = new Tile[extent.Size];
            for (int at = 0; at < Tiles.Length; at++)
            {
                int left = at % extent.Width * Side, top = at / extent.Width * Side;
                Tiles[at] = new Tile { Boxes = new Region(left, top, left + Side, top + Side).Intersect(boxes) };
            }
        }

        public Tile TileOf(int index) =>
            Tiles[extent.IndexOf(index % floor.Stride / Side, index / floor.Stride / Side)];

        public int LabelOf(int index) => TileOf(index).FirstLabel + labels[index];

        public void MarkStale(Region boxes)
        {
            int left = floor.Extent.Left, top = floor.Extent.Top;
            Region changed = new Region(boxes.Left - left, boxes.Top - top, boxes.Right - left, boxes.Bottom - top)
                .Coarsen(Side);
            Region near = changed.Grow(1).Intersect(extent);
            for (int row = near.Top; row < near.Bottom; row++)
            {
                for (int column = near.Left; column < near.Right; column++)
                {
                    Tiles[extent.IndexOf(column, row)].AreJoinsStale = true;
                    Tiles[extent.IndexOf(column, row)].AreLabelsStale |= changed.Holds(column, row);
                }
            }
        }

        public void CatchUp()
        {
            foreach (Tile tile in Tiles)
                if (tile.AreLabelsStale) Label(tile);
            foreach (Tile tile in Tiles)
                if (tile.AreJoinsStale) FindJoins(tile);
        }

        void Label(Tile tile)
        {
            Region boxes = tile.Boxes;
            int count = 0;
            tile.OneWayEdges.Clear();
            for (int row = boxes.Top; row < boxes.Bottom; row++)
            {
                int first = row * floor.Stride + boxes.Left, last = first + boxes.Width - 1;
                int upward = row > boxes.Top ? 1 << North | 1 << NorthWest | 1 << NorthEast : 0;
                for (int index = first; index <= last; index++)
                {
                    if (floor.Areas[index] == 0) continue;
                    for (int ways = floor.OneWayEdgesOf(index); ways != 0; ways &= ways - 1)
                    {
                        tile.OneWayEdges.Add(index);
                        tile.OneWayEdges.Add(index + floor.Offsets[LowestBit(ways)]);
                    }
                    bool joinsWest = index > first && (floor.Edges[index] & 1 << West) != 0;
                    int label = joinsWest ? labels[index - 1] : count++;
                    if (!joinsWest) sets[label] = label;
                    labels[index] = (ushort)label;
                    int joins = floor.Edges[index] & upward;
                    if (index == first) joins &= ~(1 << NorthWest);
                    if (index == last) joins &= ~(1 << NorthEast);
                    for (; joins != 0; joins &= joins - 1)
                    {
                        int other = labels[index + floor.Offsets[LowestBit(joins)]];
                        if (sets[other] != sets[label]) UnionFind.Join(sets, label, other);
                    }
                }
            }
            tile.LabelCount = UnionFind.Number(sets, count);
            for (int row = boxes.Top; row < boxes.Bottom; row++)
                for (int index = row * floor.Stride + boxes.Left, end = index + boxes.Width; index < end; index++)
                    labels[index] = (ushort)(floor.Areas[index] == 0 ? 0 : sets[labels[index]]);
            tile.AreLabelsStale = false;
        }

        void FindJoins(Tile tile)
        {
            Region boxes = tile.Boxes;
            tile.Joins.Clear();
            seen.Clear();
            for (int row = boxes.Top; row < boxes.Bottom; row++)
            {
                int step = row == boxes.Bottom - 1 ? 1 : Math.Max(1, boxes.Width - 1);
                for (int column = boxes.Left; column < boxes.Right; column += step)
                {
                    int index = row * floor.Stride + column;
                    foreach (int way in Forward)
                    {
                        int x = column + StepX[way], y = row + StepY[way], next = index + floor.Offsets[way];
                        if ((floor.Edges[index] >> way & 1) == 0 || boxes.Holds(x, y)) continue;
                        long key = ((long)extent.IndexOf(x / Side, y / Side) * sets.Length + labels[next]) * sets.Length
                            + labels[index];
                        if (!seen.Add(key)) continue;
                        tile.Joins.Add(index);
                        tile.Joins.Add(next);
                    }
                }
            }
            tile.AreJoinsStale = false;
        }
    }
}
