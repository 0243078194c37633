import type { Size } from '@/shared/geometry';
import type { ColorTags } from '@/shared/ipc/media';
import type { ColorMatrix, VideoColor } from '../types';

const TALLEST_STANDARD_DEFINITION = 576;

const MATRICES: Record<string, ColorMatrix> = {
  bt709: 'bt709',
  smpte240m: 'bt709',
  bt470bg: 'bt601',
  smpte170m: 'bt601',
  fcc: 'bt601',
  'bt2020-ncl': 'bt2020',
  bt2020nc: 'bt2020',
  bt2020c: 'bt2020',
};

const HDR_TRANSFERS: Record<string, VideoColor['transfer']> = {
  hlg: 'hlg',
  'arib-std-b67': 'hlg',
  pq: 'pq',
  smpte2084: 'pq',
};

/** Those of standard definition are close to BT.709's, and players show them as such. */
const PRIMARIES: Record<string, VideoColor['primaries']> = {
  bt709: 'bt709',
  smpte431: 'p3',
  smpte432: 'p3',
  bt2020: 'bt2020',
};

/** A tag wins. Untagged video follows the editing convention for its size. */
export function videoColorOf(tags: ColorTags, { height }: Size): VideoColor {
  const transfer = HDR_TRANSFERS[tags.transfer ?? ''] ?? 'sdr';
  const usual = transfer !== 'sdr' ? 'bt2020' : height > TALLEST_STANDARD_DEFINITION ? 'bt709' : 'bt601';
  const primaries = PRIMARIES[tags.primaries ?? ''] ?? (transfer === 'sdr' ? 'bt709' : 'bt2020');
  return {
    matrix: MATRICES[tags.matrix ?? ''] ?? usual,
    range: tags.fullRange ? 'full' : 'limited',
    transfer,
    primaries,
  };
}
