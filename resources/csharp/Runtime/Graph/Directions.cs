namespace Navpaint.Core
{
    /// <summary>
    /// A node's edges are one byte, with a bit for each direction. The opposite of direction d is d ^ 2.
    /// </summary>
    internal static class Directions
    {
        public const int East = 0, South = 1, West = 2, North = 3;
        public const int SouthEast = 4, SouthWest = 5, NorthWest = 6, NorthEast = 7;
        public const int AllEdges = 0xff, ForwardEdges = 1 << East | 1 << South | 1 << SouthEast | 1 << SouthWest;

        public static readonly int[] StepX = { 1, 0, -1, 0, 1, -1, -1, 1 }, StepY = { 0, 1, 0, -1, 1, 1, -1, -1 };
        /// <summary>One direction of each opposite pair: those that lead to a later node in reading order.</summary>
        public static readonly int[] Forward = { East, South, SouthEast, SouthWest };
    }
}
