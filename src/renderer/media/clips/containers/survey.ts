import { tagAt } from '../../bytes';
import type { MediaFile } from '../../file';
import { isBoxed, surveyBoxes } from './boxes';
import { surveyMatroska } from './matroska';
import { surveyRiff } from './riff';
import { findPackets, surveyTransportStream } from './transport-stream';
import type { Survey } from './types';

/** A search for holes reads every byte, so on opening it stops after this many. */
export const SEARCHED_BYTES = 2 ** 27;
const HEAD_BYTES = 4096;
/** The first page of each stream of picture or sound. */
const OGG_STREAM = /OggS\0\x02.{22,32}?(theora|vorbis|OpusHead|FLAC|Speex|VP80)/gs; // eslint-disable-line no-control-regex

export async function surveyContainer(file: MediaFile, searched = SEARCHED_BYTES): Promise<Survey> {
  const head = await file.read(0, HEAD_BYTES);
  const text = tagAt(head, 0, HEAD_BYTES);
  if (text.startsWith('\x1a\x45\xdf\xa3')) return surveyMatroska(file, searched);
  if (/^(RIFF|FORM).{8}/s.test(text)) return surveyRiff(file, searched);
  if (text.startsWith('OggS')) return { trackCount: text.match(OGG_STREAM)?.length };
  if (isBoxed(head)) return surveyBoxes(file);
  const packets = findPackets(head);
  return packets ? surveyTransportStream(file, packets, searched) : {};
}
