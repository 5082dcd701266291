import { IconCamera, IconCameraPlus } from '@tabler/icons-react';
import { useRef, useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { takePhotos } from '../state/actions.ts';
import { pauseTaps } from './tap-pause.ts';

const labels = {
  primary: 'driver.photos.take',
  plain: 'driver.photos.take',
  square: 'driver.photos.quick',
  another: 'driver.photos.addAnother',
} as const;

type Props = {
  stop: Stop;
  step: string;
  look: keyof typeof labels;
  /** With no problems, every photo was kept. It is not called when the driver leaves the camera without one. */
  onTaken?: (problems: string[], step: string) => void;
};

export function Camera({ stop, step, look, onTaken }: Props) {
  // Dispatch may change the job's steps while the camera is open. The photo shows what it was opened for.
  const openedFor = useRef<string>(null);

  async function keep(files: File[]) {
    const takenFor = openedFor.current ?? step;
    openedFor.current = null;
    const problems = await takePhotos(stop, takenFor, files);
    onTaken?.(problems, takenFor);
  }

  return <CameraButton look={look} onOpen={() => (openedFor.current = step)} onFiles={keep} />;
}

type ButtonProps = Pick<Props, 'look'> & { onOpen?: () => void; onFiles: (files: File[]) => Promise<void> };

export function CameraButton({ look, onOpen, onFiles }: ButtonProps) {
  const { t } = useTranslation();
  const [isSaving, setIsSaving] = useState(false);
  const label = t(labels[look]);

  async function keep({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    if (files.length === 0) return;
    // The camera's own button was under the finger a moment ago.
    pauseTaps();
    setIsSaving(true);
    await onFiles(files);
    target.value = '';
    setIsSaving(false);
  }

  return (
    <label className={`button camera ${look}`} aria-busy={isSaving}>
      <input
        type="file"
        accept="image/*"
        capture="environment"
        multiple
        aria-label={label}
        disabled={isSaving}
        onClick={onOpen}
        onChange={keep}
      />
      {look === 'another' ? <IconCameraPlus /> : <IconCamera />}
      {look !== 'square' && (isSaving ? t('driver.photos.saving') : label)}
    </label>
  );
}
