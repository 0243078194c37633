import { round } from 'es-toolkit';
import { invert, mapVector, type Point } from '@/shared/geometry';
import { useGeometry } from '../stores/document/geometry';
import { useKeyTargets } from '../stores/shell/key-targets';
import { useLayers } from '../stores/document/layers';
import { usePanels, type Action } from '../stores/shell/panels';
import { useSelection } from '../stores/document/selection';
import { ARROWS, LONG_STEP } from './arrows';

/** These have keys but no place in a menu. */
export function nudgeCommands() {
  const geometry = useGeometry();
  const layers = useLayers();
  const panels = usePanels();
  const selection = useSelection();
  const targets = useKeyTargets();

  /** On the canvas, whichever way a layer's group is turned or flipped. */
  function nudgeLayers(by: Point): void {
    layers.transformSelected('Nudge', ({ position: [x, y] }, { id }) => {
      const [byX, byY] = mapVector(invert(geometry.positionSpace(id)), by);
      return Number.isFinite(byX + byY) ? { position: [round(x + byX, 4), round(y + byY, 4)] } : {};
    });
  }

  const nudging = (key: string, [byX, byY]: Point, pixels: number): [string, Action] => [
    `layer.nudge${key}${pixels}`,
    {
      label: `Nudge ${key} ${pixels} px`,
      shortcuts: [pixels > 1 ? `Shift+${key}` : key],
      isEnabled: () => Boolean(targets.current.nudge) || (panels.isViewerActive && selection.unlockedIds.length > 0),
      run: () => (targets.current.nudge ?? nudgeLayers)([byX * pixels, byY * pixels]),
    },
  ];

  return Object.fromEntries(
    Object.entries(ARROWS).flatMap(([key, direction]) =>
      [1, LONG_STEP].map((pixels) => nudging(key, direction, pixels)),
    ),
  );
}
