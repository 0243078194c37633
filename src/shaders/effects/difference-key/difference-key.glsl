input source;
input plate;
uniform float uThreshold;
uniform float uSoftness;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec4 empty = plate(p);
  float differs = softStep(uThreshold, uThreshold + uSoftness, distance(color.rgb, empty.rgb));
  return vec4(color.rgb, color.a * mix(1.0, differs, empty.a));
}
