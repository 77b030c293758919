namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;

    /// <summary>
    /// One agent's graph with all that its queries share. Each speed-up is built when a query first needs it.
    /// </summary>
    internal sealed class Navigator
    {
        public readonly Walker[] Walkers;
        public readonly Graph Graph;
        public readonly Smoother Smoother;
        public readonly ClosestPoint ClosestPoint;
        public readonly Lazy<JumpTable[]> JumpTables;
        public readonly Lazy<PortalGraph> Portals;
        public readonly Lazy<Landmarks> Landmarks;

        // A job holds as much memory as a search, so few are kept.
        const int MostSpareJobs = 4;

        readonly Stack<RouteJob> spareJobs = new Stack<RouteJob>();
        readonly Plan question;

        public Navigator(Walker[] walkers, IEnumerable<Link> links)
        {
            Walkers = walkers;
            Graph = new Graph(walkers, links);
            Smoother = new Smoother(walkers);
            ClosestPoint = new ClosestPoint(Graph);
            JumpTables = new Lazy<JumpTable[]>(BuildJumpTables, false);
            Portals = new Lazy<PortalGraph>(() => new PortalGraph(Graph), false);
            Landmarks = new Lazy<Landmarks>(() => new Landmarks(Portals.Value), false);
            question = new Plan(Graph);
        }

        public Agent Agent => Walkers[0].Agent;

        /// <summary>
        /// Only any-angle routes get landmarks. In the other modes they would change which of two equal paths is found.
        /// </summary>
        public void Prepare(Smoothing mode)
        {
            Graph.CatchUp();
            if (mode == Smoothing.AnyAngle) Landmarks.Value.Measure();
            else foreach (JumpTable table in JumpTables.Value) table.FollowLinks(Graph.Links);
            // A search that is under way may be reading the landmarks from before.
            Graph.Revision++;
        }

        public bool Connects(Place from, Place to, double maxSnap)
        {
            question.Make(new RouteEnd(Graph, from, Approach.Leaves), to, false, maxSnap);
            return question.Status == RouteStatus.Found;
        }

        public RouteJob TakeJob() => spareJobs.Count > 0 ? spareJobs.Pop() : new RouteJob(this);

        public void GiveBack(RouteJob job)
        {
            if (spareJobs.Count < MostSpareJobs) spareJobs.Push(job);
        }

        JumpTable[] BuildJumpTables()
        {
            JumpTable[] tables = Array.ConvertAll(Graph.Floors, floor => new JumpTable(floor));
            Graph.Changed += (floor, boxes) => tables[floor.Index].Refresh(boxes);
            return tables;
        }
    }
}
