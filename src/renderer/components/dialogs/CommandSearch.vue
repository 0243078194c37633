<script setup lang="ts">
import { useCommands } from '../../commands';
import { formatShortcut } from '../../commands/shortcuts';
import { useSelection } from '../../stores/document/selection';
import { effectItems } from './effect-items';
import SearchDialog from './SearchDialog.vue';

const commandItems = useCommands().menus.flatMap(({ label: menu, sections }) =>
  sections
    .flat()
    .filter(({ isEnabled }) => isEnabled?.() ?? true)
    .map(({ label, shortcuts, run }) => ({ label, detail: menu, tag: formatShortcut(shortcuts?.[0]), run })),
);
const adding = useSelection().isEditable ? effectItems() : [];
const items = [...commandItems, ...adding.map(({ label, run }) => ({ label: `Add ${label}`, detail: 'Effects', run }))];
</script>

<template>
  <SearchDialog title="Search commands" :items="items" />
</template>
