extends RefCounted
## Finds the cells whose ground blocks an agent, for a path map in which they are not baked.

const Ground = preload("ground.gd")
const Numbers = preload("../base/numbers.gd")
const Packing = preload("../file/packing.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Surface = preload("surface.gd")

## As a scene's step: there is nothing to step down to.
const SHEER: int = -1

var _ground: Ground
var _any_slope: Array[bool] = [false]
## The greatest squared gradient that the agent stands on, and the lowest height to which it wades.
var _steepest: float = 0.0
var _deepest: float = -INF
## On a floor from a scene: each cell's slope in tenths of a degree, and as keys the cells that have room and no ledge.
var _slopes: PackedInt64Array = PackedInt64Array()
var _fit: Dictionary = {}


func _init(ground: Ground, areas: Array) -> void:
	_ground = ground
	for area in areas:
		_any_slope.append(area.anySlope)
	var angle: PackedFloat64Array = Numbers.sine_and_cosine(ground.agent.maxSlope)
	# A slope or a depth of exactly the limit is allowed, whichever way it rounds.
	_steepest = angle[0] * angle[0] / (angle[1] * angle[1]) * (1.0 + 1e-9) if angle[1] != 0.0 else INF
	if ground.surface.block.hasSea and ground.agent.maxDepth >= 0:
		_deepest = ground.surface.block.seaLevel - ground.agent.maxDepth - 1e-9 * ground.surface.grid.cell_size
	if ground.surface.is_scene:
		_read_scene(ground.surface.block.sceneGround)


func blocked_cells(region: Region) -> PackedInt64Array:
	var found: PackedInt64Array = PackedInt64Array()
	var costs: PackedFloat64Array = _ground.costs
	var cells: PackedByteArray = _ground.cells
	var is_hilly: bool = _ground.is_hilly
	for row in range(region.top, region.bottom):
		var row_start: int = _ground.surface.index_of(0, row)
		for column in range(region.left, region.right):
			var cell: int = row_start + column
			if costs[cells[cell]] == INF or (is_hilly and _is_too_rough(cell, column, row)):
				found.append(cell)
			elif _deepest > -INF and _ground.height_at(column + 0.5, row + 0.5) < _deepest:
				found.append(cell)
	return found


func _is_too_rough(cell: int, column: int, row: int) -> bool:
	var minds_slope: bool = not _any_slope[_ground.cells[cell]]
	if _ground.surface.is_scene:
		return not _fit.has(cell) or (minds_slope and _slopes[cell] > floorf(10.0 * _ground.agent.maxSlope + 0.5))
	if _ground.surface.block.slopeSmoothing > 0:
		return minds_slope and _smoothed_gradient(column, row) > _steepest
	var heights: PackedFloat64Array = _ground.heights
	var corner: int = cell + row - _ground.top
	var falling: float = heights[corner + _ground.stride + 2] - heights[corner]
	var rising: float = heights[corner + 1] - heights[corner + _ground.stride + 1]
	var size: float = _ground.surface.grid.cell_size
	return minds_slope and (falling * falling + rising * rising) / (2.0 * size * size) > _steepest


## Squared. The mean of the gradients in a block of cells depends only on the corners along its border.
func _smoothed_gradient(column: int, row: int) -> float:
	var surface: Surface = _ground.surface
	var block: Region = Regions.overlap(
		Regions.grown(Regions.square(column, row, 1), int(surface.block.slopeSmoothing)), surface.extent
	)
	var below: int = surface.stride + 1
	var first: int = (block.top - surface.extent.top) * below + block.left - surface.extent.left
	var width: int = block.right - block.left
	var height: int = block.bottom - block.top
	var across: float = _sum_of_rises(first, height, below, width) / (width * height * surface.grid.cell_size)
	var down: float = _sum_of_rises(first, width, 1, height * below) / (width * height * surface.grid.cell_size)
	return across * across + down * down


func _sum_of_rises(first: int, count: int, step: int, span: int) -> float:
	var heights: PackedFloat64Array = _ground.heights
	var sum: float = 0.0
	for each in range(count + 1):
		var rise: float = heights[first + each * step + span] - heights[first + each * step]
		sum += rise / 2.0 if each == 0 or each == count else rise
	return sum


## Borrowed ground counts only where the agent gets to it from the floor's own: the rest is for agents of another size.
func _read_scene(scene: Dictionary) -> void:
	var surface: Surface = _ground.surface
	var rows: int = _ground.bottom - _ground.top
	var headrooms: PackedInt64Array = Packing.unpack_grid(scene.headrooms, surface.stride, rows)
	var steps: PackedInt64Array = Packing.unpack_grid(scene.steps, surface.stride, rows)
	_slopes = Packing.unpack_grid(scene.slopes, surface.stride, rows)
	var agent: Dictionary = _ground.agent
	var height: float = floorf((agent.height if agent.height >= 0 else scene.height) / scene.unit + 0.5)
	var step: float = floorf((agent.step if agent.step >= 0 else scene.step) / scene.unit + 0.5)
	var borrowed: Dictionary = {}
	for cell in range(mini(_slopes.size(), mini(headrooms.size(), steps.size()))):
		if (headrooms[cell] == 0 or headrooms[cell] >= height) and steps[cell] != SHEER and steps[cell] <= step:
			if surface.kinds[cell] == Surface.OWN:
				_fit[cell] = true
			elif surface.owners.has(cell):
				borrowed[cell] = true
	var waiting: Array = _fit.keys() if not borrowed.is_empty() else []
	while not waiting.is_empty():
		var cell: int = waiting.pop_back()
		var column: int = cell % surface.stride
		var west: int = cell - 1 if column > 0 else -1
		var east: int = cell + 1 if column + 1 < surface.stride else -1
		for next in [cell - surface.stride, cell + surface.stride, west, east]:
			if borrowed.has(next) and not _fit.has(next):
				_fit[next] = true
				waiting.append(next)
