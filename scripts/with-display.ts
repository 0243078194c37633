// Runs a command that opens windows. On Linux they go to a virtual screen, which also works with no desktop.
import { spawnSync } from 'node:child_process';

const virtualScreen = process.platform === 'linux' ? ['xvfb-run', '-a', '-s', '-screen 0 2880x1800x24'] : [];
const [program, ...args] = [...virtualScreen, ...process.argv.slice(2)];
process.exitCode = spawnSync(program!, args, { stdio: 'inherit' }).status ?? 1;
