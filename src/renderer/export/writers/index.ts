import { once } from 'es-toolkit';
import type { ExportSettings } from '@/shared/export';
import type { Writer } from '../run';

/** A batch asks for it hundreds of times, and even a repeated import takes a turn of the event loop. */
const importStills = once(() => import('./stills'));

/** Each is loaded only when it is needed, so that a still does not wait for the video libraries. */
export async function writerFor({ format, frames }: ExportSettings): Promise<Writer> {
  switch (format) {
    case 'mp4':
      return (await import('./web-video')).writeMp4;
    case 'webm':
      return (await import('./web-video')).writeWebm;
    case 'mov':
      return (await import('./mov')).writeMov;
    case 'gif':
      return (await import('./gif')).writeGif;
    case 'wav':
      return (await import('./wav')).writeWav;
    case 'cube':
    case 'shader':
    case 'gdshader':
      return (await import('./look')).writeLook;
    default:
      return frames === 'sheet' ? (await import('./sheet')).writeSheet : (await importStills()).writeStills;
  }
}
