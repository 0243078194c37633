// Video exports through the command line, beside FFmpeg and melt.
import { statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { hasProgram } from '../scripts/setup/run.js';
import { at, FPS, SECONDS } from './footage.js';
import { JOBS } from './jobs.js';
import { keystack, rounded, run, time } from './measure.js';

/** These frames are also written with next to no loss, to measure what each encoder costs. */
const SAMPLE = { first: 100, count: 24 };
const sampled = `trim=start_frame=${SAMPLE.first}:end_frame=${SAMPLE.first + SAMPLE.count}`;
const FFMPEG = ['ffmpeg', '-y', '-hide_banner'];

/** Each gives its timed command, and may write the sample. melt encodes just as FFmpeg does. */
const TOOLS = {
  keystack({ height, layers }, output) {
    const project = {
      format: 'keystack',
      version: 1,
      width: (height * 16) / 9,
      height,
      fps: FPS,
      duration: SECONDS,
      layers,
    };
    writeFileSync(at('job.keystack'), JSON.stringify(project));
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
    const into = (path, settings) => [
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

function psnrOf(output) {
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
  return Number(/average:([\d.]+)/.exec(stderr)[1]);
}

export function benchExports(isWanted) {
  const rows = [];
  for (const name of Object.keys(JOBS).filter(isWanted)) {
    const job = JOBS[name]();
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
    own['× fastest peer'] = rounded(Math.min(...peers.map(({ seconds }) => seconds)) / own.seconds);
    rows.push(...results);
  }
  if (rows.length > 0) console.table(rows);
}
