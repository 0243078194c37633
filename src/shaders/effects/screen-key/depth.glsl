// The shares of the near surroundings that are solid and mostly subject, and of wide ones that are solid and notable.
input nearby;
input wide;

vec4 pixel(ivec2 p) {
  return vec4(nearby(p).rg, wide(p).ra);
}
