import { Command, CommanderError } from 'commander';
import { app } from 'electron';
import { createProfile, EXIT, removeProfile } from '@/launcher/contract';
import { UsageError } from '@/shared/errors';
import { NoWebGlError } from '../export/job';
import { explainError } from '../files/system-errors';
import { restartWithSoftwareGraphics } from '../graphics';
import { isOrphaned, printMessage, printOutput } from '../launch';
import { addApplyCommands } from './apply';
import { addEffectsCommand } from './effects';
import { addRenderCommand } from './render';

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

function useTemporaryProfile(): void {
  // A launcher supplies one and removes it, unless it is killed first.
  const isSupplied = app.commandLine.hasSwitch('user-data-dir');
  if (!isSupplied) app.setPath('userData', createProfile());
  process.on('exit', () => {
    const isAlone = isOrphaned();
    if (!isSupplied || isAlone) removeProfile(app.getPath('userData'));
    // Chromium would write the profile again as it shuts down, and nobody is waiting for our status.
    if (isAlone) process.kill(process.pid, 'SIGKILL');
  });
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
