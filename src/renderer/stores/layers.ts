import { defineStore } from 'pinia';
import { effectCatalog } from '@/shaders/registry';
import { createLayer, createSource } from '@/shared/create';
import { inTurn, outermostLayers, type Edit } from '@/shared/edits/edit';
import { setValue } from '@/shared/edits/keys';
import { addLayers } from '@/shared/edits/layers';
import type { Point } from '@/shared/geometry';
import { TRANSFORM_PARAMS } from '@/shared/layer-params';
import { valuesAt, type Values } from '@/shared/params';
import type { Layer, Source } from '@/shared/project';
import { mapPaths } from '@/shared/project-paths';
import { ask } from '../bridge';
import { useDocument } from './document';
import { useMedia } from './media';
import { useNotices } from './notices';
import { usePanels } from './panels';
import { usePlayback } from './playback';
import { useSelection } from './selection';

const TEXT_SHARE = 0.09;
const SMALLEST_TEXT = 8;

export type Transform = Values<typeof TRANSFORM_PARAMS>;

/** What both the commands and the panels do to layers. */
export const useLayers = defineStore('layers', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const playback = usePlayback();
  const selection = useSelection();

  /** Puts layers above the selected one, and selects them. */
  function insert(label: string, added: readonly Layer[]): void {
    const place = selection.layer && ({ relation: 'above', id: selection.layer.id } as const);
    selection.selectingNew(() => doc.apply(label, addLayers(added, place)));
  }

  /** A layer that is nothing without its settings opens on them. */
  function add(source: Source, fields?: Partial<Layer>): void {
    const layer = createLayer(source, fields);
    insert(`Add ${layer.name}`, [layer]);
    panels.inspectorTab = source.type === 'adjustment' ? 'effects' : 'layer';
    if (source.type === 'text') panels.typingId = layer.id;
  }

  /** Sized for the canvas, at a position from its centre. */
  function addText(position: Point = [0, 0]): void {
    const size = Math.max(SMALLEST_TEXT, Math.round(Math.min(doc.project.width, doc.project.height) * TEXT_SHARE));
    add(createSource('text', { size }), { transform: { position, scale: [1, 1], rotation: 0 } });
  }

  const transformOf = (layer: Layer): Transform =>
    valuesAt(TRANSFORM_PARAMS, layer.transform, playback.timeIn(layer.id));

  /** Sets values at the playhead, as keys where they have keyframes. */
  const setTransform = ({ id }: Layer, values: Partial<Transform>): Edit =>
    inTurn(
      Object.entries(values).map(([name, value]) =>
        setValue({ layerId: id, part: 'transform', name }, value, playback.timeIn(id)),
      ),
    );

  /** The selected layers that can be moved. A member of a selected group moves with it. */
  const movable = () =>
    outermostLayers(doc.shown.layers, selection.unlockedIds).filter((layer) => !media.isSoundOnly(layer));

  function transformSelected(label: string, change: (now: Transform, layer: Layer) => Partial<Transform>): void {
    doc.apply(label, inTurn(movable().map((layer) => setTransform(layer, change(transformOf(layer), layer)))));
  }

  async function relink(lost: string): Promise<void> {
    const moves = new Map(await ask('document:relink', lost));
    if (moves.size === 0) return;
    for (const found of moves.values()) media.reload(found);
    doc.apply('Relink', (project) => mapPaths(project, effectCatalog, (path) => moves.get(path) ?? path));
    notices.show({ text: `Found ${moves.size} ${moves.size === 1 ? 'file' : 'files'}.` });
  }

  return { insert, add, addText, transformOf, setTransform, movable, transformSelected, relink };
});
