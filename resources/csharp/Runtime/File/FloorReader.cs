namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>Checks and unpacks one floor of a path map.</summary>
    internal static class FloorReader
    {
        public static Region ExtentOf(PathMapFile.Floor floor, CellGrid grid)
        {
            var check = new Checker($"floor {floor.id}");
            int left = check.Whole(floor.left, "left", 0, grid.Whole.Right);
            int top = check.Whole(floor.top, "top", 0, grid.Whole.Bottom);
            return new Region(
                left, top,
                left + check.Whole(floor.columns, "columns", 0, grid.Whole.Right - left),
                top + check.Whole(floor.rows, "rows", 0, grid.Whole.Bottom - top));
        }

        public static bool IsFromScene(PathMapFile.Floor floor) =>
            floor.sceneGround != null && floor.sceneGround.unit != 0;

        public static Surface Read(PathMapFile.Floor floor, int index, CellGrid grid, int areaCount)
        {
            var check = new Checker($"floor {floor.id}");
            Region extent = ExtentOf(floor, grid);
            byte[] cells = Packing.Runs(floor.cells ?? "", extent.Size, check.Part, "cells");
            check.That(Array.TrueForAll(cells, cell => cell <= areaCount), "cells has an unknown area");
            var surface = new Surface(floor.id, index, grid, extent, cells)
            {
                Elevation = (float)check.Number(
                    floor.elevation, "elevation", -2 * Checker.Largest, 2 * Checker.Largest),
                SeaLevel = floor.hasSea ? check.Number(floor.seaLevel, "seaLevel", -Checker.Largest) : -Infinity,
                SlopeSmoothing = check.Whole(floor.slopeSmoothing, "slopeSmoothing", 0, 8),
            };
            foreach (var penalty in FileReader.Items(floor.penalties, check, "penalties", 0, 32, each => each.id))
            {
                byte[] bytes = Packing.Runs(penalty.values ?? "", 4 * cells.Length, check.Part, "a penalty");
                float[] values = Packing.Floats(bytes, cells.Length, check.Part, "a penalty");
                check.That(Array.TrueForAll(values, value => value >= 0), "a penalty is below 0");
                surface.Penalties.Add(new PenaltyField { Id = penalty.id, Values = values });
            }
            if (floor.currents?.Length > 0 || floor.currentSpans?.Length > 0) ReadCurrents(surface, floor, check);
            if (IsFromScene(floor)) ReadScene(surface, floor.sceneGround, check);
            if (!string.IsNullOrEmpty(floor.heights))
            {
                int corners = (extent.Width + 1) * (extent.Height + 1);
                surface.Heights = Packing.Floats(
                    Packing.Base64(floor.heights, check.Part, "heights"), corners, check.Part, "heights");
            }
            return surface;
        }

        static void ReadCurrents(Surface surface, PathMapFile.Floor floor, Checker check)
        {
            var currents = new List<Current> { new Current() };
            foreach (PathMapFile.Current each in FileReader.Items(floor.currents, check, "currents", 1, int.MaxValue))
            {
                check.That(Math.Abs(each.x * each.x + each.y * each.y - 1) <= 1e-9, "a current must be a unit long");
                double strength = check.Number(each.strength, "a current's strength", 0, 0.9);
                currents.Add(new Current { X = each.x, Y = each.y, Strength = strength, OneWay = each.oneWay });
            }
            surface.Currents = currents.ToArray();
            surface.StrongestCurrent = currents.Max(current => current.Strength);
            surface.HasOneWay = currents.Any(current => current.OneWay);
            surface.CurrentOfCell = new int[surface.Cells.Length];
            int[] spans = floor.currentSpans ?? new int[0];
            check.That(spans.Length % 4 == 0, "currentSpans must hold four numbers for each span");
            for (int at = 0; at < spans.Length; at += 4)
            {
                int row = spans[at], left = spans[at + 1], right = spans[at + 2];
                int current = 1 + check.Whole(spans[at + 3], "the current of a span", 0, currents.Count - 2);
                bool isInside = surface.Extent.Holds(left, row) && right > left && right <= surface.Extent.Right;
                check.That(isInside, "a current lies outside it");
                for (int column = left; column < right; column++)
                    surface.CurrentOfCell[surface.Extent.IndexOf(column, row)] = current;
            }
        }

        static void ReadScene(Surface surface, PathMapFile.SceneGround ground, Checker check)
        {
            Func<string, string, int[]> unpack = (text, field) =>
                Packing.Grid(text ?? "", surface.Extent, check.Part, $"sceneGround.{field}");
            surface.Scene = new SceneGround
            {
                Unit = check.Number(ground.unit, "sceneGround.unit", double.Epsilon),
                Height = check.Number(ground.height, "sceneGround.height", 0),
                Step = check.Number(ground.step, "sceneGround.step", 0),
                Kinds = unpack(ground.kinds, "kinds"),
                Tops = unpack(ground.tops, "tops"),
                Headrooms = unpack(ground.headrooms, "headrooms"),
                Steps = unpack(ground.steps, "steps"),
                Slopes = unpack(ground.slopes, "slopes"),
            };
            surface.Heights = surface.Scene.CornerHeights(surface.Extent);
        }
    }
}
