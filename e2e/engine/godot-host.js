// Runs exported shaders in a real Godot.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, finish, readPng } from '../support/command.js';
import { straight } from './pictures.js';

const SCRIPT = join(import.meta.dirname, 'godot-host.gd');

/** Draws chart.png through each NAME.gdshader. Gives straight RGBA from 0 to 1, by x and y. */
export async function drawInGodot(at, names) {
  writeFileSync(at('project.godot'), 'config_version=4\n');
  for (const name of names) {
    // The one word that Godot 4 renamed.
    const code = readFileSync(at(`${name}.gdshader`), 'utf8').replaceAll('source_color', 'hint_color');
    writeFileSync(at(`${name}.godot3`), code);
  }
  const env = { ...process.env, SHADERS: names.join(), XDG_DATA_HOME: at('data'), XDG_CONFIG_HOME: at('data') };
  const args = ['--path', at(''), '--video-driver', 'GLES3', '--audio-driver', 'Dummy', '--script', SCRIPT];
  const { stdout, stderr } = await finish(spawn('godot3', args, { cwd: at(''), env }));
  expect(stdout + stderr).not.toMatch(/SHADER ERROR|SCRIPT ERROR|compilation failed/i);
  return names.map((name) => {
    const drawn = readPng(at(`${name}.drawn.png`));
    return (x, y) => straight(drawn.at(x, y).map((byte) => byte / 255));
  });
}
