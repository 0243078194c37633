import { startServices } from '../services';
import { openWindow } from '../windows';

/** Opens the editor on a project or on media files. It is called before the app is ready. */
export async function startEditor(paths: string[]): Promise<void> {
  await startServices();
  openWindow('editor', { title: paths[0] });
}
