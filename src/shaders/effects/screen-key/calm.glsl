// The mean of 3 by 3 pixels, in four filtered reads.
texture source;

const float REACH = 2.0 / 3.0;

vec4 pixel(ivec2 p) {
  vec2 centre = vec2(p) + 0.5;
  vec4 upper = sourceSmooth(centre + vec2(-REACH, -REACH)) + sourceSmooth(centre + vec2(REACH, -REACH));
  return 0.25 * (upper + sourceSmooth(centre + vec2(-REACH, REACH)) + sourceSmooth(centre + vec2(REACH, REACH)));
}
