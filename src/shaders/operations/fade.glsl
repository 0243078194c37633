input source;
uniform float uOpacity;

vec4 pixel(ivec2 p) {
  return source(p) * uOpacity;
}
