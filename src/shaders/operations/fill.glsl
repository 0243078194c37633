uniform vec4 uColor;

vec4 pixel(ivec2 p) {
  return uColor;
}
