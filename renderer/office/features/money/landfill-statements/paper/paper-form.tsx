import { Button, Card, Checkbox, Group, Text } from '@mantine/core';
import { useCallback, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ShownLoad } from '#shared/schemas/money/landfill-statements.ts';
import { formatCents } from '#shared/values/money.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { useUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useAction } from '#office/lib/use-action.ts';
import { statementPath, type Subject } from '../parts/paths.ts';
import { ExtraTickets } from './extra-tickets.tsx';
import { LoadRow, tickBoxId } from './load-row.tsx';
import {
  centsOfPaper,
  paperTickets,
  problemsByRow,
  TICK,
  type Extra,
  type Mark,
  type Marks,
  type PaperTickets,
} from './paper-lines.ts';
import classes from './paper.module.css';
import { TicketFinder } from './ticket-finder.tsx';

export function PaperForm({ subject: { dump: id, from, to }, loads }: { subject: Subject; loads: ShownLoad[] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [marks, setMarks] = useState<Marks>({});
  const [extras, setExtras] = useState<Extra[]>([]);
  const [lastFoundId, setLastFoundId] = useState<number>();
  const finder = useRef<HTMLInputElement>(null);
  const isSaved = useRef(false);
  const tickets = paperTickets(loads, marks, extras);
  useUnsavedTyping(() => tickets.length > 0 && !isSaved.current);

  const save = useAction({
    run: (sent: PaperTickets) =>
      api.post('/api/dump-sites/:id/statements/paper', {
        params: { id },
        body: { from, to, tickets: sent.map(({ ticket }) => ticket) },
      }),
    refresh: ['accounting'],
    failure: t('landfillStatements.file.failed'),
    onSuccess(statement) {
      isSaved.current = true;
      void navigate(statementPath(statement.id), { replace: true });
    },
  });
  const problems = problemsByRow(save.variables ?? [], save.error instanceof ApiError ? save.error.fields : {});

  const mark = useCallback((jobId: number, next?: Mark) => setMarks((all) => ({ ...all, [jobId]: next })), []);
  const tick = (some: ShownLoad[]) =>
    setMarks({ ...marks, ...Object.fromEntries(some.map(({ jobId }) => [jobId, marks[jobId] ?? TICK])) });
  const addExtra = (ticketNumber: string) =>
    setExtras([...extras, { ...TICK, key: (extras.at(-1)?.key ?? 0) + 1, ticketNumber, date: '' }]);
  // The loads of the days before may be on the last statement, so they are ticked only one by one.
  const ownLoads = loads.filter(({ date }) => date >= from);
  const areAllTicked = ownLoads.length > 0 && ownLoads.every(({ jobId }) => marks[jobId]);
  const headings = (['date', 'ticket', 'job', 'weight', 'cost', 'paper.theirWeight', 'paper.theirCost'] as const).map(
    (name) => (
      <span key={name} className={name === 'weight' || name === 'cost' ? classes.figure : undefined}>
        {t(`landfillStatements.${name}`)}
      </span>
    ),
  );

  return (
    <>
      <Card>
        <TicketFinder
          ref={finder}
          loads={loads}
          onFound={(found) => {
            tick(found);
            setLastFoundId(found[0]?.jobId);
          }}
          onLacking={addExtra}
          onLeave={() => document.getElementById(tickBoxId(lastFoundId ?? loads[0]?.jobId ?? 0))?.focus()}
        />
        {loads.length === 0 && <Text>{t('landfillStatements.paper.noLoads')}</Text>}
        {loads.length > 0 && (
          <div className={`${classes.row} ${classes.heading}`}>
            <Checkbox
              size="xs"
              id="tick-all"
              aria-label={t('landfillStatements.paper.tickAll')}
              title={t('landfillStatements.paper.tickAll')}
              checked={areAllTicked}
              onChange={() => (areAllTicked ? setMarks(onlyTyped(marks)) : tick(ownLoads))}
            />
            {headings}
            <label htmlFor="tick-all">{t('landfillStatements.paper.tickAll')}</label>
          </div>
        )}
        {loads.map((load) => (
          <LoadRow
            key={load.jobId}
            load={load}
            mark={marks[load.jobId]}
            problems={problems[`job ${load.jobId}`]}
            onMark={mark}
          />
        ))}
      </Card>
      <ExtraTickets
        extras={extras}
        problems={problems}
        onAdd={() => addExtra('')}
        onChange={setExtras}
        onDone={() => finder.current?.focus()}
      />
      <Card className={classes.bar} py="xs">
        <Group justify="space-between" gap="xs">
          <Text fw={600}>
            {t('landfillStatements.paper.sum', {
              tickets: t('landfillStatements.ticketCount', { count: tickets.length }),
              amount: formatCents(centsOfPaper(tickets)),
            })}
          </Text>
          <Button loading={save.isPending} disabled={tickets.length === 0} onClick={() => save.mutate(tickets)}>
            {t('landfillStatements.file.submit')}
          </Button>
        </Group>
      </Card>
    </>
  );
}

/** Unticking all must not lose what was typed. */
const onlyTyped = (marks: Marks): Marks =>
  Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark?.weight || mark?.amount));
