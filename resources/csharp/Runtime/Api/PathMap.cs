namespace Navpaint
{
    using System;
    using System.Collections.Generic;
    using Navpaint.Core;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    /// <summary>
    /// A baked level, in which it finds the editor's very routes. It serves one thread at a time. An agent or a floor
    /// that is not given is the first. A damaged file throws a FormatException, and an unknown id or a bad number an
    /// ArgumentException.
    /// </summary>
    public sealed partial class PathMap
    {
        static readonly RouteOptions NoOptions = new RouteOptions();

        readonly World world;
        readonly EngineFrame frame;
        readonly RouteWriter writer;

        public PathMap(PathMapFile file)
        {
            world = FileReader.Read(file);
            frame = new EngineFrame(file.axes ?? new PathMapFile.Axes());
            writer = new RouteWriter(frame);
            Agents = Array.AsReadOnly(Array.ConvertAll(world.Agents, agent => agent.Id));
            Floors = Array.AsReadOnly(Array.ConvertAll(world.Surfaces, surface => surface.Id));
            Doors = world.Doors.ConvertAll(door => door.Id).AsReadOnly();
            var places = FileReader.Items(
                file.places, new Checker("the level"), "places", 0, FileReader.MostItems, place => place.id);
            Places = Array.AsReadOnly(Array.ConvertAll(places, ReadPlace));
        }

        /// <summary>The ids of what the map holds.</summary>
        public IReadOnlyList<string> Agents { get; }
        public IReadOnlyList<string> Floors { get; }
        public IReadOnlyList<string> Doors { get; }
        public IReadOnlyList<MapPlace> Places { get; }

        /// <summary>The side of a cell, in the engine's units.</summary>
        public float CellSize => (float)(world.Grid.CellSize * frame.Scale);

        /// <summary>Rises when a door, an obstacle or a penalty changes.</summary>
        public int Revision => world.Revision;

        public Route FindPath(Vector3 from, Vector3 to, RouteOptions options = null) =>
            Solve(JobFor(from, to, options ?? NoOptions));

        public Route FindPath(Vector2 from, Vector2 to, RouteOptions options = null) =>
            Solve(JobFor(from, to, options ?? NoOptions));

        public Route FindPath(PathPosition from, PathPosition to, RouteOptions options = null) =>
            Solve(JobFor(from, to, options ?? NoOptions));

        /// <summary>The route to the cheapest of several goals.</summary>
        public Route FindPath(PathPosition from, IReadOnlyList<PathPosition> goals, RouteOptions options = null) =>
            Solve(JobFor(from, goals, options ?? NoOptions));

        public PathSearch StartSearch(PathPosition from, PathPosition to, RouteOptions options = null) =>
            new PathSearch(JobFor(from, to, options ?? NoOptions), writer);

        public PathSearch StartSearch(
            PathPosition from, IReadOnlyList<PathPosition> goals, RouteOptions options = null) =>
            new PathSearch(JobFor(from, goals, options ?? NoOptions), writer);

        /// <summary>Whether FindPath would reach the goal. It takes no search.</summary>
        public bool Connected(PathPosition from, PathPosition to, RouteOptions options = null)
        {
            RouteOptions given = options ?? NoOptions;
            return NavigatorOf(given.Agent)
                .Connects(PlaceOf(from, given.FromFloor), PlaceOf(to, given.ToFloor), MaxSnapOf(given));
        }

        /// <summary>
        /// Spends time and memory now so that later routes come sooner: for one agent or for all, in the agent's own
        /// mode unless one is given. It changes no route.
        /// </summary>
        public void Prepare(string agent = null, Smoothing? smooth = null)
        {
            foreach (string id in agent == null ? Agents : new[] { agent })
                NavigatorOf(id).Prepare(smooth ?? NavigatorOf(id).Agent.Smoothing);
        }

        public void SetDoor(string id, bool open) => world.SetDoor(DoorOf(id), open);

        public bool IsDoorOpen(string id) => DoorOf(id).IsOpen;

        /// <summary>Blocks the cells that the shape takes. Returns the number that RemoveObstacle takes.</summary>
        public int AddObstacle(PathShape shape, string floor = null)
        {
            Outline outline = OutlineOf(shape);
            return world.AddObstacle(FloorIndex(floor ?? shape.Floor), outline);
        }

        /// <summary>Returns false if it was gone already.</summary>
        public bool RemoveObstacle(int handle) => world.RemoveObstacle(handle);

        /// <summary>
        /// Adds to what the ground costs, fading out over `falloff` in the engine's units. Agents weigh it by its id.
        /// Returns the number that RemovePenalty takes.
        /// </summary>
        public int AddPenalty(PathShape shape, double amount, double falloff = 0, string id = null, string floor = null)
        {
            Outline outline = OutlineOf(shape);
            double reach = PathShape.Checked(falloff, "falloff", 0) / frame.Scale;
            PathShape.Checked(amount, "amount", 0);
            return world.AddPenalty(FloorIndex(floor ?? shape.Floor), outline, amount, reach, id ?? "penalty");
        }

        public bool RemovePenalty(int handle) => world.RemovePenalty(handle);

        /// <summary>In the engine's units a second, on ground that costs 1.</summary>
        public float SpeedOf(string agent = null) => (float)(world.Agents[AgentIndex(agent)].Speed * frame.Scale);

        static int IndexOf(IReadOnlyList<string> ids, string id, string kind)
        {
            for (int at = 0; at < ids.Count; at++)
                if (ids[at] == id) return at;
            throw new ArgumentException($"The path map has no {kind} \"{id}\".");
        }

        int AgentIndex(string id) => id == null ? 0 : IndexOf(Agents, id, "agent");

        int FloorIndex(string id) => id == null ? 0 : IndexOf(Floors, id, "floor");

        Door DoorOf(string id) => world.Doors[IndexOf(Doors, id, "door")];

        Navigator NavigatorOf(string agent) => world.Navigators[AgentIndex(agent)].Value;

        Place PlaceOf(PathPosition position, string floor) =>
            new Place { Point = frame.ToLevel(position), Floor = FloorIndex(floor ?? position.Floor) };

        Outline OutlineOf(PathShape shape) =>
            (shape ?? throw new ArgumentNullException(nameof(shape))).OutlineIn(world.Grid, frame);

        double MaxSnapOf(RouteOptions options) =>
            options.MaxSnap >= 0
                ? options.MaxSnap / frame.Scale
                : throw new ArgumentException("MaxSnap must be at least 0.");

        MapPlace ReadPlace(PathMapFile.NamedPlace given)
        {
            Place place = FileReader.ReadPlace(given.at, new Checker($"place {given.id}"), "at", Floors.Count);
            Surface surface = world.Surfaces[place.Floor];
            RoutePoint at = frame.PointAt(
                place.Point, surface.HeightAt(world.Grid.ToCells(place.Point), double.NegativeInfinity), surface.Id);
            return new MapPlace
            {
                Id = given.id,
                Name = given.name ?? given.id,
                At = at,
                Tags = given.tags ?? new string[0],
            };
        }

        RouteJob JobFor(PathPosition from, RouteOptions options)
        {
            if (options.Smooth < Smoothing.Off || options.Smooth > Smoothing.AnyAngle)
                throw new ArgumentException("Smooth is no mode.");
            RouteJob job = NavigatorOf(options.Agent).TakeJob();
            job.From = PlaceOf(from, options.FromFloor);
            job.Goals.Clear();
            job.Mode = options.Smooth ?? job.Navigator.Agent.Smoothing;
            job.AllowsPartial = options.Partial;
            job.MaxSnap = MaxSnapOf(options);
            return job;
        }

        RouteJob JobFor(PathPosition from, PathPosition to, RouteOptions options)
        {
            RouteJob job = JobFor(from, options);
            job.Goals.Add(PlaceOf(to, options.ToFloor));
            job.Begin();
            return job;
        }

        RouteJob JobFor(PathPosition from, IReadOnlyList<PathPosition> goals, RouteOptions options)
        {
            if (goals == null || goals.Count == 0) throw new ArgumentException("A route needs a goal.");
            RouteJob job = JobFor(from, options);
            for (int at = 0; at < goals.Count; at++) job.Goals.Add(PlaceOf(goals[at], options.ToFloor));
            job.Begin();
            return job;
        }

        Route Solve(RouteJob job)
        {
            job.Advance(long.MaxValue);
            Route route = writer.Write(job);
            job.Navigator.GiveBack(job);
            return route;
        }
    }
}
