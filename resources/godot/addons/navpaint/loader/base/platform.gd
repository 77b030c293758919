extends RefCounted
## What Godot 3 does in another way. Its loader has another file in the place of this one.


## Null if the file cannot be read.
static func read_text(path: String) -> Variant:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return null
	return file.get_as_text()


## Null if the text is not JSON.
static func parse(text: String) -> Variant:
	var json: JSON = JSON.new()
	return json.data if json.parse(text) == OK else null


static func microseconds() -> int:
	return Time.get_ticks_usec()


static func floats(count: int, value: float) -> PackedFloat64Array:
	var list: PackedFloat64Array = PackedFloat64Array()
	list.resize(count)
	list.fill(value)
	return list


static func integers(count: int, value: int) -> PackedInt64Array:
	var list: PackedInt64Array = PackedInt64Array()
	list.resize(count)
	list.fill(value)
	return list


static func bytes(count: int, value: int) -> PackedByteArray:
	var list: PackedByteArray = PackedByteArray()
	list.resize(count)
	list.fill(value)
	return list


static func part_of(list: PackedByteArray, first: int, end: int) -> PackedByteArray:
	return list.slice(first, end) if end > first else PackedByteArray()


static func joined(parts: Array) -> PackedByteArray:
	var whole: PackedByteArray = PackedByteArray()
	for part in parts:
		whole.append_array(part)
	return whole


static func floats_of(list: PackedByteArray) -> PackedFloat32Array:
	return PackedFloat32Array() if list.is_empty() else list.to_float32_array()


static func is_whole_vector(value: Variant) -> bool:
	return value is Vector2i
