extends RefCounted
## The cheapest paths within one tile, over its nodes. They only propose ways: the walker says what a way costs.

const EdgeCosts = preload("../graph/edge_costs.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Walker = preload("../surface/walker.gd")

## Edges along a tile's side. Its nodes have a rim of slots round them, so that no neighbour lies outside the arrays.
const TILE_EDGES: int = 16
const STRIDE: int = TILE_EDGES + 3
const OFFSETS: Array[int] = [1, STRIDE, -1, -STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1, 1 - STRIDE]
## Costs are whole numbers: this many for an edge over the tile's cheapest ground, and at most `MOST_COST`.
const EDGE_UNITS: float = 256.0
const MOST_COST: int = 1 << 20
const NEVER: int = 1 << 29

var graph: FloorGraph
## Whether the ways lead to the source, and not from it.
var is_backward: bool = false
var has_penalty: bool = false
var has_current: bool = false
## Units for a cost of 1, and by slot the cost between the source and its node. `spread_from` sets both.
var scale: float = 0.0
var costs: PackedInt64Array = PackedInt64Array()

var _edge_costs: EdgeCosts
var _boxes: Region
var _held: Region
var _is_even: bool = false
var _is_mirrored: bool = true
## By slot and direction, the cost of the step away from the source. Empty until it is needed.
var _steps: PackedInt64Array = PackedInt64Array()


func _init(whole: Graph, storey: int, boxes: Region, backward: bool) -> void:
	graph = whole.floors[storey]
	is_backward = backward
	_edge_costs = whole.edge_costs[storey]
	_boxes = boxes
	_held = Regions.overlap(boxes, graph.extent)
	if graph.walker.has_fields:
		_find_fields()


func slot_of(node: Point) -> int:
	return (int(node.y / graph.spacing) - _boxes.top + 1) * STRIDE + int(node.x / graph.spacing) - _boxes.left + 1


func point_of(slot: int) -> Point:
	var row: int = _boxes.top + Numbers.quotient(slot, STRIDE)
	return Point.new((_boxes.left + slot % STRIDE - 0.5) * graph.spacing, (row - 0.5) * graph.spacing)


## Whether all its ground has one cost. Then a way that can be straight is.
func is_even() -> bool:
	_survey()
	return _is_even


## Whether every step is the same both ways. Then the way back is the way there, though it may cost more or less.
func is_mirrored() -> bool:
	if not is_even():
		_load_steps()
	return _is_mirrored


## Goes on from each node that has become cheaper, which in so small a block is quicker than a heap.
func spread_from(source: int) -> void:
	_load_steps()
	costs = Platform.integers(STRIDE * STRIDE, NEVER)
	costs[source] = 0
	var waits: PackedInt64Array = Platform.integers(STRIDE * STRIDE, 0)
	var waiting: Array[int] = [source]
	var at: int = 0
	while at < waiting.size():
		var slot: int = waiting[at]
		at += 1
		waits[slot] = 0
		var here: int = costs[slot]
		var step: int = 8 * slot
		for offset in OFFSETS:
			if here + _steps[step] < costs[slot + offset]:
				costs[slot + offset] = here + _steps[step]
				if waits[slot + offset] == 0:
					waits[slot + offset] = 1
					waiting.append(slot + offset)
			step += 1


## Where a cheapest path from the source to a reached slot turns, with both ends. Each has the flood's `cost` there. It
## is read from the far end, by the first of equally cheap steps.
func turns_to(far: int) -> Array[Point]:
	var slots: Array[int] = [far]
	var slot: int = far
	var previous: int = -1
	while costs[slot] > 0:
		var way: int = 0
		while costs[slot + OFFSETS[way]] + _steps[8 * (slot + OFFSETS[way]) + (way ^ 2)] != costs[slot]:
			way += 1
		slot += OFFSETS[way]
		if way == previous:
			slots.pop_back()
		slots.append(slot)
		previous = way
	var turns: Array[Point] = []
	for each in slots:
		turns.push_front(point_of(each))
		turns[0].cost = costs[each] / scale
	return turns


func _find_fields() -> void:
	var walker: Walker = graph.walker
	var size: int = graph.spacing
	var whole: Region = Regions.square(_boxes.left * size, _boxes.top * size, (TILE_EDGES + 1) * size)
	var cells: Region = Regions.overlap(whole, walker.surface.extent)
	var currents: PackedInt64Array = walker.surface.currents
	for row in range(cells.top, cells.bottom):
		var row_start: int = walker.surface.index_of(0, row)
		for column in range(cells.left, cells.right):
			has_current = has_current or (not currents.is_empty() and currents[row_start + column] != 0)
			has_penalty = has_penalty or (walker.penalised_cells > 0 and walker.penalties[row_start + column] != 0.0)


func _survey() -> void:
	if scale > 0.0:
		return
	var areas: PackedByteArray = graph.areas
	var present: Dictionary = {}
	for row in range(_held.top, _held.bottom):
		var row_start: int = graph.box_at(0, row)
		for column in range(_held.left, _held.right):
			present[areas[row_start + column]] = true
	present.erase(0)
	var rates: Array[float] = []
	for area in present:
		rates.append(graph.walker.costs[area])
	_is_even = rates.min() == rates.max() and graph.spacing == 1 and not (has_penalty or has_current)
	scale = EDGE_UNITS / (rates.min() * graph.spacing)


func _units(scaled: float) -> int:
	return int(scaled + 1.0) if scaled < MOST_COST else MOST_COST


func _load_steps() -> void:
	if not _steps.is_empty():
		return
	_survey()
	_steps = Platform.integers(8 * STRIDE * STRIDE, NEVER)
	_is_mirrored = not has_current
	var has_halves: bool = graph.spacing == 1 and not has_current
	# By slot, half a straight and half a diagonal step in its cell. Hills are left to the walker.
	var halves: PackedInt64Array = Platform.integers(2 * STRIDE * STRIDE, 0)
	var rate: float = 0.0
	var straight: int = 0
	var diagonal: int = 0
	# From the last node to the first, so that each one's forward neighbours are known.
	for row in range(_held.bottom - 1, _held.top - 1, -1):
		var row_start: int = graph.box_at(0, row)
		for column in range(_held.right - 1, _held.left - 1, -1):
			var box: int = row_start + column
			if graph.areas[box] == 0:
				continue
			var slot: int = (row - _boxes.top + 1) * STRIDE + column - _boxes.left + 1
			var ways: int = _forward_edges(box, column, row)
			if has_halves and graph.walker.still_rate(box) != rate:
				rate = graph.walker.still_rate(box)
				straight = _units(rate * scale * 0.5)
				diagonal = _units(rate * scale * EdgeCosts.HALF_DIAGONAL)
			halves[2 * slot] = straight
			halves[2 * slot + 1] = diagonal
			for way in Nodes.FORWARD:
				if (ways >> way) & 1:
					var next: int = slot + OFFSETS[way]
					if has_halves:
						var step: int = straight + halves[2 * next] if way < 4 else diagonal + halves[2 * next + 1]
						_steps[8 * slot + way] = step
						_steps[8 * next + way + 2] = step
					else:
						_load_edge(box, slot, way)


## With wider spacing or a current, an edge has a cost of its own each way.
func _load_edge(box: int, slot: int, way: int) -> void:
	var next: int = slot + OFFSETS[way]
	var there: int = _edge_units(box, slot, way)
	var back: int = _edge_units(box + graph.offsets[way], next, way ^ 2)
	_is_mirrored = _is_mirrored and there == back
	_steps[8 * slot + way] = back if is_backward else there
	_steps[8 * next + (way ^ 2)] = there if is_backward else back


func _edge_units(box: int, slot: int, way: int) -> int:
	var is_edge: bool = way < graph.neighbours
	var cost: float = (
		_edge_costs.of_edge(box, way)
		if is_edge
		else graph.walker.measure(point_of(slot), point_of(slot + OFFSETS[way]))
	)
	return _units(cost * scale) if cost < INF else NEVER


## A node's forward edges, whichever way they run, that stay inside the tile.
func _forward_edges(box: int, column: int, row: int) -> int:
	var ways: int = graph.edges[box] if graph.one_ways.is_empty() else graph.joins_of(box)
	if graph.neighbours == 4 and graph.edges[box] & (1 << Nodes.SOUTH):
		ways |= _diagonal(box, Nodes.EAST, Nodes.SOUTH_EAST) | _diagonal(box, Nodes.WEST, Nodes.SOUTH_WEST)
	if column == _held.left:
		ways &= ~(1 << Nodes.SOUTH_WEST)
	if column == _held.right - 1:
		ways &= ~((1 << Nodes.EAST) | (1 << Nodes.SOUTH_EAST))
	return ways & (1 << Nodes.EAST) if row == _held.bottom - 1 else ways


## With four neighbours, a square that has all its sides has its diagonals too.
func _diagonal(box: int, side: int, way: int) -> int:
	var edges: PackedByteArray = graph.edges
	if not (
		((edges[box] & edges[box + graph.stride]) >> side) & 1 and edges[box + Nodes.STEP_X[side]] & (1 << Nodes.SOUTH)
	):
		return 0
	if graph.spacing == 1:
		return 1 << way
	var node: int = graph.node_of_box(box)
	return int(graph.walker.is_clear(Nodes.point_of(node), Nodes.point_of(node + graph.node_offsets[way]))) << way
