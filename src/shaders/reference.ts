// Writes docs/effects.md from the effect records.
import { EFFECT_CATEGORIES } from '@/shared/effect-spec';
import { acceptedRange, type Param } from '@/shared/params';
import type { EffectRecord } from './core/effect';
import { effectCatalog } from './registry';

const INTRODUCTION = `# Effects

This page is generated from the effect records; \`npm run docs\` rewrites it. Each picture shows
before on the left and after on the right. The names are those that projects, presets and \`-e\` use.

Every effect also has a **Mix** amount and a **Limit to** input (\`matte\`), inside which alone it acts. Lengths are in
the layer's own pixels. [Grading](grading.md) covers LUTs, variants and export to game engines, and
[Keying](keying.md) covers masks and wiring.

The pictures are drawn by \`scripts/doc-pictures.ts\`. Their subjects are from P3M-10k and AM-2k (Jizhizi Li et al., MIT),
and their background is from the OpenEXR sample images (© Industrial Light & Magic, BSD-3-Clause).`;

const code = (text: unknown) => `\`${text}\``;

function valuesOf(param: Param): string {
  switch (param.kind) {
    case 'number':
      return acceptedRange(param).join(' to ') + (param.unit && param.unit !== '%' ? ` ${param.unit}` : '');
    case 'choice':
      return Object.keys(param.options).map(code).join(', ');
    default:
      return (
        { toggle: 'on or off', color: 'colour', colors: 'colours', point: 'x, y' }[param.kind as string] ?? param.kind
      );
  }
}

function defaultOf({ initial }: Param): string {
  if (initial === null) return 'found';
  return String(initial) === '' ? 'none' : code(initial);
}

const table = (head: string[], rows: string[][]) =>
  rows.length > 0 ? [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n') : [];

const sectionOf = ({ type, label, help, params, inputs = {} }: EffectRecord) => [
  `### ${label}`,
  `${code(type)}. ${help}`,
  `![${label}: before and after](images/effects/${type}.webp)`,
  table(
    ['Parameter', 'Values', 'Default', 'Meaning'],
    Object.entries(params).map(([name, param]) => [code(name), valuesOf(param), defaultOf(param), param.help]),
  ),
  table(
    ['Side input', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [code(name), input.help]),
  ),
];

export function effectsReference(): string {
  const sections = EFFECT_CATEGORIES.map((category) => [
    `## ${category}`,
    [...effectCatalog.values()].filter((record) => record.category === category).map(sectionOf),
  ]);
  return `${[INTRODUCTION, sections].flat(5).join('\n\n')}\n`;
}
