extends RefCounted
## The work that is due on one agent's floor after loading or an edit, in pieces that a frame can afford. Each stage
## needs the one before it finished.

const Backlog = preload("../base/backlog.gd")
const FloorGraph = preload("floor_graph.gd")
const Footing = preload("../surface/footing.gd")
const Gaps = preload("gaps.gd")
const Nodes = preload("nodes.gd")
const Platform = preload("../base/platform.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Walker = preload("../surface/walker.gd")

## In cells or boxes a side.
const GROUND_PIECE: int = 32
const NODE_PIECE: int = 8
const GAP_PIECE: int = 16

var graph: FloorGraph

var _areas: Array = []
var _footing: Footing
var _gaps: Gaps
var _due_ground: Backlog = Backlog.new(GROUND_PIECE)
var _due_covers: Backlog = Backlog.new(GROUND_PIECE)
var _due_penalties: Backlog = Backlog.new(GROUND_PIECE)
var _due_nodes: Backlog = Backlog.new(NODE_PIECE)
var _due_gaps: Backlog = Backlog.new(GAP_PIECE)
var _untraced: Array = []


## `baked` is the graph in the file, unpacked.
func _init(walker: Walker, baked: Dictionary, areas: Array) -> void:
	graph = FloorGraph.new(walker, baked)
	_gaps = Gaps.new(graph)
	_areas = areas
	var extent: Region = walker.surface.extent
	if baked.blocked.is_empty():
		walker.blocked = Platform.bytes(walker.cells.size(), 0)
		_due_ground.add(extent)
		if graph.has_gaps:
			_due_gaps.add(graph.extent)
	else:
		walker.blocked = baked.blocked
		for key in baked.gapNodes:
			graph.gap_nodes[Nodes.of_key(key)] = true
		_untraced = graph.gap_nodes.keys()
	for cover in walker.surface.covers.values():
		_due_covers.add(Regions.overlap(cover.region, extent))
	for surface in walker.surfaces:
		if (
			not surface.block.penalties.is_empty()
			and (surface == walker.surface or surface.storey in walker.surface.owners.values())
		):
			_due_penalties.add(extent)


## Returns the boxes that may change.
func note_change(cells: Region, is_cost_only: bool) -> Region:
	var boxes: Region = graph.boxes_near(cells)
	(_due_penalties if is_cost_only else _due_covers).add(Regions.overlap(cells, graph.walker.surface.extent))
	if not is_cost_only:
		_due_nodes.add(boxes)
	if not graph.has_gaps:
		return boxes
	_gaps.forget()
	_due_gaps.add(Regions.overlap(Regions.grown(boxes, Gaps.REACH), graph.extent))
	return Regions.overlap(Regions.grown(boxes, Gaps.REACH + 1), graph.extent)


## Does a little of what the walker needs. Returns false if nothing was due.
func work_on_ground() -> bool:
	if _due_ground.has_work():
		if _footing == null:
			_footing = Footing.new(graph.walker, _areas)
		graph.walker.block_ground(_footing.blocked_cells(_due_ground.take()))
	elif _due_covers.has_work():
		graph.walker.mark_covers(_due_covers.take())
	elif _due_penalties.has_work():
		graph.walker.weigh_penalties(_due_penalties.take())
	else:
		_footing = null
		return false
	return true


func work_on_nodes() -> bool:
	if _due_nodes.has_work():
		graph.repair(_due_nodes.take())
	elif not _untraced.is_empty():
		_gaps.trace_round(_untraced.pop_back())
	elif _due_gaps.has_work():
		_gaps.repair(_due_gaps.take())
	else:
		_gaps.forget()
		return false
	return true
