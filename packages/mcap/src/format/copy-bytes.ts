export { copyBytes } from '@hsdk/rosmsg/backend';
