#version 300 es
in vec2 aPosition;
// Left, bottom, width and height, in clip space.
uniform vec4 uQuad;

void main() {
  gl_Position = vec4(uQuad.xy + aPosition * uQuad.zw, 0.0, 1.0);
}
