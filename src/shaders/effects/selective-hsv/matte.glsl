input source;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  return vec4(vec3(1.0), selectionOf(color.rgb) * step(TINY, color.a));
}
