import type { PairingStatus } from '#shared/schemas/platform/pairing.ts';
import { readPairingLink } from '#shared/values/pairing.ts';
import { api } from '#common/api.ts';
import { recall, remember } from '../device/remember.ts';
import { createState } from './store.ts';

const CHECK_TIMEOUT_MS = 8000;

type Status = Omit<PairingStatus, 'run'>;

const codeInAddress = () => readPairingLink(location.href)?.code ?? null;

export const pairing = createState({
  /** The server's last word, kept for when there is no signal. Null until it has been asked. */
  status: recall<Status>('pairing'),
  /** From a link that opened this page. It waits for a tap, since this may be Safari and not the installed app. */
  linkCode: codeInAddress(),
  isMovePutOff: recall<boolean>('isMovePutOff') ?? false,
});

export const mustPair = (status: Status | null) => Boolean(status?.isRequired && !status.isPaired);

export function setPairingStatus(status: Status) {
  remember('pairing', status);
  pairing.update({ status });
}

export async function checkPairing() {
  try {
    const { run: _run, ...status } = await api.get('/api/pairing', { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
    setPairingStatus(status);
  } catch {
    pairing.update({ status: pairing.get().status ?? { isRequired: false, isPaired: false } });
  }
}

export function putOffMove() {
  remember('isMovePutOff', true);
  pairing.update({ isMovePutOff: true });
}

/** Notices a link that is opened in this tab, and lets an app on the yard's address learn of the public one. */
export function watchPairing() {
  addEventListener('hashchange', ({ newURL }) => {
    const linkCode = readPairingLink(newURL)?.code;
    if (linkCode) pairing.update({ linkCode });
  });
  document.addEventListener('visibilitychange', () => {
    // On the public address, a sync finds out by itself, and mobile data is spared.
    if (!document.hidden && !pairing.get().status?.isRequired) void checkPairing();
  });
  void checkPairing();
}
