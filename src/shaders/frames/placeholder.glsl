// Diagonal stripes, where a file is missing.
uniform float uStripeWidth;

const vec3 DARK_STRIPE = vec3(0.2, 0.13, 0.14);
const vec3 LIGHT_STRIPE = vec3(0.3, 0.16, 0.18);

vec4 pixel(ivec2 p) {
  return vec4(mix(DARK_STRIPE, LIGHT_STRIPE, step(0.5, fract(0.5 * float(p.x + p.y) / uStripeWidth))), 1.0);
}
