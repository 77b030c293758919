namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>One agent's graph over all floors.</summary>
    internal sealed class Graph
    {
        public readonly FloorGraph[] Floors;
        public readonly GapNumbers GapNumbers = new GapNumbers();
        public readonly NearestNodes NearestNodes;
        /// <summary>Rises with each change, after which a search that is under way starts over.</summary>
        public int Revision;

        readonly TileLabels[] labels;
        readonly Seams seams;
        readonly List<PlacedLink> ownLinks;
        // Both are found anew at the first query after a change, so that many edits in a row pay once.
        readonly Connectivity connectivity;
        LinkTable links;
        bool isConnectivityStale = true, areLinksStale = true;

        public Graph(Walker[] walkers, IEnumerable<Link> levelLinks)
        {
            Floors = new FloorGraph[walkers.Length];
            for (int at = 0; at < walkers.Length; at++)
            {
                Floors[at] = new FloorGraph(walkers[at], GapNumbers.First, GapNumbers);
                GapNumbers.First += Floors[at].Areas.Length;
            }
            foreach (FloorGraph floor in Floors) RepairGaps(floor, floor.Repair(floor.Walker.Surface.Extent));
            labels = Array.ConvertAll(Floors, floor => new TileLabels(floor));
            seams = new Seams(Floors);
            ownLinks = levelLinks.Where(link => link.Agents.Contains(walkers[0].Agent.Index))
                .Select(link => new PlacedLink(link, EndAt(link.From), EndAt(link.To)))
                .ToList();
            links = new LinkTable(this, new List<PlacedLink>());
            connectivity = new Connectivity(this, labels);
            NearestNodes = new NearestNodes(this);
        }

        /// <summary>Tells of each block of boxes that was rewritten.</summary>
        public event Action<FloorGraph, Region> Changed = delegate { };

        /// <summary>Every node is below this.</summary>
        public int Size => GapNumbers.End;

        public LinkTable Links
        {
            get
            {
                if (areLinksStale) links = new LinkTable(this, ownLinks.Concat(seams.Links).ToList());
                areLinksStale = false;
                return links;
            }
        }

        public Connectivity Connectivity
        {
            get
            {
                CatchUp();
                return connectivity;
            }
        }

        /// <summary>No walk on any floor costs less for each cell.</summary>
        public double LeastRate
        {
            get
            {
                double least = Infinity;
                foreach (FloorGraph floor in Floors) least = Math.Min(least, floor.Walker.LeastRate);
                return least;
            }
        }

        /// <summary>Does now what the first query after a change would do.</summary>
        public void CatchUp()
        {
            if (isConnectivityStale) connectivity.CatchUp();
            isConnectivityStale = false;
        }

        public bool IsGapNode(int node) => node >= GapNumbers.First;

        public FloorGraph FloorOf(int node)
        {
            if (IsGapNode(node)) return Floors[GapNumbers.FloorOf(node)];
            int index = Floors.Length - 1;
            while (Floors[index].FirstNode > node) index--;
            return Floors[index];
        }

        public Point PositionOf(int node)
        {
            FloorGraph floor = FloorOf(node);
            return floor.PositionOf(node - floor.FirstNode);
        }

        /// <summary>The closest node, or None. A point inside a wall takes the nearest, however far.</summary>
        public int NodeFor(FloorGraph floor, Point point, Fit fit, Approach approach)
        {
            int node = ClosestNode.InSight(floor, point, fit, approach);
            if (node != None || fit != Fit.Blocked) return node;
            List<int> nearest = NearestNodes.Find(floor, point, false);
            return nearest.Count > 0 ? nearest[0] : None;
        }

        /// <summary>Catches up with a change to a block of one floor's cells. Its walker has done so already.</summary>
        public void Repair(int floorIndex, Region cells, bool isCostOnly)
        {
            FloorGraph floor = Floors[floorIndex];
            Region boxes = floor.Repair(cells);
            if (boxes.IsEmpty) return;
            Region changed = RepairGaps(floor, boxes);
            RenewLinksNear(floor, changed);
            if (!isCostOnly)
            {
                labels[floorIndex].MarkStale(boxes);
                areLinksStale |= seams.Repair(changed);
            }
            isConnectivityStale |= !isCostOnly || floor.Gaps.AreNeeded;
            Revision++;
            Changed(floor, changed);
        }

        LinkEnd EndAt(Place place) => new LinkEnd(Floors[place.Floor], place.Point);

        // Returns the block that holds all that has changed.
        static Region RepairGaps(FloorGraph floor, Region boxes)
        {
            Region cells = boxes.Grow(Gaps.Reach).Intersect(floor.Extent);
            return floor.Gaps.AreNeeded && floor.Gaps.Repair(cells) ? cells.Grow(1).Intersect(floor.Extent) : boxes;
        }

        void RenewLinksNear(FloorGraph floor, Region boxes)
        {
            // A link's end looks for its node as far as the radius plus three nodes.
            Region near = boxes.Grow(CeilToInt(floor.Walker.Radius / floor.Spacing) + 4);
            Func<LinkEnd, bool> isTouched = end =>
                end.Floor == floor && near.Holds(end.Point.X / floor.Spacing, end.Point.Y / floor.Spacing);
            for (int at = 0; at < ownLinks.Count; at++)
            {
                PlacedLink placed = ownLinks[at];
                if (!isTouched(placed.From) && !isTouched(placed.To)) continue;
                ownLinks[at] = new PlacedLink(placed.Link, EndAt(placed.Link.From), EndAt(placed.Link.To));
                areLinksStale = true;
            }
        }
    }
}
