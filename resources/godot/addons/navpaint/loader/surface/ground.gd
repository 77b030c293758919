extends RefCounted
## One floor as one agent meets it: its heights, what each cell costs, and which cells are blocked.

const Numbers = preload("../base/numbers.gd")
const Platform = preload("../base/platform.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Surface = preload("surface.gd")

## What blocks a cell: the ground itself, or a closed door or an obstacle.
const GROUND: int = 1
const COVER: int = 2
const ANYTHING: int = GROUND | COVER
## Even an agent of radius 0 keeps this far from a wall, so that it cannot slip through a corner.
const LEAST_RADIUS: float = 0.001
## Keeping exactly the radius is enough, so this much less is too.
const ROUNDING: float = 1e-7

var surfaces: Array[Surface] = []
var surface: Surface
var agent: Dictionary = {}
var radius: float = 0.0
var max_dip: float = 0.0
var climb_cost: float = 0.0
## By the value of a cell. They are infinite where the agent may not go. A delay is one over its pace.
var costs: PackedFloat64Array = PackedFloat64Array([INF])
var delays: PackedFloat64Array = PackedFloat64Array([INF])
var has_paces: bool = false
## Over the areas that the floor has and the agent may enter.
var least_cost: float = INF
var greatest_cost: float = -INF
## By cell, with the agent's weights. Empty until there is one.
var penalties: PackedFloat32Array = PackedFloat32Array()
var penalised_cells: int = 0
## Whether a penalty or a current lies anywhere, and whether every walk costs its length times `least_cost`.
var has_fields: bool = false
var is_uniform: bool = false
## An agent that floats meets no height below the sea's.
var is_hilly: bool = false
var heights: PackedFloat64Array = PackedFloat64Array()
var elevation: float = 0.0
var blocked: PackedByteArray = PackedByteArray()

## The surface's, where the inner loops read them quickly.
var cells: PackedByteArray = PackedByteArray()
var stride: int = 0
var left: int = 0
var top: int = 0
var right: int = 0
var bottom: int = 0


func set_up(all_surfaces: Array[Surface], storey: int, fields: Dictionary, areas: Array) -> void:
	surfaces = all_surfaces
	surface = surfaces[storey]
	agent = fields
	cells = surface.cells
	stride = surface.stride
	left = surface.extent.left
	top = surface.extent.top
	right = surface.extent.right
	bottom = surface.extent.bottom
	radius = maxf(surface.grid.to_cells(agent.radius), LEAST_RADIUS)
	max_dip = surface.grid.to_cells(agent.maxDip)
	climb_cost = agent.climbCost
	for index in range(areas.size()):
		_add_area(index, areas[index])
	_read_heights()
	_note_fields()


func height_at(x: float, y: float) -> float:
	if not is_hilly or stride == 0:
		return elevation
	var across: float = x - left
	var down: float = y - top
	if not (across >= 0.0 and x < right and down >= 0.0 and y < bottom):
		across = clampf(across, 0.0, stride * 1.0)
		down = clampf(down, 0.0, (bottom - top) * 1.0)
	var column: int = mini(int(across), stride - 1)
	var row: int = mini(int(down), bottom - top - 1)
	var corner: int = row * (stride + 1) + column
	var below: int = corner + stride + 1
	var upper: float = heights[corner] + (heights[corner + 1] - heights[corner]) * (across - column)
	var lower: float = heights[below] + (heights[below + 1] - heights[below]) * (across - column)
	return upper + (lower - upper) * (down - row)


func blocks_at(x: float, y: float) -> int:
	if x >= left and x < right and y >= top and y < bottom:
		return blocked[(int(y) - top) * stride + int(x) - left]
	return GROUND


## What a unit of length costs in a cell, currents apart.
func still_rate(cell: int) -> float:
	return costs[cells[cell]] + penalties[cell] if penalised_cells > 0 else costs[cells[cell]]


func rate_in(cell: int, heading_x: float, heading_y: float) -> float:
	var rate: float = costs[cells[cell]] * surface.current_factor(cell, heading_x, heading_y)
	return rate + penalties[cell] if penalised_cells > 0 else rate


## No walk on the floor costs less for each cell of its flat length.
func least_rate() -> float:
	return least_cost * (1.0 - surface.strongest_current)


func block_ground(indexes: PackedInt64Array) -> void:
	for cell in indexes:
		blocked[cell] |= GROUND


## Catches up with the doors and obstacles of a region inside the extent.
func mark_covers(region: Region) -> void:
	for row in range(region.top, region.bottom):
		var row_start: int = (row - top) * stride - left
		for column in range(region.left, region.right):
			blocked[row_start + column] &= GROUND
	for cover in surface.covers.values():
		var spans: PackedInt64Array = cover.spans
		for at in range(0, spans.size() if Regions.overlap(cover.region, region).has_area() else 0, 3):
			if spans[at] >= region.top and spans[at] < region.bottom:
				for column in range(maxi(spans[at + 1], region.left), mini(spans[at + 2], region.right)):
					blocked[(spans[at] - top) * stride + column - left] |= COVER


## Catches up with the penalties of a region inside the extent. Borrowed ground has its owner's.
func weigh_penalties(region: Region) -> void:
	if penalties.is_empty():
		penalties = Platform.floats_of(Platform.bytes(4 * cells.size(), 0))
	var weights: Dictionary = {}
	for penalty in agent.penalties:
		weights[penalty.id] = penalty.weight
	for row in range(region.top, region.bottom):
		for column in range(region.left, region.right):
			var cell: int = (row - top) * stride + column - left
			var holder: Surface = surfaces[surface.owners[cell]] if surface.owners.has(cell) else surface
			var held: int = cell if holder == surface else holder.index_of(column, row)
			var sum: float = 0.0
			for field in holder.penalties:
				var values: Variant = field.amounts
				sum += weights.get(field.id, 1.0) * (values.get(held, 0.0) if values is Dictionary else values[held])
			if sum != penalties[cell]:
				penalised_cells -= int(penalties[cell] > 0.0)
				penalties[cell] = sum
				penalised_cells += int(penalties[cell] > 0.0)
	_note_fields()


func _add_area(index: int, area: Dictionary) -> void:
	var is_too_deep: bool = not agent.floats and agent.maxDepth >= 0 and area.depth > agent.maxDepth
	var cost: float = INF if agent.costs[index] < 0 or is_too_deep else agent.costs[index]
	var pace: float = agent.speeds[index] if index < agent.speeds.size() and agent.speeds[index] > 0 else area.speed
	costs.append(cost)
	delays.append(1.0 / pace if pace > 0.0 and cost < INF else cost)
	has_paces = has_paces or pace > 0.0
	if cost < INF and surface.present.has(index + 1):
		least_cost = minf(least_cost, cost)
		greatest_cost = maxf(greatest_cost, cost)


func _read_heights() -> void:
	var waterline: float = surface.block.seaLevel if agent.floats and surface.block.hasSea else -INF
	elevation = maxf(Numbers.to_32_bits(surface.block.elevation), waterline)
	is_hilly = not surface.heights.is_empty()
	heights = PackedFloat64Array(Array(surface.heights))
	for corner in range(heights.size() if waterline > -INF else 0):
		if heights[corner] < waterline:
			heights[corner] = waterline


func _note_fields() -> void:
	has_fields = penalised_cells > 0 or not surface.currents.is_empty()
	is_uniform = least_cost == greatest_cost and not is_hilly and not has_fields
