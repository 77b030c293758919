namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Turns a flood's paths into a few straight walks at any angle, between a point and the nodes of a tile.
    /// </summary>
    internal sealed class WayFinder
    {
        // A path over eight directions is some 5% longer than it need be, so a straight walk has to beat it by that.
        const double GoodShare = 0.95;

        struct Turn
        {
            public Point Point;
            public int Index;
            // The flood's cost between its source and here.
            public double Cost;
        }

        public readonly Flood Flood;
        /// <summary>Of the last way: the indexes of the nodes at which it bends, counted from the point.</summary>
        public readonly List<int> Bends = new List<int>();

        readonly FloorGraph floor;
        readonly List<int> indexes = new List<int>();
        readonly List<Turn> turns = new List<Turn>();
        Point point;
        int source;
        bool prefersStraight, isFlooded;

        public WayFinder(FloorGraph floor)
        {
            this.floor = floor;
            Flood = new Flood(floor);
        }

        /// <summary>
        /// The point can walk to the source, a node of the flood's tile. In haste, any clear straight walk will do.
        /// </summary>
        public void Begin(Point from, int sourceIndex, bool isHasty)
        {
            point = from;
            source = sourceIndex;
            prefersStraight = Flood.IsEven || (isHasty && !Flood.HasFields);
            isFlooded = false;
        }

        /// <summary>The way to a node, or from it if the flood runs backward.</summary>
        public bool TryFind(int index, out double cost)
        {
            Bends.Clear();
            cost = prefersStraight ? StraightCost(point, floor.PositionOf(index)) : Infinity;
            if (cost < Infinity) return true;
            if (!isFlooded) Flood.Fill(source);
            isFlooded = true;
            if (!Flood.Reaches(index)) return false;
            if (!prefersStraight) cost = StraightCost(point, floor.PositionOf(index));
            if (cost <= GoodShare * Flood.CostOf(index) / Flood.Scale) return true;
            Flood.ReadTurns(indexes, index);
            turns.Clear();
            if (!point.Is(floor.PositionOf(source))) turns.Add(new Turn { Point = point, Index = source });
            foreach (int each in indexes)
                turns.Add(
                    new Turn { Point = floor.PositionOf(each), Index = each, Cost = Flood.CostOf(each) / Flood.Scale });
            cost = Straighten(0, turns.Count - 1, cost);
            return true;
        }

        double CostOf(Point near, Point far) =>
            (Flood.IsBackward ? floor.Walker.Measure(far, near) : floor.Walker.Measure(near, far)).Cost;

        double StraightCost(Point near, Point far) => floor.Walker.IsClear(near, far) ? CostOf(near, far) : Infinity;

        // The cheaper of the straight walk and the two halves, which meet at the turn that is furthest from it.
        double Straighten(int first, int last, double? known)
        {
            Point a = turns[first].Point, b = turns[last].Point;
            if (last - first < 2) return known < Infinity ? known.Value : CostOf(a, b);
            double straight = known ?? StraightCost(a, b), greatest = 0;
            if (straight <= GoodShare * (turns[last].Cost - turns[first].Cost)) return straight;
            int middle = first + 1, count = Bends.Count;
            for (int at = first + 1; at < last; at++)
            {
                double away = Math.Abs(turns[at].Point.SideOf(a, b));
                if (away <= greatest) continue;
                greatest = away;
                middle = at;
            }
            double halves = Straighten(first, middle, null);
            Bends.Add(turns[middle].Index);
            halves += Straighten(middle, last, null);
            if (straight <= halves) Bends.Truncate(count);
            return Math.Min(straight, halves);
        }
    }
}
