import { computed, toValue, type MaybeRefOrGetter } from 'vue';
import { isTrack } from '@/shared/animation';
import { inTurn } from '@/shared/edits/edit';
import { setValue } from '@/shared/edits/keys';
import { readProperty, type Holder } from '@/shared/edits/properties';
import { paramAt, type Params, type ParamValue, type Values } from '@/shared/params';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';

/** Reads and sets some parameters at the playhead. Only those with keyframes depend on the time. */
export function useParams<V = Values>(holder: MaybeRefOrGetter<Holder>, params: MaybeRefOrGetter<Params>) {
  const doc = useDocument();
  const playback = usePlayback();
  const propertyOf = (name: string) => ({ ...toValue(holder), name });
  const layer = computed(() => doc.layers.get(toValue(holder).layerId));
  const time = () => playback.timeIn(toValue(holder).layerId);
  const storedOf = (name: string) => layer.value && readProperty(layer.value, propertyOf(name));

  const values = computed(() => {
    const entries = Object.entries(toValue(params)).map(([name, param]) => {
      const stored = storedOf(name) ?? param.initial;
      return [name, isTrack(stored) ? paramAt(param, stored, time()) : stored];
    });
    return Object.fromEntries(entries) as V;
  });

  const editFor = (changes: Partial<V>) =>
    inTurn(Object.entries(changes).map(([name, value]) => setValue(propertyOf(name), value as ParamValue, time())));

  function set(changes: Partial<V>, label = `Change ${toValue(params)[Object.keys(changes)[0]!]?.label}`): void {
    doc.apply(label, editFor(changes));
  }

  return { values, propertyOf, storedOf, time, editFor, set };
}
