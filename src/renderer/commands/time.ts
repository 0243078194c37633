import { SAME_TIME } from '@/shared/animation';
import { inTurn, updateProject, type Edit } from '@/shared/edits/edit';
import { clockOf, splitLayer, toTimelineTime } from '@/shared/edits/timing';
import type { Layer } from '@/shared/project';
import { useDocument } from '../stores/document/document';
import { useMedia } from '../stores/document/media';
import { usePanels, type Action } from '../stores/shell/panels';
import { usePlayback } from '../stores/timeline/playback';
import { useSelection } from '../stores/document/selection';
import { useTimeline } from '../stores/timeline/timeline';
import { section } from './section';

export function timeCommands() {
  const doc = useDocument();
  const media = useMedia();
  const panels = usePanels();
  const playback = usePlayback();
  const selection = useSelection();
  const timeline = useTimeline();

  const stepping = (label: string, shortcuts: string[], frames: number): Action => ({
    label,
    shortcuts,
    run: () => playback.seek(playback.frame + frames),
  });

  const onEachLayer = (label: string, shortcut: string, editOf: (layer: Layer) => Edit): Action => ({
    label,
    shortcuts: [shortcut],
    isEnabled: () => selection.unlockedIds.length > 0,
    run: () => doc.apply(label, inTurn(selection.unlockedIds.map((id) => editOf(doc.layers.get(id)!)))),
  });

  /** Past the other end there would be nothing left to keep. */
  function trimming(layer: Layer, end: 'in' | 'out', time: number): Edit {
    const { from, to } = timeline.spanOf({ layer, clock: clockOf(doc.project, layer.id) });
    if (end === 'in' ? time < to - SAME_TIME : time > from + SAME_TIME) return timeline.trim(layer, end, time);
    throw new Error(
      `“${layer.name}” ${end === 'in' ? 'ends before' : 'starts after'} the playhead, so it was not trimmed.`,
    );
  }

  function goToKey(direction: 1 | -1): void {
    const frames = timeline.rows
      .flatMap(({ keyed, clock }) => keyed?.track.keys.map(({ time }) => toTimelineTime(clock, time)) ?? [])
      .map((time) => direction * playback.frameAt(time))
      .filter((frame) => frame > direction * playback.frame);
    if (frames.length > 0) playback.seek(direction * frames.reduce((a, b) => Math.min(a, b)));
  }

  return [
    section({
      'time.play': {
        label: 'Play or Pause',
        shortcuts: ['Space'],
        run: () => (playback.isPlaying ? playback.pause() : playback.play()),
      },
      'time.backwards': { label: 'Play Backwards, Faster', shortcuts: ['J'], run: () => playback.shuttle(-1) },
      'time.pause': { label: 'Pause', shortcuts: ['K'], run: playback.pause },
      'time.forwards': { label: 'Play Forwards, Faster', shortcuts: ['L'], run: () => playback.shuttle(1) },
      'time.loop': {
        label: 'Loop Playback',
        isChecked: () => playback.isLooping,
        run: () => (playback.isLooping = !playback.isLooping),
      },
    }),
    section({
      'time.previous': stepping('Previous Frame', ['Left', 'PageUp'], -1),
      'time.next': stepping('Next Frame', ['Right', 'PageDown'], 1),
      'time.back': stepping('Back Ten Frames', ['Shift+Left'], -10),
      'time.ahead': stepping('Ahead Ten Frames', ['Shift+Right'], 10),
      'time.start': stepping('Go to Start', ['Home'], -Infinity),
      'time.end': stepping('Go to End', ['End'], Infinity),
      'time.previousKey': { label: 'Previous Keyframe', shortcuts: ['Alt+Left'], run: () => goToKey(-1) },
      'time.nextKey': { label: 'Next Keyframe', shortcuts: ['Alt+Right'], run: () => goToKey(1) },
    }),
    section({
      'time.markIn': { label: 'Set In Point', shortcuts: ['I'], run: () => playback.markRange('in') },
      'time.markOut': { label: 'Set Out Point', shortcuts: ['O'], run: () => playback.markRange('out') },
      'time.clearRange': {
        label: 'Clear In and Out',
        shortcuts: ['Alt+X'],
        isEnabled: () => doc.project.range !== null,
        run: () => doc.apply('Clear in and out', updateProject({ range: null })),
      },
    }),
    section({
      'time.split': onEachLayer('Split at Playhead', 'S', (layer) =>
        splitLayer(layer.id, playback.time, media.sourceEnd(layer)),
      ),
      'time.trimStart': onEachLayer('Trim Start to Playhead', '[', (layer) => trimming(layer, 'in', playback.time)),
      'time.trimEnd': onEachLayer('Trim End to Playhead', ']', (layer) =>
        trimming(layer, 'out', playback.time + 1 / playback.fps),
      ),
      'time.easing': {
        label: 'Edit Easing…',
        isEnabled: () => selection.keys.length > 0,
        run: () => (panels.dialog = 'easing'),
      },
    }),
    section({
      'time.zoomIn': { label: 'Zoom Timeline In', shortcuts: ['='], run: () => timeline.zoomBy(2) },
      'time.zoomOut': { label: 'Zoom Timeline Out', shortcuts: ['-'], run: () => timeline.zoomBy(0.5) },
      'time.snap': {
        label: 'Snap in Timeline',
        isChecked: () => timeline.snaps,
        run: () => (timeline.snaps = !timeline.snaps),
      },
    }),
  ];
}
