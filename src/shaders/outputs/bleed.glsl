// Straight colour, made opaque. Where there is next to no alpha, it comes from the pixels nearby.
input source;
texture nearby;
uniform float uNearbyScale;

// Small enough to leave every visible pixel its own colour.
const float NEARBY_WEIGHT = 1.0 / 256.0;
const vec4 FAR_AWAY = vec4(0.5, 0.5, 0.5, 1.0) / 65536.0;

vec4 pixel(ivec2 p) {
  vec4 sum = source(p) + NEARBY_WEIGHT * nearbySmooth((vec2(p) + 0.5) * uNearbyScale) + FAR_AWAY;
  return vec4(sum.rgb / sum.a, 1.0);
}
