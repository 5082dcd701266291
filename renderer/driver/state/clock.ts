import { createState } from './store.ts';

const TICK_MS = 10_000;

/** For what is on screen: "today" has to change at midnight in an app left open. */
export const clock = createState({ now: new Date() });
setInterval(() => clock.update({ now: new Date() }), TICK_MS);
