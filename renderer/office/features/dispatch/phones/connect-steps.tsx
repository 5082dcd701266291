import { SegmentedControl } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhoneConnection } from '#shared/schemas/dispatch/phones.ts';
import { parseUrl } from '#shared/values/parse-url.ts';
import { Section } from '#office/components/pages/section.tsx';
import { PairPhone } from './pair-phone.tsx';
import { OpenAddressSteps, YardSteps } from './scan-steps.tsx';

const ways = ['road', 'yard'] as const;

/** One way of connecting at a time: the public address where there is one, or the yard's Wi-Fi. */
export function ConnectSteps({ connection, isPairingOn }: { connection: PhoneConnection; isPairingOn: boolean }) {
  const { t } = useTranslation();
  const [way, setWay] = useState<string>('road');
  const origin = parseUrl(connection.publicUrl ?? '')?.origin;
  const choice = origin && (
    <SegmentedControl
      aria-label={t('phones.ways.label')}
      data={ways.map((value) => ({ value, label: t(`phones.ways.${value}`) }))}
      value={way}
      onChange={setWay}
    />
  );

  if (!origin || way === 'yard') {
    return (
      <Section title={t('phones.scan.title')} description={t('phones.scan.hint')} actions={choice}>
        <YardSteps connection={connection} />
      </Section>
    );
  }
  if (isPairingOn) {
    return (
      <Section title={t('phones.pair.title')} description={t('phones.pair.hint')} actions={choice}>
        <PairPhone origin={origin} />
      </Section>
    );
  }
  return (
    <Section title={t('phones.scan.title')} description={t('phones.scan.publicHint')} actions={choice}>
      <OpenAddressSteps origin={origin} />
    </Section>
  );
}
