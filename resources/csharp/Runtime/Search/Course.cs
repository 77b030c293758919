namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>A part of a route that is walked on one floor, and the link that follows it.</summary>
    internal sealed class Stretch
    {
        public int Floor;
        public readonly List<Point> Points = new List<Point>();
        /// <summary>By point, how long the walk to it from the one before takes, in cells at a speed of 1.</summary>
        public readonly List<double> Times = new List<double>();
        /// <summary>
        /// The ends in the level's units, where the query or a link gives them: a round trip through cells would blur
        /// them.
        /// </summary>
        public Point? Start, End;
        public LinkEdge? Exit;

        public bool EndsAtSeam => Exit.HasValue && Exit.Value.Link.IsSeam;
    }

    /// <summary>
    /// Where a route starts or ends, and the closest node. An end that was moved stands on that node, and has no place.
    /// </summary>
    internal struct Terminal
    {
        public FloorGraph Floor;
        public int Node;
        public Point Point;
        public Point? Place;

        public int Index => Node - Floor.FirstNode;
        public Point NodePosition => Floor.PositionOf(Index);
        public bool IsAtGapNode => Index >= Floor.Areas.Length;
    }

    /// <summary>
    /// A route in cells, from the search's path to the smoothed line. Its lists serve one query after another.
    /// </summary>
    internal sealed class Course
    {
        public readonly PooledList<Stretch> Stretches = new PooledList<Stretch>(() => new Stretch());
        /// <summary>
        /// Each stretch is a start, the nodes at which the path turns, and an end: the nodes between turns are left
        /// out.
        /// </summary>
        public bool OnNodes;
        /// <summary>Of the path, before smoothing.</summary>
        public double GraphCost;
        public int NodeCount;
        /// <summary>Of the stretches, once they are measured.</summary>
        public double Cost, Length;

        public List<Point> LastPoints => Stretches.Last.Points;

        public static Stretch AddStretch(PooledList<Stretch> stretches, int floor)
        {
            Stretch stretch = stretches.Add();
            stretch.Floor = floor;
            stretch.Points.Clear();
            stretch.Start = stretch.End = null;
            stretch.Exit = null;
            return stretch;
        }

        /// <summary>The next node from one turn toward another. A gap edge is shorter than the spacing.</summary>
        public static Point NodeToward(Point from, Point to, int spacing) =>
            new Point(
                from.X + Clamp(to.X - from.X, -spacing, spacing), from.Y + Clamp(to.Y - from.Y, -spacing, spacing));

        public void Begin(Terminal start, double graphCost)
        {
            Stretches.Clear();
            AddStretch(Stretches, start.Floor.Index).Start = start.Place;
            LastPoints.Add(start.Point);
            OnNodes = false;
            GraphCost = graphCost;
            NodeCount = 0;
        }

        public void TakeLink(LinkEdge edge)
        {
            LastPoints.Add(edge.Entry.Point);
            Stretches.Last.End = edge.Entry.Place;
            Stretches.Last.Exit = edge;
            AddStretch(Stretches, edge.Exit.Floor.Index).Start = edge.Exit.Place;
            LastPoints.Add(edge.Exit.Point);
        }

        public void Finish(Terminal goal)
        {
            LastPoints.Add(goal.Point);
            Stretches.Last.End = goal.Place;
        }

        public void Measure(Walker[] walkers)
        {
            Cost = Length = 0;
            for (int each = 0; each < Stretches.Count; each++)
            {
                Stretch stretch = Stretches[each];
                Walker walker = walkers[stretch.Floor];
                stretch.Times.Clear();
                stretch.Times.Add(0);
                for (int at = 1; at < stretch.Points.Count; at++)
                {
                    Walk walk = walker.Measure(stretch.Points[at - 1], stretch.Points[at]);
                    Cost += walk.Cost;
                    Length += walk.Length;
                    stretch.Times.Add(walker.Time(stretch.Points[at - 1], stretch.Points[at], walk.Cost));
                }
                Cost += stretch.Exit?.LinkCost ?? 0;
                Length += stretch.Exit?.Length ?? 0;
            }
        }
    }
}
