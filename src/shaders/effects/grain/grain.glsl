input source;
uniform float uStrength;
uniform float uGrainsPerPixel;
uniform float uColorful;
uniform int uSeed;

// The multiplier and increment of a linear congruential generator, from Numerical Recipes.
const uint SCRAMBLE = 1664525u;
const uint OFFSET = 1013904223u;

// Four numbers from -1 to 1 for each cell and seed.
vec4 noiseAt(ivec2 cell) {
  uvec2 bits = (uvec2(cell) + uint(uSeed) * uvec2(OFFSET, SCRAMBLE)) * SCRAMBLE + OFFSET;
  for (int turn = 0; turn < 2; turn++) {
    bits.x += bits.y * SCRAMBLE;
    bits.y += bits.x * SCRAMBLE;
    bits ^= bits >> 16u;
  }
  return vec4(uvec4(bits, bits >> 16u) & 65535u) / 32767.5 - 1.0;
}

vec4 smoothNoise(vec2 at) {
  ivec2 cell = ivec2(floor(at));
  vec2 share = fract(at);
  vec4 upper = mix(noiseAt(cell), noiseAt(cell + ivec2(1, 0)), share.x);
  vec4 lower = mix(noiseAt(cell + ivec2(0, 1)), noiseAt(cell + 1), share.x);
  // Blending lowers the noise's strength between cells, which would show as a grid.
  vec2 kept = share * share + (1.0 - share) * (1.0 - share);
  return mix(upper, lower, share.y) * inversesqrt(kept.x * kept.y);
}

vec4 pixel(ivec2 p) {
  vec4 color = source(p);
  vec4 noise = smoothNoise(vec2(p) * uGrainsPerPixel);
  // Film shows most grain in its midtones.
  float level = luma(color.rgb);
  float exposure = 2.0 * sqrt(max(level * (1.0 - level), 0.0));
  return vec4(clamp(color.rgb + mix(noise.aaa, noise.rgb, uColorful) * uStrength * exposure, 0.0, 1.0), color.a);
}
