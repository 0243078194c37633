// A shift, a block at a time. The written block begins LEAD_X and LEAD_Y pixels into one of the source's.
input source;
uniform ivec2 uShift;

const ivec2 LEAD = ivec2(LEAD_X, LEAD_Y);

vec4 pixel(ivec2 p) {
  ivec4 written = ivec4(block, inBlock);
  block += (inBlock + LEAD) / BLOCK - (uShift + LEAD) / BLOCK;
  inBlock = (inBlock + LEAD) % BLOCK;
  vec4 color = source(p - uShift);
  block = written.xy;
  inBlock = written.zw;
  return color;
}
