import { Anchor, Text } from '@mantine/core';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addFigures, figuresOf, isCredit } from '#shared/rules/money/ticket-figures.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { ShownLoad, StatementEntry } from '#shared/schemas/money/landfill-statements.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatCents } from '#shared/values/money.ts';
import { useOfferAnswer } from '../offers/use-answer.ts';
import { JobLink } from '../parts/job-link.tsx';
import { joined, weightText } from '../parts/words.ts';

type CellProps = { entry: StatementEntry };

const Small = ({ children }: { children: ReactNode }) => (
  <Text size="xs" c="dimmed">
    {children}
  </Text>
);

export function TicketCell({ entry: { ticket, loads } }: CellProps) {
  const { t } = useTranslation();
  const { ticketNumber, date } = ticket ?? loads[0] ?? {};
  return (
    <>
      <Text fw={500}>{ticketNumber ?? t('landfillStatements.noNumber')}</Text>
      <Small>
        {joined(
          date && usDate(date),
          ticket?.isBilledTwice && t('landfillStatements.remarks.billedTwice'),
          ticket && isCredit(figuresOf(ticket)) && t('landfillStatements.remarks.credit'),
        )}
      </Small>
    </>
  );
}

/** Where a load's own number, day or dump is not the ticket's. */
function remarksOn(t: TFunction, load: ShownLoad, { ticket }: StatementEntry, dumpSiteId: number) {
  if (!ticket) return '';
  const { ticketNumber: number, dumpName: name } = load;
  const isRenumbered = ticketKey(number) !== ticketKey(ticket.ticketNumber);
  return joined(
    load.date !== ticket.date && usDate(load.date),
    ticket.isByWeight && t('landfillStatements.remarks.byWeight'),
    isRenumbered && number && t('landfillStatements.remarks.ourNumber', { number }),
    load.dumpSiteId !== dumpSiteId && t(`landfillStatements.remarks.${name ? 'otherDump' : 'noDump'}`, { name }),
  );
}

export function JobsCell({ entry, dumpSiteId }: CellProps & { dumpSiteId: number }) {
  const { t } = useTranslation();
  return entry.loads.map((load) => (
    <div key={load.jobId}>
      <JobLink {...load} />
      <Small>{remarksOn(t, load, entry, dumpSiteId)}</Small>
      {load.offer === 'waiting' && <Small>{t('landfillStatements.remarks.waiting')}</Small>}
      {load.offer === 'declined' && <Declined jobId={load.jobId} />}
    </div>
  ));
}

function Declined({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  const answer = useOfferAnswer(jobId);
  return (
    <Small>
      {t('landfillStatements.remarks.declined')}{' '}
      <Anchor component="button" type="button" inherit onClick={() => answer.mutate('waiting')}>
        {t('landfillStatements.offers.again')}
      </Anchor>
    </Small>
  );
}

/** Their figure, with ours under it where it is another. */
function Compared({
  entry,
  figure,
  inWords,
}: CellProps & { figure: 'weightLbs' | 'cents'; inWords: (value: number) => string }) {
  const { t } = useTranslation();
  const { ticket, loads } = entry;
  const ours = addFigures(loads.map(figuresOf))[figure];
  const shown = ticket ? figuresOf(ticket)[figure] : ours;
  const value = ours === null ? t('landfillStatements.none') : inWords(ours);
  return (
    <>
      {shown === null ? '–' : inWords(shown)}
      {loads.length > 0 && ours !== shown && <Small>{t('landfillStatements.ours', { value })}</Small>}
    </>
  );
}

export function WeightCell({ entry }: CellProps) {
  const { t } = useTranslation();
  return <Compared entry={entry} figure="weightLbs" inWords={(lbs) => weightText(t, lbs)} />;
}

export function CostCell({ entry }: CellProps) {
  return <Compared entry={entry} figure="cents" inWords={formatCents} />;
}
