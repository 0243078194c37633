// 1 in the channel that the screen is strongest in, and 0 in the other two.
uniform vec3 uScreenChannel;
uniform float uAmount;

// The limit sits between the mean of the other two channels, which dulls yellow, and their maximum, which leaves spill.
const float TOWARDS_MAXIMUM = 0.5;

vec4 apply(vec4 color) {
  float own = dot(color.rgb, uScreenChannel);
  vec3 others = color.rgb * (1.0 - uScreenChannel);
  float limit = mix(0.5 * (others.r + others.g + others.b), maxChannel(others), TOWARDS_MAXIMUM);
  return vec4(color.rgb - uScreenChannel * (uAmount * max(own - limit, 0.0)), color.a);
}
