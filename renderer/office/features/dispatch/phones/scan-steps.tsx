import { Alert, Group, List, NativeSelect, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhoneConnection } from '#shared/schemas/dispatch/phones.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QrCode } from './qr-code.tsx';

const platforms = ['iphone', 'android'] as const;

export function YardSteps({ connection }: { connection: PhoneConnection }) {
  const { t } = useTranslation();
  const { addresses, httpPort, httpsPort, certificate } = connection;
  // Inside a container or behind a router of its own, the PC is known only by the name that this browser used.
  const choices = addresses.length > 0 ? addresses : [location.hostname];
  const [chosen, setChosen] = useState('');
  const address = choices.includes(chosen) ? chosen : choices[0];
  const setUpUrl = `http://${address}:${httpPort}/mobile#connect`;

  return (
    <>
      {addresses.length === 0 && <Alert color="red">{t('phones.scan.noNetwork')}</Alert>}
      {httpsPort === null && <Alert color="red">{t('phones.scan.httpsOff')}</Alert>}
      <BesideCode url={setUpUrl}>
        {choices.length > 1 && (
          <NativeSelect
            label={t('phones.scan.address')}
            data={choices}
            value={address}
            onChange={(event) => setChosen(event.currentTarget.value)}
          />
        )}
        <Facts columns={1}>
          <Fact label={t('phones.scan.setUpUrl')}>{setUpUrl}</Fact>
          <Fact label={t('phones.scan.appUrl')}>{httpsPort && `https://${address}:${httpsPort}/mobile`}</Fact>
          <Fact label={t('phones.scan.officeUrl')}>{`http://${address}:${httpPort}${httpsPort ? '/secure' : ''}`}</Fact>
        </Facts>
      </BesideCode>
      <PhoneSteps needsCertificate />
      <Alert color="yellow" title={t('phones.fixed.title')}>
        {t('phones.fixed.why', { address })}
      </Alert>
      {certificate && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {t('phones.scan.fingerprint', { fingerprint: certificate.fingerprint })}
        </Text>
      )}
    </>
  );
}

/** A tunnel brings a certificate that phones already trust. */
export function OpenAddressSteps({ origin }: { origin: string }) {
  const { t } = useTranslation();
  const setUpUrl = `${origin}/mobile#phone`;
  return (
    <>
      <BesideCode url={setUpUrl}>
        <Facts columns={1}>
          <Fact label={t('phones.scan.setUpUrl')}>{setUpUrl}</Fact>
          <Fact label={t('phones.scan.appUrl')}>{`${origin}/mobile`}</Fact>
        </Facts>
      </BesideCode>
      <PhoneSteps needsCertificate={false} />
    </>
  );
}

function BesideCode({ url, children }: { url: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Group align="flex-start">
      <QrCode text={url} label={t('phones.scan.qr', { address: url })} />
      <Stack gap="sm" flex="1 1 16rem">
        {children}
      </Stack>
    </Group>
  );
}

function PhoneSteps({ needsCertificate }: { needsCertificate: boolean }) {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {platforms.map((platform) => (
        <Stack key={platform} gap={4}>
          <Title order={3}>{t(`driver.connect.${platform}.name`)}</Title>
          <List type="ordered" size="sm" spacing={4} listStyleType="decimal">
            {needsCertificate &&
              (['download', 'install', 'trust'] as const).map((step) => (
                <List.Item key={step}>{t(`driver.connect.${platform}.${step}`)}</List.Item>
              ))}
            {needsCertificate && <List.Item>{t('driver.connect.openStep')}</List.Item>}
            <List.Item>{t(`driver.install.${platform}`)}</List.Item>
            <List.Item>{t('phones.scan.lastStep')}</List.Item>
          </List>
        </Stack>
      ))}
    </SimpleGrid>
  );
}
