texture rows;
uniform int uReach;
uniform float uWidth;
uniform vec4 uColor;
uniform bool uCrisp;

// Lets a crisp outline take pixels that lie exactly at its width.
const float ON_EDGE = 0.999;

vec4 pixel(ivec2 p) {
  float away = float(uReach) + 1.0;
  for (int offset = -uReach; offset <= uReach; offset++) {
    vec2 row = rowsAt(p + ivec2(0, offset)).xy;
    away = min(away, length(vec2(row.x, offset)) + row.y);
  }
  float cover = clamp(uWidth + 1.0 - away, 0.0, 1.0);
  return premultiply(uColor) * (uCrisp ? step(ON_EDGE, cover) : cover);
}
