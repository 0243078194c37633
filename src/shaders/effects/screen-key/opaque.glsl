// An estimate as an opaque picture, for reading back as bytes: its colour, or the root of its fourth channel.
input estimate;

vec4 pixel(ivec2 p) {
  vec4 value = estimate(p);
  return vec4(SHOWS_ALPHA ? vec3(sqrt(value.a)) : value.rgb, 1.0);
}
