/** Compiles C# against what `navpaint runtime` hands out. Paths are from the project's root, where npm runs scripts. */
import { spawnSync } from 'node:child_process'
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { hasProgram } from '../programs'

const NEWTONSOFT = '/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll'
export const DOTNET_ENV = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1' }

export const source = (path: string) => resolve('e2e/engines/csharp', path)
export const sourcesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.cs'))
    .map((name) => join(folder, name))

export const hasDotnet = () => hasProgram('dotnet')
export const hasMono = () => ['mcs', 'mono', NEWTONSOFT].every(hasProgram)

/** Returns what it printed. */
export function run(cwd: string, ...[program, ...args]: string[]) {
  const options = { cwd, env: DOTNET_ENV, encoding: 'utf8', timeout: 200_000, maxBuffer: 2 ** 29 } as const
  const { status, stdout, stderr } = spawnSync(program, args, options)
  if (status === 0) return stdout
  throw new Error(`${program} failed:\n${stderr?.slice(0, 2000)}\n${stdout?.slice(-2000)}`)
}

export const writeLoader = (folder: string, kind: 'csharp' | 'unity') =>
  run(folder, process.execPath, resolve('out/cli/navpaint.js'), 'runtime', kind, '-o', '.')

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <Nullable>enable</Nullable>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
  </PropertyGroup>
</Project>`

/** Builds every C# file in the folder, and `shared`, which Mono compiles too. Returns the command that runs it. */
export function buildOnDotnet(folder: string, shared: string[]) {
  for (const path of shared)
    writeFileSync(join(folder, basename(path)), `#nullable disable\n${readFileSync(path, 'utf8')}`)
  writeFileSync(join(folder, 'game.csproj'), PROJECT)
  writeFileSync(
    join(folder, 'nuget.config'),
    '<configuration><packageSources><clear/></packageSources></configuration>',
  )
  run(folder, 'dotnet', 'build', '-c', 'Release', '-o', 'built', '--disable-build-servers')
  return ['dotnet', join(folder, 'built/game.dll')]
}

export const AS_UNITY = ['-define:UNITY_5_3_OR_NEWER', source('unity/StandIns.cs')]

/** Returns the command that runs it. */
export function buildOnMono(folder: string, filesAndFlags: string[], output = 'game.exe') {
  copyFileSync(NEWTONSOFT, join(folder, 'Newtonsoft.Json.dll'))
  run(folder, 'mcs', '-langversion:7', '-warnaserror', '-r:Newtonsoft.Json.dll', `-out:${output}`, ...filesAndFlags)
  return ['mono', join(folder, output)]
}
