extends Node2D
## A walker in a yard. yard.json is the level from which yard.pathmap.json was baked.

const COLOURS: Dictionary = {"barrier": Color.DIM_GRAY, "water": Color.STEEL_BLUE, "road": Color.TAN}
const CRATE: Vector2 = Vector2(40, 40)

## By handle, where each crate stands.
var _crates: Dictionary = {}
## Only for drawing: a game has art of its own.
var _level: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://yard.json"))

@onready var _walker: Node2D = $Walker
@onready var _agent: NavpaintAgent2D = $Walker/Agent


func _ready() -> void:
	var places: Array[Dictionary] = _agent.map.paths.places()
	_walker.position = places[0].point
	_agent.go_to(places[1].point)


func _process(_delta: float) -> void:
	queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		_agent.go_to(event.position)
	elif event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_RIGHT:
		_toggle_crate(event.position)
	elif event.is_action_pressed("ui_select"):
		_agent.map.paths.set_door("gate", not _agent.map.paths.is_door_open("gate"))


func _draw() -> void:
	draw_rect(_rect_of({"x": 0, "y": 0, "width": _level.width, "height": _level.height}), Color.DARK_OLIVE_GREEN)
	for layer in _level.floors[0].layers:
		for shape in layer.shapes:
			if shape.type == "rect":
				draw_rect(_rect_of(shape), COLOURS.get(shape.paint, Color.DARK_OLIVE_GREEN))
	draw_rect(_rect_of(_level.doors[0].shape), Color.BROWN, not _agent.map.paths.is_door_open("gate"))
	for crate in _crates.values():
		draw_rect(crate, Color.SADDLE_BROWN)
	if _agent.route.get("points", []).size() > 1:
		draw_polyline(PackedVector2Array(_agent.route.points), Color.WHITE, 2.0)


func _rect_of(box: Dictionary) -> Rect2:
	return Rect2(Vector2(box.x, box.y) * _level.axes.scale, Vector2(box.width, box.height) * _level.axes.scale)


func _toggle_crate(at: Vector2) -> void:
	for handle in _crates:
		if _crates[handle].has_point(at):
			_agent.map.paths.remove_obstacle(handle)
			_crates.erase(handle)
			return
	var crate: Rect2 = Rect2(at - CRATE / 2.0, CRATE)
	var shape: Dictionary = {
		"type": "rect", "x": crate.position.x, "y": crate.position.y, "width": CRATE.x, "height": CRATE.y
	}
	_crates[_agent.map.paths.add_obstacle(shape)] = crate
