// Fills the rows between those of one field. Where nothing moves they come from the fields just before and after it,
// which keeps all detail. The more it moves, the further they may go towards the field's own rows.
texture own;
// The frame that holds the other neighbouring field, and the frame on the far side.
texture near;
texture far;
uniform int uParity;
uniform int uLastRow;

const float LARGEST_HALF_FLOAT = 65504.0;

// Past either end, the nearest row of the same field.
ivec2 rowFrom(ivec2 p, int down) {
  int row = p.y + down;
  return ivec2(p.x, clamp(row, row & 1, uLastRow - ((uLastRow - row) & 1)));
}

vec4 missingRow(ivec2 p) {
  ivec2 up = rowFrom(p, -1);
  ivec2 down = rowFrom(p, 1);
  vec4 above = ownAt(up);
  vec4 below = ownAt(down);
  vec4 inSpace = (9.0 * (above + below) - ownAt(rowFrom(p, -3)) - ownAt(rowFrom(p, 3))) / 16.0;
  vec4 inTime = 0.5 * (ownAt(p) + nearAt(p));
  vec4 nearChange = abs(nearAt(up) - above) + abs(nearAt(down) - below);
  vec4 farChange = abs(farAt(up) - above) + abs(farAt(down) - below);
  vec4 motion = 0.5 * max(abs(ownAt(p) - nearAt(p)), max(nearChange, farChange));
  return clamp(inSpace, inTime - motion, inTime + motion);
}

vec4 pixel(ivec2 p) {
  return clamp((p.y & 1) == uParity ? ownAt(p) : missingRow(p), 0.0, LARGEST_HALF_FLOAT);
}
