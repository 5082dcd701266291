import { Kbd } from '@mantine/core';
import { IconLogout, IconSearch } from '@tabler/icons-react';
import { groupBy } from 'es-toolkit/array';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { dayAt } from '#shared/values/dates.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { Brand } from '#office/components/pages/brand.tsx';
import { LanguageSwitch } from '#office/components/pages/language-switch.tsx';
import { searchIsOpen } from '#office/lib/search-is-open.ts';
import { forgetSession, useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { MyStopsLink } from './my-stops-link.tsx';
import classes from './sidebar.module.css';
import { useMenu } from './use-menu.ts';

export function Sidebar({ onLeave }: { onLeave?: () => void }) {
  const { t } = useTranslation();
  const { user } = useSession();
  const signOut = useSignOut();
  const groups = groupBy(useMenu(), (entry) => Math.floor(entry.order / 100));

  return (
    <div className={classes.sidebar}>
      <Brand />
      {!onLeave && (
        <button type="button" className={classes.search} onClick={() => searchIsOpen.set(true)}>
          <IconSearch size={16} />
          {t('shell.search')}
          <Kbd aria-hidden>Ctrl K</Kbd>
        </button>
      )}

      <nav aria-label={t('shell.mainMenu')} className={classes.menu}>
        <MyStopsLink className={classes.entry} />
        {Object.entries(groups).map(([group, entries]) => (
          <div key={group}>
            {entries.map(({ to, label, icon: EntryIcon }) => (
              <NavLink key={to} to={to} className={classes.entry} onClick={onLeave}>
                <EntryIcon size={18} stroke={1.75} />
                {t(label)}
              </NavLink>
            ))}
          </div>
        ))}
      </nav>

      <div className={classes.footer}>
        <div className={classes.row}>
          <Clock />
          <LanguageSwitch />
        </div>
        <div className={classes.row}>
          <div className={classes.twoLines}>
            <strong>{user.name}</strong>
            {formatPhone(user.username)}
          </div>
          <button
            type="button"
            className={classes.signOut}
            aria-label={t('shell.signOut')}
            title={t('shell.signOut')}
            onClick={() => signOut.mutate()}
          >
            <IconLogout size={18} />
          </button>
        </div>
      </div>
    </div>
  );
}

function Clock() {
  const format = useFormat();
  const { timeZone } = useSession().company;
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <time className={classes.twoLines} dateTime={now.toISOString()}>
      <strong>{now.toLocaleTimeString('en-US', { timeZone })}</strong>
      {format.day(dayAt(now, timeZone), { weekday: 'short', month: 'short', day: 'numeric' })}
    </time>
  );
}

function useSignOut() {
  const { t } = useTranslation();
  return useAction({
    run: () => api.post('/api/logout'),
    success: { title: t('auth.loggedOut.title'), message: t('auth.loggedOut.message') },
    failure: t('auth.logoutFailed'),
    onSuccess: forgetSession,
  });
}
