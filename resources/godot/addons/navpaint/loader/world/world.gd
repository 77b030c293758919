extends RefCounted
## A loaded path map with the doors, obstacles and penalties that the game has changed.

const AgentWorld = preload("agent_world.gd")
const Axes = preload("../file/axes.gd")
const Backlog = preload("../base/backlog.gd")
const BakedGraphs = preload("../file/baked_graphs.gd")
const Fade = preload("../surface/fade.gd")
const Grid = preload("../surface/grid.gd")
const Numbers = preload("../base/numbers.gd")
const Outline = preload("../surface/outline.gd")
const Region = preload("../base/region.gd")
const Regions = preload("../base/regions.gd")
const SharedGround = preload("../surface/shared_ground.gd")
const Surface = preload("../surface/surface.gd")

## In cells a side.
const EDIT_BLOCK: int = 32

var file: Dictionary = {}
var grid: Grid
var axes: Axes
var surfaces: Array[Surface] = []

## By the agent's index. Each is made on first use, and then catches up with the edits so far, which are kept by floor.
var _agents: Dictionary = {}
var _covered: Array[Backlog] = []
var _reweighed: Array[Backlog] = []
var _last_handle: int = 0
## By handle: its `storey`, the `field` that it adds to, its `amount` and its `fade`.
var _penalties: Dictionary = {}


## Returns what is wrong with a file that has passed `FileCheck`, if anything is.
func unpack(checked: Dictionary) -> String:
	file = checked
	grid = Grid.new(file)
	axes = Axes.new(file.axes)
	for block in file.floors:
		surfaces.append(Surface.new(grid, block, surfaces.size()))
		_covered.append(Backlog.new(EDIT_BLOCK))
		_reweighed.append(Backlog.new(EDIT_BLOCK))
		if not surfaces[-1].unpack(file.areas.size()):
			return "floor %s is damaged" % block.id
	for surface in surfaces:
		SharedGround.find_owners(surfaces, surface)
	for agent in file.agents:
		if not BakedGraphs.unpack(agent, surfaces):
			return "the graph of %s is damaged" % agent.id
	for index in range(file.doors.size()):
		if not file.doors[index].open:
			_lay_door(index)
	return ""


func of_agent(index: int) -> AgentWorld:
	if not _agents.has(index):
		var world: AgentWorld = AgentWorld.new(file, surfaces, index)
		for storey in range(surfaces.size()):
			for cells in _covered[storey].regions():
				world.note_change(storey, cells, false)
			for cells in _reweighed[storey].regions():
				world.note_change(storey, cells, true)
		_agents[index] = world
	return _agents[index]


## Returns whether that changes it.
func set_door(index: int, is_open: bool) -> bool:
	if file.doors[index].open == is_open:
		return false
	file.doors[index].open = is_open
	if not is_open:
		_lay_door(index)
	return _follow_cover(-1 - index, is_open)


func add_obstacle(storey: int, outline: Outline) -> int:
	_last_handle += 1
	_lay_cover(_last_handle, storey, outline.spans)
	_follow_cover(_last_handle, false)
	return _last_handle


func remove_obstacle(handle: int) -> bool:
	return handle > 0 and _follow_cover(handle, true)


func add_penalty(storey: int, id: String, amount: float, fade: Fade) -> int:
	var fields: Array[Dictionary] = surfaces[storey].penalties
	var field: int = 0
	while field < fields.size() and not (fields[field].id == id and fields[field].amounts is Dictionary):
		field += 1
	if field == fields.size():
		fields.append({"id": id, "amounts": {}})
	_last_handle += 1
	_penalties[_last_handle] = {"storey": storey, "field": field, "amount": amount, "fade": fade}
	_repaint(_penalties[_last_handle])
	return _last_handle


func remove_penalty(handle: int) -> bool:
	if not _penalties.has(handle):
		return false
	var penalty: Dictionary = _penalties[handle]
	_penalties.erase(handle)
	_repaint(penalty)
	return true


## A door's handle is negative.
func _lay_door(index: int) -> void:
	var spans: PackedInt64Array = PackedInt64Array()
	for number in file.doors[index].spans:
		spans.append(int(number))
	_lay_cover(-1 - index, int(file.doors[index]["floor"]), spans)


func _lay_cover(handle: int, storey: int, spans: PackedInt64Array) -> void:
	var parts: Dictionary = SharedGround.spans_by_storey(surfaces, storey, spans)
	for each in parts:
		surfaces[each].covers[handle] = {"spans": parts[each], "region": Regions.of_spans(parts[each])}


## Returns whether there is such a cover.
func _follow_cover(handle: int, is_lifted: bool) -> bool:
	var is_known: bool = false
	for surface in surfaces:
		if surface.covers.has(handle):
			is_known = true
			_note_change(surface.storey, surface.covers[handle].region, false)
			if is_lifted:
				surface.covers.erase(handle)
	return is_known


## The cells are summed anew, so that a penalty that has come off leaves no rounding behind.
func _repaint(changed: Dictionary) -> void:
	var near: Array[Dictionary] = []
	for penalty in _penalties.values():
		var is_alike: bool = penalty.storey == changed.storey and penalty.field == changed.field
		if is_alike and Regions.overlap(penalty.fade.region, changed.fade.region).has_area():
			near.append(penalty)
	var amounts: Dictionary = surfaces[changed.storey].penalties[changed.field].amounts
	for cell in changed.fade.shares:
		var sum: float = 0.0
		for penalty in near:
			sum += penalty.amount * penalty.fade.shares.get(cell, 0.0)
		if sum > 0.0:
			amounts[cell] = Numbers.to_32_bits(sum)
		else:
			amounts.erase(cell)
	for surface in surfaces:
		if surface.storey == changed.storey or changed.storey in surface.owners.values():
			_note_change(surface.storey, changed.fade.region, true)


func _note_change(storey: int, cells: Region, is_cost_only: bool) -> void:
	var held: Region = Regions.overlap(cells, surfaces[storey].extent)
	var edits: Backlog = _reweighed[storey] if is_cost_only else _covered[storey]
	edits.add(held)
	for world in _agents.values():
		world.note_change(storey, held, is_cost_only)
