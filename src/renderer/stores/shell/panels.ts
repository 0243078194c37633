import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Point } from '@/shared/geometry';
import type { Id } from '@/shared/project';

export type DialogName =
  'commands' | 'easing' | 'effects' | 'export' | 'presets' | 'question' | 'recent' | 'settings' | 'shortcuts';

/** Something that the user can do. Menus, buttons, shortcuts and the search all read this one record. */
export interface Action {
  readonly label: string;
  /** As Electron writes accelerators. The first is the one shown. */
  readonly shortcuts?: readonly string[];
  isEnabled?(): boolean;
  isChecked?(): boolean;
  run(): unknown;
}

export type Sections = readonly (readonly Action[])[];

/** An edit that waits for the artist, because it would change the picture or the sound. */
export interface Question {
  readonly label: string;
  /** The default asks whether to change the result. */
  readonly title?: string;
  readonly changes: readonly string[];
  run(): unknown;
}

/** Which parts of the window are open. */
export const usePanels = defineStore('panels', () => {
  const inspectorTab = ref<'effects' | 'layer'>('effects');
  /** Arrow keys nudge layers after a click in the viewer, and otherwise move the playhead. */
  const isViewerActive = ref(false);
  const dialog = ref<DialogName>();
  const menu = shallowRef<{ readonly at: Point; readonly sections: Sections }>();
  const question = shallowRef<Question>();
  const showsVariants = ref(false);
  /** The layer, node or variant whose name is being typed. */
  const renamingId = ref<Id>();
  /** A text layer whose words should take the keyboard. */
  const typingId = ref<Id>();

  /** At the pointer for a right click, and otherwise under the control that was pressed. */
  function openMenu(event: MouseEvent, sections: Sections): void {
    event.preventDefault();
    event.stopPropagation();
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    menu.value = { at: event.type === 'contextmenu' ? [event.clientX, event.clientY] : [left, bottom + 4], sections };
  }

  /** Runs it at once if it changes nothing. */
  function confirm(asked: Question): void {
    if (asked.changes.length === 0) return void asked.run();
    [question.value, dialog.value] = [asked, 'question'];
  }

  return {
    question,
    confirm,
    inspectorTab,
    isViewerActive,
    dialog,
    menu,
    showsVariants,
    renamingId,
    typingId,
    openMenu,
  };
});
