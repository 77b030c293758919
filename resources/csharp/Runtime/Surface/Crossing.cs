namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;

    /// <summary>A point, and the floor on which a line goes on from it.</summary>
    internal struct Waypoint
    {
        public Point Point;
        public Walker Walker;
        /// <summary>Smoothing has tried to move it.</summary>
        public bool IsTried;

        public Waypoint(Point point, Walker walker)
        {
            Point = point;
            Walker = walker;
            IsTried = false;
        }

        /// <summary>
        /// Near the rim of a floor from a scene, the agent may fit only on another that holds the same ground.
        /// </summary>
        public static Waypoint Standing(Point point, Walker walker)
        {
            var own = new Waypoint(point, walker);
            if (!walker.Surface.Scene.Exists || walker.Fits(point)) return own;
            foreach (Walker twin in walker.Floors)
                if (own.FitsOn(twin)) return new Waypoint(point, twin);
            return own;
        }

        /// <summary>Whether another floor holds the ground here, and the agent fits on it.</summary>
        public bool FitsOn(Walker twin) => Walker.Surface.SharesGround(twin.Surface, Point) && twin.Fits(Point);
    }

    /// <summary>Follows a straight line from floor to floor, over the ground that floors from a scene share.</summary>
    internal sealed class Crossing
    {
        // How many cells before the end of one floor's ground a place to change floors is looked for.
        const int LookBack = 3;
        const double MostSteps = 1e9;

        /// <summary>Of the last line: its start, and each place at which it changes floors.</summary>
        public readonly List<Waypoint> Waypoints = new List<Waypoint>();

        Point start, end;
        double count;

        /// <summary>Whether a straight walk ends on the ground that `to` stands on.</summary>
        public bool Walks(Waypoint from, Waypoint to)
        {
            if (!Follow(from, to.Point)) return false;
            Walker last = Waypoints.Last().Walker;
            return last == to.Walker || last.Surface.SharesGround(to.Walker.Surface, to.Point);
        }

        /// <summary>Where a straight walk last changes floors, or its start.</summary>
        public Waypoint LastWaypoint(Waypoint from, Point to)
        {
            Follow(from, to);
            return Waypoints.Last();
        }

        /// <summary>Along a wall, the floor that it starts on may end where another goes on.</summary>
        public Waypoint Slide(Waypoint from, Point by)
        {
            Waypoint last = LastWaypoint(from, from.Point.Along(by, 1));
            Point at = last.Point;
            var rest = new Point(by.X - (at.X - from.Point.X), by.Y - (at.Y - from.Point.Y));
            var best = new Waypoint(Sweep.Slide(last.Walker, at, rest), last.Walker);
            foreach (Walker twin in last.Walker.Floors)
            {
                if (!last.FitsOn(twin)) continue;
                Point reached = Sweep.Slide(twin, at, rest);
                if (at.DistanceTo(reached) > at.DistanceTo(best.Point) + 1e-6) best = new Waypoint(reached, twin);
            }
            return best;
        }

        Point PointAt(int step) => step >= count
            ? end
            : new Point(start.X + (end.X - start.X) * step / count, start.Y + (end.Y - start.Y) * step / count);

        // Returns whether the whole line can be walked.
        bool Follow(Waypoint from, Point to)
        {
            start = from.Point;
            end = to;
            count = Math.Ceiling(start.DistanceTo(end));
            Waypoints.Clear();
            Waypoints.Add(from);
            int first = 0;
            for (Waypoint last = from; !last.Walker.CanWalk(last.Point, to); last = Waypoints.Last())
            {
                if (!last.Walker.Surface.Scene.Exists || !(count < MostSteps) || Waypoints.Count > count) return false;
                int free = first, blocked = (int)count;
                while (blocked - free > 1)
                {
                    int middle = (free + blocked) / 2;
                    if (last.Walker.CanWalk(last.Point, PointAt(middle))) free = middle;
                    else blocked = middle;
                }
                int step = free, earliest = Math.Max(first, free - LookBack);
                while (step >= earliest && !TryChangeFloors(last, PointAt(step), PointAt(blocked))) step--;
                if (step < earliest) return false;
                first = step;
            }
            return true;
        }

        bool TryChangeFloors(Waypoint last, Point point, Point beyond)
        {
            foreach (Walker twin in last.Walker.Floors)
            {
                if (!new Waypoint(point, last.Walker).FitsOn(twin) || !twin.CanWalk(point, beyond)) continue;
                if (!last.Walker.CanWalk(last.Point, point)) return false;
                Waypoints.Add(new Waypoint(point, twin));
                return true;
            }
            return false;
        }
    }
}
