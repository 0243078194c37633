// Colour functions that every kernel may call. Colours are display-encoded, from 0 to 1.
// Exported shaders hold this file too, so it keeps to what Godot's parser and HLSL accept.

// Keeps a divisor off zero without moving any 16-bit value.
const float TINY = 1e-9;
const vec3 BT709_LUMA = vec3(0.2126, 0.7152, 0.0722);
const float DEGREES_PER_SECTOR = 60.0;

float maxChannel(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

float minChannel(vec3 color) {
  return min(color.r, min(color.g, color.b));
}

float luma(vec3 color) {
  return dot(color, BT709_LUMA);
}

vec4 premultiply(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}

vec4 unpremultiply(vec4 color) {
  return vec4(color.rgb * (1.0 / max(color.a, TINY)), color.a);
}

// The hexcone's hue in sixths of a turn, from -1 to 5. Grey gives 0.
float hueSector(vec3 color) {
  float value = maxChannel(color);
  float perRange = 1.0 / max(value - minChannel(color), TINY);
  float fromRed = (color.g - color.b) * perRange;
  float fromGreen = 2.0 + (color.b - color.r) * perRange;
  float fromBlue = 4.0 + (color.r - color.g) * perRange;
  return value == color.r ? fromRed : (value == color.g ? fromGreen : fromBlue);
}

// How far each channel falls below the value, from 0 to 1, for a hue in sixths of a turn.
vec3 hueShortfall(float sector) {
  vec3 position = fract((vec3(5.0, 3.0, 1.0) + sector) * (1.0 / 6.0)) * 6.0;
  return clamp(min(position, 4.0 - position), 0.0, 1.0);
}

// Hexcone HSV, with the hue in turns.
vec3 rgbToHsv(vec3 color) {
  float value = maxChannel(color);
  return vec3(fract(hueSector(color) / 6.0), (value - minChannel(color)) / max(value, TINY), value);
}

vec3 hsvToRgb(vec3 hsv) {
  return hsv.z * (1.0 - hsv.y * hueShortfall(hsv.x * 6.0));
}

// Adds degrees to the hue, multiplies saturation and value, and only then clamps.
vec3 shiftHsv(vec3 color, float degrees, float saturation, float value) {
  float top = maxChannel(color);
  vec3 shortfall = hueShortfall(hueSector(color) + degrees / DEGREES_PER_SECTOR);
  return clamp(value * (top - (top - minChannel(color)) * saturation * shortfall), 0.0, 1.0);
}

// The sRGB transfer function of IEC 61966-2-1.
const float SRGB_TOE_SLOPE = 12.92;
const float SRGB_TOE_END = 0.04045;
const float SRGB_OFFSET = 0.055;
const float SRGB_EXPONENT = 2.4;

vec3 toLinearLight(vec3 color) {
  vec3 curved = pow(max((color + SRGB_OFFSET) / (1.0 + SRGB_OFFSET), TINY), vec3(SRGB_EXPONENT));
  return mix(color / SRGB_TOE_SLOPE, curved, step(SRGB_TOE_END, color));
}

vec3 fromLinearLight(vec3 linearColor) {
  vec3 curved = (1.0 + SRGB_OFFSET) * pow(max(linearColor, TINY), vec3(1.0 / SRGB_EXPONENT)) - SRGB_OFFSET;
  return mix(linearColor * SRGB_TOE_SLOPE, curved, step(SRGB_TOE_END / SRGB_TOE_SLOPE, linearColor));
}

// Like smoothstep, but a hard step above the edge when both edges are the same.
float softStep(float from, float to, float x) {
  float t = clamp((x - from) / max(to - from, TINY), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}
