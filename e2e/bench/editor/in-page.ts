/** Each of these runs inside the window, so that no trip to Playwright is in the times. All are in milliseconds. */

/** The time from each frame to the next while the pointer pans, zooms or paints once in every frame. */
export async function frameTimes(work: 'panning' | 'zooming' | 'painting'): Promise<number[]> {
  const canvas = document.querySelector('.level-canvas')!
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const at = (step: number) => ({
    clientX: left + width * (0.5 + 0.3 * Math.sin(step / 25)),
    clientY: top + height * (0.5 + 0.3 * Math.sin(step / 16)),
    pointerId: 1,
    button: work === 'panning' ? 1 : 0,
  })
  const times: number[] = []
  if (work !== 'zooming') canvas.dispatchEvent(new PointerEvent('pointerdown', at(0)))
  for (let step = 0, last = await new Promise(requestAnimationFrame); step < 200; step++) {
    if (work === 'zooming') canvas.dispatchEvent(new WheelEvent('wheel', { ...at(0), deltaY: step < 100 ? 20 : -20 }))
    else canvas.dispatchEvent(new PointerEvent('pointermove', { ...at(step), buttons: 1 }))
    const now = await new Promise(requestAnimationFrame)
    times.push(now - last)
    last = now
  }
  canvas.dispatchEvent(new PointerEvent('pointerup', at(0)))
  return times
}

/**
 * Dabs mud and road in turn on the route's start, at a fraction of the fitted level's side from its middle, and times
 * each until the frame that shows the route's new cost.
 */
export async function dabTimes(fraction: number): Promise<number[]> {
  const canvas = document.querySelector('.level-canvas')!
  const row = document.querySelector('.route-row')!
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const offset = fraction * (Math.min(width, height) - 56)
  const at = { clientX: left + width / 2 - offset, clientY: top + height / 2 - offset, pointerId: 1 }
  const times: number[] = []
  for (let dab = 0; dab < 45; dab++) {
    canvas.dispatchEvent(new KeyboardEvent('keydown', { key: dab % 2 ? '4' : '5', bubbles: true }))
    await new Promise((resolve) => setTimeout(resolve, 100))
    const before = row.textContent
    const start = performance.now()
    for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, at))
    do await new Promise(requestAnimationFrame)
    while (row.textContent === before)
    times.push(performance.now() - start)
  }
  // The first few warm the compiler up.
  return times.slice(5)
}

/** From Ctrl+O to the first frame of the level with this name, and to its first route. */
export async function openingTimes(name: string): Promise<{ paintable: number; routed: number }> {
  const start = performance.now()
  const until = async (isDone: () => unknown) => {
    while (!isDone()) await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    return performance.now() - start
  }
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'o', ctrlKey: true, bubbles: true }))
  const paintable = await until(() => document.querySelector('.top-bar')!.textContent.includes(name))
  return { paintable, routed: await until(() => document.querySelector('.route-row')?.textContent.includes('→')) }
}

/** The time from each frame to the next, for so long, while the window is left to itself. */
export async function idleFrameTimes(milliseconds: number): Promise<number[]> {
  const times: number[] = []
  for (let last = await new Promise(requestAnimationFrame), end = last + milliseconds; last < end;) {
    const now = await new Promise(requestAnimationFrame)
    times.push(now - last)
    last = now
  }
  return times
}
