input color;
input grey;

vec4 pixel(ivec2 p) {
  float alpha = grey(p).g;
  // Compression leaves a little colour where there is no alpha to hold it.
  return vec4(min(color(p).rgb, alpha), alpha);
}
