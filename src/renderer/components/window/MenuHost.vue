<!-- The one pop-up menu, shown wherever it was asked for. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui';
import { nextTick } from 'vue';
import { useCommands } from '../../commands';
import { formatShortcut } from '../../commands/shortcuts';
import { usePanels, type Action } from '../../stores/shell/panels';

const commands = useCommands();
const panels = usePanels();

/** An open menu holds on to the focus, which the action may want. */
async function choose(action: Action): Promise<void> {
  panels.menu = undefined;
  await nextTick();
  await commands.run(action);
}
</script>

<template>
  <DropdownMenuRoot v-if="panels.menu" open @update:open="panels.menu = undefined">
    <DropdownMenuTrigger
      as="span"
      class="anchor"
      aria-label="Actions"
      :style="{ left: `${panels.menu.at[0]}px`, top: `${panels.menu.at[1]}px` }"
    />
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="floating pop-up-menu"
        align="start"
        :collision-padding="8"
        loop
        @close-auto-focus.prevent
      >
        <template v-for="(section, index) in panels.menu.sections" :key="index">
          <DropdownMenuSeparator v-if="index > 0" as="hr" />
          <DropdownMenuItem
            v-for="action in section"
            :key="action.label"
            class="row"
            :disabled="action.isEnabled?.() === false"
            :aria-current="action.isChecked?.()"
            @select.prevent="choose(action)"
          >
            <Check :style="{ opacity: action.isChecked?.() ? 1 : 0 }" />
            <span class="grow">{{ action.label }}</span>
            <kbd aria-hidden="true">{{ formatShortcut(action.shortcuts?.[0]) }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.anchor {
  position: fixed;
}

.pop-up-menu {
  z-index: 30;
  min-width: 170px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 5px;
  overflow-y: auto;
  outline: none;

  & [role='menuitem'] {
    height: 26px;
    padding: 0 10px 0 6px;
    border-radius: 5px;
    outline: none;
    cursor: pointer;
  }

  & [data-highlighted] {
    background: var(--control-on);
  }

  & [data-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  & kbd {
    margin-left: 20px;
  }

  & hr {
    margin: 5px;
    border: 0;
    border-top: 1px solid var(--line);
  }
}
</style>
