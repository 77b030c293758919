namespace Navpaint
{
    using System;
    using System.Linq;
    using Navpaint.Core;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else
    using System.Numerics;
#endif

    // Questions about the ground that take no search.
    public sealed partial class PathMap
    {
        readonly Crossing crossing = new Crossing();

        /// <summary>Whether the agent can walk the straight line.</summary>
        public bool CanWalk(PathPosition from, PathPosition to, string agent = null, string floor = null) =>
            crossing.Walks(Standing(from, agent, floor), Standing(to, agent, floor ?? to.Floor ?? from.Floor));

        public bool CanWalk(Vector3 from, Vector3 to, string agent = null, string floor = null) =>
            CanWalk((PathPosition)from, (PathPosition)to, agent, floor);

        public bool CanWalk(Vector2 from, Vector2 to, string agent = null, string floor = null) =>
            CanWalk((PathPosition)from, (PathPosition)to, agent, floor);

        /// <summary>How far the agent's centre gets along the line.</summary>
        public PathHit Raycast(PathPosition from, PathPosition to, string agent = null, string floor = null)
        {
            Point end = world.Grid.ToCells(frame.ToLevel(to));
            Waypoint last = crossing.LastWaypoint(Standing(from, agent, floor), end);
            Sweep ray = Sweep.Cast(last.Walker, last.Point, end);
            return new PathHit
            {
                Hit = ray.IsHit,
                Point = PointAt(new Waypoint(ray.End, last.Walker), ray.IsHit ? from : to),
                Normal = frame.ToEngine(ray.Normal, 0, 1),
                Normal2D = frame.ToEngine2D(ray.Normal, 1),
                LevelNormalX = ray.Normal.X,
                LevelNormalY = ray.Normal.Y,
            };
        }

        /// <summary>The point that the agent reaches when it moves by a vector, sliding along walls.</summary>
        public RoutePoint Move(PathPosition from, PathPosition by, string agent = null, string floor = null)
        {
            Point move = frame.ToLevel(by);
            var inCells = new Point(world.Grid.ToCells(move.X), world.Grid.ToCells(move.Y));
            return PointAt(crossing.Slide(Standing(from, agent, floor), inCells), from);
        }

        /// <summary>
        /// The nearest point at which the agent fits, or null. It is never behind a wall, unless `to` is inside one.
        /// </summary>
        public RoutePoint ClosestPoint(PathPosition to, string agent = null, string floor = null)
        {
            Waypoint? found = NavigatorOf(agent).ClosestPoint.Find(PlaceOf(to, floor));
            return found.HasValue ? PointAt(found.Value, to) : null;
        }

        /// <summary>As TryFloorAt, but the first floor where there is none.</summary>
        public string FloorAt(Vector3 position, string agent = null) =>
            TryFloorAt(position, out string floor, agent) ? floor : Floors[0];

        /// <summary>
        /// The floor whose ground is nearest in height, of those whose area there the agent may enter.
        /// </summary>
        public bool TryFloorAt(PathPosition position, out string floor, string agent = null)
        {
            Agent walking = world.Agents[AgentIndex(agent)];
            Point point = world.Grid.ToCells(frame.ToLevel(position));
            double height = frame.HeightOf(position), least = double.PositiveInfinity;
            floor = null;
            foreach (Surface surface in world.Surfaces)
            {
                if (double.IsInfinity(walking.Costs[surface.CellAt(point)])) continue;
                if (surface.Scene.Exists
                    && surface.Scene.Kinds[surface.Extent.IndexOf(point.Column, point.Row)] == SceneGround.Borrowed)
                    continue;
                double waterline = walking.Floats ? surface.SeaLevel : double.NegativeInfinity;
                double gap = Math.Abs(surface.HeightAt(point, waterline) - height);
                if (gap < least) floor = surface.Id;
                least = Math.Min(least, gap);
            }
            return floor != null;
        }

        /// <summary>For debug drawing: each straight side of what blocks the agent now, on every floor.</summary>
        public void DrawWalls(Action<Vector3, Vector3> drawLine, string agent = null)
        {
            foreach (Walker walker in world.Walkers[AgentIndex(agent)].Value)
            {
                Region extent = walker.Surface.Extent;
                for (int row = extent.Top; row <= extent.Bottom; row++)
                    DrawSides(drawLine, walker, extent.Left, row, 1, 0, extent.Width);
                for (int column = extent.Left; column <= extent.Right; column++)
                    DrawSides(drawLine, walker, column, extent.Top, 0, 1, extent.Height);
            }
        }

        /// <summary>For debug drawing: each link that the agent may use.</summary>
        public void DrawLinks(Action<Vector3, Vector3> drawLine, string agent = null)
        {
            int index = AgentIndex(agent);
            Walker[] walkers = world.Walkers[index].Value;
            foreach (Link link in world.Links.Where(each => each.Agents.Contains(index)))
            {
                drawLine(
                    PositionOf(walkers[link.From.Floor], world.Grid.ToCells(link.From.Point)),
                    PositionOf(walkers[link.To.Floor], world.Grid.ToCells(link.To.Point)));
            }
        }

        // Along one grid line. On hills each cell's side is a line of its own, so that they follow the ground.
        void DrawSides(Action<Vector3, Vector3> drawLine, Walker walker, int x, int y, int stepX, int stepY, int count)
        {
            Point? start = null;
            for (int at = 0; at <= count; at++, x += stepX, y += stepY)
            {
                Mask blocked = walker.Blocked;
                bool isSide = at < count && blocked.IsBlocked(x, y) != blocked.IsBlocked(x - stepY, y - stepX);
                if (start.HasValue && (!isSide || walker.Surface.IsHilly))
                {
                    drawLine(PositionOf(walker, start.Value), PositionOf(walker, new Point(x, y)));
                    start = null;
                }
                if (isSide && !start.HasValue) start = new Point(x, y);
            }
        }

        Vector3 PositionOf(Walker walker, Point point) =>
            frame.ToEngine(world.Grid.ToLevel(point), walker.HeightAt(point), frame.Scale);

        Waypoint Standing(PathPosition position, string agent, string floor)
        {
            Place place = PlaceOf(position, floor);
            return Waypoint.Standing(
                world.Grid.ToCells(place.Point), world.Walkers[AgentIndex(agent)].Value[place.Floor]);
        }

        // A point that did not move is given back to the last bit.
        RoutePoint PointAt(Waypoint found, PathPosition given)
        {
            Point place = frame.ToLevel(given);
            return frame.PointAt(
                found.Walker, found.Point, found.Point.Is(world.Grid.ToCells(place)) ? place : (Point?)null);
        }
    }
}
