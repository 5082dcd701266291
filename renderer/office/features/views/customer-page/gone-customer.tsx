import { IconArrowMerge, IconUserQuestion } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { Loading } from '#office/components/lists/query-state.tsx';
import { DeadEnd } from '#office/components/pages/dead-end.tsx';
import { customerPath } from '#office/lib/customer-path.ts';

/** For an id that names no customer today. That of a merged one leads on to the customer who remains. */
export function GoneCustomer({ id }: { id: number }) {
  const { t } = useTranslation();
  const { data, isPending, isError } = useQuery({
    queryKey: ['customers', id, 'successor'],
    queryFn: () => api.get('/api/customers/:id/successor', { params: { id } }),
  });

  const kept = isError ? undefined : data;

  if (isPending) return <Loading />;
  if (!kept)
    return <DeadEnd icon={IconUserQuestion} title={t('customers.page.gone')} message={t('customers.page.goneHint')} />;
  return (
    <DeadEnd
      icon={IconArrowMerge}
      title={t('customers.page.merged')}
      message={t('customers.page.mergedHint', { name: kept.name })}
      wayOut={{ to: customerPath(kept.id), label: t('customers.page.openKept') }}
    />
  );
}
