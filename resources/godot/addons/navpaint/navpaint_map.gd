class_name NavpaintMap
extends Resource
## A path map that agents share. Its [member paths] finds routes, and takes doors, obstacles and penalties.

const PathMap = preload("loader/path_map.gd")

## What [code]navpaint bake[/code] or the editor's export has written.
@export_file("*.json") var file: String = "":
	set(value):
		file = value
		_paths = null

## It is loaded on first use. If the file is bad, its [code]error[/code] says why.
var paths: PathMap:
	get:
		if _paths == null:
			_paths = PathMap.new()
			_paths.load_file(file)
		return _paths

var _paths: PathMap
