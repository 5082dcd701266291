import { Group, Stack, Text, Title } from '@mantine/core';
import { IconCamera, IconReceipt2, IconRoute } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Brand } from './brand.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import classes from './public-page.module.css';

const highlights = [
  { id: 'dispatch', icon: IconRoute },
  { id: 'proof', icon: IconCamera },
  { id: 'billing', icon: IconReceipt2 },
] as const;

type PublicPageProps = { title: string; description?: string; children: ReactNode };

/** The frame of the pages that need no session. */
export function PublicPage({ title, description, children }: PublicPageProps) {
  const { t } = useTranslation();
  return (
    <div className={classes.page}>
      <main className={classes.main}>
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <Stack gap={6}>
            <Brand size={34} />
            <Text size="xs" c="dimmed">
              {t('common.systemTitle')}
            </Text>
          </Stack>
          <LanguageSwitch />
        </Group>
        <Stack className={classes.content}>
          <div>
            <Title order={1}>{title}</Title>
            {description && (
              <Text c="dimmed" mt={4}>
                {description}
              </Text>
            )}
          </div>
          {children}
        </Stack>
      </main>
      <aside className={classes.panel}>
        <p className={classes.headline}>{t('shell.welcome.headline')}</p>
        {highlights.map(({ id, icon: HighlightIcon }) => (
          <div key={id} className={classes.highlight}>
            <HighlightIcon size={24} stroke={1.6} />
            <div>
              <strong>{t(`shell.welcome.${id}.title`)}</strong>
              {t(`shell.welcome.${id}.text`)}
            </div>
          </div>
        ))}
      </aside>
    </div>
  );
}
