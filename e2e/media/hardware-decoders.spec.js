// No test machine need have a hardware decoder, so the real software one is made to misbehave as they do.
import { expect, test } from '../editor/support/fixtures.js';
import { countingClip, greyOfFrame } from '../editor/support/media.js';
import { applyToEach } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';

const MIDDLE = [0.5, 0.5];

/** Runs in the page. Every decoder that is not asked to use software then counts as hardware. */
function actAsHardware({ failsFrom = Infinity, hidesPlanes = false, isOnlyDecoder = false }) {
  const { configure, decode } = VideoDecoder.prototype;
  const isSupported = VideoDecoder.isConfigSupported.bind(VideoDecoder);
  const isSoftware = ({ hardwareAcceleration }) => hardwareAcceleration === 'prefer-software';
  const seen = (window.decoding = { failures: 0, hiddenFrames: 0, softwareDecoders: 0 });
  const inHardware = new WeakSet();
  let isLatestInHardware = false;

  VideoDecoder.isConfigSupported = async (config) =>
    isOnlyDecoder && isSoftware(config) ? { supported: false } : isSupported(config);
  VideoDecoder.prototype.configure = function (config) {
    isLatestInHardware = !isSoftware(config);
    if (isLatestInHardware) inHardware.add(this);
    else seen.softwareDecoders++;
    configure.call(this, config);
  };
  VideoDecoder.prototype.decode = function (chunk) {
    const { type, timestamp, byteLength } = chunk;
    if (!inHardware.has(this) || timestamp / 1e6 < failsFrom) return decode.call(this, chunk);
    seen.failures++;
    decode.call(this, new EncodedVideoChunk({ type, timestamp, data: new Uint8Array(byteLength).fill(255) }));
  };
  const format = Object.getOwnPropertyDescriptor(VideoFrame.prototype, 'format').get;
  Object.defineProperty(VideoFrame.prototype, 'format', {
    get() {
      if (!hidesPlanes || !isLatestInHardware) return format.call(this);
      seen.hiddenFrames++;
      return null;
    },
  });
}

async function openWith(launch, clip, hardware) {
  const editor = await launch();
  await editor.page.evaluate(actAsHardware, hardware);
  await editor.drop([clip]);
  await expect(editor.layers).toHaveCount(1);
  return { editor, decoding: () => editor.page.evaluate(() => window.decoding) };
}

for (const [name, hardware] of Object.entries({
  'at once is followed by software': { failsFrom: 0 },
  'within a clip is followed by software': { failsFrom: 1.5 },
  'is followed by FFmpeg, where Chromium has no other': { failsFrom: 1.5, isOnlyDecoder: true },
})) {
  test(`a hardware decoder that fails ${name}`, async ({ launch, at }) => {
    const { editor, decoding } = await openWith(launch, countingClip(at('count.mp4')), hardware);
    for (const frame of [0, 9, 17, 19, 3]) {
      await editor.goTo(`00:00:0${Math.floor(frame / 10)}:0${frame % 10}`);
      await editor.shows(MIDDLE, greyOfFrame(frame));
    }
    const { failures, softwareDecoders } = await decoding();
    expect(failures).toBeGreaterThan(0);
    expect(softwareDecoders > 0).toBe(!hardware.isOnlyDecoder);
  });
}

/** Reference white on the left, at the 10-bit level that BT.2408 gives it, and an orange on the right. */
function writeHdrClip(path, transfer, white) {
  const planes = `lum='if(lt(X,160),${white},480)':cb='if(lt(X,80),512,460)':cr='if(lt(X,80),512,560)'`;
  const tags = `-color_primaries bt2020 -colorspace bt2020nc -color_trc ${transfer} -color_range tv`;
  const source = `color=s=320x180:r=10:d=0.5,format=yuv420p10le,geq=${planes}`;
  ffmpeg(['-f', 'lavfi', '-i', source, ...`${tags} -c:v libvpx-vp9 -lossless 1`.split(' '), path]);
  return path;
}

/** Light of 1 lies halfway up the shoulder, at 0.75, which sRGB encodes as this. */
const MAPPED_WHITE = Array(3).fill(255 * (1.055 * 0.75 ** (1 / 2.4) - 0.055));

for (const [transfer, white, isOnlyDecoder] of [
  ['smpte2084', 573, true],
  ['arib-std-b67', 721, true],
  ['smpte2084', 573, false],
]) {
  const outcome = isOnlyDecoder ? 'are tone-mapped all the same' : 'are left for software';
  test(`${transfer} frames with hidden planes ${outcome}`, async ({ launch, at }) => {
    const clip = writeHdrClip(at('hdr.webm'), transfer, white);
    const [[fromPlanes]] = await applyToEach([clip], at);
    const { editor, decoding } = await openWith(launch, clip, { hidesPlanes: true, isOnlyDecoder });
    await editor.shows([0.25, 0.5], MAPPED_WHITE, 2);
    await editor.shows([0.75, 0.5], fromPlanes.at(240, 90).slice(0, 3), isOnlyDecoder ? 5 : 1);
    const { hiddenFrames, softwareDecoders } = await decoding();
    expect(hiddenFrames).toBeGreaterThan(0);
    expect(softwareDecoders > 0).toBe(!isOnlyDecoder);
  });
}
