// An unsharp mask. The blur is weighted by alpha, so an edge against nothing gains no halo.
input source;
input blurred;
uniform float uAmount;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  return vec4(clamp(color.rgb + uAmount * (color.rgb - blurred(p).rgb), 0.0, 1.0), color.a);
}
