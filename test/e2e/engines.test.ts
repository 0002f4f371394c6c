// What only one engine can do.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { resource } from '../support/hcl.ts'
import { CORE, Project, stack } from '../support/project.ts'

test.skipIf(stack.name === 'terraform-1.5')("a variable chooses a module's source", CORE, async () => {
  const project = new Project()
  project.write(
    'library/keys/main.tf',
    resource('terraform_data', 'key'),
    'output "id" { value = terraform_data.key.id }',
  )
  project.configure(
    `variable "library" {\n  type = string\n  ${stack.name === 'terraform' ? 'const = true' : ''}\n}`,
    'module "keys" { source = "${var.library}/keys" }',
    resource('terraform_data', 'each', 'for_each = toset([module.keys.id])'),
  )
  const { phases, output } = await project.succeeds('apply', ['--var', 'library=./library'])
  const { id } = project.state()['module.keys.terraform_data.key']
  expect(phases).toEqual([['create module.keys.terraform_data.key'], [`create terraform_data.each["${id}"]`]])
  expect(output).toContain('+ resource "terraform_data" "each"')
})

test.runIf(stack.name === 'tofu')('an unknown `enabled`, in a state that a variable encrypts', CORE, async () => {
  const project = new Project()
  project.secrets.push('a passphrase of some length')
  project.configure(
    'variable "passphrase" {}',
    `terraform {
      encryption {
        key_provider "pbkdf2" "key" {
          passphrase = var.passphrase
          iterations = 200000
        }
        method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
        state { method = method.aes_gcm.method }
        plan { method = method.aes_gcm.method }
      }
    }`,
    resource('terraform_data', 'first'),
    resource('terraform_data', 'second', 'lifecycle { enabled = length(terraform_data.first.id) > 1 }'),
  )
  const { phases } = await project.succeeds('apply', ['--var', `passphrase=${project.secrets[0]}`])
  expect(phases).toEqual([['create terraform_data.first'], ['create terraform_data.second']])
  expect(fs.readFileSync(path.join(project.dir, 'terraform.tfstate'), 'utf8')).toContain('"encrypted_data"')
})
