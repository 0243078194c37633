// Ends a shader by writing the pixel as it is.
out vec4 outColor;

void write(ivec2 p) {
  outColor = result(p);
}
