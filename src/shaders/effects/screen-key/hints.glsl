// Reads what advice.glsl stored.

vec4 fromBytes(vec4 advice) {
  return advice * (255.0 / 127.0) - 1.0;
}

// The third hint was fitted to this function of alpha, so it is the survey's own coarse matte.
const vec2 ROOT_ALPHA_HINT = vec2(1.5, -0.75);

float coarseAlpha(vec4 bytes) {
  float root = clamp((fromBytes(bytes).z - ROOT_ALPHA_HINT.y) / ROOT_ALPHA_HINT.x, 0.0, 1.0);
  return root * root;
}
