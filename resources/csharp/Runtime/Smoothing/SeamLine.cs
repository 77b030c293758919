namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// A line over several floors from a scene. It moves the places where it changes floors, until it has no bend
    /// there.
    /// </summary>
    internal sealed class SeamLine
    {
        // How many bends on either side of a crossing a shortcut may leave out.
        const int Reach = 3;
        // Where no shortcut can be walked, the corner is cut this far along its two legs.
        static readonly double[] Bevels = { 0.5, 0.25, 0.1, 0.03 };

        /// <summary>A taut line enters no costlier area.</summary>
        public bool IsTaut;

        readonly Walker[] walkers;
        readonly Crossing crossing = new Crossing();
        readonly List<Waypoint> points = new List<Waypoint>(), shortcut = new List<Waypoint>();
        readonly List<int> befores = new List<int>(), afters = new List<int>();

        public SeamLine(Walker[] walkers)
        {
            this.walkers = walkers;
        }

        /// <summary>Joins the stretches from `first` to `last`, each of which ends where the next begins.</summary>
        public void Load(PooledList<Stretch> pieces, int first, int last)
        {
            points.Clear();
            points.Add(new Waypoint(pieces[first].Points[0], walkers[pieces[first].Floor]));
            for (int each = first; each <= last; each++)
            {
                List<Point> own = pieces[each].Points;
                for (int at = 0; at < own.Count - (each < last ? 1 : 0); at++)
                {
                    // Of several at one place, the last says on which floor the line goes on. The start keeps its own.
                    if (points.Count > 1 && points.Last().Point.Is(own[at])) points.RemoveAt(points.Count - 1);
                    points.Add(new Waypoint(own[at], walkers[pieces[each].Floor]));
                }
            }
            if (points.Count > 2 && points[1].Walker == points[0].Walker && points[1].Point.Is(points[0].Point))
                points.RemoveAt(1);
        }

        /// <summary>Sets the runs of points on one floor.</summary>
        public void Store(PooledList<Stretch> pieces)
        {
            pieces.Clear();
            Course.AddStretch(pieces, points[0].Walker.Surface.Index);
            foreach (Waypoint each in points)
            {
                int floor = each.Walker.Surface.Index;
                pieces.Last.Points.Add(each.Point);
                if (floor != pieces.Last.Floor) Course.AddStretch(pieces, floor).Points.Add(each.Point);
            }
        }

        /// <summary>Returns whether any crossing has moved.</summary>
        public bool StraightenCrossings()
        {
            bool hasMoved = false;
            for (int most = 2 * points.Count, at; most > 0 && (at = NextCrossing()) != None; most--)
            {
                points[at] = new Waypoint(points[at].Point, points[at].Walker) { IsTried = true };
                hasMoved |= Straighten(at);
            }
            return hasMoved;
        }

        static Walk Measure(List<Waypoint> line, int first, int last)
        {
            var sum = new Walk();
            for (int at = first; at < last; at++)
            {
                Walk walk = line[at].Walker.Measure(line[at].Point, line[at + 1].Point);
                sum.Cost += walk.Cost;
                sum.GreatestCost = Math.Max(sum.GreatestCost, walk.GreatestCost);
            }
            return sum;
        }

        int NextCrossing()
        {
            for (int at = 1; at < points.Count - 1; at++)
                if (points[at].Walker != points[at - 1].Walker && !points[at].IsTried && IsBend(at)) return at;
            return None;
        }

        bool IsBend(int at) =>
            at == 0 || at == points.Count - 1
            || points[at].Point.DistanceToSegment(points[at - 1].Point, points[at + 1].Point) > 1e-6;

        // The furthest first.
        void FindBends(List<int> bends, int from, int way)
        {
            bends.Clear();
            for (int at = from + way; at >= 0 && at < points.Count && bends.Count < Reach; at += way)
                if (IsBend(at)) bends.Insert(0, at);
        }

        bool Straighten(int at)
        {
            FindBends(befores, at, -1);
            FindBends(afters, at, 1);
            foreach (int first in befores)
                foreach (int last in afters)
                    if (crossing.Walks(points[first], points[last]) && TryShortcut(first, last, null)) return true;
            Waypoint before = points[at - 1], here = points[at];
            foreach (double share in Bevels)
            {
                var from = new Waypoint(here.Point.Toward(before.Point, share), before.Walker);
                var to = new Waypoint(here.Point.Toward(points[at + 1].Point, share), here.Walker);
                if (crossing.Walks(from, to) && TryShortcut(at - 1, at + 1, to)) return true;
            }
            return false;
        }

        // Replaces the points between two with the crossing's walk. That of a bevel begins and ends on the legs beside
        // them.
        bool TryShortcut(int first, int last, Waypoint? bevelEnd)
        {
            shortcut.CopyFrom(crossing.Waypoints);
            if (bevelEnd.HasValue)
            {
                shortcut.Insert(0, points[first]);
                shortcut.Add(bevelEnd.Value);
            }
            shortcut.Add(points[last]);
            for (int at = 0; at < shortcut.Count; at++)
            {
                Point next = shortcut[Math.Min(at + 1, shortcut.Count - 1)].Point;
                if (!shortcut[at].Walker.CanWalk(shortcut[at].Point, next)) return false;
            }
            Walk before = Measure(points, first, last), after = Measure(shortcut, 0, shortcut.Count - 1);
            if (after.Cost > before.Cost * (1 + 1e-9) || (IsTaut && after.GreatestCost > before.GreatestCost))
                return false;
            points.Splice(first, last + 1 - first, shortcut);
            return true;
        }
    }
}
