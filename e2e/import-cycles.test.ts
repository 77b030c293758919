import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'

const PROJECT = join(import.meta.dirname, '..')

function importsOf(file: string): string[] {
  return ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
    const path = join(dirname(file), fileName.replace(/\?.*/, ''))
    return (fileName.startsWith('.') && [`${path}.ts`, `${path}.tsx`, join(path, 'index.ts')].find(existsSync)) || []
  })
}

/** A cycle for each import that leads back, as the files along it. */
function findCycles(files: string[], importsOf: (file: string) => string[]): string[][] {
  const cycles: string[][] = []
  const finished = new Set<string>()
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) return void cycles.push(trail.slice(trail.indexOf(file)))
    if (finished.has(file)) return
    for (const next of importsOf(file)) visit(next, [...trail, file])
    finished.add(file)
  }
  for (const file of files) visit(file, [])
  return cycles
}

it('finds a cycle', () => {
  expect(findCycles(['a'], (file) => ({ a: ['b'], b: ['c'], c: ['b'] })[file]!)).toEqual([['b', 'c']])
})

it('no file imports itself by any way, not even for a type', () => {
  const files = ['shared', 'electron', 'renderer', 'e2e'].flatMap((folder) =>
    readdirSync(join(PROJECT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => join(PROJECT, folder, name)),
  )
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length)
  expect(findCycles(files, importsOf).map((cycle) => cycle.map((file) => relative(PROJECT, file)).join(' '))).toEqual(
    [],
  )
})
