import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import { parentPort } from 'node:worker_threads'
import { serveEngine } from './serve-engine'

serveEngine(nodeEndpoint(parentPort!))
