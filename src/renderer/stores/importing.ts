import { defineStore } from 'pinia';
import { ref } from 'vue';
import { createFileSource, createLayer, createSource } from '@/shared/create';
import { inTurn, type Edit } from '@/shared/edits/edit';
import { addLayers, removeLayers } from '@/shared/edits/layers';
import { addMedia } from '@/shared/edits/media';
import { PRESET_EXTENSION } from '@/shared/format/preset-file';
import { PROJECT_EXTENSION } from '@/shared/format/project-file';
import { fileExtension, fileName, fileStem } from '@/shared/paths';
import type { Id, Layer, MediaRef } from '@/shared/project';
import { DEFAULT_SEQUENCE_RATE, findSequences, type Sequence } from '@/shared/sequences';
import { adoptFiles, ask } from '../bridge';
import { listParts } from '../media/parts';
import type { Part } from '../media/types';
import { useDocument } from './document';
import { effectReading, useEffects } from './effects';
import { useMedia } from './media';
import { useNotices } from './notices';
import { useOffers } from './offers';
import { useSelection } from './selection';

/** More numbered pictures than this are taken for a sequence, and separate layers are the offer. */
const MOST_LOOSE_FRAMES = 12;

const isForLayer = (path: string) => fileExtension(path) === PRESET_EXTENSION || effectReading(path) !== undefined;

const partLayer = (path: string, { part, name, position, opacity, blend, visible }: Part): Layer =>
  createLayer(createFileSource({ path, part }), {
    name,
    opacity,
    blend,
    visible,
    transform: { position },
  });

/** Turns dropped, pasted and picked files into layers and nodes. */
export const useImporting = defineStore('importing', () => {
  const doc = useDocument();
  const effects = useEffects();
  const media = useMedia();
  const notices = useNotices();
  const offers = useOffers();
  const selection = useSelection();
  const pending = ref(0);

  const sequenceRef = (path: string): MediaRef => ({
    path,
    sequenceRate: doc.isEmpty ? DEFAULT_SEQUENCE_RATE : doc.project.fps,
  });

  async function editAdding(given: MediaRef): Promise<Edit> {
    // A file that failed before may have been mended since.
    const inspect = (ref: MediaRef) => media.inspect(ref).catch(() => (media.reload(ref.path), media.inspect(ref)));
    const isFolder = await ask('file:stat', given.path).then(
      ({ isFolder }) => isFolder,
      () => false,
    );
    const ref = isFolder ? sequenceRef(given.path) : given;
    const info = await inspect(ref);
    const parts = fileExtension(ref.path) === 'psd' && !ref.sequenceRate ? await listParts(ref.path) : [];
    const layers = parts.map((part) => partLayer(ref.path, part));
    return addMedia(ref, info, media.infoOf, parts.length > 1 ? { source: createSource('group', { layers }) } : {});
  }

  /** One step for the whole drop. A file that fails is reported, and the others still load. */
  async function addFiles(refs: readonly MediaRef[], replacing: readonly Id[] = []): Promise<Layer[]> {
    const edits = (await Promise.all(refs.map((ref) => notices.attempt(() => editAdding(ref))))).filter(
      (edit) => edit !== undefined,
    );
    if (edits.length === 0) return [];
    selection.selectingNew(() => doc.apply('Import', inTurn([removeLayers(replacing), ...edits])));
    const added = selection.layers;
    selection.selectLayers(selection.ids.slice(-1));
    return added;
  }

  function offerOtherReading({ first, paths }: Sequence, added: readonly Layer[]): void {
    const ids = added.filter(({ source }) => source.type === 'file' && paths.includes(source.path)).map(({ id }) => id);
    const isSequence = paths.length > MOST_LOOSE_FRAMES;
    const run = () => addFiles(isSequence ? paths.map((path) => ({ path })) : [sequenceRef(first)], ids);
    if (ids.length === 0) return;
    notices.show({
      text: `${fileName(first)} and ${paths.length - 1} more ${isSequence ? 'play as one clip.' : 'look like frames of one clip.'}`,
      action: { label: isSequence ? 'Use separate layers' : 'Play as a sequence', run },
      applies: () => ids.every((id) => doc.layers.has(id)),
    });
  }

  async function addToLayer(path: string): Promise<void> {
    if (!selection.isEditable) throw new Error(`${fileName(path)}: select an unlocked layer to put it on.`);
    const reader = effectReading(path);
    if (!reader) return effects.addToSelected('Apply preset', await ask('preset:read', path));
    await effects.checkFile(reader.record, path);
    effects.add(reader.record, { [reader.name]: path });
  }

  async function importMedia(paths: readonly string[]): Promise<void> {
    const sequences = findSequences(paths);
    const long = sequences.filter((sequence) => sequence.paths.length > MOST_LOOSE_FRAMES);
    const refs = paths.flatMap((path) => {
      const sequence = long.find((each) => each.paths.includes(path));
      return !sequence ? { path } : sequence.first === path ? sequenceRef(path) : [];
    });
    const added = await addFiles(refs);
    for (const sequence of sequences) offerOtherReading(sequence, added);
    void offers.makeFor(added);
  }

  /** `layerId` is the layer that the files were dropped on. */
  async function importPaths(paths: readonly string[], layerId?: Id): Promise<void> {
    const project = paths.find((path) => fileExtension(path) === PROJECT_EXTENSION);
    pending.value++;
    await notices.attempt(async () => {
      if (project) await ask('document:open', project);
      await importMedia(paths.filter((path) => fileExtension(path) !== PROJECT_EXTENSION && !isForLayer(path)));
    });
    for (const path of paths.filter(isForLayer)) {
      if (layerId) selection.selectLayers([layerId]);
      await notices.attempt(() => addToLayer(path));
    }
    pending.value--;
  }

  /** A file that is not on disk, such as a pasted picture, is given a lasting place first. */
  async function keep(file: File): Promise<string> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return ask('files:keep-picture', {
      name: fileStem(file.name),
      extension: fileExtension(file.name) || 'png',
      bytes,
    });
  }

  async function importFiles(files: File[], layerId?: Id): Promise<void> {
    const adopted = await adoptFiles(files);
    const paths = await Promise.all(files.map((file, index) => adopted[index] || notices.attempt(() => keep(file))));
    await importPaths(
      paths.filter((path) => path !== undefined),
      layerId,
    );
  }

  async function pickAndImport(kind: 'files' | 'folder'): Promise<void> {
    await importPaths(
      await ask('files:pick', { title: kind === 'files' ? 'Import' : 'Import an image sequence', kind }),
    );
  }

  async function openSample(): Promise<void> {
    if (!doc.isEmpty && !(await ask('document:new'))) return;
    pending.value++;
    await notices.attempt(async () => {
      const { createSampleLayers, SAMPLE_SETTINGS } = await import('../sample/project');
      const layers = await createSampleLayers(keep);
      doc.apply('Open sample', (project) => addLayers(layers)({ ...project, ...SAMPLE_SETTINGS }));
      selection.selectLayers([layers[1]!.id]);
    });
    pending.value--;
  }

  return { pending, importPaths, importFiles, pickAndImport, openSample };
});
