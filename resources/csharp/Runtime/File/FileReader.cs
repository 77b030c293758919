namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// Checks a path map and makes its world. Past this, nothing is null. Graphs are found from the cells as the editor
    /// finds them, so the baked nodes and edges are not read.
    /// </summary>
    internal static class FileReader
    {
        public const int MostItems = 10000;
        const int LongestSide = 32768, MostCells = 8192 * 8192, MostAgents = 32, MostAreas = 250;

        static readonly string[] Features =
        {
            "any-angle",
            "penalties",
            "currents",
            "slopeSmoothing",
            "anySlope",
            "depth",
            "scene",
        };
        // In the order of Smoothing.
        static readonly string[] Modes = { "off", "skip", "taut", "any-angle" };

        public static World Read(PathMapFile file)
        {
            if (file?.format != "navpaint-pathmap") throw new FormatException("This is not a Navpaint path map.");
            if (file.version != 1 && file.version != 2)
                throw new FormatException($"This loader does not read version {file.version}.");
            foreach (string feature in file.uses ?? new string[0])
                if (!Features.Contains(feature))
                    throw new FormatException($"The path map uses {feature}, which this loader lacks.");
            var check = new Checker("the level");
            CellGrid grid = ReadGrid(file, check);
            PathMapFile.Area[] areas = Items(file.areas, check, "areas", 1, MostAreas, area => area.id);
            Agent[] agents = Items(file.agents, check, "agents", 1, MostAgents, agent => agent.id)
                .Select((agent, index) => ReadAgent(agent, index, areas, grid)).ToArray();
            PathMapFile.Floor[] floors = Items(file.floors, check, "floors", 1, 64, floor => floor.id);
            double held = floors.Sum(
                floor => (double)FloorReader.ExtentOf(floor, grid).Size * (agents.Length + 1 + 2 * FieldCount(floor)));
            check.That(held <= 1 << 29, "its floors and agents are past the budget of cells");
            Surface[] surfaces = floors.Select((floor, index) => FloorReader.Read(floor, index, grid, areas.Length))
                .ToArray();
            check.That(file.links != null && file.doors != null, "links and doors must be lists");
            Link[] links = Items(file.links, check, "links", 0, MostItems, link => link.id)
                .Select(link => ReadLink(link, floors.Length, agents.Length)).ToArray();
            var world = new World(grid, surfaces, agents, links);
            foreach (PathMapFile.Door door in Items(file.doors, check, "doors", 0, MostItems, door => door.id))
                AddDoor(world, door);
            return world;
        }

        /// <summary>A list that an earlier version lacks is empty.</summary>
        public static T[] Items<T>(
            T[] items, Checker check, string field, int least, int most, Func<T, string> idOf = null) where T : class
        {
            T[] list = items ?? new T[0];
            check.That(
                list.Length >= least && list.Length <= most, $"{field} must be a list of {least} to {most} items");
            check.That(list.All(item => item != null), $"{field} holds a null");
            if (idOf == null) return list;
            var ids = new HashSet<string>();
            check.That(
                list.Select(idOf).All(id => id != null && ids.Add(id)), $"each of {field} needs an id of its own");
            return list;
        }

        public static Place ReadPlace(PathMapFile.Place place, Checker check, string field, int floorCount)
        {
            if (place == null) throw Packing.Damaged(check.Part, $"{field} is missing");
            return new Place
            {
                Point = new Point(
                    check.Number(place.x, $"{field}.x", -Checker.Largest),
                    check.Number(place.y, $"{field}.y", -Checker.Largest)),
                Floor = check.Whole(place.floor, $"{field}.floor", 0, floorCount - 1),
            };
        }

        // How many arrays of four bytes a cell it holds.
        static int FieldCount(PathMapFile.Floor floor) =>
            (floor.penalties?.Length ?? 0) + (floor.currents?.Length > 0 ? 1 : 0)
            + (FloorReader.IsFromScene(floor) ? 2 : 0);

        static CellGrid ReadGrid(PathMapFile file, Checker check)
        {
            var grid = new CellGrid
            {
                Origin = ReadPlace(file.origin, check, "origin", 1).Point,
                CellSize = check.Number(file.cellSize, "cellSize", Checker.Smallest),
                Spacing = check.Whole(file.nodeSpacing, "nodeSpacing", 1, 256),
                Neighbours = file.neighbours,
                Whole = new Region(
                    0, 0, check.Whole(file.columns, "columns", 1, LongestSide),
                    check.Whole(file.rows, "rows", 1, LongestSide)),
            };
            check.That(file.neighbours == 4 || file.neighbours == 8, "neighbours must be 4 or 8");
            check.That(grid.Whole.Size <= MostCells, $"it has more than {MostCells} cells");
            return grid;
        }

        static Agent ReadAgent(PathMapFile.Agent given, int index, PathMapFile.Area[] areas, CellGrid grid)
        {
            var check = new Checker($"agent {given.id}");
            check.That(Modes.Contains(given.smooth), "smooth must be off, skip, taut or any-angle");
            check.That(grid.ToCells(given.radius) <= 128, "its radius is more than 128 cells");
            var agent = new Agent
            {
                Id = given.id,
                Index = index,
                Smoothing = (Smoothing)Array.IndexOf(Modes, given.smooth),
                Radius = check.Number(given.radius, "radius", 0),
                Speed = check.Number(given.speed, "speed", Checker.Smallest),
                MaxSlope = check.Number(given.maxSlope, "maxSlope", 0, 90),
                ClimbCost = check.Number(given.climbCost, "climbCost", 0),
                MaxDip = check.Number(given.maxDip, "maxDip", 0, double.MaxValue),
                MaxDepth = check.Optional(given.maxDepth, "maxDepth", 0) ?? Infinity,
                Floats = given.floats,
                Height = check.Optional(given.height, "height", 0),
                Step = check.Optional(given.step, "step", 0),
                AnySlope = new[] { false }.Concat(areas.Select(area => area.anySlope)).ToArray(),
            };
            ReadCosts(agent, given.costs ?? new double[0], given.speeds ?? new double[0], areas, check);
            foreach (var each in Items(given.penalties, check, "penalties", 0, MostItems, each => each.id))
                agent.PenaltyWeights[each.id] = check.Number(each.weight, "the weight of a penalty", 0);
            return agent;
        }

        static void ReadCosts(Agent agent, double[] costs, double[] speeds, PathMapFile.Area[] areas, Checker check)
        {
            check.That(costs.Length == areas.Length, "costs must have a number for each area");
            check.That(speeds.Length == 0 || speeds.Length == areas.Length, "speeds must have a number for each area");
            agent.Costs = agent.Delays = Lists.Filled(areas.Length + 1, Infinity);
            double[] delays = Lists.Filled(areas.Length + 1, Infinity);
            for (int at = 0; at < areas.Length; at++)
            {
                var area = new Checker($"area {areas[at].id}");
                bool isTooDeep = area.Number(areas[at].depth, "depth", 0) > agent.MaxDepth && !agent.Floats;
                double? cost = check.Optional(costs[at], "a cost", Checker.Smallest);
                double? pace = check.Optional(speeds.Length > 0 ? speeds[at] : None, "a speed", Checker.Smallest)
                    ?? area.Optional(areas[at].speed, "speed", Checker.Smallest);
                if (pace.HasValue) agent.Delays = delays;
                if (isTooDeep || !cost.HasValue) continue;
                agent.Costs[at + 1] = cost.Value;
                delays[at + 1] = 1 / pace ?? cost.Value;
            }
        }

        static Link ReadLink(PathMapFile.Link link, int floorCount, int agentCount)
        {
            var check = new Checker($"link {link.id}");
            int[] agents = link.agents ?? throw Packing.Damaged(check.Part, "agents is missing");
            return new Link
            {
                Id = link.id,
                From = ReadPlace(link.from, check, "from", floorCount),
                To = ReadPlace(link.to, check, "to", floorCount),
                Cost = check.Optional(link.cost, "cost", 0),
                OneWay = link.oneWay,
                Agents = Array.ConvertAll(agents, agent => check.Whole(agent, "an agent", 0, agentCount - 1)),
            };
        }

        static void AddDoor(World world, PathMapFile.Door door)
        {
            var check = new Checker($"door {door.id}");
            int[] numbers = door.spans ?? throw Packing.Damaged(check.Part, "spans is missing");
            check.That(numbers.Length % 3 == 0, "spans must hold three numbers for each span");
            check.That(numbers.All(number => number >= 0 && number <= LongestSide), "a span lies outside the level");
            var spans = new List<CellSpan>();
            for (int at = 0; at < numbers.Length; at += 3)
                CellSpan.Add(spans, world.Grid.Whole, numbers[at], numbers[at + 1], numbers[at + 2]);
            int floor = check.Whole(door.floor, "floor", 0, world.Surfaces.Length - 1);
            world.Doors.Add(new Door(door.id, world.CoversOf(floor, spans)));
            world.SetDoor(world.Doors.Last(), door.open);
        }
    }
}
