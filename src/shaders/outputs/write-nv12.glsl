// Ends a shader by packing a block of 4 by 2 pixels, over black, as limited-range BT.709.
layout(location = 0) out vec4 outUpperLuma;
layout(location = 1) out vec4 outLowerLuma;
layout(location = 2) out vec4 outChroma;

const float LUMA_BLACK = 16.0 / 255.0;
const float LUMA_SPAN = 219.0 / 255.0;
const float CHROMA_NEUTRAL = 128.0 / 255.0;
const vec2 CHROMA_SCALE = (224.0 / 255.0) / (2.0 * (1.0 - BT709_LUMA.br));

vec3 colorInBlock(int x, int y) {
  inBlock = ivec2(x, y);
  return min(result(block * BLOCK + inBlock).rgb, 1.0);
}

// The luma of a square of 2 by 2, row by row.
vec4 packSquare(int x, out vec2 chroma) {
  mat4x3 colors = mat4x3(colorInBlock(x, 0), colorInBlock(x + 1, 0), colorInBlock(x, 1), colorInBlock(x + 1, 1));
  vec3 mean = 0.25 * (colors[0] + colors[1] + colors[2] + colors[3]);
  chroma = CHROMA_NEUTRAL + CHROMA_SCALE * (mean.br - luma(mean));
  return LUMA_BLACK + (LUMA_SPAN * BT709_LUMA) * colors;
}

void write(ivec2 fragment) {
  block = fragment;
  vec2 leftChroma;
  vec2 rightChroma;
  vec4 left = packSquare(0, leftChroma);
  vec4 right = packSquare(2, rightChroma);
  outUpperLuma = vec4(left.xy, right.xy);
  outLowerLuma = vec4(left.zw, right.zw);
  outChroma = vec4(leftChroma, rightChroma);
}
