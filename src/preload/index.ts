import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from '@/shared/ipc/channels';

const bridge: Bridge<File> = {
  request: (name, input) => ipcRenderer.invoke(CHANNELS.request, name, input),
  listen(listener) {
    ipcRenderer.on(CHANNELS.event, (_event, name, payload) => listener(name, payload));
  },
  async adopt(files) {
    // Only a file that the user handed over has a path, so a page cannot name one of its own choosing.
    const paths = files.map((file) => webUtils.getPathForFile(file));
    await ipcRenderer.invoke(CHANNELS.userFiles, paths.filter(Boolean));
    return paths;
  },
};

contextBridge.exposeInMainWorld('keystack', bridge);
