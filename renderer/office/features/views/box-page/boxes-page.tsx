import { Button, Group, Stack, Tabs } from '@mantine/core';
import { IconHash, IconPlus } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Loading, QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { AddBoxesDialog } from './add-boxes-dialog.tsx';
import { AllBoxes, IdleBoxes } from './box-lists.tsx';
import { useHasNumbers } from './queries.ts';

const BoxMap = lazy(() => import('./box-map.tsx'));

const views = ['all', 'idle', 'map'] as const;

export default function BoxesPage() {
  const { t } = useTranslation();
  const mayWrite = useCan()('dispatch.write');
  const hasNumbers = useHasNumbers();
  const [isAdding, setIsAdding] = useUrlFlag('new');

  const addButton = mayWrite && (
    <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
      {t('boxPage.add.title')}
    </Button>
  );
  const start = (
    <EmptyState
      icon={IconHash}
      title={t('boxPage.start.title')}
      hint={t('boxPage.start.hint')}
      action={<Group>{addButton}</Group>}
    />
  );

  return (
    <Page
      title={t('boxPage.title')}
      back={mayWrite ? { to: '/inventory', label: t('inventory.menu') } : undefined}
      actions={
        <>
          <Slot name="boxes.toolbar" />
          {hasNumbers.data && addButton}
        </>
      }
    >
      <Slot name="boxes.top" />
      <QueryState query={hasNumbers}>{(has) => (has ? <Views /> : start)}</QueryState>
      {isAdding && mayWrite && <AddBoxesDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}

function Views() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const view = views.find((name) => name === params.get('view')) ?? 'all';

  return (
    <Tabs
      value={view}
      activateTabWithKeyboard={false}
      onChange={(chosen) => void navigate({ search: `view=${chosen}` })}
    >
      <Tabs.List>
        {views.map((name) => (
          <Tabs.Tab key={name} value={name}>
            {t(`boxPage.views.${name}`)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={view} pt="md">
        <Stack gap="sm">
          {view === 'all' && <AllBoxes />}
          {view === 'idle' && <IdleBoxes />}
          <Suspense fallback={<Loading />}>{view === 'map' && <BoxMap />}</Suspense>
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
