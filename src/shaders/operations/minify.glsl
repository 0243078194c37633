// Shrinks along one axis through a Catmull-Rom filter as wide as the new pixels, so that finer detail leaves no moiré.
texture source;
uniform ivec2 uAxis;
// Source pixels for each new one, and the place in the source where new pixel 0 starts.
uniform float uStep;
uniform float uStart;

float catmullRom(float away) {
  float inner = (1.5 * away - 2.5) * away * away + 1.0;
  float outer = ((2.5 - 0.5 * away) * away - 4.0) * away + 2.0;
  return away < 1.0 ? inner : min(outer, 0.0) * step(away, 2.0);
}

vec4 pixel(ivec2 p) {
  float centre = uStart + (float(p.x * uAxis.x + p.y * uAxis.y) + 0.5) * uStep;
  int first = int(floor(centre + 0.5)) - TAPS / 2;
  ivec2 line = p * uAxis.yx;
  vec4 sum = vec4(0.0);
  float total = 0.0;
  vec4 least = sourceAt(line + uAxis * int(floor(centre)));
  vec4 most = least;
  for (int tap = 0; tap < TAPS; tap++) {
    float weight = catmullRom(abs(float(first + tap) + 0.5 - centre) / uStep);
    vec4 color = sourceAt(line + uAxis * (first + tap));
    sum += weight * color;
    total += weight;
    least = weight > 0.0 ? min(least, color) : least;
    most = weight > 0.0 ? max(most, color) : most;
  }
  // The filter's negative lobes would otherwise leave a halo beside an edge.
  return clamp(sum / total, least, most);
}
