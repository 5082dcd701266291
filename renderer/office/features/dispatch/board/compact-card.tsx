import { VisuallyHidden } from '@mantine/core';
import {
  IconAlertTriangleFilled,
  IconBan,
  IconCheck,
  IconHistory,
  IconLockFilled,
  IconPinFilled,
  IconPlayerPlayFilled,
  IconReceiptOff,
  type Icon,
} from '@tabler/icons-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { newsText } from '#shared/rules/dispatch/stop-news-text.ts';
import type { Stop } from '#shared/schemas/dispatch/board.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import type { Tone } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useLateWork } from '#office/features/dispatch/conflicts/index.ts';
import { useYardDumpWords } from '#office/features/dispatch/yard-dumps/index.ts';
import { holdInBrief } from '#office/features/records/customers/index.ts';
import { sizeOf, workOf } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CardFrame, type CardProps } from './card-frame.tsx';
import classes from './compact-card.module.css';
import { NewsMark } from './news-marks.tsx';
import { materialWords, shortSize, shortTime } from './stop-words.ts';
import { isToDo, isYardDump, type Task, type YardDump } from './tasks.ts';

type Mark = { icon: Icon; tone: Tone; text: string };

type CompactCardProps = CardProps & { task: Task; news: NewsOnBoard | undefined };

/** A stop in two short lines. Whatever is cut short or is only a mark here is spelled out in its tooltip. */
export const CompactCard = memo(function CompactCard({ task, news, isLate, ...frame }: CompactCardProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const isOpen = isToDo(task);
  const hasLateWork = useLateWork(task.id).length > 0;
  const { ofStop, ofDump } = useShortWords();
  const { name, work, time, details, state, hold } = isYardDump(task) ? ofDump(task) : ofStop(task);

  const marks: Mark[] = [];
  if (state) marks.push(state);
  if (hold) marks.push({ icon: IconLockFilled, tone: 'danger', text: hold });
  if (hasLateWork) marks.push({ icon: IconAlertTriangleFilled, tone: 'warning', text: t('conflicts.badge') });
  // A load with no driver has no day to be late for.
  if (isLate && isOpen && !(isYardDump(task) && task.assignedDriverId === null)) {
    const day = format.day(task.scheduledDate, { month: 'short', day: 'numeric' });
    marks.push({ icon: IconHistory, tone: 'danger', text: t('board.late', { day }) });
  }
  if (task.isPinned && isOpen) marks.push({ icon: IconPinFilled, tone: 'neutral', text: t('board.pin.mark') });
  const told = [...details, ...marks.map(({ text }) => text)];

  return (
    <CardFrame
      {...frame}
      task={task}
      isCompact
      className={classes.body}
      tooltip={[name, ...told, isOpen && news && newsText(news, t)]}
    >
      <span className={classes.line}>
        {frame.number !== null && <b className={classes.number}>{frame.number}</b>}
        {marks.map(({ icon: MarkIcon, tone, text }) => (
          <MarkIcon key={text} className={classes.mark} data-tone={tone} size={12} stroke={2.5} aria-hidden />
        ))}
        <strong>{name}</strong>
        {isOpen && <Slot name="board.stop" jobId={task.id} isYardDump={isYardDump(task)} isCompact />}
      </span>
      <span className={classes.line}>
        <b className={classes.work} aria-hidden>
          {work}
        </b>
        <span className={classes.time} aria-hidden>
          {isOpen && time}
        </span>
        {isOpen && news && <NewsMark news={news} isBrief />}
      </span>
      <VisuallyHidden>{told.filter(Boolean).join(', ')}</VisuallyHidden>
    </CardFrame>
  );
});

type ShortWords = {
  name: string;
  work: string;
  time?: string;
  details: (string | null | undefined)[];
  state?: Mark;
  hold?: string;
};

function useShortWords() {
  const { t } = useTranslation();
  const format = useFormat();
  const dumpWords = useYardDumpWords();

  function stateOf({ status, outcome }: Stop): Mark | undefined {
    if (outcome) return { icon: IconBan, tone: 'danger', text: t('common.dryRun') };
    if (status === 'scheduled') return undefined;
    const icon = status === 'in-progress' ? IconPlayerPlayFilled : IconCheck;
    return { icon, tone: status, text: t(`common.jobStatuses.${status}`) };
  }

  const ofStop = (stop: Stop): ShortWords => ({
    name: stop.customerName ?? stop.serviceAddress ?? t(`common.jobTypes.${stop.type}`),
    work: `${t(`board.short.types.${stop.type}`)} ${shortSize(sizeOf(stop))}`,
    time: shortTime(stop, t),
    details: [
      stop.customerName && stop.serviceAddress,
      workOf(stop, t),
      materialWords(stop, t),
      `#${stop.id} · ${format.scheduledTime(stop)}`,
    ],
    state: stateOf(stop),
    hold:
      stop.hold && [t('customers.onHold'), stop.hold.balance && holdInBrief(t, stop.hold)].filter(Boolean).join(': '),
  });

  function ofDump(dump: YardDump): ShortWords {
    const { box, whose, since, plannedDump } = dumpWords(dump);
    const states = {
      waiting: undefined,
      dumped: { icon: IconCheck, tone: 'success', text: t('yardDumps.dumped') },
      'needs-ticket': { icon: IconReceiptOff, tone: 'warning', text: t('jobs.ticketMissing') },
    } as const;
    return {
      name: dump.customerName ?? t('yardDumps.name'),
      work: `${t('board.short.yardDump')} ${shortSize(dump.size)}`,
      details: [t('yardDumps.name'), box, whose, plannedDump, `#${dump.id} · ${since}`],
      state: states[dump.status],
    };
  }

  return { ofStop, ofDump };
}
