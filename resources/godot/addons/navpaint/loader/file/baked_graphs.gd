extends RefCounted
## Unpacks, in place, an agent's graphs in the file and what is baked with them.

const Packing = preload("packing.gd")
const Platform = preload("../base/platform.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const Surface = preload("../surface/surface.gd")


## Returns false if they are damaged.
static func unpack(agent: Dictionary, surfaces: Array[Surface]) -> bool:
	agent.portals = Packing.unpack_series(agent.portals)
	for surface in surfaces:
		var graph: Dictionary = agent.graphs[surface.storey]
		var extent: Region = Regions.coarsened(surface.extent, surface.grid.spacing)
		var corner: Region = Regions.of_block(graph)
		var size: int = (extent.right - extent.left) * (extent.bottom - extent.top)
		var values: Dictionary = {0: true}
		graph.nodes = Packing.unpack_runs(graph.nodes, size, values)
		graph.edges = Packing.unpack_runs(graph.edges, size)
		if (
			[corner.left, corner.top, corner.right, corner.bottom]
			!= [extent.left, extent.top, extent.right, extent.bottom]
		):
			return false
		if graph.nodes.size() != size or graph.edges.size() != size or values.keys().max() > agent.costs.size():
			return false
		var has_blocked: bool = graph.blocked != ""
		graph.blocked = Packing.unpack_runs(graph.blocked, surface.cells.size())
		graph.gapNodes = Packing.unpack_series(graph.gapNodes)
		var has_ways: bool = graph.ways != ""
		graph.ways = _split_tiles(Packing.unpack_runs(graph.ways, 1 << 30))
		if (
			(has_blocked and graph.blocked.size() != surface.cells.size())
			or (has_ways and graph.ways.size() != _tile_count(extent))
		):
			return false
	return true


static func _tile_count(boxes: Region) -> int:
	var columns: int = ((boxes.right + 15) >> 4) - (maxi(boxes.left - 1, 0) >> 4)
	return columns * (((boxes.bottom + 15) >> 4) - (maxi(boxes.top - 1, 0) >> 4))


## Each tile's bytes follow their count.
static func _split_tiles(bytes: PackedByteArray) -> Array:
	var tiles: Array = []
	var count: int = 0
	var shift: int = 0
	var at: int = 0
	while at < bytes.size():
		count |= (bytes[at] & 127) << shift
		shift += 7
		at += 1
		if shift > 28 or at + count > bytes.size():
			return []
		if bytes[at - 1] < 128:
			# A tile has at least a byte for its count of portals, for each of them and for each way.
			if count == 0 or count <= mini(bytes[at], 128) * mini(bytes[at], 128):
				return []
			tiles.append(Platform.part_of(bytes, at, at + count))
			at += count
			count = 0
			shift = 0
	return tiles
