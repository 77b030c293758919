extends RefCounted
## A path before smoothing: its turns on each floor, and the links between them.

const LinkEdge = preload("../graph/link_edge.gd")
const Point = preload("../base/point.gd")

## For each leg: its `storey`, its `turns`, and the link that is its `exit`, or null.
var legs: Array[Dictionary] = []
var cost: float = 0.0
var node_count: int = 0
## Only for a path at any angle, whose turns may leave out the nodes that are closest to its ends.
var first: Point
var last: Point


## Returns the list of its turns.
func begin_leg(storey: int, over: LinkEdge) -> Array[Point]:
	var turns: Array[Point] = []
	if over != null:
		legs[-1].exit = over
	legs.append({"storey": storey, "turns": turns, "exit": null})
	return turns


func set_ends(start: Point, goal: Point, whole_cost: float) -> void:
	first = start
	last = goal
	cost = whole_cost
	node_count = 2
	for leg in legs:
		node_count += leg.turns.size()
