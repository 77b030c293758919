extends RefCounted
## Drops the nodes at gentle turns that the agent can cut past at no extra cost.

const EdgeCosts = preload("../graph/edge_costs.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Shortcuts = preload("shortcuts.gd")
const Walker = preload("../surface/walker.gd")

var _line: Shortcuts
var _least_cosine: float = 0.0
## The first and the last node, which may go at any angle.
var _end_nodes: Array[Point] = []


## `points` is a start, its nodes and an end.
func smooth(walker: Walker, points: Array[Point]) -> Array[Point]:
	_line = Shortcuts.new(walker, points)
	_least_cosine = EdgeCosts.HALF_DIAGONAL if walker.surface.grid.neighbours == 8 else 0.0
	_end_nodes = [_line.points[1], _line.points[-2]]
	# An end that stands on its node is that node. Dropping the twin first keeps the turns beside it true.
	for node in _end_nodes:
		var at: int = _line.points.find(node)
		if at > 0 and (Lines.are_same(node, _line.points[at - 1]) or Lines.are_same(node, _line.points[at + 1])):
			_line.try_straight(at - 1, at + 1)
	_line.settle(self, "_drop")
	return _line.points


func _drop(at: int) -> bool:
	var a: Point = _line.points[at - 1]
	var b: Point = _line.points[at]
	var c: Point = _line.points[at + 1]
	var first: Point = Point.new(b.x - a.x, b.y - a.y)
	var second: Point = Point.new(c.x - b.x, c.y - b.y)
	var lengths: float = sqrt((first.x * first.x + first.y * first.y) * (second.x * second.x + second.y * second.y))
	var is_gentle: bool = first.x * second.x + first.y * second.y >= (_least_cosine - 1e-9) * lengths
	return (is_gentle or b in _end_nodes) and _line.try_straight(at - 1, at + 1)
