namespace Navpaint
{
    using System;
    using Navpaint.Core;

    /// <summary>
    /// A search that is spread over frames. It gives the route that FindPath would give when it ends. A change to the
    /// map makes it start over, with more nodes to a step after the second time, so it ends however often the map
    /// changes.
    /// </summary>
    public sealed class PathSearch
    {
        readonly RouteWriter writer;
        RouteJob job;

        internal PathSearch(RouteJob job, RouteWriter writer)
        {
            this.job = job;
            this.writer = writer;
        }

        /// <summary>Null until Step has returned true.</summary>
        public Route Route { get; private set; }

        /// <summary>
        /// Expands up to so many more nodes, and returns whether the route is there. The last step also smooths it.
        /// </summary>
        public bool Step(int nodes)
        {
            if (nodes < 1) throw new ArgumentException("A step needs at least one node.");
            if (Route != null) return true;
            if (job == null) throw new InvalidOperationException("The search was cancelled.");
            if (!job.Advance(nodes)) return false;
            Route = writer.Write(job);
            Cancel();
            return true;
        }

        /// <summary>Hands the search's memory to the next one.</summary>
        public void Cancel()
        {
            job?.Navigator.GiveBack(job);
            job = null;
        }
    }
}
