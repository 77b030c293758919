extends RefCounted
## The portals of one tile and the ways between each two of them: read from the file, or found from one portal at a
## time.

const Flood = preload("flood.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const Nodes = preload("../graph/nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")
const PortalPlaces = preload("portal_places.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Walker = preload("../surface/walker.gd")
const Ways = preload("ways.gd")

## The cap keeps sums over vast penalties exact.
const MOST_UNITS: float = 1.0 * (1 << 46)
const SIDE: int = 17

var storey: int = 0
var boxes: Region
## The portals' nodes in reading order, and their numbers in the portal graph.
var nodes: Array = []
var ids: Array[int] = []
## By the place of a way's first portal, then its last: the cost in units, or infinity.
var costs: PackedFloat64Array = PackedFloat64Array()

var _graph: FloorGraph
var _unit: float = 1.0
## By way, its bends as slots: rows of `SIDE` from the tile's corner. A way back that is missing has those of the way
## there.
var _bends: Dictionary = {}
## While it is being built.
var _flood: Flood
var _next_source: int = 0


## Costs on the portal graph are whole units, so that ties are real whatever the order of a sum.
static func in_units(cost: float, unit: float) -> float:
	return clampf(ceilf(cost / unit), 1.0, MOST_UNITS) if cost < INF else INF


func _init(graph: FloorGraph, column: int, row: int, unit: float) -> void:
	_graph = graph
	_unit = unit
	storey = graph.storey
	boxes = Regions.square(column * Flood.TILE_EDGES, row * Flood.TILE_EDGES, SIDE)


## `numbers` are the tile's in a graph's baked `ways`.
func read(numbers: PackedInt64Array) -> void:
	var count: int = numbers[0]
	var columns: Array[int] = []
	var rows: Array[int] = []
	var slot: int = 0
	for place in range(count):
		slot += numbers[1 + place]
		columns.append(boxes.left + slot % SIDE)
		rows.append(boxes.top + int(slot * 1.0 / SIDE))
		nodes.append(_graph.node_at(columns[place], rows[place]))
	costs = Platform.floats(count * count, INF)
	var at: int = 1 + count
	for from in range(count - 1):
		var rate: float = (
			_graph.walker.costs[_graph.areas[_graph.box_at(columns[from], rows[from])]] * _graph.spacing / _unit
		)
		for to in range(from + 1, count):
			var across: int = columns[to] - columns[from]
			var down: int = rows[to] - rows[from]
			var cost: float = ceilf(sqrt(across * across + down * down) * rate)
			var way: int = from * count + to
			for _turn in range(2):
				var code: int = numbers[at] - 1
				at += 1
				if code >= 0:
					cost += (code >> 2) ^ -((code >> 1) & 1)
					costs[way] = cost
					if code & 1:
						_bends[way] = []
						for bend in range(numbers[at]):
							_bends[way].append(numbers[at + 1 + bend])
						at += 1 + numbers[at]
				way = to * count + from


func begin_building(whole: Graph) -> void:
	nodes = PortalPlaces.in_tile(_graph, whole.links, boxes)
	costs = Platform.floats(nodes.size() * nodes.size(), INF)
	if nodes.size() > 1:
		_flood = Flood.new(whole, storey, boxes, false)


## Finds the ways from one more portal. Returns false if all were found.
func build_on() -> bool:
	if _flood == null:
		return false
	var from: int = _next_source
	var count: int = nodes.size()
	var is_mirrored: bool = _flood.is_mirrored()
	var source: Point = Nodes.point_of(nodes[from])
	var ways: Ways = Ways.new(_flood, source, source, false)
	for to in range(from + 1 if is_mirrored else 0, count):
		var end: Point = Nodes.point_of(nodes[to])
		var cost: float = ways.cost_to(end) if to != from else INF
		if cost < INF:
			costs[from * count + to] = in_units(cost, _unit)
			if to < from or not ways.bends.is_empty():
				_keep_bends(from * count + to, ways.bends)
			if is_mirrored:
				costs[to * count + from] = in_units(_cost_back(source, ways.bends, end, cost), _unit)
	_next_source += 1
	if _next_source == count - int(is_mirrored):
		_flood = null
	return true


func add_bends(turns: Array[Point], from: int, to: int) -> void:
	var slots: Array = _bends.get(from * nodes.size() + to, [])
	if from > to and not _bends.has(from * nodes.size() + to):
		slots = _bends.get(to * nodes.size() + from, []).duplicate()
		slots.reverse()
	for slot in slots:
		turns.append(Nodes.point_of(_graph.node_at(boxes.left + slot % SIDE, boxes.top + Numbers.quotient(slot, SIDE))))


func _keep_bends(way: int, bends: Array[Point]) -> void:
	_bends[way] = []
	for bend in bends:
		_bends[way].append(
			(int(bend.y / _graph.spacing) - boxes.top) * SIDE + int(bend.x / _graph.spacing) - boxes.left
		)


func _cost_back(first: Point, bends: Array[Point], last: Point, cost_there: float) -> float:
	var walker: Walker = _graph.walker
	if walker.surface.currents.is_empty() and (not walker.is_hilly or walker.climb_cost == 0.0):
		return cost_there
	var cost: float = 0.0
	var from: Point = last
	for at in range(bends.size() - 1, -2, -1):
		var to: Point = bends[at] if at >= 0 else first
		cost += walker.cost_of(from, to)
		from = to
	return cost
