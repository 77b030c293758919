extends RefCounted
## The portals of an agent's graph and the steps between them. A tile is read or built when a search first comes to it.

const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Packing = preload("../file/packing.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Tile = preload("tile.gd")

var graph: Graph
## The cost of one unit.
var unit: float = 1.0
## By portal id, its node. An id stays with its node for good, and the baked portals come first.
var nodes: Array[int] = []
## How many tiles searches have had to build, which is far slower than reading them.
var built_count: int = 0
## As keys, the ids whose steps may have become cheaper since `Landmarks` last looked.
var changed_ids: Dictionary = {}

var _ids: Dictionary = {}
## By a key that is made as a node's number is: the tiles, and the bytes of those that have yet to be read.
var _tiles: Dictionary = {}
var _baked: Dictionary = {}
## Its keys are those of the tiles that an edit has made stale. The first may be half built.
var _stale: Dictionary = {}
var _half_built: Tile
## By id, the steps that leave it and those that reach it.
var _steps: Array[Dictionary] = [{}, {}]


func _init(whole: Graph) -> void:
	graph = whole
	var allowed: Array[float] = []
	for cost in graph.walkers[0].costs:
		if cost < INF:
			allowed.append(cost)
	if not allowed.is_empty():
		unit = maxf(allowed.min(), allowed.max() / (1 << 24)) / 1024.0
	for key in graph.agent.portals:
		id_of(Nodes.of_key(key))
	for floor_graph in graph.floors:
		var ways: Array = graph.agent.graphs[floor_graph.storey].ways
		if not ways.is_empty():
			var keys: Array[int] = keys_holding(floor_graph.storey, floor_graph.extent)
			for at in range(keys.size()):
				_baked[keys[at]] = ways[at]


func id_of(node: int) -> int:
	if not _ids.has(node):
		_ids[node] = nodes.size()
		nodes.append(node)
	return _ids[node]


## The keys of the tiles that hold any of some boxes, in reading order. Neighbours share their border.
func keys_holding(storey: int, boxes: Region) -> Array[int]:
	var keys: Array[int] = []
	if boxes.has_area():
		for row in range(maxi(boxes.top - 1, 0) >> 4, (boxes.bottom + 15) >> 4):
			for column in range(maxi(boxes.left - 1, 0) >> 4, (boxes.right + 15) >> 4):
				keys.append(storey * Nodes.STOREY + row * Nodes.ROW + column)
	return keys


## A gap node has none.
func keys_round(node: int) -> Array[int]:
	var keys: Array[int] = []
	var floor_graph: FloorGraph = graph.floors[Nodes.storey_of(node)]
	if not floor_graph.gap_nodes.has(node):
		var across: int = node % Nodes.ROW
		var column: int = int(across * 0.5 / floor_graph.spacing)
		var row: int = int((node % Nodes.STOREY - across) * 0.5 / Nodes.ROW / floor_graph.spacing)
		for tile_row in range((row - int(row > 0)) >> 4, (row >> 4) + 1):
			for tile_column in range((column - int(column > 0)) >> 4, (column >> 4) + 1):
				keys.append(floor_graph.storey * Nodes.STOREY + tile_row * Nodes.ROW + tile_column)
	return keys


func tile_of(key: int) -> Tile:
	if not _tiles.has(key):
		var tile: Tile = _new_tile(key)
		if _baked.has(key):
			tile.read(Packing.numbers_in(_baked[key]))
			_baked.erase(key)
		else:
			tile.begin_building(graph)
			while tile.build_on():
				pass
			built_count += 1
		_keep(key, tile)
	return _tiles[key]


## The steps that leave a portal, or those that reach it, as [ids, costs in units].
func steps_of(id: int, is_backward: bool) -> Array:
	var known: Dictionary = _steps[int(is_backward)]
	if not known.has(id):
		known[id] = _find_steps(id, is_backward)
	return known[id]


func note_change(storey: int, boxes: Region) -> void:
	_half_built = null
	for key in keys_holding(storey, Regions.overlap(boxes, graph.floors[storey].extent)):
		_stale[key] = true
		_baked.erase(key)
		_tiles.erase(key)
	_steps = [{}, {}]


## Builds a little of a stale tile. Returns false if there is none.
func rebuild() -> bool:
	for key in _stale:
		if not _tiles.has(key):
			if _half_built == null:
				_half_built = _new_tile(key)
				_half_built.begin_building(graph)
			if _half_built.build_on():
				return true
			_keep(key, _half_built)
		_half_built = null
		_stale.erase(key)
		_note_changed_ids(_tiles[key])
		return true
	return false


## Reads one of the baked tiles before a search asks for it. Returns false if none is left.
func read_ahead() -> bool:
	for key in _baked:
		tile_of(key)
		return true
	return false


func _new_tile(key: int) -> Tile:
	return Tile.new(
		graph.floors[Nodes.storey_of(key)], key % Nodes.ROW, Numbers.quotient(key % Nodes.STOREY, Nodes.ROW), unit
	)


func _keep(key: int, tile: Tile) -> void:
	for node in tile.nodes:
		tile.ids.append(id_of(node))
	_tiles[key] = tile


func _note_changed_ids(tile: Tile) -> void:
	var floor_graph: FloorGraph = graph.floors[tile.storey]
	var own: Array = tile.nodes.duplicate()
	for row in range(tile.boxes.top, tile.boxes.bottom if floor_graph.has_gaps else tile.boxes.top):
		for column in range(tile.boxes.left, tile.boxes.right):
			for node in floor_graph.gap_nodes_at(column, row):
				own.append(node)
	for node in own:
		changed_ids[id_of(node)] = true
		for step in _side_steps(node, false) + _side_steps(node, true):
			changed_ids[id_of(step[0])] = true


func _find_steps(id: int, is_backward: bool) -> Array:
	var ids: PackedInt64Array = PackedInt64Array()
	var costs: PackedFloat64Array = PackedFloat64Array()
	for key in keys_round(nodes[id]):
		var tile: Tile = tile_of(key)
		var place: int = tile.ids.find(id)
		if place < 0:
			continue
		var way: int = place if is_backward else place * tile.ids.size()
		var to_next: int = tile.ids.size() if is_backward else 1
		var ways: PackedFloat64Array = tile.costs
		for other in tile.ids:
			if ways[way] < INF:
				ids.append(other)
				costs.append(ways[way])
			way += to_next
	for step in _side_steps(nodes[id], is_backward):
		ids.append(id_of(step[0]))
		costs.append(Tile.in_units(step[1], unit))
	return [ids, costs]


## Along gap edges and over links, each as [node, cost].
func _side_steps(node: int, is_backward: bool) -> Array:
	var steps: Array = []
	for edge in graph.floors[Nodes.storey_of(node)].gap_edges.get(node, []):
		if edge[1 + int(is_backward)] < INF:
			steps.append([edge[0], edge[1 + int(is_backward)]])
	for link in (graph.links.to_node if is_backward else graph.links.from_node).get(node, []):
		steps.append([link.entry_node if is_backward else link.exit_node, link.cost])
	return steps
