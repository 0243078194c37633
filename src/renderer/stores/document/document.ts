import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { createBlankProject } from '@/shared/create';
import type { Edit } from '@/shared/edits/edit';
import { record, redo, startHistory, undo, type History } from '@/shared/edits/history';
import type { OpenedDocument } from '@/shared/ipc/editor';
import { allLayers } from '@/shared/layer-tree';
import { fileStem } from '@/shared/paths';
import type { Id, Project } from '@/shared/project';
import { applyVariant } from '@/shared/variants';
import { ask } from '../../bridge';
import { useNotices } from '../shell/notices';

/** The open project and its history. Every change goes through `apply`. */
export const useDocument = defineStore('document', () => {
  const notices = useNotices();
  const history = shallowRef(startHistory(createBlankProject()));
  const beforeGesture = shallowRef<History>();
  const saved = shallowRef<Project | undefined>(history.value.project);
  const path = ref<string>();
  const variantId = ref<Id>();

  const project = computed(() => history.value.project);
  const variant = computed(() => project.value.variants.find(({ id }) => id === variantId.value));
  /** The project with the chosen variant's values. */
  const shown = computed(() => (variant.value ? applyVariant(project.value, variant.value) : project.value));
  const layers = computed(() => new Map(allLayers(shown.value.layers).map((layer) => [layer.id, layer])));
  const name = computed(() => (path.value ? fileStem(path.value) : 'Untitled'));
  const isEdited = computed(() => project.value !== saved.value);
  const isEmpty = computed(() => project.value.layers.length === 0);
  const isInGesture = computed(() => beforeGesture.value !== undefined);
  const undoLabel = computed(() => history.value.past.at(-1)?.label);
  const redoLabel = computed(() => history.value.future.at(-1)?.label);

  function applyTo(base: Project, label: string, edit: Edit): boolean {
    try {
      history.value = record(beforeGesture.value ?? history.value, label, edit(base, variantId.value));
      return true;
    } catch (error) {
      notices.report(error);
      return false;
    }
  }

  /** One undo step, or part of the gesture's. False when the edit was refused. */
  const apply = (label: string, edit: Edit) => applyTo(project.value, label, edit);

  /** Replaces what the gesture has done so far, for edits that are measured from where a drag began. */
  const applyFromStart = (label: string, edit: Edit) =>
    applyTo((beforeGesture.value ?? history.value).project, label, edit);

  /** Completes the last step with what an analysis found, without a step of its own. */
  function amend(edit: Edit): void {
    const amended = (before: History): History => ({ ...before, project: edit(before.project) });
    const wasSaved = !isEdited.value;
    history.value = amended(history.value);
    beforeGesture.value &&= amended(beforeGesture.value);
    if (wasSaved) saved.value = project.value;
  }

  function beginGesture(): void {
    beforeGesture.value ??= history.value;
  }

  function endGesture(isKept = true): void {
    if (!isKept && beforeGesture.value) history.value = beforeGesture.value;
    beforeGesture.value = undefined;
  }

  function travel(step: (from: History) => History): void {
    if (!isInGesture.value) history.value = step(history.value);
  }

  function open(opened: OpenedDocument): void {
    endGesture();
    history.value = startHistory(opened.project);
    saved.value = opened.isEdited ? undefined : opened.project;
    path.value = opened.path;
    variantId.value = undefined;
  }

  async function save(asksWhere = false): Promise<void> {
    const sent = project.value;
    const savedAt = await ask('document:save', { project: sent, asksWhere });
    if (savedAt) [path.value, saved.value] = [savedAt, sent];
  }

  watch([project, isEdited, isInGesture], () => {
    if (isInGesture.value) return;
    ask('document:changed', { project: project.value, isEdited: isEdited.value }).catch(notices.report);
  });

  return {
    project,
    shown,
    layers,
    variant,
    variantId,
    path,
    name,
    isEdited,
    isEmpty,
    isInGesture,
    undoLabel,
    redoLabel,
    apply,
    applyFromStart,
    amend,
    beginGesture,
    endGesture,
    undo: () => travel(undo),
    redo: () => travel(redo),
    open,
    save,
  };
});
