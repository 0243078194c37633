// The viewer's canvas, whose rows run upwards.
input picture;
input compared;
uniform int uViewportHeight;
// The project's canvas as left, top, right and bottom.
uniform vec4 uFrame;
uniform float uWipeX;
// Picks one channel to show as grey. All zero shows colour.
uniform vec4 uChannel;
uniform vec3 uBackdropDark;
uniform vec3 uBackdropLight;
uniform float uCheckerSize;

const vec3 SURROUND = vec3(20.0 / 255.0);

vec4 pixel(ivec2 p) {
  ivec2 at = ivec2(p.x, uViewportHeight - 1 - p.y);
  vec2 centre = vec2(at) + 0.5;
  if (any(lessThan(centre, uFrame.xy)) || any(greaterThan(centre, uFrame.zw))) return vec4(SURROUND, 1.0);

  vec4 color = centre.x < uWipeX ? compared(at) : picture(at);
  if (uChannel != vec4(0.0)) return vec4(vec3(dot(color, uChannel)), 1.0);
  ivec2 square = ivec2((centre - uFrame.xy) / uCheckerSize);
  vec3 backdrop = ((square.x + square.y) & 1) == 0 ? uBackdropLight : uBackdropDark;
  return vec4(color.rgb + backdrop * (1.0 - color.a), 1.0);
}
