export { default as RentsWithoutBox } from './rents-without-box.tsx';
