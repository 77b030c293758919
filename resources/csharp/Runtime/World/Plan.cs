namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    internal struct RouteEnd
    {
        public FloorGraph Floor;
        /// <summary>As the query gives it, and in cells.</summary>
        public Point Place, Point;
        public Fit Fit;
        /// <summary>The closest node, or None.</summary>
        public int Node;
        /// <summary>How far the end moves to its node, in the level's units.</summary>
        public double Snapped;

        public RouteEnd(Graph graph, Place place, Approach approach)
        {
            Walker walker = graph.Floors[place.Floor].Walker;
            CellGrid grid = walker.Surface.Grid;
            Place = place.Point;
            Point = grid.ToCells(Place);
            Floor = graph.Floors[Waypoint.Standing(Point, walker).Walker.Surface.Index];
            Fit = ClosestNode.FitAt(Floor.Walker, Point);
            Node = graph.NodeFor(Floor, Point, Fit, approach);
            Snapped = Fit == Fit.Fits || Node == None ? 0 : Point.DistanceTo(graph.PositionOf(Node)) * grid.CellSize;
        }
    }

    /// <summary>
    /// Decides, without a search, between which nodes a route to one goal runs, or why there is none.
    /// </summary>
    internal sealed class Plan
    {
        // In edges: each end's node is at most two away.
        const int StepEdges = 4;

        // Whole sentences, so that a refusal allocates none: too far, and then no node for each kind of Fit.
        static readonly string[] StartReasons = ReasonsFor("start"), GoalReasons = ReasonsFor("goal");

        public RouteEnd From, To;
        public RouteStatus Status;
        /// <summary>Empty if the goal can be reached.</summary>
        public string Reason = "";
        /// <summary>The route is one straight walk, and touches no node.</summary>
        public bool IsDirect;
        /// <summary>Which of the query's goals it is for.</summary>
        public int Index;
        /// <summary>A partial route may have several nodes to end at, equally near. It runs to the cheapest.</summary>
        public readonly List<int> Goals = new List<int>();

        readonly Graph graph;

        public Plan(Graph graph)
        {
            this.graph = graph;
        }

        public double Apart => From.Point.DistanceTo(To.Point);

        /// <summary>No route to this goal costs less, in the level's units.</summary>
        public double LeastCost => graph.Links.LinkCount > 0
            ? 0
            : graph.LeastRate * (Apart * From.Floor.Walker.Surface.Grid.CellSize - From.Snapped - To.Snapped);

        public Terminal Start => From.Fit == Fit.Fits ? Standing(From) : AtNode(From.Node);

        public Terminal EndAt(int node) =>
            To.Fit == Fit.Fits && Status == RouteStatus.Found ? Standing(To) : AtNode(node);

        public void Make(RouteEnd from, Place goal, bool allowsPartial, double maxSnap)
        {
            From = from;
            To = new RouteEnd(graph, goal, Approach.Reaches);
            Reason = WhyOffGraph(From, maxSnap, StartReasons);
            bool canStart = Reason == "";
            if (Reason == "") Reason = WhyOffGraph(To, maxSnap, GoalReasons);
            if (Reason == "") Reason = WhyApart();
            IsDirect = canStart && Reason != "" && IsStepAway();
            Status = Reason == "" || IsDirect ? RouteStatus.Found : RouteStatus.Unreachable;
            if (allowsPartial && canStart && !IsDirect && (Reason != "" || To.Fit == Fit.Blocked))
                Status = RouteStatus.Partial;
            Goals.Clear();
            if (Status == RouteStatus.Partial) FindNearestReachable();
            else Goals.Add(To.Node);
        }

        static string[] ReasonsFor(string end) => new[]
        {
            $"the {end} is further from the closest node than MaxSnap",
            $"no node can be walked to from the {end}",
            $"the agent does not fit at the {end}, nor at any node near it",
            $"the {end} is blocked, and the agent fits nowhere on its floor",
        };

        static string WhyOffGraph(RouteEnd end, double maxSnap, string[] reasons) =>
            end.Node == None ? reasons[1 + (int)end.Fit] : end.Snapped > maxSnap * (1 + 1e-9) ? reasons[0] : "";

        static Terminal Standing(RouteEnd end) =>
            new Terminal { Floor = end.Floor, Node = end.Node, Point = end.Point, Place = end.Place };

        Terminal AtNode(int node) =>
            new Terminal { Floor = graph.FloorOf(node), Node = node, Point = graph.PositionOf(node) };

        string WhyApart()
        {
            Connectivity connectivity = graph.Connectivity;
            if (connectivity.CanReach(From.Node, To.Node)) return "";
            return connectivity.IslandOf(From.Node) == connectivity.IslandOf(To.Node)
                ? "one-way ground or a one-way link leads the wrong way"
                : "the goal is on another island: nothing that the agent can pass joins it to the start";
        }

        // On one-way ground the start's node lies downstream and the goal's upstream, so between close ends they have
        // crossed.
        bool IsStepAway()
        {
            if (From.Floor != To.Floor || From.Fit != Fit.Fits || To.Fit != Fit.Fits
                || Apart > StepEdges * From.Floor.Spacing)
                return false;
            Walker walker = From.Floor.Walker;
            Point from = From.Point, to = To.Point;
            bool isOneWay = walker.Surface.CurrentAt(from.Column, from.Row).OneWay
                || walker.Surface.CurrentAt(to.Column, to.Row).OneWay;
            return isOneWay && walker.CanWalk(from, to);
        }

        // On the goal's floor, if any node there can be reached.
        void FindNearestReachable()
        {
            graph.Connectivity.Spread(From.Node);
            Goals.CopyFrom(graph.NearestNodes.Find(To.Floor, To.Point, true));
            if (Goals.Count > 0) return;
            double best = Infinity;
            foreach (FloorGraph floor in graph.Floors)
            {
                if (floor == To.Floor) continue;
                foreach (int node in graph.NearestNodes.Find(floor, To.Point, true))
                {
                    double rank = ClosestNode.Rank(To.Point.DistanceTo(graph.PositionOf(node)));
                    if (rank < best) Goals.Clear();
                    if (rank <= best) Goals.Add(node);
                    best = Math.Min(best, rank);
                }
            }
        }
    }
}
