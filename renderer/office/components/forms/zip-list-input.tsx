import { Textarea, type TextareaProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** Holds the text as typed or pasted: the `zipList` schema reads it, and names a code that it cannot. */
export function ZipListInput(props: TextareaProps) {
  const { t } = useTranslation();
  return (
    <Textarea
      label={t('fees.zips.label')}
      description={t('fees.zips.hint')}
      autosize
      minRows={2}
      maxRows={8}
      spellCheck={false}
      {...props}
    />
  );
}
