extends RefCounted
## A block of cells or of nodes. `right` and `bottom` lie just outside it.

var left: int = 0
var top: int = 0
var right: int = 0
var bottom: int = 0


func _init(first_column: int, first_row: int, end_column: int, end_row: int) -> void:
	left = first_column
	top = first_row
	right = end_column
	bottom = end_row


func has_area() -> bool:
	return left < right and top < bottom


func holds(x: float, y: float) -> bool:
	return x >= left and x < right and y >= top and y < bottom
