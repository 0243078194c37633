// What the survey says of a place.
// The artist's push towards clear and towards solid.
uniform vec2 uGateShift;

struct Verdict {
  // How sure it is that all is screen, and that all is subject, from -1 to 1.
  vec2 certainty;
  // The shares in which those two take the solver's place.
  float isClear;
  float isSolid;
  // Learned hints for the despill.
  vec2 spill;
};

const float GATE_FROM = 0.45;
const float GATE_SLOPE = 4.0;

Verdict verdictOf(vec4 bytes) {
  vec4 advice = fromBytes(bytes);
  vec2 gates = clamp((advice.xy + uGateShift - GATE_FROM) * GATE_SLOPE, 0.0, 1.0);
  return Verdict(advice.xy, gates.x, gates.y, advice.zw);
}
