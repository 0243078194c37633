import type { Component } from 'vue';

interface CustomEditor {
  /** It is given the node's `holder` and `params`, and sits above the ordinary rows. */
  readonly component: Component;
  /** Parameters that then need no row of their own. */
  readonly replaces?: readonly string[];
}

/** By effect type. An effect needs none: its record is enough for a full set of controls. */
export const CUSTOM_EDITORS: Readonly<Record<string, CustomEditor>> = {};
