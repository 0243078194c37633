// Starts the editor with hot reload, on whichever Electron the setup found.
import { findElectron, rootFlags } from './setup/electron.js';
import { run } from './setup/run.js';

const env = { ...process.env, ELECTRON_EXEC_PATH: findElectron() };
// The app takes what follows its folder for the user's own arguments, unless a `--` ends Electron's.
const electronArguments = [...rootFlags, '--'];
run('npm', ['exec', '--', 'electron-vite', 'dev', '--watch', '--', ...electronArguments], { env, stdio: 'inherit' });
