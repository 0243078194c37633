vec4 apply(vec4 color) {
  return vec4(1.0 - color.rgb, color.a);
}
