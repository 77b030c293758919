extends RefCounted
## Finds the route of one plan, a few nodes at a time.

const AgentWorld = preload("agent_world.gd")
const Flood = preload("../portals/flood.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const GraphPath = preload("../route/graph_path.gd")
const Lines = preload("../base/lines.gd")
const NodeSearch = preload("../route/node_search.gd")
const Nodes = preload("../graph/nodes.gd")
const Plan = preload("plan.gd")
const Point = preload("../base/point.gd")
const PortalSearch = preload("../portals/portal_search.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Route = preload("route.gd")
const Terminal = preload("../portals/terminal.gd")
const Walker = preload("../surface/walker.gd")

## Joining the ends to portals and smoothing cannot pause. Each counts as expanding this many nodes.
const STAGE_WORK: int = 256

## Null until it is found.
var route: Route
var expanded: int = 0

var _world: AgentWorld
var _plan: Plan
var _mode: String = ""
## The goals that have yet to be searched for over nodes, the search for the last one taken, and the cheapest so far.
var _goals: Array = []
var _nodes: NodeSearch
var _goal: int = Nodes.NONE
var _path: GraphPath
var _portals: PortalSearch
var _start: Terminal
var _end: Terminal


func _init(world: AgentWorld, plan: Plan, mode: String) -> void:
	_world = world
	_plan = plan
	_mode = mode
	if plan.status == "unreachable" or plan.is_direct:
		route = Route.new(plan)
		if plan.is_direct:
			route.walk_directly()
	elif mode == "any-angle" and plan.goals.size() == 1:
		_goal = plan.goals[0]
	else:
		_goals = plan.goals.duplicate()


## Returns how much of `most` it has spent.
func advance(most: int) -> int:
	if _nodes != null or not _goals.is_empty():
		return _search_nodes(most)
	if _mode == "any-angle" and _goal != Nodes.NONE:
		if _portals == null:
			return _join_ends()
		if not _portals.is_done:
			return _portals.advance(most)
		expanded = _portals.expanded
		_path = _portals.path()
	route = Route.new(_plan)
	if _path == null:
		_plan.status = "unreachable"
		_plan.reason = "the path map's graph is damaged"
		return 0
	route.follow(_world.graph, _path, _mode)
	if _mode == "any-angle":
		_try_rivals()
	return STAGE_WORK


## Of equally near goals, an any-angle route too ends at the one that is cheapest over nodes.
func _search_nodes(most: int) -> int:
	if _nodes == null:
		var tables: Array = [] if _mode == "any-angle" else _world.jump_tables()
		_nodes = NodeSearch.new(_world.graph, tables, _plan.from.node, [_goals.pop_front()])
	var spent: int = _nodes.advance(most)
	expanded += spent
	if _nodes.is_done:
		var path: GraphPath = _nodes.path() if _nodes.found != Nodes.NONE else null
		if path != null and (_path == null or path.cost < _path.cost * (1.0 - 1e-10)):
			_path = path
			_goal = _nodes.found
		_nodes = null
	return spent


func _join_ends() -> int:
	var built: int = _world.portals.built_count
	_start = Terminal.new(_plan.from.point if _plan.from.fits else Nodes.point_of(_plan.from.node), _plan.from.node)
	_end = Terminal.new(_plan.to.point if _plan.reaches_goal() else Nodes.point_of(_goal), _goal)
	_portals = PortalSearch.new(_world.portals, _world.landmarks, _start, _end)
	return STAGE_WORK + PortalSearch.TILE_WORK * (_world.portals.built_count - built)


## Portals are coarse for ends that are close together, and smoothing never leaves out a link.
func _try_rivals() -> void:
	var walker: Walker = _world.graph.walkers[_start.storey]
	var has_links: bool = route.stretches.size() > 1
	if _start.storey != _end.storey or (not has_links and walker.is_uniform and route.stretches[0].points.size() <= 2):
		return
	var turns: Array[Point] = _near_turns()
	if not turns.is_empty():
		turns.push_front(_start.point)
		turns.append(_end.point)
		_try_line(walker, Lines.with_every_node(turns, walker.surface.grid.spacing))
	if has_links and walker.can_walk(_start.point, _end.point):
		_try_line(walker, [_start.point, _end.point])


## The turns of a cheapest path between two near ends, within a block of a tile's size round their middle.
func _near_turns() -> Array[Point]:
	var graph: FloorGraph = _world.graph.floors[_start.storey]
	var a: Point = Nodes.point_of(_start.node)
	var b: Point = Nodes.point_of(_end.node)
	var is_near: bool = maxf(absf(a.x - b.x), absf(a.y - b.y)) <= Flood.TILE_EDGES * graph.spacing
	if not is_near or graph.gap_nodes.has(_start.node) or graph.gap_nodes.has(_end.node):
		return []
	var middle: Region = Regions.square(
		int((a.x + b.x) / (2 * graph.spacing)), int((a.y + b.y) / (2 * graph.spacing)), 1
	)
	var flood: Flood = Flood.new(_world.graph, graph.storey, Regions.grown(middle, Flood.TILE_EDGES >> 1), false)
	flood.spread_from(flood.slot_of(a))
	if flood.costs[flood.slot_of(b)] >= Flood.NEVER:
		return []
	return flood.turns_to(flood.slot_of(b))


func _try_line(walker: Walker, line: Array[Point]) -> void:
	var path: GraphPath = GraphPath.new()
	var turns: Array[Point] = path.begin_leg(_start.storey, null)
	var cost: float = 0.0
	for at in range(1, line.size()):
		cost += walker.cost_of(line[at - 1], line[at])
		turns.append(line[at])
	turns.pop_back()
	path.set_ends(_start.point, _end.point, cost)
	var rival: Route = Route.new(_plan)
	rival.follow(_world.graph, path, "any-angle")
	if rival.cost < route.cost * (1.0 - 1e-9):
		route = rival
