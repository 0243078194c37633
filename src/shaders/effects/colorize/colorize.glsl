uniform vec3 uColor;
uniform float uAmount;

vec4 apply(vec4 color) {
  // A ramp from black through the colour to white, on which every pixel keeps its luma.
  float own = luma(color.rgb);
  float middle = luma(uColor);
  vec3 darker = uColor * own / max(middle, TINY);
  vec3 lighter = 1.0 - (1.0 - uColor) * (1.0 - own) / max(1.0 - middle, TINY);
  return vec4(mix(color.rgb, own < middle ? darker : lighter, uAmount), color.a);
}
