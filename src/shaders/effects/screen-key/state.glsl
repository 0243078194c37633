// What the survey knows of a cell: twelve numbers from -1 to 1. Each takes a byte, and three share a float.

const float STEPS = 127.0;
const float BYTE = 256.0;

// Squeezes a network's outputs into range, and packs them.
vec4 packed(mat3x4 outputs) {
  vec4 texel = vec4(0.0);
  for (int group = 0; group < 3; group++) {
    texel = texel * BYTE + round(STEPS * outputs[group] / (1.0 + abs(outputs[group]))) + STEPS;
  }
  return texel;
}

mat3x4 unpacked(vec4 texel) {
  ivec4 bytes = ivec4(texel);
  return mat3x4(vec4(bytes >> 16), vec4((bytes >> 8) & 255), vec4(bytes & 255)) * (1.0 / STEPS) - 1.0;
}
