// The states of a level with half as many cells each way.

vec4 pixel(ivec2 p) {
  Surroundings around = surroundingsOf(2 * p);
  return packed(descend(around.mean, around.most, around.least));
}
