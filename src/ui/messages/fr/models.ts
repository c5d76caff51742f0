import type { ModelMessages } from '../en/models'

const neighborhood: [string, string] = ['Voisines', 'Compter ou non les cellules qui ne se touchent que par un coin.']
const neighborhoods = { moore: 'Les huit', vonNeumann: 'Les quatre des côtés' }
const rule: [string, string] = ['Règle', 'Naît avec B voisines, survit avec S. Elle change pour tout le monde.']
const deadOrAlive = { dead: 'Morte', alive: 'Vivante' }

export const models: Record<string, ModelMessages> = {
  life: {
    name: 'Jeu de la vie',
    about: 'Toutes les cellules naissent, survivent ou meurent en même temps, selon leur nombre de voisines vivantes.',
    steps:
      'Une cellule morte naît, et une vivante survit, si son nombre de voisines vivantes est dans la règle\u00a0: chez Conway, 3 pour naître, et 2 ou 3 pour survivre. Celle qui naît mélange les couleurs de ses parents.',
    parameters: { rule },
    words: deadOrAlive,
  },
  'async-life': {
    name: 'Vie asynchrone',
    about:
      'Le jeu de la vie sans horloge commune\u00a0: les cellules jouent tour à tour, passent leur tour ou réagissent aux messages de leurs voisines.',
    steps:
      'La règle est celle du jeu de la vie, et la méthode décide quelles cellules l’appliquent, et quand. Avec des horloges locales, une cellule attend ses voisines en retard, et calcule donc exactement la même chose que le jeu de la vie.',
    parameters: {
      rule,
      scheme: ['Méthode', 'Ce qui pousse une cellule à appliquer la règle.'],
      alpha: ['Alpha', 'La probabilité qu’une cellule participe à une génération.'],
      order: [
        'Ordre',
        'Si chaque cellule se réveille une fois, les horloges locales restent à la même heure. Au hasard, elles se décalent.',
      ],
    },
    words: {
      ...deadOrAlive,
      actors: 'Messages entre cellules',
      random: 'Une par une',
      alpha: 'Chacune au hasard',
      'local-clock': 'Horloges locales',
      passes: 'Une fois chacune',
      picks: 'Tirées au hasard',
    },
  },
  fire: {
    name: 'Feu',
    about: 'Le feu passe d’arbre en arbre au hasard, et laisse un sol vide où des arbres peuvent repousser.',
    steps:
      'Tout en même temps\u00a0: un arbre en feu laisse un sol vide, un arbre voisin du feu peut s’enflammer, la foudre peut frapper tout arbre, et un arbre peut pousser sur un sol vide.',
    parameters: {
      probCatch: ['Propagation', 'La probabilité qu’un arbre voisin du feu s’enflamme.'],
      probGrow: ['Croissance', 'La probabilité qu’un arbre pousse sur un sol vide.'],
      probLightning: ['Foudre', 'La probabilité qu’un arbre s’enflamme tout seul.'],
      neighborhood,
    },
    words: { ...neighborhoods, empty: 'Vide', tree: 'Arbre', burning: 'En feu' },
  },
  percolation: {
    name: 'Percolation',
    about:
      'L’eau remplit chaque cellule ouverte qu’elle touche. Sa traversée dépend beaucoup du nombre de cellules ouvertes.',
    steps:
      'Toutes les cellules ouvertes voisines d’une cellule pleine se remplissent en même temps. Rien d’autre ne change.',
    parameters: { neighborhood },
    words: { ...neighborhoods, blocked: 'Bouchée', open: 'Ouverte', filled: 'Pleine' },
  },
  segregation: {
    name: 'Ségrégation',
    about:
      'La ville de Schelling\u00a0: qui a trop peu de voisins de son groupe déménage vers n’importe quelle place vide.',
    steps:
      'Chacun compte ses voisins du même groupe. Ceux qui sont sous le seuil déménagent, un par un, vers une place vide tirée au hasard.',
    parameters: { threshold: ['Seuil, %', 'La part de voisins semblables que chacun souhaite.'], neighborhood },
    words: {
      ...neighborhoods,
      empty: 'Vide',
      a: 'Groupe A',
      b: 'Groupe B',
      percentAlike: 'Voisins semblables, %',
      percentDiscontented: 'Veulent partir, %',
    },
  },
  wator: {
    name: 'Wa-Tor',
    about:
      'Les poissons nagent et font des petits. Les requins mangent des poissons, font des petits et meurent de faim s’ils ne trouvent rien.',
    steps:
      'Chaque poisson va dans l’eau à côté de lui. Puis chaque requin mange un poisson voisin, ou se déplace et a plus faim. Un animal qui se déplace à l’âge de se reproduire laisse un petit derrière lui.',
    parameters: {
      fishBreed: ['Poissons\u00a0: petit après', 'Générations entre deux petits d’un poisson.'],
      sharkBreed: ['Requins\u00a0: petit après', 'Générations entre deux petits d’un requin.'],
      starve: ['Requins\u00a0: mort après', 'Générations sans manger.'],
      neighborhood,
    },
    words: { ...neighborhoods, water: 'Eau', fish: 'Poisson', shark: 'Requin' },
  },
  sand: {
    name: 'Sable et eau',
    about: 'Le sable tombe et coule dans l’eau. L’eau tombe et s’étale. Le métal reste où on le met.',
    steps:
      'Les cellules sont tirées au hasard, une par une. Le sable tombe s’il y a du vide ou de l’eau dessous. L’eau va en bas, à gauche ou à droite s’il y a de la place.',
    parameters: {
      slide: ['Le sable glisse', 'Le sable bloqué glisse sur le côté, et forme des tas plutôt que des colonnes.'],
    },
    words: { empty: 'Vide', metal: 'Métal', sand: 'Sable', water: 'Eau' },
  },
  rps: {
    name: 'Pierre-feuille-ciseaux',
    about:
      'Chaque état est battu par le suivant, et le dernier par le premier. Une cellule change quand assez de voisines la battent.',
    steps:
      'En même temps, chaque cellule compte ses voisines dont l’état la bat, et prend cet état si elles atteignent le seuil.',
    parameters: {
      states: ['États', 'Si vous retirez des états, leurs cellules passent à 0.'],
      threshold: ['Seuil, %', 'La part des voisines d’une cellule qui doivent la battre.'],
      neighborhood,
    },
    words: neighborhoods,
  },
  ants: {
    name: 'Fourmis ouvrières',
    about:
      'Les fourmis naissent au nid. En cherchant, elles marquent le chemin du nid\u00a0; une fois chargées, celui de la nourriture.',
    steps:
      'Chaque fourmi renforce une piste là où elle est, et suit l’autre en s’écartant un peu. Elle ramasse la nourriture et la dépose au nid. Puis les pistes s’estompent.',
    parameters: {
      preset: [
        'Version',
        'Les fourmis de MASON sont immortelles. Celles de l’article regardent devant elles, évitent la foule et meurent.',
      ],
      ants: ['Fourmis', 'La taille que la colonie atteint.'],
      evaporation: ['Évaporation', 'La part de chaque piste qui s’efface en une génération.'],
    },
    words: {
      paper: 'Article de Panait et Luke',
      mason: 'MASON',
      open: 'Libre',
      obstacle: 'Mur',
      nest: 'Nid',
      food: 'Nourriture',
      'home layer': 'Vers le nid',
      'food layer': 'Vers la nourriture',
      searching: 'En recherche',
      carrying: 'Chargée',
      delivered: 'Livraisons',
    },
  },
  table: {
    name: 'Boucles et tables',
    about:
      'Une table donne le prochain état de chaque cellule selon ses voisines. Certaines font des boucles qui se copient, ou des circuits.',
    steps:
      'En même temps, chaque cellule cherche dans la table son état et ceux de ses voisines. Si aucune ligne ne correspond, elle ne change pas.',
    parameters: { rule: ['Règle', 'Une de ces tables, ou la vôtre venue de Golly, qui voyage alors avec le salon.'] },
    words: { empty: 'Vide', head: 'Tête d’électron', tail: 'Queue d’électron', wire: 'Fil' },
  },
  sugarscape: {
    name: 'SugarScape',
    about:
      'Les agents vont là où ils voient le plus de sucre, le mangent, et meurent de faim quand leur réserve est vide.',
    steps:
      'Un par un, les agents vont sur la meilleure parcelle libre en vue dans leur ligne ou leur colonne, prennent tout son sucre et en consomment une partie. Puis le sucre repousse.',
    parameters: {
      preset: ['Société', 'Jusqu’où voient les nouveaux agents, et s’ils vieillissent et sont remplacés.'],
      growBackRate: ['Le sucre pousse de', 'Jusqu’à la capacité de chaque parcelle.'],
      growBackInterval: ['Délai de repousse', 'En générations.'],
    },
    words: {
      movement: 'Déplacement',
      migration: 'Migration',
      reproduction: 'Reproduction',
      replacement: 'Remplacement',
      empty: 'Vide',
      agent: 'Agent',
      'capacity layer': 'Capacité',
      'sugar layer': 'Sucre',
      meanVision: 'Vision moyenne',
      meanMetabolism: 'Métabolisme moyen',
      percentGini: 'Gini, %',
    },
  },
}
