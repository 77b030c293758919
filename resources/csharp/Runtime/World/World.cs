namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    internal sealed class Door
    {
        public readonly string Id;
        /// <summary>On its own floor, and on each other that holds some of the ground under it.</summary>
        public readonly List<Cover> Covers;
        public bool IsOpen = true;

        public Door(string id, List<Cover> covers)
        {
            Id = id;
            Covers = covers;
        }
    }

    /// <summary>
    /// A level and what a game has changed in it. Every walker and graph that is built follows those changes.
    /// </summary>
    internal sealed class World
    {
        const int MostPenaltyFields = 64;

        struct AddedPenalty
        {
            public Surface Surface;
            public PenaltyField Field;
            public Outline Outline;
            public double Amount, Falloff;
        }

        public readonly CellGrid Grid;
        public readonly Surface[] Surfaces;
        public readonly Agent[] Agents;
        public readonly Link[] Links;
        public readonly List<Door> Doors = new List<Door>();
        /// <summary>By agent. Both are built on first use.</summary>
        public readonly Lazy<Walker[]>[] Walkers;
        public readonly Lazy<Navigator>[] Navigators;

        readonly Dictionary<int, List<Cover>> obstacles = new Dictionary<int, List<Cover>>();
        // In the order of their handles, which is that of their sum.
        readonly SortedDictionary<int, AddedPenalty> penalties = new SortedDictionary<int, AddedPenalty>();
        int handles;

        public World(CellGrid grid, Surface[] surfaces, Agent[] agents, Link[] links)
        {
            Grid = grid;
            Surfaces = surfaces;
            Agents = agents;
            Links = links;
            foreach (Surface surface in surfaces) SceneGround.FindOwners(surface, surfaces);
            Walkers = Array.ConvertAll(
                agents, agent => new Lazy<Walker[]>(() => Walker.CreateAll(surfaces, agent), false));
            Navigators = Array.ConvertAll(
                Walkers, walkers => new Lazy<Navigator>(() => new Navigator(walkers.Value, links), false));
        }

        /// <summary>Rises with each change.</summary>
        public int Revision { get; private set; }

        /// <summary>
        /// The covers of some cells: on their own floor, and on each other that holds some of that ground.
        /// </summary>
        public List<Cover> CoversOf(int floor, List<CellSpan> spans)
        {
            var covers = new List<Cover> { new Cover(floor, spans) };
            foreach (Surface other in Surfaces)
            {
                if (!Surfaces[floor].Scene.Exists || other.Index == floor) continue;
                var shared = new List<CellSpan>();
                foreach (CellSpan span in spans)
                    for (int column = span.Left; column < span.Right; column++)
                        if (Surfaces[floor].SharesGround(other, column, span.Row))
                            CellSpan.Add(shared, Grid.Whole, span.Row, column, column + 1);
                if (shared.Count > 0) covers.Add(new Cover(other.Index, shared));
            }
            return covers;
        }

        public void SetDoor(Door door, bool open)
        {
            if (door.IsOpen != open) SetCovered(door.Covers, !open);
            door.IsOpen = open;
        }

        public int AddObstacle(int floor, Outline outline)
        {
            obstacles[++handles] = CoversOf(floor, outline.SpansIn(outline.RegionWithin(0)));
            SetCovered(obstacles[handles], true);
            return handles;
        }

        public bool RemoveObstacle(int handle)
        {
            if (obstacles.TryGetValue(handle, out var covers)) SetCovered(covers, false);
            return obstacles.Remove(handle);
        }

        public int AddPenalty(int floor, Outline outline, double amount, double falloff, string id)
        {
            Surface surface = Surfaces[floor];
            List<PenaltyField> fields = surface.Penalties;
            int index = fields.FindIndex(field => field.IsAdded && field.Id == id);
            if (index == None)
            {
                index = fields.Count;
                if (index >= MostPenaltyFields)
                    throw new ArgumentException($"A floor holds at most {MostPenaltyFields} kinds of penalty.");
                fields.Add(new PenaltyField { Id = id, Values = new float[surface.Cells.Length], IsAdded = true });
            }
            penalties[++handles] = new AddedPenalty
            {
                Surface = surface,
                Field = fields[index],
                Outline = outline,
                Amount = amount,
                Falloff = falloff,
            };
            Repaint(penalties[handles]);
            return handles;
        }

        public bool RemovePenalty(int handle)
        {
            if (!penalties.TryGetValue(handle, out AddedPenalty penalty)) return false;
            penalties.Remove(handle);
            Repaint(penalty);
            return true;
        }

        void SetCovered(List<Cover> covers, bool covered)
        {
            foreach (Cover cover in covers)
            {
                if (covered) Surfaces[cover.Floor].Covers.Add(cover);
                else Surfaces[cover.Floor].Covers.Remove(cover);
                Follow(cover.Floor, cover.Region, false);
            }
        }

        // The cells are summed anew, so that a penalty that has come off leaves no rounding behind.
        void Repaint(AddedPenalty changed)
        {
            Surface surface = changed.Surface;
            Region region = changed.Outline.RegionWithin(changed.Falloff);
            foreach (Region band in region.Intersect(surface.Extent).Bands())
            {
                var sums = new double[band.Size];
                foreach (AddedPenalty penalty in penalties.Values)
                    if (penalty.Field == changed.Field) AddTo(sums, band, penalty);
                for (int row = band.Top, at = 0; row < band.Bottom; row++)
                    for (int column = band.Left; column < band.Right; column++)
                        changed.Field.Values[surface.Extent.IndexOf(column, row)] = (float)sums[at++];
            }
            Follow(surface.Index, region, true);
            foreach (Surface other in Surfaces)
            {
                var borrowed = new Region();
                foreach (BorrowedCell cell in other.Scene.BorrowedCells)
                    if (cell.Owner == surface.Index && region.Holds(cell.Column, cell.Row))
                        borrowed = borrowed.Unite(Region.At(cell.Column, cell.Row));
                Follow(other.Index, borrowed, true);
            }
        }

        static void AddTo(double[] sums, Region band, AddedPenalty penalty)
        {
            Region block = penalty.Outline.RegionWithin(penalty.Falloff).Intersect(band);
            if (block.IsEmpty) return;
            double[] fade = penalty.Outline.FadeIn(block, penalty.Falloff);
            for (int row = block.Top, at = 0; row < block.Bottom; row++)
                for (int column = block.Left; column < block.Right; column++, at++)
                    if (fade[at] > 0) sums[band.IndexOf(column, row)] += penalty.Amount * fade[at];
        }

        void Follow(int floor, Region cells, bool isCostOnly)
        {
            if (cells.IsEmpty) return;
            Revision++;
            for (int agent = 0; agent < Agents.Length; agent++)
            {
                if (Walkers[agent].IsValueCreated) Walkers[agent].Value[floor].Refresh(cells);
                if (Navigators[agent].IsValueCreated) Navigators[agent].Value.Graph.Repair(floor, cells, isCostOnly);
            }
        }
    }
}
