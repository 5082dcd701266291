import { Affix, Anchor, Notification, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

// Chrome lets these through.
const plainFile = /\.(csv|txt|jpe?g|png|webp)$/i;
const OVER_DIALOGS = 350;

/** Over plain HTTP, Chrome holds most downloads behind a warning that is easy to miss. */
export function HeldDownloadNotice() {
  const { t } = useTranslation();
  const [isShown, setIsShown] = useState(false);
  useWindowEvent('click', ({ target }) => {
    const link = target instanceof Element ? target.closest<HTMLAnchorElement>('a[download]') : null;
    if (link && !plainFile.test(link.download || link.pathname)) setIsShown(true);
  });

  // Not a toast, which the screen's own word of success would replace.
  return (
    isShown && (
      <Affix position={{ top: 16, right: 16 }} zIndex={OVER_DIALOGS} maw="min(24rem, 100vw - 32px)">
        <Notification
          color="yellow"
          title={t('desktop.heldDownload.title')}
          withBorder
          onClose={() => setIsShown(false)}
          closeButtonProps={{ 'aria-label': t('shell.dismiss') }}
        >
          <Text size="sm">{t('desktop.heldDownload.keep')}</Text>
          <Anchor href="/secure" target="_blank" size="sm" underline="always">
            {t('desktop.heldDownload.stop')}
          </Anchor>
        </Notification>
      </Affix>
    )
  );
}
