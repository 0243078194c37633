// The alpha of four pixels in a row, as the channels of one.
texture source;

vec4 pixel(ivec2 p) {
  ivec2 first = ivec2(4 * p.x, p.y);
  return vec4(
    sourceAt(first).a,
    sourceAt(first + ivec2(1, 0)).a,
    sourceAt(first + ivec2(2, 0)).a,
    sourceAt(first + ivec2(3, 0)).a
  );
}
