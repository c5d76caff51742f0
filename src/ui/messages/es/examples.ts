/** By English title, because the example files themselves are in English. */
export const examples: Record<string, [string, string]> = {
  'Round the garden walls': [
    'Rodeando las paredes del jardín',
    'Hay dos matas de bayas detrás de unas paredes. Dibuja una pared que corte el camino y mira cómo las hormigas encuentran otro.',
  ],
  'Short-lived ants': [
    'Hormigas de vida corta',
    'Las hormigas del artículo de Panait y Luke solo miran adelante, van en fila, evitan las multitudes y mueren tras 500 pasos. Sus rastros duran más que ellas.',
  ],
  'Finding the trail': [
    'En busca del rastro',
    'Las hormigas salen del nido violeta y marcan en azul el camino a casa. Cuando una encuentra la comida verde, marca la vuelta en ámbar, y el paseo sin rumbo se convierte en un camino.',
  ],
  'Gossiping cells': [
    'Células chismosas',
    'Cada célula solo sabe lo último que le contaron sus vecinas, y los mensajes llegan en cualquier orden. Las vidas estáticas siguen igual hasta que les llega el alboroto del centro.',
  ],
  'Almost in step': [
    'Casi al compás',
    'Cada célula pierde uno de cada ocho turnos, y la sopa nunca se calma. Sube alfa por encima de 0,91, más o menos, y se congela como en el juego de la vida normal.',
  ],
  'A gun without a clock': [
    'Un cañón sin reloj',
    'Las células despiertan al azar, pero cada una espera a sus vecinas atrasadas. El cañón parece deshecho, y aun así dispara planeadores perfectos.',
  ],
  'One cell at a time': [
    'Célula a célula',
    'La regla es la de Conway, pero las células se turnan al azar. Nada vuela ni parpadea: la sopa se convierte en un laberinto de rayas.',
  ],
  'Will it cross?': [
    '¿Logrará cruzar?',
    'Todos los árboles junto al fuego se prenden. Con árboles en el 61\u00a0% del suelo, el fuego cruza por poco; con menos del 59\u00a0%, casi nunca lo logra.',
  ],
  'Growth and lightning': [
    'Crecimiento y rayos',
    'Los árboles vuelven a crecer y caen pocos rayos. El bosque se mantiene solo cerca de la densidad en la que hay incendios de todos los tamaños.',
  ],
  'A spark in the woods': [
    'Una chispa en el bosque',
    'Un árbol está en llamas. Con una probabilidad cercana a 0,5, el final es más difícil de prever: el fuego puede apagarse enseguida o quemar todo el bosque.',
  ],
  'Brian’s Brain': [
    'Cerebro de Brian',
    'La regla de Brian Silverman: una célula se enciende si tiene justo dos vecinas encendidas, y luego debe descansar. Casi todo vuela.',
  ],
  'Day and night between mirrors': [
    'Día y noche entre espejos',
    'Con esta regla, las células vivas y las muertas se comportan igual, y ambas forman continentes que crecen y se desgastan. Los bordes son espejos, y los continentes se pegan a ellos.',
  ],
  'Glider gun': [
    'Cañón de planeadores',
    'El cañón de Bill Gosper, de 1970, dispara un planeador cada 30 generaciones, para siempre. Fue el primer patrón conocido que crece sin fin.',
  ],
  Maze: [
    'Laberinto',
    'Estas células sobreviven si tienen de una a cinco vecinas. Desde una pequeña semilla forman pasillos, hasta llegar a las paredes.',
  ],
  'Soup on a torus': [
    'Sopa en un toroide',
    'Un tercio de las células empiezan vivas. Lo que sale por un borde vuelve por el otro, así que los planeadores vuelan hasta chocar con algo.',
  ],
  'Through the corners': [
    'Por las esquinas',
    'Si el agua también pasa entre células que se tocan por una esquina, hacen falta muchas menos abiertas: el umbral baja del 59\u00a0% al 41\u00a0%.',
  ],
  'Water solves a maze': [
    'El agua resuelve un laberinto',
    'El agua prueba todos los pasillos a la vez, así que sale por el camino más corto. Abre o cierra una pared y mira qué cambia.',
  ],
  'At the threshold': [
    'En el umbral',
    'El agua se filtra por las células abiertas. Con el 60\u00a0% abiertas, un camino lleno de curvas llega al fondo por muy poco.',
  ],
  'Droplets and demons': [
    'Gotas y demonios',
    'Doce estados, y basta una vecina para ganarle a cada uno. En el ruido crecen gotas, hasta que unas espirales cuadradas lo ocupan todo.',
  ],
  'Five in a circle': [
    'Cinco en círculo',
    'Con cinco estados y un umbral más bajo, el ruido da paso a anchas bandas que giran.',
  ],
  Spirals: [
    'Espirales',
    'El papel envuelve la piedra, la tijera corta el papel y la piedra rompe la tijera. Donde se juntan los tres, empieza a girar una espiral.',
  ],
  Cascade: [
    'Cascada',
    'El agua sale de un tanque, llena los recipientes uno a uno y se derrama por el lado más bajo hacia el siguiente.',
  ],
  Hourglass: [
    'Reloj de arena',
    'La arena que resbala pasa por el cuello y forma un cono. Haz que no resbale, y solo caerá la del centro.',
  ],
  'Mud settles': [
    'El barro se asienta',
    'La arena y el agua empiezan mezcladas. La arena se hunde y se amontona en los estantes, y el agua se nivela.',
  ],
  'Cats among dogs': [
    'Gatos entre perros',
    'Hay tres perros por cada gato, y todos quieren un 40\u00a0% de vecinos iguales. Los gatos tienen que mudarse mucho más y acaban en grupos apretados.',
  ],
  'A mild preference': [
    'Una preferencia leve',
    'A nadie le importa estar en minoría si el 30\u00a0% de sus vecinos son de su grupo. Aun así, tres de cada cuatro vecinos acaban siendo iguales.',
  ],
  'A strict preference': [
    'Una preferencia estricta',
    'Cuando todos quieren un 70\u00a0% de vecinos iguales, la ciudad se agita mucho tiempo y luego se divide en barrios con fronteras vacías.',
  ],
  'Rich and poor islands': [
    'Islas ricas y pobres',
    'Hay tres islas en un desierto, y los que mueren son reemplazados por recién llegados. El índice de Gini del gráfico muestra lo desigual que se vuelve la riqueza.',
  ],
  Migration: [
    'Migración',
    'Unos agentes que ven muy lejos empiezan apretados en una esquina. Agotan la colina cercana y parten en oleadas hacia la otra.',
  ],
  'Two hills of sugar': [
    'Dos colinas de azúcar',
    'Cuatrocientos agentes buscan azúcar. Los que ven poco o comen mucho pronto mueren de hambre, y sobreviven unos 224.',
  ],
  Generations: [
    'Generaciones',
    'Los agentes envejecen y tienen hijos cuando pueden mantenerlos. Mira en el gráfico cómo sube la visión y baja el metabolismo.',
  ],
  'Byl’s loop': [
    'Bucle de Byl',
    'El bucle de John Byl, de 1989, tiene solo doce células y se copia en 25 generaciones.',
  ],
  'Chou and Reggia’s first loop': [
    'Primer bucle de Chou y Reggia',
    'Seis células sin envoltura, de 1993. La primera copia llega tras 13 generaciones.',
  ],
  'Chou and Reggia’s second loop': [
    'Segundo bucle de Chou y Reggia',
    'Con cinco células, es el más pequeño de estos bucles, y se copia en 15 generaciones.',
  ],
  Evoloop: [
    'Evoloop',
    'Los bucles de Sayama, de 1999, sobreviven a los choques cambiando de forma. Sube la velocidad: en unos miles de generaciones surgen bucles más pequeños que lo ocupan todo.',
  ],
  'Langton’s loop': [
    'Bucle de Langton',
    'El bucle de Christopher Langton, de 1984, lleva las instrucciones de su propia forma. Construye una copia en 151 generaciones, y la colonia crece como un coral.',
  ],
  'Loops that dissolve': [
    'Bucles que se disuelven',
    'La versión de Hiroki Sayama del bucle de Langton, de 1998. Un bucle atascado se disuelve y deja libre su lugar, así que la vida sigue en un mundo cerrado.',
  ],
  'WireWorld gates': [
    'Puertas de WireWorld',
    'Los electrones giran en relojes y corren por cables. Arriba, dos relojes alimentan una puerta «o exclusiva». Abajo hay dos diodos: uno deja pasar los electrones y el otro los detiene.',
  ],
  'A small lagoon': [
    'Una pequeña laguna',
    'El mar es tan pequeño que puedes seguir a cada animal. Por eso mismo, los tiburones pueden extinguirse un día por mala suerte.',
  ],
  'Open ocean': [
    'Mar abierto',
    'Los tiburones prosperan donde hay muchos peces, se los comen y mueren de hambre. En el gráfico, cada subida de los tiburones sigue a una de los peces.',
  ],
  'Hunting waves': [
    'Olas de caza',
    'Unos pocos tiburones que crían rápido llegan a un mar lleno de peces. Se extienden en anillo, y los peces que escapan vuelven a llenar el agua tras ellos.',
  ],
}
