extends RefCounted
## Pulls a path tight at any angle.

const Corners = preload("corners.gd")
const Ground = preload("../surface/ground.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Shortcuts = preload("shortcuts.gd")
const Walker = preload("../surface/walker.gd")

## How many points ahead a shortcut looks, to find the other way round a small obstacle.
const LOOK_AHEAD: int = 6
## From a cell's centre this stops just short of its border.
const FIRST_SLIDE: float = 0.5 - 0.001
## A move has to save this share of a cell's cost, so that pulling comes to an end.
const LEAST_WRAP_GAIN: float = 1e-6
const LEAST_SLIDE_GAIN: float = 0.004

var _walker: Walker
var _line: Shortcuts
## As keys, the points whose shortcuts to the next few have been tried.
var _looked_from: Dictionary = {}


func smooth(walker: Walker, points: Array[Point]) -> Array[Point]:
	_walker = walker
	_line = Shortcuts.new(walker, points if walker.is_hilly or walker.has_fields else _turning_points(points))
	if _line.try_straight(0, _line.points.size() - 1):
		return _line.points
	_line.settle(self, "_drop")
	_line.settled.clear()
	_line.settle(self, "_tighten")
	while _look_ahead():
		_line.settle(self, "_tighten")
	return _line.points


## On flat ground a straight run within one area has nothing to offer but its ends.
func _turning_points(points: Array[Point]) -> Array[Point]:
	var kept: Array[Point] = [points[0]]
	for at in range(1, points.size() - 1):
		var before: Point = points[at - 1]
		var point: Point = points[at]
		var after: Point = points[at + 1]
		var turns: bool = point.x - before.x != after.x - point.x or point.y - before.y != after.y - point.y
		if (
			turns
			or not (_walker.is_uniform or (_area_at(before) == _area_at(point) and _area_at(after) == _area_at(point)))
		):
			kept.append(point)
	kept.append(points[-1])
	return kept


func _area_at(point: Point) -> int:
	return _walker.surface.cell_at(point.x, point.y)


func _drop(at: int) -> bool:
	return _line.try_straight(at - 1, at + 1)


func _tighten(at: int) -> bool:
	var before: Point = _line.points[at - 1]
	var corner: Point = _line.points[at]
	if Corners.rests_on_one(_walker, before, corner, _line.points[at + 1]):
		return false
	var corners: Corners = Corners.new(before, corner, _line.points[at + 1])
	corners.gather(_walker, _walker.radius, INF)
	var greatest_cost: float = maxf(before.greatest_cost, corner.greatest_cost)
	if greatest_cost < _walker.greatest_cost:
		corners.gather(_walker, Ground.LEAST_RADIUS, greatest_cost)
	var resting: Array[Point] = corners.resting()
	if resting.size() == 1 and Lines.distance(resting[0], corner) < 1e-9:
		return false
	if (
		not resting.is_empty()
		and _line.try_via(at - 1, at + 1, resting, LEAST_WRAP_GAIN * corner.greatest_cost + 1e-12)
	):
		return true
	return _drop(at) or _slide(at)


## Feels for a cheaper place for a corner: along a border, where the line refracts, or toward its neighbours.
func _slide(at: int) -> bool:
	var corner: Point = _line.points[at]
	var least_gain: float = LEAST_SLIDE_GAIN * minf(_line.points[at - 1].greatest_cost, corner.greatest_cost) + 1e-12
	var headings: Array = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]
	for end in [_line.points[at - 1], _line.points[at + 1]]:
		var length: float = Lines.distance_or_one(corner, end)
		headings.append([(end.x - corner.x) / length, (end.y - corner.y) / length])
	for heading in headings:
		var reach: float = FIRST_SLIDE
		while _line.try_via(
			at - 1, at + 1, [Point.new(corner.x + heading[0] * reach, corner.y + heading[1] * reach)], least_gain
		):
			reach = 2.0 * reach + 0.5
		if reach > FIRST_SLIDE:
			return true
	return false


## Takes the longest straight shortcut from each point to one of the next few, unless it was tried before.
func _look_ahead() -> bool:
	var points: Array[Point] = _line.points
	var has_changed: bool = false
	var from: int = 0
	while from < points.size():
		for to in range(mini(from + 1 + LOOK_AHEAD, points.size() - 1), from + 1, -1):
			if not (_looked_from.has(points[from]) and _looked_from.has(points[to])) and _line.try_straight(from, to):
				has_changed = true
				break
		_looked_from[points[from]] = true
		from += 1
	return has_changed
