input source;
uniform mat3 uToSource;

// A centre that falls on a border between pixels always goes the same way, whatever the rounding.
const float TIE_BREAK = 1.0 / 512.0;

vec4 pixel(ivec2 p) {
  return source(ivec2(floor((uToSource * vec3(vec2(p) + 0.5, 1.0)).xy + TIE_BREAK)));
}
