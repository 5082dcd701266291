// How often a phone and the server speak when nothing happens. A day's mobile data follows from these.
import { MINUTE_MS } from '../../values/durations.ts';

/** What a phone's live stream says: that its day may have changed, or only that the stream is alive. */
export const phoneSignals = { changed: 'day', heartbeat: 'beat' } as const;

export const HEARTBEAT_MS = 25_000;

/** A stream that has missed two heartbeats is dead, whatever the browser says. */
export const SILENCE_MS = 2 * HEARTBEAT_MS + 5000;

/** While the stream is alive, a phone asks unprompted only so that the office sees a recent sync. */
export const IDLE_SYNC_MS = { live: 10 * MINUTE_MS, notLive: MINUTE_MS };
