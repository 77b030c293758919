namespace Navpaint.Core
{
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// A cell's corner, top side, left side or centre, counted in half cells from the level's corner.
    /// </summary>
    internal struct HalfPlace
    {
        public const int Centre = 3;

        public readonly int U, V;

        public HalfPlace(int u, int v)
        {
            U = u;
            V = v;
        }

        public static HalfPlace InCell(int column, int row, int kind) =>
            new HalfPlace(2 * column + (kind & 1), 2 * row + (kind >> 1));

        public int Column => U >> 1;
        public int Row => V >> 1;
        /// <summary>Which of its cell's four places it is.</summary>
        public int Kind => U & 1 | (V & 1) << 1;
        public Point Point => new Point(U / 2.0, V / 2.0);

        public HalfPlace Plus(HalfPlace step) => new HalfPlace(U + step.U, V + step.V);
    }

    /// <summary>
    /// Finds where the cells' centres miss a gap, in one band of cells. The manual's rules define the words.
    /// </summary>
    internal sealed class GapRule
    {
        const int AllSides = 0xf;

        static readonly HalfPlace[] HalfSteps = StepsOf(-1, -1, 0, -1, 1, -1, -1, 0, 1, 0, -1, 1, 0, 1, 1, 1);
        static readonly HalfPlace[] AllSteps =
            HalfSteps.Concat(StepsOf(-1, -2, 1, -2, -2, -1, 2, -1, -2, 1, 2, 1, -1, 2, 1, 2)).ToArray();

        // The centre that stands in for a place, and the place on the way there if that takes two half steps.
        struct Home
        {
            public bool IsKnown;
            public int Box;
            public HalfPlace? Via;
        }

        readonly FloorGraph floor;
        readonly Region block;
        // By cell of the block, a bit for each place where the agent fits.
        readonly byte[] fitting;
        readonly Home[] homes;
        readonly List<int> reached = new List<int>();

        GapRule(FloorGraph floor, Region band)
        {
            this.floor = floor;
            block = band.Grow(3).Intersect(floor.Extent);
            var places = Enumerable.Range(0, 4).Select(kind => HalfPlace.InCell(0, 0, kind).Point);
            fitting = Stencil.ClearIn(floor, places.Select(place => new Stencil(floor, place, place)).ToList(), block);
            homes = new Home[4 * block.Size];
        }

        /// <summary>Past this radius a slanting gap is so long that eight directions can miss it.</summary>
        public static bool TakesKnightSteps(FloorGraph floor) => floor.Walker.Radius > 2.5;

        /// <summary>The steps that can be missed, and that gap edges take.</summary>
        public static HalfPlace[] StepsOn(FloorGraph floor) => TakesKnightSteps(floor) ? AllSteps : HalfSteps;

        /// <summary>The places of the gap nodes in a block of cells. Some come more than once.</summary>
        public static List<HalfPlace> FindPlaces(FloorGraph floor, Region cells)
        {
            var found = new List<HalfPlace>();
            foreach (Region band in cells.Grow(2).Intersect(floor.Extent).Bands())
                new GapRule(floor, band).Search(band, found);
            return found.FindAll(place => place.Kind != HalfPlace.Centre && cells.Holds(place.Column, place.Row));
        }

        static HalfPlace[] StepsOf(params int[] pairs) =>
            Enumerable.Range(0, pairs.Length / 2).Select(at => new HalfPlace(pairs[2 * at], pairs[2 * at + 1]))
                .ToArray();

        void Search(Region band, List<HalfPlace> found)
        {
            for (int row = band.Top; row < band.Bottom; row++)
            {
                for (int column = band.Left; column < band.Right; column++)
                {
                    if (IsInTheOpen(floor.Extent.IndexOf(column, row))) continue;
                    for (int kinds = fitting[block.IndexOf(column, row)]; kinds != 0; kinds &= kinds - 1)
                        AddMissedSteps(HalfPlace.InCell(column, row, LowestBit(kinds)), found);
                }
            }
        }

        // No half step is missed beside a node whose four squares have all their sides.
        bool IsInTheOpen(int box)
        {
            byte[] edges = floor.Edges;
            if ((edges[box] & AllSides) != AllSides) return false;
            int round = edges[box - 1] & edges[box + 1] & edges[box - floor.Stride] & edges[box + floor.Stride];
            return (round & AllSides) == AllSides;
        }

        void AddMissedSteps(HalfPlace from, List<HalfPlace> found)
        {
            Home here = HomeOf(from);
            HalfPlace[] steps = StepsOn(floor);
            // Half steps one way only, since the other end finds the rest. A knight's step may end in the open.
            for (int at = HalfSteps.Length / 2; at < steps.Length; at++)
            {
                HalfPlace to = from.Plus(steps[at]);
                if (!FitsAt(to)) continue;
                Home there = HomeOf(to);
                if (AreJoinedNearby(here.Box, there.Box) || !CanStep(from, to)) continue;
                found.Add(from);
                found.Add(to);
                if (here.Via.HasValue) found.Add(here.Via.Value);
                if (there.Via.HasValue) found.Add(there.Via.Value);
            }
        }

        bool FitsAt(HalfPlace place) =>
            block.Holds(place.Column, place.Row)
            && (fitting[block.IndexOf(place.Column, place.Row)] >> place.Kind & 1) != 0;

        bool CanStep(HalfPlace from, HalfPlace to) => FitsAt(to) && floor.Walker.IsClear(from.Point, to.Point);

        Home HomeOf(HalfPlace place)
        {
            int key = 4 * block.IndexOf(place.Column, place.Row) + place.Kind;
            if (homes[key].IsKnown) return homes[key];
            var home = new Home { IsKnown = true, Box = BoxBeside(place) };
            for (int at = 0; at < HalfSteps.Length && home.Box == None; at++)
            {
                HalfPlace via = place.Plus(HalfSteps[at]);
                if (CanStep(place, via)) home.Box = BoxBeside(via);
                if (home.Box != None) home.Via = via;
            }
            return homes[key] = home;
        }

        int BoxBeside(HalfPlace place)
        {
            if (place.Kind == HalfPlace.Centre) return floor.Extent.IndexOf(place.Column, place.Row);
            foreach (HalfPlace step in HalfSteps)
            {
                HalfPlace to = place.Plus(step);
                if (to.Kind == HalfPlace.Centre && CanStep(place, to)) return floor.Extent.IndexOf(to.Column, to.Row);
            }
            return None;
        }

        // Whether edges, whichever way they run, join two nodes within the block round them and one node more.
        bool AreJoinedNearby(int from, int to)
        {
            if (from == None || to == None) return false;
            if (from == to) return true;
            int stride = floor.Stride;
            Region near = Region.At(from % stride, from / stride).Unite(Region.At(to % stride, to / stride)).Grow(1);
            reached.Clear();
            reached.Add(from);
            for (int at = 0; at < reached.Count; at++)
            {
                for (int ways = floor.JoinsOf(reached[at]); ways != 0; ways &= ways - 1)
                {
                    int next = reached[at] + floor.Offsets[LowestBit(ways)];
                    if (next == to) return true;
                    if (near.Holds(next % stride, next / stride) && !reached.Contains(next)) reached.Add(next);
                }
            }
            return false;
        }
    }
}
