extends RefCounted
## Where floors from a scene share ground, free links join their nodes. One in each block is enough for all the nodes
## that edges on both floors join to it, since smoothing moves the crossing.

const FloorGraph = preload("floor_graph.gd")
const LinkEdge = preload("link_edge.gd")
const Nodes = preload("nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const SharedGround = preload("../surface/shared_ground.gd")
const Surface = preload("../surface/surface.gd")

## In boxes.
const BLOCK: int = 8
const ROW: int = 32768


## The blocks that hold shared ground, in reading order.
static func block_keys(floors: Array[FloorGraph]) -> Array:
	var found: Dictionary = {}
	for graph in floors:
		var surface: Surface = graph.walker.surface
		for cell in surface.owners:
			var column: int = Numbers.quotient(surface.extent.left + cell % surface.stride, BLOCK * graph.spacing)
			var row: int = Numbers.quotient(
				surface.extent.top + Numbers.quotient(cell, surface.stride), BLOCK * graph.spacing
			)
			found[row * ROW + column] = true
	var keys: Array = found.keys()
	keys.sort()
	return keys


static func boxes_of(key: int) -> Region:
	return Regions.square(key % ROW * BLOCK, Numbers.quotient(key, ROW) * BLOCK, BLOCK)


static func edges_in(floors: Array[FloorGraph], block: Region) -> Array[LinkEdge]:
	var edges: Array[LinkEdge] = []
	for graph in floors:
		var boxes: Region = Regions.overlap(block, graph.extent)
		# By other floor, as keys, the nodes that it has too.
		var shared: Dictionary = {}
		for row in range(boxes.top, boxes.bottom):
			for column in range(boxes.left, boxes.right):
				var nodes: Array[int] = graph.gap_nodes_at(column, row)
				if graph.areas[graph.box_at(column, row)] != 0:
					nodes.append(graph.node_at(column, row))
				for node in nodes:
					_note_twins(floors, graph, node, shared)
		for other in floors:
			var left: Dictionary = shared.get(other.storey, {})
			for first in left.keys():
				if left.has(first):
					var joined: Array[int] = _take_joined(graph, other, first, left)
					var middle: int = joined[joined.size() >> 1]
					edges.append(_edge(graph, other, middle))
					edges.append(_edge(other, graph, middle + (other.storey - graph.storey) * Nodes.STOREY))
	return edges


static func _note_twins(floors: Array[FloorGraph], graph: FloorGraph, node: int, shared: Dictionary) -> void:
	var point: Point = Nodes.point_of(node)
	for twin in SharedGround.twins_of(graph.walker.surfaces, graph.storey, point.x, point.y):
		if twin > graph.storey and floors[twin].has_node(node + (twin - graph.storey) * Nodes.STOREY):
			if not shared.has(twin):
				shared[twin] = {}
			shared[twin][node] = true


## Takes out of `left` the nodes that edges on both floors join to one.
static func _take_joined(graph: FloorGraph, other: FloorGraph, first: int, left: Dictionary) -> Array[int]:
	var shift: int = (other.storey - graph.storey) * Nodes.STOREY
	var joined: Array[int] = [first]
	left.erase(first)
	var at: int = 0
	while at < joined.size():
		var there: Array[int] = _neighbours_of(other, joined[at] + shift)
		for next in _neighbours_of(graph, joined[at]):
			if left.has(next) and next + shift in there:
				left.erase(next)
				joined.append(next)
		at += 1
	return joined


static func _neighbours_of(graph: FloorGraph, node: int) -> Array[int]:
	var found: Array[int] = []
	var ways: int = 0 if graph.gap_nodes.has(node) else graph.edges[graph.box_of(Nodes.point_of(node))]
	for way in range(8):
		if (ways >> way) & 1:
			found.append(node + graph.node_offsets[way])
	for edge in graph.gap_edges.get(node, []):
		if edge[1] + edge[2] < INF:
			found.append(edge[0])
	return found


static func _edge(from: FloorGraph, to: FloorGraph, node: int) -> LinkEdge:
	var edge: LinkEdge = LinkEdge.new()
	edge.entry = Nodes.point_of(node)
	edge.exit = Nodes.point_of(node)
	edge.entry_node = node
	edge.exit_node = node + (to.storey - from.storey) * Nodes.STOREY
	edge.measure(from.walker, to.walker, 0.0)
	return edge
