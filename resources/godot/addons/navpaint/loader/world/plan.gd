extends RefCounted
## Decides, without a search, between which nodes a route runs, or why there is none.

const Graph = preload("../graph/graph.gd")
const Islands = preload("../graph/islands.gd")
const Lines = preload("../base/lines.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const RouteEnd = preload("route_end.gd")
const Surface = preload("../surface/surface.gd")

## In edges: each end's node is at most two away.
const STEP_EDGES: int = 4

var from: RouteEnd
var to: RouteEnd
var status: String = "found"
var reason: String = ""
## A partial route may have several goals, equally near: it runs to the cheapest.
var goals: Array = []
## A direct route touches no node.
var is_direct: bool = false


func _init(graph: Graph, start: RouteEnd, goal: RouteEnd, is_partial: bool, max_snap: float) -> void:
	from = start
	to = goal
	goals = [to.node]
	if not from.is_on_graph(max_snap):
		status = "unreachable"
		reason = "no node is near enough to the start"
		return
	var why: String = ""
	if not to.is_on_graph(max_snap):
		why = "no node is near enough to the goal"
	elif not graph.islands.can_reach(from.node, to.node):
		why = "nothing that the agent can pass leads from the start to the goal"
	if why != "" and _is_step_away():
		is_direct = true
	elif is_partial and (why != "" or to.blocks != 0):
		status = "partial"
		goals = _nearest_reachable(graph)
	elif why != "":
		status = "unreachable"
		reason = why


## Whether the route ends at the goal itself, and not at a node.
func reaches_goal() -> bool:
	return to.fits and status == "found"


func distance() -> float:
	return Lines.distance(from.point, to.point)


## On one-way ground the start's node lies downstream and the goal's upstream, so between close ends they have crossed.
func _is_step_away() -> bool:
	if from.graph != to.graph or not (from.fits and to.fits) or distance() > STEP_EDGES * from.graph.spacing:
		return false
	var surface: Surface = from.graph.walker.surface
	if (
		surface.one_way_at(from.point.x, from.point.y).is_empty()
		and surface.one_way_at(to.point.x, to.point.y).is_empty()
	):
		return false
	return from.graph.walker.can_walk(from.point, to.point)


## On the goal's floor, if any node there can be reached.
func _nearest_reachable(graph: Graph) -> Array:
	var nodes: Array = graph.islands.nearest_nodes(to.graph, to.point, from.node)
	if not nodes.is_empty():
		return nodes
	var ranks: Dictionary = {}
	for other in graph.floors:
		for node in graph.islands.nearest_nodes(other, to.point, from.node):
			ranks[node] = Numbers.nearness_rank(Lines.distance(to.point, Nodes.point_of(node)))
	return Islands.least_ranked(ranks)
