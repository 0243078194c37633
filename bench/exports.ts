// Video exports through the command line, beside FFmpeg and melt.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { writeProject } from '../e2e/support/command.js';
import { hasProgram } from '../src/launcher/programs.ts';
import { at, FPS, SECONDS } from './footage.ts';
import { JOBS, type Job } from './jobs.ts';
import { keystack, rounded, run, time, type Command } from './measure.ts';

/** These frames are also written with next to no loss, to measure what each encoder costs. */
const SAMPLE = { first: 100, count: 24 };
const sampled = `trim=start_frame=${SAMPLE.first}:end_frame=${SAMPLE.first + SAMPLE.count}`;
const FFMPEG = ['ffmpeg', '-y', '-hide_banner'];

/** Each gives its timed command, and may write the sample. melt encodes just as FFmpeg does. */
const TOOLS: Record<string, (job: Job, output: string) => { command: Command; makeSample?: () => void }> = {
  keystack({ height, layers }, output) {
    writeProject(at('job.keystack'), { width: (height * 16) / 9, height, fps: FPS, duration: SECONDS, layers });
    return {
      command: keystack('render', at('job.keystack'), '-o', output),
      makeSample() {
        const range = `${SAMPLE.first / FPS}:${(SAMPLE.first + SAMPLE.count) / FPS}`;
        // Stills would not do: they go through RGB, which resamples chroma.
        run(keystack('render', at('job.keystack'), '--range', range, '--quality', 100, '-o', at('sample.webm')));
        run([...FFMPEG, '-i', at('sample.webm'), at('sample.y4m')]);
      },
    };
  },
  ffmpeg({ ffmpeg: { inputs, graph } }, output) {
    const start = [...FFMPEG, ...inputs.flatMap((input) => ['-i', input]), '-filter_complex'];
    return {
      command: [...start, `${graph},format=yuv420p`, ...'-c:v libx264 -preset veryfast -crf 20'.split(' '), output],
      makeSample: () => run([...start, `${graph},format=yuv420p,${sampled},setpts=PTS-STARTPTS`, at('sample.y4m')]),
    };
  },
  melt({ melt }, output) {
    const into = (path: string, settings: string) => [
      'melt',
      '-silent',
      ...melt,
      '-consumer',
      `avformat:${path}`,
      ...`an=1 real_time=-${availableParallelism()} pix_fmt=yuv420p ${settings}`.split(' '),
    ];
    return { command: into(output, 'vcodec=libx264 preset=veryfast crf=20') };
  },
};

function psnrOf(output: string): number {
  const renumber = `settb=1/${FPS},setpts=N`;
  const graph = `[0]${sampled},${renumber}[coded];[1]${renumber}[exact];[coded][exact]psnr`;
  const { stderr } = run([
    ...FFMPEG,
    '-i',
    output,
    '-i',
    at('sample.y4m'),
    '-filter_complex',
    graph,
    '-f',
    'null',
    '-',
  ]);
  return Number(/average:([\d.]+)/.exec(stderr)?.[1]);
}

export function benchExports(isWanted: (name: string) => boolean): void {
  const rows = [];
  for (const name of Object.keys(JOBS).filter(isWanted)) {
    const job = JOBS[name]!();
    const results = Object.entries(TOOLS).flatMap(([tool, prepare]) => {
      if (tool === 'melt' && !hasProgram('melt')) return [];
      const output = at(`${name}-${tool}.mp4`);
      const { command, makeSample } = prepare(job, output);
      const seconds = rounded(time(command));
      makeSample?.();
      return {
        job: name,
        tool,
        seconds,
        MB: rounded(statSync(output).size / 1e6, 1),
        PSNR: makeSample && rounded(psnrOf(output), 1),
      };
    });
    const [own, ...peers] = results;
    const fastestPeer = Math.min(...peers.map(({ seconds }) => seconds));
    rows.push({ ...own, '× fastest peer': rounded(fastestPeer / own!.seconds) }, ...peers);
  }
  if (rows.length > 0) console.table(rows);
}
