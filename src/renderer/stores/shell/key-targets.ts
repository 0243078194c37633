import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive, shallowRef, watch } from 'vue';
import type { Point } from '@/shared/geometry';
import { useSelection } from '../document/selection';

/** Something finer than the selection, such as a point of a curve. What it leaves out goes to the selection. */
export interface KeyTarget {
  remove?(): unknown;
  /** In steps, with y down. */
  nudge?(by: Point): unknown;
  undo?(): unknown;
  redo?(): unknown;
}

type Claim = () => KeyTarget | undefined;

/** The keyboard acts on what the artist last touched. */
export const useKeyTargets = defineStore('key-targets', () => {
  const claims = shallowReactive(new Set<Claim>());
  const current = computed((): KeyTarget => Object.assign({}, ...[...claims].map((claim) => claim())));
  return { claims, current };
});

/** Takes some keys for as long as the component lasts and `claim` gives a target. */
export function claimKeys(claim: Claim): void {
  const { claims } = useKeyTargets();
  claims.add(claim);
  onScopeDispose(() => claims.delete(claim));
}

/** Holds what a press has set, until the next press or a change of selection. */
export function useTouched<T>() {
  const selection = useSelection();
  const touched = shallowRef<T>();
  const forget = () => (touched.value = undefined);
  useEventListener('pointerdown', forget, { capture: true });
  watch([() => selection.layer?.id, () => selection.nodeId], forget, { flush: 'sync' });
  return touched;
}
