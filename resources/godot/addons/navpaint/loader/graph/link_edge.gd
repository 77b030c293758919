extends RefCounted
## One way over a link, or over a seam between floors that share ground.

const Lines = preload("../base/lines.gd")
const Nodes = preload("nodes.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

## Empty for a seam.
var id: String = ""
## The ends in cells, and as the level gives them. A seam has only the first.
var entry: Point
var exit: Point
var entry_place: Point
var exit_place: Point
var entry_node: int = 0
var exit_node: int = 0
## The 3D distance between the ends, and the cost of the link alone.
var length: float = 0.0
var link_cost: float = 0.0
## From node to node: with the walk to the entry and the walk from the exit.
var cost: float = 0.0


## `stated` is the link's cost in cells, or negative if that is its length.
func measure(first: Walker, second: Walker, stated: float) -> void:
	var size: float = first.surface.grid.cell_size
	var across: float = Lines.distance(entry, exit)
	var rise: float = second.height_at(exit.x, exit.y) / size - first.height_at(entry.x, entry.y) / size
	length = sqrt(across * across + rise * rise)
	link_cost = stated if stated >= 0.0 else length
	cost = (
		first.measure(Nodes.point_of(entry_node), entry) + link_cost + second.measure(exit, Nodes.point_of(exit_node))
	)
