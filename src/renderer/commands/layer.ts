import { clamp } from 'es-toolkit';
import { createSource } from '@/shared/create';
import { updateLayers } from '@/shared/edits/edit';
import { groupLayers, restackLayers, ungroupLayer } from '@/shared/edits/layers';
import { scaleToCover, scaleToFit } from '@/shared/geometry';
import { initialValues } from '@/shared/params';
import { TRANSFORM_PARAMS } from '@/shared/layer-params';
import { useDocument } from '../stores/document';
import { useLayers } from '../stores/layers';
import { useMedia } from '../stores/media';
import type { Action } from '../stores/panels';
import { usePreview } from '../stores/preview';
import { useSelection } from '../stores/selection';
import { useTimeline } from '../stores/timeline';
import { section } from './section';

export function layerCommands() {
  const doc = useDocument();
  const layers = useLayers();
  const media = useMedia();
  const preview = usePreview();
  const selection = useSelection();
  const timeline = useTimeline();
  const isEnabled = () => selection.unlockedIds.length > 0;

  const adding = (label: string, type: 'solid' | 'gradient' | 'adjustment'): Action => ({
    label,
    run: () => layers.add(createSource(type)),
  });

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

  const sizing = (label: string, scaleFor: typeof scaleToFit) =>
    transforming(label, ({ scale: [x, y] }, layer) => {
      const size = media.infoOf(layer)?.picture ?? preview.layouts.get(layer.id)?.size ?? doc.project;
      const scale = scaleFor(size, doc.project);
      return { position: [0, 0], rotation: 0, scale: [x < 0 ? -scale : scale, y < 0 ? -scale : scale] };
    });

  const restacking = (label: string, shortcut: string, direction: 1 | -1): Action => ({
    label,
    shortcuts: [shortcut],
    isEnabled,
    run: () => doc.apply(label, restackLayers(selection.unlockedIds, direction)),
  });

  function selectNeighbour(step: 1 | -1): void {
    const ids = timeline.layerIds;
    const index = clamp(ids.indexOf(selection.layer?.id ?? '') + step, 0, ids.length - 1);
    selection.selectLayers(ids.slice(index, index + 1));
  }

  return [
    section({
      'layer.addText': { label: 'New Text', shortcuts: ['CmdOrCtrl+T'], run: () => layers.addText() },
      'layer.addSolid': adding('New Solid', 'solid'),
      'layer.addGradient': adding('New Gradient', 'gradient'),
      'layer.addAdjustment': adding('New Adjustment Layer', 'adjustment'),
    }),
    section({
      'layer.group': {
        label: 'Group',
        shortcuts: ['CmdOrCtrl+G'],
        isEnabled,
        run: () => selection.selectingNew(() => doc.apply('Group', groupLayers(selection.unlockedIds))),
      },
      'layer.ungroup': {
        label: 'Ungroup',
        shortcuts: ['CmdOrCtrl+Shift+G'],
        isEnabled: () => selection.isEditable && selection.layer!.source.type === 'group',
        run: () => doc.apply('Ungroup', ungroupLayer(selection.layer!.id)),
      },
      'layer.raise': restacking('Bring Forward', 'CmdOrCtrl+]', 1),
      'layer.lower': restacking('Send Backward', 'CmdOrCtrl+[', -1),
    }),
    section({
      'layer.fit': sizing('Fit to Canvas', scaleToFit),
      'layer.fill': sizing('Fill Canvas', scaleToCover),
      'layer.flipX': transforming('Flip Horizontally', ({ scale: [x, y] }) => ({ scale: [-x, y] })),
      'layer.flipY': transforming('Flip Vertically', ({ scale: [x, y] }) => ({ scale: [x, -y] })),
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
