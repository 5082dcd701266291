import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { DesktopBridge } from '#shared/desktop-bridge.ts';
import { NAVIGATE_CHANNEL, type BridgeCalls } from './channels.ts';

const call = (name: keyof BridgeCalls) => (input?: unknown) => ipcRenderer.invoke(name, input);

contextBridge.exposeInMainWorld('desktop', {
  getPreferences: call('getPreferences'),
  setPreferences: call('setPreferences'),
  listPrinters: call('listPrinters'),
  printHtml: call('printHtml'),
  setLanguage: call('setLanguage'),
  openDataFolder: call('openDataFolder'),
  onNavigate(listener) {
    // The event stays on this side: it would hand the page all of ipcRenderer.
    const forward = (_event: IpcRendererEvent, path: string) => listener(path);
    ipcRenderer.on(NAVIGATE_CHANNEL, forward);
    return () => void ipcRenderer.off(NAVIGATE_CHANNEL, forward);
  },
} satisfies DesktopBridge);
