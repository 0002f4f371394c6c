import { optionsOf } from './table.ts'

const INTRODUCTION = `Usage: tf-crd-apply apply|plan|destroy [options]

Applies a Terraform or OpenTofu configuration in phases, so that it can install CRDs and use them.

  apply     apply everything, in as many phases as it takes
  plan      show every change, and the phase that will make it
  destroy   remove custom objects while their operators run, then the rest

Options:`

const EXIT_CODES =
  'The exit code is 0 on success and 1 on failure. With --detailed-exitcode, it is 2 when a plan has changes.'

export function helpText(): string {
  const options = optionsOf('cli').map(({ name, type, placeholder, choices, description, default: fallback }) => {
    const value = type === 'boolean' ? (fallback === 'true' ? '=false' : '') : ` ${choices?.join('|') ?? placeholder}`
    const notes = [type === 'list' && 'May be repeated.', type !== 'boolean' && fallback && `Default: ${fallback}`]
    return `  --${name}${value}\n      ${[description.replaceAll('`', ''), ...notes].filter(Boolean).join(' ')}`
  })
  return [INTRODUCTION, ...options, '  --help, --version', '', EXIT_CODES].join('\n')
}
