extends RefCounted
## How strongly a penalty acts on each cell: fully on those that its shape takes, and less and less over its falloff.

const Lines = preload("../base/lines.gd")
const Numbers = preload("../base/numbers.gd")
const Outline = preload("outline.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Surface = preload("surface.gd")

## The cells of the floor that it may reach.
var region: Region
## From 0 to 1, by cell. One that it leaves alone is missing.
var shares: Dictionary = {}

var _surface: Surface
var _reach: float = 0.0


func _init(surface: Surface, outline: Outline, falloff: float) -> void:
	_surface = surface
	_reach = surface.grid.to_cells(falloff)
	var radius: float = surface.grid.to_cells(outline.shape.width) / 2.0 if outline.shape.type == "stroke" else 0.0
	var line: Array[Point] = outline.line
	region = _cells_near(line, radius + _reach)
	if _reach > 0.0 and outline.shape.has("points"):
		for at in range(0 if outline.shape.type == "polygon" or line.size() == 1 else 1, line.size()):
			_fade_from_segment(line[at - 1], line[at], radius)
	elif _reach > 0.0:
		_fade_from_box(outline)
	var spans: PackedInt64Array = outline.spans
	for at in range(0, spans.size(), 3):
		for column in range(spans[at + 1], spans[at + 2]):
			if surface.extent.holds(column, spans[at]):
				shares[surface.index_of(column, spans[at])] = 1.0


func _cells_near(points: Array[Point], margin: float) -> Region:
	var box: Region = Regions.square(floori(points[0].x), floori(points[0].y), 1)
	for point in points:
		box = Regions.union(box, Regions.square(floori(point.x), floori(point.y), 1))
	return Regions.overlap(Regions.grown(box, ceili(margin + 0.001)), _surface.extent)


func _offer(column: int, row: int, away: float) -> void:
	var share: float = 1.0 - away / _reach
	if share > 0.0 and share > shares.get(_surface.index_of(column, row), 0.0):
		shares[_surface.index_of(column, row)] = share


func _fade_from_segment(a: Point, b: Point, radius: float) -> void:
	var near: Region = _cells_near([a, b], radius + _reach)
	for row in range(near.top, near.bottom):
		for column in range(near.left, near.right):
			_offer(column, row, Lines.distance_to_segment(column + 0.5, row + 0.5, a, b) - radius)


func _fade_from_box(outline: Outline) -> void:
	var centre: Point = outline.centre()
	var a: float = _surface.grid.to_cells(outline.shape.width / 2.0)
	var b: float = _surface.grid.to_cells(outline.shape.height / 2.0)
	var angle: PackedFloat64Array = Numbers.sine_and_cosine(outline.shape.rotation)
	var is_round: bool = outline.shape.type == "ellipse" and a > 0.0 and b > 0.0
	for row in range(region.top, region.bottom):
		for column in range(region.left, region.right):
			var dx: float = column + 0.5 - centre.x
			var dy: float = row + 0.5 - centre.y
			var x: float = absf(dx * angle[1] + dy * angle[0])
			var y: float = absf(dy * angle[1] - dx * angle[0])
			var across: float = maxf(x - a, 0.0)
			var down: float = maxf(y - b, 0.0)
			_offer(column, row, _distance_to_ellipse(x, y, a, b) if is_round else sqrt(across * across + down * down))


## Newton's method for the multiplier of the nearest point. The function is convex, so from below it only rises.
func _distance_to_ellipse(x: float, y: float, a: float, b: float) -> float:
	var t: float = maxf(0.0, maxf(a * x - a * a, b * y - b * b))
	for _round in range(40 if x + y > 0.0 else 0):
		var u: float = a * x / (t + a * a)
		var v: float = b * y / (t + b * b)
		var step: float = (u * u + v * v - 1.0) / (2.0 * (u * u / (t + a * a) + v * v / (t + b * b)))
		if not step > 1e-12 * t:
			break
		t += step
	var across: float = x * t / (t + a * a)
	var down: float = y * t / (t + b * b)
	return sqrt(across * across + down * down)
