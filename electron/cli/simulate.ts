import type { Command } from 'commander'
import { InputError } from '../../shared/base/input-error'
import { toPlace, toSteps } from '../../shared/movement/spots'
import { STEPS_PER_SECOND } from '../../shared/movement/types'
import { startPlaytest, stepPlaytest } from '../../shared/playtest/manager'
import type { LiveActor, Playtest } from '../../shared/playtest/types'
import { integer, numberFrom } from './arguments'
import { openWorld } from './input'
import { print, printLines, rounded, warn } from './output'

const MOST_SECONDS = 86_400
/** Actors times seconds. It bounds the time of a run, and the events that are held until its end. */
const MOST_ACTOR_SECONDS = 5_000_000
const MOST_TRACK_POINTS = 20_000_000
/** A track holds x, y and the floor's index for each step. */
const POINT_SIZE = 3
const POINTS_PER_WRITE = 4096

interface SimulateOptions {
  seconds: number
  seed: number
  json?: boolean
  tracks?: boolean
}

/** Gives each actor's track, from where it starts, or no tracks. */
function run(playtest: Playtest, steps: number, keepsTracks: boolean): Float64Array[] {
  const tracked = keepsTracks ? playtest.actors : []
  const tracks = tracked.map(() => new Float64Array(POINT_SIZE * (steps + 1)))
  for (let step = 0; step <= steps; step++) {
    if (step > 0) stepPlaytest(playtest)
    tracked.forEach(({ x, y, floor }, index) => tracks[index].set([x, y, floor], POINT_SIZE * step))
  }
  return tracks
}

async function printTrack({ world }: Playtest, track: Float64Array): Promise<void> {
  for (let first = 0; first < track.length; first += POINT_SIZE * POINTS_PER_WRITE) {
    const part = track.subarray(first, first + POINT_SIZE * POINTS_PER_WRITE)
    const points = Array.from({ length: part.length / POINT_SIZE }, (_, index) => {
      const [x, y, floor] = part.subarray(POINT_SIZE * index)
      return JSON.stringify(toPlace(world, { x, y, floor }))
    })
    await print(`${first > 0 ? ',' : ''}${points.join(',')}`)
  }
}

async function printJson(playtest: Playtest, tracks: readonly Float64Array[]): Promise<void> {
  await print(`{"stepsPerSecond":${STEPS_PER_SECOND},"steps":${playtest.step},"actors":[`)
  for (const [index, actor] of playtest.actors.entries()) {
    const { id, state, arrived, health } = actor
    const fields = JSON.stringify({ id, state, arrived, health, at: toPlace(playtest.world, actor) })
    await print(`${index > 0 ? ',' : ''}\n${tracks[index] ? `${fields.slice(0, -1)},"track":[` : fields}`)
    if (!tracks[index]) continue
    await printTrack(playtest, tracks[index])
    await print(']}')
  }
  await print('\n],"events":[')
  for (const [index, event] of playtest.events.entries())
    await print(`${index > 0 ? ',' : ''}\n${JSON.stringify(event)}`)
  await print('\n]}\n')
}

function summary({ world }: Playtest, actor: LiveActor): string {
  const { x, y, floor } = toPlace(world, actor)
  const facts = `${actor.state}${actor.arrived ? ', arrived' : ''}, health ${rounded(actor.health)}`
  return `${actor.id}: ${facts}, at ${rounded(x)}, ${rounded(y)} on ${floor}`
}

function simulate(file: string, { seconds, seed, json, tracks = false }: SimulateOptions): Promise<void> {
  if (tracks && !json) throw new InputError('--tracks needs --json')
  const { world, level } = openWorld(file)
  const steps = toSteps(seconds)
  const points = level.actors.length * (steps + 1)
  if (tracks && points > MOST_TRACK_POINTS) {
    throw new InputError(
      `${file}: --tracks: ${points} points is past the limit of ${MOST_TRACK_POINTS}; use fewer --seconds`,
    )
  }
  if (level.actors.length * seconds > MOST_ACTOR_SECONDS) {
    const most = Math.floor(MOST_ACTOR_SECONDS / level.actors.length)
    throw new InputError(
      `${file}: --seconds: ${seconds} is past the limit of ${most} for ${level.actors.length} actors`,
    )
  }
  if (level.actors.length === 0) warn(`${file}: the level has no actors`)
  const playtest = startPlaytest(world, seed)
  const walked = run(playtest, steps, tracks)
  if (json) return printJson(playtest, walked)
  return printLines([
    ...playtest.events.map(({ time, text }) => `${time.toFixed(1).padStart(6)} s  ${text}`),
    ...playtest.actors.map((actor) => summary(playtest, actor)),
  ])
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('run a playtest of the level’s actors without a window')
    .argument('<file>', 'a level')
    .option('--seconds <seconds>', 'how much game time to play', numberFrom(0, MOST_SECONDS), 60)
    .option('--seed <integer>', 'the same seed gives the same run', integer, 1)
    .option('--tracks', 'give each actor’s place at every step')
    .option('--json', 'print JSON')
    .action(simulate)
}
