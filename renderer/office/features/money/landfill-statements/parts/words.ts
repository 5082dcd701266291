import type { TFunction } from 'i18next';
import type { TicketFigures } from '#shared/schemas/money/landfill-statements.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';

export const joined = (...parts: (string | null | undefined | false)[]) => parts.filter(Boolean).join(' · ');

export const daysText = ({ from, to }: { from: string; to: string }) => `${usDate(from)} – ${usDate(to)}`;

const poundsText = (t: TFunction, lbs: number) => t('common.pounds', { pounds: formatPounds(lbs) });

/** In both units, since landfills use either. */
export const weightText = (t: TFunction, lbs: number) =>
  `${t('common.tons', { tons: formatTons(lbs) })} (${poundsText(t, lbs)})`;

export const figuresText = (t: TFunction, { ticketNumber, date, weightLbs, amount }: TicketFigures) =>
  joined(
    ticketNumber,
    date && usDate(date),
    weightLbs !== null && weightText(t, weightLbs),
    amount && formatAmount(amount),
  );
