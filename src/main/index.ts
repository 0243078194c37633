import { startEditor } from './editor';
import { configureGraphics, userArguments } from './launch';
import { registerPageScheme } from './pages';

configureGraphics();
registerPageScheme();
void startEditor(userArguments());
