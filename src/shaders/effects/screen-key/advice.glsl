// Four numbers of a cell's last state, as bytes that can be filtered.
texture states;

vec4 pixel(ivec2 p) {
  return (unpacked(statesAt(p))[GROUP] + 1.0) * (STEPS / 255.0);
}
