extends RefCounted
## Follows a straight line from floor to floor, over the ground that floors from a scene share. Each point has its
## `storey`, and `walkers` are an agent's, by floor.

const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Ray = preload("ray.gd")
const SharedGround = preload("shared_ground.gd")
const Walker = preload("walker.gd")

## How many cells before the end of one floor's ground a place to change floors is looked for.
const LOOK_BACK: int = 3


## The other floors that hold the ground at a point, and on which the agent fits there.
static func fitting_twins(walkers: Array[Walker], storey: int, point: Point) -> Array[int]:
	var twins: Array[int] = []
	for twin in SharedGround.twins_of(walkers[0].surfaces, storey, point.x, point.y):
		if walkers[twin].fits(point):
			twins.append(twin)
	return twins


## Near the rim of a floor from a scene, the agent may fit only on another that holds the same ground.
static func standing(walkers: Array[Walker], point: Point) -> Point:
	var twins: Array[int] = fitting_twins(walkers, point.storey, point)
	return point if twins.is_empty() or walkers[point.storey].fits(point) else Lines.on_storey(point, twins[0])


## Adds the start, and each place at which the line changes floors. Returns whether all of it can be walked.
static func follow(walkers: Array[Walker], from: Point, to: Point, waypoints: Array[Point]) -> bool:
	var count: int = ceili(Lines.distance(from, to))
	var last: Point = from
	var first: int = 0
	waypoints.append(from)
	while not walkers[last.storey].can_walk(last, to):
		var walker: Walker = walkers[last.storey]
		if not walker.surface.is_scene or count >= 1e9:
			return false
		var clear: int = first
		var blocked: int = count
		while blocked - clear > 1:
			var middle: int = (clear + blocked) >> 1
			if walker.can_walk(last, _point_at(from, to, middle, count)):
				clear = middle
			else:
				blocked = middle
		var next: Point = null
		var step: int = clear + 1
		while next == null and step > maxi(first, clear - LOOK_BACK):
			step -= 1
			next = _change_at(walkers, last, _point_at(from, to, step, count), _point_at(from, to, blocked, count))
		if next == null or waypoints.size() > count:
			return false
		first = step
		last = next
		waypoints.append(next)
	return true


## The waypoints of a straight walk that ends on the ground that `to` stands on, without `to`. None if there is no such.
static func walk(walkers: Array[Walker], from: Point, to: Point) -> Array[Point]:
	var waypoints: Array[Point] = []
	if follow(walkers, from, to, waypoints):
		var storey: int = waypoints[-1].storey
		if storey == to.storey or to.storey in SharedGround.twins_of(walkers[0].surfaces, storey, to.x, to.y):
			return waypoints
	return []


## Where a straight walk last changes floors, or its start.
static func last_waypoint(walkers: Array[Walker], from: Point, to: Point) -> Point:
	var waypoints: Array[Point] = []
	follow(walkers, standing(walkers, from), to, waypoints)
	return waypoints[-1]


## Along a wall, the floor that it starts on may end where another goes on.
static func slide(walkers: Array[Walker], from: Point, by: Point) -> Point:
	var last: Point = last_waypoint(walkers, from, Point.new(from.x + by.x, from.y + by.y))
	var rest: Point = Point.new(by.x - (last.x - from.x), by.y - (last.y - from.y))
	var best: Point = Lines.on_storey(Ray.slide(walkers[last.storey], last, rest), last.storey)
	for twin in fitting_twins(walkers, last.storey, last):
		var end: Point = Ray.slide(walkers[twin], last, rest)
		if Lines.distance(last, end) > Lines.distance(last, best) + 1e-6:
			best = Lines.on_storey(end, twin)
	return best


static func _point_at(from: Point, to: Point, step: int, count: int) -> Point:
	if step >= count:
		return to
	return Point.new(from.x + (to.x - from.x) * step / count, from.y + (to.y - from.y) * step / count)


static func _change_at(walkers: Array[Walker], last: Point, point: Point, onward: Point) -> Point:
	for twin in fitting_twins(walkers, last.storey, point):
		if walkers[twin].can_walk(point, onward):
			return Lines.on_storey(point, twin) if walkers[last.storey].can_walk(last, point) else null
	return null
