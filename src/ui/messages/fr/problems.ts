import { LIMITS, megabytes } from '../../../world/limits'
import type { PROBLEM_TEXT } from '../../../world/problem-text'
import { counted, number } from './numbers'

const cite = (text: string): string => `«\u00a0${text}\u00a0»`
const fields: Record<string, string | undefined> = { title: 'titre', author: 'auteur', description: 'description' }
const field = (name: string): string => fields[name] ?? name
const ofField = (name: string): string => `${name === 'author' ? 'd’' : 'de '}${field(name)}`

export const problems: typeof PROBLEM_TEXT = {
  badRule: (v) =>
    `La règle ${cite(v.rule)} n’est pas reconnue. Écrivez-la comme B3/S23, B2a/S23, 345/2/4 ou B2/S23V, ou ouvrez d’abord son fichier .rule.`,
  badGrid: (v) =>
    `La grille ${cite(v.grid)} n’est pas reconnue. Après les deux-points, écrivez T100,80, P100,80, T100+5,80, T0,80, K100*,80, C100,80 ou S80.`,
  needsPlainGrid: (v) =>
    `Ce modèle ne fonctionne pas sur la grille ${cite(v.grid)}. Il lui faut une largeur et une hauteur, sans décalage.`,
  startsFromRecipe: () => 'Chaque essai repart du départ aléatoire du fichier, et non de ses cellules enregistrées.',
  birthFromNothing: (v) =>
    `La règle ${cite(v.rule)} fait naître des cellules dans le vide (B0), ce qui remplirait d’un coup le plan infini. Donnez-lui une grille limitée.`,
  twoStatesOnly: (v) => `La règle ${cite(v.rule)} a plus que les deux états de ce modèle.`,
  unknownModel: (v) => `Il n’y a pas de modèle ${cite(v.model)}. Choisissez parmi ${v.known}.`,
  unknownParameter: (v) => `Ce modèle n’a pas de paramètre ${cite(v.name)}, seulement ${v.known}.`,
  outOfRange: (v) => `${v.name} doit être un nombre de ${v.min} à ${v.max}, et non ${cite(v.value)}.`,
  wholeOutOfRange: (v) => `${v.name} doit être un nombre entier de ${v.min} à ${v.max}, et non ${cite(v.value)}.`,
  badChoice: (v) => `${v.name} ne peut pas valoir ${cite(v.value)}. Choisissez parmi ${v.options}.`,
  badSize: (v) => `Une grille ne peut pas faire ${v.width} sur ${v.height} cellules.`,
  outsideGrid: (v) =>
    `Des cellules atteignent (${v.x}, ${v.y}), hors de la grille de ${v.width} sur ${v.height} qui commence en (${v.left}, ${v.top}).`,
  noLayers: (v) => `Ce modèle n’a pas de sol, donc pas de couche ${cite(v.layer)}.`,
  badStateName: (v) => `${cite(v.state)} n’est pas un état de ce plateau, qui a ${v.states}.`,
  badState: (v) => `${cite(v.state)} n’est pas un état de ce plateau, qui a les états 0 à ${v.states - 1}.`,
  strayWord: (v) => `${cite(v.word)} n’a pas sa place ici. Écrivez par exemple\u00a0: ${v.example}`,
  lineCutShort: (v) => `Cette ligne s’arrête trop tôt. Écrivez par exemple\u00a0: ${v.example}`,
  unknownState: (v) => `Il n’y a pas d’état ${cite(v.name)}, seulement ${v.known}.`,
  undeclaredName: (v) => `Il n’y a pas de paramètre ${cite(v.name)}. Pour compter un état, écrivez count(${v.name}).`,
  nameTaken: (v) => `Le nom ${cite(v.name)} est réservé. Choisissez-en un autre.`,
  needsNumber: () => 'Il faut ici un nombre, et non une condition.',
  needsCondition: () => 'Il faut ici une condition, et non un nombre. Comparez-le, comme dans count(a) >= 1.',
  tooFewStates: () => 'Un modèle a besoin d’au moins deux états. Écrivez par exemple\u00a0: states vide, arbre',
  modelTooLarge: () =>
    `Cela dépasse la limite d’un modèle\u00a0: ${number(LIMITS.modelText)} caractères, ${LIMITS.modelLine} mots et signes par ligne, ${LIMITS.modelNames} états et ${LIMITS.modelNames} paramètres.`,
  needsGrid: () =>
    'Les règles avec du hasard, des échanges ou des naissances dans le vide demandent une grille limitée.',
  noRandomStart: (v) => `Ce plateau n’a pas de départ aléatoire, donc pas de ${v.name}.`,
  badValues: (v) =>
    `${cite(v.text)} ne donne aucune valeur à ${v.name}. Écrivez DÉBUT:FIN:PAS, comme 50:70:1, ou une liste comme 1,2,5.`,
  sweepTooLarge: (v) =>
    `Cela dépasse la limite d’une expérience\u00a0: ${number(LIMITS.sweepPoints)} combinaisons de valeurs et ${number(v.runs)} essais.`,
  badColour: (v) => `${cite(v.colour)} n’est pas une couleur. Écrivez-la comme #ff8800.`,
  badNumber: (v) => `${v.name} doit être un nombre entier, et non ${cite(v.value)}.`,
  badCount: (v) => `${v.name} doit être un nombre entier à partir de 0, et non ${cite(v.value)}.`,
  badSpeed: (v) =>
    `La vitesse doit être «\u00a0max\u00a0» ou aller de ${LIMITS.minSpeed} à ${number(LIMITS.maxSpeed)} générations par seconde, et non ${cite(v.speed)}.`,
  badName: () => `Un nom doit avoir de 1 à ${LIMITS.nameLength} caractères.`,
  otherModel: () => 'Le plateau a changé de modèle entre-temps.',
  badEdit: (v) => `Ce changement n’est pas valide\u00a0: ${v.detail}.`,

  emptyPattern: () => 'Il n’y a pas de motif ici\u00a0: le texte est vide.',
  notAPattern: (v) =>
    `${cite(v.text)} n’est ni un motif ni du XML. Lifemesh lit les formats RLE, texte brut, Life 1.05 et 1.06, macrocell, MCell et CSV, les apgcodes, les paires, les matrices, les scénarios et les fichiers .rule.`,
  badRleHeader: (v) => `${cite(v.text)} n’est pas un en-tête RLE comme «\u00a0x = 3, y = 3, rule = B3/S23\u00a0».`,
  badRleSymbol: (v) => `${cite(v.symbol)} ne veut rien dire en RLE, qui utilise b, o, $ et\u00a0!.`,
  danglingCount: (v) => `Le nombre ${v.count} n’est suivi d’aucune cellule. Le motif est-il incomplet\u00a0?`,
  badCsvRow: (v) => `Cette ligne a ${counted(v.fields, 'champ')}, mais l’en-tête en a ${v.expected}.`,
  badCsvQuotes: () => 'Un champ entre guillemets est mal fermé.',
  repeatedColumn: (v) => `L’en-tête a deux colonnes ${cite(v.name)}.`,
  unknownColumn: (v) => `La colonne ${cite(v.name)} n’est ni x, ni y, ni state, ni colour.`,
  badMatrixRow: (v) => `${cite(v.text)} n’est pas une ligne de 0 et de 1.`,
  blankAmongZeros: () => 'Cette ligne a un champ vide, alors que les cellules mortes sont notées 0. Écrivez-y 0 ou 1.',
  openBracket: () => 'Un crochet n’est pas refermé. Le motif est-il tronqué\u00a0?',
  wrongSizeLine: (v) => `La taille indiquée est ${v.size}, mais il y a ${v.height} lignes de ${v.width} cellules.`,
  badDrawnRow: (v) => `${cite(v.text)} n’est pas une ligne de «\u00a0.\u00a0» et de «\u00a0O\u00a0».`,
  spacesOrCells: () =>
    'Ces espaces sont peut-être des cellules mortes, ou peut-être en trop. Écrivez les cellules mortes avec «\u00a0.\u00a0».',
  badLifeLine: (v) =>
    `${cite(v.text)} n’est ni une paire de coordonnées ni une ligne de «\u00a0.\u00a0» et de «\u00a0*\u00a0».`,
  badPair: (v) => `${cite(v.text)} n’est pas une paire comme [1,-2].`,
  badMacrocell: (v) =>
    `${cite(v.text)} n’est pas un nœud macrocell\u00a0: 8 lignes de «\u00a0.\u00a0» et de «\u00a0*\u00a0», ou un niveau et quatre nœuds précédents du niveau inférieur.`,
  otherModelsPattern: (v) => `D’après sa règle ou son format, ce motif est pour ${v.model}, et non ${v.chosen}.`,
  otherModelsRule: (v) => `La règle ${cite(v.rule)} est pour le modèle ${v.model}, et non ${v.chosen}.`,
  otherFormat: (v) => `Lifemesh ne lit pas les fichiers ${v.format}. Enregistrez le motif en RLE.`,
  damagedLink: () => 'Le motif de ce lien est abîmé ou incomplet.',
  linkTooLong: () =>
    `Ce plateau dépasse la limite de ${number(LIMITS.linkLength)} caractères pour un lien. Téléchargez-le plutôt.`,
  tooManyStatesToWrite: (v) =>
    `Ce format n’accepte que ${v.states} états, et le plateau en a plus. Choisissez RLE, macrocell, CSV ou XML.`,
  tooLargeToWrite: () =>
    `Dans ce format, le plateau dépasserait la limite de ${megabytes(LIMITS.fileBytes)} Mo. Essayez RLE ou macrocell, ou téléchargez le salon.`,
  cannotIdentify: () => 'Seuls les motifs du jeu de la vie et des tables de règles peuvent être identifiés.',
  unknownFormat: (v) => `Il n’y a pas de format ${cite(v.format)}. Choisissez parmi ${v.known}.`,

  unknownTable: (v) =>
    `Il n’y a pas de table ${cite(v.rule)}. Choisissez parmi ${v.known}, ou ouvrez son fichier .rule.`,
  badTableName: (v) => `@RULE doit être suivi d’un nom en un seul mot, et non de ${cite(v.name)}.`,
  noTransitions: (v) => `La règle ${v.name} n’a ni @TABLE ni @TREE.`,
  missingSetting: (v) => `Cette section n’indique pas ${v.name}.`,
  badTransition: (v) => `${cite(v.text)} n’est pas une transition, qui doit avoir ${v.length} valeurs.`,
  badVariable: (v) => `${cite(v.text)} n’est pas une variable comme «\u00a0var a={0,1}\u00a0».`,
  unknownVariable: (v) => `${cite(v.name)} n’est ni un état ni une variable.`,
  unboundResult: (v) => `Le résultat ${cite(v.name)} est une variable absente des entrées.`,
  badNode: (v) =>
    `${cite(v.text)} n’est pas un nœud\u00a0: un niveau, puis un nœud du niveau inférieur pour chaque état.`,
  treeCutShort: () => 'L’arbre ne finit pas par sa racine. Est-il incomplet\u00a0?',

  malformedXml: (v) => `Le XML est mal formé\u00a0: ${v.detail}.`,
  newerScenario: (v) => `Ce scénario demande un Lifemesh plus récent\u00a0: il est en version ${cite(v.version)}.`,
  missingType: () =>
    'Le scénario n’a pas de type, donc son modèle est inconnu. Écrivez-le comme <simulation type="fire">.',
  notAScenario: (v) => `Ce XML, <${v.tag}>, n’est pas un scénario\u00a0: il n’a ni modèle, ni taille, ni cellules.`,
  unclearModel: (v) => `Le scénario nomme plusieurs modèles\u00a0: ${v.models}.`,
  unclearMeaning: (v) =>
    `Le sens de ${cite(v.given)} n’est pas clair. Dans ${v.model}, ce peut être\u00a0: ${v.options}.`,
  unclearCells: (v) => `Plusieurs listes peuvent être celle des cellules\u00a0: ${v.names}.`,
  missingAbout: (v) => `Le scénario n’a pas ${ofField(v.name)}.`,
  unknownTag: (v) => `La balise <${v.tag}> est inconnue dans <${v.parent}>.`,
  unknownAttribute: (v) => `L’attribut ${cite(v.name)} est inconnu dans <${v.tag}>.`,
  missingAttribute: (v) => `<${v.tag}> a besoin de l’attribut ${cite(v.name)}.`,
  strayText: (v) => `Le texte ${cite(v.text)} ne veut rien dire directement dans <${v.tag}>.`,
  givenTwice: (v) => `${v.name} apparaît deux fois.`,
  unclearRow: (v) =>
    `${cite(v.text)} peut être une valeur ou plusieurs. Mettez des espaces entre les valeurs, ou une virgule après une valeur seule.`,
  countOrPercent: () => 'Un <state> au hasard demande soit un nombre (count), soit un pourcentage (percent).',
  tooManyRandom: (v) =>
    `Les états au hasard demandent ${counted(v.wanted, 'cellule')}, mais il n’y en a que ${number(v.cells)}.`,
  randomNeedsSize: () =>
    'Les cellules au hasard demandent une largeur (width) et une hauteur (height), sur <grid> ou sur <random>.',
  unknownPattern: (v) => `Ce fichier n’a pas de motif nommé ${cite(v.name)}.`,
  patternWithoutRows: (v) => `Le motif ${cite(v.name)} n’a aucune ligne.`,
  badImage: () =>
    'Une image doit être un fichier PNG, JPEG, GIF ou WebP, inclus sous la forme «\u00a0data:image/…;base64,…\u00a0». Aucune n’est téléchargée.',
  wrongNeighborhood: (v) => `Ce modèle, avec cette règle, ne marche pas avec le voisinage ${v.neighborhood}.`,
  cellsElsewhere: (v) =>
    `Les cellules sont dans un autre fichier, ${cite(v.file)}, qui ne peut pas être lu avec celui-ci.`,
  noCellsFound: () =>
    'Aucune cellule trouvée\u00a0: ni lignes, ni liste d’états, ni cellules seules, ni quantités au hasard.',
  wrongCellCount: (v) => `Il y a ${counted(v.cells, 'état')} pour une grille de ${v.width} sur ${v.height}.`,
  cellsAndRandom: () =>
    'Le fichier a à la fois des cellules et des quantités au hasard, sans dire lesquelles utiliser.',
  missingSize: () => 'La grille n’a ni largeur ni hauteur.',
  notSquare: (v) => `Les cellules sont ${cite(v.shape)}, et seules les cellules carrées sont acceptées.`,

  openedWithout: (v) => `Le scénario n’a pas ${ofField(v.name)}, mais il a été ouvert quand même.`,
  shortRows: () => 'Les lignes ne couvrent pas la grille. Le reste est mis à 0.',
  randomCovers: (v) =>
    `<random> remplace ${counted(v.cells, 'cellule définie', 'cellules définies')} avant lui. Pour l’éviter, mettez-le en premier.`,
  resumeDropped: () =>
    'Les cellules ne correspondent plus à <resume>, et ce sont elles qui comptent\u00a0: les couleurs, les agents et le hasard repartent de zéro.',
  otherSchema: (v) => `Ce scénario vient d’un autre programme, et a été lu comme ${v.model}.`,
  assumedStates: (v) => `États supposés\u00a0: ${v.meanings}.`,
  assumedValue: (v) => `${v.given} a été compris comme ${v.meaning}.`,
  narrowerNeighborhood: (v) =>
    `${cite(v.given)} va au-delà des cellules les plus proches. Elles seules comptent ici, donc le résultat sera différent.`,
  assumedDefaults: (v) => `Non indiqué, donc supposé\u00a0: ${v.values}.`,
  ignoredSettings: (v) => `Ignoré, faute d’équivalent ici\u00a0: ${v.names}.`,
  takenForTitle: (v) => `${cite(v.text)} a été pris comme titre.`,
  twoColumns: () =>
    'Deux colonnes de 0 et de 1 ont été lues comme une matrice. Pour des coordonnées, écrivez «\u00a0#Life 1.06\u00a0» au-dessus.',
  pairsNotRows: () => 'Les listes de deux ont été lues comme des paires [x,y]. Pour une matrice, ôtez les crochets.',
  emptyLineSkipped: () => 'Cette ligne vide n’a pas été comptée.',
  anotherPattern: () => 'Il y a ici un autre motif, qui a été omis. Ouvrez-le à part.',
  assumedRule: (v) => `Aucune règle n’est indiquée, donc ${v.rule} a été supposé.`,
  mayBeCutShort: () =>
    'Le motif a moins de lignes que son en-tête n’en annonce, et pas de «\u00a0!\u00a0» final. Il est peut-être tronqué.',
  doubleSpaced: () => 'Une ligne sur deux est vide\u00a0: ces lignes n’ont pas été comptées.',
  wallsDropped: () => 'Ses murs (état 6) sont omis, donc il évoluera autrement.',

  badRuleFile: (v) =>
    `Le fichier de la règle ${v.rule} a un défaut à la ligne ${v.line}. Ouvrez-le seul pour voir lequel.`,
  badMcellLine: (v) =>
    `${cite(v.text)} n’est pas une ligne d’un fichier MCell\u00a0: toutes commencent par ${cite('#')}.`,
  badApgcode: (v) => `L’apgcode ${cite(v.code)} est tronqué.`,
  apgcodeMiscounts: () => 'L’apgcode n’a pas le nombre de cellules qu’il annonce. Il est peut-être tronqué.',
  noPatternInZip: () => 'Ce zip ne contient ni motif, ni règle, ni salle.',
  notInZip: (v) => `Ce zip ne contient pas ${cite(v.name)}. Ses motifs sont\u00a0: ${v.names}.`,
  severalPatterns: (v) => `Choisissez l’un des motifs de ce zip\u00a0: ${v.names}.`,
  zipTooLarge: () =>
    `Cela dépasse la limite de ${number(LIMITS.zipEntries)} fichiers et ${megabytes(LIMITS.zipBytes)} Mo décompressés pour un zip.`,
  tooManyLabels: () => `Cela dépasse la limite de ${number(LIMITS.labels)} étiquettes et flèches.`,
  marksDropped: () => 'Les marques pour lesquelles cette règle n’a pas d’états sont omises.',
  needsRule: () => 'Seules les cellules du jeu de la vie et des tables de règles peuvent évoluer à part.',
  pauseFirst: () => 'Mettez d’abord le plateau en pause.',
  cannotGoBack: () => 'Seuls un vaisseau, un oscillateur ou une structure stable peuvent reculer.',
  tooLongToAdvance: () => 'C’est trop de générations pour ces cellules. Prenez-en moins.',
  notPeriodic: () =>
    'Seuls un vaisseau, un oscillateur ou une structure stable ont un apgcode. Faites un recensement pour voir ce que ceci devient.',
  noCensusOfRule: () =>
    'Un recensement demande une règle à deux états et à voisines proches, comme B3/S23 ou LifeHistory.',
  noCensusOfGrid: () =>
    'Un plateau entier ne se recense que sur le plan, sur un tore ou entre des murs. Sélectionnez-en une partie.',
  noCensusSoFar: (v) => `Cela dépasse la limite de ±${number(v.most)} pour un recensement.`,
  neverSettles: (v) =>
    `Rien n’est stabilisé après ${number(v.generations)} générations. Un canon ou un puffeur ne l’est jamais.`,

  fileTooLarge: () => `Cela dépasse la limite de ${megabytes(LIMITS.fileBytes)} Mo pour un fichier ou un texte collé.`,
  tooManyCells: () => `Cela dépasse la limite de ${number(LIMITS.liveCells)} cellules vivantes.`,
  tooFar: () => `Cela dépasse la limite de ±${number(LIMITS.coordinate)} pour les coordonnées.`,
  tooFarForVast: () => `Cela dépasse la limite de ±${number(LIMITS.vastCoordinate)} pour les coordonnées.`,
  cannotBeVast: () =>
    'HashLife n’exécute que Life, ses variantes et les tables de règles, et seulement sur le plan illimité.',
  tooVast: () => 'C’est trop grand pour tout autre moteur que HashLife.',
  tooWide: () => `Cela dépasse la limite de ${number(LIMITS.gridSide)} cellules de côté.`,
  tooDeep: () => `Cela dépasse la limite de ${LIMITS.xmlDepth} niveaux pour le XML.`,
  tooManyTags: () => `Cela dépasse la limite de ${number(LIMITS.xmlTags)} balises pour le XML.`,
  tooManyPatterns: () => `Cela dépasse la limite de ${LIMITS.namedPatterns} motifs nommés.`,
  textTooLong: (v) => `Le champ «\u00a0${field(v.name)}\u00a0» dépasse la limite de ${number(v.most)} caractères.`,
  imageTooLarge: () =>
    `Cela dépasse la limite de ${LIMITS.imageBytes / 1024} Ko et de ${number(LIMITS.imageSide)} pixels de côté pour une image.`,
  tableTooLarge: () => `Cela dépasse la limite de ${megabytes(LIMITS.tableBytes)} Mo pour une table de règles.`,
  tooManyGenerations: () => `Cela dépasse la limite de ${number(LIMITS.generations)} générations.`,
  outOfMemory: () => `Le plateau dépasserait sa limite de ${megabytes(LIMITS.worldBytes)} Mo de mémoire.`,
  roomCrowded: () =>
    `Ce salon a atteint sa limite de ${LIMITS.sessions} onglets ouverts. Vous pouvez regarder en attendant une place.`,
  tooManyBoards: () => `Ce salon a atteint sa limite de ${LIMITS.boards} plateaux. Fermez-en un d’abord.`,
  roomFull: () =>
    `L’historique de ce salon a atteint sa limite de ${megabytes(LIMITS.documentBytes)} Mo. Continuez dans un salon neuf.`,

  codeLength: (v) => `Un code de salon a 16 ou 17 lettres et chiffres, mais celui-ci en a ${v.length}.`,
  codeSymbol: (v) => `Un code de salon ne contient jamais ${cite(v.symbol)}.`,
  codeMistyped: () => 'Ce code de salon a une faute de frappe. Vérifiez chaque caractère et réessayez.',
  notAllowed: (v) =>
    ({
      watching: 'Ce lien permet seulement de regarder. Prenez une copie pour la modifier.',
      watcher: 'Un hôte vous a rendu spectateur, vous ne pouvez donc pas modifier le salon.',
      knocking: 'La porte est fermée. Un hôte doit d’abord vous faire entrer.',
      removed: 'Un hôte vous a retiré de ce salon.',
      frozen: 'Un hôte a figé le salon. Seuls les hôtes peuvent le modifier pour l’instant.',
      notYours: 'Ce plateau a été distribué à quelqu’un d’autre.',
      chatOff: 'Un hôte a désactivé les messages.',
      noHost: 'Ce salon n’a pas d’hôte. Continuez-le d’abord dans un salon qui en a un.',
      founder: 'Seule la personne qui a créé le salon peut destituer un hôte, et nul ne peut la destituer.',
      theyKnock: 'La porte est fermée à cette personne. Un hôte doit d’abord la faire entrer.',
      theyWatch: 'Cette personne est venue par un lien de spectateur. Donnez-lui le code pour qu’elle puisse modifier.',
    })[v.because] ?? 'Seul un hôte peut faire cela.',
  foul: (v) =>
    ({
      noMatch: 'Ce plateau n’a pas de partie.',
      waiting: 'La partie attend ses joueurs.',
      playing: 'Pendant une partie, vous pouvez seulement ajouter des cellules.',
      over: 'La partie est finie. Lancez-en une autre, ou ouvrez un motif.',
      noSeat: 'Vous regardez cette partie. Rejoignez un camp pour jouer.',
      seatTaken: 'Cette place est prise.',
      seated: 'Vous avez déjà un camp.',
      budget: 'Votre camp n’a pas assez de cellules. Elles reviennent avec le temps.',
      lock: 'Une partie ne peut pas être verrouillée.',
    })[v.because] ?? 'Ce coup est arrivé trop tard.',
  unknownPlayer: (v) => `Ce salon n’a pas de joueur ${cite(v.id)}.`,
  badRole: (v) => `Un rôle est host, editor ou watcher, pas ${cite(v.role)}.`,
  nothingToCollect: () => 'Aucun plateau n’a encore été distribué.',
  tooLong: (v) => `Cela dépasse la limite de ${number(v.most)} caractères.`,
  damagedWatchLink: () => 'Ce lien de spectateur est tronqué ou altéré. Redemandez-le.',
  embedsOnlyWatching: () => 'Seul un lien de spectateur peut être affiché dans une autre page.',
  sealedAnswer: () =>
    'Cette réponse date d’avant votre rôle d’hôte. Un hôte plus ancien peut la lire, ou vous au retour de son auteur.',
  roomClosed: () => 'Ce salon a été fermé.',
  boardLocked: () =>
    'Ce plateau est verrouillé\u00a0: vous pouvez seulement le regarder. Dupliquez-le pour le modifier.',
  beforeFirstGeneration: (v) => `L’historique de ce plateau commence à la génération ${number(v.first)}.`,
  badPreferences: () =>
    'Ce n’est pas un fichier de préférences Lifemesh, ou il vient d’une version plus récente. Rien n’a changé.',
  badPreference: (v) => `${cite(v.name)} a une valeur incorrecte dans ce fichier. Rien n’a changé.`,
  roomInUse: () => 'Ce salon est ouvert dans un autre onglet. Fermez-le d’abord dans cet onglet.',
  notLoaded: () =>
    'Cette partie de Lifemesh n’a pas pu être chargée. Vérifiez la connexion à son serveur et rechargez la page.',
  boardClosed: () => 'Ce plateau a été fermé.',
  outdated: () =>
    'Quelqu’un dans ce salon utilise une version plus récente de Lifemesh. Rechargez la page pour continuer à le modifier.',
  noEarlierGeneration: () => 'Il n’y a pas de génération précédente.',
  unknownPosition: () => 'Cette version du plateau n’est pas dans ce salon.',
  badMessage: () =>
    'Un autre joueur a envoyé un message illisible. Ce message a été ignoré, et le plateau n’a pas changé.',
  notARoomFile: () => 'Ce n’est pas un fichier de salon Lifemesh.',
  damagedRoomFile: () => 'Ce fichier de salon est abîmé ou incomplet. Rien n’a changé.',
  newerRoomFile: () => 'Ce fichier de salon vient d’une version plus récente de Lifemesh.',
  roomFileTooLarge: () => `Cela dépasse la limite de ${megabytes(LIMITS.roomFileBytes)} Mo pour un fichier de salon.`,
  otherRoomFile: () => 'Ce fichier contient un autre salon.',
  engineFailed: () => 'La partie de la page qui fait avancer le plateau s’est arrêtée. Rechargez la page.',
  noWebrtc: () =>
    'WebRTC est désactivé dans ce navigateur, qui ne joint donc les autres que par un relais, et ne peut pas utiliser d’invitation.',
  storageFailed: () =>
    'Le stockage de ce navigateur est plein ou désactivé\u00a0: certains salons n’ont pas pu être lus ou gardés.',
  unsavedRoom: () => 'Ce salon contient du travail non enregistré, donc il reste ouvert.',
  badIceServer: (v) =>
    `${cite(v.address)} n’est pas l’adresse d’un serveur STUN ou TURN. Écrivez-la comme stun:example.org:3478 ou turn:nom:secret@example.org:3478.`,
  badPort: (v) => `Le port de ${cite(v.address)} doit aller de 1 à 65535.`,
  turnWithoutPassword: (v) =>
    `Le serveur TURN ${cite(v.address)} demande un nom et un mot de passe, comme turn:nom:secret@example.org:3478.`,
  badSocketAddress: (v) =>
    `${cite(v.address)}, dans config.json, n’est pas une adresse WebSocket. Écrivez-la comme wss://example.org/chemin.`,
  configSyntax: (v) => `Le config.json du site n’est pas du JSON valide (${v.detail}).`,
  configUnknown: (v) =>
    `Le config.json du site a un réglage inconnu, ${cite(v.name)}. Il peut avoir version, signalling, ice, internet.brokers et internet.ice.`,
  configValue: (v) =>
    `${cite(v.name)} manque ou est faux dans le config.json du site. La version est 1, signalling est une adresse ou null, et ice et brokers sont des listes de 16 adresses au plus.`,
  notAnInvitation: () =>
    'Ce n’est pas une invitation. Si c’est une réponse, elle revient à la personne qui a invité, sous Inviter.',
  notAReply: () =>
    'Ce n’est pas une réponse. Une réponse commence par «\u00a0reply=\u00a0», et l’autre personne l’obtient en ouvrant votre invitation.',
  newerInvitation: () => 'Cela vient d’une version plus récente de Lifemesh. Rechargez la page et recommencez.',
  damagedInvitation: () => 'Cette invitation est tronquée ou modifiée. Redemandez-la en entier.',
  damagedReply: () => 'Cette réponse est tronquée ou modifiée, ou concerne un autre salon. Redemandez-la en entier.',
  ownInvitation: () => 'C’est votre propre invitation. L’autre personne doit l’ouvrir.',
  staleReply: () =>
    'Cette réponse concerne une invitation déjà utilisée, ou que cet onglet n’a pas faite. Envoyez une nouvelle invitation.',
  invitationFailed: () =>
    'Les deux appareils ne se sont pas joints. Essayez une nouvelle invitation sur le même réseau, ou avec un serveur STUN ou TURN.',
  noNetwork: () => 'Cet appareil n’est sur aucun réseau, donc personne ne pourrait le joindre.',
  workingOffline: () => 'Vous travaillez hors ligne. Désactivez d’abord ce mode.',
  notALink: (v) =>
    `${cite(v.text)} n’est pas un lien vers un salon, comme http://example.org:4747/#room=CODE. Copiez-le depuis la fenêtre Inviter.`,
  noQrCode: () => 'Aucun code QR n’a été trouvé dans cette image. Essayez-en une plus proche et plus nette.',
  noCamera: () => 'La caméra est absente, occupée ou interdite. Utilisez une image du code, ou son texte.',
  turnNeedsUdp: (v) =>
    `Ce pair ne peut pas utiliser ${v.address}\u00a0: hors d’un navigateur, TURN ne marche que sur UDP.`,
  noNodeWebrtc: () =>
    'Le paquet facultatif node-datachannel manque ou ne se charge pas ici, donc les autres joueurs ne sont joints que par un relais.',
  tooLongAgo: () =>
    'Le plateau a trop avancé depuis pour être recalculé sans ce changement. Ouvrez ce point comme un plateau, depuis Historique.',
  unknownAct: (v) => `«\u00a0${v.id}\u00a0» n’est pas dans l’historique de ce plateau.`,
  stillLanding: () =>
    'Vos derniers changements ne sont pas encore sur le plateau. Mettez-le en pause, ou réessayez dans un instant.',
  stampNotKept: () =>
    'Le stockage de ce navigateur est plein ou désactivé, donc le motif n’a pas été gardé. Copiez-le ou téléchargez-le.',
  stampTooLarge: () =>
    `Cela dépasse la limite de ${LIMITS.stampBytes / 1024} Ko pour un motif à vous. Copiez-le ou téléchargez-le.`,
  insecureSocket: (v) =>
    `${cite(v.address)}, dans config.json, est inutilisable depuis un site en HTTPS. Elle doit commencer par wss.`,
  configUnreachable: () =>
    'Le config.json du site n’a pas pu être obtenu, donc ses intermédiaires, STUN et TURN ne servent pas. Recommencez quand le site répondra.',
  damagedData: () => 'Les données sont abîmées.',
}
