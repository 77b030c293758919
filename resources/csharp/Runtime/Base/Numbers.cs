namespace Navpaint.Core
{
    using System;
    using System.Runtime.CompilerServices;

    /// <summary>Arithmetic that gives the last bit that JavaScript gives, on every runtime.</summary>
    internal static class Numbers
    {
        public const int None = -1;
        public const double Infinity = double.PositiveInfinity;
        public const double Sqrt2 = 1.4142135623730951, HalfSqrt2 = 0.7071067811865476;

        // Far beyond any level, and small enough to add to.
        const int Far = 1 << 29;

        // A de Bruijn sequence: times a power of two, its top five bits name that power.
        const uint DeBruijn = 0x077CB531;
        static readonly byte[] BitOfProduct =
        {
            0, 1, 28, 2, 29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4, 8,
            31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6, 11, 5, 10, 9,
        };

        /// <summary>Halves go up. Math.Round takes them to the even number.</summary>
        public static double Round(double value)
        {
            double whole = Math.Floor(value);
            return value - whole >= 0.5 ? whole + 1 : whole;
        }

        public static double Sign(double value) => value > 0 ? 1 : value < 0 ? -1 : 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Clamp(double value, double least, double most) =>
            value < least ? least : value > most ? most : value;

        /// <summary>Clamped, since runtimes differ in what a cast that overflows gives.</summary>
        public static int FloorToInt(double value) => (int)Math.Floor(Clamp(value, -Far, Far));

        public static int CeilToInt(double value) => (int)Math.Ceiling(Clamp(value, -Far, Far));

        public static int LowestBit(int word) => BitOfProduct[unchecked((uint)(word & -word) * DeBruijn) >> 27];

        public static int HighestBit(int word)
        {
            if (word < 0) return 31;
            for (int shift = 1; shift < 32; shift *= 2) word |= word >> shift;
            return LowestBit(word - (word >> 1));
        }

        /// <summary>By Taylor series, since Math.Sin differs between platforms.</summary>
        public static void SineAndCosine(double degrees, out double sine, out double cosine)
        {
            double quarters = Round(degrees / 90);
            double rest = (degrees - quarters * 90) * Math.PI / 180;
            sine = cosine = 1;
            for (int power = 20; power > 0; power -= 2)
            {
                sine = 1 - sine * rest * rest / (power * (power + 1));
                cosine = 1 - cosine * rest * rest / (power * (power - 1));
            }
            sine *= rest;
            for (long turn = (long)quarters & 3; turn > 0; turn--)
            {
                double before = sine;
                sine = cosine;
                cosine = 0 - before;
            }
        }
    }
}
