import { serveEngine } from './serve-engine'

serveEngine()
