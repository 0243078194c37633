import { request } from './contract';
import { pathSchema } from './files';

export const mediaRequests = {
  /** The frames of a folder, or of the numbered run that a file is in. The page may then read them. */
  'sequence:list': request(pathSchema).giving<string[]>(),
};

export interface MediaEvents {
  /** A file that the page read has changed on disk. */
  'file:changed': string;
}
