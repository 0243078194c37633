// Splits a pixel into subject and screen. Formulas give eight estimates of its alpha, and a network weighs them.
// How the shot's edges were mixed, from -1 for display values to 1 for light.
uniform float uLinearity;
// More alpha to clear, and how far the rest is pushed towards solid.
uniform float uBlack;
uniform float uFill;

// From the network's outputs to the logarithm of a doubt, and to a colour.
const vec2 LOG_DOUBT = vec2(3.0, -3.0);
const float MOST_DOUBT = 2.0;
const float TINT_SCALE = 0.2;
// Where the coarse matte and the pixel's own alpha pass these, it lies inside the subject: it is solid, and keeps its colour.
const vec2 COARSE_INSIDE = vec2(0.85, 0.96);
const vec2 OWN_INSIDE = vec2(0.7, 0.85);
// Keeps a subject that is only a shade of the screen from dividing by nothing.
const float LEAST_TELLING = 0.003;

struct Solution {
  float alpha;
  // From 0 for unmixing in display values to 1 for light.
  float linearity;
  // How far luma and chroma lean on the local subject's as alpha nears 0.
  vec2 doubts;
  // Brighter, along the screen's hue, and across it.
  vec3 tint;
  // How much of the sharpening is taken.
  float sharpness;
};

// The subject's share, if the screen behind it may be of any brightness.
float shareUnshaded(vec3 seen, vec3 back, vec3 front) {
  vec3 telling = front - back * dot(front, back) / (dot(back, back) + LEAST_LIGHT);
  return clamp(dot(seen, telling) / (dot(telling, telling) + LEAST_TELLING), SHARE_RANGE.x, SHARE_RANGE.y);
}

// First by chroma and by luma, in display values and in light. Then unshaded in both, and along two whole lines.
mat2x4 alphaEstimates(Mixture mixture) {
  vec3 seen = mixture.color + mixture.sharpening;
  vec3 back = mixture.space.origin;
  vec3 front = mixture.front;
  Space light = spaceOf(back * back);
  return mat2x4(
    sharesAlong(mixture.sharp, mixture.line),
    sharesAlong(placeOf(seen * seen, light), placeOf(front * front, light)),
    shareUnshaded(seen, back, front),
    shareUnshaded(seen * seen, back * back, front * front),
    shareAlong(mixture.sharp, mixture.line),
    shareAlong(mixture.sharp, mixture.near.furthest)
  );
}

Solution solutionOf(Mixture mixture, Verdict verdict, vec4 advice) {
  mat2x4 estimates = alphaEstimates(mixture);
  float byChroma = estimates[0].x;
  mat4 found = solve(
    lookOf(mixture.color, mixture.space),
    vec4(impurityOf(mixture.color, mixture.space), mixture.sharp.yz),
    vec4(mixture.near.middle, mixture.contrast),
    vec4(mixture.near.mean, estimates[1].w),
    vec4(mixture.near.furthest, uLinearity),
    vec4(mixture.line, bowOf(mixture.sharp, mixture).x),
    estimates[0],
    vec4(verdict.certainty, verdict.spill),
    advice,
    factsOf(mixture.space),
    estimates[1]
  );
  return Solution(
    byChroma + found[0].x + dot(found[1], estimates[0]) + dot(found[3], estimates[1] - byChroma),
    clamp(0.5 + found[0].y, 0.0, 1.0),
    exp(LOG_DOUBT.x * clamp(found[0].zw, -MOST_DOUBT, MOST_DOUBT) + LOG_DOUBT.y),
    TINT_SCALE * found[2].xyz,
    found[2].w
  );
}

// A Wiener filter: dividing by a small alpha would give noise, so the local subject's colour takes over.
vec3 unmixed(vec3 seen, vec3 back, vec3 front, float alpha, vec2 doubts) {
  vec2 gains = alpha / (alpha * alpha + doubts * (1.0 - alpha) + LEAST_DIVISOR);
  vec3 rest = seen - mix(back, front, alpha);
  return front + luma(rest) * gains.x + (rest - luma(rest)) * gains.y;
}

vec3 subjectColor(Mixture mixture, float alpha, Solution solution) {
  vec3 seen = mixture.color + solution.sharpness * mixture.sharpening;
  vec3 back = mixture.space.origin;
  vec3 front = mixture.front;
  vec3 inDisplay = unmixed(seen, back, front, alpha, solution.doubts);
  vec3 inLight = sqrt(max(unmixed(seen * seen, back * back, front * front, alpha, solution.doubts), LEAST_LIGHT));
  vec3 tint = mat3(vec3(1.0), mixture.space.hue, mixture.space.across) * solution.tint;
  return clamp(mix(inDisplay, inLight, solution.linearity) + tint, 0.0, 1.0);
}

vec4 pixel(ivec2 p) {
  vec4 given = unpremultiply(source(p));
  Mixture mixture = mixtureAt(p, min(given.rgb, 1.0));
  Verdict verdict = verdictOf(verdicts(p));
  Solution solution = solutionOf(mixture, verdict, fromBytes(hints(p)));
  float alpha = clamp(solution.alpha * (1.0 + uFill), 0.0, 1.0);
  float black = subject(p).a + uBlack;
  alpha *= softStep(black, 2.0 * black, alpha);
  float isEnclosed = smoothstep(COARSE_INSIDE.x, COARSE_INSIDE.y, coarseAlpha(hints(p)));
  float isInside = max(isEnclosed * smoothstep(OWN_INSIDE.x, OWN_INSIDE.y, alpha), verdict.isSolid);
  vec3 found = mix(subjectColor(mixture, alpha, solution), mixture.color, isInside);
  alpha = mix(alpha, 1.0, isInside);
  // The subject gets back its grain, and what it has above white.
  found += (given.rgb - mixture.color) * alpha;
  return vec4(despilled(max(found, 0.0), verdict), 1.0) * alpha * (1.0 - verdict.isClear) * given.a;
}
