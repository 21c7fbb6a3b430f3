import { bilingual, locale } from './language.ts'

const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const SIZES = ['B', 'KiB', 'MiB', 'GiB', 'TiB']

const units = bilingual(
  { ms: 'ms', s: 's', min: 'min', h: 'h', d: 'd' },
  { ms: '毫秒', s: '秒', min: '分钟', h: '小时', d: '天' },
)

export function number(value: number): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: 1 })
}

/** For English, which alone needs it. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`
}

export function duration(exactMs: number): string {
  // Rounded before the unit is chosen, or 59.96 s would read "60 s".
  const ms = exactMs < SECOND ? Math.max(0, Math.round(exactMs)) : Math.round(exactMs / 100) * 100
  const unit = units()
  const inTwo = (large: number, largeName: string, small: number, smallName: string): string => {
    const rest = Math.floor((ms % large) / small)
    return `${Math.floor(ms / large)} ${largeName}${rest > 0 ? ` ${rest} ${smallName}` : ''}`
  }
  if (ms < SECOND) return `${ms} ${unit.ms}`
  if (ms < MINUTE) return `${number(ms / SECOND)} ${unit.s}`
  if (ms < HOUR) return inTwo(MINUTE, unit.min, SECOND, unit.s)
  return ms < DAY ? inTwo(HOUR, unit.h, MINUTE, unit.min) : inTwo(DAY, unit.d, HOUR, unit.h)
}

/** In whole seconds, for a time that is redrawn every second. */
export function ticking(ms: number): string {
  return duration(Math.max(1, Math.round(ms / SECOND)) * SECOND)
}

export function size(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(1, bytes)) / 10), SIZES.length - 1)
  return `${number(bytes / 1024 ** power)} ${SIZES[power]}`
}

/** The time of day, with the date unless it is today. */
export function moment(at: number | string): string {
  const date = new Date(at)
  const isToday = date.toDateString() === new Date().toDateString()
  return date.toLocaleString(locale(), {
    dateStyle: isToday ? undefined : 'medium',
    timeStyle: 'medium',
    hourCycle: 'h23',
  })
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}
