export { MODELS } from './list'
export * from './setup'
export * from './worlds'
