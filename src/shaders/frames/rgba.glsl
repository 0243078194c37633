texture samples;
uniform float uScale;

vec4 pixel(ivec2 p) {
  vec4 color = clamp(samplesAt(p) * uScale, 0.0, 1.0);
  return IS_OPAQUE ? vec4(color.rgb, 1.0) : color;
}
