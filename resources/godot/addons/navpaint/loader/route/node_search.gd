extends RefCounted
## A* over the nodes, to one goal or to the cheapest of several. It takes the editor's steps in the editor's order,
## since that decides which of several equally cheap paths it finds.

const EdgeCosts = preload("../graph/edge_costs.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const GraphPath = preload("graph_path.gd")
const Heap = preload("../base/heap.gd")
const Heuristic = preload("heuristic.gd")
const JumpTable = preload("jump_table.gd")
const Jumps = preload("jumps.gd")
const Lines = preload("../base/lines.gd")
const LinkEdge = preload("../graph/link_edge.gd")
const Nodes = preload("../graph/nodes.gd")
const Point = preload("../base/point.gd")

## Of two nodes with one total, this prefers the one nearer the goal, even when rounding has parted the totals.
const TIE_BREAK: float = 1.0 + 1e-11
## Past this many goals, the heuristic costs more than it saves.
const MOST_AIMED_AT: int = 8
## No cost is less, so no step to such a node is taken.
const CLOSED: float = -1.0

var is_done: bool = false
var expanded: int = 0
## The goal that it has reached. Of equally cheap ones it takes the first in their list.
var found: int = Nodes.NONE

var _graph: Graph
## By floor, a `JumpTable` or null. Empty for a search without jumps.
var _tables: Array = []
var _goals: Array = []
var _goal_point: Point
var _heuristic: Heuristic
var _queue: Heap = Heap.new()
var _limit: float = INF
## By direction, a little less than any edge costs.
var _least_steps: PackedFloat64Array = PackedFloat64Array()
## By node: its least cost so far, or `CLOSED`; its parent; and its final cost.
var _costs: Dictionary = {}
var _parents: Dictionary = {}
var _closed: Dictionary = {}


func _init(graph: Graph, tables: Array, start: int, goals: Array) -> void:
	_graph = graph
	_tables = tables
	_goals = goals
	_goal_point = Nodes.point_of(goals[0])
	_heuristic = Heuristic.new(graph, false)
	if goals.size() > MOST_AIMED_AT:
		_heuristic.cap = 0.0
	else:
		for goal in goals:
			_heuristic.add_goal(Nodes.point_of(start), Nodes.point_of(goal))
	for way in range(8):
		_least_steps.append(graph.least_rate() * graph.floors[0].spacing * (0.999 if way < 4 else 1.414))
	_costs[start] = 0.0
	_parents[start] = Nodes.NONE
	_queue.push(start, 0.0)


## Expands up to `most` more nodes, and returns how many.
func advance(most: int) -> int:
	var before: int = expanded
	while expanded - before < most and not is_done:
		if _queue.size == 0 or _queue.keys[0] > _limit:
			is_done = true
			break
		var node: int = _queue.pop()
		if _closed.has(node):
			continue
		_closed[node] = _costs[node]
		_costs[node] = CLOSED
		expanded += 1
		if node in _goals:
			_reach(node)
		if not is_done:
			_expand(node)
	return expanded - before


func path() -> GraphPath:
	var nodes: Array[int] = [found]
	while _parents[nodes[-1]] != Nodes.NONE:
		nodes.append(_parents[nodes[-1]])
	nodes.reverse()
	var result: GraphPath = GraphPath.new()
	result.cost = _closed[found]
	var turns: Array[Point] = []
	for at in range(nodes.size()):
		var link: LinkEdge = _link_taken(nodes[at - 1], nodes[at]) if at > 0 else null
		if at == 0 or link != null:
			turns = result.begin_leg(Nodes.storey_of(nodes[at]), link)
			turns.append(Nodes.point_of(nodes[at]))
			result.node_count += 1
		else:
			result.node_count += _extend(turns, Nodes.point_of(nodes[at]))
	return result


func _reach(node: int) -> void:
	if found == Nodes.NONE:
		_limit = _closed[node] * (1.0 + 1e-10)
	if found == Nodes.NONE or _goals.find(node) < _goals.find(found):
		found = node
	is_done = found == _goals[0]


func _expand(node: int) -> void:
	var graph: FloorGraph = _graph.floors[Nodes.storey_of(node)]
	var here: float = _closed[node]
	if not graph.gap_nodes.has(node):
		var across: int = node % Nodes.ROW
		var x: float = across * 0.5
		var y: float = (node % Nodes.STOREY - across) * 0.5 / Nodes.ROW
		var spacing: int = graph.spacing
		var box: int = graph.box_at(int(x / spacing), int(y / spacing))
		var table: JumpTable = null if _tables.is_empty() else _tables[graph.storey]
		var ways: int = graph.exits_of(box) if table == null else _jump(table, node, Point.new(x, y))
		var costs: EdgeCosts = _graph.edge_costs[graph.storey]
		var way: int = 0
		for offset in graph.node_offsets:
			if (ways >> way) & 1:
				var next: int = node + offset
				var known: float = _costs.get(next, INF)
				# The cheapest that the edge could cost spares working out most of those that gain nothing.
				if here + _least_steps[way] < known:
					var cost: float = here + costs.of_edge(box, way)
					if cost < known:
						_costs[next] = cost
						_parents[next] = node
						var estimate: float = _heuristic.estimate(
							x + Nodes.STEP_X[way] * spacing, y + Nodes.STEP_Y[way] * spacing
						)
						_queue.push(next, cost + estimate * TIE_BREAK)
			way += 1
	if graph.gap_edges.has(node):
		for edge in graph.gap_edges[node]:
			_offer(node, edge[0], edge[1])
	if _graph.links.from_node.has(node):
		for link in _graph.links.from_node[node]:
			_offer(node, link.exit_node, link.cost)


## Returns the ways on that are not jumped.
func _jump(table: JumpTable, node: int, point: Point) -> int:
	var graph: FloorGraph = table.graph
	var tries_all: bool = _parents[node] == Nodes.NONE or table.is_junction(node)
	var jumps: Jumps = Jumps.new(table, node, point, null if tries_all else Nodes.point_of(_parents[node]))
	var goal: int = _goals[0]
	# No jump ends on a gap node: they all stop at the nodes beside it.
	if Nodes.storey_of(goal) == graph.storey and not graph.gap_nodes.has(goal):
		jumps.add_goal(
			goal, int((_goal_point.x - point.x) / graph.spacing), int((_goal_point.y - point.y) / graph.spacing)
		)
	var unit: float = graph.walker.costs[graph.areas[graph.box_of(point)]] * graph.spacing
	for at in range(jumps.nodes.size()):
		_offer(node, jumps.nodes[at], jumps.lengths[at] * unit)
	return jumps.other_ways


func _offer(node: int, next: int, step: float) -> void:
	var cost: float = _closed[node] + step
	if cost < _costs.get(next, INF):
		_costs[next] = cost
		_parents[next] = node
		var point: Point = Nodes.point_of(next)
		_queue.push(next, cost + _heuristic.estimate(point.x, point.y) * TIE_BREAK)


func _link_taken(from: int, to: int) -> LinkEdge:
	for link in _graph.links.from_node.get(from, []):
		# The search made this very sum, so it is equal to the last bit.
		if link.exit_node == to and _closed[from] + link.cost == _closed[to]:
			return link
	return null


## Adds a step, with the turn that a jump makes. Returns how many nodes it passes.
func _extend(turns: Array[Point], end: Point) -> int:
	var start: Point = turns[-1]
	var across: float = absf(end.x - start.x)
	var down: float = absf(end.y - start.y)
	var diagonal: float = minf(across, down)
	var is_four: bool = _graph.floors[0].neighbours == 4
	var is_gap_edge: bool = across != floorf(across) or down != floorf(down)
	if diagonal > 0.0 and not is_gap_edge and (is_four or across != down):
		turns.append(Point.new(start.x, end.y) if is_four else Lines.step_toward(start, end, diagonal))
	turns.append(end)
	return 1 if is_gap_edge else int((across + down if is_four else maxf(across, down)) / _graph.floors[0].spacing)
