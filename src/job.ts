import { runJob } from './gitlab/main.ts'

process.exitCode = await runJob(process.argv[2] ?? '', process.env)
