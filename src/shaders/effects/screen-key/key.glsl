// The keyed pixel, from the estimates around it.
input source;
input calm;
input detail;
input plate;
input subject;
input depth;
input garbage;
input core;
// Alpha below these is cleared: beside the subject, and on the open screen.
uniform vec2 uBlack;
uniform float uFill;
// Differences from the calm picture that are not much larger than this are noise.
uniform float uNoise;

// The screen is open where less than this share of the near surroundings is notable.
const float OPEN_SCREEN = 0.02;
// Faint alpha is hair, and no mark, where this share of the wide surroundings is solid.
const float BESIDE_SUBJECT = 0.15;
// Where nothing nearby strays from the screen by this share of the black level, there is nothing to solve.
const float QUIET_SHARE = 0.5;
// On the open screen, what is only darker is a crease or a shadow. Anything else also makes the colour less pure.
const float ALPHA_PER_IMPURITY = 1.5;
const float KNEE_WIDTH = 0.01;
// The screen's hue is taken from the local colour of thin things, which holds some screen. An edge of a large
// subject gets a little more, since it catches more spill than the inside does.
const vec2 LEAN = vec2(-0.049, 0.03);
// Evidence that a pixel is solid. It has weights for solved alpha and for chroma, and for the surroundings.
const vec2 OWN_EVIDENCE = vec2(1.45, 3.75);
const vec3 NEARBY_EVIDENCE = vec3(1.58, 1.01, 0.86);
const float EVIDENCE_NEEDED = 6.2;
// Well inside the subject, a colour needs little rough alpha to be solid.
const vec2 ENCLOSED = vec2(0.7, 0.9);
const vec2 ENCLOSED_ROUGH = vec2(0.3, 0.5);
// Chroma this far off the line from screen to subject is no mix of the two, but another part of the subject.
const vec2 OFF_THE_LINE = vec2(0.1, 0.2);
// That takes this much rough alpha and solid surroundings together.
const vec2 OTHER_PART = vec2(0.5, 0.75);
const float ALL_SOLID = 0.999;

// Video has less chroma than luma, so luma's fine detail is carried over to it.
vec3 withSharpChroma(vec3 color, vec4 fine) {
  vec3 change = colorOf((fine.xy - FLAT_SLOPE) * SLOPE_SPAN * (luma(color) - fine.z));
  return clamp(color + change - luma(change), 0.0, 1.0);
}

vec3 denoised(vec3 color, ivec2 p) {
  if (!IS_NOISY) return color;
  vec3 difference = color - calm(p).rgb;
  float power = dot(difference, difference);
  return color - difference * (1.0 - smoothstep(0.0, uNoise * uNoise, power));
}

float passing(vec2 range, float value) {
  return smoothstep(range.x, range.y, value);
}

// `around` holds the shares of depth.glsl: solid nearby, mostly subject nearby, and solid further out.
float solidity(float alpha, float rough, vec3 offset, vec3 line, vec3 around) {
  vec2 chromaLine = chromaOf(line);
  float byChroma = clamp(dot(chromaOf(offset), chromaLine) / (dot(chromaLine, chromaLine) + LEAST_CONTRAST), 0.0, 1.0);
  float evidence = dot(vec2(alpha, byChroma), OWN_EVIDENCE) + dot(around, NEARBY_EVIDENCE) - EVIDENCE_NEEDED + uFill;
  float isEnclosed = passing(ENCLOSED, min(around.g, around.b)) * passing(ENCLOSED_ROUGH, rough);
  float misfit = length(chromaOf(offset) - byChroma * chromaLine);
  float isOtherPart = passing(OFF_THE_LINE, misfit) * passing(OTHER_PART, min(rough, 1.0) * around.r);
  return max(smoothstep(0.0, 1.0, evidence), max(isEnclosed, isOtherPart));
}

// Where alpha is too low, unmixing overshoots and would leave a rim of some other hue. So chroma that leads away
// from the screen goes no further than the pixel's own or the local subject's.
vec3 withoutOvershoot(vec3 unmixed, vec3 color, vec3 inner, vec3 hue) {
  mat2 axes = mat2(hue.xy, -hue.y, hue.x);
  vec2 own = chromaOf(color) * axes;
  vec2 local = chromaOf(inner) * axes;
  vec2 found = chromaOf(unmixed) * axes;
  vec2 kept = clamp(found, min(min(own, local), 0.0), vec2(1.0, max(max(own.y, local.y), 0.0)));
  return unmixed + colorOf(axes * (kept - found));
}

vec4 keyed(ivec2 p, vec3 color, vec4 fine, vec3 around, float forced, float black, float attachment) {
  vec3 screen = plate(p).rgb;
  vec4 inner = subject(p);
  vec3 hue = hueOf(screen);
  vec4 split = vec4(color, 1.0);
  if (around.r < ALL_SOLID || roughAlpha(color, hue) < 1.0) {
    vec3 sharp = denoised(withSharpChroma(color, fine), p);
    vec3 lit = clamp(inner.rgb + colorOf(hue.xy) * luma(inner.rgb) * mix(LEAN.x, LEAN.y, around.b), 0.0, 1.0);
    Mixture mixture = Mixture(toMixing(sharp), toMixing(screen), toMixing(lit), luma(lit), inner.a * inner.a);

    float rough = roughAlpha(sharp, hue);
    float impure = impurity(rough, sharp, screen);
    float solved = min(solveAlpha(mixture, sharp, rough, impure), max(ALPHA_PER_IMPURITY * impure, 0.0) + attachment);
    float solid = max(solidity(solved, rough, sharp - screen, inner.rgb - screen, around), forced);
    float alpha = mix(solved, 1.0, solid);
    alpha *= smoothstep(black, 2.0 * black + KNEE_WIDTH, alpha);
    split = vec4(withoutOvershoot(unmix(mixture, alpha), sharp, inner.rgb, hue) + (color - sharp) * solid, alpha);
  }
  return vec4(despilled(split.rgb, inner.rgb, screen, hue, around), split.a);
}

vec4 pixel(ivec2 p) {
  vec4 fine = detail(p);
  float forced = core(p).a;
  vec4 around = depth(p);
  float attachment = smoothstep(0.0, OPEN_SCREEN, around.a);
  float black = mix(uBlack.y, uBlack.x, attachment * smoothstep(0.0, BESIDE_SUBJECT, around.b));
  if (fine.w < QUIET_SHARE * black && forced <= 0.0) return vec4(0.0);
  vec4 color = unpremultiply(source(p));
  vec4 result = keyed(p, color.rgb, fine, around.rgb, forced, black, attachment);
  return premultiply(result) * color.a * (1.0 - garbage(p).a);
}
