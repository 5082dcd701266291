import { ActionIcon, Drawer } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2, IconSearch } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router';
import { Brand } from '../components/pages/brand.tsx';
import { searchIsOpen } from '../lib/search-is-open.ts';
import { useSession } from '../lib/session.ts';
import classes from './layout.module.css';
import { MyStopsLink } from './my-stops-link.tsx';
import { Sidebar } from './sidebar.tsx';
import { useMenu } from './use-menu.ts';

/** What takes the sidebar's place on a narrow screen. */
export function PhoneBars() {
  const { t } = useTranslation();
  const { user } = useSession();
  const menu = useMenu();
  const [isMenuOpen, drawer] = useDisclosure();

  return (
    <>
      <header className={classes.topBar}>
        <Link to="/">
          <Brand size={28} />
        </Link>
        <MyStopsLink className={classes.myStops} />
        <ActionIcon
          size="lg"
          variant="transparent"
          c="white"
          aria-label={t('shell.search')}
          onClick={() => searchIsOpen.set(true)}
        >
          <IconSearch size={20} />
        </ActionIcon>
      </header>

      <nav aria-label={t('shell.shortcuts')} className={classes.bottomBar}>
        {menu.map(
          ({ to, icon: EntryIcon, bottomBar }) =>
            bottomBar?.roles.includes(user.role) && (
              <NavLink key={to} to={to}>
                <EntryIcon size={22} stroke={1.6} />
                {t(bottomBar.label)}
              </NavLink>
            ),
        )}
        <button type="button" onClick={drawer.open}>
          <IconMenu2 size={22} stroke={1.6} />
          {t('shell.more')}
        </button>
      </nav>

      <Drawer.Root opened={isMenuOpen} onClose={drawer.close} position="right" size={280} padding={0}>
        <Drawer.Overlay />
        <Drawer.Content aria-label={t('shell.mainMenu')}>
          <Drawer.CloseButton aria-label={t('shell.closeDialog')} className={classes.closeMenu} variant="transparent" />
          <Sidebar onLeave={drawer.close} />
        </Drawer.Content>
      </Drawer.Root>
    </>
  );
}
