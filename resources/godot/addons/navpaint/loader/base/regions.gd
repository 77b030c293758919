extends RefCounted
## Regions from regions.

const Region = preload("region.gd")


static func overlap(a: Region, b: Region) -> Region:
	return Region.new(maxi(a.left, b.left), maxi(a.top, b.top), mini(a.right, b.right), mini(a.bottom, b.bottom))


static func union(a: Region, b: Region) -> Region:
	return Region.new(mini(a.left, b.left), mini(a.top, b.top), maxi(a.right, b.right), maxi(a.bottom, b.bottom))


static func grown(region: Region, margin: int) -> Region:
	return Region.new(region.left - margin, region.top - margin, region.right + margin, region.bottom + margin)


static func square(left: int, top: int, side: int) -> Region:
	return Region.new(left, top, left + side, top + side)


## The blocks of `size` by `size` that the region touches, counted in blocks.
static func coarsened(region: Region, size: int) -> Region:
	var side: float = size * 1.0
	return Region.new(
		floori(region.left / side), floori(region.top / side), ceili(region.right / side), ceili(region.bottom / side)
	)


## Of a floor or a graph in the file.
static func of_block(block: Dictionary) -> Region:
	return Region.new(int(block.left), int(block.top), int(block.left + block.columns), int(block.top + block.rows))


## Spans are a row, a first column and an end column each.
static func of_spans(spans: PackedInt64Array) -> Region:
	if spans.is_empty():
		return Region.new(0, 0, 0, 0)
	var region: Region = Region.new(spans[1], spans[0], spans[2], spans[0] + 1)
	for at in range(0, spans.size(), 3):
		region.left = mini(region.left, spans[at + 1])
		region.top = mini(region.top, spans[at])
		region.right = maxi(region.right, spans[at + 2])
		region.bottom = maxi(region.bottom, spans[at] + 1)
	return region
