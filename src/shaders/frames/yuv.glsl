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

vec4 pixel(ivec2 p) {
  vec2 centre = vec2(p) + 0.5;
  vec2 chromaAt = centre * uChromaScale + uChromaOffset;
  float y = STEP == 1 ? lumaPlaneAt(p).r : lumaPlaneSmooth(centre * float(STEP)).r;
  float u = MATCHES_CHROMA ? bluePlaneAt(p).r : bluePlaneSmooth(chromaAt).r;
  float v = MATCHES_CHROMA ? redPlaneAt(p).r : redPlaneSmooth(chromaAt).r;
  float alpha = HAS_ALPHA ? alphaPlaneAt(p).r * uAlphaScale : 1.0;
  return clamp(vec4(uToRgb * vec3(y, u, v) + uRgbOffset, alpha), 0.0, 1.0);
}
