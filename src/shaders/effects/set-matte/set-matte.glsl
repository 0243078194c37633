input source;
input from;
uniform int uChannel;
uniform bool uInvert;
uniform bool uReplace;

const int ALPHA = 0;

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec4 other = from(p);
  float matte = uChannel == ALPHA ? other.a : min(luma(other.rgb), 1.0) * other.a;
  return vec4(color.rgb, (uInvert ? 1.0 - matte : matte) * (uReplace ? 1.0 : color.a));
}
