// A level's states again, now that the coarser level has seen the whole picture.
texture coarser;

vec4 pixel(ivec2 p) {
  Surroundings around = surroundingsOf(p);
  mat3x4 wider = mat3x4(0.0);
  for (int corner = 0; corner < 4; corner++) {
    wider += 0.25 * unpacked(coarserAt((p + ivec2(corner % 2, corner / 2)) >> 1));
  }
  return packed(ascend(unpacked(statesAt(p)), around.mean, around.most, around.least, wider));
}
