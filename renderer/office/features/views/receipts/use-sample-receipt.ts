import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sampleReceipt } from '#shared/rules/views/receipt/sample-receipt.ts';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { useSignatureTerms } from '#office/features/dispatch/proof/index.ts';

export function useSampleReceipt({ company, timeZone, receipt }: SettingsRecord) {
  const { t } = useTranslation();
  const [now] = useState(() => new Date());
  const terms = useSignatureTerms().data;
  return sampleReceipt(t, { company: { ...company, timeZone }, ...receipt }, now, terms);
}
