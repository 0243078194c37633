// 8-bit 4:2:0 planes to RGB at half size, a block of 4 by 2 pixels at a time. Four samples share a texel.
texture lumaQuads;
texture blueQuads;
texture redQuads;
uniform mat3 uToRgb;
uniform vec3 uRgbOffset;

vec4 pixel(ivec2 p) {
  ivec2 chromaAt = ivec2(block.x, 2 * block.y + inBlock.y);
  ivec2 lumaAt = 2 * chromaAt + ivec2(inBlock.x / 2, 0);
  vec4 columns = lumaQuadsAt(lumaAt) + lumaQuadsAt(lumaAt + ivec2(0, 1));
  float y = 0.25 * (inBlock.x % 2 == 0 ? columns.x + columns.y : columns.z + columns.w);
  vec3 samples = vec3(y, blueQuadsAt(chromaAt)[inBlock.x], redQuadsAt(chromaAt)[inBlock.x]);
  return vec4(withinHeadroom(uToRgb * samples + uRgbOffset), 1.0);
}
