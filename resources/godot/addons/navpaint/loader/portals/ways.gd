extends RefCounted
## The ways between a point and the nodes of a tile: a flood's paths, turned into a few straight walks at any angle.

const Flood = preload("flood.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

## A path over eight directions is some 5% longer than it need be, so a straight walk has to beat it by that.
const GOOD_SHARE: float = 0.95

## Of the way that was last asked for, counted from the point.
var bends: Array[Point] = []

var _flood: Flood
var _walker: Walker
var _point: Point
var _source: Point
var _prefers_straight: bool = false
var _is_flooded: bool = false


## The point can walk to the node at `source`. If `is_hasty`, any straight walk that is clear will do.
func _init(flood: Flood, point: Point, source: Point, is_hasty: bool) -> void:
	_flood = flood
	_walker = flood.graph.walker
	_point = point
	_source = source
	_prefers_straight = (is_hasty and not (flood.has_penalty or flood.has_current)) or flood.is_even()


## Infinite if there is no way.
func cost_to(node: Point) -> float:
	bends = []
	var straight: float = _straight_cost(_point, node) if _prefers_straight else INF
	if straight < INF:
		return straight
	if not _is_flooded:
		_flood.spread_from(_flood.slot_of(_source))
		_is_flooded = true
	var slot: int = _flood.slot_of(node)
	if _flood.costs[slot] >= Flood.NEVER:
		return INF
	if not _prefers_straight:
		straight = _straight_cost(_point, node)
	if straight <= GOOD_SHARE * _flood.costs[slot] / _flood.scale:
		return straight
	var turns: Array[Point] = _flood.turns_to(slot)
	if not Lines.are_same(_point, _source):
		turns.push_front(Point.new(_point.x, _point.y))
	return _straighten(turns, 0, turns.size() - 1, straight)


func _cost_of(near: Point, far: Point) -> float:
	return _walker.cost_of(far, near) if _flood.is_backward else _walker.cost_of(near, far)


func _straight_cost(near: Point, far: Point) -> float:
	var cost: float = _cost_of(near, far)
	return cost if cost < INF and (_walker.was_in_the_open or _walker.is_clear(near, far)) else INF


## The cheaper of the straight walk and the two halves, which meet at the turn that is furthest from it. `known` is the
## cost of the straight walk, or negative.
func _straighten(turns: Array[Point], first: int, last: int, known: float) -> float:
	if last - first < 2:
		return _cost_of(turns[first], turns[last])
	var straight: float = known if known >= 0.0 else _straight_cost(turns[first], turns[last])
	if straight <= GOOD_SHARE * (turns[last].cost - turns[first].cost):
		return straight
	var middle: int = first + 1
	var greatest: float = 0.0
	for at in range(first + 1, last):
		var away: float = absf(Lines.side(turns[first], turns[last], turns[at].x, turns[at].y))
		if away > greatest:
			greatest = away
			middle = at
	var count: int = bends.size()
	var halves: float = _straighten(turns, first, middle, -1.0)
	bends.append(turns[middle])
	halves += _straighten(turns, middle, last, -1.0)
	if straight <= halves:
		bends.resize(count)
	return minf(straight, halves)
