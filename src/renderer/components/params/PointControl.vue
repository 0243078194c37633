<script setup lang="ts">
import { Link, Unlink } from '@lucide/vue';
import { ref } from 'vue';
import type { Point } from '@/shared/geometry';
import { TRANSFORM_PARAMS } from '@/shared/layer-params';
import type { PointParam } from '@/shared/params';
import IconButton from '../controls/IconButton.vue';
import NumberField from '../controls/NumberField.vue';

const { param, value } = defineProps<{ param: PointParam; value: Point }>();
const emit = defineEmits<{ change: [Point] }>();
const canLink = param === TRANSFORM_PARAMS.scale;
const isLinked = ref(canLink);

function change(axis: number, wanted: number): void {
  const [own, other] = [value[axis]!, value[1 - axis]!];
  const followed = !isLinked.value ? other : own === 0 ? wanted : other * Math.abs(wanted / own);
  emit('change', axis === 0 ? [wanted, followed] : [followed, wanted]);
}
</script>

<template>
  <div class="row grow point">
    <template v-for="(axis, index) in ['X', 'Y']" :key="axis">
      <NumberField
        class="field grow"
        :label="`${param.label} ${axis}`"
        :value="value[index]!"
        :unit="param.unit"
        :step="param.unit === 'px' ? 1 : 0.01"
        @change="change(index, $event)"
      />
      <IconButton
        v-if="canLink && index === 0"
        :icon="isLinked ? Link : Unlink"
        label="Keep proportions"
        :aria-pressed="isLinked"
        @click="isLinked = !isLinked"
      />
    </template>
  </div>
</template>

<style scoped>
.point {
  gap: 4px;
}
</style>
