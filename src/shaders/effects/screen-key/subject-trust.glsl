// The pixels that show the subject's own colour: solid, deep inside it, and not on a slope towards the screen.
input source;
texture presence;
input nearby;

const float DEPTH_POWER = 6.2;
const float SLOPE_PENALTY = 10.9;

vec4 pixel(ivec2 p) {
  float solid = presenceAt(p).r;
  if (solid <= 0.0) return vec4(0.0);
  vec2 slope = vec2(
    presenceAt(p + ivec2(1, 0)).b - presenceAt(p - ivec2(1, 0)).b,
    presenceAt(p + ivec2(0, 1)).b - presenceAt(p - ivec2(0, 1)).b
  );
  float weight = solid * pow(max(nearby(p).g, TINY), DEPTH_POWER) * exp(-SLOPE_PENALTY * length(slope));
  return vec4(unpremultiply(source(p)).rgb, 1.0) * weight;
}
