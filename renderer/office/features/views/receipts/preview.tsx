import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { rollLines } from '#shared/rules/views/receipt/roll-lines.ts';
import { SignatureView } from '#common/signature-view.tsx';
import classes from './preview.module.css';
import type { Slip } from './receipt-slip.tsx';

export function WithPreview({ paper, children }: { paper: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div className={classes.layout}>
      <Stack className={classes.fields}>{children}</Stack>
      <figure className={classes.preview} aria-label={t('receipts.preview')}>
        <Text component="figcaption" size="xs" c="dimmed">
          {t('receipts.preview')}
        </Text>
        <div className={classes.paper}>{paper}</div>
      </figure>
    </div>
  );
}

/** The lines that the network printer gets. */
export function Roll({ receipt, columns }: Slip) {
  const { t } = useTranslation();
  return (
    <div className={classes.roll}>
      {rollLines(receipt, columns).map(({ text, look, signature }, position) => (
        <div key={position} data-look={look}>
          {signature ? <SignatureView value={signature} label={t('proof.signature')} /> : text}
        </div>
      ))}
    </div>
  );
}
