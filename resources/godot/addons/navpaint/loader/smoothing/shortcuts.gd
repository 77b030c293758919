extends RefCounted
## A line that is being smoothed as in the modes `skip` and `taut`, and the one test that every change must pass.

const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

var walker: Walker
var points: Array[Point] = []
## As keys, the points at which nothing could be done, and whose neighbours have not changed since.
var settled: Dictionary = {}


func _init(line_walker: Walker, line: Array[Point]) -> void:
	walker = line_walker
	for point in line:
		points.append(Point.new(point.x, point.y))
	for at in range(1, points.size()):
		points[at - 1].cost = walker.measure(points[at - 1], points[at])
		points[at - 1].greatest_cost = walker.costliest


## Replaces the points between two with `via`, if the agent can walk that, it saves at least `least_gain` and enters no
## costlier area, and the ground stays near its straight lines.
func try_via(first: int, last: int, via: Array[Point], least_gain: float) -> bool:
	var allowance: float = 0.0
	var greatest_cost: float = 0.0
	for at in range(first, last):
		allowance += points[at].cost
		if points[at].greatest_cost > greatest_cost:
			greatest_cost = points[at].greatest_cost
	# Two sums over one straight line differ in their last bits.
	allowance = allowance * (1.0 + 1e-12) - least_gain
	var walks: Array[float] = []
	for leg in range(via.size() + 1):
		var from: Point = points[first] if leg == 0 else via[leg - 1]
		var to: Point = points[last] if leg == via.size() else via[leg]
		if not walker.can_walk(from, to):
			return false
		var cost: float = walker.measure(from, to)
		allowance -= cost
		if walker.costliest > greatest_cost or allowance < 0.0 or walker.dip > walker.max_dip + 1e-9:
			return false
		walks.append(cost)
		walks.append(walker.costliest)
	settled.erase(points[first])
	settled.erase(points[last])
	Lines.replace_between(points, first, last, via)
	for leg in range(via.size() + 1):
		points[first + leg].cost = walks[2 * leg]
		points[first + leg].greatest_cost = walks[2 * leg + 1]
	return true


func try_straight(first: int, last: int) -> bool:
	return try_via(first, last, [], 0.0)


## Offers each point to a method of `changer`, again and again until all are settled. After a change it moves on, so a
## straight run halves with each pass instead of being traced once for every node in it.
func settle(changer: Object, method: String) -> void:
	var has_changed: bool = true
	while has_changed:
		has_changed = false
		var at: int = 1
		while at < points.size() - 1:
			var point: Point = points[at]
			var from_end: int = points.size() - at
			if not settled.has(point) and changer.call(method, at):
				has_changed = true
				at = points.size() - from_end + 2
			else:
				settled[point] = true
				at += 1
