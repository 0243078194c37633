import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, fileLayer, keystack, readPng, test, writeProject } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';
import { drawInGodot } from './godot-host.js';
import { chart, expectPicture, render, renderEach, writePicture } from './pictures.js';
import { runShader } from './shader-host.js';

const GRADE = [
  { type: 'exposure', params: { exposure: -0.3, contrast: 0.9 } },
  { type: 'white-balance', params: { grey: '#8a8078', tint: 0.2 } },
  { type: 'color-wheels', params: { lift: 0.2, gammaTint: [0.2, -0.1] }, mix: 0.7 },
  { type: 'hsv', params: { hue: 25, saturation: 0.9 } },
  { type: 'levels', params: { gamma: 1.2, outWhite: 0.95 } },
];

const MEASURED = {
  subjectBlack: '#101418',
  subjectWhite: '#f0e8e0',
  backgroundBlack: '#282020',
  backgroundWhite: '#c8d8e8',
};

const GAME_LOOK = [
  { type: 'palette-swap', params: { from: ['#113300', '#ddeebb', '#ffffff'], to: ['#ff00ff', '#801020', '#204060'] } },
  { type: 'chroma-key', params: { color: '#33cc33', threshold: 0.4 } },
  { type: 'despill', params: { color: '#33cc33', amount: 0.5 } },
  { type: 'luma-key', params: { remove: 'brights' }, mix: 0.5 },
  { type: 'selective-hsv', params: { hue: 90, softness: 0.5 } },
  { type: 'colorize', params: { amount: 0.2 } },
  { type: 'hsv', params: { hue: 200 } },
  { type: 'invert' },
  { type: 'match-background', params: MEASURED },
  ...GRADE,
];

async function exportBeside(at, effects, output) {
  const project = { width: 64, height: 64, layers: [fileLayer('chart.png', { name: 'Hero "1" $LOOK', effects })] };
  const expected = await render(at, 'look', project);
  await keystack(['render', at('look.keystack'), '-o', at(output)]);
  return { expected, text: readFileSync(at(output), 'utf8') };
}

const numbersIn = (text) => text.match(/-?\d+\.\d+/g).map(Number);

test("an exported LUT gives Keystack's picture in FFmpeg", async ({ at }) => {
  writePicture(at('chart.png'), (x, y) => [...chart(x, y).slice(0, 3), 1]);
  const curves = { type: 'curves', params: { master: [0, 0, 0.3, 0.25, 1, 1] } };
  const { expected } = await exportBeside(at, [...GRADE, curves], 'look.cube');
  ffmpeg(['-i', at('chart.png'), '-vf', `lut3d=${at('look.cube')}`, at('graded.png')]);
  const graded = readPng(at('graded.png'));
  expectPicture('LUT', (x, y) => graded.at(x, y).map((byte) => byte / 255), expected, 2);
});

test("the Unity shader compiles as HLSL, and through SPIR-V gives Keystack's picture", async ({ at }) => {
  writePicture(at('chart.png'), chart);
  const { expected, text } = await exportBeside(at, GAME_LOOK, 'look.shader');
  expect(text).toContain('Shader "Keystack/Hero _1_ _LOOK"');
  writeFileSync(at('UnityCG.cginc'), 'float4 UnityObjectToClipPos(float4 vertex) { return vertex; }\n');
  writeFileSync(at('look.hlsl'), /CGPROGRAM([^]*)ENDCG/.exec(text)[1]);
  const compile = (stage, ...more) =>
    execFileSync('glslangValidator', [
      '-V',
      '-D',
      '-S',
      stage,
      '-e',
      stage,
      '-o',
      at('look.spv'),
      ...more,
      at('look.hlsl'),
    ]);
  compile('vert');
  compile('frag');
  compile('frag', '-DUNITY_COLORSPACE_GAMMA');
  const options =
    '--es --version 300 --glsl-emit-ubo-as-plain-uniforms --rename-interface-variable in 0 uv --rename-interface-variable in 1 tint';
  const fragment = execFileSync('spirv-cross', [at('look.spv'), ...options.split(' ')], { encoding: 'utf8' });
  const properties = [...text.matchAll(/^ +(_\w+) \(".*\) = (.*)$/gm)].map(([, name, value]) => [
    name,
    numbersIn(value),
  ]);
  const shader = { fragment, varyings: { uv: 'uv', tint: 'tint' }, uniforms: Object.fromEntries(properties) };
  expect(shader.uniforms._HsvHue).toEqual([200]);
  expectPicture('Unity', await runShader(readPng(at('chart.png')), shader), expected, 2);
});

test("every effect that a shader carries gives Keystack's picture in Godot, alone and with all the others", async ({
  at,
}) => {
  test.skip(process.platform !== 'linux', "This needs Debian's godot3.");
  writePicture(at('chart.png'), chart);
  const looks = { ...Object.fromEntries(GAME_LOOK.map((effect) => [effect.type, [effect]])), all: GAME_LOOK };
  const layers = Object.entries(looks).map(([name, effects]) => fileLayer('chart.png', { name, effects }));
  const project = writeProject(at('looks.keystack'), { layers });
  const names = Object.keys(looks);
  for (const name of names) {
    const { stderr } = await keystack(['render', project, '--layer', name, '-o', at(`${name}.gdshader`)]);
    expect(stderr).not.toContain('cannot carry');
  }
  const expected = await renderEach(
    at,
    layers.map((layer) => [layer]),
  );
  const drawn = await drawInGodot(at, names);
  for (const [index, name] of names.entries()) expectPicture(name, drawn[index], expected[index], 2);
});

test('the game look holds every effect that a shader can carry', () => {
  const folder = join(import.meta.dirname, '../../src/shaders/effects');
  const isPerPixel = (file) => readFileSync(join(folder, file), 'utf8').includes('vec4 apply(');
  const perPixel = globSync('*/*.glsl', { cwd: folder })
    .filter(isPerPixel)
    .map((file) => dirname(file));
  const withLongTables = ['curves', 'hue-curves', 'lut'];
  expect(new Set([...GAME_LOOK.map(({ type }) => type), ...withLongTables])).toEqual(new Set(perPixel));
});

test('nodes that a format cannot carry are named', async ({ at }) => {
  writePicture(at('chart.png'), chart);
  const effects = [
    { type: 'blur', name: 'Soften' },
    { type: 'luma-key' },
    { type: 'curves', params: { red: [0, 1, 1, 0] } },
  ];
  const layers = [
    fileLayer('chart.png', { name: 'hero', effects }),
    fileLayer('chart.png', { effects: [{ type: 'invert' }] }),
  ];
  const project = writeProject(at('two.keystack'), { layers });
  const messageFor = async (name) => (await keystack(['render', project, '--layer', 'hero', '-o', at(name)])).stderr;
  expect(await messageFor('look.cube')).toContain('cannot carry Soften, Luma Key;');
  expect(await messageFor('look.shader')).toContain('cannot carry Soften, Curves;');
});
