// The shares of the surroundings that are: solid nearby, mostly subject nearby, solid further out, notable nearby.
input nearby;
input wide;

vec4 pixel(ivec2 p) {
  return vec4(nearby(p).rg, wide(p).r, nearby(p).a);
}
