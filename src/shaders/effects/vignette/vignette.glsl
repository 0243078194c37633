input source;
uniform vec2 uHalfSize;
uniform float uAmount;
uniform float uSize;
uniform float uSoftness;
uniform vec3 uColor;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  // 0 in the middle, and 1 in the corners.
  float away = length((vec2(p) + 0.5) / uHalfSize - 1.0) * sqrt(0.5);
  float shade = uAmount * softStep(uSize - 0.5 * uSoftness, uSize + 0.5 * uSoftness, away);
  return vec4(mix(color.rgb, uColor, shade), color.a);
}
