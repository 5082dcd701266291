import { IconBellRinging, IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { newsLines, stopName } from '#shared/rules/dispatch/stop-news-text.ts';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import type { UnseenNews } from '../outbox/news.ts';
import { listNews, noteSeen } from '../state/news.ts';
import { phone } from '../state/phone.ts';
import { route } from '../state/route.ts';
import { hasTyping } from '../state/typing.ts';

/** Stays in sight, above the list or under a sheet's title, and unfolds where it is, so that no form is left. */
export function NewsBar({ isInSheet = false }: { isInSheet?: boolean }) {
  const { screen } = route.useState();
  const isCovered = !isInSheet && screen !== '';
  const news = listNews(phone.useState());
  const [first] = news;
  return (
    <div className="news-bar" aria-live="assertive">
      {first && !isCovered && <Summary first={first} news={news} />}
    </div>
  );
}

function Summary({ first, news }: { first: UnseenNews; news: UnseenNews[] }) {
  const { t } = useTranslation();
  const [isUnfolded, setIsUnfolded] = useState(false);
  const Chevron = isUnfolded ? IconChevronUp : IconChevronDown;

  async function noteAll() {
    setIsUnfolded(false);
    // A job that the driver is at work on must stay on the phone, to be finished.
    const isAtWork = (uuid: string) => uuid === route.get().jobUuid || hasTyping(uuid);
    await noteSeen(news.filter((each) => !(isTakenOff(each) && isAtWork(each.stop.uuid))));
  }

  return (
    <section aria-label={t('stopNews.title')} data-tone={isTakenOff(first) ? 'danger' : 'warning'}>
      <button type="button" aria-expanded={isUnfolded} onClick={() => setIsUnfolded(!isUnfolded)}>
        <IconBellRinging />
        <span>
          <strong>{t('stopNews.changes', { count: news.length })}</strong>
          {!isUnfolded && <small>{`${t(`stopNews.kinds.${first.kind}`)}: ${stopName(first.stop)}`}</small>}
        </span>
        <Chevron />
      </button>
      {isUnfolded && (
        <>
          <ul>
            {news.map((each) => (
              <NewsItem key={each.stop.uuid} news={each} />
            ))}
          </ul>
          <button type="button" className="button" onClick={noteAll}>
            {t('stopNews.seen')}
          </button>
        </>
      )}
    </section>
  );
}

function NewsItem({ news }: { news: UnseenNews }) {
  const { t } = useTranslation();
  const { title, lines } = newsLines(news, t);
  return (
    <li>
      <strong>{title}</strong>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </li>
  );
}
