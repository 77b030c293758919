namespace Navpaint.Core
{
    using System;
    using static Navpaint.Core.Numbers;

    /// <summary>How far an agent gets along a line on one floor, and how it slides on.</summary>
    internal struct Sweep
    {
        const double Precision = 1e-7;
        // It stops this far short, so that it still fits after a round trip through the level's units.
        const double Short = 1e-6;
        const int MostSlides = 4;

        public bool IsHit;
        /// <summary>Where the agent's centre stops, and a unit vector out of what it hit.</summary>
        public Point End, Normal;

        public static Sweep Cast(Walker walker, Point from, Point to)
        {
            if (walker.CanWalk(from, to)) return new Sweep { End = to };
            double length = from.DistanceTo(to);
            Point heading = length > 0
                ? new Point((to.X - from.X) / length, (to.Y - from.Y) / length)
                : new Point(1, 0);
            if (!walker.Fits(from)) return new Sweep { IsHit = true, End = from, Normal = Reversed(heading) };
            Region level = walker.Surface.Grid.Whole;
            double free = 0, blocked = Math.Min(length, level.Width + level.Height);
            while (blocked - free > Precision)
            {
                double middle = (free + blocked) / 2;
                if (walker.CanWalk(from, from.Along(heading, middle))) free = middle;
                else blocked = middle;
            }
            Point end = from.Along(heading, Math.Max(0, free - Short));
            return new Sweep { IsHit = true, End = end, Normal = NormalAt(walker, end, heading) };
        }

        /// <summary>
        /// What is left of the move after a hit goes along the wall. It never turns back on the move.
        /// </summary>
        public static Point Slide(Walker walker, Point at, Point by)
        {
            Point rest = by;
            for (int slides = 0; slides < MostSlides && rest.X * by.X + rest.Y * by.Y > 0; slides++)
            {
                Point to = at.Along(rest, 1);
                Sweep ray = Cast(walker, at, to);
                at = ray.End;
                if (!ray.IsHit) break;
                var left = new Point(to.X - at.X, to.Y - at.Y);
                rest = left.Along(ray.Normal, -(left.X * ray.Normal.X + left.Y * ray.Normal.Y));
            }
            return at;
        }

        static Point Reversed(Point heading) => new Point(0 - heading.X, 0 - heading.Y);

        // Away from the nearest blocked cell that lies ahead, or else along the one-way ground that does.
        static Point NormalAt(Walker walker, Point point, Point heading)
        {
            Point ahead = point.Along(heading, 1e-3);
            Current current = walker.Surface.CurrentAt(ahead.Column, ahead.Row);
            Point normal = current.OneWay ? new Point(current.X, current.Y) : Reversed(heading);
            double reach = walker.Radius + 1e-3, least = reach;
            for (int row = FloorToInt(point.Y - reach); row <= point.Y + reach; row++)
            {
                for (int column = FloorToInt(point.X - reach); column <= point.X + reach; column++)
                {
                    double x = point.X - Clamp(point.X, column, column + 1), y = point.Y - Clamp(point.Y, row, row + 1);
                    double away = Math.Sqrt(x * x + y * y);
                    if (away >= least || x * heading.X + y * heading.Y >= 0 || !walker.Blocked.IsBlocked(column, row))
                        continue;
                    normal = new Point(x / away, y / away);
                    least = away;
                }
            }
            return normal;
        }
    }
}
