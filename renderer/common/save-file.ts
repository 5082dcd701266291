/** A phone asks first, and the file must outlast its question. */
const TIME_TO_START_SAVING_MS = 300_000;

export function saveFile(content: Blob, fileName: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_SAVING_MS);
}
