// Builds dist/ and the generated files. With a folder as its argument, it builds only the bundle, there.
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'esbuild'

const outdir = process.argv[2] ?? 'dist'
const WASM = ['web-tree-sitter/web-tree-sitter.wasm', '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm']

fs.rmSync(outdir, { recursive: true, force: true })
await build({
  entryPoints: Object.entries({ cli: 'src/cli.ts', index: 'src/action.ts', gitlab: 'src/gitlab.ts' })
    .filter(([, file]) => fs.existsSync(file))
    .map(([out, file]) => ({ out, in: file })),
  outdir,
  bundle: true,
  splitting: true,
  chunkNames: 'lib/[name]-[hash]',
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
})
fs.mkdirSync(path.join(outdir, 'lib'), { recursive: true })
for (const file of WASM)
  fs.writeFileSync(path.join(outdir, 'lib', path.basename(file)), fs.readFileSync(`node_modules/${file}`))
fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n')
