extends RefCounted
## Smooths an any-angle route by a fixed list of passes. Cost alone decides.

const BentLine = preload("bent_line.gd")
const Corners = preload("corners.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Taut = preload("taut.gd")
const Walker = preload("../surface/walker.gd")

## A line whose ends are further apart than this gets the quick list.
const FAR_CELLS: float = 96.0
## A moved point lies in the middle of a square of this size, so that no new leg runs along a cell border.
const GRAIN: float = 1.0 / 512.0
## Each pass is a method and its argument.
const QUICK: Array = [["_drop", false], ["_bevel", 4.0], ["_drop", true], ["_bevel", 6.0]]
const FINE: Array = [
	["_hug"], ["_drop", true], ["_cross", 3.0], ["_flip", 0.5], ["_kick", 1.5], ["_split", 2.0], ["_bevel", 4.0],
	["_split", 1.0], ["_nudge", 0.7], ["_slide", 0.7], ["_leap"], ["_hug"], ["_split", 0.5], ["_nudge", 0.25],
	["_bevel", 2.5], ["_slide", 0.25], ["_slide", 2.0], ["_bevel", 0.8], ["_hug"], ["_drop", true],
]
## For a taut line of at most `FEW_BENDS` points.
const TAUT: Array = [["_cross", 3.0], ["_drop", true]]
const FEW_BENDS: int = 10

var _walker: Walker
var _line: BentLine
var _bends: Array[Point] = []


func smooth(walker: Walker, points: Array[Point]) -> Array[Point]:
	_walker = walker
	var is_far: bool = Lines.distance(points[0], points[-1]) > FAR_CELLS
	# Where all ground costs the same, the cheapest line is a taut one.
	var line: Array[Point] = Taut.new().smooth(walker, points) if walker.is_uniform else points
	if walker.is_uniform and (is_far or line.size() > FEW_BENDS):
		return line
	_line = BentLine.new(walker, line)
	_bends = _line.bends
	if _bends.size() < 2:
		return _bends
	for each in TAUT if walker.is_uniform else (QUICK if is_far else FINE):
		callv(each[0], [each[1]] if each.size() > 1 else [])
	if _bends.size() > 2 and walker.can_walk(_bends[0], _bends[-1]):
		_line.takes(0, _bends.size() - 1, [])
	return BentLine.along_ground(walker, _bends)


func _near(x: float, y: float) -> Point:
	return Point.new((floorf(x / GRAIN) + 0.5) * GRAIN, (floorf(y / GRAIN) + 0.5) * GRAIN)


## A point, moved at right angles to the line from `a` to `b`: to its left as the level is drawn, if `reach` is
## positive.
func _aside(point: Point, a: Point, b: Point, reach: float) -> Point:
	var share: float = reach / Lines.distance_or_one(a, b)
	return _near(point.x + (b.y - a.y) * share, point.y + (a.x - b.x) * share)


func _right_of(point: Point, a: Point, c: Point) -> float:
	return Lines.side(a, c, point.x, point.y) / Lines.distance_or_one(a, c)


## From a bend toward the one before or after it, at most half way.
func _toward(at: int, way: int, reach: float) -> Point:
	var from: Point = _bends[at]
	var to: Point = _bends[at + way]
	var share: float = minf(0.5, reach / Lines.distance_or_one(from, to))
	return _near(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)


func _moves(at: int, to: Point) -> bool:
	return _line.takes(at - 1, at + 1, [to])


## Tries where a string between two bends would rest on the walls, were it let go from `apex`.
func _wraps(first: int, last: int, apex: Point) -> bool:
	var corners: Corners = Corners.new(_bends[first], apex, _bends[last])
	# With a radius of whole cells, a leg beside a wall would run along a cell border.
	corners.gather(_walker, _walker.radius + (GRAIN / 2.0 if _walker.radius == floorf(_walker.radius) else 0.0), INF)
	var resting: Array[Point] = corners.resting()
	return not resting.is_empty() and _line.takes(first, last, resting)


## Leaves out each bend. With `wraps`, where a wall refuses that, it tries the wall's corners.
func _drop(wraps: bool) -> void:
	var at: int = 1
	while at < _bends.size() - 1:
		var from_end: int = _bends.size() - at
		if _line.try_without(at) == BentLine.BLOCKED and wraps:
			_wraps(at - 1, at + 1, _bends[at])
		at = _bends.size() - from_end + 1


## Leaves out two bends at once.
func _leap() -> void:
	var at: int = 0
	while at + 3 < _bends.size():
		_line.takes(at, at + 3, [])
		at += 1


## Tries the other side of whatever one to four bends go round, if that lies within `reach` of the line past them.
func _cross(reach: float) -> void:
	var first: int = 0
	while first < _bends.size() - 2:
		for last in range(first + 2, mini(first + 6, _bends.size())):
			var middle: Point = _bends[(first + last) >> 1]
			var offset: float = _right_of(middle, _bends[first], _bends[last])
			var apex: Point = _aside(middle, _bends[first], _bends[last], offset + signf(offset) * reach)
			if absf(offset) >= 0.5 and _wraps(first, last, apex):
				break
		first += 1


func _shifts(at: int, reach: float) -> bool:
	return _moves(at, _aside(_bends[at], _bends[at - 1], _bends[at + 1], reach))


## Moves each bend toward the line between its neighbours, or else away from it.
func _nudge(reach: float) -> void:
	for at in range(1, _bends.size() - 1):
		var inward: float = -reach if _right_of(_bends[at], _bends[at - 1], _bends[at + 1]) < 0.0 else reach
		if not _shifts(at, inward):
			_shifts(at, -inward)


## Tries each bend on the other side of that line, at `share` of its distance.
func _flip(share: float) -> void:
	for at in range(1, _bends.size() - 1):
		_shifts(at, _right_of(_bends[at], _bends[at - 1], _bends[at + 1]) * (1.0 + share))


## Moves each bend back along its first leg, or else on along its second.
func _slide(reach: float) -> void:
	for at in range(1, _bends.size() - 1):
		if not _moves(at, _toward(at, -1, reach)):
			_moves(at, _toward(at, 1, reach))


## Cuts each bend off, from `reach` before it to as far after it.
func _bevel(reach: float) -> void:
	var at: int = 1
	while at < _bends.size() - 1:
		at += 2 if _line.takes(at - 1, at + 1, [_toward(at, -1, reach), _toward(at, 1, reach)]) else 1


## Bends a leg at a share of its length: to the left, or else to the right.
func _bends_leg(at: int, share: float, reach: float) -> bool:
	var a: Point = _bends[at]
	var b: Point = _bends[at + 1]
	var on: Point = Lines.along(a, b, share)
	return _line.takes(at, at + 1, [_aside(on, a, b, reach)]) or _line.takes(at, at + 1, [_aside(on, a, b, -reach)])


## Bends each long leg at its middle.
func _split(reach: float) -> void:
	var at: int = 0
	while at < _bends.size() - 1:
		at += 2 if Lines.distance(_bends[at], _bends[at + 1]) >= 5.0 * reach and _bends_leg(at, 0.5, reach) else 1


## Bends the first and the last leg close to their ends: the quickest way out of a pond is often sideways.
func _kick(reach: float) -> void:
	for is_last in [false, true]:
		var at: int = _bends.size() - 2 if is_last else 0
		var share: float = reach / 2.0 / Lines.distance_or_one(_bends[at], _bends[at + 1])
		if share <= 0.25:
			_bends_leg(at, 1.0 - share if is_last else share, reach)


## Tries each bend at each corner of its cell where costs differ. If none will do and there are two, it tries both.
func _hug() -> void:
	var at: int = 1
	while at < _bends.size() - 1:
		var bend: Point = _bends[at]
		var corners: Array[Point] = []
		for corner in range(4):
			_add_beside_corner(corners, floori(bend.x) + (corner & 1), floori(bend.y) + (corner >> 1))
		for corner in corners:
			_moves(at, corner)
		if _bends[at] == bend and corners.size() == 2:
			if Lines.distance(_bends[at - 1], corners[1]) < Lines.distance(_bends[at - 1], corners[0]):
				corners.reverse()
			at += int(_line.takes(at - 1, at + 1, corners))
		at += 1


## Just inside the first of the cheapest of the four cells round a corner, unless all cost the same or one is closed.
func _add_beside_corner(corners: Array[Point], x: int, y: int) -> void:
	if x <= _walker.left or x >= _walker.right or y <= _walker.top or y >= _walker.bottom:
		return
	var rates: Array[float] = []
	for cell in range(4):
		rates.append(_walker.still_rate(_walker.surface.index_of(x - 1 + (cell & 1), y - 1 + (cell >> 1))))
	if rates.min() < rates.max() and rates.max() < INF:
		var cheapest: int = rates.find(rates.min())
		corners.append(_near(x + ((cheapest & 1) - 0.5) * GRAIN, y + ((cheapest >> 1) - 0.5) * GRAIN))
