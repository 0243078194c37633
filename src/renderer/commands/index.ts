import { defineStore } from 'pinia';
import { markRaw } from 'vue';
import { useNotices } from '../stores/shell/notices';
import type { Action } from '../stores/shell/panels';
import { editCommands } from './edit';
import { fileCommands } from './file';
import { helpCommands } from './help';
import { layerCommands } from './layer';
import { lookCommands } from './looks';
import { nodeCommands } from './node';
import { nudgeCommands } from './nudge';
import { timeCommands } from './time';
import { viewCommands } from './view';

/** Each menu is a list of sections, and each section holds its commands by id. */
const declareMenus = () => ({
  File: fileCommands(),
  Edit: editCommands(),
  Layer: layerCommands(),
  Effects: [...nodeCommands(), ...lookCommands()],
  Time: timeCommands(),
  View: viewCommands(),
  Help: helpCommands(),
});

type Menus = ReturnType<typeof declareMenus>;
type KeysOf<Section> = Section extends unknown ? keyof Section : never;
export type CommandId = KeysOf<Menus[keyof Menus][number]>;

export interface Command extends Action {
  readonly id: string;
}

const withIds = (section: object): Command[] => Object.entries(section).map(([id, action]) => ({ ...action, id }));

export const useCommands = defineStore('commands', () => {
  const notices = useNotices();
  const menus = markRaw(
    Object.entries(declareMenus()).map(([label, sections]) => ({ label, sections: sections.map(withIds) })),
  );
  /** Where two share a shortcut, it goes to the first that is enabled. */
  const all = markRaw([...withIds(nudgeCommands()), ...menus.flatMap(({ sections }) => sections.flat())]);

  const get = (id: CommandId) => all.find((command) => command.id === id)!;
  const sectionsOf = (...sections: CommandId[][]) => sections.map((ids) => ids.map(get));

  async function run(action: Action): Promise<void> {
    if (action.isEnabled?.() ?? true) await notices.attempt(action.run);
  }

  return { menus, all, get, sectionsOf, run };
});
