namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>Finds the smoothed course of one plan, a few nodes at a time.</summary>
    internal sealed class Planner
    {
        /// <summary>The result, once Advance has returned true. Whoever keeps it puts another in its place.</summary>
        public Course Course = new Course();
        /// <summary>Its arrays have a place for every node, and are made only by a search over nodes.</summary>
        public readonly Search NodeSearch = new Search();
        public int Expanded;

        readonly Navigator navigator;
        readonly NodeSpace edgeSpace;
        readonly Lazy<JumpSpace> jumpSpace;
        readonly Lazy<PortalSpace> portalSpace;
        readonly NodePath nodePath;
        readonly List<int> turns = new List<int>();
        Course rival = new Course();

        // Which of the plan's nodes is being searched for, and the cheapest so far.
        int goalAt, bestGoal;
        bool isSearching;

        public Planner(Navigator navigator)
        {
            Graph graph = navigator.Graph;
            this.navigator = navigator;
            edgeSpace = new NodeSpace(graph);
            jumpSpace = new Lazy<JumpSpace>(() => new JumpSpace(graph, navigator.JumpTables.Value), false);
            portalSpace = new Lazy<PortalSpace>(
                () => new PortalSpace(navigator.Portals.Value, navigator.Landmarks.Value), false);
            nodePath = new NodePath(graph);
        }

        public static void ExpectFound(bool isFound)
        {
            if (!isFound)
                throw new InvalidOperationException("The search missed a goal that the islands join to its start.");
        }

        public void Reset()
        {
            goalAt = 0;
            bestGoal = None;
            isSearching = false;
        }

        /// <summary>Returns false if the budget ran out first. It is then called again with the same plan.</summary>
        public bool Advance(Plan plan, Smoothing mode, ref long budget)
        {
            if (plan.IsDirect)
            {
                Course.Begin(plan.Start, 0);
                Course.Finish(plan.EndAt(None));
                Course.Measure(navigator.Walkers);
                return true;
            }
            if (mode != Smoothing.AnyAngle)
            {
                if (!SearchNodes(plan, jumpSpace.Value, ref budget)) return false;
                navigator.Smoother.Smooth(Course, mode);
                return true;
            }
            // Of equally near nodes a partial route ends at the one that is cheapest on the graph, as in the other
            // modes.
            if (plan.Goals.Count == 1) bestGoal = plan.Goals[0];
            else if (!SearchNodes(plan, edgeSpace, ref budget)) return false;
            return SearchPortals(plan.Start, plan.EndAt(bestGoal), ref budget);
        }

        bool SearchNodes(Plan plan, NodeSpace space, ref long budget)
        {
            for (; goalAt < plan.Goals.Count; goalAt++)
            {
                int goal = plan.Goals[goalAt];
                if (!isSearching) space.Begin(NodeSearch, plan.From.Node, goal);
                SearchStatus status = NodeSearch.Run(space, ref budget);
                isSearching = status == SearchStatus.Running;
                if (isSearching) return false;
                ExpectFound(status == SearchStatus.Found);
                Expanded += NodeSearch.Expanded;
                if (bestGoal != None && !(NodeSearch.CostTo(goal) < Course.GraphCost * (1 - 1e-10))) continue;
                bestGoal = goal;
                nodePath.Read(Course, NodeSearch, plan.Start, plan.EndAt(goal));
            }
            return true;
        }

        bool SearchPortals(Terminal from, Terminal to, ref long budget)
        {
            PortalSpace space = portalSpace.Value;
            if (!isSearching) space.Begin(from, to);
            SearchStatus status = space.Run(ref budget);
            isSearching = status == SearchStatus.Running;
            if (isSearching) return false;
            ExpectFound(status == SearchStatus.Found);
            Expanded += space.Expanded;
            space.Read(Course);
            navigator.Smoother.Smooth(Course, Smoothing.AnyAngle);
            if (from.Floor == to.Floor) TryRivals(from, to);
            return true;
        }

        // Portals are coarse for ends that are close together, and smoothing never leaves out a link.
        void TryRivals(Terminal from, Terminal to)
        {
            FloorGraph floor = from.Floor;
            bool hasLinks = Course.Stretches.Count > 1;
            if (!hasLinks && floor.Walker.IsUniform && Course.LastPoints.Count <= 2) return;
            if (FindNearTurns(from, to))
            {
                rival.Begin(from, 0);
                foreach (int index in turns) rival.LastPoints.Add(floor.PositionOf(index));
                rival.Finish(to);
                navigator.Smoother.AddEveryNode(rival.LastPoints);
                TryRival(floor.Walker);
            }
            if (!hasLinks || !floor.Walker.CanWalk(from.Point, to.Point)) return;
            rival.Begin(from, 0);
            rival.Finish(to);
            TryRival(floor.Walker);
        }

        // The turns of a cheapest path between two near ends, within a block of a tile's size round their middle.
        bool FindNearTurns(Terminal from, Terminal to)
        {
            if (from.IsAtGapNode || to.IsAtGapNode) return false;
            FloorGraph floor = from.Floor;
            Point a = from.NodePosition, b = to.NodePosition;
            if (Math.Max(Math.Abs(a.X - b.X), Math.Abs(a.Y - b.Y)) > TileSides.Length * floor.Spacing) return false;
            Region middle = floor.BoxAt(a.Toward(b, 0.5));
            Flood flood = navigator.Portals.Value.Finders[floor.Index].Flood;
            flood.ChooseTile(middle.Grow(TileSides.Length / 2), false);
            flood.Fill(from.Index);
            if (!flood.Reaches(to.Index)) return false;
            flood.ReadTurns(turns, to.Index);
            return true;
        }

        void TryRival(Walker walker)
        {
            List<Point> points = rival.LastPoints;
            for (int at = 1; at < points.Count; at++)
                rival.GraphCost += walker.Measure(points[at - 1], points[at]).Cost;
            rival.NodeCount = points.Count;
            navigator.Smoother.Smooth(rival, Smoothing.AnyAngle);
            double cellSize = walker.Surface.Grid.CellSize;
            if (!(rival.Cost * cellSize < Course.Cost * cellSize * (1 - 1e-9))) return;
            Course beaten = Course;
            Course = rival;
            rival = beaten;
        }
    }
}
