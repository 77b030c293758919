# Loads each file that cases.json names, and prints what Godot's own navigation makes of it.
extends SceneTree

func _idle(_delta):
	var file = File.new()
	file.open("res://cases.json", File.READ)
	var results = []
	for each in parse_json(file.get_as_text()):
		results.append(run_case(each))
	file.open("res://results.json", File.WRITE)
	file.store_string(to_json(results))
	file.close()
	print("OK")
	quit()

func navigation_of(resource):
	if resource is PackedScene:
		return resource.instance()
	var navigation
	if resource is NavigationMesh:
		navigation = Navigation.new()
		navigation.navmesh_add(resource, Transform())
	else:
		navigation = Navigation2D.new()
		navigation.navpoly_add(resource, Transform2D())
	return navigation

func run_case(each):
	var navigation = navigation_of(load("res://" + each.file))
	root.add_child(navigation)
	for door in each.get("open", []):
		call_group_flags(GROUP_CALL_REALTIME, "door:" + door, "set_enabled", true)
	var paths = []
	for ends in each.queries:
		var points = []
		if navigation is Navigation:
			var from = Vector3(ends[0].x, ends[0].y, ends[0].z)
			for point in navigation.get_simple_path(from, Vector3(ends[1].x, ends[1].y, ends[1].z)):
				points.append({"x": point.x, "y": point.y, "z": point.z})
		else:
			for point in navigation.get_simple_path(Vector2(ends[0].x, ends[0].y), Vector2(ends[1].x, ends[1].y)):
				points.append({"x": point.x, "y": point.y, "z": 0})
		paths.append(points)
	var regions = []
	for child in navigation.get_children():
		regions.append({"area": child.get_meta("area"), "cost": child.get_meta("cost"), "doors": child.get_meta("doors")})
	var result = {"type": navigation.get_class(), "paths": paths, "regions": regions}
	navigation.free()
	return result
