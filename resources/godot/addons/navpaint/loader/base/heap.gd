extends RefCounted
## A priority queue. It moves equal keys as the editor's does, which decides the ties between paths over nodes.

var size: int = 0
var keys: PackedFloat64Array = PackedFloat64Array()
var _nodes: PackedInt64Array = PackedInt64Array()


func push(node: int, key: float) -> void:
	var hole: int = size
	size += 1
	if hole == keys.size():
		keys.append(key)
		_nodes.append(node)
	while hole > 0:
		var parent: int = (hole - 1) >> 1
		if keys[parent] <= key:
			break
		keys[hole] = keys[parent]
		_nodes[hole] = _nodes[parent]
		hole = parent
	keys[hole] = key
	_nodes[hole] = node


func pop() -> int:
	var first: int = _nodes[0]
	size -= 1
	var key: float = keys[size]
	var hole: int = 0
	var child: int = 1
	while child < size:
		if keys[child + 1] < keys[child]:
			child += 1
		if keys[child] >= key:
			break
		keys[hole] = keys[child]
		_nodes[hole] = _nodes[child]
		hole = child
		child += child + 1
	keys[hole] = key
	_nodes[hole] = _nodes[size]
	return first
