import { clamp } from 'es-toolkit';
import { catalog } from '@/shaders/registry';
import { createSource } from '@/shared/create';
import { inTurn, updateLayers } from '@/shared/edits/edit';
import { groupLayers, restackLayers, ungroupLayer } from '@/shared/edits/groups';
import { flipLayer } from '@/shared/edits/pivot';
import {
  centreOf,
  chain,
  invert,
  mapPoint,
  mapRect,
  rectOf,
  scaleToCover,
  scaleToFit,
  type Matrix,
  type Point,
  type Rect,
} from '@/shared/geometry';
import { poseMatrix } from '@/shared/layer-geometry';
import { childrenOf } from '@/shared/layer-tree';
import { initialValues } from '@/shared/params';
import { TRANSFORM_PARAMS } from '@/shared/layer-params';
import { isGroup } from '@/shared/sources';
import { useDocument } from '../stores/document/document';
import { useGeometry } from '../stores/document/geometry';
import { useLayers } from '../stores/document/layers';
import type { Action } from '../stores/shell/panels';
import { useSelection } from '../stores/document/selection';
import { usePlayback } from '../stores/timeline/playback';
import { useTimeline } from '../stores/timeline/timeline';
import { section } from './section';

const ADDABLE = [...catalog.sources.values()].filter(({ newLabel }) => newLabel);
export const ADDING_SOURCES = ADDABLE.map(({ type }) => `layer.add.${type}` as const);

export function layerCommands() {
  const doc = useDocument();
  const geometry = useGeometry();
  const layers = useLayers();
  const playback = usePlayback();
  const selection = useSelection();
  const timeline = useTimeline();
  const isEnabled = () => selection.unlockedIds.length > 0;

  const adding = ADDABLE.map((record, index): [string, Action] => [
    ADDING_SOURCES[index]!,
    { label: record.newLabel!, run: () => layers.add(createSource(record)) },
  ]);

  const switching = (label: string, name: 'visible' | 'solo' | 'locked' | 'muted' | 'loop'): Action => ({
    label,
    isEnabled: () => selection.layer !== undefined,
    isChecked: () => selection.layer?.[name] ?? false,
    run: () => doc.apply(label, updateLayers(selection.ids, { [name]: !selection.layer![name] })),
  });

  const transforming = (label: string, change: Parameters<typeof layers.transformSelected>[1]): Action => ({
    label,
    isEnabled,
    run: () => layers.transformSelected(label, change),
  });

  /** What shows of the layer is centred on the canvas, at the scale that `scaleFor` gives. It keeps its turn. */
  const sizing = (label: string, scaleFor: (box: Rect, toCanvas: Matrix, canvas: Rect) => number) =>
    transforming(label, (pose, layer) => {
      const [canvas, space] = [rectOf(doc.project), geometry.positionSpace(layer.id)];
      const scaledBy = (factor: number): Point => [
        pose.scale[0] < 0 ? -factor : factor,
        pose.scale[1] < 0 ? -factor : factor,
      ];
      const toCanvas = chain(poseMatrix({ ...pose, scale: scaledBy(1) }), space);
      const scale = scaledBy(scaleFor(geometry.boxOf(layer), toCanvas, canvas));
      const [offX, offY] = mapPoint(poseMatrix({ ...pose, scale, position: [0, 0] }), geometry.pivotOf(layer));
      const [x, y] = mapPoint(invert(space), centreOf(canvas));
      return Number.isFinite(x + y + offX + offY) ? { scale, position: [x - offX, y - offY] } : {};
    });

  const flipping = (label: string, axis: 0 | 1): Action => ({
    label,
    isEnabled,
    run() {
      const flips = layers.movable().map((layer) =>
        flipLayer(layer.id, axis, {
          about: geometry.pivotOf(layer),
          time: playback.timeIn(layer.id),
          toCanvas: geometry.positionSpace(layer.id),
        }),
      );
      doc.apply(label, inTurn(flips));
    },
  });

  function ungroup(): void {
    const groups = selection.layers.filter((layer) => isGroup(layer) && !selection.isLocked(layer.id));
    layers.regroup(
      'Ungroup',
      (regrouping) => inTurn(groups.map(({ id }) => ungroupLayer(id, regrouping))),
      () => selection.selectLayers(groups.flatMap(childrenOf).map(({ id }) => id)),
    );
  }

  const restacking = (label: string, shortcut: string, direction: 1 | -1): Action => ({
    label,
    shortcuts: [shortcut],
    isEnabled,
    run: () => layers.regroup(label, (regrouping) => restackLayers(selection.unlockedIds, direction, regrouping)),
  });

  function selectNeighbour(step: 1 | -1): void {
    const ids = timeline.layerIds;
    const index = clamp(ids.indexOf(selection.layer?.id ?? '') + step, 0, ids.length - 1);
    selection.selectLayers(ids.slice(index, index + 1));
  }

  return [
    section({
      'layer.addText': { label: 'New Text', shortcuts: ['CmdOrCtrl+T'], run: () => layers.addText() },
    }),
    section(Object.fromEntries(adding) as Record<`layer.add.${string}`, Action>),
    section({
      'layer.group': {
        label: 'Group',
        shortcuts: ['CmdOrCtrl+G'],
        isEnabled,
        run: () => layers.regroup('Group', (regrouping) => groupLayers(selection.unlockedIds, regrouping)),
      },
      'layer.ungroup': {
        label: 'Ungroup',
        shortcuts: ['CmdOrCtrl+Shift+G'],
        isEnabled: () => selection.isEditable && isGroup(selection.layer),
        run: ungroup,
      },
      'layer.raise': restacking('Bring Forward', 'CmdOrCtrl+]', 1),
      'layer.lower': restacking('Send Backward', 'CmdOrCtrl+[', -1),
    }),
    section({
      'layer.fit': sizing('Fit to Canvas', (box, toCanvas, canvas) => scaleToFit(mapRect(toCanvas, box), canvas)),
      'layer.fill': sizing('Fill Canvas', (box, toCanvas, canvas) =>
        scaleToCover(box, mapRect(invert(toCanvas), canvas)),
      ),
      'layer.flipX': flipping('Flip Horizontally', 0),
      'layer.flipY': flipping('Flip Vertically', 1),
      'layer.resetTransform': transforming('Reset Transform', () => initialValues(TRANSFORM_PARAMS)),
    }),
    section({
      'layer.visible': switching('Visible', 'visible'),
      'layer.solo': switching('Solo', 'solo'),
      'layer.locked': switching('Lock', 'locked'),
      'layer.muted': switching('Mute', 'muted'),
      'layer.loop': switching('Loop Source', 'loop'),
    }),
    section({
      'layer.selectAbove': { label: 'Select Layer Above', shortcuts: ['Up'], run: () => selectNeighbour(-1) },
      'layer.selectBelow': { label: 'Select Layer Below', shortcuts: ['Down'], run: () => selectNeighbour(1) },
    }),
  ];
}
