import { IconCamera } from '@tabler/icons-react';
import { useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { takePhotos } from '../state/actions.ts';

type Props = {
  stop: Stop;
  step: string;
  look: 'primary' | 'plain' | 'square';
  onProblems?: (problems: string[]) => void;
};

export function Camera({ stop, step, look, onProblems }: Props) {
  const { t } = useTranslation();
  const [isSaving, setIsSaving] = useState(false);
  const label = look === 'square' ? t('driver.photos.quick') : t('driver.photos.take');

  async function keep({ target }: ChangeEvent<HTMLInputElement>) {
    setIsSaving(true);
    const problems = await takePhotos(stop, step, [...(target.files ?? [])]);
    target.value = '';
    setIsSaving(false);
    onProblems?.(problems);
  }

  return (
    <label className={`button ${look}`} aria-busy={isSaving}>
      <input
        type="file"
        accept="image/*"
        capture="environment"
        multiple
        aria-label={label}
        disabled={isSaving}
        onChange={keep}
      />
      <IconCamera />
      {look !== 'square' && (isSaving ? t('driver.photos.saving') : label)}
    </label>
  );
}
