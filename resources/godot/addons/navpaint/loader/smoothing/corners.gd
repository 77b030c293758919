extends RefCounted
## A string that is pulled from A over B to C comes to rest on the corners of whatever lies in the triangle ABC. An
## inflated corner is such a corner moved out by the agent's radius.

const Ground = preload("../surface/ground.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

## A little over tan 22.5°: two points at this offset are corners of the octagon round the agent's circle.
const OCTAGON: float = 0.41422
## Below this radius one point, on the square round the circle, is as good.
const SMALL_RADIUS: float = 0.05
## By which of the four cells round a corner is the one that is closed: the way out of it.
const OUTWARD: Dictionary = {1: [-1.0, -1.0], 2: [-1.0, 1.0], 4: [1.0, -1.0], 8: [1.0, 1.0]}

var _a: Point
var _b: Point
var _c: Point
var _turn: float = 0.0
var _inflated: Array[Point] = []


## Whether B is the one inflated point of a corner inside the angle ABC. Then nothing lies further out.
static func rests_on_one(walker: Walker, a: Point, b: Point, c: Point) -> bool:
	var x: float = floorf(b.x + 0.5)
	var y: float = floorf(b.y + 0.5)
	var radius: float = walker.radius
	if not (
		radius < SMALL_RADIUS and (b.x == x + radius or b.x == x - radius) and (b.y == y + radius or b.y == y - radius)
	):
		return false
	var turn: float = signf(Lines.side(a, b, c.x, c.y))
	var is_corner: bool = walker.blocks_at(x - 1.0 if b.x > x else x, y - 1.0 if b.y > y else y) != 0
	return is_corner and Lines.side(a, b, x, y) * turn > 0.0 and Lines.side(b, c, x, y) * turn > 0.0


func _init(a: Point, b: Point, c: Point) -> void:
	_a = a
	_b = b
	_c = c
	_turn = signf(Lines.side(a, b, c.x, c.y))


## Adds the corners of the cells that cost more than `limit`, or of the blocked ones if that is infinite.
func gather(walker: Walker, radius: float, limit: float) -> void:
	if _turn == 0.0:
		return
	var upper: Point = _a if _a.y <= _b.y and _a.y <= _c.y else (_b if _b.y <= _c.y else _c)
	var one: Point = _b if upper == _a else _a
	var other: Point = _b if upper == _c else _c
	var middle: Point = one if one.y <= other.y else other
	var lower: Point = other if middle == one else one
	var values: PackedByteArray = walker.blocked if limit == INF else walker.cells
	var closed: Array[int] = []
	for value in range(Ground.ANYTHING + 1 if limit == INF else walker.costs.size()):
		closed.append(int(value > 0 if limit == INF else walker.costs[value] > limit))
	var stride: int = walker.stride
	for y in range(maxi(walker.top + 1, ceili(upper.y - radius)), mini(walker.bottom, floori(lower.y + radius) + 1)):
		# The triangle is convex, so within the radius of this row it is widest at the top, the bottom or `middle`.
		var xs: Array[float] = []
		for height in [y - radius, y + radius]:
			xs.append(_x_at(upper, lower, height))
			xs.append(_x_at(upper, middle, height) if height < middle.y else _x_at(middle, lower, height))
		if y - radius <= middle.y and middle.y <= y + radius:
			xs.append(middle.x)
		xs.sort()
		var first: int = maxi(walker.left + 1, ceili(xs[0] - radius))
		var row_start: int = (y - walker.top) * stride - walker.left
		# A bit for each cell round a grid point: the lower right, the upper right, the lower left and the upper left.
		var round_it: int = 0
		for x in range(first - 1, mini(walker.right, floori(xs[-1] + radius) + 1)):
			round_it = (
				((round_it & 3) << 2) | closed[values[row_start + x]] | (closed[values[row_start + x - stride]] << 1)
			)
			if round_it != 0 and x >= first and OUTWARD.has(round_it):
				_inflate(x, y, OUTWARD[round_it][0] * radius, OUTWARD[round_it][1] * radius)


## Those of the gathered corners on which a string from A to C rests, in order.
func resting() -> Array[Point]:
	if _inflated.size() < 2:
		return _inflated
	var found: Array[Point] = []
	_add_outermost(found, _a, _c, _inflated, signf(Lines.side(_a, _c, _inflated[0].x, _inflated[0].y)))
	return found


## The x of a segment at a height, or of its nearer end.
func _x_at(from: Point, to: Point, y: float) -> float:
	if y <= from.y:
		return from.x
	return to.x if y >= to.y else from.x + (y - from.y) * ((to.x - from.x) / (to.y - from.y))


func _inflate(x: int, y: int, out_x: float, out_y: float) -> void:
	if Lines.side(_a, _b, x, y) * _turn < 0.0 or Lines.side(_b, _c, x, y) * _turn < 0.0:
		return
	if absf(out_x) < SMALL_RADIUS:
		_add_if_inside(x + out_x, y + out_y)
	else:
		_add_if_inside(x + out_x, y + out_y * OCTAGON)
		_add_if_inside(x + out_x * OCTAGON, y + out_y)


func _add_if_inside(x: float, y: float) -> void:
	var is_ahead: bool = (x - _a.x) * (_b.x - _a.x) + (y - _a.y) * (_b.y - _a.y) > 1e-9
	var is_behind: bool = (x - _c.x) * (_b.x - _c.x) + (y - _c.y) * (_b.y - _c.y) > 1e-9
	if is_ahead and is_behind and Lines.side(_a, _c, x, y) * _turn < -1e-9:
		_inflated.append(Point.new(x, y))


func _add_outermost(found: Array[Point], from: Point, to: Point, corners: Array[Point], turn: float) -> void:
	var outside: Array[Point] = []
	var top: Point = null
	var greatest: float = 0.0
	for corner in corners:
		var height: float = Lines.side(from, to, corner.x, corner.y) * turn
		if height > 1e-9:
			outside.append(corner)
		if height > greatest + 1e-9:
			greatest = height
			top = corner
	if top != null:
		_add_outermost(found, from, top, outside, turn)
		found.append(top)
		_add_outermost(found, top, to, outside, turn)
