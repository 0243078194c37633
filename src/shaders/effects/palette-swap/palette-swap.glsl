// Each entry is a new colour, and then the old one as a 24-bit number. They are sorted by that number.
texture swaps;
uniform int uCount;

const vec3 CHANNEL_PLACES = vec3(65536.0, 256.0, 1.0);
// Half of the most entries that there can be.
const int FIRST_STRIDE = 128;

vec4 apply(vec4 color) {
  float wanted = dot(floor(color.rgb * 255.0 + 0.5), CHANNEL_PLACES);
  int found = 0;
  for (int stride = FIRST_STRIDE; stride > 0; stride /= 2) {
    int next = min(found + stride, uCount - 1);
    if (swapsAt(ivec2(next, 0)).a <= wanted) found = next;
  }
  vec4 swap = swapsAt(ivec2(found, 0));
  return swap.a == wanted ? vec4(swap.rgb, color.a) : color;
}
