// A Photoshop document's layers and folders as Keystack's, and what of them cannot be carried.
import { getLayerImageData, getLayerMaskImageData, type Layer, type PixelData } from 'ag-psd';
import { BLEND_MODES, type BlendMode } from '@/shared/layer-params';
import type { Bytes } from '@/shared/bytes';
import { fullScaleOf } from '../samples';
import type { LayeredFile, Part } from '../types';
import { hasPixels, leavesOf, readDocument, refsOf, toPixels } from './psd';

/** An antialiased outline has fewer partly clear pixels than this, as a share of all that show. */
const MOST_EDGE_SHARE = 0.3;

const isShown = ({ hidden }: Layer) => !hidden;

function blendOf({ blendMode = 'normal' }: Layer): BlendMode | undefined {
  const name = { 'linear dodge': 'add', 'pass through': 'normal' }[blendMode as string] ?? blendMode.replace(' ', '-');
  return name in BLEND_MODES ? (name as BlendMode) : undefined;
}

/** Each layer with those that are clipped to it, bottom first. */
function stacksOf(layers: readonly Layer[] = []): [base: Layer, ...clipped: Layer[]][] {
  const stacks: [Layer, ...Layer[]][] = [];
  for (const layer of layers) {
    if (layer.clipping && stacks.length > 0) stacks.at(-1)!.push(layer);
    else stacks.push([layer]);
  }
  return stacks;
}

function isSoft(image: PixelData | undefined, channel: number): boolean {
  if (!image) return false;
  const { data } = toPixels(image);
  const fullScale = fullScaleOf(data);
  let [showing, partial] = [0, 0];
  for (let at = channel; at < data.length; at += 4) {
    if (data[at]! > 0) showing++;
    if (data[at]! > 0 && data[at]! < fullScale) partial++;
  }
  return partial > MOST_EDGE_SHARE * showing;
}

const hasMask = ({ mask }: Layer) => mask !== undefined && !mask.disabled;
const hasSoftMask = (layer: Layer) => hasMask(layer) && isSoft(getLayerMaskImageData(layer), 0);

const hasStyle = ({ effects }: Layer) =>
  effects &&
  !effects.disabled &&
  Object.values(effects)
    .flat()
    .some((effect) => effect?.enabled);

function hasBlendIf({ blendingRanges: all }: Layer): boolean {
  if (!all) return false;
  const ranges = all.ranges.flatMap(({ sourceRange, destRange }) => [sourceRange, destRange]);
  return [all.compositeGrayBlendSource, all.compositeGraphBlendDestinationRange, ...ranges].some(
    (range) => range.length > 0 && range.join() !== '0,0,255,255',
  );
}

function hasLiveMask(layer: Layer): boolean {
  const { mask, realMask, vectorMask, vectorFill } = layer;
  const isShaded = mask?.userMaskFeather || mask?.vectorMaskFeather || (mask?.userMaskDensity ?? 1) < 1;
  const isUndrawn = vectorMask && !vectorMask.disable && !vectorFill && !mask?.fromVectorData;
  return Boolean((hasMask(layer) && isShaded) || isUndrawn || (realMask && !realMask.disabled));
}

/** What Photoshop works out as it draws, and so does not store in a layer's pixels. */
function lossesOf(layer: Layer, clipped: readonly Layer[]): string[] {
  const { children, blendMode } = layer;
  const isBase = clipped.some(isShown);
  return [
    layer.adjustment && 'the adjustment layer',
    layer.vectorFill && !hasPixels(layer) && 'the fill layer',
    layer.artboard && 'the edges of the artboard',
    hasStyle(layer) && 'the style of',
    !blendOf(layer) && `the ${blendMode} mode of`,
    (hasBlendIf(layer) || layer.knockout || layer.channelBlendingRestrictions?.length) && 'the advanced blending of',
    (hasLiveMask(layer) || (children && children.length > 1 && hasSoftMask(layer))) && 'the exact mask of',
    children && layer.clipping && 'the clipping of',
    isBase &&
      (hasSoftMask(layer) || (hasPixels(layer) && isSoft(getLayerImageData(layer), 3))) &&
      'the soft clipping to',
  ].flatMap((loss) => (loss ? `${loss} “${layer.name}”` : []));
}

const lossesIn = (layers?: readonly Layer[]): string[] =>
  stacksOf(layers)
    .filter(([base]) => isShown(base))
    .flatMap((stack) =>
      stack
        .filter(isShown)
        .flatMap((layer, index) => [...lossesOf(layer, index ? [] : stack.slice(1)), ...lossesIn(layer.children)]),
    );

export function readPsdLayers(bytes: Bytes): LayeredFile {
  const { children, width, height, imageResources } = readDocument(bytes);
  const leaves = leavesOf(children).map(({ layer }) => layer);
  const refs = refsOf(leaves);

  function partsOf(layer: Layer): Part[] {
    const { name, opacity = 1, fillOpacity = 1 } = layer;
    const look = {
      name: name || 'Layer',
      opacity: opacity * fillOpacity,
      blend: blendOf(layer) ?? 'normal',
      visible: isShown(layer),
    };
    if (layer.children)
      return [{ ...look, members: partsIn(layer.children), passesThrough: layer.blendMode === 'pass through' }];
    const ref = refs.get(layer);
    return ref ? [{ ...look, ref, position: [ref.center[0] - width / 2, ref.center[1] - height / 2] }] : [];
  }

  /** Clipped layers mix with their base alone, and the result takes the base's opacity, mode and visibility. */
  function partsOfStack([base, ...clipped]: [Layer, ...Layer[]]): Part[] {
    const [[bottom], others] = [partsOf(base), clipped.flatMap(partsOf)];
    if (!bottom) return others;
    const { name, opacity, blend, visible } = bottom;
    if (others.length === 0 || (opacity === 1 && blend === 'normal' && visible)) return [bottom, ...others];
    const members = [{ ...bottom, opacity: 1, blend: 'normal', visible: true } as const, ...others];
    return [{ name, opacity, blend, visible, members, passesThrough: false }];
  }

  const partsIn = (layers?: readonly Layer[]): Part[] => stacksOf(layers).flatMap(partsOfStack);

  return {
    parts: partsIn(children),
    hasFlatPicture: imageResources?.versionInfo?.hasRealMergedData !== false,
    pictureCount: leaves.length,
    overflows: leaves.some(
      ({ left, top, right, bottom }) => left! < 0 || top! < 0 || right! > width || bottom! > height,
    ),
    losses: lossesIn(children),
  };
}
