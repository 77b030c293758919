extends RefCounted
## Between the engine's coordinates and the level's. A Vector2 holds the engine's two axes that are not height.

const FileCheck = preload("file_check.gd")
const Platform = preload("../base/platform.gd")
const Point = preload("../base/point.gd")

const HEIGHT: int = 2

var scale: float = 1.0
## For each of the engine's axes: the level's axis that it runs along, and which way.
var _along: Array[int] = []
var _signs: Array[float] = []


static func is_vector(value: Variant) -> bool:
	return value is Vector2 or value is Vector3 or Platform.is_whole_vector(value)


func _init(axes: Dictionary) -> void:
	scale = axes.scale
	for name in ["x", "y", "z"]:
		var bearing: int = FileCheck.BEARINGS.find(axes[name])
		_along.append(bearing >> 1)
		_signs.append(-1.0 if bearing & 1 else 1.0)


## As [x, y, z].
func to_level(vector: Variant) -> Array:
	var place: Array = [0.0, 0.0, 0.0]
	var taken: int = 0
	for axis in range(3):
		if _along[axis] != HEIGHT or vector is Vector3:
			place[_along[axis]] = _signs[axis] * vector[taken] / scale
			taken += 1
	return place


func to_point(vector: Variant) -> Point:
	var place: Array = to_level(vector)
	return Point.new(place[0], place[1])


func to_engine(place: Array, is_flat: bool) -> Variant:
	var parts: Array[float] = []
	for axis in range(3):
		if _along[axis] != HEIGHT or not is_flat:
			parts.append(_signs[axis] * place[_along[axis]] * scale)
	if is_flat:
		return Vector2(parts[0], parts[1])
	return Vector3(parts[0], parts[1], parts[2])


## A shape that has passed `Outline.fault_of`, in the level's coordinates.
func shape_to_level(shape: Dictionary) -> Dictionary:
	if shape.type == "polygon" or shape.type == "stroke":
		var points: Array[Point] = []
		for vector in shape.points:
			points.append(to_point(vector))
		return {
			"type": shape.type, "points": points, "width": shape.get("width", 0.0) / scale,
			"curved": shape.get("curved", false)
		}
	var corner: Point = to_point([shape.x, shape.y])
	var size: Point = to_point([shape.width, shape.height])
	var first: Point = to_point([1.0, 0.0])
	var second: Point = to_point([0.0, 1.0])
	var is_mirrored: bool = first.x * second.y < first.y * second.x
	return {
		"type": shape.type, "x": corner.x + minf(size.x, 0.0), "y": corner.y + minf(size.y, 0.0),
		"width": absf(size.x), "height": absf(size.y),
		"rotation": shape.get("rotation", 0.0) * (-1.0 if is_mirrored else 1.0),
	}
