extends Node
## What [NavpaintAgent2D] and [NavpaintAgent3D] share: it finds a route over some frames, and walks its parent along it.

signal route_found(route: Dictionary)
signal route_failed(reason: String)
## The agent has come to the start of a link, such as a ladder.
signal link_entered(id: String)
signal arrived

@export var map: NavpaintMap
## One of the level's agents. Empty for the first.
@export var agent_id: String = ""
## The floor that it is on. Empty for the first, or in 3D for the one that is nearest in height.
@export var floor_id: String = ""
## Whether it goes as near as it can to a goal that it cannot reach.
@export var partial: bool = false
## Multiplies the speed that the level gives it on each kind of ground.
@export_range(0.0, 10.0, 0.01, "or_greater") var speed_scale: float = 1.0
## How much of a search it does in one physics frame.
@export_range(1, 4096, 1, "or_greater") var nodes_per_frame: int = 128
## Turn this off for a physics body, and move that by [code]velocity[/code].
@export var moves_parent: bool = true

## The route that it walks, or an empty dictionary.
var route: Dictionary = {}

var _goal: Variant = null
var _goal_floor: String = ""
var _search: RefCounted
## The index of the point that it heads for.
var _next: int = 0
var _checked_revision: int = 0


## Whether it is searching or walking.
func is_busy() -> bool:
	return _search != null or not route.is_empty()


func stop() -> void:
	_search = null
	route = {}


func _set_out(goal: Variant, goal_floor: String) -> void:
	stop()
	if map == null:
		route_failed.emit("the agent has no map")
		return
	_goal = goal
	_goal_floor = goal_floor
	var from: Variant = get_parent().global_position
	_search = map.paths.start_search(from, goal, {
		"agent": _agent(), "partial": partial, "from_floor": _floor_of(from, floor_id),
		"to_floor": _floor_of(goal, goal_floor),
	})


## Returns by how much the parent should move in this frame.
func _advance(delta: float) -> Variant:
	var start: Variant = get_parent().global_position
	if not route.is_empty() and _checked_revision != map.paths.revision and not _is_on_link():
		_checked_revision = map.paths.revision
		if not _is_still_clear(start):
			_set_out(_goal, _goal_floor)
	if _search != null:
		_take_route(_search.call("step", nodes_per_frame))
	var position: Variant = start
	var time_left: float = delta * speed_scale
	while not route.is_empty() and time_left > 0.0:
		var target: Variant = route.points[_next]
		var needed: float = position.distance_to(target) * _seconds_per_unit()
		position = position.lerp(target, time_left / needed) if needed > time_left else target
		time_left -= needed
		if moves_parent:
			get_parent().global_position = position
		if time_left >= 0.0:
			_reach_point()
	return position - start


func _agent() -> Variant:
	if agent_id == "":
		return null
	return agent_id


func _floor_of(position: Variant, named: String) -> Variant:
	if named != "":
		return named
	if position is Vector3:
		return map.paths.floor_at(position, _agent())
	return null


func _take_route(found: Variant) -> void:
	if found == null:
		return
	_search = null
	if found.status == "unreachable":
		route_failed.emit(found.reason)
		return
	route = found
	_next = 0
	_checked_revision = map.paths.revision
	route_found.emit(route)


func _is_on_link() -> bool:
	return _next > 0 and route.links[_next - 1] != ""


## On the leg that it walks. To a start that was moved onto the graph, it goes at its plain speed.
func _seconds_per_unit() -> float:
	if _next == 0:
		return 1.0 / map.paths.speed_of(_agent())
	var length: float = route.points[_next - 1].distance_to(route.points[_next])
	return (route.times[_next] - route.times[_next - 1]) / length if length > 0.0 else 0.0


func _reach_point() -> void:
	var link: String = route.links[_next]
	floor_id = route.floors[_next]
	_next += 1
	if _next == route.points.size():
		route = {}
		arrived.emit()
	elif link != "":
		link_entered.emit(link)


func _is_still_clear(position: Variant) -> bool:
	for at in range(maxi(_next, 1), route.points.size()):
		var from: Variant = position if at == _next else route.points[at - 1]
		var options: Dictionary = {"agent": _agent(), "floor": route.floors[at - 1], "to_floor": route.floors[at]}
		if route.links[at - 1] == "" and not map.paths.can_walk(from, route.points[at], options):
			return false
	return true
