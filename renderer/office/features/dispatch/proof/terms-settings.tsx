import { Stack, Switch, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import { termsInput, type SignatureTerms } from '#shared/schemas/dispatch/proof.ts';
import { languages } from '#shared/texts.ts';
import { api } from '#common/api.ts';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useSignatureTerms } from './use-signature-terms.ts';

export default function TermsSettings() {
  return <QueryState query={useSignatureTerms()}>{(saved) => <TermsForm saved={saved} />}</QueryState>;
}

function TermsForm({ saved }: { saved: SignatureTerms }) {
  const { t } = useTranslation();
  const form = useApiForm({
    ...editing(saved, (terms) => terms),
    schema: termsInput,
    send: (body, request) => api.put('/api/signature-terms', { body, ...request }),
    refresh: ['settings'],
    success: { title: t('proof.settings.saved') },
    failure: t('proof.settings.failed'),
  });
  useUnsavedTyping(() => form.isDirty());
  const limit = limits.signatureTermsLength;

  return (
    <Section title={t('proof.settings.title')} description={t('proof.settings.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <Switch label={t('proof.settings.isOn')} {...form.getInputProps('isOn', { type: 'checkbox' })} />
          {languages.map((language) => {
            const { length } = form.values[language];
            return (
              <div key={language}>
                <Textarea
                  label={t(`proof.settings.${language}`)}
                  description={t(`proof.settings.${language}Hint`)}
                  lang={language}
                  autosize
                  minRows={4}
                  {...form.getInputProps(language)}
                />
                <Text size="xs" ta="right" mt={2} c={length > limit ? 'var(--hd-red)' : 'dimmed'}>
                  {t('proof.settings.length', {
                    length: length.toLocaleString('en-US'),
                    limit: limit.toLocaleString('en-US'),
                  })}
                </Text>
              </div>
            );
          })}
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
