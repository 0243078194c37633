// The few pixels around one, from the picture at half size. Colours are places in the screen's space.
texture halved;

struct Neighbourhood {
  vec3 middle;
  vec3 mean;
  // The same, as a colour.
  vec3 calm;
  // The mean of those that are least like the screen.
  vec3 furthest;
  float lumaVariance;
  // How chroma follows luma here.
  vec2 chromaSlope;
};

const int TAPS = 5;
const vec2 OFFSETS[TAPS] = vec2[](vec2(0.0), vec2(-1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0));
const float PREFERENCE = 3.0;
// Keeps the slope down where luma barely varies.
const float LEAST_VARIANCE = 0.01;

Neighbourhood neighbourhoodOf(ivec2 at, Space space) {
  vec3 middle;
  vec3 calm = vec3(0.0);
  vec3 products = vec3(0.0);
  vec4 weighted = vec4(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    vec3 color = overScreen(halvedSmooth(0.5 * (vec2(at) + 0.5) + OFFSETS[tap]), space.origin);
    vec3 place = placeOf(color, space);
    if (tap == 0) middle = place;
    calm += color / float(TAPS);
    products += place * place.x / float(TAPS);
    weighted += vec4(place, 1.0) * exp(PREFERENCE * clamp(place.y, -1.0, 1.0));
  }
  vec3 mean = placeOf(calm, space);
  vec3 covariance = products - mean * mean.x;
  float variance = max(covariance.x, 0.0);
  vec2 slope = covariance.yz / (variance + LEAST_VARIANCE);
  return Neighbourhood(middle, mean, calm, weighted.xyz / weighted.w, variance, slope);
}
