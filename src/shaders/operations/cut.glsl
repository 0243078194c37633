input source;
input matte;

vec4 pixel(ivec2 p) {
  return source(p) * matte(p).a;
}
