import type { Action } from '../stores/shell/panels';

/** Commands that sit together in a menu, by id. */
export const section = <Id extends string>(actions: Record<Id, Action>): Record<Id, Action> => actions;
