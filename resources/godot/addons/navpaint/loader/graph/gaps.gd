extends RefCounted
## Finds a floor's gap nodes, where the centres of its cells miss a gap, and their edges. A place is a cell's centre,
## the middle of a side or a corner, and is numbered as a node is.

const FloorGraph = preload("floor_graph.gd")
const Nodes = preload("nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")

## A change to a node can decide whether a place this many cells away is a gap node.
const REACH: int = 5
## Past this radius a slanting gap is so long that eight directions can miss it.
const KNIGHT_RADIUS: float = 2.5
const ALL_SIDES: int = 0xf

var _graph: FloorGraph
var _half_steps: Array[int] = []
## With those, the knight's steps of a wide agent.
var _steps: Array[int] = []
## What is known until the floor changes, by place.
var _fitting: Dictionary = {}
var _homes: Dictionary = {}


func _init(graph: FloorGraph) -> void:
	_graph = graph
	var row: int = Nodes.ROW
	for step in [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1]:
		_half_steps.append(step)
		_steps.append(step)
	if graph.walker.radius > KNIGHT_RADIUS:
		for step in [-2 * row - 1, -2 * row + 1, -row - 2, -row + 2, row - 2, row + 2, 2 * row - 1, 2 * row + 1]:
			_steps.append(step)


func forget() -> void:
	_fitting.clear()
	_homes.clear()


## Finds the gap nodes of some cells anew, and the edges up to a cell beyond.
func repair(cells: Region) -> void:
	var to_trace: Dictionary = {}
	var rim: Region = Regions.overlap(Regions.grown(cells, 1), _graph.extent)
	for row in range(rim.top, rim.bottom if not _graph.gap_nodes.is_empty() else rim.top):
		for column in range(rim.left, rim.right):
			for place in _places_of(column, row):
				if _graph.gap_edges.has(place):
					to_trace[place] = true
				if cells.holds(column, row):
					_graph.gap_nodes.erase(place)
	for place in _gap_places_near(cells):
		var point: Point = Nodes.point_of(place)
		if cells.holds(point.x, point.y) and not _is_centre(place):
			_graph.gap_nodes[place] = true
			to_trace[place] = true
			for step in _steps:
				to_trace[place + step] = true
	for place in to_trace:
		trace(place)


## Traces the edges of a baked gap node, and of the centres round it.
func trace_round(node: int) -> void:
	trace(node)
	for step in _steps:
		if not _graph.gap_edges.has(node + step) and _is_centre(node + step):
			trace(node + step)


func trace(place: int) -> void:
	_graph.gap_edges.erase(place)
	if not _graph.has_node(place):
		return
	var from: Point = Nodes.point_of(place)
	for step in _steps:
		if _graph.gap_nodes.has(place + step) or (_is_centre(place + step) and _graph.has_node(place + step)):
			var to: Point = Nodes.point_of(place + step)
			if _graph.walker.is_clear(from, to):
				Nodes.add_to(
					_graph.gap_edges, place,
					[place + step, _graph.walker.measure(from, to), _graph.walker.measure(to, from)]
				)


func _places_of(column: int, row: int) -> Array[int]:
	var centre: int = _graph.node_at(column, row)
	return [centre - Nodes.ROW - 1, centre - Nodes.ROW, centre - 1, centre]


## `ROW` is odd, so with an odd x this sum is even just where y is odd too.
func _is_centre(place: int) -> bool:
	return (place % Nodes.ROW) & 1 == 1 and (place % Nodes.STOREY) & 1 == 0


func _fits(place: int) -> bool:
	if not _fitting.has(place):
		_fitting[place] = _graph.walker.fits(Nodes.point_of(place))
	return _fitting[place]


func _can_step(from: int, to: int) -> bool:
	return _fits(to) and _graph.walker.is_clear(Nodes.point_of(from), Nodes.point_of(to))


## The ends of the missed steps near some cells, and the places on their ways home.
func _gap_places_near(cells: Region) -> Array:
	var found: Dictionary = {}
	var near: Region = Regions.overlap(Regions.grown(cells, 2), _graph.extent)
	for row in range(near.top, near.bottom):
		for column in range(near.left, near.right):
			var box: int = _graph.box_at(column, row)
			if _graph.walker.blocked[box] == 0 and not _is_in_the_open(box):
				for place in _places_of(column, row):
					if _fits(place):
						_add_missed_steps(place, found)
	return found.keys()


## No half step is missed beside a node whose four squares have all their sides.
func _is_in_the_open(box: int) -> bool:
	var edges: PackedByteArray = _graph.edges
	if edges[box] & ALL_SIDES != ALL_SIDES:
		return false
	return (
		edges[box - 1] & edges[box + 1] & edges[box - _graph.stride] & edges[box + _graph.stride] & ALL_SIDES
		== ALL_SIDES
	)


## Half steps one way only, since the other end finds the rest.
func _add_missed_steps(place: int, found: Dictionary) -> void:
	var here: Array = _home_of(place)
	for at in range(4, _steps.size()):
		var next: int = place + _steps[at]
		if not _fits(next):
			continue
		var there: Array = _home_of(next)
		if not _are_joined_nearby(here[0], there[0]) and _can_step(place, next):
			for each in [place, next, here[1], there[1]]:
				found[each] = true


## The box of the centre that stands in for a place, and the place from which that centre is half a step away.
func _home_of(place: int) -> Array:
	if not _homes.has(place):
		var home: Array = [_box_beside(place), place]
		for step in _half_steps:
			if home[0] == Nodes.NONE and _can_step(place, place + step) and _box_beside(place + step) != Nodes.NONE:
				home = [_box_beside(place + step), place + step]
		_homes[place] = home
	return _homes[place]


func _box_beside(place: int) -> int:
	if _is_centre(place):
		return _graph.box_of(Nodes.point_of(place))
	for step in _half_steps:
		if _is_centre(place + step) and _can_step(place, place + step):
			return _graph.box_of(Nodes.point_of(place + step))
	return Nodes.NONE


## Whether edges, whichever way they run, join two boxes within the block round them and one box more.
func _are_joined_nearby(from: int, to: int) -> bool:
	if from == Nodes.NONE or to == Nodes.NONE or from == to:
		return from == to and from != Nodes.NONE
	var direct: int = _graph.offsets.find(to - from)
	if direct >= 0 and (_graph.joins_of(from) >> direct) & 1:
		return true
	var block: Region = Regions.grown(Regions.union(_square_of(from), _square_of(to)), 1)
	var reached: Array[int] = [from]
	var at: int = 0
	while at < reached.size():
		var ways: int = _graph.joins_of(reached[at])
		for way in range(8):
			var next: int = reached[at] + _graph.offsets[way]
			if (ways >> way) & 1 and next == to:
				return true
			if (
				(ways >> way) & 1
				and not next in reached
				and block.holds(next % _graph.stride, Numbers.quotient(next, _graph.stride))
			):
				reached.append(next)
		at += 1
	return false


func _square_of(box: int) -> Region:
	return Regions.square(box % _graph.stride, Numbers.quotient(box, _graph.stride), 1)
