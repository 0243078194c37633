/** The raw channels under the typed contract. Only the preload script and main's dispatcher use them. */
export const CHANNELS = { request: 'request', event: 'event', userFiles: 'user-files' } as const;

/** Errors cross as values, because Electron rewrites the message of a thrown one. */
export type Reply =
  | { readonly value: unknown }
  | { readonly error: string; readonly isUsageError: boolean; readonly isInterruption: boolean };

/** All that the preload script gives a page. */
export interface Bridge<DomFile> {
  request(name: string, input: unknown): Promise<Reply>;
  listen(listener: (name: string, payload: unknown) => void): void;
  /** Lets the page read files that the user dropped or pasted. One that is not on disk gives ''. */
  adopt(files: DomFile[]): Promise<string[]>;
}
