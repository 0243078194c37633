import { castDraft } from 'immer';
import { defineStore } from 'pinia';
import { ref } from 'vue';
import { createFileSource } from '@/shared/create';
import { editLayers, inTurn } from '@/shared/edits/edit';
import { addLayers, removeLayers } from '@/shared/edits/layers';
import { addMedia, adoptSettings, type Arrival } from '@/shared/edits/media';
import { restructuring } from '@/shared/edits/restructuring';
import { chooseSettings } from '@/shared/edits/settings';
import { messageOf, naming } from '@/shared/errors';
import { PRESET_EXTENSION } from '@/shared/format/preset-file';
import { isProjectFile } from '@/shared/format/project-file';
import { fileExtension, fileName, fileStem } from '@/shared/paths';
import type { Id, Layer, MediaRef } from '@/shared/project';
import { isGroup } from '@/shared/sources';
import type { Rate } from '@/shared/time';
import { adoptFiles, ask } from '../../bridge';
import { readLayers } from '../../media/parts';
import { isPixelArt } from '../../media/pictures/pixel-art';
import type { LayeredFile } from '../../media/types';
import { useDocument } from './document';
import { effectReading, useEffects } from './effects';
import { planImport, refOfRun, type ImportPlan, type Run } from './import-plan';
import { listOf, useImportReports } from './import-reports';
import { groupOfLayers, isDocumentEdge } from './layered-import';
import { useMedia } from './media';
import { useNotices } from '../shell/notices';
import { useOffers } from './offers';
import { useSelection } from './selection';

const MOST_LOSSES_NAMED = 5;

const isForLayer = (path: string) => fileExtension(path) === PRESET_EXTENSION || effectReading(path) !== undefined;

/** A file, or a sequence with the way to find its frames. */
interface Wanted {
  readonly path: string;
  readonly findFrames?: () => Promise<MediaRef>;
}

interface Opened extends Arrival {
  readonly path: string;
  readonly layered?: LayeredFile;
}

const wantRun = (run: Run): Wanted => ({ path: run.first, findFrames: () => refOfRun(run) });

/** Turns dropped, pasted and picked files into layers and nodes. */
export const useImporting = defineStore('importing', () => {
  const doc = useDocument();
  const effects = useEffects();
  const media = useMedia();
  const notices = useNotices();
  const offers = useOffers();
  const reports = useImportReports();
  const selection = useSelection();
  const pending = ref(0);

  async function open({ path, findFrames }: Wanted, sequenceRate?: Rate): Promise<Opened> {
    const ref = findFrames ? { ...(await naming(fileName(path), findFrames)), sequenceRate } : { path };
    // A file that failed before may have been mended since.
    const facts = await media.inspect(ref).catch(() => (media.reload(ref.path), media.inspect(ref)));
    const layered = facts.format.includes('PSD') ? await readLayers(path) : undefined;
    const opened = { path, facts, isPixelArt: await isPixelArt(await media.library.open(ref)) };
    if (!layered || layered.pictureCount < (layered.hasFlatPicture ? 2 : 1))
      return { ...opened, layerOn: () => ({ source: createFileSource(ref) }) };
    return { ...opened, layerOn: groupOfLayers(path, layered, facts.picture!), layered };
  }

  /** Sequences take the rate that the other files leave the project with, so that each frame plays once. */
  async function openAll(wanted: readonly Wanted[]): Promise<Opened[]> {
    const opening = wanted.map((each) => (each.findFrames ? undefined : open(each)));
    const others = (await Promise.allSettled(opening)).flatMap((result) =>
      result.status === 'fulfilled' && result.value ? result.value.facts : [],
    );
    const { fps } = adoptSettings(doc.project, others, media.infoOf);
    const results = await Promise.allSettled(wanted.map((each, index) => opening[index] ?? open(each, fps)));
    reports.reportFailures(results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : [])));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  function offerFlatPicture({ path, layered }: Opened, { id }: Layer): void {
    if (!layered?.losses.length) return;
    const advice = layered.hasFlatPicture
      ? ''
      : ' Its flat picture is blank until it is saved with Maximize Compatibility.';
    const flatten = editLayers([id], (layer) => {
      layer.source = castDraft(createFileSource({ path }));
      layer.effects = layer.effects.filter((effect) => !isDocumentEdge(effect));
    });
    notices.show({
      text: `${fileName(path)}: its layers come without ${listOf(layered.losses, MOST_LOSSES_NAMED)}.${advice}`,
      action: { label: 'Use the flat picture', run: () => doc.apply('Use the flat picture', restructuring(flatten)) },
      applies: () => isGroup(doc.layers.get(id)),
    });
  }

  /** One step for the whole drop. A file that fails is reported, and the others still load. Gives layers by path. */
  async function addFiles(wanted: readonly Wanted[], replacing: readonly Id[] = []): Promise<Map<string, Layer>> {
    const opened = await openAll(wanted);
    const edit = inTurn([removeLayers(replacing), addMedia(opened, media.infoOf)]);
    if (opened.length === 0 || !doc.apply('Import', edit)) return new Map();
    const added = doc.project.layers.slice(-opened.length);
    selection.selectLayers([added.at(-1)!.id]);
    opened.forEach((each, index) => offerFlatPicture(each, added[index]!));
    reports.reportFlaws(added);
    return new Map(opened.map(({ path }, index) => [path, added[index]!]));
  }

  function offerOtherReading(run: Run, added: ReadonlyMap<string, Layer>): void {
    const { first, paths, isSequence } = run;
    const ids = paths.flatMap((path) => added.get(path)?.id ?? []);
    if (ids.length === 0) return;
    notices.show({
      text: `${fileName(first)} and ${paths.length - 1} more ${isSequence ? 'play as one clip.' : 'look like frames of one clip.'}`,
      action: {
        label: isSequence ? 'Use separate layers' : 'Play as a sequence',
        run: () => addFiles(isSequence ? paths.map((path) => ({ path })) : [wantRun(run)], ids),
      },
      applies: () => ids.every((id) => doc.layers.has(id)),
    });
  }

  async function addToLayer(path: string): Promise<void> {
    if (!selection.isEditable) throw new Error(`${fileName(path)}: select an unlocked layer to put it on.`);
    const reader = effectReading(path);
    if (!reader) return effects.addToSelected('Apply preset', await ask('preset:read', path));
    await effects.addFile(reader, path);
  }

  async function importMedia({ files, runs, leftOut }: ImportPlan): Promise<void> {
    const sequences = new Map(
      runs.flatMap((run) => (run.isSequence ? run.paths.map((path) => [path, run] as const) : [])),
    );
    const wanted = files.flatMap((path): Wanted[] => {
      const run = sequences.get(path);
      return run ? (run.first === path ? [wantRun(run)] : []) : isForLayer(path) ? [] : [{ path }];
    });
    const added = await addFiles(wanted);
    for (const run of runs) offerOtherReading(run, added);
    if (leftOut.length > 0)
      notices.show({ text: `Folders and projects inside a folder are left out: ${listOf(leftOut)}.` });
    void offers.makeFor([...added.values()]);
  }

  async function whilePending(work: () => Promise<unknown>): Promise<void> {
    pending.value++;
    await notices.attempt(work);
    pending.value--;
  }

  /** `layerId` is the layer that the files were dropped on. */
  const importPaths = (paths: readonly string[], layerId?: Id) =>
    whilePending(async () => {
      const project = paths.find(isProjectFile);
      if (project) await ask('document:open', project);
      const plan = await planImport(paths.filter((path) => !isProjectFile(path)));
      await importMedia(plan);
      for (const path of plan.files.filter(isForLayer)) {
        if (layerId) selection.selectLayers([layerId]);
        await notices.attempt(() => addToLayer(path));
      }
    });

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

  /** A folder that is picked as a sequence is one, whatever its pictures are called. */
  async function pickAndImport(kind: 'files' | 'folder'): Promise<void> {
    const paths = await ask('files:pick', { title: kind === 'files' ? 'Import' : 'Import an image sequence', kind });
    if (kind === 'files') return importPaths(paths);
    await whilePending(async () => {
      const added = await addFiles(paths.map((path) => ({ path, findFrames: async () => ({ path }) })));
      void offers.makeFor([...added.values()]);
    });
  }

  async function openSample(): Promise<void> {
    if (!doc.isEmpty && !(await ask('document:new'))) return;
    await whilePending(async () => {
      const { createSampleLayers, SAMPLE_SETTINGS } = await import('../../sample/project');
      const layers = await createSampleLayers(keep);
      doc.apply('Open sample', inTurn([chooseSettings(SAMPLE_SETTINGS), addLayers(layers)]));
      selection.selectLayers([layers[1]!.id]);
    });
  }

  return { pending, importPaths, importFiles, pickAndImport, openSample };
});
