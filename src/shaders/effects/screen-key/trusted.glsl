// One side of a cell, weighted by how far the survey trusts it to show the screen alone, or the subject alone.
texture states;
input side;
input screenSide;
uniform vec3 uScreen;

const int TRUST = 2;
// From a state to the logarithm of a weight, and the range of that which a half float can hold.
const vec2 LOG_WEIGHT = vec2(8.0, -4.0);
const vec2 LOG_RANGE = vec2(-12.0, 6.0);
// Smoke makes the screen paler, so where the survey suspects it the purest cells count by far the most.
const float PURITY_BIAS = 12.0;

vec4 pixel(ivec2 p) {
  vec4 trust = unpacked(statesAt(p))[TRUST];
  vec4 screen = screenSide(p);
  float paleness = PURITY_BIAS * (1.0 + trust.z) * impurityOf(screen.rgb, spaceOf(uScreen)).x;
  float level = LOG_WEIGHT.y + (IS_SUBJECT ? LOG_WEIGHT.x * trust.y : LOG_WEIGHT.x * trust.x - paleness);
  return vec4(side(p).rgb, 1.0) * screen.a * exp(clamp(level, LOG_RANGE.x, LOG_RANGE.y));
}
