extends RefCounted
## One agent's nodes and edges on one floor. A box is `spacing` cells a side, and may have a node at its centre.

const Nodes = preload("nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Walker = preload("../surface/walker.gd")

var walker: Walker
var storey: int = 0
var spacing: int = 1
var neighbours: int = 8
## In boxes from the level's corner.
var extent: Region
var stride: int = 0
## By box: the value of the cell under its node, or 0, and its edges that run both ways.
var areas: PackedByteArray = PackedByteArray()
var edges: PackedByteArray = PackedByteArray()
## By box that has any: a byte of the edges that only leave its node, and above it those that only reach it.
var one_ways: Dictionary = {}
## By direction, what to add to a box's index and to a node's number to get the neighbour's.
var offsets: PackedInt64Array = PackedInt64Array()
var node_offsets: PackedInt64Array = PackedInt64Array()
## Whether the agent is wider than a cell, with `spacing` 1. Then the keys of `gap_nodes` stand on cell sides and
## corners.
var has_gaps: bool = false
var gap_nodes: Dictionary = {}
## By node, for each of its edges to or from a gap node: [the other node, the cost there, the cost back].
var gap_edges: Dictionary = {}


## `baked` is the graph in the file, with its nodes and edges unpacked.
func _init(floor_walker: Walker, baked: Dictionary) -> void:
	walker = floor_walker
	storey = walker.surface.storey
	spacing = walker.surface.grid.spacing
	neighbours = walker.surface.grid.neighbours
	extent = Regions.of_block(baked)
	stride = extent.right - extent.left
	areas = baked.nodes
	edges = baked.edges
	has_gaps = spacing == 1 and walker.radius > 0.5
	for way in range(8):
		offsets.append(Nodes.STEP_X[way] + Nodes.STEP_Y[way] * stride)
		node_offsets.append(2 * spacing * (Nodes.STEP_X[way] + Nodes.STEP_Y[way] * Nodes.ROW))
	if walker.surface.has_one_way:
		_part_one_ways()
	walker.edges = edges if spacing == 1 else Platform.bytes(walker.cells.size(), 0)


func box_at(column: int, row: int) -> int:
	return (row - extent.top) * stride + column - extent.left


func node_at(column: int, row: int) -> int:
	return storey * Nodes.STOREY + ((2 * row + 1) * Nodes.ROW + 2 * column + 1) * spacing


func node_of_box(box: int) -> int:
	return node_at(extent.left + box % stride, extent.top + Numbers.quotient(box, stride))


## The box that holds a point of the floor.
func box_of(point: Point) -> int:
	return (int(point.y / spacing) - extent.top) * stride + int(point.x / spacing) - extent.left


## Whether there is a node with this number. With gaps it may be any place on the floor.
func has_node(node: int) -> bool:
	var point: Point = Nodes.point_of(node)
	if has_gaps and (point.x == floorf(point.x) or point.y == floorf(point.y)):
		return gap_nodes.has(node)
	return extent.holds(point.x / spacing, point.y / spacing) and areas[box_of(point)] != 0


## Those on the corner, the top side and the left side of a box.
func gap_nodes_at(column: int, row: int) -> Array[int]:
	var found: Array[int] = []
	if not gap_nodes.is_empty():
		var centre: int = node_at(column, row)
		for node in [centre - Nodes.ROW - 1, centre - Nodes.ROW, centre - 1]:
			if gap_nodes.has(node):
				found.append(node)
	return found


## The edges that leave a box's node.
func exits_of(box: int) -> int:
	return edges[box] | (one_ways.get(box, 0) & 0xff)


## The directions in which it has an edge, whichever way that runs.
func joins_of(box: int) -> int:
	var ways: int = one_ways.get(box, 0)
	return edges[box] | (ways & 0xff) | (ways >> 8)


## The boxes whose nodes or edges a change to these cells can touch.
func boxes_near(cells: Region) -> Region:
	return Regions.overlap(
		Regions.grown(Regions.coarsened(Regions.grown(cells, ceili(walker.radius)), spacing), 1), extent
	)


## Traces the nodes of some boxes again, and their forward edges.
func repair(boxes: Region) -> void:
	# Godot 3 would copy an array that is held twice.
	if spacing == 1:
		walker.edges = PackedByteArray()
	for row in range(boxes.top, boxes.bottom):
		for column in range(boxes.left, boxes.right):
			var box: int = box_at(column, row)
			var from: Point = Point.new((column + 0.5) * spacing, (row + 0.5) * spacing)
			areas[box] = walker.surface.cell_at(from.x, from.y) if walker.fits(from) else 0
			for way in Nodes.FORWARD:
				if way < neighbours and extent.holds(column + Nodes.STEP_X[way], row + Nodes.STEP_Y[way]):
					var to: Point = Point.new(
						from.x + Nodes.STEP_X[way] * spacing, from.y + Nodes.STEP_Y[way] * spacing
					)
					var is_clear: bool = areas[box] != 0 and walker.is_clear(from, to)
					_join(
						box, way, is_clear and not walker.runs_against(from, to),
						is_clear and not walker.runs_against(to, from)
					)
	if spacing == 1:
		walker.edges = edges


func _join(box: int, way: int, there: bool, back: bool) -> void:
	_set_edge(box, way, there, back)
	_set_edge(box + offsets[way], way ^ 2, back, there)


func _set_edge(box: int, way: int, leaves: bool, reaches: bool) -> void:
	edges[box] = (edges[box] & ~(1 << way)) | (int(leaves and reaches) << way)
	if leaves != reaches or one_ways.has(box):
		one_ways[box] = (
			(one_ways.get(box, 0) & ~(0x101 << way)) | (((1 if leaves else 0x100) << way) if leaves != reaches else 0)
		)


## The file has the edges that leave each node. Near one-way ground some of them do not lead back.
func _part_one_ways() -> void:
	var spans: Array = walker.surface.block.currentSpans
	var seen: Dictionary = {}
	for at in range(0, spans.size(), 4):
		if not walker.surface.block.currents[int(spans[at + 3])].oneWay:
			continue
		var cells: Region = Region.new(int(spans[at + 1]), int(spans[at]), int(spans[at + 2]), int(spans[at]) + 1)
		var boxes: Region = Regions.overlap(Regions.grown(Regions.coarsened(cells, spacing), 1), extent)
		for row in range(boxes.top, boxes.bottom):
			for column in range(boxes.left, boxes.right):
				seen[box_at(column, row)] = true
	for box in seen:
		for way in range(neighbours):
			if (edges[box] >> way) & 1 and not (edges[box + offsets[way]] >> (way ^ 2)) & 1:
				_join(box, way, true, false)
