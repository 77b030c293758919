extends RefCounted
## The ways over one agent's links and seams.

const FloorGraph = preload("floor_graph.gd")
const Grid = preload("../surface/grid.gd")
const LinkEdge = preload("link_edge.gd")
const Nodes = preload("nodes.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Seams = preload("seams.gd")
const Sight = preload("sight.gd")

## The level's, and then those of the seams. Each change makes new lists.
var edges: Array[LinkEdge] = []
## By the node that they leave, and by the node that they reach.
var from_node: Dictionary = {}
var to_node: Dictionary = {}

var _floors: Array[FloorGraph] = []
## The file's links that the agent may use, and the edges of each.
var _links: Array = []
var _link_edges: Array = []
## By block.
var _seam_edges: Dictionary = {}
## As keys, the links and blocks to look at again.
var _due_links: Dictionary = {}
var _due_seams: Dictionary = {}
var _is_listed: bool = true


func _init(floors: Array[FloorGraph], links: Array, agent: int) -> void:
	_floors = floors
	for link in links:
		if agent * 1.0 in link.agents:
			_due_links[_links.size()] = true
			_links.append(link)
			_link_edges.append([])
	for key in Seams.block_keys(floors):
		_seam_edges[key] = []
		_due_seams[key] = true


## Also if the agent fits at the ends of none.
func has_any() -> bool:
	return not (_links.is_empty() and edges.is_empty())


## Returns where the ends of links may come or go, each as a `storey` and `boxes`.
func note_change(graph: FloorGraph, boxes: Region) -> Array[Dictionary]:
	var changes: Array[Dictionary] = []
	for index in range(_links.size()):
		var ends: Array[Dictionary] = [_round_end(_links[index].from), _round_end(_links[index].to)]
		for end in ends:
			if end.storey == graph.storey and Regions.overlap(end.boxes, boxes).has_area():
				_due_links[index] = true
				changes.append(ends[0])
				changes.append(ends[1])
	for key in _seam_edges:
		if Regions.overlap(Seams.boxes_of(key), boxes).has_area():
			_due_seams[key] = true
			for each in _floors:
				changes.append({"storey": each.storey, "boxes": Seams.boxes_of(key)})
	return changes


## Does a little of what is due. Returns false if nothing was.
func work() -> bool:
	for index in _due_links:
		_due_links.erase(index)
		_link_edges[index] = _edges_of(_links[index])
		_is_listed = false
		return true
	for key in _due_seams:
		_due_seams.erase(key)
		_seam_edges[key] = Seams.edges_in(_floors, Seams.boxes_of(key))
		_is_listed = false
		return true
	if _is_listed:
		return false
	_list_edges()
	return true


## A link's end looks for its node as far as the radius plus three nodes.
func _round_end(end: Dictionary) -> Dictionary:
	var graph: FloorGraph = _floors[int(end["floor"])]
	var point: Point = graph.walker.surface.grid.cell_point(end.x, end.y)
	var box: Region = Regions.square(floori(point.x / graph.spacing), floori(point.y / graph.spacing), 1)
	return {"storey": graph.storey, "boxes": Regions.grown(box, ceili(graph.walker.radius / graph.spacing) + 4)}


func _list_edges() -> void:
	edges = []
	from_node = {}
	to_node = {}
	for some in _link_edges + _seam_edges.values():
		for edge in some:
			edges.append(edge)
			Nodes.add_to(from_node, edge.entry_node, edge)
			Nodes.add_to(to_node, edge.exit_node, edge)
	_is_listed = true


func _edges_of(link: Dictionary) -> Array[LinkEdge]:
	var found: Array[LinkEdge] = []
	for ends in [[link.from, link.to]] if link.oneWay else [[link.from, link.to], [link.to, link.from]]:
		var first: FloorGraph = _floors[int(ends[0]["floor"])]
		var second: FloorGraph = _floors[int(ends[1]["floor"])]
		var grid: Grid = first.walker.surface.grid
		var edge: LinkEdge = LinkEdge.new()
		edge.id = link.id
		edge.entry_place = Point.new(ends[0].x, ends[0].y)
		edge.exit_place = Point.new(ends[1].x, ends[1].y)
		edge.entry = grid.cell_point(ends[0].x, ends[0].y)
		edge.exit = grid.cell_point(ends[1].x, ends[1].y)
		if first.walker.fits(edge.entry) and second.walker.fits(edge.exit):
			edge.entry_node = Sight.node_walked(first, edge.entry, true)
			edge.exit_node = Sight.node_walked(second, edge.exit, false)
			if edge.entry_node != Nodes.NONE and edge.exit_node != Nodes.NONE:
				edge.measure(first.walker, second.walker, grid.to_cells(link.cost) if link.cost >= 0 else -1.0)
				found.append(edge)
	return found
