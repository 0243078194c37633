// The local subject's colour, and the alpha to clear. Faint alpha is hair beside the subject, and a fringe in a shot with
// smoke. On the open screen of any other it is a crease or a shadow.
input subject;
input nearby;
uniform float uTranslucency;

const float BESIDE_SUBJECT = 0.02;
const float ON_OPEN_SCREEN = 0.11;
// The share of the surroundings that is solid.
const vec2 SOLID_NEARBY = vec2(0.0, 0.25);

vec4 pixel(ivec2 p) {
  float black = mix(ON_OPEN_SCREEN, BESIDE_SUBJECT, smoothstep(SOLID_NEARBY.x, SOLID_NEARBY.y, nearby(p).r));
  return vec4(subject(p).rgb, black * max(-uTranslucency, 0.0));
}
