extends RefCounted
## The ground that several floors from a scene hold.

const Numbers = preload("../base/numbers.gd")
const Surface = preload("surface.gd")


## The other floors that hold this very ground.
static func twins_of(surfaces: Array[Surface], storey: int, x: float, y: float) -> Array[int]:
	var twins: Array[int] = []
	var surface: Surface = surfaces[storey]
	var column: int = floori(x)
	var row: int = floori(y)
	if not surface.has_scene_ground(column, row):
		return twins
	var top: int = surface.tops[surface.index_of(column, row)]
	for other in surfaces:
		if other != surface and other.has_scene_ground(column, row) and other.tops[other.index_of(column, row)] == top:
			twins.append(other.storey)
	return twins


## Finds whose each borrowed cell is.
static func find_owners(surfaces: Array[Surface], surface: Surface) -> void:
	var cell: int = surface.kinds.find(Surface.BORROWED)
	while cell >= 0:
		var column: int = surface.extent.left + cell % surface.stride
		var row: int = surface.extent.top + Numbers.quotient(cell, surface.stride)
		for twin in twins_of(surfaces, surface.storey, column, row):
			if (
				surfaces[twin].kinds[surfaces[twin].index_of(column, row)] == Surface.OWN
				and not surface.owners.has(cell)
			):
				surface.owners[cell] = twin
		cell = surface.kinds.find(Surface.BORROWED, cell + 1)


## By floor, the spans of a door or an obstacle: on its own, and on each other that holds some of the ground under it.
static func spans_by_storey(surfaces: Array[Surface], storey: int, spans: PackedInt64Array) -> Dictionary:
	var found: Dictionary = {storey: spans}
	for at in range(0, spans.size() if surfaces[storey].is_scene else 0, 3):
		for column in range(spans[at + 1], spans[at + 2]):
			for twin in twins_of(surfaces, storey, column, spans[at]):
				if not found.has(twin):
					found[twin] = PackedInt64Array()
				for number in [spans[at], column, column + 1]:
					found[twin].append(number)
	return found
