import { useQuery, type QueryKey } from '@tanstack/react-query';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { PageBanner } from './page-banner.tsx';

type WaitingBannerProps = {
  list: '/api/conflicts' | '/api/late-extras' | '/api/container-surprises';
  queryKey: QueryKey;
  /** Where they are dealt with. */
  page: string;
  message: (count: number) => string;
  linkLabel: string;
};

/** Says how many things wait for a decision, on every page but their own. */
export function WaitingBanner({ list, queryKey, page, message, linkLabel }: WaitingBannerProps) {
  const { data } = useQuery({
    queryKey,
    queryFn: () => api.readPage<unknown>(apiUrl(list), { limit: 1, count: true }),
  });
  if (!data?.total) return null;
  return <PageBanner page={page} message={message(data.total)} linkLabel={linkLabel} />;
}
