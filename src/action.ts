import { runAction } from './github/main.ts'
import { withinAddressSpace } from './setup/address-space.ts'

process.exitCode = await withinAddressSpace(() => runAction(process.env))
