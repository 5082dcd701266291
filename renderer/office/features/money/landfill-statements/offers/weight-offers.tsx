import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { WeightOffer } from '#shared/schemas/money/landfill-statements.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { AdjustDialog, billedWeightText, signedAmount, tonsText } from '#office/features/money/adjustments/index.ts';
import { JobLink } from '../parts/job-link.tsx';
import { useOfferAnswer } from './use-answer.ts';

/** Each is worked out on the server, so only a few are asked for. The next come up as these are dealt with. */
const SHOWN = 10;

export default function WeightOffers({ statementId }: { statementId?: number }) {
  const { t } = useTranslation();
  const query = { statementId, limit: SHOWN };
  const { data = [] } = useQuery({
    queryKey: ['accounting', 'landfill-weights', query],
    queryFn: ({ signal }) => api.get('/api/landfill-weights', { query, signal }),
  });
  if (data.length === 0) return null;
  return (
    <Section title={t('landfillStatements.offers.title')} description={t('landfillStatements.offers.description')}>
      {data.map((offer) => (
        <OfferRow key={offer.jobId} offer={offer} />
      ))}
    </Section>
  );
}

/** What to do where no adjustment can do it. */
function adviceOn(t: TFunction, { billed, difference }: WeightOffer) {
  const cents = fromAmount(difference ?? '0');
  if (billed === 'unbilled') return t('landfillStatements.offers.reopened');
  if (cents === 0) return t('landfillStatements.offers.typed');
  if (billed === 'in-books') return undefined;
  return t(`landfillStatements.offers.${cents > 0 ? 'more' : 'less'}`, { amount: formatCents(Math.abs(cents)) });
}

function OfferRow({ offer }: { offer: WeightOffer }) {
  const { t } = useTranslation();
  const { jobId: id, weightLbs, billedWeightLbs, billed, difference } = offer;
  const answer = useOfferAnswer(id);
  const [isAdjusting, setAdjusting] = useState(false);
  const weights = `${t('landfillStatements.offers.weighed', { weight: tonsText(t, weightLbs) })} ${billedWeightText(t, billedWeightLbs)}`;

  return (
    <Group justify="space-between" gap="xs">
      <div style={{ flex: '1 1 16rem' }}>
        <Text>
          <JobLink {...offer} />
        </Text>
        <Text size="xs" c="dimmed">
          {weights} {adviceOn(t, offer)}
        </Text>
      </div>
      <Group gap="xs">
        <Button size="xs" variant="default" onClick={() => answer.mutate('declined')}>
          {t('landfillStatements.offers.decline')}
        </Button>
        {billed === 'in-books' ? (
          <Button size="xs" onClick={() => setAdjusting(true)}>
            {difference ? t('adjustments.offer', { amount: signedAmount(difference) }) : t('adjustments.submit')}
          </Button>
        ) : (
          <Button size="xs" onClick={() => answer.mutate('accepted')}>
            {t('landfillStatements.offers.save')}
          </Button>
        )}
      </Group>
      {isAdjusting && (
        <AdjustDialog
          jobId={id}
          source={{ weight: `${weightLbs} lb` }}
          send={async (seen, request) => {
            const body = { ...seen, status: 'accepted' } as const;
            return (await api.post('/api/jobs/:id/landfill-weight', { params: { id }, body, ...request })).adjustment;
          }}
          onClose={() => setAdjusting(false)}
        >
          {weights}
        </AdjustDialog>
      )}
    </Group>
  );
}
