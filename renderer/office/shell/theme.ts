import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

// Shade 7 is --hd-primary.
const brand: MantineColorsTuple = [
  '#ecf7f9',
  '#d7edf2',
  '#aed9e3',
  '#7fc2d2',
  '#4fa9be',
  '#2a91a8',
  '#157b92',
  '#0b667a',
  '#0b4f60',
  '#0a3f4d',
];

export const theme = createTheme({
  fontFamily: 'var(--hd-font)',
  colors: { brand },
  primaryColor: 'brand',
  primaryShade: 7,
  black: '#14252e',
  defaultRadius: 'md',
  radius: { sm: '4px', md: 'var(--hd-radius-sm)', lg: 'var(--hd-radius)', xl: 'var(--hd-radius-lg)' },
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: 'var(--hd-text-xl)', lineHeight: '1.25' },
      h2: { fontSize: 'var(--hd-text-md)', lineHeight: '1.4' },
      h3: { fontSize: 'var(--hd-text-sm)', lineHeight: '1.4' },
      h4: { fontSize: 'var(--hd-text-sm)', lineHeight: '1.4' },
    },
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Alert: { defaultProps: { radius: 'lg' } },
    Badge: { defaultProps: { variant: 'light', radius: 'md', tt: 'none', fw: 600 } },
    Card: { defaultProps: { withBorder: true, radius: 'lg', padding: 'md' } },
    Combobox: { defaultProps: { shadow: 'md' } },
    Menu: { defaultProps: { shadow: 'md' } },
    Paper: { defaultProps: { radius: 'lg' } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right' } },
    Text: { defaultProps: { size: 'sm' } },
    Tooltip: { defaultProps: { withArrow: true, fz: 'xs' } },
  },
});

const tokenOfMantineColor = {
  blue: 'blue',
  yellow: 'amber',
  green: 'green',
  gray: 'gray',
  red: 'red',
  teal: 'teal',
  orange: 'orange',
  violet: 'violet',
  pink: 'pink',
  lime: 'lime',
  indigo: 'indigo',
};

// Mantine's own shades are too pale for small text, so `color="red"` and the like use our tokens.
const readableColors = Object.entries(tokenOfMantineColor).flatMap(([color, token]): [string, string][] => [
  [`--mantine-color-${color}-text`, `var(--hd-${token})`],
  [`--mantine-color-${color}-outline`, `var(--hd-${token})`],
  [`--mantine-color-${color}-filled`, `var(--hd-${token})`],
  [`--mantine-color-${color}-filled-hover`, `color-mix(in srgb, var(--hd-${token}) 85%, black)`],
  [`--mantine-color-${color}-light`, `var(--hd-${token}-soft)`],
  [`--mantine-color-${color}-light-color`, `var(--hd-${token})`],
]);

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    ...Object.fromEntries(readableColors),
    '--mantine-color-dimmed': 'var(--hd-text-muted)',
    '--mantine-color-placeholder': '#687782',
    '--mantine-color-error': 'var(--hd-red)',
    '--mantine-color-red-6': 'var(--hd-red)',
    '--mantine-color-gray-3': 'var(--hd-border)',
    '--mantine-color-gray-4': 'var(--hd-border-strong)',
    '--mantine-color-gray-6': 'var(--hd-text-muted)',
    '--mantine-color-default-border': 'var(--hd-border-strong)',
  },
});
