import type { Stamp } from '../../world/model'

const group = (name: string, stamps: Record<string, string>): Stamp[] =>
  Object.entries(stamps).map(([id, rle]) => ({ id, group: name, rle }))

export const STAMPS: readonly Stamp[] = [
  ...group('spaceships', {
    glider: 'bo$2bo$3o!',
    lightweightSpaceship: 'o2bo$4bo$o3bo$b4o!',
    middleweightSpaceship: '2bo$o3bo$5bo$o4bo$b5o!',
    heavyweightSpaceship: '2b2o$o4bo$6bo$o5bo$b6o!',
  }),
  ...group('oscillators', {
    blinker: '3o!',
    toad: 'b3o$3o!',
    beacon: '2o$2o$2b2o$2b2o!',
    figureEight: '3o$3o$3o$3b3o$3b3o$3b3o!',
    pulsar: '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
    pentadecathlon: '2bo4bo$2ob4ob2o$2bo4bo!',
  }),
  ...group('growers', {
    gosperGun: '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    switchEngine: '3obo$o$3b2o$b2obo$obobo!',
  }),
  ...group('methuselahs', {
    rPentomino: 'b2o$2o$bo!',
    acorn: 'bo$3bo$2o2b3o!',
    diehard: '6bo$2o$bo3b3o!',
    piHeptomino: '3o$obo$obo!',
  }),
  ...group('stillLifes', {
    block: '2o$2o!',
    beehive: 'b2o$o2bo$b2o!',
    loaf: 'b2o$o2bo$bobo$2bo!',
    boat: '2o$obo$bo!',
    eater: '2o$obo$2bo$2b2o!',
  }),
]
