/** `npm run schemas` writes resources/schemas anew. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonSchemas } from './json-schemas'

for (const [name, text] of jsonSchemas())
  writeFileSync(join(import.meta.dirname, '../../../resources/schemas', name), text)
