import { Kbd } from '@mantine/core';
import { IconLogout, IconSearch } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { formatPhone } from '#shared/values/phone.ts';
import { Brand } from '../components/pages/brand.tsx';
import { LanguageSwitch } from '../components/pages/language-switch.tsx';
import { searchIsOpen } from '../lib/search-is-open.ts';
import { useSession } from '../lib/session.ts';
import { Clock } from './clock.tsx';
import classes from './sidebar.module.css';
import { useMenu } from './use-menu.ts';
import { useSignOut } from './use-sign-out.ts';

export function Sidebar({ onLeave }: { onLeave?: () => void }) {
  const { t } = useTranslation();
  const { user } = useSession();
  const signOut = useSignOut();
  const groups = Map.groupBy(useMenu(), (entry) => Math.floor(entry.order / 100));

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
        {[...groups].map(([group, entries]) => (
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
