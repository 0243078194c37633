// Decides which kernels share a shader. It looks at the graph's shape alone, so a picture never depends on the cache.
import { maxBy, sumBy } from 'es-toolkit';
import { MOST_REPEATED_KERNELS, type KernelPicture, type Picture } from '@/shaders/core/picture';
import { isEmpty } from '@/shared/geometry';

/** WebGL2 promises 16. */
const MOST_TEXTURES = 16;
/** Past this, compiling takes longer than the saved passes are worth. */
const MOST_KERNELS = 40;

interface Cost {
  readonly kernels: number;
  readonly textures: number;
}

const AS_TEXTURE: Cost = { kernels: 0, textures: 1 };

const boundTo = (picture: KernelPicture, names: readonly string[]) =>
  names.map((name) => picture.bindings[name] as Picture).filter(({ rect }) => !isEmpty(rect));

/** The keys of the kernels that `root` reads as inputs but that must be drawn beforehand. */
export function findCuts(root: KernelPicture): Set<number> {
  const cuts = new Set<number>();
  const readers = new Map<number, number>();
  const costs = new Map<number, Cost>();

  function countReaders(picture: KernelPicture): void {
    for (const { key } of boundTo(picture, picture.kernel.textures)) cuts.add(key);
    for (const input of boundTo(picture, picture.kernel.inputs)) {
      readers.set(input.key, (readers.get(input.key) ?? 0) + 1);
      if (readers.get(input.key) === 1 && input.kind === 'kernel') countReaders(input);
    }
  }

  function costAsInput(picture: Picture): Cost {
    if (picture.kind !== 'kernel' || cuts.has(picture.key)) return AS_TEXTURE;
    const cost = costs.get(picture.key) ?? fitBudget(picture);
    costs.set(picture.key, cost);
    if (readers.get(picture.key) === 1 || cost.kernels <= MOST_REPEATED_KERNELS) return cost;
    cuts.add(picture.key);
    return AS_TEXTURE;
  }

  function fitBudget(picture: KernelPicture): Cost {
    const inputs = boundTo(picture, picture.kernel.inputs);
    for (;;) {
      const inputCosts = inputs.map(costAsInput);
      const kernels = 1 + sumBy(inputCosts, (cost) => cost.kernels);
      const textures = boundTo(picture, picture.kernel.textures).length + sumBy(inputCosts, (cost) => cost.textures);
      // A root that only copies its input must not cut it, or drawing that input would need itself.
      const mostKernels = MOST_KERNELS + Number(picture === root);
      if (kernels <= mostKernels && textures <= MOST_TEXTURES) return { kernels, textures };
      cuts.add(maxBy(inputs, (input) => costAsInput(input)[textures > MOST_TEXTURES ? 'textures' : 'kernels'])!.key);
    }
  }

  countReaders(root);
  fitBudget(root);
  return cuts;
}
