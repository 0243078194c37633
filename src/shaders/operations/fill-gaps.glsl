// A weighted mean of a level's own samples and the coarser level's result.
input weighted;
input coarser;
uniform float uCoarserWeight;

vec4 pixel(ivec2 p) {
  vec4 own = weighted(p);
  return vec4((own.rgb + uCoarserWeight * coarser(p).rgb) / (own.a + uCoarserWeight), 1.0);
}
