# Loads each exported file in turn, and prints the paths that Godot's own navigation finds on it.
extends Node


func _ready() -> void:
	var results := []
	for case: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")):
		results.append(await run(case))
	print("RESULTS ", JSON.stringify(results))
	get_tree().quit()


func run(case: Dictionary) -> Array:
	var is_flat: bool = case.isFlat
	var server: Object = NavigationServer2D if is_flat else NavigationServer3D
	# A world of its own, which reads the project's settings afresh.
	var before := {}
	for setting: String in case.settings:
		before[setting] = ProjectSettings.get_setting(setting)
		ProjectSettings.set_setting(setting, case.settings[setting])
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	add_child(viewport)
	viewport.add_child(node_of(load("res://" + case.file), is_flat))
	var map: RID = viewport.find_world_2d().navigation_map if is_flat else viewport.find_world_3d().navigation_map
	await settle()
	var paths := []
	for query: Dictionary in case.queries:
		if query.has("doors"):
			for door: String in query.doors:
				get_tree().call_group("door:" + door, "set_enabled", query.doors[door])
			await settle()
		paths.append(find_path(server, map, query, is_flat))
	viewport.free()
	for setting: String in before:
		ProjectSettings.set_setting(setting, before[setting])
	return paths


func node_of(resource: Resource, is_flat: bool) -> Node:
	if resource is PackedScene:
		return resource.instantiate()
	var region: Node = NavigationRegion2D.new() if is_flat else NavigationRegion3D.new()
	region.set("navigation_polygon" if is_flat else "navigation_mesh", resource)
	return region


func settle() -> void:
	for frame in 6:
		await get_tree().physics_frame


func find_path(server: Object, map: RID, query: Dictionary, is_flat: bool) -> Array:
	var parameters: RefCounted = NavigationPathQueryParameters2D.new() if is_flat else NavigationPathQueryParameters3D.new()
	var result: RefCounted = NavigationPathQueryResult2D.new() if is_flat else NavigationPathQueryResult3D.new()
	parameters.map = map
	parameters.start_position = vector_of(query.from, is_flat)
	parameters.target_position = vector_of(query.to, is_flat)
	if query.has("maxPolygons"):
		parameters.path_search_max_polygons = int(query.maxPolygons)
	server.query_path(parameters, result)
	var points := []
	for point: Variant in result.path:
		points.append({"x": point.x, "y": point.y, "z": 0.0 if is_flat else point.z})
	return points


func vector_of(point: Dictionary, is_flat: bool) -> Variant:
	if is_flat:
		return Vector2(point.x, point.y)
	return Vector3(point.x, point.y, point.z)
