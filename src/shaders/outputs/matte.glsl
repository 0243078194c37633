input source;

vec4 pixel(ivec2 p) {
  return vec4(vec3(source(p).a), 1.0);
}
