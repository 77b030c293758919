extends RefCounted
## Arithmetic that gives the editor's last bits.


static func least(a: float, b: float) -> float:
	return a if a < b else b


static func greatest(a: float, b: float) -> float:
	return a if a > b else b


static func between(value: float, low: float, high: float) -> float:
	return low if value < low else (high if value > high else value)


## Of two whole numbers that are not negative.
static func quotient(dividend: int, divisor: int) -> int:
	@warning_ignore("integer_division")
	return dividend / divisor


static func to_32_bits(value: float) -> float:
	return PackedFloat32Array([value])[0]


## Distances that differ only by rounding get one rank.
static func nearness_rank(length: float) -> float:
	return floorf(length * 1e9 + 0.5)


## How far to the side a disc reaches, `rise` above or below its centre.
static func half_chord(radius: float, rise: float) -> float:
	var squared: float = radius * radius - rise * rise
	return sqrt(squared) if squared > 0.0 else 0.0


## By Taylor series, since `sin` differs from one platform to the next.
static func sine_and_cosine(degrees: float) -> PackedFloat64Array:
	var quarters: int = floori(degrees / 90.0 + 0.5)
	var rest: float = (degrees - quarters * 90.0) * PI / 180.0
	var sine: float = 1.0
	var cosine: float = 1.0
	for power in range(20, 0, -2):
		sine = 1.0 - sine * rest * rest / (power * (power + 1))
		cosine = 1.0 - cosine * rest * rest / (power * (power - 1))
	sine *= rest
	for _turn in range(quarters & 3):
		var turned: float = 0.0 - sine
		sine = cosine
		cosine = turned
	return PackedFloat64Array([sine, cosine])


## The items by rising key. Unlike the engine's sort, it keeps equal ones in their order.
static func sorted_by(items: Array, keys: Array) -> Array:
	var sorted: Array = []
	var sorted_keys: Array = []
	for index in range(items.size()):
		var at: int = sorted_keys.bsearch(keys[index], false)
		sorted_keys.insert(at, keys[index])
		sorted.insert(at, items[index])
	return sorted
