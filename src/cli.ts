#!/usr/bin/env node
import { runCommand } from './command/main.ts'
import { withinAddressSpace } from './setup/address-space.ts'

process.exitCode = await withinAddressSpace(() => runCommand(process.argv.slice(2)))
