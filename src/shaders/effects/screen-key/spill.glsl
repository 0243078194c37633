// Takes the screen's light off the subject. Squares stand in for linear light.
uniform vec3 uScreen;
uniform float uDespill;
uniform vec4 uSpillColor;

const float LEAST_ALBEDO = 0.05;
const float LEAST_LIGHT_KEPT = 0.1;
const vec2 MOST_SPILL = vec2(4.0, 2.0);

vec3 despilled(vec3 color, Verdict verdict) {
  Space space = spaceOf(uScreen);
  vec3 seen = min(color, 1.0);
  vec4 known = vec4(impurityOf(seen, space), verdict.spill);
  vec4 found = despill(lookOf(seen, space), known, factsOf(space));
  // The screen's light that the surface caught, and then its hue that is left, which may lie a little aside.
  vec2 amounts = clamp(0.5 * found.xy, vec2(0.0), MOST_SPILL);
  vec3 light = seen * seen;
  vec3 caught = amounts.x * (luma(light) + LEAST_ALBEDO) * uScreen * uScreen;
  vec3 dimmed = sqrt(max(light - caught, LEAST_LIGHT_KEPT * light));
  vec3 taken = uDespill * (seen - dimmed + space.strength * amounts.y * (space.hue + found.z * space.across));
  return clamp(color - taken + maxChannel(taken) * premultiply(uSpillColor).rgb, vec3(0.0), max(color, 1.0));
}
