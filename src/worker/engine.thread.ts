import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import { parentPort } from 'node:worker_threads'
import { carryProblems } from './problems'
import { Worlds } from './worlds'

carryProblems()
expose(new Worlds(() => performance.now()), nodeEndpoint(parentPort!))
