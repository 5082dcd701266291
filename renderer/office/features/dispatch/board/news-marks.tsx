import { IconChecks, IconDeviceMobile, IconDeviceMobileOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { newsText, stopName } from '#shared/rules/dispatch/stop-news-text.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './news-marks.module.css';

const icons = { 'not-on-phone': IconDeviceMobileOff, 'on-phone': IconDeviceMobile, seen: IconChecks };

export function NewsMark({ news }: { news: NewsOnBoard }) {
  const { t } = useTranslation();
  const Icon = icons[news.state];
  return (
    <span className={classes.mark} data-state={news.state} title={newsText(news, t)}>
      <Icon size={14} />
      {t(`board.news.states.${news.state}`)}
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
