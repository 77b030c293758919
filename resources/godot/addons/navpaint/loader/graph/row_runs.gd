extends RefCounted
## The runs of nodes that edges join along one row of a floor, and how they join those of the next row. A floor has far
## fewer runs than nodes, so islands are quick to find again after an edit.

const FloorGraph = preload("floor_graph.gd")
const Nodes = preload("nodes.gd")

## The first and the last column of each run.
var starts: Array[int] = []
var ends: Array[int] = []
## Pairs: a run, and a column of the next row to which it has an edge both ways.
var joins: Array[int] = []
## The label of the first run. `Islands` sets it.
var first_label: int = 0


func _init(graph: FloorGraph, row: int) -> void:
	var areas: PackedByteArray = graph.areas
	var edges: PackedByteArray = graph.edges
	var stride: int = graph.stride
	var all: int = (1 << graph.neighbours) - 1
	var row_start: int = graph.box_at(0, row)
	var was_open: bool = false
	for column in range(graph.extent.left, graph.extent.right):
		var box: int = row_start + column
		var ways: int = edges[box]
		if ways == all and edges[box + stride] == all:
			# It joins the same two runs as the node before it.
			if was_open:
				continue
			was_open = true
		else:
			was_open = false
		if areas[box] == 0:
			continue
		if not ways & (1 << Nodes.WEST):
			starts.append(column)
		if not ways & (1 << Nodes.EAST):
			ends.append(column)
		var south: int = edges[box + stride] if ways & (1 << Nodes.SOUTH) else 0
		var west: int = edges[box - 1] if ways & (1 << Nodes.WEST) else 0
		if ways & (1 << Nodes.SOUTH) and not (west & (1 << Nodes.SOUTH) and south & (1 << Nodes.WEST)):
			_join(column)
		if ways & (1 << Nodes.SOUTH_EAST) and not south & (1 << Nodes.EAST):
			_join(column + 1)
		if ways & (1 << Nodes.SOUTH_WEST) and not south & (1 << Nodes.WEST):
			_join(column - 1)


func label_at(column: int) -> int:
	return first_label + starts.bsearch(column, false) - 1


func _join(column: int) -> void:
	joins.append(starts.size() - 1)
	joins.append(column)
