import type { DesktopBridge } from '#shared/desktop-bridge.ts';

/** What the page may ask of the main process. Each call travels on the channel of its own name. */
export type BridgeCalls = Omit<DesktopBridge, 'onNavigate'>;

export const NAVIGATE_CHANNEL = 'navigate';
