namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Every box traces the same few sweeps, only shifted by whole cells. So each sweep is traced once, and each run of
    /// blocked cells then rules out a whole range of boxes at a time: open ground costs next to nothing, whatever the
    /// radius.
    /// </summary>
    internal sealed class Stencil
    {
        readonly List<CellSpan> spans = new List<CellSpan>();

        /// <summary>The points are in cells from the corner of the box.</summary>
        public Stencil(FloorGraph floor, Point from, Point to)
        {
            var everywhere = new Region(int.MinValue, int.MinValue, int.MaxValue, int.MaxValue);
            new Capsule(from, to, floor.Walker.Radius - Mask.Rounding).AddSpans(spans, 0, everywhere);
        }

        /// <summary>For each box of a block, a bit for each of the stencils that meets no blocked cell there.</summary>
        public static byte[] ClearIn(FloorGraph floor, List<Stencil> stencils, Region block)
        {
            int spacing = floor.Spacing, margin = CeilToInt(floor.Walker.Radius) + spacing;
            var runs = new List<int>[block.Height * spacing + 2 * margin];
            for (int at = 0; at < runs.Length; at++)
            {
                runs[at] = floor.Walker.Blocked.BlockedRuns(
                    block.Top * spacing - margin + at, block.Left * spacing - margin, block.Right * spacing + margin);
            }
            byte[] clear = Lists.Filled(block.Size, (byte)((1 << stencils.Count) - 1));
            var ruledOut = new int[(block.Width + 31) >> 5];
            for (int row = 0; row < block.Height; row++)
            {
                for (int each = 0; each < stencils.Count; each++)
                {
                    foreach (CellSpan span in stencils[each].spans)
                        RuleOut(ruledOut, span, runs[row * spacing + margin + span.Row], block, spacing);
                    for (int word = 0; word < ruledOut.Length; word++)
                        for (; ruledOut[word] != 0; ruledOut[word] &= unchecked(ruledOut[word] - 1))
                            clear[row * block.Width + 32 * word + LowestBit(ruledOut[word])] ^= (byte)(1 << each);
                }
            }
            return clear;
        }

        static void RuleOut(int[] ruledOut, CellSpan span, List<int> runs, Region block, double spacing)
        {
            for (int run = 0; run < runs.Count; run += 2)
            {
                int first = FloorToInt((runs[run] - span.Right) / spacing) + 1 - block.Left;
                int end = CeilToInt((runs[run + 1] - span.Left) / spacing) - block.Left;
                Mask.SetBits(ruledOut, 0, Math.Max(first, 0), Math.Min(end, block.Width));
            }
        }
    }
}
