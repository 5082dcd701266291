/** Each is many small modules, few of them used. Loading them one by one would cost the server its start and its memory. */
export const bundledPackages = ['drizzle-orm', 'es-toolkit', 'postal-mime', 'zod'];
