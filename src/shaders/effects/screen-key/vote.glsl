// A pixel's vote on whether the shot's edges were mixed in light, premultiplied by its weight.

const float BULGE_WEIGHT = 0.3;
const float WEIGHT_GAIN = 4.0;

vec4 pixel(ivec2 p) {
  vec4 given = unpremultiply(source(p));
  Mixture mixture = mixtureAt(p, min(given.rgb, 1.0));
  Verdict verdict = verdictOf(verdicts(p));
  vec4 bow = bowOf(mixture.sharp, mixture);
  float byChroma = sharesAlong(mixture.sharp, mixture.line).x;
  vec4 found = vote(bow, vec4(bowOf(mixture.near.mean, mixture).xy, mixture.contrast, byChroma), fromBytes(hints(p)));
  float share = clamp(bow.y, 0.0, 1.0);
  float isEdge = 4.0 * share * (1.0 - share) * (1.0 - verdict.isClear) * (1.0 - verdict.isSolid) * given.a;
  return vec4(vec3(found.x + bow.x * (BULGE_WEIGHT + found.y)), 1.0) * isEdge / (1.0 + exp(-WEIGHT_GAIN * found.z));
}
