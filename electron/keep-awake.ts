import { powerSaveBlocker } from 'electron';
import { readPreferences } from './preferences.ts';

let blockerId: number | undefined;

/** The screen may still turn off. */
export function applyKeepAwake() {
  if (blockerId !== undefined) powerSaveBlocker.stop(blockerId);
  blockerId = readPreferences().keepAwake ? powerSaveBlocker.start('prevent-app-suspension') : undefined;
}
