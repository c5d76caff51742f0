import { LIMITS, megabytes } from '../../../world/limits'
import type { PROBLEM_TEXT } from '../../../world/problem-text'
import { counted, number } from './numbers'

const fields: Record<string, string | undefined> = { title: 'título', author: 'autor', description: 'descripción' }
const field = (name: string): string => fields[name] ?? name

export const problems: typeof PROBLEM_TEXT = {
  badRule: (v) =>
    `La regla «${v.rule}» no se admite. Escríbela como B3/S23, B2a/S23, 345/2/4 o B2/S23V, o abre antes su archivo .rule.`,
  badGrid: (v) =>
    `La cuadrícula «${v.grid}» no se admite. Escríbela como :T100,80, :P100,80, :T100+5,80, :T0,80, :K100*,80, :C100,80 o :S80.`,
  needsPlainGrid: (v) =>
    `Este modelo no funciona en la cuadrícula «${v.grid}». Necesita una con ancho y alto, y sin desplazamiento.`,
  startsFromRecipe: () => 'Cada ejecución parte del inicio aleatorio del archivo, y no de sus celdas guardadas.',
  birthFromNothing: (v) =>
    `La regla «${v.rule}» hace nacer células de la nada (B0), y eso llenaría de golpe el plano infinito. Dale una cuadrícula limitada.`,
  twoStatesOnly: (v) => `La regla «${v.rule}» tiene más estados que los dos de este modelo.`,
  unknownModel: (v) => `No existe el modelo «${v.model}». Elige entre ${v.known}.`,
  unknownParameter: (v) => `Este modelo no tiene el parámetro «${v.name}», solo ${v.known}.`,
  outOfRange: (v) => `${v.name} debe ser un número de ${v.min} a ${v.max}, no «${v.value}».`,
  wholeOutOfRange: (v) => `${v.name} debe ser un número entero de ${v.min} a ${v.max}, no «${v.value}».`,
  badChoice: (v) => `${v.name} no puede ser «${v.value}». Elige entre ${v.options}.`,
  badSize: (v) => `Una cuadrícula no puede tener ${v.width} por ${v.height} células.`,
  outsideGrid: (v) =>
    `Las células llegan a (${v.x}, ${v.y}), fuera de la cuadrícula de ${v.width} por ${v.height} que empieza en (${v.left}, ${v.top}).`,
  noLayers: (v) => `Este modelo no tiene suelo, así que no tiene la capa «${v.layer}».`,
  badStateName: (v) => `«${v.state}» no es un estado de este tablero, que tiene ${v.states}.`,
  badState: (v) => `«${v.state}» no es un estado de este tablero, que tiene los estados de 0 a ${v.states - 1}.`,
  strayWord: (v) => `«${v.word}» no encaja aquí. Escríbelo como: ${v.example}`,
  lineCutShort: (v) => `Esta línea termina antes de tiempo. Escríbela como: ${v.example}`,
  unknownState: (v) => `No hay ningún estado «${v.name}», solo ${v.known}.`,
  undeclaredName: (v) => `No hay ningún parámetro «${v.name}». Para contar un estado, escribe count(${v.name}).`,
  nameTaken: (v) => `El nombre «${v.name}» está reservado. Elige otro.`,
  needsNumber: () => 'Aquí hace falta un número, no una condición.',
  needsCondition: () => 'Aquí hace falta una condición, no un número. Compáralo, como en count(a) >= 1.',
  tooFewStates: () => 'Un modelo necesita al menos dos estados. Escríbelos como: states vacío, árbol',
  modelTooLarge: () =>
    `Eso supera el límite de un modelo: ${number(LIMITS.modelText)} caracteres, ${LIMITS.modelLine} palabras y signos por línea, ${LIMITS.modelNames} estados y ${LIMITS.modelNames} parámetros.`,
  needsGrid: () => 'Las reglas con azar, intercambios o nacimientos en el vacío necesitan una cuadrícula limitada.',
  noRandomStart: (v) => `Este tablero no tiene un inicio aleatorio, así que no hay ${v.name}.`,
  badValues: (v) =>
    `«${v.text}» no da ningún valor a ${v.name}. Escribe DESDE:HASTA:PASO, como 50:70:1, o una lista como 1,2,5.`,
  sweepTooLarge: (v) =>
    `Eso supera el límite de un experimento: ${number(LIMITS.sweepPoints)} combinaciones de valores y ${number(v.runs)} ejecuciones.`,
  badColour: (v) => `«${v.colour}» no es un color. Escríbelo como #ff8800.`,
  badNumber: (v) => `${v.name} debe ser un número entero, no «${v.value}».`,
  badCount: (v) => `${v.name} debe ser un número entero de 0 en adelante, no «${v.value}».`,
  badSpeed: (v) =>
    `La velocidad debe ser «max» o de ${LIMITS.minSpeed} a ${number(LIMITS.maxSpeed)} generaciones por segundo, no «${v.speed}».`,
  badName: () => `Un nombre debe tener de 1 a ${LIMITS.nameLength} caracteres.`,
  otherModel: () => 'Mientras tanto, el tablero cambió a otro modelo.',
  badEdit: (v) => `Ese cambio no es válido: ${v.detail}.`,

  emptyPattern: () => 'Aquí no hay ningún patrón: el texto está vacío.',
  notAPattern: (v) =>
    `«${v.text}» no es un patrón ni XML. Lifemesh lee RLE, texto plano, Life 1.05 y 1.06, macrocell, MCell, apgcodes, pares, matrices, CSV, escenarios y archivos .rule.`,
  badRleHeader: (v) => `«${v.text}» no es un encabezado RLE como «x = 3, y = 3, rule = B3/S23».`,
  badRleSymbol: (v) => `«${v.symbol}» no significa nada en RLE, que usa b, o, $ y !.`,
  danglingCount: (v) => `El número ${v.count} no tiene ninguna célula detrás. ¿Está incompleto el patrón?`,
  badCsvRow: (v) => `Esta fila tiene ${counted(v.fields, 'campo')}, pero el encabezado tiene ${v.expected}.`,
  badCsvQuotes: () => 'Un campo entre comillas no está bien cerrado.',
  repeatedColumn: (v) => `El encabezado tiene dos columnas «${v.name}».`,
  unknownColumn: (v) => `La columna «${v.name}» no es x, y, state ni colour.`,
  badMatrixRow: (v) => `«${v.text}» no es una fila de 0 y 1.`,
  blankAmongZeros: () =>
    'Esta fila tiene un campo vacío, aunque las células muertas se escriben con 0. Escribe 0 o 1 en él.',
  openBracket: () => 'Hay un corchete sin cerrar. ¿Está cortado el patrón?',
  wrongSizeLine: (v) => `El tamaño indicado es ${v.size}, pero hay ${v.height} filas de ${v.width} células.`,
  badDrawnRow: (v) => `«${v.text}» no es una fila de «.» y «O».`,
  spacesOrCells: () =>
    'Estos espacios pueden ser células muertas o estar de más. Escribe las células muertas como «.».',
  badLifeLine: (v) => `«${v.text}» no es un par de coordenadas ni una fila de «.» y «*».`,
  badPair: (v) => `«${v.text}» no es un par como [1,-2].`,
  badMacrocell: (v) =>
    `«${v.text}» no es un nodo macrocell: 8 filas de «.» y «*», o un nivel y cuatro nodos anteriores del nivel inferior.`,
  otherModelsPattern: (v) => `Por su regla o su formato, este patrón es de ${v.model}, no de ${v.chosen}.`,
  otherModelsRule: (v) => `La regla «${v.rule}» es del modelo ${v.model}, no de ${v.chosen}.`,
  otherFormat: (v) => `Lifemesh no lee archivos ${v.format}. Guarda el patrón como RLE.`,
  damagedLink: () => 'El patrón de este enlace está dañado o incompleto.',
  linkTooLong: () =>
    `Este tablero supera el límite de ${number(LIMITS.linkLength)} caracteres de un enlace. Mejor descárgalo.`,
  tooManyStatesToWrite: (v) =>
    `Este formato solo admite ${v.states} estados, y el tablero tiene más. Elige RLE, macrocell, CSV o XML.`,
  tooLargeToWrite: () =>
    `En este formato, el tablero superaría el límite de ${megabytes(LIMITS.fileBytes)} MB. Prueba con RLE o macrocell, o descarga la sala.`,
  cannotIdentify: () => 'Solo se pueden identificar patrones del juego de la vida y de tablas de reglas.',
  unknownFormat: (v) => `No existe el formato «${v.format}». Elige entre ${v.known}.`,

  unknownTable: (v) => `No existe la tabla «${v.rule}». Elige entre ${v.known}, o abre su archivo .rule.`,
  badTableName: (v) => `Después de @RULE debe ir un nombre de una sola palabra, no «${v.name}».`,
  noTransitions: (v) => `La regla ${v.name} no tiene @TABLE ni @TREE.`,
  missingSetting: (v) => `Esta sección no indica su ${v.name}.`,
  badTransition: (v) => `«${v.text}» no es una transición, que debe tener ${v.length} valores.`,
  badVariable: (v) => `«${v.text}» no es una variable como «var a={0,1}».`,
  unknownVariable: (v) => `«${v.name}» no es un estado ni una variable.`,
  unboundResult: (v) => `El resultado «${v.name}» es una variable que no está entre las entradas.`,
  badNode: (v) => `«${v.text}» no es un nodo: un nivel y, después, un nodo del nivel inferior por cada estado.`,
  treeCutShort: () => 'El árbol no termina en su raíz. ¿Está incompleto?',

  malformedXml: (v) => `El XML está mal formado: ${v.detail}.`,
  newerScenario: (v) => `Este escenario necesita un Lifemesh más reciente: tiene la versión «${v.version}».`,
  missingType: () =>
    'El escenario no tiene tipo, así que no se conoce su modelo. Escríbelo como <simulation type="fire">.',
  notAScenario: (v) => `Este XML, <${v.tag}>, no es un escenario: no tiene modelo, tamaño ni células.`,
  unclearModel: (v) => `El escenario nombra varios modelos: ${v.models}.`,
  unclearMeaning: (v) => `No está claro qué significa «${v.given}». En ${v.model}, puede ser uno de ${v.options}.`,
  unclearCells: (v) => `Más de una lista puede ser la de las células: ${v.names}.`,
  missingAbout: (v) => `El escenario no tiene ${field(v.name)}.`,
  unknownTag: (v) => `La etiqueta <${v.tag}> no se reconoce dentro de <${v.parent}>.`,
  unknownAttribute: (v) => `El atributo «${v.name}» no se reconoce en <${v.tag}>.`,
  missingAttribute: (v) => `<${v.tag}> necesita el atributo «${v.name}».`,
  strayText: (v) => `El texto «${v.text}» no significa nada directamente dentro de <${v.tag}>.`,
  givenTwice: (v) => `${v.name} aparece dos veces.`,
  unclearRow: (v) =>
    `«${v.text}» puede ser un valor o varios. Pon espacios entre los valores, o una coma después si es uno solo.`,
  countOrPercent: () => 'Un <state> al azar necesita una cantidad (count) o un porcentaje (percent).',
  tooManyRandom: (v) =>
    `Los estados al azar necesitan ${counted(v.wanted, 'célula')}, pero solo hay ${number(v.cells)}.`,
  randomNeedsSize: () => 'Las células al azar necesitan un ancho (width) y un alto (height), en <grid> o en <random>.',
  unknownPattern: (v) => `Este archivo no tiene ningún patrón llamado «${v.name}».`,
  patternWithoutRows: (v) => `El patrón «${v.name}» no tiene filas.`,
  badImage: () =>
    'Una imagen debe ser un archivo PNG, JPEG, GIF o WebP, incluido como «data:image/…;base64,…». No se descarga ninguna.',
  wrongNeighborhood: (v) => `Este modelo, con esta regla, no funciona con la vecindad ${v.neighborhood}.`,
  cellsElsewhere: (v) => `Las células están en otro archivo, «${v.file}», que no se puede leer junto con este.`,
  noCellsFound: () =>
    'No se encontraron células: no hay filas, lista de estados, células sueltas ni cantidades al azar.',
  wrongCellCount: (v) => `Hay ${counted(v.cells, 'estado')} para una cuadrícula de ${v.width} por ${v.height}.`,
  cellsAndRandom: () => 'El archivo tiene células y también cantidades al azar, y no dice cuáles usar.',
  missingSize: () => 'La cuadrícula no tiene ancho ni alto.',
  notSquare: (v) => `Las células son «${v.shape}», y solo se admiten las cuadradas.`,

  openedWithout: (v) => `El escenario no tiene ${field(v.name)}, pero se abrió igualmente.`,
  shortRows: () => 'Las filas no cubren la cuadrícula. El resto se toma como 0.',
  randomCovers: (v) =>
    `<random> reemplaza ${counted(v.cells, 'célula definida', 'células definidas')} antes. Para evitarlo, ponlo primero.`,
  resumeDropped: () =>
    'Las células ya no coinciden con <resume>, así que mandan ellas: los colores, los agentes y el azar empiezan de nuevo.',
  otherSchema: (v) => `Este escenario es de otro programa y se leyó como ${v.model}.`,
  assumedStates: (v) => `Estados supuestos: ${v.meanings}.`,
  assumedValue: (v) => `Se supuso que ${v.given} significa ${v.meaning}.`,
  narrowerNeighborhood: (v) =>
    `«${v.given}» llega más allá de las células más cercanas. Aquí solo cuentan esas, así que funcionará de otra forma.`,
  assumedDefaults: (v) => `Faltaban valores, así que se supuso: ${v.values}.`,
  ignoredSettings: (v) => `Se ignoró, por no tener equivalente aquí: ${v.names}.`,
  takenForTitle: (v) => `«${v.text}» se tomó como título.`,
  twoColumns: () =>
    'Dos columnas de 0 y 1 se han leído como una matriz. Si son coordenadas, escribe "#Life 1.06" encima.',
  pairsNotRows: () => 'Las listas de dos se leyeron como pares [x,y]. Para filas de una matriz, quita los corchetes.',
  emptyLineSkipped: () => 'Esta línea vacía no se tomó como fila.',
  anotherPattern: () => 'Aquí hay otro patrón, que se omitió. Ábrelo por separado.',
  assumedRule: (v) => `No se indica ninguna regla, así que se supuso ${v.rule}.`,
  mayBeCutShort: () =>
    'El patrón tiene menos filas de las que dice su cabecera y no termina en "!". Puede que esté cortado.',
  doubleSpaced: () => 'Una de cada dos líneas está vacía, así que esas líneas no se tomaron como filas.',
  wallsDropped: () => 'Sus muros (estado 6) se omiten, así que evolucionará de otro modo.',

  badRuleFile: (v) =>
    `El archivo de la regla ${v.rule} tiene un fallo en la línea ${v.line}. Ábrelo por separado para ver cuál.`,
  badMcellLine: (v) => `«${v.text}» no es una línea de un archivo MCell: todas empiezan por «#».`,
  badApgcode: (v) => `El apgcode «${v.code}» está incompleto.`,
  apgcodeMiscounts: () => 'El apgcode no tiene el número de células que indica. Puede estar incompleto.',
  noPatternInZip: () => 'Ese zip no contiene ningún patrón, regla ni sala.',
  notInZip: (v) => `Este zip no contiene «${v.name}». Sus patrones son: ${v.names}.`,
  severalPatterns: (v) => `Elige uno de los patrones de este zip: ${v.names}.`,
  zipTooLarge: () =>
    `Supera el límite de ${number(LIMITS.zipEntries)} archivos y ${megabytes(LIMITS.zipBytes)} MB descomprimidos para un zip.`,
  tooManyLabels: () => `Supera el límite de ${number(LIMITS.labels)} etiquetas y flechas.`,
  marksDropped: () => 'Se omiten las marcas para las que esta regla no tiene estados.',
  needsRule: () => 'Solo las células de la Vida y de las tablas de reglas pueden avanzar por separado.',
  pauseFirst: () => 'Primero pon el tablero en pausa.',
  cannotGoBack: () => 'Solo una nave, un oscilador o una vida estática pueden retroceder.',
  tooLongToAdvance: () => 'Son demasiadas generaciones para estas células. Elige menos.',
  notPeriodic: () =>
    'Solo una nave, un oscilador o una vida estática tienen apgcode. Haz un censo para ver en qué se convierte.',
  noCensusOfRule: () => 'Un censo necesita una regla de dos estados y vecinas cercanas, como B3/S23 o LifeHistory.',
  noCensusOfGrid: () =>
    'Un tablero entero solo tiene censo en el plano, en un toroide o entre paredes. Selecciona una parte.',
  noCensusSoFar: (v) => `Supera el límite de ±${number(v.most)} para un censo.`,
  neverSettles: (v) =>
    `No se ha estabilizado tras ${number(v.generations)} generaciones. Un cañón o una locomotora nunca lo hacen.`,

  fileTooLarge: () => `Eso supera el límite de ${megabytes(LIMITS.fileBytes)} MB para un archivo o un texto pegado.`,
  tooManyCells: () => `Eso supera el límite de ${number(LIMITS.liveCells)} células vivas.`,
  tooFar: () => `Eso supera el límite de ±${number(LIMITS.coordinate)} para las coordenadas.`,
  tooFarForVast: () => `Eso supera el límite de ±${number(LIMITS.vastCoordinate)} para las coordenadas.`,
  cannotBeVast: () => 'HashLife solo ejecuta Life, sus parientes y las tablas de reglas, y solo en el plano ilimitado.',
  tooVast: () => 'Eso es demasiado grande para cualquier motor que no sea HashLife.',
  tooWide: () => `Eso supera el límite de ${number(LIMITS.gridSide)} células por lado.`,
  tooDeep: () => `Eso supera el límite de ${LIMITS.xmlDepth} niveles para XML.`,
  tooManyTags: () => `Eso supera el límite de ${number(LIMITS.xmlTags)} etiquetas para XML.`,
  tooManyPatterns: () => `Eso supera el límite de ${LIMITS.namedPatterns} patrones con nombre.`,
  textTooLong: (v) => `El campo «${field(v.name)}» supera el límite de ${number(v.most)} caracteres.`,
  imageTooLarge: () =>
    `Eso supera el límite de ${LIMITS.imageBytes / 1024} KB y ${number(LIMITS.imageSide)} píxeles por lado para una imagen.`,
  tableTooLarge: () => `Eso supera el límite de ${megabytes(LIMITS.tableBytes)} MB para una tabla de reglas.`,
  tooManyGenerations: () => `Eso supera el límite de ${number(LIMITS.generations)} generaciones.`,
  outOfMemory: () => `El tablero superaría su límite de ${megabytes(LIMITS.worldBytes)} MB de memoria.`,
  roomCrowded: () =>
    `Esta sala llegó a su límite de ${LIMITS.sessions} pestañas abiertas. Puedes mirar hasta que se cierre una.`,
  tooManyBoards: () => `Esta sala llegó a su límite de ${LIMITS.boards} tableros. Cierra uno primero.`,
  roomFull: () =>
    `El historial de esta sala llegó a su límite de ${megabytes(LIMITS.documentBytes)} MB. Sigue en una sala nueva.`,

  codeLength: (v) => `Un código de sala tiene 16 o 17 letras y números, pero este tiene ${v.length}.`,
  codeSymbol: (v) => `Un código de sala nunca contiene «${v.symbol}».`,
  codeMistyped: () => 'Ese código de sala está mal escrito. Revisa cada símbolo y vuelve a intentarlo.',
  notAllowed: (v) =>
    ({
      watching: 'Este enlace solo permite mirar. Haz una copia para cambiar algo.',
      watcher: 'Un anfitrión te ha hecho espectador, así que no puedes cambiar la sala.',
      knocking: 'La puerta está cerrada. Un anfitrión debe dejarte entrar primero.',
      removed: 'Un anfitrión te ha sacado de esta sala.',
      frozen: 'Un anfitrión ha congelado la sala. Por ahora solo editan los anfitriones.',
      notYours: 'Este tablero se repartió a otra persona.',
      chatOff: 'Un anfitrión ha desactivado los mensajes.',
      noHost: 'Esta sala no tiene anfitrión. Continúala primero en una que lo tenga.',
      founder: 'Solo quien creó la sala puede destituir a un anfitrión, y nadie puede destituirle.',
      theyKnock: 'La puerta está cerrada para esa persona. Un anfitrión debe dejarla entrar primero.',
      theyWatch: 'Esa persona llegó con un enlace para mirar. Dale el código para que pueda editar.',
    })[v.because] ?? 'Solo un anfitrión puede hacer eso.',
  foul: (v) =>
    ({
      noMatch: 'Este tablero no tiene ninguna partida.',
      waiting: 'La partida espera a sus jugadores.',
      playing: 'Durante una partida solo puedes añadir células.',
      over: 'La partida ha terminado. Empieza otra o abre un patrón.',
      noSeat: 'Estás mirando esta partida. Únete a un bando para jugar.',
      seatTaken: 'Ese puesto está ocupado.',
      seated: 'Ya tienes un bando.',
      budget: 'Tu bando no tiene células suficientes. Vuelven con el tiempo.',
      lock: 'Una partida no se puede bloquear.',
    })[v.because] ?? 'Esa jugada llegó demasiado tarde.',
  unknownPlayer: (v) => `Esta sala no tiene ningún jugador «${v.id}».`,
  badRole: (v) => `Un rol es host, editor o watcher, no «${v.role}».`,
  nothingToCollect: () => 'Aún no se ha repartido ningún tablero.',
  tooLong: (v) => `Eso supera el límite de ${number(v.most)} caracteres.`,
  damagedWatchLink: () => 'Ese enlace para mirar está cortado o alterado. Pídelo otra vez.',
  embedsOnlyWatching: () => 'En otra página solo se puede mostrar un enlace para mirar.',
  sealedAnswer: () =>
    'Esta respuesta se escribió antes de que fueras anfitrión. Puede leerla un anfitrión anterior, o tú cuando vuelva su autor.',
  roomClosed: () => 'Esta sala se cerró.',
  boardLocked: () => 'Este tablero está bloqueado, así que solo puedes mirarlo. Duplícalo para hacer cambios.',
  beforeFirstGeneration: (v) => `El historial de este tablero empieza en la generación ${number(v.first)}.`,
  badPreferences: () =>
    'Ese no es un archivo de preferencias de Lifemesh, o es de una versión más reciente. No se cambió nada.',
  badPreference: (v) => `«${v.name}» tiene un valor no válido en ese archivo. No se cambió nada.`,
  roomInUse: () => 'Esa sala está abierta en otra pestaña. Ciérrala allí primero.',
  notLoaded: () => 'No se pudo cargar esta parte de Lifemesh. Revisa la conexión con su servidor y recarga la página.',
  boardClosed: () => 'Este tablero se cerró.',
  outdated: () =>
    'Alguien en esta sala usa una versión más reciente de Lifemesh. Recarga la página para seguir editando.',
  noEarlierGeneration: () => 'No hay ninguna generación anterior a la que volver.',
  unknownPosition: () => 'Esa versión del tablero no está en esta sala.',
  badMessage: () => 'Otro jugador envió algo que no se puede leer. Se ignoró, y el tablero sigue igual.',
  notARoomFile: () => 'Ese no es un archivo de sala de Lifemesh.',
  damagedRoomFile: () => 'Ese archivo de sala está dañado o incompleto. No se cambió nada.',
  newerRoomFile: () => 'Ese archivo de sala es de una versión más reciente de Lifemesh.',
  roomFileTooLarge: () => `Eso supera el límite de ${megabytes(LIMITS.roomFileBytes)} MB para un archivo de sala.`,
  otherRoomFile: () => 'Ese archivo contiene otra sala.',
  engineFailed: () => 'La parte de la página que hace avanzar el tablero se detuvo. Recarga la página.',
  noWebrtc: () =>
    'Este navegador tiene WebRTC desactivado, así que solo llega a los demás por retransmisión y no puede usar invitaciones.',
  storageFailed: () =>
    'El almacenamiento de este navegador está lleno o desactivado, y no se pudieron leer o guardar todas las salas.',
  unsavedRoom: () => 'Esta sala tiene trabajo sin guardar, así que sigue abierta.',
  badIceServer: (v) =>
    `«${v.address}» no es la dirección de un servidor STUN o TURN. Escríbela como stun:example.org:3478 o turn:usuario:clave@example.org:3478.`,
  badPort: (v) => `El puerto de «${v.address}» debe estar entre 1 y 65535.`,
  turnWithoutPassword: (v) =>
    `El servidor TURN «${v.address}» necesita usuario y clave, como turn:usuario:clave@example.org:3478.`,
  badSocketAddress: (v) =>
    `«${v.address}», en config.json, no es una dirección WebSocket. Escríbela como wss://example.org/ruta.`,
  configSyntax: (v) => `El config.json del sitio no es JSON válido (${v.detail}).`,
  configUnknown: (v) =>
    `El config.json del sitio tiene un ajuste desconocido, «${v.name}». Puede tener version, signalling, ice, internet.brokers e internet.ice.`,
  configValue: (v) =>
    `«${v.name}» falta o es incorrecto en el config.json del sitio. La versión es 1, signalling es una dirección o null, e ice y brokers son listas de hasta 16 direcciones.`,
  notAnInvitation: () => 'Eso no es una invitación. Si es una respuesta, debe usarla quien invitó, en Invitar.',
  notAReply: () =>
    'Eso no es una respuesta. Una respuesta empieza por «reply=», y la otra persona la obtiene al abrir tu invitación.',
  newerInvitation: () => 'Eso viene de una versión más nueva de Lifemesh. Recarga la página y empieza de nuevo.',
  damagedInvitation: () => 'Esa invitación está cortada o alterada. Pídela otra vez, entera.',
  damagedReply: () => 'Esa respuesta está cortada o alterada, o es de otra sala. Pídela otra vez, entera.',
  ownInvitation: () => 'Esa es tu propia invitación. Debe abrirla la otra persona.',
  staleReply: () =>
    'Esa respuesta es a una invitación ya usada, o que no hizo esta pestaña. Envía una invitación nueva.',
  invitationFailed: () =>
    'Los dos dispositivos no lograron conectarse. Prueba con otra invitación en la misma red, o con un servidor STUN o TURN.',
  noNetwork: () => 'Este dispositivo no está en ninguna red, así que nadie podría alcanzarlo.',
  workingOffline: () => 'Estás trabajando sin conexión. Desactívalo primero.',
  notALink: (v) =>
    `«${v.text}» no es un enlace a una sala, como http://example.org:4747/#room=CODIGO. Cópialo del diálogo Invitar.`,
  noQrCode: () => 'No se encontró ningún código QR en esa imagen. Prueba con una más cercana y nítida.',
  noCamera: () => 'La cámara falta, está en uso o no tiene permiso. Usa una imagen del código, o su texto.',
  turnNeedsUdp: (v) => `Este par no puede usar ${v.address}: fuera de un navegador, TURN solo funciona por UDP.`,
  noNodeWebrtc: () =>
    'El paquete opcional node-datachannel falta o no carga aquí, así que solo se llega a los demás jugadores por retransmisión.',
  tooLongAgo: () =>
    'El tablero ha avanzado demasiado desde entonces para calcularlo de nuevo sin ese cambio. Abre ese punto como un tablero, desde Historial.',
  unknownAct: (v) => `«${v.id}» no está en el historial de este tablero.`,
  stillLanding: () => 'Tus últimos cambios aún no han llegado al tablero. Páusalo, o inténtalo de nuevo en un momento.',
  stampNotKept: () =>
    'El almacenamiento de este navegador está lleno o desactivado, así que el patrón no se guardó. Cópialo o descárgalo.',
  stampTooLarge: () =>
    `Eso supera el límite de ${LIMITS.stampBytes / 1024} KB para un patrón propio. Cópialo o descárgalo.`,
  insecureSocket: (v) =>
    `«${v.address}», en config.json, no se puede usar desde un sitio con HTTPS. Debe empezar por wss:.`,
  configUnreachable: () =>
    'No se pudo obtener el config.json del sitio, así que no se usan sus intermediarios, STUN ni TURN. Vuelve a empezar cuando el sitio responda.',
  damagedData: () => 'Los datos están dañados.',
}
