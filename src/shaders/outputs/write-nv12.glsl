// Ends a shader by packing a block of 4 by 2 pixels, over black, as limited-range BT.709.
layout(location = 0) out vec4 outUpperLuma;
layout(location = 1) out vec4 outLowerLuma;
layout(location = 2) out vec4 outChroma;

const float LUMA_BLACK = 16.0 / 255.0;
const float LUMA_SPAN = 219.0 / 255.0;
const float CHROMA_NEUTRAL = 128.0 / 255.0;
const vec2 CHROMA_SCALE = (224.0 / 255.0) / (2.0 * (1.0 - BT709_LUMA.br));

vec2 chromaOf(vec3 color) {
  return CHROMA_NEUTRAL + CHROMA_SCALE * (color.br - luma(color));
}

void write(ivec2 block) {
  vec4 upper = vec4(0.0);
  vec4 lower = vec4(0.0);
  vec4 chroma = vec4(0.0);
  // Each turn shifts in one square of 2 by 2, since indexing a vector by a variable is slow.
  for (int square = 0; square < 2; square++) {
    ivec2 corner = block * ivec2(4, 2) + ivec2(2 * square, 0);
    vec3 a = result(corner).rgb;
    vec3 b = result(corner + ivec2(1, 0)).rgb;
    vec3 c = result(corner + ivec2(0, 1)).rgb;
    vec3 d = result(corner + ivec2(1, 1)).rgb;
    upper = vec4(upper.zw, luma(a), luma(b));
    lower = vec4(lower.zw, luma(c), luma(d));
    chroma = vec4(chroma.zw, chromaOf(0.25 * (a + b + c + d)));
  }
  outUpperLuma = LUMA_BLACK + LUMA_SPAN * upper;
  outLowerLuma = LUMA_BLACK + LUMA_SPAN * lower;
  outChroma = chroma;
}
