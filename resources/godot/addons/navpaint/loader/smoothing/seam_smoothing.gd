extends RefCounted
## Moves the places at which a route changes floors over shared ground, until it has no bend there.

const Across = preload("../surface/across.gd")
const BentLine = preload("bent_line.gd")
const Lines = preload("../base/lines.gd")
const Point = preload("../base/point.gd")
const Polish = preload("polish.gd")
const Stretch = preload("stretch.gd")
const Taut = preload("taut.gd")
const Walker = preload("../surface/walker.gd")

## How many bends on either side of a crossing a shortcut may leave out.
const REACH: int = 3
## Each lets the crossing move, and then the bends beside it.
const ROUNDS: int = 5
## Where no shortcut can be walked, the corner is cut this far along its two legs.
const BEVELS: Array[float] = [0.5, 0.25, 0.1, 0.03]

var _walkers: Array[Walker] = []
## A taut line enters no costlier area.
var _is_taut: bool = false
## Each has the floor on which the line goes on from it.
var _points: Array[Point] = []


func _init(walkers: Array[Walker], is_taut: bool) -> void:
	_walkers = walkers
	_is_taut = is_taut


## The stretches have been smoothed one by one.
func smooth(stretches: Array[Stretch]) -> Array[Stretch]:
	var smoothed: Array[Stretch] = []
	var run: Array[Stretch] = []
	for stretch in stretches:
		run.append(stretch)
		if stretch.exit == null or stretch.exit.id != "":
			for each in _smooth_run(run) if run.size() > 1 else run:
				smoothed.append(each)
			run = []
	return smoothed


func _smooth_run(run: Array[Stretch]) -> Array[Stretch]:
	_join(run)
	var rounds: int = 1
	while _straighten_crossings() and rounds < ROUNDS:
		rounds += 1
		var cut: Array[Stretch] = _pieces()
		for piece in cut:
			if piece.points.size() > 2 and _is_taut:
				piece.points = Taut.new().smooth(piece.walker, piece.points)
			elif piece.points.size() > 2:
				piece.points = Polish.new().smooth(piece.walker, piece.points)
		_join(cut)
	var pieces: Array[Stretch] = _pieces()
	for piece in pieces:
		piece.points = BentLine.along_ground(piece.walker, piece.points)
		piece.exit = run[0].exit
	pieces[0].start = run[0].start
	pieces[-1].end = run[-1].end
	pieces[-1].exit = run[-1].exit
	return pieces


## The runs of points on one floor. Each ends where the next begins.
func _pieces() -> Array[Stretch]:
	var pieces: Array[Stretch] = [Stretch.new(_walkers[_points[0].storey], [])]
	for point in _points:
		pieces[-1].points.append(point)
		if _walkers[point.storey] != pieces[-1].walker:
			pieces.append(Stretch.new(_walkers[point.storey], [point]))
	return pieces


## Of several points at one place, the last says on which floor the line goes on. The start keeps its own.
func _join(pieces: Array[Stretch]) -> void:
	var whole: Array[Point] = []
	for piece in pieces:
		for at in range(piece.points.size() - (0 if piece == pieces[-1] else 1)):
			whole.append(Lines.on_storey(piece.points[at], piece.walker.surface.storey))
	_points = [Lines.on_storey(pieces[0].points[0], pieces[0].walker.surface.storey)]
	for at in range(whole.size()):
		if at == whole.size() - 1 or not Lines.are_same(whole[at], whole[at + 1]):
			_points.append(whole[at])
	if _points.size() > 2 and _points[1].storey == _points[0].storey and Lines.are_same(_points[0], _points[1]):
		_points.remove_at(1)


## Returns whether any crossing has moved.
func _straighten_crossings() -> bool:
	var tried: Dictionary = {}
	var has_moved: bool = false
	for _turn in range(2 * _points.size()):
		var at: int = 1
		while at < _points.size() - 1 and (tried.has(_points[at]) or not _is_bent_crossing(at)):
			at += 1
		if at >= _points.size() - 1:
			break
		tried[_points[at]] = true
		has_moved = _straighten(at) or has_moved
	return has_moved


func _is_bent_crossing(at: int) -> bool:
	return _points[at].storey != _points[at - 1].storey and _is_bend(at)


func _is_bend(at: int) -> bool:
	if at == 0 or at == _points.size() - 1:
		return true
	return Lines.distance_to_segment(_points[at].x, _points[at].y, _points[at - 1], _points[at + 1]) > 1e-6


## The furthest first.
func _bends_beside(from: int, way: int) -> Array[int]:
	var bends: Array[int] = []
	var at: int = from + way
	while at >= 0 and at < _points.size() and bends.size() < REACH:
		if _is_bend(at):
			bends.push_front(at)
		at += way
	return bends


func _straighten(at: int) -> bool:
	for first in _bends_beside(at, -1):
		for last in _bends_beside(at, 1):
			if _try_shortcut(first, last, _points[first], _points[last]):
				return true
	for share in BEVELS:
		var from: Point = Lines.on_storey(Lines.along(_points[at], _points[at - 1], share), _points[at - 1].storey)
		var to: Point = Lines.on_storey(Lines.along(_points[at], _points[at + 1], share), _points[at].storey)
		if _try_shortcut(at - 1, at + 1, from, to):
			return true
	return false


## Replaces the points between two with a straight walk, which may begin and end on the legs beside them.
func _try_shortcut(first: int, last: int, from: Point, to: Point) -> bool:
	var shortcut: Array[Point] = Across.walk(_walkers, from, to)
	if shortcut.is_empty():
		return false
	if from != _points[first]:
		shortcut.push_front(_points[first])
		shortcut.append(to)
	shortcut.append(_points[last])
	for at in range(shortcut.size()):
		if not _walkers[shortcut[at].storey].can_walk(shortcut[at], shortcut[mini(at + 1, shortcut.size() - 1)]):
			return false
	var before: Point = _measure(_points, first, last)
	var after: Point = _measure(shortcut, 0, shortcut.size() - 1)
	if after.cost > before.cost * (1.0 + 1e-9) or (_is_taut and after.greatest_cost > before.greatest_cost):
		return false
	shortcut.pop_front()
	shortcut.pop_back()
	Lines.replace_between(_points, first, last, shortcut)
	return true


## The first of some points, with the costs of all the walks between them.
func _measure(points: Array[Point], first: int, last: int) -> Point:
	var sum: Point = Point.new(points[first].x, points[first].y)
	for at in range(first, last):
		var walker: Walker = _walkers[points[at].storey]
		sum.cost += walker.measure(points[at], points[at + 1])
		sum.greatest_cost = maxf(sum.greatest_cost, walker.costliest)
	return sum
