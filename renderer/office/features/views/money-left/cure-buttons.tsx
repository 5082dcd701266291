import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { LeakKind, LeakNote, LeakRow } from '#shared/schemas/views/money-left.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { customerPath } from '#office/lib/customer-path.ts';
import { useCan } from '#office/lib/session.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import type { Cure } from './cure-dialog.tsx';

const look = { size: 'xs', variant: 'default' } as const;
const priceNotes = new Set<LeakNote['kind']>(['bookPrice', 'customersPrice', 'lastPrice']);

type CureButtonsProps = { kind: LeakKind; row: LeakRow; onCure: (cure: Cure) => void };

/** What mends a row: a dialog over this page where there is one, or else the way to the page that does. */
export function CureButtons({ kind, row, onCure }: CureButtonsProps) {
  const { t } = useTranslation();
  const can = useCan();
  const hasBooks = useBooks().isInUse;
  const changeParams = useChangeParams();
  const { job, box, ticket, driverId, customerId = 0 } = row;

  const opens = (cure: Cure) => (
    <Button {...look} onClick={() => onCure(cure)}>
      {t(`moneyLeft.cures.${cure.kind}`)}
    </Button>
  );
  const goesTo = (path: string, label: string) => (
    <Button {...look} component={Link} to={path}>
      {label}
    </Button>
  );

  if (box) {
    if (!hasBooks && !can('dispatch.write')) return <Text c="dimmed">{t('moneyLeft.cures.askDispatch')}</Text>;
    const about = { box, customerId, customerName: row.name ?? '' };
    return (
      <Group gap={6} justify="flex-end" display="inline-flex">
        {can('dispatch.write') && opens({ kind: 'pickup', ...about })}
        {hasBooks && opens({ kind: 'rent', ...about })}
      </Group>
    );
  }
  if (kind === 'not-invoiced') {
    return (
      <Button {...look} onClick={() => changeParams({ newInvoice: String(customerId) })}>
        {t('moneyLeft.cures.invoice')}
      </Button>
    );
  }
  if (ticket && kind !== 'no-price')
    return goesTo(`/accounting/landfill/${ticket.statementId}`, t('moneyLeft.cures.statement'));
  if (driverId) return goesTo(`/accounting/cash-ups?driver=${driverId}`, t('moneyLeft.cures.count'));
  if (!job) return goesTo(customerPath(customerId), t(`moneyLeft.cures.${can('admin.manage') ? 'raise' : 'customer'}`));

  const about = { jobId: job.id, priceEstimate: row.notes.find((note) => priceNotes.has(note.kind))?.amount };
  if (job.state === 'unbilled') return opens({ kind: kind === 'no-weight' ? 'weigh' : 'bill', ...about });
  return opens({ kind: kind === 'no-weight' && job.state === 'in-books' ? 'adjust' : 'reopen', ...about });
}
