uniform float uBlacks;
uniform float uWhites;
uniform float uCast;
uniform vec3 uSubjectBlack;
uniform vec3 uSubjectWhite;
uniform vec3 uBackgroundBlack;
uniform vec3 uBackgroundWhite;

// A flat subject would otherwise be stretched without limit.
const float LEAST_RANGE = 0.25;

vec3 movedTowards(vec3 own, vec3 other, float amount) {
  float brighter = luma(other - own);
  return own + brighter * amount + (other - own - brighter) * uCast;
}

vec4 apply(vec4 color) {
  vec3 atBlack = movedTowards(uSubjectBlack, uBackgroundBlack, uBlacks) - uSubjectBlack;
  vec3 atWhite = movedTowards(uSubjectWhite, uBackgroundWhite, uWhites) - uSubjectWhite;
  vec3 position = (color.rgb - uSubjectBlack) / max(uSubjectWhite - uSubjectBlack, LEAST_RANGE);
  return vec4(clamp(color.rgb + mix(atBlack, atWhite, position), 0.0, 1.0), color.a);
}
