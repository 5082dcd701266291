import { VisuallyHidden } from '@mantine/core';
import { IconChecks, IconDeviceMobile, IconDeviceMobileOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { newsText, stopName } from '#shared/rules/dispatch/stop-news-text.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './news-marks.module.css';

const icons = { 'not-on-phone': IconDeviceMobileOff, 'on-phone': IconDeviceMobile, seen: IconChecks };

export function NewsMark({ news, isBrief }: { news: NewsOnBoard; isBrief?: boolean }) {
  const { t } = useTranslation();
  const Icon = icons[news.state];
  const state = t(`board.news.states.${news.state}`);
  return (
    <span className={classes.mark} data-state={news.state} title={isBrief ? state : newsText(news, t)}>
      <Icon size={isBrief ? 12 : 14} />
      {isBrief ? <VisuallyHidden>{state}</VisuallyHidden> : state}
    </span>
  );
}

/** A stop that has left the column. Until its driver knows, they may still drive there. */
export function DepartedStop({ news }: { news: NewsOnBoard }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { kind, stop } = news;
  const day = format.day(stop.scheduledDate, { month: 'short', day: 'numeric' });
  return (
    <li className={classes.departed} data-state={news.state} title={newsText(news, t)}>
      <s>{stopName(stop)}</s>
      <span>
        {t(kind === 'cancelled' || kind === 'taken' ? `board.news.${kind}` : 'board.news.movedTo', { day })}
        <NewsMark news={news} />
      </span>
    </li>
  );
}

/** All that have left a lane, in the room of one stop, with the mark of the news that has got least far. */
export function DepartedStops({ news }: { news: NewsOnBoard[] }) {
  const { t } = useTranslation();
  const slowest = news.find(({ state }) => state === 'not-on-phone') ?? news[0];
  if (!slowest) return null;
  return (
    <li className={classes.departed} data-compact title={news.map((each) => newsText(each, t)).join('\n')}>
      <s>{news.map(({ stop }) => stopName(stop)).join(', ')}</s>
      <span>
        {t('board.news.departed', { count: news.length })}
        <NewsMark news={slowest} isBrief />
      </span>
    </li>
  );
}
