import { loadModels } from '../../src/models'

await loadModels()
