import { Alert, Button, Switch } from '@mantine/core';
import { IconFolderOpen } from '@tabler/icons-react';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { DesktopBridge, DesktopPreferences } from '#shared/desktop-bridge.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';

const switches = ['startAtLogin', 'keepAwake', 'notifications'] as const;
const LOOK_EVERY_MS = 5000;
const queryKey = ['desktop', 'preferences'];

/** Only in the desktop app: a browser has no such choices. */
export default function DesktopSection() {
  return window.desktop ? <PreferenceSwitches desktop={window.desktop} /> : null;
}

function PreferenceSwitches({ desktop }: { desktop: DesktopBridge }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  // The power cord and the system's own settings change without a word.
  const preferences = useQuery({ queryKey, queryFn: () => desktop.getPreferences(), refetchInterval: LOOK_EVERY_MS });
  const save = useAction({
    async run(changes: Partial<DesktopPreferences>) {
      const saved = await desktop.setPreferences(changes);
      if (changes.startAtLogin && !saved.startAtLogin)
        toast.warning({ title: t('desktop.settings.notSaved'), message: t('desktop.settings.loginRefused') });
      return saved;
    },
    failure: t('desktop.settings.notSaved'),
    onSuccess: (saved) => queryClient.setQueryData(queryKey, saved),
  });

  return (
    <Section
      title={t('desktop.settings.title')}
      description={t('desktop.settings.description')}
      actions={
        <Button variant="default" leftSection={<IconFolderOpen size={18} />} onClick={() => desktop.openDataFolder()}>
          {t('desktop.menu.openDataFolder')}
        </Button>
      }
    >
      {preferences.data?.keepAwake && preferences.data.isOnBattery && (
        <Alert color="yellow" title={t('desktop.battery.title')}>
          {t('desktop.battery.body')}
        </Alert>
      )}
      <QueryState query={preferences}>
        {(chosen) =>
          switches.map((name) => (
            <Switch
              key={name}
              label={t(`desktop.settings.${name}`)}
              description={t(`desktop.settings.${name}Hint`)}
              checked={chosen[name]}
              onChange={(event) => save.mutate({ [name]: event.currentTarget.checked })}
            />
          ))
        }
      </QueryState>
    </Section>
  );
}
