import { Alert, Box, Flex } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { SignatureRecord } from '#shared/schemas/dispatch/proof.ts';
import { api } from '#common/api.ts';
import { SignatureView } from '#common/signature-view.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { GpsLink } from '#office/components/display/gps-link.tsx';
import { Section } from '#office/components/pages/section.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { useFormat } from '#office/lib/use-format.ts';

export default function JobSignatures({ job }: SlotProps['job.details']) {
  const { data } = useQuery({
    queryKey: ['jobs', job.id, 'signatures'],
    queryFn: ({ signal }) => api.get('/api/jobs/:id/signatures', { params: { id: job.id }, signal }),
  });
  return data?.map((signed) => <SignatureSection key={signed.id} signed={signed} />);
}

function SignatureSection({ signed }: { signed: SignatureRecord }) {
  const { t } = useTranslation();
  const format = useFormat();
  const stop = [signed.customerName, signed.address].filter(Boolean).join(', ');

  return (
    <Section title={t('proof.signature')}>
      {!signed.isForJob && <Alert color="orange">{t('proof.elsewhere', { stop })}</Alert>}
      <Flex gap="md" direction={{ base: 'column', sm: 'row' }}>
        <Box w={240} flex="none">
          <SignatureView value={signed.signature} label={signed.signerName} />
        </Box>
        <Box flex={1} miw={0}>
          <Facts>
            <Fact label={t('proof.signedBy')}>{signed.signerName}</Fact>
            <Fact label={t('proof.signedAt')}>{format.instant(signed.signedAt)}</Fact>
            <Fact label={t('proof.takenBy')}>{signed.takenByName}</Fact>
            <Fact label={t('proof.place')}>
              {signed.address && `${signed.address}\n`}
              <GpsLink location={signed.gpsLocation ?? ''} />
            </Fact>
          </Facts>
        </Box>
      </Flex>
      <Facts>
        <Fact label={t('proof.terms')} wide>
          <span lang={signed.language}>{signed.terms}</span>
        </Fact>
      </Facts>
    </Section>
  );
}
