// Colours as they relate to a screen of any hue.

// Two axes at right angles to grey.
const vec3 RED_AXIS = vec3(0.70710678, -0.70710678, 0.0);
const vec3 BLUE_AXIS = vec3(-0.40824829, -0.40824829, 0.81649658);
// Chroma across the screen's hue speaks for the subject this many times as much as chroma along it speaks against.
const float OTHER_HUE_WEIGHT = 1.77;
const float MOST_ROUGH_ALPHA = 1.33;
const float LEAST_CHROMA = 1e-4;

// How the slope of chroma against luma is stored from 0 to 1.
const float FLAT_SLOPE = 128.0 / 255.0;
const float SLOPE_SPAN = 6.0;

vec2 chromaOf(vec3 color) {
  return vec2(dot(color, RED_AXIS), dot(color, BLUE_AXIS));
}

vec3 colorOf(vec2 chroma) {
  return chroma.x * RED_AXIS + chroma.y * BLUE_AXIS;
}

// The direction of the screen's chroma, and its length.
vec3 hueOf(vec3 screen) {
  vec2 chroma = chromaOf(screen);
  float strength = max(length(chroma), LEAST_CHROMA);
  return vec3(chroma / strength, strength);
}

// A colour's chroma along the screen's hue, and the size of the rest.
vec2 alongAndAcross(vec3 color, vec3 hue) {
  vec2 chroma = chromaOf(color);
  return vec2(dot(chroma, hue.xy), abs(chroma.x * hue.y - chroma.y * hue.x));
}

// A colour difference key: 0 on the screen, 1 on grey, and more on colours that are further still.
float roughAlpha(vec3 color, vec3 hue) {
  vec2 parts = alongAndAcross(color, hue);
  return min(1.0 - (parts.x - OTHER_HUE_WEIGHT * parts.y) / hue.z, MOST_ROUGH_ALPHA);
}

// Keeps the purity of near black from being noise.
const float DARKEST = 0.02;

float brightnessOf(vec3 color) {
  return dot(color, vec3(1.0 / 3.0)) + DARKEST;
}

// Rough alpha with the brightness taken out, so that it is 0 in a shadow on the screen too.
float impurity(float rough, vec3 color, vec3 screen) {
  return 1.0 - (1.0 - rough) * brightnessOf(screen) / brightnessOf(color);
}
