import { SimpleGrid, TextInput } from '@mantine/core';
import { IconBox } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Container } from '#shared/schemas/work/containers.ts';
import { isDay } from '#shared/values/dates.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { DeadEnd } from '#office/components/pages/dead-end.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { SurprisesOf } from '#office/features/work/containers/index.ts';
import { BOXES_PATH } from '#office/lib/box-path.ts';
import { useCan } from '#office/lib/session.ts';
import { BoxActions } from './box-actions.tsx';
import { EarningsSection } from './earnings-section.tsx';
import { HistorySection, PhotosSection } from './history-sections.tsx';
import { RepairsSection } from './repairs-section.tsx';
import { WhereSection } from './where-section.tsx';

export default function BoxPage() {
  const { t } = useTranslation();
  const id = Number(useParams().id);
  const box = useQuery({
    queryKey: ['inventory', 'box', id],
    queryFn: () => api.get('/api/containers/:id', { params: { id } }),
  });

  if (box.error instanceof ApiError && [400, 404].includes(box.error.status)) {
    const wayOut = { to: BOXES_PATH, label: t('boxPage.title') };
    return (
      <DeadEnd icon={IconBox} title={t('boxPage.gone')} message={t('containers.problems.notFound')} wayOut={wayOut} />
    );
  }
  return <QueryState query={box}>{(loaded) => <BoxView key={loaded.id} box={loaded} />}</QueryState>;
}

function BoxView({ box }: { box: Container }) {
  const { t } = useTranslation();
  const seesRevenue = useCan()('billing.manage');
  const [typedDay, setTypedDay] = useState('');
  const past = { id: box.id, through: isDay(typedDay) ? typedDay : undefined };

  const dayFilter = (
    <TextInput
      type="date"
      size="xs"
      label={t('boxPage.history.through')}
      value={typedDay}
      onChange={(event) => setTypedDay(event.currentTarget.value)}
    />
  );

  return (
    <Page
      title={t('boxPage.named', { number: box.number })}
      description={box.size}
      back={{ to: BOXES_PATH, label: t('boxPage.title') }}
      actions={<BoxActions box={box} />}
    >
      <SurprisesOf containerId={box.id} />
      <SimpleGrid cols={{ base: 1, md: seesRevenue ? 2 : 1 }}>
        <WhereSection box={box} />
        {seesRevenue && <EarningsSection id={box.id} />}
      </SimpleGrid>
      <HistorySection {...past} filter={dayFilter} />
      <PhotosSection {...past} />
      <RepairsSection id={box.id} />
    </Page>
  );
}
