<script setup lang="ts">
import { useElementSize, useLocalStorage, useVirtualList } from '@vueuse/core';
import { computed, useTemplateRef, watch, watchEffect } from 'vue';
import { useDocument } from '../../stores/document/document';
import { useSelection } from '../../stores/document/selection';
import { useTimeline, type Row } from '../../stores/timeline/timeline';
import PanelSplitter from '../controls/PanelSplitter.vue';
import { pointIn } from '../drag';
import KeyRow from './KeyRow.vue';
import LayerRow from './LayerRow.vue';
import PlayheadLine from './PlayheadLine.vue';
import TimeRuler from './TimeRuler.vue';
import TimeScroller from './TimeScroller.vue';
import TransportBar from './TransportBar.vue';

const heightOf = (row: Row | undefined) => (row?.keyed ? 24 : 38);

const doc = useDocument();
const selection = useSelection();
const timeline = useTimeline();
const namesWidth = useLocalStorage('panels.namesWidth', 340);
const ruler = useTemplateRef('ruler');
const { width } = useElementSize(ruler);

// Only the rows in sight exist, so a project of hundreds of layers drags as lightly as one of three.
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => timeline.rows),
  { itemHeight: (index) => heightOf(timeline.rows[index]), overscan: 4 },
);

function onWheel(event: WheelEvent): void {
  const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    timeline.zoomBy(Math.exp(-event.deltaY / 300), Math.max(0, pointIn(ruler.value!, event)[0]));
  } else if (Math.abs(sideways) >= Math.abs(event.deltaY)) timeline.start += sideways / timeline.pixelsPerSecond;
  else return;
  event.preventDefault();
}

function reveal(id: string | undefined): void {
  const index = timeline.rows.findIndex(({ key }) => key === id);
  const scroller = containerProps.ref.value;
  if (index < 0 || !scroller) return;
  const top = timeline.rows.slice(0, index).reduce((sum, row) => sum + heightOf(row), 0);
  const least = top + heightOf(timeline.rows[index]) - scroller.clientHeight;
  scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, least));
}

watchEffect(() => (timeline.width = width.value));
watch(() => selection.layer?.id, reveal, { flush: 'post' });
</script>

<template>
  <section class="panel" aria-label="Timeline" :style="{ '--names': `${namesWidth}px` }" @wheel="onWheel">
    <div class="head">
      <TransportBar />
      <div ref="ruler" class="ruler"><TimeRuler /></div>
    </div>
    <div v-bind="containerProps" class="rows" @pointerdown.self="selection.selectLayers([])">
      <div v-bind="wrapperProps" role="list" aria-label="Layers">
        <component
          :is="row.keyed ? KeyRow : LayerRow"
          v-for="{ data: row } in list"
          :key="row.key"
          class="line"
          :row="row"
          :style="{ height: `${heightOf(row)}px` }"
        />
      </div>
      <p v-if="doc.isEmpty" class="dim empty">Layers stack up here, the top one in front.</p>
    </div>
    <TimeScroller v-if="timeline.zoom > 1" class="scroller" />
    <div v-if="!doc.isEmpty" class="over"><PlayheadLine /></div>
    <div class="names">
      <PanelSplitter v-model="namesWidth" label="Layer names width" edge="right" :min="340" :max="520" />
    </div>
  </section>
</template>

<style scoped>
.panel {
  --gutter: 10px;
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
}

.head,
.line {
  display: grid;
  grid-template-columns: var(--names) minmax(0, 1fr);
}

.head {
  flex: none;
  height: 42px;
  margin-right: var(--gutter);
}

.ruler {
  position: relative;
}

/* The tracks must be exactly as wide as the ruler, with or without a scroll bar. */
.rows {
  flex: 1;
  min-height: 0;
  overflow: hidden scroll !important;
  scrollbar-width: auto;
  scrollbar-color: auto;

  &::-webkit-scrollbar {
    width: var(--gutter);
  }

  &::-webkit-scrollbar-thumb {
    border: 2px solid var(--panel);
    border-radius: 5px;
    background: var(--control-on);
  }
}

.empty {
  padding: 28px;
  text-align: center;
}

.scroller {
  margin: 3px var(--gutter) 3px var(--names);
}

.over {
  position: absolute;
  inset: 0 var(--gutter) 0 var(--names);
  overflow: clip;
  pointer-events: none;
}

.names {
  position: absolute;
  inset-block: 0;
  left: var(--names);
}
</style>
