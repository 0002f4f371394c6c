import fs from 'node:fs'
import path from 'node:path'
import { build } from 'esbuild'

const WASM = ['web-tree-sitter/web-tree-sitter.wasm', '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm']
// openpgp is under the LGPL, so it stays a file of its own that a user can replace.
const OPENPGP = 'openpgp/dist/node/openpgp.min.mjs'
const COMMON = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // The parser's build for Node prints all that it parses when LOG_TOKENS or LOG_STREAM is set, and is slower for asking.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
}

// What stands in for two imports of the Kubernetes client's KubeConfig: its whole generated API, of which it uses two
// files, and node-fetch, which only methods that are never called need, and which makes Node 24 print a warning.
const SLIM = {
  './gen/index.js': "export * from './gen/configuration.js'; export * from './gen/servers.js'",
  'node-fetch': 'export const Headers = undefined; export default undefined',
}

const substitutes = {
  name: 'substitutes',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^openpgp$/ }, () => ({ path: './openpgp.mjs', external: true }))
    onResolve({ filter: /^(\.\/gen\/index\.js|node-fetch)$/ }, ({ path: name, resolveDir }) => ({
      path: name,
      namespace: 'slim',
      pluginData: resolveDir,
    }))
    onLoad({ filter: /./, namespace: 'slim' }, ({ path: name, pluginData: resolveDir }) => ({
      resolveDir,
      contents: SLIM[name],
    }))
  },
}

/** Bundles the entry points, and returns the files of node_modules that went in. */
export async function bundle(outdir) {
  fs.rmSync(outdir, { recursive: true, force: true })
  const { metafile } = await build({
    ...COMMON,
    entryPoints: { cli: 'src/cli.ts', engine: 'src/engine.ts', index: 'src/action.ts', gitlab: 'src/job.ts' },
    outdir,
    splitting: true,
    chunkNames: 'lib/[name]-[hash]',
    metafile: true,
    legalComments: 'none',
    plugins: [substitutes],
    // Some dependencies are CommonJS, and require Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  })
  // It starts with each plan, so it shares no chunk with the rest.
  await build({ ...COMMON, entryPoints: { 'lib/provider-proxy': 'src/terraform/pool/proxy.ts' }, outdir })
  const copies = [...WASM.map((file) => [file, path.basename(file)]), [OPENPGP, 'openpgp.mjs']]
  for (const [file, name] of copies)
    fs.writeFileSync(path.join(outdir, 'lib', name), fs.readFileSync(`node_modules/${file}`))
  fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n')
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
  return [...used, ...copies.map(([file]) => `node_modules/${file}`)].filter((file) => file.includes('node_modules/'))
}

/** Imports a TypeScript file, which Node 20 cannot do by itself. */
export async function importSource(file) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [file], write: false })
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`)
}
