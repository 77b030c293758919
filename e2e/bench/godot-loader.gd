extends Node
# Times the loader against the released one, turn by turn, and prints "TIME what milliseconds". For Godot 3 and 4.

const PathMap = preload("res://path_map.gd")
const Released = preload("res://released.gd")

var began = 0


func lap(what):
	var now = PathMap._Platform.microseconds()
	if what != "":
		print("TIME ", what, " ", (now - began) / 1000.0)
	began = PathMap._Platform.microseconds()


func prepare_in_slices(map, what):
	var is_ready = false
	while not is_ready:
		is_ready = map.prepare(null, 2.0)
		lap(what)


func _ready():
	var plan = PathMap._Platform.parse(PathMap._Platform.read_text("res://plan.json"))
	var released = Released.new()
	released.load_file("res://version-1.json")
	released.can_walk(Vector2.ONE, Vector2.ONE)
	var map = PathMap.new()
	lap("")
	map.load_file("res://map.json")
	lap("load")
	prepare_in_slices(map, "prepare")
	for at in range(plan["queries"].size()):
		var from = Vector2(plan["queries"][at]["from"]["x"], plan["queries"][at]["from"]["y"])
		var to = Vector2(plan["queries"][at]["to"]["x"], plan["queries"][at]["to"]["y"])
		lap("")
		var route = map.find_path(from, to)
		lap("route" if route["status"] == "found" else "failed")
		if at < plan["raced"]:
			route = released.find_path(from, to, {"smooth": "taut"})
			lap("released" if route["status"] == "found" else "failed")
	for at in range(plan["towers"]):
		var place = plan["queries"][at]["from"]
		lap("")
		map.add_obstacle({"type": "rect", "x": place["x"], "y": place["y"], "width": 4, "height": 4})
		lap("place")
		prepare_in_slices(map, "repair")
	get_tree().quit()
