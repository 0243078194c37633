<script setup lang="ts">
import { Pause, Play, Plus, Repeat, StepBack, StepForward } from '@lucide/vue';
import { formatTimecode, readTimecode } from '@/shared/timecode';
import { useCommands } from '../../commands';
import { ADDING_SOURCES } from '../../commands/layer';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import CommandButton from '../controls/CommandButton.vue';
import TypedField from '../controls/TypedField.vue';

const doc = useDocument();
const panels = usePanels();
const playback = usePlayback();
const adding = useCommands().sectionsOf(['file.import', 'file.importFolder'], ['layer.addText', ...ADDING_SOURCES]);

function goTo(typed: string, explain: (message: string) => void): void {
  const { fps } = doc.project;
  const frame = readTimecode(typed, fps, playback.frame);
  if (frame === undefined) return explain('Type a timecode, a frame number, 2.5s or +10.');
  playback.seek(frame);
  if (frame !== playback.frame)
    explain(`The ${frame < 0 ? 'first' : 'last'} frame is ${formatTimecode(playback.frame, fps)}.`);
}
</script>

<template>
  <div class="row transport">
    <button class="button add" aria-label="Add a layer" aria-haspopup="menu" @click="panels.openMenu($event, adding)">
      <Plus />Layer
    </button>
    <CommandButton id="time.previous" :icon="StepBack" />
    <CommandButton id="time.play" class="play" :icon="playback.isPlaying ? Pause : Play" />
    <CommandButton id="time.next" :icon="StepForward" />
    <CommandButton id="time.loop" class="quiet" :icon="Repeat" />
    <TypedField
      class="timecode figures"
      label="Timecode"
      data-tip="Type a timecode, a frame number, 2.5s or +10"
      :text="formatTimecode(playback.frame, doc.project.fps)"
      @focus="playback.pause"
      @enter="goTo"
    />
  </div>
</template>

<style scoped>
.transport {
  gap: 3px;
  padding: 0 6px 0 10px;
}

.add {
  gap: 4px;
  margin-right: auto;
  padding-left: 7px;
}

.play {
  width: 34px;
  background: var(--control-on);

  & :deep(svg) {
    fill: currentColor;
  }
}

.timecode {
  width: 100px;
  height: 26px;
  border-radius: 5px;
  font-size: 14px;
  font-weight: 600;
  text-align: center;

  &:is(:hover, :focus) {
    background: var(--control);
  }
}
</style>
