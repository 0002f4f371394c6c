// Runs once before the end-to-end tests, so that they find the stack installed.
import { installStack } from '../../scripts/stack/install.mjs'

export default function setup() {
  installStack()
}
