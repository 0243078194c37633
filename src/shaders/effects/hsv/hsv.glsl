uniform float uHue;
uniform float uSaturation;
uniform float uValue;

vec4 apply(vec4 color) {
  return vec4(shiftHsv(color.rgb, uHue, uSaturation, uValue), color.a);
}
