extends RefCounted
## The shape of an obstacle or a penalty, and the cells that it takes: all that it overlaps.

const Grid = preload("grid.gd")
const Lines = preload("../base/lines.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")

## An overlap of no more than this is rounding.
const INSET: float = 1e-6
const THINNEST_STROKE: float = 0.001
const LARGEST: float = 1e9
## Lines from one of a curve's points to the next.
const CURVE_STEPS: int = 16

var grid: Grid
## In the level's coordinates.
var shape: Dictionary = {}
## In cells: the corners of a box or a polygon, or the points along a stroke.
var line: Array[Point] = []
## A row, a first column and an end column each. They may overlap.
var spans: PackedInt64Array = PackedInt64Array()


## Empty if the game has described a shape.
static func fault_of(given: Dictionary) -> String:
	var type: String = str(given.get("type"))
	if not type in ["rect", "ellipse", "polygon", "stroke"]:
		return "a shape's type must be rect, ellipse, polygon or stroke"
	var is_box: bool = type == "rect" or type == "ellipse"
	for key in ["x", "y", "width", "height", "rotation"] if is_box else (["width"] if type == "stroke" else []):
		var value: Variant = given.get(key, 0.0 if key == "rotation" else INF)
		if not is_number(value) or (value < 0 and key in ["width", "height"]):
			return "a shape's %s is missing or out of range" % key
	if is_box:
		return ""
	var points: Variant = given.get("points")
	if not (points is Array or points is PackedVector2Array or points is PackedVector3Array):
		return "a %s needs a list of points" % type
	for point in points:
		var is_pair: bool = point is Vector2 or point is Vector3 or (point is Array and point.size() == 2)
		if (
			not (is_pair and is_number(point[0]) and is_number(point[1]))
			or (point is Vector3 and not is_number(point.z))
		):
			return "a shape's points must be finite vectors"
	return "" if points.size() >= (3 if type == "polygon" else 1) else "a %s needs more points" % type


static func is_number(value: Variant) -> bool:
	return (value is float or value is int) and value >= -LARGEST and value <= LARGEST


func _init(level_grid: Grid, fields: Dictionary) -> void:
	grid = level_grid
	shape = fields
	for point in _level_line():
		line.append(grid.cell_point(point.x, point.y))
	if shape.type == "ellipse":
		_fill_ellipse()
	elif shape.type == "stroke":
		var radius: float = maxf(grid.to_cells(shape.width), THINNEST_STROKE) / 2.0
		for at in range(mini(1, line.size() - 1), line.size()):
			_fill_capsule(line[at - 1], line[at], radius)
	elif shape.type == "rect" and shape.rotation == 0:
		var first: Point = grid.cell_point(shape.x, shape.y)
		var last: Point = grid.cell_point(shape.x + shape.width, shape.y + shape.height)
		_fill_box(first.x, first.y, last.x, last.y)
	else:
		_fill_polygon()


## Of a box.
func centre() -> Point:
	return grid.cell_point(shape.x + shape.width / 2.0, shape.y + shape.height / 2.0)


func _level_line() -> Array[Point]:
	if shape.has("points"):
		return _curve_through(shape.points) if shape.curved else shape.points
	var angle: PackedFloat64Array = Numbers.sine_and_cosine(shape.rotation)
	var corners: Array[Point] = []
	for corner in [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]:
		var across: float = corner[0] * shape.width
		var down: float = corner[1] * shape.height
		var x: float = shape.x + shape.width / 2.0 + across * angle[1] - down * angle[0]
		corners.append(Point.new(x, shape.y + shape.height / 2.0 + across * angle[0] + down * angle[1]))
	return corners


## The centripetal Catmull-Rom spline.
func _curve_through(given: Array[Point]) -> Array[Point]:
	var points: Array[Point] = []
	for point in given:
		if points.is_empty() or not Lines.are_same(point, points[-1]):
			points.append(point)
	var count: int = points.size()
	var is_closed: bool = shape.type == "polygon"
	var curve: Array[Point] = [points[0]]
	for at in range(count if is_closed else count - 1):
		var from: Point = points[at]
		var to: Point = points[(at + 1) % count]
		var leaving: Point = _tangent(points[at - 1 if is_closed else maxi(at - 1, 0)], from, to)
		var arriving: Point = _tangent(points[(at + 2) % count if is_closed else mini(at + 2, count - 1)], to, from)
		for step in range(1, CURVE_STEPS):
			var t: float = step * 1.0 / CURVE_STEPS
			var x: float = (
				from.x
				+ (to.x - from.x) * t * t * (3.0 - 2.0 * t)
				+ t * (1.0 - t) * ((1.0 - t) * leaving.x + t * arriving.x)
			)
			var y: float = (
				from.y
				+ (to.y - from.y) * t * t * (3.0 - 2.0 * t)
				+ t * (1.0 - t) * ((1.0 - t) * leaving.y + t * arriving.y)
			)
			curve.append(Point.new(x, y))
		curve.append(to)
	return curve


func _tangent(outer: Point, near: Point, far: Point) -> Point:
	var lead: float = sqrt(Lines.distance(outer, near))
	var span: float = sqrt(Lines.distance(near, far))
	var tangent: Point = Point.new(far.x - near.x, far.y - near.y)
	if lead > 0.0:
		tangent.x += span * ((near.x - outer.x) / lead - (far.x - outer.x) / (lead + span))
		tangent.y += span * ((near.y - outer.y) / lead - (far.y - outer.y) / (lead + span))
	return tangent


func _rows_between(upper: float, lower: float) -> Array:
	return range(clampi(floori(upper), 0, grid.rows), clampi(ceili(lower), 0, grid.rows))


func _add_span(row: int, left: int, right: int) -> void:
	if maxi(left, 0) < mini(right, grid.columns):
		for number in [row, maxi(left, 0), mini(right, grid.columns)]:
			spans.append(number)


func _fill_box(left: float, top: float, right: float, bottom: float) -> void:
	for row in _rows_between(top + INSET, bottom - INSET):
		_add_span(row, floori(left + INSET), ceili(right - INSET))


## As the walker's sweep, with each cell shrunk by `INSET`.
func _fill_capsule(from: Point, to: Point, radius: float) -> void:
	var a: Point = from if from.y <= to.y else to
	var b: Point = to if from.y <= to.y else from
	var length: float = Lines.distance(a, b)
	var lift: float = 0.0 if length == 0.0 else radius * (b.x - a.x) / length
	var aside: float = Numbers.half_chord(radius, lift)
	var slope: float = 0.0 if a.y == b.y else (b.x - a.x) / (b.y - a.y)
	for row in _rows_between(a.y - radius + INSET, b.y + radius - INSET):
		var sides: Array[float] = []
		for way in [-1.0, 1.0]:
			var y: float = clampf(a.y if (a.x < b.x) == (way < 0.0) else b.y, row + INSET, row + 1 - INSET)
			if y > a.y - way * lift and y < b.y - way * lift:
				sides.append(a.x + way * aside + (y - a.y + way * lift) * slope)
			else:
				var is_upper: bool = way * a.x > way * b.x if a.y == b.y else y <= a.y - way * lift
				var cap: Point = a if is_upper else b
				sides.append(cap.x + way * Numbers.half_chord(radius, y - cap.y))
		_add_span(row, floori(sides[0] + INSET), ceili(sides[1] - INSET))


## A cell overlaps a polygon if a side passes through it or, failing that, if its centre is inside.
func _fill_polygon() -> void:
	var crossings: Dictionary = {}
	for at in range(line.size()):
		var a: Point = line[at - 1]
		var b: Point = line[at]
		_fill_capsule(a, b, 0.0)
		for row in _rows_between(ceilf(minf(a.y, b.y) - 0.5), maxf(a.y, b.y) - 0.5):
			if not crossings.has(row):
				crossings[row] = []
			crossings[row].append(a.x + (row + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y))
	for row in crossings:
		var xs: Array = crossings[row]
		xs.sort()
		for at in range(0, xs.size(), 2):
			_add_span(row, ceili(xs[at] - 0.5), ceili(xs[at + 1] - 0.5))


## A rotated ellipse is an upright one, sheared along x.
func _fill_ellipse() -> void:
	var middle: Point = centre()
	var a: float = grid.to_cells(shape.width / 2.0)
	var b: float = grid.to_cells(shape.height / 2.0)
	var angle: PackedFloat64Array = Numbers.sine_and_cosine(shape.rotation)
	var across: float = sqrt(a * a * angle[1] * angle[1] + b * b * angle[0] * angle[0])
	var down: float = sqrt(a * a * angle[0] * angle[0] + b * b * angle[1] * angle[1])
	if across == 0.0 or down == 0.0:
		_fill_box(middle.x - across, middle.y - down, middle.x + across, middle.y + down)
		return
	var shear: float = (a * a - b * b) * angle[0] * angle[1]
	for row in _rows_between(middle.y - down + INSET, middle.y + down - INSET):
		var upper: float = row + INSET - middle.y
		var lower: float = row + 1 - INSET - middle.y
		var reaches: Array[float] = []
		for y in [clampf(shear / across, -lower, -upper), clampf(shear / across, upper, lower)]:
			reaches.append((shear * y + a * b * Numbers.half_chord(down, y)) / (down * down))
		_add_span(row, floori(middle.x - reaches[0] + INSET), ceili(middle.x + reaches[1] - INSET))
