import { createState } from './store.ts';
import { hideToast } from './toast.ts';

type Screen =
  | 'work'
  | 'photos'
  | 'dry-run'
  | 'ticket'
  | 'yard-dump'
  | 'extras'
  | 'charges'
  | 'inspection'
  | 'truck'
  | 'review'
  | 'count'
  | 'counted'
  | 'sync'
  | 'phone'
  | 'connect'
  | 'move'
  | 'sign-out';

// The screen is in the address, so Back closes it, and a phone that reloads the app after the camera returns to it.
function readAddress() {
  const [screen = '', jobUuid] = location.hash.slice(1).split('/');
  return { screen, jobUuid };
}

export const route = createState(readAddress());
history.scrollRestoration = 'manual';
addEventListener('popstate', () => route.update(readAddress()));

export function openScreen(screen: Screen, jobUuid?: string) {
  hideToast();
  const hash = jobUuid ? `#${screen}/${jobUuid}` : `#${screen}`;
  if (route.get().screen) history.replaceState(history.state, '', hash);
  else history.pushState('over-list', '', hash);
  route.update(readAddress());
}

export function closeScreen() {
  if (!route.get().screen) return;
  route.update({ screen: '', jobUuid: undefined });
  if (history.state === 'over-list') history.back();
  else history.replaceState(null, '', location.pathname);
}

/** After a job is finished. The list has lost its card, and would be left in the middle of another. */
export function goToNextStop() {
  closeScreen();
  scrollTo(0, 0);
}
