// A model of Blender's Keying node, without its feather.
import { saturate, type Plate, type Variant } from './plate.ts';

/** The node's ways to treat an edge. The best settings of the real node use one at a time. */
type Edge = { kernelReach?: number; finish?: 'erode' | 'blur' };
type Space = { decode: (value: number) => number; encode: (value: number) => number };

const EDGES: Edge[] = [{}, { kernelReach: 1 }, { kernelReach: 2 }, { finish: 'erode' }, { finish: 'blur' }];
const NON_COLOUR: Space = { decode: (value) => value, encode: (value) => value };
const LINEAR: Space = {
  decode: (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4),
  encode: (value) => (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055),
};

/** Pre-blur: each pixel keeps its luma and takes its neighbours' mean chroma. */
function blurChroma(colours: Float32Array, kernel: Int32Array): Float32Array {
  const luma = (from: Float32Array, at: number) => 0.2126 * from[at]! + 0.7152 * from[at + 1]! + 0.0722 * from[at + 2]!;
  const blurred = colours.map((own, at) => {
    let sum = 0;
    for (let tap = 0; tap < kernel.length; tap++) sum += colours[at + kernel[tap]!] ?? own;
    return sum / kernel.length;
  });
  for (let at = 0; at < colours.length; at += 3) {
    const detail = luma(colours, at) - luma(blurred, at);
    for (let c = 0; c < 3; c++) blurred[at + c]! += detail;
  }
  return blurred;
}

const weigh = (first: number, second: number, balance: number) => balance * first + (1 - balance) * second;

function saturationOf(from: Float32Array, at: number, primary: number, balance: number): number {
  const others = weigh(from[at]!, from[at + 3 - primary]!, balance);
  return (from[at + primary]! - others) * Math.abs(1 - others);
}

function keyingNode(plate: Plate, space: Space, source: Float32Array, keyed: Float32Array, edge: Edge): Variant {
  const { colours, starts, primary, secondary } = plate;
  const { kernelReach = 0, finish } = edge;
  const kernel = plate.square(kernelReach).filter((step) => step !== 0);
  const allowedOutliers = kernel.length - Math.ceil(0.9 * kernel.length);
  const around = [...plate.square(1)];
  const cross = around.filter((_, tap) => tap % 2 === 1 || tap === 4);
  const screen = plate.screen.map(space.decode);

  return {
    size: 7,
    configure([strength, balance, blackShare, whiteShare, edgeShare, despill, despillBalance]) {
      // The key colour counts only through its saturation.
      const gain = 0.4 + 2.1 * strength!;
      const perSaturation = 1 / (gain * saturationOf(screen, 0, primary, balance!));
      // Counted from the screen's own matte, so that the search can move the key without losing the black level.
      const black = saturate(1 - (1.1 - blackShare!) / gain);
      const white = 1 - 0.8 * whiteShare! ** 2;
      const tolerance = 0.3 * edgeShare! ** 2;
      const raw = (at: number) => saturate(1 - perSaturation * saturationOf(keyed, at, primary, balance!));
      const clipped = (at: number) => {
        const own = raw(at);
        const level = own < black ? 0 : own >= white ? 1 : (own - black) / (white - black);
        if (level === own) return own;
        // The clips leave alone a pixel that differs from its neighbours.
        for (let tap = 0, outliers = 0; tap < kernel.length; tap++) {
          if (Math.abs(raw(at + kernel[tap]!) - own) >= tolerance && ++outliers > allowedOutliers) return own;
        }
        return level;
      };
      const matte = (at: number) => {
        if (finish === 'erode') return cross.reduce((least, step) => least && Math.min(least, clipped(at + step)), 1);
        if (finish === 'blur') return around.reduce((sum, step) => sum + clipped(at + step), 0) / around.length;
        return clipped(at);
      };
      return (at, pixel, needsColour) => {
        const start = starts[at]!;
        pixel[3] = Math.round(255 * matte(start));
        if (!needsColour || pixel[3] === 0) return;
        for (let c = 0; c < 3; c++) pixel[c] = 255 * colours[start + c]!;
        const spill = source[start + primary]! - weigh(source[start]!, source[start + secondary]!, despillBalance!);
        if (spill > 0) pixel[primary] = 255 * space.encode(source[start + primary]! - despill! * spill);
      };
    },
  };
}

export const blender = (plate: Plate) =>
  [LINEAR, NON_COLOUR].flatMap((space) => {
    const source = plate.colours.map(space.decode);
    return [source, blurChroma(source, plate.square(1))].flatMap((keyed) =>
      EDGES.map((edge) => keyingNode(plate, space, source, keyed, edge)),
    );
  });
