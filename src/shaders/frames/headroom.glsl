// Limited-range video has room above white, up to code 255. Only a bright pixel may use it: in any other, a channel
// above white is chroma that has bled over an edge.
const float BRIGHTEST = (255.0 - 16.0) / 219.0;
const float BRIGHT_FROM = 0.8;

vec3 withinHeadroom(vec3 color) {
  return clamp(color, 0.0, clamp(luma(color) + 1.0 - BRIGHT_FROM, 1.0, BRIGHTEST));
}
