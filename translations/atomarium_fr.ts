<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About this catalogue</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s language. Say so in it while it is machine-translated.</extracomment>
        <translation>Français (traduction automatique)</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source>attraction</source>
        <translation>attraction</translation>
    </message>
    <message>
        <source>repulsion</source>
        <translation>répulsion</translation>
    </message>
    <message>
        <source>other force</source>
        <translation>autre force</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>vitesse</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>The starting palette</source>
        <translation>La palette de départ</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Each atom has a head and a tail that repel each other, so they line up head to head and tail to tail. Watch the chains lengthen and lie side by side; the Molecules panel counts them by length.</source>
        <translation>Chaque atome a une tête et une queue qui se repoussent&#xa0;: ils s’alignent donc tête contre tête et queue contre queue. Regardez les chaînes s’allonger et se ranger côte à côte&#xa0;; le panneau Molécules les compte par longueur.</translation>
    </message>
    <message>
        <source>Organisms</source>
        <translation>Organismes</translation>
    </message>
    <message>
        <source>Strong magnets and hard collisions feed energy in, so the molecules never rest: they crawl, spin, merge and split. Lower the collision transfer to 0.5 and they calm down.</source>
        <translation>Des aimants puissants et des chocs violents apportent de l’énergie, et les molécules ne se reposent jamais&#xa0;: elles rampent, tournent, fusionnent et se divisent. Abaissez le transfert de choc à 0,5 et elles se calment.</translation>
    </message>
    <message>
        <source>The article&apos;s settings</source>
        <translation>Les réglages de l’article</translation>
    </message>
    <message>
        <source>The formulas and values of ciphrd&apos;s article, with larger atoms and longer arms. Switch Variant to Explorer in the inspector to compare them with those of his program.</source>
        <translation>Les formules et valeurs de l’article de ciphrd, avec des atomes plus gros et des bras plus longs. Passez la variante à Explorer dans l’inspecteur pour les comparer à celles de son programme.</translation>
    </message>
    <message>
        <source>A network grows</source>
        <translation>Un réseau grandit</translation>
    </message>
    <message>
        <source>With locking bonds, charges join in twos and then, for good, in threes (the knobs). Triangles link up into an open net. Set Bonding to Soft and it collapses into lumps.</source>
        <translation>Avec des liaisons verrouillées, les charges s’unissent par deux puis, pour de bon, par trois (les nœuds). Les triangles s’assemblent en un filet ouvert. Passez le type de liaison à Souple et il s’effondre en grumeaux.</translation>
    </message>
    <message>
        <source>20,000 atoms</source>
        <translation>20 000 atomes</translation>
    </message>
    <message>
        <source>The starting palette on a large scale. The even haze gathers into thousands of molecules. Zoom in with the wheel until the charges show, and press F to see it all again.</source>
        <translation>La palette de départ à grande échelle. La brume uniforme se rassemble en milliers de molécules. Zoomez à la molette jusqu’à voir les charges, et appuyez sur F pour tout revoir.</translation>
    </message>
    <message>
        <source>Shay&apos;s 5×5 lattice</source>
        <translation>Le réseau 5×5 de Shay</translation>
    </message>
    <message>
        <source>The lattice collapses, breathes, and loses its symmetry to chaos. The total energy stays level, so it never settles. Set Rebound to 0.97 in the inspector and watch the kinetic energy fall.</source>
        <translation>Le réseau s’effondre, respire et perd sa symétrie dans le chaos. L’énergie totale reste constante, il ne se calme donc jamais. Réglez la restitution à 0,97 dans l’inspecteur et regardez l’énergie cinétique chuter.</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice cools</source>
        <translation>Le réseau de Shay refroidit</translation>
    </message>
    <message>
        <source>A rebound of 0.97 takes a little energy out of every swing, until the swarm freezes into a small crystal of rings. Press log on the chart to follow the cooling all the way down.</source>
        <translation>Une restitution de 0,97 retire un peu d’énergie à chaque oscillation, jusqu’à ce que l’essaim se fige en un petit cristal d’anneaux. Appuyez sur log dans le graphique pour suivre le refroidissement jusqu’au bout.</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice blows up</source>
        <translation>Le réseau de Shay diverge</translation>
    </message>
    <message>
        <source>With a time step of 0.5, each step overshoots, and energy comes from nowhere: the total on the chart leaps. Set the time step to 0.01, press Home to rewind, turn the speed up and run again.</source>
        <translation>Avec un pas de temps de 0,5, chaque pas va trop loin et de l’énergie surgit de nulle part&#xa0;: le total bondit sur le graphique. Réglez le pas de temps à 0,01, rembobinez avec la touche Début, augmentez la vitesse et relancez.</translation>
    </message>
    <message>
        <source>A drop freezes</source>
        <translation>Une goutte gèle</translation>
    </message>
    <message>
        <source>A hot drop, slowly cooled. A few atoms boil off, and the rest set into a hexagonal crystal with a vacancy or two. Raise the thermostat to 0.5 and it melts again.</source>
        <translation>Une goutte chaude, lentement refroidie. Quelques atomes s’évaporent, et le reste se fige en un cristal hexagonal avec une ou deux lacunes. Montez le thermostat à 0,5 et il fond de nouveau.</translation>
    </message>
    <message>
        <source>Solid, liquid, gas</source>
        <translation>Solide, liquide, gaz</translation>
    </message>
    <message>
        <source>An argon crystal, heated in six steps from 12 K to 120 K and cooled again. Colours show speed. Watch it melt near 50 K and boil away, while the potential energy climbs. Home rewinds; switch the protocol off to set the temperature yourself.</source>
        <translation>Un cristal d’argon, chauffé en six paliers de 12 K à 120 K puis refroidi. Les couleurs indiquent la vitesse. Regardez-le fondre vers 50 K puis s’évaporer, tandis que l’énergie potentielle monte. La touche Début rembobine&#xa0;; désactivez le protocole pour régler vous-même la température.</translation>
    </message>
    <message>
        <source>A melting curve</source>
        <translation>Une courbe de fusion</translation>
    </message>
    <message>
        <source>400 atoms held at 25 temperatures on the way up, and again on the way down. Each point is the mean of one hold, without its first 30%. Order is lost at a higher temperature than it returns. Press End to fast-forward.</source>
        <translation>400 atomes maintenus à 25 températures à la montée, puis à la descente. Chaque point est la moyenne d’un palier, sans ses premiers 30 %. L’ordre disparaît à une température plus haute que celle où il revient. Appuyez sur Fin pour l’avance rapide.</translation>
    </message>
    <message>
        <source>Quench and anneal</source>
        <translation>Trempe et recuit</translation>
    </message>
    <message>
        <source>A dense liquid is quenched into grains, each in the colour of its orientation, with grey boundaries. Warmed to just below melting, the large grains swallow the small ones. Cooled again, it is more ordered than after the quench.</source>
        <translation>Un liquide dense est trempé en grains, chacun de la couleur de son orientation, avec des joints gris. Réchauffés juste sous la fusion, les gros grains avalent les petits. Refroidi de nouveau, il est plus ordonné qu’après la trempe.</translation>
    </message>
    <message>
        <source>A crystal cracks</source>
        <translation>Un cristal se fissure</translation>
    </message>
    <message>
        <source>Two pinned grips pull a notched Morse crystal apart. Energy gathers at the tip of the notch, until a crack runs through and sends out waves. Rewind and lower the steepness to 4: rows of atoms slip instead, and it stretches like a metal.</source>
        <translation>Deux mors fixés étirent un cristal de Morse entaillé. L’énergie s’accumule à la pointe de l’entaille, jusqu’à ce qu’une fissure le traverse en émettant des ondes. Rembobinez et abaissez la pente à 4&#xa0;: des rangées d’atomes glissent alors, et il s’étire comme un métal.</translation>
    </message>
    <message>
        <source>Step 1: jolts and friction</source>
        <translation>Étape 1&#xa0;: impulsions et frottement</translation>
    </message>
    <message>
        <source>The first of Jeffrey Ventrella&apos;s five steps toward Clusters. Every particle appears with the same jolt, and slides until friction stops it. Blue has the least friction and slides furthest; set its friction to 0 and it never stops.</source>
        <translation>La première des cinq étapes de Jeffrey Ventrella vers Clusters. Chaque particule apparaît avec la même impulsion et glisse jusqu’à ce que le frottement l’arrête. Le bleu frotte le moins et va le plus loin&#xa0;; mettez son frottement à 0 et il ne s’arrête jamais.</translation>
    </message>
    <message>
        <source>Step 2: a spring</source>
        <translation>Étape 2&#xa0;: un ressort</translation>
    </message>
    <message>
        <source>A spring pushes its ends apart when it is short, and pulls them together when it is long. The three pairs differ in stiffness: four times as stiff swings twice as fast. Grab an end with the hand, or add friction and watch the swing die down.</source>
        <translation>Un ressort écarte ses extrémités quand il est court, et les rapproche quand il est long. Les trois paires diffèrent en raideur&#xa0;: quatre fois plus raide oscille deux fois plus vite. Saisissez une extrémité avec la main, ou ajoutez du frottement et regardez l’oscillation s’éteindre.</translation>
    </message>
    <message>
        <source>Step 3: a fluid in a tank</source>
        <translation>Étape 3&#xa0;: un fluide dans un bac</translation>
    </message>
    <message>
        <source>Particles that only push their near neighbours away behave like a liquid. The column collapses, runs up the far wall and sloshes, while a wandering repeller keeps making waves. Stir it with the hand, or tilt gravity.</source>
        <translation>Des particules qui ne font que repousser leurs proches voisines se comportent comme un liquide. La colonne s’effondre, monte sur la paroi opposée et clapote, tandis qu’un répulseur errant entretient les vagues. Remuez avec la main, ou inclinez la gravité.</translation>
    </message>
    <message>
        <source>Step 4: pseudo-springs</source>
        <translation>Étape 4&#xa0;: pseudo-ressorts</translation>
    </message>
    <message>
        <source>The two ends of each spring want different lengths, so one keeps backing away while the other keeps following. Pairs drive straight ahead, and triangles spin or circle. Select a spring and make its two lengths equal, and it stops driving.</source>
        <translation>Les deux bouts de chaque ressort veulent des longueurs différentes&#xa0;: l’un recule sans cesse et l’autre le suit. Les paires filent tout droit, et les triangles pivotent ou tournent en rond. Sélectionnez un ressort et égalisez ses deux longueurs&#xa0;: il cesse de se propulser.</translation>
    </message>
    <message>
        <source>Step 5: unequal forces</source>
        <translation>Étape 5&#xa0;: forces inégales</translation>
    </message>
    <message>
        <source>The spring is gone, and each particle has a force field for the other. Both push when close and pull when far, but blue wants more room than orange does, so the pair never rests. With many particles and species, this is Clusters.</source>
        <translation>Le ressort a disparu, et chaque particule a un champ de force pour l’autre. Toutes deux repoussent de près et attirent de loin, mais la bleue veut plus d’espace que l’orange, et la paire ne se repose jamais. Avec beaucoup de particules et d’espèces, c’est Clusters.</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Une poursuite</translation>
    </message>
    <message>
        <source>The hunter is drawn to the prey, and the prey flees from the hunter, so the pair drives itself round the world. A weak attractor bends their path. Make the prey like the hunter in Rules, and the chase is over.</source>
        <translation>Le chasseur est attiré par la proie, et la proie fuit le chasseur&#xa0;: la paire se propulse à travers le monde. Un faible attracteur courbe leur route. Dans Règles, faites aimer le chasseur à la proie, et la poursuite s’arrête.</translation>
    </message>
    <message>
        <source>Alliances</source>
        <translation>Alliances</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Each of twelve species keeps to its own kind, chases the next on the colour wheel and flees the one before. Watch trains of colour form, break up and change partners.</source>
        <translation>L’un des écosystèmes de Jeffrey Ventrella. Chacune des douze espèces reste avec les siens, poursuit la suivante sur le cercle chromatique et fuit la précédente. Regardez des trains de couleurs se former, se défaire et changer de partenaires.</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planètes</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>Mitose</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Ten species cling together while two shun everyone, and the one cell stretches and divides. Press Home to watch it again, or push the cells back together with the hand.</source>
        <translation>L’un des écosystèmes de Jeffrey Ventrella. Dix espèces restent soudées tandis que deux évitent tout le monde, et l’unique cellule s’étire et se divise. Appuyez sur la touche Début pour le revoir, ou réunissez les cellules avec la main.</translation>
    </message>
    <message>
        <source>An ecosystem without delay</source>
        <translation>Un écosystème sans retard</translation>
    </message>
    <message>
        <source>Six species under random rules, each reacting at once to what it sees. They gather into calm cells that drift and merge. The next example differs in one thing only.</source>
        <translation>Six espèces aux règles aléatoires, chacune réagissant aussitôt à ce qu’elle voit. Elles se rassemblent en cellules calmes qui dérivent et fusionnent. L’exemple suivant ne diffère que sur un point.</translation>
    </message>
    <message>
        <source>The same, with delay</source>
        <translation>Le même, avec retard</translation>
    </message>
    <message>
        <source>The same rules and the same start, but every species reacts five steps late. Each one overshoots, so the cells quiver and shed particles, and the kinetic energy on the chart is far higher. Set the delays to 0, and they calm down.</source>
        <translation>Mêmes règles et même départ, mais chaque espèce réagit avec cinq pas de retard. Chacune va trop loin&#xa0;: les cellules frémissent et perdent des particules, et l’énergie cinétique du graphique est bien plus haute. Mettez les retards à 0, et elles se calment.</translation>
    </message>
    <message>
        <source>Evolved amoebas</source>
        <translation>Amibes issues de l’évolution</translation>
    </message>
    <message>
        <source>Evolution found these rules with the goal Travelling creatures, in 14 generations of 14. Skinned amoebas crawl about, stretch and bud, while a tight blue and orange clump darts among them. Evolve them further, or follow one with the camera.</source>
        <translation>L’évolution a trouvé ces règles avec l’objectif Créatures voyageuses, en 14 générations de 14. Des amibes à membrane rampent, s’étirent et bourgeonnent, tandis qu’un amas serré bleu et orange file entre elles. Faites-les encore évoluer, ou suivez-en une avec la caméra.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s Particle Life. Two families shun each other, and each builds cells with a nucleus, a body and a membrane. Change a value of the matrix in Rules, and watch the layers change places.</source>
        <translation>Particle Life, de Tom Mohr. Deux familles s’évitent, et chacune bâtit des cellules avec un noyau, un corps et une membrane. Changez une valeur de la matrice dans Règles, et regardez les couches échanger leurs places.</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpents</translation>
    </message>
    <message>
        <source>Each colour clumps with itself, and likes the next colour more than the one before. The clumps line up into striped snakes that crawl head first, and grow by swallowing each other. Transpose the matrix in Rules, and they crawl the other way.</source>
        <translation>Chaque couleur s’agglutine avec elle-même, et préfère la couleur suivante à la précédente. Les amas s’alignent en serpents rayés qui rampent tête la première et grandissent en s’avalant. Transposez la matrice dans Règles, et ils rampent dans l’autre sens.</translation>
    </message>
    <message>
        <source>An evolved caterpillar</source>
        <translation>Une chenille issue de l’évolution</translation>
    </message>
    <message>
        <source>Evolution found this matrix with the goal Travelling creatures, in 14 generations of 14. Small striped crawlers form and merge, until one caterpillar is left to cruise the world. Cut it up with the hand, and watch the pieces.</source>
        <translation>L’évolution a trouvé cette matrice avec l’objectif Créatures voyageuses, en 14 générations de 14. De petits rampants rayés se forment et fusionnent, jusqu’à ce qu’une seule chenille parcoure le monde. Découpez-la avec la main, et observez les morceaux.</translation>
    </message>
    <message>
        <source>200,000 particles</source>
        <translation>200 000 particules</translation>
    </message>
    <message>
        <source>Particle Life on a large scale: the even haze curdles into a maze of warm and cool cells that keep dividing and joining. Zoom in with the wheel to watch a few of them, and press F to see it all again.</source>
        <translation>Particle Life à grande échelle&#xa0;: la brume uniforme coagule en un labyrinthe de cellules chaudes et froides qui ne cessent de se diviser et de s’unir. Zoomez à la molette pour en observer quelques-unes, et appuyez sur F pour tout revoir.</translation>
    </message>
    <message>
        <source>Pulsating eye</source>
        <translation>Œil pulsant</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Three kinds of flocking particle sort themselves into an eye that keeps opening and closing. Push it about with the hand, or change one kind&apos;s cohesion.</source>
        <translation>Une recette de Swarm Chemistry, de Hiroki Sayama. Trois espèces de particules grégaires s’organisent en un œil qui s’ouvre et se ferme sans cesse. Poussez-le avec la main, ou changez la cohésion d’une espèce.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Méduse</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. The swarm forms a bell and swims off, and the camera follows it. Change one kind&apos;s normal speed to reshape it.</source>
        <translation>Une recette de Swarm Chemistry, de Hiroki Sayama. L’essaim forme une ombrelle et part à la nage, suivi par la caméra. Changez l’allure d’une espèce pour le remodeler.</translation>
    </message>
    <message>
        <source>A cell with two nuclei</source>
        <translation>Une cellule à deux noyaux</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Six kinds of particle sort themselves into a cell, with a membrane and two nuclei. Erase one kind, and see what it was holding in place.</source>
        <translation>Une recette de Swarm Chemistry, de Hiroki Sayama. Six espèces de particules s’organisent en une cellule, avec une membrane et deux noyaux. Gommez une espèce, et voyez ce qu’elle maintenait en place.</translation>
    </message>
    <message>
        <source>The classic creature</source>
        <translation>La créature classique</translation>
    </message>
    <message>
        <source>Particle Lenia, by Mordvintsev, Niklasson and Randazzo, with their settings. Each particle seeks the places where the field, drawn behind them, is just right, and together they build a lobed body. Erase a part, and watch it rearrange itself.</source>
        <translation>Particle Lenia, de Mordvintsev, Niklasson et Randazzo, avec leurs réglages. Chaque particule cherche les endroits où le champ, dessiné en fond, est juste comme il faut, et ensemble elles bâtissent un corps lobé. Gommez-en une partie, et regardez-le se réorganiser.</translation>
    </message>
    <message>
        <source>Braced and unbraced</source>
        <translation>Avec et sans entretoises</translation>
    </message>
    <message>
        <source>A cloth tears</source>
        <translation>Un tissu se déchire</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Une fontaine</translation>
    </message>
    <message>
        <source>Three emitters throw drops that fly on parabolas, and a drag zone is the pool that slows them. Each drop lives for a set time, so their number levels off. Drag an emitter, or change its direction and spread.</source>
        <translation>Trois émetteurs lancent des gouttes qui décrivent des paraboles, et une zone de freinage est le bassin qui les ralentit. Chaque goutte vit un temps donné, leur nombre se stabilise donc. Déplacez un émetteur, ou changez sa direction et sa dispersion.</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>Feu et fumée</translation>
    </message>
    <message>
        <source>Move the pointer over the scene, and the fire follows. Each puff rises, swells and cools from yellow through red to smoke, while unseen attractors make the draughts. Set Blur to 0 and Size at death to 1 to see the bare particles.</source>
        <translation>Déplacez le pointeur sur la scène, et le feu le suit. Chaque bouffée monte, enfle et refroidit du jaune au rouge puis en fumée, tandis que des attracteurs invisibles créent les courants d’air. Mettez le flou à 0 et la taille finale à 1 pour voir les particules nues.</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Blobs</translation>
    </message>
    <message>
        <source>Each blob is a ring of discs, held to a hub by slack rods and soft springs. They squash against the walls and each other, and a wandering attractor keeps picking them up. Set Links to By strain to see inside.</source>
        <translation>Chaque blob est un anneau de disques, retenu à un moyeu par des tiges avec jeu et des ressorts souples. Ils s’écrasent contre les parois et entre eux, et un attracteur errant les soulève sans cesse. Réglez Liens sur Par déformation pour voir l’intérieur.</translation>
    </message>
    <message>
        <source>Attractors and movers</source>
        <translation>Attracteurs et mobiles</translation>
    </message>
    <message>
        <source>Three wandering attractors compete for the movers and swallow those that come too close, and an emitter replaces them. Lines join movers that are near each other. Drag an attractor, or let it follow the pointer.</source>
        <translation>Trois attracteurs errants se disputent les mobiles et avalent ceux qui s’approchent trop, et un émetteur les remplace. Des lignes joignent les mobiles proches. Déplacez un attracteur, ou faites-lui suivre le pointeur.</translation>
    </message>
    <message>
        <source>An asteroid belt</source>
        <translation>Une ceinture d’astéroïdes</translation>
    </message>
    <message>
        <source>The ring is a drag zone that slows every mover inside it. Movers crowd there, sink through it, and race round the attractors within. Set the belt&apos;s drag to 0, and they fly free.</source>
        <translation>L’anneau est une zone de freinage qui ralentit tous les mobiles qu’elle contient. Ils s’y entassent, la traversent lentement et filent autour des attracteurs du centre. Mettez le freinage de la ceinture à 0, et ils volent librement.</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>By ciphrd, 2020</source>
        <translation>De ciphrd, 2020</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Molécule de Shay</translation>
    </message>
    <message>
        <source>By Greg Shay, 1988</source>
        <translation>De Greg Shay, 1988</translation>
    </message>
    <message>
        <source>Crystals, liquids and gases</source>
        <translation>Cristaux, liquides et gaz</translation>
    </message>
    <message>
        <source>Potentials by John Lennard-Jones and Philip Morse</source>
        <translation>Potentiels de John Lennard-Jones et de Philip Morse</translation>
    </message>
    <message>
        <source>Five steps toward Clusters</source>
        <translation>Cinq étapes vers Clusters</translation>
    </message>
    <message>
        <source>After Jeffrey Ventrella</source>
        <translation>D’après Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>By Jeffrey Ventrella</source>
        <translation>De Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>By Tom Mohr</source>
        <translation>De Tom Mohr</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>By Hiroki Sayama</source>
        <translation>De Hiroki Sayama</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo</source>
        <translation>D’Alexander Mordvintsev, Eyvind Niklasson et Ettore Randazzo</translation>
    </message>
    <message>
        <source>Rods, fountains and blobs</source>
        <translation>Tiges, fontaines et blobs</translation>
    </message>
    <message>
        <source>Classics of computer animation</source>
        <translation>Classiques de l’animation par ordinateur</translation>
    </message>
    <message>
        <source>Attractors and orbits</source>
        <translation>Attracteurs et orbites</translation>
    </message>
    <message>
        <source>A million atoms</source>
        <translation>Un million d’atomes</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Three families of four species each like their own family and shun the other two, so the crowd sorts itself into round worlds. A wandering comet pushes them about, and two of a colour merge when they meet. Switch the comet off, and they come to rest.</source>
        <translation>L’un des écosystèmes de Jeffrey Ventrella. Trois familles de quatre espèces aiment chacune la leur et évitent les deux autres&#xa0;: la foule se trie en mondes ronds. Une comète errante les bouscule, et deux de même couleur fusionnent quand ils se rencontrent. Désactivez la comète, et ils s’immobilisent.</translation>
    </message>
    <message>
        <source>Gusts and springy walls toss two rectangles of rods about. Four rods fix the sides but not the angles, so the blue one folds up, while diagonals keep the orange one square. Throw them with the hand, or delete a diagonal.</source>
        <translation>Des rafales et des parois souples ballottent deux rectangles de tiges. Quatre tiges fixent les côtés mais pas les angles&#xa0;: le bleu se replie, tandis que des diagonales gardent l’orange d’équerre. Lancez-les avec la main, ou supprimez une diagonale.</translation>
    </message>
    <message>
        <source>The starting palette, a million strong. It is made for a graphics card: choose yours under Run ▸ Run On. You see only a small part of it: press F for the whole, and zoom in anywhere with the wheel until the charges show.</source>
        <translation>La palette de départ, avec un million d’atomes. Elle est faite pour une carte graphique&#xa0;: choisissez la vôtre dans Simuler ▸ Calculer sur. Vous n’en voyez qu’une petite partie&#xa0;: appuyez sur F pour tout voir, et zoomez n’importe où à la molette jusqu’à voir les charges.</translation>
    </message>
    <message>
        <source>Laws of your own</source>
        <translation>Vos propres lois</translation>
    </message>
    <message>
        <source>Each is one typed formula</source>
        <translation>Chacune tient en une formule</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Lennard-Jones atoms with links, angles and charges</source>
        <translation>Atomes de Lennard-Jones avec liens, angles et charges</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>The replicator is by Tim Hutton, 2002</source>
        <translation>Le réplicateur est de Tim Hutton, 2002</translation>
    </message>
    <message>
        <source>ciphrd&apos;s eight atoms. Charges of one colour attract and neighbours on the circle repel, so the atoms turn and bond into molecules. These are not electric charges. Click an atom to see its forces, or click a line in Rules.</source>
        <translation>Les huit atomes de ciphrd. Les charges de même couleur s’attirent et les voisines sur le cercle se repoussent : les atomes tournent et se lient en molécules. Ce ne sont pas des charges électriques. Cliquez sur un atome pour voir ses forces, ou sur un trait dans Règles.</translation>
    </message>
    <message>
        <source>A quasicrystal</source>
        <translation>Un quasi-cristal</translation>
    </message>
    <message>
        <source>The energy has a second well, at about the distance across a pentagon. As the liquid cools, pentagons and rings of ten appear. Their edges line up over long distances, and yet the pattern does not repeat. Move the second well with the place slider and run it again, and the tenfold order is lost. The formula is the Lennard-Jones-Gauss potential, as Michael Engel and Hans-Rainer Trebin studied it.</source>
        <translation>L’énergie a un second puits, à peu près à la distance d’une diagonale de pentagone. Quand le liquide refroidit, des pentagones et des anneaux de dix apparaissent. Leurs côtés s’alignent sur de longues distances, et pourtant le motif ne se répète pas. Déplacez le second puits avec le curseur place et relancez&#xa0;: l’ordre décagonal disparaît. La formule est le potentiel de Lennard-Jones-Gauss, tel que l’ont étudié Michael Engel et Hans-Rainer Trebin.</translation>
    </message>
    <message>
        <source>Stripes and bubbles</source>
        <translation>Bandes et bulles</translation>
    </message>
    <message>
        <source>These atoms attract their neighbours and repel those further off, so a drop can grow only so wide. A weak gravity packs them closer toward the floor. That shows three patterns at once: drops at the top, stripes in the middle, and bubbles below. Lower the push, and the stripes grow wider.</source>
        <translation>Ces atomes attirent leurs voisins et repoussent les plus lointains, si bien qu’une goutte ne peut dépasser une certaine largeur. Une faible gravité les tasse vers le sol. On voit ainsi trois motifs à la fois&#xa0;: des gouttes en haut, des bandes au milieu et des bulles en bas. Baissez push, et les bandes s’élargissent.</translation>
    </message>
    <message>
        <source>A cluster crystal</source>
        <translation>Un cristal d’amas</translation>
    </message>
    <message>
        <source>These atoms only repel, but so softly that they can sit on top of each other. As they cool they gather in clumps, because a few full overlaps cost less than many partial ones, and the clumps form a crystal. Single atoms still hop from one to the next. Lower n to 2, and the clumps dissolve.</source>
        <translation>Ces atomes ne font que se repousser, mais si doucement qu’ils peuvent se superposer. En refroidissant, ils se groupent en amas, car quelques recouvrements complets coûtent moins que beaucoup de partiels, et les amas forment un cristal. Des atomes isolés sautent encore de l’un à l’autre. Baissez n à 2, et les amas se dissolvent.</translation>
    </message>
    <message>
        <source>A small galaxy</source>
        <translation>Une petite galaxie</translation>
    </message>
    <message>
        <source>Fifteen hundred stars circle a heavy core, and each pulls on all the others. A small companion swings past and raises a tide on either side. The inner stars go round faster, and wind the tides into two spiral arms. The radii soften gravity at short range, so that close passes do no harm.</source>
        <translation>Quinze cents étoiles tournent autour d’un noyau lourd, et chacune attire toutes les autres. Un petit compagnon passe et soulève une marée de chaque côté. Les étoiles intérieures tournent plus vite et enroulent les marées en deux bras spiraux. Les rayons adoucissent la gravité à courte distance, pour que les passages rapprochés soient sans danger.</translation>
    </message>
    <message>
        <source>Two hooks pull at a net of rods, on either side of a nick in its hem. Rods turn orange as they stretch, and snap where the strain gathers, so one rip runs to the top. The halves then flap in the breeze of a wandering repeller. Pull at them with the hand to tear off more.</source>
        <translation>Deux crochets tirent sur un filet de tiges, de part et d’autre d’une entaille dans l’ourlet. Les tiges deviennent orange en s’étirant et cassent là où la déformation se concentre : une déchirure monte jusqu’en haut. Les moitiés flottent ensuite dans la brise d’un répulseur errant. Tirez dessus avec la main pour en arracher davantage.</translation>
    </message>
    <message>
        <source>Salt dissolves</source>
        <translation>Le sel se dissout</translation>
    </message>
    <message>
        <source>A water molecule is bent, with a negative oxygen and two positive hydrogens. It turns the attracting end toward an ion, and together the molecules pull the crystal apart. Rewind and set the water&apos;s charges to 0, and the crystal stays in one piece.</source>
        <translation>Une molécule d’eau est coudée, avec un oxygène négatif et deux hydrogènes positifs. Elle tourne vers un ion le côté qui l’attire, et ensemble les molécules défont le cristal. Revenez au début et mettez les charges de l’eau à 0&#xa0;: le cristal reste d’un seul tenant.</translation>
    </message>
    <message>
        <source>Soap forms micelles</source>
        <translation>Le savon forme des micelles</translation>
    </message>
    <message>
        <source>Each soap molecule has a charged head that likes water and an oily tail that does not. The tails hide together in little balls, called micelles. The wide heads repel each other, which keeps the balls small and apart.</source>
        <translation>Chaque molécule de savon a une tête chargée qui aime l’eau et une queue huileuse qui la fuit. Les queues se cachent ensemble dans de petites boules, appelées micelles. Les larges têtes se repoussent, ce qui garde les boules petites et séparées.</translation>
    </message>
    <message>
        <source>Soap forms a membrane</source>
        <translation>Le savon forme une membrane</translation>
    </message>
    <message>
        <source>A polymer collapses</source>
        <translation>Un polymère s’effondre</translation>
    </message>
    <message>
        <source>A chain of 100 beads writhes as a loose coil while it is hot. As it cools, the attraction between its beads wins, and it folds into a tight globule. The chart shows its size against the temperature. Heat it again, and it unfolds.</source>
        <translation>Une chaîne de 100 perles se tortille en pelote lâche tant qu’elle est chaude. En refroidissant, l’attraction entre ses perles l’emporte, et elle se replie en un globule compact. Le graphique montre sa taille en fonction de la température. Réchauffez-la, et elle se déplie.</translation>
    </message>
    <message>
        <source>A molecule that copies itself</source>
        <translation>Une molécule qui se copie</translation>
    </message>
    <message>
        <source>Eight rules make any chain from e to f gather a twin from the soup, atom by atom, and let it go. Both then start again. Chains that touch while they copy give mutants. Link a chain of your own, with e in state 8 and the others in state 1, and that is copied too.</source>
        <translation>Huit règles font que toute chaîne de e à f assemble une jumelle dans la soupe, atome par atome, puis la libère. Toutes deux recommencent alors. Les chaînes qui se touchent pendant la copie donnent des mutants. Reliez votre propre chaîne, avec e dans l&apos;état 8 et les autres dans l&apos;état 1 : elle sera copiée aussi.</translation>
    </message>
    <message>
        <source>Chains grow</source>
        <translation>Des chaînes poussent</translation>
    </message>
    <message>
        <source>Twelve starters each carry an active end, which is state 1. It links to a free monomer and hands the state on, so the chains grow until the monomers run out. Switch on the second rule, and two active ends that meet stop each other.</source>
        <translation>Douze amorceurs portent chacun une extrémité active, l&apos;état 1. Elle se lie à un monomère libre et lui transmet cet état : les chaînes poussent jusqu&apos;à épuisement des monomères. Activez la deuxième règle, et deux extrémités actives qui se rencontrent s&apos;arrêtent l&apos;une l&apos;autre.</translation>
    </message>
    <message>
        <source>A flame front</source>
        <translation>Un front de flamme</translation>
    </message>
    <message>
        <source>Fuel and oxygen react only in a hard collision, and give off heat when they do. The cold mixture is safe, but a spark on the left starts a front, in which each layer lights the next. Raise the barrier or lower the heat until the flame goes out.</source>
        <translation>Le combustible et l&apos;oxygène ne réagissent que lors d&apos;un choc violent, et dégagent alors de la chaleur. Le mélange froid est sûr, mais une étincelle à gauche lance un front où chaque couche allume la suivante. Augmentez la barrière ou réduisez la chaleur jusqu&apos;à ce que la flamme s&apos;éteigne.</translation>
    </message>
    <message>
        <source>A catalyst</source>
        <translation>Un catalyseur</translation>
    </message>
    <message>
        <source>The reactant can change in any collision, but the barrier is so high that it seldom does. At the grains of the catalyst the barrier is low, so clouds of product grow there, and the catalyst is never used up. Compare the two counts, and switch the second rule off.</source>
        <translation>Le réactif peut se transformer à chaque choc, mais la barrière est si haute que cela arrive rarement. Sur les grains du catalyseur, elle est basse : des nuages de produit y grandissent, et le catalyseur ne s&apos;use jamais. Comparez les deux comptes, puis désactivez la deuxième règle.</translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation>Prédateurs et proies</translation>
    </message>
    <message>
        <source>Rabbits breed where they find grass, foxes breed where they find rabbits, and a fox that dies becomes grass. Waves chase each other across the field, and the numbers swing, with the foxes a little behind the rabbits. Let the foxes starve sooner, and see who gains.</source>
        <translation>Les lapins se multiplient là où ils trouvent de l&apos;herbe, les renards là où ils trouvent des lapins, et un renard qui meurt devient de l&apos;herbe. Des vagues se poursuivent dans le champ et les effectifs oscillent, les renards un peu après les lapins. Faites mourir de faim les renards plus tôt, et voyez qui y gagne.</translation>
    </message>
    <message>
        <source>An equilibrium shifts</source>
        <translation>Un équilibre se déplace</translation>
    </message>
    <message>
        <source>Two atoms that join give off heat, and a pair can part only if its motion pays that back. Both go on all the time. The protocol heats the gas and cools it again, and the number of pairs follows, as Le Chatelier&apos;s principle says.</source>
        <translation>Deux atomes qui s&apos;unissent dégagent de la chaleur, et une paire ne se sépare que si son mouvement la rembourse. Les deux se produisent sans cesse. Le protocole chauffe le gaz puis le refroidit, et le nombre de paires suit, comme le veut le principe de Le Chatelier.</translation>
    </message>
    <message>
        <source>More kinds of life</source>
        <translation>D’autres formes de vie</translation>
    </message>
    <message>
        <source>After Hunar Ahmad, Thomas Schmickl and Tamás Vicsek</source>
        <translation>D’après Hunar Ahmad, Thomas Schmickl et Tamás Vicsek</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>The atlas, the shelf and creatures</source>
        <translation>L’atlas, l’étagère et les créatures</translation>
    </message>
    <message>
        <source>Self-propelled discs</source>
        <translation>Disques autopropulsés</translation>
    </message>
    <message>
        <source>After Yaouen Fily and Cristina Marchetti</source>
        <translation>D’après Yaouen Fily et Cristina Marchetti</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Shots, melted bodies and a word</source>
        <translation>Des plans, des corps fondus et un mot</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>With notes and controls, for a class</source>
        <translation>Avec notes et commandes, pour la classe</translation>
    </message>
    <message>
        <source>A gas lifts a piston</source>
        <translation>Un gaz soulève un piston</translation>
    </message>
    <message>
        <source>The hot floor warms a cool gas, which swells and lifts the loaded piston. Drag the piston down while it runs, and the zone shows the gas getting hotter. Click the floor or the piston to change its temperature or its force. Press W to draw your own.</source>
        <translation>Le sol chaud réchauffe un gaz froid, qui se dilate et soulève le piston chargé. Faites descendre le piston pendant la simulation : la zone montre que le gaz s’échauffe. Cliquez sur le sol ou le piston pour changer sa température ou sa force. Appuyez sur W pour dessiner les vôtres.</translation>
    </message>
    <message>
        <source>Grains and dislocations</source>
        <translation>Grains et dislocations</translation>
    </message>
    <message>
        <source>A quenched crystal is made of grains. An atom with five neighbours is red and one with seven is blue. Each such pair is a dislocation, and rows of them are the boundaries. Watch them meet and cancel as the grains grow. Once it has cooled, colour by stress.</source>
        <translation>Un cristal trempé est fait de grains. Un atome à cinq voisins est rouge, et un atome à sept est bleu. Chaque paire est une dislocation, et leurs rangées sont les joints. Regardez-les se rencontrer et s’annuler à mesure que les grains grandissent. Une fois refroidi, colorez par contrainte.</translation>
    </message>
    <message>
        <source>Liquid and vapour</source>
        <translation>Liquide et vapeur</translation>
    </message>
    <message>
        <source>A slab of liquid settles down with its own vapour. Press End to fast-forward, and read both densities off the profile: Smit and Frenkel found 0.72 and 0.037 at this temperature. Raise it toward 0.46, the critical point, and the two become alike.</source>
        <translation>Une couche de liquide s’équilibre avec sa propre vapeur. Appuyez sur Fin pour avancer rapidement, et lisez les deux densités sur le profil : Smit et Frenkel ont trouvé 0,72 et 0,037 à cette température. Montez-la vers 0,46, le point critique, et les deux se rejoignent.</translation>
    </message>
    <message>
        <source>Boyle and Charles</source>
        <translation>Boyle et Charles</translation>
    </message>
    <message>
        <source>A load presses a piston against an ideal gas. The walls set its temperature. This world is flat, so a volume is an *area*.

## Try this
1. Press **Run**, and find the dot in each chart.
2. **Boyle:** slowly triple the **load**. The left chart draws his curve.
3. **Charles:** reset, and slowly change the **temperature**. The right chart draws his line.

## Think about it
- What happens to pressure × area when you change the load?
- Where would the line reach an area of 0?</source>
        <translation>Une charge presse un piston contre un gaz parfait. Les parois fixent sa température. Ce monde est plat&#xa0;: un volume y est une *aire*.

## À essayer
1. Cliquez sur **Lancer**, et repérez le point de chaque graphique.
2. **Boyle&#xa0;:** triplez lentement la **charge**. Sa courbe se trace à gauche.
3. **Charles&#xa0;:** réinitialisez, et changez lentement la **température**. Sa droite se trace à droite.

## À méditer
- Que devient pression × aire quand la charge change&#xa0;?
- Où la droite atteindrait-elle une aire nulle&#xa0;?</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Piston</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Parois</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>A partition keeps neon and krypton apart. Both are equally warm.

## Try this
1. Press **Run**. Which atoms are faster?
2. Take the **partition** away. The charts show where each gas is, and how many of its atoms are on the left.
3. Reset, and mix them again at another **temperature**.

## Think about it
- Nothing pulls the gases into each other. Why do they mix?
- Why do they never part again?</source>
        <translation>Une cloison sépare le néon du krypton. Tous deux sont aussi chauds.

## À essayer
1. Cliquez sur **Lancer**. Quels atomes sont les plus rapides&#xa0;?
2. Retirez la **cloison**. Les graphiques montrent où est chaque gaz, et combien de ses atomes sont à gauche.
3. Réinitialisez, et mélangez-les à une autre **température**.

## À méditer
- Rien n’attire un gaz dans l’autre. Pourquoi se mélangent-ils&#xa0;?
- Pourquoi ne se séparent-ils plus jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Cloison</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Krypton</source>
        <translation>Krypton</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Heat flow</source>
        <translation>Conduction de la chaleur</translation>
    </message>
    <message>
        <source>Dense argon lies between a hot wall and a cold one. Fast atoms are red.

## Try this
1. Press **Run**. The left chart shows the temperature from wall to wall. Wait until it is steady.
2. Put the **insulation** in, and watch both probes in the right chart.
3. Take it out, and make both **walls** equally warm.

## Think about it
- No wind blows. How does the heat get across?
- When does it stop flowing?</source>
        <translation>De l’argon dense se trouve entre une paroi chaude et une froide. Les atomes rapides sont rouges.

## À essayer
1. Cliquez sur **Lancer**. Le graphique de gauche montre la température d’une paroi à l’autre. Attendez qu’il soit stable.
2. Placez l’**isolant**, et suivez les deux sondes à droite.
3. Retirez-le, et donnez aux deux **parois** la même température.

## À méditer
- Aucun vent ne souffle. Comment la chaleur traverse-t-elle&#xa0;?
- Quand cesse-t-elle de passer&#xa0;?</translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation>Paroi gauche</translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation>Paroi droite</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>Isolant</translation>
    </message>
    <message>
        <source>Left probe</source>
        <translation>Sonde gauche</translation>
    </message>
    <message>
        <source>Right probe</source>
        <translation>Sonde droite</translation>
    </message>
    <message>
        <source>Osmosis</source>
        <translation>Osmose</translation>
    </message>
    <message>
        <source>The membrane lets water through, but not the sugar on its left. Each molecule is drawn as one disc.

## Try this
1. Press **Run**, and watch both levels. The left chart counts the molecules on each side.
2. **Add sugar** on the right, and watch the pressure on the membrane.
3. Reset, wait for the level to rise, and take the **membrane** away.

## Think about it
- Water crosses *both* ways. Why does one level rise?
- What stops it from rising for ever?</source>
        <translation>La membrane laisse passer l’eau, mais pas le sucre à sa gauche. Chaque molécule est dessinée comme un disque.

## À essayer
1. Cliquez sur **Lancer**, et observez les deux niveaux. Le graphique de gauche compte les molécules de chaque côté.
2. **Ajoutez du sucre** à droite, et observez la pression sur la membrane.
3. Réinitialisez, laissez monter le niveau, et retirez la **membrane**.

## À méditer
- L’eau passe dans les *deux* sens. Pourquoi un niveau monte-t-il&#xa0;?
- Qu’est-ce qui l’empêche de monter sans fin&#xa0;?</translation>
    </message>
    <message>
        <source>Add sugar on the right</source>
        <translation>Sucrer à droite</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>Membrane</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Sucre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Mouvement brownien</translation>
    </message>
    <message>
        <source>A grain lies in warm argon. Nothing pushes it but the atoms, and yet it never rests.

## Try this
1. Press **Run**. The left chart draws the grain&apos;s path.
2. Shrink the **drawn atoms** until you hardly see them. This is what Robert Brown saw in 1827.
3. Lower the **temperature**, and then raise it.
4. Make the **grain** heavier.

## Think about it
- Atoms hit the grain from *all* sides. Why does it move?
- Why does a football not jiggle?</source>
        <translation>Un grain baigne dans de l’argon tiède. Seuls les atomes le poussent, et pourtant il ne s’arrête jamais.

## À essayer
1. Cliquez sur **Lancer**. Le graphique de gauche trace le chemin du grain.
2. Réduisez les **atomes dessinés** jusqu’à les voir à peine. C’est ce que vit Robert Brown en 1827.
3. Baissez la **température**, puis augmentez-la.
4. Alourdissez le **grain**.

## À méditer
- Les atomes frappent le grain de *tous* côtés. Pourquoi bouge-t-il ?
- Pourquoi un ballon ne tremble-t-il pas ?</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Masse du grain</translation>
    </message>
    <message>
        <source>Drawn atoms</source>
        <translation>Atomes dessinés</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grain</translation>
    </message>
    <message>
        <source>Evaporation</source>
        <translation>Évaporation</translation>
    </message>
    <message>
        <source>Liquid argon lies in a flask that lets no heat in or out. Fast atoms are red. Some break free, and others fall back in.

## Try this
1. Press **Run**, and wait until the temperature is steady.
2. **Pump** the vapour away, and watch the thermometer.
3. Stop the pump, and **blow** vapour in.
4. Weaken the **attraction**.

## Think about it
- The pump only takes atoms away. Why do the rest get *colder*?
- Why do you shiver after a swim?</source>
        <translation>De l’argon liquide repose dans un flacon qui ne laisse passer aucune chaleur. Les atomes rapides sont rouges. Certains s’échappent, d’autres retombent.

## À essayer
1. Cliquez sur **Lancer** et attendez que la température soit stable.
2. **Pompez** la vapeur et observez le thermomètre.
3. Arrêtez la pompe et **injectez** de la vapeur.
4. Affaiblissez l’**attraction**.

## À méditer
- La pompe ne fait qu’enlever des atomes. Pourquoi le reste *refroidit*-il ?
- Pourquoi frissonne-t-on après la baignade ?</translation>
    </message>
    <message>
        <source>Pump vapour away</source>
        <translation>Pomper la vapeur</translation>
    </message>
    <message>
        <source>Blow vapour in</source>
        <translation>Injecter de la vapeur</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>A heat engine</source>
        <translation>Un moteur thermique</translation>
    </message>
    <message>
        <source>A crank moves the piston of a Stirling engine. The gas expands between hot walls, and is compressed between cold ones.

## Try this
1. Press **Run**. The left chart draws pressure against area, which is this flat world&apos;s volume. The inside of the loop is the *work* of one cycle.
2. Make both **temperatures** equal.
3. Swap them.

## Think about it
- Where does the work come from?
- Which machine in your kitchen runs the loop backward?</source>
        <translation>Une manivelle déplace le piston d’un moteur Stirling. Le gaz se détend entre des parois chaudes, et il est comprimé entre des froides.

## À essayer
1. Cliquez sur **Lancer**. Le graphique de gauche trace la pression selon l’aire, le volume de ce monde plat. L’intérieur de la boucle est le *travail* d’un cycle.
2. Rendez les deux **températures** égales.
3. Échangez-les.

## À méditer
- D’où vient le travail&#xa0;?
- Quelle machine de votre cuisine parcourt la boucle à l’envers&#xa0;?</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>Détente</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compression</translation>
    </message>
    <message>
        <source>Hot walls</source>
        <translation>Parois chaudes</translation>
    </message>
    <message>
        <source>Cold walls</source>
        <translation>Parois froides</translation>
    </message>
    <message>
        <source>A wind tunnel</source>
        <translation>Une soufflerie</translation>
    </message>
    <message>
        <source>A fan blows dense argon past a plate. Colours and arrows show the wind. What leaves on the right comes back through the cooler. The thermometer counts the wind as heat.

## Try this
1. Press **Run**. The left chart shows the force along x, the *drag*, and along y, the *lift*.
2. **Tilt** the plate to 0°, to 30° and to 90°. The right chart shows how much it slows the wind.
3. Turn the **fan** up, and then off.

## Think about it
- Which tilt gives the most lift, and which the least drag?
- Why do cyclists ride close behind each other?</source>
        <translation>Un ventilateur souffle de l’argon dense sur une plaque. Couleurs et flèches montrent le vent. Ce qui sort à droite revient par le refroidisseur. Le thermomètre compte le vent comme de la chaleur.

## À essayer
1. Cliquez sur **Lancer**. À gauche, la force selon x est la *traînée*, et selon y la *portance*.
2. Réglez l’**inclinaison** à 0°, 30° et 90°. À droite, on voit combien la plaque freine le vent.
3. Poussez le **ventilateur**, puis coupez-le.

## À méditer
- Quelle inclinaison donne le plus de portance, et laquelle le moins de traînée&#xa0;?
- Pourquoi les cyclistes roulent-ils en file serrée&#xa0;?</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilateur</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Plaque</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>Refroidisseur</translation>
    </message>
    <message>
        <source>Hunar&apos;s cells</source>
        <translation>Les cellules de Hunar</translation>
    </message>
    <message>
        <source>In Hunar Ahmad&apos;s Particle Life, each pair of colours pulls or pushes with a steady force, within a radius of its own. A short push and a long pull are enough to build layered bodies. Press N to roll other rules, or open one of his model files.</source>
        <translation>Dans le Particle Life de Hunar Ahmad, chaque paire de couleurs tire ou pousse avec une force constante, dans un rayon qui lui est propre. Une poussée courte et une traction longue suffisent à bâtir des corps en couches. Appuyez sur N pour tirer d’autres règles, ou ouvrez un de ses fichiers de modèle.</translation>
    </message>
    <message>
        <source>Primordial soup</source>
        <translation>Soupe primordiale</translation>
    </message>
    <message>
        <source>Each particle only turns toward the side with more neighbours, and steps forward. Colour shows how crowded it is. Dense spores appear, swell into cells that feed on the loose particles, divide and die. Erase some of the soup, and the cells starve.</source>
        <translation>Chaque particule ne fait que tourner vers le côté où elle a le plus de voisines, puis avancer. La couleur montre l’affluence. Des spores denses apparaissent et enflent en cellules qui se nourrissent des particules libres, se divisent et meurent. Effacez une partie de la soupe, et les cellules dépérissent.</translation>
    </message>
    <message>
        <source>A flock forms</source>
        <translation>Une nuée se forme</translation>
    </message>
    <message>
        <source>Each bird takes the mean heading of its neighbours, and misses it a little. Small groups merge until nearly all fly one way, and the alignment climbs toward 1. Raise the noise past 200°, and the flock dissolves.</source>
        <translation>Chaque oiseau prend le cap moyen de ses voisins, et le manque un peu. De petits groupes fusionnent jusqu’à ce que presque tous volent dans le même sens, et l’alignement monte vers 1. Portez le bruit au-delà de 200°, et la nuée se dissout.</translation>
    </message>
    <message>
        <source>Worlds from the atlas</source>
        <translation>Mondes de l’atlas</translation>
    </message>
    <message>
        <source>The atlas found these gliders, and the seven other worlds on the Shelf, in 300 trials. Click a picture to recall its rules, and press G to scatter the atoms. The slider below the pictures morphs one world into another.</source>
        <translation>L’atlas a trouvé ces planeurs, et les sept autres mondes de l’étagère, en 300 essais. Cliquez sur une image pour rappeler ses règles, et appuyez sur G pour disperser les atomes. Le curseur sous les images transforme un monde en un autre.</translation>
    </message>
    <message>
        <source>Dividing cells</source>
        <translation>Cellules qui se divisent</translation>
    </message>
    <message>
        <source>A cell&apos;s atoms stick together when close, and push from afar. It feeds until the push wins and it divides. The Molecules panel shows each cell&apos;s age and splits.</source>
        <translation>Les atomes d’une cellule adhèrent de près et se repoussent de loin. Elle se nourrit jusqu’à ce que la répulsion l’emporte et qu’elle se divise. Le panneau Molécules montre l’âge et les divisions de chacune.</translation>
    </message>
    <message>
        <source>Swimmers spread out</source>
        <translation>Des nageurs se dispersent</translation>
    </message>
    <message>
        <source>Two kinds of swimmer are equally fast, but the orange ones lose their heading ten times as quickly. The mean squared displacement first grows as the square of the time. Once a swimmer has forgotten its course it grows in a straight line, and ten times as steeply for the blue ones.</source>
        <translation>Deux sortes de nageurs sont aussi rapides l’une que l’autre, mais les orange perdent leur cap dix fois plus vite. Le déplacement quadratique moyen croît d’abord comme le carré du temps. Une fois le cap oublié, il croît en ligne droite, avec une pente dix fois plus forte pour les bleus.</translation>
    </message>
    <message>
        <source>Clumps without attraction</source>
        <translation>Des amas sans attraction</translation>
    </message>
    <message>
        <source>These discs only repel each other, but each pushes along its own heading. Those that meet head on are stuck until one turns away, and more arrive meanwhile. So clumps grow, like traffic jams. Raise the species&apos; Turning to 5, and they melt.</source>
        <translation>Ces disques ne font que se repousser, mais chacun pousse selon son propre cap. Ceux qui se heurtent de front restent bloqués jusqu’à ce que l’un se détourne, et d’autres arrivent entre-temps. Des amas grossissent ainsi, comme des embouteillages. Portez la Rotation de l’espèce à 5, et ils fondent.</translation>
    </message>
    <message>
        <source>A flight over a freezing sea</source>
        <translation>Un vol au-dessus d’une mer qui gèle</translation>
    </message>
    <message>
        <source>A film of four shots. It opens among a few atoms, draws back while the liquid freezes into grains, and dives to where they meet. The marks above the timeline are the shots: click one, drag it, or frame a view of your own and press Shift+K.</source>
        <translation>Un film en quatre plans. Il s’ouvre parmi quelques atomes, recule pendant que le liquide gèle en grains, puis plonge là où ils se rejoignent. Les repères au-dessus de la chronologie sont les plans : cliquez sur l’un d’eux, faites-le glisser, ou cadrez votre propre vue et appuyez sur Maj+K.</translation>
    </message>
    <message>
        <source>Living jelly</source>
        <translation>Gelée vivante</translation>
    </message>
    <message>
        <source>Particle Life, drawn with Melt, so that near particles flow together into glossy bodies. Set Melt to 0 under Look to see the particles again. The world wraps around and is drawn edge to edge, so zoom out and it repeats.</source>
        <translation>Particle Life, dessiné avec Fusion, si bien que les particules voisines se fondent en corps brillants. Mettez Fusion à 0 sous Apparence pour revoir les particules. Le monde est périodique et dessiné bord à bord : dézoomez, et il se répète.</translation>
    </message>
    <message>
        <source>A word dissolves</source>
        <translation>Un mot se dissout</translation>
    </message>
    <message>
        <source>The letters are a cold crystal, made with the Fill tool&apos;s shape Text. As they are warmed, they soften, bead up into drops and boil away. Rewind to read the word again, or press B and write your own.</source>
        <translation>Les lettres sont un cristal froid, fait avec la forme Texte de l’outil Remplir. En chauffant, elles ramollissent, perlent en gouttes et s’évaporent. Rembobinez pour relire le mot, ou appuyez sur B et écrivez le vôtre.</translation>
    </message>
    <message>
        <source>These molecules start in a jumbled strip. Each bead stands for several atoms, so beads are soft and only push, and tails push water away hardest. The molecules turn until their heads face the water on both sides and their tails hide between. That is a double layer like the membrane of a living cell, and it stays a liquid in which they slide past each other.</source>
        <translation>Ces molécules partent d’une bande en désordre. Chaque perle représente plusieurs atomes : les perles sont donc molles et ne font que se repousser, et ce sont les queues qui repoussent le plus l’eau. Les molécules tournent jusqu’à ce que leurs têtes fassent face à l’eau des deux côtés et que leurs queues se cachent entre elles. C’est une bicouche, comme la membrane d’une cellule vivante, et elle reste un liquide où elles glissent les unes contre les autres.</translation>
    </message>
</context>
<context>
    <name>GpuWorker</name>
    <message>
        <source>No Vulkan device was found.</source>
        <translation>Aucun périphérique Vulkan n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>ItemHandles</name>
    <message>
        <source>Turn %1</source>
        <translation>Tourner %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionner %1</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>new</source>
        <translation>jeune</translation>
    </message>
    <message>
        <source>old</source>
        <translation>vieux</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>Molécule</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>isolé</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Contrainte</translation>
    </message>
    <message>
        <source>Strain since step %1</source>
        <translation>Déformation depuis le pas %1</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voisins de Voronoï</translation>
    </message>
    <message>
        <source>Atoms within reach</source>
        <translation>Atomes à portée</translation>
    </message>
</context>
<context>
    <name>NewWorldCommand</name>
    <message>
        <source>Open Se&amp;lection in a New World</source>
        <translation>Ouvrir la sélection dans un nouveau &amp;monde</translation>
    </message>
    <message>
        <source>Starts a scene with just the selected atoms, under the rules that they have here.</source>
        <translation>Commence une scène avec les seuls atomes sélectionnés, sous les règles qu’ils ont ici.</translation>
    </message>
</context>
<context>
    <name>ObstacleGrip</name>
    <message>
        <source>Push %1</source>
        <translation>Pousser %1</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Force de Coulomb</translation>
    </message>
    <message>
        <source>Barostat</source>
        <translation>Barostat</translation>
    </message>
</context>
<context>
    <name>Pinning</name>
    <message>
        <source>Unpin “%1”</source>
        <translation>Désépingler « %1 »</translation>
    </message>
    <message>
        <source>Pin “%1” as a Control</source>
        <translation>Épingler « %1 » comme commande</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Épingler %1</translation>
    </message>
    <message>
        <source>Unpin a control</source>
        <translation>Désépingler une commande</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Ressorts</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Consigne</translation>
    </message>
    <message>
        <source>Atoms in a molecule</source>
        <translation>Atomes par molécule</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>Distribution de paires g(r)</translation>
    </message>
    <message>
        <source>Speed distribution</source>
        <translation>Distribution des vitesses</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>Gaz parfait</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Maxwell</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>It has no value in this scene yet.</source>
        <translation>Pas encore de valeur dans cette scène.</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>Tous les atomes</translation>
    </message>
    <message>
        <source>It needs stages. Add some in the Protocol panel.</source>
        <translation>Il faut des étapes. Ajoutez-en dans le panneau Protocole.</translation>
    </message>
    <message>
        <source>Run the protocol. Each stage adds a point.</source>
        <translation>Lancez le protocole. Chaque étape ajoute un point.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>ProfileRows</name>
    <message>
        <source>The second half of the run</source>
        <translation>La seconde moitié de la simulation</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>La mémoire est insuffisante pour cela.</translation>
    </message>
    <message>
        <source>What that edit was meant to change is gone.</source>
        <translation>Ce que cette modification visait n’existe plus.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>Cela n’a pas fonctionné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Aller au pas %1</translation>
    </message>
    <message>
        <source>Rewind, keep rules</source>
        <translation>Rembobiner en gardant les règles</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln step(s)</source>
        <translation>
            <numerusform>Simuler %Ln pas</numerusform>
            <numerusform>Simuler %Ln pas</numerusform>
        </translation>
    </message>
    <message>
        <source>It is paused at step %1, before that began.</source>
        <translation>Elle est en pause au pas %1, avant que cela ne commence.</translation>
    </message>
    <message>
        <source>A species has been deleted since, so these rules do not fit the earlier atoms. Reset the Experiment brings back both.</source>
        <translation>Une espèce a été supprimée depuis, et ces règles ne conviennent donc pas aux atomes d’alors. « Réinitialiser l’expérience » rétablit les deux.</translation>
    </message>
    <message>
        <source>Reset the experiment</source>
        <translation>Réinitialiser l’expérience</translation>
    </message>
    <message>
        <source>Begin the experiment here</source>
        <translation>Débuter l’expérience ici</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Trimer</source>
        <translation>Trimère</translation>
    </message>
</context>
<context>
    <name>ViewRenderer</name>
    <message>
        <source>ATOMARIUM_PAINTER must be cpu or gpu, so “%1” is ignored.</source>
        <translation>ATOMARIUM_PAINTER doit valoir cpu ou gpu, «&#xa0;%1&#xa0;» est donc ignoré.</translation>
    </message>
    <message>
        <source>The graphics card could not draw the scene, so the processor draws it. %1</source>
        <translation>La carte graphique n’a pas pu dessiner la scène, c’est donc le processeur qui la dessine. %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AddChartDialog</name>
    <message>
        <source>Add a Chart</source>
        <translation>Ajouter un graphique</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>Tous les atomes</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Afficher</translation>
    </message>
    <message>
        <source>&amp;Of</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;Measurement</source>
        <translation>&amp;Mesure</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>&amp;En fonction de</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>It shows the present moment, averaged over the last few while the scene runs.</source>
        <translation>Il montre l’instant présent, moyenné sur les derniers instants pendant la simulation.</translation>
    </message>
    <message>
        <source>It is always measured for the whole scene.</source>
        <translation>Elle est toujours mesurée sur toute la scène.</translation>
    </message>
    <message>
        <source>Each stage or stair of the protocol gives one point, with its error.</source>
        <translation>Chaque étape ou palier du protocole donne un point, avec son erreur.</translation>
    </message>
    <message>
        <source>It records from the present step on.</source>
        <translation>Il enregistre à partir du pas actuel.</translation>
    </message>
    <message>
        <source>Edit a Chart</source>
        <translation>Modifier un graphique</translation>
    </message>
    <message>
        <source>The first curve&apos;s atoms</source>
        <translation>Les atomes de la première courbe</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Measured of</source>
        <translation>Mesuré sur</translation>
    </message>
    <message>
        <source>Points to average</source>
        <translation>Points à moyenner</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>État %1</translation>
    </message>
    <message>
        <source>Reaction %1</source>
        <translation>Réaction %1</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>Ajouter une courbe</translation>
    </message>
    <message>
        <source>Remove this curve</source>
        <translation>Retirer cette courbe</translation>
    </message>
    <message>
        <source>It cuts the box into strips, and shows the mean of each with its error. It records from the present step on.</source>
        <translation>Il découpe la boîte en bandes et montre la moyenne de chacune avec son erreur. Il enregistre à partir du pas actuel.</translation>
    </message>
</context>
<context>
    <name>atomarium::AddTool</name>
    <message>
        <source>Add Atoms</source>
        <translation>Ajouter des atomes</translation>
    </message>
    <message>
        <source>No room here: it would overlap an atom or leave the box.</source>
        <translation>Pas de place ici&#xa0;: cela chevaucherait un atome ou sortirait de la boîte.</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it.</source>
        <translation>Cliquez pour placer %1, glissez pour le tourner.</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it. Alt: no snapping.</source>
        <translation>Cliquez pour placer %1, glissez pour le tourner. Alt&#xa0;: sans aimantation.</translation>
    </message>
    <message>
        <source>Click to place %1. Alt: no snapping.</source>
        <translation>Cliquez pour placer %1. Alt&#xa0;: sans aimantation.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Placer %1</translation>
    </message>
    <message>
        <source>Add an atom of %1</source>
        <translation>Ajouter un atome de %1</translation>
    </message>
    <message>
        <source>Click to place %1, drag to turn it. K: next charge. Alt: no snapping.</source>
        <translation>Clic : placer %1. Glisser : tourner. K : charge suivante. Alt : sans aimantation.</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>Charge suivante</translation>
    </message>
    <message>
        <source>Lets another charge face the neighbour (K)</source>
        <translation>Tourne une autre charge vers le voisin (K)</translation>
    </message>
    <message>
        <source>Rings need locking bonds.</source>
        <translation>Un anneau doit être verrouillé.</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln angle(s)</source>
        <translation>
            <numerusform>Modifier %1 de %Ln angle</numerusform>
            <numerusform>Modifier %1 de %Ln angles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln angle(s)</source>
        <translation>
            <numerusform>%Ln angle</numerusform>
            <numerusform>%Ln angles</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1°.</source>
        <translation>Actuellement %1°.</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleTool</name>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Click three atoms, or drag through them, to hold the angle at the second. Click an arc to inspect it.</source>
        <translation>Cliquez sur trois atomes, ou glissez à travers eux, pour tenir l’angle au deuxième. Cliquez sur un arc pour l’inspecter.</translation>
    </message>
    <message>
        <source>Click the atom at which the angle lies. Esc starts again.</source>
        <translation>Cliquez sur l’atome au sommet de l’angle. Échap recommence.</translation>
    </message>
    <message>
        <source>Click the last atom. Esc starts again.</source>
        <translation>Cliquez sur le dernier atome. Échap recommence.</translation>
    </message>
    <message>
        <source>Add angle</source>
        <translation>Ajouter un angle</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusSection</name>
    <message>
        <source>It has moved to x = %1, y = %2.</source>
        <translation>Il se trouve maintenant en x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Atoms: %1
Density: %2
Temperature: %3</source>
        <translation>Atomes : %1
Densité : %2
Température : %3</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusTool</name>
    <message>
        <source>Walls and Zones</source>
        <translation>Parois et zones</translation>
    </message>
    <message>
        <source>Atoms bounce off a wall.</source>
        <translation>Les atomes rebondissent sur une paroi.</translation>
    </message>
    <message>
        <source>The atoms push a piston.</source>
        <translation>Les atomes poussent un piston.</translation>
    </message>
    <message>
        <source>The palette&apos;s current species goes through.</source>
        <translation>L’espèce actuelle de la palette passe au travers.</translation>
    </message>
    <message>
        <source>Atoms leave it at its temperature.</source>
        <translation>Les atomes la quittent à sa température.</translation>
    </message>
    <message>
        <source>A zone measures the atoms in it.</source>
        <translation>Une zone mesure les atomes qu’elle contient.</translation>
    </message>
    <message>
        <source>Drag along it, or click to span the box. Press V to move it.</source>
        <translation>Glissez pour tracer, ou cliquez pour barrer la boîte. V pour déplacer.</translation>
    </message>
    <message>
        <source>Drag out its size. Press V to move it.</source>
        <translation>Glissez pour fixer la taille. V pour déplacer.</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Quoi dessiner</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>Sa forme</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln atom(s) that found no room beside it.</source>
        <translation>
            <numerusform>%Ln atome sans place à côté a été supprimé.</numerusform>
            <numerusform>%Ln atomes sans place à côté ont été supprimés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::AtlasDialog</name>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Back to the map before</source>
        <translation>Revenir à la carte précédente</translation>
    </message>
    <message>
        <source>&amp;More Like This</source>
        <translation>&amp;Plus de ce genre</translation>
    </message>
    <message>
        <source>Searches among the close relatives of the framed world</source>
        <translation>Cherche parmi les proches parents du monde encadré</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>&amp;Chercher à nouveau</translation>
    </message>
    <message>
        <source>&amp;Worlds</source>
        <translation>&amp;Mondes</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>&amp;Essais</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Pas par &amp;simulation</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>S&amp;catter the atoms first</source>
        <translation>&amp;Disperser d’abord les atomes</translation>
    </message>
    <message>
        <source>Each trial, and each world that you adopt, starts from evenly scattered atoms and not from where they are now.</source>
        <translation>Chaque essai, et chaque monde que vous adoptez, part d’atomes dispersés uniformément et non de leur place actuelle.</translation>
    </message>
    <message>
        <source>The atlas tries many rules, and keeps those that behave most unlike each other. Similar worlds lie side by side.

Click a world to give the scene its rules. Double click to close the atlas too. The + in its corner asks for more like it.</source>
        <translation>L’atlas essaie de nombreuses règles et garde celles dont les comportements diffèrent le plus. Les mondes semblables sont côte à côte.

Cliquez sur un monde pour donner ses règles à la scène. Un double clic ferme aussi l’atlas. Le + dans son coin en cherche de semblables.</translation>
    </message>
    <message>
        <source>%1 of %2 trials done</source>
        <translation>%1 essais terminés sur %2</translation>
    </message>
    <message>
        <source>Trials: %1 of %2. Dead: %3. Blown up: %4.</source>
        <translation>Essais : %1 sur %2. Morts : %3. Divergés : %4.</translation>
    </message>
    <message>
        <source>Too few were alive and different to fill the map. Try more trials or more atoms, or unlock a species.</source>
        <translation>Trop peu étaient vivants et différents pour remplir la carte. Augmentez les essais ou les atomes, ou déverrouillez une espèce.</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Plus de ce genre</translation>
    </message>
    <message>
        <source>Adopt world %1 of the atlas</source>
        <translation>Adopter le monde %1 de l’atlas</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Monde %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AtomsMenu</name>
    <message>
        <source>&amp;Atoms</source>
        <translation>A&amp;tomes</translation>
    </message>
    <message>
        <source>Keep as &amp;Stamp…</source>
        <translation>&amp;Garder comme tampon…</translation>
    </message>
    <message>
        <source>Puts the selection in the palette, to place again.</source>
        <translation>Met la sélection dans la palette, pour la replacer.</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>Décaler %1</translation>
    </message>
    <message numerus="yes">
        <source>Nudge %Ln atom(s)</source>
        <translation>
            <numerusform>Décaler %Ln atome</numerusform>
            <numerusform>Décaler %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Left</source>
        <translation>P&amp;ivoter de 15° à gauche</translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Right</source>
        <translation>&amp;Pivoter de 15° à droite</translation>
    </message>
    <message>
        <source>Rotate by &amp;Angle…</source>
        <translation>Pivoter d&apos;&amp;un angle…</translation>
    </message>
    <message numerus="yes">
        <source>Mirror %Ln atom(s)</source>
        <translation>
            <numerusform>Retourner %Ln atome</numerusform>
            <numerusform>Retourner %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>Miroir &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>&amp;Miroir vertical</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>&amp;Aligner</translation>
    </message>
    <message numerus="yes">
        <source>Align %Ln atom(s)</source>
        <translation>
            <numerusform>Aligner %Ln atome</numerusform>
            <numerusform>Aligner %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>Aligner à &amp;gauche</translation>
    </message>
    <message>
        <source>Align in a &amp;Column</source>
        <translation>Aligner &amp;en colonne</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>Aligner à &amp;droite</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>Aligner en &amp;haut</translation>
    </message>
    <message>
        <source>Align in a Ro&amp;w</source>
        <translation>&amp;Aligner en ligne</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>Aligner en &amp;bas</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>&amp;Répartir horizontalement</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Upward</source>
        <translation>Répartir &amp;verticalement</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin</source>
        <translation>Fixer &amp;ou libérer</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>Un atome fixé agit sur les autres sans bouger.</translation>
    </message>
    <message numerus="yes">
        <source>Pin %Ln atom(s)</source>
        <translation>
            <numerusform>Fixer %Ln atome</numerusform>
            <numerusform>Fixer %Ln atomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %Ln atom(s)</source>
        <translation>
            <numerusform>Libérer %Ln atome</numerusform>
            <numerusform>Libérer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>&amp;Chauffer</translation>
    </message>
    <message numerus="yes">
        <source>Heat %Ln atom(s)</source>
        <translation>
            <numerusform>Chauffer %Ln atome</numerusform>
            <numerusform>Chauffer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>&amp;Refroidir</translation>
    </message>
    <message numerus="yes">
        <source>Cool %Ln atom(s)</source>
        <translation>
            <numerusform>Refroidir %Ln atome</numerusform>
            <numerusform>Refroidir %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>&amp;Figer</translation>
    </message>
    <message>
        <source>Stops the selection, or everything. Forces will move it again.</source>
        <translation>Immobilise la sélection, ou tout. Les forces la remettront en mouvement.</translation>
    </message>
    <message numerus="yes">
        <source>Freeze %Ln atom(s)</source>
        <translation>
            <numerusform>Figer %Ln atome</numerusform>
            <numerusform>Figer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;verse Time</source>
        <translation>Inverser &amp;le temps</translation>
    </message>
    <message>
        <source>Turns round the velocities of the selection, or of everything.</source>
        <translation>Inverse les vitesses de la sélection, ou de tout.</translation>
    </message>
    <message numerus="yes">
        <source>Reverse %Ln atom(s)</source>
        <translation>
            <numerusform>Inverser %Ln atome</numerusform>
            <numerusform>Inverser %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rela&amp;x</source>
        <translation>R&amp;elaxer</translation>
    </message>
    <message>
        <source>Lets the selection, or everything, settle into place without heat.</source>
        <translation>Laisse la sélection, ou tout, se mettre en place sans chaleur.</translation>
    </message>
    <message numerus="yes">
        <source>Relax %Ln atom(s)</source>
        <translation>
            <numerusform>Relaxer %Ln atome</numerusform>
            <numerusform>Relaxer %Ln atomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln atom(s)</source>
        <translation>
            <numerusform>Relier %Ln atome</numerusform>
            <numerusform>Relier %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Links each selected atom to its nearest neighbours in the selection.</source>
        <translation>Relie chaque atome sélectionné à ses plus proches voisins dans la sélection.</translation>
    </message>
    <message>
        <source>Link &amp;Neighbours with Rods</source>
        <translation>Relier les &amp;voisins par des tiges</translation>
    </message>
    <message>
        <source>Link Neighbours &amp;with Springs</source>
        <translation>Relier le&amp;s voisins par des ressorts</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>&amp;Délier</translation>
    </message>
    <message>
        <source>Removes the links between the selected atoms.</source>
        <translation>Retire les liens entre les atomes sélectionnés.</translation>
    </message>
    <message numerus="yes">
        <source>Unlink %Ln atom(s)</source>
        <translation>
            <numerusform>Délier %Ln atome</numerusform>
            <numerusform>Délier %Ln atomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Pivoter %Ln atome</numerusform>
            <numerusform>Pivoter %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate by Angle</source>
        <translation>Pivoter d’un angle</translation>
    </message>
    <message>
        <source>&amp;Degrees, anticlockwise</source>
        <translation>&amp;Degrés, sens antihoraire</translation>
    </message>
    <message>
        <source>Makes the selection, or everything, half as hot again, and turns its thermostat up.</source>
        <translation>Augmente de moitié la température de la sélection, ou de tout, et monte son thermostat.</translation>
    </message>
    <message>
        <source>Takes a third off the temperature of the selection, or of everything, and turns its thermostat down.</source>
        <translation>Abaisse d’un tiers la température de la sélection, ou de tout, et baisse son thermostat.</translation>
    </message>
    <message>
        <source>Hold Angl&amp;es</source>
        <translation>&amp;Tenir les angles</translation>
    </message>
    <message>
        <source>Makes an angle, at its present size, wherever two links of the selection meet.</source>
        <translation>Crée un angle, à sa valeur actuelle, partout où deux liens de la sélection se rejoignent.</translation>
    </message>
    <message numerus="yes">
        <source>Hold the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Tenir les angles de %Ln atome</numerusform>
            <numerusform>Tenir les angles de %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Rem&amp;ove Angles</source>
        <translation>Supprimer les a&amp;ngles</translation>
    </message>
    <message>
        <source>Removes the angles between the selected atoms.</source>
        <translation>Supprime les angles entre les atomes sélectionnés.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Supprimer les angles de %Ln atome</numerusform>
            <numerusform>Supprimer les angles de %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Make Rig&amp;id</source>
        <translation>Rigidifier en &amp;bloc</translation>
    </message>
    <message>
        <source>Braces the selection with rods, so that it moves as one body.</source>
        <translation>Renforce la sélection par des tiges, pour qu’elle se déplace d’un seul bloc.</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln atom(s) rigid</source>
        <translation>
            <numerusform>Rendre %Ln atome rigide</numerusform>
            <numerusform>Rendre %Ln atomes rigides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::Autosave</name>
    <message>
        <source>Atomarium stopped unexpectedly. Unsaved work on &quot;%1&quot; was kept, from %2.</source>
        <translation>Atomarium s’est arrêté de façon inattendue. Le travail non enregistré sur «&#xa0;%1&#xa0;» a été gardé (%2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>L’enregistrement automatique a échoué, enregistrez vite votre travail. %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AxisRow</name>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Nombre de valeurs</translation>
    </message>
    <message>
        <source> values</source>
        <translation> valeurs</translation>
    </message>
</context>
<context>
    <name>atomarium::BellCurve</name>
    <message>
        <source>Drag the top to move the bell, and its side to widen it.</source>
        <translation>Faites glisser le sommet pour déplacer la cloche, et son flanc pour l’élargir.</translation>
    </message>
</context>
<context>
    <name>atomarium::BodyTool</name>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Drag from the end that is pinned to the end that is free.</source>
        <translation>Glissez de l’extrémité fixée à l’extrémité libre.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Glissez d’un coin à l’autre.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The top row is pinned.</source>
        <translation>Glissez d’un coin à l’autre. La rangée du haut est fixée.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim. Blobs collide under the law Soft discs.</source>
        <translation>Glissez du centre vers le bord. Les blobs se heurtent avec la loi Disques mous.</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>La forme</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Braced rectangle</source>
        <translation>Rectangle entretoisé</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tissu</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>What holds it together</source>
        <translation>Ce qui la maintient</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Tiges</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Ressorts</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Add shape: %1</source>
        <translation>Ajouter une forme&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::BrushTool</name>
    <message>
        <source>Brush size</source>
        <translation>Taille du pinceau</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>atomarium::ByEyeDialog</name>
    <message>
        <source>Evolve by Eye</source>
        <translation>Faire évoluer à l’œil</translation>
    </message>
    <message>
        <source>Click the ones that you like, or press their numbers, and breed them. Favourites come first in the next generation. Double click one to adopt it.</source>
        <translation>Cliquez sur ceux qui vous plaisent, ou tapez leur numéro, puis croisez-les. Les favoris viennent en tête de la génération suivante. Un double clic en adopte un.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Back to the generation before</source>
        <translation>Revenir à la génération précédente</translation>
    </message>
    <message>
        <source>&amp;Mutation</source>
        <translation>&amp;Mutation</translation>
    </message>
    <message>
        <source>&amp;Roll the Rest</source>
        <translation>&amp;Tirer les autres</translation>
    </message>
    <message>
        <source>Keeps the favourites, and gives the others random rules</source>
        <translation>Garde les favoris et donne aux autres des règles aléatoires</translation>
    </message>
    <message>
        <source>&amp;Breed</source>
        <translation>&amp;Croiser</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>&amp;Adopter</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the one favourite</source>
        <translation>Donne à la scène les règles de l’unique favori</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Génération %1</translation>
    </message>
    <message>
        <source>Adopt bred rules</source>
        <translation>Adopter les règles obtenues</translation>
    </message>
    <message>
        <source>Bred by eye</source>
        <translation>Croisé à l’œil</translation>
    </message>
</context>
<context>
    <name>atomarium::ByGoalDialog</name>
    <message>
        <source>Generation</source>
        <translation>Génération</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Evolve toward a Goal</source>
        <translation>Faire évoluer vers un objectif</translation>
    </message>
    <message>
        <source>Adopt rules bred for: %1</source>
        <translation>Adopter les règles obtenues pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Objectif</translation>
    </message>
    <message>
        <source>G&amp;enerations</source>
        <translation>Gé&amp;nérations</translation>
    </message>
    <message>
        <source>&amp;Population</source>
        <translation>&amp;Population</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Pas par &amp;simulation</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>&amp;Adopter</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the framed world</source>
        <translation>Donne à la scène les règles du monde encadré</translation>
    </message>
    <message>
        <source>Every candidate is judged from the scene&apos;s atoms, and from other starts like them. Locked species keep their rules.</source>
        <translation>Chaque candidat est jugé à partir des atomes de la scène et d’autres départs semblables. Les espèces verrouillées gardent leurs règles.</translation>
    </message>
    <message>
        <source>A measurement</source>
        <translation>Une mesure</translation>
    </message>
    <message>
        <source>As high as can be</source>
        <translation>Le plus haut possible</translation>
    </message>
    <message>
        <source>As low as can be</source>
        <translation>Le plus bas possible</translation>
    </message>
    <message>
        <source>Near a value</source>
        <translation>Près d’une valeur</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesure</translation>
    </message>
    <message>
        <source>A&amp;im</source>
        <translation>&amp;But</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Valeur</translation>
    </message>
    <message>
        <source>S&amp;tarts for each</source>
        <translation>Départs par &amp;candidat</translation>
    </message>
    <message>
        <source>Rules that do well from several starts do not owe it to luck.</source>
        <translation>Des règles qui réussissent depuis plusieurs départs ne le doivent pas à la chance.</translation>
    </message>
    <message>
        <source>The fittest so far, each with its fitness</source>
        <translation>Les meilleurs jusqu’ici, chacun avec son score</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>Génération %1 sur %2</translation>
    </message>
    <message>
        <source>Done. Pick a world, and adopt it.</source>
        <translation>Terminé. Choisissez un monde et adoptez-le.</translation>
    </message>
</context>
<context>
    <name>atomarium::ChargeEditor</name>
    <message>
        <source>Add a charge (+)</source>
        <translation>Ajouter une charge (+)</translation>
    </message>
    <message>
        <source>Remove the chosen charge (−)</source>
        <translation>Retirer la charge choisie (−)</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Click a charge on the atom, then a type. Equal types attract.
Keys: left and right choose a charge, and a digit sets its type.</source>
        <translation>Cliquez sur une charge de l’atome, puis sur un type. Les types égaux s’attirent.
Touches&#xa0;: gauche et droite choisissent une charge, et un chiffre fixe son type.</translation>
    </message>
    <message>
        <source>Pick its type</source>
        <translation>Choisir son type</translation>
    </message>
    <message>
        <source>Change a charge of %1</source>
        <translation>Modifier une charge de %1</translation>
    </message>
    <message>
        <source>Add a charge to %1</source>
        <translation>Ajouter une charge à %1</translation>
    </message>
    <message>
        <source>Remove a charge from %1</source>
        <translation>Retirer une charge de %1</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartPane</name>
    <message>
        <source>Against the step. Drag for a mean and a fit. The wheel zooms, a right drag pans, a double click shows all.</source>
        <translation>En fonction du pas. Faites glisser pour une moyenne et un ajustement. La molette zoome, le bouton droit déplace, un double clic montre tout.</translation>
    </message>
    <message>
        <source>&amp;Keep Curves for Comparison</source>
        <translation>&amp;Garder les courbes pour comparer</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, avant</translation>
    </message>
    <message>
        <source>&amp;Forget Kept Curves</source>
        <translation>&amp;Oublier les courbes gardées</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Show or hide this curve</source>
        <translation>Afficher ou masquer cette courbe</translation>
    </message>
    <message>
        <source>Logarithmic scale. Values of 0 and below are left out.</source>
        <translation>Échelle logarithmique. Les valeurs nulles ou négatives sont omises.</translation>
    </message>
    <message>
        <source>%1: mean %2.</source>
        <translation>%1&#xa0;: moyenne %2.</translation>
    </message>
    <message>
        <source>Slope %1 per %2.</source>
        <translation>Pente %1 par %2.</translation>
    </message>
    <message>
        <source>unit of time</source>
        <translation>unité de temps</translation>
    </message>
    <message>
        <source>Decay time %1 (%2 steps), toward %3.</source>
        <translation>Temps de décroissance %1 (%2 pas), vers %3.</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>Échelle &amp;logarithmique</translation>
    </message>
    <message>
        <source>Back to all charts (Esc)</source>
        <translation>Revenir à tous les graphiques (Échap)</translation>
    </message>
    <message>
        <source>Enlarge this chart</source>
        <translation>Agrandir ce graphique</translation>
    </message>
    <message>
        <source>Edit, compare, export or remove this chart</source>
        <translation>Modifier, comparer, exporter ou retirer ce graphique</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartsPanel</name>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Vector picture</source>
        <translation>Image vectorielle</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Ajouter un graphique</translation>
    </message>
    <message>
        <source>Export all charts</source>
        <translation>Exporter tous les graphiques</translation>
    </message>
    <message>
        <source>Export Charts</source>
        <translation>Exporter les graphiques</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>graphiques</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>graphique</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>Retirer un graphique</translation>
    </message>
    <message>
        <source>Enlarge all charts, or make them small again</source>
        <translation>Agrandir tous les graphiques, ou les réduire</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>L&amp;isser</translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation>Modifier un graphique</translation>
    </message>
    <message>
        <source>A scene without charts of its own shows energy and temperature.</source>
        <translation>Une scène sans graphiques à elle montre l’énergie et la température.</translation>
    </message>
    <message>
        <source>The tables are in %1.</source>
        <translation>Les tableaux sont dans %1.</translation>
    </message>
    <message>
        <source>Some of these tables exist already. Replace them?</source>
        <translation>Certains de ces tableaux existent déjà. Les remplacer ?</translation>
    </message>
    <message>
        <source>A table for each chart</source>
        <translation>Un tableau par graphique</translation>
    </message>
    <message>
        <source>One log of the standard measurements</source>
        <translation>Un journal des mesures standard</translation>
    </message>
</context>
<context>
    <name>atomarium::CommandSearch</name>
    <message>
        <source>Type a few letters, then press Enter</source>
        <translation>Tapez quelques lettres, puis Entrée</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Find a Command or Setting</source>
        <translation>Chercher une commande ou un réglage</translation>
    </message>
</context>
<context>
    <name>atomarium::Console</name>
    <message>
        <source>&quot;{0}&quot; is not {1}.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas {1}.</translation>
    </message>
    <message>
        <source>The output&apos;s format, if not by its extension: {0}</source>
        <translation>Le format de sortie, à défaut de l’extension&#xa0;: {0}</translation>
    </message>
    <message>
        <source>to the end of the protocol, or else 1000</source>
        <translation>jusqu’à la fin du protocole, sinon 1000</translation>
    </message>
    <message>
        <source>Simulates a scene without a window</source>
        <translation>Simule une scène sans fenêtre</translation>
    </message>
    <message>
        <source>Writes the final scene, in any format</source>
        <translation>Écrit la scène finale, dans n’importe quel format</translation>
    </message>
    <message>
        <source>Writes a frame every K steps: .xyz, .dump or .stream; - is standard output</source>
        <translation>Écrit une image tous les K pas&#xa0;: .xyz, .dump ou .stream&#xa0;; - est la sortie standard</translation>
    </message>
    <message>
        <source>What makes the steps</source>
        <translation>Le moteur qui calcule les pas</translation>
    </message>
    <message>
        <source>What starts LAMMPS, such as &quot;mpirun -np 2&quot;</source>
        <translation>Ce qui lance LAMMPS, comme &quot;mpirun -np 2&quot;</translation>
    </message>
    <message>
        <source>Writes LAMMPS&apos;s input into a folder, and runs nothing</source>
        <translation>Écrit l’entrée de LAMMPS dans un dossier, sans rien lancer</translation>
    </message>
    <message>
        <source>Writes the outputs from what LAMMPS has left in the deck&apos;s folder</source>
        <translation>Écrit les sorties d’après ce que LAMMPS a laissé dans le dossier des fichiers d’entrée</translation>
    </message>
    <message>
        <source>Draws a scene as a picture or a video</source>
        <translation>Dessine une scène en image ou en vidéo</translation>
    </message>
    <message>
        <source>.png, .svg, .mp4 or .gif; frame-%05d.png is a sequence</source>
        <translation>.png, .svg, .mp4 ou .gif&#xa0;; frame-%05d.png est une séquence</translation>
    </message>
    <message>
        <source>In pixels (default {0})</source>
        <translation>En pixels (par défaut {0})</translation>
    </message>
    <message>
        <source>A video&apos;s length</source>
        <translation>La durée d’une vidéo</translation>
    </message>
    <message>
        <source>Frames a second (default 30, and 25 for a GIF)</source>
        <translation>Images par seconde (par défaut 30, et 25 pour un GIF)</translation>
    </message>
    <message>
        <source>Steps between frames (default: the speed of the window)</source>
        <translation>Pas entre deux images (par défaut&#xa0;: la vitesse de la fenêtre)</translation>
    </message>
    <message>
        <source>Runs a scene for many values and seeds, and writes a row for each</source>
        <translation>Simule une scène pour plusieurs valeurs et graines, et écrit une ligne pour chacune</translation>
    </message>
    <message>
        <source>A parameter&apos;s values, also as KEY=A,B,C; can be repeated</source>
        <translation>Les valeurs d’un paramètre, aussi sous la forme KEY=A,B,C&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>Runs for each value, from the scene&apos;s seed up (default 1)</source>
        <translation>Simulations par valeur, à partir de la graine de la scène (par défaut 1)</translation>
    </message>
    <message>
        <source>The table of means over each run&apos;s second half</source>
        <translation>Le tableau des moyennes sur la seconde moitié de chaque simulation</translation>
    </message>
    <message>
        <source>Prints a command for each run that is left, for GNU parallel or Slurm</source>
        <translation>Affiche une commande par simulation restante, pour GNU parallel ou Slurm</translation>
    </message>
    <message>
        <source>Makes one run, counted from 1, and keeps it for --gather</source>
        <translation>Fait une seule simulation, comptée à partir de 1, et la garde pour --gather</translation>
    </message>
    <message>
        <source>Writes the table from the runs that were kept, and makes none</source>
        <translation>Écrit le tableau d’après les simulations gardées, sans en faire aucune</translation>
    </message>
    <message>
        <source>Plays a trajectory in a window</source>
        <translation>Lit une trajectoire dans une fenêtre</translation>
    </message>
    <message>
        <source>XYZ, a LAMMPS dump or Shay&apos;s stream; - is standard input</source>
        <translation>XYZ, un dump LAMMPS ou le flux de Shay&#xa0;; - est l’entrée standard</translation>
    </message>
    <message>
        <source>Breeds a scene&apos;s rules toward a goal</source>
        <translation>Fait évoluer les règles d’une scène vers un objectif</translation>
    </message>
    <message>
        <source>How many generations to judge (default 12)</source>
        <translation>Nombre de générations à évaluer (par défaut 12)</translation>
    </message>
    <message>
        <source>Candidates in each generation (default 16)</source>
        <translation>Candidats par génération (par défaut 16)</translation>
    </message>
    <message>
        <source>Writes the starting scene with the best rules</source>
        <translation>Écrit la scène de départ avec les meilleures règles</translation>
    </message>
    <message>
        <source>Writes each generation&apos;s best and mean fitness</source>
        <translation>Écrit le meilleur score et le score moyen de chaque génération</translation>
    </message>
    <message>
        <source>Writes a scene in another format</source>
        <translation>Écrit une scène dans un autre format</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Le fichier à écrire</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a line break, and cannot stand in a command of one line.</source>
        <translation>«&#xa0;{0}&#xa0;» contient un saut de ligne et ne peut figurer dans une commande d’une seule ligne.</translation>
    </message>
    <message>
        <source>Run {0} ({1}seed {2}): {3}</source>
        <translation>Simulation {0} ({1}graine {2})&#xa0;: {3}</translation>
    </message>
    <message>
        <source>A scene, a file to import, or example:NAME</source>
        <translation>Une scène, un fichier à importer ou example:NAME</translation>
    </message>
    <message>
        <source>Changes a parameter, as in law.dt=0.002; can be repeated</source>
        <translation>Modifie un paramètre, comme law.dt=0.002&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>Replaces the scene&apos;s seed</source>
        <translation>Remplace la graine de la scène</translation>
    </message>
    <message>
        <source>For a file with atoms and no law (default lennard-jones)</source>
        <translation>Pour un fichier avec des atomes mais sans loi (par défaut lennard-jones)</translation>
    </message>
    <message>
        <source>How many more steps to make (default: {0})</source>
        <translation>Nombre de pas supplémentaires (par défaut&#xa0;: {0})</translation>
    </message>
    <message>
        <source>Shifts the atoms a little, so that each seed gives another run</source>
        <translation>Décale un peu les atomes, pour que chaque graine donne une autre simulation</translation>
    </message>
    <message>
        <source>Threads to use (default: all); the result is the same</source>
        <translation>Nombre de threads (par défaut&#xa0;: tous)&#xa0;; le résultat est le même</translation>
    </message>
    <message>
        <source>Steps between measurements (default 100)</source>
        <translation>Pas entre deux mesures (par défaut 100)</translation>
    </message>
    <message>
        <source>More columns: {0}</source>
        <translation>Colonnes supplémentaires&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Atomarium, a desktop lab for 2D particle worlds. Without a command, it opens the workbench.</source>
        <translation>Atomarium, un laboratoire de bureau pour les mondes de particules en 2D. Sans commande, il ouvre l’atelier.</translation>
    </message>
    <message>
        <source>Lists the built-in scenes</source>
        <translation>Liste les scènes intégrées</translation>
    </message>
    <message>
        <source>Stands in for Shay&apos;s 1988 program: his text in, his binary stream out</source>
        <translation>Remplace le programme de Shay de 1988&#xa0;: son texte en entrée, son flux binaire en sortie</translation>
    </message>
    <message>
        <source>{0}
Run with --help for the commands and their options.</source>
        <translation>{0}
Lancez avec --help pour voir les commandes et leurs options.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands before the command. Put the command first.</source>
        <translation>«&#xa0;{0}&#xa0;» précède la commande. Placez la commande en premier.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: {0}.</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation>Remarque&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Interrupted, but {0} was finished first.</source>
        <translation>Interrompu, mais {0} a d’abord été terminé.</translation>
    </message>
    <message>
        <source>Generation {0} of {1}, best {2:.4g}</source>
        <translation>Génération {0} sur {1}, meilleur score {2:.4g}</translation>
    </message>
    <message>
        <source>Interrupted before the first generation was judged, so nothing was written.</source>
        <translation>Interrompu avant l’évaluation de la première génération&#xa0;: rien n’a été écrit.</translation>
    </message>
    <message>
        <source>{0} of {1} generations, best fitness {2:.4g}</source>
        <translation>{0} générations sur {1}, meilleur score {2:.4g}</translation>
    </message>
    <message>
        <source>The workbench needs a display, and there is none. All commands but play work without one.</source>
        <translation>L’atelier a besoin d’un écran, et il n’y en a pas. Toutes les commandes sauf play s’en passent.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>The stream is binary, so send it to a file or a pipe: atomarium molecule &lt; in.txt &gt; out.stream</source>
        <translation>Le flux est binaire, envoyez-le donc vers un fichier ou un tube&#xa0;: atomarium molecule &lt; in.txt &gt; out.stream</translation>
    </message>
    <message>
        <source>Warning: some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>Avertissement&#xa0;: certaines valeurs dépassent les 16 bits du flux et ont été écrêtées.</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Send frames to it, as in: atomarium molecule &lt; in.txt | atomarium play -</source>
        <translation>L’entrée standard est un terminal. Envoyez-y des images, comme ceci&#xa0;: atomarium molecule &lt; in.txt | atomarium play -</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrée standard</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Pas {0} sur {1}</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} steps.</source>
        <translation>Interrompu après {0} pas sur {1}.</translation>
    </message>
    <message>
        <source>--size is &quot;{0}&quot;, but must be WIDTHxHEIGHT, each from 1 to {1}.</source>
        <translation>--size vaut «&#xa0;{0}&#xa0;», mais doit être LARGEURxHAUTEUR, chacune de 1 à {1}.</translation>
    </message>
    <message>
        <source>--seconds, --fps and --every are for a video, and {0} is a picture.</source>
        <translation>--seconds, --fps et --every concernent une vidéo, or {0} est une image.</translation>
    </message>
    <message>
        <source>{0} steps, {1} frames, {2:.1f} s of video</source>
        <translation>{0} pas, {1} images, {2:.1f} s de vidéo</translation>
    </message>
    <message>
        <source>--launcher and --deck need --engine lammps.</source>
        <translation>--launcher et --deck nécessitent --engine lammps.</translation>
    </message>
    <message>
        <source>Warning: {0}</source>
        <translation>Avertissement&#xa0;: {0}</translation>
    </message>
    <message>
        <source>LAMMPS cannot express the measurement {0}, which follows each step.</source>
        <translation>LAMMPS ne peut pas exprimer la mesure {0}, qui suit chaque pas.</translation>
    </message>
    <message>
        <source>In {0}, run: lmp -in {1}
Then repeat this command with --gather.</source>
        <translation>Dans {0}, lancez&#xa0;: lmp -in {1}
Répétez ensuite cette commande avec --gather.</translation>
    </message>
    <message>
        <source>--format needs --out or --trajectory.</source>
        <translation>--format nécessite --out ou --trajectory.</translation>
    </message>
    <message>
        <source>--measure adds columns to the log, so it needs --log.</source>
        <translation>--measure ajoute des colonnes au journal et nécessite donc --log.</translation>
    </message>
    <message>
        <source>{0} steps, {1} atoms, {2:.3g} s, {3:.0f} steps/s, {4:.3g} million atom-steps/s</source>
        <translation>{0} pas, {1} atomes, {2:.3g} s, {3:.0f} pas/s, {4:.3g} millions d’atomes-pas/s</translation>
    </message>
    <message>
        <source>Interrupted while opening the scene. Nothing was written.</source>
        <translation>Interrompu pendant l’ouverture de la scène. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>{0} names the same file as {1}, and would replace it.</source>
        <translation>{0} désigne le même fichier que {1} et le remplacerait.</translation>
    </message>
    <message>
        <source>--only is {0}, but the sweep has {1} runs.</source>
        <translation>--only vaut {0}, mais le balayage compte {1} simulations.</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers, since nothing in the scene is random. --jitter makes them differ.</source>
        <translation>Toutes les graines ont donné les mêmes nombres, car rien n’est aléatoire dans la scène. --jitter les différencie.</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} runs. The same command goes on from there.</source>
        <translation>Interrompu après {0} simulations sur {1}. La même commande reprend à partir de là.</translation>
    </message>
    <message>
        <source>{0} of the runs blew up. Their rows have empty cells.</source>
        <translation>Simulations ayant divergé&#xa0;: {0}. Leurs lignes ont des cellules vides.</translation>
    </message>
    <message>
        <source>Runs are kept beside --out, so it must name a file.</source>
        <translation>Les simulations sont gardées à côté de --out, qui doit donc désigner un fichier.</translation>
    </message>
    <message>
        <source>{0} of the {1} runs are missing, and the first is run {2}. --print-commands lists them; without --gather, they are made here.</source>
        <translation>Il manque {0} des {1} simulations, à commencer par la simulation {2}. --print-commands les liste&#xa0;; sans --gather, elles sont faites ici.</translation>
    </message>
    <message>
        <source>Going on, with {0} of {1} runs done.</source>
        <translation>Reprise, avec {0} simulations faites sur {1}.</translation>
    </message>
    <message>
        <source>Writes energies, temperature and pressure; - is standard output</source>
        <translation>Écrit les énergies, la température et la pression&#xa0;; - est la sortie standard</translation>
    </message>
    <message>
        <source>Seconds between the checkpoints from which the same command goes on after a kill (default 30; 0 for none)</source>
        <translation>Secondes entre les points de reprise d’où la même commande repart après un arrêt forcé (par défaut&#xa0;: 30&#xa0;; 0 pour aucun)</translation>
    </message>
    <message>
        <source>What makes the steps: cpu (default), gpu, or a number that the command devices lists</source>
        <translation>Ce qui calcule les pas&#xa0;: cpu (par défaut), gpu ou un numéro que donne la commande devices</translation>
    </message>
    <message>
        <source>More about each atom, in XYZ or a dump: {0}</source>
        <translation>Davantage sur chaque atome, en XYZ ou dans un dump&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 the run or a write failed; 2 bad input or usage; 128 + the signal if interrupted.</source>
        <translation>Code de sortie&#xa0;: 0 terminé&#xa0;; 1 échec de la simulation ou d’une écriture&#xa0;; 2 entrée ou usage incorrect&#xa0;; 128 + le signal en cas d’interruption.</translation>
    </message>
    <message>
        <source>Lists the processor and the graphics cards</source>
        <translation>Liste le processeur et les cartes graphiques</translation>
    </message>
    <message>
        <source>This computer&apos;s processor (threads: {0})</source>
        <translation>Le processeur de cet ordinateur (threads&#xa0;: {0})</translation>
    </message>
    <message>
        <source>Interrupted. The outputs hold the best so far.</source>
        <translation>Interrompu. Les sorties contiennent le meilleur résultat obtenu jusqu’ici.</translation>
    </message>
    <message>
        <source>Interrupted. The stream has fewer frames than its header announces.</source>
        <translation>Interrompu. Le flux contient moins d’images que son en-tête n’en annonce.</translation>
    </message>
    <message>
        <source>Only one output can go to standard output.</source>
        <translation>Une seule sortie peut aller sur la sortie standard.</translation>
    </message>
    <message>
        <source>--columns needs an output in extended XYZ or a LAMMPS dump.</source>
        <translation>--columns nécessite une sortie en XYZ étendu ou un dump LAMMPS.</translation>
    </message>
    <message>
        <source>Players show a GIF at {0} frames a second at most, so it gets that many, {1} steps apart.</source>
        <translation>Les lecteurs affichent un GIF à {0} images par seconde au plus&#xa0;: il en reçoit donc autant, espacées de {1} pas.</translation>
    </message>
    <message>
        <source>The same command goes on from the last checkpoint.</source>
        <translation>La même commande repart du dernier point de reprise.</translation>
    </message>
    <message>
        <source>A run on LAMMPS has no checkpoints.</source>
        <translation>Une simulation avec LAMMPS n’a pas de points de reprise.</translation>
    </message>
    <message>
        <source>--device is for Atomarium&apos;s own engine, and not for LAMMPS.</source>
        <translation>--device concerne le moteur d’Atomarium, et non LAMMPS.</translation>
    </message>
    <message>
        <source>--checkpoint needs an output, and the log and the trajectory must be files.</source>
        <translation>--checkpoint nécessite une sortie, et le journal et la trajectoire doivent être des fichiers.</translation>
    </message>
    <message>
        <source>Going on from {0}, with {1} steps done.</source>
        <translation>Reprise depuis {0}, avec {1} pas faits.</translation>
    </message>
    <message>
        <source>Cannot go on from {0}. {1} Delete that folder to start afresh.</source>
        <translation>Impossible de reprendre depuis {0}. {1} Supprimez ce dossier pour repartir de zéro.</translation>
    </message>
    <message>
        <source>{0} stays as it was. The rows so far are in {1}.</source>
        <translation>{0} reste inchangé. Les lignes déjà obtenues sont dans {1}.</translation>
    </message>
    <message>
        <source>{0} runs of {1} steps</source>
        <translation>{0} simulations de {1} pas</translation>
    </message>
    <message>
        <source>The steps are made on {0}.</source>
        <translation>Les pas sont calculés sur {0}.</translation>
    </message>
    <message>
        <source>Takes the scene as it was at a step of its experiment, or at its start or end</source>
        <translation>Prend la scène telle qu’elle était à un pas de son expérience, ou à son début (start) ou à sa fin (end)</translation>
    </message>
    <message>
        <source>Goes through the scene&apos;s experiment again, with its edits</source>
        <translation>Rejoue l’expérience de la scène, avec ses modifications</translation>
    </message>
    <message>
        <source>--from is &quot;{0}&quot;, but must be start, end or a step from {1} to {2}.</source>
        <translation>--from vaut « {0} », mais doit être start, end ou un pas de {1} à {2}.</translation>
    </message>
    <message>
        <source>{0} holds no experiment. The window saves one with a scene that has run.</source>
        <translation>{0} ne contient pas d’expérience. La fenêtre en enregistre une avec toute scène qui a été simulée.</translation>
    </message>
    <message>
        <source>The scene had no room for its earlier edits, so the replay begins at step {0}.</source>
        <translation>La scène n’avait pas de place pour ses premières modifications : la relecture commence donc au pas {0}.</translation>
    </message>
    <message>
        <source>--replay shows the experiment as it was, so only its look and its camera can be changed. To try other rules, use --from start in its place.</source>
        <translation>--replay montre l’expérience telle qu’elle était : seules son apparence et sa caméra peuvent changer. Pour essayer d’autres règles, utilisez plutôt --from start.</translation>
    </message>
    <message>
        <source>--replay needs Atomarium&apos;s own engine, and has no checkpoints.</source>
        <translation>--replay demande le moteur d’Atomarium et n’a pas de points de reprise.</translation>
    </message>
    <message>
        <source>0 for a picture; for a video, the protocol, the shots or ten seconds</source>
        <translation>0 pour une image ; pour une vidéo, le protocole, les plans ou dix secondes</translation>
    </message>
    <message>
        <source>No outline of the box and no margin; a periodic world repeats</source>
        <translation>Ni contour de la boîte ni marge ; un monde périodique se répète</translation>
    </message>
    <message>
        <source>Leaves the background out of a PNG, a sequence or an SVG</source>
        <translation>Omet le fond d’un PNG, d’une séquence ou d’un SVG</translation>
    </message>
    <message>
        <source>The video&apos;s end fades into its start</source>
        <translation>La fin de la vidéo se fond dans son début</translation>
    </message>
    <message>
        <source>How much of the time between frames is exposed, from 0 to 1</source>
        <translation>La part du temps entre les images qui est exposée, de 0 à 1</translation>
    </message>
    <message>
        <source>A scene, or example:NAME, whose look and colours to draw with</source>
        <translation>Une scène, ou example:NAME, dont reprendre l’apparence et les couleurs</translation>
    </message>
    <message>
        <source>Or any measurement: psi6 for much of it, min:psi6 for little, and psi6=0.5 for that value.</source>
        <translation>Ou toute mesure : psi6 pour en avoir beaucoup, min:psi6 pour peu, et psi6=0.5 pour cette valeur.</translation>
    </message>
    <message>
        <source>From how many starts each candidate is judged (default 3)</source>
        <translation>Nombre de départs sur lesquels chaque candidat est jugé (3 par défaut)</translation>
    </message>
    <message>
        <source>Tries many rules, and keeps those that behave most unlike each other</source>
        <translation>Essaie de nombreuses règles et garde celles dont les comportements diffèrent le plus</translation>
    </message>
    <message>
        <source>How many worlds to keep (default 16)</source>
        <translation>Nombre de mondes à garder (16 par défaut)</translation>
    </message>
    <message>
        <source>How many rules to try (default 300)</source>
        <translation>Nombre de règles à essayer (300 par défaut)</translation>
    </message>
    <message>
        <source>Mutates the scene&apos;s rules by about this much, such as 0.1, and rolls none</source>
        <translation>Mute les règles de la scène d’environ cette part, par exemple 0.1, sans en tirer aucune</translation>
    </message>
    <message>
        <source>Tries the rules on a piece of the scene with about so many atoms</source>
        <translation>Essaie les règles sur un morceau de la scène d’environ ce nombre d’atomes</translation>
    </message>
    <message>
        <source>Gets a scene for each world, atlas.png and atlas.csv</source>
        <translation>Reçoit une scène par monde, atlas.png et atlas.csv</translation>
    </message>
    <message>
        <source>Writes the table in the scene&apos;s real units, and names them</source>
        <translation>Écrit le tableau dans les unités réelles de la scène, et les nomme</translation>
    </message>
    <message>
        <source>Writes the density, temperature and flow in strips, as means over the second half of the run</source>
        <translation>Écrit la densité, la température et l’écoulement par bandes, en moyenne sur la seconde moitié de la simulation</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other (default x)</source>
        <translation>La direction dans laquelle les bandes se suivent (par défaut x)</translation>
    </message>
    <message>
        <source>The number of strips (default 20)</source>
        <translation>Le nombre de bandes (par défaut 20)</translation>
    </message>
    <message>
        <source>An atlas has many files, so --out must name a folder.</source>
        <translation>Un atlas compte plusieurs fichiers : --out doit donc désigner un dossier.</translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}</source>
        <translation>Impossible de créer le dossier {0} : {1}</translation>
    </message>
    <message>
        <source>The files from {0} on are older, and no part of this atlas.</source>
        <translation>Les fichiers à partir de {0} sont plus anciens et ne font pas partie de cet atlas.</translation>
    </message>
    <message>
        <source>--trials is {0}, but must be at least --count, which is {1}.</source>
        <translation>--trials vaut {0}, mais doit valoir au moins --count, soit {1}.</translation>
    </message>
    <message>
        <source>--steps must be at least 1, or no world could be judged.</source>
        <translation>--steps doit valoir au moins 1, sinon aucun monde ne pourrait être jugé.</translation>
    </message>
    <message>
        <source>{0} of {1} trials done</source>
        <translation>{0} essais terminés sur {1}</translation>
    </message>
    <message>
        <source>{0} worlds from {1} trials, of which {2} were dead and {3} blew up</source>
        <translation>{0} mondes issus de {1} essais, dont {2} étaient morts et {3} ont divergé</translation>
    </message>
    <message>
        <source>Interrupted before a world was found, so nothing was written.</source>
        <translation>Interrompu avant qu’un monde soit trouvé : rien n’a été écrit.</translation>
    </message>
    <message>
        <source>No world was alive, so nothing was written.</source>
        <translation>Aucun monde n’était vivant : rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Interrupted. The folder holds the atlas so far.</source>
        <translation>Interrompu. Le dossier contient l’atlas obtenu jusqu’ici.</translation>
    </message>
    <message>
        <source>Too few worlds were alive and different to fill the atlas. Try more trials or more atoms, or unlock a species.</source>
        <translation>Trop peu de mondes étaient vivants et différents pour remplir l’atlas. Augmentez les essais ou les atomes, ou déverrouillez une espèce.</translation>
    </message>
    <message>
        <source>Generation 1 of {0}</source>
        <translation>Génération 1 sur {0}</translation>
    </message>
    <message>
        <source>Every candidate blew up, or had no value of {0}. Nothing was written.</source>
        <translation>Tous les candidats ont divergé ou n’avaient pas de valeur de {0}. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>--loop is for a video, and {0} is a picture.</source>
        <translation>--loop s’applique à une vidéo, et {0} est une image.</translation>
    </message>
    <message>
        <source>{0} cannot be transparent. Write a sequence such as frame-%05d.png, which video editors read.</source>
        <translation>{0} ne peut pas être transparent. Écrivez une séquence comme frame-%05d.png, que les logiciels de montage savent lire.</translation>
    </message>
    <message>
        <source>An SVG cannot show motion blur. Write a PNG.</source>
        <translation>Un SVG ne peut pas montrer de flou de mouvement. Écrivez un PNG.</translation>
    </message>
    <message>
        <source>The camera is set, so the scene&apos;s shots are left out.</source>
        <translation>La caméra est imposée, donc les plans de la scène sont ignorés.</translation>
    </message>
    <message>
        <source>The run did not reach its second half, so it has no profile.</source>
        <translation>La simulation n’a pas atteint sa seconde moitié, et n’a donc pas de profil.</translation>
    </message>
    <message>
        <source>--real-units needs a scene with real units. Under a molecular law, --set units=argon gives it some.</source>
        <translation>--real-units demande une scène en unités réelles. Sous une loi moléculaire, --set units=argon lui en donne.</translation>
    </message>
    <message>
        <source>{0} of {1} runs done</source>
        <translation>{0} simulations terminées sur {1}</translation>
    </message>
</context>
<context>
    <name>atomarium::ControlsPanel</name>
    <message>
        <source>Pin a parameter</source>
        <translation>Épingler un paramètre</translation>
    </message>
    <message>
        <source>Right-click any setting to pin it here.</source>
        <translation>Un clic droit sur un réglage l’épingle ici.</translation>
    </message>
    <message>
        <source>Show as a Lesson</source>
        <translation>Afficher en leçon</translation>
    </message>
    <message>
        <source>Change its label and range</source>
        <translation>Modifier son libellé et sa plage</translation>
    </message>
    <message>
        <source>Move this control up</source>
        <translation>Monter cette commande</translation>
    </message>
    <message>
        <source>Move this control down</source>
        <translation>Descendre cette commande</translation>
    </message>
    <message>
        <source>Unpin this control</source>
        <translation>Désépingler cette commande</translation>
    </message>
    <message>
        <source>Move a control</source>
        <translation>Déplacer une commande</translation>
    </message>
</context>
<context>
    <name>atomarium::DeviceMenu</name>
    <message>
        <source>Run O&amp;n</source>
        <translation>&amp;Calculer sur</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Run on the CPU</source>
        <translation>Calculer sur le CPU</translation>
    </message>
    <message>
        <source>No graphics card with a Vulkan driver was found</source>
        <translation>Aucune carte graphique avec un pilote Vulkan n’a été trouvée</translation>
    </message>
    <message>
        <source>This large scene may run faster on your graphics card, %1. You can switch at any time under Run ▸ Run On.</source>
        <translation>Cette grande scène tournerait peut-être plus vite sur votre carte graphique, %1. Vous pouvez changer à tout moment dans Simuler ▸ Calculer sur.</translation>
    </message>
    <message>
        <source>Run on the Graphics Card</source>
        <translation>Calculer sur la carte graphique</translation>
    </message>
</context>
<context>
    <name>atomarium::Document</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>Modifier %1 de %2</translation>
    </message>
    <message>
        <source>Change thermostat: %1</source>
        <translation>Modifier le thermostat&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change box: %1</source>
        <translation>Modifier la boîte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>atomarium::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Places the copied atoms at the pointer, or as near as there is room.</source>
        <translation>Place les atomes copiés au pointeur, ou aussi près que la place le permet.</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Clear &amp;Scene</source>
        <translation>&amp;Vider la scène</translation>
    </message>
    <message>
        <source>Deletes every atom, and keeps the species and the rules.</source>
        <translation>Supprime tous les atomes, et garde les espèces et les règles.</translation>
    </message>
    <message>
        <source>Clear scene</source>
        <translation>Vider la scène</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>Supprimer le lien</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln atom(s)</source>
        <translation>
            <numerusform>Supprimer %Ln atome</numerusform>
            <numerusform>Supprimer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a matrix</source>
        <translation>Coller une matrice</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Coller %1</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln atom(s)</source>
        <translation>
            <numerusform>Coller %Ln atome</numerusform>
            <numerusform>Coller %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Dupliquer %1</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln atom(s)</source>
        <translation>
            <numerusform>Dupliquer %Ln atome</numerusform>
            <numerusform>Dupliquer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Delete angle</source>
        <translation>Supprimer l’angle</translation>
    </message>
</context>
<context>
    <name>atomarium::EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Click or drag over atoms to delete them.</source>
        <translation>Cliquez ou glissez sur des atomes pour les supprimer.</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln atom(s)</source>
        <translation>
            <numerusform>Gommer %Ln atome</numerusform>
            <numerusform>Gommer %Ln atomes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ExampleGrid</name>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
</context>
<context>
    <name>atomarium::FieldCurve</name>
    <message>
        <source>Drag the handles. Double click the last to switch the taper. The dashed curve is the reverse pair.</source>
        <translation>Faites glisser les poignées. Un double clic sur la dernière bascule l’atténuation. La courbe en tirets est la paire inverse.</translation>
    </message>
    <message>
        <source>Reshape a force field</source>
        <translation>Remodeler un champ de force</translation>
    </message>
</context>
<context>
    <name>atomarium::FileController</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Cannot open the pasted text. %1</source>
        <translation>Impossible d’ouvrir le texte collé. %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Ouvrir une scène</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Enregistrer la scène</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>Image de la vue</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Nothing was exported: the ending &quot;.%1&quot; stands for no format.</source>
        <translation>Rien n’a été exporté&#xa0;: l’extension «&#xa0;.%1&#xa0;» ne correspond à aucun format.</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>Impossible d’ouvrir %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Fichier modifié</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on the disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a changé sur le disque depuis son ouverture ou son enregistrement ici. L’écraser fait perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
</context>
<context>
    <name>atomarium::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or around the whole box. An empty box that wraps around is sized to fit the lattice.</source>
        <translation>Glissez d’un coin à l’autre, ou autour de la boîte. Une boîte périodique vide s’ajuste au réseau.</translation>
    </message>
    <message>
        <source>Drag from the centre outward. Places that are taken stay as they are.</source>
        <translation>Glissez du centre vers l’extérieur. Les places occupées restent telles quelles.</translation>
    </message>
    <message>
        <source>The ring&apos;s hole, as a share of its radius</source>
        <translation>Le trou de l’anneau, en proportion de son rayon</translation>
    </message>
    <message>
        <source>Fill by spacing or by count</source>
        <translation>Remplir selon l’espacement ou le nombre</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Left empty, it is the distance at which the atoms rest.</source>
        <translation>Laissé vide, c’est la distance de repos des atomes.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln atom(s)</source>
        <translation>
            <numerusform>Remplir avec %Ln atome</numerusform>
            <numerusform>Remplir avec %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>The Palette&apos;s Current Species</source>
        <translation>Espèce actuelle de la palette</translation>
    </message>
    <message>
        <source>All Species</source>
        <translation>Toutes les espèces</translation>
    </message>
    <message>
        <source>Current species</source>
        <translation>Espèce actuelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln species</source>
        <translation>
            <numerusform>%Ln espèce</numerusform>
            <numerusform>%Ln espèces</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a region to fill it with copies of the stamp, each at a random turn.</source>
        <translation>Tracez une région pour la remplir de copies du tampon, chacune tournée au hasard.</translation>
    </message>
    <message>
        <source>The species to mix, or the stamp to fill with</source>
        <translation>Les espèces à mélanger, ou le tampon de remplissage</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln stamp(s)</source>
        <translation>
            <numerusform>Remplir avec %Ln tampon</numerusform>
            <numerusform>Remplir avec %Ln tampons</numerusform>
        </translation>
    </message>
    <message>
        <source>Stamp: %1</source>
        <translation>Tampon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type a word above, then drag the rectangle that it should fit.</source>
        <translation>Tapez un mot ci-dessus, puis tracez le rectangle où il doit tenir.</translation>
    </message>
    <message>
        <source>Choose a picture above, then drag its rectangle. Each atom gets the species that is nearest in colour.</source>
        <translation>Choisissez une image ci-dessus, puis tracez son rectangle. Chaque atome reçoit l’espèce de la couleur la plus proche.</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Salut</translation>
    </message>
    <message>
        <source>The word to fill</source>
        <translation>Le mot à remplir</translation>
    </message>
    <message>
        <source>Choose the font</source>
        <translation>Choisir la police</translation>
    </message>
    <message>
        <source>The picture to fill</source>
        <translation>L’image à remplir</translation>
    </message>
    <message>
        <source>Fill with a Picture</source>
        <translation>Remplir avec une image</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>atomarium::Fold</name>
    <message>
        <source>Show or hide the other settings</source>
        <translation>Afficher ou masquer les autres réglages</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ForceCurve</name>
    <message>
        <source>Force curve</source>
        <translation>Courbe de force</translation>
    </message>
    <message>
        <source>attracts</source>
        <translation>attire</translation>
    </message>
    <message>
        <source>repels</source>
        <translation>repousse</translation>
    </message>
    <message>
        <source>Distance %1: force %2</source>
        <translation>Distance %1&#xa0;: force %2</translation>
    </message>
    <message>
        <source>At rest %1 apart</source>
        <translation>Au repos à une distance de %1</translation>
    </message>
    <message>
        <source>Force against distance</source>
        <translation>Force selon la distance</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaCurves</name>
    <message>
        <source>energy</source>
        <translation>énergie</translation>
    </message>
    <message>
        <source>At %1: energy %2, force %3</source>
        <translation>À %1&#xa0;: énergie %2, force %3</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaEditor</name>
    <message>
        <source>The formula is not finite at the distance %1. A run stops when two atoms need it.</source>
        <translation>La formule n’est pas finie à la distance %1. La simulation s’arrête si deux atomes en ont besoin.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>What the formula gives</source>
        <translation>Ce que donne la formule</translation>
    </message>
    <message>
        <source>An energy, whose slope is the force, or the force toward the partner.</source>
        <translation>Une énergie, dont la pente est la force, ou la force vers le partenaire.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Replaces the formula with a well-known one</source>
        <translation>Remplace la formule par une formule connue</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Partir de %1</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>L’espèce qui est déplacée</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>L’espèce qu’elle voit</translation>
    </message>
    <message>
        <source>near</source>
        <translation>près de</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>Modifier la formule</translation>
    </message>
    <message>
        <source>Edit as a formula</source>
        <translation>Modifier comme formule</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>r is the distance, and any other name becomes a slider. There are exp, log, sqrt, sin, cos, tanh, abs, min, max, step and select, and each atom&apos;s mass_i, radius_i and charge_i, with _j for its partner.</source>
        <translation>r est la distance, et tout autre nom devient un curseur. Il y a exp, log, sqrt, sin, cos, tanh, abs, min, max, step et select, ainsi que mass_i, radius_i et charge_i pour chaque atome, avec _j pour son partenaire.</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaParameterRow</name>
    <message>
        <source>Give %1 one value for all species</source>
        <translation>Donner à %1 une valeur pour toutes les espèces</translation>
    </message>
    <message>
        <source>Give %1 a value for each pair of species</source>
        <translation>Donner à %1 une valeur par paire d’espèces</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>La plage de %1</translation>
    </message>
    <message>
        <source>&amp;Lowest value</source>
        <translation>Valeur &amp;minimale</translation>
    </message>
    <message>
        <source>&amp;Highest value</source>
        <translation>Valeur ma&amp;ximale</translation>
    </message>
    <message>
        <source>From %1…</source>
        <translation>De %1…</translation>
    </message>
    <message>
        <source>Up to %1…</source>
        <translation>Jusqu’à %1…</translation>
    </message>
    <message>
        <source>Leave Out of Rolls</source>
        <translation>Exclure des tirages</translation>
    </message>
</context>
<context>
    <name>atomarium::FrameView</name>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>atomarium::FullScreenBar</name>
    <message>
        <source>Hide this bar, until the pointer reaches the bottom edge</source>
        <translation>Masquer cette barre jusqu’à ce que le pointeur atteigne le bord inférieur</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <translation>Quitter le plein écran (Échap)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atome</numerusform>
            <numerusform>%Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>Température %1</translation>
    </message>
</context>
<context>
    <name>atomarium::GalleryDialog</name>
    <message>
        <source>Search by name, author or topic</source>
        <translation>Chercher par nom, auteur ou sujet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>&amp;Open and Run</source>
        <translation>&amp;Ouvrir et lancer</translation>
    </message>
    <message>
        <source>No example has these words.</source>
        <translation>Aucun exemple ne contient ces mots.</translation>
    </message>
</context>
<context>
    <name>atomarium::GroupSection</name>
    <message>
        <source>Its own thermostat</source>
        <translation>Son propre thermostat</translation>
    </message>
    <message>
        <source>Its atoms</source>
        <translation>Ses atomes</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Pin its atoms (P) to drive them and read the force.</source>
        <translation>Fixez ses atomes (P) pour les entraîner et lire la force.</translation>
    </message>
    <message>
        <source>The sample carries: %1, %2</source>
        <translation>L’échantillon porte : %1, %2</translation>
    </message>
    <message>
        <source>Force on it, with all drag: %1, %2</source>
        <translation>Force subie, frottements compris : %1, %2</translation>
    </message>
</context>
<context>
    <name>atomarium::Guide</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Step 1 of 4: place two atoms. Click in the scene, and again a little further on.</source>
        <translation>Étape 1 sur 4&#xa0;: placez deux atomes. Cliquez dans la scène, puis de nouveau un peu plus loin.</translation>
    </message>
    <message>
        <source>Step 2 of 4: press Space to run. Atoms pull from afar and push when close.</source>
        <translation>Étape 2 sur 4&#xa0;: appuyez sur Espace pour simuler. Les atomes s’attirent de loin et se repoussent de près.</translation>
    </message>
    <message>
        <source>Step 3 of 4: point at the energy chart to read it. Kinetic and potential energy take turns, and their total stays level.</source>
        <translation>Étape 3 sur 4&#xa0;: pointez le graphique d’énergie pour le lire. Les énergies cinétique et potentielle alternent, et leur total reste constant.</translation>
    </message>
    <message>
        <source>Step 4 of 4: the chart shows the values at the step that you point at. Now press Ctrl+Z to undo the run.</source>
        <translation>Étape 4 sur 4&#xa0;: le graphique donne les valeurs au pas que vous pointez. Appuyez maintenant sur Ctrl+Z pour annuler la simulation.</translation>
    </message>
    <message>
        <source>That is all. Anything can be undone, so try things out.</source>
        <translation>C’est tout. Tout peut être annulé, alors n’hésitez pas à essayer.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>New here? Start the guide</source>
        <translation>Première visite ? Lancer le guide</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>Placer deux atomes, simuler, lire le graphique et annuler.</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Fermer ce message</translation>
    </message>
</context>
<context>
    <name>atomarium::HandTool</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Drag what lies in the circle, and let go in motion to throw it. The scene runs meanwhile.</source>
        <translation>Glissez ce qui est dans le cercle, et lâchez en mouvement pour le lancer. La simulation continue.</translation>
    </message>
    <message>
        <source>Hold the button down to work on the atoms in the circle. The scene runs meanwhile.</source>
        <translation>Maintenez le bouton pour agir sur les atomes du cercle. La simulation continue.</translation>
    </message>
    <message>
        <source>What the hand does</source>
        <translation>Ce que fait la main</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Pousser</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Remuer</translation>
    </message>
    <message>
        <source>Hand: %1</source>
        <translation>Main&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Choose an entry to go back or on to it.</source>
        <translation>Choisissez une entrée pour y revenir ou y avancer.</translation>
    </message>
</context>
<context>
    <name>atomarium::Inspector</name>
    <message>
        <source>‹ World settings</source>
        <translation>‹ Réglages du monde</translation>
    </message>
    <message>
        <source>Deselect, and show the settings of the whole world (Esc)</source>
        <translation>Désélectionner et afficher les réglages du monde entier (Échap)</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Relevés</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>About this scene</source>
        <translation>À propos de la scène</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pression</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>Plus grande molécule</translation>
    </message>
    <message>
        <source>Every pair counts. A cutoff makes a large scene faster.</source>
        <translation>Chaque paire compte. Une coupure accélère une grande scène.</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>Chercher un réglage</translation>
    </message>
    <message>
        <source>This scene has no such setting.</source>
        <translation>Cette scène n’a pas ce réglage.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Force de Coulomb</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Barostat</source>
        <translation>Barostat</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemPage</name>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Émetteur</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Zone de freinage</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Champ électrique</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemTool</name>
    <message>
        <source>Sources and Fields</source>
        <translation>Sources et champs</translation>
    </message>
    <message>
        <source>Click to place an attractor, or drag out the circle where it pulls hardest.</source>
        <translation>Cliquez pour placer un attracteur, ou tracez le cercle où il attire le plus.</translation>
    </message>
    <message>
        <source>Click to place an emitter of the palette&apos;s current species, or drag to aim it.</source>
        <translation>Cliquez pour placer un émetteur de l’espèce actuelle, ou glissez pour l’orienter.</translation>
    </message>
    <message>
        <source>Click to place a zone that slows atoms, or drag out its size.</source>
        <translation>Cliquez pour placer une zone qui freine les atomes, ou glissez pour la dimensionner.</translation>
    </message>
    <message>
        <source>What to place</source>
        <translation>Ce qu’il faut placer</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Émetteur</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Zone de freinage</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Click to place a field that pushes charged atoms, or drag out its size.</source>
        <translation>Cliquez pour placer un champ qui pousse les atomes chargés, ou faites glisser pour fixer sa taille.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Champ électrique</translation>
    </message>
</context>
<context>
    <name>atomarium::JobDialog</name>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Pas %1 sur %2</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Arrê&amp;ter</translation>
    </message>
</context>
<context>
    <name>atomarium::LabCommands</name>
    <message>
        <source>Render a &amp;Picture or Video…</source>
        <translation>Rendre &amp;une image ou une vidéo…</translation>
    </message>
    <message>
        <source>PNG, SVG, MP4 or GIF, at any size.</source>
        <translation>PNG, SVG, MP4 ou GIF, de n’importe quelle taille.</translation>
    </message>
    <message>
        <source>Export a Tra&amp;jectory…</source>
        <translation>Exporter une &amp;trajectoire…</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Play a &amp;Trajectory…</source>
        <translation>&amp;Lire une trajectoire…</translation>
    </message>
    <message>
        <source>Plays extended XYZ, a LAMMPS dump or Shay&apos;s stream.</source>
        <translation>Lit du XYZ étendu, un dump LAMMPS ou le flux de Shay.</translation>
    </message>
    <message>
        <source>Play a Trajectory</source>
        <translation>Lire une trajectoire</translation>
    </message>
    <message>
        <source>Trajectories (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</source>
        <translation>Trajectoires (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Swee&amp;p…</source>
        <translation>&amp;Balayage…</translation>
    </message>
    <message>
        <source>Runs the scene for many values of a parameter, and charts the results.</source>
        <translation>Simule la scène pour plusieurs valeurs d’un paramètre et trace les résultats.</translation>
    </message>
    <message>
        <source>Run on LA&amp;MMPS…</source>
        <translation>&amp;Simuler avec LAMMPS…</translation>
    </message>
    <message>
        <source>Runs a molecular scene on LAMMPS, or exports its input deck.</source>
        <translation>Simule une scène moléculaire avec LAMMPS, ou exporte ses fichiers d’entrée.</translation>
    </message>
    <message>
        <source>Writes the experiment or a new run as frames, for OVITO, ASE or the player.</source>
        <translation>Écrit l’expérience ou une nouvelle simulation image par image, pour OVITO, ASE ou le lecteur.</translation>
    </message>
</context>
<context>
    <name>atomarium::LammpsDialog</name>
    <message>
        <source>Run on LAMMPS</source>
        <translation>Simuler avec LAMMPS</translation>
    </message>
    <message>
        <source>None, or such as: mpirun -np 2</source>
        <translation>Aucun, ou par exemple&#xa0;: mpirun -np 2</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>&amp;Pas</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>&amp;Lanceur</translation>
    </message>
    <message>
        <source>&amp;Export the Deck…</source>
        <translation>&amp;Exporter l’entrée…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simuler</translation>
    </message>
    <message>
        <source>The atoms come back as one entry of the history. For a cluster, export the deck into a folder.</source>
        <translation>Les atomes reviennent comme une seule entrée de l’historique. Pour une grappe de calcul, exportez les fichiers d’entrée dans un dossier.</translation>
    </message>
    <message>
        <source>Stopped. The scene is as it was.</source>
        <translation>Arrêté. La scène est inchangée.</translation>
    </message>
    <message>
        <source>Run on LAMMPS to step %1</source>
        <translation>Simuler avec LAMMPS jusqu’au pas %1</translation>
    </message>
    <message>
        <source>Folder for the Deck</source>
        <translation>Dossier des fichiers d’entrée</translation>
    </message>
    <message>
        <source>Wrote the deck. In %1, run: lmp -in %2</source>
        <translation>Les fichiers d’entrée sont écrits. Dans %1, lancez&#xa0;: lmp -in %2</translation>
    </message>
</context>
<context>
    <name>atomarium::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when Atomarium next starts.</source>
        <translation>La langue changera au prochain démarrage d’Atomarium.</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Langue du système</translation>
    </message>
</context>
<context>
    <name>atomarium::LessonView</name>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Puts the atoms and the controls back as they were at the start</source>
        <translation>Remet les atomes et les commandes comme au début</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Shows every tool and setting (F9)</source>
        <translation>Affiche tous les outils et réglages (F9)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>atomarium::LinkSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln link(s)</source>
        <translation>
            <numerusform>Modifier %1 de %Ln lien</numerusform>
            <numerusform>Modifier %1 de %Ln liens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln lien</numerusform>
            <numerusform>%Ln liens</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 long, a strain of %2%.</source>
        <translation>Longueur actuelle %1, soit une déformation de %2 %.</translation>
    </message>
</context>
<context>
    <name>atomarium::LinkTool</name>
    <message>
        <source>Link</source>
        <translation>Relier</translation>
    </message>
    <message>
        <source>Drag from atom to atom to link them. Drag across links to cut them; click one to inspect it.</source>
        <translation>Glissez d’un atome à l’autre pour les relier, en travers des liens pour les couper&#xa0;; un clic en inspecte un.</translation>
    </message>
    <message>
        <source>The kind of link</source>
        <translation>Le type de lien</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Rod with slack</source>
        <translation>Tige avec jeu</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Pseudo-spring</source>
        <translation>Pseudo-ressort</translation>
    </message>
    <message>
        <source>Its two ends want different lengths, so the pair drives itself along.</source>
        <translation>Ses deux extrémités veulent des longueurs différentes, si bien que la paire se propulse d’elle-même.</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln link(s)</source>
        <translation>
            <numerusform>Ajouter %Ln lien</numerusform>
            <numerusform>Ajouter %Ln liens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln link(s)</source>
        <translation>
            <numerusform>Couper %Ln lien</numerusform>
            <numerusform>Couper %Ln liens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::LookMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>Species&apos; colours</source>
        <translation>Couleurs des espèces</translation>
    </message>
    <message>
        <source>Colour-Blind Safe</source>
        <translation>Adaptées au daltonisme</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>&amp;Next Colouring</source>
        <translation>&amp;Coloration suivante</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>Colorer selon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Recolour species: %1</source>
        <translation>Recolorer les espèces&#xa0;: %1</translation>
    </message>
    <message>
        <source>Density Map</source>
        <translation>Carte de densité</translation>
    </message>
    <message>
        <source>Temperature Map</source>
        <translation>Carte de température</translation>
    </message>
    <message>
        <source>Flow Map</source>
        <translation>Carte d’écoulement</translation>
    </message>
</context>
<context>
    <name>atomarium::MainWindow</name>
    <message>
        <source>%1[*] – Atomarium</source>
        <translation>%1[*] – Atomarium</translation>
    </message>
    <message>
        <source>Atom Palette</source>
        <translation>Palette d’atomes</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Étagère</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualPage</name>
    <message>
        <source>Page of the manual</source>
        <translation>Page du manuel</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualWindow</name>
    <message>
        <source>Atomarium Manual</source>
        <translation>Manuel d’Atomarium (en anglais)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Précédent (Alt+Gauche)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Suivant (Alt+Droite)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>atomarium::Menus</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>&amp;Labo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nouvelle &amp;fenêtre</translation>
    </message>
    <message>
        <source>Opens another scene beside this one. Atoms can be copied between them.</source>
        <translation>Ouvre une autre scène à côté de celle-ci. On peut copier des atomes de l’une à l’autre.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Writes a picture of the view, or the atoms for another program.</source>
        <translation>Écrit une image de la vue, ou les atomes pour un autre programme.</translation>
    </message>
    <message>
        <source>Export &amp;Charts…</source>
        <translation>Exporter les &amp;graphiques…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;xemples</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Fit the View</source>
        <translation>Ajuster la &amp;vue</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>Follo&amp;w</source>
        <translation>&amp;Suivre</translation>
    </message>
    <message>
        <source>Keeps the selected atoms in the middle, or with none, the whole swarm.</source>
        <translation>Garde au centre les atomes sélectionnés ou, sans sélection, tout l’essaim.</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Scene &amp;Notes</source>
        <translation>&amp;Notes de la scène</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>Thème &amp;du système</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Thème clair</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>T&amp;hème sombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Atomarium</source>
        <translation>À &amp;propos d’Atomarium</translation>
    </message>
    <message>
        <source>About Atomarium</source>
        <translation>À propos d’Atomarium</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;A desktop lab for 2D particle worlds.&lt;/p&gt;&lt;p&gt;Atomic Clusters is by ciphrd, Clusters by Jeffrey Ventrella, Particle Life by Tom Mohr, Swarm Chemistry by Hiroki Sayama, Particle Lenia by Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo, and Shay&apos;s law by Greg Shay.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;Un laboratoire de bureau pour les mondes de particules en 2D.&lt;/p&gt;&lt;p&gt;Atomic Clusters est de ciphrd, Clusters de Jeffrey Ventrella, Particle Life de Tom Mohr, Swarm Chemistry de Hiroki Sayama, Particle Lenia d’Alexander Mordvintsev, Eyvind Niklasson et Ettore Randazzo, et la loi de Shay de Greg Shay.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Add a &amp;Chart…</source>
        <translation>&amp;Ajouter un graphique…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>Shows every example, with a picture and what to try.</source>
        <translation>Montre tous les exemples, avec une image et des idées à essayer.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Panel</source>
        <translation>Pann&amp;eau suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>Pannea&amp;u précédent</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Guide to the First Steps</source>
        <translation>&amp;Guide des premiers pas</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>Placer deux atomes, simuler, lire le graphique et annuler.</translation>
    </message>
    <message>
        <source>Gives the scene the whole screen. Every key works, and Esc goes back.</source>
        <translation>Donne tout l’écran à la scène. Toutes les touches fonctionnent, et Échap revient.</translation>
    </message>
    <message>
        <source>Names on &amp;Atoms</source>
        <translation>Noms sur les at&amp;omes</translation>
    </message>
    <message>
        <source>&amp;Find a Command or Setting…</source>
        <translation>&amp;Chercher une commande ou un réglage…</translation>
    </message>
    <message>
        <source>Lists every command with its keys, and every setting.</source>
        <translation>Liste toutes les commandes avec leurs touches, et tous les réglages.</translation>
    </message>
    <message>
        <source>S&amp;hots</source>
        <translation>Plans de ca&amp;méra</translation>
    </message>
    <message>
        <source>L&amp;esson</source>
        <translation>Leçon pro&amp;jetée</translation>
    </message>
    <message>
        <source>Shows just the notes, controls and charts, in large type. F9 goes back.</source>
        <translation>N’affiche que les notes, les commandes et les graphiques, en gros caractères. F9 permet de revenir.</translation>
    </message>
</context>
<context>
    <name>atomarium::MoleculesPanel</name>
    <message>
        <source>Kinds of molecule</source>
        <translation>Types de molécule</translation>
    </message>
    <message>
        <source>Follow one molecule of this kind</source>
        <translation>Suivre une molécule de ce type</translation>
    </message>
    <message>
        <source>Keep one molecule of this kind as a stamp</source>
        <translation>Garder une molécule de ce type comme tampon</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atome</numerusform>
            <numerusform>%Ln atomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln amas</numerusform>
            <numerusform>%Ln amas</numerusform>
        </translation>
    </message>
    <message>
        <source>No atoms are bonded yet.</source>
        <translation>Aucun atome n’est encore lié.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln kind(s)</source>
        <translation>
            <numerusform>%1 de %Ln type</numerusform>
            <numerusform>%1 de %Ln types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln molecule(s)</source>
        <translation>
            <numerusform>%Ln molécule</numerusform>
            <numerusform>%Ln molécules</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an entry to select its atoms.</source>
        <translation>Choisissez une entrée pour sélectionner ses atomes.</translation>
    </message>
    <message>
        <source>Age %1, speed %2
Splits %3, merges %4</source>
        <translation>Âge %1, vitesse %2
Divisions %3, fusions %4</translation>
    </message>
</context>
<context>
    <name>atomarium::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>Nouvelle scène</translation>
    </message>
    <message>
        <source>How should the atoms act on each other?</source>
        <translation>Comment les atomes doivent-ils interagir&#xa0;?</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Choose a Law</source>
        <translation>Choisir une loi</translation>
    </message>
    <message>
        <source>%1 names no law. How should its atoms act on each other?</source>
        <translation>%1 n’indique pas de loi. Comment ses atomes doivent-ils interagir&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>atomarium::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>atomarium::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Fermer ce message</translation>
    </message>
</context>
<context>
    <name>atomarium::NumberField</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
</context>
<context>
    <name>atomarium::PalettePanel</name>
    <message>
        <source>Species</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Delete this species and its atoms</source>
        <translation>Supprimer cette espèce et ses atomes</translation>
    </message>
    <message>
        <source>Add a species</source>
        <translation>Ajouter une espèce</translation>
    </message>
    <message>
        <source>Duplicate this species</source>
        <translation>Dupliquer cette espèce</translation>
    </message>
    <message>
        <source>Select the atoms of this species</source>
        <translation>Sélectionner les atomes de cette espèce</translation>
    </message>
    <message>
        <source>Number of atoms</source>
        <translation>Nombre d’atomes</translation>
    </message>
    <message>
        <source>Type a number to add atoms of this species in free places, or to remove the newest.</source>
        <translation>Saisissez un nombre pour ajouter des atomes de cette espèce aux places libres, ou retirer les plus récents.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 to %Ln atom(s)</source>
        <translation>
            <numerusform>Porter %1 à %Ln atome</numerusform>
            <numerusform>Porter %1 à %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate species</source>
        <translation>Dupliquer l’espèce</translation>
    </message>
    <message>
        <source>Add species</source>
        <translation>Ajouter une espèce</translation>
    </message>
    <message>
        <source>Delete species %1</source>
        <translation>Supprimer l’espèce %1</translation>
    </message>
    <message>
        <source>Click it and then the scene, or drag it there.</source>
        <translation>Cliquez dessus puis dans la scène, ou faites-la glisser.</translation>
    </message>
    <message>
        <source>Add a real element</source>
        <translation>Ajouter un élément réel</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>The scene now has argon&apos;s units, so that its numbers stand for real ones.</source>
        <translation>La scène a maintenant les unités de l’argon, pour que ses nombres aient un sens réel.</translation>
    </message>
</context>
<context>
    <name>atomarium::PanelTitles</name>
    <message>
        <source>%1
Drag to move this panel. Right click to float or close it.</source>
        <translation>%1
Glissez pour déplacer ce panneau. Clic droit pour le détacher ou le fermer.</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>&amp;Détacher</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
</context>
<context>
    <name>atomarium::ParameterEditor</name>
    <message>
        <source>%1 along x</source>
        <translation>%1 selon x</translation>
    </message>
    <message>
        <source>%1 along y</source>
        <translation>%1 selon y</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>Rétablir la valeur par défaut de %1</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>%1 must lie from %2 to %3 %4.</source>
        <translation>%1 doit être entre %2 et %3 %4.</translation>
    </message>
</context>
<context>
    <name>atomarium::PlayerWindow</name>
    <message>
        <source>%1 – Atomarium Player</source>
        <translation>%1 – Lecteur Atomarium</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Lecteur</translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation>Première &amp;image</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>Image &amp;suivante</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>I&amp;mage précédente</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>&amp;Dernière image</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>&amp;En boucle</translation>
    </message>
    <message>
        <source>Fi&amp;t the View</source>
        <translation>&amp;Ajuster la vue</translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation>&amp;Ouvrir dans l’atelier</translation>
    </message>
    <message>
        <source>Opens this frame as a scene, to edit or run.</source>
        <translation>Ouvre cette image comme une scène, à modifier ou à simuler.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source> frames/s</source>
        <translation> images/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer selon</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>Taille des atomes</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The trajectory ends in the middle of a frame, which is left out.</source>
        <translation>La trajectoire s’arrête au milieu d’une image, qui est ignorée.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Frame %1 cannot be read. %2</source>
        <translation>L’image %1 est illisible. %2</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, image %2</translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation>En attente de la première image…</translation>
    </message>
    <message>
        <source>Frame %1 of %2 so far</source>
        <translation>Image %1 sur %2 pour l’instant</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Image %1 sur %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
    <message>
        <source>Atoms: %1</source>
        <translation>Atomes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take the Look of a Scene</source>
        <translation>Reprendre l’apparence d’une scène</translation>
    </message>
    <message>
        <source>Scenes (*.atoms *.json)</source>
        <translation>Scènes (*.atoms *.json)</translation>
    </message>
    <message>
        <source>Take the Look of a &amp;Scene…</source>
        <translation>&amp;Reprendre l’apparence d’une scène…</translation>
    </message>
    <message>
        <source>Draws the frames with a scene&apos;s colours, sizes, effects and shots.</source>
        <translation>Dessine les images avec les couleurs, les tailles, les effets et les plans d’une scène.</translation>
    </message>
</context>
<context>
    <name>atomarium::ProtocolPanel</name>
    <message>
        <source>Stage %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>Suivre le protocole</translation>
    </message>
    <message>
        <source>Switched on, it starts afresh at the present step. Switched off, the parameters keep their present values.</source>
        <translation>Activé, il repart du début au pas actuel. Désactivé, les paramètres gardent leurs valeurs actuelles.</translation>
    </message>
    <message>
        <source>Start the protocol</source>
        <translation>Démarrer le protocole</translation>
    </message>
    <message>
        <source>Stop the protocol</source>
        <translation>Arrêter le protocole</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Fast-forward to the end of the protocol (End)</source>
        <translation>Avance rapide jusqu’à la fin du protocole (Fin)</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Add stage: %1</source>
        <translation>Ajouter une étape&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Maintien</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Chauffage</translation>
    </message>
    <message>
        <source>Quench</source>
        <translation>Trempe</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>Recuit</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Paliers</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Compression</translation>
    </message>
    <message>
        <source>Duplicate this stage</source>
        <translation>Dupliquer cette étape</translation>
    </message>
    <message>
        <source>Duplicate a stage</source>
        <translation>Dupliquer une étape</translation>
    </message>
    <message>
        <source>Move this stage earlier</source>
        <translation>Avancer cette étape</translation>
    </message>
    <message>
        <source>Move this stage later</source>
        <translation>Reculer cette étape</translation>
    </message>
    <message>
        <source>Delete this stage</source>
        <translation>Supprimer cette étape</translation>
    </message>
    <message>
        <source>Delete a stage</source>
        <translation>Supprimer une étape</translation>
    </message>
    <message>
        <source>Move a stage</source>
        <translation>Déplacer une étape</translation>
    </message>
    <message>
        <source>%1, %2 steps</source>
        <translation>%1, %2 pas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>A protocol heats, cools, compresses or changes any parameter on a schedule. Press + to add its first stage.</source>
        <translation>Un protocole chauffe, refroidit, comprime ou modifie tout paramètre selon un programme. Appuyez sur + pour ajouter sa première étape.</translation>
    </message>
    <message>
        <source>Now: %1. %2 steps to the end.</source>
        <translation>En cours&#xa0;: %1. Encore %2 pas.</translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation>Désactivé.</translation>
    </message>
    <message>
        <source>It starts at step %1.</source>
        <translation>Il commence au pas %1.</translation>
    </message>
    <message>
        <source>Finished. The last values stay.</source>
        <translation>Terminé. Les dernières valeurs restent.</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionForm</name>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Any species</source>
        <translation>Toute espèce</translation>
    </message>
    <message>
        <source>Near, and not linked</source>
        <translation>Proches, et non reliés</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Reliés</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangée</translation>
    </message>
    <message>
        <source>No change of link</source>
        <translation>Lien inchangé</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Non reliés</translation>
    </message>
    <message>
        <source>same</source>
        <translation>idem</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionList</name>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>A pair tries the rules from the top. The number says how often each has fired.</source>
        <translation>Une paire essaie les règles en partant du haut. Le nombre indique combien de fois chacune s&apos;est appliquée.</translation>
    </message>
    <message>
        <source>Times fired: %1</source>
        <translation>Déclenchements : %1</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionsPanel</name>
    <message>
        <source>Add a Rea&amp;ction</source>
        <translation>&amp;Ajouter une réaction</translation>
    </message>
    <message>
        <source>A reaction changes the species or the states of atoms that meet, and can link or part them. Press + to add one.</source>
        <translation>Une réaction change l&apos;espèce ou l&apos;état d&apos;atomes qui se rencontrent, et peut les relier ou les séparer. Appuyez sur + pour en ajouter une.</translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation>Ajouter une réaction</translation>
    </message>
    <message>
        <source>Duplicate, reverse or chart reactions</source>
        <translation>Dupliquer, inverser ou tracer les réactions</translation>
    </message>
    <message>
        <source>Try this reaction earlier</source>
        <translation>Essayer cette réaction plus tôt</translation>
    </message>
    <message>
        <source>Try this reaction later</source>
        <translation>Essayer cette réaction plus tard</translation>
    </message>
    <message>
        <source>Delete this reaction</source>
        <translation>Supprimer cette réaction</translation>
    </message>
    <message>
        <source>Delete a reaction</source>
        <translation>Supprimer une réaction</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Join</source>
        <translation>Deux atomes s&apos;&amp;unissent</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Part</source>
        <translation>Deux atomes se &amp;séparent</translation>
    </message>
    <message>
        <source>One Atom &amp;Changes Another</source>
        <translation>Un atome en &amp;change un autre</translation>
    </message>
    <message>
        <source>An Atom &amp;Decays</source>
        <translation>Un atome se &amp;désintègre</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Reaction</source>
        <translation>&amp;Dupliquer cette réaction</translation>
    </message>
    <message>
        <source>Duplicate a reaction</source>
        <translation>Dupliquer une réaction</translation>
    </message>
    <message>
        <source>Add Its Re&amp;verse</source>
        <translation>Ajouter son in&amp;verse</translation>
    </message>
    <message>
        <source>Chart the &amp;Species</source>
        <translation>Tracer les e&amp;spèces</translation>
    </message>
    <message>
        <source>Chart the S&amp;tates</source>
        <translation>Tracer les é&amp;tats</translation>
    </message>
    <message>
        <source>Chart the &amp;Reactions</source>
        <translation>Tracer les &amp;réactions</translation>
    </message>
    <message>
        <source>Move a reaction</source>
        <translation>Déplacer une réaction</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Ajouter un graphique</translation>
    </message>
</context>
<context>
    <name>atomarium::RecipeTable</name>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mix in a recipe</source>
        <translation>Mélanger une recette</translation>
    </message>
    <message>
        <source>Paste a recipe</source>
        <translation>Coller une recette</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Change a count of the recipe</source>
        <translation>Modifier un effectif de la recette</translation>
    </message>
    <message>
        <source>Each column is a species. Choose a cell, and type a new value.</source>
        <translation>Chaque colonne est une espèce. Choisissez une cellule et saisissez une nouvelle valeur.</translation>
    </message>
</context>
<context>
    <name>atomarium::RenderDialog</name>
    <message>
        <source>Render a Picture or Video</source>
        <translation>Rendre une image ou une vidéo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Render…</source>
        <translation>&amp;Rendre…</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vidéo MP4</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animation GIF</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>Séquence PNG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Image SVG</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>T&amp;ype</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>HD</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>8K</source>
        <translation>8K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>T&amp;aille</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>As in the view</source>
        <translation>Comme dans la vue</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toute la scène</translation>
    </message>
    <message>
        <source>&amp;Framing</source>
        <translation>&amp;Cadrage</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Durée</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Fr&amp;ame rate</source>
        <translation>Cad&amp;ence</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> par seconde</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source> steps a frame</source>
        <translation> pas par image</translation>
    </message>
    <message>
        <source>Run f&amp;irst</source>
        <translation>&amp;Simuler d’abord</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pas</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 images, du pas %2 au pas %3. La scène ouverte reste où elle en est.</translation>
    </message>
    <message>
        <source>A picture of step %1.</source>
        <translation>Une image du pas %1.</translation>
    </message>
    <message>
        <source>Render To</source>
        <translation>Rendre vers</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>Le nom doit se terminer par .%1.</translation>
    </message>
    <message>
        <source>%1-00000.png exists. Choose another name for the sequence.</source>
        <translation>%1-00000.png existe déjà. Choisissez un autre nom pour la séquence.</translation>
    </message>
    <message>
        <source>Stopped. The frames so far are kept.</source>
        <translation>Arrêté. Les images déjà faites sont gardées.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Arrêté. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>C&amp;ontenu</translation>
    </message>
    <message>
        <source>With 0, the picture is the moment on the screen.</source>
        <translation>Avec 0, l’image est l’instant affiché à l’écran.</translation>
    </message>
    <message>
        <source>A picture of step %1. The preview shows step %2.</source>
        <translation>Une image du pas %1. L’aperçu montre le pas %2.</translation>
    </message>
    <message>
        <source>By the shots</source>
        <translation>Selon les plans</translation>
    </message>
    <message>
        <source>&amp;Motion blur</source>
        <translation>Flou de &amp;mouvement</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>How much of the time between two frames is exposed. A film camera takes half.</source>
        <translation>La part du temps entre deux images qui est exposée. Une caméra de cinéma en prend la moitié.</translation>
    </message>
    <message>
        <source>For laying the atoms over another picture or film.</source>
        <translation>Pour superposer les atomes à une autre image ou à un film.</translation>
    </message>
    <message>
        <source>The last second fades into the first, so that no cut shows when the video repeats.</source>
        <translation>La dernière seconde se fond dans la première, si bien qu’aucune coupure ne se voit quand la vidéo se répète.</translation>
    </message>
    <message>
        <source>&amp;Edge to edge</source>
        <translation>&amp;Bord à bord</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>Fond trans&amp;parent</translation>
    </message>
    <message>
        <source>Loop seamlessl&amp;y</source>
        <translation>Bo&amp;ucle sans coupure</translation>
    </message>
</context>
<context>
    <name>atomarium::RepulsionCircle</name>
    <message>
        <source>Add a charge type</source>
        <translation>Ajouter un type de charge</translation>
    </message>
    <message>
        <source>Remove the ringed charge type, or else the last</source>
        <translation>Retirer le type de charge entouré, ou sinon le dernier</translation>
    </message>
    <message>
        <source>Reset to the circle: equal types attract, and neighbours repel</source>
        <translation>Revenir au cercle&#xa0;: les types égaux s’attirent et les voisins se repoussent</translation>
    </message>
    <message>
        <source>Reset to the circle</source>
        <translation>Revenir au cercle</translation>
    </message>
    <message>
        <source>Repulsion circle</source>
        <translation>Cercle de répulsion</translation>
    </message>
    <message>
        <source>%1 and %2 repel. Click to ignore.</source>
        <translation>%1 et %2 se repoussent. Clic&#xa0;: ignorer.</translation>
    </message>
    <message>
        <source>%1 and %2 ignore. Click to attract.</source>
        <translation>%1 et %2 s’ignorent. Clic&#xa0;: attirer.</translation>
    </message>
    <message>
        <source>%1 and %2 attract. Click to repel.</source>
        <translation>%1 et %2 s’attirent. Clic&#xa0;: repousser.</translation>
    </message>
    <message>
        <source>attract</source>
        <translation>attire</translation>
    </message>
    <message>
        <source>repel</source>
        <translation>repousse</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>ignore</translation>
    </message>
    <message>
        <source>Click another type to change the pair.</source>
        <translation>Cliquez sur un autre type pour changer la paire.</translation>
    </message>
    <message>
        <source>Click a line or a loop to change it.</source>
        <translation>Cliquez sur un trait ou une boucle à changer.</translation>
    </message>
    <message>
        <source>Let types %1 and %2 ignore each other</source>
        <translation>Les types %1 et %2 s’ignorent</translation>
    </message>
    <message>
        <source>Let types %1 and %2 attract</source>
        <translation>Les types %1 et %2 s’attirent</translation>
    </message>
    <message>
        <source>Let types %1 and %2 repel</source>
        <translation>Les types %1 et %2 se repoussent</translation>
    </message>
    <message>
        <source>Remove charge type %1</source>
        <translation>Retirer le type de charge %1</translation>
    </message>
    <message>
        <source>Keys: left and right choose a pair, and Enter changes it.</source>
        <translation>Touches&#xa0;: gauche et droite choisissent une paire, et Entrée la change.</translation>
    </message>
</context>
<context>
    <name>atomarium::RotateTool</name>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Drag around an atom or the selection to turn it. Shift: steps of 15°.</source>
        <translation>Glissez autour d’un atome ou de la sélection pour les tourner. Maj&#xa0;: par 15°.</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Pivoter %Ln atome</numerusform>
            <numerusform>Pivoter %Ln atomes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::RuleEditor</name>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>This law has no force between atoms. Join them with the Link and Shapes tools, and move them with gravity, emitters and attractors.</source>
        <translation>Cette loi n’a pas de force entre les atomes. Reliez-les avec les outils Relier et Formes, et animez-les par la gravité, des émetteurs et des attracteurs.</translation>
    </message>
    <message>
        <source>Fill the matrix with a pattern</source>
        <translation>Remplir la matrice avec un motif</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Symétrique</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpents</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zéro</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposer</translation>
    </message>
    <message>
        <source>Copy the matrix as text</source>
        <translation>Copier la matrice en texte</translation>
    </message>
    <message>
        <source>Paste a matrix from text</source>
        <translation>Coller une matrice depuis du texte</translation>
    </message>
    <message>
        <source>Copy the recipe as text</source>
        <translation>Copier la recette en texte</translation>
    </message>
    <message>
        <source>Start afresh with the recipe on the clipboard</source>
        <translation>Repartir de la recette du presse-papiers</translation>
    </message>
    <message>
        <source>Mix the recipe on the clipboard with this one, half and half</source>
        <translation>Mélanger à parts égales la recette du presse-papiers avec celle-ci</translation>
    </message>
    <message>
        <source>Kernel: a ring at distance %1 ± %2</source>
        <translation>Noyau&#xa0;: un anneau à distance %1 ± %2</translation>
    </message>
    <message>
        <source>Growth: best at field %1 ± %2</source>
        <translation>Croissance&#xa0;: champ idéal %1 ± %2</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>L’espèce qui est déplacée</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>L’espèce qu’elle voit</translation>
    </message>
    <message>
        <source>near</source>
        <translation>près de</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>These rules were rolled with this seed. Rules ▸ Roll with a Seed repeats it.</source>
        <translation>Ces règles ont été tirées avec cette graine. Règles ▸ Tirer avec une graine répète le tirage.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Edit as a Formula</source>
        <translation>Modifier comme formule</translation>
    </message>
</context>
<context>
    <name>atomarium::RulesMenu</name>
    <message>
        <source>Ru&amp;les</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Roll New Rules</source>
        <translation>Tirer de &amp;nouvelles règles</translation>
    </message>
    <message>
        <source>Draws random rules for every species that is not locked. Undo goes back.</source>
        <translation>Tire des règles au hasard pour chaque espèce non verrouillée. Annuler revient en arrière.</translation>
    </message>
    <message>
        <source>Roll with a &amp;Seed…</source>
        <translation>&amp;Tirer avec une graine…</translation>
    </message>
    <message>
        <source>Roll with a Seed</source>
        <translation>Tirer avec une graine</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>&amp;Mutate Rules</source>
        <translation>&amp;Muter les règles</translation>
    </message>
    <message>
        <source>Shifts the rules of every species that is not locked a little.</source>
        <translation>Modifie un peu les règles de chaque espèce non verrouillée.</translation>
    </message>
    <message>
        <source>Mutate &amp;by an Amount…</source>
        <translation>Muter d’un &amp;pourcentage…</translation>
    </message>
    <message>
        <source>Mutate Rules</source>
        <translation>Muter les règles</translation>
    </message>
    <message>
        <source>&amp;Percent of each rule&apos;s span</source>
        <translation>&amp;Pourcentage de la plage de chaque règle</translation>
    </message>
    <message>
        <source>Evolve by &amp;Eye…</source>
        <translation>&amp;Faire évoluer à l’œil…</translation>
    </message>
    <message>
        <source>Shows variants side by side. Pick the ones that you like, and breed them.</source>
        <translation>Montre des variantes côte à côte. Choisissez celles qui vous plaisent, et croisez-les.</translation>
    </message>
    <message>
        <source>Evolve toward a &amp;Goal…</source>
        <translation>Faire évoluer &amp;vers un objectif…</translation>
    </message>
    <message>
        <source>Lets a genetic algorithm search for rules.</source>
        <translation>Fait chercher des règles par un algorithme génétique.</translation>
    </message>
    <message>
        <source>Scatter E&amp;venly</source>
        <translation>Disperser &amp;uniformément</translation>
    </message>
    <message>
        <source>Starts the free atoms afresh, at rest.</source>
        <translation>Fait repartir les atomes libres du repos.</translation>
    </message>
    <message>
        <source>Scatter in a &amp;Disc</source>
        <translation>&amp;Disperser en disque</translation>
    </message>
    <message>
        <source>Scatter in a Ri&amp;ng</source>
        <translation>Disperser &amp;en anneau</translation>
    </message>
    <message>
        <source>Scatter in S&amp;tripes</source>
        <translation>Disperser en &amp;bandes</translation>
    </message>
    <message>
        <source>Scatter in B&amp;lobs</source>
        <translation>D&amp;isperser en paquets</translation>
    </message>
    <message>
        <source>Scatter &amp;along the Edges</source>
        <translation>Disperser &amp;le long des bords</translation>
    </message>
    <message>
        <source>Roll rules, seed %1</source>
        <translation>Tirer des règles, graine %1</translation>
    </message>
    <message>
        <source>Mutate rules by %1%</source>
        <translation>Muter les règles de %1 %</translation>
    </message>
    <message>
        <source>Edit as a &amp;Formula</source>
        <translation>Modifier &amp;comme formule</translation>
    </message>
    <message>
        <source>Writes this law as a formula, which you can then change freely.</source>
        <translation>Écrit cette loi sous forme de formule, que vous pouvez ensuite modifier librement.</translation>
    </message>
    <message>
        <source>&amp;Keep Rules on the Shelf</source>
        <translation>&amp;Garder les règles sur l’étagère</translation>
    </message>
    <message>
        <source>Stars the present rules, so that you can come back to them.</source>
        <translation>Marque d’une étoile les règles actuelles, pour pouvoir y revenir.</translation>
    </message>
    <message>
        <source>E&amp;xplore the Atlas…</source>
        <translation>E&amp;xplorer l’atlas…</translation>
    </message>
    <message>
        <source>Tries hundreds of rules, and shows those that behave most unlike each other.</source>
        <translation>Essaie des centaines de règles et montre celles dont les comportements diffèrent le plus.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
</context>
<context>
    <name>atomarium::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simuler</translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation>Simuler ou mettre en pause (Espace)</translation>
    </message>
    <message>
        <source>One &amp;Step</source>
        <translation>&amp;Un pas</translation>
    </message>
    <message>
        <source>Run &amp;Exactly…</source>
        <translation>Simuler &amp;exactement…</translation>
    </message>
    <message>
        <source>Runs a given number of steps, and pauses.</source>
        <translation>Simule un nombre de pas donné, puis met en pause.</translation>
    </message>
    <message>
        <source>Run Exactly</source>
        <translation>Simuler exactement</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Pas</translation>
    </message>
    <message>
        <source>F&amp;ast-Forward</source>
        <translation>&amp;Avance rapide</translation>
    </message>
    <message>
        <source>Runs flat out without drawing, to the end of the protocol or for a given number of steps.</source>
        <translation>Simule à pleine vitesse sans dessiner, jusqu’à la fin du protocole ou pour un nombre de pas donné.</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Avance rapide</translation>
    </message>
    <message>
        <source>Re&amp;wind, Keep Rules</source>
        <translation>&amp;Rembobiner en gardant les règles</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Plus &amp;vite</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Moins vite</translation>
    </message>
    <message>
        <source>Flat &amp;Out</source>
        <translation>P&amp;leine vitesse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed, from slow motion to flat out. It does not change the physics.</source>
        <translation>Vitesse, du ralenti à la pleine vitesse. Elle ne change pas la physique.</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pas/s</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Pleine vitesse</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Goes back to where atoms were last placed, with the parameters as they are now. Press again to go further.</source>
        <translation>Revient là où des atomes ont été placés en dernier, avec les paramètres actuels. Appuyez de nouveau pour remonter plus loin.</translation>
    </message>
    <message>
        <source>Reset the Experi&amp;ment</source>
        <translation>Ré&amp;initialiser l’expérience</translation>
    </message>
    <message>
        <source>Goes back to the very start, with the rules of that time.</source>
        <translation>Revient au tout début, avec les règles d’alors.</translation>
    </message>
    <message>
        <source>&amp;Begin the Experiment Here</source>
        <translation>&amp;Débuter l’expérience ici</translation>
    </message>
    <message>
        <source>Makes the present step the start, and clears the timeline.</source>
        <translation>Fait du pas actuel le début, et vide la chronologie.</translation>
    </message>
</context>
<context>
    <name>atomarium::RunStrip</name>
    <message>
        <source>How each run has ended</source>
        <translation>La fin de chaque simulation</translation>
    </message>
    <message>
        <source>Click a picture to choose its run, and double click to open it.</source>
        <translation>Cliquez sur une image pour choisir sa simulation, et double-cliquez pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneDock</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Float the scene in a window of its own, or dock it again</source>
        <translation>Détacher la scène dans sa propre fenêtre, ou la rattacher</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Fast-forwarding: step %1 of %2
Space stops.</source>
        <translation>Avance rapide&#xa0;: pas %1 sur %2
Espace arrête.</translation>
    </message>
    <message>
        <source>This world is empty.
Press N to roll rules and scatter particles, and Space to run.
Or click a species in the palette, then click here to place it.</source>
        <translation>Ce monde est vide.
N tire des règles et disperse des particules, Espace lance la simulation.
Ou cliquez sur une espèce de la palette, puis ici pour la placer.</translation>
    </message>
    <message>
        <source>This world is empty.
Click an atom in the palette, then click here to place it.
Space runs the scene, and Ctrl+Z takes back anything, runs too.</source>
        <translation>Ce monde est vide.
Cliquez sur un atome de la palette, puis ici pour le placer.
Espace lance la scène, et Ctrl+Z annule tout, même les simulations.</translation>
    </message>
    <message>
        <source>The arrow keys move the view or the selection, and Enter clicks.</source>
        <translation>Les flèches déplacent la vue ou la sélection, et Entrée clique.</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectMenu</name>
    <message>
        <source>&amp;Select</source>
        <translation>Séle&amp;ction</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Ne rien sélectionner</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Inverser la sélection</translation>
    </message>
    <message>
        <source>Select Whole &amp;Molecules</source>
        <translation>Sélectionner &amp;les molécules entières</translation>
    </message>
    <message>
        <source>Select Same &amp;Species</source>
        <translation>Sélectionner la &amp;même espèce</translation>
    </message>
    <message>
        <source>Name as &amp;Group…</source>
        <translation>Nommer &amp;comme groupe…</translation>
    </message>
    <message>
        <source>Keeps the selection under a name, with the scene.</source>
        <translation>Garde la sélection sous un nom, avec la scène.</translation>
    </message>
    <message>
        <source>Select G&amp;roup</source>
        <translation>Sélectionner &amp;un groupe</translation>
    </message>
    <message>
        <source>&amp;Forget Group</source>
        <translation>&amp;Oublier un groupe</translation>
    </message>
    <message>
        <source>Select S&amp;ource</source>
        <translation>&amp;Sélectionner une source</translation>
    </message>
    <message>
        <source>Name as Group</source>
        <translation>Nommer comme groupe</translation>
    </message>
    <message>
        <source>&amp;Name. A group that has it already gets these atoms.</source>
        <translation>&amp;Nom. Un groupe qui le porte déjà reçoit ces atomes.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Name group %1</source>
        <translation>Nommer le groupe %1</translation>
    </message>
    <message>
        <source>Forget group %1</source>
        <translation>Oublier le groupe %1</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectTool</name>
    <message>
        <source>Select and Move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. The inspector has its values.</source>
        <translation>Glissez ou utilisez les flèches pour déplacer. Ses valeurs sont dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Click an atom or drag around some. Double click: the whole molecule.</source>
        <translation>Cliquez sur un atome ou entourez-en plusieurs. Double clic&#xa0;: toute la molécule.</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. Shift adds, Ctrl takes away. Right click for more.</source>
        <translation>Glissez ou utilisez les flèches. Maj ajoute, Ctrl retire. Clic droit pour le reste.</translation>
    </message>
    <message>
        <source>The shape that a drag selects</source>
        <translation>La forme que sélectionne un glissement</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln atom(s)</source>
        <translation>
            <numerusform>Déplacer %Ln atome</numerusform>
            <numerusform>Déplacer %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to move it, or by a handle to resize or turn it. In a run, it pushes the atoms.</source>
        <translation>Glissez pour déplacer, ou par une poignée pour redimensionner ou tourner. En marche, il pousse les atomes.</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectionPage</name>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>The centre of the selection.</source>
        <translation>Le centre de la sélection.</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Vitesse x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Vitesse y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>Where each atom&apos;s first charge points, anticlockwise from the right.</source>
        <translation>La direction de la première charge de chaque atome, dans le sens antihoraire depuis la droite.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>rad/pas</translation>
    </message>
    <message>
        <source>How fast each atom turns.</source>
        <translation>La vitesse de rotation de chaque atome.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>The mean kinetic energy. Setting it scales the velocities.</source>
        <translation>L’énergie cinétique moyenne. La régler met les vitesses à l’échelle.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixé</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>Un atome fixé agit sur les autres sans bouger.</translation>
    </message>
    <message>
        <source>Several species</source>
        <translation>Plusieurs espèces</translation>
    </message>
    <message numerus="yes">
        <source>Change species of %Ln atom(s)</source>
        <translation>
            <numerusform>Changer l’espèce de %Ln atome</numerusform>
            <numerusform>Changer l’espèce de %Ln atomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %Ln atom(s)</source>
        <translation>
            <numerusform>Modifier %1 de %Ln atome</numerusform>
            <numerusform>Modifier %1 de %Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Atom %1</source>
        <translation>Atome %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atome</numerusform>
            <numerusform>%Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond to atom %1, strength %2</source>
        <translation>Liaison avec l’atome %1, intensité %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>Un nombre entier que les réactions lisent et modifient.</translation>
    </message>
    <message>
        <source>How fast each atom moves to the right. Pinned ones are driven at this velocity.</source>
        <translation>La vitesse de chaque atome vers la droite. Les atomes fixés sont entraînés à cette vitesse.</translation>
    </message>
    <message>
        <source>How fast each atom moves up. Pinned ones are driven at this velocity.</source>
        <translation>La vitesse de chaque atome vers le haut. Les atomes fixés sont entraînés à cette vitesse.</translation>
    </message>
</context>
<context>
    <name>atomarium::ShelfPanel</name>
    <message>
        <source>First rules</source>
        <translation>Règles de départ</translation>
    </message>
    <message>
        <source>Shelf of rules</source>
        <translation>Étagère des règles</translation>
    </message>
    <message>
        <source>Click a picture to recall its rules, or its star to keep it for good. F2 renames it.</source>
        <translation>Cliquez sur une image pour rappeler ses règles, ou sur son étoile pour la garder pour de bon. F2 la renomme.</translation>
    </message>
    <message>
        <source>Rename on the shelf</source>
        <translation>Renommer sur l’étagère</translation>
    </message>
    <message>
        <source>Keep the rules on the shelf</source>
        <translation>Garder les règles sur l’étagère</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>Gardé %1</translation>
    </message>
    <message>
        <source>The shelf is full of starred rules. Take some off first.</source>
        <translation>L’étagère est pleine de règles étoilées. Retirez-en d’abord quelques-unes.</translation>
    </message>
    <message>
        <source>Keep the present rules on the shelf</source>
        <translation>Garder les règles actuelles sur l’étagère</translation>
    </message>
    <message>
        <source>Give the chosen rules a star, or take it away</source>
        <translation>Donner une étoile aux règles choisies, ou la retirer</translation>
    </message>
    <message>
        <source>Take the chosen rules off the shelf</source>
        <translation>Retirer de l’étagère les règles choisies</translation>
    </message>
    <message>
        <source>Take off the shelf</source>
        <translation>Retirer de l’étagère</translation>
    </message>
    <message>
        <source>Morph from</source>
        <translation>Transformer depuis</translation>
    </message>
    <message>
        <source>Morph into</source>
        <translation>Transformer en</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Glides from the rules on the left to those on the right.</source>
        <translation>Glisse des règles de gauche vers celles de droite.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Étoilé</translation>
    </message>
    <message>
        <source>Each roll lands here.</source>
        <translation>Chaque tirage arrive ici.</translation>
    </message>
    <message>
        <source>Click to recall</source>
        <translation>Cliquez pour rappeler</translation>
    </message>
    <message>
        <source>Recall %1</source>
        <translation>Rappeler %1</translation>
    </message>
    <message>
        <source>Take the star off %1</source>
        <translation>Retirer l’étoile de %1</translation>
    </message>
    <message>
        <source>Star %1</source>
        <translation>Donner une étoile à %1</translation>
    </message>
    <message>
        <source>Morph %1 into %2</source>
        <translation>Transformer %1 en %2</translation>
    </message>
</context>
<context>
    <name>atomarium::ShotLane</name>
    <message>
        <source>Shots</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>Click a shot to go there, drag it to another step, or right-click it for more.</source>
        <translation>Cliquez sur un plan pour y aller, faites-le glisser vers un autre pas, ou faites un clic droit pour plus de choix.</translation>
    </message>
    <message>
        <source>Set a shot at step %1</source>
        <translation>Poser un plan au pas %1</translation>
    </message>
    <message>
        <source>&amp;Set a Shot Here</source>
        <translation>&amp;Poser un plan ici</translation>
    </message>
    <message>
        <source>Keeps this view for this step. The camera glides from shot to shot.</source>
        <translation>Garde cette vue pour ce pas. La caméra glisse de plan en plan.</translation>
    </message>
    <message>
        <source>&amp;Glide Along the Shots</source>
        <translation>&amp;Glisser de plan en plan</translation>
    </message>
    <message>
        <source>&amp;Previous Shot</source>
        <translation>Plan p&amp;récédent</translation>
    </message>
    <message>
        <source>&amp;Next Shot</source>
        <translation>Plan &amp;suivant</translation>
    </message>
    <message>
        <source>The nearest shot</source>
        <translation>Le plan le plus proche</translation>
    </message>
    <message>
        <source>&amp;Take the Present View</source>
        <translation>Prendre la &amp;vue actuelle</translation>
    </message>
    <message>
        <source>&amp;Move to Step…</source>
        <translation>&amp;Déplacer au pas…</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>&amp;Arriver et repartir en douceur</translation>
    </message>
    <message>
        <source>Change how a shot eases</source>
        <translation>Changer la douceur d’un plan</translation>
    </message>
    <message>
        <source>&amp;Remove the Shot</source>
        <translation>S&amp;upprimer le plan</translation>
    </message>
    <message>
        <source>Remove the shot at step %1</source>
        <translation>Supprimer le plan du pas %1</translation>
    </message>
    <message>
        <source>Shot at step %1</source>
        <translation>Plan au pas %1</translation>
    </message>
    <message>
        <source>Move a shot to step %1</source>
        <translation>Déplacer un plan au pas %1</translation>
    </message>
    <message>
        <source>Move the Shot</source>
        <translation>Déplacer le plan</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesBox</name>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesMatrix</name>
    <message>
        <source>Drag or scroll a cell, or a dot for its row or column. Double click to type. Keys: arrows, +, −, Enter, L.</source>
        <translation>Faites glisser ou défiler une cellule, ou une pastille pour sa ligne ou sa colonne. Double clic pour saisir. Touches&#xa0;: flèches, +, −, Entrée, L.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Coller %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>%1 toward %2</source>
        <translation>%1 vers %2</translation>
    </message>
    <message>
        <source>Locked rows survive rolls and breeding.</source>
        <translation>Les lignes verrouillées résistent aux tirages et aux croisements.</translation>
    </message>
    <message>
        <source>Change %1: %2</source>
        <translation>Modifier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 doit être entre %2 et %3.</translation>
    </message>
</context>
<context>
    <name>atomarium::SprayTool</name>
    <message>
        <source>Spray</source>
        <translation>Vaporiser</translation>
    </message>
    <message>
        <source>Drag to spray the palette&apos;s current species. Go slowly for more.</source>
        <translation>Glissez pour vaporiser l’espèce actuelle de la palette. Plus lentement, il y en a plus.</translation>
    </message>
    <message numerus="yes">
        <source>Spray %Ln atom(s)</source>
        <translation>
            <numerusform>Vaporiser %Ln atome</numerusform>
            <numerusform>Vaporiser %Ln atomes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::StageEditor</name>
    <message>
        <source>Set or ramp a parameter</source>
        <translation>Faire varier un paramètre</translation>
    </message>
    <message>
        <source>How %1 changes</source>
        <translation>Comment %1 varie</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Régler à</translation>
    </message>
    <message>
        <source>Ramp to</source>
        <translation>Rampe vers</translation>
    </message>
    <message>
        <source>Leave this parameter alone</source>
        <translation>Ne pas toucher à ce paramètre</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>comme dans le fichier</translation>
    </message>
    <message>
        <source>Change stage %1</source>
        <translation>Modifier l’étape %1</translation>
    </message>
</context>
<context>
    <name>atomarium::StampShelf</name>
    <message>
        <source>Select atoms and press + to keep them as a stamp.</source>
        <translation>Sélectionnez des atomes, puis + pour en faire un tampon.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Tampons</translation>
    </message>
    <message>
        <source>Keep the selection as a stamp</source>
        <translation>Garder la sélection comme tampon</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>Garder comme tampon</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>Tampon %1</translation>
    </message>
    <message>
        <source>Keep it in my &amp;library, for every scene</source>
        <translation>Le garder dans ma &amp;bibliothèque, pour toutes les scènes</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>A stamp of your library cannot be read. %1</source>
        <translation>Un tampon de votre bibliothèque est illisible. %1</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>Dans votre bibliothèque</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atome</numerusform>
            <numerusform>%Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved with this scene</source>
        <translation>Enregistré avec cette scène</translation>
    </message>
    <message>
        <source>Keep stamp %1</source>
        <translation>Garder le tampon %1</translation>
    </message>
    <message>
        <source>Delete stamp %1</source>
        <translation>Supprimer le tampon %1</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Supprimer le tampon</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; from your library? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de votre bibliothèque&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Copy to My Library</source>
        <translation>Copier dans ma bibliothèque</translation>
    </message>
    <message>
        <source>Copy to This Scene</source>
        <translation>Copier dans cette scène</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>atomarium::StatusLine</name>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atome</numerusform>
            <numerusform>%Ln atomes</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>Température %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pas/s</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The steps are made on: %1</source>
        <translation>Les pas sont calculés sur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::SteeringDial</name>
    <message>
        <source>The particle heads up. Drag a handle to change how it turns in a step.</source>
        <translation>La particule pointe vers le haut. Faites glisser une poignée pour changer son virage à chaque pas.</translation>
    </message>
    <message>
        <source>Its neighbours&apos; heading ± %1</source>
        <translation>Cap des voisines ± %1</translation>
    </message>
    <message>
        <source>Turns %1, and %2 for each neighbour</source>
        <translation>Tourne de %1, et de %2 par voisine</translation>
    </message>
</context>
<context>
    <name>atomarium::StretchBox</name>
    <message>
        <source>The experiment is what the timeline shows, with every edit. A new run goes on from the scene as it is now.</source>
        <translation>L’expérience est ce que montre la chronologie, avec chaque modification. Une nouvelle simulation part de la scène actuelle.</translation>
    </message>
    <message>
        <source>The whole experiment</source>
        <translation>Toute l’expérience</translation>
    </message>
    <message>
        <source>The experiment from here</source>
        <translation>L’expérience à partir d’ici</translation>
    </message>
    <message>
        <source>A new run from here</source>
        <translation>Une nouvelle simulation d’ici</translation>
    </message>
</context>
<context>
    <name>atomarium::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>Enregistrer &amp;le tableau…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Faire varier</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <translation>&amp;Et</translation>
    </message>
    <message>
        <source>See&amp;ds</source>
        <translation>&amp;Graines</translation>
    </message>
    <message>
        <source>&amp;Jitter the atoms for each seed</source>
        <translation>Décaler les &amp;atomes pour chaque graine</translation>
    </message>
    <message>
        <source>Shifts each atom by up to a hundredth of its size. Without this, seeds differ only where something is random.</source>
        <translation>Décale chaque atome d’au plus un centième de sa taille. Sans cela, les graines ne diffèrent que là où il y a du hasard.</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Pas par &amp;simulation</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>Energies, temperature and pressure are always measured.</source>
        <translation>Les énergies, la température et la pression sont toujours mesurées.</translation>
    </message>
    <message>
        <source>Also &amp;measure</source>
        <translation>&amp;Mesurer aussi</translation>
    </message>
    <message>
        <source>Quantity to chart</source>
        <translation>Grandeur à tracer</translation>
    </message>
    <message>
        <source>Run </source>
        <translation>Simulation </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>&amp;Open This Run</source>
        <translation>&amp;Ouvrir cette simulation</translation>
    </message>
    <message>
        <source>Opens the run in the workbench, and plays it to its end.</source>
        <translation>Ouvre la simulation dans l’atelier et la joue jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Means over the second half of each run</source>
        <translation>Moyennes sur la seconde moitié de chaque simulation</translation>
    </message>
    <message>
        <source>Runs: %1. Each starts from the scene as it was when this dialog opened.</source>
        <translation>Simulations&#xa0;: %1. Chacune part de la scène telle qu’elle était à l’ouverture de cette fenêtre.</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>Simulations faites&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>%1 of %2 runs done. Click a point to choose its run.</source>
        <translation>Simulations faites&#xa0;: %1 sur %2. Cliquez sur un point pour choisir la sienne.</translation>
    </message>
    <message>
        <source>%1 blew up, and have no point.</source>
        <translation>Ayant divergé, donc sans point&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers.</source>
        <translation>Toutes les graines ont donné les mêmes nombres.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Simulation %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, graine %2</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>balayage</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Show the &amp;Plan</source>
        <translation>Afficher le &amp;plan</translation>
    </message>
</context>
<context>
    <name>atomarium::Text</name>
    <message>
        <source>{0} has no effect while {1} is &quot;{2}&quot;.</source>
        <translation>{0} est sans effet tant que {1} vaut «&#xa0;{2}&#xa0;».</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>un nombre de {0} à {1}</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>un entier de {0} à {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>l’une des valeurs {0}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>a colour such as #4e79a7</source>
        <translation>une couleur comme #4e79a7</translation>
    </message>
    <message>
        <source>[x, y], each from {0} to {1}</source>
        <translation>[x, y], chacun de {0} à {1}</translation>
    </message>
    <message>
        <source>a list of {0} to {1} whole numbers from {2} to {3}</source>
        <translation>une liste de {0} à {1} entiers compris entre {2} et {3}</translation>
    </message>
    <message>
        <source>a square matrix of true and false</source>
        <translation>une matrice carrée de true et de false</translation>
    </message>
    <message>
        <source>numbers from {0} to {1}</source>
        <translation>nombres de {0} à {1}</translation>
    </message>
    <message>
        <source>whole numbers from {0} to {1}</source>
        <translation>nombres entiers de {0} à {1}</translation>
    </message>
    <message>
        <source>a symmetric matrix of {0}</source>
        <translation>une matrice symétrique de {0}</translation>
    </message>
    <message>
        <source>a square matrix of {0}</source>
        <translation>une matrice carrée de {0}</translation>
    </message>
    <message>
        <source>A damping factor above 1 speeds the atoms up without end.</source>
        <translation>Un facteur d’amortissement supérieur à 1 accélère les atomes sans fin.</translation>
    </message>
    <message>
        <source>A bounce above 1 speeds the atoms up at every wall.</source>
        <translation>Un rebond supérieur à 1 accélère les atomes à chaque paroi.</translation>
    </message>
    <message>
        <source>The soft walls are too stiff for the time step. Try a stiffness of {0}.</source>
        <translation>Les parois souples sont trop raides pour le pas de temps. Essayez une raideur de {0}.</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or a spring is too stiff or too strongly damped for the time step.</source>
        <translation>Des atomes se chevauchent sans doute, ou un ressort est trop raide ou trop amorti pour le pas de temps.</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or the time step of {0} is too long. Move the atoms apart, or try a smaller dt.</source>
        <translation>Des atomes se chevauchent sans doute, ou le pas de temps de {0} est trop long. Écartez les atomes ou essayez un dt plus petit.</translation>
    </message>
    <message>
        <source>Most likely the forces are too strong. Try weaker ones.</source>
        <translation>Les forces sont sans doute trop grandes. Essayez-en de plus faibles.</translation>
    </message>
    <message>
        <source>There is no such example. Did you mean example:{0}?</source>
        <translation>Cet exemple n’existe pas. Vouliez-vous dire example:{0}&#xa0;?</translation>
    </message>
    <message>
        <source>MP4 and GIF need ffmpeg, which is not on the PATH. Install it (on Debian: apt install ffmpeg), or write a PNG sequence.</source>
        <translation>MP4 et GIF nécessitent ffmpeg, absent du PATH. Installez-le (sous Debian&#xa0;: apt install ffmpeg) ou écrivez une séquence PNG.</translation>
    </message>
    <message>
        <source>{0} mirrored</source>
        <translation>{0} en miroir</translation>
    </message>
    <message>
        <source>A scene holds at most {0} atoms.</source>
        <translation>Une scène contient au plus {0} atomes.</translation>
    </message>
    <message>
        <source>{0}inner_radius must be less than {0}radius.</source>
        <translation>{0}inner_radius doit être inférieur à {0}radius.</translation>
    </message>
    <message>
        <source>The fill needs {0:.3g} places, and a scene holds at most {1} atoms.</source>
        <translation>Le remplissage demande {0:.3g} places, or une scène contient au plus {1} atomes.</translation>
    </message>
    <message>
        <source>{0}species has {1}, but the last species is number {2}.</source>
        <translation>{0}species contient {1}, mais la dernière espèce porte le numéro {2}.</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longueur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>The shape of the region.</source>
        <translation>La forme de la région.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>The middle of the region.</source>
        <translation>Le centre de la région.</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The width of a rectangle.</source>
        <translation>La largeur d’un rectangle.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The height of a rectangle.</source>
        <translation>La hauteur d’un rectangle.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>The outer radius of a disc or ring.</source>
        <translation>Le rayon extérieur d’un disque ou d’un anneau.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Rayon intérieur</translation>
    </message>
    <message>
        <source>The radius of a ring&apos;s hole.</source>
        <translation>Le rayon du trou d’un anneau.</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>How the atoms lie.</source>
        <translation>La disposition des atomes.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonale</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many atoms to add. Left unset, the spacing decides.</source>
        <translation>Le nombre d’atomes à ajouter. Sans valeur, l’espacement décide.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>The distance between neighbours; at random, the least distance. Left unset, the count decides, or else the law.</source>
        <translation>La distance entre voisins&#xa0;; au hasard, la distance minimale. Sans valeur, le nombre décide, ou sinon la loi.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Each atom&apos;s species is drawn from this list. Left unset, from all.</source>
        <translation>L’espèce de chaque atome est tirée dans cette liste. Sans valeur, parmi toutes.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>The mean kinetic energy of the new atoms.</source>
        <translation>L’énergie cinétique moyenne des nouveaux atomes.</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>énergie</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Émetteur</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Zone de freinage</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has &quot;{1}&quot;, which is not a number.</source>
        <translation>La ligne {0} de la matrice contient «&#xa0;{1}&#xa0;», qui n’est pas un nombre.</translation>
    </message>
    <message>
        <source>A matrix needs 1 to {0} rows of numbers, and this text has {1}.</source>
        <translation>Une matrice demande de 1 à {0} lignes de nombres, or ce texte en a {1}.</translation>
    </message>
    <message>
        <source>The matrix has {0} rows, so each needs {0} numbers, but row {1} has {2}.</source>
        <translation>La matrice a {0} lignes, chacune demande donc {0} nombres, mais la ligne {1} en a {2}.</translation>
    </message>
    <message>
        <source>The box has room for only about {0} atoms of this species. Ask for fewer, or make the box larger.</source>
        <translation>La boîte ne peut contenir qu’environ {0} atomes de cette espèce. Demandez-en moins ou agrandissez la boîte.</translation>
    </message>
    <message>
        <source>{0} copy</source>
        <translation>{0} copie</translation>
    </message>
    <message>
        <source>There is no room for these atoms nearby. Clear some space, or make the box larger.</source>
        <translation>Il n’y a pas de place à proximité pour ces atomes. Faites de la place ou agrandissez la boîte.</translation>
    </message>
    <message>
        <source>The law {0} has no rules to evolve.</source>
        <translation>La loi {0} n’a pas de règles à faire évoluer.</translation>
    </message>
    <message>
        <source>The scene has no atoms to try rules on.</source>
        <translation>La scène n’a pas d’atomes sur lesquels essayer des règles.</translation>
    </message>
    <message>
        <source>These rules do not fit the scene, whose species have changed.</source>
        <translation>Ces règles ne conviennent pas à la scène, dont les espèces ont changé.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>The mean speed over the second half of a run.</source>
        <translation>La vitesse moyenne sur la seconde moitié d’une simulation.</translation>
    </message>
    <message>
        <source>Many cells</source>
        <translation>Nombreuses cellules</translation>
    </message>
    <message>
        <source>The number of separate clusters of at least eight atoms.</source>
        <translation>Le nombre d’amas distincts d’au moins huit atomes.</translation>
    </message>
    <message>
        <source>Travelling creatures</source>
        <translation>Créatures voyageuses</translation>
    </message>
    <message>
        <source>How fast clusters travel while they keep their members.</source>
        <translation>La vitesse à laquelle les amas voyagent en gardant leurs membres.</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}.</source>
        <translation>Objectif «&#xa0;{0}&#xa0;» inconnu. Il existe&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>A protocol has at most {0} stages, with each round and each stair counted.</source>
        <translation>Un protocole a au plus {0} étapes, en comptant chaque cycle et chaque palier.</translation>
    </message>
    <message>
        <source>{0} has no number to ramp from.</source>
        <translation>{0} n’a pas de valeur d’où faire partir une rampe.</translation>
    </message>
    <message>
        <source>repeat_stages must be at most {0}.</source>
        <translation>repeat_stages doit valoir au plus {0}.</translation>
    </message>
    <message>
        <source>The protocol changes both {0} and {1}. Change the whole or its parts.</source>
        <translation>Le protocole modifie à la fois {0} et {1}. Modifiez le tout ou ses parties.</translation>
    </message>
    <message>
        <source>A protocol cannot change itself, as {0} would.</source>
        <translation>Un protocole ne peut pas se modifier lui-même, comme le ferait {0}.</translation>
    </message>
    <message>
        <source>The protocol sets that for now. Switch it off to take over.</source>
        <translation>C’est le protocole qui règle cela pour l’instant. Désactivez-le pour reprendre la main.</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which would then mean something else. Take that change out of it first.</source>
        <translation>Le protocole modifie {0}, qui changerait alors de sens. Retirez-en d’abord cette modification.</translation>
    </message>
    <message>
        <source>The seed is varied by the number of seeds, and not as a key.</source>
        <translation>La graine varie par le nombre de graines, et non comme une clé.</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} varie deux fois.</translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs.</source>
        <translation>Un balayage compte au plus {0} simulations.</translation>
    </message>
    <message>
        <source>The protocol changes {0} too, and from then on the sweep&apos;s value does not hold.</source>
        <translation>Le protocole modifie aussi {0}, et dès lors la valeur du balayage ne s’applique plus.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=FROM:TO:COUNT or KEY=A,B,C.</source>
        <translation>«&#xa0;{0}&#xa0;» doit être de la forme KEY=FROM:TO:COUNT ou KEY=A,B,C.</translation>
    </message>
    <message>
        <source>In &quot;{0}&quot;, COUNT must be a whole number from 1 to {1}.</source>
        <translation>Dans «&#xa0;{0}&#xa0;», COUNT doit être un entier de 1 à {1}.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Loi</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>An open world has no box to compress. Choose a boundary in the inspector.</source>
        <translation>Un monde ouvert n’a pas de boîte à comprimer. Choisissez des bords dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Maintien</translation>
    </message>
    <message>
        <source>pinned is &quot;{0}&quot;, but must be 0 or 1, or false or true.</source>
        <translation>pinned vaut «&#xa0;{0}&#xa0;», mais doit être 0 ou 1, ou bien false ou true.</translation>
    </message>
    <message>
        <source>There are two columns named {0}.</source>
        <translation>Deux colonnes s’appellent {0}.</translation>
    </message>
    <message>
        <source>The atoms need columns for x and y.</source>
        <translation>Les atomes ont besoin de colonnes pour x et y.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} values, but there are {2} columns.</source>
        <translation>«&#xa0;{0}&#xa0;» a {1} valeurs, mais il y a {2} colonnes.</translation>
    </message>
    <message>
        <source>{0} is empty, though line {1} has one.</source>
        <translation>{0} est vide, alors que la ligne {1} y a une valeur.</translation>
    </message>
    <message>
        <source>These columns were left out: {0}.</source>
        <translation>Ces colonnes ont été ignorées&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>The file has no velocities, so the atoms start at rest.</source>
        <translation>Le fichier n’a pas de vitesses, les atomes partent donc du repos.</translation>
    </message>
    <message>
        <source>The file has no column {0}, so that is 0.</source>
        <translation>Le fichier n’a pas de colonne {0}, qui vaut donc 0.</translation>
    </message>
    <message>
        <source>Empty cells were read as 0: {0} of them.</source>
        <translation>Les cellules vides ont été lues comme 0&#xa0;: {0} en tout.</translation>
    </message>
    <message>
        <source>A table has no box, so the world is open.</source>
        <translation>Un tableau n’a pas de boîte, le monde est donc ouvert.</translation>
    </message>
    <message>
        <source>The table needs a header row with the columns x and y.</source>
        <translation>Le tableau a besoin d’une ligne d’en-tête avec les colonnes x et y.</translation>
    </message>
    <message>
        <source>This row holds totals and no atom. Delete it.</source>
        <translation>Cette ligne contient des totaux et non un atome. Supprimez-la.</translation>
    </message>
    <message>
        <source>What stands above the header on line {0} was left out.</source>
        <translation>Ce qui précède l’en-tête de la ligne {0} a été ignoré.</translation>
    </message>
    <message>
        <source>The units in the header were left out. No number was converted.</source>
        <translation>Les unités de l’en-tête ont été ignorées. Aucun nombre n’a été converti.</translation>
    </message>
    <message>
        <source>Atom table</source>
        <translation>Tableau d’atomes</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>Le fichier dépasse la limite de 2 Gio.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>Impossible d’écrire {0}&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>The file has no law, so it gets {0} with cutoff {1:.6g} and dt {2}.</source>
        <translation>Le fichier n’a pas de loi, il reçoit donc {0} avec une coupure de {1:.6g} et un dt de {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=VALUE.</source>
        <translation>«&#xa0;{0}&#xa0;» doit être de la forme KEY=VALUE.</translation>
    </message>
    <message>
        <source>{0} of the atoms lie outside the box, which spans 0 to {1} and 0 to {2}. The first step puts them on its walls.</source>
        <translation>Atomes hors de la boîte, qui va de 0 à {1} et de 0 à {2}&#xa0;: {0}. Le premier pas les ramène sur ses parois.</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} atoms.</source>
        <translation>fill.{0} n’a de place que pour {1} de ses {2} atomes.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is UTF-16 text. Save it as UTF-8.</source>
        <translation>Le fichier est du texte UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The text stands in a code fence. Delete the lines with ```.</source>
        <translation>Le texte est dans un bloc de code. Supprimez les lignes contenant ```.</translation>
    </message>
    <message>
        <source>The file is of no kind that Atomarium reads: {0}. A table needs a header with x and y.</source>
        <translation>Le fichier n’est d’aucun des types que lit Atomarium&#xa0;: {0}. Un tableau a besoin d’un en-tête avec x et y.</translation>
    </message>
    <message>
        <source>Unknown format &quot;{0}&quot;. There are {1}.</source>
        <translation>Format «&#xa0;{0}&#xa0;» inconnu. Il existe&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>The name {0} does not tell its format. End it in one of {1}, or give --format with one of {2}.</source>
        <translation>Le nom {0} n’indique pas son format. Terminez-le par l’une des extensions {1}, ou donnez --format parmi {2}.</translation>
    </message>
    <message>
        <source>The file keeps its own law, {0}, and does not get {1}.</source>
        <translation>Le fichier garde sa propre loi, {0}, et ne reçoit pas {1}.</translation>
    </message>
    <message>
        <source>{0} has no effect, since the protocol under way sets it. protocol_on=false stops that.</source>
        <translation>{0} est sans effet, car le protocole en cours le règle. protocol_on=false l’en empêche.</translation>
    </message>
    <message>
        <source>The file is cut short after frame {0}, and opens at that frame.</source>
        <translation>Le fichier est tronqué après l’image {0} et s’ouvre sur celle-ci.</translation>
    </message>
    <message>
        <source>The file has {0} frames, and opens at the last.</source>
        <translation>Le fichier a {0} images et s’ouvre sur la dernière.</translation>
    </message>
    <message>
        <source>its first frame</source>
        <translation>sa première image</translation>
    </message>
    <message>
        <source>The file ends after {0} of the {1} atoms that it announces.</source>
        <translation>Le fichier s’arrête après {0} des {1} atomes annoncés.</translation>
    </message>
    <message>
        <source>The file ends in the middle of an atom.</source>
        <translation>Le fichier s’arrête au milieu d’un atome.</translation>
    </message>
    <message>
        <source>The file is cut short: its compressed data ends too early.</source>
        <translation>Le fichier est tronqué&#xa0;: ses données compressées s’arrêtent trop tôt.</translation>
    </message>
    <message>
        <source>The file is damaged: {0}.</source>
        <translation>Le fichier est endommagé&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of 2 GiB.</source>
        <translation>Décompressé, le fichier dépasse la limite de 2 Gio.</translation>
    </message>
    <message>
        <source>The box starts at ({0}, {1}), and was moved with its atoms to start at (0, 0).</source>
        <translation>La boîte commence en ({0}, {1}) et a été ramenée en (0, 0) avec ses atomes.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is one species too many. A scene holds at most {1}.</source>
        <translation>«&#xa0;{0}&#xa0;» est une espèce de trop. Une scène en contient au plus {1}.</translation>
    </message>
    <message>
        <source>z is {0} here and {1} on line {2}. The file is 3D, and Atomarium&apos;s worlds are 2D.</source>
        <translation>z vaut {0} ici et {1} à la ligne {2}. Le fichier est en 3D, or les mondes d’Atomarium sont en 2D.</translation>
    </message>
    <message>
        <source>The species are, in order: {0}.</source>
        <translation>Les espèces sont, dans l’ordre&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Names that differ only in letter case were taken for one species.</source>
        <translation>Les noms qui ne diffèrent que par la casse ont été pris pour une même espèce.</translation>
    </message>
    <message>
        <source>Atoms of one species differ in mass. All get that of its first atom.</source>
        <translation>Des atomes d’une même espèce ont des masses différentes. Tous reçoivent celle du premier.</translation>
    </message>
    <message>
        <source>The id {0} stands on line {1} too.</source>
        <translation>L’identifiant {0} figure aussi à la ligne {1}.</translation>
    </message>
    <message>
        <source>There is no atom {0}.</source>
        <translation>Il n’y a pas d’atome {0}.</translation>
    </message>
    <message>
        <source>{0} has {1} values, but the limit is {2}.</source>
        <translation>{0} a {1} valeurs, mais la limite est {2}.</translation>
    </message>
    <message>
        <source>{0}.{1} must be a number.</source>
        <translation>{0}.{1} doit être un nombre.</translation>
    </message>
    <message>
        <source>{0}.{1} must be a whole number from 0 to {2}.</source>
        <translation>{0}.{1} doit être un entier de 0 à {2}.</translation>
    </message>
    <message>
        <source>{0}.type must be &quot;{1}&quot;.</source>
        <translation>{0}.type doit être &quot;{1}&quot;.</translation>
    </message>
    <message>
        <source>{0}.base64 is damaged.</source>
        <translation>{0}.base64 est endommagé.</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; stands twice in one object.</source>
        <translation>La clé «&#xa0;{0}&#xa0;» figure deux fois dans un même objet.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: {0}.</source>
        <translation>Le fichier n’est pas du JSON valide&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>A list has more than the limit of {0} entries.</source>
        <translation>Une liste dépasse la limite de {0} entrées.</translation>
    </message>
    <message>
        <source>The file is nested more than {0} deep.</source>
        <translation>Le fichier est imbriqué sur plus de {0} niveaux.</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>Le fichier contient plus de {0} valeurs.</translation>
    </message>
    <message>
        <source>The file holds more than {0} objects, lists and strings.</source>
        <translation>Le fichier contient plus de {0} objets, listes et chaînes.</translation>
    </message>
    <message>
        <source>{0} must be {1}.</source>
        <translation>{0} doit être {1}.</translation>
    </message>
    <message>
        <source>{0} must be an object, written between {{ and }}.</source>
        <translation>{0} doit être un objet, écrit entre {{ et }}.</translation>
    </message>
    <message>
        <source>{0} must be a list, written between [ and ].</source>
        <translation>{0} doit être une liste, écrite entre [ et ].</translation>
    </message>
    <message>
        <source>The lower bound</source>
        <translation>La borne inférieure</translation>
    </message>
    <message>
        <source>The upper bound</source>
        <translation>La borne supérieure</translation>
    </message>
    <message>
        <source>The upper bound must lie above the lower one.</source>
        <translation>La borne supérieure doit dépasser la borne inférieure.</translation>
    </message>
    <message>
        <source>The box is triclinic, and Atomarium&apos;s boxes are rectangles.</source>
        <translation>La boîte est triclinique, or les boîtes d’Atomarium sont rectangulaires.</translation>
    </message>
    <message>
        <source>The box is shrink-wrapped, so the world is open.</source>
        <translation>La boîte s’ajuste aux atomes (shrink-wrapped), le monde est donc ouvert.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Ligne {0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>The file has no cutoff, so it is {0}.</source>
        <translation>Le fichier n’a pas de coupure, elle vaut donc {0}.</translation>
    </message>
    <message>
        <source>Unlike atoms get the geometric mean of their σ, as is usual in LAMMPS.</source>
        <translation>Les atomes différents reçoivent la moyenne géométrique de leurs σ, comme d’usage dans LAMMPS.</translation>
    </message>
    <message>
        <source>The Morse coefficients differ between types. All pairs get the first.</source>
        <translation>Les coefficients de Morse diffèrent selon les types. Toutes les paires reçoivent les premiers.</translation>
    </message>
    <message>
        <source>The pair coefficients name no style, and were read as lj/cut.</source>
        <translation>Les coefficients de paire n’indiquent pas de style et ont été lus comme lj/cut.</translation>
    </message>
    <message>
        <source>The pair coefficients were left out, since &quot;{0}&quot; is neither lj/cut nor morse.</source>
        <translation>Les coefficients de paire ont été ignorés, car «&#xa0;{0}&#xa0;» n’est ni lj/cut ni morse.</translation>
    </message>
    <message>
        <source>Of the links it keeps only springs that are switched on, and of those only the length and stiffness.</source>
        <translation>Parmi les liens, il ne garde que les ressorts activés, et seulement leur longueur et leur raideur.</translation>
    </message>
    <message>
        <source>It has no dt and no walls. Before read_data, LAMMPS needs: {0}.</source>
        <translation>Il n’a ni dt ni parois. Avant read_data, LAMMPS a besoin de&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>LAMMPS data</source>
        <translation>Données LAMMPS</translation>
    </message>
    <message>
        <source>The header ends without the line {0}.</source>
        <translation>L’en-tête se termine sans la ligne {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a section&apos;s name must. Are the header&apos;s counts right?</source>
        <translation>«&#xa0;{0}&#xa0;» figure là où un nom de section est attendu. Les nombres de l’en-tête sont-ils corrects&#xa0;?</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; is one too many.</source>
        <translation>La section «&#xa0;{0}&#xa0;» est de trop.</translation>
    </message>
    <message>
        <source>The section {0} ends after {1} of its {2} lines.</source>
        <translation>La section {0} s’arrête après {1} de ses {2} lignes.</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; was left out.</source>
        <translation>La section «&#xa0;{0}&#xa0;» a été ignorée.</translation>
    </message>
    <message>
        <source>The type</source>
        <translation>Le type</translation>
    </message>
    <message>
        <source>A coefficient</source>
        <translation>Un coefficient</translation>
    </message>
    <message>
        <source>The atoms name no style, and were read as {0} by their columns.</source>
        <translation>Les atomes n’indiquent pas de style et ont été lus comme {0} d’après leurs colonnes.</translation>
    </message>
    <message>
        <source>The section Atoms must stand before this one.</source>
        <translation>La section Atoms doit précéder celle-ci.</translation>
    </message>
    <message>
        <source>Atom {0} has a velocity already.</source>
        <translation>L’atome {0} a déjà une vitesse.</translation>
    </message>
    <message>
        <source>The velocities along z were left out.</source>
        <translation>Les vitesses selon z ont été ignorées.</translation>
    </message>
    <message>
        <source>An atom cannot be bonded to itself.</source>
        <translation>Un atome ne peut pas être lié à lui-même.</translation>
    </message>
    <message>
        <source>The file ends without the section {0} that its header announces.</source>
        <translation>Le fichier se termine sans la section {0} qu’annonce son en-tête.</translation>
    </message>
    <message>
        <source>The file has no masses, so they are 1.</source>
        <translation>Le fichier n’a pas de masses, elles valent donc 1.</translation>
    </message>
    <message>
        <source>The file names no boundary, so the box is periodic.</source>
        <translation>Le fichier n’indique pas de bords, la boîte est donc périodique.</translation>
    </message>
    <message>
        <source>K and r0 must each be {0}.</source>
        <translation>K et r0 doivent chacun être {0}.</translation>
    </message>
    <message>
        <source>A bond without harmonic coefficients keeps its present length, with stiffness {0}.</source>
        <translation>Une liaison sans coefficients harmoniques garde sa longueur actuelle, avec une raideur de {0}.</translation>
    </message>
    <message>
        <source>The file has no time step or units. dt is {0}, in reduced units.</source>
        <translation>Le fichier n’a ni pas de temps ni unités. dt vaut {0}, en unités réduites.</translation>
    </message>
    <message>
        <source>the item&apos;s value</source>
        <translation>la valeur de l’élément</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no item of a dump of atoms.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas un élément d’un dump d’atomes.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where an ITEM must. Is the number of atoms right?</source>
        <translation>«&#xa0;{0}&#xa0;» figure là où un ITEM est attendu. Le nombre d’atomes est-il correct&#xa0;?</translation>
    </message>
    <message>
        <source>ITEM: {0} must stand before the atoms.</source>
        <translation>ITEM: {0} doit précéder les atomes.</translation>
    </message>
    <message>
        <source>The file&apos;s units are {0}. No number was converted.</source>
        <translation>Les unités du fichier sont {0}. Aucun nombre n’a été converti.</translation>
    </message>
    <message>
        <source>LAMMPS dump</source>
        <translation>Dump LAMMPS</translation>
    </message>
    <message>
        <source>It is longer than the limit of {0} bytes.</source>
        <translation>Elle dépasse la limite de {0} octets.</translation>
    </message>
    <message>
        <source>The file ends before {0}.</source>
        <translation>Le fichier s’arrête avant {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be {1} values: {2}.</source>
        <translation>«&#xa0;{0}&#xa0;» doit comporter {1} valeurs&#xa0;: {2}.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;. Write one number, with no marks between thousands.</source>
        <translation>{0} vaut «&#xa0;{1}&#xa0;». Écrivez un seul nombre, sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be {2}.</source>
        <translation>{0} vaut «&#xa0;{1}&#xa0;», mais doit être {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has another decimal mark than &quot;{1}&quot; on line {2}. Use one mark throughout, and none between thousands.</source>
        <translation>«&#xa0;{0}&#xa0;» n’a pas le même séparateur décimal que «&#xa0;{1}&#xa0;» à la ligne {2}. Utilisez partout le même, et aucun séparateur de milliers.</translation>
    </message>
    <message>
        <source>The mark in &quot;{0}&quot; may stand before decimals or between thousands. Write {0}0 if it is decimal, or else leave it out.</source>
        <translation>Le séparateur de «&#xa0;{0}&#xa0;» peut marquer les décimales ou les milliers. Écrivez {0}0 s’il est décimal, sinon supprimez-le.</translation>
    </message>
    <message>
        <source>{0} has {1} entries, but the limit is {2}.</source>
        <translation>{0} a {1} entrées, mais la limite est {2}.</translation>
    </message>
    <message>
        <source>{0}.atoms is missing.</source>
        <translation>{0}.atoms est absent.</translation>
    </message>
    <message>
        <source>{0}.atoms has {1}, which is no atom&apos;s id or stands twice.</source>
        <translation>{0}.atoms contient {1}, qui n’identifie aucun atome ou figure deux fois.</translation>
    </message>
    <message>
        <source>the law</source>
        <translation>la loi</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>la boîte</translation>
    </message>
    <message>
        <source>the species</source>
        <translation>les espèces</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>les masses</translation>
    </message>
    <message>
        <source>velocities</source>
        <translation>les vitesses</translation>
    </message>
    <message>
        <source>angles and spins</source>
        <translation>les angles et rotations</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>les fixations</translation>
    </message>
    <message>
        <source>links</source>
        <translation>les liens</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>la gravité</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>les groupes</translation>
    </message>
    <message>
        <source>junctions</source>
        <translation>les jonctions</translation>
    </message>
    <message>
        <source>the thermostat</source>
        <translation>le thermostat</translation>
    </message>
    <message>
        <source>turbulence</source>
        <translation>la turbulence</translation>
    </message>
    <message>
        <source>colours and notes</source>
        <translation>les couleurs et notes</translation>
    </message>
    <message>
        <source>This format leaves out: {0}.</source>
        <translation>Ce format omet&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>A matrix has no other rules, so they are those of a new particle-life scene.</source>
        <translation>Une matrice n’a pas d’autres règles, ce sont donc celles d’une nouvelle scène particle-life.</translation>
    </message>
    <message>
        <source>Only a scene under the law particle-life has such a matrix.</source>
        <translation>Seule une scène régie par la loi particle-life a une telle matrice.</translation>
    </message>
    <message>
        <source>The matrix alone is kept, and no particles or other rules.</source>
        <translation>Seule la matrice est gardée, sans particules ni autres règles.</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has {1}, which is not {2}.</source>
        <translation>La ligne {0} de la matrice contient {1}, qui n’est pas {2}.</translation>
    </message>
    <message>
        <source>The file has no particles, so {0} start at random.</source>
        <translation>Le fichier n’a pas de particules, {0} sont donc placées au hasard.</translation>
    </message>
    <message>
        <source>Particle Life matrix</source>
        <translation>Matrice Particle Life</translation>
    </message>
    <message>
        <source>boundaries must be &quot;periodic&quot; or &quot;clamped&quot;.</source>
        <translation>boundaries doit être &quot;periodic&quot; ou &quot;clamped&quot;.</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; of physics.toml was left out.</source>
        <translation>La clé «&#xa0;{0}&#xa0;» de physics.toml a été ignorée.</translation>
    </message>
    <message>
        <source>The zip file is no Particle Life save: it holds none of particles.tsv, matrix.tsv and physics.toml. Save a workbook as CSV.</source>
        <translation>Le fichier zip n’est pas une sauvegarde Particle Life&#xa0;: il ne contient ni particles.tsv, ni matrix.tsv, ni physics.toml. Enregistrez un classeur en CSV.</translation>
    </message>
    <message>
        <source>particles.tsv has {0} colours, but matrix.tsv has {1} rows.</source>
        <translation>particles.tsv a {0} couleurs, mais matrix.tsv a {1} lignes.</translation>
    </message>
    <message>
        <source>The save has no matrix, so it gets a random one.</source>
        <translation>La sauvegarde n’a pas de matrice, elle en reçoit donc une au hasard.</translation>
    </message>
    <message>
        <source>The save has no physics.toml, so it gets the defaults of Mohr&apos;s program.</source>
        <translation>La sauvegarde n’a pas de physics.toml, elle reçoit donc les valeurs par défaut du programme de Mohr.</translation>
    </message>
    <message>
        <source>Some particles lie outside the unit square, and were wrapped into it.</source>
        <translation>Certaines particules sont hors du carré unité et y ont été ramenées périodiquement.</translation>
    </message>
    <message>
        <source>A save has no dt or beta, so they are {0} and {1}.</source>
        <translation>Une sauvegarde n’a ni dt ni beta, ils valent donc {0} et {1}.</translation>
    </message>
    <message>
        <source>It has no dt or beta, and its box is periodic or clamped.</source>
        <translation>Il n’a ni dt ni beta, et sa boîte est périodique ou bornée.</translation>
    </message>
    <message>
        <source>Its world is the unit square, so the scene of {0:.6g} by {1:.6g} was scaled to fit into that.</source>
        <translation>Son monde est le carré unité, la scène de {0:.6g} sur {1:.6g} a donc été mise à cette échelle.</translation>
    </message>
    <message>
        <source>Particle Life save</source>
        <translation>Sauvegarde Particle Life</translation>
    </message>
    <message>
        <source>{0}.ramp: {1} must be a number. Only numbers can be ramped.</source>
        <translation>{0}.ramp&#xa0;: {1} doit être un nombre. Seuls les nombres peuvent suivre une rampe.</translation>
    </message>
    <message>
        <source>Atomarium scene as text</source>
        <translation>Scène Atomarium en texte</translation>
    </message>
    <message>
        <source>Atomarium scene</source>
        <translation>Scène Atomarium</translation>
    </message>
    <message>
        <source>The file is JSON, but no Atomarium scene.</source>
        <translation>Le fichier est du JSON, mais pas une scène Atomarium.</translation>
    </message>
    <message>
        <source>The scene has format version {0}, and this Atomarium reads up to version {1}. Open it with a newer one.</source>
        <translation>La scène est au format version {0}, or cet Atomarium lit jusqu’à la version {1}. Ouvrez-la avec un plus récent.</translation>
    </message>
    <message>
        <source>atoms.id has {0} twice.</source>
        <translation>atoms.id contient deux fois {0}.</translation>
    </message>
    <message>
        <source>atoms.id must be at most {0}.</source>
        <translation>atoms.id doit valoir au plus {0}.</translation>
    </message>
    <message>
        <source>atoms.{0} is missing.</source>
        <translation>atoms.{0} est absent.</translation>
    </message>
    <message>
        <source>atoms.{0} has {1} values, but atoms.x has {2}.</source>
        <translation>atoms.{0} a {1} valeurs, mais atoms.x en a {2}.</translation>
    </message>
    <message>
        <source>atoms.pinned must hold only 0 and 1, or false and true.</source>
        <translation>atoms.pinned ne doit contenir que 0 et 1, ou false et true.</translation>
    </message>
    <message>
        <source>{0} needs 2 or 3 atoms, and as many charges.</source>
        <translation>{0} demande 2 ou 3 atomes, et autant de charges.</translation>
    </message>
    <message>
        <source>emitter_credit must hold numbers from 0 to {0}.</source>
        <translation>emitter_credit doit contenir des nombres de 0 à {0}.</translation>
    </message>
    <message>
        <source>chart.{0} has {1} values, but chart.step has {2}.</source>
        <translation>chart.{0} a {1} valeurs, mais chart.step en a {2}.</translation>
    </message>
    <message>
        <source>chart.step must hold rising step numbers.</source>
        <translation>chart.step doit contenir des numéros de pas croissants.</translation>
    </message>
    <message>
        <source>The scene names no law, so it gets {0}.</source>
        <translation>La scène n’indique pas de loi, elle reçoit donc {0}.</translation>
    </message>
    <message>
        <source>As in Schroeder&apos;s program, the law is lennard-jones with cutoff {0}, between soft walls.</source>
        <translation>Comme dans le programme de Schroeder, la loi est lennard-jones avec une coupure de {0}, entre des parois souples.</translation>
    </message>
    <message>
        <source>its header</source>
        <translation>son en-tête</translation>
    </message>
    <message>
        <source>the header x y vx vy</source>
        <translation>l’en-tête x y vx vy</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no setting of Schroeder&apos;s format.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas un réglage du format de Schroeder.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be the header x y vx vy.</source>
        <translation>«&#xa0;{0}&#xa0;» doit être l’en-tête x y vx vy.</translation>
    </message>
    <message>
        <source>The list of {0} ends after {1} of its {2} lines.</source>
        <translation>La liste {0} s’arrête après {1} de ses {2} lignes.</translation>
    </message>
    <message>
        <source>The index</source>
        <translation>L’indice</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; follows the last line that the file announces.</source>
        <translation>«&#xa0;{0}&#xa0;» suit la dernière ligne qu’annonce le fichier.</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>La température</translation>
    </message>
    <message>
        <source>Atom {0} has a temperature already.</source>
        <translation>L’atome {0} a déjà une température.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} groups.</source>
        <translation>Une scène contient au plus {0} groupes.</translation>
    </message>
    <message>
        <source>The fixed-T atoms form a group for each temperature, with a Langevin thermostat of coupling time {0}.</source>
        <translation>Les atomes à température fixe forment un groupe par température, avec un thermostat de Langevin de temps de couplage {0}.</translation>
    </message>
    <message>
        <source>It always means lennard-jones with σ = ε = 1 and cutoff {0}, in a square of soft walls, here of side {1:.6g}. Every link is a spring of length {2} and stiffness {3}, and a group keeps only its temperature.</source>
        <translation>Il suppose toujours lennard-jones avec σ = ε = 1 et une coupure de {0}, dans un carré de parois souples, ici de côté {1:.6g}. Chaque lien est un ressort de longueur {2} et de raideur {3}, et un groupe ne garde que sa température.</translation>
    </message>
    <message>
        <source>The atoms were moved by ({0:.6g}, {1:.6g}) into that square.</source>
        <translation>Les atomes ont été déplacés de ({0:.6g}, {1:.6g}) dans ce carré.</translation>
    </message>
    <message>
        <source>Schroeder&apos;s Interactive MD</source>
        <translation>Interactive MD de Schroeder</translation>
    </message>
    <message>
        <source>Shay&apos;s stream ends before its first frame.</source>
        <translation>Le flux de Shay s’arrête avant sa première image.</translation>
    </message>
    <message>
        <source>The stream has only {0} of the {1} frames that it announces.</source>
        <translation>Le flux n’a que {0} des {1} images annoncées.</translation>
    </message>
    <message>
        <source>A stream has only positions, to a tenth. The atoms start at rest, under the defaults of Shay&apos;s law.</source>
        <translation>Un flux n’a que des positions, au dixième près. Les atomes partent du repos, avec les valeurs par défaut de la loi de Shay.</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds at most {0} atoms.</source>
        <translation>Le flux de Shay contient au plus {0} atomes.</translation>
    </message>
    <message>
        <source>It keeps positions to a tenth, with the atoms in order of y.</source>
        <translation>Il garde les positions au dixième près, avec les atomes triés selon y.</translation>
    </message>
    <message>
        <source>Some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>Certaines valeurs dépassent les 16 bits du flux et ont été écrêtées.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule stream</source>
        <translation>Flux molecule de Shay</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;. Use a decimal point, and spaces between numbers. A table needs a header with x and y.</source>
        <translation>Ligne {0}&#xa0;: {1} vaut «&#xa0;{2}&#xa0;». Utilisez un point décimal, et des espaces entre les nombres. Un tableau a besoin d’un en-tête avec x et y.</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;, but must be {3}.</source>
        <translation>Ligne {0}&#xa0;: {1} vaut «&#xa0;{2}&#xa0;», mais doit être {3}.</translation>
    </message>
    <message>
        <source>Shay&apos;s file asks for {0} iterations; a scene does not keep that number.</source>
        <translation>Le fichier de Shay demande {0} itérations&#xa0;; une scène ne garde pas ce nombre.</translation>
    </message>
    <message>
        <source>It always means Shay&apos;s law without cooling, and keeps dt, the cutoff and the first species&apos; mass.</source>
        <translation>Il suppose toujours la loi de Shay sans refroidissement, et garde dt, la coupure et la masse de la première espèce.</translation>
    </message>
    <message>
        <source>the number of iterations</source>
        <translation>le nombre d’itérations</translation>
    </message>
    <message>
        <source>the number of atoms</source>
        <translation>le nombre d’atomes</translation>
    </message>
    <message>
        <source>{0} of atom {1} of {2}</source>
        <translation>{0} de l’atome {1} sur {2}</translation>
    </message>
    <message>
        <source>Line {0}: &quot;{1}&quot; follows the last of the {2} atoms that the file announces.</source>
        <translation>Ligne {0}&#xa0;: «&#xa0;{1}&#xa0;» suit le dernier des {2} atomes qu’annonce le fichier.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule input</source>
        <translation>Entrée molecule de Shay</translation>
    </message>
    <message>
        <source>Line {0} must be a count, a star, and eight numbers with decimal points in brackets, but is &quot;{1}&quot;.</source>
        <translation>La ligne {0} doit comporter un effectif, une étoile et huit nombres à point décimal entre parenthèses, mais c’est «&#xa0;{1}&#xa0;».</translation>
    </message>
    <message>
        <source>A scene holds at most {0} species.</source>
        <translation>Une scène contient au plus {0} espèces.</translation>
    </message>
    <message>
        <source>This is no Swarm Chemistry recipe. One has lines such as 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68).</source>
        <translation>Ce n’est pas une recette Swarm Chemistry. Une recette a des lignes comme 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68).</translation>
    </message>
    <message>
        <source>A recipe has no positions, so the swarm starts at random in a square of 300.</source>
        <translation>Une recette n’a pas de positions, l’essaim part donc au hasard dans un carré de côté 300.</translation>
    </message>
    <message>
        <source>Only a scene under the law swarm-chemistry has a recipe.</source>
        <translation>Seule une scène régie par la loi swarm-chemistry a une recette.</translation>
    </message>
    <message>
        <source>A recipe keeps each species&apos; count and eight numbers, and no positions, names or colours.</source>
        <translation>Une recette garde l’effectif et huit nombres par espèce, sans positions, noms ni couleurs.</translation>
    </message>
    <message>
        <source>Swarm Chemistry recipe</source>
        <translation>Recette Swarm Chemistry</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>Un guillemet n’est jamais refermé.</translation>
    </message>
    <message>
        <source>{0} must have {1} numbers for each row.</source>
        <translation>{0} doit avoir {1} nombres par ligne.</translation>
    </message>
    <message>
        <source>{0}.readings must hold rising step numbers.</source>
        <translation>{0}.readings doit contenir des numéros de pas croissants.</translation>
    </message>
    <message>
        <source>{0}.tallies names a stage that cannot exist.</source>
        <translation>{0}.tallies désigne une étape qui ne peut pas exister.</translation>
    </message>
    <message>
        <source>Cannot keep the frames in a temporary file: {0}.</source>
        <translation>Impossible de garder les images dans un fichier temporaire&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Only the first 2 GiB of a pipe are kept. Write a longer trajectory to a file, and play that.</source>
        <translation>Seuls les 2 premiers Gio d’un tube sont gardés. Écrivez une trajectoire plus longue dans un fichier, et lisez celui-ci.</translation>
    </message>
    <message>
        <source>This is no trajectory, but a file of the kind &quot;{0}&quot;. XYZ, LAMMPS dumps and Shay&apos;s stream can be played.</source>
        <translation>Ce n’est pas une trajectoire, mais un fichier de type «&#xa0;{0}&#xa0;». On peut lire du XYZ, des dumps LAMMPS et le flux de Shay.</translation>
    </message>
    <message>
        <source>A frame is larger than the limit of 2 GiB.</source>
        <translation>Une image dépasse la limite de 2 Gio.</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds a fixed number of atoms, and in this scene atoms come and go. Write .xyz or .dump.</source>
        <translation>Le flux de Shay a un nombre fixe d’atomes, or dans cette scène des atomes vont et viennent. Écrivez du .xyz ou du .dump.</translation>
    </message>
    <message>
        <source>{0} holds one moment. A trajectory is .xyz, .dump, .lammpstrj or .stream.</source>
        <translation>{0} ne contient qu’un instant. Une trajectoire est en .xyz, .dump, .lammpstrj ou .stream.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a frame&apos;s number of atoms must. Is the number above right?</source>
        <translation>«&#xa0;{0}&#xa0;» figure là où le nombre d’atomes d’une image est attendu. Le nombre précédent est-il correct&#xa0;?</translation>
    </message>
    <message>
        <source>The number of atoms</source>
        <translation>Le nombre d’atomes</translation>
    </message>
    <message>
        <source>the frame&apos;s comment line</source>
        <translation>la ligne de commentaire de l’image</translation>
    </message>
    <message>
        <source>Properties must give a name, a type and a width for each column.</source>
        <translation>Properties doit donner un nom, un type et une largeur pour chaque colonne.</translation>
    </message>
    <message>
        <source>A property&apos;s width</source>
        <translation>La largeur d’une propriété</translation>
    </message>
    <message>
        <source>{0} must be {1} numbers.</source>
        <translation>{0} doit comporter {1} nombres.</translation>
    </message>
    <message>
        <source>The file has no box around its atoms, so the world is open.</source>
        <translation>Le fichier n’a pas de boîte autour de ses atomes, le monde est donc ouvert.</translation>
    </message>
    <message>
        <source>Other programs want elements, so the species are named H, He, Li and so on.</source>
        <translation>Les autres programmes attendent des éléments, les espèces sont donc nommées H, He, Li, etc.</translation>
    </message>
    <message>
        <source>Extended XYZ</source>
        <translation>XYZ étendu</translation>
    </message>
    <message>
        <source>The zip file is damaged or cut short: {0}.</source>
        <translation>Le fichier zip est endommagé ou tronqué&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of {0} bytes.</source>
        <translation>Décompressé, il dépasse la limite de {0} octets.</translation>
    </message>
    <message>
        <source>an entry is longer than it says</source>
        <translation>une entrée est plus longue qu’annoncé</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>What happens to an atom at the edge of the box.</source>
        <translation>Ce qui arrive à un atome au bord de la boîte.</translation>
    </message>
    <message>
        <source>Open, no box</source>
        <translation>Ouverts, sans boîte</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Périodiques</translation>
    </message>
    <message>
        <source>Bouncing walls</source>
        <translation>Parois élastiques</translation>
    </message>
    <message>
        <source>Stopping walls</source>
        <translation>Parois d’arrêt</translation>
    </message>
    <message>
        <source>Soft walls</source>
        <translation>Parois souples</translation>
    </message>
    <message>
        <source>The box spans x from 0 to this.</source>
        <translation>La boîte s’étend en x de 0 à cette valeur.</translation>
    </message>
    <message>
        <source>The box spans y from 0 to this.</source>
        <translation>La boîte s’étend en y de 0 à cette valeur.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that an atom keeps.</source>
        <translation>La part de sa vitesse vers la paroi qu’un atome conserve.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>force/length</source>
        <translation>force/longueur</translation>
    </message>
    <message>
        <source>Follows the pointer</source>
        <translation>Suit le pointeur</translation>
    </message>
    <message>
        <source>While the scene runs, it goes where the mouse pointer is.</source>
        <translation>Pendant la simulation, il va où se trouve le pointeur de la souris.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What it is called.</source>
        <translation>Son nom.</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Switched off, it stays in the scene and does nothing.</source>
        <translation>Désactivé, il reste dans la scène sans rien faire.</translation>
    </message>
    <message>
        <source>Where it stands.</source>
        <translation>Son emplacement.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>The pull is this over the square of the distance. A negative one repels.</source>
        <translation>L’attraction est cette valeur divisée par le carré de la distance. Une valeur négative repousse.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Closer than this, the pull grows no further.</source>
        <translation>Plus près que cela, l’attraction ne croît plus.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Loin</translation>
    </message>
    <message>
        <source>Beyond this, the pull fades no further.</source>
        <translation>Au-delà, l’attraction ne décroît plus.</translation>
    </message>
    <message>
        <source>Absorbs within</source>
        <translation>Absorbe à</translation>
    </message>
    <message>
        <source>Free atoms that come this close are removed.</source>
        <translation>Les atomes libres qui s’approchent autant sont retirés.</translation>
    </message>
    <message>
        <source>Wanders within</source>
        <translation>Rayon d’errance</translation>
    </message>
    <message>
        <source>How far it strays from its home.</source>
        <translation>Jusqu’où il s’écarte de sa place.</translation>
    </message>
    <message>
        <source>Wandering time</source>
        <translation>Durée d’errance</translation>
    </message>
    <message>
        <source>About how long one round of its wandering takes.</source>
        <translation>La durée approximative d’un tour de son errance.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>The species that it emits.</source>
        <translation>L’espèce qu’il émet.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>New atoms in each step. Fractions add up.</source>
        <translation>Nouveaux atomes à chaque pas. Les fractions se cumulent.</translation>
    </message>
    <message>
        <source>atoms/step</source>
        <translation>atomes/pas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The speed of a new atom. Left unset, it has the scene&apos;s temperature.</source>
        <translation>La vitesse d’un nouvel atome. Sans valeur, il a la température de la scène.</translation>
    </message>
    <message>
        <source>length/time</source>
        <translation>longueur/temps</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Écart de vitesse</translation>
    </message>
    <message>
        <source>Speeds vary by up to this share.</source>
        <translation>Les vitesses varient au plus de cette proportion.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Where new atoms head, anticlockwise from the right.</source>
        <translation>La direction des nouveaux atomes, dans le sens antihoraire depuis la droite.</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Directions vary by up to this to either side.</source>
        <translation>Les directions varient au plus de cette valeur de chaque côté.</translation>
    </message>
    <message>
        <source>Atoms appear anywhere this close to it.</source>
        <translation>Les atomes apparaissent n’importe où dans ce rayon.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>How long a new atom lives. With 0, for ever.</source>
        <translation>La durée de vie d’un nouvel atome. Avec 0, illimitée.</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>Nombre max.</translation>
    </message>
    <message>
        <source>It waits while this many of its atoms are alive. With 0, never.</source>
        <translation>Il attend tant qu’autant de ses atomes sont en vie. Avec 0, jamais.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Freinage</translation>
    </message>
    <message>
        <source>The force against an atom&apos;s motion is this times the square of its speed.</source>
        <translation>La force opposée au mouvement d’un atome est cette valeur fois le carré de sa vitesse.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Damping only cools. Rescaling steers the whole scene to a temperature. Langevin jostles each atom, as a liquid around it would.</source>
        <translation>L’amortissement ne fait que refroidir. La remise à l’échelle amène toute la scène à une température. Langevin bouscule chaque atome, comme le ferait un liquide environnant.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Rescaling</source>
        <translation>Remise à l’échelle</translation>
    </message>
    <message>
        <source>Langevin</source>
        <translation>Langevin</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Every velocity is multiplied by this in each step.</source>
        <translation>Chaque vitesse est multipliée par cette valeur à chaque pas.</translation>
    </message>
    <message>
        <source>The temperature to reach: the mean kinetic energy of a free atom.</source>
        <translation>La température à atteindre&#xa0;: l’énergie cinétique moyenne d’un atome libre.</translation>
    </message>
    <message>
        <source>Coupling time</source>
        <translation>Temps de couplage</translation>
    </message>
    <message>
        <source>About how long it takes to reach the temperature.</source>
        <translation>Le temps approximatif pour atteindre la température.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>The run has too many stages for one LAMMPS script. Make it in several parts, with fewer steps each.</source>
        <translation>La simulation a trop d’étapes pour un seul script LAMMPS. Faites-la en plusieurs parties, de moins de pas chacune.</translation>
    </message>
    <message>
        <source>a law.rebound other than 1</source>
        <translation>un law.rebound différent de 1</translation>
    </message>
    <message>
        <source>a law.friction of 1</source>
        <translation>un law.friction de 1</translation>
    </message>
    <message>
        <source>a damping factor of 0</source>
        <translation>un facteur d’amortissement de 0</translation>
    </message>
    <message>
        <source>a Langevin coupling time shorter than two steps</source>
        <translation>un temps de couplage de Langevin inférieur à deux pas</translation>
    </message>
    <message>
        <source>a protocol that switches a group&apos;s thermostat on or off</source>
        <translation>un protocole qui active ou désactive le thermostat d’un groupe</translation>
    </message>
    <message>
        <source>more than {0} driven or heated groups</source>
        <translation>plus de {0} groupes entraînés ou chauffés</translation>
    </message>
    <message>
        <source>rods</source>
        <translation>les tiges</translation>
    </message>
    <message>
        <source>springs with damping</source>
        <translation>les ressorts amortis</translation>
    </message>
    <message>
        <source>springs with a break_strain</source>
        <translation>les ressorts avec un break_strain</translation>
    </message>
    <message>
        <source>springs with a length_b</source>
        <translation>les ressorts avec un length_b</translation>
    </message>
    <message>
        <source>atoms with a lifetime</source>
        <translation>les atomes à durée de vie limitée</translation>
    </message>
    <message>
        <source>a scene without atoms</source>
        <translation>une scène sans atomes</translation>
    </message>
    <message>
        <source>a protocol that changes box.boundary</source>
        <translation>un protocole qui modifie box.boundary</translation>
    </message>
    <message>
        <source>LAMMPS cannot express {0}.</source>
        <translation>LAMMPS ne peut pas exprimer {0}.</translation>
    </message>
    <message>
        <source>LAMMPS has left no usable result. {0}: {1}</source>
        <translation>LAMMPS n’a laissé aucun résultat utilisable. {0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>{0} holds no deck for this scene and these options.</source>
        <translation>{0} ne contient pas de fichiers d’entrée pour cette scène et ces options.</translation>
    </message>
    <message>
        <source>The run on LAMMPS blew up. Try a smaller dt.</source>
        <translation>La simulation LAMMPS a divergé. Essayez un dt plus petit.</translation>
    </message>
    <message>
        <source>It is missing or empty.</source>
        <translation>Il est absent ou vide.</translation>
    </message>
    <message>
        <source>Its atoms and its log do not belong together.</source>
        <translation>Ses atomes et son journal ne correspondent pas.</translation>
    </message>
    <message>
        <source>On LAMMPS, the pressure between hard walls comes from the virial. Only its mean over time is the force on the walls.</source>
        <translation>Dans LAMMPS, la pression entre parois dures vient du viriel. Seule sa moyenne temporelle est la force sur les parois.</translation>
    </message>
    <message>
        <source>Charge types</source>
        <translation>Types de charge</translation>
    </message>
    <message>
        <source>How many types of charge lie on the repulsion circle.</source>
        <translation>Le nombre de types de charge sur le cercle de répulsion.</translation>
    </message>
    <message>
        <source>Magnetic strength</source>
        <translation>Force magnétique</translation>
    </message>
    <message>
        <source>Scales every force between charges.</source>
        <translation>Multiplie toutes les forces entre charges.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>How far an atom feels others, in its own radii.</source>
        <translation>Jusqu’où un atome sent les autres, en multiples de son rayon.</translation>
    </message>
    <message>
        <source>radii</source>
        <translation>rayons</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>Speeds are cut to this before atoms collide.</source>
        <translation>Les vitesses sont limitées à cette valeur avant les collisions.</translation>
    </message>
    <message>
        <source>length/step</source>
        <translation>longueur/pas</translation>
    </message>
    <message>
        <source>Max spin</source>
        <translation>Rotation max.</translation>
    </message>
    <message>
        <source>The fastest that an atom can turn.</source>
        <translation>La vitesse de rotation maximale d’un atome.</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>rad/pas</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>The strength between charges that attract.</source>
        <translation>L’intensité entre charges qui s’attirent.</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Répulsion</translation>
    </message>
    <message>
        <source>The strength between charges that repel.</source>
        <translation>L’intensité entre charges qui se repoussent.</translation>
    </message>
    <message>
        <source>Collision transfer</source>
        <translation>Transfert de choc</translation>
    </message>
    <message>
        <source>How much of a collision&apos;s push goes to the atom that is hit. High values keep molecules lively.</source>
        <translation>La part de la poussée d’un choc transmise à l’atome heurté. Des valeurs élevées gardent les molécules animées.</translation>
    </message>
    <message>
        <source>Max collision</source>
        <translation>Choc max.</translation>
    </message>
    <message>
        <source>The hardest push that one collision gives.</source>
        <translation>La plus forte poussée que donne un choc.</translation>
    </message>
    <message>
        <source>Spin friction</source>
        <translation>Frein de rotation</translation>
    </message>
    <message>
        <source>The share of its spin that an atom loses in a step.</source>
        <translation>La part de sa rotation qu’un atome perd à chaque pas.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>How far the charges sit from the centre.</source>
        <translation>La distance des charges au centre.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Lissage</translation>
    </message>
    <message>
        <source>The share of its velocity by which an atom moves in a step.</source>
        <translation>La part de sa vitesse dont un atome se déplace à chaque pas.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The formulas of ciphrd&apos;s Explorer program, or those of his article.</source>
        <translation>Les formules du programme Explorer de ciphrd, ou celles de son article.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Bonding</source>
        <translation>Type de liaison</translation>
    </message>
    <message>
        <source>Soft bonds are held by the charges&apos; attraction alone. Locking bonds join charges in twos and, for good, in threes, so open networks grow.</source>
        <translation>Les liaisons souples ne tiennent que par l’attraction des charges. Les liaisons verrouillées unissent les charges par deux et, pour de bon, par trois, ce qui fait croître des réseaux ouverts.</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Souple</translation>
    </message>
    <message>
        <source>Locking</source>
        <translation>Verrouillée</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relations</translation>
    </message>
    <message>
        <source>For each pair of types: 1 attracts, −1 repels, 0 ignores. An empty cell follows the circle.</source>
        <translation>Pour chaque paire de types&#xa0;: 1 attire, −1 repousse, 0 ignore. Une cellule vide suit le cercle.</translation>
    </message>
    <message>
        <source>Magnetism</source>
        <translation>Magnétisme</translation>
    </message>
    <message>
        <source>The strength of this atom&apos;s charges.</source>
        <translation>L’intensité des charges de cet atome.</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>The type of each charge, anticlockwise around the atom.</source>
        <translation>Le type de chaque charge, dans le sens antihoraire autour de l’atome.</translation>
    </message>
    <message>
        <source>species.{0}.charges has type {1}, but with law.charge_types at {2} the types end at {3}.</source>
        <translation>species.{0}.charges contient le type {1}, mais avec law.charge_types à {2}, les types s’arrêtent à {3}.</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>ciphrd&apos;s discs with typed charges. They turn to face each other and bond into chains, rings and restless creatures.</source>
        <translation>Les disques à charges typées de ciphrd. Ils se tournent l’un vers l’autre et se lient en chaînes, en anneaux et en créatures agitées.</translation>
    </message>
    <message>
        <source>Social force f2</source>
        <translation>Force sociale f2</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative flees; an empty cell is 0.</source>
        <translation>L’attirance de l’espèce de la ligne pour celle de la colonne. Négative, elle fuit&#xa0;; une cellule vide vaut 0.</translation>
    </message>
    <message>
        <source>View horizon r2</source>
        <translation>Horizon de vue r2</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 60.</source>
        <translation>Jusqu’où l’espèce de la ligne voit celle de la colonne. Une cellule vide vaut 60.</translation>
    </message>
    <message>
        <source>Core force f1</source>
        <translation>Force de cœur f1</translation>
    </message>
    <message>
        <source>The push at distance 0. An empty cell is −1.</source>
        <translation>La poussée à distance 0. Une cellule vide vaut −1.</translation>
    </message>
    <message>
        <source>Core radius r1</source>
        <translation>Rayon de cœur r1</translation>
    </message>
    <message>
        <source>Where the push has given way to the social force. An empty cell is 10.</source>
        <translation>Là où la poussée a cédé la place à la force sociale. Une cellule vide vaut 10.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Atténuation</translation>
    </message>
    <message>
        <source>Whether the social force fades toward the horizon. An empty cell stays flat.</source>
        <translation>Indique si la force sociale s’atténue vers l’horizon. Avec une cellule vide, elle reste constante.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>The social force acts this much later.</source>
        <translation>La force sociale agit avec ce retard.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenner</translation>
    </message>
    <message>
        <source>Divides the social force by the number of partners in sight.</source>
        <translation>Divise la force sociale par le nombre de partenaires en vue.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Scales the social force. Without averaging, try 0.01.</source>
        <translation>Multiplie la force sociale. Sans moyenne, essayez 0,01.</translation>
    </message>
    <message>
        <source>law.r2.{0}.{1} must be at least law.r1.{0}.{1}, which is {2}.</source>
        <translation>law.r2.{0}.{1} doit valoir au moins law.r1.{0}.{1}, soit {2}.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>Jeffrey Ventrella&apos;s species, each with its own force field for every other, so that one can chase what flees it.</source>
        <translation>Les espèces de Jeffrey Ventrella, chacune avec son champ de force pour chaque autre, si bien que l’une peut poursuivre ce qui la fuit.</translation>
    </message>
    <message>
        <source>Free particles</source>
        <translation>Particules libres</translation>
    </message>
    <message>
        <source>No force between atoms. For rods, springs, cloth, fountains, fire and orbits.</source>
        <translation>Aucune force entre les atomes. Pour les tiges, ressorts, tissus, fontaines, feux et orbites.</translation>
    </message>
    <message>
        <source>Lennard-Jones</source>
        <translation>Lennard-Jones</translation>
    </message>
    <message>
        <source>The classic model of argon and other simple matter: gases, liquids, crystals and mixtures.</source>
        <translation>Le modèle classique de l’argon et d’autres corps simples&#xa0;: gaz, liquides, cristaux et mélanges.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Coupure</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other.</source>
        <translation>Les atomes plus éloignés s’ignorent.</translation>
    </message>
    <message>
        <source>σ for each pair of species. An empty cell takes their mean.</source>
        <translation>σ pour chaque paire d’espèces. Une cellule vide prend leur moyenne.</translation>
    </message>
    <message>
        <source>ε for each pair of species. An empty cell takes their geometric mean.</source>
        <translation>ε pour chaque paire d’espèces. Une cellule vide prend leur moyenne géométrique.</translation>
    </message>
    <message>
        <source>Size σ</source>
        <translation>Taille σ</translation>
    </message>
    <message>
        <source>The distance at which two such atoms have no energy.</source>
        <translation>La distance à laquelle l’énergie de deux tels atomes est nulle.</translation>
    </message>
    <message>
        <source>Depth ε</source>
        <translation>Profondeur ε</translation>
    </message>
    <message>
        <source>The energy that it takes to part two such atoms.</source>
        <translation>L’énergie nécessaire pour séparer deux tels atomes.</translation>
    </message>
    <message>
        <source>Morse</source>
        <translation>Morse</translation>
    </message>
    <message>
        <source>Atoms with a well of any width. A narrow one makes brittle crystals, and a wide one soft metals.</source>
        <translation>Des atomes au puits de largeur réglable. Étroit, il donne des cristaux cassants&#xa0;; large, des métaux mous.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>The energy that it takes to part two atoms.</source>
        <translation>L’énergie nécessaire pour séparer deux atomes.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>The higher, the narrower the well.</source>
        <translation>Plus elle est élevée, plus le puits est étroit.</translation>
    </message>
    <message>
        <source>1/length</source>
        <translation>1/longueur</translation>
    </message>
    <message>
        <source>Rest distance</source>
        <translation>Distance au repos</translation>
    </message>
    <message>
        <source>Where the well is deepest.</source>
        <translation>Là où le puits est le plus profond.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Mobiles</translation>
    </message>
    <message>
        <source>Particles with a top speed that shun each other gently. Made for attractors, emitters and connecting lines.</source>
        <translation>Des particules à vitesse limitée qui s’évitent doucement. Faites pour les attracteurs, les émetteurs et les lignes de connexion.</translation>
    </message>
    <message>
        <source>Movers further apart ignore each other.</source>
        <translation>Les mobiles plus éloignés s’ignorent.</translation>
    </message>
    <message>
        <source>How hard movers push each other away. A negative value attracts.</source>
        <translation>La force avec laquelle les mobiles se repoussent. Une valeur négative attire.</translation>
    </message>
    <message>
        <source>Speeds are cut to this.</source>
        <translation>Les vitesses sont limitées à cette valeur.</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Mordvintsev, Niklasson and Randazzo. Particles seek the right density of neighbours, and form layered creatures.</source>
        <translation>De Mordvintsev, Niklasson et Randazzo. Les particules cherchent la bonne densité de voisins et forment des créatures en couches.</translation>
    </message>
    <message>
        <source>Kernel radius</source>
        <translation>Rayon du noyau</translation>
    </message>
    <message>
        <source>The distance at which an atom adds most to the field.</source>
        <translation>La distance à laquelle un atome contribue le plus au champ.</translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation>Largeur du noyau</translation>
    </message>
    <message>
        <source>How wide that ring is.</source>
        <translation>La largeur de cet anneau.</translation>
    </message>
    <message>
        <source>Kernel weight</source>
        <translation>Poids du noyau</translation>
    </message>
    <message>
        <source>How much an atom adds to the field on that ring.</source>
        <translation>Ce qu’un atome ajoute au champ sur cet anneau.</translation>
    </message>
    <message>
        <source>Growth centre</source>
        <translation>Champ idéal</translation>
    </message>
    <message>
        <source>The field that atoms like best.</source>
        <translation>Le champ que les atomes préfèrent.</translation>
    </message>
    <message>
        <source>Growth width</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>How far from it they still feel drawn.</source>
        <translation>Jusqu’à quel écart ils se sentent encore attirés.</translation>
    </message>
    <message>
        <source>How hard atoms closer than 1 push each other.</source>
        <translation>La force avec laquelle se repoussent les atomes distants de moins de 1.</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s colours that like or dislike each other, not always in return. One matrix makes cells, snakes and chases.</source>
        <translation>Les couleurs de Tom Mohr, qui s’aiment ou non, pas toujours en retour. Une seule matrice crée cellules, serpents et poursuites.</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative repels; an empty cell is 0.</source>
        <translation>L’attirance de l’espèce de la ligne pour celle de la colonne. Négative, elle repousse&#xa0;; une cellule vide vaut 0.</translation>
    </message>
    <message>
        <source>Particles further apart ignore each other.</source>
        <translation>Les particules plus éloignées s’ignorent.</translation>
    </message>
    <message>
        <source>Core β</source>
        <translation>Cœur β</translation>
    </message>
    <message>
        <source>Within this share of the range, all particles repel.</source>
        <translation>Dans cette fraction de la portée, toutes les particules se repoussent.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Scales every force.</source>
        <translation>Multiplie toutes les forces.</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Rétention</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle keeps in 1/60 of a time unit.</source>
        <translation>La part de sa vitesse qu’une particule conserve en 1/60 d’unité de temps.</translation>
    </message>
    <message>
        <source>law.name is &quot;{0}&quot;, but must be one of {1}.</source>
        <translation>law.name vaut «&#xa0;{0}&#xa0;», mais doit être parmi {1}.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Molécule de Shay</translation>
    </message>
    <message>
        <source>Greg Shay&apos;s soft atoms of 1988. A few dozen swarm, and cool into a small crystal when their rebound is below 1.</source>
        <translation>Les atomes mous de Greg Shay, de 1988. Quelques dizaines s’agitent en essaim, et refroidissent en un petit cristal si leur restitution est inférieure à 1.</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other. The force ends at 1 anyway.</source>
        <translation>Les atomes plus éloignés s’ignorent. La force s’annule de toute façon à 1.</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>Scales a pair&apos;s force while it speeds the pair up. Below 1 the atoms cool; try 0.97.</source>
        <translation>Multiplie la force d’une paire tant qu’elle l’accélère. En dessous de 1, les atomes refroidissent&#xa0;; essayez 0,97.</translation>
    </message>
    <message>
        <source>Soft discs</source>
        <translation>Disques mous</translation>
    </message>
    <message>
        <source>Discs that only push where they overlap: sand, fluids, and bodies of rods and springs that collide.</source>
        <translation>Des disques qui ne se repoussent que s’ils se chevauchent&#xa0;: sable, fluides, et corps de tiges et de ressorts qui se heurtent.</translation>
    </message>
    <message>
        <source>The push for each unit of overlap.</source>
        <translation>La poussée par unité de chevauchement.</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>Hiroki Sayama&apos;s flocks. Mixed, they sort themselves into cells, rotors and jellyfish.</source>
        <translation>Les nuées de Hiroki Sayama. Mélangées, elles s’organisent en cellules, rotors et méduses.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>How far it sees others.</source>
        <translation>Jusqu’où il voit les autres.</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Allure</translation>
    </message>
    <message>
        <source>The speed that it tries to keep.</source>
        <translation>La vitesse qu’il cherche à garder.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohésion</translation>
    </message>
    <message>
        <source>How strongly it heads for the middle of those that it sees.</source>
        <translation>Sa tendance à rejoindre le centre de ceux qu’il voit.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>How strongly it takes on their velocity.</source>
        <translation>Sa tendance à adopter leur vitesse.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>How strongly it keeps its distance.</source>
        <translation>Sa tendance à garder ses distances.</translation>
    </message>
    <message>
        <source>Whim</source>
        <translation>Caprice</translation>
    </message>
    <message>
        <source>The chance of a random kick in a step.</source>
        <translation>La probabilité d’une impulsion aléatoire à chaque pas.</translation>
    </message>
    <message>
        <source>Pace keeping</source>
        <translation>Tenue d’allure</translation>
    </message>
    <message>
        <source>How quickly it returns to its normal speed.</source>
        <translation>La rapidité de son retour à son allure.</translation>
    </message>
    <message>
        <source>The total energy should stay at {0}, but is {1} at step {2}. The time step of {3} is too long for this scene: try a smaller dt.</source>
        <translation>L’énergie totale devrait rester à {0}, mais vaut {1} au pas {2}. Le pas de temps de {3} est trop long pour cette scène&#xa0;: essayez un dt plus petit.</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene only.</source>
        <translation>{0} ne se mesure que sur toute la scène.</translation>
    </message>
    <message>
        <source>{0} is measured for a group, as in groups.0.{0}.</source>
        <translation>{0} se mesure sur un groupe, comme dans groups.0.{0}.</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} de {1}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} species and {2} groups, numbered from 0.</source>
        <translation>Impossible de mesurer {0}&#xa0;: la scène a {1} espèces et {2} groupes, numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} charts.</source>
        <translation>Une scène contient au plus {0} graphiques.</translation>
    </message>
    <message>
        <source>The heat capacity can be charted only along y, as means over stages.</source>
        <translation>La capacité thermique ne peut être tracée que selon y, en moyennes par étape.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The sum of the time steps.</source>
        <translation>La somme des pas de temps.</translation>
    </message>
    <message>
        <source>Target temperature</source>
        <translation>Température de consigne</translation>
    </message>
    <message>
        <source>The temperature that the thermostat is set to.</source>
        <translation>La température sur laquelle le thermostat est réglé.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Of motion and of spin.</source>
        <translation>De translation et de rotation.</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <translation>Énergie de translation</translation>
    </message>
    <message>
        <source>The kinetic energy of motion.</source>
        <translation>L’énergie cinétique du déplacement.</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Énergie de rotation</translation>
    </message>
    <message>
        <source>The kinetic energy of spin.</source>
        <translation>L’énergie cinétique de la rotation.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>For a species or a group, half of each of its atoms&apos; pair energies.</source>
        <translation>Pour une espèce ou un groupe, la moitié de chaque énergie de paire de ses atomes.</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Énergie totale</translation>
    </message>
    <message>
        <source>Kinetic and potential.</source>
        <translation>Cinétique et potentielle.</translation>
    </message>
    <message>
        <source>Energy per atom</source>
        <translation>Énergie par atome</translation>
    </message>
    <message>
        <source>The total energy over the number of atoms.</source>
        <translation>L’énergie totale divisée par le nombre d’atomes.</translation>
    </message>
    <message>
        <source>Spring energy</source>
        <translation>Énergie des ressorts</translation>
    </message>
    <message>
        <source>The part of the potential energy that springs hold.</source>
        <translation>La part de l’énergie potentielle contenue dans les ressorts.</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Capacité thermique</translation>
    </message>
    <message>
        <source>For one atom, in Boltzmann&apos;s constant, from how the energy varies within a stage. It needs a thermostat with a temperature.</source>
        <translation>Par atome, en unités de la constante de Boltzmann, d’après les fluctuations de l’énergie pendant une étape. Il faut un thermostat avec une température.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pression</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Impulsion selon x</translation>
    </message>
    <message>
        <source>The sum of mass times velocity.</source>
        <translation>La somme des masses fois les vitesses.</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Impulsion selon y</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Vitesse moyenne</translation>
    </message>
    <message>
        <source>The mean over the atoms.</source>
        <translation>La moyenne sur les atomes.</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>Atomes</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Leur nombre.</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Those with at least one end among the atoms.</source>
        <translation>Celles dont au moins une extrémité est parmi les atomes.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>The rods and springs that have not broken.</source>
        <translation>Les tiges et ressorts qui n’ont pas rompu.</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Molecules or clusters of two atoms or more.</source>
        <translation>Les molécules ou amas d’au moins deux atomes.</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>Plus grande molécule</translation>
    </message>
    <message>
        <source>Its number of atoms.</source>
        <translation>Son nombre d’atomes.</translation>
    </message>
    <message>
        <source>Mean molecule</source>
        <translation>Molécule moyenne</translation>
    </message>
    <message>
        <source>The mean number of atoms in a molecule.</source>
        <translation>Le nombre moyen d’atomes par molécule.</translation>
    </message>
    <message>
        <source>Order ψ6</source>
        <translation>Ordre ψ6</translation>
    </message>
    <message>
        <source>1 in a hexagonal crystal, and about 0.4 in a gas.</source>
        <translation>1 dans un cristal hexagonal, et environ 0,4 dans un gaz.</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>Coordinence</translation>
    </message>
    <message>
        <source>The mean number of close neighbours, which is 6 in a hexagonal crystal.</source>
        <translation>Le nombre moyen de proches voisins, qui est de 6 dans un cristal hexagonal.</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <translation>Déplacement quadratique moyen</translation>
    </message>
    <message>
        <source>Since the measurement began, across periodic edges too.</source>
        <translation>Depuis le début de la mesure, y compris à travers les bords périodiques.</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <translation>Coefficient de diffusion</translation>
    </message>
    <message>
        <source>The mean squared displacement over four times the time. It settles in a long run.</source>
        <translation>Le déplacement quadratique moyen divisé par quatre fois le temps. Il se stabilise au cours d’une longue simulation.</translation>
    </message>
    <message>
        <source>Shift along x</source>
        <translation>Déplacement selon x</translation>
    </message>
    <message>
        <source>The mean displacement since the measurement began.</source>
        <translation>Le déplacement moyen depuis le début de la mesure.</translation>
    </message>
    <message>
        <source>Shift along y</source>
        <translation>Déplacement selon y</translation>
    </message>
    <message>
        <source>Force along x</source>
        <translation>Force selon x</translation>
    </message>
    <message>
        <source>Force along y</source>
        <translation>Force selon y</translation>
    </message>
    <message>
        <source>Each atom has about {0} others within the reach of {1:.6g}, which is too many for {2} atoms. Shorten the reach, or spread the atoms out.</source>
        <translation>Chaque atome en a environ {0} autres à une portée de {1:.6g}, ce qui est trop pour {2} atomes. Réduisez la portée ou espacez les atomes.</translation>
    </message>
    <message>
        <source>What the chart shows.</source>
        <translation>Ce que montre le graphique.</translation>
    </message>
    <message>
        <source>A measurement over time</source>
        <translation>Une mesure au cours du temps</translation>
    </message>
    <message>
        <source>One measurement against another</source>
        <translation>Une mesure en fonction d’une autre</translation>
    </message>
    <message>
        <source>Means over the protocol&apos;s stages</source>
        <translation>Moyennes sur les étapes du protocole</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>Distribution de paires g(r)</translation>
    </message>
    <message>
        <source>Speeds beside Maxwell&apos;s curve</source>
        <translation>Vitesses et courbe de Maxwell</translation>
    </message>
    <message>
        <source>Sizes of molecules</source>
        <translation>Tailles des molécules</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>The key of the measurement along y.</source>
        <translation>La clé de la mesure selon y.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>En fonction de</translation>
    </message>
    <message>
        <source>The key of the measurement along x.</source>
        <translation>La clé de la mesure selon x.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The atoms that a distribution counts, such as species.0 or groups.1. Empty for all.</source>
        <translation>Les atomes que compte une distribution, comme species.0 ou groups.1. Vide pour tous.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The scene&apos;s name.</source>
        <translation>Le nom de la scène.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Chooses the random numbers. The same seed gives the same run.</source>
        <translation>Détermine les nombres aléatoires. La même graine donne la même simulation.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>The acceleration of every free atom. A negative y pulls down.</source>
        <translation>L’accélération de chaque atome libre. Un y négatif tire vers le bas.</translation>
    </message>
    <message>
        <source>right, up</source>
        <translation>droite, haut</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulence</translation>
    </message>
    <message>
        <source>A random force on each atom, of up to this along each axis.</source>
        <translation>Une force aléatoire sur chaque atome, d’au plus cette valeur selon chaque axe.</translation>
    </message>
    <message>
        <source>force</source>
        <translation>force</translation>
    </message>
    <message>
        <source>Rod passes</source>
        <translation>Passes des tiges</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>Suivre le protocole</translation>
    </message>
    <message>
        <source>Switched off, the stages stay in the scene and do nothing.</source>
        <translation>Désactivé, les étapes restent dans la scène sans rien faire.</translation>
    </message>
    <message>
        <source>Protocol start</source>
        <translation>Début du protocole</translation>
    </message>
    <message>
        <source>The step at which the first stage begins.</source>
        <translation>Le pas auquel commence la première étape.</translation>
    </message>
    <message>
        <source>Settling share</source>
        <translation>Part d’équilibrage</translation>
    </message>
    <message>
        <source>Means over a stage leave out this share of it at the start, in tenths.</source>
        <translation>Les moyennes sur une étape en omettent cette part au début, par dixièmes.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Réduites</translation>
    </message>
    <message>
        <source>Argon&apos;s</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Standard charts</source>
        <translation>Graphiques de base</translation>
    </message>
    <message>
        <source>Whether energy and temperature are charted beside the scene&apos;s own charts.</source>
        <translation>Indique si l’énergie et la température sont tracées à côté des graphiques propres à la scène.</translation>
    </message>
    <message>
        <source>Rules seed</source>
        <translation>Graine des règles</translation>
    </message>
    <message>
        <source>The seed of the last roll of the rules. It is a record, and changes nothing.</source>
        <translation>La graine du dernier tirage des règles. C’est une simple trace, qui ne change rien.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>The share of its velocity that an atom loses in a step.</source>
        <translation>La part de sa vitesse qu’un atome perd à chaque pas.</translation>
    </message>
    <message>
        <source>Lock its rules</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Rolling, mutating and breeding leave the way this species moves as it is.</source>
        <translation>Tirages, mutations et croisements ne changent pas la façon dont cette espèce se déplace.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>The time that one step covers. A run blows up if it is too long.</source>
        <translation>La durée que couvre un pas. Une simulation diverge si elle est trop longue.</translation>
    </message>
    <message>
        <source>The size of the atom&apos;s disc.</source>
        <translation>La taille du disque de l’atome.</translation>
    </message>
    <message>
        <source>The size at which the atom is drawn. It changes no force.</source>
        <translation>La taille à laquelle l’atome est dessiné. Elle ne change aucune force.</translation>
    </message>
    <message>
        <source>What the species is called.</source>
        <translation>Le nom de l’espèce.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The colour of the species&apos; atoms.</source>
        <translation>La couleur des atomes de l’espèce.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>The mass of one atom.</source>
        <translation>La masse d’un atome.</translation>
    </message>
    <message>
        <source>{0} names an entry of an empty list.</source>
        <translation>{0} désigne une entrée d’une liste vide.</translation>
    </message>
    <message>
        <source>In {0}, &quot;{1}&quot; must be a number from 0 to {2}.</source>
        <translation>Dans {0}, «&#xa0;{1}&#xa0;» doit être un nombre de 0 à {2}.</translation>
    </message>
    <message>
        <source>Cannot set {0}: {1}{2} must be {3}.</source>
        <translation>Impossible de régler {0}&#xa0;: {1}{2} doit être {3}.</translation>
    </message>
    <message>
        <source>What the link is called.</source>
        <translation>Le nom du lien.</translation>
    </message>
    <message>
        <source>A rod keeps its length. A spring pulls toward it.</source>
        <translation>Une tige garde sa longueur. Un ressort tend vers elle.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>The length at rest. Left unset, it is the atoms&apos; present distance.</source>
        <translation>La longueur au repos. Sans valeur, c’est la distance actuelle des atomes.</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>Longueur max.</translation>
    </message>
    <message>
        <source>Gives a rod slack: it may have any length up to this.</source>
        <translation>Donne du jeu à une tige&#xa0;: elle peut prendre toute longueur jusqu’à celle-ci.</translation>
    </message>
    <message>
        <source>Second length</source>
        <translation>Seconde longueur</translation>
    </message>
    <message>
        <source>The length that the second atom wants. If the two disagree, the pair drives itself along.</source>
        <translation>La longueur que veut le second atome. Si les deux diffèrent, la paire se propulse d’elle-même.</translation>
    </message>
    <message>
        <source>The pull for each unit of stretch.</source>
        <translation>La traction par unité d’allongement.</translation>
    </message>
    <message>
        <source>The pull for each unit of stretching speed.</source>
        <translation>La traction par unité de vitesse d’allongement.</translation>
    </message>
    <message>
        <source>force/speed</source>
        <translation>force/vitesse</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>Rompt à</translation>
    </message>
    <message>
        <source>It breaks when stretched by this share of its length. With 0 it never does.</source>
        <translation>Il rompt quand il est étiré de cette part de sa longueur. Avec 0, jamais.</translation>
    </message>
    <message>
        <source>Outlines a body</source>
        <translation>Contour d’un corps</translation>
    </message>
    <message>
        <source>A closed loop of such links is drawn as a smooth, filled body.</source>
        <translation>Une boucle fermée de tels liens est dessinée comme un corps lisse et plein.</translation>
    </message>
    <message>
        <source>{0}max_length is {1}, but must be at least {0}length, which is {2}.</source>
        <translation>{0}max_length vaut {1}, mais doit valoir au moins {0}length, soit {2}.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer selon</translation>
    </message>
    <message>
        <source>What an atom&apos;s colour shows. Only atoms from an emitter have an age.</source>
        <translation>Ce qu’indique la couleur d’un atome. Seuls les atomes d’un émetteur ont un âge.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>Molécule</translation>
    </message>
    <message>
        <source>Crystal orientation</source>
        <translation>Orientation cristalline</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Dégradé</translation>
    </message>
    <message>
        <source>The colours from the lowest value to the highest. Fire and smoke fade out at the end.</source>
        <translation>Les couleurs de la valeur la plus basse à la plus haute. Feu et fumée s’estompent à la fin.</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Cold to hot</source>
        <translation>Du froid au chaud</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The value with the first colour. Left unset, it follows the atoms.</source>
        <translation>La valeur de la première couleur. Sans valeur, elle suit les atomes.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The value with the last colour. Left unset, it follows the atoms. Set it, to see heating.</source>
        <translation>La valeur de la dernière couleur. Sans valeur, elle suit les atomes. Réglez-la pour voir l’échauffement.</translation>
    </message>
    <message>
        <source>Show legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Says what the colours mean, unless they are the species&apos;.</source>
        <translation>Explique les couleurs, sauf si ce sont celles des espèces.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Arrière-plan</translation>
    </message>
    <message>
        <source>The colour behind the atoms. Left unset, it follows the theme.</source>
        <translation>La couleur derrière les atomes. Sans valeur, elle suit le thème.</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>Taille des atomes</translation>
    </message>
    <message>
        <source>Scales the atoms as they are drawn.</source>
        <translation>Met à l’échelle le dessin des atomes.</translation>
    </message>
    <message>
        <source>Size at death</source>
        <translation>Taille finale</translation>
    </message>
    <message>
        <source>An emitted atom grows or shrinks to this multiple of its size over its life.</source>
        <translation>Au cours de sa vie, un atome émis grandit ou rétrécit jusqu’à ce multiple de sa taille.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traînées</translation>
    </message>
    <message>
        <source>How long a trail takes to fade.</source>
        <translation>Le temps que met une traînée à s’effacer.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>A halo of light around the atoms. It shows best on a dark background.</source>
        <translation>Un halo de lumière autour des atomes. Il ressort mieux sur fond sombre.</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Flou</translation>
    </message>
    <message>
        <source>Softens each atom&apos;s edge, until it is a puff of smoke.</source>
        <translation>Adoucit le bord de chaque atome, jusqu’à en faire une bouffée de fumée.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How much an atom hides or adds to what lies behind it.</source>
        <translation>À quel point un atome masque ou éclaire ce qui est derrière lui.</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Lumière additive</translation>
    </message>
    <message>
        <source>Atoms that overlap grow brighter, as flames do.</source>
        <translation>Les atomes qui se chevauchent s’éclaircissent, comme des flammes.</translation>
    </message>
    <message>
        <source>Lines within</source>
        <translation>Lignes jusqu’à</translation>
    </message>
    <message>
        <source>Draws a line between atoms this close, fainter the further apart they are.</source>
        <translation>Trace une ligne entre les atomes aussi proches, d’autant plus pâle qu’ils sont éloignés.</translation>
    </message>
    <message>
        <source>By strain, a stretched link is orange and a squeezed one blue.</source>
        <translation>Selon la déformation, un lien étiré est orange et un lien comprimé bleu.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Unis</translation>
    </message>
    <message>
        <source>By strain</source>
        <translation>Par déformation</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Show bonds</source>
        <translation>Liaisons visibles</translation>
    </message>
    <message>
        <source>Draws a band between bonded atoms, fainter for a weaker bond.</source>
        <translation>Trace une bande entre atomes liés, plus pâle pour une liaison plus faible.</translation>
    </message>
    <message>
        <source>Show field</source>
        <translation>Champ visible</translation>
    </message>
    <message>
        <source>Draws the field behind the atoms, brightest where they like it.</source>
        <translation>Dessine le champ derrière les atomes, plus lumineux là où ils s’y plaisent.</translation>
    </message>
    <message>
        <source>Show sources</source>
        <translation>Sources visibles</translation>
    </message>
    <message>
        <source>Draws attractors, emitters and drag zones.</source>
        <translation>Dessine les attracteurs, les émetteurs et les zones de freinage.</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be {2}.</source>
        <translation>{0} vaut {1}, mais doit être {2}.</translation>
    </message>
    <message>
        <source>Unknown key &quot;{0}{1}&quot;. Did you mean &quot;{0}{2}&quot;?</source>
        <translation>Clé «&#xa0;{0}{1}&#xa0;» inconnue. Vouliez-vous dire «&#xa0;{0}{2}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>atoms.species is {0} for atom {1}, but the last species is number {2}.</source>
        <translation>atoms.species vaut {0} pour l’atome {1}, mais la dernière espèce porte le numéro {2}.</translation>
    </message>
    <message>
        <source>atoms.{0} is {1} for atom {2}, but must lie within ±{3:g}.</source>
        <translation>atoms.{0} vaut {1} pour l’atome {2}, mais doit rester dans ±{3:g}.</translation>
    </message>
    <message>
        <source>stamps.{0} needs species and atoms.</source>
        <translation>stamps.{0} a besoin de species et d’atoms.</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is too far for exact forces between atoms {1:.6g} apart. Lower the cutoff to {2:.6g} or less.</source>
        <translation>La loi porte à {0:.6g}, trop loin pour des forces exactes entre atomes distants de {1:.6g}. Abaissez la coupure à {2:.6g} ou moins.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The group&apos;s pinned atoms move at this velocity, whatever acts on them.</source>
        <translation>Les atomes fixés du groupe se déplacent à cette vitesse, quoi qu’ils subissent.</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but there are {2} species.</source>
        <translation>law.{0} a {1} lignes, mais il y a {2} espèces.</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but law.{2} is {3}.</source>
        <translation>law.{0} a {1} lignes, mais law.{2} vaut {3}.</translation>
    </message>
    <message>
        <source>A scene needs at least one species.</source>
        <translation>Une scène a besoin d’au moins une espèce.</translation>
    </message>
    <message>
        <source>emitters.{0}.species is {1}, but the last species is number {2}.</source>
        <translation>emitters.{0}.species vaut {1}, mais la dernière espèce porte le numéro {2}.</translation>
    </message>
    <message>
        <source>What the stage is called.</source>
        <translation>Le nom de l’étape.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>How long the whole stage lasts.</source>
        <translation>La durée de toute l’étape.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Paliers</translation>
    </message>
    <message>
        <source>Makes a ramp a staircase that holds this many values, the first and the last included. With 0 it is smooth.</source>
        <translation>Transforme une rampe en autant de paliers, premier et dernier compris. Avec 0, elle est continue.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Cycles</translation>
    </message>
    <message>
        <source>How often it runs in all.</source>
        <translation>Le nombre total de ses exécutions.</translation>
    </message>
    <message>
        <source>Stages in a round</source>
        <translation>Étapes par cycle</translation>
    </message>
    <message>
        <source>How many stages each round has, ending with this one.</source>
        <translation>Le nombre d’étapes de chaque cycle, celle-ci étant la dernière.</translation>
    </message>
    <message>
        <source>The scene has run out of atom ids.</source>
        <translation>La scène n’a plus d’identifiants d’atome disponibles.</translation>
    </message>
    <message>
        <source>The run blew up by step {0}. {1}</source>
        <translation>La simulation a divergé au plus tard au pas {0}. {1}</translation>
    </message>
    <message>
        <source>These atoms cannot be pasted. {0}</source>
        <translation>Impossible de coller ces atomes. {0}</translation>
    </message>
    <message>
        <source>There are no atoms to paste. Copy some first.</source>
        <translation>Il n’y a pas d’atomes à coller. Copiez-en d’abord.</translation>
    </message>
    <message>
        <source>{0}: There is not enough memory to open it.</source>
        <translation>{0}&#xa0;: la mémoire est insuffisante pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: {0}.</source>
        <translation>Impossible de créer un dossier temporaire&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>LAMMPS is needed, and there is no program {0}. Install it (on Debian: apt install lammps), or name it in ATOMARIUM_LAMMPS.</source>
        <translation>LAMMPS est nécessaire, mais le programme {0} est introuvable. Installez-le (sous Debian&#xa0;: apt install lammps) ou indiquez-le dans ATOMARIUM_LAMMPS.</translation>
    </message>
    <message>
        <source>The launcher {0} is no program on the PATH.</source>
        <translation>Le lanceur {0} n’est pas un programme du PATH.</translation>
    </message>
    <message>
        <source>LAMMPS failed. {0}</source>
        <translation>LAMMPS a échoué. {0}</translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation>Impossible de lancer {0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>It was killed or crashed.</source>
        <translation>Il a été tué ou a planté.</translation>
    </message>
    <message>
        <source>It ended with status {0}.</source>
        <translation>Il s’est terminé avec le code {0}.</translation>
    </message>
    <message>
        <source>Cannot render to {0}: the name must end in .png, .svg, .mp4 or .gif.</source>
        <translation>Rendu vers {0} impossible&#xa0;: le nom doit se terminer par .png, .svg, .mp4 ou .gif.</translation>
    </message>
    <message>
        <source>An MP4&apos;s sides must be even, so it is {0}x{1}.</source>
        <translation>Les côtés d’un MP4 doivent être pairs, il mesure donc {0}x{1}.</translation>
    </message>
    <message>
        <source>Cannot read what ffmpeg made: {0}.</source>
        <translation>Impossible de lire ce que ffmpeg a produit&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>ffmpeg made no video. {0}</source>
        <translation>ffmpeg n’a produit aucune vidéo. {0}</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>L’image n’a pas pu être encodée en PNG.</translation>
    </message>
    <message>
        <source>Trails and fields are pixels behind the vectors.</source>
        <translation>Les traînées et les champs sont des pixels derrière les vecteurs.</translation>
    </message>
    <message>
        <source>Glow and added light are SVG effects. They differ a little from the view&apos;s, and some programs leave them out.</source>
        <translation>Le halo et la lumière additive sont des effets SVG. Ils diffèrent un peu de ceux de la vue, et certains programmes les ignorent.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The first part of {0} is gone or has changed.</source>
        <translation>La première partie de {0} a disparu ou a changé.</translation>
    </message>
    <message>
        <source>Cannot read {0} to its end.</source>
        <translation>Impossible de lire {0} jusqu’au bout.</translation>
    </message>
    <message>
        <source>The boundary is {0} along x and {1} along y, so the scene&apos;s is {2} and {3}.</source>
        <translation>Les bords sont {0} selon x et {1} selon y, ceux de la scène sont donc {2} et {3}.</translation>
    </message>
    <message>
        <source>The bonds became springs, and the file&apos;s special_bonds became exclude_linked = {0}.</source>
        <translation>Les liaisons sont devenues des ressorts, et le special_bonds du fichier est devenu exclude_linked = {0}.</translation>
    </message>
    <message>
        <source>The bonds became springs. As under LAMMPS&apos;s default special_bonds, atoms up to three bonds apart feel no pair force; exclude_linked changes that.</source>
        <translation>Les liaisons sont devenues des ressorts. Comme avec le special_bonds par défaut de LAMMPS, les atomes séparés par trois liaisons au plus ne subissent pas de force de paire&#xa0;; exclude_linked change cela.</translation>
    </message>
    <message>
        <source>The file names no boundary. Along {0} the box hugs its atoms, so the world is open there, and periodic along {1}.</source>
        <translation>Le fichier n’indique pas de bords. Selon {0}, la boîte épouse ses atomes&#xa0;: le monde y est donc ouvert, et périodique selon {1}.</translation>
    </message>
    <message>
        <source>The file names no boundary. The box hugs its atoms, as a shrink-wrapped one does, so the world is open.</source>
        <translation>Le fichier n’indique pas de bords. La boîte épouse ses atomes, comme une boîte ajustée automatiquement&#xa0;: le monde est donc ouvert.</translation>
    </message>
    <message>
        <source>A σ of 0 gives no force. It became σ = 1 with ε = 0, which gives none either.</source>
        <translation>Un σ de 0 ne donne aucune force. Il est devenu σ = 1 avec ε = 0, ce qui n’en donne pas non plus.</translation>
    </message>
    <message>
        <source>The periodic box is less than twice as large as the law reaches, which is {0:.6g}. Each atom feels only the nearest image of each other, so energy and pressure differ from those of a larger sample.</source>
        <translation>La boîte périodique mesure moins du double de la portée de la loi, qui est de {0:.6g}. Chaque atome ne sent que l’image la plus proche de chacun des autres&#xa0;: l’énergie et la pression diffèrent donc de celles d’un échantillon plus grand.</translation>
    </message>
    <message>
        <source>fill.{0} has no room, and adds no atoms. Its places lie outside the box or on other atoms, or its region is too small for the spacing.</source>
        <translation>fill.{0} manque de place et n’ajoute aucun atome. Ses emplacements sont hors de la boîte ou sur d’autres atomes, ou sa région est trop petite pour l’espacement.</translation>
    </message>
    <message>
        <source>The compressed data ends too early, as it does when a run is stopped. The frames before that are whole.</source>
        <translation>Les données compressées s’arrêtent trop tôt, comme lorsqu’une simulation est interrompue. Les images précédentes sont entières.</translation>
    </message>
    <message>
        <source>The law is not particle-life, so the save has a matrix of zeros and the defaults of Mohr&apos;s program.</source>
        <translation>La loi n’est pas particle-life&#xa0;: la sauvegarde a donc une matrice de zéros et les valeurs par défaut du programme de Mohr.</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} was cut to 1, the most that Mohr&apos;s program takes.</source>
        <translation>Le rayon de {0:.3g} a été ramené à 1, le maximum qu’accepte le programme de Mohr.</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} is below the {1} that Mohr&apos;s program offers.</source>
        <translation>Le rayon de {0:.3g} est inférieur au minimum de {1} que propose le programme de Mohr.</translation>
    </message>
    <message>
        <source>Schroeder&apos;s program takes {0} from {1} to {2}, so it will not run this file&apos;s {3} as it stands.</source>
        <translation>Le programme de Schroeder accepte {0} de {1} à {2}&#xa0;: il n’utilisera donc pas telle quelle la valeur {3} de ce fichier.</translation>
    </message>
    <message>
        <source>The file has momenta and no masses, so each element has its standard mass in daltons, and anything else has 1.</source>
        <translation>Le fichier a des quantités de mouvement mais pas de masses&#xa0;: chaque élément a donc sa masse standard en daltons, et tout le reste a 1.</translation>
    </message>
    <message>
        <source>The velocities are the momenta over the masses.</source>
        <translation>Les vitesses sont les quantités de mouvement divisées par les masses.</translation>
    </message>
    <message>
        <source>Where the cell is not periodic, it gets bouncing walls.</source>
        <translation>Là où la cellule n’est pas périodique, elle reçoit des parois élastiques.</translation>
    </message>
    <message>
        <source>The last line has no end. If the file was cut short, digits may be missing after &quot;{0}&quot;.</source>
        <translation>La dernière ligne n’a pas de fin. Si le fichier a été tronqué, des chiffres peuvent manquer après «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>Unknown column &quot;{0}&quot;. There are {1}.</source>
        <translation>Colonne «&#xa0;{0}&#xa0;» inconnue. Il existe&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>The law has {0} constants, and the GPU takes {1}.</source>
        <translation>La loi a {0} constantes, et le GPU en accepte {1}.</translation>
    </message>
    <message>
        <source>The device {0} was lost. Its driver may have restarted it.</source>
        <translation>Le périphérique {0} a été perdu. Son pilote l’a peut-être redémarré.</translation>
    </message>
    <message>
        <source>The memory of the device {0} is full.</source>
        <translation>La mémoire du périphérique {0} est pleine.</translation>
    </message>
    <message>
        <source>The device {0} failed with Vulkan&apos;s error {1}.</source>
        <translation>Le périphérique {0} a échoué avec l’erreur Vulkan {1}.</translation>
    </message>
    <message>
        <source>{0}, a software driver</source>
        <translation>{0}, un pilote logiciel</translation>
    </message>
    <message>
        <source>The device is &quot;{0}&quot;, but must be cpu, gpu or a number.</source>
        <translation>Le périphérique est «&#xa0;{0}&#xa0;», mais doit être cpu, gpu ou un numéro.</translation>
    </message>
    <message>
        <source>There is no Vulkan device. Install libvulkan1 and your card&apos;s driver: mesa-vulkan-drivers for AMD and Intel, or NVIDIA&apos;s own.</source>
        <translation>Il n’y a aucun périphérique Vulkan. Installez libvulkan1 et le pilote de votre carte&#xa0;: mesa-vulkan-drivers pour AMD et Intel, ou celui de NVIDIA.</translation>
    </message>
    <message>
        <source>There is no device {0}. The last one is number {1}.</source>
        <translation>Il n’y a pas de périphérique {0}. Le dernier porte le numéro {1}.</translation>
    </message>
    <message>
        <source>An atom lies further than {0:.3g} from the origin, which is beyond the GPU&apos;s coordinates.</source>
        <translation>Un atome se trouve à plus de {0:.3g} de l’origine, ce qui dépasse les coordonnées du GPU.</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is thousands of times the atoms&apos; spacing, and too far for the GPU&apos;s coordinates.</source>
        <translation>La loi porte jusqu’à {0:.6g}, soit des milliers de fois l’espacement des atomes, ce qui est trop loin pour les coordonnées du GPU.</translation>
    </message>
    <message>
        <source>The scene&apos;s crowds or rods need longer loops than the device {0} allows.</source>
        <translation>Les foules ou les tiges de la scène demandent des boucles plus longues que ne le permet le périphérique {0}.</translation>
    </message>
    <message>
        <source>A shader could not be compiled: {0}</source>
        <translation>Un shader n’a pas pu être compilé&#xa0;: {0}</translation>
    </message>
    <message>
        <source>The scene needs a buffer of {0:.0f} MiB, and the device {1} allows {2:.0f} MiB (maxStorageBufferRange).</source>
        <translation>La scène demande un tampon mémoire de {0:.0f} Mio, et le périphérique {1} permet {2:.0f} Mio (maxStorageBufferRange).</translation>
    </message>
    <message>
        <source>The scene needs {0:.0f} MiB of memory, and the device {1} has {2:.0f} MiB.</source>
        <translation>La scène demande {0:.0f} Mio de mémoire, et le périphérique {1} a {2:.0f} Mio.</translation>
    </message>
    <message>
        <source>A step needs {0} buffers, and the device {1} binds {2} (maxPerStageDescriptorStorageBuffers).</source>
        <translation>Un pas demande {0} tampons mémoire, et le périphérique {1} en lie {2} (maxPerStageDescriptorStorageBuffers).</translation>
    </message>
    <message>
        <source>The deck in {0} was made for another scene: &quot;{1}&quot; differs.</source>
        <translation>Les fichiers d’entrée dans {0} ont été faits pour une autre scène&#xa0;: «&#xa0;{1}&#xa0;» diffère.</translation>
    </message>
    <message>
        <source>The deck in {0} was made with {1} = {2}, and this command has {3}. Give the options that made it, or make it anew.</source>
        <translation>Les fichiers d’entrée dans {0} ont été faits avec {1} = {2}, et cette commande a {3}. Donnez les options qui les ont produits, ou refaites-les.</translation>
    </message>
    <message>
        <source>the law {0} (it runs {1})</source>
        <translation>la loi {0} (il simule {1})</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as the law reaches</source>
        <translation>une boîte périodique qui mesure moins du double de la portée de la loi</translation>
    </message>
    <message>
        <source>a protocol that changes exclude_linked</source>
        <translation>un protocole qui modifie exclude_linked</translation>
    </message>
    <message>
        <source>The deck has no {0}, so it was not checked that its parameters are these.</source>
        <translation>Il manque {0} aux fichiers d’entrée&#xa0;: il n’a donc pas été vérifié que leurs paramètres sont bien ceux-ci.</translation>
    </message>
    <message>
        <source>Pair σ</source>
        <translation>σ(i,j)</translation>
    </message>
    <message>
        <source>Pair ε</source>
        <translation>ε(i,j)</translation>
    </message>
    <message>
        <source>Long chains of rods may also need more rod_passes.</source>
        <translation>Les longues chaînes de tiges peuvent aussi demander plus de rod_passes.</translation>
    </message>
    <message>
        <source>Translational kinetic energy over the number of free atoms. Under a molecular law, each rigid rod takes half an atom off that number.</source>
        <translation>L’énergie cinétique de translation divisée par le nombre d’atomes libres. Avec une loi moléculaire, chaque tige rigide retire un demi-atome de ce nombre.</translation>
    </message>
    <message>
        <source>So many links meet that each atom lies a few links from thousands of others. Lower exclude_linked.</source>
        <translation>Tant de liens se rejoignent que chaque atome est à quelques liens de milliers d’autres. Réduisez exclude_linked.</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Gives the top and the bottom a boundary of their own, as a channel or a slab needs. Left unset, they have that of the sides.</source>
        <translation>Donne au haut et au bas leurs propres bords, comme le demande un canal ou une couche. Sans réglage, ils ont ceux des côtés.</translation>
    </message>
    <message>
        <source>Like the sides</source>
        <translation>Comme les côtés</translation>
    </message>
    <message>
        <source>The strength of the spring that begins 0.5 inside each wall. Left unset, it is 50, or less if the time step is too long for that.</source>
        <translation>La force du ressort qui commence à 0,5 de chaque paroi. Sans réglage, elle vaut 50, ou moins si le pas de temps est trop long pour cela.</translation>
    </message>
    <message>
        <source>How often the rods are corrected in a step. More make long chains stiffer. A molecular law corrects them until they fit, at most five times as often.</source>
        <translation>Le nombre de corrections des tiges par pas. Davantage rend les longues chaînes plus rigides. Une loi moléculaire les corrige jusqu’à ce qu’elles soient justes, au plus cinq fois plus souvent.</translation>
    </message>
    <message>
        <source>Exclude linked</source>
        <translation>Exclure les liés</translation>
    </message>
    <message>
        <source>Pair cutoff</source>
        <translation>Coupure(i,j)</translation>
    </message>
    <message>
        <source>The cutoff for each pair of species. An empty cell takes the law&apos;s.</source>
        <translation>La coupure pour chaque paire d’espèces. Une cellule vide prend celle de la loi.</translation>
    </message>
    <message>
        <source>The device {0} cannot draw with 32-bit numbers.</source>
        <translation>Le périphérique {0} ne peut pas dessiner avec des nombres de 32 bits.</translation>
    </message>
    <message>
        <source>The emitters add up to {0} atoms a step, and under this law the GPU takes {1}.</source>
        <translation>Les émetteurs ajoutent jusqu’à {0} atomes par pas, et avec cette loi le GPU en accepte {1}.</translation>
    </message>
    <message>
        <source>The atoms are too crowded for the GPU. It takes {0} within the law&apos;s reach of one place, and fewer if many places are crowded.</source>
        <translation>Les atomes sont trop serrés pour le GPU. Il en accepte {0} à portée de la loi autour d’un même point, et moins si de nombreux endroits sont encombrés.</translation>
    </message>
    <message>
        <source>These rules hold for a whole world, and were different where the atoms came from: {0}. To keep them, use Open Selection in a New World there.</source>
        <translation>Ces règles valent pour un monde entier et différaient là d’où viennent les atomes : {0}. Pour les garder, utilisez-y « Ouvrir la sélection dans un nouveau monde ».</translation>
    </message>
    <message>
        <source>The thermostat damps all motion, so this heat will fade. Set its kind to None to keep it.</source>
        <translation>Le thermostat amortit tout mouvement, et cette chaleur va donc se dissiper. Réglez son type sur « Aucun » pour la garder.</translation>
    </message>
    <message>
        <source>The thermostat also acts on other atoms, so it stays as it is and will bring these back. Make them a group to give them a thermostat of their own.</source>
        <translation>Le thermostat agit aussi sur d’autres atomes : il reste tel quel et ramènera ceux-ci à sa température. Faites-en un groupe pour leur donner leur propre thermostat.</translation>
    </message>
    <message>
        <source>The protocol sets the thermostat, which will bring the atoms back. Switch the protocol off to take over.</source>
        <translation>Le protocole règle le thermostat, qui ramènera les atomes à sa température. Désactivez le protocole pour prendre la main.</translation>
    </message>
    <message>
        <source>a formula that is not finite at the distance {0:.4g}</source>
        <translation>une formule qui n’est pas finie à la distance {0:.4g}</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>Nombre d’amas</translation>
    </message>
    <message>
        <source>Largest cluster</source>
        <translation>Plus grand amas</translation>
    </message>
    <message>
        <source>Mean cluster</source>
        <translation>Amas moyen</translation>
    </message>
    <message>
        <source>The box is periodic, so Coulomb&apos;s force takes a cutoff of {0:.4g}.</source>
        <translation>La boîte est périodique, donc la force de Coulomb prend une coupure de {0:.4g}.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s cutoff is more than half of the periodic box. Each charge feels only the nearest image of each other.</source>
        <translation>La coupure de Coulomb dépasse la moitié de la boîte périodique. Chaque charge ne sent que l’image la plus proche de chaque autre.</translation>
    </message>
    <message>
        <source>line {0}, character {1}</source>
        <translation>ligne {0}, caractère {1}</translation>
    </message>
    <message>
        <source>character {0}</source>
        <translation>caractère {0}</translation>
    </message>
    <message>
        <source>The formula is not a number at the distance {0:.4g}.</source>
        <translation>La formule ne donne pas un nombre à la distance {0:.4g}.</translation>
    </message>
    <message>
        <source>Two atoms at the distance {0:.4g} have no finite energy, since the formula has none at the cutoff, {1:.4g}.</source>
        <translation>Deux atomes à la distance {0:.4g} n’ont pas d’énergie finie, car la formule n’en a pas à la coupure, {1:.4g}.</translation>
    </message>
    <message>
        <source>The formula&apos;s force is infinite, or too large to compute, at the distance {0:.4g}.</source>
        <translation>La force de la formule est infinie, ou trop grande pour être calculée, à la distance {0:.4g}.</translation>
    </message>
    <message>
        <source>An angle needs three different atoms.</source>
        <translation>Un angle nécessite trois atomes différents.</translation>
    </message>
    <message>
        <source>No two links meet among these atoms. Link them first.</source>
        <translation>Aucun lien n’en rejoint un autre parmi ces atomes. Reliez-les d’abord.</translation>
    </message>
    <message>
        <source>A rigid body takes from 2 to {0} atoms.</source>
        <translation>Un corps rigide compte de 2 à {0} atomes.</translation>
    </message>
    <message>
        <source>These atoms lived under {0}, whose rules cannot come along to {1}.</source>
        <translation>Ces atomes vivaient sous {0}, dont les règles ne peuvent pas les suivre sous {1}.</translation>
    </message>
    <message>
        <source>The new species have brought the rules among them. They have none yet toward the others of this world.</source>
        <translation>Les nouvelles espèces ont apporté les règles entre elles. Elles n’en ont pas encore envers les autres de ce monde.</translation>
    </message>
    <message>
        <source>Some of their reactions have stayed behind, since they would also change the species that were here.</source>
        <translation>Certaines de leurs réactions n’ont pas suivi, car elles changeraient aussi les espèces déjà présentes.</translation>
    </message>
    <message>
        <source>The force between electric charges was different where the atoms came from.</source>
        <translation>La force entre charges électriques différait là d’où viennent les atomes.</translation>
    </message>
    <message>
        <source>Sources, fields and the protocol have stayed behind.</source>
        <translation>Les sources, les champs et le protocole n’ont pas suivi.</translation>
    </message>
    <message>
        <source>Grip {0}</source>
        <translation>Mors {0}</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>The number of one of the scene&apos;s stamps. The fill then places copies of it at random turns, and the count and the spacing are theirs.</source>
        <translation>Le numéro d’un des tampons de la scène. Le remplissage en place alors des copies tournées au hasard, auxquelles s’appliquent le nombre et l’espacement.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>Un nombre entier que les réactions lisent et modifient.</translation>
    </message>
    <message>
        <source>This law is more than a formula can say.</source>
        <translation>Cette loi ne peut pas s’écrire comme une formule.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} reactions.</source>
        <translation>Une scène contient au plus {0} réactions.</translation>
    </message>
    <message>
        <source>{0} copies of the stamp have more atoms, links or angles than a scene holds.</source>
        <translation>{0} copies du tampon ont plus d’atomes, de liens ou d’angles qu’une scène ne peut en contenir.</translation>
    </message>
    <message>
        <source>{0}stamp is {1}, but the scene has {2} stamps, counted from 0.</source>
        <translation>{0}stamp vaut {1}, mais la scène a {2} tampons, comptés à partir de 0.</translation>
    </message>
    <message>
        <source>atoms.state is {0} for atom {1}, but must be a whole number from 0 to {2}.</source>
        <translation>atoms.state vaut {0} pour l&apos;atome {1}, mais doit être un entier de 0 à {2}.</translation>
    </message>
    <message>
        <source>By step {0}, the replay differs from the recorded run, as it does on another kind of device or in another version. It jumps back on course at each moment that the scene has kept.</source>
        <translation>Au pas {0}, la relecture s’écarte de la simulation enregistrée, comme sur un autre type d’appareil ou dans une autre version. Elle se recale à chaque instant que la scène a conservé.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Force de Coulomb</translation>
    </message>
    <message>
        <source>K must not be negative, and theta0 must be from 0 to 180.</source>
        <translation>K ne doit pas être négatif, et theta0 doit être entre 0 et 180.</translation>
    </message>
    <message>
        <source>An angle without harmonic coefficients keeps its present size, with stiffness {0}.</source>
        <translation>Un angle sans coefficients harmoniques garde sa valeur actuelle, avec une raideur de {0}.</translation>
    </message>
    <message>
        <source>The atoms have more than {0} pairs of type and charge, and each would need a species.</source>
        <translation>Les atomes ont plus de {0} couples de type et de charge, et chacun nécessiterait une espèce.</translation>
    </message>
    <message>
        <source>Atoms of one type differ in charge, so each charge became a species.</source>
        <translation>Des atomes d’un même type diffèrent par leur charge, donc chaque charge est devenue une espèce.</translation>
    </message>
    <message>
        <source>A data file does not say how charges interact. They got Coulomb&apos;s force with strength 1 and no screening; the section coulomb changes that.</source>
        <translation>Un fichier de données ne dit pas comment les charges interagissent. Elles ont reçu la force de Coulomb d’intensité 1, sans écrantage&#xa0;; la section coulomb permet de changer cela.</translation>
    </message>
    <message>
        <source>It leaves out the angles that are switched off.</source>
        <translation>Les angles désactivés sont omis.</translation>
    </message>
    <message>
        <source>The atoms have their charges, but LAMMPS needs a pair style for Coulomb&apos;s force. A deck has Atomarium&apos;s own.</source>
        <translation>Les atomes ont leurs charges, mais LAMMPS a besoin d’un pair style pour la force de Coulomb. Les fichiers d’entrée exportés contiennent celui d’Atomarium.</translation>
    </message>
    <message>
        <source>The atom style is {0}. Atomarium reads atomic, bond, angle, molecular, charge and full.</source>
        <translation>Le style d’atome est {0}. Atomarium lit atomic, bond, angle, molecular, charge et full.</translation>
    </message>
    <message>
        <source>The experiment&apos;s start would take more than {0} MiB, so the file holds only the present step.</source>
        <translation>Le début de l’expérience prendrait plus de {0} Mio : le fichier ne contient donc que le pas actuel.</translation>
    </message>
    <message>
        <source>The experiment&apos;s edits would take more than {0} MiB, so the file holds its start, and steps {1} to {2}.</source>
        <translation>Les modifications de l’expérience prendraient plus de {0} Mio : le fichier contient donc son début et les pas {1} à {2}.</translation>
    </message>
    <message>
        <source>{0} must have no experiment and no fill of its own.</source>
        <translation>{0} ne doit avoir ni experiment ni fill en propre.</translation>
    </message>
    <message>
        <source>{0} needs atoms, and as many values.</source>
        <translation>{0} demande des atoms, et autant de values.</translation>
    </message>
    <message>
        <source>{0}.scene is missing.</source>
        <translation>{0}.scene est absent.</translation>
    </message>
    <message>
        <source>Its steps must rise from its start to its end.</source>
        <translation>Ses pas doivent croître de son début à sa fin.</translation>
    </message>
    <message>
        <source>It belongs to step {0}, and the scene is at step {1}.</source>
        <translation>Elle appartient au pas {0}, et la scène est au pas {1}.</translation>
    </message>
    <message>
        <source>reactions.{0}.heat has no effect unless balance is true.</source>
        <translation>reactions.{0}.heat n&apos;a d&apos;effet que si balance vaut true.</translation>
    </message>
    <message>
        <source>reaction_counts must hold numbers from 0 up.</source>
        <translation>reaction_counts doit contenir des nombres positifs ou nuls.</translation>
    </message>
    <message>
        <source>The scene opens without its experiment. {0}</source>
        <translation>La scène s’ouvre sans son expérience. {0}</translation>
    </message>
    <message>
        <source>The law needs either law.energy or law.force, and not both.</source>
        <translation>La loi a besoin soit de law.energy, soit de law.force, mais pas des deux.</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} stamps.</source>
        <translation>fill.{0} n’a de place que pour {1} de ses {2} tampons.</translation>
    </message>
    <message>
        <source>states</source>
        <translation>états</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>réactions</translation>
    </message>
    <message>
        <source>the angles between atoms</source>
        <translation>les angles entre atomes</translation>
    </message>
    <message>
        <source>electric charges</source>
        <translation>les charges électriques</translation>
    </message>
    <message>
        <source>{0} atoms are too many for each to feel every charge. Set coulomb.cutoff.</source>
        <translation>{0} atomes sont trop nombreux pour que chacun sente chaque charge. Définissez coulomb.cutoff.</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as coulomb.cutoff</source>
        <translation>une boîte périodique plus petite que le double de coulomb.cutoff</translation>
    </message>
    <message>
        <source>more than {0} charged species under a coulomb.cutoff</source>
        <translation>plus de {0} espèces chargées avec un coulomb.cutoff</translation>
    </message>
    <message>
        <source>a protocol that switches on Coulomb&apos;s force without a cutoff</source>
        <translation>un protocole qui active la force de Coulomb sans coupure</translation>
    </message>
    <message>
        <source>a formula that differs among more than {0} species</source>
        <translation>une formule qui diffère entre plus de {0} espèces</translation>
    </message>
    <message>
        <source>a force that two species do not return to each other</source>
        <translation>une force qui n’est pas réciproque entre deux espèces</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>A law of your own. Type an energy or a force, and watch it act as you type. Each name in it becomes a slider.</source>
        <translation>Votre propre loi. Tapez une énergie ou une force, et regardez-la agir à mesure. Chaque nom y devient un curseur.</translation>
    </message>
    <message>
        <source>A reaction has one measurement, as in reactions.0.count.</source>
        <translation>Une réaction n&apos;a qu&apos;une mesure, comme dans reactions.0.count.</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} reactions, numbered from 0.</source>
        <translation>Impossible de mesurer {0} : la scène a {1} réactions, numérotées à partir de 0.</translation>
    </message>
    <message>
        <source>A chart holds at most {0} curves.</source>
        <translation>Un graphique contient au plus {0} courbes.</translation>
    </message>
    <message>
        <source>The force that the sample carries between a group&apos;s pinned atoms and other pinned ones. It is 0 once the sample has parted.</source>
        <translation>La force que l’échantillon transmet entre les atomes fixés d’un groupe et d’autres atomes fixés. Elle vaut 0 une fois l’échantillon rompu.</translation>
    </message>
    <message>
        <source>On a group&apos;s pinned atoms. It includes the friction of a thermostat on all that they tow.</source>
        <translation>Sur les atomes fixés d’un groupe. Elle comprend le frottement d’un thermostat sur tout ce qu’ils entraînent.</translation>
    </message>
    <message>
        <source>Angle energy</source>
        <translation>Énergie des angles</translation>
    </message>
    <message>
        <source>The part of the potential energy that angles hold.</source>
        <translation>La part de l’énergie potentielle que contiennent les angles.</translation>
    </message>
    <message>
        <source>Radius of gyration</source>
        <translation>Rayon de giration</translation>
    </message>
    <message>
        <source>The root mean square distance of the atoms from their middle.</source>
        <translation>La distance quadratique moyenne des atomes à leur centre.</translation>
    </message>
    <message>
        <source>Linked molecules</source>
        <translation>Molécules reliées</translation>
    </message>
    <message>
        <source>The molecules that links hold together, however near others come.</source>
        <translation>Les molécules que des liens tiennent ensemble, si proches que soient les autres.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>The molecules that contain a group&apos;s species, linked as they are in the group, and have at most twice its atoms.</source>
        <translation>Les molécules qui contiennent les espèces d&apos;un groupe, reliées comme dans celui-ci, et ont au plus deux fois plus d&apos;atomes.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>How often the rules have fired so far.</source>
        <translation>Combien de fois les règles se sont appliquées jusqu&apos;ici.</translation>
    </message>
    <message>
        <source>Load along x</source>
        <translation>Effort selon x</translation>
    </message>
    <message>
        <source>Load along y</source>
        <translation>Effort selon y</translation>
    </message>
    <message>
        <source>Angle at rest</source>
        <translation>Angle au repos</translation>
    </message>
    <message>
        <source>The angle at the middle atom. Left unset, it is the present one.</source>
        <translation>L’angle à l’atome du milieu. Sans valeur, c’est l’angle actuel.</translation>
    </message>
    <message>
        <source>The torque for each radian by which the angle is bent.</source>
        <translation>Le couple pour chaque radian dont l’angle est plié.</translation>
    </message>
    <message>
        <source>Further curves</source>
        <translation>Autres courbes</translation>
    </message>
    <message>
        <source>Further values of y, or for a distribution of &quot;of&quot;, between commas. There, all stands for all atoms.</source>
        <translation>D’autres valeurs de y, ou de &quot;of&quot; pour une distribution, séparées par des virgules. Là, all désigne tous les atomes.</translation>
    </message>
    <message>
        <source>Each point is drawn as the mean of so many neighbouring ones.</source>
        <translation>Chaque point est tracé comme la moyenne d’autant de points voisins.</translation>
    </message>
    <message>
        <source>Atoms up to this many links apart do not feel each other&apos;s pair force. It holds under Lennard-Jones, Morse, soft discs and formulas.</source>
        <translation>Les atomes séparés par ce nombre de liens au plus n’exercent pas de force de paire entre eux. Cela vaut avec Lennard-Jones, Morse, les disques mous et les formules.</translation>
    </message>
    <message>
        <source>Electric charge</source>
        <translation>Charge électrique</translation>
    </message>
    <message>
        <source>Like charges repel each other, and unlike ones attract.</source>
        <translation>Les charges de même signe se repoussent, et celles de signes opposés s’attirent.</translation>
    </message>
    <message>
        <source>The energy of two unit charges at a distance of 1.</source>
        <translation>L’énergie de deux charges unité à une distance de 1.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Écrantage</translation>
    </message>
    <message>
        <source>Over this distance the energy fades by a further factor of e, as it does in salt water. Left unset, there is no screening.</source>
        <translation>Sur cette distance, l’énergie décroît d’un facteur e supplémentaire, comme dans l’eau salée. Sans valeur, il n’y a pas d’écrantage.</translation>
    </message>
    <message>
        <source>Force and energy fall smoothly to 0 at this distance. Left unset, every pair counts, except in a periodic box.</source>
        <translation>La force et l’énergie tombent en douceur à 0 à cette distance. Sans valeur, chaque paire compte, sauf dans une boîte périodique.</translation>
    </message>
    <message>
        <source>The column {0} cannot hold {1}.</source>
        <translation>La colonne {0} ne peut pas contenir {1}.</translation>
    </message>
    <message>
        <source>The atoms have no column &quot;{0}&quot; that could be changed.</source>
        <translation>Les atomes n’ont pas de colonne « {0} » modifiable.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>La formule est vide.</translation>
    </message>
    <message>
        <source>The formula itself comes first, without a name and an equals sign. Definitions follow it after semicolons.</source>
        <translation>La formule elle-même vient d’abord, sans nom ni signe égal. Les définitions la suivent après des points-virgules.</translation>
    </message>
    <message>
        <source>A semicolon must be followed by a definition, such as q = 1/r.</source>
        <translation>Un point-virgule doit être suivi d’une définition, comme q = 1/r.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a meaning already. Choose another name.</source>
        <translation>«&#xa0;{0}&#xa0;» a déjà un sens. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined twice.</source>
        <translation>«&#xa0;{0}&#xa0;» est défini deux fois.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined in terms of itself.</source>
        <translation>«&#xa0;{0}&#xa0;» est défini à partir de lui-même.</translation>
    </message>
    <message>
        <source>A semicolon is missing before &quot;{0}&quot;.</source>
        <translation>Il manque un point-virgule avant «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Cette parenthèse n’a jamais été ouverte.</translation>
    </message>
    <message>
        <source>A comma only parts the values of a function. Write a number with a point, as in 0.5.</source>
        <translation>Une virgule ne sépare que les valeurs d’une fonction. Écrivez un nombre avec un point, comme 0.5.</translation>
    </message>
    <message>
        <source>Write == to compare, and put a semicolon before a definition.</source>
        <translation>Écrivez == pour comparer, et mettez un point-virgule avant une définition.</translation>
    </message>
    <message>
        <source>An operator such as * is missing before &quot;{0}&quot;.</source>
        <translation>Il manque un opérateur tel que * avant «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Multiply them, as in (a &lt; r)*(r &lt; b).</source>
        <translation>Les comparaisons ne s’enchaînent pas. Multipliez-les, comme dans (a &lt; r)*(r &lt; b).</translation>
    </message>
    <message>
        <source>A formula may be nested at most {0} levels deep.</source>
        <translation>Une formule peut avoir au plus {0} niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>Il manque un nombre ou un nom à la fin.</translation>
    </message>
    <message>
        <source>A number or a name is missing before &quot;{0}&quot;.</source>
        <translation>Il manque un nombre ou un nom avant «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Cette parenthèse n’est jamais fermée.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no function. Did you mean &quot;{1}&quot;, or is a * missing?</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas une fonction. Vouliez-vous dire «&#xa0;{1}&#xa0;», ou manque-t-il un *&#xa0;?</translation>
    </message>
    <message>
        <source>The number of values for &quot;{0}&quot; must be {1}, and is {2}.</source>
        <translation>Le nombre de valeurs pour «&#xa0;{0}&#xa0;» doit être {1}, et il est {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is a function, and needs brackets after it.</source>
        <translation>«&#xa0;{0}&#xa0;» est une fonction, et doit être suivi de parenthèses.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no trait of an atom. Did you mean &quot;{1}&quot;?</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas une propriété d’un atome. Vouliez-vous dire «&#xa0;{1}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A formula may have at most {0} parameters.</source>
        <translation>Une formule peut avoir au plus {0} paramètres.</translation>
    </message>
    <message>
        <source>Yukawa</source>
        <translation>Yukawa</translation>
    </message>
    <message>
        <source>Buckingham</source>
        <translation>Buckingham</translation>
    </message>
    <message>
        <source>Gaussian core</source>
        <translation>Cœur gaussien</translation>
    </message>
    <message>
        <source>Square shoulder</source>
        <translation>Épaulement carré</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>Deux puits</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Une poursuite</translation>
    </message>
    <message>
        <source>Write a power as r^2.</source>
        <translation>Écrivez une puissance sous la forme r^2.</translation>
    </message>
    <message>
        <source>A formula cannot hold &quot;{0}&quot;.</source>
        <translation>Une formule ne peut pas contenir «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>A formula cannot hold this character.</source>
        <translation>Une formule ne peut pas contenir ce caractère.</translation>
    </message>
    <message>
        <source>A formula may have at most {0} characters.</source>
        <translation>Une formule peut avoir au plus {0} caractères.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no number that can be used.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas un nombre utilisable.</translation>
    </message>
    <message>
        <source>law.energy gives &quot;{0}&quot; and &quot;{1}&quot; different energies with each other. Treat _i and _j alike, or write it as a force.</source>
        <translation>law.energy donne à «&#xa0;{0}&#xa0;» et «&#xa0;{1}&#xa0;» des énergies mutuelles différentes. Traitez _i et _j de la même façon, ou écrivez une force.</translation>
    </message>
    <message>
        <source>law.ranges.{0} must have its lower end first.</source>
        <translation>law.ranges.{0} doit commencer par sa borne inférieure.</translation>
    </message>
    <message>
        <source>A parameter of the formula.</source>
        <translation>Un paramètre de la formule.</translation>
    </message>
    <message>
        <source>Range of {0}</source>
        <translation>Plage de {0}</translation>
    </message>
    <message>
        <source>The span of its slider, and of rolling and breeding.</source>
        <translation>L’étendue de son curseur, des tirages et des croisements.</translation>
    </message>
    <message>
        <source>law.{0}, at {1}: {2}</source>
        <translation>law.{0}, {1}&#xa0;: {2}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no value in law.parameters. Did you mean &quot;{1}&quot;?</source>
        <translation>«&#xa0;{0}&#xa0;» n’a pas de valeur dans law.parameters. Vouliez-vous dire «&#xa0;{1}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The energy of two atoms at the distance r, as a formula.</source>
        <translation>L’énergie de deux atomes à la distance r, sous forme de formule.</translation>
    </message>
    <message>
        <source>In place of an energy, the force toward the partner, as a formula.</source>
        <translation>À la place d’une énergie, la force vers le partenaire, sous forme de formule.</translation>
    </message>
    <message>
        <source>law.parameters has &quot;{0}&quot;, which cannot be the name of a parameter.</source>
        <translation>law.parameters contient «&#xa0;{0}&#xa0;», qui ne peut pas être le nom d’un paramètre.</translation>
    </message>
    <message>
        <source>Names on atoms</source>
        <translation>Noms sur les atomes</translation>
    </message>
    <message>
        <source>Writes the species on each atom that is large enough. A symbol is a name of up to three letters, or else a letter that stands for the name.</source>
        <translation>Écrit l’espèce sur chaque atome assez grand. Un symbole est un nom d’au plus trois lettres, ou sinon une lettre qui tient lieu du nom.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Whole names</source>
        <translation>Noms entiers</translation>
    </message>
    <message>
        <source>State numbers</source>
        <translation>Numéros d&apos;état</translation>
    </message>
    <message>
        <source>Writes each atom&apos;s state on it, where there is room.</source>
        <translation>Écrit sur chaque atome son état, s&apos;il y a la place.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>All but 0</source>
        <translation>Tous sauf 0</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Éclairs</translation>
    </message>
    <message>
        <source>How long the flash of a reaction takes to fade. With 0, there is none.</source>
        <translation>Le temps que met l&apos;éclair d&apos;une réaction à s&apos;effacer. Avec 0, il n&apos;y en a pas.</translation>
    </message>
    <message>
        <source>A protocol cannot change the formula itself. Let it change one of the formula&apos;s parameters.</source>
        <translation>Un protocole ne peut pas modifier la formule elle-même. Faites-lui modifier un de ses paramètres.</translation>
    </message>
    <message>
        <source>The species that this atom must have. Left unset, any.</source>
        <translation>L&apos;espèce que doit avoir cet atome. Sans valeur, n&apos;importe laquelle.</translation>
    </message>
    <message>
        <source>The state that this atom must have. Left unset, any.</source>
        <translation>L&apos;état que doit avoir cet atome. Sans valeur, n&apos;importe lequel.</translation>
    </message>
    <message>
        <source>The species that it gets. Left unset, it stays.</source>
        <translation>L&apos;espèce qu&apos;il prend. Sans valeur, elle ne change pas.</translation>
    </message>
    <message>
        <source>The state that it gets. Left unset, it stays.</source>
        <translation>L&apos;état qu&apos;il prend. Sans valeur, il ne change pas.</translation>
    </message>
    <message>
        <source>One atom alone</source>
        <translation>Un atome seul</translation>
    </message>
    <message>
        <source>Only the first atom takes part, as in a decay.</source>
        <translation>Seul le premier atome y prend part, comme dans une désintégration.</translation>
    </message>
    <message>
        <source>First species</source>
        <translation>Première espèce</translation>
    </message>
    <message>
        <source>First state</source>
        <translation>Premier état</translation>
    </message>
    <message>
        <source>Second species</source>
        <translation>Seconde espèce</translation>
    </message>
    <message>
        <source>Second state</source>
        <translation>Second état</translation>
    </message>
    <message>
        <source>Of one species</source>
        <translation>De même espèce</translation>
    </message>
    <message>
        <source>The two atoms must have the same species.</source>
        <translation>Les deux atomes doivent être de la même espèce.</translation>
    </message>
    <message>
        <source>Linked before</source>
        <translation>Reliés avant</translation>
    </message>
    <message>
        <source>Whether the two must be linked, or must not be. Linked atoms react at any distance.</source>
        <translation>Indique si les deux doivent être reliés ou ne pas l&apos;être. Des atomes reliés réagissent à toute distance.</translation>
    </message>
    <message>
        <source>First species after</source>
        <translation>Première espèce après</translation>
    </message>
    <message>
        <source>First state after</source>
        <translation>Premier état après</translation>
    </message>
    <message>
        <source>Second species after</source>
        <translation>Seconde espèce après</translation>
    </message>
    <message>
        <source>Second state after</source>
        <translation>Second état après</translation>
    </message>
    <message>
        <source>Linked after</source>
        <translation>Reliés après</translation>
    </message>
    <message>
        <source>Whether the two are linked afterwards. Left unset, that stays.</source>
        <translation>Indique si les deux sont reliés ensuite. Sans valeur, cela ne change pas.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>The probability that it happens, in each step in which it can.</source>
        <translation>La probabilité qu&apos;elle se produise, à chaque pas où elle le peut.</translation>
    </message>
    <message>
        <source>How near the two must come. Left unset, 1.2 times their distance at rest.</source>
        <translation>La distance à laquelle les deux doivent s&apos;approcher. Sans valeur, 1,2 fois leur distance au repos.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrière</translation>
    </message>
    <message>
        <source>The two must approach with this much energy along their line. An atom alone must have it as kinetic energy.</source>
        <translation>Les deux doivent s&apos;approcher avec cette énergie le long de leur axe. Un atome seul doit l&apos;avoir en énergie cinétique.</translation>
    </message>
    <message>
        <source>Balance the energy</source>
        <translation>Équilibrer l&apos;énergie</translation>
    </message>
    <message>
        <source>The atoms&apos; motion pays for the change of potential energy, and gains the heat. What cannot be paid for does not happen.</source>
        <translation>Le mouvement des atomes paie la variation d&apos;énergie potentielle et reçoit la chaleur. Ce qui ne peut être payé n&apos;a pas lieu.</translation>
    </message>
    <message>
        <source>Heat of reaction</source>
        <translation>Chaleur de réaction</translation>
    </message>
    <message>
        <source>With a balance, the total energy rises by this each time.</source>
        <translation>Avec l&apos;équilibrage, l&apos;énergie totale augmente d&apos;autant à chaque fois.</translation>
    </message>
    <message>
        <source>Link&apos;s length</source>
        <translation>Longueur du lien</translation>
    </message>
    <message>
        <source>The length of the new spring. Left unset, the atoms&apos; distance at rest.</source>
        <translation>La longueur du nouveau ressort. Sans valeur, la distance au repos des atomes.</translation>
    </message>
    <message>
        <source>Link&apos;s stiffness</source>
        <translation>Raideur du lien</translation>
    </message>
    <message>
        <source>The stiffness of the new spring.</source>
        <translation>La raideur du nouveau ressort.</translation>
    </message>
    <message>
        <source>reactions.{0}.range is {1:.6g}, which is too far for exact forces. Lower it to {2:.6g} or less.</source>
        <translation>reactions.{0}.range vaut {1:.6g}, ce qui est trop loin pour des forces exactes. Abaissez-la à {2:.6g} ou moins.</translation>
    </message>
    <message>
        <source>reactions.{0}.{1} is {2}, but the last species is number {3}.</source>
        <translation>reactions.{0}.{1} vaut {2}, mais la dernière espèce porte le numéro {3}.</translation>
    </message>
    <message>
        <source>{0} in state {1}</source>
        <translation>{0} dans l&apos;état {1}</translation>
    </message>
    <message>
        <source>state {0}</source>
        <translation>état {0}</translation>
    </message>
    <message>
        <source>coulomb.cutoff is too long for exact forces. Lower it to {0:.6g} or less, or leave it unset.</source>
        <translation>coulomb.cutoff est trop long pour des forces exactes. Réduisez-le à {0:.6g} au plus, ou laissez-le sans valeur.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Paroi</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Piston</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>Membrane</translation>
    </message>
    <message>
        <source>Heated wall</source>
        <translation>Paroi chauffée</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Obstacle {0}</source>
        <translation>Obstacle {0}</translation>
    </message>
    <message>
        <source>pressure probes</source>
        <translation>les sondes de pression</translation>
    </message>
    <message>
        <source>Fence {0}</source>
        <translation>Clôture {0}</translation>
    </message>
    <message>
        <source>shapes and lines that are only drawn</source>
        <translation>les formes et lignes qui ne sont que dessinées</translation>
    </message>
    <message>
        <source>Electric field {0}</source>
        <translation>Champ électrique {0}</translation>
    </message>
    <message>
        <source>The dielectric weakens both the force and the energy of the electric fields. In Concord&apos;s program it weakens only the force.</source>
        <translation>Le diélectrique affaiblit à la fois la force et l’énergie des champs électriques. Dans le programme de Concord, il n’affaiblit que la force.</translation>
    </message>
    <message>
        <source>Restraint {0}</source>
        <translation>Attache {0}</translation>
    </message>
    <message>
        <source>{0}, friction {1:.4g}</source>
        <translation>{0}, frottement {1:.4g}</translation>
    </message>
    <message>
        <source>The CPU makes the steps while the scene has a piston, or has obstacles together with rods or with a law that moves atoms several times in a step.</source>
        <translation>Le CPU calcule les pas tant que la scène a un piston, ou des obstacles avec des tiges ou avec une loi qui déplace les atomes plusieurs fois par pas.</translation>
    </message>
    <message>
        <source>{0}shape is {1}, so {0}{1} must be given.</source>
        <translation>{0}shape vaut {1}, donc {0}{1} doit être donné.</translation>
    </message>
    <message>
        <source>{0}shape is {1}, but the library and the Python module can neither set type nor read pictures. Turn the fill into atoms with &quot;atomarium convert SCENE OUT.atoms&quot;, and open that file.</source>
        <translation>{0}shape vaut {1}, mais la bibliothèque et le module Python ne savent ni composer du texte ni lire des images. Changez le remplissage en atomes avec « atomarium convert SCENE OUT.atoms », et ouvrez ce fichier.</translation>
    </message>
    <message>
        <source>{0}{1} is blank, so there is nothing to fill.</source>
        <translation>{0}{1} est vide, il n’y a donc rien à remplir.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The words whose letters are filled.</source>
        <translation>Les mots dont les lettres sont remplies.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>The family of the letters, which are bold. Left empty, a plain one.</source>
        <translation>La famille des lettres, qui sont en gras. Laissée vide, une police simple.</translation>
    </message>
    <message>
        <source>The picture&apos;s file, seen from the scene&apos;s folder. Each atom gets the species that is nearest in colour.</source>
        <translation>Le fichier de l’image, à partir du dossier de la scène. Chaque atome reçoit l’espèce de la couleur la plus proche.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The picture&apos;s colour that stays empty. Left unset, that of its four corners, unless a species has it.</source>
        <translation>La couleur de l’image qui reste vide. Par défaut, celle de ses quatre coins, sauf si une espèce la porte.</translation>
    </message>
    <message>
        <source>The width of a rectangle, or the most for a text or a picture.</source>
        <translation>La largeur d’un rectangle, ou le maximum pour un texte ou une image.</translation>
    </message>
    <message>
        <source>The height of a rectangle, or the most for a text or a picture.</source>
        <translation>La hauteur d’un rectangle, ou le maximum pour un texte ou une image.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Champ électrique</translation>
    </message>
    <message>
        <source>These rules belong to the law {0}, and the scene has {1}.</source>
        <translation>Ces règles appartiennent à la loi {0}, et la scène a {1}.</translation>
    </message>
    <message>
        <source>recall is {0}, but the shelf has {1} entries, counted from 0.</source>
        <translation>recall vaut {0}, mais l’étagère compte {1} entrées, numérotées à partir de 0.</translation>
    </message>
    <message>
        <source>The goal &quot;{0}&quot; needs a number after its equals sign.</source>
        <translation>L’objectif « {0} » demande un nombre après son signe égal.</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>How often a body splits into two that both last.</source>
        <translation>La fréquence à laquelle un corps se divise en deux qui durent tous les deux.</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>Nouveauté</translation>
    </message>
    <message>
        <source>How unlike all the worlds tried so far it behaves.</source>
        <translation>À quel point son comportement diffère de tous les mondes déjà essayés.</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}, and the measurements. {2}</source>
        <translation>Objectif inconnu « {0} ». Il existe {1}, ainsi que les mesures. {2}</translation>
    </message>
    <message>
        <source>{0} needs as many values of y, and of error, as of x.</source>
        <translation>{0} demande autant de valeurs de y, et de error, que de x.</translation>
    </message>
    <message>
        <source>{0}.law.name is missing.</source>
        <translation>{0}.law.name est absent.</translation>
    </message>
    <message>
        <source>strain_origin.{0} is missing.</source>
        <translation>strain_origin.{0} manque.</translation>
    </message>
    <message>
        <source>strain_origin needs a number in x and one in y for each id.</source>
        <translation>strain_origin demande un nombre dans x et un dans y pour chaque id.</translation>
    </message>
    <message>
        <source>All of {0} must have the same number of strips.</source>
        <translation>Toutes les entrées de {0} doivent avoir le même nombre de bandes.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force follows the slope of the dielectric, so that energy is kept. Concord&apos;s program leaves that slope out, and pulls close charges less.</source>
        <translation>La force de Coulomb suit la pente du diélectrique, afin de conserver l’énergie. Le programme de Concord omet cette pente et attire moins les charges proches.</translation>
    </message>
    <message>
        <source>The heat bath&apos;s {0:.4g} K count the pinned atoms too, so the free ones are kept at {1:.4g} K.</source>
        <translation>Les {0:.4g} K du bain thermique comptent aussi les atomes fixés ; les atomes libres sont donc maintenus à {1:.4g} K.</translation>
    </message>
    <message>
        <source>The words of the text boxes are in the notes.</source>
        <translation>Le contenu des zones de texte se trouve dans les notes.</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>les images</translation>
    </message>
    <message>
        <source>chemical reactions</source>
        <translation>les réactions chimiques</translation>
    </message>
    <message>
        <source>light and excited states</source>
        <translation>la lumière et les états excités</translation>
    </message>
    <message>
        <source>the solvent&apos;s force</source>
        <translation>la force du solvant</translation>
    </message>
    <message>
        <source>the key &quot;{0}&quot;</source>
        <translation>la clé « {0} »</translation>
    </message>
    <message>
        <source>The file is one of Concord&apos;s interactives, which only names its models. Open the file that stands under models.url in it.</source>
        <translation>Le fichier est un « interactive » de Concord, qui ne fait que nommer ses modèles. Ouvrez le fichier qui y figure sous models.url.</translation>
    </message>
    <message>
        <source>Of Concord&apos;s models, only those of the type md2d can be read.</source>
        <translation>Parmi les modèles de Concord, seuls ceux du type md2d peuvent être lus.</translation>
    </message>
    <message>
        <source>The import leaves out: {0}.</source>
        <translation>L’import omet : {0}.</translation>
    </message>
    <message>
        <source>Molecular Workbench model</source>
        <translation>Modèle Molecular Workbench</translation>
    </message>
    <message>
        <source>Element {0}</source>
        <translation>Élément {0}</translation>
    </message>
    <message>
        <source>the special forces between amino acids</source>
        <translation>les forces particulières entre acides aminés</translation>
    </message>
    <message>
        <source>the forces of pairs with a positive epsilon</source>
        <translation>les forces des paires dont epsilon est positif</translation>
    </message>
    <message>
        <source>The atoms have {0} mixes of element, charge and friction, but a scene holds at most {1} species.</source>
        <translation>Les atomes ont {0} combinaisons d’élément, de charge et de frottement, mais une scène contient au plus {1} espèces.</translation>
    </message>
    <message>
        <source>The model has no atoms. The script of its interactive may have added them.</source>
        <translation>Le modèle n’a pas d’atomes. Le script de son « interactive » les ajoutait peut-être.</translation>
    </message>
    <message>
        <source>The model&apos;s invisible atoms are shown.</source>
        <translation>Les atomes invisibles du modèle sont affichés.</translation>
    </message>
    <message>
        <source>bonds that name one atom twice</source>
        <translation>les liaisons qui nomment deux fois le même atome</translation>
    </message>
    <message>
        <source>Angles of more than 180° were made straight.</source>
        <translation>Les angles de plus de 180° ont été rendus plats.</translation>
    </message>
    <message>
        <source>{0}.{1} has {2} values, but {0}.{3} has {4}.</source>
        <translation>{0}.{1} a {2} valeurs, mais {0}.{3} en a {4}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0} manque.</translation>
    </message>
    <message>
        <source>{0} is {1}, but there are {2} to choose from, counted from 0.</source>
        <translation>{0} vaut {1}, mais il y en a {2} au choix, comptés à partir de 0.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be one of {2}.</source>
        <translation>{0} vaut « {1} », mais doit être l’un de {2}.</translation>
    </message>
    <message>
        <source>Number {0}</source>
        <translation>Le nombre {0}</translation>
    </message>
    <message>
        <source>A model of Hunar&apos;s Particle Life has 37 numbers, and this file has {0} values.</source>
        <translation>Un modèle du Particle Life de Hunar a 37 nombres, et ce fichier a {0} valeurs.</translation>
    </message>
    <message>
        <source>A model has no positions, so the particles start at random in a square of 800.</source>
        <translation>Un modèle n’a pas de positions, donc les particules partent au hasard dans un carré de 800.</translation>
    </message>
    <message>
        <source>Only a scene under the law hunar with at most four species is such a model.</source>
        <translation>Seule une scène sous la loi hunar avec au plus quatre espèces est un tel modèle.</translation>
    </message>
    <message>
        <source>A model keeps the two matrices, the counts and the viscosity, and no positions, names, colours or box.</source>
        <translation>Un modèle garde les deux matrices, les effectifs et la viscosité, mais ni positions, ni noms, ni couleurs, ni boîte.</translation>
    </message>
    <message>
        <source>A model always makes 16 passes in the original&apos;s order, so it moves differently from this scene.</source>
        <translation>Un modèle fait toujours 16 passes dans l’ordre de l’original, et bouge donc autrement que cette scène.</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life model</source>
        <translation>Modèle du Particle Life de Hunar</translation>
    </message>
    <message>
        <source>propulsion</source>
        <translation>la propulsion</translation>
    </message>
    <message>
        <source>sources and fields</source>
        <translation>les sources et les champs</translation>
    </message>
    <message>
        <source>The format {0} can be read, but not written.</source>
        <translation>Le format {0} peut être lu, mais pas écrit.</translation>
    </message>
    <message>
        <source>The scene has too many thermostats for the GPU.</source>
        <translation>La scène a trop de thermostats pour le GPU.</translation>
    </message>
    <message>
        <source>zones with a thermostat</source>
        <translation>les zones à thermostat</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life</source>
        <translation>Particle Life de Hunar</translation>
    </message>
    <message>
        <source>Hunar Ahmad&apos;s colours, which pull or push with a steady force, each pair within a radius of its own. It opens his model files.</source>
        <translation>Les couleurs de Hunar Ahmad, qui tirent ou poussent avec une force constante, chaque paire dans son propre rayon. Elle ouvre ses fichiers de modèle.</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 80.</source>
        <translation>Jusqu’où l’espèce de la ligne voit celle de la colonne. Une cellule vide vaut 80.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosité</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle loses in each pass. A step gives it one pass for each species.</source>
        <translation>La part de sa vitesse qu’une particule perd à chaque passe. Un pas lui donne une passe par espèce.</translation>
    </message>
    <message>
        <source>Order of passes</source>
        <translation>Ordre des passes</translation>
    </message>
    <message>
        <source>Each species sees its own kind first, and then the others. In the original, the fourth sees the third first and itself last.</source>
        <translation>Chaque espèce voit d’abord les siens, puis les autres. Dans l’original, la quatrième voit d’abord la troisième, et elle-même en dernier.</translation>
    </message>
    <message>
        <source>Own kind first</source>
        <translation>Les siens d’abord</translation>
    </message>
    <message>
        <source>As in the original</source>
        <translation>Comme l’original</translation>
    </message>
    <message>
        <source>Range of each pair</source>
        <translation>Portée par paire</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is the common range.</source>
        <translation>Jusqu’où l’espèce de la ligne voit celle de la colonne. Une cellule vide vaut la portée commune.</translation>
    </message>
    <message>
        <source>Primordial particles</source>
        <translation>Particules primordiales</translation>
    </message>
    <message>
        <source>By Schmickl, Stefanec and Crailsheim. Particles only turn toward the more crowded side, and yet make cells that grow and divide.</source>
        <translation>De Schmickl, Stefanec et Crailsheim. Les particules ne font que tourner vers le côté le plus peuplé, et forment pourtant des cellules qui croissent et se divisent.</translation>
    </message>
    <message>
        <source>Turn α</source>
        <translation>Virage α</translation>
    </message>
    <message>
        <source>How far a particle turns to the left in every step.</source>
        <translation>De combien une particule tourne à gauche à chaque pas.</translation>
    </message>
    <message>
        <source>Turn β</source>
        <translation>Virage β</translation>
    </message>
    <message>
        <source>How far it turns for each neighbour, toward the side that has more of them.</source>
        <translation>De combien elle tourne par voisine, vers le côté qui en a le plus.</translation>
    </message>
    <message>
        <source>How far a particle moves along its heading in a step.</source>
        <translation>De combien une particule avance selon son cap en un pas.</translation>
    </message>
    <message>
        <source>Vicsek&apos;s flock</source>
        <translation>Nuée de Vicsek</translation>
    </message>
    <message>
        <source>Each particle heads the way its neighbours do, give or take some noise. With little noise, they all fly as one flock.</source>
        <translation>Chaque particule suit le cap de ses voisines, à un peu de bruit près. Avec peu de bruit, toutes volent en une seule nuée.</translation>
    </message>
    <message>
        <source>Noise η</source>
        <translation>Bruit η</translation>
    </message>
    <message>
        <source>In each step, a particle misses its neighbours&apos; heading by up to half of this, either way.</source>
        <translation>À chaque pas, une particule manque le cap de ses voisines d’au plus la moitié de cet angle, d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>Where the obstacle&apos;s centre is now.</source>
        <translation>Où se trouve maintenant le centre de l’obstacle.</translation>
    </message>
    <message>
        <source>How the obstacle moves now.</source>
        <translation>Comment l’obstacle se déplace maintenant.</translation>
    </message>
    <message>
        <source>Of the atoms on the obstacle, as the mean since the last measurement.</source>
        <translation>Des atomes sur l’obstacle, en moyenne depuis la dernière mesure.</translation>
    </message>
    <message>
        <source>Place along x</source>
        <translation>Position selon x</translation>
    </message>
    <message>
        <source>Place along y</source>
        <translation>Position selon y</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Vitesse selon x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Vitesse selon y</translation>
    </message>
    <message>
        <source>Enclosed area</source>
        <translation>Aire enfermée</translation>
    </message>
    <message>
        <source>Between a bar that spans the box and the wall toward which its force presses. Without a force, that is the bottom or the left wall.</source>
        <translation>Entre une barre qui traverse la boîte et la paroi vers laquelle sa force pousse. Sans force, c’est celle du bas ou de gauche.</translation>
    </message>
    <message>
        <source>The force with which the atoms push it out of the enclosed area, over its length.</source>
        <translation>La force avec laquelle les atomes le poussent hors de l’aire enfermée, divisée par sa longueur.</translation>
    </message>
    <message>
        <source>&quot;of&quot; must be empty, species.N, groups.N or zones.N.</source>
        <translation>&quot;of&quot; doit être vide, species.N, groups.N ou zones.N.</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. An obstacle has {1}.</source>
        <translation>Mesure inconnue «&#xa0;{0}&#xa0;». Un obstacle a {1}.</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. There are {1}. Most can follow species.N., groups.N. or zones.N.</source>
        <translation>Mesure inconnue «&#xa0;{0}&#xa0;». Il y a {1}. La plupart peuvent suivre species.N., groups.N. ou zones.N.</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene or a zone only.</source>
        <translation>{0} ne se mesure que pour toute la scène ou une zone.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} sur {1}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} obstacles and {2} zones, numbered from 0.</source>
        <translation>Impossible de mesurer {0}&#xa0;: la scène a {1} obstacles et {2} zones, numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>From the virial in a zone or a periodic box, and else from the force on the walls.</source>
        <translation>D’après le viriel dans une zone ou une boîte périodique, et sinon d’après la force sur les parois.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>That of the box, or of a zone&apos;s part inside it.</source>
        <translation>Celle de la boîte, ou de la partie d’une zone qui s’y trouve.</translation>
    </message>
    <message>
        <source>Atoms over the area of the box or the zone.</source>
        <translation>Les atomes divisés par l’aire de la boîte ou de la zone.</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Défauts</translation>
    </message>
    <message>
        <source>The atoms that have more or fewer than six Voronoi neighbours. Those at a surface do not count.</source>
        <translation>Les atomes qui ont plus ou moins de six voisins de Voronoï. Ceux d’une surface ne comptent pas.</translation>
    </message>
    <message>
        <source>Dislocations</source>
        <translation>Dislocations</translation>
    </message>
    <message>
        <source>The pairs of an atom with five Voronoi neighbours and one with seven. A grain boundary is a row of them.</source>
        <translation>Les paires d’un atome à cinq voisins de Voronoï et d’un atome à sept. Un joint de grains en est une rangée.</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Grains</translation>
    </message>
    <message>
        <source>The pieces of hexagonal crystal of 20 atoms or more, within which the rows run one way to within 5°.</source>
        <translation>Les morceaux de cristal hexagonal d’au moins 20 atomes, dont les rangées ont la même direction à 5° près.</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Contrainte</translation>
    </message>
    <message>
        <source>How hard the atoms are squeezed, or if negative, pulled. The mean over a periodic box is the pressure.</source>
        <translation>À quel point les atomes sont comprimés ou, en négatif, tirés. La moyenne sur une boîte périodique est la pression.</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>Déformation</translation>
    </message>
    <message>
        <source>The mean share by which an atom&apos;s surroundings have been stretched or squeezed since the look&apos;s step for strain.</source>
        <translation>La part moyenne dont le voisinage d’un atome a été étiré ou comprimé depuis le pas choisi pour la déformation.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Affluence</translation>
    </message>
    <message>
        <source>The mean number of atoms within the law&apos;s reach of one.</source>
        <translation>Le nombre moyen d’atomes à portée de la loi autour de chacun.</translation>
    </message>
    <message>
        <source>Vicsek&apos;s order: 1 if all atoms head the same way, and near 0 if they head every way. Atoms without a heading count by their motion.</source>
        <translation>L’ordre de Vicsek : 1 si tous les atomes ont le même cap, et près de 0 s’ils vont en tous sens. Les atomes sans cap comptent par leur mouvement.</translation>
    </message>
    <message>
        <source>{0} is the wrong kind of unit here. Use one like {1}.</source>
        <translation>{0} n’est pas le bon type d’unité ici. Utilisez-en une comme {1}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a known unit. Use one like {1}.</source>
        <translation>« {0} » n’est pas une unité connue. Utilisez-en une comme {1}.</translation>
    </message>
    <message>
        <source>This takes a plain number, without &quot;{0}&quot;.</source>
        <translation>Il faut ici un simple nombre, sans « {0} ».</translation>
    </message>
    <message>
        <source>The scene has reduced units, so it cannot take &quot;{0}&quot;. Choose real units first, or give a plain number.</source>
        <translation>La scène est en unités réduites et n’accepte donc pas « {0} ». Choisissez d’abord des unités réelles, ou donnez un simple nombre.</translation>
    </message>
    <message>
        <source>That is too large a number.</source>
        <translation>Ce nombre est trop grand.</translation>
    </message>
    <message>
        <source>A periodic box grows and shrinks to hold this pressure. Left unset, it keeps its size.</source>
        <translation>Une boîte périodique grandit et rétrécit pour tenir cette pression. Sans valeur, elle garde sa taille.</translation>
    </message>
    <message>
        <source>About how long it takes to reach the pressure.</source>
        <translation>Le temps qu’il faut environ pour atteindre la pression.</translation>
    </message>
    <message>
        <source>The law {0} has no pressure that a barostat could hold. Leave barostat.pressure unset.</source>
        <translation>La loi {0} n’a pas de pression qu’un barostat puisse tenir. Laissez barostat.pressure sans valeur.</translation>
    </message>
    <message>
        <source>A barostat needs a periodic box without obstacles. Leave barostat.pressure unset, and hold the pressure with a piston.</source>
        <translation>Un barostat demande une boîte périodique sans obstacles. Laissez barostat.pressure sans valeur, et tenez la pression avec un piston.</translation>
    </message>
    <message>
        <source>Walls meet the rim</source>
        <translation>Parois au bord de l’atome</translation>
    </message>
    <message>
        <source>An atom meets a wall with its rim, and not with its centre. That leaves out the atoms on rods.</source>
        <translation>Un atome touche une paroi par son bord, et non par son centre. Cela ne vaut pas pour les atomes tenus par des tiges.</translation>
    </message>
    <message>
        <source>A profile along x or y</source>
        <translation>Un profil selon x ou y</translation>
    </message>
    <message>
        <source>Axes reach zero</source>
        <translation>Axes jusqu’à zéro</translation>
    </message>
    <message>
        <source>It shows whether two values are in proportion, and keeps a little noise from filling the chart.</source>
        <translation>On voit ainsi si deux valeurs sont proportionnelles, et un peu de bruit ne remplit pas le graphique.</translation>
    </message>
    <message>
        <source>Profile of</source>
        <translation>Profil de</translation>
    </message>
    <message>
        <source>What is measured in each strip. The temperature leaves out the flow.</source>
        <translation>Ce qui est mesuré dans chaque bande. La température ne compte pas l’écoulement.</translation>
    </message>
    <message>
        <source>Flow along x</source>
        <translation>Écoulement selon x</translation>
    </message>
    <message>
        <source>Flow along y</source>
        <translation>Écoulement selon y</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Selon</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other.</source>
        <translation>La direction dans laquelle les bandes se suivent.</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>How many strips of equal width the box is cut into.</source>
        <translation>En combien de bandes de même largeur la boîte est découpée.</translation>
    </message>
    <message>
        <source>Steps to average</source>
        <translation>Pas à moyenner</translation>
    </message>
    <message>
        <source>A profile is the mean over about so many of the latest steps. Left unset, it is that over the second half of what has been recorded.</source>
        <translation>Un profil est la moyenne sur environ ce nombre de derniers pas. Sans valeur, c’est celle sur la seconde moitié de l’enregistrement.</translation>
    </message>
    <message>
        <source>What the scene shows, and what to try. A line that starts with # is a heading, and one with - or 1. is in a list. Stars make text *stressed* or **bold**.</source>
        <translation>Ce que montre la scène, et quoi essayer. Une ligne qui commence par # est un titre, et par - ou 1. un élément de liste. Les étoiles mettent le texte en *italique* ou en **gras**.</translation>
    </message>
    <message>
        <source>Energy offset</source>
        <translation>Décalage d’énergie</translation>
    </message>
    <message>
        <source>A constant that is added to the potential energy. It changes no force.</source>
        <translation>Une constante ajoutée à l’énergie potentielle. Elle ne change aucune force.</translation>
    </message>
    <message>
        <source>What a length, an energy and a mass of 1 stand for. Fields and charts then show real units. Files keep reduced ones.</source>
        <translation>Ce que représentent une longueur, une énergie et une masse de 1. Les champs et les graphiques affichent alors des unités réelles. Les fichiers gardent les unités réduites.</translation>
    </message>
    <message>
        <source>Neon&apos;s</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Krypton&apos;s</source>
        <translation>Krypton</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisées</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unité de longueur</translation>
    </message>
    <message>
        <source>What a length of 1 stands for.</source>
        <translation>Ce que représente une longueur de 1.</translation>
    </message>
    <message>
        <source>Unit of energy</source>
        <translation>Unité d’énergie</translation>
    </message>
    <message>
        <source>What an energy of 1 stands for.</source>
        <translation>Ce que représente une énergie de 1.</translation>
    </message>
    <message>
        <source>Unit of mass</source>
        <translation>Unité de masse</translation>
    </message>
    <message>
        <source>What a mass of 1 stands for.</source>
        <translation>Ce que représente une masse de 1.</translation>
    </message>
    <message>
        <source>Opens as a lesson</source>
        <translation>S’ouvre en leçon</translation>
    </message>
    <message>
        <source>The scene opens with just its notes, controls, charts and run buttons.</source>
        <translation>La scène s’ouvre avec seulement ses notes, ses commandes, ses graphiques et ses boutons de simulation.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>The path of the parameter, such as thermostat.temperature.</source>
        <translation>Le chemin du paramètre, tel que thermostat.temperature.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>What the control is called. Left empty, it has its parameter&apos;s name.</source>
        <translation>Le nom de la commande. Laissé vide, c’est celui de son paramètre.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The lowest value that it offers.</source>
        <translation>La plus petite valeur qu’elle propose.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>The highest value that it offers.</source>
        <translation>La plus grande valeur qu’elle propose.</translation>
    </message>
    <message>
        <source>{0} cannot be a control, which shows one value. Name a number, a switch, a choice or one cell of a matrix.</source>
        <translation>{0} ne peut pas être une commande, qui affiche une seule valeur. Nommez un nombre, un interrupteur, un choix ou une case d’une matrice.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} controls.</source>
        <translation>Une scène contient au plus {0} commandes.</translation>
    </message>
    <message>
        <source>The range of the control for {0} must begin below its end.</source>
        <translation>La plage de la commande de {0} doit commencer en dessous de sa fin.</translation>
    </message>
    <message>
        <source>Dielectric</source>
        <translation>Diélectrique</translation>
    </message>
    <message>
        <source>The energy of distant charges is divided by this, as a solvent between them would. Charges that touch keep nearly all of theirs.</source>
        <translation>L’énergie des charges éloignées est divisée par ce nombre, comme par un solvant entre elles. Les charges en contact gardent presque toute la leur.</translation>
    </message>
    <message>
        <source>Dielectric range</source>
        <translation>Portée diélectrique</translation>
    </message>
    <message>
        <source>The distance at which the dielectric has risen halfway.</source>
        <translation>La distance à laquelle le diélectrique est monté à mi-hauteur.</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>Hélium</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Nitrogen (N₂)</source>
        <translation>Azote (N₂)</translation>
    </message>
    <message>
        <source>Oxygen (O₂)</source>
        <translation>Oxygène (O₂)</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Krypton</source>
        <translation>Krypton</translation>
    </message>
    <message>
        <source>Xenon</source>
        <translation>Xénon</translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation>Propulsion</translation>
    </message>
    <message>
        <source>A force along the atom&apos;s heading. Only friction or a thermostat keeps its speed in bounds.</source>
        <translation>Une force selon le cap de l’atome. Seuls le frottement ou un thermostat bornent sa vitesse.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>How fast the heading wanders: its rotational diffusion constant. An atom keeps its course for a time of about 1 over this.</source>
        <translation>La vitesse à laquelle le cap dérive : sa constante de diffusion rotationnelle. Un atome garde son cap pendant environ l’inverse de ce nombre.</translation>
    </message>
    <message>
        <source>A line, a frame and an ellipse are thin fences, with room inside.</source>
        <translation>Une ligne, un cadre et une ellipse sont de fines clôtures, avec de la place à l’intérieur.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Its width before it is turned.</source>
        <translation>Sa largeur avant rotation.</translation>
    </message>
    <message>
        <source>Its height before it is turned.</source>
        <translation>Sa hauteur avant rotation.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>How far it is turned, anticlockwise.</source>
        <translation>De combien il est tourné, dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>The atoms&apos; centres keep this far away. Left unset, it is their radius.</source>
        <translation>Les centres des atomes restent à cette distance. Sans valeur, c’est leur rayon.</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>Laisse passer</translation>
    </message>
    <message>
        <source>The species that go through it, which makes it a membrane.</source>
        <translation>Les espèces qui le traversent, ce qui en fait une membrane.</translation>
    </message>
    <message>
        <source>Atoms leave it at this temperature. Left unset, they just bounce.</source>
        <translation>Les atomes le quittent à cette température. Sans valeur, ils ne font que rebondir.</translation>
    </message>
    <message>
        <source>Left unset, its colour tells what it does.</source>
        <translation>Sans valeur, sa couleur dit ce qu’il fait.</translation>
    </message>
    <message>
        <source>Without a mass it keeps this velocity. With one, it starts at it.</source>
        <translation>Sans masse, il garde cette vitesse. Avec une masse, il part à cette vitesse.</translation>
    </message>
    <message>
        <source>With a mass it is a piston, which atoms, gravity and its force move. With 0, they do not.</source>
        <translation>Avec une masse, c’est un piston, que les atomes, la gravité et sa force déplacent. Avec 0, ils ne le font pas.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Coulisse</translation>
    </message>
    <message>
        <source>The way in which a piston can move.</source>
        <translation>La direction dans laquelle un piston peut se déplacer.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>À l’horizontale</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>À la verticale</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>Librement</translation>
    </message>
    <message>
        <source>A steady load on a piston.</source>
        <translation>Une charge constante sur un piston.</translation>
    </message>
    <message>
        <source>The force against a piston&apos;s motion is this times its speed.</source>
        <translation>La force qui s’oppose au mouvement d’un piston est cette valeur fois sa vitesse.</translation>
    </message>
    <message>
        <source>The share of its speed that a piston keeps when it meets a wall or another obstacle.</source>
        <translation>La part de sa vitesse qu’un piston garde quand il rencontre une paroi ou un autre obstacle.</translation>
    </message>
    <message>
        <source>Pulls like</source>
        <translation>Attire comme</translation>
    </message>
    <message>
        <source>A star&apos;s pull fades with distance, and a spring&apos;s grows.</source>
        <translation>L’attraction d’une étoile faiblit avec la distance, et celle d’un ressort croît.</translation>
    </message>
    <message>
        <source>A star</source>
        <translation>Une étoile</translation>
    </message>
    <message>
        <source>A spring</source>
        <translation>Un ressort</translation>
    </message>
    <message>
        <source>Only atom</source>
        <translation>Seul l’atome</translation>
    </message>
    <message>
        <source>The id of the one atom that it pulls. Left unset, it pulls all.</source>
        <translation>L’identifiant du seul atome qu’il attire. Sans valeur, il les attire tous.</translation>
    </message>
    <message>
        <source>The pull for each unit of distance.</source>
        <translation>La traction par unité de distance.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>The force on an atom in the region is this times its charge.</source>
        <translation>La force sur un atome de la région est ceci fois sa charge.</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voisins de Voronoï</translation>
    </message>
    <message>
        <source>Strain since</source>
        <translation>Déformation depuis</translation>
    </message>
    <message>
        <source>The step from which strain is measured. Left unset, it is the step at which strain is first asked for.</source>
        <translation>Le pas à partir duquel la déformation est mesurée. Sans valeur, c’est le pas où elle est demandée pour la première fois.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Colours each place by the atoms around it. The temperature leaves out the flow, and a flow has arrows too.</source>
        <translation>Colore chaque endroit selon les atomes qui l’entourent. La température ne compte pas l’écoulement, et un écoulement a aussi des flèches.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Écoulement</translation>
    </message>
    <message>
        <source>Map cells</source>
        <translation>Cases de la carte</translation>
    </message>
    <message>
        <source>How many cells the map has along its longer side. More show finer detail, and more noise. Left unset, it suits the number of atoms.</source>
        <translation>Le nombre de cases de la carte sur son grand côté. Davantage montrent plus de détails, et plus de bruit. Sans valeur, il suit le nombre d’atomes.</translation>
    </message>
    <message>
        <source>Map memory</source>
        <translation>Mémoire de la carte</translation>
    </message>
    <message>
        <source>The map is a mean over about so many of the latest steps.</source>
        <translation>La carte est une moyenne sur environ ce nombre de derniers pas.</translation>
    </message>
    <message>
        <source>Map&apos;s lowest</source>
        <translation>Minimum de la carte</translation>
    </message>
    <message>
        <source>Map&apos;s highest</source>
        <translation>Maximum de la carte</translation>
    </message>
    <message>
        <source>Melt</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Near atoms flow together into smooth bodies, across a gap of about this many diameters.</source>
        <translation>Les atomes voisins se fondent en corps lisses, par-dessus un écart d’environ autant de diamètres.</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>Bord à bord</translation>
    </message>
    <message>
        <source>Leaves out the box&apos;s outline and the margin around it. A periodic world repeats until it fills the picture.</source>
        <translation>Omet le contour de la boîte et la marge autour. Un monde périodique se répète jusqu’à remplir l’image.</translation>
    </message>
    <message>
        <source>Show headings</source>
        <translation>Afficher les caps</translation>
    </message>
    <message>
        <source>Shows which way each self-propelled atom is heading.</source>
        <translation>Montre le cap de chaque atome autopropulsé.</translation>
    </message>
    <message>
        <source>obstacles.{0}.passes has {1}, but the last species is number {2}.</source>
        <translation>obstacles.{0}.passes contient {1}, mais la dernière espèce porte le numéro {2}.</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which the barostat does too. Let it change barostat.pressure instead.</source>
        <translation>Le protocole change {0}, ce que fait aussi le barostat. Faites-lui plutôt changer barostat.pressure.</translation>
    </message>
    <message>
        <source>Zone {0}</source>
        <translation>Zone {0}</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} dans {1}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>The step at which the camera arrives.</source>
        <translation>Le pas auquel la caméra arrive.</translation>
    </message>
    <message>
        <source>The middle of the picture.</source>
        <translation>Le milieu de l’image.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>The length that the shorter side of the picture shows.</source>
        <translation>La longueur que montre le petit côté de l’image.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Douceur</translation>
    </message>
    <message>
        <source>The camera comes gently to rest at this shot, and leaves it gently.</source>
        <translation>La caméra s’arrête en douceur sur ce plan, et le quitte en douceur.</translation>
    </message>
    <message>
        <source>Step {0} has a shot already.</source>
        <translation>Le pas {0} a déjà un plan.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} shots.</source>
        <translation>Une scène contient au plus {0} plans.</translation>
    </message>
    <message>
        <source>shots.{0} and shots.{1} both have step {2}. For a cut, put them one step apart.</source>
        <translation>shots.{0} et shots.{1} ont tous deux le pas {2}. Pour une coupe, écartez-les d’un pas.</translation>
    </message>
    <message>
        <source>Viscous drag</source>
        <translation>Frottement visqueux</translation>
    </message>
    <message>
        <source>The force against such an atom&apos;s motion is this times its speed.</source>
        <translation>La force opposée au mouvement d’un tel atome est ceci fois sa vitesse.</translation>
    </message>
    <message>
        <source>{0}, about {1} s left</source>
        <translation>{0}, encore environ {1} s</translation>
    </message>
    <message>
        <source>{0}, about {1} min left</source>
        <translation>{0}, encore environ {1} min</translation>
    </message>
    <message>
        <source>{0}, about {1} h {2} min left</source>
        <translation>{0}, encore environ {1} h {2} min</translation>
    </message>
    <message>
        <source>Replaying the steps before the first picture</source>
        <translation>Reprise des pas qui précèdent la première image</translation>
    </message>
    <message>
        <source>Frame {0} of {1}</source>
        <translation>Image {0} sur {1}</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Pas {0} sur {1}</translation>
    </message>
    <message>
        <source>No font is at hand here. Turn the fill into atoms with &quot;atomarium convert&quot; first.</source>
        <translation>Aucune police n’est disponible ici. Changez d’abord le remplissage en atomes avec « atomarium convert ».</translation>
    </message>
    <message>
        <source>The font &quot;{0}&quot; is not installed. Leave it out for a plain one.</source>
        <translation>La police « {0} » n’est pas installée. Omettez-la pour une police simple.</translation>
    </message>
    <message>
        <source>No installed font has the letter &quot;{0}&quot;.</source>
        <translation>Aucune police installée n’a le caractère « {0} ».</translation>
    </message>
    <message>
        <source>A fill&apos;s text has at most {0} letters.</source>
        <translation>Le texte d’un remplissage a au plus {0} caractères.</translation>
    </message>
    <message>
        <source>Cannot read the picture {0}: {1}.</source>
        <translation>Impossible de lire l’image {0} : {1}.</translation>
    </message>
    <message>
        <source>There is no picture {0}.</source>
        <translation>Il n’y a pas d’image {0}.</translation>
    </message>
    <message>
        <source>Melted bodies are pixels among the vectors.</source>
        <translation>Les corps fondus sont des pixels parmi les vecteurs.</translation>
    </message>
</context>
<context>
    <name>atomarium::Thermometer</name>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
</context>
<context>
    <name>atomarium::TimeChart</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Left and right read along the curves, and plus and minus zoom.</source>
        <translation>Gauche et droite parcourent les courbes, plus et moins zooment.</translation>
    </message>
</context>
<context>
    <name>atomarium::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Drag to go back through the run. Running on from there can be undone.</source>
        <translation>Faites glisser pour remonter la simulation. La reprise à partir de là peut être annulée.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
    <message>
        <source>Let the camera glide along the shots</source>
        <translation>Laisser la caméra glisser de plan en plan</translation>
    </message>
    <message>
        <source>Set a shot: keep this view for this step</source>
        <translation>Poser un plan : garder cette vue pour ce pas</translation>
    </message>
</context>
<context>
    <name>atomarium::ToolBox</name>
    <message>
        <source>Snap</source>
        <translation>Aimanter</translation>
    </message>
    <message>
        <source>What atoms snap to. Hold Alt to place freely.</source>
        <translation>Ce sur quoi les atomes s’aimantent. Maintenez Alt pour placer librement.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>To atoms</source>
        <translation>Aux atomes</translation>
    </message>
    <message>
        <source>Square grid</source>
        <translation>Grille carrée</translation>
    </message>
    <message>
        <source>Hexagonal grid</source>
        <translation>Grille hexagonale</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>Pas de la grille</translation>
    </message>
    <message>
        <source>Grid spacing. Left empty, it is the distance at which the current species rests.</source>
        <translation>Pas de la grille. Laissé vide, c’est la distance de repos de l’espèce actuelle.</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>Charge suivante</translation>
    </message>
    <message>
        <source>Turns the atom to be placed, or else the selected ones, by one charge.</source>
        <translation>Tourne d’une charge l’atome à placer, ou sinon les atomes sélectionnés.</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Pivoter %Ln atome</numerusform>
            <numerusform>Pivoter %Ln atomes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::TrajectoryDialog</name>
    <message>
        <source>Export a Trajectory</source>
        <translation>Exporter une trajectoire</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>&amp;Pas</translation>
    </message>
    <message>
        <source>Steps &amp;between frames</source>
        <translation>Pas &amp;entre deux images</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>The name must end in .xyz, .dump or .stream.</source>
        <translation>Le nom doit se terminer par .xyz, .dump ou .stream.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Arrêté. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>With each atom&apos;s energy and &amp;group</source>
        <translation>Avec l’énergie et le &amp;groupe de chaque atome</translation>
    </message>
    <message>
        <source>Two more columns, in extended XYZ and in a LAMMPS dump.</source>
        <translation>Deux colonnes de plus, en XYZ étendu et dans un dump LAMMPS.</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>C&amp;ontenu</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 images, du pas %2 au pas %3. La scène ouverte reste où elle en est.</translation>
    </message>
</context>
<context>
    <name>atomarium::VelocityTool</name>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Drag from an atom or the selection to give it a velocity. Shift: steps of 15°.</source>
        <translation>Glissez depuis un atome ou la sélection pour lui donner une vitesse. Maj&#xa0;: par 15°.</translation>
    </message>
    <message numerus="yes">
        <source>Set velocity of %Ln atom(s)</source>
        <translation>
            <numerusform>Régler la vitesse de %Ln atome</numerusform>
            <numerusform>Régler la vitesse de %Ln atomes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::WorldGrid</name>
    <message>
        <source>Candidate %1</source>
        <translation>Candidat %1</translation>
    </message>
</context>
</TS>
