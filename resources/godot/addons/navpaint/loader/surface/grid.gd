extends RefCounted
## The level's layout. Inside the loader, positions, lengths and costs are in cells from its top left corner.

const Point = preload("../base/point.gd")

var origin: Point
var cell_size: float = 1.0
var columns: int = 0
var rows: int = 0
## Cells from one node to the next.
var spacing: int = 1
var neighbours: int = 8


func _init(file: Dictionary) -> void:
	origin = Point.new(file.origin.x, file.origin.y)
	cell_size = file.cellSize
	columns = int(file.columns)
	rows = int(file.rows)
	spacing = int(file.nodeSpacing)
	neighbours = int(file.neighbours)


## Rounding makes 0.3 / 0.1 exactly 3, so that a moved or scaled level routes alike.
func to_cells(length: float) -> float:
	return floorf(length / cell_size * 1e8 + 0.5) / 1e8


func cell_point(x: float, y: float) -> Point:
	return Point.new(to_cells(x - origin.x), to_cells(y - origin.y))


func level_point(point: Point) -> Point:
	return Point.new(origin.x + point.x * cell_size, origin.y + point.y * cell_size)
