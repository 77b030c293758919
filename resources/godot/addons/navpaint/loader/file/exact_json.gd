extends RefCounted
## Reads JSON with correctly rounded numbers. The engine's own can be a bit off, and that moves ties between routes.

const Platform = preload("../base/platform.gd")

## Begins a string that stands for a number while the engine parses the text.
const MARK: String = "<number>"
const DIGITS: String = "0123456789"
## The greatest power of ten that a float holds exactly.
const EXACT_POWER: int = 22


## Null if the text is not JSON.
static func parse(text: String) -> Variant:
	# With no escaped quotes, every other part lies outside the strings.
	var parts: PackedStringArray = text.replace("\\\\", "\\u005c").replace("\\\"", "\\u0022").split("\"")
	var marked: PackedStringArray = PackedStringArray()
	for at in range(parts.size()):
		var part: String = parts[at]
		if at % 2 == 1:
			marked.append("\\u0020" + part if part.begins_with(MARK) else part)
		else:
			marked.append(_mark_numbers(part) if "." in part or "e-" in part or "e+" in part else part)
	var whole: String = "\"".join(marked)
	return _restore(Platform.parse(whole.substr(maxi(whole.find("{"), 0), whole.length())))


static func _mark_numbers(part: String) -> String:
	var marked: String = ""
	var at: int = 0
	while at < part.length():
		var end: int = at + 1
		if part[at] == "-" or part[at] in DIGITS:
			while end < part.length() and (part[end] in DIGITS or part[end] in ".eE+-"):
				end += 1
			marked += "\"" + MARK + part.substr(at, end - at) + "\""
		else:
			marked += part[at]
		at = end
	return marked


static func _restore(value: Variant) -> Variant:
	if value is Dictionary:
		for key in value:
			value[key] = _restore(value[key])
	elif value is Array:
		for at in range(value.size()):
			value[at] = _restore(value[at])
	elif value is String and value.begins_with(MARK):
		return _number_of(value.trim_prefix(MARK).to_lower())
	elif value is String and value.begins_with(" " + MARK):
		return value.trim_prefix(" ")
	return value


static func _number_of(text: String) -> float:
	var digits: String = text.get_slice("e", 0)
	var exponent: int = clampi(int(text.get_slice("e", 1)), -400, 400) if "e" in text else 0
	if "." in digits:
		exponent -= digits.length() - digits.find(".") - 1
	var whole: int = 0
	for digit in digits:
		if digit in DIGITS and whole < (1 << 58):
			whole = whole * 10 + int(digit)
		elif digit in DIGITS:
			exponent += 1
	return _scaled(whole, exponent) * (-1.0 if text.begins_with("-") else 1.0)


## Works with the sum of two floats, which has twice the digits, and rounds once at the end.
static func _scaled(whole: int, exponent: int) -> float:
	var high: float = whole * 1.0
	var low: float = (whole - int(high)) * 1.0
	var left: int = absi(exponent)
	while left > 0:
		var power: float = 1.0
		for _each in range(mini(left, EXACT_POWER)):
			power *= 10.0
		left -= EXACT_POWER
		if exponent > 0:
			low = low * power + _product_error(high, power)
			high *= power
		else:
			var share: float = high / power
			low = (high - share * power - _product_error(share, power) + low) / power
			high = share
	return high if is_nan(low) else high + low


## What rounding takes from a product, by Dekker's method.
static func _product_error(a: float, b: float) -> float:
	var a_high: float = a * 134217729.0 - (a * 134217729.0 - a)
	var b_high: float = b * 134217729.0 - (b * 134217729.0 - b)
	return a_high * b_high - a * b + a_high * (b - b_high) + (a - a_high) * b_high + (a - a_high) * (b - b_high)
