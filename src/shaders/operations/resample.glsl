texture source;
uniform mat3 uToSource;
// The source's exact outline, as left, top, right and bottom.
uniform vec4 uOutline;
// Output pixels for each source pixel, across the outline's edges.
uniform vec2 uEdgeScale;

vec4 pixel(ivec2 p) {
  vec2 at = (uToSource * vec3(vec2(p) + 0.5, 1.0)).xy;
  vec2 cover = min((at - uOutline.xy) * uEdgeScale, 0.5) + min((uOutline.zw - at) * uEdgeScale, 0.5);
  return sourceSmooth(at) * max(cover.x, 0.0) * max(cover.y, 0.0);
}
