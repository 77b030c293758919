namespace Navpaint.Core
{
    using System.Collections.Generic;

    /// <summary>An agent as the file gives it, in the level's units.</summary>
    internal sealed class Agent
    {
        public string Id = "";
        public int Index;
        public Smoothing Smoothing;
        public double Radius, Speed, MaxSlope, ClimbCost, MaxDip, MaxDepth;
        public bool Floats;
        /// <summary>The scene's own unless given.</summary>
        public double? Height, Step;

        /// <summary>By cell value. Infinite for a barrier, and for an area that is forbidden or too deep.</summary>
        public double[] Costs = { };
        /// <summary>By cell value, one over the pace. It is Costs itself unless a speed is stated.</summary>
        public double[] Delays = { };
        public bool[] AnySlope = { };
        public readonly Dictionary<string, double> PenaltyWeights = new Dictionary<string, double>();

        public double WeightOf(PenaltyField field) =>
            PenaltyWeights.TryGetValue(field.Id, out double weight) ? weight : 1;
    }
}
