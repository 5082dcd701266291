// What a job's card and its steps both offer, so that the driver need not go back to the list for it.
import { IconBan, IconPhone } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { formatCents } from '#shared/values/money.ts';
import { useDue } from '../charges/use-due.ts';
import type { Stop } from '../outbox/stops.ts';
import { openScreen } from '../state/route.ts';

/** An extension after the number would be dialled as part of it. */
const callUrl = (typed: string) => `tel:${typed.replace(/[a-z#,;/].*$/i, '').replace(/[^\d+]/g, '')}`;

export function CallLink({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const phoneNumber = stop.site?.contactPhone ?? stop.customerPhone;
  if (!phoneNumber) return null;
  return (
    <a className="button" href={callUrl(phoneNumber)}>
      <IconPhone />
      {t('driver.stop.call')}
    </a>
  );
}

export function DryRunButton({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  if (stop.type === 'inspection') return null;
  return (
    <button type="button" className="button" onClick={() => openScreen('dry-run', stop.uuid)}>
      <IconBan />
      {t('common.dryRun')}
    </button>
  );
}

/** How much to collect and how. Undefined where nothing is paid at the stop. */
export function useCollectText(stop: Stop) {
  const { t } = useTranslation();
  const due = useDue(stop);
  if (!due) return undefined;
  if (due.cents === 0) return t('driver.stop.nothingToCollect');
  const method = stop.paymentMethod && t(`common.paymentMethods.${stop.paymentMethod}`);
  return [due.cents && formatCents(due.cents), method].filter(Boolean).join(' · ');
}
