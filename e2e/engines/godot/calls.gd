extends Node
# Calls the loader as a game does, and prints what it got. It runs in Godot 3 and 4.

const PathMap = preload("res://path_map.gd")


func _ready():
	for part in ["axes", "version_1", "bad_files", "bad_calls", "shapes", "slices", "numbers", "character"]:
		call(part)
	get_tree().quit()


func say(name, values):
	var text = ""
	for value in values:
		text += "|" + ("%.5f" % value if value is float else str(value).to_lower() if value is bool else str(value))
	print("SAID ", name, text)


func parts(vector):
	return [vector.x, vector.y, vector.z] if vector is Vector3 else [vector.x, vector.y]


func loaded(name):
	var map = PathMap.new()
	map.load_file("res://%s.json" % name)
	return map


func axes():
	for each in PathMap._Platform.parse(PathMap._Platform.read_text("res://ends.json"))["presets"]:
		var map = loaded(each["name"])
		var from = Vector3(each["from"][0], each["from"][1], each["from"][2])
		var route = map.find_path(from, Vector3(each["to"][0], each["to"][1], each["to"][2]))
		say(each["name"], parts(route["points"][0]) + parts(route["points"][-1]) + [map.floor_at(from)])
	var hill = loaded("Unity 3D")
	say("floors", [hill.floor_at(Vector3(4, 9, -6)), hill.floor_at(Vector3(-9, 9, 9)), hill.speed_of()])
	say("flat", parts(hill.find_path(Vector2(4, -6), Vector2(12, -2))["points"][-1]))


func version_1():
	var map = loaded("version-1")
	var route = map.find_path(Vector2(2, 2), Vector2(36, 16), {"to_floor": "loft"})
	var keys = route.keys()
	keys.sort()
	say("keys", keys)
	say("times", [route["times"].size() == route["points"].size(), route["times"][-1] == route["seconds"]])
	var was_open = map.is_door_open("gate")
	map.set_door("gate", false)
	var round_about = map.find_path(Vector2(2, 2), Vector2(36, 16), {"to_floor": "loft"})
	say("version 1", [route["graph_cost"], was_open, round_about["graph_cost"], map.is_door_open("gate")])


func bad_files():
	for index in range(int(PathMap._Platform.read_text("res://bad-count.txt")) + 1):
		say("bad %d" % index, [loaded("bad-%d" % index).error])


func bad_calls():
	var map = loaded("yard")
	var here = Vector2(5, 5)
	var reasons = [PathMap.new().find_path(here, here)["reason"], map.find_path(here, [])["reason"]]
	for options in [{"agent": "ghost"}, {"to_floor": "roof"}, {"smooth": "very"}, {"max_snap": -1}]:
		reasons.append(map.find_path(here, here, options)["reason"])
	reasons.append(map.find_path(Vector2(NAN, 0), here)["reason"])
	for shape in [{}, {"type": "rect", "x": 1, "y": 1, "width": -1, "height": 1}, {"type": "polygon", "points": [here]}]:
		reasons.append(map.error if map.add_obstacle(shape) == 0 else "taken")
	reasons.append(map.error if map.add_penalty({"type": "stroke", "width": 1, "points": [here]}, -1.0) == 0 else "taken")
	reasons.append(map.error if not map.set_door("hatch", true) else "taken")
	say("reasons", reasons)


# The level's y runs the other way in these axes, and the plank lies along the engine's rising diagonal.
func shapes():
	var map = loaded("mirrored")
	var plank = map.add_obstacle({"type": "rect", "x": 40, "y": -102, "width": 120, "height": 4, "rotation": 45})
	var blocked = []
	for point in [Vector3(130, 0, -70), Vector3(70, 0, -70)]:
		blocked.append(not map.can_walk(point, point))
	map.remove_obstacle(plank)
	map.add_obstacle({"type": "stroke", "width": 20, "points": [Vector3(0, 7, -100), Vector3(200, 7, -100)]})
	var ray = map.raycast(Vector3(50, 0, -20), Vector3(50, 0, -180))
	say("shapes", blocked + [round(ray["point"].z), ray["normal"].z, map.connected(Vector2(50, -20), Vector2(50, -180))])


func slices():
	var map = loaded("mirrored")
	var frames = 1
	while not map.prepare(null, 0.0):
		frames += 1
	var search = map.start_search(Vector2(10, -10), Vector2(190, -190), {"smooth": "off"})
	var paused = search.step(1) == null
	# It ends although the map changes before every slice, and then goes round the last obstacle.
	var route = null
	var handle = 0
	while route == null:
		map.remove_obstacle(handle)
		handle = map.add_obstacle({"type": "ellipse", "x": 80, "y": -120, "width": 40, "height": 40})
		route = search.step(1)
	var whole = map.find_path(Vector2(10, -10), Vector2(190, -190), {"smooth": "off"})
	say("slices", [frames > 10, paused, handle > 2, route["points"] == whole["points"], route["length"] > 260])


func numbers():
	var file = PathMap._ExactJson.parse(PathMap._Platform.read_text("res://numbers.json"))
	var bytes = StreamPeerBuffer.new()
	for number in file["numbers"]:
		bytes.put_double(number)
	say("numbers", [Marshalls.raw_to_base64(bytes.data_array)] + file["texts"])


func character():
	var walker = load("res://character.gd").new()
	walker._ready()
	walker.position = Vector2(5, 5)
	walker.walk_to(Vector2(75, 5))
	var furthest = 0
	for _frame in range(600):
		walker._process(1.0 / 60)
		furthest = max(furthest, walker.position.y)
	say("character", parts(walker.position) + [round(furthest)])
	walker.free()
