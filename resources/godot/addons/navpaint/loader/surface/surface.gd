extends RefCounted
## One floor, unpacked: its cells, heights, penalties and currents, and what lies over them.

const Grid = preload("grid.gd")
const Packing = preload("../file/packing.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")

## Kinds of a scene's cells. Where floors overlap, one has borrowed the ground that is another's own.
const OWN: int = 1
const BORROWED: int = 2

var id: String = ""
var storey: int = 0
var grid: Grid
## The floor's fields in the file.
var block: Dictionary = {}
## All outside it is barrier.
var extent: Region
var stride: int = 0
## 0 for a barrier, or one more than the index of the area.
var cells: PackedByteArray = PackedByteArray()
## Its keys are the values that `cells` holds.
var present: Dictionary = {}
## The height of each cell corner. Empty if the floor is flat.
var heights: PackedFloat32Array = PackedFloat32Array()
## Each has an `id`, and `amounts` by cell: a list for a baked one, and a dictionary for one that the game has added.
var penalties: Array[Dictionary] = []
## By cell: 0, or one more than the index of its current. Empty if there is none.
var currents: PackedInt64Array = PackedInt64Array()
var strongest_current: float = 0.0
var has_one_way: bool = false
## By handle, the region and the spans of each closed door and obstacle.
var covers: Dictionary = {}
## Of a floor from a scene: its grids, and by borrowed cell the floor that owns it.
var is_scene: bool = false
var kinds: PackedInt64Array = PackedInt64Array()
var tops: PackedInt64Array = PackedInt64Array()
var owners: Dictionary = {}


func _init(level_grid: Grid, fields: Dictionary, index: int) -> void:
	grid = level_grid
	block = fields
	id = fields.id
	storey = index
	extent = Regions.of_block(fields)
	stride = extent.right - extent.left


## Returns false if the floor is damaged.
func unpack(area_count: int) -> bool:
	var rows: int = extent.bottom - extent.top
	cells = Packing.unpack_runs(block.cells, stride * rows, present)
	if cells.size() != stride * rows or (not present.is_empty() and present.keys().max() > area_count):
		return false
	for penalty in block.penalties:
		var bytes: PackedByteArray = Packing.unpack_runs(penalty["values"], 4 * cells.size())
		if bytes.size() != 4 * cells.size():
			return false
		penalties.append({"id": penalty.id, "amounts": Platform.floats_of(bytes)})
	if block.heights != "":
		var corners: PackedByteArray = Packing.from_base64(block.heights)
		if corners.size() != 4 * (stride + 1) * (rows + 1):
			return false
		heights = Platform.floats_of(corners)
		block.heights = ""
	return _unpack_currents() and (not block.has("sceneGround") or _unpack_scene(block.sceneGround, rows))


func index_of(column: int, row: int) -> int:
	return (row - extent.top) * stride + column - extent.left


func cell_at(x: float, y: float) -> int:
	return cells[index_of(int(x), int(y))] if extent.holds(x, y) else 0


## The current at a point, if it is one-way, and otherwise an empty dictionary.
func one_way_at(x: float, y: float) -> Dictionary:
	var value: int = currents[index_of(int(x), int(y))] if has_one_way and extent.holds(x, y) else 0
	return block.currents[value - 1] if value > 0 and block.currents[value - 1].oneWay else {}


## What the current multiplies a walk by. The heading is a unit long.
func current_factor(cell: int, heading_x: float, heading_y: float) -> float:
	if currents.is_empty() or currents[cell] == 0:
		return 1.0
	var current: Dictionary = block.currents[currents[cell] - 1]
	var along: float = current.x * heading_x + current.y * heading_y
	return INF if current.oneWay and along < -1e-9 else 1.0 - current.strength * along


func has_scene_ground(column: int, row: int) -> bool:
	return is_scene and extent.holds(column, row) and kinds[index_of(column, row)] in [OWN, BORROWED]


func is_borrowed(point: Point) -> bool:
	return is_scene and extent.holds(point.x, point.y) and kinds[index_of(int(point.x), int(point.y))] == BORROWED


func _unpack_currents() -> bool:
	var spans: Array = block.currentSpans
	if block.currents.is_empty() or spans.size() % 4 != 0:
		return spans.is_empty()
	currents = Platform.integers(cells.size(), 0)
	for current in block.currents:
		strongest_current = maxf(strongest_current, current.strength)
		has_one_way = has_one_way or current.oneWay
	for at in range(0, spans.size(), 4):
		var current: int = int(spans[at + 3])
		if (
			not extent.holds(spans[at + 1], spans[at])
			or spans[at + 2] > extent.right
			or current < 0
			or current >= block.currents.size()
		):
			return false
		var row_start: int = index_of(0, int(spans[at]))
		for column in range(int(spans[at + 1]), int(spans[at + 2])):
			currents[row_start + column] = current + 1
	return true


## A corner is as high as the lowest of the tops round it.
func _unpack_scene(ground: Dictionary, rows: int) -> bool:
	is_scene = true
	kinds = Packing.unpack_grid(ground.kinds, stride, rows)
	tops = Packing.unpack_grid(ground.tops, stride, rows)
	if kinds.size() != cells.size() or tops.size() != cells.size() or not ground.unit > 0:
		return false
	var lowest: PackedFloat64Array = Platform.floats((stride + 1) * (rows + 1), INF)
	for row in range(rows):
		for column in range(stride):
			var cell: int = row * stride + column
			if kinds[cell] == OWN or kinds[cell] == BORROWED:
				var top: float = tops[cell] * ground.unit
				for corner in [cell + row, cell + row + 1, cell + row + stride + 1, cell + row + stride + 2]:
					if top < lowest[corner]:
						lowest[corner] = top
	# Where there is no ground, any height of the floor's will do.
	var last: float = 0.0
	for height in lowest:
		if height < INF:
			last = height
			break
	heights.resize(lowest.size())
	for corner in range(lowest.size()):
		if lowest[corner] < INF:
			last = lowest[corner]
		heights[corner] = last
	return true
