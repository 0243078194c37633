// How like a screen a colour is. Limits are on the tangent of the hue's angle, and on purity and chroma as shares.

vec3 comparedWith(vec3 color, vec3 screen) {
  vec3 hue = hueOf(screen);
  vec2 parts = alongAndAcross(color, hue);
  float strength = parts.x / hue.z;
  return vec3(parts.y / max(parts.x, LEAST_CHROMA), strength * brightnessOf(screen) / brightnessOf(color), strength);
}

float withinLimits(vec3 compared, vec3 limits, vec3 fades) {
  vec3 above = smoothstep(limits - fades, limits + fades, compared);
  return (1.0 - above.x) * above.y * above.z;
}
