# Finds the editor's routes in a Navpaint path map. For Godot 3. MIT licence.
#
#     var map = preload("res://path_map.gd").new()
#     map.load_file("res://level.pathmap.json")
#     var route = map.find_path(position, target, {"agent": "soldier"})
#
# Inside, positions are in cells from the level's top left corner. They are plain floats, which have 64 bits, and never
# pass through a vector, float(), min(), max() or clamp(), which may round them to 32.
extends Reference

const FORMAT = "navpaint-pathmap"
const VERSIONS = [1.0, 2.0]
const FIELDS = ["origin", "cellSize", "nodeSpacing", "neighbours", "floors", "agents", "links", "doors"]
const NONE = -1

# For each bearing: the level's axis that it runs along, and which way.
const ALONG = {"east": [0, 1], "west": [0, -1], "south": [1, 1], "north": [1, -1], "up": [2, 1], "down": [2, -1]}
const HEIGHT = 2

# By the bits of a node's edges. The opposite of direction d is d ^ 2.
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1]
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1]
const HALF_DIAGONAL = 0.7071067811865476

# What blocks a cell.
const GROUND = 1
const DOOR = 2
const ANYTHING = GROUND | DOOR

# Even an agent of radius 0 keeps this far from a wall, so that it cannot slip through a corner.
const LEAST_RADIUS = 0.001
# Keeping exactly the radius is enough, so this much less is too.
const ROUNDING = 1e-7
# How far a point under a closed door looks for a node on its own side of the walls.
const COVERED_REACH = 32.0

# Why the last load failed.
var error = ""

var _file = {}
var _axes = []
var _scale = 1.0
# By the agent's index. Each is built on first use.
var _graphs = {}


# Returns false, and sets `error`, if the file is not a path map.
func load_file(path: String) -> bool:
	var file = File.new()
	if file.open(path, File.READ) != OK:
		return _refuse(path + ": cannot be read")
	return load_text(file.get_as_text(), path)


func load_text(text: String, source: String = "path map") -> bool:
	var file = parse_json(text)
	if typeof(file) != TYPE_DICTIONARY or str(file.get("format")) != FORMAT or not file.has_all(FIELDS):
		return _refuse(source + ": is not a Navpaint path map")
	if typeof(file.get("version")) != TYPE_REAL or not VERSIONS.has(file["version"]):
		return _refuse(source + ": has a version that this loader does not read")
	for feature in file.get("uses", []):
		if feature != "any-angle":
			return _refuse("%s: uses %s, which this loader lacks" % [source, feature])
	for block in file["floors"]:
		block["heights"] = _from_base64(block["heights"])
		var corners = (block["columns"] + 1) * (block["rows"] + 1)
		if not _unpack(block, "cells") or (block["heights"].size() > 0 and block["heights"].size() != 4 * corners):
			return _refuse("%s: floor %s is damaged" % [source, block["id"]])
	for agent in file["agents"]:
		for block in agent["graphs"]:
			if not _unpack(block, "nodes") or not _unpack(block, "edges"):
				return _refuse("%s: the graph of %s is damaged" % [source, agent["id"]])
	for door in file["doors"]:
		door["bakedOpen"] = door["open"]
	var axes = file.get("axes", {"scale": 1.0, "x": "east", "y": "south", "z": "up"})
	_axes = [ALONG[axes["x"]], ALONG[axes["y"]], ALONG[axes["z"]]]
	_scale = axes["scale"]
	_file = file
	_graphs = {}
	error = ""
	return true


# `from` and `to` are the engine's Vector2 or Vector3, and the route's `points` are of the same kind.
# Options: agent, from_floor, to_floor (ids; the first unless given), smooth, partial, max_snap.
# This loader has no search at any angle: it gives "any-angle" the route of "taut".
func find_path(from, to, options: Dictionary = {}) -> Dictionary:
	var route = {
		"status": "unreachable", "reason": "", "points": [], "level_points": [], "floors": [], "links": [],
		"cost": 0.0, "length": 0.0, "graph_cost": 0.0, "node_count": 0, "expanded": 0,
		"snapped_from": 0.0, "snapped_to": 0.0,
	}
	var agent = _index_of("agents", options.get("agent"))
	var from_floor = _index_of("floors", options.get("from_floor"))
	var to_floor = _index_of("floors", options.get("to_floor"))
	if agent == NONE or from_floor == NONE or to_floor == NONE:
		route["reason"] = error
		return route
	var mode = options.get("smooth", _file["agents"][agent]["smooth"])
	if not mode in ["off", "skip", "taut", "any-angle"]:
		_refuse("smooth must be off, skip, taut or any-angle")
		route["reason"] = error
		return route

	var graph = _graph_of(agent)
	var start = graph.end_at(from_floor, _to_level(from))
	var goal = graph.end_at(to_floor, _to_level(to))
	var max_snap = options.get("max_snap", INF) / _scale * (1 + 1e-9)
	route["snapped_from"] = start.moved * _scale
	route["snapped_to"] = goal.moved * _scale
	if start.node == NONE or start.moved > max_snap:
		route["reason"] = "no node is near enough to the start"
		return route

	var partial = options.get("partial", false)
	var has_goal = goal.node != NONE and goal.moved <= max_snap and not (partial and goal.blocked)
	if not has_goal and not partial:
		route["reason"] = "no node is near enough to the goal"
		return route
	var search = _Search.new(graph)
	var found = search.run(start.node, goal.node if has_goal else NONE)
	route["expanded"] = search.closed.size()
	if not found and not partial:
		route["reason"] = "nothing that the agent can pass leads from the start to the goal"
		return route

	var last = goal.node if found else search.nearest_to(goal)
	route["status"] = "found" if found else "partial"
	route["graph_cost"] = search.costs[last] * _file["cellSize"]
	if not found:
		route["snapped_to"] = graph.distance_to(last, goal) * _file["cellSize"] * _scale
	for leg in search.legs_to(last, start if start.fits else null, goal if found and goal.fits else null):
		_add_leg(route, leg, mode)
	for point in route["level_points"]:
		route["points"].append(_to_engine(point, typeof(from) != TYPE_VECTOR3))
	return route


# Whether the agent can walk the straight line. Options: agent, floor.
func can_walk(from, to, options: Dictionary = {}) -> bool:
	var agent = _index_of("agents", options.get("agent"))
	var storey = _index_of("floors", options.get("floor"))
	if agent == NONE or storey == NONE:
		return false
	var walker = _graph_of(agent).walkers[storey]
	return walker.can_walk(walker.to_cells(_to_level(from)), walker.to_cells(_to_level(to)))


# The id of the floor whose ground is nearest in height to a Vector3, among those that are not barrier there.
func floor_at(point: Vector3, agent_id = null) -> String:
	var agent = _index_of("agents", agent_id)
	if agent == NONE:
		return ""
	var place = _to_level(point)
	var nearest = _file["floors"][0]["id"]
	var least = INF
	for walker in _graph_of(agent).walkers:
		var at = walker.to_cells(place)
		var gap = abs(walker.height_at(at[0], at[1]) - place[HEIGHT])
		if gap < least and walker.cell_at(at[0], at[1]) != 0:
			least = gap
			nearest = walker.id
	return nearest


# Returns false if there is no such door.
func set_door(id: String, open: bool) -> bool:
	var index = _index_of("doors", id)
	if index == NONE:
		return false
	var door = _file["doors"][index]
	if door["open"] != open:
		door["open"] = open
		for graph in _graphs.values():
			graph.follow_door(door)
	return true


func is_door_open(id: String) -> bool:
	var index = _index_of("doors", id)
	return index != NONE and _file["doors"][index]["open"]


# In the engine's units a second, on ground that costs 1.
func speed_of(agent_id = null) -> float:
	var agent = _index_of("agents", agent_id)
	return 0.0 if agent == NONE else _file["agents"][agent]["speed"] * _scale


func _refuse(message: String) -> bool:
	error = message
	push_error(message)
	return false


func _index_of(list: String, id) -> int:
	var items = _file.get(list, [])
	for index in range(items.size()):
		if id == null or items[index]["id"] == id:
			return index
	_refuse("%s is not among the %s" % [id, list] if _file.has(list) else "no path map is loaded")
	return NONE


func _graph_of(agent: int):
	if not _graphs.has(agent):
		_graphs[agent] = _Graph.new(_file, agent)
	return _graphs[agent]


func _from_base64(text: String) -> PoolByteArray:
	return PoolByteArray() if text == "" else Marshalls.base64_to_raw(text)


# Replaces a block's runs with one byte for each of its cells or nodes. Returns false if they do not fill it.
func _unpack(block: Dictionary, key: String) -> bool:
	var packed = _from_base64(block[key])
	var bytes = PoolByteArray()
	bytes.resize(int(block["columns"] * block["rows"]))
	var written = 0
	var at = 0
	while at < packed.size():
		var header = 0
		var shift = 0
		var more = true
		while more and at < packed.size() and shift < 35:
			more = packed[at] > 127
			header |= (packed[at] & 127) << shift
			shift += 7
			at += 1
		var count = header >> 1
		var repeats = (header & 1) == 1
		var end = at + (1 if repeats else count)
		if end > packed.size() or written + count > bytes.size():
			return false
		for offset in range(count):
			bytes[written + offset] = packed[at if repeats else at + offset]
		written += count
		at = end
	block[key] = bytes
	return written == bytes.size()


# A Vector2 holds the engine's two axes that are not height.
func _to_level(vector) -> Array:
	var place = [0.0, 0.0, 0.0]
	var taken = 0
	for axis in _axes:
		if axis[0] != HEIGHT or typeof(vector) == TYPE_VECTOR3:
			place[axis[0]] = axis[1] * vector[taken] / _scale
			taken += 1
	return place


func _to_engine(place: Array, flat: bool):
	var parts = []
	for axis in _axes:
		if axis[0] != HEIGHT or not flat:
			parts.append(axis[1] * place[axis[0]] * _scale)
	return Vector2(parts[0], parts[1]) if flat else Vector3(parts[0], parts[1], parts[2])


func _add_leg(route: Dictionary, leg: Dictionary, mode: String) -> void:
	var walker = leg["walker"]
	var points = leg["points"]
	var size = walker.cell_size
	route["node_count"] += points.size() - 2
	if mode != "off":
		points = _Line.new(walker).skip(points) if mode == "skip" else _Line.new(walker).pull_taut(points)
	for index in range(points.size()):
		var point = points[index]
		if index > 0:
			if point[0] == points[index - 1][0] and point[1] == points[index - 1][1]:
				continue
			var walk = walker.measure(points[index - 1], point)
			route["cost"] += walk["cost"] * size
			route["length"] += walk["length"] * size * _scale
		var height = walker.height_at(point[0], point[1])
		route["level_points"].append([walker.origin_x + point[0] * size, walker.origin_y + point[1] * size, height])
		route["floors"].append(walker.id)
		route["links"].append("")
	var link = leg["exit"]
	if link != null:
		route["links"][route["links"].size() - 1] = link["id"]
		route["cost"] += link["own_cost"] * size
		route["length"] += link["length"] * size * _scale


# One floor as one agent meets it: where it can walk, what that costs, and its nodes and edges. A point is [x, y].
class _Walker:
	var id: String
	var origin_x: float
	var origin_y: float
	var cell_size: float
	var spacing: int
	var neighbours: int
	var radius: float
	var reach: float
	var climb_cost: float
	var max_dip: float
	# By the value of a cell; infinite for a barrier or a forbidden area.
	var costs = [INF]
	var least_cost = INF
	var greatest_cost = 0.0

	# The block of cells. All outside it is barrier.
	var left: int
	var top: int
	var columns: int
	var rows: int
	var cells: PoolByteArray
	var blocked = PoolByteArray()
	# The world height of each corner; empty if the floor is flat at `elevation`.
	var heights = []
	var elevation: float
	var hilly: bool

	# The block of nodes.
	var node_left: int
	var node_top: int
	var node_columns: int
	var node_rows: int
	var nodes: PoolByteArray
	var edges: PoolByteArray
	# By direction, what to add to a node's index to get its neighbour's.
	var steps = []

	# The height at the centre of each cell that is not blocked, on a hilly floor.
	var _centres = []
	# By direction, the corners that a cell shares with its neighbour, counted from its upper left one.
	var _border_starts = []
	var _border_ends = []
	var _edge_costs = {}
	var _corners = {}

	func _init(file: Dictionary, agent: Dictionary, storey: int):
		var block = file["floors"][storey]
		id = block["id"]
		origin_x = file["origin"]["x"]
		origin_y = file["origin"]["y"]
		cell_size = file["cellSize"]
		spacing = int(file["nodeSpacing"])
		neighbours = int(file["neighbours"])
		radius = in_cells(agent["radius"])
		if radius < LEAST_RADIUS:
			radius = LEAST_RADIUS
		reach = (0.0 if agent["radius"] == 0 else radius) + 3 * spacing
		climb_cost = agent["climbCost"]
		max_dip = in_cells(agent["maxDip"])
		for cost in agent["costs"]:
			costs.append(INF if cost == NONE else cost)
		left = int(block["left"])
		top = int(block["top"])
		columns = int(block["columns"])
		rows = int(block["rows"])
		cells = block["cells"]
		var graph = agent["graphs"][storey]
		node_left = int(graph["left"])
		node_top = int(graph["top"])
		node_columns = int(graph["columns"])
		node_rows = int(graph["rows"])
		nodes = graph["nodes"]
		edges = graph["edges"]
		for direction in range(neighbours):
			var step_x = STEP_X[direction]
			var step_y = STEP_Y[direction]
			steps.append(step_x + step_y * node_columns)
			_border_starts.append(int(step_x > 0) + int(step_y > 0) * (columns + 1))
			_border_ends.append(int(step_x >= 0) + int(step_y >= 0) * (columns + 1))
		_read_heights(block, block["seaLevel"] if block["hasSea"] and agent["floats"] else -INF)
		var wades = block["hasSea"] and agent["maxDepth"] != NONE
		_mark_ground(agent["maxSlope"], block["seaLevel"] - agent["maxDepth"] - 1e-9 * cell_size if wades else -INF)

	func _read_heights(block: Dictionary, waterline: float) -> void:
		elevation = block["elevation"] if block["elevation"] > waterline else waterline
		hilly = block["heights"].size() > 0 and cells.size() > 0
		if not hilly:
			return
		_centres.resize(cells.size())
		var stream = StreamPeerBuffer.new()
		stream.data_array = block["heights"]
		heights.resize((columns + 1) * (rows + 1))
		for corner in range(heights.size()):
			var height = stream.get_float()
			heights[corner] = height if height > waterline else waterline

	func _mark_ground(max_slope: float, deepest: float) -> void:
		var gradient = tan(max_slope * PI / 180)
		# Measured along a cell's two diagonals. A slope of exactly the limit is allowed, whichever way it rounds.
		var steepest = gradient * gradient * (1 + 1e-9) * 2 * cell_size * cell_size
		blocked.resize(cells.size())
		for row in range(rows):
			for index in range(row * columns, (row + 1) * columns):
				var cost = costs[cells[index]]
				var passable = cost < INF
				if passable and cost < least_cost:
					least_cost = cost
				if passable and cost > greatest_cost:
					greatest_cost = cost
				if passable and hilly:
					var upper = index + row
					var lower = upper + columns + 1
					var falling = heights[lower + 1] - heights[upper]
					var rising = heights[upper + 1] - heights[lower]
					_centres[index] = (heights[upper] + heights[upper + 1] + heights[lower] + heights[lower + 1]) / 4
					passable = falling * falling + rising * rising <= steepest and _centres[index] >= deepest
				elif passable:
					passable = elevation >= deepest
				blocked[index] = 0 if passable else GROUND

	# Rounding makes 0.3 / 0.1 exactly 3, so that a moved or scaled level routes alike.
	func in_cells(length: float) -> float:
		return floor(length / cell_size * 1e8 + 0.5) / 1e8

	func to_cells(place: Array) -> Array:
		return [in_cells(place[0] - origin_x), in_cells(place[1] - origin_y)]

	func holds(x: float, y: float) -> bool:
		return x >= left and x < left + columns and y >= top and y < top + rows

	func cell_at(x: float, y: float) -> int:
		return cells[(int(y) - top) * columns + int(x) - left] if holds(x, y) else 0

	func blocks_at(x: float, y: float) -> int:
		return blocked[(int(y) - top) * columns + int(x) - left] if holds(x, y) else GROUND

	func is_uniform() -> bool:
		return least_cost == greatest_cost and not hilly

	func height_at(x: float, y: float) -> float:
		if not hilly:
			return elevation
		var across = 0.0 if x < left else (float(columns) if x > left + columns else x - left)
		var down = 0.0 if y < top else (float(rows) if y > top + rows else y - top)
		var column = int(across) if across < columns else columns - 1
		var row = int(down) if down < rows else rows - 1
		var corner = row * (columns + 1) + column
		var below = corner + columns + 1
		var upper = heights[corner] + (heights[corner + 1] - heights[corner]) * (across - column)
		var lower = heights[below] + (heights[below + 1] - heights[below]) * (across - column)
		return upper + (lower - upper) * (down - row)

	func can_walk(from: Array, to: Array) -> bool:
		return is_clear(from, to, radius, ANYTHING)

	# Whether a disc swept along the line touches no cell that `blocks` blocks. The sweep is convex, so in each row it
	# covers one span, which is widest at the height that is nearest to the line's outermost end.
	func is_clear(from: Array, to: Array, disc: float, blocks: int) -> bool:
		var downward = from[1] <= to[1]
		var ax = from[0] if downward else to[0]
		var ay = from[1] if downward else to[1]
		var bx = to[0] if downward else from[0]
		var by = to[1] if downward else from[1]
		var r = disc - ROUNDING
		if not (ay - r >= top and by + r <= top + rows) or (blocks_at((ax + bx) / 2, (ay + by) / 2) & blocks) != 0:
			return false
		var length = sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
		var lift = 0.0 if length == 0 else r * (bx - ax) / length
		var aside = _half_chord(r, lift)
		var slope = 0.0 if ay == by else (bx - ax) / (by - ay)
		var leftmost = ay if ax < bx else by
		var rightmost = by if ax < bx else ay
		for row in range(int(floor(ay - r)), int(ceil(by + r))):
			var west: float
			var y = float(row) if leftmost < row else (row + 1.0 if leftmost > row + 1 else leftmost)
			if y > ay + lift and y < by + lift:
				west = ax - aside + (y - ay - lift) * slope
			elif (ax < bx if ay == by else y <= ay + lift):
				west = ax - _half_chord(r, y - ay)
			else:
				west = bx - _half_chord(r, y - by)
			var east: float
			y = float(row) if rightmost < row else (row + 1.0 if rightmost > row + 1 else rightmost)
			if y > ay - lift and y < by - lift:
				east = ax + aside + (y - ay + lift) * slope
			elif (ax > bx if ay == by else y <= ay - lift):
				east = ax + _half_chord(r, y - ay)
			else:
				east = bx + _half_chord(r, y - by)
			if west < left or east > left + columns:
				return false
			var row_start = (row - top) * columns - left
			for index in range(row_start + int(west), row_start + int(ceil(east))):
				if (blocked[index] & blocks) != 0:
					return false
		return true

	func _half_chord(disc: float, rise: float) -> float:
		var squared = disc * disc - rise * rise
		return sqrt(squared) if squared > 0 else 0.0

	# Cuts a walk at the cell borders and adds up the pieces. `greatest` is the cost of the costliest area that it enters,
	# and `dip` the furthest that the ground leaves the straight 3D line.
	func measure(from: Array, to: Array) -> Dictionary:
		var x = from[0]
		var y = from[1]
		var dx = to[0] - x
		var dy = to[1] - y
		var flat = sqrt(dx * dx + dy * dy)
		if flat == 0:
			return {"cost": 0.0, "length": 0.0, "greatest": 0.0, "dip": 0.0}
		if is_uniform():
			return {"cost": flat * least_cost, "length": flat, "greatest": least_cost, "dip": 0.0}
		var start_z = height_at(x, y) / cell_size
		var whole_rise = height_at(to[0], to[1]) / cell_size - start_z
		# The walk runs from share 0 to share 1. These are the next borders, and the shares at which it meets them.
		var border_x = floor(x) + 1 if dx > 0 else ceil(x) - 1
		var border_y = floor(y) + 1 if dy > 0 else ceil(y) - 1
		var share_x = INF if dx == 0 else (border_x - x) / dx
		var share_y = INF if dy == 0 else (border_y - y) / dy
		var share = 0.0
		var z = start_z
		var cost = 0.0
		var length = 0.0
		var greatest = 0.0
		var dip = 0.0
		while share < 1:
			var next = share_x if share_x < share_y else share_y
			if next > 1:
				next = 1.0
			var middle = (share + next) / 2
			var area_cost = costs[cells[(int(y + dy * middle) - top) * columns + int(x + dx * middle) - left]]
			var piece = (next - share) * flat
			if area_cost > greatest and piece > ROUNDING:
				greatest = area_cost
			if hilly:
				var rise = height_at(x + dx * next, y + dy * next) / cell_size - z
				z += rise
				piece = sqrt(piece * piece + rise * rise)
				if rise > 0:
					cost += climb_cost * rise
				var gap = abs(z - start_z - whole_rise * next)
				if gap > dip:
					dip = gap
			cost += piece * area_cost
			length += piece
			if next == share_x:
				border_x += 1 if dx > 0 else -1
				share_x = (border_x - x) / dx
			if next == share_y:
				border_y += 1 if dy > 0 else -1
				share_y = (border_y - y) / dy
			share = next
		return {"cost": cost, "length": length, "greatest": greatest, "dip": dip}

	func node_point(index: int) -> Array:
		var column = index % node_columns
		return [(node_left + column + 0.5) * spacing, (node_top + (index - column) * 1.0 / node_columns + 0.5) * spacing]

	# What the walk along an edge that exists costs.
	func edge_cost(index: int, direction: int) -> float:
		var next = index + steps[direction]
		if spacing == 1 and hilly:
			# Between the centres of two cells it has just two pieces, which meet at the border.
			var corner = index + int(index * 1.0 / columns)
			var border = (heights[corner + _border_starts[direction]] + heights[corner + _border_ends[direction]]) / 2
			var first = (border - _centres[index]) / cell_size
			var second = (_centres[next] - border) / cell_size
			var squared = 0.25 if direction < 4 else 0.5
			var climb = climb_cost * ((first if first > 0 else 0.0) + (second if second > 0 else 0.0))
			var cost = sqrt(squared + first * first) * costs[nodes[index]]
			return cost + sqrt(squared + second * second) * costs[nodes[next]] + climb
		if spacing == 1 or is_uniform():
			return (costs[nodes[index]] + costs[nodes[next]]) * (0.5 if direction < 4 else HALF_DIAGONAL) * spacing
		var edge = 8 * index + direction
		if not _edge_costs.has(edge):
			_edge_costs[edge] = measure(node_point(index), node_point(next))["cost"]
		return _edge_costs[edge]

	# The index of the nearest node within `limit` of the point, or NONE. With `sight`, only one to which a disc can be
	# swept from there counts. It looks in growing circles, each in reading order, so ties go to the lower y, then x.
	func nearest_node(point: Array, limit: float, sight = null, disc: float = 0.0, blocks: int = ANYTHING) -> int:
		var nearest = NONE
		var looked = -1.0
		var circle = float(spacing)
		while nearest == NONE and looked < floor(limit * 1e9 + 0.5):
			if circle > limit:
				circle = limit
			var outer = floor(circle * 1e9 + 0.5)
			var best = outer + 1 + outer * 1e-15
			var node_range = nodes_between(point[0] - circle, point[0] + circle, node_left, node_columns)
			for row in nodes_between(point[1] - circle, point[1] + circle, node_top, node_rows):
				var dy = (node_top + row + 0.5) * spacing - point[1]
				for column in node_range:
					var index = row * node_columns + column
					if nodes[index] == 0:
						continue
					var dx = (node_left + column + 0.5) * spacing - point[0]
					# Distances that differ only by rounding get one rank.
					var rank = floor(sqrt(dx * dx + dy * dy) * 1e9 + 0.5)
					if rank > looked and rank < best and (sight == null or is_clear(sight, node_point(index), disc, blocks)):
						best = rank
						nearest = index
			looked = outer
			circle *= 2
		return nearest

	# The columns or rows of the block whose boxes meet a range of cells.
	func nodes_between(low: float, high: float, first: int, count: int) -> Array:
		var begin = floor(low / spacing) - first
		var end = floor(high / spacing) + 1 - first
		if begin >= count or end <= 0:
			return []
		return range(int(begin) if begin > 0 else 0, int(end) if end < count else count)

	func mark_door(spans: Array, closed: bool) -> void:
		_corners = {}
		for at in range(0, spans.size(), 3):
			var row = int(spans[at])
			for column in range(int(spans[at + 1]), int(spans[at + 2])):
				if holds(column, row):
					var index = (row - top) * columns + column - left
					blocked[index] = (blocked[index] & GROUND) | (DOOR if closed else 0)

	# Traces again every node and edge that a change to these cells can touch.
	func repair(spans: Array) -> void:
		if spans.size() == 0:
			return
		var west = spans[1]
		var east = spans[2]
		for at in range(0, spans.size(), 3):
			west = spans[at + 1] if spans[at + 1] < west else west
			east = spans[at + 2] if spans[at + 2] > east else east
		var margin = ceil(radius) + spacing
		for row in nodes_between(spans[0] - margin, spans[spans.size() - 3] + margin, node_top, node_rows):
			for column in nodes_between(west - margin, east - 1 + margin, node_left, node_columns):
				var index = row * node_columns + column
				var point = node_point(index)
				nodes[index] = cell_at(point[0], point[1]) if can_walk(point, point) else 0
				edges[index] = 0 if nodes[index] == 0 else _trace_edges(column, row, point)

	func _trace_edges(column: int, row: int, point: Array) -> int:
		var bits = 0
		for direction in range(neighbours):
			var step_x = STEP_X[direction]
			var step_y = STEP_Y[direction]
			if (direction & 2) == 0:
				if can_walk(point, [point[0] + step_x * spacing, point[1] + step_y * spacing]):
					bits |= 1 << direction
			elif row + step_y >= 0 and column + step_x >= 0 and column + step_x < node_columns:
				# That neighbour comes earlier in reading order, so its edge to here is known.
				bits |= ((edges[(row + step_y) * node_columns + column + step_x] >> (direction ^ 2)) & 1) << direction
		return bits

	# The outer corners, on one grid line, of the cells that cost more than `limit`, or of the blocked ones if that is
	# infinite. Each is its x, and the signs of the way out of it.
	func corners_on(y: int, limit: float) -> Array:
		if not _corners.has(limit):
			_corners[limit] = {}
		if _corners[limit].has(y):
			return _corners[limit][y]
		var found = []
		var row_start = (y - top) * columns
		var upper_left = 0
		var lower_left = 0
		for column in range(columns):
			var index = row_start + column
			var upper = int(blocked[index - columns] != 0 if limit == INF else costs[cells[index - columns]] > limit)
			var lower = int(blocked[index] != 0 if limit == INF else costs[cells[index]] > limit)
			if column > 0 and upper_left + lower_left + upper + lower == 1:
				found.append([left + column, 1 if upper_left + lower_left == 1 else -1, 1 if upper_left + upper == 1 else -1])
			upper_left = upper
			lower_left = lower
		_corners[limit][y] = found
		return found


# The nodes on cell sides and corners, where the centres miss a gap. Each is found when a search first asks. A place is
# one number: its y in half cells times ROW, plus its x in half cells.
class _Gaps:
	const ROW = 1 << 18
	const HALF_STEPS = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1]
	# Past this radius a slanting gap is so long that eight directions can miss it.
	const KNIGHT_RADIUS = 2.5
	const KNIGHT_STEPS = [-2 * ROW - 1, -2 * ROW + 1, -ROW - 2, -ROW + 2, ROW - 2, ROW + 2, 2 * ROW - 1, 2 * ROW + 1]

	var _walker
	var _steps = {}
	var _homes = {}
	var _missed_ends = {}
	var _gap_nodes = {}

	func _init(walker):
		_walker = walker

	func place_of(point: Array) -> int:
		return int(2 * point[1]) * ROW + int(2 * point[0])

	func point_of(place: int) -> Array:
		return [(place & (ROW - 1)) * 0.5, (place >> 18) * 0.5]

	func is_centre(place: int) -> bool:
		return (place & (ROW + 1)) == ROW + 1

	func box_of(place: int) -> int:
		return ((place >> 19) - _walker.node_top) * _walker.node_columns + ((place & (ROW - 1)) >> 1) - _walker.node_left

	# The places, in reading order, to which the agent can walk half a step.
	func steps_from(place: int) -> Array:
		if not _steps.has(place):
			var onward = []
			for step in HALF_STEPS:
				var next = place + step
				var is_clear = _steps[next].has(place) if _steps.has(next) else _walker.can_walk(point_of(place), point_of(next))
				if is_clear:
					onward.append(next)
			_steps[place] = onward
		return _steps[place]

	# With those, the knight's steps of a wide agent.
	func gap_steps_from(place: int) -> Array:
		var onward = steps_from(place).duplicate()
		if _walker.radius > KNIGHT_RADIUS:
			for step in KNIGHT_STEPS:
				if _walker.can_walk(point_of(place), point_of(place + step)):
					onward.append(place + step)
		return onward

	func _box_beside(place: int) -> int:
		if is_centre(place):
			return box_of(place)
		for next in steps_from(place):
			if is_centre(next):
				return box_of(next)
		return NONE

	# The box of the centre that stands in for a place, and the place from which that centre is half a step away.
	func _home_of(place: int) -> Array:
		if not _homes.has(place):
			var home = [_box_beside(place), place]
			if home[0] == NONE:
				for next in steps_from(place):
					if home[0] == NONE and _box_beside(next) != NONE:
						home = [_box_beside(next), next]
			_homes[place] = home
		return _homes[place]

	func _is_between(at: int, a: int, b: int) -> bool:
		return (at >= a - 1 or at >= b - 1) and (at <= a + 1 or at <= b + 1)

	func _are_joined_nearby(from: int, to: int) -> bool:
		if from == NONE or to == NONE:
			return false
		var columns = _walker.node_columns
		var reached = [from]
		var at = 0
		while at < reached.size() and not reached.has(to):
			for direction in range(_walker.steps.size()):
				var next = reached[at] + _walker.steps[direction]
				if ((_walker.edges[reached[at]] >> direction) & 1) == 0 or reached.has(next):
					continue
				var rows = [int(next * 1.0 / columns), int(from * 1.0 / columns), int(to * 1.0 / columns)]
				if _is_between(next % columns, from % columns, to % columns) and _is_between(rows[0], rows[1], rows[2]):
					reached.append(next)
			at += 1
		return reached.has(to)

	func _ends_missed_step(place: int) -> bool:
		if not _missed_ends.has(place):
			var is_missed = false
			for next in gap_steps_from(place):
				is_missed = is_missed or not _are_joined_nearby(_home_of(place)[0], _home_of(next)[0])
			_missed_ends[place] = is_missed
		return _missed_ends[place]

	# For a place where the agent fits.
	func is_gap_node(place: int) -> bool:
		if not _gap_nodes.has(place):
			var is_needed = _ends_missed_step(place)
			for from in steps_from(place):
				is_needed = is_needed or (_home_of(from)[1] == place and _ends_missed_step(from))
			_gap_nodes[place] = is_needed and not is_centre(place)
		return _gap_nodes[place]

	# No gap edge leaves a node that has whole squares all round it.
	func is_in_the_open(box: int) -> bool:
		if _walker.radius > KNIGHT_RADIUS:
			return _has_all_sides(box, 3)
		return _walker.edges[box] == 255 or _has_all_sides(box, 1)

	func _has_all_sides(box: int, rings: int) -> bool:
		var has_all = (_walker.edges[box] & 15) == 15
		for direction in range(4 if rings > 0 else 0):
			has_all = has_all and _has_all_sides(box + _walker.steps[direction], rings - 1)
		return has_all

	# The place of the nearest gap node that beats the node at `rival`, or else that. Arguments are as for `nearest_node`.
	func nearest_place(rival: int, point: Array, limit: float, sight, disc: float, blocks: int) -> int:
		var reach = limit if rival == NONE else _distance(point, point_of(rival))
		var nearest = rival
		var best = floor(reach * 1e9 + 0.5)
		for row in _walker.nodes_between(point[1] - reach - 1, point[1] + reach + 1, _walker.node_top, _walker.node_rows):
			for column in _walker.nodes_between(point[0] - reach - 1, point[0] + reach + 1, _walker.node_left, _walker.node_columns):
				for offset in [0, 1, ROW]:
					var place = 2 * (_walker.node_top + row) * ROW + 2 * (_walker.node_left + column) + offset
					var at = point_of(place)
					var rank = floor(_distance(point, at) * 1e9 + 0.5)
					if rank > best or (rank == best and nearest != NONE and place > nearest) or not _walker.can_walk(at, at):
						continue
					if is_gap_node(place) and (sight == null or _walker.is_clear(sight, at, disc, blocks)):
						best = rank
						nearest = place
		return nearest

	func _distance(a: Array, b: Array) -> float:
		return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


# An end of a route or of a link.
class _End:
	var storey: int
	var point: Array
	var fits: bool
	var blocked: bool
	# The closest node, or NONE.
	var node: int
	# How far the end moves to its node, in the level's units.
	var moved = 0.0


# One agent's floors and links. A node is its index on its floor times the number of floors, plus the floor's index.
# A gap node's index is FIRST_GAP plus its place.
class _Graph:
	const FIRST_GAP = 1 << 36

	var walkers = []
	# By floor; only for an agent that is wider than a cell, with a node to a cell.
	var gaps = []
	var _file: Dictionary
	var _agent: int
	var _links = null

	func _init(file: Dictionary, agent: int):
		_file = file
		_agent = agent
		for storey in range(file["floors"].size()):
			walkers.append(_Walker.new(file, file["agents"][agent], storey))
			if walkers[storey].spacing == 1 and walkers[storey].radius > 0.5:
				gaps.append(_Gaps.new(walkers[storey]))
		_mark_closed_doors()
		for door in file["doors"]:
			if door["open"] != door["bakedOpen"]:
				walkers[int(door["floor"])].repair(door["spans"])

	func _mark_closed_doors() -> void:
		for door in _file["doors"]:
			if not door["open"]:
				walkers[int(door["floor"])].mark_door(door["spans"], true)

	func follow_door(door: Dictionary) -> void:
		var walker = walkers[int(door["floor"])]
		# Another door may lie over the same cells.
		walker.mark_door(door["spans"], false)
		_mark_closed_doors()
		walker.repair(door["spans"])
		if gaps.size() > 0:
			gaps[int(door["floor"])] = _Gaps.new(walker)
		_links = null

	func walker_of(node: int):
		return walkers[node % walkers.size()]

	func point_of(node: int) -> Array:
		var index = int(node * 1.0 / walkers.size())
		return walker_of(node).node_point(index) if index < FIRST_GAP else gaps[0].point_of(index - FIRST_GAP)

	func _node_at(storey: int, place: int) -> int:
		return (gaps[storey].box_of(place) if gaps[storey].is_centre(place) else FIRST_GAP + place) * walkers.size() + storey

	# The nodes to which a gap edge leads.
	func gap_neighbours(storey: int, index: int, point: Array) -> Array:
		var found = []
		var near = gaps[storey]
		if index >= FIRST_GAP or not near.is_in_the_open(index):
			for place in near.gap_steps_from(near.place_of(point)):
				if near.is_centre(place) or near.is_gap_node(place):
					found.append(_node_at(storey, place))
		return found

	func _nearest_node(storey: int, point: Array, limit: float, sight = null, disc: float = 0.0, blocks: int = ANYTHING) -> int:
		var index = walkers[storey].nearest_node(point, limit, sight, disc, blocks)
		if gaps.size() == 0:
			return NONE if index == NONE else index * walkers.size() + storey
		var rival = NONE if index == NONE else gaps[storey].place_of(walkers[storey].node_point(index))
		var place = gaps[storey].nearest_place(rival, point, limit, sight, disc, blocks)
		return NONE if place == NONE else _node_at(storey, place)

	func distance_to(node: int, end) -> float:
		var point = point_of(node)
		var dx = point[0] - end.point[0]
		var dy = point[1] - end.point[1]
		return sqrt(dx * dx + dy * dy)

	func end_at(storey: int, place: Array):
		var walker = walkers[storey]
		var point = walker.to_cells(place)
		var centre = [floor(point[0]) + 0.5, floor(point[1]) + 0.5]
		var blocks = walker.blocks_at(point[0], point[1])
		var end = _End.new()
		end.storey = storey
		end.point = point
		end.fits = walker.can_walk(point, point)
		end.blocked = blocks != 0
		end.node = NONE
		if end.fits:
			end.node = _nearest_node(storey, point, walker.reach, point, walker.radius)
		elif not end.blocked:
			end.node = _nearest_node(storey, point, walker.reach, centre, LEAST_RADIUS)
		elif blocks == DOOR:
			end.node = _nearest_node(storey, point, COVERED_REACH, centre, LEAST_RADIUS, GROUND)
		if end.blocked and end.node == NONE:
			var beyond_every_node = abs(point[0]) + abs(point[1]) + walker.left + walker.columns + walker.top + walker.rows
			end.node = _nearest_node(storey, point, beyond_every_node)
		if end.node != NONE and not end.fits:
			end.moved = distance_to(end.node, end) * walker.cell_size
		return end

	# By node, the ways over links that leave it.
	func links() -> Dictionary:
		if _links != null:
			return _links
		_links = {}
		for link in _file["links"]:
			if not link["agents"].has(float(_agent)):
				continue
			var from = end_at(int(link["from"]["floor"]), [link["from"]["x"], link["from"]["y"]])
			var to = end_at(int(link["to"]["floor"]), [link["to"]["x"], link["to"]["y"]])
			if from.fits and to.fits and from.node != NONE and to.node != NONE:
				_add_link(link, from, to)
				if not link["oneWay"]:
					_add_link(link, to, from)
		return _links

	func _add_link(link: Dictionary, entry, exit) -> void:
		var here = walkers[entry.storey]
		var there = walkers[exit.storey]
		var dx = exit.point[0] - entry.point[0]
		var dy = exit.point[1] - entry.point[1]
		var rise = there.height_at(exit.point[0], exit.point[1]) - here.height_at(entry.point[0], entry.point[1])
		var dz = rise / here.cell_size
		var length = sqrt(dx * dx + dy * dy + dz * dz)
		var own_cost = length if link["cost"] == NONE else here.in_cells(link["cost"])
		var cost = here.measure(point_of(entry.node), entry.point)["cost"] + own_cost
		cost += there.measure(exit.point, point_of(exit.node))["cost"]
		if not _links.has(entry.node):
			_links[entry.node] = []
		var way = {"id": link["id"], "entry": entry, "exit": exit, "length": length, "own_cost": own_cost, "cost": cost}
		_links[entry.node].append(way)


# A*. It is used once, so it changes nothing that a later search can see.
class _Search:
	# Each link that the estimate weighs costs time at every node. The rest share one bound.
	const MOST_LINKS = 12
	# Of two nodes with one total, this prefers the one nearer the goal.
	const TIE_BREAK = 1.00000000001

	var costs = {}
	var closed = {}
	var _graph
	var _parents = {}
	var _links_taken = {}
	# A binary heap.
	var _keys = []
	var _queued = []
	# The least that a straight step costs, and what a diagonal one costs more.
	var _straight = INF
	var _extra: float
	# Places to head for, each as x, y and the least that the rest of the way from it can cost.
	var _targets = []
	var _cap = 0.0

	func _init(graph):
		_graph = graph
		for walker in graph.walkers:
			if walker.least_cost < _straight:
				_straight = walker.least_cost
		# A knight's step is a little longer than this share of a straight step and a diagonal one.
		if graph.gaps.size() > 0 and graph.walkers[0].radius > _Gaps.KNIGHT_RADIUS:
			_straight *= 0.926
		# Gap edges run in eight directions, whatever the others do.
		var has_diagonals = graph.walkers[0].neighbours == 8 or graph.gaps.size() > 0
		_extra = _straight * (2 * HALF_DIAGONAL - 1) if has_diagonals else _straight

	# Returns whether it reached the goal. If not, it has closed every node that can be reached.
	func run(start: int, goal: int) -> bool:
		var links = _graph.links()
		var floor_count = _graph.walkers.size()
		if goal != NONE:
			_find_targets(_graph.point_of(goal))
		_open(start, NONE, 0.0, 0.0)
		while _queued.size() > 0:
			var node = _pop()
			if closed.has(node):
				continue
			closed[node] = true
			if node == goal:
				return true
			var so_far = costs[node]
			if links.has(node):
				_follow_links(node, links[node])
			var walker = _graph.walkers[node % floor_count]
			var index = int(node * 1.0 / floor_count)
			var edges = walker.edges[index] if index < _graph.FIRST_GAP else 0
			var steps = walker.steps
			var spacing = walker.spacing
			var point = walker.node_point(index) if index < _graph.FIRST_GAP else _graph.point_of(node)
			if _graph.gaps.size() > 0:
				_follow_gap_edges(node, point, _graph.gap_neighbours(node % floor_count, index, point))
			for direction in range(steps.size()):
				var next = node + steps[direction] * floor_count
				if ((edges >> direction) & 1) == 0 or next in closed:
					continue
				var cost = so_far + walker.edge_cost(index, direction)
				if not next in costs or cost < costs[next]:
					var rest = _estimate(point[0] + STEP_X[direction] * spacing, point[1] + STEP_Y[direction] * spacing)
					_open(next, node, cost, rest)
					_links_taken.erase(next)
		return false

	func _follow_gap_edges(node: int, point: Array, neighbours: Array) -> void:
		for next in neighbours:
			var there = _graph.point_of(next)
			var cost = costs[node] + _graph.walker_of(node).measure(point, there)["cost"]
			if not next in closed and cost < costs.get(next, INF):
				_open(next, node, cost, _estimate(there[0], there[1]))
				_links_taken.erase(next)

	func _follow_links(node: int, links: Array) -> void:
		for link in links:
			var exit = link["exit"].node
			var cost = costs[node] + link["cost"]
			if not exit in closed and cost < costs.get(exit, INF):
				var point = _graph.point_of(exit)
				_open(exit, node, cost, _estimate(point[0], point[1]))
				_links_taken[exit] = link

	# The closed node that is nearest to an end: on its floor if any is, and of equally near ones the cheapest.
	func nearest_to(end) -> int:
		var nearest = NONE
		var best = INF
		var on_its_floor = false
		for node in closed:
			var same_floor = node % _graph.walkers.size() == end.storey
			if on_its_floor and not same_floor:
				continue
			var rank = floor(_graph.distance_to(node, end) * 1e9 + 0.5)
			if same_floor != on_its_floor or rank < best or (rank == best and costs[node] < costs[nearest]):
				nearest = node
				best = rank
				on_its_floor = same_floor
		return nearest

	# The parts of the path between its links. The points of each are a start, its nodes and an end.
	func legs_to(last: int, start, goal) -> Array:
		var legs = []
		var exit = null
		var end = _graph.point_of(last) if goal == null else goal.point
		var points = [end]
		var node = last
		while node != NONE:
			points.append(_graph.point_of(node))
			var link = _links_taken.get(node)
			if link != null or _parents[node] == NONE:
				var beginning = start if link == null else link["exit"]
				points.append(points.back() if beginning == null else beginning.point)
				points.invert()
				legs.push_front({"walker": _graph.walker_of(node), "points": points, "exit": exit})
				exit = link
				points = [] if link == null else [link["entry"].point]
			node = _parents[node]
		return legs

	# A link may be cheaper than the distance that it spans. This is Dijkstra's method backwards from the goal over the
	# links, stopped after a few: no way through a later one costs less than `_cap`.
	func _find_targets(goal: Array) -> void:
		_targets = [[goal[0], goal[1], 0.0]]
		_cap = INF
		while _cap == INF:
			var next = [0.0, 0.0, INF]
			for links in _graph.links().values():
				for link in links:
					var entry = _graph.point_of(link["entry"].node)
					var exit = _graph.point_of(link["exit"].node)
					var rest = link["cost"] + _estimate(exit[0], exit[1])
					if rest < next[2] and rest < _estimate(entry[0], entry[1]):
						next = [entry[0], entry[1], rest]
			if next[2] == INF:
				return
			if _targets.size() > MOST_LINKS:
				_cap = next[2]
			else:
				_targets.append(next)

	# The distance along the graph's directions, ignoring walls and floors, at the least cost that the level has.
	func _estimate(x: float, y: float) -> float:
		var least = _cap
		for target in _targets:
			var across = abs(target[0] - x)
			var down = abs(target[1] - y)
			var total = _straight * across + _extra * down if across > down else _straight * down + _extra * across
			total += target[2]
			if total < least:
				least = total
		return least

	func _open(node: int, parent: int, cost: float, estimate: float) -> void:
		costs[node] = cost
		_parents[node] = parent
		var key = cost + estimate * TIE_BREAK
		var hole = _keys.size()
		_keys.append(key)
		_queued.append(node)
		while hole > 0 and _keys[(hole - 1) >> 1] > key:
			var above = (hole - 1) >> 1
			_keys[hole] = _keys[above]
			_queued[hole] = _queued[above]
			hole = above
		_keys[hole] = key
		_queued[hole] = node

	func _pop() -> int:
		var first = _queued[0]
		var key = _keys.pop_back()
		var node = _queued.pop_back()
		var size = _keys.size()
		var hole = 0
		var child = 1
		while child < size:
			if child + 1 < size and _keys[child + 1] < _keys[child]:
				child += 1
			if _keys[child] >= key:
				break
			_keys[hole] = _keys[child]
			_queued[hole] = _queued[child]
			hole = child
			child = 2 * hole + 1
		if size > 0:
			_keys[hole] = key
			_queued[hole] = node
		return first


# A point of a line that is being smoothed.
class _Bend:
	var point: Array
	# Of the walk to the next bend.
	var cost = 0.0
	var greatest = 0.0
	# Nothing could be done here, and neither neighbour has changed since.
	var settled = false
	# The shortcuts from here to the next few bends have been tried.
	var looked_from = false

	func _init(at: Array):
		point = at


# Smooths the points of one leg: a start, its nodes and an end.
class _Line:
	# How many bends ahead a shortcut looks, to find the other way round a small obstacle.
	const LOOK_AHEAD = 6
	# From a cell's centre this stops just short of its border.
	const FIRST_SLIDE = 0.499
	# A move has to save this share of a cell's cost, so that pulling comes to an end.
	const LEAST_WRAP_GAIN = 1e-6
	const LEAST_SLIDE_GAIN = 0.004
	# A little over tan 22.5 degrees: two pegs at this offset are corners of the octagon round the agent's circle.
	const OCTAGON = 0.41422
	# Below this radius one peg, on the square round the circle, is as good.
	const SMALL_RADIUS = 0.05

	var _walker
	var _bends = []
	var _end_nodes = []

	func _init(walker):
		_walker = walker

	# Drops every point at a gentle turn that the agent can cut past at no extra cost.
	func skip(points: Array) -> Array:
		_begin(points)
		_end_nodes = [_bends[1], _bends[_bends.size() - 2]]
		# An end that stands on its node is that node. Dropping the twin first keeps the turns beside it true.
		for node in _end_nodes:
			var at = _bends.find(node)
			if at > 0 and (_bends[at - 1].cost == 0 or node.cost == 0):
				_drop(at)
		_settle("_drop_if_gentle")
		return _points()

	func pull_taut(points: Array) -> Array:
		_begin(points if _walker.hilly else _turning_points(points))
		if _try_shortcut(0, _bends.size() - 1, [], 0.0):
			return _points()
		_settle("_drop")
		for bend in _bends:
			bend.settled = false
		_settle("_tighten")
		while _look_ahead():
			_settle("_tighten")
		return _points()

	# On flat ground a straight run within one area has nothing to offer but its ends.
	func _turning_points(points: Array) -> Array:
		var kept = [points[0]]
		for index in range(1, points.size() - 1):
			var a = points[index - 1]
			var b = points[index]
			var c = points[index + 1]
			var cell = _walker.cell_at(b[0], b[1])
			var turns = b[0] - a[0] != c[0] - b[0] or b[1] - a[1] != c[1] - b[1]
			var crosses = _walker.cell_at(a[0], a[1]) != cell or _walker.cell_at(c[0], c[1]) != cell
			if turns or (crosses and not _walker.is_uniform()):
				kept.append(b)
		kept.append(points.back())
		return kept

	func _begin(points: Array) -> void:
		for point in points:
			_bends.append(_Bend.new(point))
		for at in range(points.size() - 1):
			_join(at, _walker.measure(points[at], points[at + 1]))

	func _join(at: int, walk: Dictionary) -> void:
		_bends[at].cost = walk["cost"]
		_bends[at].greatest = walk["greatest"]
		_bends[at].settled = false
		_bends[at + 1].settled = false

	func _points() -> Array:
		var points = []
		for bend in _bends:
			points.append(bend.point)
		return points

	# Replaces the bends between two with `via`, if the agent can walk that, it saves at least `least_gain` and enters no
	# costlier area, and the ground stays near its straight lines. Every change to the line passes this test.
	func _try_shortcut(from: int, to: int, via: Array, least_gain: float) -> bool:
		var allowance = 0.0
		var greatest = 0.0
		for at in range(from, to):
			allowance += _bends[at].cost
			if _bends[at].greatest > greatest:
				greatest = _bends[at].greatest
		# Two sums over one straight line differ in their last bits.
		allowance = allowance * (1 + 1e-12) - least_gain
		var points = [_bends[from].point] + via + [_bends[to].point]
		var walks = []
		for index in range(points.size() - 1):
			if not _walker.can_walk(points[index], points[index + 1]):
				return false
			var walk = _walker.measure(points[index], points[index + 1])
			allowance -= walk["cost"]
			if walk["greatest"] > greatest or allowance < 0 or walk["dip"] > _walker.max_dip + 1e-9:
				return false
			walks.append(walk)
		for at in range(to - 1, from, -1):
			_bends.remove(at)
		for index in range(via.size()):
			_bends.insert(from + 1 + index, _Bend.new(via[index]))
		for index in range(walks.size()):
			_join(from + index, walks[index])
		return true

	# Offers each bend to a method, again and again until all are settled. After a change it moves on, so a straight run
	# halves with each pass instead of being traced once for every node in it.
	func _settle(change: String) -> void:
		var changed = true
		while changed:
			changed = false
			var at = 1
			while at < _bends.size() - 1:
				var count = _bends.size()
				if not _bends[at].settled and call(change, at):
					changed = true
					at += _bends.size() - count + 2
				else:
					_bends[at].settled = true
					at += 1

	func _drop(at: int) -> bool:
		return _try_shortcut(at - 1, at + 1, [], 0.0)

	func _drop_if_gentle(at: int) -> bool:
		var a = _bends[at - 1].point
		var b = _bends[at].point
		var c = _bends[at + 1].point
		var least_cosine = HALF_DIAGONAL if _walker.neighbours == 8 else 0.0
		var gentle = -_dot(b, a, c) >= (least_cosine - 1e-9) * _distance(a, b) * _distance(b, c)
		return (gentle or _end_nodes.has(_bends[at])) and _drop(at)

	# Moves a bend to where a string between its neighbours would rest on the walls and costlier areas in its way.
	func _tighten(at: int) -> bool:
		var a = _bends[at - 1].point
		var b = _bends[at].point
		var c = _bends[at + 1].point
		if _rests_on_peg(a, b, c):
			return false
		var greatest = _bends[at].greatest if _bends[at].greatest > _bends[at - 1].greatest else _bends[at - 1].greatest
		var pegs = _pegs(a, b, c, _walker.radius, INF)
		if greatest < _walker.greatest_cost:
			pegs += _pegs(a, b, c, LEAST_RADIUS, greatest)
		var resting = pegs if pegs.size() < 2 else _outermost(a, c, pegs, sign(_side(a, c, pegs[0])))
		if resting.size() == 0:
			return _drop(at) or _slide(at)
		if resting.size() == 1 and _distance(resting[0], b) < 1e-9:
			return false
		var least_gain = LEAST_WRAP_GAIN * _bends[at].greatest + 1e-12
		return _try_shortcut(at - 1, at + 1, resting, least_gain) or _drop(at) or _slide(at)

	# Feels for a cheaper place for a bend: along a border, where the line refracts, or toward its neighbours.
	func _slide(at: int) -> bool:
		var b = _bends[at].point
		var cheaper = _bends[at].greatest if _bends[at].greatest < _bends[at - 1].greatest else _bends[at - 1].greatest
		var least_gain = LEAST_SLIDE_GAIN * cheaper + 1e-12
		var headings = [[1, 0], [-1, 0], [0, 1], [0, -1]]
		for end in [_bends[at - 1].point, _bends[at + 1].point]:
			var length = _distance(b, end)
			if length > 0:
				headings.append([(end[0] - b[0]) / length, (end[1] - b[1]) / length])
		for heading in headings:
			var far = FIRST_SLIDE
			while _try_shortcut(at - 1, at + 1, [[b[0] + heading[0] * far, b[1] + heading[1] * far]], least_gain):
				far = 2 * far + 0.5
			if far > FIRST_SLIDE:
				return true
		return false

	# Takes the longest straight shortcut from each bend to one of the next few, unless it was tried before.
	func _look_ahead() -> bool:
		var changed = false
		var from = 0
		while from < _bends.size():
			var furthest = from + 1 + LOOK_AHEAD
			for to in range(furthest if furthest < _bends.size() else _bends.size() - 1, from + 1, -1):
				if not (_bends[from].looked_from and _bends[to].looked_from) and _try_shortcut(from, to, [], 0.0):
					changed = true
					break
			_bends[from].looked_from = true
			from += 1
		return changed

	# Whether B is the lone peg of a corner inside the angle ABC. Then nothing lies further out.
	func _rests_on_peg(a: Array, b: Array, c: Array) -> bool:
		var r = _walker.radius
		var x = floor(b[0] + 0.5)
		var y = floor(b[1] + 0.5)
		if r >= SMALL_RADIUS or (b[0] != x + r and b[0] != x - r) or (b[1] != y + r and b[1] != y - r):
			return false
		if _walker.blocks_at(x - 1 if b[0] > x else x, y - 1 if b[1] > y else y) == 0:
			return false
		var turn = sign(_side(a, b, c))
		return _side(a, b, [x, y]) * turn > 0 and _side(b, c, [x, y]) * turn > 0

	# A peg is a point that keeps the radius from a corner. These stand between B and the chord AC.
	func _pegs(a: Array, b: Array, c: Array, r: float, limit: float) -> Array:
		var pegs = []
		var turn = sign(_side(a, b, c))
		var xs = [a[0], b[0], c[0]]
		var ys = [a[1], b[1], c[1]]
		xs.sort()
		ys.sort()
		var offsets = [[r, r]] if r < SMALL_RADIUS else [[r, r * OCTAGON], [r * OCTAGON, r]]
		for y in range(int(ceil(ys[0] - r)), int(floor(ys[2] + r)) + 1):
			if y <= _walker.top or y >= _walker.top + _walker.rows:
				continue
			for corner in _walker.corners_on(y, limit):
				var x = corner[0]
				if x < xs[0] - r or x > xs[2] + r or _side(a, b, [x, y]) * turn < 0 or _side(b, c, [x, y]) * turn < 0:
					continue
				for offset in offsets:
					var peg = [x + corner[1] * offset[0], y + corner[2] * offset[1]]
					if _dot(a, b, peg) > 1e-9 and _dot(c, b, peg) > 1e-9 and _side(a, c, peg) * turn < -1e-9:
						pegs.append(peg)
		return pegs

	# The pegs on which a string between two points rests, in order.
	func _outermost(from: Array, to: Array, pegs: Array, turn: float) -> Array:
		var outside = []
		var peak = null
		var greatest = 0.0
		for peg in pegs:
			var height = _side(from, to, peg) * turn
			if height > 1e-9:
				outside.append(peg)
			if height > greatest + 1e-9:
				greatest = height
				peak = peg
		if peak == null:
			return []
		return _outermost(from, peak, outside, turn) + [peak] + _outermost(peak, to, outside, turn)

	# Twice the area of the triangle; its sign tells on which side of AB the point lies.
	func _side(a: Array, b: Array, point: Array) -> float:
		return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

	# Of the vectors from A to B and from A to the point.
	func _dot(a: Array, b: Array, point: Array) -> float:
		return (b[0] - a[0]) * (point[0] - a[0]) + (b[1] - a[1]) * (point[1] - a[1])

	func _distance(a: Array, b: Array) -> float:
		return sqrt(_dot(a, b, b))
