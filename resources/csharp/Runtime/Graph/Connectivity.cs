namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// What is joined to what, so that a goal is refused without a search. Two-way edges join nodes into components,
    /// and links and one-way edges join those into islands.
    /// </summary>
    internal sealed class Connectivity
    {
        readonly Graph graph;
        readonly TileLabels[] floors;
        readonly List<int> reached = new List<int>();
        // Each gap node has a label of its own, after those of the tiles.
        int firstGapLabel;
        int[] componentOfLabel = { }, islandOfComponent = { };
        bool[] isReached = { };
        // By component, those to which a link or a one-way edge leads.
        Buckets<int> exits = new Buckets<int>();

        public Connectivity(Graph graph, TileLabels[] floors)
        {
            this.graph = graph;
            this.floors = floors;
        }

        public int IslandOf(int node) => islandOfComponent[ComponentOf(node)];

        public bool CanReach(int from, int to)
        {
            if (ComponentOf(from) == ComponentOf(to)) return true;
            if (IslandOf(from) != IslandOf(to)) return false;
            Spread(from);
            return IsReached(to);
        }

        /// <summary>Marks what can be reached from a node, minding which way links and one-way ground run.</summary>
        public void Spread(int from)
        {
            foreach (int component in reached) isReached[component] = false;
            reached.Clear();
            Reach(ComponentOf(from));
            for (int at = 0; at < reached.Count; at++)
                foreach (int next in exits[reached[at]]) Reach(next);
        }

        public bool IsReached(int node) => isReached[ComponentOf(node)];

        /// <summary>False only if no node of the tile that holds a box is reached.</summary>
        public bool IsTileReached(FloorGraph floor, int index)
        {
            // One-way ground can give a tile thousands of labels, and then its nodes are quicker to ask.
            const int mostLabels = 16;
            TileLabels.Tile tile = floors[floor.Index].TileOf(index);
            if (tile.LabelCount > mostLabels) return true;
            for (int label = 0; label < tile.LabelCount; label++)
                if (isReached[componentOfLabel[tile.FirstLabel + label]]) return true;
            return false;
        }

        public void CatchUp()
        {
            firstGapLabel = 0;
            foreach (TileLabels labels in floors)
            {
                labels.CatchUp();
                foreach (TileLabels.Tile tile in labels.Tiles)
                {
                    tile.FirstLabel = firstGapLabel;
                    firstGapLabel += tile.LabelCount;
                }
            }
            componentOfLabel = UnionFind.Create(firstGapLabel + graph.GapNumbers.End - graph.GapNumbers.First);
            var oneWays = new List<int>();
            foreach (FloorGraph floor in graph.Floors) JoinLabels(floor, oneWays);
            foreach (LinkEdge edge in graph.Links.Edges) oneWays.AddRange(new[] { edge.From, edge.To });
            int count = UnionFind.Number(componentOfLabel, componentOfLabel.Length);
            islandOfComponent = UnionFind.Create(count);
            exits = new Buckets<int>();
            for (int at = 0; at < oneWays.Count; at += 2)
            {
                int from = ComponentOf(oneWays[at]), to = ComponentOf(oneWays[at + 1]);
                if (from != to) exits.Add(from, to);
                UnionFind.Join(islandOfComponent, from, to);
            }
            UnionFind.Number(islandOfComponent, count);
            isReached = new bool[count];
            reached.Clear();
        }

        // Adds the two nodes of each edge that runs one way only.
        void JoinLabels(FloorGraph floor, List<int> oneWays)
        {
            TileLabels labels = floors[floor.Index];
            foreach (TileLabels.Tile tile in labels.Tiles)
            {
                for (int at = 0; at < tile.Joins.Count; at += 2)
                    UnionFind.Join(
                        componentOfLabel, labels.LabelOf(tile.Joins[at]), labels.LabelOf(tile.Joins[at + 1]));
                foreach (int index in tile.OneWayEdges) oneWays.Add(floor.FirstNode + index);
            }
            foreach (var pair in floor.Gaps.Edges)
            {
                foreach (GapEdge edge in pair.Value)
                {
                    if (edge.RunsBothWays) UnionFind.Join(componentOfLabel, LabelOf(pair.Key), LabelOf(edge.To));
                    else if (edge.Cost < Infinity) oneWays.AddRange(new[] { pair.Key, edge.To });
                }
            }
        }

        int LabelOf(int node)
        {
            if (graph.IsGapNode(node)) return firstGapLabel + node - graph.GapNumbers.First;
            FloorGraph floor = graph.FloorOf(node);
            return floors[floor.Index].LabelOf(node - floor.FirstNode);
        }

        int ComponentOf(int node) => componentOfLabel[LabelOf(node)];

        void Reach(int component)
        {
            if (!isReached[component]) reached.Add(component);
            isReached[component] = true;
        }
    }
}
