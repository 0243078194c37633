# Draws chart.png through each shader in the project's folder, and saves NAME.drawn.png with premultiplied colour.
extends SceneTree

func _init():
	var image = Image.new()
	image.load("chart.png")
	var texture = ImageTexture.new()
	texture.create_from_image(image, 0)
	var viewports = {}
	for name in OS.get_environment("SHADERS").split(","):
		viewports[name] = viewport_with(texture, name + ".godot3")
	yield(self, "idle_frame")
	yield(VisualServer, "frame_post_draw")
	for name in viewports:
		var drawn = viewports[name].get_texture().get_data()
		drawn.convert(Image.FORMAT_RGBA8)
		drawn.save_png(name + ".drawn.png")
	quit()

func viewport_with(texture, shader_path):
	var file = File.new()
	file.open(shader_path, File.READ)
	var sprite = Sprite.new()
	sprite.texture = texture
	sprite.centered = false
	sprite.material = ShaderMaterial.new()
	sprite.material.shader = Shader.new()
	sprite.material.shader.code = file.get_as_text()
	var viewport = Viewport.new()
	viewport.size = texture.get_size()
	viewport.transparent_bg = true
	# Without effects, the target has eight bits of alpha and not two.
	viewport.usage = Viewport.USAGE_2D_NO_SAMPLING
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	viewport.add_child(sprite)
	root.add_child(viewport)
	return viewport
