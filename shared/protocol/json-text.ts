/**
 * Levels and their patches reach the window as JSON text. Electron's bridge copies an object by assigning its keys,
 * which loses one that is called `__proto__`, and that is as good an id as any.
 */
export type JsonText<Value> = string & { holds?: Value }

export const toJsonText = <Value>(value: Value): JsonText<Value> => JSON.stringify(value)
export const fromJsonText = <Value>(text: JsonText<Value>): Value => JSON.parse(text)
