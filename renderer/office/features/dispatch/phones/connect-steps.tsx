import { Alert, Group, List, NativeSelect, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import type { PhoneConnection } from '#shared/schemas/dispatch/phones.ts';
import { parseUrl } from '#shared/values/parse-url.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';

const platforms = ['iphone', 'android'] as const;

export function ConnectSteps({ connection }: { connection: PhoneConnection }) {
  const { t } = useTranslation();
  const { addresses, httpPort, httpsPort, publicUrl, certificate } = connection;
  const publicOrigin = parseUrl(publicUrl ?? '')?.origin;
  // Inside a container or behind a router of its own, the PC is known only by the name that this browser used.
  const local = addresses.length > 0 ? addresses : [location.hostname];
  const choices = publicOrigin ? [publicOrigin, ...local] : local;
  const [chosen, setChosen] = useState('');
  const address = choices.includes(chosen) ? chosen : choices[0];

  // A tunnel brings a certificate that phones already trust.
  const isPublic = address !== undefined && address === publicOrigin;
  const setUpUrl = isPublic ? `${address}/mobile#phone` : `http://${address}:${httpPort}/mobile#connect`;
  const appUrl = isPublic ? `${address}/mobile` : httpsPort && `https://${address}:${httpsPort}/mobile`;

  return (
    <Section title={t('phones.scan.title')} description={t(isPublic ? 'phones.scan.publicHint' : 'phones.scan.hint')}>
      {addresses.length === 0 && !isPublic && <Alert color="red">{t('phones.scan.noNetwork')}</Alert>}
      {httpsPort === null && !isPublic && <Alert color="red">{t('phones.scan.httpsOff')}</Alert>}
      {address && (
        <Group align="flex-start">
          <QrCode text={setUpUrl} label={t('phones.scan.qr', { address: setUpUrl })} />
          <Stack gap="sm" flex="1 1 16rem">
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
              <Fact label={t('phones.scan.appUrl')}>{appUrl}</Fact>
              {!isPublic && (
                <Fact
                  label={t('phones.scan.officeUrl')}
                >{`http://${address}:${httpPort}${httpsPort ? '/secure' : ''}`}</Fact>
              )}
            </Facts>
          </Stack>
        </Group>
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {platforms.map((platform) => (
          <Stack key={platform} gap={4}>
            <Title order={3}>{t(`driver.connect.${platform}.name`)}</Title>
            <List type="ordered" size="sm" spacing={4} listStyleType="decimal">
              {!isPublic &&
                (['download', 'install', 'trust'] as const).map((step) => (
                  <List.Item key={step}>{t(`driver.connect.${platform}.${step}`)}</List.Item>
                ))}
              {!isPublic && <List.Item>{t('driver.connect.openStep')}</List.Item>}
              <List.Item>{t(`driver.install.${platform}`)}</List.Item>
              <List.Item>{t('phones.scan.lastStep')}</List.Item>
            </List>
          </Stack>
        ))}
      </SimpleGrid>
      {!isPublic && (
        <Alert color="yellow" title={t('phones.fixed.title')}>
          {t('phones.fixed.why', { address })}
        </Alert>
      )}
      {certificate && !isPublic && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {t('phones.scan.fingerprint', { fingerprint: certificate.fingerprint })}
        </Text>
      )}
    </Section>
  );
}

const SIDE_PX = 190;

function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, top) => row.map((isDark, left) => (isDark ? `M${left} ${top}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      width={SIDE_PX}
      height={SIDE_PX}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} />
    </svg>
  );
}
