extends RefCounted
## Where an any-angle route starts or ends, joined to the portals of its tile.

const Flood = preload("flood.gd")
const Nodes = preload("../graph/nodes.gd")
const Point = preload("../base/point.gd")
const PortalGraph = preload("portal_graph.gd")
const Tile = preload("tile.gd")
const Walker = preload("../surface/walker.gd")
const Ways = preload("ways.gd")

var point: Point
## The closest node, to which it can walk.
var node: int = 0
var storey: int = 0
## By portal id: the cost in units of the way between them, and its bends, counted from this end.
var costs: Dictionary = {}
var bends: Dictionary = {}
## Null at a gap node.
var tile: Tile
var ways: Ways


func _init(at: Point, closest: int) -> void:
	point = at
	node = closest
	storey = Nodes.storey_of(closest)


func join(portals: PortalGraph, is_goal: bool, is_far: bool) -> void:
	var position: Point = Nodes.point_of(node)
	var keys: Array[int] = portals.keys_round(node)
	if keys.is_empty():
		var walker: Walker = portals.graph.walkers[storey]
		var cost: float = walker.measure(position, point) if is_goal else walker.measure(point, position)
		costs[portals.id_of(node)] = minf(Tile.in_units(cost, portals.unit), Tile.MOST_UNITS)
		bends[portals.id_of(node)] = []
		return
	tile = portals.tile_of(keys[-1])
	ways = Ways.new(Flood.new(portals.graph, storey, tile.boxes, is_goal), point, position, is_far)
	for place in range(tile.ids.size()):
		var way_cost: float = ways.cost_to(Nodes.point_of(tile.nodes[place]))
		if way_cost < INF:
			costs[tile.ids[place]] = Tile.in_units(way_cost, portals.unit)
			bends[tile.ids[place]] = ways.bends
