extends RefCounted
## The baked costs from and to a few portals, which bound the cost between any two far better than their distance does.
## A column stays a lower bound as long as it rises along no step by more than the step costs. So after an edit only
## decreases need to spread. Landmarks change how much a search expands, and never its route.

const Heap = preload("../base/heap.gd")
const Packing = preload("../file/packing.gd")
const PortalGraph = preload("portal_graph.gd")

## A column counts in this many of the portal graph's units for each cell between nodes.
const COARSE: int = 256
## For a portal that is not joined to the landmark. Any cap leaves a column valid.
const FAR: int = 1 << 30
## Portals that are lowered in one piece of work.
const PIECE: int = 32

## By id, the cost from a landmark. The odd columns hold the cost to one.
var columns: Array = []
var coarse: float = 1.0

var _portals: PortalGraph
var _packed: Array = []
## By column, the portals whose steps have yet to be checked.
var _queues: Array[Heap] = []


func _init(portals: PortalGraph) -> void:
	_portals = portals
	_packed = portals.graph.agent.landmarks
	coarse = COARSE * portals.graph.floors[0].spacing * 1.0


## Unpacks a column, or catches up a little with the edits. Returns false if nothing was due.
func work() -> bool:
	if _packed.is_empty():
		return false
	if columns.size() < _packed.size():
		columns.append(Packing.unpack_series(_packed[columns.size()]))
		_queues.append(Heap.new())
		# Routes are the same without them.
		if columns[-1].size() != _portals.graph.agent.portals.size():
			_packed = []
			columns = []
		return true
	if _portals.rebuild():
		return true
	if not _portals.changed_ids.is_empty():
		_queue_changes()
		return true
	for column in range(columns.size()):
		if _queues[column].size > 0:
			_lower(column)
			return true
	return false


func _queue_changes() -> void:
	for column in range(columns.size()):
		var values: PackedInt64Array = columns[column]
		while values.size() < _portals.nodes.size():
			values.append(FAR)
		for id in _portals.changed_ids:
			if values[id] < FAR:
				_queues[column].push(id, values[id] * 1.0)
	_portals.changed_ids.clear()


func _lower(column: int) -> void:
	var values: PackedInt64Array = columns[column]
	var queue: Heap = _queues[column]
	for _each in range(mini(PIECE, queue.size)):
		var key: float = queue.keys[0]
		var id: int = queue.pop()
		if key != values[id]:
			continue
		var steps: Array = _portals.steps_of(id, column % 2 == 1)
		var costs: PackedFloat64Array = steps[1]
		var at: int = 0
		for next in steps[0]:
			var value: int = values[id] + int(costs[at] / coarse)
			at += 1
			if value < values[next]:
				values[next] = value
				queue.push(next, value * 1.0)
