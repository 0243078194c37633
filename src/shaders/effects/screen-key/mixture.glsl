// A pixel as a mix of the screen behind it and the subject near it.
input source;
input plate;
input subject;
input verdicts;
input hints;
// Differences from the pixels around that are not much larger than this are noise, which would make alpha flicker.
uniform float uNoise;

// These keep a subject that looks like the screen, and a flat or black area, from dividing by nothing.
const float LEAST_CONTRAST = 0.05;
const float LEAST_SQUARED_LENGTH = 1e-3;
const float LEAST_DIVISOR = 1e-5;
const float LEAST_LIGHT = 1e-4;
const vec2 SHARE_RANGE = vec2(-0.5, 1.5);
const float MOST_BULGE = 3.0;
// Brings the lengths of a misfit and a bow near to 1, and that of luma's deviation.
const vec2 BOW_SCALE = vec2(4.0, 8.0);
const float CONTRAST_SCALE = 3.0;

struct Mixture {
  vec3 color;
  vec3 front;
  Space space;
  Neighbourhood near;
  // Video has less chroma than luma. This is the change of colour that carries luma's fine detail over to it.
  vec3 sharpening;
  // Places: of the sharpened pixel, and of the subject.
  vec3 sharp;
  vec3 line;
  float contrast;
};

Mixture mixtureAt(ivec2 p, vec3 noisy) {
  vec3 front = subject(p).rgb;
  Space space = spaceOf(plate(p).rgb);
  Neighbourhood near = neighbourhoodOf(p, space);
  float isDetail = softStep(0.0, uNoise * uNoise, dot(noisy - near.calm, noisy - near.calm));
  vec3 color = mix(near.calm, noisy, isDetail);
  vec3 own = placeOf(color, space);
  vec2 detail = isDetail * near.chromaSlope * (own.x - near.middle.x);
  vec3 sharpening = (detail.y * space.across - detail.x * space.hue) * space.strength;
  float contrast = CONTRAST_SCALE * sqrt(near.lumaVariance + LEAST_DIVISOR);
  return Mixture(color, front, space, near, sharpening, own + vec3(0.0, detail), placeOf(front, space), contrast);
}

// How far a place lies along a line from the screen.
float shareAlong(vec3 place, vec3 line) {
  return clamp(dot(place, line) / (dot(line, line) + LEAST_CONTRAST), SHARE_RANGE.x, SHARE_RANGE.y);
}

// By chroma alone, and by luma alone.
vec2 sharesAlong(vec3 place, vec3 line) {
  return vec2(shareAlong(place, vec3(0.0, line.yz)), shareAlong(place, vec3(line.x, 0.0, 0.0)));
}

vec3 offLine(vec3 place, vec3 line) {
  return place - line * dot(place, line) / (dot(line, line) + LEAST_SQUARED_LENGTH);
}

// Mixing in light bows the way from screen to subject. This gives how far a place bulges towards that bow, its share
// of the way, and the lengths of its misfit and of the bow.
vec4 bowOf(vec3 place, Mixture mixture) {
  vec3 halfWay = sqrt(0.5 * (mixture.space.origin * mixture.space.origin + mixture.front * mixture.front) + LEAST_LIGHT);
  vec3 misfit = offLine(place, mixture.line);
  vec3 bow = offLine(placeOf(halfWay, mixture.space), mixture.line);
  float bulge = clamp(dot(misfit, bow) / (dot(bow, bow) + LEAST_SQUARED_LENGTH), -MOST_BULGE, MOST_BULGE);
  vec2 lengths = BOW_SCALE * sqrt(vec2(dot(misfit, misfit), dot(bow, bow)) + LEAST_DIVISOR);
  return vec4(bulge, shareAlong(place, mixture.line), lengths);
}
