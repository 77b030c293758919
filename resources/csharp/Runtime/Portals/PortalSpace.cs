namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// The search over portals between two ends. Its ties go by position, so landmarks change only the work.
    /// </summary>
    internal sealed class PortalSpace : Space
    {
        // A shorter route, in cells, is found as quickly without landmarks, and so never waits for their repair.
        const double LeastLandmarkDistance = 48;
        const int UsedColumns = 4;
        // Building a tile counts as expanding this many nodes.
        const int TileWork = 512;

        readonly PortalGraph portals;
        readonly Landmarks landmarks;
        readonly Search search = new Search();
        readonly DistanceHeuristic distance;
        readonly PortalEnd start = new PortalEnd(), goal = new PortalEnd();
        readonly List<Portal> path = new List<Portal>();

        // The landmarks' columns that best part the start from the goal, and their values at the goal.
        readonly int[] columns = new int[UsedColumns];
        readonly double[] atGoal = new double[UsedColumns], bounds = new double[Landmarks.Columns];
        bool usesLandmarks, usesDistance;

        public PortalSpace(PortalGraph portals, Landmarks landmarks)
        {
            this.portals = portals;
            this.landmarks = landmarks;
            distance = new DistanceHeuristic(portals.Graph);
        }

        public int Expanded => search.Expanded;

        public void Begin(Terminal from, Terminal to)
        {
            portals.FollowLinks();
            start.Reset(from);
            goal.Reset(to);
            Walker walker = from.Floor.Walker;
            bool isOneFloor = from.Floor == to.Floor;
            if (isOneFloor && walker.IsUniform && portals.Graph.Links.Edges.Length == 0
                && walker.CanWalk(from.Point, to.Point))
                start.AddWay(PortalGraph.Goal, portals.Unit.Count(walker.Measure(from.Point, to.Point).Cost));
            else
            {
                start.Join(portals, to, false);
                goal.Join(portals, from, true);
            }
            distance.AimAtAnyAngle(from.Point, to.Point);
            bool isNear = isOneFloor && from.Point.DistanceTo(to.Point) < LeastLandmarkDistance;
            usesLandmarks = landmarks.AreMeasured && !isNear && start.Ids.Count > 0 && goal.Ids.Count > 0;
            usesDistance = true;
            if (usesLandmarks) ChooseColumns();
            search.Begin(portals.Portals.Count, PortalGraph.Start, PortalGraph.Goal);
        }

        /// <summary>
        /// It goes on past the goal until no open portal could lie on a path as cheap, so that all such paths are
        /// known.
        /// </summary>
        public SearchStatus Run(ref long budget)
        {
            while (budget > 0)
            {
                int built = portals.BuiltCount;
                long one = 1;
                SearchStatus status = search.Run(this, ref one);
                budget -= 1 + TileWork * (portals.BuiltCount - built);
                if (status == SearchStatus.Found)
                    search.CostLimit = search.CostTo(PortalGraph.Goal) * (1 + 1e-10) + 0.5;
                if (status == SearchStatus.Exhausted)
                    return search.IsClosed(PortalGraph.Goal) ? SearchStatus.Found : status;
            }
            return SearchStatus.Running;
        }

        public override void Expand(Search running, int id)
        {
            if (id == PortalGraph.Start)
            {
                for (int at = 0; at < start.Ids.Count; at++) running.Offer(this, start.Ids[at], start.Costs[at]);
                return;
            }
            PortalStep[] steps = portals.StepsOf(portals.Portals[id], false);
            running.Reserve(portals.Portals.Count);
            foreach (PortalStep step in steps) running.Offer(this, step.To, step.Cost);
            double last = goal.CostOf(id);
            if (last < Infinity) running.Offer(this, PortalGraph.Goal, last);
        }

        public override double Estimate(int id)
        {
            if (id == PortalGraph.Goal) return 0;
            double best = usesDistance ? distance.From(portals.Portals[id].Position) * (1 / portals.Unit.Cost) : 0;
            for (int each = 0; each < UsedColumns && usesLandmarks; each++)
            {
                double bound = atGoal[each] - landmarks.ValueAt(id, columns[each]);
                if (bound > best) best = bound;
            }
            return best;
        }

        /// <summary>The path of a search that has found its goal: the portals, and the bends between them.</summary>
        public void Read(Course course)
        {
            path.Clear();
            for (int id = PreviousOf(PortalGraph.Goal); id != PortalGraph.Start; id = PreviousOf(id))
                path.Add(portals.Portals[id]);
            course.Begin(start.Terminal, search.CostTo(PortalGraph.Goal) * portals.Unit.Cost);
            start.AddBends(course.LastPoints, path.Count == 0 ? PortalGraph.Goal : path.Last().Id, false);
            for (int at = path.Count - 1; at >= 0; at--)
            {
                course.LastPoints.Add(path[at].Position);
                if (at > 0) AddStep(course, path[at], path[at - 1]);
                else goal.AddBends(course.LastPoints, path[at].Id, true);
            }
            course.Finish(goal.Terminal);
            course.NodeCount = 2;
            for (int at = 0; at < course.Stretches.Count; at++)
                course.NodeCount += course.Stretches[at].Points.Count - 2;
        }

        // Of the steps that reach a node of the search on a cheapest path: the start's, or else that of the first
        // portal in order.
        int PreviousOf(int id)
        {
            double cost = search.CostTo(id);
            if (start.CostOf(id) == cost) return PortalGraph.Start;
            Portal previous = portals.Portals[search.ParentOf(id)];
            if (id == PortalGraph.Goal)
                for (int at = 0; at < goal.Ids.Count; at++)
                    previous = Earlier(previous, goal.Ids[at], cost - goal.Costs[at]);
            else
                foreach (PortalStep step in portals.StepsOf(portals.Portals[id], true))
                    previous = Earlier(previous, step.To, cost - step.Cost);
            return previous.Id;
        }

        Portal Earlier(Portal portal, int rival, double ifItCosts) =>
            search.CostTo(rival) == ifItCosts && portals.Portals[rival].Order < portal.Order
                ? portals.Portals[rival]
                : portal;

        // The way of the step's cost through the first tile that has one, or else the first such link. Otherwise it is
        // a gap edge.
        void AddStep(Course course, Portal from, Portal to)
        {
            double cost = search.CostTo(to.Id) - search.CostTo(from.Id);
            foreach (PortalTile tile in from.Tiles)
            {
                int first = tile.PlaceOf(from), last = tile.PlaceOf(to);
                if (first == None || last == None || tile.CostBetween(first, last) != cost) continue;
                tile.AddBends(course.LastPoints, first, last);
                return;
            }
            LinkTable links = portals.Graph.Links;
            foreach (int edge in links.Leaving[from.Node])
            {
                if (links.Edges[edge].To != to.Node || portals.Unit.Count(links.Edges[edge].Cost) != cost) continue;
                course.TakeLink(links.Edges[edge]);
                return;
            }
        }

        void ChooseColumns()
        {
            portals.BuildAll();
            for (int column = 0; column < bounds.Length; column++)
                bounds[column] = ValueAt(goal, column, 1) - ValueAt(start, column, -1);
            for (int each = 0; each < UsedColumns; each++)
            {
                int best = 0;
                for (int column = 1; column < bounds.Length; column++)
                    if (bounds[column] > bounds[best]) best = column;
                // On painted ground the straight distance at the least cost is far too low to be worth working out.
                if (each == 0)
                    usesDistance = distance.From(start.Terminal.Point) / portals.Unit.Cost > 0.75 * bounds[best];
                bounds[best] = -Infinity;
                landmarks.Check(best);
                columns[each] = best;
                atGoal[each] = ValueAt(goal, best, 1);
            }
        }

        double ValueAt(PortalEnd end, int column, int way)
        {
            double least = Infinity;
            for (int at = 0; at < end.Ids.Count; at++)
            {
                double value = end.Ids[at] == PortalGraph.Goal
                    ? Infinity
                    : way * landmarks.ValueAt(end.Ids[at], column) + end.Costs[at];
                if (value < least) least = value;
            }
            return way * least;
        }
    }
}
