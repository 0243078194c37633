import { mapValues } from 'es-toolkit';
import { computed, toValue, type MaybeRefOrGetter } from 'vue';
import { readProperty, type Holder } from '@/shared/edits/properties';
import type { Params, Values } from '@/shared/params';
import { useDocument } from '../../stores/document/document';
import { useValues } from '../../stores/document/values';

/** Reads and sets some parameters at the playhead. */
export function useParams<V = Values>(holder: MaybeRefOrGetter<Holder>, params: MaybeRefOrGetter<Params>) {
  const doc = useDocument();
  const store = useValues();
  const propertyOf = (name: string) => ({ ...toValue(holder), name });
  const layer = computed(() => doc.layers.get(toValue(holder).layerId));
  const storedOf = (name: string) => layer.value && readProperty(layer.value, propertyOf(name));
  const values = computed(
    () => mapValues(toValue(params), (_, name) => store.read(toValue(holder), name, toValue(params))) as V,
  );

  const editFor = (changes: Partial<V>) => store.editFor(toValue(holder), changes as Values);

  function set(changes: Partial<V>, label = `Change ${toValue(params)[Object.keys(changes)[0]!]?.label}`): void {
    store.set(label, toValue(holder), changes as Values, toValue(params));
  }

  return { values, propertyOf, storedOf, editFor, set };
}
