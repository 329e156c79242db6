import { closeSync, fstatSync, openSync, readFileSync, readSync, truncateSync } from 'node:fs'
import { joinEnds } from '../model/text.ts'

/** An output over its limit keeps this much of each end, since errors come first or last. */
const END = 2 ** 20

/** A program's output is kept within a limit, so that it fills neither the disk nor our memory. */
export class Capture {
  /** The file is in append mode, so that the program goes on writing at the end after a cut. */
  readonly descriptor: number
  dropped = 0
  #tail = ''

  constructor(
    readonly file: string,
    readonly limit: number,
  ) {
    this.descriptor = openSync(file, 'a+')
  }

  #read(position: number): string {
    const part = Buffer.alloc(END)
    return part.toString('utf8', 0, readSync(this.descriptor, part, { position }))
  }

  /** This cuts a file over the limit back to its start, and gives the bytes dropped so far. */
  trim(): number {
    const { size } = fstatSync(this.descriptor)
    if (size > Math.max(this.limit, 2 * END)) {
      this.#tail = this.#read(size - END)
      truncateSync(this.file, END)
      this.dropped += size - END
    }
    return this.dropped
  }

  text(): string {
    if (this.dropped === 0) return readFileSync(this.file, 'utf8')
    const { size } = fstatSync(this.descriptor)
    return joinEnds(this.#read(0), size > END ? this.#read(Math.max(END, size - END)) : this.#tail)
  }

  close = () => closeSync(this.descriptor)
}
