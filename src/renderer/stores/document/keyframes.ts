import { defineStore } from 'pinia';
import { computed } from 'vue';
import { EASING_PRESETS, type Easing } from '@/shared/animation';
import { inTurn } from '@/shared/edits/edit';
import { setEasing } from '@/shared/edits/keys';
import { useDocument } from './document';
import { useSelection } from './selection';

export const EASINGS: Readonly<Record<string, Easing>> = {
  Linear: 'linear',
  Hold: 'hold',
  'Ease In and Out': EASING_PRESETS.ease,
  'Ease In': EASING_PRESETS['ease-in'],
  'Ease Out': EASING_PRESETS['ease-out'],
  Overshoot: EASING_PRESETS.overshoot,
};

/** The easing of the selected keys. */
export const useKeyframes = defineStore('keyframes', () => {
  const doc = useDocument();
  const selection = useSelection();
  const easing = computed(() => selection.keys[0]?.keys[0]?.easing ?? 'linear');

  function setSelectedEasing(wanted: Easing): void {
    doc.apply('Change easing', inTurn(selection.keys.map(({ property, times }) => setEasing(property, times, wanted))));
  }

  return { easing, setEasing: setSelectedEasing };
});
