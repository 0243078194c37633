// Black where clear, white where solid, and grey for anything in between.
input source;

const float HALF_LEVEL = 0.5 / 255.0;

vec4 pixel(ivec2 p) {
  float alpha = source(p).a;
  return vec4(vec3(0.5 * (step(HALF_LEVEL, alpha) + step(1.0 - HALF_LEVEL, alpha))), 1.0);
}
