// 8-bit 4:2:0 planes to RGB, a block of 4 by 2 pixels at a time. Four luma samples or two of chroma share a texel.
// The pixels of a block read the same texels, so the compiler fetches each once.
texture lumaQuads;
texture bluePairs;
texture redPairs;
uniform mat3 uToRgb;
uniform vec3 uRgbOffset;
uniform int uLastBlock;

// Blue and red for the block's two columns of chroma, and then for the next column.
mat3x2 chromaRow(int down) {
  ivec2 at = block + ivec2(0, down);
  vec2 blue = bluePairsAt(at).rg;
  vec2 red = redPairsAt(at).rg;
  vec2 next = vec2(bluePairsAt(at + ivec2(1, 0)).r, redPairsAt(at + ivec2(1, 0)).r);
  vec2 second = vec2(blue.g, red.g);
  return mat3x2(vec2(blue.r, red.r), second, block.x < uLastBlock ? next : second);
}

// Chroma samples sit on the left luma sample of their pair, and between the rows.
vec2 chromaHere() {
  mat3x2 row = 0.75 * chromaRow(0) + 0.25 * chromaRow(2 * inBlock.y - 1);
  return inBlock.x % 2 == 0 ? row[inBlock.x / 2] : 0.5 * (row[inBlock.x / 2] + row[inBlock.x / 2 + 1]);
}

vec4 pixel(ivec2 p) {
  float y = lumaQuadsAt(ivec2(block.x, 2 * block.y + inBlock.y))[inBlock.x];
  // Chroma's share comes first, since neighbours have it in common.
  vec3 fromChroma = mat2x3(uToRgb[1], uToRgb[2]) * chromaHere() + uRgbOffset;
  return vec4(withinHeadroom(fromChroma + uToRgb[0] * y), 1.0);
}
