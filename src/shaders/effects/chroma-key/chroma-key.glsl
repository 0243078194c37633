uniform vec3 uColor;
uniform float uThreshold;
uniform float uSlope;

// Far below one level, and above the rounding that could part a pixel from the very colour picked from it.
const float SAME_COLOR = 1e-6;

vec4 apply(vec4 color) {
  float away = distance(min(color.rgb, vec3(1.0)), uColor) - SAME_COLOR;
  return vec4(color.rgb, color.a * softStep(uThreshold * (1.0 - uSlope), uThreshold, away));
}
