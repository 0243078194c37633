uniform float uLift;
uniform float uGamma;
uniform float uGain;
uniform vec2 uLiftTint;
uniform vec2 uGammaTint;
uniform vec2 uGainTint;

// Where red, green and blue lie on a wheel: red at +x, with hue growing towards +y.
const vec3 WHEEL_X = vec3(1.0, -0.5, -0.5);
const vec3 WHEEL_Y = vec3(0.0, 0.8660254, -0.8660254);
const float TINT_AT_RIM = 0.5;
// Full lift raises black to this level.
const float LIFT_REACH = 0.25;

// A wheel's push on each channel. Its tint leaves luma alone.
vec3 push(float level, vec2 tint) {
  vec3 offset = TINT_AT_RIM * (tint.x * WHEEL_X + tint.y * WHEEL_Y);
  return level + offset - luma(offset);
}

vec4 apply(vec4 color) {
  vec3 black = LIFT_REACH * push(uLift, uLiftTint);
  vec3 white = exp2(push(uGain, uGainTint));
  vec3 ranged = clamp(mix(black, white, color.rgb), 0.0, 1.0);
  return vec4(pow(ranged, exp2(-push(uGamma, uGammaTint))), color.a);
}
