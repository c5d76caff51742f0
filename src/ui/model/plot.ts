import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'

export interface Line {
  colour: string
  /** Whether it is measured on the right-hand axis. */
  isApart: boolean
}

const HEIGHT = 150

/** Lines over generations, from 0 up, as wide as their element. */
export class Plot {
  private readonly plot: uPlot
  private readonly sizes: ResizeObserver

  constructor(element: HTMLElement, lines: Line[], locale: string) {
    const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 })
    const css = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name)
    const axis = (scale: string, more: uPlot.Axis): uPlot.Axis => ({
      scale,
      stroke: css('--muted'),
      font: '11px Inter, system-ui, sans-serif',
      gap: 3,
      ticks: { show: false },
      grid: { stroke: css('--line'), width: 1 },
      values: (_, ticks) => ticks.map((tick) => compact.format(tick)),
      ...more,
    })
    const fromZero: uPlot.Scale = { range: (_, __, most) => [0, (most || 1) * 1.05] }
    const wholeSteps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((power) =>
      [1, 2, 5].map((n) => n * 10 ** power),
    )
    const options: uPlot.Options = {
      width: element.clientWidth,
      height: HEIGHT,
      padding: [8, 8, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 10)] },
        y: fromZero,
        apart: fromZero,
      },
      axes: [
        axis('x', {
          size: 20,
          incrs: wholeSteps,
          values: (_, ticks) => ticks.map((tick) => tick.toLocaleString(locale)),
          space: 60,
        }),
        axis('y', { size: 38 }),
        axis('apart', { side: 1, size: 34, grid: { show: false }, show: lines.some(({ isApart }) => isApart) }),
      ],
      series: [
        {},
        ...lines.map(({ colour, isApart }) => ({
          stroke: colour,
          width: 1.75,
          scale: isApart ? 'apart' : 'y',
          dash: isApart ? [4, 3] : undefined,
          points: { show: false },
        })),
      ],
    }
    this.plot = new uPlot(options, undefined, element)
    this.sizes = new ResizeObserver(() => this.plot.setSize({ width: element.clientWidth, height: HEIGHT }))
    this.sizes.observe(element)
  }

  show(generations: number[], lines: (number | null)[][]): void {
    this.plot.setData([generations, ...lines])
  }

  destroy(): void {
    this.sizes.disconnect()
    this.plot.destroy()
  }
}
