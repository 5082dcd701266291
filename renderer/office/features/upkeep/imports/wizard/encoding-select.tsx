import { NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { textEncodings } from '#shared/schemas/upkeep/imports.ts';
import type { StepProps } from './use-import-wizard.ts';

/** Out of sight for a file that reads the same in any encoding. */
export function EncodingSelect({ wizard, choices: { layout } }: StepProps) {
  const { t } = useTranslation();
  if (!layout.encoding || !layout.encodingExample) return null;
  return (
    <NativeSelect
      label={t('imports.wizard.encoding')}
      description={t('imports.wizard.encodingHint', { example: layout.encodingExample })}
      styles={{ wrapper: { maxWidth: 200 } }}
      data={textEncodings.map((encoding) => ({ value: encoding, label: t(`imports.wizard.encodings.${encoding}`) }))}
      value={layout.encoding}
      onChange={(event) => wizard.readAgain({ encoding: event.currentTarget.value })}
    />
  );
}
