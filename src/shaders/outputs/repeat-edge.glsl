input source;
uniform ivec2 uLast;

vec4 pixel(ivec2 p) {
  return source(min(p, uLast));
}
