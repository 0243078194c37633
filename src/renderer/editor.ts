import '@fontsource-variable/inter';
import './styles/theme.css';
import './styles/controls.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { listenToKeyboard } from './commands/keyboard';
import { keepNativeMenu } from './commands/native-menu';
import EditorWindow from './components/window/EditorWindow.vue';
import { workWhileIdle } from './stores/shell/idle';
import { useNotices } from './stores/shell/notices';
import { connectToMain } from './stores/shell/startup';

const app = createApp(EditorWindow).use(createPinia());
const notices = useNotices();
app.config.errorHandler = (error) => {
  console.error(error);
  notices.report(error);
};
app.mount('#app');

listenToKeyboard();
keepNativeMenu();
workWhileIdle();
void notices.attempt(connectToMain);
