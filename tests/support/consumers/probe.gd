# Loads level.tscn, asks the physics engine about every cell, and writes what it finds to found.json.
extends SceneTree

var level: Node2D = load("res://level.tscn").instance()
var frames: int = 0


func _initialize() -> void:
	root.add_child(level)


func _iteration(_delta: float) -> bool:
	frames += 1
	if frames < 3:
		return false
	var tiles: TileMap = level.get_node("Tiles")
	var space: Physics2DDirectSpaceState = level.get_world_2d().direct_space_state
	var cells: Array = []
	for y in int(tiles.get_used_rect().end.y):
		for x in int(tiles.get_used_rect().end.x):
			var hits: int = 0
			for part in [0.1, 0.9]:
				hits += space.intersect_point((Vector2(x, y) + Vector2(part, part)) * tiles.cell_size).size()
			cells.append({"kind": tiles.tile_set.tile_get_name(tiles.get_cell(x, y)), "collides": hits == 2})
	var markers: Array = []
	for node in level.get_node("Markers").get_children():
		markers.append({"x": node.position.x, "y": node.position.y, "type": node.get_meta("type"),
				"node": node.name, "groups": node.get_groups(),
				"name": node.get_meta("name"), "properties": node.get_meta("properties")})
	var file: File = File.new()
	file.open("res://found.json", File.WRITE)
	file.store_string(to_json({"cells": cells, "objects": markers}))
	file.close()
	if level.has_node("Art"):
		save_art(tiles.get_used_rect().end * tiles.cell_size)
	quit()
	return true


# Without a display nothing is drawn, so the picture is put together from the textures that the cells name.
func save_art(size: Vector2) -> void:
	var picture: Image = Image.new()
	picture.create(int(size.x), int(size.y), false, Image.FORMAT_RGBA8)
	for layer in level.get_node("Art").get_children():
		for cell in layer.get_used_cells() if layer.visible else []:
			var tile: int = layer.get_cellv(cell)
			var texture: Texture = layer.tile_set.tile_get_texture(tile)
			if texture is AnimatedTexture:
				texture = texture.get_frame_texture(0)
			picture.blend_rect(texture.get_data(), layer.tile_set.tile_get_region(tile),
					layer.to_global(layer.map_to_world(cell)) + layer.tile_set.tile_get_texture_offset(tile))
	picture.save_png("res://found.png")
