import { optionsOf } from './table.ts'

const INTRODUCTION = `Usage: tf-crd-apply apply|plan|destroy [options]

Applies a Terraform or OpenTofu configuration in phases, so that it can install CRDs and use them.

  apply     apply everything, in as many phases as it takes
  plan      show the first phase, and what waits for a later one
  destroy   remove custom objects while their operators run, then the rest

Options:`

export function helpText(): string {
  const options = optionsOf('cli').map(({ name, type, placeholder, choices, description, default: fallback }) => {
    const value = type === 'boolean' ? (fallback === 'true' ? '=false' : '') : ` ${choices?.join('|') ?? placeholder}`
    const notes = [type === 'list' && 'May be repeated.', type !== 'boolean' && fallback && `Default: ${fallback}`]
    return `  --${name}${value}\n      ${[description.replaceAll('`', ''), ...notes].filter(Boolean).join(' ')}`
  })
  return [INTRODUCTION, ...options, '  --help, --version', '', 'The exit code is 0 on success and 1 on failure.'].join(
    '\n',
  )
}
