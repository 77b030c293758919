namespace Navpaint
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    public enum NavpaintAgentState { Idle, Searching, Moving, Arrived, Stuck }

    /// <summary>
    /// Walks its transform to a destination in the time that the editor shows, and finds another way when a door or an
    /// obstacle cuts its route. It does not avoid other agents.
    /// </summary>
    [AddComponentMenu("Navpaint/Navpaint Agent")]
    public sealed class NavpaintAgent : MonoBehaviour
    {
        public NavpaintMap map;
        [Tooltip("The id of one of the level's agents. The first if empty.")]
        public string agent = "";
        [Tooltip("Times the speed that the level gives the agent.")]
        public float speedScale = 1;
        [Tooltip("How many nodes its search may expand in a frame.")]
        public int nodesPerFrame = 2000;
        [Tooltip("Where the destination cannot be reached, go as near to it as possible.")]
        public bool partial;

        readonly RouteOptions options = new RouteOptions();
        PathSearch search;
        PathPosition destination;
        bool hasNewDestination;
        // The map's revision when the route was last known to be good.
        int revision;
        // The point that it heads for, and the seconds since the first.
        int next;
        double clock;
        // Where it last put its transform, to the last bit: a Vector3 could round a corner into its wall.
        PathPosition walkedTo;
        Vector3? placedAt;

        /// <summary>Raised as it enters a link, with the link's id.</summary>
        public event Action<string> LinkEntered;

        /// <summary>A stuck agent tries again whenever the map changes.</summary>
        public NavpaintAgentState State { get; private set; }

        /// <summary>The latest that was found, or null.</summary>
        public Route Route { get; private set; }

        string AgentId => NavpaintMap.IdOrFirst(agent);

        bool IsOnLink => State == NavpaintAgentState.Moving && next > 0 && Route.Points[next - 1].Link != null;

        PathPosition Here => placedAt == transform.position ? walkedTo : OnNearestFloor(transform.position);

        /// <summary>
        /// The floor is the one nearest in height, unless given. An agent on a link first gets to its end.
        /// </summary>
        public void SetDestination(Vector3 position, string floor = null)
        {
            destination = floor == null ? OnNearestFloor(position) : PathPosition.OnFloor(position, floor);
            if (IsOnLink) hasNewDestination = true;
            else BeginSearch();
        }

        public void Stop()
        {
            search?.Cancel();
            State = NavpaintAgentState.Idle;
        }

        PathPosition OnNearestFloor(Vector3 position) =>
            PathPosition.OnFloor(position, map.Map.FloorAt(position, AgentId));

        void Update()
        {
            if (State == NavpaintAgentState.Idle || State == NavpaintAgentState.Arrived) return;
            if (State != NavpaintAgentState.Searching && !IsOnLink && NeedsAnotherRoute()) BeginSearch();
            if (State == NavpaintAgentState.Searching && search.Step(Math.Max(1, nodesPerFrame))) BeginRoute();
            if (State == NavpaintAgentState.Moving) Walk(Time.deltaTime * Math.Max(0, speedScale));
        }

        void BeginSearch()
        {
            search?.Cancel();
            options.Agent = AgentId;
            options.Partial = partial;
            search = map.Map.StartSearch(Here, destination, options);
            hasNewDestination = false;
            State = NavpaintAgentState.Searching;
        }

        void BeginRoute()
        {
            Route = search.Route;
            revision = map.Map.Revision;
            next = 0;
            clock = 0;
            State = Route.Status == RouteStatus.Unreachable ? NavpaintAgentState.Stuck : NavpaintAgentState.Moving;
        }

        bool NeedsAnotherRoute()
        {
            if (hasNewDestination) return true;
            if (revision == map.Map.Revision) return false;
            revision = map.Map.Revision;
            if (State == NavpaintAgentState.Stuck) return true;
            for (int at = next; at < Route.Points.Count; at++)
            {
                PathPosition to = Route.Points[at];
                bool isWalked = at > 0 && Route.Points[at - 1].Link == null;
                if (!map.Map.CanWalk(!isWalked ? to : at == next ? Here : Route.Points[at - 1], to, AgentId))
                    return true;
            }
            return false;
        }

        void Walk(float seconds)
        {
            List<RoutePoint> points = Route.Points;
            if (next == 0 && !ReachStart(seconds)) return;
            clock += seconds;
            while (next < points.Count && clock >= points[next].Seconds)
            {
                bool leavesLink = IsOnLink;
                RoutePoint reached = points[next++];
                MoveTo(reached.Position, reached);
                // What has changed during a link is looked at from its end.
                if (leavesLink && NeedsAnotherRoute()) BeginSearch();
                else if (reached.Link != null) LinkEntered?.Invoke(reached.Link);
                if (State != NavpaintAgentState.Moving) return;
            }
            if (next < points.Count) MoveBetween(points[next - 1], points[next]);
            else if (Route.Status == RouteStatus.Found) State = NavpaintAgentState.Arrived;
            else State = NavpaintAgentState.Stuck;
        }

        // A route begins at the closest node if the agent does not fit where it stands.
        bool ReachStart(float seconds)
        {
            if (Route.SnappedFrom == 0) return true;
            Vector3 start = Route.Points[0].Position;
            transform.position = Vector3.MoveTowards(transform.position, start, map.Map.SpeedOf(AgentId) * seconds);
            return transform.position == start;
        }

        void MoveBetween(RoutePoint from, RoutePoint to)
        {
            double share = (clock - from.Seconds) / (to.Seconds - from.Seconds);
            double x = from.LevelX + (to.LevelX - from.LevelX) * share;
            double y = from.LevelY + (to.LevelY - from.LevelY) * share;
            MoveTo(Vector3.Lerp(from.Position, to.Position, (float)share), PathPosition.InLevel(x, y, from.Floor));
        }

        void MoveTo(Vector3 position, PathPosition exactly)
        {
            transform.position = position;
            placedAt = transform.position;
            walkedTo = exactly;
        }

        void OnDestroy() => Stop();

        void OnDrawGizmosSelected()
        {
            if (State != NavpaintAgentState.Moving) return;
            Gizmos.color = Route.Status == RouteStatus.Found ? Color.green : Color.yellow;
            for (int at = next; at < Route.Points.Count; at++)
                Gizmos.DrawLine(
                    at == next ? transform.position : Route.Points[at - 1].Position, Route.Points[at].Position);
        }
    }
}
