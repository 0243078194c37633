#version 300 es
// Draws the tiles that choose one layer. The others shrink to a point.
// A tile, and one of its corners.
in vec4 aPosition;
uniform highp sampler2D CHOICES;
uniform float uChoice;
// Left, bottom, width and height: of the region in clip space, and of the first tile in shares of the region.
uniform vec4 uQuad;
uniform vec4 uFirstTile;

void main() {
  bool isChosen = round(255.0 * texelFetch(CHOICES, ivec2(aPosition.xy), 0).r) == uChoice;
  vec2 inRegion = clamp(uFirstTile.xy + (aPosition.xy + aPosition.zw) * uFirstTile.zw, 0.0, 1.0);
  gl_Position = vec4(isChosen ? uQuad.xy + inRegion * uQuad.zw : vec2(2.0), 0.0, 1.0);
}
