extends RefCounted
## The nearest point at which an agent fits. Where it fits is bounded by lines beside the walls and by circles round
## their corners, so that point is the foot of a perpendicular on one of them, or a crossing of two.

const Ground = preload("../surface/ground.gd")
const Lines = preload("../base/lines.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const RouteEnd = preload("route_end.gd")
const Sight = preload("../graph/sight.gd")
const Walker = preload("../surface/walker.gd")

var _walker: Walker
var _point: Point
var _furthest: float = 0.0
## As keys, the x of each upright line and the y of each level one.
var _xs: Dictionary = {}
var _ys: Dictionary = {}
var _corners: Array[Point] = []
## Each has its distance as its `cost`.
var _candidates: Array = []


## Null if there is none. Like the closest node, it is never behind a wall unless the point is inside one.
func find_for(end: RouteEnd) -> Point:
	if end.fits:
		return end.point
	_walker = end.graph.walker
	_point = end.point
	var node: Point = null if end.node == Nodes.NONE else Nodes.point_of(end.node)
	_furthest = Sight.reach_on(end.graph) if node == null else Lines.distance(_point, node)
	_find_outlines(_furthest + _walker.radius + 2.0)
	_find_candidates()
	for key in ["x", "y", "cost"]:
		var keys: Array = []
		for candidate in _candidates:
			keys.append(candidate.get(key))
		_candidates = Numbers.sorted_by(_candidates, keys)
	var walls: int = Ground.ANYTHING if end.blocks == 0 else Ground.GROUND
	for candidate in _candidates:
		if _walker.fits(candidate) and (end.blocks & Ground.GROUND or Sight.sees(_walker, _point, candidate, walls)):
			return candidate
	return node


## The grid lines from `low` to `high` that lie between `first` and `last`.
func _lines_between(low: float, high: float, first: int, last: int) -> Array:
	return range(clampi(floori(low), first, last + 1), clampi(floori(high), -1, last) + 1)


func _find_outlines(reach: float) -> void:
	var radius: float = _walker.radius
	for y in _lines_between(_point.y - reach, _point.y + reach, _walker.top, _walker.bottom):
		var across: float = Numbers.half_chord(reach, y - _point.y) + 1.0
		for x in _lines_between(_point.x - across, _point.x + across, _walker.left, _walker.right):
			var here: int = int(_walker.blocks_at(x, y) != 0)
			var west: int = int(_walker.blocks_at(x - 1, y) != 0)
			var north: int = int(_walker.blocks_at(x, y - 1) != 0)
			if here != west:
				_xs[x - radius if here == 1 else x + radius] = true
			if here != north:
				_ys[y - radius if here == 1 else y + radius] = true
			if here + west + north + int(_walker.blocks_at(x - 1, y - 1) != 0) == 1:
				_corners.append(Point.new(x + 0.0, y + 0.0))


func _find_candidates() -> void:
	for x in _xs.keys() + [_point.x]:
		for y in _ys.keys() + [_point.y]:
			_offer(x, y)
	for index in range(_corners.size()):
		var corner: Point = _corners[index]
		var foot: Point = Lines.along(corner, _point, _walker.radius / Lines.distance_or_one(corner, _point))
		_offer(foot.x, foot.y)
		for x in _xs:
			for half in _half_chords(x - corner.x):
				_offer(x, corner.y + half)
		for y in _ys:
			for half in _half_chords(y - corner.y):
				_offer(corner.x + half, y)
		for before in range(index):
			var apart: float = Lines.distance(corner, _corners[before])
			var dx: float = _corners[before].x - corner.x
			var dy: float = _corners[before].y - corner.y
			for half in _half_chords(apart / 2.0):
				_offer(corner.x + dx / 2.0 - dy * half / apart, corner.y + dy / 2.0 + dx * half / apart)


func _half_chords(away: float) -> Array:
	if _walker.radius * _walker.radius < away * away:
		return []
	var half: float = Numbers.half_chord(_walker.radius, away)
	return [-half, half]


func _offer(x: float, y: float) -> void:
	var candidate: Point = Point.new(x, y)
	candidate.cost = Lines.distance(_point, candidate)
	if candidate.cost < _furthest:
		_candidates.append(candidate)
