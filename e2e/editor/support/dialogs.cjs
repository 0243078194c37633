// Runs in main before the app does, since the app may ask a question at once.
// Each dialog takes the next prepared answer, and is cancelled if there is none.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron's --require takes CommonJS
const { dialog, shell } = require('electron');

const answers = JSON.parse(process.env.DIALOG_ANSWERS);
const dialogs = (globalThis.dialogs = { answers, asked: [], revealed: [] });
const answer = (options) => {
  dialogs.asked.push(options.message ?? options.title);
  return dialogs.answers.shift();
};
dialog.showOpenDialog = async (_window, options) => {
  const filePaths = [answer(options) ?? []].flat();
  return { canceled: filePaths.length === 0, filePaths };
};
dialog.showSaveDialog = async (_window, options) => {
  const filePath = answer(options);
  return { canceled: !filePath, filePath };
};
dialog.showMessageBox = async (_window, options) => {
  const chosen = options.buttons.indexOf(answer(options));
  return { response: chosen < 0 ? options.cancelId : chosen };
};
shell.showItemInFolder = (path) => dialogs.revealed.push(path);
