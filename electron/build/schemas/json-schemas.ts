import { z } from 'zod'
import { listItems } from '../../../shared/base/validation'
import { levelSchema } from '../../../shared/level/schema'
import { navgraphSchema, navmeshSchema, pathMapSchema } from './files'

const FILES = {
  level: { schema: levelSchema, title: 'Navpaint level (*.navlevel)' },
  pathmap: { schema: pathMapSchema, title: 'Navpaint path map (*.pathmap.json)' },
  navgraph: { schema: navgraphSchema, title: 'Navpaint navgraph (*.navgraph.json)' },
  navmesh: { schema: navmeshSchema, title: 'Navpaint navmesh (*.navmesh.json)' },
}

/** Draft 7 is the one that every editor and validator knows. */
function describe(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const described = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      const item = listItems.get(zodSchema)
      if (item) jsonSchema.items = describe(item)
      // zod leaves a tuple's length open.
      else if (Array.isArray(jsonSchema.items)) jsonSchema.minItems = jsonSchema.maxItems = jsonSchema.items.length
    },
  })
  delete described.$schema
  return described
}

/** The text of each file in resources/schemas, by its name. */
export function jsonSchemas(): [name: string, text: string][] {
  return Object.entries(FILES).map(([name, { schema, title }]) => {
    const whole = { $schema: 'http://json-schema.org/draft-07/schema#', title, ...describe(schema) }
    return [`${name}.schema.json`, `${JSON.stringify(whole, null, 2)}\n`]
  })
}
