uniform int uRemove;
uniform float uThreshold;
uniform float uSoftness;

const int DARKS = 0;

vec4 apply(vec4 color) {
  float away = uRemove == DARKS ? luma(color.rgb) : 1.0 - luma(color.rgb);
  return vec4(color.rgb, color.a * softStep(uThreshold, uThreshold + uSoftness, away));
}
