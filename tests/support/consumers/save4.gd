# An editor plugin that opens and saves the level, as its user would, and then quits.
@tool
extends EditorPlugin


func _enter_tree() -> void:
	save_level.call_deferred()


func save_level() -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	await files.sources_changed
	while files.is_scanning():
		await get_tree().process_frame
	EditorInterface.open_scene_from_path("res://levels/level.tscn")
	await get_tree().process_frame
	EditorInterface.save_scene_as("res://levels/level.tscn", false)
	get_tree().quit()
