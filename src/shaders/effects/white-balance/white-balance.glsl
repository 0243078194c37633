uniform vec3 uGrey;
uniform float uTemperature;
uniform float uTint;

// Stops on each channel, at the end of each slider.
const vec3 WARMER = vec3(0.75, 0.0, -0.75);
const vec3 MORE_MAGENTA = vec3(0.25, -0.5, 0.25);
// A picked colour with next to nothing in a channel would blow that channel up.
const float DIMMEST_GREY = 0.002;

vec4 apply(vec4 color) {
  vec3 grey = max(toLinearLight(uGrey), DIMMEST_GREY);
  vec3 wanted = exp2(uTemperature * WARMER + uTint * MORE_MAGENTA);
  vec3 gain = wanted / luma(wanted) * luma(grey) / grey;
  return vec4(min(fromLinearLight(toLinearLight(color.rgb) * gain), 1.0), color.a);
}
