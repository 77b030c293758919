extends RefCounted
## One agent's graph and what its searches keep between routes. It catches up with the edits a little at a time.

const Graph = preload("../graph/graph.gd")
const JumpTable = preload("../route/jump_table.gd")
const Landmarks = preload("../portals/landmarks.gd")
const PortalGraph = preload("../portals/portal_graph.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Surface = preload("../surface/surface.gd")
const Walker = preload("../surface/walker.gd")

var graph: Graph
var portals: PortalGraph
var landmarks: Landmarks
## Rises with each edit.
var revision: int = 0

## By floor, a `JumpTable`, or null on hills. Empty until a search over nodes asks.
var _jump_tables: Array = []
var _is_graph_ready: bool = false


func _init(file: Dictionary, surfaces: Array[Surface], agent: int) -> void:
	graph = Graph.new(file, surfaces, agent)
	portals = PortalGraph.new(graph)
	landmarks = Landmarks.new(portals)


func note_change(storey: int, cells: Region, is_cost_only: bool) -> void:
	if not cells.has_area():
		return
	revision += 1
	_is_graph_ready = false
	for change in graph.note_change(storey, cells, is_cost_only):
		portals.note_change(change.storey, change.boxes)
		if not _jump_tables.is_empty() and _jump_tables[change.storey] != null:
			_jump_tables[change.storey].forget(Regions.grown(change.boxes, 1))


## Does a little of what routes need. Returns false if nothing was due.
func work(is_any_angle: bool) -> bool:
	if not _is_graph_ready and graph.work():
		return true
	_is_graph_ready = true
	return is_any_angle and landmarks.work()


## The same, and then a little of what only makes them quicker.
func work_ahead() -> bool:
	var is_any_angle: bool = graph.agent.smooth == "any-angle"
	return work(is_any_angle) or (is_any_angle and (portals.rebuild() or portals.read_ahead()))


func ready_walkers() -> Array[Walker]:
	while not _is_graph_ready and graph.work_on_ground():
		pass
	return graph.walkers


func ready_graph() -> Graph:
	while work(false):
		pass
	return graph


func jump_tables() -> Array:
	if _jump_tables.is_empty():
		for walker in graph.walkers:
			_jump_tables.append(null if walker.is_hilly else JumpTable.new(graph, walker.surface.storey))
	return _jump_tables
