#!/usr/bin/env node
import { runCommand } from './command/main.ts'

process.exitCode = await runCommand(process.argv.slice(2))
