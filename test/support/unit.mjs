// Runs before each file of unit tests, in place of the setup that installs engines.
import { afterAll } from 'vitest'
import { privateTmp } from './files.mjs'

process.env.UNIT_TEST = '1'
afterAll(privateTmp())
