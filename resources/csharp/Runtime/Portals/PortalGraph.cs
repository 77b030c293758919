namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>
    /// The portals of an agent's graph and the steps between them. A tile is built when a search first comes to it.
    /// </summary>
    internal sealed class PortalGraph
    {
        /// <summary>The first two ids are a search's own ends.</summary>
        public const int Start = 0, Goal = 1;

        public readonly Graph Graph;
        public readonly CostUnit Unit;
        /// <summary>By floor.</summary>
        public readonly WayFinder[] Finders;
        /// <summary>By id. Those that no tile has are there only to hold their place.</summary>
        public readonly List<Portal> Portals = new List<Portal>();

        // By floor: the block of tiles, counted from the level's corner, and the tiles.
        readonly Region[] extents;
        readonly PortalTile[][] tiles;
        readonly Dictionary<long, Portal> byOrder = new Dictionary<long, Portal>();
        readonly Stack<int> freeIds = new Stack<int>();
        readonly List<PortalStep> steps = new List<PortalStep>();
        LinkTable links;
        bool areAllFresh;

        public PortalGraph(Graph graph)
        {
            Graph = graph;
            Unit = new CostUnit(graph.Floors[0].Walker.Agent);
            Finders = Array.ConvertAll(graph.Floors, floor => new WayFinder(floor));
            extents = Array.ConvertAll(
                graph.Floors, floor => floor.Extent.IsEmpty ? new Region() : TileSides.TilesHolding(floor.Extent));
            tiles = Array.ConvertAll(graph.Floors, floor => EmptyTiles(floor, extents[floor.Index]));
            for (int id = Start; id <= Goal; id++) Portals.Add(new Portal(graph.Floors[0], new Point(), id));
            links = graph.Links;
            PlaceLinkEnds();
            graph.Changed += (floor, boxes) => TilesHolding(floor, boxes).ForEach(MakeStale);
        }

        /// <summary>Tells of each portal that is made, and of each whose steps may have changed.</summary>
        public event Action<Portal> Added = delegate { }, Touched = delegate { };

        /// <summary>How many tiles have ever been built.</summary>
        public int BuiltCount { get; private set; }

        /// <summary>Catches up with the graph's links. Every search begins with it.</summary>
        public void FollowLinks()
        {
            if (links == Graph.Links) return;
            links = Graph.Links;
            foreach (Portal portal in Portals)
            {
                portal.ForgetSteps();
                if (links.Nodes.Contains(portal.Node)) Touched(portal);
            }
            PlaceLinkEnds();
        }

        public void BuildAll()
        {
            if (areAllFresh) return;
            foreach (PortalTile[] onFloor in tiles)
                foreach (PortalTile tile in onFloor) Fresh(tile);
            areAllFresh = true;
        }

        /// <summary>Of a node on the border of several tiles, the last one.</summary>
        public PortalTile TileAt(FloorGraph floor, Point position)
        {
            int side = floor.Spacing * TileSides.Length;
            return Fresh(tiles[floor.Index][extents[floor.Index].IndexOf(position.Column / side, position.Row / side)]);
        }

        /// <summary>For a gap node, a node with gap edges, or the node of a link's end.</summary>
        public Portal PortalOf(int node)
        {
            FloorGraph floor = Graph.FloorOf(node);
            TileAt(floor, Graph.PositionOf(node));
            return byOrder[Portal.OrderOf(floor, Graph.PositionOf(node))];
        }

        /// <summary>
        /// The steps that leave a portal, or with `backward` those that reach it. It builds the tiles that they need.
        /// </summary>
        public PortalStep[] StepsOf(Portal portal, bool backward)
        {
            PortalStep[] known = backward ? portal.Reaching : portal.Leaving;
            if (known != Portal.NoSteps) return known;
            foreach (PortalTile tile in TilesHolding(portal.Floor, portal.Floor.BoxAt(portal.Position))) Fresh(tile);
            steps.Clear();
            foreach (PortalTile tile in portal.Tiles)
            {
                for (int own = tile.PlaceOf(portal), other = 0; own != None && other < tile.WayCount; other++)
                {
                    double cost = backward ? tile.CostBetween(other, own) : tile.CostBetween(own, other);
                    if (cost < Infinity) steps.Add(new PortalStep { To = tile.Portals[other].Id, Cost = cost });
                }
            }
            foreach (GapEdge edge in portal.Floor.Gaps.EdgesOf(portal.Node))
                AddSideStep(edge.To, backward ? edge.CostBack : edge.Cost);
            foreach (int edge in (backward ? links.Reaching : links.Leaving)[portal.Node])
                AddSideStep(backward ? links.Edges[edge].From : links.Edges[edge].To, links.Edges[edge].Cost);
            return backward ? portal.Reaching = steps.ToArray() : portal.Leaving = steps.ToArray();
        }

        static PortalTile[] EmptyTiles(FloorGraph floor, Region extent) => Enumerable.Range(0, extent.Size)
            .Select(at => new PortalTile(floor, extent.Left + at % extent.Width, extent.Top + at / extent.Width))
            .ToArray();

        void AddSideStep(int node, double cost)
        {
            if (cost < Infinity) steps.Add(new PortalStep { To = PortalOf(node).Id, Cost = Unit.Count(cost) });
        }

        List<PortalTile> TilesHolding(FloorGraph floor, Region boxes)
        {
            Region extent = extents[floor.Index], block = TileSides.TilesHolding(boxes).Intersect(extent);
            var found = new List<PortalTile>();
            for (int row = block.Top; row < block.Bottom; row++)
                for (int column = block.Left; column < block.Right; column++)
                    found.Add(tiles[floor.Index][extent.IndexOf(column, row)]);
            return found;
        }

        void MakeStale(PortalTile tile)
        {
            if (!tile.IsFresh) return;
            tile.IsFresh = areAllFresh = false;
            // The tiles round it share its corners, and their gap edges may lead into it.
            foreach (PortalTile near in TilesHolding(tile.Floor, tile.Boxes))
                foreach (Portal portal in near.Portals) portal.ForgetSteps();
        }

        // The ends of links are portals, so a tile is stale when it gains or loses one.
        void PlaceLinkEnds()
        {
            ILookup<PortalTile, int> ends = links.Nodes.Where(node => !Graph.IsGapNode(node)).OrderBy(node => node)
                .SelectMany(
                    node => TilesHolding(Graph.FloorOf(node), Graph.FloorOf(node).BoxAt(Graph.PositionOf(node))),
                    (node, tile) => new { Tile = tile, Index = node - tile.Floor.FirstNode })
                .ToLookup(end => end.Tile, end => end.Index);
            foreach (PortalTile tile in tiles.SelectMany(onFloor => onFloor))
            {
                if (tile.LinkEnds.SequenceEqual(ends[tile])) continue;
                tile.LinkEnds = ends[tile].ToArray();
                MakeStale(tile);
            }
        }

        PortalTile Fresh(PortalTile tile)
        {
            if (!tile.IsFresh) Build(tile);
            return tile;
        }

        void Build(PortalTile tile)
        {
            Portal[] before = tile.Portals;
            foreach (Portal portal in before) portal.Tiles.Remove(tile);
            tile.Portals = tile.Build(Finders[tile.Floor.Index], Unit).Select(index => Take(tile, index)).ToArray();
            // Only now, so that the portals that stay keep their ids.
            foreach (Portal portal in before.Where(each => each.Tiles.Count == 0))
            {
                byOrder.Remove(portal.Order);
                freeIds.Push(portal.Id);
            }
            tile.IsFresh = true;
            BuiltCount++;
        }

        Portal Take(PortalTile tile, int index)
        {
            Point position = tile.Floor.PositionOf(index);
            if (!byOrder.TryGetValue(Portal.OrderOf(tile.Floor, position), out var portal))
            {
                portal = new Portal(tile.Floor, position, freeIds.Count > 0 ? freeIds.Pop() : Portals.Count);
                if (portal.Id == Portals.Count) Portals.Add(portal);
                Portals[portal.Id] = byOrder[portal.Order] = portal;
                Added(portal);
            }
            // A gap node that has gone and come back has another number.
            portal.Node = tile.Floor.FirstNode + index;
            portal.Tiles.Insert(portal.Tiles.Count(other => other.IsBefore(tile)), tile);
            Touched(portal);
            return portal;
        }
    }
}
