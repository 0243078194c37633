input source;
uniform ivec2 uFirst;
uniform ivec2 uLast;

vec4 pixel(ivec2 p) {
  return source(clamp(p, uFirst, uLast));
}
