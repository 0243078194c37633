// The shaper is one row. The cube has red along its rows, and a block of rows for each blue.
texture shaper;
texture cube;
uniform float uShaperSize;
uniform vec3 uShaperMin;
uniform vec3 uShaperMax;
uniform float uCubeSize;
uniform vec3 uCubeMin;
uniform vec3 uCubeMax;
uniform float uStrength;

vec3 positionIn(vec3 color, vec3 least, vec3 most, float size) {
  return clamp((color - least) / (most - least), 0.0, 1.0) * (size - 1.0);
}

vec3 shaperEntry(float position) {
  return mix(shaperAt(ivec2(position, 0)).rgb, shaperAt(ivec2(position + 1.0, 0)).rgb, fract(position));
}

vec3 shaped(vec3 color) {
  vec3 position = positionIn(color, uShaperMin, uShaperMax, uShaperSize);
  return vec3(shaperEntry(position.r).r, shaperEntry(position.g).g, shaperEntry(position.b).b);
}

vec3 cubeEntry(vec3 corner) {
  return cubeAt(ivec2(corner.r, corner.g + corner.b * uCubeSize)).rgb;
}

// Walks from a cell's darkest corner to its brightest, along the axes in order of their share.
vec3 tetrahedral(vec3 color) {
  vec3 position = positionIn(color, uCubeMin, uCubeMax, uCubeSize);
  vec3 corner = min(floor(position), uCubeSize - 2.0);
  vec3 share = position - corner;
  vec3 beatsNext = vec3(share.r >= share.g, share.g >= share.b, share.b > share.r);
  vec3 beatsPrevious = 1.0 - beatsNext.brg;
  float most = maxChannel(share);
  float least = minChannel(share);
  float middle = share.r + share.g + share.b - most - least;
  return (1.0 - most) * cubeEntry(corner) +
    (most - middle) * cubeEntry(corner + min(beatsNext, beatsPrevious)) +
    (middle - least) * cubeEntry(corner + max(beatsNext, beatsPrevious)) +
    least * cubeEntry(corner + 1.0);
}

vec4 apply(vec4 color) {
  vec3 graded = color.rgb;
  if (uShaperSize > 0.0) graded = shaped(graded);
  if (uCubeSize > 0.0) graded = tetrahedral(graded);
  return vec4(mix(color.rgb, clamp(graded, 0.0, 1.0), uStrength), color.a);
}
