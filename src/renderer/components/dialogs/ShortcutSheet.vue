<script setup lang="ts">
import { useCommands } from '../../commands';
import { formatShortcut } from '../../commands/shortcuts';
import ModalDialog from './ModalDialog.vue';

const POINTER = [
  ['Zoom the viewer', 'Wheel'],
  ['Pan the viewer', 'Middle or Alt drag'],
  ['Zoom the timeline', `${formatShortcut('CmdOrCtrl')} Wheel`],
  ['Constrain a drag', 'Shift'],
  ['Drag without snapping', formatShortcut('CmdOrCtrl')],
  ['Nudge in the viewer', '← ↑ → ↓'],
  ['Coarse or fine number steps', 'Shift or Alt'],
  ['Cancel a drag', 'Esc'],
  ['Walk through the controls', 'Shift Tab'],
];

const groups = [
  ...useCommands().menus.map(({ label, sections }) => ({
    label,
    rows: sections.flat().flatMap((each) => (each.shortcuts ? [[each.label, formatShortcut(each.shortcuts[0])]] : [])),
  })),
  { label: 'Handling', rows: POINTER },
];
</script>

<template>
  <ModalDialog title="Keyboard shortcuts" :width="1120">
    <div class="sheet">
      <section v-for="{ label, rows } in groups" :key="label">
        <h3 class="heading">{{ label }}</h3>
        <p v-for="[name, keys] in rows" :key="name" class="row">
          <span class="grow clipped">{{ name }}</span><kbd>{{ keys }}</kbd>
        </p>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sheet {
  columns: 230px;
  column-gap: 28px;
}

section {
  padding-bottom: 16px;
  break-inside: avoid;
}

p {
  height: 22px;
}
</style>
