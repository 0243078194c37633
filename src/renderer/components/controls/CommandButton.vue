<script setup lang="ts">
import { computed, type Component } from 'vue';
import { useCommands, type CommandId } from '../../commands';
import { formatShortcut } from '../../commands/shortcuts';

const { id, label } = defineProps<{ id: CommandId; icon?: Component; label?: string; showsKeys?: boolean }>();
const commands = useCommands();
const command = computed(() => commands.get(id));
const keys = computed(() => formatShortcut(command.value.shortcuts?.[0]));
</script>

<template>
  <button
    class="button"
    :class="{ icon: !$slots.default }"
    :disabled="command.isEnabled?.() === false"
    :aria-pressed="command.isChecked?.()"
    :aria-label="$slots.default ? undefined : (label ?? command.label)"
    :data-tip="label ?? command.label"
    :data-keys="keys"
    @click="commands.run(command)"
  >
    <component :is="icon" v-if="icon" />
    <slot />
    <kbd v-if="showsKeys" aria-hidden="true">{{ keys }}</kbd>
  </button>
</template>
