import { runJob } from './gitlab/main.ts'
import { withinAddressSpace } from './setup/address-space.ts'

process.exitCode = await withinAddressSpace(() => runJob(process.argv[2] ?? '', process.env))
