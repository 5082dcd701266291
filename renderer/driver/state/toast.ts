import { createState } from './store.ts';

/** Offered for as long as its toast shows. */
type Undo = { run: () => Promise<void>; onOver: () => void };

type Toast = { tone: 'success' | 'info' | 'danger'; title: string; message?: string; undo?: Undo };

const SHOWN_MS = 8000;

export const toasts = createState<{ current: Toast | null }>({ current: null });
let timer: ReturnType<typeof setTimeout> | undefined;

function replaceToast(current: Toast | null) {
  toasts.get().current?.undo?.onOver();
  toasts.update({ current });
}

export const hideToast = () => replaceToast(null);

/** One at a time: a new message replaces the last. */
export function showToast(tone: Toast['tone'], title: string, message?: string, undo?: Undo) {
  clearTimeout(timer);
  timer = setTimeout(hideToast, SHOWN_MS);
  replaceToast({ tone, title, message, undo });
  if (document.hidden) endUndo();
}

/** A phone in a pocket stops the app and its timers, so what waits behind an Undo has to leave first. */
function endUndo() {
  if (toasts.get().current?.undo) hideToast();
}

document.addEventListener('visibilitychange', endUndo);
addEventListener('pagehide', endUndo);
