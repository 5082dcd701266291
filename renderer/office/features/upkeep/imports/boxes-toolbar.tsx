import { ImportButton } from './import-button.tsx';

export default function BoxesToolbar() {
  return <ImportButton kind="boxes" />;
}
