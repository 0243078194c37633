texture weighted;

vec4 pixel(ivec2 p) {
  vec4 color = weightedAt(p);
  float sum = luma(color.rgb);
  return vec4(sum * sum / max(color.a, TINY), 0.0, 0.0, color.a);
}
