uniform float uHueCenter;
uniform float uHueWidth;
uniform float uSaturationMin;
uniform float uSaturationMax;
uniform float uValueMin;
uniform float uValueMax;
uniform float uSoftness;

// How far outside its ranges the selection fades, at full softness.
const float HUE_FADE_DEGREES = 60.0;
const float RANGE_FADE = 0.5;
// Greys have no hue. Selection fades in between these saturations.
const vec2 GREY_FADE = vec2(0.02, 0.06);
// Keeps a colour that lies exactly on a limit inside it.
const float ON_LIMIT = 1e-4;

float within(float distanceOutside, float fade) {
  return 1.0 - softStep(0.0, fade * uSoftness, distanceOutside - ON_LIMIT);
}

float selectionOf(vec3 color) {
  vec3 hsv = rgbToHsv(color);
  float degreesAway = abs(fract(hsv.x - uHueCenter / 360.0 + 0.5) - 0.5) * 360.0;
  float byHue = within(degreesAway - 0.5 * uHueWidth, HUE_FADE_DEGREES);
  float bySaturation = within(max(uSaturationMin - hsv.y, hsv.y - uSaturationMax), RANGE_FADE);
  float byValue = within(max(uValueMin - hsv.z, hsv.z - uValueMax), RANGE_FADE);
  return byHue * bySaturation * byValue * softStep(GREY_FADE.x, GREY_FADE.y, hsv.y);
}
