// How chroma follows luma around a pixel, the luma, and how far the surroundings stray from the screen.
texture source;
input plate;

// Keeps the slope down where luma barely varies.
const float LEAST_VARIANCE = 0.0012;

vec4 pixel(ivec2 p) {
  vec3 screen = plate(p).rgb;
  vec3 means = vec3(0.0);
  vec3 products = vec3(0.0);
  float stray = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec3 color = sourceAt(p + ivec2(x, y)).rgb;
      vec3 parts = vec3(chromaOf(color), luma(color));
      float tent = float((2 - x * x) * (2 - y * y)) / 16.0;
      means += tent * parts;
      products += tent * parts * parts.z;
      stray = max(stray, dot(color - screen, color - screen));
    }
  }
  vec3 covariance = products - means * means.z;
  vec2 slope = covariance.xy / (max(covariance.z, 0.0) + LEAST_VARIANCE);
  return vec4(FLAT_SLOPE + slope / SLOPE_SPAN, luma(sourceAt(p).rgb), sqrt(stray));
}
