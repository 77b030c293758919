extends RefCounted
## A part of a route that is walked on one floor, and the link that follows it.

const LinkEdge = preload("../graph/link_edge.gd")
const Point = preload("../base/point.gd")
const Walker = preload("../surface/walker.gd")

var walker: Walker
var points: Array[Point] = []
## The ends as the query or a link gives them, or null: a round trip through cells would blur them.
var start: Point
var end: Point
var exit: LinkEdge


func _init(floor_walker: Walker, line: Array) -> void:
	walker = floor_walker
	for point in line:
		points.append(point)
