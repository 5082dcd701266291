import { createState } from './store.ts';

type Toast = { tone: 'success' | 'info' | 'danger'; title: string; message?: string };

const SHOWN_MS = 8000;

export const toasts = createState<{ current: Toast | null }>({ current: null });
let timer: ReturnType<typeof setTimeout> | undefined;

export const hideToast = () => toasts.update({ current: null });

/** One at a time: a new message replaces the last. */
export function showToast(tone: Toast['tone'], title: string, message?: string) {
  clearTimeout(timer);
  timer = setTimeout(hideToast, SHOWN_MS);
  toasts.update({ current: { tone, title, message } });
}
