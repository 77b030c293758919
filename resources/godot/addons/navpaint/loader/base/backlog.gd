extends RefCounted
## The parts of one floor on which some work is due. It holds one region to a block, however many edits pile up.

const Region = preload("region.gd")
const Regions = preload("regions.gd")

var _side: int = 0
var _regions: Dictionary = {}


func _init(side: int) -> void:
	_side = side


func has_work() -> bool:
	return not _regions.is_empty()


func add(region: Region) -> void:
	if not region.has_area():
		return
	var blocks: Region = Regions.coarsened(region, _side)
	for row in range(blocks.top, blocks.bottom):
		for column in range(blocks.left, blocks.right):
			var part: Region = Regions.overlap(region, Regions.square(column * _side, row * _side, _side))
			var key: int = row * 65537 + column
			_regions[key] = Regions.union(part, _regions[key]) if _regions.has(key) else part


func regions() -> Array:
	return _regions.values()


func take() -> Region:
	for key in _regions:
		var region: Region = _regions[key]
		_regions.erase(key)
		return region
	return null
