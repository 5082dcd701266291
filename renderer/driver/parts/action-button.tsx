import { useState, type ReactNode } from 'react';

type Props = { className?: string; disabled?: boolean; onPress: () => Promise<unknown>; children: ReactNode };

/** Disabled until its work is done: a gloved tap often lands twice. */
export function ActionButton({ className = 'button primary', disabled, onPress, children }: Props) {
  const [isBusy, setIsBusy] = useState(false);

  async function press() {
    setIsBusy(true);
    await onPress().finally(() => setIsBusy(false));
  }

  return (
    <button type="button" className={className} disabled={disabled || isBusy} aria-busy={isBusy} onClick={press}>
      {children}
    </button>
  );
}
