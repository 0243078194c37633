uniform vec4 uFrom;
uniform vec4 uTo;
uniform vec2 uStart;
uniform vec2 uEnd;
uniform bool uIsRadial;

vec4 pixel(ivec2 p) {
  vec2 along = uEnd - uStart;
  vec2 here = vec2(p) + 0.5 - uStart;
  float reach = uIsRadial ? length(here) * length(along) : dot(here, along);
  return mix(premultiply(uFrom), premultiply(uTo), clamp(reach / max(dot(along, along), TINY), 0.0, 1.0));
}
