extends RefCounted
## A lower bound of the cost to a goal: the distance at the level's least rate, ignoring walls and floors, straight to
## the goal or through a link.

const EdgeCosts = preload("../graph/edge_costs.gd")
const Gaps = preload("../graph/gaps.gd")
const Graph = preload("../graph/graph.gd")
const LinkEdge = preload("../graph/link_edge.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")

## A knight's step is a little longer than this share of a straight step and a diagonal one.
const KNIGHT_SHARE: float = 0.926
## Each target costs time at every node.
const MOST_TARGETS: int = 12
## With more links than this, only those near a target are looked at, by buckets of this many cells a side.
const FEW_LINKS: int = 64
const BUCKET: int = 32

## Places to head for. Each has as its `cost` the least that the rest of the way from it can cost.
var targets: Array[Point] = []
## No way through any other link costs less.
var cap: float = INF

var _graph: Graph
var _is_any_angle: bool = false
## Of a straight step, and what a diagonal one costs more.
var _rate: float = 0.0
var _extra: float = 0.0


func _init(graph: Graph, is_any_angle: bool) -> void:
	_graph = graph
	_is_any_angle = is_any_angle
	var has_gap_nodes: bool = not is_any_angle and graph.has_gap_nodes()
	_rate = (
		graph.least_rate() * (KNIGHT_SHARE if has_gap_nodes and graph.walkers[0].radius > Gaps.KNIGHT_RADIUS else 1.0)
	)
	_extra = _rate * (EdgeCosts.ROOT_TWO - 1.0) if graph.floors[0].neighbours == 8 or has_gap_nodes else _rate


func estimate(x: float, y: float) -> float:
	var least: float = cap
	for target in targets:
		var bound: float = _bound(target.x - x, target.y - y) + target.cost
		if bound < least:
			least = bound
	return least


## With several goals it estimates the cheapest. Dijkstra's method runs backwards from each over a few of the links.
func add_goal(start: Point, goal: Point) -> void:
	var edges: Array[LinkEdge] = _graph.links.edges
	var own: Array[Point] = [Point.new(goal.x, goal.y)]
	# Few searches go much further from the goal than their start is.
	var horizon: float = INF if edges.size() <= FEW_LINKS else 2.0 * _between(start, goal) + BUCKET * _rate
	var seen: Dictionary = {}
	var waiting: Array[Dictionary] = []
	while true:
		var last: Point = own[-1]
		for edge in _links_near(last, (horizon - last.cost) / _rate) if seen.size() < edges.size() else []:
			if not seen.has(edge):
				seen[edge] = true
				_add_if_shortcut(waiting, edge, own)
		var next: Point = _best_entry(waiting, last, horizon)
		if next == null or own.size() > MOST_TARGETS:
			cap = minf(cap, horizon if next == null else next.cost)
			break
		own.append(next)
	for target in own:
		targets.append(target)


func _bound(dx: float, dy: float) -> float:
	if _is_any_angle:
		return _rate * sqrt(dx * dx + dy * dy)
	var across: float = absf(dx)
	var down: float = absf(dy)
	return _rate * across + _extra * down if across > down else _rate * down + _extra * across


func _between(from: Point, to: Point) -> float:
	return _bound(to.x - from.x, to.y - from.y)


## `through` and `past` are the least that the way from the link's entry costs: over the link, and straight to a target.
func _add_if_shortcut(waiting: Array[Dictionary], edge: LinkEdge, own: Array[Point]) -> void:
	var entry: Point = Nodes.point_of(edge.entry_node)
	var exit: Point = Nodes.point_of(edge.exit_node)
	if edge.cost < _between(entry, exit):
		var past: float = INF
		for target in own:
			past = minf(past, _between(entry, target) + target.cost)
		waiting.append({"entry": entry, "exit": exit, "cost": edge.cost, "through": INF, "past": past})


func _best_entry(waiting: Array[Dictionary], last: Point, horizon: float) -> Point:
	var best: Point = null
	for link in waiting:
		link.through = minf(link.through, link.cost + _between(link.exit, last) + last.cost)
		link.past = minf(link.past, _between(link.entry, last) + last.cost)
		if link.through < link.past and link.through < (horizon if best == null else best.cost):
			best = Point.new(link.entry.x, link.entry.y)
			best.cost = link.through
	return best


## At least those whose exit lies within `reach` of a point, in the editor's order.
func _links_near(point: Point, reach: float) -> Array:
	var edges: Array[LinkEdge] = _graph.links.edges
	if reach > 1e6:
		return edges
	var first: Point = Point.new((point.x - reach) / BUCKET, (point.y - reach) / BUCKET)
	var end: Point = Point.new((point.x + reach + 1.0) / BUCKET, (point.y + reach + 1.0) / BUCKET)
	var buckets: Region = Region.new(floori(first.x), floori(first.y), ceili(end.x), ceili(end.y))
	if (buckets.right - buckets.left) * (buckets.bottom - buckets.top) > edges.size():
		return edges
	var near: Array = []
	var keys: Array = []
	for edge in edges:
		var exit: Point = Nodes.point_of(edge.exit_node)
		if buckets.holds(exit.x / BUCKET, exit.y / BUCKET):
			near.append(edge)
			keys.append(int(exit.y / BUCKET) * Nodes.ROW + int(exit.x / BUCKET))
	return Numbers.sorted_by(near, keys)
