namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>A shape in the level's units. It takes every cell whose inside it overlaps.</summary>
    internal abstract class Outline
    {
        /// <summary>An overlap of no more than this, in cells, is rounding.</summary>
        protected const double Inset = 1e-6;

        protected readonly CellGrid Grid;

        protected Outline(CellGrid grid)
        {
            Grid = grid;
        }

        /// <summary>Receives a cell, and the distance in cells from its centre to a part of the shape.</summary>
        protected delegate void DistanceVisitor(int column, int row, double away);

        /// <summary>A block that holds every cell within `reach` of it, in the level's units.</summary>
        public abstract Region RegionWithin(double reach);

        /// <summary>The cells of the clip that it takes. Spans may overlap.</summary>
        public abstract List<CellSpan> SpansIn(Region clip);

        protected abstract void VisitDistances(double falloff, Region clip, DistanceVisitor visit);

        /// <summary>For each cell of a block: 1 in the shape, and falling evenly to 0 at `falloff` from it.</summary>
        public double[] FadeIn(Region block, double falloff)
        {
            var fade = new double[block.Size];
            double reach = Grid.ToCells(falloff);
            if (reach > 0)
            {
                VisitDistances(falloff, block, (column, row, away) =>
                    fade[block.IndexOf(column, row)] = Math.Max(fade[block.IndexOf(column, row)], 1 - away / reach));
            }
            foreach (CellSpan span in SpansIn(block))
                for (int column = span.Left; column < span.Right; column++) fade[block.IndexOf(column, span.Row)] = 1;
            return fade;
        }

        protected Region RegionRound(Point corner, double width, double height, double margin)
        {
            Point first = Grid.ToCells(corner), last = Grid.ToCells(new Point(corner.X + width, corner.Y + height));
            return Grid.Whole.Intersect(new Region(
                FloorToInt(first.X - margin), FloorToInt(first.Y - margin), CeilToInt(last.X + margin),
                CeilToInt(last.Y + margin)));
        }
    }

    /// <summary>A polygon, filled even-odd, or a stroke with round ends and joins.</summary>
    internal sealed class LineOutline : Outline
    {
        const double ThinnestStroke = 0.001;

        readonly Point[] places, points;
        readonly bool isPolygon;
        readonly double width;

        public LineOutline(CellGrid grid, Point[] places, bool isPolygon, double width) : base(grid)
        {
            this.places = places;
            this.isPolygon = isPolygon;
            this.width = width;
            points = Array.ConvertAll(places, place => grid.ToCells(place));
        }

        // A segment is named by the index of its end. A stroke of one point is a disc.
        int FirstSegment => isPolygon || points.Length == 1 ? 0 : 1;

        Point StartOf(int segment) => points[(segment + points.Length - 1) % points.Length];

        public override Region RegionWithin(double reach)
        {
            double left = places.Min(place => place.X), top = places.Min(place => place.Y);
            double across = places.Max(place => place.X) - left, down = places.Max(place => place.Y) - top;
            double margin = (isPolygon ? 0 : ThinnestStroke) + reach / Grid.CellSize;
            return RegionRound(new Point(left - width / 2, top - width / 2), across + width, down + width, margin);
        }

        public override List<CellSpan> SpansIn(Region clip)
        {
            var spans = new List<CellSpan>();
            double radius = isPolygon ? 0 : Math.Max(Grid.ToCells(width), ThinnestStroke) / 2;
            for (int at = FirstSegment; at < points.Length; at++)
                new Capsule(StartOf(at), points[at], radius).AddSpans(spans, Inset, clip);
            if (isPolygon) AddInside(spans, clip);
            return spans;
        }

        // The cells whose centre is inside.
        void AddInside(List<CellSpan> spans, Region clip)
        {
            var crossings = new Buckets<double>();
            for (int at = 0; at < points.Length; at++)
            {
                Point a = StartOf(at), b = points[at];
                int end = Math.Min(clip.Bottom, CeilToInt(Math.Max(a.Y, b.Y) - 0.5));
                for (int row = Math.Max(clip.Top, CeilToInt(Math.Min(a.Y, b.Y) - 0.5)); row < end; row++)
                    crossings.Add(row, a.X + (row + 0.5 - a.Y) * (b.X - a.X) / (b.Y - a.Y));
            }
            foreach (int row in crossings.Keys)
            {
                List<double> xs = crossings[row];
                xs.Sort();
                for (int at = 0; at + 1 < xs.Count; at += 2)
                    CellSpan.Add(spans, clip, row, CeilToInt(xs[at] - 0.5), CeilToInt(xs[at + 1] - 0.5));
            }
        }

        protected override void VisitDistances(double falloff, Region clip, DistanceVisitor visit)
        {
            double radius = Grid.ToCells(width) / 2;
            var spans = new List<CellSpan>();
            for (int at = FirstSegment; at < points.Length; at++)
            {
                spans.Clear();
                new Capsule(StartOf(at), points[at], radius + Grid.ToCells(falloff)).AddSpans(spans, 0, clip);
                foreach (CellSpan span in spans)
                    for (int column = span.Left; column < span.Right; column++)
                    {
                        var centre = new Point(column + 0.5, span.Row + 0.5);
                        visit(column, span.Row, centre.DistanceToSegment(StartOf(at), points[at]) - radius);
                    }
            }
        }
    }
}
