// W3C Compositing and Blending Level 1, plus add. MODE is one of the constants named after the modes.
input below;
input above;

const vec3 W3C_LUMINOSITY = vec3(0.3, 0.59, 0.11);
// Dodge and burn jump at black and white, which unpremultiplying can miss by a rounding error.
const float END_SLACK = 1e-6;

vec3 screened(vec3 back, vec3 front) {
  return back + front - back * front;
}

vec3 hardLight(vec3 back, vec3 front) {
  return mix(screened(back, 2.0 * front - 1.0), back * 2.0 * front, step(front, vec3(0.5)));
}

vec3 softLight(vec3 back, vec3 front) {
  vec3 lifted = mix(sqrt(back), ((16.0 * back - 12.0) * back + 4.0) * back, step(back, vec3(0.25)));
  vec3 darker = back - (1.0 - 2.0 * front) * back * (1.0 - back);
  return mix(back + (2.0 * front - 1.0) * (lifted - back), darker, step(front, vec3(0.5)));
}

vec3 colorDodge(vec3 back, vec3 front) {
  return step(END_SLACK, back) * min(back / max(1.0 - front, TINY), 1.0);
}

float luminosityOf(vec3 color) {
  return dot(color, W3C_LUMINOSITY);
}

vec3 withLuminosity(vec3 color, float wanted) {
  vec3 offset = color - luminosityOf(color);
  float roomBelow = wanted / max(-minChannel(offset), TINY);
  float roomAbove = (1.0 - wanted) / max(maxChannel(offset), TINY);
  return wanted + offset * min(1.0, min(roomBelow, roomAbove));
}

float saturationOf(vec3 color) {
  return maxChannel(color) - minChannel(color);
}

vec3 withSaturation(vec3 color, float wanted) {
  float own = saturationOf(color);
  return own > END_SLACK ? (color - minChannel(color)) * wanted / own : vec3(0.0);
}

vec3 blended(vec3 back, vec3 front) {
  if (MODE == DARKEN) return min(back, front);
  if (MODE == MULTIPLY) return back * front;
  if (MODE == COLOR_BURN) return 1.0 - colorDodge(1.0 - back, 1.0 - front);
  if (MODE == LIGHTEN) return max(back, front);
  if (MODE == SCREEN) return screened(back, front);
  if (MODE == COLOR_DODGE) return colorDodge(back, front);
  if (MODE == ADD) return min(back + front, 1.0);
  if (MODE == OVERLAY) return hardLight(front, back);
  if (MODE == SOFT_LIGHT) return softLight(back, front);
  if (MODE == HARD_LIGHT) return hardLight(back, front);
  if (MODE == DIFFERENCE) return abs(back - front);
  if (MODE == EXCLUSION) return back + front - 2.0 * back * front;
  if (MODE == HUE) return withLuminosity(withSaturation(front, saturationOf(back)), luminosityOf(back));
  if (MODE == SATURATION) return withLuminosity(withSaturation(back, saturationOf(front)), luminosityOf(back));
  if (MODE == COLOR) return withLuminosity(front, luminosityOf(back));
  if (MODE == LUMINOSITY) return withLuminosity(back, luminosityOf(front));
  return front;
}

vec4 pixel(ivec2 p) {
  vec4 back = below(p);
  vec4 front = above(p);
  vec3 shown = mix(front.rgb, blended(clamp(back.rgb, 0.0, 1.0), clamp(front.rgb, 0.0, 1.0)), back.a);
  return unpremultiply(premultiply(vec4(shown, front.a)) + premultiply(back) * (1.0 - front.a));
}
