extends RefCounted
## An end of a route, and where it joins the graph.

const Across = preload("../surface/across.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const Grid = preload("../surface/grid.gd")
const Ground = preload("../surface/ground.gd")
const Lines = preload("../base/lines.gd")
const Nodes = preload("../graph/nodes.gd")
const Point = preload("../base/point.gd")
const Sight = preload("../graph/sight.gd")

## How far a point under a door or an obstacle looks for a node on its own side of the walls.
const COVERED_REACH: float = 32.0

## As the query gives it, and in cells.
var place: Point
var point: Point
var graph: FloorGraph
## Unless the agent fits here, a route starts or ends at the node instead.
var fits: bool = false
## What blocks its cell, if anything.
var blocks: int = 0
var node: int = Nodes.NONE
## How far it moves to its node, in the level's units.
var moved: float = 0.0


## `given` is in the level's units, and has its `storey`.
func _init(whole: Graph, given: Point, is_goal: bool) -> void:
	var grid: Grid = whole.walkers[0].surface.grid
	place = given
	point = Across.standing(whole.walkers, Lines.on_storey(grid.cell_point(given.x, given.y), given.storey))
	graph = whole.floors[point.storey]
	fits = graph.walker.fits(point)
	if fits:
		node = Sight.node_walked(graph, point, is_goal)
		return
	blocks = graph.walker.blocks_at(point.x, point.y)
	if blocks == 0:
		node = Sight.node_seen(graph, point, Sight.reach_on(graph), Ground.ANYTHING)
	elif blocks == Ground.COVER:
		node = Sight.node_seen(graph, point, COVERED_REACH, Ground.GROUND)
	if blocks != 0 and node == Nodes.NONE:
		var nearest: Array = whole.islands.nearest_nodes(graph, point, Nodes.NONE)
		node = Nodes.NONE if nearest.is_empty() else nearest[0]
	if node != Nodes.NONE:
		moved = Lines.distance(point, Nodes.point_of(node)) * grid.cell_size


func is_on_graph(max_snap: float) -> bool:
	return node != Nodes.NONE and moved <= max_snap * (1.0 + 1e-9)
