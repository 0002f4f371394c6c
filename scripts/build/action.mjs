import { stringify } from 'yaml'

export const GENERATED = '# Made by `npm run build` from src/options/table.ts.\n'

// GitLab reads YAML 1.1, in which a bare `off` is a boolean.
export const toYaml = (value) =>
  stringify(value, { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false, singleQuote: true })

/** An option's description, as a CI system's input. */
export function describeInput({ description, type, choices }) {
  const notes = [
    type === 'list' && 'One a line.',
    choices && `One of ${choices.map((choice) => `\`${choice}\``).join(', ')}.`,
  ]
  return [description, ...notes].filter(Boolean).join(' ')
}

export function actionFile({ optionsOf, OUTPUTS }) {
  const input = (option) => ({
    description: describeInput(option),
    required: false,
    ...(option.default && { default: option.default }),
  })
  return (
    GENERATED +
    toYaml({
      name: 'tf-crd-apply',
      description: 'Apply Terraform or OpenTofu in phases, so that one configuration can install CRDs and use them.',
      branding: { icon: 'layers', color: 'purple' },
      inputs: Object.fromEntries(optionsOf('github').map((option) => [option.name, input(option)])),
      outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
      runs: { using: 'node24', main: 'dist/index.js' },
    })
  )
}
