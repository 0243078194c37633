// The states of 3 by 3 cells.
texture states;

struct Surroundings {
  mat3x4 mean;
  mat3x4 most;
  mat3x4 least;
};

Surroundings surroundingsOf(ivec2 cell) {
  Surroundings around = Surroundings(mat3x4(0.0), mat3x4(0.0) - 1.0, mat3x4(0.0) + 1.0);
  for (int index = 0; index < 9; index++) {
    mat3x4 state = unpacked(statesAt(cell + ivec2(index % 3, index / 3) - 1));
    around.mean += state * (1.0 / 9.0);
    for (int group = 0; group < 3; group++) {
      around.most[group] = max(around.most[group], state[group]);
      around.least[group] = min(around.least[group], state[group]);
    }
  }
  return around;
}
