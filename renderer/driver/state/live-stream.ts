import { phoneSignals, SILENCE_MS } from '#shared/rules/dispatch/phone-pace.ts';
import { apiUrl } from '#common/api-request.ts';

type Listeners = {
  /** The day may have changed. */
  onChange: () => void;
  /** `failuresInARow` counts the streams that have ended since one was last heard from. */
  onLoss: (failuresInARow: number) => void;
};

/** The server's word that dispatch has changed something. It reopens only when asked, after a round that got through. */
export function createLiveStream({ onChange, onLoss }: Listeners) {
  let source: EventSource | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let failuresInARow = 0;
  let wasHidden = false;

  function close() {
    clearTimeout(silence);
    source?.close();
    source = undefined;
  }

  function lose() {
    close();
    onLoss((failuresInARow += 1));
  }

  /** Out of signal, a stream stays open and says nothing. */
  function expectHeartbeat() {
    clearTimeout(silence);
    silence = setTimeout(lose, SILENCE_MS);
  }

  function open() {
    if (source || document.hidden) return;
    wasHidden = false;
    source = new EventSource(apiUrl('/api/phones/events'));
    // Whatever changed since the last round was announced to nobody.
    source.addEventListener('open', onChange);
    source.addEventListener('error', lose);
    source.addEventListener('message', ({ data }) => {
      failuresInARow = 0;
      expectHeartbeat();
      if (data === phoneSignals.changed) return onChange();
      // Not at the first beat: the camera hides the app at every photo, and a new stream costs a hundred beats.
      if (document.hidden && wasHidden) close();
      wasHidden = document.hidden;
    });
    expectHeartbeat();
  }

  return { open, close, isOpen: () => source !== undefined };
}
