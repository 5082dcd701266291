import { Checkbox, TextInput } from '@mantine/core';
import { memo, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownLoad } from '#shared/schemas/money/landfill-statements.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { weightText } from '../parts/words.ts';
import { TICK, type Mark, type Problems } from './paper-lines.ts';
import classes from './paper.module.css';

type LoadRowProps = {
  load: ShownLoad;
  mark?: Mark;
  problems?: Problems;
  onMark: (jobId: number, mark?: Mark) => void;
};

export const tickBoxId = (jobId: number) => `tick-${jobId}`;

/** Memoised: a month has hundreds of rows, and each key changes one. */
export const LoadRow = memo(function LoadRow({ load, mark, problems, onMark }: LoadRowProps) {
  const { t } = useTranslation();
  const { jobId: id, date, ticketNumber, customerName, weightLbs, amount } = load;

  function move(event: KeyboardEvent<HTMLElement>) {
    const { key, currentTarget: row } = event;
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(key)) return;
    event.preventDefault();
    if (key === 'Enter') onMark(id, mark ?? TICK);
    row[key === 'ArrowUp' ? 'previousElementSibling' : 'nextElementSibling']?.querySelector('input')?.focus();
  }

  const figureInput = (field: keyof Mark, label: string) => (
    <TextInput
      size="xs"
      inputMode="decimal"
      autoComplete="off"
      aria-label={t('landfillStatements.paper.fieldOf', { field: label, id })}
      placeholder={label}
      value={mark?.[field] ?? ''}
      error={problems?.[field]}
      onChange={(event) => onMark(id, { ...TICK, ...mark, [field]: event.currentTarget.value })}
    />
  );

  return (
    <div className={classes.row} onKeyDown={move}>
      <Checkbox
        id={tickBoxId(id)}
        size="xs"
        aria-label={t('landfillStatements.paper.tick', { id })}
        checked={mark !== undefined}
        onChange={(event) => onMark(id, event.currentTarget.checked ? TICK : undefined)}
      />
      <span>{usDate(date)}</span>
      <strong>{ticketNumber ?? '–'}</strong>
      <span className={classes.customer}>
        #{id} {customerName}
      </span>
      <span className={classes.figure}>{weightLbs === null ? '–' : weightText(t, weightLbs)}</span>
      <span className={classes.figure}>{amount ? formatAmount(amount) : '–'}</span>
      {figureInput('weight', t('landfillStatements.paper.theirWeight'))}
      {figureInput('amount', t('landfillStatements.paper.theirCost'))}
    </div>
  );
});
