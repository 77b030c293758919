/** Shortcuts as text: reading them from key presses, and showing them. */

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

const IS_MAC = globalThis.navigator?.platform.startsWith('Mac') ?? false

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ...(IS_MAC && { Ctrl: '⌘', Alt: '⌥', Shift: '⇧' }),
}

/** The shortcuts that a key press may mean, the likeliest first. */
export function shortcutsOf(press: KeyPress): string[] {
  const hasCtrl = press.ctrlKey || press.metaKey
  const held = `${hasCtrl ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}`
  const shift = press.shiftKey ? 'Shift+' : ''
  const key = press.key === ' ' ? 'Space' : press.key.length === 1 ? press.key.toUpperCase() : press.key
  const shortcuts = [held + shift + key]
  // A layout may need Shift or AltGr to type a sign or a digit.
  if (/^[^A-Z]$/.test(key)) shortcuts.push(held + key, ...(press.altKey && hasCtrl ? [key] : []))
  // Layouts without Latin letters, or with digits behind Shift, go by the key's place.
  const place = /^(?:Key|Digit)(.)$/.exec(press.code)?.[1]
  if (place && !/^[A-Z]$/.test(key)) shortcuts.push(held + shift + place)
  return shortcuts
}

export function showShortcut(shortcut: string): string {
  return shortcut
    .split(/\+(?!$)/)
    .map((part) => KEY_NAMES[part] ?? part)
    .join(IS_MAC ? '' : '+')
}
