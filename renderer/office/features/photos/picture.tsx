import { IconBrandGoogleDrive, IconPhotoOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './photos.module.css';

export function Picture({ source, alt, isInDrive }: { source: string; alt: string; isInDrive: boolean }) {
  const { t } = useTranslation();
  const [failedSource, setFailedSource] = useState<string | null>(null);

  if (failedSource === source) {
    return (
      <span className={`${classes.picture} ${classes.placeholder}`}>
        {isInDrive ? <IconBrandGoogleDrive /> : <IconPhotoOff />}
        {t(isInDrive ? 'photos.clickForDrive' : 'photos.unavailable')}
      </span>
    );
  }
  return (
    <img className={classes.picture} src={source} alt={alt} loading="lazy" onError={() => setFailedSource(source)} />
  );
}
