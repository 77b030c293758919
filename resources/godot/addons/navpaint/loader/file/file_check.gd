extends RefCounted
## Says what is wrong with a parsed path map, and fills in the fields that an older one lacks.

const FORMAT: String = "navpaint-pathmap"
const FEATURES: Array = ["any-angle", "penalties", "currents", "slopeSmoothing", "anySlope", "depth", "scene"]
const MODES: Array = ["off", "skip", "taut", "any-angle"]
const BEARINGS: Array = ["east", "west", "south", "north", "up", "down"]
const MOST_CELLS: int = 8192 * 8192

## A value of the right type for each field. A list holds one such for its items.
const SPOT: Dictionary = {"x": 0.0, "y": 0.0, "floor": 0.0}
const GROUND: Dictionary = {
	"unit": 0.0, "height": 0.0, "step": 0.0, "kinds": "", "tops": "", "headrooms": "", "steps": "", "slopes": "",
}
const FLOOR: Dictionary = {
	"id": "", "left": 0.0, "top": 0.0, "columns": 0.0, "rows": 0.0, "elevation": 0.0, "hasSea": false, "seaLevel": 0.0,
	"cells": "", "heights": "", "slopeSmoothing": 0.0, "penalties": [{"id": "", "values": ""}],
	"currents": [{"x": 0.0, "y": 0.0, "strength": 0.0, "oneWay": false}], "currentSpans": [0.0],
}
const GRAPH: Dictionary = {
	"left": 0.0, "top": 0.0, "columns": 0.0, "rows": 0.0, "nodes": "", "edges": "", "blocked": "", "gapNodes": "",
	"ways": "",
}
const AGENT: Dictionary = {
	"id": "", "radius": 0.0, "speed": 0.0, "maxSlope": 0.0, "climbCost": 0.0, "maxDip": 0.0, "maxDepth": 0.0,
	"height": -1.0, "step": -1.0, "floats": false, "smooth": "", "costs": [0.0], "speeds": [0.0],
	"penalties": [{"id": "", "weight": 0.0}], "graphs": [GRAPH], "portals": "", "landmarks": [""],
}
const FILE: Dictionary = {
	"origin": {"x": 0.0, "y": 0.0}, "cellSize": 0.0, "columns": 0.0, "rows": 0.0, "nodeSpacing": 0.0, "neighbours": 0.0,
	"uses": [""], "axes": {"scale": 1.0, "x": "east", "y": "south", "z": "up"},
	"areas": [{"id": "", "speed": -1.0, "depth": 0.0, "anySlope": false}], "floors": [FLOOR], "agents": [AGENT],
	"links": [{"id": "", "from": SPOT, "to": SPOT, "cost": 0.0, "oneWay": false, "agents": [0.0]}],
	"doors": [{"id": "", "floor": 0.0, "open": false, "spans": [0.0]}],
	"places": [{"id": "", "name": "", "at": SPOT, "tags": [""]}],
}
## These may be missing, and then have the value above. Such a list is empty.
const LATER_FIELDS: Array = [
	"uses", "axes", "places", "areas.speed", "areas.depth", "areas.anySlope", "floors.slopeSmoothing",
	"floors.penalties",
	"floors.currents", "floors.currentSpans", "agents.height", "agents.step", "agents.speeds", "agents.penalties",
	"agents.portals", "agents.landmarks", "agents.graphs.blocked", "agents.graphs.gapNodes", "agents.graphs.ways",
]


## Empty if nothing is. Packed fields are checked as they are unpacked.
static func fault_of(file: Variant) -> String:
	if not file is Dictionary or str(file.get("format")) != FORMAT:
		return "is not a Navpaint path map"
	if typeof(file.get("version")) != TYPE_FLOAT or not file.version in [1.0, 2.0]:
		return "has a version that this loader does not read"
	var place: String = _misfit(file, FILE, "")
	if place != "":
		return "%s is missing or of the wrong type" % place.trim_prefix(".")
	for feature in file.uses:
		if not feature in FEATURES:
			return "uses %s, which this loader lacks" % feature
	var part: String = _damaged_part(file)
	return "" if part == "" else part + " is damaged"


static func _misfit(value: Variant, model: Variant, place: String) -> String:
	if typeof(value) != typeof(model):
		return place
	if model is Array:
		for item in value:
			var in_item: String = _misfit(item, model[0], place)
			if in_item != "":
				return in_item
	elif model is Dictionary:
		for key in model:
			var field: String = place + "." + key
			if not value.has(key) and field.trim_prefix(".") in LATER_FIELDS:
				value[key] = [] if model[key] is Array else model[key]
			var in_field: String = _misfit(value.get(key), model[key], field)
			if in_field != "":
				return in_field
	return ""


static func _damaged_part(file: Dictionary) -> String:
	var is_sized: bool = file.cellSize > 0 and file.nodeSpacing >= 1 and file.columns * file.rows <= MOST_CELLS
	if not (is_sized and file.neighbours in [4.0, 8.0]) or file.floors.is_empty() or file.agents.is_empty():
		return "the grid"
	if not _are_axes(file.axes):
		return "the field axes"
	for block in file.floors:
		var is_inside: bool = block.left + block.columns <= file.columns and block.top + block.rows <= file.rows
		if not is_inside or block.left < 0 or block.top < 0 or block.columns < 0 or block.rows < 0:
			return "floor " + block.id
		if block.has("sceneGround") and _misfit(block.sceneGround, GROUND, "sceneGround") != "":
			return "floor " + block.id
	for agent in file.agents:
		var is_listed: bool = agent.costs.size() == file.areas.size() and agent.graphs.size() == file.floors.size()
		if not (is_listed and agent.speed > 0 and agent.radius >= 0 and agent.smooth in MODES) or 0.0 in agent.costs:
			return "agent " + agent.id
	for link in file.links:
		if not (_has_floor(file, link.from) and _has_floor(file, link.to)):
			return "link " + link.id
	for door in file.doors:
		if not _has_floor(file, door) or door.spans.size() % 3 != 0:
			return "door " + door.id
	for place in file.places:
		if not _has_floor(file, place.at):
			return "place " + place.id
	return ""


static func _has_floor(file: Dictionary, item: Dictionary) -> bool:
	return item["floor"] >= 0 and item["floor"] < file.floors.size()


static func _are_axes(axes: Dictionary) -> bool:
	var taken: Dictionary = {}
	for name in ["x", "y", "z"]:
		if axes[name] in BEARINGS:
			taken[BEARINGS.find(axes[name]) >> 1] = true
	return taken.size() == 3 and axes.scale > 0
