// An estimate as an opaque picture, for reading back as bytes: its colour, or its fourth channel.
input estimate;

vec4 pixel(ivec2 p) {
  vec4 value = estimate(p);
  return vec4(SHOWS_ALPHA ? vec3(value.a) : value.rgb, 1.0);
}
