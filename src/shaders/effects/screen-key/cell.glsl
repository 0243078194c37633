// A cell's most screen-like colour and how much of it is there, or its most subject-like colour and its luma's deviation.
texture halved;
uniform vec3 uScreen;

const int SIDE = 4;
const float PREFERENCE = 5.0;

vec4 pixel(ivec2 p) {
  Space space = spaceOf(uScreen);
  vec4 weighted = vec4(0.0);
  float cover = 0.0;
  vec2 lumaMoments = vec2(0.0);
  for (int index = 0; index < SIDE * SIDE; index++) {
    vec4 stored = halvedAt(SIDE * p + ivec2(index % SIDE, index / SIDE));
    vec3 color = overScreen(stored, uScreen);
    weighted += vec4(color, 1.0) * exp((IS_SUBJECT ? PREFERENCE : -PREFERENCE) * roughAlpha(color, space));
    cover += stored.a / float(SIDE * SIDE);
    lumaMoments += vec2(luma(color), luma(color) * luma(color)) / float(SIDE * SIDE);
  }
  float deviation = sqrt(max(lumaMoments.y - lumaMoments.x * lumaMoments.x, 0.0));
  return vec4(weighted.rgb / weighted.a, IS_SUBJECT ? deviation : cover);
}
