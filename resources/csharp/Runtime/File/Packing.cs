namespace Navpaint.Core
{
    using System;
    using static Navpaint.Core.Numbers;

    /// <summary>Unpacks the path map's arrays. `part` names what they belong to, for the error.</summary>
    internal static class Packing
    {
        public static FormatException Damaged(string part, string cause) =>
            new FormatException($"In the path map, {part} is damaged: {cause}.");

        /// <summary>
        /// An odd number 2n + 1 repeats the byte after it n times; an even number 2n is followed by n bytes as they
        /// are.
        /// </summary>
        public static byte[] Runs(string text, int length, string part, string field)
        {
            byte[] packed = Base64(text, part, field), bytes = new byte[length];
            int written = 0;
            for (int at = 0; at < packed.Length;)
            {
                long header = ReadNumber(packed, ref at), count = header / 2, taken = header % 2 == 1 ? 1 : count;
                if (header < 0 || count > length - written || taken > packed.Length - at)
                    throw WrongLength(part, field, length);
                for (int offset = 0; offset < count; offset++)
                    bytes[written++] = packed[header % 2 == 1 ? at : at + offset];
                at += (int)taken;
            }
            return written == length ? bytes : throw WrongLength(part, field, length);
        }

        public static byte[] Base64(string text, string part, string field)
        {
            try
            {
                return Convert.FromBase64String(text);
            }
            catch (FormatException)
            {
                throw Damaged(part, $"{field} is not base64");
            }
        }

        /// <summary>Finite 32-bit floats, little-endian.</summary>
        public static float[] Floats(byte[] bytes, int length, string part, string field)
        {
            if (bytes.Length != 4L * length) throw WrongLength(part, field, length);
            for (int at = 0; !BitConverter.IsLittleEndian && at < bytes.Length; at += 4) Array.Reverse(bytes, at, 4);
            var floats = new float[length];
            Buffer.BlockCopy(bytes, 0, floats, 0, bytes.Length);
            foreach (float value in floats)
                if (!(Math.Abs(value) <= float.MaxValue)) throw Damaged(part, $"{field} must hold finite numbers");
            return floats;
        }

        /// <summary>
        /// Pairs of numbers: how many values are as a plane predicts them, and the next one's difference from that,
        /// zigzagged.
        /// </summary>
        public static int[] Grid(string text, Region extent, string part, string field)
        {
            byte[] packed = Base64(text, part, field);
            var values = new int[extent.Size];
            long index = -1;
            for (int at = 0; at < packed.Length;)
            {
                long run = ReadNumber(packed, ref at), zigzag = ReadNumber(packed, ref at);
                index += run + 1;
                if (run < 0 || zigzag < 0 || index >= values.Length) throw WrongLength(part, field, values.Length);
                values[index] = unchecked((int)(zigzag >> 1 ^ -(zigzag & 1)));
            }
            // Summing the differences along the rows and then down the columns undoes the prediction.
            for (int first = 0; first < values.Length; first += extent.Width)
            {
                for (int at = first, sum = 0; at < first + extent.Width; at++)
                {
                    sum = unchecked(sum + values[at]);
                    values[at] = first > 0 ? unchecked(sum + values[at - extent.Width]) : sum;
                }
            }
            return values;
        }

        static FormatException WrongLength(string part, string field, int length) =>
            Damaged(part, $"{field} does not unpack to {length} values");

        // Seven bits a byte, lowest first; the top bit means that more follow. None if it does not end in time.
        static long ReadNumber(byte[] packed, ref int at)
        {
            long number = 0;
            for (int shift = 0; at < packed.Length && shift < 35; shift += 7)
            {
                number |= (long)(packed[at] & 127) << shift;
                if (packed[at++] < 128) return number;
            }
            return None;
        }
    }

    /// <summary>Checks the fields of one part of a path map.</summary>
    internal sealed class Checker
    {
        /// <summary>The size of any coordinate, length or cost, and the least cell size or cost.</summary>
        public const double Largest = 1e9, Smallest = 1e-6;

        public readonly string Part;

        public Checker(string part)
        {
            Part = part;
        }

        public void That(bool holds, string cause)
        {
            if (!holds) throw Packing.Damaged(Part, cause);
        }

        public double Number(double value, string field, double least, double most = Largest) =>
            value >= least && value <= most
                ? value
                : throw Packing.Damaged(Part, $"{field} must be a number from {least} to {most}");

        public int Whole(int value, string field, int least, int most) => (int)Number(value, field, least, most);

        /// <summary>The file has -1 for a number that is not set.</summary>
        public double? Optional(double value, string field, double least) =>
            value == None ? (double?)null : Number(value, field, least);
    }
}
