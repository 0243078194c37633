// By hue: degrees to turn, and factors for saturation and value. The last entry repeats the first.
texture shifts;
uniform float uLastEntry;

vec4 apply(vec4 color) {
  vec3 hsv = rgbToHsv(color.rgb);
  float position = hsv.x * uLastEntry;
  int entry = int(position);
  vec3 shift = mix(shiftsAt(ivec2(entry, 0)).xyz, shiftsAt(ivec2(entry + 1, 0)).xyz, fract(position));
  // The hue of a near grey is noise, so its value moves only as far as it is saturated.
  return vec4(shiftHsv(color.rgb, shift.x, shift.y, mix(1.0, shift.z, hsv.y)), color.a);
}
