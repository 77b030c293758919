namespace Navpaint.Core
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using static Navpaint.Core.Numbers;

    /// <summary>A place on a floor, in the level's units.</summary>
    internal struct Place
    {
        public Point Point;
        public int Floor;
    }

    internal sealed class Link
    {
        public string Id = "";
        public Place From, To;
        /// <summary>In the level's units. The 3D distance unless given.</summary>
        public double? Cost;
        public bool OneWay;
        /// <summary>It joins floors where they share ground, and no route shows it.</summary>
        public bool IsSeam;
        public int[] Agents = { };
    }

    /// <summary>One end of a link, as one agent meets it.</summary>
    internal struct LinkEnd
    {
        public FloorGraph Floor;
        public Point Place, Point;
        /// <summary>
        /// The closest node for one who leaves the end, and for one who walks to it. None where the agent does not fit.
        /// </summary>
        public int Node, NodeBefore;

        public LinkEnd(FloorGraph floor, Point place)
        {
            Floor = floor;
            Place = place;
            Point = floor.Walker.Surface.Grid.ToCells(place);
            bool fits = floor.Walker.Fits(Point);
            Node = fits ? ClosestNode.InSight(floor, Point, Fit.Fits, Approach.Leaves) : None;
            NodeBefore = fits ? ClosestNode.InSight(floor, Point, Fit.Fits, Approach.Reaches) : None;
        }
    }

    /// <summary>One way over a link. Costs and lengths are in cells.</summary>
    internal struct LinkEdge
    {
        public Link Link;
        public LinkEnd Entry, Exit;
        /// <summary>Of the link alone.</summary>
        public double Length, LinkCost;
        /// <summary>From node to node: with the walk to the entry and the walk from the exit.</summary>
        public double Cost;

        public LinkEdge(Link link, LinkEnd entry, LinkEnd exit)
        {
            Link = link;
            Entry = entry;
            Exit = exit;
            Walker here = entry.Floor.Walker, there = exit.Floor.Walker;
            CellGrid grid = here.Surface.Grid;
            double across = entry.Point.DistanceTo(exit.Point);
            double rise = there.HeightAt(exit.Point) / grid.CellSize - here.HeightAt(entry.Point) / grid.CellSize;
            Length = Math.Sqrt(across * across + rise * rise);
            LinkCost = link.Cost.HasValue ? grid.ToCells(link.Cost.Value) : Length;
            Cost = here.Measure(entry.Floor.PositionOf(entry.NodeBefore - entry.Floor.FirstNode), entry.Point).Cost
                + LinkCost
                + there.Measure(exit.Point, exit.Floor.PositionOf(exit.Node - exit.Floor.FirstNode)).Cost;
        }

        public int From => Entry.NodeBefore;
        public int To => Exit.Node;
    }

    /// <summary>A link whose ends have found their nodes.</summary>
    internal sealed class PlacedLink
    {
        public readonly Link Link;
        public readonly LinkEnd From, To;
        /// <summary>None, one or two. They are measured once the edits that placed it are over.</summary>
        public readonly Lazy<List<LinkEdge>> Edges;

        public PlacedLink(Link link, LinkEnd from, LinkEnd to)
        {
            Link = link;
            From = from;
            To = to;
            Edges = new Lazy<List<LinkEdge>>(FindEdges, false);
        }

        List<LinkEdge> FindEdges()
        {
            var edges = new List<LinkEdge>();
            if (From.NodeBefore != None && To.Node != None) edges.Add(new LinkEdge(Link, From, To));
            if (!Link.OneWay && To.NodeBefore != None && From.Node != None) edges.Add(new LinkEdge(Link, To, From));
            return edges;
        }
    }

    /// <summary>The ways over all of an agent's links. A change to any makes a new table.</summary>
    internal sealed class LinkTable
    {
        /// <summary>The side of the squares of ByExitSquare, in cells.</summary>
        public const int Square = 32;

        /// <summary>With those that the agent cannot take just now.</summary>
        public readonly int LinkCount;
        public readonly LinkEdge[] Edges;
        /// <summary>
        /// Indexes of edges: by the node that they leave, the node that they reach, and the square that holds that.
        /// </summary>
        public readonly Buckets<int> Leaving = new Buckets<int>(), Reaching = new Buckets<int>();
        public readonly Buckets<int> ByExitSquare = new Buckets<int>();
        /// <summary>The nodes at their ends.</summary>
        public readonly HashSet<int> Nodes = new HashSet<int>();

        public LinkTable(Graph graph, List<PlacedLink> links)
        {
            LinkCount = links.Count;
            Edges = links.SelectMany(link => link.Edges.Value).ToArray();
            for (int at = 0; at < Edges.Length; at++)
            {
                Leaving.Add(Edges[at].From, at);
                Reaching.Add(Edges[at].To, at);
                Point exit = graph.PositionOf(Edges[at].To);
                ByExitSquare.Add(SquareKey(exit.Column / Square, exit.Row / Square), at);
                Nodes.Add(Edges[at].From);
                Nodes.Add(Edges[at].To);
            }
        }

        public static int SquareKey(int column, int row) => (row << 16) + column;
    }
}
