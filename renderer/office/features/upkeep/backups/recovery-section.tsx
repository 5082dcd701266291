import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import FreshRecoveryCode from './fresh-recovery-code.tsx';

export function RecoverySection({ madeAt }: { madeAt: string | null }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isShown, setIsShown] = useState(false);

  async function makeCode() {
    const question = {
      title: t('backups.code.replaceTitle'),
      message: t('backups.code.replaceMessage'),
      confirmLabel: t('backups.code.make'),
    };
    setIsShown(!madeAt || (await confirm(question)));
  }

  return (
    <Section
      title={t('backups.code.title')}
      description={t('backups.code.hint')}
      actions={
        <Button variant="default" onClick={() => void makeCode()}>
          {t('backups.code.make')}
        </Button>
      }
    >
      <Text>{madeAt ? t('backups.code.madeOn', { day: format.instantDay(madeAt) }) : t('backups.code.none')}</Text>
      {isShown && (
        <Dialog title={t('backups.code.title')} size="md" onClose={() => setIsShown(false)}>
          <FreshRecoveryCode />
        </Dialog>
      )}
    </Section>
  );
}
