namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>A short step between two nodes, of which at least one is a gap node.</summary>
    internal struct GapEdge
    {
        public int To;
        /// <summary>A walk against one-way ground is infinite.</summary>
        public double Cost, CostBack;

        public bool RunsBothWays => Cost + CostBack < Infinity;
    }

    /// <summary>
    /// Numbers for the gap nodes of all floors. They depend on the edits so far, so no tie goes by them.
    /// </summary>
    internal sealed class GapNumbers
    {
        /// <summary>They follow the boxes' numbers.</summary>
        public int First;

        readonly List<Point> positions = new List<Point>();
        readonly List<int> floors = new List<int>();
        readonly Stack<int> free = new Stack<int>();

        public int End => First + floors.Count;
        public bool Any => floors.Count > free.Count;

        public Point PositionOf(int node) => positions[node - First];

        public int FloorOf(int node) => floors[node - First];

        public void Release(int node) => free.Push(node);

        public int Take(int floor, Point position)
        {
            if (free.Count == 0)
            {
                free.Push(End);
                floors.Add(floor);
                positions.Add(position);
            }
            int node = free.Pop();
            floors[node - First] = floor;
            positions[node - First] = position;
            return node;
        }
    }

    /// <summary>A floor's nodes on cell sides and corners, where the centres miss a gap, and their edges.</summary>
    internal sealed class Gaps
    {
        /// <summary>A change to a node can decide whether a place this many cells away is a gap node.</summary>
        public const int Reach = 5;

        static readonly GapEdge[] NoEdges = { };

        public readonly GapNumbers Numbers;
        /// <summary>By box times four plus the kind of place.</summary>
        public readonly Dictionary<int, int> Nodes = new Dictionary<int, int>();
        public readonly Dictionary<int, GapEdge[]> Edges = new Dictionary<int, GapEdge[]>();

        readonly FloorGraph floor;
        // By box, a bit for each of its places that has gap edges.
        readonly byte[] marks;

        public Gaps(FloorGraph floor, GapNumbers numbers)
        {
            this.floor = floor;
            Numbers = numbers;
            marks = new byte[floor.Spacing == 1 && floor.Walker.Radius > 0.5 ? floor.Extent.Size : 0];
        }

        /// <summary>Only for an agent that is wider than a cell, with a node to each cell.</summary>
        public bool AreNeeded => marks.Length > 0;

        public bool HasEdges(int index) =>
            AreNeeded && (index >= marks.Length || marks[index] >> HalfPlace.Centre != 0);

        public GapEdge[] EdgesOf(int node) =>
            HasEdges(node - floor.FirstNode) && Edges.TryGetValue(node, out var edges) ? edges : NoEdges;

        /// <summary>Whether a gap node may stand on the border of a box that has a node.</summary>
        public bool AreRound(int box) =>
            AreNeeded && (marks[box] | marks[box + 1] | marks[box + floor.Stride] | marks[box + floor.Stride + 1]) != 0;

        /// <summary>The gap node on the corner, the top side or the left side of a box, or None.</summary>
        public int NodeOfBox(int box, int kind) =>
            AreNeeded && (marks[box] & ~(1 << HalfPlace.Centre)) != 0 && Nodes.TryGetValue(4 * box + kind, out int node)
                ? node
                : None;

        /// <summary>The node of either sort at a place, or None.</summary>
        public int NodeAt(HalfPlace place)
        {
            if (!floor.Extent.Holds(place.Column, place.Row)) return None;
            if (place.Kind != HalfPlace.Centre) return Nodes.TryGetValue(KeyOf(place), out int node) ? node : None;
            int box = floor.Extent.IndexOf(place.Column, place.Row);
            return floor.Areas[box] == 0 ? None : floor.FirstNode + box;
        }

        /// <summary>
        /// Finds the gap nodes of a block anew, and the edges up to a cell beyond. Returns whether it had or has any.
        /// </summary>
        public bool Repair(Region cells)
        {
            var wanted = new Dictionary<int, HalfPlace>();
            foreach (HalfPlace place in GapRule.FindPlaces(floor, cells)) wanted[KeyOf(place)] = place;
            var toTrace = new Dictionary<int, HalfPlace>();
            foreach (HalfPlace place in MarkedPlaces(cells.Grow(1).Intersect(floor.Extent)))
            {
                int key = KeyOf(place);
                bool isGapNode = Nodes.TryGetValue(key, out int node);
                marks[key >> 2] = 0;
                Edges.Remove(isGapNode ? node : floor.FirstNode + (key >> 2));
                toTrace[key] = place;
                if (!isGapNode || wanted.ContainsKey(key) || !cells.Holds(place.Column, place.Row)) continue;
                Nodes.Remove(key);
                Numbers.Release(node);
            }
            foreach (HalfPlace place in wanted.Values)
            {
                if (!Nodes.ContainsKey(KeyOf(place))) Nodes[KeyOf(place)] = Numbers.Take(floor.Index, place.Point);
                toTrace[KeyOf(place)] = place;
                foreach (HalfPlace step in GapRule.StepsOn(floor)) toTrace[KeyOf(place.Plus(step))] = place.Plus(step);
            }
            foreach (HalfPlace place in toTrace.Values) TraceEdges(place);
            return toTrace.Count > 0;
        }

        int KeyOf(HalfPlace place) => 4 * floor.Extent.IndexOf(place.Column, place.Row) + place.Kind;

        List<HalfPlace> MarkedPlaces(Region cells)
        {
            var places = new List<HalfPlace>();
            for (int row = cells.Top; row < cells.Bottom; row++)
                for (int column = cells.Left; column < cells.Right; column++)
                    for (int kinds = marks[floor.Extent.IndexOf(column, row)]; kinds != 0; kinds &= kinds - 1)
                        places.Add(HalfPlace.InCell(column, row, LowestBit(kinds)));
            return places;
        }

        void TraceEdges(HalfPlace place)
        {
            int node = NodeAt(place);
            if (node == None) return;
            Walker walker = floor.Walker;
            var edges = new List<GapEdge>();
            foreach (HalfPlace step in GapRule.StepsOn(floor))
            {
                int next = NodeAt(place.Plus(step));
                Point from = place.Point, to = place.Plus(step).Point;
                if (next == None || !walker.IsClear(from, to)) continue;
                double cost = walker.Measure(from, to).Cost, costBack = walker.Measure(to, from).Cost;
                edges.Add(new GapEdge { To = next, Cost = cost, CostBack = costBack });
            }
            if (edges.Count == 0) return;
            Edges[node] = edges.ToArray();
            marks[KeyOf(place) >> 2] |= (byte)(1 << place.Kind);
        }
    }
}
