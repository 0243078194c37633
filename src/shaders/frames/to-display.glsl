// Wide-gamut and HDR video to sRGB. HDR follows ITU-R BT.2100, with white as in BT.2408 and a shoulder above the knee.
input source;
uniform mat3 uToBt709;

const float REFERENCE_WHITE_NITS = 203.0;
const float KNEE = 0.5;
const vec3 BT2020_LUMA = vec3(0.2627, 0.678, 0.0593);

const float PQ_PEAK_NITS = 10000.0;
const float PQ_M1 = 2610.0 / 16384.0;
const float PQ_M2 = 2523.0 / 32.0;
const float PQ_C1 = 3424.0 / 4096.0;
const float PQ_C2 = 2413.0 / 128.0;
const float PQ_C3 = 2392.0 / 128.0;

vec3 nitsOfPq(vec3 signal) {
  vec3 root = pow(max(signal, TINY), vec3(1.0 / PQ_M2));
  return PQ_PEAK_NITS * pow(max(root - PQ_C1, TINY) / (PQ_C2 - PQ_C3 * root), vec3(1.0 / PQ_M1));
}

const float HLG_PEAK_NITS = 1000.0;
const float HLG_SYSTEM_GAMMA = 1.2;
const float HLG_A = 0.17883277;
const float HLG_B = 0.28466892;
const float HLG_C = 0.55991073;

vec3 nitsOfHlg(vec3 signal) {
  vec3 scene = mix(signal * signal / 3.0, (exp((signal - HLG_C) / HLG_A) + HLG_B) / 12.0, step(0.5, signal));
  return HLG_PEAK_NITS * scene * pow(max(dot(scene, BT2020_LUMA), TINY), HLG_SYSTEM_GAMMA - 1.0);
}

// Scaling all channels by the brightest one's compression keeps the hue.
vec3 compressed(vec3 light) {
  float top = max(maxChannel(light), KNEE);
  float excess = (top - KNEE) / (1.0 - KNEE);
  return light * (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)) / top;
}

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  if (!IS_HDR) return vec4(fromLinearLight(clamp(uToBt709 * toLinearLight(color.rgb), 0.0, 1.0)), color.a);
  vec3 nits = IS_PQ ? nitsOfPq(color.rgb) : nitsOfHlg(color.rgb);
  return vec4(fromLinearLight(compressed(max(uToBt709 * nits / REFERENCE_WHITE_NITS, 0.0))), color.a);
}
