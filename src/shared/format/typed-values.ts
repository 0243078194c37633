// Effects and their values as people type them on the command line.
import { createEffect } from '../create';
import { MIX_PARAM, type EffectCatalog, type EffectSpec } from '../effect-spec';
import { messageOf, UsageError } from '../errors';
import { allLayers, mapEffects } from '../layer-tree';
import type { Param, ParamValue } from '../params';
import { fileStem } from '../paths';
import type { Effect, Layer, Project } from '../project';
import { parseFields } from './json-document';
import { valueSchema } from './param-schema';

const TOGGLE_WORDS = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

/** A decimal number, or NaN. `Number` alone would take '' for 0. */
export const readNumber = (text: string): number =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;

const listItems = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

function untypedValue(param: Param, text: string): unknown {
  const asNumber = (item: string) => {
    const isPercentage = 'unit' in param && param.unit === '%' && item.endsWith('%');
    const value = isPercentage ? readNumber(item.slice(0, -1)) / 100 : readNumber(item);
    if (Number.isNaN(value)) throw new Error('expected a number, such as 0.5.');
    return value;
  };
  switch (param.kind) {
    case 'number':
      return asNumber(text);
    case 'point':
    case 'numbers':
      return listItems(text).map(asNumber);
    case 'colors':
      return listItems(text);
    case 'toggle':
      return TOGGLE_WORDS.get(text.trim().toLowerCase());
    case 'choice':
      return text.trim().toLowerCase();
    default:
      return text;
  }
}

export function findEffectSpec(type: string, catalog: EffectCatalog): EffectSpec {
  const spec = catalog.get(type.trim().toLowerCase());
  if (!spec) throw new UsageError(`there is no effect "${type}". "keystack effects" lists them.`);
  return spec;
}

/** `screen-colour` finds `screenColor`. */
const looseName = (name: string) =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('colour', 'color');

/** An effect with one `name=value` applied. */
function assign(effect: Effect, spec: EffectSpec, assignment: string): Effect {
  const [typedName = '', text] = assignment.split(/=(.*)/s);
  const params: Record<string, Param> = { ...spec.params, mix: MIX_PARAM };
  const name = Object.keys(params).find((each) => looseName(each) === looseName(typedName));
  if (!name) throw new UsageError(`${spec.type} has no "${typedName}". It has ${Object.keys(params).join(', ')}.`);
  if (text === undefined) throw new UsageError(`${spec.type}: write ${name}=VALUE.`);
  try {
    const value = parseFields(valueSchema(params[name]!), untypedValue(params[name]!, text)) as ParamValue;
    return name === 'mix'
      ? { ...effect, mix: value as number }
      : { ...effect, params: { ...effect.params, [name]: value } };
  } catch (cause) {
    throw new UsageError(`${spec.type}: ${name}=${text}: ${messageOf(cause)}`, { cause });
  }
}

/** Reads `type` or `type:name=value,name=value`. A value may hold commas of its own. */
export function parseEffect(text: string, catalog: EffectCatalog): Effect {
  const [type = '', assignments = ''] = text.split(/:(.*)/s);
  const spec = findEffectSpec(type, catalog);
  return assignments
    .split(/,(?= ?[\w-]+=)/)
    .filter(Boolean)
    .reduce((effect, assignment) => assign(effect, spec, assignment), createEffect(spec));
}

/** The one item that a word stands for. An id wins over a name. */
function findNamed<Item extends Layer | Effect>(
  items: readonly Item[],
  word: string,
  kind: string,
  namesOf: (item: Item) => string[],
): Item {
  const named = items.filter((item) => namesOf(item).some((name) => name.toLowerCase() === word.toLowerCase()));
  const found = items.find(({ id }) => id === word) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  if (named.length > 1) throw new UsageError(`more than one ${kind} is called "${word}". Use its id, or rename it.`);
  const choices = items.map((item) => `"${namesOf(item).find(Boolean)}"`).join(', ');
  throw new UsageError(`no ${kind} is called "${word}".${choices && ` There is ${choices}.`}`);
}

export const findTypedLayer = (project: Project, word: string): Layer =>
  findNamed(allLayers(project.layers), word, 'layer', ({ name }) => [name, fileStem(name)]);

/** Applies `layer.effect.param=value`. A layer's name may hold dots. `finish` may adjust the changed effect. */
export function applyOverride(
  project: Project,
  text: string,
  catalog: EffectCatalog,
  finish = (effect: Effect) => effect,
): Project {
  const [, layerWord, effectWord, assignment] = /^([^=]+)\.([^.=]+)\.([^.=]+=.*)$/s.exec(text) ?? [];
  if (!layerWord || !effectWord || !assignment) throw new UsageError(`"${text}" is not LAYER.EFFECT.PARAMETER=VALUE.`);
  const layer = findTypedLayer(project, layerWord);
  const target = findNamed(layer.effects, effectWord, `effect of "${layer.name}"`, ({ name, type }) => [name, type]);
  const changed = finish(assign(target, findEffectSpec(target.type, catalog), assignment));
  return mapEffects(project, (effect) => (effect === target ? changed : effect));
}
