/** A phone asks first, and the file must outlast its question. */
const TIME_TO_START_SAVING_MS = 300_000;

export function saveFile(content: Blob, fileName: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  // In the page, so that a listener for clicks on downloads hears of it.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_SAVING_MS);
}
