// Words for opening and saving a board.
import type { Format } from '../../../formats/names'

export const files = {
  download: {
    title: 'Download the board',
    formats: {
      rle: ['RLE', 'For Golly, LifeViewer and forums. No colours.'],
      xml: ['Scenario', 'Everything, to go on from here.'],
      png: ['Picture', 'A PNG of the cells.'],
      csv: ['CSV', 'A row for each cell, with its colour.'],
      mc: ['Macrocell', 'Golly’s format for large, repetitive patterns.'],
      cells: ['Plaintext', 'Rows of . and O.'],
      life106: ['Life 1.06', 'A line of coordinates for each cell.'],
      pairs: ['Pairs', 'Like [1,0][2,1].'],
      matrix: ['Matrix', 'Rows of 0 and 1.'],
      json: ['Summary', 'Counts and bounds, as JSON.'],
    } satisfies Record<Format, [string, string]>,
  },

  paste: {
    title: 'Paste a pattern',
    about: 'From Golly, LifeViewer or LifeWiki, in any of their text formats, or a scenario.',
    label: 'Pattern text',
    place: 'Place it',
    noCells: 'That pattern has no live cells.',
  },
}
