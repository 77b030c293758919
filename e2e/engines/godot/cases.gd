extends Node
# Takes the steps of the cases in res://cases.json, and prints each answer. It runs in Godot 3 and 4.

const PathMap = preload("res://path_map.gd")
const SLICE = 7

var map


func _ready():
	for name in read("res://cases.json")["names"]:
		var recorded = read("res://" + name)
		map = PathMap.new()
		if map.load_file("res://" + recorded["pathMap"]):
			for step in recorded["steps"]:
				print("ANSWER ", name, " ", text_of(call("take_" + step["call"], step["with"])))
	map = null
	print("OK")
	get_tree().quit()


func read(path):
	return PathMap._ExactJson.parse(PathMap._Platform.read_text(path))


# The engine's own JSON has too few digits.
func text_of(value):
	var text = ""
	if value is Dictionary:
		for key in value:
			text += ',"%s":%s' % [key, text_of(value[key])]
		return "{" + text.trim_prefix(",") + "}"
	if value is Array:
		for item in value:
			text += "," + text_of(item)
		return "[" + text.trim_prefix(",") + "]"
	if value is float:
		return "%.13f" % value
	return '"%s"' % value.json_escape() if value is String else str(value).to_lower()


func vector(place):
	return Vector2(place["x"], place["y"])


func options_of(given):
	var options = {"agent": given.get("agent"), "floor": given["from"].get("floor"), "from_floor": given["from"].get("floor")}
	for pair in [["smooth", "smooth"], ["partial", "partial"], ["maxSnap", "max_snap"]]:
		if given.has(pair[0]):
			options[pair[1]] = given[pair[0]]
	if given.has("to"):
		options["to_floor"] = given["to"][0].get("floor")
	return options


func point_of(at, floor_id, link):
	return {"x": at[0], "y": at[1], "z": at[2], "floor": floor_id, "link": link}


func points_of(spot):
	return [point_of(spot["level_point"], spot["floor"], "")] if spot.has("point") else []


func route_of(given, is_sliced):
	var options = options_of(given)
	var goals = []
	options["to_floor"] = []
	for goal in given["to"]:
		goals.append(vector(goal))
		options["to_floor"].append(goal.get("floor"))
	var route = null if is_sliced else map.find_path(vector(given["from"]), goals, options)
	var search = map.start_search(vector(given["from"]), goals, options)
	while route == null:
		route = search.step(SLICE)
	var answer = {"graphCost": route["graph_cost"], "snapped": {"from": route["snapped_from"], "to": route["snapped_to"]}, "points": []}
	for key in ["status", "goal", "cost", "length", "seconds"]:
		answer[key] = route[key]
	for at in range(route["points"].size()):
		answer["points"].append(point_of(route["level_points"][at], route["floors"][at], route["links"][at]))
	return answer


func take_findPath(given):
	return route_of(given, false)


func take_startSearch(given):
	return route_of(given, true)


func take_connected(given):
	return {"connected": map.connected(vector(given["from"]), vector(given["to"][0]), options_of(given))}


func take_canWalk(given):
	return {"canWalk": map.can_walk(vector(given["from"]), vector(given["to"][0]), options_of(given))}


func take_raycast(given):
	var ray = map.raycast(vector(given["from"]), vector(given["to"][0]), options_of(given))
	return {"hit": ray["hit"], "normal": {"x": ray["level_normal"][0], "y": ray["level_normal"][1]}, "points": points_of(ray)}


func take_move(given):
	return {"points": points_of(map.move(vector(given["from"]), vector(given["by"]), options_of(given)))}


func take_closestPoint(given):
	return {"points": points_of(map.closest_point(vector(given["from"]), options_of(given)))}


func take_floorAt(given):
	return {"floor": map.floor_at(Vector3(given["from"]["x"], given["from"]["y"], given["from"]["z"]), given["agent"], "")}


func take_places(_given):
	var places = []
	for place in map.places():
		var at = {"x": place["level_point"][0], "y": place["level_point"][1], "floor": place["floor"]}
		places.append({"id": place["id"], "name": place["name"], "at": at, "tags": place["tags"]})
	return {"places": places}


func take_setDoor(given):
	map.set_door(given["id"], given["open"])
	return {}


func take_addObstacle(given):
	return {"handle": map.add_obstacle(given["shape"], given)}


func take_removeObstacle(given):
	return {"removed": map.remove_obstacle(int(given["handle"]))}


func take_addPenalty(given):
	return {"handle": map.add_penalty(given["shape"], given["amount"], given)}


func take_removePenalty(given):
	return {"removed": map.remove_penalty(int(given["handle"]))}
