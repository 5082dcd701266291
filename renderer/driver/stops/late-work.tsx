import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen } from '#shared/values/job-kinds.ts';
import { recall, remember } from '../device/remember.ts';
import type { Day } from '../outbox/records.ts';
import type { Stop } from '../outbox/stops.ts';

/** On a job's card: whose work on it waits for the office. */
export function WaitingWork({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const sentences = [
    stop.isWithOffice && stop.news !== 'withdrawn' && t('stopNews.withOffice'),
    isOpen(stop) &&
      stop.othersWaiting.length > 0 &&
      t('driver.lateWork.others', { names: stop.othersWaiting.join(', ') }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <p className="notice" data-tone="caution">
      {sentences.join(' ')}
    </p>
  );
}

/** What the office decided on this driver's late work, each until they have taken note of it. */
export function LateWorkDecisions({ day }: { day: Day }) {
  const { t } = useTranslation();
  const name = `decisions.${day.driverId}`;
  const [seen, setSeen] = useState(() => recall<string[]>(name) ?? []);
  // A restore gives the same numbers out again.
  const decisions = (day.lateWork ?? []).flatMap(({ status, ...work }) =>
    status === 'open' ? [] : { ...work, status, key: `${work.id}.${work.jobUuid}` },
  );

  function takeNote(key: string) {
    const keys = decisions.map((each) => each.key).filter((each) => each === key || seen.includes(each));
    remember(name, keys);
    setSeen(keys);
  }

  return decisions
    .filter(({ key }) => !seen.includes(key))
    .map(({ key, status, jobId, jobSummary }) => (
      <div key={key} className="notice" data-tone={status === 'accepted' ? 'success' : 'warning'}>
        <span>
          <strong>{t(`driver.lateWork.${status}`)}</strong>
          <small>{jobSummary ?? (jobId !== null && t('driver.stop.number', { id: jobId }))}</small>
        </span>
        <button type="button" className="button" onClick={() => takeNote(key)}>
          {t('stopNews.seen')}
        </button>
      </div>
    ));
}
