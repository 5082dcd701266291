import { Stack } from '@mantine/core';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, NavLink, useParams } from 'react-router';
import { Loading } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useFeatures } from '#office/lib/feature.ts';
import classes from './settings-page.module.css';

export default function SettingsPage() {
  const { t } = useTranslation();
  const { section: wantedId } = useParams();
  const sections = useFeatures()
    .flatMap((feature) => feature.settings ?? [])
    .toSorted((first, second) => first.order - second.order);
  const current = sections.find((section) => section.id === wantedId);
  if (!current) return <Navigate to="/settings/company" replace />;

  return (
    <Page title={t('settings.title')}>
      <div className={classes.columns}>
        <nav aria-label={t('settings.title')} className={classes.sections}>
          {sections.map(({ id, label, icon: SectionIcon }) => (
            <NavLink key={id} to={`/settings/${id}`}>
              <SectionIcon size={18} stroke={1.75} />
              {t(label)}
            </NavLink>
          ))}
        </nav>
        <Stack>
          <Suspense fallback={<Loading />}>
            <current.component />
          </Suspense>
        </Stack>
      </div>
    </Page>
  );
}
