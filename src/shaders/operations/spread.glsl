// The largest alpha along a line, or with a negative sign the smallest. A fraction of a step counts in part.
texture source;
uniform ivec2 uDirection;
uniform float uSteps;
uniform float uSign;

vec4 pixel(ivec2 p) {
  float extreme = uSign * sourceAt(p).a;
  for (int done = 0; float(done) < uSteps; done++) {
    ivec2 offset = uDirection * (done + 1);
    float found = max(uSign * sourceAt(p + offset).a, uSign * sourceAt(p - offset).a);
    extreme = mix(extreme, max(extreme, found), min(uSteps - float(done), 1.0));
  }
  return vec4(uSign * extreme);
}
