// Runs once before the end-to-end tests, so that they find their programs installed.

import { installClients, installStack } from '../../scripts/stack/install.mjs'
import { installRunners, installTerragrunt } from '../../scripts/stack/runners.mjs'

export default function setup() {
  installStack()
  installClients()
  installRunners()
  installTerragrunt()
}
