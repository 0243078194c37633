// What is surely screen: it matches the first guess closely.
texture source;
input guess;
uniform float uTranslucency;

// A slope may be a soft edge, so it must match best. A flat area of about the right colour can only be screen or smoke.
const vec3 SLOPE_LIMITS = vec3(0.061, 1.03, 0.94);
const vec3 FLAT_LIMITS = vec3(0.15, 0.84, 0.7);
const vec3 SMOKE_LIMITS = vec3(0.061, 1.0, 0.94);
const vec3 FADES = vec3(0.018, 0.04, 0.15);
// The difference between a pixel's neighbours at which it is half flat.
const float HALF_FLAT = 0.025;

vec4 pixel(ivec2 p) {
  vec4 color = unpremultiply(sourceAt(p));
  vec3 across = sourceAt(p + ivec2(1, 0)).rgb - sourceAt(p - ivec2(1, 0)).rgb;
  vec3 down = sourceAt(p + ivec2(0, 1)).rgb - sourceAt(p - ivec2(0, 1)).rgb;
  float flatness = 1.0 / (1.0 + (dot(across, across) + dot(down, down)) / (HALF_FLAT * HALF_FLAT));
  vec3 limits = mix(mix(SLOPE_LIMITS, FLAT_LIMITS, flatness), SMOKE_LIMITS, uTranslucency);
  return vec4(color.rgb, color.a * withinLimits(comparedWith(color.rgb, guess(p).rgb), limits, FADES));
}
