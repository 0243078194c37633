export const mediaRequests = {};

export interface MediaEvents {
  /** A file that the page read has changed on disk. */
  'file:changed': string;
}
