// What the dialogs of an invoice and of a credit note both show.
import { Alert, Anchor, Button, Text } from '@mantine/core';
import { IconBan, IconFileTypePdf } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { CreditNote, Invoice } from '#shared/schemas/money/invoices.ts';
import { Fact } from '#office/components/display/facts.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { useFormat } from '#office/lib/use-format.ts';

type PaperProps = { paper: Invoice | CreditNote };

export function VoidNotice({ paper: { cancellation } }: PaperProps) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!cancellation) return null;
  const { date, reason, cause } = cancellation;
  return (
    <Alert color="gray" icon={<IconBan />} title={t('invoices.details.voided', { date: format.day(date) })}>
      {reason ?? (cause && t(`books.causes.${cause}`))}
    </Alert>
  );
}

export function BillTo({ label, paper: { customerId, customerName, billTo } }: PaperProps & { label: string }) {
  return (
    <Fact label={label} wide>
      <Anchor component={Link} to={customerPath(customerId)} fw={600}>
        {billTo?.name ?? customerName}
      </Anchor>
      {billTo?.address && `\n${billTo.address}`}
    </Fact>
  );
}

export function Provenance({ paper: { isImported, createdAt, createdByName, trueDate } }: PaperProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const made = { time: format.instant(createdAt), name: createdByName ?? t('common.appName') };
  return (
    <Text size="xs" c="dimmed">
      {t(isImported ? 'invoices.details.imported' : 'invoices.details.issued', made)}{' '}
      {trueDate && t('invoices.details.trueDate', { date: format.day(trueDate) })}
    </Text>
  );
}

/** The viewer that it opens in prints and saves, in a browser and in the desktop app alike. */
export function PdfButton({ url, label }: { url: string; label: string }) {
  return (
    <Button component="a" href={url} target="_blank" variant="default" leftSection={<IconFileTypePdf size={16} />}>
      {label}
    </Button>
  );
}
