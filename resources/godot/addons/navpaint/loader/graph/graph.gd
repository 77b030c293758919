extends RefCounted
## One agent's graph over all floors. An edit is only noted: `work` catches up with it.

const EdgeCosts = preload("edge_costs.gd")
const FloorGraph = preload("floor_graph.gd")
const FloorUpkeep = preload("floor_upkeep.gd")
const Islands = preload("islands.gd")
const Links = preload("links.gd")
const Region = preload("../base/region.gd")
const Surface = preload("../surface/surface.gd")
const Walker = preload("../surface/walker.gd")

var agent: Dictionary = {}
## By floor.
var walkers: Array[Walker] = []
var floors: Array[FloorGraph] = []
var edge_costs: Array[EdgeCosts] = []
var links: Links
var islands: Islands

var _upkeeps: Array[FloorUpkeep] = []


func _init(file: Dictionary, surfaces: Array[Surface], index: int) -> void:
	agent = file.agents[index]
	for surface in surfaces:
		var walker: Walker = Walker.new()
		walker.set_up(surfaces, surface.storey, agent, file.areas)
		var upkeep: FloorUpkeep = FloorUpkeep.new(walker, agent.graphs[surface.storey], file.areas)
		walkers.append(walker)
		floors.append(upkeep.graph)
		edge_costs.append(EdgeCosts.new(upkeep.graph))
		_upkeeps.append(upkeep)
	links = Links.new(floors, file.links, index)
	islands = Islands.new(floors, links)


## Returns what may change, each as a `storey` and `boxes`.
func note_change(storey: int, cells: Region, is_cost_only: bool) -> Array[Dictionary]:
	var boxes: Region = _upkeeps[storey].note_change(cells, is_cost_only)
	edge_costs[storey].forget()
	if not is_cost_only:
		islands.note_change(floors[storey], boxes)
	var changes: Array[Dictionary] = links.note_change(floors[storey], boxes)
	changes.append({"storey": storey, "boxes": boxes})
	return changes


## Does a little of what the walkers need. Returns false if nothing was due.
func work_on_ground() -> bool:
	for upkeep in _upkeeps:
		if upkeep.work_on_ground():
			return true
	return false


## The same for the whole graph.
func work() -> bool:
	if work_on_ground():
		return true
	for upkeep in _upkeeps:
		if upkeep.work_on_nodes():
			return true
	return links.work() or islands.work()


## No walk on any floor costs less for each cell.
func least_rate() -> float:
	var least: float = INF
	for walker in walkers:
		least = minf(least, walker.least_rate())
	return least


func has_gap_nodes() -> bool:
	for graph in floors:
		if not graph.gap_nodes.is_empty():
			return true
	return false
