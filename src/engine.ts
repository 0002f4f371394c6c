#!/usr/bin/env node
import { runEngine } from './drop-in/main.ts'

process.exitCode = await runEngine(process.argv.slice(2), process.env)
