import { Button, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { PlaceDialog } from '#office/features/records/addresses/index.ts';
import { useSession } from '#office/lib/session.ts';

/** The way in, for a company that has never planned. */
export default function YardDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { company } = useSession();
  const [isPlacing, setIsPlacing] = useState(false);

  return (
    <Dialog title={t('planning.title')} size="sm" onClose={onClose}>
      <Stack gap="sm">
        <Text>{t('planning.yard.what')}</Text>
        <Text>{t('planning.errors.noYard')}</Text>
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.close')}
        </Button>
        <Button data-autofocus onClick={() => setIsPlacing(true)}>
          {t('planning.yard.place')}
        </Button>
      </DialogFooter>
      {isPlacing && <PlaceDialog target="yard" address={company.address} onClose={() => setIsPlacing(false)} />}
    </Dialog>
  );
}
