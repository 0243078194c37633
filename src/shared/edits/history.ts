import type { Project } from '../project';

const MOST_STEPS = 1000;

interface Step {
  /** Names the edit that undoing or redoing this step would reverse or repeat. */
  readonly label: string;
  readonly project: Project;
}

/** Snapshots share whatever an edit left alone, so a step costs only what it changed. */
export interface History {
  readonly past: readonly Step[];
  readonly project: Project;
  readonly future: readonly Step[];
}

export const startHistory = (project: Project): History => ({ past: [], project, future: [] });

export const record = (history: History, label: string, project: Project): History =>
  project === history.project
    ? history
    : { past: [...history.past.slice(1 - MOST_STEPS), { label, project: history.project }], project, future: [] };

export function undo(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { label: step.label, project: history.project }];
  return { past: history.past.slice(0, -1), project: step.project, future };
}

const reversed = ({ past, project, future }: History): History => ({ past: future, project, future: past });

export const redo = (history: History): History => reversed(undo(reversed(history)));
