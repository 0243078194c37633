input source;
input light;
uniform float uIntensity;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec3 added = min(light(p).rgb * uIntensity, 1.0);
  // Light is only as solid as it is bright, so it never darkens what lies behind.
  vec4 glow = vec4(added, maxChannel(added));
  return color + glow - color * glow;
}
