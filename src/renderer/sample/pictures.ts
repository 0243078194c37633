// The sample's two pictures, painted here so that the app ships no media.
export const SAMPLE_SIZE = { width: 1920, height: 1080 };
const { width, height } = SAMPLE_SIZE;

type Painter = OffscreenCanvasRenderingContext2D;

function withStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

function fill(painter: Painter, style: string | CanvasGradient, path = `M0 0H${width}V${height}H0Z`): void {
  painter.fillStyle = style;
  painter.fill(new Path2D(path));
}

/** A skyline made of waves that never line up. */
function ridge(level: number, seed: number): string {
  const rise = (x: number) =>
    [1, 2.3, 5.1, 11.7, 26].reduce((sum, pace) => sum + Math.sin((x / 260 + seed) * pace) / pace ** 1.15, 0);
  const points = Array.from({ length: width / 6 + 1 }, (_, index) => `${index * 6} ${level - 46 * rise(index * 6)}`);
  return `M0 ${height} L${points.join(' ')} V${height}Z`;
}

function paintValley(painter: Painter): void {
  fill(painter, withStops(painter.createLinearGradient(0, 0, 0, 760), ['#22305c', '#5d4a78', '#c4706c', '#ffc07a']));
  fill(
    painter,
    withStops(painter.createRadialGradient(1400, 560, 0, 1400, 560, 560), ['#ffe2a8b0', '#ffc98a38', '#ffc98a00']),
  );
  fill(painter, '#fff0c8', 'M1400 470a90 90 0 1 0 .1 0Z');
  ['#b9707a', '#86557a', '#573f68', '#332b4d', '#1b1930'].forEach((color, index) => {
    const level = 690 + index * 85;
    fill(
      painter,
      withStops(painter.createLinearGradient(0, level - 60, 0, level + 500), [color, '#c98a8a']),
      ridge(level, index * 4.3 + 1),
    );
  });
}

const envelope = (reach: number) =>
  `M960 140 C${960 + reach * 1.3} 140 ${960 + reach * 1.35} 440 ${960 + reach * 0.2} 720 H${960 - reach * 0.2} C${960 - reach * 1.35} 440 ${960 - reach * 1.3} 140 960 140Z`;

function paintBalloon(painter: Painter): void {
  fill(painter, withStops(painter.createRadialGradient(800, 420, 0, 800, 420, 1400), ['#3dbb58', '#2a9444']));
  painter.strokeStyle = '#4a3524';
  painter.lineWidth = 4;
  painter.stroke(new Path2D('M906 716L922 812M1014 716L998 812M944 716L948 812M976 716L972 812'));
  fill(painter, '#ffb03a', 'M960 728q20 40 0 58q-20 -18 0 -58Z');
  fill(painter, '#96602f', 'M916 812h88l-7 74h-74Z');
  fill(painter, '#5e3a1c', 'M911 806h98v14h-98Z');
  [280, 236, 158, 56].forEach((reach, index) => fill(painter, index % 2 ? '#fbe8c8' : '#e2483d', envelope(reach)));
  fill(
    painter,
    withStops(painter.createRadialGradient(1080, 300, 40, 1040, 340, 460), ['#ffffff38', '#40103010', '#281038a0']),
    envelope(280),
  );
}

async function pictureFile(name: string, paint: (painter: Painter) => void): Promise<File> {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d', { willReadFrequently: true })!);
  return new File([await canvas.convertToBlob()], name);
}

export const valleyFile = (): Promise<File> => pictureFile('valley.png', paintValley);
export const balloonFile = (): Promise<File> => pictureFile('balloon.png', paintBalloon);
