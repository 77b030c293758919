namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// One floor as one agent meets it: where it fits, and what the ground costs. Lengths are in cells.
    /// </summary>
    internal sealed partial class Walker
    {
        /// <summary>
        /// Even an agent of radius 0 keeps this far from a wall, so that it cannot slip through a corner.
        /// </summary>
        public const double LeastRadius = 0.001;

        public readonly Surface Surface;
        public readonly Agent Agent;
        /// <summary>The agent's walkers on all floors, this one among them.</summary>
        public readonly Walker[] Floors;
        public readonly double Radius, MaxDip;
        /// <summary>The height below which the agent does not sink.</summary>
        public readonly double Waterline;
        public readonly double[] Costs;
        /// <summary>Over the areas that the floor has and the agent may enter.</summary>
        public readonly double LeastCost = Infinity, GreatestCost = -Infinity;
        /// <summary>What blocks the agent now, and what would with no door closed and no obstacle standing.</summary>
        public readonly Mask Blocked, Ground;

        readonly Dictionary<double, Mask> costlier = new Dictionary<double, Mask>();
        float[] penalties = { };
        int penalisedCells;

        Walker(Surface surface, Agent agent, Walker[] floors)
        {
            Surface = surface;
            Agent = agent;
            Floors = floors;
            Costs = agent.Costs;
            Radius = Math.Max(surface.Grid.ToCells(agent.Radius), LeastRadius);
            MaxDip = surface.Grid.ToCells(agent.MaxDip);
            Waterline = agent.Floats ? surface.SeaLevel : -Infinity;
            foreach (byte value in surface.Cells)
            {
                double cost = Costs[value];
                if (cost < LeastCost) LeastCost = cost;
                if (cost > GreatestCost && cost < Infinity) GreatestCost = cost;
            }
            Ground = FindGround();
            Blocked = new Mask(surface.Extent);
        }

        public static Walker[] CreateAll(Surface[] surfaces, Agent agent)
        {
            var floors = new Walker[surfaces.Length];
            foreach (Surface surface in surfaces) floors[surface.Index] = new Walker(surface, agent, floors);
            foreach (Walker walker in floors) walker.Refresh(walker.Surface.Extent);
            return floors;
        }

        public bool HasPenalties => penalisedCells > 0;
        /// <summary>Without penalties and currents, a cell's rate is its area's cost.</summary>
        public bool HasFields => HasPenalties || Surface.HasCurrents;
        /// <summary>Whether every walk costs its flat length times LeastCost.</summary>
        public bool IsUniform => LeastCost == GreatestCost && !Surface.IsHilly && !HasFields;
        /// <summary>Whether every walk costs the same both ways.</summary>
        public bool IsSymmetric => !Surface.HasCurrents && (!Surface.IsHilly || Agent.ClimbCost == 0);
        /// <summary>No walk costs less than this for each cell of its flat length.</summary>
        public double LeastRate => LeastCost * (1 - Surface.StrongestCurrent);

        public double PenaltyIn(int cell) => HasPenalties ? penalties[cell] : 0;

        /// <summary>What a unit of length costs in a cell, currents apart.</summary>
        public double StillRate(int cell) => Costs[Surface.Cells[cell]] + PenaltyIn(cell);

        public double RateIn(int cell, double headingX, double headingY) =>
            Costs[Surface.Cells[cell]] * Surface.CurrentFactor(cell, headingX, headingY) + PenaltyIn(cell);

        public double HeightAt(Point point) => Surface.HeightAt(point, Waterline);

        public bool Fits(Point point) => IsClear(point, point);

        /// <summary>Whether the agent's body touches nothing between two points, which is the same both ways.</summary>
        public bool IsClear(Point from, Point to) => Blocked.IsSweepClear(Radius, from, to);

        public bool RunsAgainst(Point from, Point to) => Surface.HasOneWay && Measure(from, to).Cost == Infinity;

        public bool CanWalk(Point from, Point to) => IsClear(from, to) && !RunsAgainst(from, to);

        /// <summary>The cells that cost more. Each mask is made when smoothing first asks for it.</summary>
        public Mask CostlierThan(double cost)
        {
            if (costlier.TryGetValue(cost, out var known)) return known;
            Region extent = Surface.Extent;
            var mask = new Mask(extent);
            for (int row = extent.Top, cell = 0; row < extent.Bottom; row++)
                for (int column = extent.Left; column < extent.Right; column++, cell++)
                    if (Costs[Surface.Cells[cell]] <= cost) mask.Open(column, row);
            return costlier[cost] = mask;
        }

        /// <summary>Catches up with a change to the penalties or covers of a block of cells.</summary>
        public void Refresh(Region changed)
        {
            Region region = changed.Intersect(Surface.Extent);
            if (region.IsEmpty) return;
            WeighPenalties(region);
            Blocked.CopyRows(Ground, region.Top, region.Bottom);
            foreach (Cover cover in Surface.Covers)
            {
                if (cover.Region.Bottom <= region.Top || cover.Region.Top >= region.Bottom) continue;
                foreach (CellSpan span in cover.Spans)
                    if (span.Row >= region.Top && span.Row < region.Bottom)
                        Blocked.BlockSpan(span.Row, span.Left, span.Right);
            }
        }

        Mask FindGround()
        {
            Region extent = Surface.Extent;
            SceneGround scene = Surface.Scene;
            bool[] fit = scene.Exists ? scene.FitCells(extent, Agent) : new bool[0];
            // A slope or a depth of exactly the limit is allowed, whichever way it rounds.
            SineAndCosine(Agent.MaxSlope, out double sine, out double cosine);
            double steepest = sine * sine / (cosine * cosine) * (1 + 1e-9), steepestTenths = Round(10 * Agent.MaxSlope);
            double deepest = Surface.SeaLevel - Agent.MaxDepth - 1e-9 * Surface.Grid.CellSize;
            var mask = new Mask(extent);
            for (int row = extent.Top, cell = 0; row < extent.Bottom; row++)
            {
                for (int column = extent.Left; column < extent.Right; column++, cell++)
                {
                    byte value = Surface.Cells[cell];
                    if (Costs[value] == Infinity || (scene.Exists && !fit[cell])) continue;
                    bool isSteep = scene.Exists
                        ? scene.Slopes[cell] > steepestTenths
                        : Surface.SquaredGradient(column, row, Waterline) > steepest;
                    if (isSteep && !Agent.AnySlope[value]) continue;
                    if (deepest == -Infinity || HeightAt(new Point(column + 0.5, row + 0.5)) >= deepest)
                        mask.Open(column, row);
                }
            }
            return mask;
        }

        void WeighPenalties(Region region)
        {
            double[][] weights = Array.ConvertAll(
                Floors, floor => floor.Surface.Penalties.Select(Agent.WeightOf).ToArray());
            bool isFelt = weights.Where((_, floor) => Surface.Scene.Exists || floor == Surface.Index)
                .Any(each => each.Sum() > 0);
            if (!isFelt) return;
            if (penalties.Length == 0) penalties = new float[Surface.Cells.Length];
            for (int row = region.Top; row < region.Bottom; row++)
                for (int column = region.Left; column < region.Right; column++)
                    Weigh(column, row, Surface, weights[Surface.Index]);
            foreach (BorrowedCell each in Surface.Scene.BorrowedCells)
                if (region.Holds(each.Column, each.Row))
                    Weigh(each.Column, each.Row, Floors[each.Owner].Surface, weights[each.Owner]);
        }

        void Weigh(int column, int row, Surface owner, double[] weights)
        {
            int cell = Surface.Extent.IndexOf(column, row), ownersCell = owner.Extent.IndexOf(column, row);
            double sum = 0;
            for (int each = 0; each < weights.Length; each++)
                sum += weights[each] * owner.Penalties[each].Values[ownersCell];
            if (penalties[cell] > 0) penalisedCells--;
            penalties[cell] = (float)sum;
            if (penalties[cell] > 0) penalisedCells++;
        }
    }
}
