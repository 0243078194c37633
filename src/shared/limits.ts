/** Input past these is refused before memory is spent on it. docs/project-file.md lists them. */
export const LIMITS = {
  pictureSide: 32_768,
  picturePixels: 2 ** 28,
  projectBytes: 64 * 2 ** 20,
  layers: 1000,
  effectsPerLayer: 200,
  groupDepth: 32,
  lutSide: 256,
  seconds: 24 * 60 * 60,
  framesPerSecond: 1000,
} as const;

export const SPEED_RANGE = [0.01, 100] as const;

export class LimitError extends Error {}

export function checkPictureSize(width: number, height: number): void {
  if (Math.max(width, height) > LIMITS.pictureSide || width * height > LIMITS.picturePixels) {
    throw new LimitError(`${width} × ${height} is too large; the limits are 32,768 pixels a side and 268 megapixels.`);
  }
}
