import { maxBy } from 'es-toolkit';
import { defineStore } from 'pinia';
import { screenKey } from '@/shaders/effects/screen-key';
import { inTurn } from '@/shared/edits/edit';
import { insertLayers, takeOut } from '@/shared/edits/layers';
import { chooseSettings } from '@/shared/edits/settings';
import type { Id, Layer } from '@/shared/project';
import { useDocument } from './document';
import { useEffects } from './effects';
import { useMedia } from './media';
import { useNotices } from '../shell/notices';
import { useRendering } from '../viewer/rendering';

/** Seconds. A clip that is cut by less is not worth a message. */
const LEAST_OVERRUN = 0.5;
const MOST_SEARCHED = 8;

/** The next steps that are offered for layers that were just imported. */
export const useOffers = defineStore('offers', () => {
  const doc = useDocument();
  const effects = useEffects();
  const media = useMedia();
  const notices = useNotices();
  const rendering = useRendering();

  function offerLengthening(layer: Layer): void {
    const duration = media.sourceEnd(layer);
    const run = () => doc.apply('Lengthen project', chooseSettings({ duration }));
    notices.show({
      text: `${layer.name} runs past the end of the project.`,
      action: { label: 'Lengthen the project', run },
      applies: () => doc.layers.has(layer.id) && duration > doc.project.duration + LEAST_OVERRUN,
    });
  }

  /** Files that are dropped together come in any order, and a key under its own background would show nothing. */
  function removeBackground(id: Id): void {
    const { layers } = doc.project;
    const pictures = layers.filter((layer) => media.infoOf(layer)?.picture);
    doc.beginGesture();
    if (pictures[0]?.id === id && pictures.length > 1) {
      const raise = insertLayers([pictures[0]], { relation: 'above', id: pictures.at(-1)!.id });
      doc.apply('Reorder', inTurn([takeOut([id]), raise]));
    }
    effects.add(screenKey, {}, doc.layers.get(id));
    doc.endGesture();
  }

  const isUntouched = ({ id }: Layer) => doc.layers.get(id)?.effects.length === 0;

  /** Without the offer nothing is lost, so a failure here is not worth a message. */
  const hasScreen = ({ id }: Layer) =>
    rendering
      .engine()
      .then((engine) => engine.looksShotOnScreen(doc.project, id))
      .catch(() => false);

  /** One at a time, since a pile of offers would hide the picture. Accepting one brings the next. */
  async function offerKeying([layer, ...others]: readonly Layer[]): Promise<void> {
    if (!layer) return;
    if (!isUntouched(layer) || !(await hasScreen(layer))) return offerKeying(others);
    notices.show({
      text: `${layer.name} looks like it was shot on a screen.`,
      action: {
        label: 'Remove background',
        run() {
          removeBackground(layer.id);
          return offerKeying(others);
        },
      },
      applies: () => isUntouched(layer),
    });
  }

  async function makeFor(added: readonly Layer[]): Promise<void> {
    const longest = maxBy(
      added.filter((layer) => Number.isFinite(media.sourceEnd(layer))),
      media.sourceEnd,
    );
    if (longest) offerLengthening(longest);
    const topmostFirst = added.filter((layer) => media.infoOf(layer)?.picture).toReversed();
    await offerKeying(topmostFirst.slice(0, MOST_SEARCHED));
  }

  return { makeFor };
});
