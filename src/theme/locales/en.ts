export { ENGLISH as default } from '../labels/english';
