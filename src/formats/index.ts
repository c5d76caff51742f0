export { FORMATS, usualFormat } from './names'
export { readPattern } from './read'
export { writeWorld } from './write'
