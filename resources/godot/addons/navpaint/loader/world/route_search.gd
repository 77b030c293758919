extends RefCounted
## A route that is being found, to one goal or to the cheapest of several. It starts over if the map changes.

const AgentWorld = preload("agent_world.gd")
const Axes = preload("../file/axes.gd")
const Graph = preload("../graph/graph.gd")
const NodeSearch = preload("../route/node_search.gd")
const Numbers = preload("../base/numbers.gd")
const Plan = preload("plan.gd")
const Planner = preload("planner.gd")
const Route = preload("route.gd")
const RouteEnd = preload("route_end.gd")

## An any-angle route to each of this many goals is quicker than one search over nodes.
const MOST_IN_TURN: int = 32
## A piece of the work after loading or an edit counts as expanding this many nodes.
const UPKEEP_WORK: int = 32
## After so many restarts it does twice as much with each more, so that it ends however often the map changes.
const PATIENT_RESTARTS: int = 2

## Empty until it is found.
var route: Dictionary = {}

var _world: AgentWorld
var _axes: Axes
## `from` and a list `to` in the level's units, `mode`, `is_partial`, `max_snap` and `is_flat`.
var _query: Dictionary = {}
var _revision: int = -1
var _restarts: int = 0
## One for each goal, and the indexes of those that wait for their turn.
var _plans: Array[Plan] = []
var _waiting: Array = []
## The search over nodes that chooses among many goals, or the planner for the goal with this index.
var _chooser: NodeSearch
var _planner: Planner
var _index: int = 0
var _best: Route
var _best_index: int = 0
var _expanded: int = 0


func begin(world: AgentWorld, axes: Axes, query: Dictionary) -> void:
	_world = world
	_axes = axes
	_query = query
	_revision = world.revision


## Expands about `nodes` more nodes. Returns the route once there is one, and null until then.
func step(nodes: int) -> Variant:
	if route.is_empty() and _revision != _world.revision:
		_start_over()
	var left: int = clampi(nodes, 1, 1 << 40) << clampi(_restarts - PATIENT_RESTARTS, 0, 20)
	while route.is_empty() and left > 0:
		left -= UPKEEP_WORK if _plans.is_empty() and _world.work(_query.mode == "any-angle") else _advance(left)
	if route.is_empty():
		return null
	return route


func _start_over() -> void:
	_revision = _world.revision
	_restarts += 1
	_plans = []
	_waiting = []
	_chooser = null
	_planner = null
	_best = null
	_expanded = 0


func _advance(most: int) -> int:
	var spent: int = 0
	if _plans.is_empty():
		_plan()
	elif _chooser != null:
		spent = _choose(most)
	elif _planner != null:
		spent = _planner.advance(most) if _planner.route == null else 0
		if _planner.route != null:
			_take_route()
	else:
		_index = _waiting.pop_front()
		_planner = Planner.new(_world, _plans[_index], _query.mode)
	return spent


func _take_route() -> void:
	_expanded += _planner.expanded
	if _best == null or _planner.route.cost < _best.cost:
		_best = _planner.route
		_best_index = _index
	_planner = null
	if _waiting.is_empty() or _least_cost(_plans[_waiting[0]]) > _best.cost:
		route = _best.for_game(_axes, _query.is_flat)
		route.goal = _best_index
		route.expanded = _expanded


## If no goal can be reached, the route is the one that the nearest gets.
func _plan() -> void:
	var graph: Graph = _world.graph
	var from: RouteEnd = RouteEnd.new(graph, _query.from, false)
	var distances: Array = []
	var least_costs: Array = []
	var nodes: Array = []
	for goal in _query.to:
		var plan: Plan = Plan.new(graph, from, RouteEnd.new(graph, goal, true), _query.is_partial, _query.max_snap)
		if plan.status == "found":
			_waiting.append(_plans.size())
			least_costs.append(_least_cost(plan))
			nodes.append(plan.to.node)
		distances.append(plan.distance())
		_plans.append(plan)
	for index in _waiting:
		if _plans[index].is_direct:
			_waiting = [index]
			return
	if _waiting.is_empty():
		_waiting = [distances.find(distances.min())]
	elif _waiting.size() <= (MOST_IN_TURN if _query.mode == "any-angle" else 1):
		_waiting = Numbers.sorted_by(_waiting, least_costs)
	else:
		_chooser = NodeSearch.new(graph, [], from.node, nodes)


func _choose(most: int) -> int:
	var spent: int = _chooser.advance(most)
	_expanded += spent
	if _chooser.is_done:
		while _waiting.size() > 1 and _plans[_waiting[0]].to.node != _chooser.found:
			_waiting.pop_front()
		_waiting.resize(1)
		_chooser = null
	return spent


## No route of this plan costs less.
func _least_cost(plan: Plan) -> float:
	if _world.graph.links.has_any():
		return 0.0
	var apart: float = plan.distance() * plan.from.graph.walker.surface.grid.cell_size - plan.from.moved - plan.to.moved
	return _world.graph.least_rate() * apart
