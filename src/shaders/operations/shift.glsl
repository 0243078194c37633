input source;
uniform ivec2 uShift;

vec4 pixel(ivec2 p) {
  return source(p - uShift);
}
