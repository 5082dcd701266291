import { powerMonitor, powerSaveBlocker } from 'electron';
import { SECOND_MS } from '#shared/values/durations.ts';
import { showNotice } from './notifications.ts';
import { currentTexts, readPreferences } from './preferences.ts';
import type { MainWindow } from './window.ts';

const LOOK_EVERY_MS = 30 * SECOND_MS;

let blockerId: number | undefined;

/** The screen may still turn off. */
export function applyKeepAwake() {
  if (blockerId !== undefined) powerSaveBlocker.stop(blockerId);
  blockerId = readPreferences().keepAwake ? powerSaveBlocker.start('prevent-app-suspension') : undefined;
}

/** On battery, Windows honours the request to stay awake for five minutes only. Says so once for each unplugging. */
export function warnOnBattery(desk: MainWindow) {
  let hasWarned = false;
  function look() {
    const isAtRisk = blockerId !== undefined && powerMonitor.isOnBatteryPower();
    if (isAtRisk && !hasWarned) {
      const t = currentTexts();
      showNotice(desk, { title: t('desktop.battery.title'), body: t('desktop.battery.body') }, '/settings/desktop');
    }
    hasWarned = isAtRisk;
  }
  look();
  // Asked for, because Electron does not promise its `on-battery` event on every system.
  setInterval(look, LOOK_EVERY_MS).unref();
}
