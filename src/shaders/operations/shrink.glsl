// The mean of each block of ACROSS by DOWN pixels. A block that sticks out repeats the edge.
input source;
uniform ivec2 uFirst;
uniform ivec2 uLast;

vec4 pixel(ivec2 p) {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < ACROSS * DOWN; index++) {
    sum += source(clamp(p * ivec2(ACROSS, DOWN) + ivec2(index % ACROSS, index / ACROSS), uFirst, uLast));
  }
  return sum / float(ACROSS * DOWN);
}
