input before;
input after;
input matte;
uniform float uAmount;

vec4 pixel(ivec2 p) {
  return mix(before(p), after(p), uAmount * matte(p).a);
}
