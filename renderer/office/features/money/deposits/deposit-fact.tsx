import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import { Fact } from '#office/components/display/facts.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { useFormat } from '#office/lib/use-format.ts';

/** Which deposit has a payment. One that was raised after its deposit may have its rest in another. */
export default function DepositFact({ entryId }: SlotProps['payment.facts']) {
  const { t } = useTranslation();
  const format = useFormat();
  const { data } = useQuery({
    queryKey: ['accounting', 'deposits-of', entryId],
    queryFn: () => api.get('/api/deposits', { query: { entryId } }),
  });
  if (!data?.length) return null;
  return (
    <Fact label={t('deposits.deposit')}>
      {data.map(({ id, date }) => (
        <Anchor key={id} component={Link} to={`/accounting/deposits?deposit=${id}`} display="block" inherit>
          #{id}, {format.day(date)}
        </Anchor>
      ))}
    </Fact>
  );
}
