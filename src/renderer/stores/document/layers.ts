import { attempt } from 'es-toolkit';
import { defineStore } from 'pinia';
import { effectCatalog, sourceRecordOf } from '@/shaders/registry';
import { text } from '@/shaders/sources/text';
import { createLayer, createSource, type LayerFields } from '@/shared/create';
import { poseAcross, type Regrouping } from '@/shared/edits/crossing';
import { inTurn, outermostLayers, type Edit } from '@/shared/edits/edit';
import { addLayers, type Place } from '@/shared/edits/layers';
import type { Point } from '@/shared/geometry';
import { poseAt, type Pose } from '@/shared/layer-geometry';
import { pathToLayer } from '@/shared/layer-tree';
import type { Layer, Source } from '@/shared/project';
import { mapPaths } from '@/shared/project-paths';
import { isAdjustment } from '@/shared/sources';
import { ask } from '../../bridge';
import { useDocument } from './document';
import { useGeometry } from './geometry';
import { useMedia } from './media';
import { useNotices } from '../shell/notices';
import { usePanels } from '../shell/panels';
import { useSelection } from './selection';
import { useValues } from './values';

const TEXT_SHARE = 0.09;
const SMALLEST_TEXT = 8;

/** True if its source is typed. */
export const hasWords = (layer: Layer): boolean =>
  Object.values(sourceRecordOf(layer).params).some((param) => param.kind === 'text' && param.editor === 'multiline');

/** What both the commands and the panels do to layers. */
export const useLayers = defineStore('layers', () => {
  const doc = useDocument();
  const geometry = useGeometry();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const selection = useSelection();
  const values = useValues();

  /** Above the selected layer, but in no locked group. */
  function placeForNew(): Place | undefined {
    const path = pathToLayer(doc.project.layers, selection.layer?.id ?? '');
    const beneath = path.find(({ locked }) => locked) ?? path.at(-1);
    return beneath && { relation: 'above', id: beneath.id };
  }

  /** Runs an edit among groups and selects the layers that it makes. If it would change the result, it asks first. */
  function regroup(label: string, editWith: (regrouping: Regrouping) => Edit, then?: () => void): void {
    const changes = new Set<string>();
    const edit = editWith({ catalog: effectCatalog, factsOf: media.infoOf, warn: (change) => changes.add(change) });
    // A refusal is reported when the edit is applied.
    if (attempt(() => edit(doc.project))[0]) changes.clear();
    const run = () => selection.selectingNew(() => doc.apply(label, edit) && then?.());
    panels.confirm({ label, changes: [...changes], run });
  }

  /** A new layer shows as it would on the canvas, whichever group it goes into. It opens on its settings. */
  function add(source: Source, fields?: LayerFields): void {
    const [layer, place] = [createLayer(source, fields), placeForNew()];
    const transform = pathToLayer(doc.project.layers, place?.id ?? '')
      .slice(0, -1)
      .reduce((own, group) => poseAcross(own, geometry.poseOf(group), 'in').pose, poseAt(layer, 0));
    selection.selectingNew(() => doc.apply(`Add ${layer.name}`, addLayers([{ ...layer, transform }], place)));
    panels.inspectorTab = isAdjustment(layer) ? 'effects' : 'layer';
    if (hasWords(layer)) panels.typingId = layer.id;
  }

  /** Sized for the canvas, at a position from its centre. */
  function addText(position: Point = [0, 0]): void {
    const size = Math.max(SMALLEST_TEXT, Math.round(Math.min(doc.project.width, doc.project.height) * TEXT_SHARE));
    add(createSource(text, { size }), { transform: { position } });
  }

  const setTransform = ({ id }: Layer, pose: Partial<Pose>): Edit =>
    values.editFor({ layerId: id, part: 'transform' }, pose);

  /** The selected layers that can be moved. A member of a selected group moves with it. */
  const movable = () =>
    outermostLayers(doc.shown.layers, selection.unlockedIds).filter((layer) => !media.isSoundOnly(layer));

  function transformSelected(label: string, change: (now: Pose, layer: Layer) => Partial<Pose>): void {
    doc.apply(label, inTurn(movable().map((layer) => setTransform(layer, change(geometry.poseOf(layer), layer)))));
  }

  async function relink(lost: string): Promise<void> {
    const moves = new Map(await ask('document:relink', lost));
    if (moves.size === 0) return;
    for (const found of moves.values()) media.reload(found);
    doc.apply('Relink', (project) => mapPaths(project, effectCatalog, (path) => moves.get(path) ?? path));
    notices.show({ text: `Found ${moves.size} ${moves.size === 1 ? 'file' : 'files'}.` });
  }

  return { placeForNew, regroup, add, addText, setTransform, movable, transformSelected, relink };
});
