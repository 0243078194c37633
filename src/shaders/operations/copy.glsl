input source;

vec4 pixel(ivec2 p) {
  return source(p);
}
