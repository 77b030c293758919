extends RefCounted
## Which nodes can be reached from which, without a search. In a component each node reaches every other without a link
## or a one-way edge.

const FloorGraph = preload("floor_graph.gd")
const Lines = preload("../base/lines.gd")
const Links = preload("links.gd")
const Nodes = preload("nodes.gd")
const Numbers = preload("../base/numbers.gd")
const Point = preload("../base/point.gd")
const Region = preload("../base/region.gd")
const RowRuns = preload("row_runs.gd")

var _floors: Array[FloorGraph] = []
var _links: Links
## By floor, a dictionary of `RowRuns` by row.
var _rows: Array[Dictionary] = []
## By floor, as keys, the rows to read again.
var _due: Array[Dictionary] = []
var _is_joined: bool = false
## Each run and each gap node has a label. This is a union-find forest of them, whose roots are the components.
var _parents: Array = []
var _gap_labels: Dictionary = {}
## By component, those to which a link or a one-way edge leads.
var _exits: Dictionary = {}
## As keys, the components that can be reached from the one that was last asked about.
var _reached: Dictionary = {}
var _reached_from: int = -1


func _init(floors: Array[FloorGraph], links: Links) -> void:
	_floors = floors
	_links = links
	for graph in floors:
		_rows.append({})
		_due.append({})
		note_change(graph, graph.extent)


func note_change(graph: FloorGraph, boxes: Region) -> void:
	_is_joined = false
	for row in range(maxi(boxes.top - 1, graph.extent.top), mini(boxes.bottom + 1, graph.extent.bottom)):
		_due[graph.storey][row] = true


## Does a little of what is due. Returns false if nothing was.
func work() -> bool:
	if _is_joined:
		return false
	for graph in _floors:
		for row in _due[graph.storey]:
			_due[graph.storey].erase(row)
			_rows[graph.storey][row] = RowRuns.new(graph, row)
			return true
	_join_labels()
	_find_exits()
	_is_joined = true
	return true


func can_reach(from: int, to: int) -> bool:
	return _component_of(from) == _component_of(to) or _reached_by(from).has(_component_of(to))


## The nodes of a floor that are nearest to a point, however far, in reading order. With a `start`, only those that can
## be reached from it count.
func nearest_nodes(graph: FloorGraph, point: Point, start: int) -> Array:
	var reached: Dictionary = _reached_by(start) if start != Nodes.NONE else {}
	var extent: Region = graph.extent
	var own_column: int = clampi(floori(point.x / graph.spacing), extent.left, extent.right)
	var own_row: int = clampi(floori(point.y / graph.spacing), extent.top, extent.bottom)
	var ranks: Dictionary = {}
	var least: float = INF
	for rows in [range(own_row, extent.bottom), range(own_row - 1, extent.top - 1, -1)]:
		for row in rows:
			var dy: float = (row + 0.5) * graph.spacing - point.y
			if Numbers.nearness_rank(absf(dy)) > least:
				break
			var runs: RowRuns = _rows[graph.storey][row]
			for run in range(runs.starts.size()):
				if start != Nodes.NONE and not reached.has(_root_of(runs.first_label + run)):
					continue
				for near in [own_column - 1, own_column]:
					var column: int = clampi(near, runs.starts[run], runs.ends[run])
					var dx: float = (column + 0.5) * graph.spacing - point.x
					var rank: float = Numbers.nearness_rank(sqrt(dx * dx + dy * dy))
					if rank <= least:
						least = rank
						ranks[graph.node_at(column, row)] = rank
	for node in graph.gap_nodes:
		if start == Nodes.NONE or reached.has(_component_of(node)):
			ranks[node] = Numbers.nearness_rank(Lines.distance(point, Nodes.point_of(node)))
	return least_ranked(ranks)


## Of nodes with their ranks, those with the least, in reading order.
static func least_ranked(ranks: Dictionary) -> Array:
	var least: Variant = ranks.values().min()
	var nodes: Array = []
	for node in ranks:
		if ranks[node] == least:
			nodes.append(node)
	nodes.sort()
	return nodes


func _root_of(label: int) -> int:
	var at: int = label
	while _parents[at] != at:
		_parents[at] = _parents[_parents[at]]
		at = _parents[at]
	return at


func _component_of(node: int) -> int:
	if _gap_labels.has(node):
		return _root_of(_gap_labels[node])
	var graph: FloorGraph = _floors[Nodes.storey_of(node)]
	var point: Point = Nodes.point_of(node)
	return _root_of(_rows[graph.storey][int(point.y / graph.spacing)].label_at(int(point.x / graph.spacing)))


func _reached_by(node: int) -> Dictionary:
	if _reached_from != _component_of(node):
		_reached_from = _component_of(node)
		_reached = {_reached_from: true}
		var waiting: Array[int] = [_reached_from]
		while not waiting.is_empty():
			for next in _exits.get(waiting.pop_back(), []):
				if not _reached.has(next):
					_reached[next] = true
					waiting.append(next)
	return _reached


func _join_labels() -> void:
	var count: int = 0
	_gap_labels = {}
	for graph in _floors:
		for runs in _rows[graph.storey].values():
			runs.first_label = count
			count += runs.starts.size()
		for node in graph.gap_nodes:
			_gap_labels[node] = count
			count += 1
	_parents = range(count)
	for graph in _floors:
		for row in range(graph.extent.top, graph.extent.bottom - 1):
			var runs: RowRuns = _rows[graph.storey][row]
			var next: RowRuns = _rows[graph.storey][row + 1]
			for at in range(0, runs.joins.size(), 2):
				var root: int = _root_of(runs.first_label + runs.joins[at])
				_parents[_root_of(next.label_at(runs.joins[at + 1]))] = root
		for node in graph.gap_nodes:
			for edge in graph.gap_edges.get(node, []):
				if edge[1] + edge[2] < INF:
					var other: int = _component_of(edge[0])
					_parents[_component_of(node)] = other


func _find_exits() -> void:
	_exits = {}
	_reached_from = -1
	for edge in _links.edges:
		_add_exit(edge.entry_node, edge.exit_node)
	for graph in _floors:
		for box in graph.one_ways:
			for way in range(graph.neighbours):
				if (graph.one_ways[box] >> way) & 1:
					_add_exit(graph.node_of_box(box), graph.node_of_box(box) + graph.node_offsets[way])
		for node in graph.gap_edges if graph.walker.surface.has_one_way else {}:
			for edge in graph.gap_edges[node]:
				if edge[1] < INF:
					_add_exit(node, edge[0])


func _add_exit(from: int, to: int) -> void:
	var first: int = _component_of(from)
	var second: int = _component_of(to)
	if first != second:
		Nodes.add_to(_exits, first, second)
