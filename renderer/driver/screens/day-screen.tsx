import { IconLogout, IconSun } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { haulerOwesTicket } from '#shared/rules/dispatch/yard-loads.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { toggleTheme } from '../device/theme.ts';
import { TruckNotices } from '../inspection/truck-notices.tsx';
import type { Day } from '../outbox/records.ts';
import type { Stop } from '../outbox/stops.ts';
import { LanguageSwitch } from '../parts/language-switch.tsx';
import { NewsBar } from '../parts/news-bar.tsx';
import { OfficeButton } from '../parts/office-button.tsx';
import { SetUpBanner } from '../parts/set-up-banner.tsx';
import { SyncBar } from '../parts/sync-bar.tsx';
import { useFormat } from '../parts/use-format.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { signOut } from '../state/session.ts';
import { LateWorkDecisions } from '../stops/late-work.tsx';
import { ActiveStops, FinishedStops } from '../stops/stop-lists.tsx';
import { CountButton } from '../yard-count/count-button.tsx';

export function DayScreen({ driver }: { driver: Driver }) {
  const { t } = useTranslation();
  const { day, stops, unsent, syncProblem } = phone.useState();
  const leave = () => (unsent.length > 0 || syncProblem ? openScreen('sign-out') : signOut());

  return (
    <main className="page">
      <header className="top-bar">
        <p>
          <strong>{driver.name}</strong>
          <small className="muted">{t('common.roles.driver')}</small>
        </p>
        <LanguageSwitch />
        <button type="button" className="button square" aria-label={t('driver.day.sunlight')} onClick={toggleTheme}>
          <IconSun />
        </button>
        <button type="button" className="button square" aria-label={t('driver.signOut.button')} onClick={leave}>
          <IconLogout />
        </button>
      </header>
      <OfficeButton />
      <div className="pinned-bars">
        <SyncBar />
        <NewsBar />
      </div>
      <SetUpBanner />
      <TruckNotices />
      {day && <LateWorkDecisions key={day.driverId} day={day} />}
      {day ? (
        <DayTabs day={day} stops={stops} />
      ) : (
        <p className="empty">{t(syncProblem ? 'driver.day.notLoaded' : 'driver.day.loading')}</p>
      )}
      <CountButton />
    </main>
  );
}

function DayTabs({ day, stops }: { day: Day; stops: Stop[] }) {
  const { t } = useTranslation();
  const { isToday } = useFormat();
  const [tab, setTab] = useState('active');
  const { yardLoads } = phone.useState();
  const active = stops.filter(isOpen);
  const finished = stops.filter((stop) => !isOpen(stop));
  const missingTicketCount = stops.filter(haulerOwesTicket).length;

  const own = stops.filter((stop) => stop.news !== 'withdrawn');
  const isCompleted = (job: Pick<Stop, 'status'>) => job.status === 'completed';
  const completedHereCount = own.filter(isCompleted).length - day.jobs.filter(isCompleted).length;
  const counters = [
    ['scheduled', own.filter((stop) => stop.status === 'scheduled' && isToday(stop)).length],
    ['in-progress', own.filter((stop) => stop.status === 'in-progress' && isToday(stop)).length],
    ['completed', day.completedTotal + completedHereCount],
  ] as const;
  const tabs = [
    ['active', active.length + yardLoads.length],
    ['finished', finished.length],
  ] as const;

  return (
    <>
      <div className="counters">
        {counters.map(([status, count]) => (
          <p key={status} role="group" aria-label={t(`driver.day.counters.${status}`)} data-tone={status}>
            <strong>{count.toLocaleString('en-US')}</strong>
            {t(`driver.day.counters.${status}`)}
          </p>
        ))}
      </div>
      <div className="tabs" role="tablist">
        {tabs.map(([name, total]) => (
          <button key={name} type="button" role="tab" aria-selected={tab === name} onClick={() => setTab(name)}>
            {t(`driver.day.tabs.${name}`, { total })}
          </button>
        ))}
      </div>
      {tab === 'active' && missingTicketCount > 0 && (
        <button type="button" className="notice" data-tone="caution" onClick={() => setTab('finished')}>
          <strong>{t('driver.ticket.reminder', { count: missingTicketCount })}</strong>
        </button>
      )}
      <div className="stack" role="tabpanel">
        {tab === 'active' ? <ActiveStops stops={active} /> : <FinishedStops stops={finished} />}
      </div>
    </>
  );
}
