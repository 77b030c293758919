namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Finds the nodes of a floor that are nearest to a point, however far and whatever lies between.
    /// </summary>
    internal sealed class NearestNodes
    {
        readonly Graph graph;
        readonly List<int> nearest = new List<int>();
        Point point;
        bool reachedOnly;
        // No node whose squared distance is above the limit can have the best rank.
        double bestRank, limit;

        public NearestNodes(Graph graph)
        {
            this.graph = graph;
        }

        /// <summary>
        /// In reading order, in a list that the next call uses again. With `onlyReached`, it takes only what the last
        /// Connectivity.Spread reached.
        /// </summary>
        public List<int> Find(FloorGraph floor, Point to, bool onlyReached)
        {
            nearest.Clear();
            if (floor.Extent.IsEmpty) return nearest;
            point = to;
            reachedOnly = onlyReached;
            bestRank = limit = Infinity;
            Region extent = floor.Extent;
            int column = FloorToInt(Clamp(to.X / floor.Spacing, extent.Left, extent.Right - 1));
            int row = FloorToInt(Clamp(to.Y / floor.Spacing, extent.Top, extent.Bottom - 1));
            for (int away = 0; ; away++)
            {
                bool below = ScanRow(floor, column, row + away), above = ScanRow(floor, column, row - away - 1);
                if (!below && !above) break;
            }
            foreach (var pair in floor.Gaps.Nodes)
            {
                Point position = graph.PositionOf(pair.Value);
                double dx = position.X - to.X, dy = position.Y - to.Y;
                if (dx * dx + dy * dy <= limit && Accepts(pair.Value)) Offer(pair.Value, dx * dx + dy * dy);
            }
            return nearest;
        }

        bool Accepts(int node) => !reachedOnly || graph.Connectivity.IsReached(node);

        // Returns false once the rows are too far away.
        bool ScanRow(FloorGraph floor, int column, int row)
        {
            double dy = (row + 0.5) * floor.Spacing - point.Y;
            if (row < floor.Extent.Top || row >= floor.Extent.Bottom || dy * dy > limit) return false;
            Scan(floor, column, row, dy, 1);
            Scan(floor, column - 1, row, dy, -1);
            return true;
        }

        void Scan(FloorGraph floor, int column, int row, double dy, int step)
        {
            for (; floor.Extent.Holds(column, row); column += step)
            {
                double dx = (column + 0.5) * floor.Spacing - point.X;
                if (dx * dx + dy * dy > limit) return;
                int index = floor.Extent.IndexOf(column, row);
                if (reachedOnly && !graph.Connectivity.IsTileReached(floor, index))
                    column += (step > 0 ? TileLabels.Side - 1 : 0) - (column - floor.Extent.Left) % TileLabels.Side;
                else if (floor.Areas[index] != 0 && Accepts(floor.FirstNode + index))
                {
                    Offer(floor.FirstNode + index, dx * dx + dy * dy);
                    return;
                }
            }
        }

        void Offer(int node, double squared)
        {
            double rank = ClosestNode.Rank(Math.Sqrt(squared));
            if (rank > bestRank) return;
            if (rank < bestRank)
            {
                nearest.Clear();
                bestRank = rank;
                limit = squared * (1 + 1e-8) + 1e-8;
            }
            int at = nearest.Count;
            while (at > 0 && graph.PositionOf(node).IsBefore(graph.PositionOf(nearest[at - 1]))) at--;
            nearest.Insert(at, node);
        }
    }
}
