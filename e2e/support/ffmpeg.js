// FFmpeg makes the tests' media, and is the independent reader of what Keystack writes.
import { execFileSync } from 'node:child_process';

const run = (tool, args, input) =>
  execFileSync(tool, ['-v', 'error', ...args.map(String)], { input, maxBuffer: 2 ** 30 });

export const ffmpeg = (args, input) => run('ffmpeg', ['-y', ...args], input);

export const streamsOf = (file) => JSON.parse(run('ffprobe', ['-show_streams', '-of', 'json', file])).streams;

/** Straight RGBA, one frame after another. */
export function pictureOf({ width, height }, data) {
  const at = (x, y, frame = 0) => {
    const start = ((frame * height + y) * width + x) * 4;
    const isInside = x >= 0 && x < width && y >= 0 && y < height && start < data.length;
    if (!isInside) throw new RangeError(`${x}, ${y} of frame ${frame} is outside the picture.`);
    return [...data.subarray(start, start + 4)];
  };
  return { width, height, frames: data.length / (width * height * 4), data, at };
}

/** Every frame of a file, at 8 bits. */
export function readPixels(file) {
  const video = streamsOf(file).find((stream) => stream.codec_type === 'video');
  // FFmpeg's own VP9 decoder drops alpha.
  const decoder = video.codec_name === 'vp9' ? ['-c:v', 'libvpx-vp9'] : [];
  const output = '-fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgba -f rawvideo -';
  return { ...pictureOf(video, ffmpeg([...decoder, '-i', file, ...output.split(' ')])), video };
}

/** One channel at 48 kHz. */
export function readSound(file, channel = 0) {
  const bytes = ffmpeg(['-i', file, '-af', `pan=mono|c0=c${channel}`, '-ar', 48_000, '-f', 'f32le', '-']);
  return new Float32Array(Uint8Array.from(bytes).buffer);
}
