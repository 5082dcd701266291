import { ipcMain, powerMonitor, shell } from 'electron';
import { z } from 'zod';
import type { DesktopPreferences, DesktopState } from '#shared/desktop-bridge.ts';
import { languages } from '#shared/texts.ts';
import type { BridgeCalls } from './channels.ts';
import { applyKeepAwake } from './keep-awake.ts';
import { loginState, setStartAtLogin } from './login-item.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { listPrinters, printHtml } from './printing.ts';
import { linkTarget } from './rules/link-policy.ts';
import type { MainWindow } from './window.ts';

const MAX_DOCUMENT_CHARACTERS = 20_000_000;

const preferenceChanges = z
  .strictObject({
    startAtLogin: z.boolean(),
    keepAwake: z.boolean(),
    notifications: z.boolean(),
    printerName: z.string().min(1).max(500).nullable(),
  })
  .partial();

const printRequest = z.object({ html: z.string().max(MAX_DOCUMENT_CHARACTERS), paperWidthMm: z.literal([58, 80]) });

async function getPreferences(): Promise<DesktopState> {
  const { keepAwake, notifications, printerName } = readPreferences();
  const isOnBattery = powerMonitor.isOnBatteryPower();
  return { startAtLogin: loginState() === 'on', keepAwake, notifications, printerName, isOnBattery };
}

function setPreferences(changes: Partial<DesktopPreferences>) {
  if (changes.startAtLogin !== undefined) setStartAtLogin(changes.startAtLogin);
  if (!savePreferences(changes)) throw new Error('The preferences could not be saved');
  applyKeepAwake();
  return getPreferences();
}

export function serveBridge({ window, origin, server }: MainWindow, onLanguageChange: () => void) {
  const handlers: { [Name in keyof BridgeCalls]: (input: unknown) => ReturnType<BridgeCalls[Name]> } = {
    getPreferences,
    setPreferences: (input) => setPreferences(preferenceChanges.parse(input)),
    listPrinters: () => listPrinters(window.webContents),
    printHtml: (input) => printHtml(printRequest.parse(input)),
    async openDataFolder() {
      await shell.openPath(server.dataDir);
    },
    async setLanguage(input) {
      savePreferences({ language: z.enum(languages).parse(input) });
      onLanguageChange();
    },
  };

  for (const [name, handle] of Object.entries(handlers)) {
    ipcMain.handle(name, ({ sender, senderFrame }, input: unknown) => {
      const isOfficePage = sender === window.webContents && senderFrame?.parent === null;
      if (!isOfficePage || linkTarget(senderFrame.url, origin) !== 'app')
        throw new Error(`${name} is not allowed here`);
      return handle(input);
    });
  }
}
