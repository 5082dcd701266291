import { useTranslation } from 'react-i18next';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { Stop } from '../outbox/stops.ts';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';
import { Balance } from './balance.tsx';
import { ChargeLines } from './charge-lines.tsx';
import { useDue } from './use-due.ts';

/** For the customer's eyes, so it has none of the notes that are on the card. */
export function ChargesScreen({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const lines = useDue(stop)?.lines ?? [];
  return (
    <Sheet title={t('driver.charges.title', { id: stop.id })} subtitle={useFormat().place(stop)}>
      {lines.length > 0 ? <ChargeLines stop={stop} lines={lines} /> : <p>{t('driver.charges.none')}</p>}
      <Balance stop={stop} />
      {weightRule(stop.type) === 'required' && <p className="muted">{t('driver.charges.overage')}</p>}
    </Sheet>
  );
}
