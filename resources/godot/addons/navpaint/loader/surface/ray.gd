extends RefCounted
## How far an agent gets along a line, and how it slides on.

const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Walker = preload("walker.gd")

const PRECISION: float = 1e-7
## It stops this far short, so that it still fits after a round trip through the level's units.
const SHORT: float = 1e-6
const MOST_SLIDES: int = 4


## Where the agent's centre stops and, if it hit something, a unit vector out of that.
static func cast(walker: Walker, from: Point, to: Point) -> Array[Point]:
	if walker.can_walk(from, to):
		return [to]
	var length: float = Lines.distance(from, to)
	var heading: Point = (
		Point.new((to.x - from.x) / length, (to.y - from.y) / length) if length > 0.0 else Point.new(1.0, 0.0)
	)
	if not walker.fits(from):
		return [from, Point.new(0.0 - heading.x, 0.0 - heading.y)]
	var clear: float = 0.0
	var blocked: float = minf(length, (walker.surface.grid.columns + walker.surface.grid.rows) * 1.0)
	while blocked - clear > PRECISION:
		var middle: float = (clear + blocked) / 2.0
		if walker.can_walk(from, _ahead(from, heading, middle)):
			clear = middle
		else:
			blocked = middle
	var point: Point = _ahead(from, heading, maxf(0.0, clear - SHORT))
	return [point, _normal_at(walker, point, heading)]


## What is left of the move after a hit goes along the wall. It never turns back on the move.
static func slide(walker: Walker, from: Point, by: Point) -> Point:
	var at: Point = from
	var rest: Point = by
	for _slide in range(MOST_SLIDES):
		if not rest.x * by.x + rest.y * by.y > 0.0:
			break
		var to: Point = _ahead(at, rest, 1.0)
		var hit: Array[Point] = cast(walker, at, to)
		at = hit[0]
		if hit.size() == 1:
			break
		var left: Point = Point.new(to.x - at.x, to.y - at.y)
		rest = _ahead(left, hit[1], -(left.x * hit[1].x + left.y * hit[1].y))
	return at


static func _ahead(from: Point, heading: Point, length: float) -> Point:
	return Point.new(from.x + heading.x * length, from.y + heading.y * length)


## Away from the nearest blocked cell that lies ahead, or else along the one-way ground that does.
static func _normal_at(walker: Walker, point: Point, heading: Point) -> Point:
	var reach: float = walker.radius + 0.001
	var ahead: Point = _ahead(point, heading, 0.001)
	var current: Dictionary = walker.surface.one_way_at(ahead.x, ahead.y)
	var normal: Point = Point.new(current.get("x", 0.0 - heading.x), current.get("y", 0.0 - heading.y))
	var least: float = reach
	for row in range(floori(point.y - reach), floori(point.y + reach) + 1):
		for column in range(floori(point.x - reach), floori(point.x + reach) + 1):
			var x: float = point.x - clampf(point.x, column + 0.0, column + 1.0)
			var y: float = point.y - clampf(point.y, row + 0.0, row + 1.0)
			var away: float = sqrt(x * x + y * y)
			if away < least and x * heading.x + y * heading.y < 0.0 and walker.blocks_at(column, row) != 0:
				normal = Point.new(x / away, y / away)
				least = away
	return normal
