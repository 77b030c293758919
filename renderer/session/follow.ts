/** Keeps answers current. Each follower has one question out at most, so a newer one replaces any that would wait. */
import { useDocument } from '../document/store'
import { useView } from '../document/view'
import { useFile } from './file'
import { useResults } from './results'

interface Follower<Wanted> {
  /** Plain data that says what to fetch. It is fetched again when it or the level changes. */
  wanted(): Wanted | undefined
  /** Gives 'more' to be called again. An answer must be dropped unless `isLive`. */
  fetch(wanted: Wanted, isLive: () => boolean): Promise<'more' | undefined> | Promise<void>
}

interface Following {
  wake(): void
  isBusy: boolean
  failure?: string
}

const all = new Set<Following>()

function publishState(): void {
  const failure = [...all].find((each) => each.failure)?.failure
  const current = !failure && ![...all].some(({ isBusy }) => isBusy)
  const before = useResults.getState()
  if (current !== before.current || failure !== before.failure) useResults.setState({ current, failure })
}

export function follow<Wanted>(follower: Follower<Wanted>): () => void {
  let answered: string | undefined
  const keyOf = (wanted: Wanted | undefined): string | undefined =>
    wanted === undefined ? undefined : `${useDocument.getState().revision} ${JSON.stringify(wanted)}`

  async function catchUp(): Promise<void> {
    // Lets the other stores settle after the change that woke this.
    await Promise.resolve()
    for (let wanted = follower.wanted(); keyOf(wanted) !== answered && all.has(self); wanted = follower.wanted()) {
      const key = keyOf(wanted)
      const { generation } = useDocument.getState()
      const isLive = (): boolean => all.has(self) && useDocument.getState().generation === generation
      try {
        if (wanted !== undefined && (await follower.fetch(wanted, isLive)) === 'more') continue
        self.failure = undefined
      } catch (error) {
        // A question can fail just because what it names has gone meanwhile.
        if (keyOf(follower.wanted()) === key) self.failure = (error as Error).message
      }
      answered = key
    }
    self.isBusy = false
    publishState()
  }

  const self: Following = {
    isBusy: false,
    wake() {
      if (self.isBusy || !useFile.getState().file || keyOf(follower.wanted()) === answered) return
      self.isBusy = true
      void catchUp()
    },
  }
  all.add(self)
  wakeFollowers()
  return () => {
    all.delete(self)
    publishState()
  }
}

/** For when what a follower wants has changed outside the document and the view. */
export function wakeFollowers(): void {
  for (const each of all) each.wake()
  publishState()
}

export function wakeFollowersOnChange(): void {
  useDocument.subscribe(wakeFollowers)
  useView.subscribe(wakeFollowers)
}
