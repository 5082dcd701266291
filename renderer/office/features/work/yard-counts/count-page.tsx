import { Alert, Button, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { byNumber } from '#shared/rules/work/container-numbers.ts';
import { findingKinds } from '#shared/values/yard-count-kinds.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { Findings } from './findings.tsx';

export default function CountPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const { uuid = '' } = useParams();
  const query = useQuery({
    queryKey: ['inventory', 'yard-count', uuid],
    queryFn: () => api.get('/api/yard-counts/:uuid', { params: { uuid } }),
  });
  const count = query.data;

  return (
    <Page
      title={t('yardCounts.one')}
      description={count && `${format.instant(count.finishedAt)} · ${count.countedBy}`}
      actions={
        <Button component={Link} to="/inventory/counts" variant="default">
          {t('yardCounts.all')}
        </Button>
      }
    >
      <QueryState query={query}>
        {({ findings, numbers }) => (
          <>
            {findings.every(({ isSettled }) => isSettled) && (
              <Alert color="green" icon={<IconCheck />} title={t('yardCounts.allRight')} />
            )}
            {findingKinds.map((kind) => (
              <Findings key={kind} uuid={uuid} kind={kind} findings={findings.filter((each) => each.kind === kind)} />
            ))}
            <Section title={`${t('yardCounts.seen')} (${numbers.length})`}>
              <Text>
                {numbers.toSorted((first, second) => byNumber({ number: first }, { number: second })).join(', ')}
              </Text>
            </Section>
          </>
        )}
      </QueryState>
    </Page>
  );
}
