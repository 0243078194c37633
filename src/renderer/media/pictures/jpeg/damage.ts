// A JPEG has no checksum, and Chromium's decoder makes up what it cannot read. But the codes must give an exact
// number of blocks, and end where the data does.
import { BitReader } from '../bits';
import { describeLoss, type Rows } from '../damage';
import { BlockReader, readHuffmanTables, type HuffmanTable } from './blocks';
import { readFrame, readScan, type JpegFrame, type Scan } from './scans';
import { isRestart, MARKERS, segmentsOf } from './segments';

const RESTART_MARKERS = 8;

/** Some cameras fill the end of a scan with one repeated byte. */
const isPadding = (rest: Uint8Array) =>
  rest.length === 0 || (rest.every((byte) => byte === rest[0]) && (rest.length > 2 || rest[0] === 0));

/** Follows one scan, from each restart marker to the next. */
class ScanCheck {
  private nextUnit = 0;
  private restarts = 0;

  constructor(
    private readonly scan: Scan,
    private readonly interval: number,
    private readonly lose: (firstUnit: number, endUnit: number) => void,
  ) {}

  /** Codes fall back into step after damage, so it may lie anywhere before the place where it shows. */
  read(coded: Uint8Array, isLastInFile: boolean): void {
    const { band, codings, unitCount } = this.scan;
    const [first, end] = [this.nextUnit, Math.min(unitCount, this.nextUnit + (this.interval || unitCount))];
    this.nextUnit = end;
    const bits = new BitReader(coded);
    const blocks = new BlockReader(bits, band);
    for (let unit = first; unit < end; unit++) {
      for (const coding of codings) blocks.skip(coding, unit);
      if (bits.left < 0) return this.lose(isLastInFile ? unit : first, end);
      if (blocks.hasFailed) return this.lose(first, end);
    }
    if (!isPadding(coded.subarray(Math.ceil(bits.position / 8)))) this.lose(first, end);
  }

  /** The markers count round, which shows when some are missing. */
  restart(marker: number): void {
    const missed = (marker - MARKERS.firstRestart - this.restarts) & (RESTART_MARKERS - 1);
    this.restarts += missed + 1;
    if (missed === 0) return;
    // The hole began in the stretch before.
    this.lose(Math.max(0, this.nextUnit - this.interval), this.nextUnit);
    this.skipTo(this.nextUnit + missed * this.interval);
  }

  skipTo(unit: number): void {
    const end = Math.min(unit, this.scan.unitCount);
    this.lose(this.nextUnit, end);
    this.nextUnit = end;
  }
}

function rowsOf({ unitsAcross, unitHeight }: Scan, frame: JpegFrame, firstUnit: number, endUnit: number): Rows {
  const y = Math.floor(Math.floor(firstUnit / unitsAcross) * unitHeight);
  return { y, height: Math.min(frame.height, Math.ceil(Math.ceil(endUnit / unitsAcross) * unitHeight)) - y };
}

/** Says where a JPEG is damaged, if it is. Arithmetic coding is left to the decoder. */
export function findJpegDamage(bytes: Uint8Array): string | undefined {
  const lost: Rows[] = [];
  const tables = new Map<number, HuffmanTable>();
  let frame: JpegFrame | undefined;
  let check: ScanCheck | undefined;
  let interval = 0;

  function startScan(fields: Uint8Array, within: JpegFrame): ScanCheck | undefined {
    const scan = readScan(fields, within, tables);
    return (
      scan && new ScanCheck(scan, interval, (first, end) => end > first && lost.push(rowsOf(scan, within, first, end)))
    );
  }

  for (const { marker, fields, coded, isLast } of segmentsOf(bytes)) {
    if (isRestart(marker)) check?.restart(marker);
    else {
      check?.skipTo(Infinity);
      check = marker === MARKERS.scan && frame ? startScan(fields, frame) : undefined;
    }
    check?.read(coded, isLast);
    if (marker === MARKERS.huffmanTables) readHuffmanTables(fields, tables);
    if (marker === MARKERS.restartInterval) interval = (fields[0]! << 8) | fields[1]!;
    if (marker >= MARKERS.baseline && marker <= MARKERS.progressive)
      frame ??= readFrame(fields, marker === MARKERS.progressive);
    // Later scans would have added detail to every row.
    if (isLast && frame?.isProgressive) lost.push({ y: 0, height: frame.height });
  }
  check?.skipTo(Infinity);
  return describeLoss(lost);
}
