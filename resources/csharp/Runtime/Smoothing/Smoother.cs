namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;

    /// <summary>Turns one agent's paths into the lines of a mode.</summary>
    internal sealed class Smoother
    {
        // Each round lets the crossings between floors move, and then the bends beside them.
        const int SeamRounds = 5;

        readonly Walker[] walkers;
        readonly SkipLine skip = new SkipLine();
        readonly TautLine taut = new TautLine();
        readonly Polisher[] polishers;
        readonly SeamLine seamLine;
        readonly List<Point> turns = new List<Point>();
        readonly PooledList<Stretch> pieces = new PooledList<Stretch>(() => new Stretch());
        readonly PooledList<Stretch> smoothed = new PooledList<Stretch>(() => new Stretch());

        public Smoother(Walker[] walkers)
        {
            this.walkers = walkers;
            polishers = Array.ConvertAll(walkers, walker => new Polisher(walker, taut));
            seamLine = new SeamLine(walkers);
        }

        /// <summary>It also measures the result.</summary>
        public void Smooth(Course course, Smoothing mode)
        {
            bool hasSeams = false;
            for (int at = 0; at < course.Stretches.Count && mode != Smoothing.Off; at++)
            {
                Stretch stretch = course.Stretches[at];
                // Where all ground costs the same, a taut line has no use for the nodes between turns.
                if (mode == Smoothing.Skip || (mode == Smoothing.Taut && !walkers[stretch.Floor].IsUniform))
                    AddEveryNode(stretch.Points);
                Smooth(stretch, mode);
                hasSeams |= stretch.EndsAtSeam;
                course.OnNodes = false;
            }
            if (hasSeams && mode != Smoothing.Skip) SmoothSeams(course.Stretches, mode);
            course.Measure(walkers);
        }

        /// <summary>Puts back the nodes between the turns of a line that is a start, its turns and an end.</summary>
        public void AddEveryNode(List<Point> points)
        {
            int spacing = walkers[0].Surface.Grid.Spacing;
            turns.CopyFrom(points);
            points.Truncate(2);
            for (int turn = 2; turn < turns.Count - 1; turn++)
                while (!points.Last().Is(turns[turn]))
                    points.Add(Course.NodeToward(points.Last(), turns[turn], spacing));
            points.Add(turns.Last());
        }

        static void AddCopy(PooledList<Stretch> stretches, Stretch source)
        {
            Stretch copy = Course.AddStretch(stretches, source.Floor);
            copy.Points.CopyFrom(source.Points);
            copy.Start = source.Start;
            copy.End = source.End;
            copy.Exit = source.Exit;
        }

        void Smooth(Stretch stretch, Smoothing mode)
        {
            if (mode == Smoothing.Skip) skip.Skip(walkers[stretch.Floor], stretch.Points);
            else if (mode == Smoothing.Taut) taut.Pull(walkers[stretch.Floor], stretch.Points);
            else polishers[stretch.Floor].Polish(stretch.Points);
        }

        void SmoothSeams(PooledList<Stretch> stretches, Smoothing mode)
        {
            smoothed.Clear();
            for (int first = 0, last = 0; last < stretches.Count; last++)
            {
                if (stretches[last].EndsAtSeam) continue;
                if (first == last) AddCopy(smoothed, stretches[last]);
                else SmoothRun(stretches, first, last, mode);
                first = last + 1;
            }
            stretches.Clear();
            for (int at = 0; at < smoothed.Count; at++) AddCopy(stretches, smoothed[at]);
        }

        // In the stretches that it adds, a seam's own ends mean nothing.
        void SmoothRun(PooledList<Stretch> run, int first, int last, Smoothing mode)
        {
            seamLine.IsTaut = mode == Smoothing.Taut;
            seamLine.Load(run, first, last);
            for (int round = 1; seamLine.StraightenCrossings() && round < SeamRounds; round++)
            {
                seamLine.Store(pieces);
                for (int at = 0; at < pieces.Count; at++)
                    if (pieces[at].Points.Count > 2) Smooth(pieces[at], mode);
                seamLine.Load(pieces, 0, pieces.Count - 1);
            }
            seamLine.Store(pieces);
            for (int each = 0; each < pieces.Count; each++)
            {
                List<Point> bends = pieces[each].Points;
                Stretch stretch = Course.AddStretch(smoothed, pieces[each].Floor);
                stretch.Points.Add(bends[0]);
                for (int at = 1; at < bends.Count; at++)
                    BentLine.AddDipPoints(stretch.Points, walkers[stretch.Floor], bends[at - 1], bends[at]);
                if (each == 0) stretch.Start = run[first].Start;
                stretch.Exit = run[first].Exit;
            }
            smoothed.Last.End = run[last].End;
            smoothed.Last.Exit = run[last].Exit;
        }
    }
}
