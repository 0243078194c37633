import type { ExportSettings } from '@/shared/export';

export interface ExportTarget {
  readonly label: string;
  readonly detail: string;
  readonly settings: Pick<ExportSettings, 'format' | 'frames'>;
}

/** What artists want an export for, and the format that serves it. */
export const EXPORT_TARGETS = {
  web: { label: 'For the web', detail: 'MP4 · plays everywhere', settings: { format: 'mp4' } },
  editor: { label: 'For my editor, with transparency', detail: 'MOV · ProRes 4444', settings: { format: 'mov' } },
  overlay: { label: 'For the web, with transparency', detail: 'WebM · VP9', settings: { format: 'webm' } },
  gif: { label: 'Animated GIF', detail: '256 colours, no sound', settings: { format: 'gif' } },
  // A sequence of one reads its sources at the middle of the frame, as the viewer does.
  still: {
    label: 'This frame as a picture',
    detail: 'PNG, JPEG or WebP',
    settings: { format: 'png', frames: 'sequence' },
  },
  sequence: {
    label: 'Image sequence',
    detail: 'One picture for each frame',
    settings: { format: 'png', frames: 'sequence' },
  },
  sheet: {
    label: 'Sprite sheet',
    detail: 'All frames on one picture, with JSON',
    settings: { format: 'png', frames: 'sheet' },
  },
  sound: { label: 'Sound only', detail: 'WAV', settings: { format: 'wav' } },
} as const satisfies Record<string, ExportTarget>;
