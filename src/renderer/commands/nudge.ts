import type { Point } from '@/shared/geometry';
import { useLayers } from '../stores/layers';
import { usePanels, type Action } from '../stores/panels';
import { useSelection } from '../stores/selection';
import { ARROWS, LONG_STEP } from './arrows';

/** These have keys but no place in a menu. */
export function nudgeCommands() {
  const layers = useLayers();
  const panels = usePanels();
  const selection = useSelection();

  const nudging = (key: string, [byX, byY]: Point, pixels: number): [string, Action] => [
    `layer.nudge${key}${pixels}`,
    {
      label: `Nudge ${key} ${pixels} px`,
      shortcuts: [pixels > 1 ? `Shift+${key}` : key],
      isEnabled: () => panels.isViewerActive && selection.unlockedIds.length > 0,
      run: () =>
        layers.transformSelected('Nudge', ({ position: [x, y] }) => ({
          position: [x + byX * pixels, y + byY * pixels],
        })),
    },
  ];

  return Object.fromEntries(
    Object.entries(ARROWS).flatMap(([key, direction]) =>
      [1, LONG_STEP].map((pixels) => nudging(key, direction, pixels)),
    ),
  );
}
