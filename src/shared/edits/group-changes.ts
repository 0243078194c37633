// What an edit among groups cannot keep, in the artist's words.
import { SAME_TIME } from '../animation';
import { effectLabel } from '../effect-spec';
import { isCropped } from '../layer-geometry';
import { BLEND_MODES } from '../layer-params';
import { allLayers, childrenOf, visibleLayers, visiblePaths } from '../layer-tree';
import { isSoundOnly, type FactsOf } from '../media-facts';
import { passesThrough, readsBelow } from '../placing';
import type { Layer, Project } from '../project';
import { applySolo } from '../solo';
import { isGroup } from '../sources';
import { usersOfLayers } from '../wiring';
import type { Crossing } from './crossing';
import { spanInList } from './timing';

const picturesAmong = (layers: readonly Layer[], factsOf: FactsOf) =>
  visibleLayers(layers).filter((layer) => !isSoundOnly(factsOf(layer)));

function showTogether(a: Layer, b: Layer, factsOf: FactsOf): boolean {
  const [first, second] = [spanInList(a, factsOf), spanInList(b, factsOf)];
  return Math.max(first.from, second.from) < Math.min(first.to, second.to) - SAME_TIME;
}

/** `member` is the layer as it is inside the group. */
export function crossingChanges(member: Layer, { way, group, project, catalog, factsOf }: Crossing): string[] {
  if (isSoundOnly(factsOf(member))) return [];
  const [name, groupName] = [`“${member.name}”`, `“${group.name}”`];
  const users = usersOfLayers(project);
  const others = picturesAmong(childrenOf(group), factsOf).filter(({ id }) => id !== member.id);
  const overlaps = others.some((other) => showTogether(other, member, factsOf));
  const mixing = [member, ...others].find((layer) => readsBelow(layer, catalog));
  const effects = group.effects.filter(({ enabled }) => enabled).map((effect) => effectLabel(effect, catalog));
  const isIn = way === 'in';
  const would = `${name} would ${isIn ? 'take' : 'lose'}`;
  const ofMatte = users.has(member.id) && !isIn && group.opacity !== 1;
  const ofPicture = [
    effects.length > 0 && `${would} the effects of ${groupName}: ${effects.join(', ')}.`,
    isCropped(group) && `${would} the crop of ${groupName}.`,
    group.sampling !== 'smooth' && `${would} the sampling of ${groupName}.`,
    group.opacity !== 1 && isIn && `${would} the opacity of ${groupName}.`,
    group.opacity !== 1 && !isIn && overlaps && `The layers of ${groupName} would show through each other.`,
    group.blend !== 'normal' &&
      (isIn || overlaps) &&
      `${name} would blend ${isIn ? `with ${groupName}` : 'by itself'} as ${BLEND_MODES[group.blend]}.`,
    mixing && !passesThrough(group) && `“${mixing.name}” would mix with other layers than it does now.`,
    users.has(group.id) && `“${users.get(group.id)![0]!.name}” takes a wire from ${groupName}, which would change.`,
  ];
  return [
    ...(member.visible ? ofPicture : []),
    ofMatte && `The matte that ${name} gives would take the opacity of ${groupName}.`,
  ].filter((change) => typeof change === 'string');
}

/** The layers that are seen, bottom first, and those that are heard. */
function presenceIn(project: Project, factsOf: FactsOf) {
  const paths = visiblePaths(applySolo(project, factsOf).layers);
  const leavesOf = (some: Layer[][]) => some.map((path) => path.at(-1)!);
  const heard = leavesOf(paths.filter((path) => !path.some(({ muted }) => muted)));
  return { seen: picturesAmong(leavesOf(paths), factsOf), heard: heard.filter((layer) => factsOf(layer)?.sound) };
}

/** Layers that a hidden, muted or soloed group would show or hide. */
export function presenceChanges(before: Project, after: Project, factsOf: FactsOf): string[] {
  const [was, is] = [presenceIn(before, factsOf), presenceIn(after, factsOf)];
  const onlyIn = (some: Layer[], others: Layer[], change: string) =>
    some.filter(({ id }) => !others.some((other) => other.id === id)).map(({ name }) => `“${name}” would ${change}.`);
  return [
    ...onlyIn(was.seen, is.seen, 'be hidden'),
    ...onlyIn(is.seen, was.seen, 'come into view'),
    ...onlyIn(was.heard, is.heard, 'be silent'),
    ...onlyIn(is.heard, was.heard, 'be heard'),
  ];
}

/** For an edit that is not meant to restack. Hidden layers count, as they may give a matte or be shown again. */
export function orderChanges(before: Project, after: Project, factsOf: FactsOf): string[] {
  const picturesOf = ({ layers }: Project) =>
    allLayers(layers).filter((layer) => !isGroup(layer) && !isSoundOnly(factsOf(layer)));
  const [was, is] = [picturesOf(before), picturesOf(after)];
  const index = was.findIndex(({ id }, at) => id !== is[at]?.id);
  return index < 0 ? [] : [`“${was[index]!.name}” would move in front of “${is[index]!.name}”.`];
}
