import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sampleReceipt } from '#shared/rules/views/receipt/sample-receipt.ts';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';

export function useSampleReceipt({ company, timeZone, receipt }: SettingsRecord) {
  const { t } = useTranslation();
  const [now] = useState(() => new Date());
  return sampleReceipt(t, { company: { ...company, timeZone }, ...receipt }, now);
}
