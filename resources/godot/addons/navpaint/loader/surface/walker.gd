extends "ground.gd"
## Whether an agent can walk a straight line, and what that costs. Most of a route's time is spent here.

const Point = preload("../base/point.gd")

## A piece of a walk this short only grazes a cell's corner.
const GRAZE: float = 1e-7
## A node with these four edges has room for the agent everywhere in its cell.
const DIAGONALS: int = 0xf0

## What the last `measure` found: the length in 3D, the cost of the costliest area, the furthest that the ground leaves
## the straight line and the share of the walk at which it does, and the time at a speed of one cell a second.
var length: float = 0.0
var costliest: float = 0.0
var dip: float = 0.0
var dip_at: float = 0.0
var time: float = 0.0
## Whether the last `cost_of` crossed only cells with room all round, so that the walk need not be traced.
var was_in_the_open: bool = false
## By cell, the edges of its node. All 0 where nodes are further apart than cells.
var edges: PackedByteArray = PackedByteArray()


func fits(point: Point) -> bool:
	return is_swept_clear(point.x, point.y, point.x, point.y, radius, ANYTHING)


func is_clear(from: Point, to: Point) -> bool:
	return is_swept_clear(from.x, from.y, to.x, to.y, radius, ANYTHING)


## Whether a walk on which the agent touches nothing has any part against one-way ground.
func runs_against(from: Point, to: Point) -> bool:
	return surface.has_one_way and measure(from, to) == INF


func can_walk(from: Point, to: Point) -> bool:
	return is_swept_clear(from.x, from.y, to.x, to.y, radius, ANYTHING) and not runs_against(from, to)


## Whether a swept disc touches no cell that `blocks` blocks. The sweep is convex, so in each row it covers one span,
## which is widest at the height that is nearest to the line's outermost end.
func is_swept_clear(ax: float, ay: float, bx: float, by: float, disc: float, blocks: int) -> bool:
	if ay > by:
		return is_swept_clear(bx, by, ax, ay, disc, blocks)
	var reach: float = disc - ROUNDING
	if not (ay - reach >= top and by + reach <= bottom) or blocks_at((ax + bx) / 2.0, (ay + by) / 2.0) & blocks:
		return false
	var apart: float = sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
	var lift: float = 0.0 if apart == 0.0 else reach * (bx - ax) / apart
	var aside: float = Numbers.half_chord(reach, lift)
	var slope: float = 0.0 if ay == by else (bx - ax) / (by - ay)
	var leftmost: float = ay if ax < bx else by
	var rightmost: float = by if ax < bx else ay
	for row in range(int(ay - reach), ceili(by + reach)):
		var y: float = row + 0.0 if leftmost < row else (row + 1.0 if leftmost > row + 1 else leftmost)
		var west: float = 0.0
		if y > ay + lift and y < by + lift:
			west = ax - aside + (y - ay - lift) * slope
		elif (ax < bx if ay == by else y <= ay + lift):
			west = ax - Numbers.half_chord(reach, y - ay)
		else:
			west = bx - Numbers.half_chord(reach, y - by)
		y = row + 0.0 if rightmost < row else (row + 1.0 if rightmost > row + 1 else rightmost)
		var east: float = 0.0
		if y > ay - lift and y < by - lift:
			east = ax + aside + (y - ay + lift) * slope
		elif (ax > bx if ay == by else y <= ay - lift):
			east = ax + Numbers.half_chord(reach, y - ay)
		else:
			east = bx + Numbers.half_chord(reach, y - by)
		if west < left or east > right:
			return false
		var row_start: int = (row - top) * stride - left
		for column in range(int(west), ceili(east)):
			if blocked[row_start + column] & blocks:
				return false
	return true


## The cost of a walk between two points of the floor, which is the sum of its pieces between cell borders. It does not
## ask whether the agent fits, but is infinite against one-way ground.
func measure(from: Point, to: Point, is_timed: bool = false) -> float:
	var dx: float = to.x - from.x
	var dy: float = to.y - from.y
	var flat_length: float = sqrt(dx * dx + dy * dy)
	var has_own_time: bool = is_timed and (has_paces or penalised_cells > 0)
	length = 0.0
	costliest = 0.0
	dip = 0.0
	dip_at = 0.0
	time = 0.0
	if flat_length == 0.0:
		return 0.0
	if is_uniform and not has_own_time:
		length = flat_length
		costliest = least_cost
		time = flat_length * least_cost
		return time
	var to_cells: float = 1.0 / surface.grid.cell_size
	var start_z: float = height_at(from.x, from.y) * to_cells
	var end_z: float = height_at(to.x, to.y) * to_cells
	var whole_rise: float = end_z - start_z
	var column: int = ceili(from.x) - 1 if dx < 0.0 else int(from.x)
	var row: int = ceili(from.y) - 1 if dy < 0.0 else int(from.y)
	# The start, counted from the upper left corner of the present cell.
	var x: float = from.x - column
	var y: float = from.y - row
	var cell: int = (row - top) * stride + column - left
	var corner: int = cell + row - top
	var below: int = stride + 1
	var step_x: int = -1 if dx < 0.0 else 1
	var step_y: int = -1 if dy < 0.0 else 1
	# The walk runs from share 0 to share 1. It leaves a cell by the borders at `far_x` and `far_y`, at these shares.
	var far_x: int = 0 if dx < 0.0 else 1
	var far_y: int = 0 if dy < 0.0 else 1
	var share_x: float = INF if dx == 0.0 else (far_x - x) / dx
	var share_y: float = INF if dy == 0.0 else (far_y - y) / dy
	var share: float = 0.0
	var z: float = start_z
	var cost: float = 0.0
	while share < 1.0:
		var here: int = cell
		var next: float = share_y
		var next_z: float = end_z
		if share_x < share_y:
			next = share_x
			if is_hilly and next < 1.0:
				next_z = heights[corner + far_x]
				next_z = (next_z + (heights[corner + far_x + below] - next_z) * (y + dy * next)) * to_cells
			cell += step_x
			corner += step_x
			x -= step_x
			share_x = (far_x - x) / dx
		else:
			if is_hilly and next < 1.0:
				next_z = heights[corner + far_y * below]
				next_z = (next_z + (heights[corner + far_y * below + 1] - next_z) * (x + dx * next)) * to_cells
			cell += step_y * stride
			corner += step_y * below
			y -= step_y
			share_y = (far_y - y) / dy
		if next > 1.0:
			next = 1.0
		var piece: float = (next - share) * flat_length
		share = next
		var rate: float = costs[cells[here]]
		if rate > costliest and piece > GRAZE:
			costliest = rate
		if has_fields:
			rate = rate_in(here, dx / flat_length, dy / flat_length) if piece > GRAZE else still_rate(here)
		var climb: float = 0.0
		if is_hilly:
			var rise: float = next_z - z
			z += rise
			piece = sqrt(piece * piece + rise * rise)
			if rise > 0.0:
				climb = climb_cost * rise
			var away: float = z - start_z - whole_rise * next
			if away > dip or -away > dip:
				dip = absf(away)
				dip_at = next
		cost += piece * rate + climb
		length += piece
		if has_own_time:
			var delay: float = delays[cells[here]] * surface.current_factor(here, dx / flat_length, dy / flat_length)
			# It can only graze what it may not enter.
			if delay < INF:
				time += piece * delay + climb
	if not has_own_time:
		time = cost
	return cost


## The cost that `measure` gives, to the last bit, in half its time.
func cost_of(from: Point, to: Point) -> float:
	var dx: float = to.x - from.x
	var dy: float = to.y - from.y
	var flat_length: float = sqrt(dx * dx + dy * dy)
	if has_fields or is_uniform or flat_length == 0.0:
		was_in_the_open = false
		return measure(from, to)
	var to_cells: float = 1.0 / surface.grid.cell_size
	var column: int = ceili(from.x) - 1 if dx < 0.0 else int(from.x)
	var row: int = ceili(from.y) - 1 if dy < 0.0 else int(from.y)
	var x: float = from.x - column
	var y: float = from.y - row
	var cell: int = (row - top) * stride + column - left
	var below: int = stride + 1
	var step_x: int = -1 if dx < 0.0 else 1
	var step_y: int = -1 if dy < 0.0 else 1
	var far_x: float = 0.0 if dx < 0.0 else 1.0
	var far_y: float = 0.0 if dy < 0.0 else 1.0
	var share_x: float = INF if dx == 0.0 else (far_x - x) / dx
	var share_y: float = INF if dy == 0.0 else (far_y - y) / dy
	# Added to a cell, these give the first corner of the border by which the walk leaves it.
	var corner_x: int = row - top + int(far_x)
	var corner_y: int = row - top + int(far_y) * below
	var row_step: int = step_y * stride
	var share: float = 0.0
	var z: float = height_at(from.x, from.y) * to_cells
	var cost: float = 0.0
	var room: int = DIAGONALS
	var rate: float = 0.0
	var piece: float = 0.0
	var rise: float = 0.0
	while true:
		rate = costs[cells[cell]]
		room &= edges[cell]
		if share_x < share_y:
			if share_x >= 1.0:
				break
			piece = (share_x - share) * flat_length
			share = share_x
			if is_hilly:
				rise = heights[cell + corner_x]
				rise = (rise + (heights[cell + corner_x + below] - rise) * (y + dy * share)) * to_cells - z
			cell += step_x
			x -= step_x
			share_x = (far_x - x) / dx
		else:
			if share_y >= 1.0:
				break
			piece = (share_y - share) * flat_length
			share = share_y
			if is_hilly:
				rise = heights[cell + corner_y]
				rise = (rise + (heights[cell + corner_y + 1] - rise) * (x + dx * share)) * to_cells - z
			cell += row_step
			corner_x += step_y
			corner_y += step_y
			y -= step_y
			share_y = (far_y - y) / dy
		z += rise
		if rise > 0.0:
			cost += sqrt(piece * piece + rise * rise) * rate + climb_cost * rise
		else:
			cost += sqrt(piece * piece + rise * rise) * rate
	was_in_the_open = room == DIAGONALS
	piece = (1.0 - share) * flat_length
	rise = height_at(to.x, to.y) * to_cells - z
	return cost + (sqrt(piece * piece + rise * rise) * rate + (climb_cost * rise if rise > 0.0 else 0.0))
