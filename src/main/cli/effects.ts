import type { Command } from 'commander';
import { effectCatalog } from '@/shaders/registry';
import { EFFECT_CATEGORIES, MIX_PARAM, type EffectSpec } from '@/shared/effect-spec';
import { findEffectSpec } from '@/shared/format/typed-values';
import type { Param } from '@/shared/params';
import { printOutput } from '../launch';

function table(rows: string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]!.length));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ');
  return rows.map((row) => `  ${line(row).trimEnd()}\n`).join('');
}

function valuesOf(param: Param): string {
  switch (param.kind) {
    case 'number':
      return `${param.min} to ${param.max}`;
    case 'choice':
      return Object.keys(param.options).join('|');
    case 'file':
      return param.extensions.map((extension) => `*.${extension}`).join('|');
    default:
      return {
        toggle: 'on|off',
        color: '#rrggbb',
        colors: '#rrggbb,...',
        point: 'x,y',
        numbers: 'n,n,...',
        text: 'text',
      }[param.kind];
  }
}

function defaultOf({ initial }: Param): string {
  if (typeof initial === 'boolean') return initial ? 'on' : 'off';
  return initial === null ? 'automatic' : String(initial) || 'none';
}

function describe({ type, label, help, params }: EffectSpec): string {
  const rows = Object.entries({ ...params, mix: MIX_PARAM }).map(([name, param]) => [
    name,
    valuesOf(param),
    defaultOf(param),
    param.help,
  ]);
  return `${type} (${label})\n${help}\n\n${table([['NAME', 'VALUES', 'DEFAULT', ''], ...rows])}`;
}

function listAll(): string {
  const sections = EFFECT_CATEGORIES.flatMap((category) => {
    const specs = [...effectCatalog.values()].filter((spec) => spec.category === category);
    const rows = specs.map(({ type, help, params }) => `  ${type}: ${Object.keys(params).join(', ')}\n      ${help}\n`);
    return rows.length > 0 ? `${category}\n${rows.join('')}` : [];
  });
  return `${sections.join('\n')}\n"keystack effects TYPE" gives ranges and defaults.\n`;
}

export function addEffectsCommand(program: Command): void {
  program
    .command('effects')
    .description('list effects and their parameters')
    .argument('[type]', 'one effect, in full')
    .action((type?: string) => printOutput(type ? describe(findEffectSpec(type, effectCatalog)) : listAll()));
}
