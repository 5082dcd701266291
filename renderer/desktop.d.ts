import type { DesktopBridge } from '#shared/desktop-bridge.ts';

declare global {
  interface Window {
    /** Missing in an ordinary browser, phones included. */
    desktop?: DesktopBridge;
  }
}
