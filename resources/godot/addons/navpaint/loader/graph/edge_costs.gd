extends RefCounted
## What the walk along each edge of a floor costs, summed as the editor does so that ties fall alike.

const FloorGraph = preload("floor_graph.gd")
const Nodes = preload("nodes.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

const ROOT_TWO: float = sqrt(2.0)
const HALF_DIAGONAL: float = sqrt(0.5)

var _graph: FloorGraph
var _walker: Walker
## By direction: the two corners of the border with the neighbour, and the neighbour's first, counted from a cell's
## first.
var _border_starts: PackedInt64Array = PackedInt64Array()
var _border_ends: PackedInt64Array = PackedInt64Array()
var _next_corners: PackedInt64Array = PackedInt64Array()
## Of edges that cross more than two cells, by box and direction.
var _known: Dictionary = {}


func _init(graph: FloorGraph) -> void:
	_graph = graph
	_walker = graph.walker
	var below: int = graph.stride + 1
	for way in range(8):
		var step_x: int = Nodes.STEP_X[way]
		var step_y: int = Nodes.STEP_Y[way]
		_border_starts.append(int(step_x > 0) + int(step_y > 0) * below)
		_border_ends.append(int(step_x >= 0) + int(step_y >= 0) * below)
		_next_corners.append(step_x + step_y * below)


func forget() -> void:
	_known.clear()


## The edge exists, if only the other way.
func of_edge(box: int, way: int) -> float:
	if _graph.spacing > 1:
		if not _known.has(8 * box + way):
			_known[8 * box + way] = _of_long_edge(box, way)
		return _known[8 * box + way]
	var next: int = box + _graph.offsets[way]
	var half: float = 0.5 if way < 4 else HALF_DIAGONAL
	var first_rate: float = _walker.costs[_walker.cells[box]]
	var second_rate: float = _walker.costs[_walker.cells[next]]
	if _walker.has_fields:
		var unit: float = 1.0 if way < 4 else HALF_DIAGONAL
		first_rate = _walker.rate_in(box, Nodes.STEP_X[way] * unit, Nodes.STEP_Y[way] * unit)
		second_rate = _walker.rate_in(next, Nodes.STEP_X[way] * unit, Nodes.STEP_Y[way] * unit)
	if not _walker.is_hilly:
		return half * first_rate + half * second_rate
	# The walk has just two pieces, which meet at the border. These heights are four times the true ones.
	var heights: PackedFloat64Array = _walker.heights
	var below: int = _graph.stride + 1
	var corner: int = box + int(box / (below - 1.0))
	var border: float = 2.0 * (heights[corner + _border_starts[way]] + heights[corner + _border_ends[way]])
	var to_cells: float = 0.25 / _walker.surface.grid.cell_size
	var centre: float = heights[corner] + heights[corner + 1] + (heights[corner + below] + heights[corner + below + 1])
	var rise: float = (border - centre) * to_cells
	var first: float = sqrt(half * half + rise * rise) * first_rate + (_walker.climb_cost * rise if rise > 0.0 else 0.0)
	corner += _next_corners[way]
	centre = heights[corner] + heights[corner + 1] + (heights[corner + below] + heights[corner + below + 1])
	rise = (centre - border) * to_cells
	return first + (sqrt(half * half + rise * rise) * second_rate + (_walker.climb_cost * rise if rise > 0.0 else 0.0))


## Without currents it is the mean of the two ways, plus half the climb.
func _of_long_edge(box: int, way: int) -> float:
	var from: Point = Nodes.point_of(_graph.node_of_box(box))
	var to: Point = Nodes.point_of(_graph.node_of_box(box + _graph.offsets[way]))
	if not _walker.surface.currents.is_empty():
		return _walker.measure(from, to)
	var first: Point = to if way & 2 else from
	var last: Point = from if way & 2 else to
	if _walker.is_hilly:
		return _walker.cost_of(first, last) - _half_climb(first, last) + _half_climb(from, to)
	var rates: Array[float] = []
	var forward: int = way & ~2
	for half in range(2 * _graph.spacing):
		var column: int = int(first.x + Nodes.STEP_X[forward] * (half + 0.5) / 2.0)
		var row: int = int(first.y + Nodes.STEP_Y[forward] * (half + 0.5) / 2.0)
		rates.append(_walker.still_rate(_walker.surface.index_of(column, row)))
	var excess: float = 0.0
	for rate in rates:
		excess += rate - rates[0]
	return (rates[0] * _graph.spacing + excess / 2.0) * (1.0 if way < 4 else ROOT_TWO)


func _half_climb(from: Point, to: Point) -> float:
	var rise: float = _walker.height_at(to.x, to.y) - _walker.height_at(from.x, from.y)
	return _walker.climb_cost * (rise / _walker.surface.grid.cell_size) / 2.0
