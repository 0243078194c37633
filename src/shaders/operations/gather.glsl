// A quarter of the size each way, through a tent of 8 by 8 pixels.
texture source;

vec4 pixel(ivec2 p) {
  vec4 sum = vec4(0.0);
  for (int y = -3; y <= 3; y += 2) {
    for (int x = -3; x <= 3; x += 2) {
      sum += float((4 - abs(x)) * (4 - abs(y))) * sourceSmooth(vec2(4 * p + 2 + ivec2(x, y)));
    }
  }
  return sum / 64.0;
}
