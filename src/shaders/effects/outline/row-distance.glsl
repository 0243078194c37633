// How far along its row the shape is, and how much further its edge lies inside that pixel.
texture source;
uniform int uReach;

// Fainter pixels, such as a key's leftovers, get no outline.
const float LEAST_ALPHA = 0.2;

vec4 pixel(ivec2 p) {
  vec2 nearest = vec2(float(uReach) + 1.0, 1.0);
  for (int offset = -uReach; offset <= uReach; offset++) {
    float alpha = sourceAt(p + ivec2(offset, 0)).a;
    vec2 found = vec2(abs(offset), 1.0 - alpha);
    if (alpha >= LEAST_ALPHA && found.x + found.y < nearest.x + nearest.y) nearest = found;
  }
  return vec4(nearest, 0.0, 1.0);
}
