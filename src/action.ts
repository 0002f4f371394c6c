import { runAction } from './github/main.ts'

process.exitCode = await runAction(process.env)
