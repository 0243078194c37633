import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { app } from 'electron';
import { attempt } from 'es-toolkit';
import { UsageError } from '@/shared/errors';
import { NoWebGlError } from '../export/job';
import { explainError } from '../files/system-errors';
import { restartWithSoftwareGraphics } from '../graphics';
import { printMessage, printOutput } from '../launch';
import { addApplyCommands } from './apply';
import { addEffectsCommand } from './effects';
import { addRenderCommand } from './render';

const EXIT = { success: 0, failure: 1, usage: 2 };

function createProgram(): Command {
  const program = new Command('keystack')
    .description('A compositor for artists. With a project or media files, or with nothing, it opens the editor.')
    .usage('[project | media...]\n       keystack <command> [options]')
    .version(app.getVersion())
    .exitOverride()
    .configureOutput({
      writeOut: printOutput,
      writeErr: printMessage,
      outputError: (text, write) => write(text.replace(/^error:/, 'keystack:')),
    });
  for (const add of [addRenderCommand, addApplyCommands, addEffectsCommand]) add(program);
  return program;
}

/** An option or a mistyped command is for the command line to explain. The launchers follow the same rule. */
export function isCommand([firstWord = '']: string[]): boolean {
  const names = ['help', ...createProgram().commands.map((command) => command.name())];
  return names.includes(firstWord) || (/^[\w-]+$/.test(firstWord) && !existsSync(firstWord));
}

/** Chromium locks its profile, so each run has one of its own and any number can go at once. */
function useTemporaryProfile(): void {
  // A launcher supplies one.
  if (app.commandLine.hasSwitch('user-data-dir')) return;
  const folder = mkdtempSync(join(tmpdir(), 'keystack-'));
  app.setPath('userData', folder);
  process.on('exit', () => attempt(() => rmSync(folder, { recursive: true, maxRetries: 3 })));
}

function exitAfter(error: unknown): void {
  if (error instanceof CommanderError) return app.exit(error.exitCode === 0 ? EXIT.success : EXIT.usage);
  if (error instanceof NoWebGlError && restartWithSoftwareGraphics()) return;
  printMessage(`keystack: ${explainError(error)}\n`);
  app.exit(error instanceof UsageError ? EXIT.usage : EXIT.failure);
}

/** Runs one command and exits. It is called before the app is ready. */
export async function runCommandLine(args: string[]): Promise<void> {
  // Electron would show a dialog, and wait for ever on a machine with no display.
  process.on('uncaughtException', exitAfter);
  try {
    useTemporaryProfile();
    // No page uses the network, so it needs no process of its own.
    app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
    app.dock?.hide();
    await createProgram().parseAsync(args, { from: 'user' });
    app.exit(EXIT.success);
  } catch (error) {
    exitAfter(error);
  }
}
