// The benchmarks' media, made once and kept in the temporary folder.
import { existsSync, linkSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { cubeText, shiftHsv } from '../e2e/engine/formulas.js';
import { ffmpeg } from '../e2e/support/ffmpeg.js';

export const SECONDS = 10;
export const FPS = 30;
export const SCREEN = '2fa84a';

const folder = join(tmpdir(), 'keystack-bench');
mkdirSync(folder, { recursive: true });
export const at = (name: string) => join(folder, name);

function made(name: string, make: (path: string) => void): string {
  if (!existsSync(at(name))) {
    make(at(`making-${name}`));
    renameSync(at(`making-${name}`), at(name));
  }
  return at(name);
}

/** Camera-like H.264: sensor noise, and a key frame every two seconds. */
const clip = (name: string, graph: string) =>
  made(name, (path) => {
    const filters = `${graph},scale=out_color_matrix=bt709,format=yuv420p,noise=c0s=7:c1s=4:c2s=4:allf=t`;
    const encoding = `-t ${SECONDS} -c:v libx264 -preset veryfast -crf 19 -g ${2 * FPS} -colorspace bt709 -color_primaries bt709 -color_trc bt709`;
    ffmpeg(['-filter_complex', filters, ...encoding.split(' '), path]);
  });

const still = (source: string) => `${source},trim=end_frame=1,loop=-1:1,setpts=N/${FPS}/TB`;
const sizeOf = (height: number) => `${(height * 16) / 9}x${height}`;

/** A detailed, soft-edged subject that sways before an unevenly lit screen. */
export function screenClip(height: number): string {
  const screen = still(`color=0x${SCREEN}:s=${sizeOf(height)}:r=${FPS},format=gbrp,vignette=PI/9`);
  const outline = 'clip(60*(1+0.04*sin(40*atan2(Y-H/2,X-W/2))-hypot(2.3*X/W-1.15,2.2*Y/H-1.1))*255,0,255)';
  const skin = `format=gbrap,geq=r='110+0.5*r(X,Y)':g='70+0.35*r(X,Y)':b='50+0.3*b(X,Y)':a='${outline}'`;
  const subject = still(`mandelbrot=s=${height * 0.8}x${height}:r=${FPS}:start_scale=0.3,${skin}`);
  return clip(
    `screen-${height}.mp4`,
    `${screen}[screen];${subject}[subject];[screen][subject]overlay=(W-w)/2+W/6*sin(t):0:format=gbrp`,
  );
}

export function sceneClip(height: number): string {
  const scene = still(`mandelbrot=s=${sizeOf(height)}:r=${FPS}:start_scale=0.05:maxiter=300,hue=s=0.5,gblur=sigma=1`);
  return clip(`scene-${height}.mp4`, `${scene},scroll=h=0.001`);
}

/** The same clip as another file, so that no tool can share work between layers. */
export const copyOf = (clip: string, index: number) =>
  made(`copy-${index}-${basename(clip)}`, (path) => linkSync(clip, path));

export const lutFile = () =>
  made('look.cube', (path) =>
    writeFileSync(
      path,
      cubeText(33, (rgb: number[]) => shiftHsv(rgb, 8, 1.1).map((value) => value ** 0.9)),
    ),
  );

export const spriteFolder = (count: number, side: number) =>
  made(`sprites-${count}-${side}`, (path) => {
    mkdirSync(path, { recursive: true });
    ffmpeg([
      '-f',
      'lavfi',
      '-i',
      `testsrc2=s=${side}x${side}`,
      '-frames:v',
      count,
      '-pix_fmt',
      'rgba',
      join(path, '%03d.png'),
    ]);
  });

export const photo = () => made('photo.png', (path) => ffmpeg(['-i', screenClip(1080), '-frames:v', 1, path]));
