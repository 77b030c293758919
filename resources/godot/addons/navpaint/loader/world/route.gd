extends RefCounted
## From a path on the graph to the points that a game walks. Its figures are in the level's units.

const Axes = preload("../file/axes.gd")
const Graph = preload("../graph/graph.gd")
const GraphPath = preload("../route/graph_path.gd")
const Grid = preload("../surface/grid.gd")
const Lines = preload("../base/lines.gd")
const LinkEdge = preload("../graph/link_edge.gd")
const Plan = preload("plan.gd")
const Point = preload("../base/point.gd")
const Polish = preload("../smoothing/polish.gd")
const SeamSmoothing = preload("../smoothing/seam_smoothing.gd")
const Skip = preload("../smoothing/skip.gd")
const Stretch = preload("../smoothing/stretch.gd")
const Taut = preload("../smoothing/taut.gd")
const Walker = preload("../surface/walker.gd")

var plan: Plan
var stretches: Array[Stretch] = []
var cost: float = 0.0
var length: float = 0.0
var seconds: float = 0.0
var graph_cost: float = 0.0
var node_count: int = 0

## The time at each point of each stretch, at a speed of one cell a second.
var _times: Array[float] = []


static func empty_dictionary(reason: String) -> Dictionary:
	return {
		"status": "unreachable", "reason": reason, "goal": 0, "points": [], "level_points": [], "floors": [],
		"links": [],
		"times": [], "cost": 0.0, "length": 0.0, "seconds": 0.0, "graph_cost": 0.0, "node_count": 0, "expanded": 0,
		"snapped_from": 0.0, "snapped_to": 0.0,
	}


func _init(route_plan: Plan) -> void:
	plan = route_plan


func walk_directly() -> void:
	stretches = [Stretch.new(plan.from.graph.walker, [plan.from.point, plan.to.point])]
	stretches[0].start = plan.from.place
	stretches[0].end = plan.to.place
	_measure()


func follow(graph: Graph, path: GraphPath, mode: String) -> void:
	for at in range(path.legs.size()):
		var stretch: Stretch = _stretch_of(graph, path, at)
		stretch.points = _smoothed(stretch.walker, stretch.points, mode)
		stretches.append(stretch)
	if stretches.size() > 1 and (mode == "taut" or mode == "any-angle"):
		stretches = SeamSmoothing.new(graph.walkers, mode == "taut").smooth(stretches)
	graph_cost = path.cost * graph.walkers[0].surface.grid.cell_size
	node_count = path.node_count
	_measure()


## As the game gets it. With `is_flat` its points are Vector2.
func for_game(axes: Axes, is_flat: bool) -> Dictionary:
	var route: Dictionary = empty_dictionary(plan.reason)
	route.status = plan.status
	route.cost = cost
	route.length = length * axes.scale
	route.seconds = seconds
	route.graph_cost = graph_cost
	route.node_count = node_count
	route.snapped_from = plan.from.moved * axes.scale
	route.snapped_to = plan.to.moved * axes.scale
	if plan.status == "partial":
		var short_by: float = Lines.distance(plan.to.point, stretches[-1].points[-1])
		route.snapped_to = short_by * plan.to.graph.walker.surface.grid.cell_size * axes.scale
	var first_time: int = 0
	for stretch in stretches:
		_add_points(route, stretch, first_time)
		first_time += stretch.points.size()
	for point in route.level_points:
		route.points.append(axes.to_engine(point, is_flat))
	return route


## An end that was moved stands on its node.
func _stretch_of(graph: Graph, path: GraphPath, at: int) -> Stretch:
	var leg: Dictionary = path.legs[at]
	var stretch: Stretch = Stretch.new(graph.walkers[leg.storey], leg.turns)
	var entered: LinkEdge = path.legs[at - 1].exit if at > 0 else null
	var first: Point = path.first
	var last: Point = path.last
	stretch.exit = leg.exit
	if entered != null:
		first = entered.exit
		stretch.start = entered.exit_place
	elif plan.from.fits:
		first = plan.from.point
		stretch.start = plan.from.place
	if stretch.exit != null:
		last = stretch.exit.entry
		stretch.end = stretch.exit.entry_place
	elif plan.reaches_goal():
		last = plan.to.point
		stretch.end = plan.to.place
	stretch.points.push_front(stretch.points[0] if first == null else first)
	stretch.points.append(stretch.points[-1] if last == null else last)
	return stretch


func _smoothed(walker: Walker, points: Array[Point], mode: String) -> Array[Point]:
	if mode == "any-angle":
		return Polish.new().smooth(walker, points)
	# Where all ground costs the same, a taut line has no use for the nodes between turns.
	if mode == "taut" and walker.is_uniform:
		return Taut.new().smooth(walker, points)
	var nodes: Array[Point] = Lines.with_every_node(points, walker.surface.grid.spacing)
	if mode == "off":
		return nodes
	return Skip.new().smooth(walker, nodes) if mode == "skip" else Taut.new().smooth(walker, nodes)


func _measure() -> void:
	for stretch in stretches:
		_times.append(seconds)
		for at in range(1, stretch.points.size()):
			cost += stretch.walker.measure(stretch.points[at - 1], stretch.points[at], true)
			length += stretch.walker.length
			seconds += stretch.walker.time
			_times.append(seconds)
		if stretch.exit != null:
			cost += stretch.exit.link_cost
			length += stretch.exit.length
			seconds += stretch.exit.link_cost
	var walker: Walker = stretches[0].walker
	cost *= walker.surface.grid.cell_size
	length *= walker.surface.grid.cell_size
	seconds = seconds * walker.surface.grid.cell_size / walker.agent.speed


func _add_points(route: Dictionary, stretch: Stretch, first_time: int) -> void:
	var grid: Grid = stretch.walker.surface.grid
	var first: int = route.level_points.size()
	for at in range(stretch.points.size()):
		var point: Point = stretch.points[at]
		if at == 0 or not Lines.are_same(point, stretch.points[at - 1]):
			var z: float = stretch.walker.height_at(point.x, point.y)
			route.level_points.append(
				[grid.origin.x + point.x * grid.cell_size, grid.origin.y + point.y * grid.cell_size, z]
			)
			route.floors.append(stretch.walker.surface.id)
			route.links.append("")
			route.times.append(_times[first_time + at] * grid.cell_size / stretch.walker.agent.speed)
	_move_to(route.level_points[first], stretch.start)
	_move_to(route.level_points[-1], stretch.end)
	if stretch.exit != null:
		route.links[-1] = stretch.exit.id


func _move_to(level_point: Array, place: Point) -> void:
	if place != null:
		level_point[0] = place.x
		level_point[1] = place.y
