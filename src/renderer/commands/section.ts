import type { Action } from '../stores/panels';

/** Commands that sit together in a menu, by id. */
export const section = <Id extends string>(actions: Record<Id, Action>): Record<Id, Action> => actions;
