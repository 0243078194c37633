// What is surely screen: it matches the first guess closely.
texture source;
input guess;
uniform float uTranslucency;

const vec3 STRICT_LIMITS = vec3(0.061, 1.0, 0.94);
const vec3 STRICT_FADES = vec3(0.3 * STRICT_LIMITS.x, 0.04, 0.15);
// The purity asked for where the picture is flat, and on a slope, which may be a soft edge. Smoke is both.
const vec2 LEAST_PURITY = vec2(0.97, 1.03);
const float STEEP = 0.095;

vec4 pixel(ivec2 p) {
  vec4 color = unpremultiply(sourceAt(p));
  vec3 across = sourceAt(p + ivec2(1, 0)).rgb - sourceAt(p - ivec2(1, 0)).rgb;
  vec3 down = sourceAt(p + ivec2(0, 1)).rgb - sourceAt(p - ivec2(0, 1)).rgb;
  float steepness = smoothstep(0.0, STEEP, sqrt(dot(across, across) + dot(down, down)));
  vec3 limits = STRICT_LIMITS;
  limits.y = mix(mix(LEAST_PURITY.x, LEAST_PURITY.y, steepness), limits.y, uTranslucency);
  return vec4(color.rgb, color.a * withinLimits(comparedWith(color.rgb, guess(p).rgb), limits, STRICT_FADES));
}
