// Evens out the screen by a shot of it empty, as far as each pixel shows the screen.
input source;
input shot;
uniform vec3 uScreen;

// A pixel this near to the empty screen's is screen, even where that has no hue, as on a black mark.
const vec2 SAME_COLOR = vec2(0.03, 0.1);

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec4 empty = shot(p);
  float byHue = 1.0 - max(roughAlpha(color.rgb, spaceOf(empty.rgb)), 0.0);
  float byLikeness = 1.0 - smoothstep(SAME_COLOR.x, SAME_COLOR.y, distance(color.rgb, empty.rgb));
  return vec4(max(color.rgb + (uScreen - empty.rgb) * max(byHue, byLikeness) * empty.a, 0.0), color.a);
}
