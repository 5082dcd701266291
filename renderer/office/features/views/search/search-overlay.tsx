import { useWindowEvent } from '@mantine/hooks';
import { searchIsOpen } from '#office/lib/search-is-open.ts';
import { SearchDialog } from './search-dialog.tsx';

export function SearchOverlay() {
  const isOpen = searchIsOpen.useValue();
  useWindowEvent('keydown', (event) => {
    if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    searchIsOpen.set(true);
  });
  return isOpen && <SearchDialog onClose={() => searchIsOpen.set(false)} />;
}
