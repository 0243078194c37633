// A clip's sound tracks, as one sound.
import { silence } from '../sound/stereo';
import type { MediaInfo, SoundReader } from '../types';
import { SoundCursor } from './sound-cursor';
import { languageOf, usualTracks } from './sound-layout';
import type { SoundTrack } from './tracks';

const SIDES: Record<string, string> = { L: 'left', R: 'right' };

function labelOf(track: SoundTrack): string {
  const { codec, channels, role } = track;
  const layout = SIDES[role.speaker ?? ''] ?? ['mono', 'stereo'][channels - 1] ?? 'surround';
  return [role.name, languageOf(track), `${codec} ${layout}`].filter(Boolean).join(' · ');
}

export function describeSound(tracks: readonly SoundTrack[]): MediaInfo['sound'] {
  const usual = usualTracks(tracks);
  if (!usual[0]) return undefined;
  const { sampleRate, channels, role } = usual[0];
  return {
    sampleRate,
    channels: role.speaker ? usual.length : channels,
    tracks: tracks.map((track) => ({ label: labelOf(track), isUsual: usual.includes(track) })),
  };
}

/** `numbers` count from 1. */
export function openTracksTogether(tracks: readonly SoundTrack[], numbers: readonly number[] = []): SoundReader {
  const chosen = tracks.filter((_, index) => numbers.includes(index + 1));
  const cursors = (chosen.length > 0 ? chosen : usualTracks(tracks)).map((track) => new SoundCursor(track));
  if (cursors.length === 1) return cursors[0]!;
  return {
    async read(start, length) {
      const sum = silence(length);
      for (const sound of await Promise.all(cursors.map((cursor) => cursor.read(start, length))))
        sum.forEach((side, index) => sound[index]!.forEach((sample, at) => (side[at]! += sample)));
      return sum;
    },
    close: () => cursors.forEach((cursor) => cursor.close()),
  };
}
