uniform float uExposure;
uniform float uContrast;
uniform float uPivot;

vec4 apply(vec4 color) {
  vec3 exposed = fromLinearLight(toLinearLight(color.rgb) * exp2(uExposure));
  return vec4(clamp(uPivot + (exposed - uPivot) * uContrast, 0.0, 1.0), color.a);
}
