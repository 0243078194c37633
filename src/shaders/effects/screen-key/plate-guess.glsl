// Everything that may be screen, weighted.
input source;
uniform vec3 uScreen;
uniform float uTranslucency;

const vec3 LOOSE_LIMITS = vec3(0.155, 0.38, 0.4);
const vec3 LOOSE_FADES = vec3(0.3 * LOOSE_LIMITS.x, 0.1, 0.1);
// Smoke makes the screen paler, so where there is smoke the purest pixels count by far the most.
const float PURITY_BIAS = 19.0;
const float MOST_PURITY = 1.3;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec3 compared = comparedWith(color.rgb, uScreen);
  float bias = exp(PURITY_BIAS * uTranslucency * (min(compared.y, MOST_PURITY) - 1.0));
  return vec4(color.rgb, color.a * withinLimits(compared, LOOSE_LIMITS, LOOSE_FADES) * bias);
}
