extends RefCounted
## An any-angle line that is being polished, and the one test that every change to it must pass.

const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

const TAKEN: int = 0
const BLOCKED: int = 1
const COSTS_MORE: int = 2

var walker: Walker
var bends: Array[Point] = []

## By bend: its two neighbours when leaving it out was last refused, and why that was.
var _refused: Dictionary = {}


## The line, with each leg split where the ground is furthest from it until it stays within the agent's `maxDip`.
static func along_ground(ground: Walker, line: Array[Point]) -> Array[Point]:
	var points: Array[Point] = [line[0]]
	for at in range(1, line.size()):
		_add_dip_points(points, ground, line[at - 1], line[at])
	return points


static func _add_dip_points(points: Array[Point], ground: Walker, from: Point, to: Point) -> void:
	if ground.is_hilly:
		ground.measure(from, to)
		if ground.dip > ground.max_dip + 1e-9 and ground.dip_at < 1.0:
			var middle: Point = Lines.along(from, to, ground.dip_at)
			_add_dip_points(points, ground, from, middle)
			_add_dip_points(points, ground, middle, to)
			return
	points.append(to)


func _init(line_walker: Walker, points: Array[Point]) -> void:
	walker = line_walker
	for point in points:
		if bends.is_empty() or not Lines.are_same(point, bends[-1]):
			bends.append(Point.new(point.x, point.y))
	for at in range(1, bends.size()):
		bends[at - 1].cost = walker.cost_of(bends[at - 1], bends[at])


## Puts `via` in the place of the bends between two, if the agent can walk that and it is cheaper. Cost refuses most, so
## it comes first.
func try_via(first: int, last: int, via: Array[Point]) -> int:
	for point in via:
		if walker.blocks_at(point.x, point.y) != 0:
			return BLOCKED
	var allowance: float = 0.0
	for at in range(first, last):
		allowance += bends[at].cost
	# Two sums over one straight line differ in their last bits, and a move has to save more than that.
	allowance *= 1.0 + 1e-9 if via.is_empty() else 1.0 - 1e-9
	var costs: Array[float] = []
	var untraced: Array[Point] = []
	var from: Point = bends[first]
	for leg in range(via.size() + 1):
		var to: Point = via[leg] if leg < via.size() else bends[last]
		var cost: float = walker.cost_of(from, to)
		allowance -= cost
		if not allowance >= 0.0:
			return COSTS_MORE if cost < INF else BLOCKED
		costs.append(cost)
		if not walker.was_in_the_open:
			untraced.append(from)
			untraced.append(to)
		from = to
	for at in range(0, untraced.size(), 2):
		if not walker.is_clear(untraced[at], untraced[at + 1]):
			return BLOCKED
	Lines.replace_between(bends, first, last, via)
	for leg in range(costs.size()):
		bends[first + leg].cost = costs[leg]
	return TAKEN


func takes(first: int, last: int, via: Array[Point]) -> bool:
	return try_via(first, last, via) == TAKEN


func try_without(at: int) -> int:
	var known: Array = _refused.get(bends[at], [null, null])
	if known[0] == bends[at - 1] and known[1] == bends[at + 1]:
		return known[2]
	var verdict: int = try_via(at - 1, at + 1, [])
	if verdict != TAKEN:
		_refused[bends[at]] = [bends[at - 1], bends[at + 1], verdict]
	return verdict
