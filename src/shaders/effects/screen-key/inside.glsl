// The subject, where it is surely solid.
input source;
input verdicts;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  return premultiply(vec4(despilled(unpremultiply(color).rgb, verdictOf(verdicts(p))), color.a));
}
