import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { MAIN_INPUT, sideInputsOf } from '@/shared/effect-spec';
import type { Point } from '@/shared/geometry';
import { isMask } from '@/shared/masks';
import type { Id, Wire } from '@/shared/project';
import { useEffects } from '../../stores/document/effects';
import { useSelection } from '../../stores/document/selection';
import { drag, elementUnder } from '../drag';

/** Dragging wires between the ports of the node panel. */
export const useWiring = defineStore('wiring', () => {
  const effects = useEffects();
  const selection = useSelection();
  /** The wire in hand, from its port to the pointer. */
  const loose = shallowRef<{ readonly port: Element; readonly to: Point }>();

  const effectOf = (id: Id | undefined) => selection.layer?.effects.find((effect) => effect.id === id);
  const isTapped = (nodeId: Id) =>
    selection.layer?.effects.some(({ inputs }) =>
      Object.values(inputs).some((wire) => 'node' in wire && wire.node === nodeId),
    );

  function dragWire(press: PointerEvent, drop: (event: PointerEvent) => void): void {
    const port = press.target as Element;
    drag(press, {
      scrolls: port.closest('.content')!,
      move: ({ clientX, clientY }) => (loose.value = { port, to: [clientX, clientY] }),
      end(outcome, event) {
        loose.value = undefined;
        if (outcome === 'dragged') drop(event);
      },
    });
  }

  /** Dropped on a card and not on one of its inputs, a mask goes to the first matte input and a picture to the main one. */
  function likelyInput(from: Id, type: string): string {
    const record = effectCatalog.get(type);
    if (!record || !isMask(effectOf(from))) return MAIN_INPUT;
    return Object.entries(sideInputsOf(record)).find(([, { takes }]) => takes === 'matte')![0];
  }

  const dragFromNode = (press: PointerEvent, node: Id) =>
    dragWire(press, (event) => {
      const target = effectOf(elementUnder(event, '[data-node]')?.dataset.node);
      if (!target || target.id === node) return;
      const input = elementUnder(event, '[data-input]')?.dataset.input ?? likelyInput(node, target.type);
      effects.wire(selection.layer!, target.id, input, { node });
    });

  /** It can be dropped on a node, on a layer in the timeline, or on nothing to disconnect it. */
  const dragFromInput = (press: PointerEvent, effectId: Id, input: string) =>
    dragWire(press, (event) => {
      const { node, layer } = elementUnder(event, '[data-node], [data-layer]')?.dataset ?? {};
      const wire: Wire | undefined = node ? { node } : layer ? { layer } : undefined;
      if (node !== effectId) effects.wire(selection.layer!, effectId, input, wire);
    });

  return { loose, isTapped, dragFromNode, dragFromInput };
});
