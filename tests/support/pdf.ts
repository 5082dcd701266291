import { extractImages, extractText, getDocumentProxy } from 'unpdf';

/** A PDF's text on one line, its first page's size in points, and how many pictures each page has. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  const picturesByPage = [];
  for (let page = 1; page <= totalPages; page++) picturesByPage.push((await extractImages(pdf, page)).length);
  return { text: text.replace(/\s+/g, ' '), size: [Math.round(width), Math.round(height)], picturesByPage };
}
