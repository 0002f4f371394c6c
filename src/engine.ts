#!/usr/bin/env node
import { runEngine } from './drop-in/main.ts'
import { withinAddressSpace } from './setup/address-space.ts'

process.exitCode = await withinAddressSpace(() => runEngine(process.argv.slice(2), process.env))
