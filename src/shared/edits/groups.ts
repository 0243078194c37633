// Edits that change which group a layer is in. They keep the picture and the sound, or warn of what they cannot keep.
import { SAME_TIME } from '../animation';
import { createGroupSource, createLayer } from '../create';
import { effectLabel } from '../effect-spec';
import { childrenOf, findLayer, pathToLayer, withChildren } from '../layer-tree';
import type { Id, Layer, Project } from '../project';
import { isGroup } from '../sources';
import { usersOfLayers } from '../wiring';
import { copyLayers, idsFreeIn } from './copies';
import { crossGroup, type Crossing, type Regrouping, type Way } from './crossing';
import { inTurn, outermostLayers, replaceLayers, siblingsOf, type Edit } from './edit';
import { crossingChanges, orderChanges, presenceChanges } from './group-changes';
import { insertLayers, takeOut, type Place } from './layers';
import { afterCopy } from './references';
import { restructuring } from './restructuring';
import { clockInside, retimeVariants, spanInList, toLayerTime, trimmedTo, type Span } from './timing';

const groupsAbove = (project: Project, id: Id): Layer[] => pathToLayer(project.layers, id).slice(0, -1);

const groupsAt = (project: Project, place: Place | undefined): Layer[] =>
  !place ? [] : place.relation === 'inside' ? pathToLayer(project.layers, place.id) : groupsAbove(project, place.id);

/** A layer's span in the time of its list. What lies before the timeline starts cuts nothing off. */
function spanOnTimeline(layer: Layer, { clock, factsOf }: Crossing): Span {
  const { from, to } = spanInList(layer, factsOf);
  return { from: from > toLayerTime(clock, 0) + SAME_TIME ? from : -Infinity, to };
}

/** A group that lasts long enough for a newcomer. Its members keep the trim that it gave them. */
function lengthenedFor(newcomer: Layer, crossing: Crossing): Layer {
  const { group, factsOf } = crossing;
  const [own, wanted] = [spanOnTimeline(group, crossing), spanInList(newcomer, factsOf)];
  const [isEarlier, isLater] = [wanted.from < own.from - SAME_TIME, wanted.to > own.to + SAME_TIME];
  const inside = (time: number) => (time - group.start) * group.speed;
  const kept = { from: isEarlier ? inside(own.from) : -Infinity, to: isLater ? inside(own.to) : Infinity };
  const members = childrenOf(group).map((member) => trimmedTo(member, kept, factsOf));
  return {
    ...withChildren(group, members),
    ...(isEarlier && { in: wanted.from - group.start }),
    ...(isLater && { out: Number.isFinite(wanted.to) ? wanted.to - group.start : null }),
  };
}

/** Puts a layer that is not in the project at a place, as it showed inside the groups `from` of `origin`. */
const transplant =
  (layer: Layer, from: readonly Layer[], origin: Project, place: Place | undefined, regrouping: Regrouping): Edit =>
  (project) => {
    const to = groupsAt(project, place);
    const locked = to.find((group) => group.locked);
    if (locked) throw new Error(`“${locked.name}” is locked. Unlock it to put a layer into it.`);
    const shared = from.filter(({ id }, depth) => id === to[depth]?.id).length;
    const crossingAt = (way: Way, groups: readonly Layer[], depth: number): Crossing => ({
      ...regrouping,
      way,
      group: groups[depth]!,
      clock: clockInside(groups.slice(0, depth)),
      project: origin,
    });
    let [moved, edited] = [layer, project];
    for (let depth = from.length - 1; depth >= shared; depth--) {
      const crossing = crossingAt('out', from, depth);
      crossingChanges(moved, crossing).forEach(regrouping.warn);
      moved = trimmedTo(crossGroup(moved, crossing), spanOnTimeline(crossing.group, crossing), regrouping.factsOf);
    }
    for (let depth = shared; depth < to.length; depth++) {
      const crossing = crossingAt('in', groupsAt(edited, place), depth);
      edited = replaceLayers([crossing.group.id], () => [lengthenedFor(moved, crossing)])(edited);
      moved = crossGroup(moved, crossing);
      crossingChanges(moved, crossing).forEach(regrouping.warn);
    }
    return inTurn([insertLayers([moved], place), retimeVariants(layer, moved.speed)])(edited);
  };

/** Each goes above the one before it. */
const relocate = (layers: readonly Layer[], place: Place, regrouping: Regrouping): Edit =>
  inTurn(
    layers.map(({ id }, index) => (project) => {
      const next: Place = index === 0 ? place : { relation: 'above', id: layers[index - 1]!.id };
      const arrive = transplant(findLayer(project, id)!, groupsAbove(project, id), project, next, regrouping);
      return inTurn([takeOut([id]), arrive])(project);
    }),
  );

const keepingPresence = ({ factsOf, warn }: Regrouping, edit: Edit): Edit =>
  restructuring((project) => {
    const edited = edit(project);
    presenceChanges(project, edited, factsOf).forEach(warn);
    return edited;
  });

export const moveLayers = (ids: readonly Id[], place: Place, regrouping: Regrouping): Edit =>
  keepingPresence(regrouping, (project) => {
    const path = pathToLayer(project.layers, place.id);
    const canHold = place.relation !== 'inside' || isGroup(path.at(-1));
    if (path.length === 0 || !canHold || path.some(({ id }) => ids.includes(id))) return project;
    return relocate(outermostLayers(project.layers, ids), place, regrouping)(project);
  });

/** Moves layers past their next neighbour: up with 1, down with -1. */
export const restackLayers =
  (ids: readonly Id[], direction: 1 | -1, regrouping: Regrouping): Edit =>
  (project) => {
    const leading = outermostLayers(project.layers, ids).at(direction > 0 ? -1 : 0);
    const siblings = leading ? siblingsOf(project, leading.id) : [];
    const neighbour = siblings[siblings.indexOf(leading!) + direction];
    return neighbour
      ? moveLayers(ids, { id: neighbour.id, relation: direction > 0 ? 'above' : 'below' }, regrouping)(project)
      : project;
  };

/** The group takes the place of the topmost layer. */
export const groupLayers = (ids: readonly Id[], regrouping: Regrouping): Edit =>
  keepingPresence(regrouping, (project) => {
    const layers = outermostLayers(project.layers, ids);
    if (layers.length === 0) return project;
    const group = createLayer(createGroupSource([]));
    const edited = inTurn([
      insertLayers([group], { relation: 'above', id: layers.at(-1)!.id }),
      relocate(layers, { relation: 'inside', id: group.id }, regrouping),
    ])(project);
    orderChanges(project, edited, regrouping.factsOf).forEach(regrouping.warn);
    return edited;
  });

/** The members take over the group's transform, timing, opacity, volume and switches. */
export const ungroupLayer = (id: Id, regrouping: Regrouping): Edit =>
  keepingPresence(regrouping, (project) => {
    const group = findLayer(project, id);
    if (!group || !isGroup(group)) return project;
    const { warn, catalog } = regrouping;
    const nodes = group.effects.map((effect) => effectLabel(effect, catalog));
    if (nodes.length > 0) warn(`The nodes of “${group.name}” would be deleted: ${nodes.join(', ')}.`);
    for (const user of usersOfLayers(project).get(id) ?? []) {
      warn(`The wire from “${group.name}” to “${user.name}” would break.`);
    }
    return inTurn([relocate(childrenOf(group), { relation: 'above', id }, regrouping), takeOut([id])])(project);
  });

/** Where a layer that was cut lay, as far as its neighbours are still there. */
function formerPlace(id: Id, origin: Project, project: Project): Place | undefined {
  const [siblings, group] = [siblingsOf(origin, id), groupsAbove(origin, id).at(-1)];
  const index = siblings.findIndex((layer) => layer.id === id);
  const places: Place[] = [
    ...siblings
      .slice(0, index)
      .toReversed()
      .map(({ id }) => ({ relation: 'above', id }) as const),
    ...siblings.slice(index + 1).map(({ id }) => ({ relation: 'below', id }) as const),
    ...(group ? [{ relation: 'inside', id: group.id } as const] : []),
  ];
  return places.find((place) => findLayer(project, place.id));
}

/** Copies layers of an earlier project into this one. With no place, those that were cut go back where they were. */
export const pasteLayers = (
  origin: Project,
  ids: readonly Id[],
  place: Place | undefined,
  regrouping: Regrouping,
): Edit =>
  restructuring((project) => {
    const originals = outermostLayers(origin.layers, ids);
    const { copies, ids: newIds } = copyLayers(originals, idsFreeIn(project.layers));
    const pastes = originals.map(({ id }, index): Edit => (edited) => {
      const copy = copies[index]!;
      const next: Place | undefined = index === 0 ? place : { relation: 'above', id: copies[index - 1]!.id };
      const chosen = !place && copy.id === id ? formerPlace(id, origin, edited) : next;
      return transplant(copy, groupsAbove(origin, id), origin, chosen, regrouping)(edited);
    });
    return inTurn([afterCopy(newIds, origin), ...pastes])(project);
  }, origin);
