// Which of a file's sound tracks play unless the artist chooses, and where each is heard.
import type { SoundTrack } from './tracks';

type Track = Pick<SoundTrack, 'role' | 'channels'>;

/** Undefined for the codes that name no language. */
export const languageOf = ({ role: { language } }: Track): string | undefined =>
  language && !/^(und|unk|mis|mul|zxx)$/i.test(language) ? language.toLowerCase() : undefined;

/**
 * Recorders mark only their first track as the default, though the microphone is on the second.
 * So that mark picks among alternatives, and never makes a track one.
 */
function isAlternative(track: Track, lead: Track): boolean {
  const [own, leading] = [languageOf(track), languageOf(lead)];
  if (track.role.isExtra || (own && leading && own !== leading)) return true;
  if (track.role.speaker && lead.role.speaker) return false;
  if (track.role.alternateGroup) return track.role.alternateGroup === lead.role.alternateGroup;
  const isSurroundVersion =
    Math.min(track.channels, lead.channels) === 2 && Math.max(track.channels, lead.channels) > 4;
  return isSurroundVersion && !track.role.isDefault;
}

export function usualTracks<Each extends Track>(tracks: readonly Each[]): Each[] {
  const main = tracks.filter(({ role }) => !role.isExtra);
  const ranked = [...main.filter(({ role }) => role.isDefault), ...main, ...tracks];
  const chosen = new Set(ranked.slice(0, 1));
  for (const track of ranked) if (chosen.values().every((other) => !isAlternative(track, other))) chosen.add(track);
  return tracks.filter((track) => chosen.has(track));
}
