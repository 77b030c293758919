extends RefCounted
## Where the jumps of jump point search run and stop, on a floor without hills. Each node is looked at when a jump first
## comes to it.
##
## An edge is even if it costs, both ways, its plain length at the one cost that both its nodes have. After arriving
## over an even edge, a way on is left out if other even edges lead there from the previous node for less, or for the
## same with the diagonal step first. With four neighbours, a step up or down counts as the diagonal one.

const EdgeCosts = preload("../graph/edge_costs.gd")
const FloorGraph = preload("../graph/floor_graph.gd")
const Graph = preload("../graph/graph.gd")
const Links = preload("../graph/links.gd")
const Nodes = preload("../graph/nodes.gd")
const Platform = preload("../base/platform.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")

const ALL: int = 0xff
## Bits of `_known`.
const HAS_EVEN: int = 1
const HAS_TURNS: int = 2
## As a distance to a stop: it is further.
const FURTHER: int = 255
## By arrival, the ways on that need no stop.
const NATURAL: Array[int] = [0x01, 0x02, 0x04, 0x08, 0x13, 0x26, 0x4c, 0x89]
const NATURAL_OF_FOUR: Array[int] = [0x01, 0x07, 0x04, 0x0d]

var graph: FloorGraph
var is_four: bool = false

var _costs: EdgeCosts
var _links: Links
var _known: PackedByteArray = PackedByteArray()
## By box: its even edges, and the arrivals after which there is more to try than the natural ways on.
var _even: PackedByteArray = PackedByteArray()
var _turns: PackedByteArray = PackedByteArray()
## By box and straight direction, how far it is to a stop, or 0 if that is not known. An edit empties it.
var _stops: PackedByteArray = PackedByteArray()


func _init(whole: Graph, storey: int) -> void:
	graph = whole.floors[storey]
	is_four = graph.neighbours == 4
	_costs = whole.edge_costs[storey]
	_links = whole.links
	_known = Platform.bytes(graph.areas.size(), 0)
	_even = Platform.bytes(graph.areas.size(), 0)
	_turns = Platform.bytes(graph.areas.size(), 0)


func forget(boxes: Region) -> void:
	_stops = PackedByteArray()
	var near: Region = Regions.overlap(boxes, graph.extent)
	for row in range(near.top, near.bottom):
		var row_start: int = graph.box_at(0, row)
		for column in range(near.left, near.right):
			_known[row_start + column] = 0


func even_of(box: int) -> int:
	if graph.walker.is_uniform:
		return graph.edges[box]
	if not _known[box] & HAS_EVEN:
		_even[box] = _even_edges(box)
		_known[box] |= HAS_EVEN
	return _even[box]


func turns_of(box: int) -> int:
	if not _known[box] & HAS_TURNS:
		_turns[box] = _find_turns(box)
		_known[box] |= HAS_TURNS
	return _turns[box]


## Every way is tried from the ends of links and gap edges.
func is_junction(node: int) -> bool:
	return graph.gap_edges.has(node) or _links.from_node.has(node) or _links.to_node.has(node)


## How many nodes it is to the next stop in a straight direction. There always is one: no edge leaves the floor.
func distance_to_stop(box: int, way: int) -> int:
	if _stops.is_empty():
		_stops = Platform.bytes(4 * graph.areas.size(), 0)
	var offset: int = graph.offsets[way]
	var length: int = 0
	var at: int = box
	var rest: int = _stops[4 * at + way]
	if rest != 0 and rest != FURTHER:
		return rest
	while rest == 0 or rest == FURTHER:
		length += 1 if rest == 0 else FURTHER - 1
		at = box + length * offset
		if (turns_of(at) | ~even_of(at)) & (1 << way):
			rest = 0
			break
		rest = _stops[4 * at + way]
	for step in range(length):
		_stops[4 * (box + step * offset) + way] = mini(length + rest - step, FURTHER)
	return length + rest


## The directions worth trying from a node after arriving at it in a direction.
func ways_on(box: int, arrival: int) -> int:
	var own: int = even_of(box)
	if not (own >> (arrival ^ 2)) & 1:
		return graph.exits_of(box)
	var previous: int = even_of(box - graph.offsets[arrival])
	var beaten: int = 1 << (arrival ^ 2)
	for hand in range(2):
		if is_four:
			var side: int = Nodes.NORTH if hand == 1 else Nodes.SOUTH
			if Nodes.STEP_X[arrival] != 0 and (previous >> side) & 1:
				beaten |= _has_even(box, side, arrival ^ 2) << side
		elif arrival < 4:
			var side: int = (arrival + 1 + 2 * hand) & 3
			var ahead: int = 4 + (side if hand == 1 else arrival)
			if (previous >> side) & 1:
				beaten |= 1 << (4 + (arrival ^ 2 if hand == 1 else side))
			if (previous >> ahead) & 1:
				beaten |= (1 << side) | (_has_even(box, side, arrival) << ahead)
		else:
			var along: int = (arrival + hand) & 3
			var back: int = ((arrival + 1 - hand) & 3) ^ 2
			if (previous >> along) & 1:
				beaten |= (1 << back) | (_has_even(box, back, along) << (4 + ((arrival + 3 + 2 * hand) & 3)))
	return graph.exits_of(box) & ~(beaten & own)


## 1 if the neighbour on one side has an even edge in a direction.
func _has_even(box: int, side: int, way: int) -> int:
	return (even_of(box + graph.offsets[side]) >> way) & 1


func _find_turns(box: int) -> int:
	var has_junctions: bool = not (graph.gap_edges.is_empty() and _links.edges.is_empty())
	if has_junctions and is_junction(graph.node_of_box(box)):
		return ALL
	var own: int = even_of(box)
	var all: int = 0xf if is_four else ALL
	if (
		own == all
		and even_of(box - 1) & even_of(box + 1) & even_of(box - graph.stride) & even_of(box + graph.stride) == all
	):
		return 0
	var turns: int = 0
	for arrival in range(graph.neighbours):
		var natural: int = NATURAL_OF_FOUR[arrival] if is_four else NATURAL[arrival]
		if (own >> (arrival ^ 2)) & 1 and ways_on(box, arrival) & ~(natural & own):
			turns |= 1 << arrival
	return turns


func _even_edges(box: int) -> int:
	var costs: PackedFloat64Array = graph.walker.costs
	var areas: PackedByteArray = graph.areas
	var offsets: PackedInt64Array = graph.offsets
	var cost: float = costs[areas[box]]
	var is_measured: bool = graph.spacing > 1 or graph.walker.has_fields
	var even: int = graph.edges[box]
	for way in range(graph.neighbours):
		if (
			(even >> way) & 1
			and (costs[areas[box + offsets[way]]] != cost or (is_measured and not _is_plain(box, way, cost)))
		):
			even ^= 1 << way
	return even


func _is_plain(box: int, way: int, rate: float) -> bool:
	var plain: float = rate * graph.spacing * (1.0 if way < 4 else EdgeCosts.ROOT_TWO)
	if absf(_costs.of_edge(box, way) - plain) > 1e-13 * plain:
		return false
	return absf(_costs.of_edge(box + graph.offsets[way], way ^ 2) - plain) <= 1e-13 * plain
