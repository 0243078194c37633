import { noop } from 'es-toolkit';
import type { MediaSource } from './types';

const lacking = (what: string) => () => {
  throw new Error(`the file has no ${what}.`);
};

/** A source from the parts that it has. */
export const createMediaSource = ({
  info,
  openFrames = lacking('picture'),
  openSound = lacking('sound'),
  close = noop,
}: Partial<MediaSource> & Pick<MediaSource, 'info'>): MediaSource => ({ info, openFrames, openSound, close });

let serial = 0;

/** A prefix for frame ids that no other source has. */
export const createSourceId = (): string => `media${serial++}`;
