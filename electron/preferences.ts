import { app } from 'electron';
import Store from 'electron-store';
import { z } from 'zod';
import { translator } from '#shared/i18n.ts';
import { languages } from '#shared/texts.ts';
import { profileFolder } from './launch-flags.ts';
import { logProblem } from './log.ts';

// Each value falls back by itself: a damaged preference must never keep the company's server from starting.
const stored = z.object({
  startAtLogin: z.boolean().catch(() => app.isPackaged && !profileFolder()),
  /** The path under which the system last accepted it. */
  loginProgram: z.string().nullable().catch(null),
  keepAwake: z.boolean().catch(true),
  notifications: z.boolean().catch(true),
  printerName: z.string().nullable().catch(null),
  language: z.enum(languages).catch(() => (app.getPreferredSystemLanguages()[0]?.startsWith('es') ? 'es' : 'en')),
  windowBounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).nullable().catch(null),
  isMaximized: z.boolean().catch(false),
  hasSeenTrayNotice: z.boolean().catch(false),
  saveFolder: z.string().nullable().catch(null),
  failuresMs: z.array(z.number()).catch([]),
});
export type Preferences = z.infer<typeof stored>;

let store: Store | undefined;
// Opened on first use, once the profile's folder is settled.
const openStore = () => (store ??= new Store({ name: 'preferences', clearInvalidConfig: true }));

export function readPreferences(): Preferences {
  try {
    return stored.parse(openStore().store);
  } catch (error) {
    logProblem('The preferences could not be read', error);
    return stored.parse({});
  }
}

/** Answers whether it worked. A full disk is no reason to stop the server. */
export function savePreferences(changes: Partial<Preferences>) {
  try {
    openStore().set(changes);
    return true;
  } catch (error) {
    logProblem('The preferences could not be saved', error);
    return false;
  }
}

/** The shell's texts, in the language last chosen in the window. */
export const currentTexts = () => translator(readPreferences().language);
