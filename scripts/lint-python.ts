// Ruff for the key's fitter, as WebAssembly, so that linting needs no Python. `--write` formats.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';

const SETTINGS = { 'line-length': 120, 'target-version': 'py312', lint: { select: ['E', 'F', 'UP'] } };
const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16);

for (const path of globSync('bench/**/*.py')) {
  const source = readFileSync(path, 'utf8');
  const found: Diagnostic[] = ruff.check(source);
  const faults = found.map(({ start_location, message }) => `${path}:${start_location.row}: ${message}`);
  if (process.argv.includes('--write')) writeFileSync(path, ruff.format(source));
  else if (ruff.format(source) !== source) faults.push(`${path}: not formatted`);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
