// Starts the editor with hot reload, on whichever Electron the setup found.
import { ensureElectron, rootFlags } from '../src/launcher/electron/index.ts';
import { npm } from './checkout.ts';

const env = { ...process.env, ELECTRON_EXEC_PATH: ensureElectron() };
// The app takes what follows its folder for the user's own arguments, unless a `--` ends Electron's.
const electronArguments = [...rootFlags, '--'];
npm(['exec', '--', 'electron-vite', 'dev', '--watch', '--', ...electronArguments], { env, stdio: 'inherit' });
