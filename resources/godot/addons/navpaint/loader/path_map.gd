extends RefCounted
## Finds the editor's routes in a Navpaint path map. MIT licence.
##
##     var map = preload("res://path_map.gd").new()
##     map.load_file("res://level.pathmap.json")
##     var route = map.find_path(position, target, {"agent": "soldier"})
##
## Positions are the engine's Vector2 or Vector3. An agent or a floor that is not named is the first. A spot is a
## dictionary with a `point`, its `floor`, and its `level_point`: [x, y, z] as the editor shows it.

const Across = preload("surface/across.gd")
const AgentWorld = preload("world/agent_world.gd")
const Axes = preload("file/axes.gd")
const ClosestPoint = preload("world/closest_point.gd")
const ExactJson = preload("file/exact_json.gd")
const Fade = preload("surface/fade.gd")
const FileCheck = preload("file/file_check.gd")
const Graph = preload("graph/graph.gd")
const Lines = preload("base/lines.gd")
const Outline = preload("surface/outline.gd")
const Plan = preload("world/plan.gd")
const Platform = preload("base/platform.gd")
const Point = preload("base/point.gd")
const Ray = preload("surface/ray.gd")
const Route = preload("world/route.gd")
const RouteEnd = preload("world/route_end.gd")
const RouteSearch = preload("world/route_search.gd")
const Walker = preload("surface/walker.gd")
const World = preload("world/world.gd")

const NONE: int = -1

## Why the last call was refused. It is also logged.
var error: String = ""
## Rises with each load and each change to a door, an obstacle or a penalty.
var revision: int = 0

var _world: World


## Returns false, and sets `error`, if the file is not a path map.
func load_file(path: String) -> bool:
	var text: Variant = Platform.read_text(path)
	return _refuse(path + ": cannot be read") if text == null else load_text(text, path)


func load_text(text: String, source: String = "path map") -> bool:
	var file: Variant = ExactJson.parse(text)
	var world: World = World.new()
	var fault: String = FileCheck.fault_of(file)
	if fault == "":
		fault = world.unpack(file)
	if fault != "":
		return _refuse("%s: %s" % [source, fault])
	_world = world
	revision += 1
	error = ""
	return true


## Does what an agent's next route would otherwise wait for after loading or an edit, for about this many milliseconds.
## Returns true once nothing is left.
func prepare(agent_id: Variant = null, milliseconds: float = INF) -> bool:
	var end: float = Platform.microseconds() + 1000.0 * milliseconds
	var world: AgentWorld = _world_of(agent_id)
	while world != null and world.work_ahead():
		if Platform.microseconds() >= end:
			return false
	return true


## `to` is a position, or a list of them of which the route leads to the cheapest.
## Options: agent, from_floor, to_floor (an id, or a list with one for each goal), smooth, partial, max_snap.
func find_path(from: Variant, to: Variant, options: Dictionary = {}) -> Dictionary:
	var search: RouteSearch = start_search(from, to, options)
	search.step(1 << 40)
	return search.route


## As `find_path`, but spread over frames: the search's `step(nodes)` returns null until it has the route.
func start_search(from: Variant, to: Variant, options: Dictionary = {}) -> RouteSearch:
	var search: RouteSearch = RouteSearch.new()
	var world: AgentWorld = _world_of(options.get("agent"))
	var query: Dictionary = {} if world == null else _query_of(world, from, to, options)
	if query.is_empty():
		search.route = Route.empty_dictionary(error)
	else:
		search.begin(world, _world.axes, query)
	return search


## Whether `find_path` would find a goal. It does not search.
func connected(from: Variant, to: Variant, options: Dictionary = {}) -> bool:
	var world: AgentWorld = _world_of(options.get("agent"))
	var query: Dictionary = {} if world == null else _query_of(world, from, to, options)
	for goal in query.get("to", []):
		var graph: Graph = world.ready_graph()
		var start: RouteEnd = RouteEnd.new(graph, query.from, false)
		if Plan.new(graph, start, RouteEnd.new(graph, goal, true), query.is_partial, query.max_snap).status == "found":
			return true
	return false


## Whether the agent can walk the straight line. Options: agent, floor, to_floor.
func can_walk(from: Variant, to: Variant, options: Dictionary = {}) -> bool:
	var world: AgentWorld = _world_of(options.get("agent"))
	var start: Point = _place_of(from, options.get("floor"))
	var end: Point = _place_of(to, options.get("to_floor", options.get("floor")))
	if world == null or start == null or end == null:
		return false
	var walkers: Array[Walker] = world.ready_walkers()
	start = Across.standing(walkers, _in_cells(start))
	return not Across.walk(walkers, start, Across.standing(walkers, _in_cells(end))).is_empty()


## How far the agent gets along a line: a spot with `hit`, `normal` and `level_normal`. Options: agent, floor.
func raycast(from: Variant, to: Variant, options: Dictionary = {}) -> Dictionary:
	var world: AgentWorld = _world_of(options.get("agent"))
	var start: Point = _place_of(from, options.get("floor"))
	var end: Point = _place_of(to, options.get("floor"))
	if world == null or start == null or end == null:
		return {}
	var last: Point = Across.last_waypoint(world.ready_walkers(), _in_cells(start), _in_cells(end))
	var walker: Walker = world.graph.walkers[last.storey]
	var ray: Array[Point] = Ray.cast(walker, last, _in_cells(end))
	var spot: Dictionary = _spot(walker, ray[0], start if ray.size() > 1 else end, from is Vector2)
	spot["hit"] = ray.size() > 1
	spot["level_normal"] = [ray[1].x, ray[1].y, 0.0] if spot.hit else [0.0, 0.0, 0.0]
	spot["normal"] = _world.axes.to_engine(spot.level_normal, from is Vector2) / _world.axes.scale
	return spot


## The spot at which the agent ends if it moves by a vector and slides along what it hits. Options: agent, floor.
func move(from: Variant, by: Variant, options: Dictionary = {}) -> Dictionary:
	var world: AgentWorld = _world_of(options.get("agent"))
	var start: Point = _place_of(from, options.get("floor"))
	var step: Point = _place_of(by, null)
	if world == null or start == null or step == null:
		return {}
	var in_cells: Point = Point.new(_world.grid.to_cells(step.x), _world.grid.to_cells(step.y))
	var end: Point = Across.slide(world.ready_walkers(), _in_cells(start), in_cells)
	return _spot(world.graph.walkers[end.storey], end, start, from is Vector2)


## The nearest spot at which the agent fits. Empty if there is none. Options: agent, floor.
func closest_point(position: Variant, options: Dictionary = {}) -> Dictionary:
	var world: AgentWorld = _world_of(options.get("agent"))
	var place: Point = _place_of(position, options.get("floor"))
	if world == null or place == null:
		return {}
	var end: RouteEnd = RouteEnd.new(world.ready_graph(), place, false)
	var point: Point = ClosestPoint.new().find_for(end)
	return {} if point == null else _spot(end.graph.walker, point, place, position is Vector2)


## The id of the floor whose ground is nearest in height, of those that the agent may enter there. Where there is none
## it is `otherwise`, or the first floor.
func floor_at(position: Vector3, agent_id: Variant = null, otherwise: Variant = null) -> String:
	var world: AgentWorld = _world_of(agent_id)
	var place: Point = _place_of(position, null)
	if world == null or place == null:
		return ""
	var point: Point = _in_cells(place)
	var nearest: String = _world.surfaces[0].id if otherwise == null else otherwise
	var least: float = INF
	for walker in world.graph.walkers:
		var gap: float = absf(walker.height_at(point.x, point.y) - _world.axes.to_level(position)[Axes.HEIGHT])
		if (
			gap < least
			and walker.costs[walker.surface.cell_at(point.x, point.y)] < INF
			and not walker.surface.is_borrowed(point)
		):
			least = gap
			nearest = walker.surface.id
	return nearest


## The level's named places: spots with `id`, `name` and `tags`. With `is_flat` their points are Vector2.
func places(is_flat: bool = true) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for place in [] if _world == null else _world.file.places:
		var at: Point = Point.new(place.at.x, place.at.y)
		var spot: Dictionary = _spot(_world_of(null).graph.walkers[int(place.at["floor"])], _in_cells(at), at, is_flat)
		for key in ["id", "name", "tags"]:
			spot[key] = place[key]
		found.append(spot)
	return found


## In the engine's units a second, on ground that costs 1.
func speed_of(agent_id: Variant = null) -> float:
	var agent: int = _index_of("agents", agent_id)
	return 0.0 if agent == NONE else _world.file.agents[agent].speed * _world.axes.scale


## Returns false if there is no such door.
func set_door(id: String, open: bool) -> bool:
	var index: int = _index_of("doors", id)
	if index != NONE:
		_changed(_world.set_door(index, open))
	return index != NONE


func is_door_open(id: String) -> bool:
	var index: int = _index_of("doors", id)
	return index != NONE and _world.file.doors[index].open


## Blocks the cells under a shape. Returns a handle, or 0 if it is refused. Options: floor.
func add_obstacle(shape: Dictionary, options: Dictionary = {}) -> int:
	var storey: int = _index_of("floors", options.get("floor"))
	var outline: Outline = null if storey == NONE else _outline_of(shape)
	return 0 if outline == null else _changed(_world.add_obstacle(storey, outline))


## Returns whether there was such an obstacle.
func remove_obstacle(handle: int) -> bool:
	return _world != null and _changed(_world.remove_obstacle(handle))


## Adds to the cost of the cells under a shape. Returns a handle, or 0 if it is refused. Options: floor, falloff, and
## the id by which agents weigh it.
func add_penalty(shape: Dictionary, amount: float, options: Dictionary = {}) -> int:
	var storey: int = _index_of("floors", options.get("floor"))
	var outline: Outline = null if storey == NONE else _outline_of(shape)
	var falloff: Variant = options.get("falloff", 0.0)
	if outline == null:
		return 0
	if not (Outline.is_number(amount) and Outline.is_number(falloff) and amount >= 0 and falloff >= 0):
		return int(_refuse("amount and falloff must be numbers, at least 0"))
	var fade: Fade = Fade.new(_world.surfaces[storey], outline, falloff / _world.axes.scale)
	return _changed(_world.add_penalty(storey, str(options.get("id", "penalty")), amount, fade))


## Returns whether there was such a penalty.
func remove_penalty(handle: int) -> bool:
	return _world != null and _changed(_world.remove_penalty(handle))


## Passes on the result of an edit, which is false if nothing has changed.
func _changed(result: Variant) -> Variant:
	revision += 1 if result else 0
	return result


func _refuse(message: String) -> bool:
	error = message
	push_error(message)
	return false


func _index_of(list: String, id: Variant) -> int:
	var items: Array = [] if _world == null else _world.file[list]
	for index in range(items.size()):
		if id == null or items[index].id == str(id):
			return index
	_refuse("no path map is loaded" if _world == null else "%s is not among the %s" % [id, list])
	return NONE


func _world_of(agent_id: Variant) -> AgentWorld:
	var agent: int = _index_of("agents", agent_id)
	return null if agent == NONE else _world.of_agent(agent)


## In the level's units, with its `storey`. Null if it is refused.
func _place_of(position: Variant, floor_id: Variant) -> Point:
	var storey: int = _index_of("floors", floor_id)
	if storey == NONE:
		return null
	var place: Point = _world.axes.to_point(position) if Axes.is_vector(position) else null
	if place == null or not (Outline.is_number(place.x) and Outline.is_number(place.y)):
		_refuse("a position must be a finite Vector2 or Vector3")
		return null
	place.storey = storey
	return place


func _in_cells(place: Point) -> Point:
	return Lines.on_storey(_world.grid.cell_point(place.x, place.y), place.storey)


## Empty if it is refused.
func _query_of(world: AgentWorld, from: Variant, to: Variant, options: Dictionary) -> Dictionary:
	var positions: Array = Array(to) if to is Array or to is PackedVector2Array or to is PackedVector3Array else [to]
	var floors: Variant = options.get("to_floor")
	var mode: String = str(options.get("smooth", world.graph.agent.smooth))
	var max_snap: Variant = options.get("max_snap", INF)
	if positions.is_empty() or (floors is Array and floors.size() != positions.size()):
		_refuse("a route needs a goal, and a list of floors one for each goal")
	elif not mode in FileCheck.MODES:
		_refuse("smooth must be off, skip, taut or any-angle")
	elif not ((max_snap is float or max_snap is int) and max_snap >= 0):
		_refuse("max_snap must be a number, at least 0")
	else:
		var start: Point = _place_of(from, options.get("from_floor"))
		var goals: Array = []
		for at in range(positions.size()):
			goals.append(_place_of(positions[at], floors[at] if floors is Array else floors))
		if start != null and not null in goals:
			return {
				"from": start, "to": goals, "mode": mode, "is_partial": true if options.get("partial") else false,
				"max_snap": max_snap / _world.axes.scale, "is_flat": not from is Vector3,
			}
	return {}


func _outline_of(shape: Dictionary) -> Outline:
	var fault: String = Outline.fault_of(shape)
	if fault != "":
		_refuse(fault)
		return null
	return Outline.new(_world.grid, _world.axes.shape_to_level(shape))


## A point that is still at the `known` place is given back to the last bit.
func _spot(walker: Walker, point: Point, known: Point, is_flat: bool) -> Dictionary:
	var place: Point = known if Lines.are_same(point, _in_cells(known)) else _world.grid.level_point(point)
	var level_point: Array = [place.x, place.y, walker.height_at(point.x, point.y)]
	return {
		"point": _world.axes.to_engine(level_point, is_flat), "level_point": level_point, "floor": walker.surface.id
	}
