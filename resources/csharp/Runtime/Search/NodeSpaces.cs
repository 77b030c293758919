namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;
    using static Navpaint.Core.Directions;

    /// <summary>
    /// A graph as the search sees it, edge by edge. The order of the steps decides ties, and is the editor's.
    /// </summary>
    internal class NodeSpace : Space
    {
        protected readonly Graph Graph;
        readonly DistanceHeuristic heuristic;

        public NodeSpace(Graph graph)
        {
            Graph = graph;
            heuristic = new DistanceHeuristic(graph);
        }

        public virtual void Begin(Search search, int start, int goal)
        {
            heuristic.AimAlongEdges(start, goal);
            search.Begin(Graph.Size, start, goal);
        }

        public override double Estimate(int node) => heuristic.From(Graph.PositionOf(node));

        public override void Expand(Search search, int node) => OfferEdges(search, Graph.FloorOf(node), node, AllEdges);

        /// <summary>The node's edges that are among `ways`, and then its gap edges and links.</summary>
        protected void OfferEdges(Search search, FloorGraph floor, int node, int ways)
        {
            int index = node - floor.FirstNode;
            for (ways &= floor.EdgesOf(index); ways != 0; ways &= ways - 1)
            {
                int way = LowestBit(ways), next = node + floor.Offsets[way];
                if (!search.IsClosed(next)) search.Offer(this, next, floor.EdgeCost(index, way));
            }
            foreach (GapEdge edge in floor.Gaps.EdgesOf(node))
                if (edge.Cost < Infinity) search.Offer(this, edge.To, edge.Cost);
            LinkTable links = Graph.Links;
            foreach (int edge in links.Leaving[node]) search.Offer(this, links.Edges[edge].To, links.Edges[edge].Cost);
        }
    }

    /// <summary>Finds the cheapest of several goals in one search, and of equally cheap ones the first.</summary>
    internal sealed class GoalsSpace : NodeSpace
    {
        // Past this many goals, the heuristic costs more than it saves.
        const int MostAimedAt = 8;

        readonly Dictionary<int, int> rankOfNode = new Dictionary<int, int>();
        readonly PooledList<DistanceHeuristic> heuristics;

        public GoalsSpace(Graph graph) : base(graph)
        {
            heuristics = new PooledList<DistanceHeuristic>(() => new DistanceHeuristic(graph));
        }

        /// <summary>The index of the goal that was chosen, once the search has ended.</summary>
        public int Chosen { get; private set; }

        public void Begin(Search search, List<Plan> plans)
        {
            int start = plans[0].From.Node;
            Chosen = None;
            rankOfNode.Clear();
            heuristics.Clear();
            for (int rank = plans.Count - 1; rank >= 0; rank--)
            {
                rankOfNode[plans[rank].Goals[0]] = rank;
                if (plans.Count <= MostAimedAt) heuristics.Add().AimAlongEdges(start, plans[rank].Goals[0]);
            }
            search.Begin(Graph.Size, start, None);
        }

        public override double Estimate(int node)
        {
            double least = heuristics.Count == 0 ? 0 : Infinity;
            for (int at = 0; at < heuristics.Count; at++)
                least = Math.Min(least, heuristics[at].From(Graph.PositionOf(node)));
            return least;
        }

        public override void Expand(Search search, int node)
        {
            if (rankOfNode.TryGetValue(node, out int rank) && (Chosen == None || rank < Chosen))
            {
                if (Chosen == None) search.CostLimit = search.CostTo(node) * (1 + 1e-10);
                Chosen = rank;
            }
            base.Expand(search, node);
        }
    }
}
