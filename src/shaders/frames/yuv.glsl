// Video planes to RGB. A pixel spans STEP luma samples each way.
texture lumaPlane;
texture bluePlane;
texture redPlane;
texture alphaPlane;
uniform mat3 uToRgb;
uniform vec3 uRgbOffset;
uniform float uAlphaScale;
// From a pixel's centre to its place in the chroma planes.
uniform vec2 uChromaScale;
uniform vec2 uChromaOffset;

// The mean of 2 by 2 samples, or a tent over 4 by 4 that leaves no moiré for further shrinking to show.
float halvedLuma(vec2 at) {
  if (!IS_SOFT) return lumaPlaneSmooth(at).r;
  const vec2 AWAY = vec2(0.75, -0.75);
  float upper = lumaPlaneSmooth(at + AWAY.xy).r + lumaPlaneSmooth(at + AWAY.yy).r;
  return 0.25 * (upper + lumaPlaneSmooth(at + AWAY.xx).r + lumaPlaneSmooth(at + AWAY.yx).r);
}

vec4 pixel(ivec2 p) {
  vec2 centre = vec2(p) + 0.5;
  vec2 chromaAt = centre * uChromaScale + uChromaOffset;
  float y = STEP == 1 ? lumaPlaneAt(p).r : halvedLuma(2.0 * centre);
  float u = MATCHES_CHROMA ? bluePlaneAt(p).r : bluePlaneSmooth(chromaAt).r;
  float v = MATCHES_CHROMA ? redPlaneAt(p).r : redPlaneSmooth(chromaAt).r;
  float alpha = HAS_ALPHA ? alphaPlaneAt(p).r * uAlphaScale : 1.0;
  return vec4(withinHeadroom(uToRgb * vec3(y, u, v) + uRgbOffset), min(alpha, 1.0));
}
