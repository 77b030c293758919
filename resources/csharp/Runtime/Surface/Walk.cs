namespace Navpaint.Core
{
    using System;
    using System.Runtime.CompilerServices;
    using static Navpaint.Core.Numbers;

    internal struct Walk
    {
        /// <summary>The length is over the ground, in 3D.</summary>
        public double Cost, Length;
        /// <summary>The cost of the costliest area that it enters.</summary>
        public double GreatestCost;
        /// <summary>The furthest that the ground leaves the straight 3D line, and at what share of the walk.</summary>
        public double Dip, DipAt;
    }

    // What a straight walk costs. The order of every sum is the editor's, since ties between routes go by the last bit.
    internal sealed partial class Walker
    {
        // A piece this short only grazes a cell's corner.
        const double Graze = 1e-7;

        // Visitors are structs, so that the loop is compiled for each and the empty one costs nothing.
        interface IPieceVisitor
        {
            void Visit(int cell, double length, double rise);
        }

        struct NoVisitor : IPieceVisitor
        {
            public void Visit(int cell, double length, double rise) { }
        }

        struct Timer : IPieceVisitor
        {
            public Walker Walker;
            public double HeadingX, HeadingY, Time;

            public void Visit(int cell, double length, double rise)
            {
                Surface surface = Walker.Surface;
                double delay = Walker.Agent.Delays[surface.Cells[cell]]
                    * surface.CurrentFactor(cell, HeadingX, HeadingY);
                // It can only graze what it may not enter.
                if (delay < Infinity) Time += Walker.PieceCost(delay, length, rise);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double PieceLength(double flat, double rise) =>
            rise == 0 ? flat : Math.Sqrt(flat * flat + rise * rise);

        /// <summary>Every cost and every time is a sum of these. The second term is the climb, or 0 downhill.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double PieceCost(double rate, double length, double rise) =>
            length * rate + Agent.ClimbCost * ((rise + Math.Abs(rise)) * 0.5);

        /// <summary>It does not ask whether the agent fits, but against one-way ground the cost is infinite.</summary>
        public Walk Measure(Point from, Point to)
        {
            double flat = from.DistanceTo(to);
            if (flat == 0) return new Walk();
            if (IsUniform) return new Walk { Cost = flat * LeastCost, Length = flat, GreatestCost = LeastCost };
            var visitor = new NoVisitor();
            return AddPieces(from, to, flat, ref visitor);
        }

        /// <summary>How long a walk of a known cost takes at a speed of one cell a second.</summary>
        public double Time(Point from, Point to, double cost)
        {
            double flat = from.DistanceTo(to);
            if (flat == 0 || (Agent.Delays == Costs && !HasPenalties)) return cost;
            var timer = new Timer
            {
                Walker = this,
                HeadingX = (to.X - from.X) / flat,
                HeadingY = (to.Y - from.Y) / flat,
            };
            AddPieces(from, to, flat, ref timer);
            return timer.Time;
        }

        // Cuts the walk at the cell borders. Most of an any-angle route's time is spent here.
        Walk AddPieces<TVisitor>(Point from, Point to, double flatLength, ref TVisitor visitor)
            where TVisitor : struct, IPieceVisitor
        {
            byte[] cells = Surface.Cells;
            float[] heights = Surface.Heights;
            bool isHilly = Surface.IsHilly, isPlain = !HasFields;
            double dx = to.X - from.X, dy = to.Y - from.Y, toCells = 1 / Surface.Grid.CellSize;
            double startZ = isHilly ? HeightAt(from) * toCells : 0, endZ = isHilly ? HeightAt(to) * toCells : 0;
            int column = (int)(dx < 0 ? Math.Ceiling(from.X) - 1 : from.X);
            int row = (int)(dy < 0 ? Math.Ceiling(from.Y) - 1 : from.Y);
            int stepX = dx < 0 ? -1 : 1, stepY = dy < 0 ? -1 : 1, below = Surface.Stride + 1;
            int cell = Surface.Extent.IndexOf(column, row), corner = cell + row - Surface.Extent.Top;
            // The start, counted from the upper left corner of the present cell.
            double x = from.X - column, y = from.Y - row;
            // The walk runs from share 0 to share 1. It leaves a cell by the borders at farX and farY, at these shares.
            int farX = dx < 0 ? 0 : 1, farY = dy < 0 ? 0 : 1;
            double shareX = dx == 0 ? Infinity : (farX - x) / dx, shareY = dy == 0 ? Infinity : (farY - y) / dy;
            double cost = 0, length = 0, greatestCost = 0, dip = 0, dipAt = 0;
            for (double share = 0, z = startZ; share < 1;)
            {
                // Rounding can carry a walk that ends on the floor's very edge over it. No comparison takes such a
                // walk.
                if (cell < 0 || cell >= cells.Length) return new Walk { Cost = double.NaN };
                int here = cell, first, second;
                double rate = Costs[cells[cell]], next, along;
                if (shareX < shareY)
                {
                    next = shareX;
                    first = corner + farX;
                    second = first + below;
                    along = y + dy * next;
                    cell += stepX;
                    corner += stepX;
                    x -= stepX;
                    shareX = (farX - x) / dx;
                }
                else
                {
                    next = shareY;
                    first = corner + farY * below;
                    second = first + 1;
                    along = x + dx * next;
                    cell += stepY * (below - 1);
                    corner += stepY * below;
                    y -= stepY;
                    shareY = (farY - y) / dy;
                }
                if (next > 1) next = 1;
                double flat = (next - share) * flatLength, rise = 0;
                share = next;
                if (rate > greatestCost && flat > Graze) greatestCost = rate;
                if (isHilly)
                {
                    double near = heights[first], far = heights[second];
                    if (near < Waterline) near = Waterline;
                    if (far < Waterline) far = Waterline;
                    rise = (next < 1 ? (near + (far - near) * along) * toCells : endZ) - z;
                    z += rise;
                    double away = Math.Abs(z - startZ - (endZ - startZ) * next);
                    if (away > dip)
                    {
                        dip = away;
                        dipAt = next;
                    }
                }
                double piece = PieceLength(flat, rise);
                if (!isPlain) rate = flat > Graze ? RateIn(here, dx / flatLength, dy / flatLength) : StillRate(here);
                cost += PieceCost(rate, piece, rise);
                length += piece;
                visitor.Visit(here, piece, rise);
            }
            return new Walk { Cost = cost, Length = length, GreatestCost = greatestCost, Dip = dip, DipAt = dipAt };
        }
    }
}
