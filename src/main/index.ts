import { isCommand } from '@/launcher/contract';
import { runCommandLine } from './cli';
import { startEditor } from './editor';
import { configureGraphics } from './graphics';
import { userArguments } from './launch';
import { registerPageScheme } from './pages';

configureGraphics();
registerPageScheme();
const args = userArguments();
void (isCommand(args) ? runCommandLine(args) : startEditor(args));
