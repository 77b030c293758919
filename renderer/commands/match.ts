import { titleOf, type Command } from './command'

/** Lower is better: a title that starts with the text, one with a word that does, one that holds every word, others. */
function rankOf(command: Command, text: string, words: string[]): number | undefined {
  const title = titleOf(command).toLowerCase()
  const all = [title, command.menu, command.submenu, command.keywords].flat().join(' ').toLowerCase()
  if (!words.every((word) => all.includes(word))) return undefined
  if (title.startsWith(text)) return 0
  if (title.includes(` ${text}`)) return 1
  return words.every((word) => title.includes(word)) ? 2 : 3
}

/** The commands that hold every typed word, the best first. */
export function matchCommands(commands: readonly Command[], typed: string): Command[] {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean)
  return commands
    .flatMap((command) => {
      const rank = rankOf(command, words.join(' '), words)
      return rank === undefined ? [] : [{ command, rank }]
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ command }) => command)
}
