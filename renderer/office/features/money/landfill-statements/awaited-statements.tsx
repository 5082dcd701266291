import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { paperPath, type Subject } from './parts/paths.ts';
import { joined } from './parts/words.ts';

export function AwaitedStatements({ days, onLoad }: { days: Days; onLoad: (subject: Subject) => void }) {
  const { t } = useTranslation();
  const month = useFormat().day(days.from, { month: 'long', year: 'numeric' });
  const { data = [] } = useQuery({
    queryKey: ['accounting', 'awaited-statements', days],
    queryFn: ({ signal }) => api.get('/api/landfill-statements/awaited', { query: days, signal }),
  });
  if (data.length === 0) return null;

  return (
    <Section title={t('landfillStatements.awaited.title', { month })}>
      {data.map(({ dumpSiteId, dumpName: name, loads, total }) => {
        const subject = { dump: String(dumpSiteId), ...days };
        return (
          <Group key={dumpSiteId} role="group" aria-label={name} justify="space-between" gap="xs">
            <Text flex="1 1 16rem">
              {name}{' '}
              <Text span c="dimmed">
                {joined(t('landfillStatements.loadCount', { count: loads }), formatAmount(total))}
              </Text>
            </Text>
            <Group gap="xs">
              <Button component={Link} to={paperPath(subject)} size="xs" variant="default">
                {t('landfillStatements.tickPaper')}
              </Button>
              <Button size="xs" variant="default" onClick={() => onLoad(subject)}>
                {t('landfillStatements.loadFile')}
              </Button>
            </Group>
          </Group>
        );
      })}
    </Section>
  );
}
