import { ImportButton } from './import-button.tsx';

export default function InvoicesToolbar() {
  return <ImportButton kind="invoices" />;
}
