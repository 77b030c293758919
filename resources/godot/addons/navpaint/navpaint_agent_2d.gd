class_name NavpaintAgent2D
extends "navpaint_agent.gd"
## Walks its parent, a [Node2D], along the routes of a [NavpaintMap].

## Of this physics frame.
var velocity: Vector2 = Vector2.ZERO


func _physics_process(delta: float) -> void:
	velocity = _advance(delta) / delta if is_busy() and delta > 0.0 else Vector2.ZERO


## Sets out for a global position. An empty floor is the first.
func go_to(goal: Vector2, goal_floor: String = "") -> void:
	_set_out(goal, goal_floor)
