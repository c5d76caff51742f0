/** By English title, because the example files themselves are in English. */
export const examples: Record<string, [string, string]> = {
  'Round the garden walls': [
    'Autour des murs du jardin',
    'Deux buissons de baies sont cachés derrière des murs. Dessinez un mur en travers de la route, et regardez les fourmis en trouver une autre.',
  ],
  'Short-lived ants': [
    'Fourmis éphémères',
    'Les fourmis de l’article de Panait et Luke ne regardent que devant elles, se suivent en file, évitent la foule et meurent après 500 pas. Leurs pistes leur survivent.',
  ],
  'Finding the trail': [
    'Trouver la piste',
    'Les fourmis quittent le nid violet en marquant le chemin du nid en bleu. Dès que l’une trouve la nourriture verte, elle marque son retour en orange, et la promenade devient une route.',
  ],
  'Gossiping cells': [
    'Cellules bavardes',
    'Chaque cellule ne sait que ce que ses voisines lui ont dit en dernier, et les messages arrivent dans le désordre. Les structures stables ne bougent pas, jusqu’à ce que l’agitation du centre les atteigne.',
  ],
  'Almost in step': [
    'Presque en rythme',
    'Chaque cellule rate un tour sur huit, et la soupe ne se calme jamais. Montez alpha au-dessus de 0,91 environ, et elle se fige comme dans le jeu de la vie ordinaire.',
  ],
  'A gun without a clock': [
    'Un canon sans horloge',
    'Les cellules se réveillent au hasard, mais chacune attend ses voisines en retard. Le canon a l’air abîmé, et tire pourtant des planeurs parfaits.',
  ],
  'One cell at a time': [
    'Une cellule à la fois',
    'La règle est celle de Conway, mais les cellules jouent tour à tour, au hasard. Rien ne vole ni ne clignote\u00a0: la soupe se fige en un labyrinthe de rayures.',
  ],
  'Will it cross?': [
    'Va-t-il traverser\u00a0?',
    'Tout arbre voisin du feu s’enflamme. Avec 61\u00a0% du sol boisé, le feu traverse de justesse\u00a0; sous 59\u00a0%, il y arrive rarement.',
  ],
  'Growth and lightning': [
    'Croissance et foudre',
    'Les arbres repoussent et la foudre est rare. La forêt reste d’elle-même proche de la densité où éclatent des feux de toutes les tailles.',
  ],
  'A spark in the woods': [
    'Une étincelle dans les bois',
    'Un arbre brûle. C’est vers une probabilité de 0,5 que la suite est la plus dure à prévoir\u00a0: le feu peut s’éteindre aussitôt, ou brûler tout le bois.',
  ],
  'Brian’s Brain': [
    'Cerveau de Brian',
    'La règle de Brian Silverman\u00a0: une cellule s’allume si elle a exactement deux voisines allumées, puis doit se reposer. Presque tout vole.',
  ],
  'Day and night between mirrors': [
    'Jour et nuit entre des miroirs',
    'Avec cette règle, les cellules vivantes et mortes agissent de la même façon\u00a0: des continents de chaque sorte se forment et s’usent. Les bords sont des miroirs, où les continents s’accrochent.',
  ],
  'Glider gun': [
    'Canon à planeurs',
    'Le canon de Bill Gosper, de 1970, tire un planeur toutes les 30 générations, pour toujours. C’est le premier motif connu à grandir sans fin.',
  ],
  Maze: [
    'Labyrinthe',
    'Ces cellules survivent avec une à cinq voisines. À partir d’une petite graine, elles forment des couloirs jusqu’aux murs.',
  ],
  'Soup on a torus': [
    'Soupe sur un tore',
    'Un tiers des cellules sont vivantes au départ. Ce qui sort par un bord revient par l’autre\u00a0: les planeurs volent donc jusqu’à heurter quelque chose.',
  ],
  'Through the corners': [
    'Par les coins',
    'Quand l’eau passe aussi entre les cellules qui se touchent par un coin, il faut bien moins de cellules ouvertes\u00a0: le seuil tombe de 59\u00a0% à 41\u00a0%.',
  ],
  'Water solves a maze': [
    'L’eau sort du labyrinthe',
    'L’eau essaie tous les couloirs à la fois, et sort donc par le plus court chemin. Ouvrez ou bouchez un mur, et voyez ce qui change.',
  ],
  'At the threshold': [
    'Au seuil',
    'L’eau s’infiltre par les cellules ouvertes. Avec 60\u00a0% de cellules ouvertes, un chemin sinueux atteint tout juste le fond.',
  ],
  'Droplets and demons': [
    'Gouttes et démons',
    'Douze états, et une seule voisine suffit pour battre chacun. Des gouttes grandissent dans le bruit, puis des spirales carrées envahissent tout.',
  ],
  'Five in a circle': [
    'La ronde des cinq',
    'Avec cinq états et un seuil plus bas, le bruit laisse place à de larges bandes qui tournent.',
  ],
  Spirals: [
    'Spirales',
    'La feuille couvre la pierre, les ciseaux coupent la feuille et la pierre casse les ciseaux. Là où les trois se rencontrent, une spirale se met à tourner.',
  ],
  Cascade: [
    'Cascade',
    'L’eau sort d’un réservoir, remplit chaque bassin à son tour, et déborde par son côté bas dans le suivant.',
  ],
  Hourglass: [
    'Sablier',
    'Le sable qui glisse passe par le goulot et forme un cône. Empêchez-le de glisser, et seul le milieu tombe.',
  ],
  'Mud settles': [
    'La boue se dépose',
    'Au départ, le sable et l’eau sont mélangés. Le sable coule et s’entasse sur les étagères, et l’eau trouve son niveau.',
  ],
  'Cats among dogs': [
    'Des chats parmi les chiens',
    'Il y a trois chiens pour un chat, et tous veulent 40\u00a0% de voisins semblables. Les chats doivent déménager bien plus souvent, et finissent en groupes serrés.',
  ],
  'A mild preference': [
    'Une légère préférence',
    'Chacun accepte d’être en minorité, tant que 30\u00a0% de ses voisins lui ressemblent. Pourtant, trois voisins sur quatre finissent par être semblables.',
  ],
  'A strict preference': [
    'Une forte préférence',
    'Quand chacun veut 70\u00a0% de voisins semblables, la ville s’agite longtemps, puis se sépare en quartiers aux frontières vides.',
  ],
  'Rich and poor islands': [
    'Îles riches, îles pauvres',
    'Il y a trois îles dans un désert, et de nouveaux venus remplacent les morts. Sur le graphique, l’indice de Gini montre à quel point la richesse devient inégale.',
  ],
  Migration: [
    'Migration',
    'Des agents qui voient loin sont d’abord serrés dans un coin. Ils vident la colline proche, puis partent vers l’autre par vagues.',
  ],
  'Two hills of sugar': [
    'Deux collines de sucre',
    'Quatre cents agents cherchent du sucre. Ceux qui voient mal ou mangent beaucoup meurent vite de faim, et environ 224 survivent.',
  ],
  Generations: [
    'Générations',
    'Les agents vieillissent, et ont des enfants quand ils en ont les moyens. Sur le graphique, regardez la vision monter et le métabolisme baisser.',
  ],
  'Byl’s loop': [
    'Boucle de Byl',
    'La boucle de John Byl, de 1989, n’a que douze cellules et se copie en 25 générations.',
  ],
  'Chou and Reggia’s first loop': [
    'Première boucle de Chou et Reggia',
    'Six cellules sans gaine, de 1993. La première copie arrive après 13 générations.',
  ],
  'Chou and Reggia’s second loop': [
    'Seconde boucle de Chou et Reggia',
    'Avec cinq cellules, c’est la plus petite de ces boucles. Elle se copie en 15 générations.',
  ],
  Evoloop: [
    'Evoloop',
    'Les boucles de Sayama, de 1999, survivent aux chocs en changeant de forme. Accélérez\u00a0: en quelques milliers de générations, des boucles plus petites apparaissent et envahissent tout.',
  ],
  'Langton’s loop': [
    'Boucle de Langton',
    'La boucle de Christopher Langton, de 1984, porte le plan de sa propre forme. Elle construit une copie en 151 générations, et la colonie pousse comme un corail.',
  ],
  'Loops that dissolve': [
    'Boucles qui se dissolvent',
    'La boucle de Langton revue par Hiroki Sayama, en 1998. Une boucle coincée se dissout et libère sa place\u00a0: la vie continue donc dans un monde fermé.',
  ],
  'WireWorld gates': [
    'Portes de WireWorld',
    'Des électrons tournent dans des horloges et courent le long de fils. En haut, deux horloges alimentent une porte «\u00a0ou exclusif\u00a0». En bas, il y a deux diodes\u00a0: l’une laisse passer les électrons, l’autre les arrête.',
  ],
  'A small lagoon': [
    'Un petit lagon',
    'La mer est assez petite pour suivre chaque animal. Elle est même si petite que les requins peuvent un jour disparaître par malchance.',
  ],
  'Open ocean': [
    'En pleine mer',
    'Les requins se multiplient là où les poissons sont nombreux, les mangent, puis meurent de faim. Sur le graphique, chaque hausse des requins suit celle des poissons.',
  ],
  'Hunting waves': [
    'Vagues de chasse',
    'Quelques requins qui se reproduisent vite arrivent dans une mer pleine de poissons. Ils s’étendent en anneau, et les poissons qui leur échappent repeuplent l’eau derrière eux.',
  ],
}
