import { Anchor, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import type { PagedList } from '#office/lib/use-paged-list.ts';
import { Rows } from './rows.tsx';

export function WaitingCharges({ list }: { list: PagedList<Item> }) {
  const { t } = useTranslation();
  return (
    <Stack gap="sm">
      <Text size="xs" c="dimmed">
        {t('receivables.account.waitingHint')}
      </Text>
      <Rows list={list} rowKey={(item) => item.id} aside={(item) => <Text fw={600}>{formatAmount(item.total)}</Text>}>
        {(item) => <ItemLines item={item} />}
      </Rows>
    </Stack>
  );
}

function ItemLines({ item }: { item: Item }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const { kind, jobId, jobType, poNumber } = item;
  const name = kind === 'job' && jobType ? t(`common.jobTypes.${jobType}`) : t(`books.itemKinds.${kind}`);
  const po = poNumber && t('customers.sites.po', { poNumber });

  return (
    <>
      {jobId ? (
        <Anchor component="button" size="sm" fw={600} ta="left" onClick={() => openJob(jobId)}>
          #{jobId} {name}
        </Anchor>
      ) : (
        <Text fw={600}>{name}</Text>
      )}
      <Text size="xs" c="dimmed">
        {[format.day(item.day), item.address, po].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}
