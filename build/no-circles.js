// Fails if files of src/ import each other in a circle, even by types alone or lazily.
import { cruise } from 'dependency-cruiser'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

// dependency-cruiser compiles a component, which drops its type imports. So it is given only the scripts.
const copy = mkdtempSync(join(tmpdir(), 'lifemesh-'))
cpSync('src', copy, { recursive: true })
process.chdir(copy)
for (const path of readdirSync('.', { recursive: true }).filter((path) => path.endsWith('.svelte'))) {
  const scripts = [...readFileSync(path, 'utf8').matchAll(/<script[^>]*>(.*?)<\/script>/gs)]
  writeFileSync(`${path}.ts`, scripts.map(([, script]) => script).join('\n'))
  rmSync(path)
}

const ruleSet = { forbidden: [{ name: 'circle', severity: 'error', from: {}, to: { circular: true } }] }
const { output, exitCode } = await cruise(['.'], {
  ruleSet,
  validate: true,
  tsPreCompilationDeps: true,
  outputType: 'err',
})
rmSync(copy, { recursive: true })
console.log(output.trim())
process.exitCode = exitCode
