// Takes the screen's light off the subject. Squares stand in for linear light.
uniform vec3 uScreen;
uniform float uSpillLight;
uniform float uDespill;
uniform vec4 uSpillColor;

// A surface catches this share of the screen's light anywhere, and the more of it the more open it lies.
const float LEAST_REACH = 0.29;
const float LEAST_ALBEDO = 0.067;
const float MOST_LIGHT_TAKEN = 0.75;
// How far past neutral a colour may be pushed: by its luma, and by its chroma across the screen's hue.
const vec2 OVERSHOOT = vec2(0.3, 2.1);
// Whatever is nearer to the screen's hue than this tangent's inverse is spill.
const float SPILL_HUE_LIMIT = 2.2;
const float SPILL_HUE_SHARE = 0.9;
// At the rim, a colour is also spill by as much as it is nearer to the screen than the colour further in.
const float RIM_STRENGTH = 2.0;
const float MOST_RIM_SPILL = 0.17;
const float RIM_DARK_LEVEL = 0.05;
// Spill brightens as it tints.
const float LIGHT_IN_SPILL = 0.22;
const float SURELY_GREEN = 0.15;
// Green must pass red by this factor, which spares yellow.
const float LIME_FROM = 1.03;
const float LIME_SLOPE = 2.0;
// Lime was warmer than yellow before, so it goes as far past yellow as it was short, but no further than brown.
const float BROWN = 0.8;

vec3 withoutScreenLight(vec3 color, vec3 screen, vec3 hue, vec3 around) {
  vec3 light = color * color;
  float caught = uSpillLight * (LEAST_REACH + 1.0 - around.b) * (luma(light) + LEAST_ALBEDO);
  vec3 taken = color - sqrt(max(light - caught * screen * screen, light * (1.0 - MOST_LIGHT_TAKEN)));
  vec2 parts = alongAndAcross(color, hue);
  float room = parts.x + dot(OVERSHOOT, vec2(luma(color), parts.y));
  return color - taken * clamp(room / (abs(alongAndAcross(taken, hue).x) + LEAST_CONTRAST), 0.0, 1.0);
}

// A green screen seen through warm hair turns lime, which is too far from its hue to count as spill above.
float limeIn(vec3 color) {
  float isGreenScreen = smoothstep(0.0, SURELY_GREEN, uScreen.g - max(uScreen.r, uScreen.b));
  float pastYellow = min(2.0 * (color.g - LIME_FROM * color.r), color.g - BROWN * color.r);
  return isGreenScreen * max(min(pastYellow, LIME_SLOPE * (color.r - color.b)), 0.0);
}

vec3 despilled(vec3 color, vec3 inner, vec3 screen, vec3 hue, vec3 around) {
  vec3 dimmed = withoutScreenLight(color, screen, hue, around);
  dimmed.g -= limeIn(dimmed);
  vec2 parts = alongAndAcross(dimmed, hue);
  float expected = alongAndAcross(inner, hue).x * (luma(dimmed) + RIM_DARK_LEVEL) / (luma(inner) + RIM_DARK_LEVEL);
  float atRim = clamp((parts.x - expected) * RIM_STRENGTH * (1.0 - around.r), 0.0, MOST_RIM_SPILL);
  float spill = max(SPILL_HUE_SHARE * (parts.x - SPILL_HUE_LIMIT * parts.y), atRim);
  vec3 taken = uDespill * (color - dimmed + spill * (colorOf(hue.xy) + LIGHT_IN_SPILL));
  return clamp(color - taken + maxChannel(taken) * premultiply(uSpillColor).rgb, 0.0, 1.0);
}
