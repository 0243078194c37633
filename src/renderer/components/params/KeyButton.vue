<script setup lang="ts">
import { computed } from 'vue';
import { isTrack } from '@/shared/animation';
import { inTurn } from '@/shared/edits/edit';
import { keyAt, toggleKey } from '@/shared/edits/keys';
import { changeProperty, type Holder } from '@/shared/edits/properties';
import type { Param } from '@/shared/params';
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { usePlayback } from '../../stores/timeline/playback';
import { useValues } from '../../stores/document/values';
import { useParams } from './use-params';

const { holder, name, param } = defineProps<{ holder: Holder; name: string; param: Param }>();
const doc = useDocument();
const panels = usePanels();
const playback = usePlayback();
const { values, propertyOf, storedOf } = useParams(
  () => holder,
  () => ({ [name]: param }),
);
const isAnimated = computed(() => isTrack(storedOf(name)));
const isOnKey = computed(
  () => isAnimated.value && keyAt(storedOf(name), playback.frameIn(holder.layerId)) !== undefined,
);
const action = computed(() => (isOnKey.value ? 'Remove keyframe' : 'Add keyframe'));

function toggle(): void {
  const edit = toggleKey(propertyOf(name), values.value[name]!, playback.frameIn(holder.layerId));
  doc.apply(action.value, inTurn([...useValues().centringPivot(holder, [name]), edit]));
}

const stopAnimating = {
  label: 'Remove All Keyframes',
  isEnabled: () => isAnimated.value,
  run: () =>
    doc.apply(
      'Remove keyframes',
      changeProperty(propertyOf(name), () => values.value[name]!),
    ),
};
</script>

<template>
  <button
    class="key"
    :class="{ animated: isAnimated }"
    :aria-label="`${param.label} keyframe`"
    :aria-pressed="isOnKey"
    :data-tip="action"
    @click="toggle"
    @contextmenu="panels.openMenu($event, [[stopAnimating]])"
  />
</template>

<style scoped>
.key {
  display: grid;
  flex: none;
  place-content: center;
  width: 18px;
  height: 22px;
  color: var(--faint);

  &::after {
    content: '';
    width: 8px;
    height: 8px;
    box-sizing: border-box;
    border: 1.25px solid;
    rotate: 45deg;
  }

  &:hover:enabled {
    color: var(--text);
  }

  &.animated,
  &.animated:hover {
    color: var(--accent);
  }

  &[aria-pressed='true']::after {
    background: currentColor;
  }
}
</style>
