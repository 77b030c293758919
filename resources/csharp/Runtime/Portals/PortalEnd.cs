namespace Navpaint.Core
{
    using System.Collections.Generic;
    using static Navpaint.Core.Numbers;

    /// <summary>One end of a route, joined to the portals of its tile.</summary>
    internal sealed class PortalEnd
    {
        public Terminal Terminal;
        /// <summary>The portals' ids, and what the way between the end and each costs in units.</summary>
        public readonly List<int> Ids = new List<int>();
        public readonly List<double> Costs = new List<double>();

        // The bends of all ways, each counted from the end, and where those of each way stop.
        readonly List<int> bends = new List<int>(), bendEnds = new List<int>();

        public void Reset(Terminal terminal)
        {
            Terminal = terminal;
            Ids.Clear();
            Costs.Clear();
            bends.Clear();
            bendEnds.Clear();
        }

        /// <summary>A start also gets the way that passes no portal, to a goal in the same tile.</summary>
        public void Join(PortalGraph portals, Terminal other, bool isGoal)
        {
            FloorGraph floor = Terminal.Floor;
            WayFinder finder = portals.Finders[floor.Index];
            Point point = Terminal.Point, node = Terminal.NodePosition;
            if (Terminal.IsAtGapNode)
            {
                Walk walk = isGoal ? floor.Walker.Measure(node, point) : floor.Walker.Measure(point, node);
                AddWay(portals.PortalOf(Terminal.Node).Id, portals.Unit.Count(walk.Cost));
                return;
            }
            PortalTile tile = portals.TileAt(floor, node);
            finder.Flood.ChooseTile(tile.Boxes, isGoal);
            finder.Begin(point, Terminal.Index, point.DistanceTo(other.Point) > Polisher.FarCells);
            double cost;
            for (int place = 0; place < tile.WayCount; place++)
            {
                if (!finder.TryFind(tile.Portals[place].Node - floor.FirstNode, out cost)) continue;
                foreach (int bend in finder.Bends) bends.Add(bend);
                AddWay(tile.Portals[place].Id, portals.Unit.Count(cost));
            }
            if (isGoal || other.Floor != floor || other.IsAtGapNode) return;
            if (tile.Boxes.Intersect(floor.BoxAt(other.NodePosition)).IsEmpty || !finder.TryFind(other.Index, out cost))
                return;
            foreach (int bend in finder.Bends) bends.Add(bend);
            bends.Add(other.Index);
            AddWay(
                PortalGraph.Goal,
                portals.Unit.Count(cost + floor.Walker.Measure(other.NodePosition, other.Point).Cost));
        }

        /// <summary>Its bends are those that were added since the last way.</summary>
        public void AddWay(int id, double cost)
        {
            Ids.Add(id);
            Costs.Add(cost);
            bendEnds.Add(bends.Count);
        }

        /// <summary>Infinite if there is no way.</summary>
        public double CostOf(int id)
        {
            int way = Ids.IndexOf(id);
            return way == None ? Infinity : Costs[way];
        }

        public void AddBends(List<Point> points, int id, bool towardEnd)
        {
            int way = Ids.IndexOf(id), first = way == 0 ? 0 : bendEnds[way - 1], end = bendEnds[way];
            for (int at = first; at < end; at++)
                points.Add(Terminal.Floor.PositionOf(bends[towardEnd ? first + end - 1 - at : at]));
        }
    }
}
