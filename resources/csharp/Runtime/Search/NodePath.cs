namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>Reads the path that a search over nodes has found.</summary>
    internal sealed class NodePath
    {
        readonly Graph graph;
        readonly List<int> nodes = new List<int>();

        public NodePath(Graph graph)
        {
            this.graph = graph;
        }

        public void Read(Course course, Search search, Terminal start, Terminal goal)
        {
            nodes.Clear();
            for (int node = goal.Node; node != None; node = search.ParentOf(node)) nodes.Add(node);
            course.Begin(start, search.CostTo(goal.Node));
            course.OnNodes = true;
            course.NodeCount = 1;
            course.LastPoints.Add(start.NodePosition);
            for (int at = nodes.Count - 1; at > 0; at--)
            {
                int to = nodes[at - 1], edge = LinkTaken(search, nodes[at], to);
                if (edge != None) course.TakeLink(graph.Links.Edges[edge]);
                course.NodeCount += edge != None
                    ? 1
                    : AddTurn(course.LastPoints, graph.FloorOf(to), graph.PositionOf(to));
                course.LastPoints.Add(graph.PositionOf(to));
            }
            course.Finish(goal);
        }

        int LinkTaken(Search search, int from, int to)
        {
            LinkTable links = graph.Links;
            // The search made this very sum, so it is equal to the last bit.
            foreach (int edge in links.Leaving[from])
                if (links.Edges[edge].To == to && search.CostTo(from) + links.Edges[edge].Cost == search.CostTo(to))
                    return edge;
            return None;
        }

        // A jump runs diagonally for as long as it can, or with four neighbours up or down, and then straight.
        // Returns how many nodes it passes.
        static int AddTurn(List<Point> points, FloorGraph floor, Point end)
        {
            Point start = points.Last();
            double across = Math.Abs(end.X - start.X), down = Math.Abs(end.Y - start.Y);
            double diagonal = Math.Min(across, down);
            bool isGapEdge = across != Math.Floor(across) || down != Math.Floor(down);
            if (isGapEdge) return 1;
            if (diagonal > 0 && !floor.HasDiagonals) points.Add(new Point(start.X, end.Y));
            else if (diagonal > 0 && across != down)
                points.Add(start.Along(new Point(Sign(end.X - start.X), Sign(end.Y - start.Y)), diagonal));
            return (int)(floor.HasDiagonals ? Math.Max(across, down) : across + down) / floor.Spacing;
        }
    }
}
