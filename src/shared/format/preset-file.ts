import * as z from 'zod';
import type { EffectCatalog } from '../effect-spec';
import type { Preset } from '../project';
import { findNodeWiringFault } from '../wiring';
import { presetFromFormat1 } from './from-format-1';
import { parseFields, readDocument, writeDocument } from './json-document';
import { boundedNumber, textSchema } from './param-schema';
import { effectsSchema } from './project-schema';

const PRESET = { format: 'keystack-preset', label: 'preset', migrations: [presetFromFormat1] };
export const PRESET_EXTENSION = 'keypreset';

/** Validates plain data as a preset and fills in what it omits. */
export function readPreset(fields: unknown, catalog: EffectCatalog): Preset {
  const size = z.strictObject({ width: boundedNumber.min(1), height: boundedNumber.min(1) }).optional();
  const schema = z.strictObject({ name: textSchema.default(''), size, effects: effectsSchema(catalog) });
  const preset = parseFields(schema, fields);
  const takesLayer = preset.effects.some(({ inputs }) => Object.values(inputs).some((wire) => 'layer' in wire));
  const fault = takesLayer ? 'a preset cannot be wired to a layer.' : findNodeWiringFault(preset.effects);
  if (fault) throw new Error(fault);
  return preset;
}

export const parsePreset = (text: string, catalog: EffectCatalog): Preset =>
  readDocument(text, PRESET, (fields) => readPreset(fields, catalog));

export const serializePreset = (preset: Preset): string => writeDocument(PRESET, preset);
