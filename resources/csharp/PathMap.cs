// Finds the editor's routes in a Navpaint path map. For Unity and plain .NET, from C# 7.0. MIT licence.
//
//     var map = new PathMap(JsonUtility.FromJson<PathMapFile>(text));
//     Route route = map.FindPath(transform.position, target, new RouteOptions { Agent = "soldier" });
//
// Inside, positions are doubles, in cells from the level's top left corner. A map serves one thread at a time.
using System;
using System.Collections.Generic;
using System.Linq;
#if UNITY_5_3_OR_NEWER
using Vector2 = UnityEngine.Vector2;
using Vector3 = UnityEngine.Vector3;
#else
using Vector2 = System.Numerics.Vector2;
using Vector3 = System.Numerics.Vector3;
#endif

namespace Navpaint
{
    /// <summary>A *.pathmap.json, for any JSON library that fills public fields. -1 stands for "none".</summary>
    [Serializable]
    public class PathMapFile
    {
        public string format;
        public string[] uses = { };
        public int version, nodeSpacing, neighbours;
        public double cellSize;
        public Place origin;
        public Axes axes = new Axes();
        public Floor[] floors;
        public Agent[] agents;
        public Link[] links;
        public Door[] doors;

        [Serializable] public class Place { public double x, y; public int floor; }
        [Serializable] public class Axes { public double scale = 1; public string x = "east", y = "south", z = "up"; }
        [Serializable] public class Block { public int left, top, columns, rows; }
        [Serializable] public class Graph : Block { public string nodes, edges; }
        [Serializable] public class Door { public string id; public int floor; public bool open; public int[] spans; }

        [Serializable]
        public class Floor : Block
        {
            public string id, cells, heights;
            public double elevation, seaLevel;
            public bool hasSea;
        }

        [Serializable]
        public class Agent
        {
            public string id, smooth;
            public double radius, speed, maxSlope, climbCost, maxDip, maxDepth;
            public bool floats;
            public double[] costs;
            public Graph[] graphs;
        }

        [Serializable]
        public class Link
        {
            public string id;
            public Place from, to;
            public double cost;
            public bool oneWay;
            public int[] agents;
        }
    }

    // This loader has no search at any angle: it gives AnyAngle the route of Taut.
    public enum Smoothing { Off, Skip, Taut, AnyAngle }

    public enum RouteStatus { Unreachable, Found, Partial }

    public class RouteOptions
    {
        /// <summary>Ids; the first unless given.</summary>
        public string Agent, FromFloor, ToFloor;
        /// <summary>The agent's own mode unless given.</summary>
        public Smoothing? Smooth;
        /// <summary>Where the goal is blocked or cannot be reached, go as near to it as possible.</summary>
        public bool Partial;
        /// <summary>How far an end may be moved to reach the graph, in the engine's units.</summary>
        public double MaxSnap = double.PositiveInfinity;
    }

    public class RoutePoint
    {
        public Vector3 Position;
        /// <summary>The engine's two axes that are not height.</summary>
        public Vector2 Position2D;
        /// <summary>As the editor shows them.</summary>
        public double LevelX, LevelY, LevelZ;
        public string Floor;
        /// <summary>The id of the link that begins here and ends at the next point, or null.</summary>
        public string Link;
    }

    public class Route
    {
        public RouteStatus Status;
        /// <summary>Why it is unreachable.</summary>
        public string Reason;
        public readonly List<RoutePoint> Points = new List<RoutePoint>();
        /// <summary>Of the points, and of the cheapest path on the graph, as the editor shows them.</summary>
        public double Cost, GraphCost;
        /// <summary>In the engine's units.</summary>
        public double Length, SnappedFrom, SnappedTo;
        public int NodeCount, Expanded;
    }

    /// <summary>A damaged file throws a FormatException, and an unknown id an ArgumentException.</summary>
    public sealed class PathMap
    {
        const int None = -1;
        const double Infinity = double.PositiveInfinity;
        // Even an agent of radius 0 keeps this far from a wall, so that it cannot slip through a corner.
        const double LeastRadius = 0.001;
        // Keeping exactly the radius is enough, so this much less is too.
        const double Rounding = 1e-7;
        const double HalfDiagonal = 0.7071067811865476;
        // What blocks a cell.
        const byte Ground = 1, Door = 2, Anything = Ground | Door;
        // The level's axis that a bearing runs along is half its index. Odd ones run backward.
        static readonly string[] Bearings = { "east", "west", "south", "north", "up", "down" };
        const int Height = 2;
        // By the bits of a node's edges. The opposite of direction d is d ^ 2.
        static readonly int[] StepX = { 1, 0, -1, 0, 1, -1, -1, 1 }, StepY = { 0, 1, 0, -1, 1, 1, -1, -1 };

        readonly PathMapFile file;
        readonly double scale;
        readonly int[] bearings;
        readonly bool[] doorsOpen;
        readonly byte[][] cells;
        readonly float[][] heights;
        // By agent. Each is built on first use.
        readonly Graph[] graphs;

        public PathMap(PathMapFile file)
        {
            if (file?.format != "navpaint-pathmap" || file.origin == null || file.floors == null || file.agents == null
                || file.links == null || file.doors == null)
                throw new FormatException("This is not a Navpaint path map.");
            if (file.version != 1 && file.version != 2)
                throw new FormatException($"This loader does not read version {file.version}.");
            var lacking = file.uses.FirstOrDefault(feature => feature != "any-angle");
            if (lacking != null) throw new FormatException($"The path map uses {lacking}, which this loader lacks.");
            this.file = file;
            scale = file.axes.scale;
            bearings = new[] { file.axes.x, file.axes.y, file.axes.z }.Select(to => Array.IndexOf(Bearings, to)).ToArray();
            if (bearings.Contains(None)) throw new FormatException("The path map's axes are damaged.");
            doorsOpen = file.doors.Select(door => door.open).ToArray();
            cells = file.floors.Select(floor => Unpack(floor.cells, floor, $"floor {floor.id}")).ToArray();
            heights = file.floors.Select(UnpackHeights).ToArray();
            graphs = new Graph[file.agents.Length];
        }

        public Route FindPath(Vector3 from, Vector3 to, RouteOptions options = null) =>
            FindPath(ToLevel(Parts(from)), ToLevel(Parts(to)), options ?? new RouteOptions());

        public Route FindPath(Vector2 from, Vector2 to, RouteOptions options = null) =>
            FindPath(ToLevel(Parts(from)), ToLevel(Parts(to)), options ?? new RouteOptions());

        /// <summary>Whether the agent can walk the straight line.</summary>
        public bool CanWalk(Vector3 from, Vector3 to, string agent = null, string floor = null) =>
            GraphOf(agent).Walkers[FloorIndex(floor)].CanWalk(ToCells(ToLevel(Parts(from))), ToCells(ToLevel(Parts(to))));

        public bool CanWalk(Vector2 from, Vector2 to, string agent = null, string floor = null) =>
            GraphOf(agent).Walkers[FloorIndex(floor)].CanWalk(ToCells(ToLevel(Parts(from))), ToCells(ToLevel(Parts(to))));

        /// <summary>The id of the floor whose ground is nearest in height, among those that are not barrier there.</summary>
        public string FloorAt(Vector3 position, string agent = null)
        {
            double[] place = ToLevel(Parts(position));
            Point point = ToCells(place);
            return GraphOf(agent).Walkers.Where(walker => walker.CellAt(point) != 0)
                .OrderBy(walker => Math.Abs(walker.HeightAt(point) - place[Height]))
                .FirstOrDefault()?.Id ?? file.floors[0].id;
        }

        public void SetDoor(string id, bool open)
        {
            int door = DoorIndex(id);
            if (doorsOpen[door] == open) return;
            doorsOpen[door] = open;
            foreach (Graph graph in graphs) graph?.FollowDoor(file.doors[door]);
        }

        public bool IsDoorOpen(string id) => doorsOpen[DoorIndex(id)];

        /// <summary>In the engine's units a second, on ground that costs 1.</summary>
        public float SpeedOf(string agent = null) => (float)(file.agents[AgentIndex(agent)].speed * scale);

        static int Known(int index, string kind, string id) =>
            index != None ? index : throw new ArgumentException($"The path map has no {kind} \"{id}\".");

        int AgentIndex(string id) => id == null ? 0 : Known(Array.FindIndex(file.agents, a => a.id == id), "agent", id);
        int FloorIndex(string id) => id == null ? 0 : Known(Array.FindIndex(file.floors, f => f.id == id), "floor", id);
        int DoorIndex(string id) => Known(Array.FindIndex(file.doors, d => d.id == id), "door", id);

        Graph GraphOf(string id)
        {
            int agent = AgentIndex(id);
            return graphs[agent] ?? (graphs[agent] = new Graph(this, agent));
        }

#if UNITY_5_3_OR_NEWER
        static double[] Parts(Vector2 vector) => new double[] { vector.x, vector.y };
        static double[] Parts(Vector3 vector) => new double[] { vector.x, vector.y, vector.z };
#else
        static double[] Parts(Vector2 vector) => new double[] { vector.X, vector.Y };
        static double[] Parts(Vector3 vector) => new double[] { vector.X, vector.Y, vector.Z };
#endif

        double[] ToLevel(double[] parts)
        {
            if (parts.Any(part => double.IsNaN(part) || double.IsInfinity(part)))
                throw new ArgumentException("A position must be finite.");
            var place = new double[3];
            int taken = 0;
            foreach (int bearing in bearings)
                if (parts.Length == 3 || bearing / 2 != Height)
                    place[bearing / 2] = (bearing % 2 == 0 ? 1 : -1) * parts[taken++] / scale;
            return place;
        }

        RoutePoint ToRoutePoint(Walker walker, Point point)
        {
            double[] place =
                { file.origin.x + point.X * file.cellSize, file.origin.y + point.Y * file.cellSize, walker.HeightAt(point) };
            float[] parts = Array.ConvertAll(bearings, to => (float)((to % 2 == 0 ? 1 : -1) * place[to / 2] * scale));
            return new RoutePoint
            {
                Position = new Vector3(parts[0], parts[1], parts[2]),
                Position2D = new Vector2(parts[bearings[0] / 2 == Height ? 1 : 0], parts[bearings[2] / 2 == Height ? 1 : 2]),
                LevelX = place[0], LevelY = place[1], LevelZ = place[Height], Floor = walker.Id,
            };
        }

        // Rounding makes 0.3 / 0.1 exactly 3, so that a moved or scaled level routes alike.
        double InCells(double length) => Math.Floor(length / file.cellSize * 1e8 + 0.5) / 1e8;

        Point ToCells(params double[] place) =>
            new Point(InCells(place[0] - file.origin.x), InCells(place[1] - file.origin.y));

        // Distances that differ only by rounding get one rank.
        static double Rank(double distance) => Math.Floor(distance * 1e9 + 0.5);

        static FormatException Damaged(string part) => new FormatException($"In the path map, {part} is damaged.");

        static byte[] Unpack(string runs, PathMapFile.Block block, string part)
        {
            byte[] packed = Convert.FromBase64String(runs ?? ""), bytes = new byte[block.columns * block.rows];
            int written = 0;
            for (int at = 0; at < packed.Length;)
            {
                long header = 0;
                for (int shift = 0; at < packed.Length && shift < 35; shift += 7)
                {
                    header |= (long)(packed[at] & 127) << shift;
                    if (packed[at++] < 128) break;
                }
                long count = header / 2;
                bool repeats = header % 2 == 1;
                if (count > bytes.Length - written || at + (repeats ? 1 : count) > packed.Length) throw Damaged(part);
                for (int offset = 0; offset < count; offset++) bytes[written++] = packed[repeats ? at : at + offset];
                at += repeats ? 1 : (int)count;
            }
            return written == bytes.Length ? bytes : throw Damaged(part);
        }

        static float[] UnpackHeights(PathMapFile.Floor floor)
        {
            if (string.IsNullOrEmpty(floor.heights) || floor.columns * floor.rows == 0) return null;
            byte[] bytes = Convert.FromBase64String(floor.heights);
            var corners = new float[(floor.columns + 1) * (floor.rows + 1)];
            if (bytes.Length != 4 * corners.Length) throw Damaged($"floor {floor.id}");
            for (int at = 0; !BitConverter.IsLittleEndian && at < bytes.Length; at += 4) Array.Reverse(bytes, at, 4);
            Buffer.BlockCopy(bytes, 0, corners, 0, bytes.Length);
            return corners;
        }

        Route FindPath(double[] from, double[] to, RouteOptions options)
        {
            Graph graph = GraphOf(options.Agent);
            End start = graph.EndAt(FloorIndex(options.FromFloor), ToCells(from));
            End goal = graph.EndAt(FloorIndex(options.ToFloor), ToCells(to));
            double unit = file.cellSize * scale, maxSnap = options.MaxSnap / unit * (1 + 1e-9);
            var route = new Route { SnappedFrom = start.Moved * unit, SnappedTo = goal.Moved * unit };
            bool hasGoal = goal.Node != None && goal.Moved <= maxSnap && !(options.Partial && goal.Blocked);
            if (start.Node == None || start.Moved > maxSnap) route.Reason = "no node is near enough to the start";
            else if (!hasGoal && !options.Partial) route.Reason = "no node is near enough to the goal";
            if (route.Reason != null) return route;

            Search search = graph.Search;
            bool found = search.Run(start.Node, hasGoal ? goal.Node : None);
            route.Expanded = search.Closed.Count;
            if (!found && !options.Partial)
            {
                route.Reason = "nothing that the agent can pass leads from the start to the goal";
                return route;
            }
            int last = found ? goal.Node : search.NearestTo(goal);
            route.Status = found ? RouteStatus.Found : RouteStatus.Partial;
            route.GraphCost = search.Costs[last] * file.cellSize;
            if (!found) route.SnappedTo = graph.PointOf(last).DistanceTo(goal.Point) * unit;
            foreach (Leg leg in search.LegsTo(last, start.Fits ? start : null, found && goal.Fits ? goal : null))
                AddLeg(route, leg, options.Smooth ?? graph.Smoothing);
            return route;
        }

        void AddLeg(Route route, Leg leg, Smoothing mode)
        {
            List<Point> points = leg.Points;
            route.NodeCount += points.Count - 2;
            if (mode == Smoothing.Skip) points = new Line(leg.Walker).Skip(points);
            if (mode == Smoothing.Taut || mode == Smoothing.AnyAngle) points = new Line(leg.Walker).PullTaut(points);
            route.Points.Add(ToRoutePoint(leg.Walker, points[0]));
            double cost = leg.Exit?.OwnCost ?? 0, length = leg.Exit?.Length ?? 0;
            for (int index = 1; index < points.Count; index++)
            {
                Walk walk = leg.Walker.Measure(points[index - 1], points[index]);
                if (walk.Length > 0) route.Points.Add(ToRoutePoint(leg.Walker, points[index]));
                cost += walk.Cost;
                length += walk.Length;
            }
            route.Points[route.Points.Count - 1].Link = leg.Exit?.Id;
            route.Cost += cost * file.cellSize;
            route.Length += length * file.cellSize * scale;
        }

        struct Point
        {
            public readonly double X, Y;
            public Point(double x, double y) { X = x; Y = y; }
            public double DistanceTo(Point other) => Math.Sqrt(Dot(other, other));
            // Of the vectors from here to A and from here to B.
            public double Dot(Point a, Point b) => (a.X - X) * (b.X - X) + (a.Y - Y) * (b.Y - Y);
            // Twice the area of the triangle; its sign tells on which side of the line from here to A the point B lies.
            public double Side(Point a, Point b) => (a.X - X) * (b.Y - Y) - (a.Y - Y) * (b.X - X);
        }

        struct Walk
        {
            public double Cost, Length;
            // The cost of the costliest area that it enters, and the furthest that the ground leaves the straight 3D line.
            public double Greatest, Dip;
        }

        // An outer corner of some cells, with the signs of the way out of it.
        struct Corner { public int X, OutX, OutY; }

        // An end of a route or of a link. Unless the agent fits there, it moves to its closest node.
        sealed class End { public int Floor, Node; public Point Point; public bool Fits, Blocked; public double Moved; }

        // One way over a link. Cost runs from node to node.
        sealed class Way { public string Id; public End Entry, Exit; public double Length, OwnCost, Cost; }

        // A part of a path between links. Its points are a start, its nodes and an end.
        sealed class Leg { public Walker Walker; public List<Point> Points; public Way Exit; }

        // One floor as one agent meets it: where it can walk, what that costs, and its nodes and edges.
        sealed class Walker
        {
            public readonly string Id;
            public readonly int Spacing, Neighbours;
            public readonly double Radius, Reach, MaxDip, LeastCost = Infinity, GreatestCost;
            // The blocks of cells and of nodes. All outside them is barrier.
            public readonly PathMapFile.Floor Block;
            public readonly PathMapFile.Graph Boxes;
            public readonly byte[] Edges;
            readonly byte[] cells, blocked, nodes;
            readonly float[] heights;
            // By the value of a cell; infinite for a barrier or a forbidden area.
            readonly double[] costs;
            readonly double cellSize, climbCost, waterline;
            readonly Dictionary<double, List<Corner>[]> corners = new Dictionary<double, List<Corner>[]>();

            public Walker(PathMap map, PathMapFile.Agent agent, int floor)
            {
                Block = map.file.floors[floor];
                Boxes = agent.graphs[floor];
                Id = Block.id;
                Spacing = map.file.nodeSpacing;
                Neighbours = map.file.neighbours;
                Radius = Math.Max(map.InCells(agent.radius), LeastRadius);
                Reach = (agent.radius == 0 ? 0 : Radius) + 3 * Spacing;
                MaxDip = map.InCells(agent.maxDip);
                cellSize = map.file.cellSize;
                climbCost = agent.climbCost;
                waterline = Block.hasSea && agent.floats ? Block.seaLevel : -Infinity;
                costs = new[] { Infinity }.Concat(agent.costs.Select(cost => cost == None ? Infinity : cost)).ToArray();
                cells = map.cells[floor];
                heights = map.heights[floor];
                nodes = Unpack(Boxes.nodes, Boxes, $"the graph of {agent.id}");
                Edges = Unpack(Boxes.edges, Boxes, $"the graph of {agent.id}");

                // A slope or a depth of exactly the limit is allowed, whichever way it rounds.
                double gradient = Math.Tan(agent.maxSlope * Math.PI / 180), steepest = gradient * gradient * (1 + 1e-9);
                bool wades = Block.hasSea && agent.maxDepth != None;
                double deepest = wades ? Block.seaLevel - agent.maxDepth - 1e-9 * cellSize : -Infinity;
                blocked = new byte[cells.Length];
                for (int index = 0; index < cells.Length; index++)
                {
                    double cost = costs[cells[index]];
                    blocked[index] = cost < Infinity && CanStand(index, steepest, deepest) ? (byte)0 : Ground;
                    if (cost < LeastCost) LeastCost = cost;
                    if (cost > GreatestCost && cost < Infinity) GreatestCost = cost;
                }
            }

            public bool IsHilly => heights != null;
            public bool IsUniform => LeastCost == GreatestCost && !IsHilly;

            bool CanStand(int index, double steepest, double deepest)
            {
                if (!IsHilly) return Math.Max(Block.elevation, waterline) >= deepest;
                int upper = index + index / Block.columns, lower = upper + Block.columns + 1;
                double a = CornerAt(upper), b = CornerAt(upper + 1), c = CornerAt(lower), d = CornerAt(lower + 1);
                // The two diagonals are at right angles too, and the root of 2 cells long.
                double squaredGradient = ((d - a) * (d - a) + (b - c) * (b - c)) / (2 * cellSize * cellSize);
                return squaredGradient <= steepest && (a + b + c + d) / 4 >= deepest;
            }

            double CornerAt(int corner) => heights[corner] > waterline ? heights[corner] : waterline;

            bool Holds(Point at) =>
                at.X >= Block.left && at.X < Block.left + Block.columns && at.Y >= Block.top && at.Y < Block.top + Block.rows;

            int IndexAt(Point at) => ((int)at.Y - Block.top) * Block.columns + (int)at.X - Block.left;
            public byte CellAt(Point at) => Holds(at) ? cells[IndexAt(at)] : (byte)0;
            public byte BlocksAt(Point at) => Holds(at) ? blocked[IndexAt(at)] : Ground;

            static double Clamp(double value, double least, double most) => value < least ? least : value > most ? most : value;

            public double HeightAt(Point at)
            {
                if (!IsHilly) return Math.Max(Block.elevation, waterline);
                double x = Clamp(at.X - Block.left, 0, Block.columns), y = Clamp(at.Y - Block.top, 0, Block.rows);
                int column = Math.Min((int)x, Block.columns - 1), row = Math.Min((int)y, Block.rows - 1);
                int corner = row * (Block.columns + 1) + column, below = corner + Block.columns + 1;
                double upper = CornerAt(corner) + (CornerAt(corner + 1) - CornerAt(corner)) * (x - column);
                double lower = CornerAt(below) + (CornerAt(below + 1) - CornerAt(below)) * (x - column);
                return upper + (lower - upper) * (y - row);
            }

            public bool CanWalk(Point from, Point to) => IsClear(from, to, Radius, Anything);

            static double HalfChord(double radius, double rise) => Math.Sqrt(Math.Max(0, radius * radius - rise * rise));

            // Whether a disc swept along the line touches no cell that `blocks` blocks. The sweep is convex, so in each
            // row it covers one span, which is widest at the height that is nearest to the line's outermost end.
            public bool IsClear(Point from, Point to, double radius, byte blocks)
            {
                Point a = from.Y <= to.Y ? from : to, b = from.Y <= to.Y ? to : from;
                double r = radius - Rounding;
                if (a.Y - r < Block.top || b.Y + r > Block.top + Block.rows) return false;
                if ((BlocksAt(new Point((a.X + b.X) / 2, (a.Y + b.Y) / 2)) & blocks) != 0) return false;
                double length = a.DistanceTo(b), lift = length == 0 ? 0 : r * (b.X - a.X) / length;
                double aside = HalfChord(r, lift), slope = a.Y == b.Y ? 0 : (b.X - a.X) / (b.Y - a.Y);
                for (int row = (int)(a.Y - r); row < b.Y + r; row++)
                {
                    double west, east, y = Clamp(a.X < b.X ? a.Y : b.Y, row, row + 1);
                    if (y > a.Y + lift && y < b.Y + lift) west = a.X - aside + (y - a.Y - lift) * slope;
                    else if (a.Y == b.Y ? a.X < b.X : y <= a.Y + lift) west = a.X - HalfChord(r, y - a.Y);
                    else west = b.X - HalfChord(r, y - b.Y);
                    y = Clamp(a.X < b.X ? b.Y : a.Y, row, row + 1);
                    if (y > a.Y - lift && y < b.Y - lift) east = a.X + aside + (y - a.Y + lift) * slope;
                    else if (a.Y == b.Y ? a.X > b.X : y <= a.Y - lift) east = a.X + HalfChord(r, y - a.Y);
                    else east = b.X + HalfChord(r, y - b.Y);
                    if (west < Block.left || east > Block.left + Block.columns) return false;
                    int rowStart = (row - Block.top) * Block.columns - Block.left;
                    for (int column = (int)west; column < east; column++)
                        if ((blocked[rowStart + column] & blocks) != 0) return false;
                }
                return true;
            }

            // Cuts a walk that the agent can make at the cell borders, and adds up the pieces.
            public Walk Measure(Point from, Point to)
            {
                double x = from.X, y = from.Y, dx = to.X - x, dy = to.Y - y, flat = from.DistanceTo(to);
                var walk = new Walk();
                if (flat == 0) return walk;
                if (IsUniform) return new Walk { Cost = flat * LeastCost, Length = flat, Greatest = LeastCost };
                double startZ = HeightAt(from) / cellSize, wholeRise = HeightAt(to) / cellSize - startZ;
                // The walk runs from share 0 to share 1. These are the next borders, and the shares at which it meets them.
                double borderX = dx > 0 ? Math.Floor(x) + 1 : Math.Ceiling(x) - 1;
                double borderY = dy > 0 ? Math.Floor(y) + 1 : Math.Ceiling(y) - 1;
                double shareX = dx == 0 ? Infinity : (borderX - x) / dx, shareY = dy == 0 ? Infinity : (borderY - y) / dy;
                for (double share = 0, z = startZ; share < 1;)
                {
                    double next = Math.Min(Math.Min(shareX, shareY), 1), middle = (share + next) / 2;
                    double areaCost = costs[cells[IndexAt(new Point(x + dx * middle, y + dy * middle))]];
                    double piece = (next - share) * flat;
                    if (areaCost > walk.Greatest && piece > Rounding) walk.Greatest = areaCost;
                    if (IsHilly)
                    {
                        double rise = HeightAt(new Point(x + dx * next, y + dy * next)) / cellSize - z;
                        z += rise;
                        piece = Math.Sqrt(piece * piece + rise * rise);
                        if (rise > 0) walk.Cost += climbCost * rise;
                        walk.Dip = Math.Max(walk.Dip, Math.Abs(z - startZ - wholeRise * next));
                    }
                    walk.Cost += piece * areaCost;
                    walk.Length += piece;
                    if (next == shareX) shareX = ((borderX += Math.Sign(dx)) - x) / dx;
                    if (next == shareY) shareY = ((borderY += Math.Sign(dy)) - y) / dy;
                    share = next;
                }
                return walk;
            }

            public Point NodePoint(int index) => new Point(
                (Boxes.left + index % Boxes.columns + 0.5) * Spacing, (Boxes.top + index / Boxes.columns + 0.5) * Spacing);

            public int Step(int direction) => StepX[direction] + StepY[direction] * Boxes.columns;

            public double EdgeCost(int index, int direction)
            {
                int next = index + Step(direction);
                if (IsHilly || (Spacing > 1 && !IsUniform)) return Measure(NodePoint(index), NodePoint(next)).Cost;
                return (costs[nodes[index]] + costs[nodes[next]]) * (direction < 4 ? 0.5 : HalfDiagonal) * Spacing;
            }

            // The indexes, in reading order, of the boxes that meet a range of cells.
            public IEnumerable<int> BoxesIn(double west, double north, double east, double south)
            {
                int left = (int)Clamp(west / Spacing - Boxes.left, 0, Boxes.columns);
                int right = (int)Clamp(east / Spacing + 1 - Boxes.left, 0, Boxes.columns);
                int bottom = (int)Clamp(south / Spacing + 1 - Boxes.top, 0, Boxes.rows);
                for (int row = (int)Clamp(north / Spacing - Boxes.top, 0, Boxes.rows); row < bottom; row++)
                    for (int column = left; column < right; column++) yield return row * Boxes.columns + column;
            }

            // The index of the nearest accepted node within `limit`, or None. It looks in growing circles, each in
            // reading order, so ties go to the lower y, then the lower x.
            public int NearestNode(Point point, double limit, Func<Point, bool> accept)
            {
                int nearest = None;
                for (double circle = Spacing, looked = -1; nearest == None && looked < Rank(limit); circle *= 2)
                {
                    double outer = Rank(Math.Min(circle, limit)), best = Infinity;
                    foreach (int index in BoxesIn(point.X - circle, point.Y - circle, point.X + circle, point.Y + circle))
                    {
                        double rank = nodes[index] == 0 ? Infinity : Rank(point.DistanceTo(NodePoint(index)));
                        if (rank <= looked || rank > outer || rank >= best || !accept(NodePoint(index))) continue;
                        best = rank;
                        nearest = index;
                    }
                    looked = outer;
                }
                return nearest;
            }

            public void MarkDoor(int[] spans, bool closed)
            {
                corners.Remove(Infinity);
                for (int at = 0; at < spans.Length; at += 3)
                    for (int column = spans[at + 1]; column < spans[at + 2]; column++)
                    {
                        var cell = new Point(column, spans[at]);
                        if (Holds(cell)) blocked[IndexAt(cell)] = (byte)((BlocksAt(cell) & Ground) | (closed ? Door : 0));
                    }
            }

            // Traces again every node and edge that a change to these cells can touch.
            public void Repair(int[] spans)
            {
                if (spans.Length == 0) return;
                double margin = Math.Ceiling(Radius) + Spacing;
                int west = spans.Where((_, at) => at % 3 == 1).Min(), east = spans.Where((_, at) => at % 3 == 2).Max() - 1;
                foreach (int index in BoxesIn(west - margin, spans[0] - margin, east + margin, spans[spans.Length - 3] + margin))
                {
                    Point point = NodePoint(index);
                    nodes[index] = CanWalk(point, point) ? CellAt(point) : (byte)0;
                    Edges[index] = 0;
                    for (int direction = 0; direction < Neighbours && nodes[index] != 0; direction++)
                    {
                        var next = new Point(point.X + StepX[direction] * Spacing, point.Y + StepY[direction] * Spacing);
                        if (CanWalk(point, next)) Edges[index] |= (byte)(1 << direction);
                    }
                }
            }

            // The outer corners, on one grid line, of the cells that cost more than `limit`, or of the blocked ones if
            // that is infinite.
            public List<Corner> CornersOn(int y, double limit)
            {
                if (!corners.TryGetValue(limit, out var lines)) corners[limit] = lines = new List<Corner>[Block.rows];
                int row = y - Block.top;
                if (lines[row] != null) return lines[row];
                lines[row] = new List<Corner>();
                for (int column = 1, index = row * Block.columns + 1; column < Block.columns; column++, index++)
                {
                    int upperLeft = Solid(index - Block.columns - 1, limit), upper = Solid(index - Block.columns, limit);
                    int lowerLeft = Solid(index - 1, limit);
                    if (upperLeft + upper + lowerLeft + Solid(index, limit) != 1) continue;
                    int outX = upperLeft + lowerLeft == 1 ? 1 : -1, outY = upperLeft + upper == 1 ? 1 : -1;
                    lines[row].Add(new Corner { X = Block.left + column, OutX = outX, OutY = outY });
                }
                return lines[row];
            }

            int Solid(int index, double limit) => (limit == Infinity ? blocked[index] != 0 : costs[cells[index]] > limit) ? 1 : 0;
        }

        // The nodes on cell sides and corners, where the centres miss a gap. Each is found when a search first asks.
        sealed class Gaps
        {
            public const double KnightRadius = 2.5;

            readonly Walker walker;
            readonly Dictionary<long, Point[]> steps = new Dictionary<long, Point[]>();
            readonly Dictionary<long, bool> missedEnds = new Dictionary<long, bool>();

            public Gaps(Walker walker) { this.walker = walker; }

            public static long KeyOf(Point at) => (long)(2 * at.Y) << 18 | (long)(2 * at.X);
            public static bool IsCentre(Point at) => at.X % 1 != 0 && at.Y % 1 != 0;
            public int BoxOf(Point at) => ((int)at.Y - walker.Boxes.top) * walker.Boxes.columns + (int)at.X - walker.Boxes.left;

            // The places, in reading order, to which the agent can walk half a step.
            public Point[] StepsFrom(Point at)
            {
                if (steps.TryGetValue(KeyOf(at), out Point[] known)) return known;
                var round = Enumerable.Range(0, 9).Where(step => step != 4)
                    .Select(step => new Point(at.X + (step % 3 - 1) * 0.5, at.Y + (step / 3 - 1) * 0.5));
                return steps[KeyOf(at)] = round.Where(to => walker.CanWalk(at, to)).ToArray();
            }

            // With those, the knight's steps of an agent so wide that eight directions can miss a slanting gap.
            public IEnumerable<Point> GapStepsFrom(Point at) =>
                walker.Radius <= KnightRadius ? StepsFrom(at) : StepsFrom(at).Concat(
                    new[] { 1, 3, 5, 9, 15, 19, 21, 23 }.Select(step => new Point(at.X + (step % 5 - 2) * 0.5, at.Y + (step / 5 - 2) * 0.5))
                        .Where(to => walker.CanWalk(at, to)));

            int BoxBeside(Point at) => IsCentre(at) ? BoxOf(at) : StepsFrom(at).Where(IsCentre).Select(BoxOf).DefaultIfEmpty(None).First();

            // The place itself, unless it takes a half step to get beside a centre.
            Point ViaOf(Point at) => BoxBeside(at) != None ? at : StepsFrom(at).Where(to => BoxBeside(to) != None).DefaultIfEmpty(at).First();

            static bool IsBetween(int at, int a, int b) => at >= Math.Min(a, b) - 1 && at <= Math.Max(a, b) + 1;

            bool AreJoinedNearby(int from, int to)
            {
                if (from == None || to == None) return false;
                int columns = walker.Boxes.columns;
                var reached = new List<int> { from };
                for (int at = 0; at < reached.Count && !reached.Contains(to); at++)
                    for (int direction = 0; direction < 8; direction++)
                    {
                        int next = reached[at] + walker.Step(direction);
                        if ((walker.Edges[reached[at]] >> direction & 1) == 0 || reached.Contains(next)) continue;
                        if (IsBetween(next % columns, from % columns, to % columns)
                            && IsBetween(next / columns, from / columns, to / columns)) reached.Add(next);
                    }
                return reached.Contains(to);
            }

            bool EndsMissedStep(Point at)
            {
                if (missedEnds.TryGetValue(KeyOf(at), out bool known)) return known;
                int home = BoxBeside(ViaOf(at));
                return missedEnds[KeyOf(at)] = GapStepsFrom(at).Any(to => !AreJoinedNearby(home, BoxBeside(ViaOf(to))));
            }

            public bool IsGapNode(Point at) =>
                !IsCentre(at) && walker.CanWalk(at, at)
                && (EndsMissedStep(at) || StepsFrom(at).Any(from => KeyOf(ViaOf(from)) == KeyOf(at) && EndsMissedStep(from)));

            // No gap edge leaves a node that has whole squares all round it.
            public bool IsInTheOpen(int box) => HasAllSides(box, walker.Radius > KnightRadius ? 3 : 1);

            bool HasAllSides(int box, int rings) =>
                (walker.Edges[box] & 15) == 15
                && (rings == 0 || Enumerable.Range(0, 4).All(direction => HasAllSides(box + walker.Step(direction), rings - 1)));

            // Those in the boxes that meet a square round a point.
            public IEnumerable<Point> PlacesNear(Point point, double reach) =>
                walker.BoxesIn(point.X - reach, point.Y - reach, point.X + reach, point.Y + reach).Select(walker.NodePoint).SelectMany(
                    at => new[] { new Point(at.X - 0.5, at.Y - 0.5), new Point(at.X, at.Y - 0.5), new Point(at.X - 0.5, at.Y) });
        }

        // One agent's floors and links. A node is its index on its floor plus the number of boxes on earlier floors.
        // Gap nodes are numbered after all of those, as they are found.
        sealed class Graph
        {
            // How far a point under a closed door looks for a node on its own side of the walls.
            const double CoveredReach = 32;

            public readonly Walker[] Walkers;
            // By floor, and last the number of nodes.
            public readonly int[] FirstNodes;
            public readonly Smoothing Smoothing;
            public readonly Search Search;
            readonly PathMap map;
            readonly int agent;
            ILookup<int, Way> ways;
            // By floor; only for an agent that is wider than a cell, with a node to a cell.
            readonly Gaps[] gaps;
            readonly List<End> gapNodes = new List<End>();
            readonly Dictionary<long, int> gapNumbers = new Dictionary<long, int>();

            public Graph(PathMap map, int agent)
            {
                this.map = map;
                this.agent = agent;
                Smoothing = (Smoothing)Enum.Parse(typeof(Smoothing), map.file.agents[agent].smooth.Replace("-", ""), true);
                Walkers = map.file.floors.Select((_, floor) => new Walker(map, map.file.agents[agent], floor)).ToArray();
                FirstNodes = new int[Walkers.Length + 1];
                for (int floor = 0; floor < Walkers.Length; floor++)
                    FirstNodes[floor + 1] = FirstNodes[floor] + Walkers[floor].Edges.Length;
                MarkClosedDoors();
                foreach (var door in map.file.doors.Where((each, index) => each.open != map.doorsOpen[index]))
                    Walkers[door.floor].Repair(door.spans);
                gaps = Walkers.Select(walker => walker.Spacing == 1 && walker.Radius > 0.5 ? new Gaps(walker) : null).ToArray();
                Search = new Search(this);
            }

            public bool MayHaveGaps => gaps[0] != null;
            public int BoxCount => FirstNodes[Walkers.Length];

            int NodeAt(int floor, Point at)
            {
                if (Gaps.IsCentre(at)) return FirstNodes[floor] + gaps[floor].BoxOf(at);
                long key = (long)floor << 36 | Gaps.KeyOf(at);
                if (gapNumbers.TryGetValue(key, out int node)) return node;
                gapNodes.Add(new End { Floor = floor, Point = at });
                return gapNumbers[key] = BoxCount + gapNodes.Count - 1;
            }

            // The nodes to which a gap edge leads.
            public IEnumerable<int> GapNeighbours(int node)
            {
                int floor = FloorOf(node);
                if (node < BoxCount && gaps[floor].IsInTheOpen(node - FirstNodes[floor])) return Enumerable.Empty<int>();
                return gaps[floor].GapStepsFrom(PointOf(node)).Where(to => Gaps.IsCentre(to) || gaps[floor].IsGapNode(to))
                    .Select(to => NodeAt(floor, to));
            }

            // The nearest accepted node within `limit`, or None. Ties go to the lower y, then the lower x.
            int NearestNode(int floor, Point point, double limit, Func<Point, bool> accept)
            {
                int index = Walkers[floor].NearestNode(point, limit, accept);
                if (!MayHaveGaps) return index == None ? None : FirstNodes[floor] + index;
                var found = new List<Point>();
                if (index != None) found.Add(Walkers[floor].NodePoint(index));
                double reach = index == None ? limit : point.DistanceTo(found[0]);
                found.AddRange(gaps[floor].PlacesNear(point, reach + 1)
                    .Where(at => Rank(point.DistanceTo(at)) <= Rank(reach) && gaps[floor].IsGapNode(at) && accept(at)));
                return found.OrderBy(at => Rank(point.DistanceTo(at))).ThenBy(Gaps.KeyOf).Take(1)
                    .Select(at => NodeAt(floor, at)).DefaultIfEmpty(None).First();
            }

            // By the node that they leave.
            public ILookup<int, Way> Ways => ways ?? (ways = FindWays().ToLookup(way => way.Entry.Node));

            void MarkClosedDoors()
            {
                foreach (var door in map.file.doors.Where((_, index) => !map.doorsOpen[index]))
                    Walkers[door.floor].MarkDoor(door.spans, true);
            }

            public void FollowDoor(PathMapFile.Door door)
            {
                // Another door may lie over the same cells.
                Walkers[door.floor].MarkDoor(door.spans, false);
                MarkClosedDoors();
                Walkers[door.floor].Repair(door.spans);
                if (MayHaveGaps) gaps[door.floor] = new Gaps(Walkers[door.floor]);
                ways = null;
            }

            public int FloorOf(int node)
            {
                if (node >= BoxCount) return gapNodes[node - BoxCount].Floor;
                int floor = 0;
                while (node >= FirstNodes[floor + 1]) floor++;
                return floor;
            }

            public Point PointOf(int node)
            {
                if (node >= BoxCount) return gapNodes[node - BoxCount].Point;
                int floor = FloorOf(node);
                return Walkers[floor].NodePoint(node - FirstNodes[floor]);
            }

            public End EndAt(int floor, Point point)
            {
                Walker walker = Walkers[floor];
                var centre = new Point(Math.Floor(point.X) + 0.5, Math.Floor(point.Y) + 0.5);
                byte blocks = walker.BlocksAt(point);
                var end = new End { Floor = floor, Point = point, Fits = walker.CanWalk(point, point), Blocked = blocks != 0 };
                end.Node = None;
                if (end.Fits)
                    end.Node = NearestNode(floor, point, walker.Reach, node => walker.CanWalk(point, node));
                else if (!end.Blocked)
                    end.Node = NearestNode(floor, point, walker.Reach, node => walker.IsClear(centre, node, LeastRadius, Anything));
                else if (blocks == Door)
                    end.Node = NearestNode(floor, point, CoveredReach, node => walker.IsClear(centre, node, LeastRadius, Ground));
                if (end.Blocked && end.Node == None)
                {
                    var farCorner = new Point(walker.Block.left + walker.Block.columns, walker.Block.top + walker.Block.rows);
                    end.Node = NearestNode(floor, point, Math.Abs(point.X) + Math.Abs(point.Y) + farCorner.X + farCorner.Y, _ => true);
                }
                if (end.Node != None && !end.Fits) end.Moved = point.DistanceTo(PointOf(end.Node));
                return end;
            }

            IEnumerable<Way> FindWays()
            {
                foreach (var link in map.file.links.Where(each => each.agents.Contains(agent)))
                {
                    End from = EndAt(link.from.floor, map.ToCells(link.from.x, link.from.y));
                    End to = EndAt(link.to.floor, map.ToCells(link.to.x, link.to.y));
                    if (!from.Fits || !to.Fits || from.Node == None || to.Node == None) continue;
                    yield return WayOver(link, from, to);
                    if (!link.oneWay) yield return WayOver(link, to, from);
                }
            }

            Way WayOver(PathMapFile.Link link, End entry, End exit)
            {
                Walker here = Walkers[entry.Floor], there = Walkers[exit.Floor];
                double rise = (there.HeightAt(exit.Point) - here.HeightAt(entry.Point)) / map.file.cellSize;
                double length = Math.Sqrt(entry.Point.Dot(exit.Point, exit.Point) + rise * rise);
                double ownCost = link.cost == None ? length : map.InCells(link.cost);
                double cost = here.Measure(PointOf(entry.Node), entry.Point).Cost + ownCost
                    + there.Measure(exit.Point, PointOf(exit.Node)).Cost;
                return new Way { Id = link.id, Entry = entry, Exit = exit, Length = length, OwnCost = ownCost, Cost = cost };
            }
        }

        // A*. Its arrays are never cleared: a node counts only if it has this run's mark.
        sealed class Search
        {
            // Each link that the estimate weighs costs time at every node. The rest share one bound.
            const int MostLinks = 12;
            // Of two nodes with one total, this prefers the one nearer the goal.
            const double TieBreak = 1 + 1e-11;

            struct Entry { public double Key; public int Node; }

            // A place to head for, and the least that the rest of the way from it can cost.
            struct Target { public Point Point; public double Rest; }

            public double[] Costs;
            public readonly List<int> Closed = new List<int>();
            readonly Graph graph;
            int[] parents, marks;
            readonly Dictionary<int, Way> waysTaken = new Dictionary<int, Way>();
            readonly List<Entry> heap = new List<Entry>();
            readonly List<Target> targets = new List<Target>();
            // The least that a straight step costs, and what a diagonal one costs more.
            readonly double straight, extra;
            double cap;
            // Of an open node. A closed one has the next number.
            int mark;

            public Search(Graph graph)
            {
                this.graph = graph;
                int size = graph.FirstNodes.Last();
                Costs = new double[size];
                parents = new int[size];
                marks = new int[size];
                straight = graph.Walkers.Min(walker => walker.LeastCost);
                // A knight's step is a little longer than this share of a straight step and a diagonal one.
                if (graph.MayHaveGaps && graph.Walkers[0].Radius > Gaps.KnightRadius) straight *= 0.926;
                // Gap edges run in eight directions, whatever the others do.
                extra = graph.Walkers[0].Neighbours == 8 || graph.MayHaveGaps ? straight * (2 * HalfDiagonal - 1) : straight;
            }

            // Returns whether it reached the goal. If not, it has closed every node that can be reached.
            public bool Run(int start, int goal)
            {
                mark += 2;
                Closed.Clear();
                heap.Clear();
                waysTaken.Clear();
                FindTargets(goal);
                ILookup<int, Way> ways = graph.Ways;
                Open(start, None, 0);
                while (heap.Count > 0)
                {
                    int node = Pop();
                    if (marks[node] != mark) continue;
                    marks[node] = mark + 1;
                    Closed.Add(node);
                    if (node == goal) return true;
                    if (ways.Contains(node))
                        foreach (Way way in ways[node])
                            if (Open(way.Exit.Node, node, Costs[node] + way.Cost)) waysTaken[way.Exit.Node] = way;
                    int floor = graph.FloorOf(node), index = node - graph.FirstNodes[floor];
                    Walker walker = graph.Walkers[floor];
                    if (graph.MayHaveGaps)
                        foreach (int next in graph.GapNeighbours(node))
                            if (Open(next, node, Costs[node] + walker.Measure(graph.PointOf(node), graph.PointOf(next)).Cost))
                                waysTaken.Remove(next);
                    for (int direction = 0; direction < 8 && node < graph.BoxCount; direction++)
                    {
                        int next = node + walker.Step(direction);
                        if ((walker.Edges[index] >> direction & 1) == 0 || marks[next] == mark + 1) continue;
                        if (Open(next, node, Costs[node] + walker.EdgeCost(index, direction))) waysTaken.Remove(next);
                    }
                }
                return false;
            }

            // The closed node that is nearest to an end: on its floor if any is, and of equally near ones the cheapest.
            public int NearestTo(End end)
            {
                List<int> nodes = Closed.FindAll(node => graph.FloorOf(node) == end.Floor);
                if (nodes.Count == 0) nodes = Closed;
                Func<int, double> rank = node => Rank(graph.PointOf(node).DistanceTo(end.Point));
                double best = nodes.Min(rank);
                return nodes.Where(node => rank(node) == best).OrderBy(node => Costs[node]).First();
            }

            public List<Leg> LegsTo(int last, End start, End goal)
            {
                var legs = new List<Leg>();
                var leg = new Leg { Points = new List<Point> { goal?.Point ?? graph.PointOf(last) } };
                for (int node = last; node != None; node = parents[node])
                {
                    leg.Points.Add(graph.PointOf(node));
                    if (!waysTaken.TryGetValue(node, out Way way) && parents[node] != None) continue;
                    leg.Points.Add((way?.Exit ?? start)?.Point ?? graph.PointOf(node));
                    leg.Points.Reverse();
                    leg.Walker = graph.Walkers[graph.FloorOf(node)];
                    legs.Insert(0, leg);
                    if (way != null) leg = new Leg { Points = new List<Point> { way.Entry.Point }, Exit = way };
                }
                return legs;
            }

            double Bound(Point from, Point to)
            {
                double across = Math.Abs(to.X - from.X), down = Math.Abs(to.Y - from.Y);
                return across > down ? straight * across + extra * down : straight * down + extra * across;
            }

            // A link may be cheaper than the distance that it spans. This is Dijkstra's method backwards from the goal
            // over the links, stopped after a few: no way through a later one costs less than `cap`.
            void FindTargets(int goal)
            {
                targets.Clear();
                cap = goal == None ? 0 : Infinity;
                if (goal != None) targets.Add(new Target { Point = graph.PointOf(goal) });
                while (cap == Infinity)
                {
                    var next = new Target { Rest = Infinity };
                    foreach (Way way in graph.Ways.SelectMany(fromNode => fromNode))
                    {
                        Point entry = graph.PointOf(way.Entry.Node), exit = graph.PointOf(way.Exit.Node);
                        if (way.Cost >= Bound(entry, exit)) continue;
                        double rest = way.Cost + Estimate(exit);
                        if (rest < next.Rest && rest < Estimate(entry)) next = new Target { Point = entry, Rest = rest };
                    }
                    if (next.Rest == Infinity) return;
                    if (targets.Count > MostLinks) cap = next.Rest;
                    else targets.Add(next);
                }
            }

            double Estimate(Point point)
            {
                double least = cap;
                foreach (Target target in targets) least = Math.Min(least, Bound(point, target.Point) + target.Rest);
                return least;
            }

            // Returns false if the node has been reached as cheaply before.
            bool Open(int node, int parent, double cost)
            {
                if (node >= marks.Length)
                {
                    int size = 2 * node + 64 - graph.BoxCount;
                    Array.Resize(ref Costs, size);
                    Array.Resize(ref parents, size);
                    Array.Resize(ref marks, size);
                }
                if (marks[node] == mark + 1 || (marks[node] == mark && cost >= Costs[node])) return false;
                marks[node] = mark;
                Costs[node] = cost;
                parents[node] = parent;
                var entry = new Entry { Key = cost + Estimate(graph.PointOf(node)) * TieBreak, Node = node };
                int hole = heap.Count;
                heap.Add(entry);
                for (; hole > 0 && heap[(hole - 1) / 2].Key > entry.Key; hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
                heap[hole] = entry;
                return true;
            }

            int Pop()
            {
                int first = heap[0].Node, size = heap.Count - 1, hole = 0;
                for (int child = 1; child < size; hole = child, child = 2 * hole + 1)
                {
                    if (heap[child + 1].Key < heap[child].Key) child++;
                    if (heap[child].Key >= heap[size].Key) break;
                    heap[hole] = heap[child];
                }
                heap[hole] = heap[size];
                heap.RemoveAt(size);
                return first;
            }
        }

        // Smooths the points of one leg.
        sealed class Line
        {
            // How many bends ahead a shortcut looks, to find the other way round a small obstacle.
            const int LookAheadBends = 6;
            // From a cell's centre this stops just short of its border.
            const double FirstSlide = 0.5 - LeastRadius;
            // A move has to save this share of a cell's cost, so that pulling comes to an end.
            const double LeastWrapGain = 1e-6, LeastSlideGain = 0.004;
            // A little over tan 22.5 degrees: two pegs at this offset are corners of the octagon round the agent's circle.
            const double Octagon = 0.41422;
            // Below this radius one peg, on the square round the circle, is as good.
            const double SmallRadius = 0.05;

            sealed class Bend
            {
                public Point Point;
                // To the next bend.
                public Walk Walk;
                // Nothing could be done here, and neither neighbour has changed since.
                public bool Settled;
                // The shortcuts from here to the next few bends have been tried.
                public bool LookedFrom;
            }

            readonly Walker walker;
            List<Bend> bends;

            public Line(Walker walker) { this.walker = walker; }

            // Drops every point at a gentle turn that the agent can cut past at no extra cost.
            public List<Point> Skip(List<Point> points)
            {
                Begin(points);
                Bend[] endNodes = { bends[1], bends[bends.Count - 2] };
                // An end that stands on its node is that node. Dropping the twin first keeps the turns beside it true.
                foreach (Bend node in endNodes)
                {
                    int at = bends.IndexOf(node);
                    if (at > 0 && (bends[at - 1].Walk.Length == 0 || node.Walk.Length == 0)) Drop(at);
                }
                double leastCosine = (walker.Neighbours == 8 ? HalfDiagonal : 0) - 1e-9;
                Settle(at =>
                {
                    Point a = bends[at - 1].Point, b = bends[at].Point, c = bends[at + 1].Point;
                    bool gentle = -b.Dot(a, c) >= leastCosine * a.DistanceTo(b) * b.DistanceTo(c);
                    return (gentle || endNodes.Contains(bends[at])) && Drop(at);
                });
                return bends.ConvertAll(bend => bend.Point);
            }

            public List<Point> PullTaut(List<Point> points)
            {
                Begin(points.Where((point, at) =>
                    walker.IsHilly || at == 0 || at == points.Count - 1 || Turns(points[at - 1], point, points[at + 1])));
                if (!TryShortcut(0, bends.Count - 1, 0))
                {
                    Settle(Drop);
                    foreach (Bend bend in bends) bend.Settled = false;
                    do Settle(Tighten);
                    while (LookAhead());
                }
                return bends.ConvertAll(bend => bend.Point);
            }

            // On flat ground a straight run within one area has nothing to offer but its ends.
            bool Turns(Point a, Point b, Point c) =>
                b.X - a.X != c.X - b.X || b.Y - a.Y != c.Y - b.Y
                || (!walker.IsUniform && (walker.CellAt(a) != walker.CellAt(b) || walker.CellAt(c) != walker.CellAt(b)));

            void Begin(IEnumerable<Point> points)
            {
                bends = points.Select(point => new Bend { Point = point }).ToList();
                Join(0, bends.Count - 1);
            }

            void Join(int from, int to)
            {
                for (int at = from; at < to; at++)
                {
                    bends[at].Walk = walker.Measure(bends[at].Point, bends[at + 1].Point);
                    bends[at].Settled = bends[at + 1].Settled = false;
                }
            }

            // Replaces the bends between two with `via`, if the agent can walk that, it saves at least `leastGain` and
            // enters no costlier area, and the ground stays near its straight lines. Every change passes this test.
            bool TryShortcut(int from, int to, double leastGain, params Point[] via)
            {
                double allowance = 0, greatest = 0;
                for (int at = from; at < to; at++)
                {
                    allowance += bends[at].Walk.Cost;
                    greatest = Math.Max(greatest, bends[at].Walk.Greatest);
                }
                // Two sums over one straight line differ in their last bits.
                allowance = allowance * (1 + 1e-12) - leastGain;
                for (int index = 0; index <= via.Length; index++)
                {
                    Point start = index == 0 ? bends[from].Point : via[index - 1];
                    Point end = index == via.Length ? bends[to].Point : via[index];
                    if (!walker.CanWalk(start, end)) return false;
                    Walk walk = walker.Measure(start, end);
                    allowance -= walk.Cost;
                    if (walk.Greatest > greatest || allowance < 0 || walk.Dip > walker.MaxDip + 1e-9) return false;
                }
                bends.RemoveRange(from + 1, to - from - 1);
                bends.InsertRange(from + 1, Array.ConvertAll(via, point => new Bend { Point = point }));
                Join(from, from + via.Length + 1);
                return true;
            }

            // Offers each bend to `change`, again and again until all are settled. After a change it moves on, so a
            // straight run halves with each pass instead of being traced once for every node in it.
            void Settle(Func<int, bool> change)
            {
                for (bool changed = true; changed;)
                {
                    changed = false;
                    for (int at = 1; at < bends.Count - 1; at++)
                    {
                        int count = bends.Count;
                        if (!bends[at].Settled && change(at))
                        {
                            changed = true;
                            at += bends.Count - count + 1;
                        }
                        else bends[at].Settled = true;
                    }
                }
            }

            bool Drop(int at) => TryShortcut(at - 1, at + 1, 0);

            // Moves a bend to where a string between its neighbours would rest on the walls and costlier areas in its way.
            bool Tighten(int at)
            {
                Point a = bends[at - 1].Point, b = bends[at].Point, c = bends[at + 1].Point;
                if (RestsOnPeg(a, b, c)) return false;
                double greatest = Math.Max(bends[at - 1].Walk.Greatest, bends[at].Walk.Greatest);
                List<Point> pegs = Pegs(a, b, c, walker.Radius, Infinity).ToList();
                if (greatest < walker.GreatestCost) pegs.AddRange(Pegs(a, b, c, LeastRadius, greatest));
                if (pegs.Count == 0) return Drop(at) || Slide(at);
                Point[] resting = Outermost(a, c, pegs, Math.Sign(a.Side(c, pegs[0]))).ToArray();
                if (resting.Length == 1 && resting[0].DistanceTo(b) < 1e-9) return false;
                double leastGain = LeastWrapGain * bends[at].Walk.Greatest + 1e-12;
                return TryShortcut(at - 1, at + 1, leastGain, resting) || Drop(at) || Slide(at);
            }

            // Feels for a cheaper place for a bend: along a border, where the line refracts, or toward its neighbours.
            bool Slide(int at)
            {
                Point b = bends[at].Point;
                double leastGain = LeastSlideGain * Math.Min(bends[at - 1].Walk.Greatest, bends[at].Walk.Greatest) + 1e-12;
                var headings = new List<Point> { new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1) };
                foreach (Point end in new[] { bends[at - 1].Point, bends[at + 1].Point })
                {
                    double length = b.DistanceTo(end);
                    if (length > 0) headings.Add(new Point((end.X - b.X) / length, (end.Y - b.Y) / length));
                }
                foreach (Point heading in headings)
                {
                    double far = FirstSlide;
                    while (TryShortcut(at - 1, at + 1, leastGain, new Point(b.X + heading.X * far, b.Y + heading.Y * far)))
                        far = 2 * far + 0.5;
                    if (far > FirstSlide) return true;
                }
                return false;
            }

            // Takes the longest straight shortcut from each bend to one of the next few, unless it was tried before.
            bool LookAhead()
            {
                bool changed = false;
                for (int from = 0; from < bends.Count; from++)
                {
                    for (int to = Math.Min(from + 1 + LookAheadBends, bends.Count - 1); to > from + 1; to--)
                    {
                        if ((bends[from].LookedFrom && bends[to].LookedFrom) || !TryShortcut(from, to, 0)) continue;
                        changed = true;
                        break;
                    }
                    bends[from].LookedFrom = true;
                }
                return changed;
            }

            // Whether B is the lone peg of a corner inside the angle ABC. Then nothing lies further out.
            bool RestsOnPeg(Point a, Point b, Point c)
            {
                double r = walker.Radius, x = Math.Floor(b.X + 0.5), y = Math.Floor(b.Y + 0.5);
                if (r >= SmallRadius || (b.X != x + r && b.X != x - r) || (b.Y != y + r && b.Y != y - r)) return false;
                if (walker.BlocksAt(new Point(b.X > x ? x - 1 : x, b.Y > y ? y - 1 : y)) == 0) return false;
                int turn = Math.Sign(a.Side(b, c));
                return a.Side(b, new Point(x, y)) * turn > 0 && b.Side(c, new Point(x, y)) * turn > 0;
            }

            // A peg is a point that keeps the radius from a corner. These stand between B and the chord AC.
            IEnumerable<Point> Pegs(Point a, Point b, Point c, double r, double limit)
            {
                int turn = Math.Sign(a.Side(b, c));
                double west = Math.Min(a.X, Math.Min(b.X, c.X)) - r, east = Math.Max(a.X, Math.Max(b.X, c.X)) + r;
                double north = Math.Min(a.Y, Math.Min(b.Y, c.Y)) - r, south = Math.Max(a.Y, Math.Max(b.Y, c.Y)) + r;
                Point[] offsets = r < SmallRadius
                    ? new[] { new Point(r, r) }
                    : new[] { new Point(r, r * Octagon), new Point(r * Octagon, r) };
                int top = walker.Block.top, bottom = top + walker.Block.rows;
                for (int y = Math.Max((int)Math.Ceiling(north), top + 1); y <= south && y < bottom; y++)
                    foreach (Corner corner in walker.CornersOn(y, limit))
                    {
                        var at = new Point(corner.X, y);
                        if (at.X < west || at.X > east || a.Side(b, at) * turn < 0 || b.Side(c, at) * turn < 0) continue;
                        foreach (Point offset in offsets)
                        {
                            var peg = new Point(at.X + corner.OutX * offset.X, y + corner.OutY * offset.Y);
                            if (a.Dot(b, peg) > 1e-9 && c.Dot(b, peg) > 1e-9 && a.Side(c, peg) * turn < -1e-9) yield return peg;
                        }
                    }
            }

            // The pegs on which a string between two points rests, in order.
            static IEnumerable<Point> Outermost(Point from, Point to, List<Point> pegs, int turn)
            {
                List<Point> outside = pegs.FindAll(peg => from.Side(to, peg) * turn > 1e-9);
                if (outside.Count == 0) return outside;
                Point peak = outside.Aggregate((best, peg) =>
                    from.Side(to, peg) * turn > from.Side(to, best) * turn + 1e-9 ? peg : best);
                return Outermost(from, peak, outside, turn).Concat(new[] { peak }).Concat(Outermost(peak, to, outside, turn));
            }
        }
    }
}
