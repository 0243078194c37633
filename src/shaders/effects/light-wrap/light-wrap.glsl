input source;
input softSource;
input softBelow;
uniform float uAmount;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  // Blurred alpha is a half on a straight edge, so this is 1 there and 0 deep inside.
  float nearEdge = min(2.0 * (1.0 - softSource(p).a), 1.0);
  vec3 light = premultiply(softBelow(p)).rgb * nearEdge * uAmount;
  return vec4(color.rgb + light - color.rgb * light, color.a);
}
