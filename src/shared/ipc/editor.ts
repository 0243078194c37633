export const editorRequests = {};

export interface EditorEvents {
  /** The id of a command that was chosen in the native menu. */
  'menu:command': string;
}
