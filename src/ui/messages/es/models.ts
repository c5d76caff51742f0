import type { ModelMessages } from '../en/models'

const neighborhood: [string, string] = ['Vecinas', 'Si cuentan las células que solo se tocan por una esquina.']
const neighborhoods = { moore: 'Las ocho', vonNeumann: 'Las cuatro de los lados' }
const rule: [string, string] = ['Regla', 'Nace con B vecinas y sobrevive con S. Cambia para todos.']
const deadOrAlive = { dead: 'Muerta', alive: 'Viva' }

export const models: Record<string, ModelMessages> = {
  life: {
    name: 'Juego de la vida',
    about: 'Todas las células nacen, sobreviven o mueren a la vez, según cuántas vecinas vivas tengan.',
    steps:
      'Una célula muerta nace, y una viva sobrevive, si su número de vecinas vivas está en la regla: en la de Conway, 3 para nacer y 2 o 3 para sobrevivir. La que nace mezcla los colores de sus madres.',
    parameters: { rule },
    words: deadOrAlive,
  },
  'async-life': {
    name: 'Vida asíncrona',
    about:
      'El juego de la vida sin reloj común: las células se turnan, se saltan turnos o responden a mensajes de sus vecinas.',
    steps:
      'La regla es la del juego de la vida, y el método decide qué células la aplican y cuándo. Con relojes locales, cada célula espera a las vecinas atrasadas, y así calcula exactamente lo mismo que el juego de la vida.',
    parameters: {
      rule,
      scheme: ['Método', 'Lo que hace que una célula aplique la regla.'],
      alpha: ['Alfa', 'La probabilidad de que una célula participe en una generación.'],
      order: [
        'Orden',
        'Si cada una despierta una vez, los relojes locales van a la par. Si se eligen al azar, se desfasan.',
      ],
    },
    words: {
      ...deadOrAlive,
      actors: 'Mensajes entre células',
      random: 'Una a una',
      alpha: 'Cada una al azar',
      'local-clock': 'Relojes locales',
      passes: 'Una vez cada célula',
      picks: 'Elegidas al azar',
    },
  },
  fire: {
    name: 'Fuego',
    about: 'El fuego pasa de árbol en árbol al azar y deja suelo vacío, donde pueden volver a crecer árboles.',
    steps:
      'Todo a la vez: un árbol en llamas deja suelo vacío, un árbol junto al fuego puede prenderse, a cualquier árbol le puede caer un rayo y en el suelo vacío puede crecer un árbol.',
    parameters: {
      probCatch: ['Propagación', 'La probabilidad de que se prenda un árbol junto al fuego.'],
      probGrow: ['Crecimiento', 'La probabilidad de que crezca un árbol en suelo vacío.'],
      probLightning: ['Rayos', 'La probabilidad de que un árbol se prenda solo.'],
      neighborhood,
    },
    words: { ...neighborhoods, empty: 'Vacío', tree: 'Árbol', burning: 'En llamas' },
  },
  percolation: {
    name: 'Percolación',
    about: 'El agua llena cada célula abierta que toca. Que logre cruzar depende mucho de cuántas estén abiertas.',
    steps: 'Todas las células abiertas junto a una llena se llenan a la vez. Nada más cambia.',
    parameters: { neighborhood },
    words: { ...neighborhoods, blocked: 'Cerrada', open: 'Abierta', filled: 'Llena' },
  },
  segregation: {
    name: 'Segregación',
    about: 'La ciudad de Schelling: quien tiene muy pocos vecinos de su grupo se muda a cualquier lugar vacío.',
    steps:
      'Cada uno cuenta los vecinos de su grupo. Los que no llegan al umbral se mudan, uno a uno, a un lugar vacío elegido al azar.',
    parameters: { threshold: ['Umbral, %', 'La proporción de vecinos iguales que todos quieren.'], neighborhood },
    words: {
      ...neighborhoods,
      empty: 'Vacío',
      a: 'Grupo A',
      b: 'Grupo B',
      percentAlike: 'Vecinos iguales, %',
      percentDiscontented: 'Quieren mudarse, %',
    },
  },
  wator: {
    name: 'Wa-Tor',
    about:
      'Los peces nadan y tienen crías. Los tiburones comen peces, tienen crías y mueren de hambre si no encuentran peces.',
    steps:
      'Cada pez se mueve al agua de al lado. Luego, cada tiburón se come un pez vecino, o se mueve y pasa más hambre. Un animal que se mueve en edad de criar deja una cría detrás.',
    parameters: {
      fishBreed: ['Peces: crían cada', 'Generaciones entre las crías de un pez.'],
      sharkBreed: ['Tiburones: crían cada', 'Generaciones entre las crías de un tiburón.'],
      starve: ['Tiburones: mueren tras', 'Generaciones sin comer.'],
      neighborhood,
    },
    words: { ...neighborhoods, water: 'Agua', fish: 'Pez', shark: 'Tiburón' },
  },
  sand: {
    name: 'Arena y agua',
    about: 'La arena cae y se hunde en el agua. El agua cae y se extiende. El metal se queda donde lo pones.',
    steps:
      'Las células se eligen al azar, una a una. La arena cae si debajo hay un hueco o agua. El agua va hacia abajo, a la izquierda o a la derecha si hay espacio.',
    parameters: {
      slide: ['La arena resbala', 'La arena que no puede caer resbala a un lado, y forma montones en vez de columnas.'],
    },
    words: { empty: 'Vacío', metal: 'Metal', sand: 'Arena', water: 'Agua' },
  },
  rps: {
    name: 'Piedra, papel o tijera',
    about:
      'Cada estado pierde contra el siguiente, y el último contra el primero. Una célula cambia cuando le ganan suficientes vecinas.',
    steps:
      'Todas a la vez, las células cuentan las vecinas con el estado que les gana, y toman ese estado si se alcanza el umbral.',
    parameters: {
      states: ['Estados', 'Si quitas estados, las células que los tenían pasan a 0.'],
      threshold: ['Umbral, %', 'La proporción de vecinas que deben ganarle a una célula.'],
      neighborhood,
    },
    words: neighborhoods,
  },
  ants: {
    name: 'Hormigas recolectoras',
    about:
      'Las hormigas nacen en el nido. Al buscar, marcan el camino a casa; al llevar comida, marcan el camino a la comida.',
    steps:
      'Cada hormiga refuerza un rastro donde está y sigue el otro, desviándose un poco. Recoge comida al encontrarla y la entrega en el nido. Luego, los rastros se debilitan.',
    parameters: {
      preset: [
        'Versión',
        'Las hormigas de MASON viven para siempre. Las del artículo miran adelante, evitan las multitudes y mueren.',
      ],
      ants: ['Hormigas', 'Cuántas llega a tener la colonia.'],
      evaporation: ['Evaporación', 'La parte de cada rastro que se borra en una generación.'],
    },
    words: {
      paper: 'Artículo de Panait y Luke',
      mason: 'MASON',
      open: 'Libre',
      obstacle: 'Pared',
      nest: 'Nido',
      food: 'Comida',
      'home layer': 'Ruta al nido',
      'food layer': 'Ruta a la comida',
      searching: 'Buscando',
      carrying: 'Con comida',
      delivered: 'Entregas',
    },
  },
  table: {
    name: 'Bucles y tablas',
    about:
      'Una tabla da el siguiente estado de cada célula según sus vecinas. Algunas crean bucles que se copian solos, o circuitos.',
    steps:
      'Todas a la vez, las células buscan en la tabla su estado y el de sus vecinas. Si ninguna línea coincide, se quedan como están.',
    parameters: { rule: ['Regla', 'Una de estas tablas, o una tuya de Golly, que entonces viaja con la sala.'] },
    words: { empty: 'Vacío', head: 'Cabeza de electrón', tail: 'Cola de electrón', wire: 'Cable' },
  },
  sugarscape: {
    name: 'SugarScape',
    about: 'Los agentes van adonde ven más azúcar, se lo comen y mueren de hambre cuando se acaba su reserva.',
    steps:
      'Uno a uno, los agentes van a la mejor parcela libre que ven en su fila o columna, toman todo su azúcar y gastan una parte. Luego, el azúcar vuelve a crecer.',
    parameters: {
      preset: ['Sociedad', 'Hasta dónde ven los agentes nuevos, y si envejecen y son reemplazados.'],
      growBackRate: ['Aumento de azúcar', 'Hasta la capacidad de cada parcela.'],
      growBackInterval: ['El azúcar crece cada', 'En generaciones.'],
    },
    words: {
      movement: 'Movimiento',
      migration: 'Migración',
      reproduction: 'Reproducción',
      replacement: 'Reemplazo',
      empty: 'Vacío',
      agent: 'Agente',
      'capacity layer': 'Capacidad',
      'sugar layer': 'Azúcar',
      meanVision: 'Visión media',
      meanMetabolism: 'Metabolismo medio',
      percentGini: 'Gini, %',
    },
  },
}
