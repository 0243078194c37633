const NAMES: Record<string, string> = {
  avc: 'H.264',
  h264: 'H.264',
  prores: 'ProRes',
  dnxhd: 'DNxHR',
  qtrle: 'QuickTime Animation',
  mjpeg: 'Motion JPEG',
  mpeg4: 'MPEG-4',
  mpeg2video: 'MPEG-2',
  opus: 'Opus',
  vorbis: 'Vorbis',
};

/** From Mediabunny's or FFmpeg's name for a codec. */
export const codecName = (codec: string): string =>
  NAMES[codec] ?? (codec.startsWith('pcm') ? 'PCM' : codec.toUpperCase());
