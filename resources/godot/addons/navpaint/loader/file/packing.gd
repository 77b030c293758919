extends RefCounted
## The packings of a path map. Damaged text gives a result of another size than was expected.

const Platform = preload("../base/platform.gd")


static func from_base64(text: String) -> PackedByteArray:
	return PackedByteArray() if text == "" or text.length() % 4 != 0 else Marshalls.base64_to_raw(text)


## At most `most` bytes. `values`, if given, gets each value that occurs as a key.
static func unpack_runs(text: String, most: int, values: Variant = null) -> PackedByteArray:
	var packed: PackedByteArray = from_base64(text)
	var parts: Array = []
	var written: int = 0
	var at: int = 0
	while at < packed.size():
		var header: int = 0
		var shift: int = 0
		var has_more: bool = true
		while has_more and at < packed.size() and shift < 35:
			has_more = packed[at] > 127
			header |= (packed[at] & 127) << shift
			shift += 7
			at += 1
		var count: int = header >> 1
		var end: int = at + (1 if header & 1 else count)
		written += count
		if end > packed.size() or written > most:
			return PackedByteArray()
		parts.append(Platform.bytes(count, packed[at]) if header & 1 else Platform.part_of(packed, at, end))
		while values != null and at < end:
			values[packed[at]] = true
			at += 1
		at = end
	return Platform.joined(parts)


## Numbers of seven bits a byte, lowest first.
static func numbers_in(packed: PackedByteArray) -> PackedInt64Array:
	var numbers: PackedInt64Array = PackedInt64Array()
	var number: int = 0
	var shift: int = 0
	for byte in packed:
		if byte < 128:
			numbers.append(number | (byte << shift))
			number = 0
			shift = 0
		else:
			number |= (byte & 127) << shift
			shift = (shift + 7) % 63
	return numbers


## Numbers that are stored as their differences, with the sign in the lowest bit.
static func unpack_series(text: String) -> PackedInt64Array:
	var series: PackedInt64Array = PackedInt64Array()
	var value: int = 0
	for number in numbers_in(from_base64(text)):
		value += (number >> 1) ^ -(number & 1)
		series.append(value)
	return series


## A scene's rows of whole numbers: pairs of how many are as their neighbours predict, and the next one's difference.
static func unpack_grid(text: String, columns: int, rows: int) -> PackedInt64Array:
	var numbers: PackedInt64Array = numbers_in(from_base64(text))
	var values: PackedInt64Array = Platform.integers(columns * rows, 0)
	var at: int = -1
	for pair in range(0, numbers.size(), 2):
		at += numbers[pair] + 1
		if at >= values.size() or pair + 1 == numbers.size():
			return PackedInt64Array()
		values[at] = (numbers[pair + 1] >> 1) ^ -(numbers[pair + 1] & 1)
	at = 0
	for row in range(rows):
		var sum: int = 0
		for _column in range(columns):
			sum += values[at]
			values[at] = sum + values[at - columns] if row > 0 else sum
			at += 1
	return values
