extends Reference
## Takes the place of the loader's base/platform.gd in Godot 3.


static func read_text(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else null


static func parse(text):
	var parsed = JSON.parse(text)
	return parsed.result if parsed.error == OK else null


static func microseconds():
	return OS.get_ticks_usec()


static func floats(count, value):
	var list = [value]
	while list.size() < count:
		list += list
	list.resize(count)
	return list


static func integers(count, value):
	return floats(count, value)


static func bytes(count, value):
	var list = PoolByteArray([value, value, value, value, value, value, value, value])
	while list.size() < count:
		list.append_array(PoolByteArray() + list)
	list.resize(count)
	return list


static func part_of(list, first, end):
	return list.subarray(first, end - 1) if end > first else PoolByteArray()


static func joined(parts):
	var whole = PoolByteArray()
	for part in parts:
		whole.append_array(part)
	return whole


## With this header they are a serialised array, which the engine reads far faster than a script could.
static func floats_of(list):
	var header = StreamPeerBuffer.new()
	header.put_32(TYPE_REAL_ARRAY)
	header.put_32(list.size() >> 2)
	return bytes2var(joined([header.data_array, list]))


static func is_whole_vector(_value):
	return false
