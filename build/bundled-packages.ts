/** Each is hundreds of small modules. Loading those one by one would be most of the server's start-up time. */
export const bundledPackages = ['drizzle-orm', 'zod'];
