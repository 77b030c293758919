# Runs the steps of trials.json through the loader, and prints one line of JSON for each answer.
extends SceneTree

const PathMap = preload("res://path_map.gd")


func _init():
	var file = File.new()
	file.open("res://trials.json", File.READ)
	for trial in parse_json(file.get_as_text()):
		var map = PathMap.new()
		if not map.load_file("res://" + trial.file):
			print("ANSWER ", to_json({"error": map.error}))
			continue
		for step in trial.steps:
			if step.has("door"):
				map.set_door(step.door, step.open)
				assert(map.is_door_open(step.door) == step.open)
			else:
				print("ANSWER ", exact(answer(map, step)))
	print("OK")
	quit()


func answer(map, step):
	var options = {}
	for key in ["agent", "fromFloor", "toFloor", "smooth", "partial", "maxSnap"]:
		if step.has(key):
			options[key.capitalize().to_lower().replace(" ", "_")] = step[key]
	var from = vector(step.from)
	var to = vector(step.to)
	map.error = ""
	var route = map.find_path(from, to, options)
	if map.error != "":
		return {"error": map.error}
	var points = []
	for index in range(route.points.size()):
		var point = route.points[index]
		var parts = [point.x, point.y] if typeof(point) == TYPE_VECTOR2 else [point.x, point.y, point.z]
		points.append({"engine": parts, "level": route.level_points[index], "floor": route.floors[index], "link": route.links[index]})
	return {
		"status": route.status, "points": points, "cost": route.cost, "length": route.length,
		"graphCost": route.graph_cost, "nodeCount": route.node_count, "snapped": [route.snapped_from, route.snapped_to],
		"canWalk": map.can_walk(from, to, {"agent": step.get("agent"), "floor": step.get("fromFloor")}),
		"floorAt": map.floor_at(from, step.get("agent")) if step.from.size() == 3 else "",
		"speed": map.speed_of(step.get("agent")),
	}


func vector(parts):
	return Vector2(parts[0], parts[1]) if parts.size() == 2 else Vector3(parts[0], parts[1], parts[2])


# to_json keeps only six decimals.
func exact(value):
	var parts = PoolStringArray()
	match typeof(value):
		TYPE_REAL:
			return "%.14f" % value
		TYPE_ARRAY:
			for item in value:
				parts.append(exact(item))
			return "[" + parts.join(",") + "]"
		TYPE_DICTIONARY:
			for key in value:
				parts.append(to_json(key) + ":" + exact(value[key]))
			return "{" + parts.join(",") + "}"
	return to_json(value)
