// Real errors, by what provoked them. test/fixtures/errors/record.mjs makes them.
import fs from 'node:fs'

export const recording = (engine) =>
  JSON.parse(fs.readFileSync(new URL(`../fixtures/errors/${engine}.json`, import.meta.url), 'utf8'))

export const RECORDINGS = ['terraform', 'tofu', 'terraform-1.5'].map((engine) => [engine, recording(engine)])
