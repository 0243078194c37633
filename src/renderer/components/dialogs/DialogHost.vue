<script setup lang="ts">
import type { Component } from 'vue';
import { usePanels, type DialogName } from '../../stores/shell/panels';
import CommandSearch from './CommandSearch.vue';
import EasingDialog from './EasingDialog.vue';
import EffectSearch from './EffectSearch.vue';
import ExportDialog from './ExportDialog.vue';
import PresetBrowser from './PresetBrowser.vue';
import QuestionDialog from './QuestionDialog.vue';
import RecentSearch from './RecentSearch.vue';
import SettingsDialog from './SettingsDialog.vue';
import ShortcutSheet from './ShortcutSheet.vue';

const DIALOGS: Record<DialogName, Component> = {
  commands: CommandSearch,
  easing: EasingDialog,
  effects: EffectSearch,
  export: ExportDialog,
  presets: PresetBrowser,
  question: QuestionDialog,
  recent: RecentSearch,
  settings: SettingsDialog,
  shortcuts: ShortcutSheet,
};

const panels = usePanels();
</script>

<template>
  <component :is="DIALOGS[panels.dialog]" v-if="panels.dialog" />
</template>
