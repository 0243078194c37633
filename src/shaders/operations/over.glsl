input below;
input above;

vec4 pixel(ivec2 p) {
  vec4 top = above(p);
  // Where whole runs of pixels are covered, this saves computing what lies beneath.
  if (top.a >= 1.0) return top;
  return top + below(p) * (1.0 - top.a);
}
