// Whether a pixel is solid, whether it is mostly subject, its rough alpha, and whether it is more than a shadow.
input source;
input plate;
uniform float uTranslucency;

// Where solidity starts, without smoke and with it.
const vec2 SOLID_FROM = vec2(0.7, 1.01);
const float SOLID_FADE = 0.136;
const vec2 MOSTLY_SUBJECT = vec2(0.59, 0.89);
const vec2 NOTABLE = vec2(0.08, 0.2);

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec3 seen = unpremultiply(color).rgb;
  vec3 screen = plate(p).rgb;
  float rough = color.a * roughAlpha(seen, hueOf(screen));
  float from = mix(SOLID_FROM.x, SOLID_FROM.y, uTranslucency);
  return vec4(
    smoothstep(from, from + SOLID_FADE, rough),
    smoothstep(MOSTLY_SUBJECT.x, MOSTLY_SUBJECT.y, rough),
    rough,
    smoothstep(NOTABLE.x, NOTABLE.y, impurity(rough, seen, screen))
  );
}
