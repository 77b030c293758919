extends RefCounted
## A position with 64 bits, which the engine's vectors lack. On a line that is being smoothed it also holds its leg.

var x: float = 0.0
var y: float = 0.0
## Of the walk to the next point: its cost, and that of the costliest area that it enters.
var cost: float = 0.0
var greatest_cost: float = 0.0
## On a line over several floors, the floor on which it goes on from here.
var storey: int = 0


func _init(at_x: float, at_y: float) -> void:
	x = at_x
	y = at_y
