import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Container } from '#shared/schemas/work/containers.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { BoxStatusBadge, useDaysFrom } from './box-place.tsx';
import { useBoxSummary } from './queries.ts';

export function WhereSection({ box }: { box: Container }) {
  const { t } = useTranslation();
  const format = useFormat();
  const daysFrom = useDaysFrom();
  const since = useBoxSummary(box.id).data?.since;

  return (
    <Section title={t('boxPage.whereItIs')} actions={<BoxStatusBadge status={box.status} />}>
      <div style={{ overflowWrap: 'anywhere' }}>
        <Text size="xl" fw={650}>
          {box.address ?? t(`boxPage.statuses.${box.status}`)}
        </Text>
        {box.customerId && (
          <Anchor component={Link} to={customerPath(box.customerId)} size="md" fw={500}>
            {box.customer}
          </Anchor>
        )}
      </div>
      <Facts>
        <Fact label={t('boxPage.since')} wide>
          {since && `${format.instantDay(since)} · ${daysFrom(since)}`}
        </Fact>
        <Fact label={t('boxPage.listed')}>{!box.movedAt && format.instantDay(box.createdAt)}</Fact>
        <Fact label={t('boxPage.notes')} wide>
          {box.notes}
        </Fact>
      </Facts>
    </Section>
  );
}
