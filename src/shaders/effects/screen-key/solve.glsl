// Splits a pixel into subject and screen. Colours are mixed as their values to the power `uMixPower`.
uniform float uMixPower;

// What the model cannot explain, in display values.
const float LUMA_NOISE = 0.0541;
const float CHROMA_NOISE = 0.0665;
// How much the subject's brightness varies beyond what was measured, and how much the screen's does.
const float SUBJECT_VARIANCE_SHARE = 1.21;
const float LEAST_SUBJECT_VARIANCE = 1.7e-05;
const float SCREEN_SHADING = 0.044;
// The more of the subject a pixel shows, the less its brightness says about the screen behind.
const float SHADING_GROWTH = 3.0;
const float ROUGH_ALPHA_LEAD = 0.134;
const float ALPHA_GAIN = 1.065;
// Keeps divisions by a dark colour, or by a subject that looks like the screen, tame.
const float DARK_LEVEL = 0.02;
const float LEAST_CONTRAST = 1e-3;

vec3 toMixing(vec3 color) {
  return pow(max(color, LEAST_CONTRAST), vec3(uMixPower));
}

vec3 fromMixing(vec3 mixing) {
  return pow(clamp(mixing, TINY, 1.0), vec3(1.0 / uMixPower));
}

struct Mixture {
  vec3 seen;
  vec3 back;
  vec3 front;
  float frontLuma;
  float frontVariance;
};

vec3 inNoiseUnits(vec3 difference) {
  return vec3(luma(difference) / LUMA_NOISE, chromaOf(difference) / CHROMA_NOISE);
}

// Generalised least squares along the line from screen to subject. A change that a brighter subject or a shaded
// screen would explain counts for less; the Woodbury identity takes those two directions out.
float positionOn(vec3 line, vec3 offset, vec3 brighter, vec3 shaded) {
  float inCommon = dot(brighter, shaded);
  mat2 overlap = mat2(1.0 + dot(brighter, brighter), inCommon, inCommon, 1.0 + dot(shaded, shaded));
  vec2 explained = inverse(overlap) * vec2(dot(brighter, line), dot(shaded, line));
  vec3 telling = line - brighter * explained.x - shaded * explained.y;
  return clamp(ALPHA_GAIN * dot(telling, offset) / (dot(telling, line) + LEAST_CONTRAST), 0.0, 1.0);
}

// How much each of the two may vary depends on alpha itself, so a first solution sets that for a second.
float solveAlpha(Mixture mixture, vec3 color, float rough, float impure) {
  vec3 toDisplay = 1.0 / (uMixPower * mixture.seen / max(color, LEAST_CONTRAST) + DARK_LEVEL);
  vec3 front = inNoiseUnits(toDisplay * mixture.front);
  vec3 back = inNoiseUnits(toDisplay * mixture.back);
  vec3 offset = inNoiseUnits(toDisplay * mixture.seen) - back;

  float subjectSpread = sqrt(SUBJECT_VARIANCE_SHARE * mixture.frontVariance + LEAST_SUBJECT_VARIANCE);
  vec3 brighter = front * (uMixPower * subjectSpread / (mixture.frontLuma + DARK_LEVEL));
  vec3 shaded = back * (uMixPower * SCREEN_SHADING * exp(SHADING_GROWTH * clamp(impure, 0.0, 1.0)));

  float guess = clamp(rough + ROUGH_ALPHA_LEAD, 0.0, 1.0);
  float first = positionOn(front - back, offset, brighter * guess, shaded * (1.0 - guess));
  return positionOn(front - back, offset, brighter * first, shaded * (1.0 - first));
}

// How far a pixel's own colour may lie from the local one, against the noise that unmixing would amplify.
const float OWN_LUMA_VARIANCE = 0.0026;
const float OWN_VARIANCE_SHARE = 0.63;
const float OWN_CHROMA_VARIANCE = 0.05;
const float UNMIXING_NOISE = 0.0013;

// The subject's colour. As alpha nears 0 it leans on the local colour, where dividing by alpha would give noise.
vec3 unmix(Mixture mixture, float alpha) {
  vec3 rest = mixture.seen - mix(mixture.back, mixture.front, alpha);
  vec2 variance = vec2(OWN_LUMA_VARIANCE + OWN_VARIANCE_SHARE * mixture.frontVariance, OWN_CHROMA_VARIANCE);
  vec2 gain = alpha * variance / (alpha * alpha * variance + UNMIXING_NOISE * (1.0 - alpha));
  return fromMixing(mixture.front + luma(rest) * gain.x + (rest - luma(rest)) * gain.y);
}
