import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';

export function NewPasswordInput(props: PasswordInputProps) {
  const { t } = useTranslation();
  return (
    <PasswordInput
      label={t('auth.password')}
      description={t('auth.passwordRule')}
      required
      autoComplete="new-password"
      visibilityToggleButtonProps={{ 'aria-label': t('auth.showTyping') }}
      {...props}
    />
  );
}
