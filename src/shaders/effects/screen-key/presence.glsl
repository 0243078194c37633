// Whether a cell is solid, and whether it is veiled.
input hints;

const vec2 SOLID = vec2(0.6, 0.9);
const vec2 VEILED = vec2(0.12, 0.22);

vec4 pixel(ivec2 p) {
  float alpha = coarseAlpha(hints(p));
  float isSolid = smoothstep(SOLID.x, SOLID.y, alpha);
  return vec4(isSolid, smoothstep(VEILED.x, VEILED.y, alpha) * (1.0 - isSolid), 0.0, 1.0);
}
