extends RefCounted
## The jumps from one node, in the editor's order. A jump runs diagonally first, and then straight.

const EdgeCosts = preload("../graph/edge_costs.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const JumpTable = preload("jump_table.gd")
const Nodes = preload("../graph/nodes.gd")
const Point = preload("../base/point.gd")

## A diagonal jump pauses after this many nodes, so that the estimate can steer it.
const LONGEST_DIAGONAL: int = 64

## Where each jump ends, and its length in boxes.
var nodes: Array[int] = []
var lengths: Array[float] = []
## The ways on that are not jumped.
var other_ways: int = 0

var _table: JumpTable
var _graph: FloorGraph
var _node: int = 0
var _box: int = 0
var _diagonal: float = 1.0
## By direction, how far its diagonal ran.
var _runs: Array[int] = [0, 0, 0, 0, 0, 0, 0, 0]


## `parent` is null where every way is tried.
func _init(table: JumpTable, node: int, point: Point, parent: Point) -> void:
	_table = table
	_graph = table.graph
	_node = node
	_box = _graph.box_of(point)
	_diagonal = 1.0 if table.is_four else EdgeCosts.ROOT_TWO
	var ways: int = (
		_graph.exits_of(_box)
		if parent == null
		else table.ways_on(_box, _last_step(point.x - parent.x, point.y - parent.y))
	)
	var even: int = table.even_of(_box)
	other_ways = ways & ~even
	for way in range(_graph.neighbours):
		if ((ways & even) >> way) & 1:
			if (Nodes.STEP_Y[way] == 0 if table.is_four else way < 4):
				_jump(way, 0, way)
			else:
				_runs[way] = _jump_diagonally(way)


## Adds the jump that would pass over the goal, if one would. It lies so many boxes across and down.
func add_goal(goal: int, across: int, down: int) -> void:
	var diagonals: int = absi(down) if _table.is_four else mini(absi(across), absi(down))
	var first: int = _diagonal_toward(across, down)
	if diagonals > _runs[first]:
		return
	var length: int = absi(across) if _table.is_four else maxi(absi(across), absi(down)) - diagonals
	if length > 0:
		var way: int = _last_step(across, down)
		var box: int = _box + diagonals * _graph.offsets[first]
		if not (_table.even_of(box) >> way) & 1 or _table.distance_to_stop(box, way) < length:
			return
	nodes.append(goal)
	lengths.append(diagonals * _diagonal + length)


func _diagonal_toward(across: float, down: float) -> int:
	if _table.is_four:
		return Nodes.SOUTH if down > 0 else Nodes.NORTH
	if down > 0:
		return 4 + (Nodes.EAST if across > 0 else Nodes.SOUTH)
	return 4 + (Nodes.WEST if across < 0 else Nodes.NORTH)


func _last_step(across: float, down: float) -> int:
	var longer: float = absf(across) - (0.0 if _table.is_four else absf(down))
	if longer > 0:
		return Nodes.EAST if across > 0 else Nodes.WEST
	if longer < 0:
		return Nodes.SOUTH if down > 0 else Nodes.NORTH
	return _diagonal_toward(across, down)


## Adds the node where a straight jump ends, unless it is a dead end.
func _jump(diagonal_way: int, diagonals: int, way: int) -> void:
	var box: int = _box + diagonals * _graph.offsets[diagonal_way]
	var length: int = _table.distance_to_stop(box, way)
	if (_table.turns_of(box + length * _graph.offsets[way]) >> way) & 1:
		nodes.append(_node + diagonals * _graph.node_offsets[diagonal_way] + length * _graph.node_offsets[way])
		lengths.append(diagonals * _diagonal + length)


## Returns how many nodes it ran.
func _jump_diagonally(way: int) -> int:
	var first: int = Nodes.EAST if _table.is_four else way & 3
	var second: int = Nodes.WEST if _table.is_four else (way + 1) & 3
	var length: int = 0
	var even: int = JumpTable.ALL
	while (even >> way) & 1:
		length += 1
		var box: int = _box + length * _graph.offsets[way]
		if (_table.turns_of(box) >> way) & 1 or length == LONGEST_DIAGONAL:
			nodes.append(_node + length * _graph.node_offsets[way])
			lengths.append(length * _diagonal)
			break
		even = _table.even_of(box)
		if (even >> first) & 1:
			_jump(way, length, first)
		if (even >> second) & 1:
			_jump(way, length, second)
	return length
