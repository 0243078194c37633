// The subject's local colour, and the standard deviation of its luma.
input mean;
input meanSquare;

vec4 pixel(ivec2 p) {
  vec3 color = mean(p).rgb;
  return vec4(color, sqrt(max(meanSquare(p).r - luma(color) * luma(color), 0.0)));
}
