// The input colours of a LUT, in the order of a .cube file: red changes fastest.
uniform int uSize;

vec4 pixel(ivec2 p) {
  return vec4(vec3(p.x, p.y % uSize, p.y / uSize) / float(uSize - 1), 1.0);
}
