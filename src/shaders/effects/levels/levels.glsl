uniform float uInBlack;
uniform float uInWhite;
uniform float uGamma;
uniform float uOutBlack;
uniform float uOutWhite;

vec4 apply(vec4 color) {
  vec3 stretched = clamp((color.rgb - uInBlack) / max(uInWhite - uInBlack, TINY), 0.0, 1.0);
  return vec4(uOutBlack + (uOutWhite - uOutBlack) * pow(stretched, vec3(1.0 / uGamma)), color.a);
}
