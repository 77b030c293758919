extends RefCounted
## A node is one number, made of its floor and its position in half cells. So nodes rise in reading order, and a gap
## node has the same number whatever edits led to it.

const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")

const NONE: int = -1
## Odd, because Godot 3's dictionaries hash a whole number by its lowest bits.
const ROW: int = 70001
const STOREY: int = ROW * ROW

## A node's edges are a byte with a bit for each direction. The opposite of direction d is d ^ 2.
const EAST: int = 0
const SOUTH: int = 1
const WEST: int = 2
const NORTH: int = 3
const SOUTH_EAST: int = 4
const SOUTH_WEST: int = 5
const STEP_X: Array[int] = [1, 0, -1, 0, 1, -1, -1, 1]
const STEP_Y: Array[int] = [0, 1, 0, -1, 1, 1, -1, -1]
## The directions that lead to a later node.
const FORWARD: Array[int] = [0, 1, 4, 5]


## From the file's number for it, which has 18 bits each for x and y.
static func of_key(key: int) -> int:
	return (key >> 36) * STOREY + ((key >> 18) & 0x3ffff) * ROW + (key & 0x3ffff)


static func storey_of(node: int) -> int:
	return Numbers.quotient(node, STOREY)


static func point_of(node: int) -> Point:
	return Point.new((node % ROW) * 0.5, (node % STOREY - node % ROW) * 0.5 / ROW)


## Adds a value to the list that a dictionary has for a key.
static func add_to(lists: Dictionary, key: int, value: Variant) -> void:
	if lists.has(key):
		lists[key].append(value)
	else:
		lists[key] = [value]
