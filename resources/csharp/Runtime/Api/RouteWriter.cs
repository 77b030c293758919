namespace Navpaint
{
    using System.Collections.Generic;
    using Navpaint.Core;

    /// <summary>Makes the route that a game gets from a finished job. It is all that a warm query allocates.</summary>
    internal sealed class RouteWriter
    {
        readonly EngineFrame frame;
        readonly List<RoutePoint> points = new List<RoutePoint>();
        // From the start of the route, in cells at a speed of 1, and what turns that into seconds.
        double time, secondsPerCell;

        public RouteWriter(EngineFrame frame)
        {
            this.frame = frame;
        }

        public Route Write(RouteJob job)
        {
            Plan plan = job.Plan;
            var route = new Route
            {
                Status = plan.Status,
                Goal = plan.Index,
                SnappedFrom = plan.From.Snapped * frame.Scale,
                SnappedTo = plan.To.Snapped * frame.Scale,
            };
            if (plan.Status == RouteStatus.Unreachable) route.Reason = plan.Reason;
            else AddCourse(route, job);
            return route;
        }

        void AddCourse(Route route, RouteJob job)
        {
            Course course = job.Course;
            Walker[] walkers = job.Navigator.Walkers;
            double cellSize = walkers[0].Surface.Grid.CellSize;
            time = 0;
            secondsPerCell = cellSize / job.Navigator.Agent.Speed;
            for (int at = 0; at < course.Stretches.Count; at++)
                AddStretch(course.Stretches[at], walkers[course.Stretches[at].Floor], course.OnNodes);
            route.Points.Capacity = points.Count;
            route.Points.CopyFrom(points);
            points.Clear();
            route.Cost = course.Cost * cellSize;
            route.GraphCost = course.GraphCost * cellSize;
            route.Length = course.Length * cellSize * frame.Scale;
            route.Seconds = time * secondsPerCell;
            route.NodeCount = course.NodeCount;
            route.Expanded = job.Expanded;
            if (route.Status == RouteStatus.Partial)
                route.SnappedTo = job.Plan.To.Point.DistanceTo(course.LastPoints.Last()) * cellSize * frame.Scale;
        }

        void AddStretch(Stretch stretch, Walker walker, bool onNodes)
        {
            List<Point> line = stretch.Points;
            int last = line.Count - 1;
            while (last > 0 && line[last].Is(line[last - 1])) last--;
            for (int at = 0; at <= last; at++)
            {
                if (at > 0 && line[at].Is(line[at - 1])) continue;
                if (onNodes && at > 1 && at < line.Count - 1)
                    AddNodesBetween(walker, line[at - 1], line[at], stretch.Times[at]);
                time += stretch.Times[at];
                Add(walker, line[at], (at == last ? stretch.End : null) ?? (at == 0 ? stretch.Start : null), time);
            }
            if (!stretch.Exit.HasValue) return;
            if (!stretch.EndsAtSeam) points.Last().Link = stretch.Exit.Value.Link.Id;
            time += stretch.Exit.Value.LinkCost;
        }

        // They share the walk's time evenly.
        void AddNodesBetween(Walker walker, Point from, Point to, double walkTime)
        {
            int spacing = walker.Surface.Grid.Spacing;
            for (Point node = Course.NodeToward(from, to, spacing); !node.Is(to);
                node = Course.NodeToward(node, to, spacing))
                Add(walker, node, null, time + walkTime * from.DistanceTo(node) / from.DistanceTo(to));
        }

        void Add(Walker walker, Point point, Point? exactPlace, double timeThere)
        {
            points.Add(frame.PointAt(walker, point, exactPlace));
            points.Last().Seconds = timeThere * secondsPerCell;
        }
    }
}
