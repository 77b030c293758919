extends RefCounted
## Which nodes of a tile are portals.

const Flood = preload("flood.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Grid = preload("../surface/grid.gd")
const Links = preload("../graph/links.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Region = preload("../base/region.gd")

## A level with at most this many nodes to a floor can afford twice the portals.
const SMALL_LEVEL: int = 128 * 128


## In reading order: those of its sides, and its nodes that have a link or a gap edge.
static func in_tile(graph: FloorGraph, links: Links, boxes: Region) -> Array:
	var found: Dictionary = {}
	_add_side(found, graph, boxes.left, boxes.top, Nodes.EAST)
	_add_side(found, graph, boxes.left, boxes.top, Nodes.SOUTH)
	_add_side(found, graph, boxes.right - 1, boxes.top, Nodes.SOUTH)
	_add_side(found, graph, boxes.left, boxes.bottom - 1, Nodes.EAST)
	for row in range(boxes.top, boxes.top if links.edges.is_empty() and graph.gap_edges.is_empty() else boxes.bottom):
		for column in range(boxes.left, boxes.right):
			var node: int = graph.node_at(column, row)
			if graph.gap_edges.has(node) or links.from_node.has(node) or links.to_node.has(node):
				found[node] = true
	var nodes: Array = found.keys()
	nodes.sort()
	return nodes


## Cuts a side into runs of nodes that are joined both ways, and again where a run's greatest rate would pass twice its
## least.
static func _add_side(found: Dictionary, graph: FloorGraph, left: int, top: int, along: int) -> void:
	# No tile lies beyond the level's top and left edge.
	if (top if along == Nodes.EAST else left) == 0:
		return
	var crossing: int = (
		(1 << Nodes.NORTH) | (1 << Nodes.SOUTH) if along == Nodes.EAST else (1 << Nodes.EAST) | (1 << Nodes.WEST)
	)
	var run: Array[Dictionary] = []
	var least: float = INF
	var greatest: float = 0.0
	for step in range(Flood.TILE_EDGES + 1):
		var column: int = left + step * Nodes.STEP_X[along]
		var row: int = top + step * Nodes.STEP_Y[along]
		if not graph.extent.holds(column, row) or graph.areas[graph.box_at(column, row)] == 0:
			continue
		var edges: int = graph.edges[graph.box_at(column, row)]
		var cell: int = graph.walker.surface.index_of(
			int((column + 0.5) * graph.spacing), int((row + 0.5) * graph.spacing)
		)
		var rate: float = graph.walker.still_rate(cell)
		least = minf(least, rate)
		greatest = maxf(greatest, rate)
		if not (edges >> (along ^ 2)) & 1 or greatest > 2.0 * least:
			_add_run(found, graph, run)
			run = []
			least = rate
			greatest = rate
		run.append({"node": graph.node_at(column, row), "rate": rate, "is_crossed": edges & crossing == crossing})
	_add_run(found, graph, run)


## In each window, the middle of the first cheapest stretch. A node that cannot be crossed from tile to tile comes last.
static func _add_run(found: Dictionary, graph: FloorGraph, run: Array[Dictionary]) -> void:
	var grid: Grid = graph.walker.surface.grid
	var window: float = 4.0 if grid.columns * grid.rows <= SMALL_LEVEL * grid.spacing * grid.spacing else 8.0
	var count: int = maxi(ceili((run.size() - 1) / window), mini(run.size(), 1))
	for each in range(count):
		var places: Array = range(
			Numbers.quotient(each * run.size(), count), Numbers.quotient((each + 1) * run.size(), count)
		)
		var is_any_crossed: bool = false
		for at in places:
			is_any_crossed = is_any_crossed or run[at].is_crossed
		var rates: Array[float] = []
		for at in places:
			rates.append(run[at].rate if run[at].is_crossed or not is_any_crossed else INF)
		var first: int = rates.find(rates.min())
		var end: int = first + 1
		while end < rates.size() and rates[end] == rates[first]:
			end += 1
		found[run[places[(first + end) >> 1]].node] = true
