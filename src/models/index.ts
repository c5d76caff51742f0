export { MODELS } from './list'
export { loadModels } from './makers'
export * from './setup'
export * from './worlds'
