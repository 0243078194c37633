// npm run bench [-- NAME...] runs every benchmark, or those named: an export job, "stills" or "editor".
import { cpus } from 'node:os';
import { benchExports } from './exports.ts';
import { benchStills } from './stills.ts';

const names = process.argv.slice(2);
const isWanted = (name: string) => names.length === 0 || names.includes(name);

console.log(`${cpus().length} × ${cpus()[0]?.model}`);
benchExports(isWanted);
if (isWanted('stills')) benchStills();
if (isWanted('editor')) await import('./editor.ts');
