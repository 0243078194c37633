import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalog, effectCatalog } from '@/shaders/registry';
import { mutationsOf, SEEDED } from '@/testing/mutations';
import { UsageError } from '../errors';
import { readProject } from './project-file';
import { applyOverride, parseEffect } from './typed-values';

const parse = (text) => parseEffect(text, effectCatalog);

describe('an effect as typed', () => {
  test('sets what it names, and leaves the rest at its default', () => {
    expect(parse('HSV:Hue=120, saturation=.5,mix=25%')).toMatchObject({
      type: 'hsv',
      mix: 0.25,
      params: { hue: 120, saturation: 0.5, value: 1 },
    });
    expect(parse('chroma-key:colour=0F0').params.color).toBe('#00ff00');
  });

  test('keeps the commas inside a value', () => {
    const params = { at: { kind: 'point', initial: [0, 0] }, file: { kind: 'file', initial: '' } };
    const catalog = new Map([['stamp', { type: 'stamp', params }]]);
    expect(parseEffect('stamp:at=1,-2,file=C:\\a, b.png', catalog).params).toEqual({
      at: [1, -2],
      file: 'C:\\a, b.png',
    });
  });

  test.each([
    ['hvs', /no effect "hvs"/],
    ['hsv:tint=1', /has no "tint".*hue, saturation, value/],
    ['hsv:hue', /hue=VALUE/],
    ['hsv:hue=', /expected a number/],
    ['hsv:saturation=1,5', /expected a number/],
    ['hsv:saturation=-1', /saturation=-1: too small/],
    ['hsv:__proto__=1', /has no/],
  ])('%s is refused with its cause', (text, cause) => expect(() => parse(text)).toThrow(cause));

  test('any slip gives an effect that a project accepts, or a usage error', async () => {
    const samples = [...effectCatalog.values()].map(({ type, params }) => {
      const values = Object.entries(params).filter(([, { initial }]) => initial !== null);
      return `${type}:${values.map(([name, { initial }]) => `${name}=${initial}`).join()}`;
    });
    samples.forEach((sample) => expect(() => parse(sample), sample).not.toThrow());
    const property = fc.property(fc.oneof(...samples.map(mutationsOf)), (text) => {
      try {
        readProject({ layers: [{ source: { type: 'solid' }, effects: [parse(text)] }] }, catalog);
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
      }
    });
    await fc.assert(property, SEEDED);
  });
});

describe('an override', () => {
  const effects = [{ type: 'hsv', name: 'Shirt' }, { type: 'hsv', id: 'hair' }, { type: 'despill' }];
  const project = readProject({ layers: [{ source: { type: 'file', path: 'take.2.mp4' }, effects }] }, catalog);
  const paramsAfter = (text) =>
    applyOverride(project, text, effectCatalog).layers[0].effects.map(({ params }) => params);

  test('finds its effect by name, id or type', () => {
    expect(paramsAfter('take.2.mp4.shirt.hue=1.5')).toMatchObject([{ hue: 1.5 }, { hue: 0 }, {}]);
    expect(paramsAfter('take.2.hair.hue=9')).toMatchObject([{ hue: 0 }, { hue: 9 }, {}]);
    expect(paramsAfter('take.2.despill.amount=0.5')[2].amount).toBe(0.5);
  });

  test('never guesses', () => {
    expect(() => paramsAfter('take.2.hsv.hue=1')).toThrow(/more than one/);
    expect(() => paramsAfter('sky.hsv.hue=1')).toThrow(/no layer is called "sky".*take.2.mp4/);
    expect(() => paramsAfter('hue=1')).toThrow(/LAYER.EFFECT.PARAMETER=VALUE/);
  });
});
