# Loads game.tscn, whose child Level is an export, asks the physics engine about every cell, and writes what it
# finds to found.json.
extends SceneTree

var game: Node = load("res://game.tscn").instantiate()
var frames: int = 0


func _initialize() -> void:
	root.add_child(game)


func _physics_process(_delta: float) -> bool:
	frames += 1
	if frames < 3:
		return false
	var level: Node2D = game.get_node("Level")
	var found: Dictionary = {"cells": cells_of(level.get_node("Tiles")), "objects": markers_of(level)}
	FileAccess.open("res://found.json", FileAccess.WRITE).store_string(JSON.stringify(found))
	save_picture(level.get_node("Tiles"))
	return true


func cells_of(tiles: TileMapLayer) -> Array:
	var space: PhysicsDirectSpaceState2D = tiles.get_world_2d().direct_space_state
	var cells: Array = []
	for y in tiles.get_used_rect().end.y:
		for x in tiles.get_used_rect().end.x:
			var hits: int = 0
			for part: Vector2 in [Vector2(0.1, 0.15), Vector2(0.9, 0.85)]:
				var query := PhysicsPointQueryParameters2D.new()
				query.position = (Vector2(x, y) + part) * Vector2(tiles.tile_set.tile_size)
				hits += int(not space.intersect_point(query).is_empty())
			var data: TileData = tiles.get_cell_tile_data(Vector2i(x, y))
			cells.append({"kind": data.get_custom_data("kind"), "collides": [false, "partly", true][hits]})
	return cells


func markers_of(level: Node2D) -> Array:
	var markers: Array = []
	for node: Marker2D in level.get_node("Markers").get_children():
		markers.append({"x": node.position.x, "y": node.position.y, "node": node.name, "groups": node.get_groups(),
				"type": node.get_meta("type"), "name": node.get_meta("name"),
				"properties": node.get_meta("properties"), "children": node.get_child_count()})
	return markers


# Without a display nothing is drawn, so the picture is put together from the regions that the cells name.
func save_picture(tiles: TileMapLayer) -> void:
	var atlas: TileSetAtlasSource = tiles.tile_set.get_source(0)
	var sheet: Image = atlas.texture.get_image()
	var size: Vector2i = tiles.get_used_rect().end * tiles.tile_set.tile_size
	var picture: Image = Image.create_empty(size.x, size.y, false, sheet.get_format())
	for cell in tiles.get_used_cells():
		picture.blit_rect(sheet, atlas.get_tile_texture_region(tiles.get_cell_atlas_coords(cell)),
				cell * tiles.tile_set.tile_size)
	picture.save_png("res://found.png")
