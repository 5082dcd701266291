import { Anchor, Button, Group, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { poNumberInput, type HeldBack } from '#shared/schemas/money/bill-runs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

const SHOWN_AT_FIRST = 3;

function curePath({ reason, customerId, customerName, jobIds }: HeldBack) {
  if (reason !== 'not-approved') return customerPath(customerId);
  const params = new URLSearchParams({ search: customerName });
  if (jobIds.length === 1) params.set('reconcile', jobIds.join());
  return `/reconciliation?${params.toString()}`;
}

export function HeldBackList({ heldBack }: { heldBack: HeldBack[] }) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  // The queue has a page of its own. The rest is seen only here, so it comes first.
  const unapproved = heldBack.filter(({ reason }) => reason === 'not-approved');
  const others = heldBack.filter(({ reason }) => reason !== 'not-approved');
  const shown = [...others, ...unapproved].slice(0, showsAll ? undefined : SHOWN_AT_FIRST);

  return (
    <Section
      title={t('billRuns.held.title', { number: formatNumber(heldBack.length) })}
      description={t('billRuns.held.hint')}
      actions={
        <>
          {heldBack.length > SHOWN_AT_FIRST && (
            <Button size="xs" variant="subtle" onClick={() => setShowsAll(!showsAll)}>
              {t(showsAll ? 'billRuns.held.showFewer' : 'billRuns.held.showAll')}
            </Button>
          )}
          {unapproved.length > 1 && (
            <Button component={Link} to="/reconciliation" size="xs" variant="default">
              {t('billRuns.held.openQueue')}
            </Button>
          )}
        </>
      }
    >
      {shown.map((held) => (
        <Group key={[held.reason, held.customerId, held.siteId, held.jobIds].join()} justify="space-between" gap={4}>
          <Text flex="1 1 20rem">
            <b>{held.customerName}</b>
            {held.amount && ` (${formatAmount(held.amount)})`}: {held.message}
          </Text>
          {held.reason === 'no-po' ? (
            <PoForm held={held} />
          ) : (
            <Anchor component={Link} to={curePath(held)}>
              {held.cure}
            </Anchor>
          )}
        </Group>
      ))}
    </Section>
  );
}

function PoForm({ held: { jobIds, cure } }: { held: HeldBack }) {
  const { t } = useTranslation();
  const form = useApiForm({
    initialValues: { poNumber: '' },
    schema: poNumberInput,
    toBody: ({ poNumber }) => ({ jobIds, poNumber }),
    send: (body, request) => api.post('/api/bill-runs/po-numbers', { body, ...request }),
    failure: t('billRuns.held.poFailed'),
  });
  return (
    <form {...form.formProps}>
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <TextInput size="xs" w={200} aria-label={cure} placeholder={cure} {...form.getInputProps('poNumber')} />
        <Button type="submit" size="xs" variant="default" loading={form.isPending}>
          {t('common.save')}
        </Button>
      </Group>
    </form>
  );
}
