namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// One query, from its plans to the course of the cheapest goal. It serves one query after another.
    /// </summary>
    internal sealed class RouteJob
    {
        // An any-angle route to each of this many goals is quicker than one search over nodes.
        const int MostInTurn = 32;
        // After so many restarts a search gets twice the nodes with each more, so that it ends however often the map
        // changes.
        const int PatientRestarts = 2;

        public readonly Navigator Navigator;

        /// <summary>The query, which the caller sets before Begin.</summary>
        public Place From;
        public readonly List<Place> Goals = new List<Place>();
        public Smoothing Mode;
        public bool AllowsPartial;
        public double MaxSnap;

        readonly Planner planner;
        readonly GoalsSpace goalsSpace;
        readonly PooledList<Plan> plans;
        // The plans whose routes are to be found, in turn.
        readonly List<Plan> rivals = new List<Plan>();
        int turn, best, revision, restarts;
        bool isChoosing, isRouting;

        public RouteJob(Navigator navigator)
        {
            Navigator = navigator;
            planner = new Planner(navigator);
            goalsSpace = new GoalsSpace(navigator.Graph);
            plans = new PooledList<Plan>(() => new Plan(navigator.Graph));
        }

        /// <summary>The result, once Advance has returned true. An unreachable plan has no course.</summary>
        public Plan Plan => rivals[best];
        public Course Course { get; private set; } = new Course();
        public int Expanded => planner.Expanded;

        public void Begin()
        {
            restarts = 0;
            MakePlans();
        }

        /// <summary>
        /// Expands up to so many nodes, and returns whether it is done. A change to the map makes it start over.
        /// </summary>
        public bool Advance(long budget)
        {
            if (revision != Navigator.Graph.Revision)
            {
                restarts++;
                MakePlans();
            }
            for (int more = PatientRestarts; more < restarts && budget < int.MaxValue; more++) budget *= 2;
            if (isChoosing && !Choose(ref budget)) return false;
            for (; turn < rivals.Count && rivals[turn].Status != RouteStatus.Unreachable; turn++)
            {
                double cellSize = rivals[turn].From.Floor.Walker.Surface.Grid.CellSize;
                if (turn > 0 && rivals[turn].LeastCost > Course.Cost * cellSize) break;
                if (!isRouting) planner.Reset();
                isRouting = !planner.Advance(rivals[turn], Mode, ref budget);
                if (isRouting) return false;
                if (turn == 0 || planner.Course.Cost * cellSize < Course.Cost * cellSize) KeepCourse();
            }
            return true;
        }

        void KeepCourse()
        {
            Course spare = Course;
            Course = planner.Course;
            planner.Course = spare;
            best = turn;
        }

        void MakePlans()
        {
            revision = Navigator.Graph.Revision;
            turn = best = planner.Expanded = 0;
            isRouting = false;
            var from = new RouteEnd(Navigator.Graph, From, Approach.Leaves);
            plans.Clear();
            rivals.Clear();
            int nearest = 0, direct = None;
            for (int at = 0; at < Goals.Count; at++)
            {
                Plan plan = plans.Add();
                plan.Index = at;
                plan.Make(from, Goals[at], AllowsPartial, MaxSnap);
                if (plan.Status == RouteStatus.Found) rivals.Add(plan);
                if (plan.IsDirect && direct == None) direct = at;
                if (plan.Apart < plans[nearest].Apart) nearest = at;
            }
            // If no goal can be reached, the route is that which the nearest one gets.
            if (rivals.Count == 0 || direct != None) SettleOn(plans[direct != None ? direct : nearest]);
            isChoosing = rivals.Count > (Mode == Smoothing.AnyAngle ? MostInTurn : 1);
            if (isChoosing) goalsSpace.Begin(planner.NodeSearch, rivals);
            else SortRivals();
        }

        void SettleOn(Plan plan)
        {
            rivals.Clear();
            rivals.Add(plan);
        }

        // The most promising first. List.Sort would not keep equal ones in their order.
        void SortRivals()
        {
            for (int at = 1; at < rivals.Count; at++)
            {
                Plan plan = rivals[at];
                int hole = at;
                for (; hole > 0 && rivals[hole - 1].LeastCost > plan.LeastCost; hole--) rivals[hole] = rivals[hole - 1];
                rivals[hole] = plan;
            }
        }

        // One search over nodes chooses the goal, and the planner then finds the route to it.
        bool Choose(ref long budget)
        {
            if (planner.NodeSearch.Run(goalsSpace, ref budget) == SearchStatus.Running) return false;
            Planner.ExpectFound(goalsSpace.Chosen != None);
            planner.Expanded += planner.NodeSearch.Expanded;
            SettleOn(rivals[goalsSpace.Chosen]);
            isChoosing = false;
            return true;
        }
    }
}
