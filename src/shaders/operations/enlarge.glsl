texture source;
uniform float uStep;

vec4 pixel(ivec2 p) {
  return sourceSmooth((vec2(p) + 0.5) * uStep);
}
