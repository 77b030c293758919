extends RefCounted
## Points, segments and lists of points.

const Point = preload("point.gd")


static func distance(a: Point, b: Point) -> float:
	var dx: float = b.x - a.x
	var dy: float = b.y - a.y
	return sqrt(dx * dx + dy * dy)


## For dividing by.
static func distance_or_one(a: Point, b: Point) -> float:
	var length: float = distance(a, b)
	return length if length > 0.0 else 1.0


static func are_same(a: Point, b: Point) -> bool:
	return a.x == b.x and a.y == b.y


static func along(a: Point, b: Point, share: float) -> Point:
	return Point.new(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)


## Twice the area of the triangle. Its sign tells on which side of AB the point lies.
static func side(a: Point, b: Point, x: float, y: float) -> float:
	return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)


static func distance_to_segment(x: float, y: float, a: Point, b: Point) -> float:
	var dx: float = b.x - a.x
	var dy: float = b.y - a.y
	var squared: float = dx * dx + dy * dy
	var share: float = clampf(((x - a.x) * dx + (y - a.y) * dy) / squared, 0.0, 1.0) if squared > 0.0 else 0.0
	var across: float = a.x + share * dx - x
	var down: float = a.y + share * dy - y
	return sqrt(across * across + down * down)


static func on_storey(point: Point, storey: int) -> Point:
	var copy: Point = Point.new(point.x, point.y)
	copy.storey = storey
	return copy


## Puts `via` in the place of the points between two.
static func replace_between(points: Array[Point], first: int, last: int, via: Array[Point]) -> void:
	for _each in range(last - first - 1):
		points.remove_at(first + 1)
	for at in range(via.size()):
		points.insert(first + 1 + at, via[at])


## From one node toward another. A gap edge is shorter than the spacing.
static func step_toward(from: Point, to: Point, spacing: float) -> Point:
	return Point.new(
		from.x + clampf(to.x - from.x, -spacing, spacing), from.y + clampf(to.y - from.y, -spacing, spacing)
	)


## Puts back the nodes between the turns of a line that is a start, a path's turns and an end.
static func with_every_node(points: Array[Point], spacing: float) -> Array[Point]:
	var nodes: Array[Point] = [points[0], points[1]]
	for turn in range(2, points.size() - 1):
		var at: Point = points[turn - 1]
		while not are_same(at, points[turn]):
			at = step_toward(at, points[turn], spacing)
			nodes.append(at)
	nodes.append(points[-1])
	return nodes
