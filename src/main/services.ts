import { app } from 'electron';
import { setupCache } from './cache';
import { setupSurveying } from './containers/surveying';
import { setupFfmpegDecoding } from './ffmpeg/decoding';
import { setupFileReading } from './files/reading';
import { setupIpc } from './ipc';
import { servePages } from './pages';
import { lockDownPages } from './security';

/** What any page needs from main, in the editor and on the command line. */
export async function startServices(): Promise<void> {
  await app.whenReady();
  lockDownPages();
  servePages();
  setupIpc();
  setupFileReading();
  setupFfmpegDecoding();
  setupSurveying();
  setupCache();
}
