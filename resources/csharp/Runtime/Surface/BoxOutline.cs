namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>A rectangle or an ellipse, turned clockwise about its centre.</summary>
    internal sealed class BoxOutline : Outline
    {
        readonly Point corner;
        readonly double width, height, sine, cosine;
        readonly bool isEllipse, isTurned;
        // In cells: the centre and the half axes.
        readonly Point centre;
        readonly double a, b;

        public BoxOutline(
            CellGrid grid, Point corner, double width, double height, double degrees, bool isEllipse) : base(grid)
        {
            this.corner = corner;
            this.width = width;
            this.height = height;
            this.isEllipse = isEllipse;
            isTurned = degrees != 0;
            SineAndCosine(degrees, out sine, out cosine);
            centre = grid.ToCells(new Point(corner.X + width / 2, corner.Y + height / 2));
            a = grid.ToCells(width / 2);
            b = grid.ToCells(height / 2);
        }

        LineOutline TurnedBox =>
            new LineOutline(
                Grid, new[] { Turned(-0.5, -0.5), Turned(0.5, -0.5), Turned(0.5, 0.5), Turned(-0.5, 0.5) }, true, 0);

        Point Turned(double across, double down) => new Point(
            corner.X + width / 2 + across * width * cosine - down * height * sine,
            corner.Y + height / 2 + across * width * sine + down * height * cosine);

        public override Region RegionWithin(double reach) =>
            isTurned ? TurnedBox.RegionWithin(reach) : RegionRound(corner, width, height, reach / Grid.CellSize);

        public override List<CellSpan> SpansIn(Region clip)
        {
            if (isEllipse) return EllipseSpans(clip);
            if (isTurned) return TurnedBox.SpansIn(clip);
            return BoxSpans(clip, Grid.ToCells(corner), Grid.ToCells(new Point(corner.X + width, corner.Y + height)));
        }

        static List<CellSpan> BoxSpans(Region clip, Point first, Point last)
        {
            var spans = new List<CellSpan>();
            int end = Math.Min(clip.Bottom, CeilToInt(last.Y - Inset));
            for (int row = Math.Max(clip.Top, FloorToInt(first.Y + Inset)); row < end; row++)
                CellSpan.Add(spans, clip, row, FloorToInt(first.X + Inset), CeilToInt(last.X - Inset));
            return spans;
        }

        List<CellSpan> EllipseSpans(Region clip)
        {
            var half = new Point(
                Math.Sqrt(a * a * cosine * cosine + b * b * sine * sine),
                Math.Sqrt(a * a * sine * sine + b * b * cosine * cosine));
            if (half.X == 0 || half.Y == 0) return BoxSpans(clip, centre.Along(half, -1), centre.Along(half, 1));
            // A turned ellipse is an upright one, sheared along x.
            double shear = (a * a - b * b) * sine * cosine;
            Func<double, double, double> reach = (upper, lower) =>
            {
                double y = Clamp(shear / half.X, upper, lower);
                return (shear * y + a * b * Math.Sqrt(Math.Max(0, half.Y * half.Y - y * y))) / (half.Y * half.Y);
            };
            var spans = new List<CellSpan>();
            int end = Math.Min(clip.Bottom, CeilToInt(centre.Y + half.Y - Inset));
            for (int row = Math.Max(clip.Top, FloorToInt(centre.Y - half.Y + Inset)); row < end; row++)
            {
                double top = row + Inset - centre.Y, bottom = row + 1 - Inset - centre.Y;
                double left = centre.X - reach(-bottom, -top), right = centre.X + reach(top, bottom);
                CellSpan.Add(spans, clip, row, FloorToInt(left + Inset), CeilToInt(right - Inset));
            }
            return spans;
        }

        protected override void VisitDistances(double falloff, Region clip, DistanceVisitor visit)
        {
            for (int row = clip.Top; row < clip.Bottom; row++)
            {
                for (int column = clip.Left; column < clip.Right; column++)
                {
                    double dx = column + 0.5 - centre.X, dy = row + 0.5 - centre.Y;
                    double x = Math.Abs(dx * cosine + dy * sine), y = Math.Abs(dy * cosine - dx * sine);
                    Point offset = isEllipse && a > 0 && b > 0
                        ? FromEllipse(x, y)
                        : new Point(Math.Max(x - a, 0), Math.Max(y - b, 0));
                    visit(column, row, Math.Sqrt(offset.X * offset.X + offset.Y * offset.Y));
                }
            }
        }

        // Newton's method for the multiplier of the nearest point. The function is convex, so from below it only rises.
        Point FromEllipse(double x, double y)
        {
            double t = Math.Max(0, Math.Max(a * x - a * a, b * y - b * b));
            for (int round = 0; round < 40; round++)
            {
                double u = a * x / (t + a * a), v = b * y / (t + b * b);
                double step = (u * u + v * v - 1) / (2 * (u * u / (t + a * a) + v * v / (t + b * b)));
                if (!(step > 1e-12 * t)) break;
                t += step;
            }
            return new Point(x * t / (t + a * a), y * t / (t + b * b));
        }
    }
}
