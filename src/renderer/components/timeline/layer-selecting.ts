import type { Id } from '@/shared/project';
import { useSelection } from '../../stores/document/selection';
import { useTimeline } from '../../stores/timeline/timeline';

/** Ctrl adds a layer and Shift a run of them. A plain press keeps a selection that holds the layer, to drag it all. */
export function selectByPress({ ctrlKey, metaKey, shiftKey }: MouseEvent, id: Id): void {
  const selection = useSelection();
  if (ctrlKey || metaKey) return selection.toggleLayer(id);
  if (shiftKey && selection.layer) {
    const ids = useTimeline().layerIds;
    const [from, to] = [ids.indexOf(selection.layer.id), ids.indexOf(id)];
    return selection.selectLayers(ids.slice(Math.max(0, Math.min(from, to)), Math.max(from, to) + 1));
  }
  selection.selectLayers(selection.ids.includes(id) ? [...selection.ids.filter((other) => other !== id), id] : [id]);
}

/** A plain click that did not become a drag leaves only its layer selected. */
export function selectByClick({ ctrlKey, metaKey, shiftKey }: MouseEvent, id: Id): void {
  if (!ctrlKey && !metaKey && !shiftKey) useSelection().selectLayers([id]);
}
