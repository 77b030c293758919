class_name NavpaintAgent3D
extends "navpaint_agent.gd"
## Walks its parent, a [Node3D], along the routes of a [NavpaintMap].

## Of this physics frame.
var velocity: Vector3 = Vector3.ZERO


func _physics_process(delta: float) -> void:
	velocity = _advance(delta) / delta if is_busy() and delta > 0.0 else Vector3.ZERO


## Sets out for a global position. An empty floor is the one that is nearest in height.
func go_to(goal: Vector3, goal_floor: String = "") -> void:
	_set_out(goal, goal_floor)
