// A cell's first state, from its own colours.
input screenSide;
input subjectSide;
uniform vec3 uScreen;
uniform ivec2 uFirst;
uniform ivec2 uLast;
uniform float uSize;
uniform float uTranslucency;

const float LEAST_TEXTURE = 1e-4;

vec4 pixel(ivec2 p) {
  Space space = spaceOf(uScreen);
  vec3 screen = screenSide(p).rgb;
  vec4 subject = subjectSide(p);
  ivec2 inwards = min(p - uFirst, uLast - p);
  float roughness = 3.0 * sqrt(subject.a / space.strength + LEAST_TEXTURE) - 1.0;
  return packed(describe(
    lookOf(screen, space),
    lookOf(subject.rgb, space),
    vec4(impurityOf(screen, space), impurityOf(subject.rgb, space)),
    vec4(roughness, 1.0 / float(1 + min(inwards.x, inwards.y)), uSize, uTranslucency),
    factsOf(space)
  ));
}
