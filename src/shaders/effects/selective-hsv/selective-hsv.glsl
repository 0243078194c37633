uniform float uHue;
uniform float uSaturation;
uniform float uValue;

vec4 apply(vec4 color) {
  return vec4(mix(color.rgb, shiftHsv(color.rgb, uHue, uSaturation, uValue), selectionOf(color.rgb)), color.a);
}
