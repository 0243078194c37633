import { tagAt } from '@/shared/bytes';
import type { ClipFile } from './window';
import { isBoxed, surveyBoxes } from './boxes';
import { surveyMatroska } from './matroska';
import { surveyRiff } from './riff';
import { findPackets, surveyTransportStream } from './transport-stream';
import type { Survey } from '@/shared/survey';

/** A search for holes reads every byte. In a larger file it covers only the start, unless it is asked to be thorough. */
const LARGEST_SEARCHED = 2 ** 27;
const START_BYTES = 2 ** 22;
const HEAD_BYTES = 4096;
/** The first page of each stream of picture or sound. */
const OGG_STREAM = /OggS\0\x02.{22,32}?(theora|vorbis|OpusHead|FLAC|Speex|VP80)/gs; // eslint-disable-line no-control-regex

export async function surveyContainer(file: ClipFile, isThorough = false): Promise<Survey> {
  const searched = isThorough || file.size <= LARGEST_SEARCHED ? Infinity : START_BYTES;
  const isPartial = file.size > searched;
  const head = await file.read(0, HEAD_BYTES);
  const text = tagAt(head, 0, HEAD_BYTES);
  if (text.startsWith('\x1a\x45\xdf\xa3')) return { ...(await surveyMatroska(file, searched)), isPartial };
  if (/^(RIFF|FORM).{8}/s.test(text)) return { ...(await surveyRiff(file, searched)), isPartial };
  if (text.startsWith('OggS')) return { trackCount: text.match(OGG_STREAM)?.length };
  if (isBoxed(head)) return surveyBoxes(file);
  const packets = findPackets(head);
  return packets ? { ...(await surveyTransportStream(file, packets, searched)), isPartial } : {};
}
