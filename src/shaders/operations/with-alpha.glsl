input source;
input matte;
input surroundings;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  float alpha = matte(p).a;
  if (alpha <= color.a) return color * (alpha / max(color.a, TINY));
  // What the matte gained has no colour of its own, so it takes its neighbours'.
  return color + vec4(unpremultiply(surroundings(p)).rgb, 1.0) * (alpha - color.a);
}
