// One direction of a Gaussian blur. Each filtered read weighs two neighbours at once.
texture source;
uniform vec2 uDirection;
uniform float uCentreWeight;
// Distance and weight.
uniform vec2 uTaps[6];

vec4 pixel(ivec2 p) {
  vec2 centre = vec2(p) + 0.5;
  vec4 sum = sourceAt(p) * uCentreWeight;
  for (int tap = 0; tap < TAPS; tap++) {
    vec2 offset = uDirection * uTaps[tap].x;
    sum += (sourceSmooth(centre + offset) + sourceSmooth(centre - offset)) * uTaps[tap].y;
  }
  return sum;
}
