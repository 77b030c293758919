namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// The ALT heuristic (Goldberg and Harrelson) on the portal graph. Each landmark has two columns: the costs from
    /// it, and the costs to it. A column gives a consistent lower bound as long as it rises along no step by more than
    /// the step costs. So after an edit only decreases need to spread, and they do so when a search first uses the
    /// column.
    /// </summary>
    internal sealed class Landmarks : Space
    {
        public const int Columns = 24;
        // For a portal that is not joined to the landmark. Any cap on a column leaves it valid.
        const int Far = 1 << 30;
        // Steps count for this share of their cost at first, so that the small gains of an edit die out near it.
        const double Slack = 0.998;

        readonly PortalGraph portals;
        readonly Search search = new Search();
        // For each portal id, its columns side by side. The odd ones are the costs to a landmark.
        int[] costs = { };
        // By column, the ids of the portals whose steps have yet to be checked.
        readonly HashSet<int>[] waiting = new HashSet<int>[Columns];
        // Of the spread that is running.
        readonly List<int> seeds = new List<int>();
        int spreading;
        double share;

        public Landmarks(PortalGraph portals)
        {
            this.portals = portals;
            for (int column = 0; column < Columns; column++) waiting[column] = new HashSet<int>();
            portals.Added += Clear;
            portals.Touched += Recheck;
        }

        public bool AreMeasured { get; private set; }

        /// <summary>Read so that it rises along a step by no more than the step costs.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int ValueAt(int id, int column) => (1 - 2 * (column & 1)) * costs[id * Columns + column];

        /// <summary>
        /// Builds every tile. Each landmark is the portal that is furthest from all before it, and each island has its
        /// own.
        /// </summary>
        public void Measure()
        {
            portals.FollowLinks();
            portals.BuildAll();
            costs = Lists.Filled(Columns * portals.Portals.Count, Far);
            foreach (HashSet<int> ids in waiting) ids.Clear();
            var islands = portals.Portals.Where(portal => portal.Tiles.Count > 0)
                .GroupBy(portal => portals.Graph.Connectivity.IslandOf(portal.Node), portal => portal.Id)
                .Select(island => island.ToArray())
                .ToList();
            int[] nearest = Lists.Filled(portals.Portals.Count, Far);
            Func<int, int, int> further = (one, other) => nearest[other] > nearest[one] ? other : one;
            for (int column = 0; column < Columns; column++)
            {
                if (column % 2 == 0) seeds.CopyFrom(islands.ConvertAll(ids => ids.Aggregate(further)));
                foreach (int seed in seeds) costs[seed * Columns + column] = 0;
                Spread(column, Slack);
                for (int id = 0; id < nearest.Length; id++)
                    nearest[id] = Math.Min(nearest[id], costs[id * Columns + column]);
            }
            AreMeasured = true;
        }

        /// <summary>Makes a column a lower bound again after edits. All tiles are built.</summary>
        public void Check(int column)
        {
            if (waiting[column].Count == 0) return;
            seeds.Clear();
            foreach (int id in waiting[column])
            {
                if (portals.Portals[id].Tiles.Count == 0) continue;
                seeds.Add(id);
                // A new portal at the end of a link or gap edge may have its neighbour in a tile that has not changed.
                foreach (PortalStep step in portals.StepsOf(portals.Portals[id], column % 2 == 0))
                    if (!waiting[column].Contains(step.To)) seeds.Add(step.To);
            }
            waiting[column].Clear();
            Spread(column, 1);
        }

        public override double Estimate(int node) => 0;

        public override void Expand(Search running, int id)
        {
            if (id == PortalGraph.Start)
            {
                foreach (int seed in seeds) running.Offer(this, seed, costs[seed * Columns + spreading]);
                return;
            }
            int here = costs[id * Columns + spreading] = (int)running.CostTo(id);
            foreach (PortalStep step in portals.StepsOf(portals.Portals[id], spreading % 2 == 1))
            {
                double cost = Math.Floor(step.Cost * share);
                if (here + cost < costs[step.To * Columns + spreading]) running.Offer(this, step.To, cost);
            }
        }

        // Lowers a column wherever a step from the seeds, or from what they lower, allows it.
        void Spread(int column, double shareOfSteps)
        {
            spreading = column;
            share = shareOfSteps;
            long budget = long.MaxValue;
            search.Begin(portals.Portals.Count, PortalGraph.Start, None);
            search.Run(this, ref budget);
        }

        void Clear(Portal portal)
        {
            if (!AreMeasured) return;
            if (costs.Length <= portal.Id * Columns) Array.Resize(ref costs, (portal.Id + portal.Id / 8 + 1) * Columns);
            for (int column = 0; column < Columns; column++) costs[portal.Id * Columns + column] = Far;
        }

        void Recheck(Portal portal)
        {
            if (!AreMeasured) return;
            foreach (HashSet<int> ids in waiting) ids.Add(portal.Id);
        }
    }
}
