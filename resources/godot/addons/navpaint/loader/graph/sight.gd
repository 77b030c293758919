extends RefCounted
## The nearest node that can be seen from a point.

const FloorGraph = preload("floor_graph.gd")
const Ground = preload("../surface/ground.gd")
const Lines = preload("../base/lines.gd")
const Nodes = preload("nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Walker = preload("../surface/walker.gd")


## How far a point looks for a node that it can walk to.
static func reach_on(graph: FloorGraph) -> float:
	return (0.0 if graph.walker.agent.radius == 0 else graph.walker.radius) + 3.0 * graph.spacing


## For a point where the agent fits. On one-way ground it matters whether the agent leaves the point or reaches it.
static func node_walked(graph: FloorGraph, point: Point, is_reached: bool) -> int:
	for node in _likeliest(graph, point):
		if _walks(graph.walker, point, Nodes.point_of(node), is_reached):
			return node
	for ring in _rings(graph, reach_on(graph)):
		for node in _nodes_in_ring(graph, point, ring[0], ring[1]):
			if _walks(graph.walker, point, Nodes.point_of(node), is_reached):
				return node
	return Nodes.NONE


## For a point where it does not: the nearest node on the side of the walls on which the centre of its cell lies.
static func node_seen(graph: FloorGraph, point: Point, reach: float, blocks: int) -> int:
	for ring in _rings(graph, reach):
		for node in _nodes_in_ring(graph, point, ring[0], ring[1]):
			if sees(graph.walker, point, Nodes.point_of(node), blocks):
				return node
	return Nodes.NONE


static func sees(walker: Walker, from: Point, to: Point, blocks: int) -> bool:
	return walker.is_swept_clear(floorf(from.x) + 0.5, floorf(from.y) + 0.5, to.x, to.y, Ground.LEAST_RADIUS, blocks)


static func _walks(walker: Walker, point: Point, node: Point, is_reached: bool) -> bool:
	return (
		walker.is_clear(point, node)
		and not (walker.runs_against(node, point) if is_reached else walker.runs_against(point, node))
	)


## Nearly always it is the node of the point's own box, unless a gap node is near. On a border that is the earlier box.
static func _likeliest(graph: FloorGraph, point: Point) -> Array[int]:
	var column: int = ceili(point.x / graph.spacing) - 1
	var row: int = ceili(point.y / graph.spacing) - 1
	if not graph.extent.holds(column, row) or graph.areas[graph.box_at(column, row)] == 0:
		return []
	for corner in range(4):
		if not graph.gap_nodes_at(column + (corner & 1), row + (corner >> 1)).is_empty():
			return []
	return [graph.node_at(column, row)]


## Inner and outer radii, since a wide agent's reach holds thousands of nodes and one of the first is usually in sight.
static func _rings(graph: FloorGraph, reach: float) -> Array:
	var rings: Array = [[-1.0, minf(2.0 * graph.spacing, reach)]]
	while rings[-1][1] < reach:
		rings.append([rings[-1][1], minf(2.0 * rings[-1][1], reach)])
	return rings


## The nearest first, and of equally near ones the first in reading order.
static func _nodes_in_ring(graph: FloorGraph, point: Point, inner: float, outer: float) -> Array:
	var own: Region = Regions.square(floori(point.x / graph.spacing), floori(point.y / graph.spacing), 1)
	var boxes: Region = Regions.overlap(Regions.grown(own, ceili(outer / graph.spacing) + 1), graph.extent)
	var near: Array = []
	for row in range(boxes.top, boxes.bottom):
		for column in range(boxes.left, boxes.right):
			if graph.areas[graph.box_at(column, row)] != 0:
				near.append(graph.node_at(column, row))
			for node in graph.gap_nodes_at(column, row):
				near.append(node)
	near.sort()
	var nodes: Array = []
	var ranks: Array = []
	for node in near:
		var rank: float = Numbers.nearness_rank(Lines.distance(point, Nodes.point_of(node)))
		if rank > Numbers.nearness_rank(inner) and rank <= Numbers.nearness_rank(outer):
			nodes.append(node)
			ranks.append(rank)
	return Numbers.sorted_by(nodes, ranks)
