// Colours as they relate to a screen of any hue.

struct Space {
  vec3 origin;
  // Two directions at right angles to grey and to each other.
  vec3 hue;
  vec3 across;
  // The length of the screen's chroma.
  float strength;
};

// These keep a grey screen and a black pixel from dividing by nothing.
const float LEAST_SQUARED_STRENGTH = 0.003;
const float DARK_LEVEL = 0.04;
const float MOST_IMPURITY = 3.0;
// Chroma across the screen's hue counts for this share of chroma lost along it.
const float OTHER_HUE_WEIGHT = 0.7;

float brightnessOf(vec3 color) {
  return dot(color, vec3(1.0 / 3.0));
}

Space spaceOf(vec3 screen) {
  vec3 chroma = screen - brightnessOf(screen);
  float strength = sqrt(dot(chroma, chroma) + LEAST_SQUARED_STRENGTH);
  vec3 hue = chroma / strength;
  return Space(screen, hue, (hue.brg - hue.gbr) * inversesqrt(3.0), strength);
}

// From the screen, in lengths of its chroma: x is brighter, y is away from its hue and 1 at grey, and z is aside.
vec3 placeOf(vec3 color, Space space) {
  vec3 change = color - space.origin;
  return vec3(luma(change), -dot(change, space.hue), dot(change, space.across)) * (1.0 / space.strength);
}

vec4 lookOf(vec3 color, Space space) {
  vec3 place = placeOf(color, space);
  return vec4(place, abs(place.z));
}

// Away and aside with the brightness taken out, so that both are 0 in a shadow on the screen too.
vec2 impurityOf(vec3 color, Space space) {
  vec3 place = placeOf(color, space);
  float dimming = (brightnessOf(space.origin) + DARK_LEVEL) / (brightnessOf(color) + DARK_LEVEL);
  return clamp(vec2(1.0 - (1.0 - place.y) * dimming, place.z * dimming), -MOST_IMPURITY, MOST_IMPURITY);
}

// A colour difference key.
float roughAlpha(vec3 color, Space space) {
  vec3 place = placeOf(color, space);
  return clamp(place.y + OTHER_HUE_WEIGHT * abs(place.z), -1.0, 1.0);
}

// The screen's hue, luma and strength, each scaled to lie around 0.
vec4 factsOf(Space space) {
  return vec4(space.hue.gb, 2.0 * luma(space.origin) - 1.0, 4.0 * space.strength - 1.5);
}

// What an earlier mask has cleared counts as screen.
vec3 overScreen(vec4 premultiplied, vec3 screen) {
  return premultiplied.rgb + screen * (1.0 - premultiplied.a);
}
