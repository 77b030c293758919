extends Node
# Plays the demo and a 3D agent, and prints what happens.

var frame := 0


func _physics_process(_delta):
	frame += 1
	if frame > 6000:
		get_tree().quit()


func _ready():
	var demo = load("res://demo.tscn").instantiate()
	add_child(demo)
	var walker: Node2D = demo.get_node("Walker")
	var agent: NavpaintAgent2D = walker.get_node("Agent")
	var route = await agent.route_found
	var first := frame
	await agent.arrived
	print("SAID demo ", walker.position, " on time ", absf((frame - first) / 60.0 - route.seconds) < 0.05)

	demo._unhandled_input(click(MOUSE_BUTTON_LEFT, Vector2(80, 160)))
	await agent.route_found
	demo._unhandled_input(click(MOUSE_BUTTON_RIGHT, Vector2(490, 160)))
	var space := InputEventAction.new()
	space.action = "ui_select"
	space.pressed = true
	demo._unhandled_input(space)
	while walker.position.x > 490:
		await get_tree().physics_frame
	print("SAID round the wall ", walker.position.y > 520)
	await agent.arrived
	print("SAID back ", walker.position)
	await climb()
	get_tree().quit()


func click(button: MouseButton, at: Vector2) -> InputEvent:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.position = at
	event.pressed = true
	return event


func climb():
	var body := Node3D.new()
	var agent := NavpaintAgent3D.new()
	agent.map = NavpaintMap.new()
	agent.map.file = "res://tower.json"
	agent.link_entered.connect(func(id): print("SAID link ", id, " at ", body.position))
	body.add_child(agent)
	add_child(body)
	body.position = Vector3(1, 0, 1)
	agent.go_to(Vector3(7, 4.8, 3))
	await agent.arrived
	print("SAID top ", body.position, " ", agent.floor_id)
	agent.go_to(Vector3(1, 0, 1))
	print("SAID refused ", await agent.route_failed)
	agent.moves_parent = false
	agent.go_to(Vector3(1, 5, 3))
	await agent.route_found
	await get_tree().physics_frame
	print("SAID steers ", agent.velocity.round(), " from ", body.position)
