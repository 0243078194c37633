import { Option, type Command } from 'commander';
import { effectCatalog } from '@/shaders/registry';
import { UsageError } from '@/shared/errors';
import { EXPORT_FORMATS } from '@/shared/export';
import { applyOverride, findTypedLayer } from '@/shared/format/typed-values';
import { fileStem } from '@/shared/paths';
import type { Project, Variant } from '@/shared/project';
import { pathsOf } from '@/shared/project-paths';
import { applyVariant } from '@/shared/variants';
import { loadProject } from '../files/documents';
import { resolveTyped } from '../files/links';
import { collect, destinationOf, withExportOptions, type ExportOptions } from './export-options';
import { runJob } from './run-job';
import { resolveEffectPaths } from './typed-paths';

interface RenderOptions extends ExportOptions {
  readonly variants?: boolean;
  readonly variant?: string;
  readonly set?: string[];
  readonly layer?: string;
}

/** Undefined stands for the project's own values. */
function chosenVariants({ variants }: Project, options: RenderOptions): readonly (Variant | undefined)[] {
  const isNamed = options.output.includes('{variant}');
  if (!options.variants && options.variant === undefined) {
    if (isNamed) throw new UsageError('{variant} needs --variants or --variant.');
    return [undefined];
  }
  if (variants.length === 0) throw new UsageError('the project has no variants.');
  if (options.variants) {
    if (!isNamed) throw new UsageError(`${options.output}: --variants needs {variant} in the name.`);
    return variants;
  }
  const found = variants.find(({ name }) => name === options.variant);
  const names = variants.map(({ name }) => `"${name}"`).join(', ');
  if (!found) throw new UsageError(`no variant is called "${options.variant}". There is ${names}.`);
  return [found];
}

async function render(typedPath: string, options: RenderOptions): Promise<void> {
  const destination = destinationOf(options);
  const path = resolveTyped(typedPath);
  const saved = await loadProject(path);
  const layerId = options.layer === undefined ? undefined : findTypedLayer(saved, options.layer).id;
  if (layerId && EXPORT_FORMATS[destination.settings.format].kind !== 'look') {
    throw new UsageError(`${options.output}: --layer needs cube, shader or gdshader.`);
  }
  const settings = { ...destination.settings, layerId };
  const requests = chosenVariants(saved, options).map((variant) => {
    const project = (options.set ?? []).reduce(
      (changed, override) => applyOverride(changed, override, effectCatalog, resolveEffectPaths),
      variant ? applyVariant(saved, variant) : saved,
    );
    const subject = { project: { ...project, variants: [] } };
    return { ...destination, settings, subject, name: fileStem(path), variant: variant?.name };
  });
  await runJob(requests, [path, ...pathsOf(saved, effectCatalog)], options.force);
}

export function addRenderCommand(program: Command): void {
  withExportOptions(program.command('render'))
    .description('export a project')
    .argument('<project>', 'a .keystack file')
    .option('--variants', 'export every variant; the output must hold {variant}')
    .addOption(new Option('--variant <name>', 'export one variant').conflicts('variants'))
    .option('--set <layer.effect.param=value>', 'override one value; may be repeated', collect)
    .option('--layer <name>', 'whose effects go into a LUT or a shader')
    .action(render);
}
