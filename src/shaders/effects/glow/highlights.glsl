input source;
uniform float uThreshold;
uniform vec3 uColor;

// The share of the range above the threshold over which the glow comes in.
const float FADE_IN = 0.5;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  float share = softStep(uThreshold, mix(uThreshold, 1.0, FADE_IN), maxChannel(color.rgb));
  return vec4(color.rgb * uColor, color.a * share);
}
