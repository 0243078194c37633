import { range, sum } from 'es-toolkit';
import { expect, fileLayer, test } from '../support/command.js';
import { ffmpeg } from '../support/ffmpeg.js';
import { expectPicture, render, renderEach, writePicture } from './pictures.js';

const grey = (level) => [level, level, level, 1];
const spreadOf = (values) => 255 * (Math.max(...values) - Math.min(...values));

test('a shrunk picture keeps its slow changes in place, also when flipped or off the pixel grid', async ({ at }) => {
  const wave = (x, y) => 0.5 + 0.2 * Math.sin(x / 20) + 0.2 * Math.cos(y / 17);
  writePicture(at('wave.png'), (x, y) => grey(wave(x + 0.5 - 160, y + 0.5 - 160)), 320);
  const poses = [
    { scale: [0.5, 0.5], position: [0, 0] },
    { scale: [0.3, 0.7], position: [0.4, -1.25] },
    { scale: [-0.22, 0.22], position: [1.5, 0] },
  ];
  const pictures = await renderEach(
    at,
    poses.map((transform) => [fileLayer('wave.png', { transform })]),
  );
  for (const [index, { scale, position }] of poses.entries()) {
    const inSource = (along, axis) => (along + 0.5 - 32 - position[axis]) / scale[axis];
    expectPicture(`${scale}`, pictures[index], (x, y) => grey(wave(inSource(x, 0), inSource(y, 1))), 2);
  }
});

test('fine stripes shrink to flat grey, in a still and in video, upright or turned', async ({ at }) => {
  writePicture(at('stripes.png'), (x) => grey(x % 3 ? 0 : 1), 720);
  ffmpeg(['-loop', 1, '-i', at('stripes.png'), '-t', 0.2, '-pix_fmt', 'yuv420p', '-qp', 1, at('stripes.mp4')]);
  const cases = ['stripes.png', 'stripes.mp4'].flatMap((file) =>
    [0.13, 0.2, 0.3, 0.4].flatMap((scale) => [0, 20].map((rotation) => ({ file, scale, rotation }))),
  );
  const pictures = await renderEach(
    at,
    cases.map(({ file, scale, rotation }) => [fileLayer(file, { transform: { scale: [scale, scale], rotation } })]),
  );
  for (const [index, each] of cases.entries()) {
    const row = range(8, 56).map((x) => pictures[index](x, 32)[1]);
    expect.soft(spreadOf(row), JSON.stringify(each)).toBeLessThan(32);
    expect.soft(sum(row) / row.length).toBeCloseTo(1 / 3, 1);
  }
});

test('a shrunk edge has no halo and no fringe', async ({ at }) => {
  writePicture(at('edges.png'), (x, y) => (y < 100 ? grey(x < 100 ? 0.2 : 0.8) : [1, 0.6, 0.2, Number(x < 100)]), 200);
  const [picture] = await renderEach(at, [[fileLayer('edges.png', { transform: { scale: [0.31, 0.31] } })]]);
  const row = range(4, 60).map((x) => picture(x, 10)[0]);
  expect([Math.min(...row), Math.max(...row)]).toEqual([0.2, 0.8]);
  expectPicture('fringe', picture, (x, y) => (y > 40 ? [1, 0.6, 0.2, picture(x, y)[3]] : undefined));
});

test('a blur fades at edges inside the frame, and not where the frame cuts the layer off', async ({ at }) => {
  writePicture(at('wall.png'), () => grey(0.8));
  const blurred = (name, position) =>
    render(at, name, {
      width: 64,
      height: 64,
      layers: [fileLayer('wall.png', { transform: { position }, effects: [{ type: 'blur' }] })],
    });
  expectPicture('whole', await blurred('whole', [0, 0]), () => grey(0.8));
  const half = await blurred('half', [32, 0]);
  expectPicture('right', half, (x) => (x > 52 ? grey(0.8) : undefined));
  expect([0, 32, 63].map((y) => half(31, y)[3] + half(32, y)[3])).toEqual(Array(3).fill(expect.closeTo(1, 1)));
});
