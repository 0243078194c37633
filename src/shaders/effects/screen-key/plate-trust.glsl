// What is surely screen: it matches the first guess closely.
input source;
input guess;
uniform float uTranslucency;

const vec3 STRICT_LIMITS = vec3(0.098, 0.95, 0.96);
const vec3 STRICT_FADES = vec3(0.3 * STRICT_LIMITS.x, 0.04, 0.15);
const float PURITY_UNDER_SMOKE = 0.98;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec3 limits = STRICT_LIMITS;
  limits.y = mix(limits.y, PURITY_UNDER_SMOKE, uTranslucency);
  return vec4(color.rgb, color.a * withinLimits(comparedWith(color.rgb, guess(p).rgb), limits, STRICT_FADES));
}
