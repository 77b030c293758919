namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    internal enum Verdict { Taken, Blocked, CostsMore }

    /// <summary>An any-angle line that is being polished, and the one test that every change to it must pass.</summary>
    internal sealed class BentLine
    {
        /// <summary>
        /// A moved point lies in the middle of a square of this size, so that no new leg runs along a cell border.
        /// </summary>
        public const double Grain = 1.0 / 512;

        struct Bend
        {
            public Point Point;
            // Of the walk to the next bend.
            public double Cost, Dip;
        }

        public readonly Walker Walker;

        readonly List<Bend> bends = new List<Bend>();
        // What is being tried: the first bend again, and the new ones.
        readonly List<Bend> legs = new List<Bend>();

        public BentLine(Walker walker)
        {
            Walker = walker;
        }

        public int Count => bends.Count;
        public Point this[int index] => bends[index].Point;

        public static Point Near(double x, double y) =>
            new Point((Math.Floor(x / Grain) + 0.5) * Grain, (Math.Floor(y / Grain) + 0.5) * Grain);

        /// <summary>
        /// Adds the end of a leg, which is split where the ground is furthest from it until it stays within maxDip.
        /// </summary>
        public static void AddDipPoints(List<Point> points, Walker walker, Point from, Point to)
        {
            Walk walk = walker.Measure(from, to);
            if (walk.Dip > walker.MaxDip + 1e-9 && walk.DipAt < 1)
            {
                Point middle = from.Toward(to, walk.DipAt);
                AddDipPoints(points, walker, from, middle);
                AddDipPoints(points, walker, middle, to);
            }
            else points.Add(to);
        }

        public void Load(List<Point> points)
        {
            bends.Clear();
            for (int at = 1; at < points.Count; at++)
            {
                if (points[at].Is(points[at - 1])) continue;
                Walk walk = Walker.Measure(points[at - 1], points[at]);
                bends.Add(new Bend { Point = points[at - 1], Cost = walk.Cost, Dip = walk.Dip });
            }
            bends.Add(new Bend { Point = points.Last() });
        }

        /// <summary>Sets the line's points, with those that maxDip asks for.</summary>
        public void Store(List<Point> points)
        {
            points.Clear();
            points.Add(this[0]);
            for (int at = 1; at < Count; at++)
            {
                if (bends[at - 1].Dip > Walker.MaxDip) AddDipPoints(points, Walker, this[at - 1], this[at]);
                else points.Add(this[at]);
            }
        }

        public Verdict TryStraight(int first, int last)
        {
            BeginLegs(first);
            return Judge(first, last);
        }

        public bool Takes(int first, int last, Point via)
        {
            BeginLegs(first);
            legs.Add(new Bend { Point = via });
            return Judge(first, last) == Verdict.Taken;
        }

        public bool Takes(int first, int last, Point via, Point then)
        {
            BeginLegs(first);
            legs.Add(new Bend { Point = via });
            legs.Add(new Bend { Point = then });
            return Judge(first, last) == Verdict.Taken;
        }

        public bool Takes(int first, int last, List<Point> via)
        {
            BeginLegs(first);
            foreach (Point point in via) legs.Add(new Bend { Point = point });
            return Judge(first, last) == Verdict.Taken;
        }

        void BeginLegs(int first)
        {
            legs.Clear();
            legs.Add(bends[first]);
        }

        Point EndOfLeg(int leg, int last) => leg + 1 < legs.Count ? legs[leg + 1].Point : this[last];

        // Puts the legs in the place of the bends between two, if the agent can walk them and they are cheaper.
        // Cost refuses most, so it comes first.
        Verdict Judge(int first, int last)
        {
            for (int at = 0; at < legs.Count; at++)
                if (Walker.Blocked.IsBlocked(legs[at].Point)) return Verdict.Blocked;
            double allowance = 0;
            for (int at = first; at < last; at++) allowance += bends[at].Cost;
            // Two sums over one straight line differ in their last bits, and a move has to save more than that.
            allowance *= legs.Count == 1 ? 1 + 1e-9 : 1 - 1e-9;
            for (int at = 0; at < legs.Count; at++)
            {
                Walk walk = Walker.Measure(legs[at].Point, EndOfLeg(at, last));
                allowance -= walk.Cost;
                if (!(allowance >= 0)) return walk.Cost < Infinity ? Verdict.CostsMore : Verdict.Blocked;
                legs[at] = new Bend { Point = legs[at].Point, Cost = walk.Cost, Dip = walk.Dip };
            }
            for (int at = 0; at < legs.Count; at++)
                if (!Walker.CanWalk(legs[at].Point, EndOfLeg(at, last))) return Verdict.Blocked;
            bends.Splice(first, last - first, legs);
            return Verdict.Taken;
        }
    }
}
