// Writes a small fitted network as a GLSL function. A software driver runs it four times as fast with its weights as
// constants, and compiles it ten times as fast.
import { range } from 'es-toolkit';

export interface Network {
  /** Every width is a multiple of four. `weights` has a row for each output. */
  readonly layers: readonly { readonly weights: readonly (readonly number[])[]; readonly biases: readonly number[] }[];
  /** For a network that serves each level of a pyramid: what that level adds to the first layer's biases. */
  readonly byLevel: readonly (readonly number[])[];
}

const GROUP = 4;

const typeOf = (groups: number) => (groups === 1 ? 'vec4' : `mat${groups}x4`);
const inGroup = <T>(values: readonly T[], group: number) => values.slice(GROUP * group, GROUP * (group + 1));

/** Each argument is a vec4, or a matrix of `groupsPerArgument` of them. A network with levels reads `uLevel`. */
export function networkGlsl(name: string, { layers, byLevel }: Network, groupsPerArgument = 1): string {
  const argumentNames = range(layers[0]!.weights[0]!.length / GROUP / groupsPerArgument).map(
    (index) => `given${index}`,
  );
  let values = argumentNames.flatMap((each) =>
    groupsPerArgument === 1 ? each : range(groupsPerArgument).map((column) => `${each}[${column}]`),
  );
  const statements = layers.flatMap(({ weights, biases }, layer) => {
    const inputs = values;
    values = range(biases.length / GROUP).map((group) => `layer${layer}group${group}`);
    return values.map((value, group) => {
      const rows = inGroup(weights, group);
      const terms = inputs.map((input, from) => `${input} * mat4(${rows.flatMap((row) => inGroup(row, from))})`);
      if (layer === 0 && byLevel.length > 0) terms.push(`uLevel[${group}]`);
      const sum = [`vec4(${inGroup(biases, group)})`, ...terms].join(' + ');
      return `  vec4 ${value} = ${layer < layers.length - 1 ? `max(${sum}, 0.0)` : sum};`;
    });
  });
  return [
    byLevel[0] ? `uniform vec4 uLevel[${byLevel[0].length / GROUP}];` : '',
    `${typeOf(values.length)} ${name}(${argumentNames.map((each) => `${typeOf(groupsPerArgument)} ${each}`)}) {`,
    ...statements,
    `  return ${typeOf(values.length)}(${values});`,
    '}',
  ].join('\n');
}
