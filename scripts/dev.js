// Starts the editor with hot reload, on whichever Electron the setup found.
import { findElectron, rootFlags } from './setup/electron.js';
import { run } from './setup/run.js';

const env = { ...process.env, ELECTRON_EXEC_PATH: findElectron() };
run('npm', ['exec', '--', 'electron-vite', 'dev', '--watch', '--', ...rootFlags], { env, stdio: 'inherit' });
