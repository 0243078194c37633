// Sorts the tiles, each of which lies between the centres of 3 by 3 cells. Where a gate is fully shut on all nine, the
// solver would change nothing.
texture verdicts;

// One more than the index of the picture that a tile shows.
const float SCREEN = 0.0;
const float SUBJECT = 1.0;
const float EDGE = 2.0;

vec4 pixel(ivec2 p) {
  float leastClear = 1.0;
  float leastSubject = 1.0;
  for (int index = 0; index < 9; index++) {
    Verdict verdict = verdictOf(verdictsAt(2 * p + ivec2(index % 3, index / 3)));
    leastClear = min(leastClear, verdict.isClear);
    leastSubject = min(leastSubject, verdict.isSolid - verdict.isClear);
  }
  return vec4((leastClear == 1.0 ? SCREEN : leastSubject == 1.0 ? SUBJECT : EDGE) / 255.0);
}
