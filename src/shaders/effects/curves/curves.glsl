texture curves;
uniform float uLastEntry;

vec4 apply(vec4 color) {
  ivec3 entry = ivec3(color.rgb * uLastEntry + 0.5);
  return vec4(curvesAt(ivec2(entry.r, 0)).r, curvesAt(ivec2(entry.g, 0)).g, curvesAt(ivec2(entry.b, 0)).b, color.a);
}
