input below;
input above;

vec4 pixel(ivec2 p) {
  vec4 top = above(p);
  return top + below(p) * (1.0 - top.a);
}
