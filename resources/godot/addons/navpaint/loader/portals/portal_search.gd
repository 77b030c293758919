extends RefCounted
## A* over the portals between two ends. It goes on until no open portal could lie on a path as cheap, and of equally
## cheap steps keeps the start's, or else that of the first portal in reading order. So the heuristic decides no tie.

const GraphPath = preload("../route/graph_path.gd")
const Heap = preload("../base/heap.gd")
const Heuristic = preload("../route/heuristic.gd")
const Landmarks = preload("landmarks.gd")
const Lines = preload("../base/lines.gd")
const LinkEdge = preload("../graph/link_edge.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")
const Polish = preload("../smoothing/polish.gd")
const PortalGraph = preload("portal_graph.gd")
const Terminal = preload("terminal.gd")
const Tile = preload("tile.gd")
const Walker = preload("../surface/walker.gd")

## As a parent: the route's start.
const START: int = -1
## Building a tile counts as expanding this many portals.
const TILE_WORK: int = 512
## How many columns of landmarks it uses.
const COLUMNS: int = 4

var is_done: bool = false
var expanded: int = 0

var _portals: PortalGraph
var _start: Terminal
var _goal: Terminal
var _queue: Heap = Heap.new()
## By portal id. An estimate is negative until it is known.
var _costs: PackedFloat64Array = PackedFloat64Array()
var _estimates: PackedFloat64Array = PackedFloat64Array()
var _parents: Dictionary = {}
## The cheapest way to the goal so far, and the bends of the one that passes no portal.
var _goal_cost: float = INF
var _goal_parent: int = START
var _direct: Array[Point] = []
## Null where the landmarks are far better.
var _plain: Heuristic
## Of the landmarks, each as [its values, the units that one of those counts for, the bound at the goal].
var _columns: Array = []


func _init(portals: PortalGraph, landmarks: Landmarks, start: Terminal, goal: Terminal) -> void:
	_portals = portals
	_start = start
	_goal = goal
	var walker: Walker = portals.graph.walkers[start.storey]
	var is_level: bool = start.storey == goal.storey and walker.is_uniform and portals.graph.links.edges.is_empty()
	if is_level and walker.can_walk(start.point, goal.point):
		_goal_cost = Tile.in_units(walker.measure(start.point, goal.point), portals.unit)
		return
	var is_far: bool = Lines.distance(start.point, goal.point) > Polish.FAR_CELLS
	start.join(portals, false, is_far)
	goal.join(portals, true, is_far)
	_try_direct(walker)
	_choose_heuristic(landmarks)
	_costs = Platform.floats(portals.nodes.size(), INF)
	_estimates = Platform.floats(portals.nodes.size(), -1.0)
	for id in start.costs:
		_costs[id] = start.costs[id]
		_parents[id] = START
		_estimates[id] = _estimate(id)
		_queue.push(id, _costs[id] + _estimates[id])


## Expands portals until about `most` are spent, and returns how many were.
func advance(most: int) -> int:
	var spent: int = 0
	while spent < most:
		if _queue.size == 0 or _queue.keys[0] > _goal_cost * (1.0 + 1e-10) + 0.5:
			is_done = true
			break
		var key: float = _queue.keys[0]
		var id: int = _queue.pop()
		if key == _costs[id] + _estimates[id]:
			var built: int = _portals.built_count
			_expand(id)
			spent += 1 + TILE_WORK * (_portals.built_count - built)
	return spent


## Null if the goal was not reached. Its turns are the portals and the bends between them.
func path() -> GraphPath:
	if _goal_cost == INF:
		return null
	var ids: Array[int] = []
	var id: int = _goal_parent
	while id != START:
		ids.push_front(id)
		id = _parents[id]
	var result: GraphPath = GraphPath.new()
	var turns: Array[Point] = result.begin_leg(_start.storey, null)
	for bend in _direct if ids.is_empty() else _start.bends[ids[0]]:
		turns.append(bend)
	for at in range(ids.size()):
		turns.append(Nodes.point_of(_portals.nodes[ids[at]]))
		if at + 1 < ids.size() and not _add_way(turns, ids[at], ids[at + 1]):
			var link: LinkEdge = _link_between(ids[at], ids[at + 1])
			if link != null:
				turns = result.begin_leg(Nodes.storey_of(link.exit_node), link)
	var last_bends: Array = [] if ids.is_empty() else _goal.bends[ids[-1]]
	for at in range(last_bends.size()):
		turns.append(last_bends[-1 - at])
	result.set_ends(_start.point, _goal.point, _goal_cost * _portals.unit)
	return result


func _expand(id: int) -> void:
	expanded += 1
	var steps: Array = _portals.steps_of(id, false)
	while _costs.size() < _portals.nodes.size():
		_costs.append(INF)
		_estimates.append(-1.0)
	var here: float = _costs[id]
	var step_ids: PackedInt64Array = steps[0]
	var step_costs: PackedFloat64Array = steps[1]
	var at: int = -1
	for next in step_ids:
		at += 1
		if here + step_costs[at] > _costs[next]:
			continue
		var cost: float = here + step_costs[at]
		if cost < _costs[next]:
			_costs[next] = cost
			_parents[next] = id
			if _estimates[next] < 0.0:
				_estimates[next] = _estimate(next)
			# The goal is often known long before the search ends, and then most steps are too dear to queue.
			if cost + _estimates[next] <= _goal_cost * (1.0 + 1e-10) + 0.5:
				_queue.push(next, cost + _estimates[next])
		elif _comes_before(id, _parents[next]):
			_parents[next] = id
	if _goal.costs.has(id):
		var whole: float = here + _goal.costs[id]
		if whole < _goal_cost or (whole == _goal_cost and _comes_before(id, _goal_parent)):
			_goal_cost = whole
			_goal_parent = id


func _comes_before(id: int, other: int) -> bool:
	return other != START and _portals.nodes[id] < _portals.nodes[other]


## If the goal's node is in the start's tile, the start also has a way to it, and on to the goal.
func _try_direct(walker: Walker) -> void:
	if _start.tile == null or _goal.tile == null or _start.storey != _goal.storey:
		return
	var last: Point = Nodes.point_of(_goal.node)
	if _start.tile.boxes.holds(last.x / walker.surface.grid.spacing, last.y / walker.surface.grid.spacing):
		_goal_cost = Tile.in_units(_start.ways.cost_to(last) + walker.measure(last, _goal.point), _portals.unit)
		_direct = _start.ways.bends
		_direct.append(last)


func _estimate(id: int) -> float:
	var best: float = 0.0
	if _plain != null:
		var point: Point = Nodes.point_of(_portals.nodes[id])
		best = _plain.estimate(point.x, point.y) / _portals.unit
	for column in _columns:
		var bound: float = column[2] - column[1] * column[0][id]
		if bound > best:
			best = bound
	return best


## Takes the columns that best part the start from the goal.
func _choose_heuristic(landmarks: Landmarks) -> void:
	_plain = Heuristic.new(_portals.graph, true)
	_plain.add_goal(_start.point, _goal.point)
	if landmarks.columns.is_empty() or _start.costs.is_empty() or _goal.costs.is_empty():
		return
	var columns: Array = []
	var losses: Array = []
	for at in range(landmarks.columns.size()):
		var values: PackedInt64Array = landmarks.columns[at]
		# Read so that it rises along a step by no more than the step costs.
		var weight: float = -landmarks.coarse if at % 2 == 1 else landmarks.coarse
		columns.append([values, weight, _least_over(_goal, values, weight)])
		losses.append(-columns[at][2] - _least_over(_start, values, -weight))
	_columns = Numbers.sorted_by(columns, losses)
	_columns.resize(mini(COLUMNS, _columns.size()))
	# On painted ground the straight distance at the least cost is far too low to be worth working out.
	if _plain.estimate(_start.point.x, _start.point.y) / _portals.unit < -0.75 * losses.min():
		_plain = null


func _least_over(end: Terminal, values: PackedInt64Array, weight: float) -> float:
	var least: float = INF
	for id in end.costs:
		var value: float = weight * values[id] + end.costs[id]
		if value < least:
			least = value
	return least


## Adds the bends of the way through the first tile that has one of the step's cost. Returns false if none has.
func _add_way(turns: Array[Point], from: int, to: int) -> bool:
	for key in _portals.keys_round(_portals.nodes[from]):
		var tile: Tile = _portals.tile_of(key)
		var first: int = tile.ids.find(from)
		var last: int = tile.ids.find(to)
		if first >= 0 and last >= 0 and tile.costs[first * tile.ids.size() + last] == _costs[to] - _costs[from]:
			tile.add_bends(turns, first, last)
			return true
	return false


func _link_between(from: int, to: int) -> LinkEdge:
	for link in _portals.graph.links.from_node.get(_portals.nodes[from], []):
		if (
			link.exit_node == _portals.nodes[to]
			and Tile.in_units(link.cost, _portals.unit) == _costs[to] - _costs[from]
		):
			return link
	return null
