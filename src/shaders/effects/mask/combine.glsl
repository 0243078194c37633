input shape;
input previous;
uniform bool uInvert;
uniform int uCombine;

const int ADD = 0;
const int SUBTRACT = 1;

vec4 pixel(ivec2 p) {
  float own = uInvert ? 1.0 - shape(p).a : shape(p).a;
  float before = previous(p).a;
  return vec4(uCombine == ADD ? before + own - before * own : before * (uCombine == SUBTRACT ? 1.0 - own : own));
}
