<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About this catalogue</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s language. Say so in it while it is machine-translated.</extracomment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source>attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>repulsion</source>
        <translation>Abstoßung</translation>
    </message>
    <message>
        <source>other force</source>
        <translation>andere Kraft</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>The starting palette</source>
        <translation>Die Startpalette</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Each atom has a head and a tail that repel each other, so they line up head to head and tail to tail. Watch the chains lengthen and lie side by side; the Molecules panel counts them by length.</source>
        <translation>Jedes Atom hat einen Kopf und einen Schwanz, die sich abstoßen, also reihen sie sich Kopf an Kopf und Schwanz an Schwanz. Die Ketten wachsen und legen sich nebeneinander; der Bereich Moleküle zählt sie nach Länge.</translation>
    </message>
    <message>
        <source>Organisms</source>
        <translation>Organismen</translation>
    </message>
    <message>
        <source>Strong magnets and hard collisions feed energy in, so the molecules never rest: they crawl, spin, merge and split. Lower the collision transfer to 0.5 and they calm down.</source>
        <translation>Starke Magnete und harte Stöße führen Energie zu, sodass die Moleküle nie ruhen: Sie kriechen, kreiseln, verschmelzen und teilen sich. Senken Sie den Stoßübertrag auf 0,5, und sie beruhigen sich.</translation>
    </message>
    <message>
        <source>The article&apos;s settings</source>
        <translation>Die Werte des Artikels</translation>
    </message>
    <message>
        <source>The formulas and values of ciphrd&apos;s article, with larger atoms and longer arms. Switch Variant to Explorer in the inspector to compare them with those of his program.</source>
        <translation>Die Formeln und Werte aus ciphrds Artikel, mit größeren Atomen und längeren Armen. Stellen Sie im Inspektor die Variante auf Explorer, um sie mit denen seines Programms zu vergleichen.</translation>
    </message>
    <message>
        <source>A network grows</source>
        <translation>Ein Netz wächst</translation>
    </message>
    <message>
        <source>With locking bonds, charges join in twos and then, for good, in threes (the knobs). Triangles link up into an open net. Set Bonding to Soft and it collapses into lumps.</source>
        <translation>Mit rastenden Bindungen koppeln sich Ladungen zu zweit und dann für immer zu dritt (die Knubbel). Dreiecke verknüpfen sich zu einem offenen Netz. Stellen Sie die Bindungsart auf Weich, und es fällt zu Klumpen zusammen.</translation>
    </message>
    <message>
        <source>20,000 atoms</source>
        <translation>20.000 Atome</translation>
    </message>
    <message>
        <source>The starting palette on a large scale. The even haze gathers into thousands of molecules. Zoom in with the wheel until the charges show, and press F to see it all again.</source>
        <translation>Die Startpalette im großen Maßstab. Der gleichmäßige Dunst sammelt sich zu Tausenden Molekülen. Zoomen Sie mit dem Mausrad hinein, bis die Ladungen erscheinen; F zeigt wieder alles.</translation>
    </message>
    <message>
        <source>Shay&apos;s 5×5 lattice</source>
        <translation>Shays 5×5-Gitter</translation>
    </message>
    <message>
        <source>The lattice collapses, breathes, and loses its symmetry to chaos. The total energy stays level, so it never settles. Set Rebound to 0.97 in the inspector and watch the kinetic energy fall.</source>
        <translation>Das Gitter fällt zusammen, atmet und verliert seine Symmetrie ans Chaos. Die Gesamtenergie bleibt gleich, also kommt es nie zur Ruhe. Setzen Sie im Inspektor den Rückprall auf 0,97, und die kinetische Energie sinkt.</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice cools</source>
        <translation>Shays Gitter kühlt ab</translation>
    </message>
    <message>
        <source>A rebound of 0.97 takes a little energy out of every swing, until the swarm freezes into a small crystal of rings. Press log on the chart to follow the cooling all the way down.</source>
        <translation>Ein Rückprall von 0,97 nimmt jeder Schwingung etwas Energie, bis der Schwarm zu einem kleinen Kristall aus Ringen erstarrt. Drücken Sie im Diagramm auf log, um die Abkühlung bis ganz unten zu verfolgen.</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice blows up</source>
        <translation>Shays Gitter wird instabil</translation>
    </message>
    <message>
        <source>With a time step of 0.5, each step overshoots, and energy comes from nowhere: the total on the chart leaps. Set the time step to 0.01, press Home to rewind, turn the speed up and run again.</source>
        <translation>Bei einem Zeitschritt von 0,5 schießt jeder Schritt übers Ziel hinaus, und Energie entsteht aus dem Nichts: Die Gesamtenergie im Diagramm springt. Setzen Sie den Zeitschritt auf 0,01, spulen Sie mit Pos1 zurück, erhöhen Sie das Tempo und starten Sie neu.</translation>
    </message>
    <message>
        <source>A drop freezes</source>
        <translation>Ein Tropfen gefriert</translation>
    </message>
    <message>
        <source>A hot drop, slowly cooled. A few atoms boil off, and the rest set into a hexagonal crystal with a vacancy or two. Raise the thermostat to 0.5 and it melts again.</source>
        <translation>Ein heißer Tropfen, langsam gekühlt. Einige Atome verdampfen, der Rest erstarrt zu einem hexagonalen Kristall mit ein, zwei Leerstellen. Stellen Sie den Thermostat auf 0,5, und er schmilzt wieder.</translation>
    </message>
    <message>
        <source>Solid, liquid, gas</source>
        <translation>Fest, flüssig, gasförmig</translation>
    </message>
    <message>
        <source>An argon crystal, heated in six steps from 12 K to 120 K and cooled again. Colours show speed. Watch it melt near 50 K and boil away, while the potential energy climbs. Home rewinds; switch the protocol off to set the temperature yourself.</source>
        <translation>Ein Argonkristall, in sechs Stufen von 12 K auf 120 K geheizt und wieder gekühlt. Die Farben zeigen das Tempo. Bei etwa 50 K schmilzt er und verdampft dann, während die potenzielle Energie steigt. Pos1 spult zurück; schalten Sie das Protokoll aus, um die Temperatur selbst zu wählen.</translation>
    </message>
    <message>
        <source>A melting curve</source>
        <translation>Eine Schmelzkurve</translation>
    </message>
    <message>
        <source>400 atoms held at 25 temperatures on the way up, and again on the way down. Each point is the mean of one hold, without its first 30%. Order is lost at a higher temperature than it returns. Press End to fast-forward.</source>
        <translation>400 Atome, aufwärts bei 25 Temperaturen gehalten und ebenso abwärts. Jeder Punkt ist das Mittel einer Haltezeit ohne ihre ersten 30 %. Die Ordnung geht bei höherer Temperatur verloren, als sie zurückkehrt. Ende spult vor.</translation>
    </message>
    <message>
        <source>Quench and anneal</source>
        <translation>Abschrecken und Tempern</translation>
    </message>
    <message>
        <source>A dense liquid is quenched into grains, each in the colour of its orientation, with grey boundaries. Warmed to just below melting, the large grains swallow the small ones. Cooled again, it is more ordered than after the quench.</source>
        <translation>Eine dichte Flüssigkeit wird zu Körnern abgeschreckt, jedes in der Farbe seiner Orientierung, mit grauen Korngrenzen. Knapp unter den Schmelzpunkt erwärmt, schlucken die großen Körner die kleinen. Wieder abgekühlt ist sie geordneter als nach dem Abschrecken.</translation>
    </message>
    <message>
        <source>A crystal cracks</source>
        <translation>Ein Kristall reißt</translation>
    </message>
    <message>
        <source>Two pinned grips pull a notched Morse crystal apart. Energy gathers at the tip of the notch, until a crack runs through and sends out waves. Rewind and lower the steepness to 4: rows of atoms slip instead, and it stretches like a metal.</source>
        <translation>Zwei fixierte Backen ziehen einen gekerbten Morse-Kristall auseinander. An der Kerbspitze sammelt sich Energie, bis ein Riss hindurchläuft und Wellen aussendet. Spulen Sie zurück und senken Sie die Steilheit auf 4: Nun gleiten Atomreihen ab, und er dehnt sich wie ein Metall.</translation>
    </message>
    <message>
        <source>Step 1: jolts and friction</source>
        <translation>Schritt 1: Stöße und Reibung</translation>
    </message>
    <message>
        <source>The first of Jeffrey Ventrella&apos;s five steps toward Clusters. Every particle appears with the same jolt, and slides until friction stops it. Blue has the least friction and slides furthest; set its friction to 0 and it never stops.</source>
        <translation>Der erste von Jeffrey Ventrellas fünf Schritten zu Clusters. Jedes Teilchen erscheint mit demselben Stoß und gleitet, bis die Reibung es stoppt. Blau hat die geringste Reibung und gleitet am weitesten; setzen Sie seine Reibung auf 0, und es hält nie an.</translation>
    </message>
    <message>
        <source>Step 2: a spring</source>
        <translation>Schritt 2: eine Feder</translation>
    </message>
    <message>
        <source>A spring pushes its ends apart when it is short, and pulls them together when it is long. The three pairs differ in stiffness: four times as stiff swings twice as fast. Grab an end with the hand, or add friction and watch the swing die down.</source>
        <translation>Eine Feder drückt ihre Enden auseinander, wenn sie kurz ist, und zieht sie zusammen, wenn sie lang ist. Die drei Paare sind verschieden steif: Viermal so steif schwingt doppelt so schnell. Greifen Sie ein Ende mit der Hand, oder fügen Sie Reibung hinzu, und die Schwingung klingt ab.</translation>
    </message>
    <message>
        <source>Step 3: a fluid in a tank</source>
        <translation>Schritt 3: ein Fluid im Becken</translation>
    </message>
    <message>
        <source>Particles that only push their near neighbours away behave like a liquid. The column collapses, runs up the far wall and sloshes, while a wandering repeller keeps making waves. Stir it with the hand, or tilt gravity.</source>
        <translation>Teilchen, die nur ihre nahen Nachbarn wegdrücken, verhalten sich wie eine Flüssigkeit. Die Säule stürzt ein, läuft die andere Wand hinauf und schwappt, während ein wandernder Abstoßer weiter Wellen macht. Rühren Sie mit der Hand um oder neigen Sie die Schwerkraft.</translation>
    </message>
    <message>
        <source>Step 4: pseudo-springs</source>
        <translation>Schritt 4: Pseudofedern</translation>
    </message>
    <message>
        <source>The two ends of each spring want different lengths, so one keeps backing away while the other keeps following. Pairs drive straight ahead, and triangles spin or circle. Select a spring and make its two lengths equal, and it stops driving.</source>
        <translation>Die beiden Enden jeder Feder streben verschiedene Längen an, also weicht eines ständig zurück und das andere folgt. Paare fahren geradeaus, Dreiecke drehen sich oder kreisen. Wählen Sie eine Feder und machen Sie beide Längen gleich, und ihr Antrieb endet.</translation>
    </message>
    <message>
        <source>Step 5: unequal forces</source>
        <translation>Schritt 5: ungleiche Kräfte</translation>
    </message>
    <message>
        <source>The spring is gone, and each particle has a force field for the other. Both push when close and pull when far, but blue wants more room than orange does, so the pair never rests. With many particles and species, this is Clusters.</source>
        <translation>Die Feder ist fort, und jedes Teilchen hat ein Kraftfeld für das andere. Beide drücken in der Nähe und ziehen aus der Ferne, aber Blau will mehr Platz als Orange, also ruht das Paar nie. Mit vielen Teilchen und Sorten ist das Clusters.</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Eine Jagd</translation>
    </message>
    <message>
        <source>The hunter is drawn to the prey, and the prey flees from the hunter, so the pair drives itself round the world. A weak attractor bends their path. Make the prey like the hunter in Rules, and the chase is over.</source>
        <translation>Der Jäger wird von der Beute angezogen, und die Beute flieht vor dem Jäger, also treibt sich das Paar selbst durch die Welt. Ein schwacher Attraktor krümmt seine Bahn. Lassen Sie unter Regeln die Beute den Jäger mögen, und die Jagd ist vorbei.</translation>
    </message>
    <message>
        <source>Alliances</source>
        <translation>Bündnisse</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Each of twelve species keeps to its own kind, chases the next on the colour wheel and flees the one before. Watch trains of colour form, break up and change partners.</source>
        <translation>Eines von Jeffrey Ventrellas Ökosystemen. Jede der zwölf Sorten bleibt unter sich, jagt die nächste im Farbkreis und flieht vor der vorigen. Farbige Züge bilden sich, zerfallen und wechseln die Partner.</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planeten</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>Mitose</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Ten species cling together while two shun everyone, and the one cell stretches and divides. Press Home to watch it again, or push the cells back together with the hand.</source>
        <translation>Eines von Jeffrey Ventrellas Ökosystemen. Zehn Sorten halten zusammen, während zwei alle meiden, und die eine Zelle streckt und teilt sich. Pos1 zeigt es noch einmal; oder schieben Sie die Zellen mit der Hand wieder zusammen.</translation>
    </message>
    <message>
        <source>An ecosystem without delay</source>
        <translation>Ein Ökosystem ohne Verzögerung</translation>
    </message>
    <message>
        <source>Six species under random rules, each reacting at once to what it sees. They gather into calm cells that drift and merge. The next example differs in one thing only.</source>
        <translation>Sechs Sorten mit zufälligen Regeln, die sofort auf das reagieren, was sie sehen. Sie sammeln sich zu ruhigen Zellen, die treiben und verschmelzen. Das nächste Beispiel unterscheidet sich in nur einem Punkt.</translation>
    </message>
    <message>
        <source>The same, with delay</source>
        <translation>Dasselbe, mit Verzögerung</translation>
    </message>
    <message>
        <source>The same rules and the same start, but every species reacts five steps late. Each one overshoots, so the cells quiver and shed particles, and the kinetic energy on the chart is far higher. Set the delays to 0, and they calm down.</source>
        <translation>Dieselben Regeln und derselbe Start, aber jede Sorte reagiert fünf Schritte zu spät. Jede schießt übers Ziel hinaus, sodass die Zellen zittern und Teilchen verlieren und die kinetische Energie im Diagramm weit höher ist. Setzen Sie die Verzögerungen auf 0, und sie beruhigen sich.</translation>
    </message>
    <message>
        <source>Evolved amoebas</source>
        <translation>Gezüchtete Amöben</translation>
    </message>
    <message>
        <source>Evolution found these rules with the goal Travelling creatures, in 14 generations of 14. Skinned amoebas crawl about, stretch and bud, while a tight blue and orange clump darts among them. Evolve them further, or follow one with the camera.</source>
        <translation>Die Evolution fand diese Regeln mit dem Ziel Wandernde Wesen, in 14 Generationen zu je 14. Umhäutete Amöben kriechen umher, strecken sich und knospen, während ein dichter blau-oranger Klumpen zwischen ihnen flitzt. Züchten Sie sie weiter oder folgen Sie einer mit der Kamera.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s Particle Life. Two families shun each other, and each builds cells with a nucleus, a body and a membrane. Change a value of the matrix in Rules, and watch the layers change places.</source>
        <translation>Tom Mohrs Particle Life. Zwei Familien meiden einander, und jede baut Zellen mit Kern, Körper und Membran. Ändern Sie unter Regeln einen Wert der Matrix, und die Schichten tauschen die Plätze.</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>Each colour clumps with itself, and likes the next colour more than the one before. The clumps line up into striped snakes that crawl head first, and grow by swallowing each other. Transpose the matrix in Rules, and they crawl the other way.</source>
        <translation>Jede Farbe klumpt mit sich selbst und mag die nächste Farbe mehr als die vorige. Die Klumpen reihen sich zu gestreiften Schlangen, die mit dem Kopf voran kriechen und wachsen, indem sie einander schlucken. Transponieren Sie die Matrix unter Regeln, und sie kriechen andersherum.</translation>
    </message>
    <message>
        <source>An evolved caterpillar</source>
        <translation>Eine gezüchtete Raupe</translation>
    </message>
    <message>
        <source>Evolution found this matrix with the goal Travelling creatures, in 14 generations of 14. Small striped crawlers form and merge, until one caterpillar is left to cruise the world. Cut it up with the hand, and watch the pieces.</source>
        <translation>Die Evolution fand diese Matrix mit dem Ziel Wandernde Wesen, in 14 Generationen zu je 14. Kleine gestreifte Kriecher entstehen und verschmelzen, bis eine einzige Raupe durch die Welt zieht. Zerteilen Sie sie mit der Hand und beobachten Sie die Stücke.</translation>
    </message>
    <message>
        <source>200,000 particles</source>
        <translation>200.000 Teilchen</translation>
    </message>
    <message>
        <source>Particle Life on a large scale: the even haze curdles into a maze of warm and cool cells that keep dividing and joining. Zoom in with the wheel to watch a few of them, and press F to see it all again.</source>
        <translation>Particle Life im großen Maßstab: Der gleichmäßige Dunst gerinnt zu einem Labyrinth aus warmen und kühlen Zellen, die sich ständig teilen und vereinen. Zoomen Sie mit dem Mausrad auf einige davon; F zeigt wieder alles.</translation>
    </message>
    <message>
        <source>Pulsating eye</source>
        <translation>Pulsierendes Auge</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Three kinds of flocking particle sort themselves into an eye that keeps opening and closing. Push it about with the hand, or change one kind&apos;s cohesion.</source>
        <translation>Ein Rezept aus Hiroki Sayamas Swarm Chemistry. Drei Sorten schwärmender Teilchen ordnen sich zu einem Auge, das sich ständig öffnet und schließt. Schieben Sie es mit der Hand umher oder ändern Sie die Kohäsion einer Sorte.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. The swarm forms a bell and swims off, and the camera follows it. Change one kind&apos;s normal speed to reshape it.</source>
        <translation>Ein Rezept aus Hiroki Sayamas Swarm Chemistry. Der Schwarm bildet einen Schirm und schwimmt davon, und die Kamera folgt ihm. Ändern Sie das Solltempo einer Sorte, um ihn umzuformen.</translation>
    </message>
    <message>
        <source>A cell with two nuclei</source>
        <translation>Eine Zelle mit zwei Kernen</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Six kinds of particle sort themselves into a cell, with a membrane and two nuclei. Erase one kind, and see what it was holding in place.</source>
        <translation>Ein Rezept aus Hiroki Sayamas Swarm Chemistry. Sechs Sorten von Teilchen ordnen sich zu einer Zelle mit Membran und zwei Kernen. Radieren Sie eine Sorte weg und sehen Sie, was sie zusammengehalten hat.</translation>
    </message>
    <message>
        <source>The classic creature</source>
        <translation>Das klassische Wesen</translation>
    </message>
    <message>
        <source>Particle Lenia, by Mordvintsev, Niklasson and Randazzo, with their settings. Each particle seeks the places where the field, drawn behind them, is just right, and together they build a lobed body. Erase a part, and watch it rearrange itself.</source>
        <translation>Particle Lenia von Mordvintsev, Niklasson und Randazzo, mit ihren Einstellungen. Jedes Teilchen sucht die Stellen, an denen das dahinter gezeichnete Feld gerade richtig ist, und zusammen bauen sie einen gelappten Körper. Radieren Sie einen Teil weg, und er ordnet sich neu.</translation>
    </message>
    <message>
        <source>Braced and unbraced</source>
        <translation>Verstrebt und unverstrebt</translation>
    </message>
    <message>
        <source>A cloth tears</source>
        <translation>Ein Tuch reißt</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Eine Fontäne</translation>
    </message>
    <message>
        <source>Three emitters throw drops that fly on parabolas, and a drag zone is the pool that slows them. Each drop lives for a set time, so their number levels off. Drag an emitter, or change its direction and spread.</source>
        <translation>Drei Emitter werfen Tropfen auf Parabelbahnen, und eine Bremszone ist das Becken, das sie abbremst. Jeder Tropfen lebt eine feste Zeit, sodass sich ihre Anzahl einpendelt. Ziehen Sie einen Emitter oder ändern Sie seine Richtung und Streuung.</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>Feuer und Rauch</translation>
    </message>
    <message>
        <source>Move the pointer over the scene, and the fire follows. Each puff rises, swells and cools from yellow through red to smoke, while unseen attractors make the draughts. Set Blur to 0 and Size at death to 1 to see the bare particles.</source>
        <translation>Bewegen Sie den Zeiger über die Szene, und das Feuer folgt. Jedes Wölkchen steigt, schwillt und kühlt von Gelb über Rot zu Rauch ab, während unsichtbare Attraktoren für Luftzug sorgen. Setzen Sie Unschärfe auf 0 und Endgröße auf 1, um die bloßen Teilchen zu sehen.</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Blobs</translation>
    </message>
    <message>
        <source>Each blob is a ring of discs, held to a hub by slack rods and soft springs. They squash against the walls and each other, and a wandering attractor keeps picking them up. Set Links to By strain to see inside.</source>
        <translation>Jeder Blob ist ein Ring aus Scheiben, den Stäbe mit Spiel und weiche Federn an einer Nabe halten. Sie quetschen sich an die Wände und aneinander, und ein wandernder Attraktor hebt sie immer wieder auf. Stellen Sie Verbindungen auf Nach Dehnung, um hineinzusehen.</translation>
    </message>
    <message>
        <source>Attractors and movers</source>
        <translation>Attraktoren und Läufer</translation>
    </message>
    <message>
        <source>Three wandering attractors compete for the movers and swallow those that come too close, and an emitter replaces them. Lines join movers that are near each other. Drag an attractor, or let it follow the pointer.</source>
        <translation>Drei wandernde Attraktoren wetteifern um die Läufer und schlucken die, die zu nahe kommen; ein Emitter ersetzt sie. Linien verbinden Läufer, die einander nahe sind. Ziehen Sie einen Attraktor oder lassen Sie ihn dem Zeiger folgen.</translation>
    </message>
    <message>
        <source>An asteroid belt</source>
        <translation>Ein Asteroidengürtel</translation>
    </message>
    <message>
        <source>The ring is a drag zone that slows every mover inside it. Movers crowd there, sink through it, and race round the attractors within. Set the belt&apos;s drag to 0, and they fly free.</source>
        <translation>Der Ring ist eine Bremszone, die jeden Läufer darin verlangsamt. Die Läufer drängen sich dort, sinken hindurch und rasen um die Attraktoren im Inneren. Setzen Sie den Widerstand des Gürtels auf 0, und sie fliegen frei.</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>By ciphrd, 2020</source>
        <translation>Von ciphrd, 2020</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Shays Molekül</translation>
    </message>
    <message>
        <source>By Greg Shay, 1988</source>
        <translation>Von Greg Shay, 1988</translation>
    </message>
    <message>
        <source>Crystals, liquids and gases</source>
        <translation>Kristalle, Flüssigkeiten und Gase</translation>
    </message>
    <message>
        <source>Potentials by John Lennard-Jones and Philip Morse</source>
        <translation>Potenziale von John Lennard-Jones und Philip Morse</translation>
    </message>
    <message>
        <source>Five steps toward Clusters</source>
        <translation>Fünf Schritte zu Clusters</translation>
    </message>
    <message>
        <source>After Jeffrey Ventrella</source>
        <translation>Nach Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>By Jeffrey Ventrella</source>
        <translation>Von Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>By Tom Mohr</source>
        <translation>Von Tom Mohr</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>By Hiroki Sayama</source>
        <translation>Von Hiroki Sayama</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo</source>
        <translation>Von Alexander Mordvintsev, Eyvind Niklasson und Ettore Randazzo</translation>
    </message>
    <message>
        <source>Rods, fountains and blobs</source>
        <translation>Stäbe, Fontänen und Blobs</translation>
    </message>
    <message>
        <source>Classics of computer animation</source>
        <translation>Klassiker der Computeranimation</translation>
    </message>
    <message>
        <source>Attractors and orbits</source>
        <translation>Attraktoren und Umlaufbahnen</translation>
    </message>
    <message>
        <source>A million atoms</source>
        <translation>Eine Million Atome</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Three families of four species each like their own family and shun the other two, so the crowd sorts itself into round worlds. A wandering comet pushes them about, and two of a colour merge when they meet. Switch the comet off, and they come to rest.</source>
        <translation>Eines von Jeffrey Ventrellas Ökosystemen. Drei Familien aus je vier Sorten mögen die eigene Familie und meiden die beiden anderen, sodass sich die Menge zu runden Welten ordnet. Ein wandernder Komet schiebt sie umher, und zwei gleichfarbige verschmelzen, wenn sie sich treffen. Schalten Sie den Kometen aus, und sie kommen zur Ruhe.</translation>
    </message>
    <message>
        <source>Gusts and springy walls toss two rectangles of rods about. Four rods fix the sides but not the angles, so the blue one folds up, while diagonals keep the orange one square. Throw them with the hand, or delete a diagonal.</source>
        <translation>Böen und federnde Wände werfen zwei Rechtecke aus Stäben umher. Vier Stäbe legen die Seiten fest, aber nicht die Winkel, daher klappt das blaue zusammen, während Diagonalen das orange rechtwinklig halten. Werfen Sie sie mit der Hand, oder löschen Sie eine Diagonale.</translation>
    </message>
    <message>
        <source>The starting palette, a million strong. It is made for a graphics card: choose yours under Run ▸ Run On. You see only a small part of it: press F for the whole, and zoom in anywhere with the wheel until the charges show.</source>
        <translation>Die Startpalette mit einer Million Atomen. Sie ist für eine Grafikkarte gemacht: Wählen Sie Ihre unter Simulieren ▸ Rechnen auf. Sie sehen nur einen kleinen Teil: F zeigt alles, und mit dem Mausrad zoomen Sie an beliebiger Stelle hinein, bis die Ladungen erscheinen.</translation>
    </message>
    <message>
        <source>Laws of your own</source>
        <translation>Eigene Gesetze</translation>
    </message>
    <message>
        <source>Each is one typed formula</source>
        <translation>Jedes ist eine eingetippte Formel</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Lennard-Jones atoms with links, angles and charges</source>
        <translation>Lennard-Jones-Atome mit Verbindungen, Winkeln und Ladungen</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>The replicator is by Tim Hutton, 2002</source>
        <translation>Der Replikator stammt von Tim Hutton, 2002</translation>
    </message>
    <message>
        <source>ciphrd&apos;s eight atoms. Charges of one colour attract and neighbours on the circle repel, so the atoms turn and bond into molecules. These are not electric charges. Click an atom to see its forces, or click a line in Rules.</source>
        <translation>ciphrds acht Atome. Ladungen einer Farbe ziehen sich an, Nachbarn auf dem Kreis stoßen sich ab; so drehen sich die Atome und binden sich zu Molekülen. Es sind keine elektrischen Ladungen. Klicken Sie ein Atom an, um seine Kräfte zu sehen, oder eine Linie unter Regeln.</translation>
    </message>
    <message>
        <source>A quasicrystal</source>
        <translation>Ein Quasikristall</translation>
    </message>
    <message>
        <source>The energy has a second well, at about the distance across a pentagon. As the liquid cools, pentagons and rings of ten appear. Their edges line up over long distances, and yet the pattern does not repeat. Move the second well with the place slider and run it again, and the tenfold order is lost. The formula is the Lennard-Jones-Gauss potential, as Michael Engel and Hans-Rainer Trebin studied it.</source>
        <translation>Die Energie hat eine zweite Mulde, etwa beim Abstand quer durch ein Fünfeck. Beim Abkühlen der Flüssigkeit erscheinen Fünfecke und Zehnerringe. Ihre Kanten richten sich über weite Strecken aus, und doch wiederholt sich das Muster nicht. Verschieben Sie die zweite Mulde mit dem Regler place und starten Sie neu, dann geht die zehnzählige Ordnung verloren. Die Formel ist das Lennard-Jones-Gauß-Potential, wie Michael Engel und Hans-Rainer Trebin es untersucht haben.</translation>
    </message>
    <message>
        <source>Stripes and bubbles</source>
        <translation>Streifen und Blasen</translation>
    </message>
    <message>
        <source>These atoms attract their neighbours and repel those further off, so a drop can grow only so wide. A weak gravity packs them closer toward the floor. That shows three patterns at once: drops at the top, stripes in the middle, and bubbles below. Lower the push, and the stripes grow wider.</source>
        <translation>Diese Atome ziehen ihre Nachbarn an und stoßen fernere ab, daher kann ein Tropfen nur begrenzt breit werden. Eine schwache Schwerkraft packt sie zum Boden hin dichter. So zeigen sich drei Muster zugleich: oben Tropfen, in der Mitte Streifen und unten Blasen. Verringern Sie push, und die Streifen werden breiter.</translation>
    </message>
    <message>
        <source>A cluster crystal</source>
        <translation>Ein Clusterkristall</translation>
    </message>
    <message>
        <source>These atoms only repel, but so softly that they can sit on top of each other. As they cool they gather in clumps, because a few full overlaps cost less than many partial ones, and the clumps form a crystal. Single atoms still hop from one to the next. Lower n to 2, and the clumps dissolve.</source>
        <translation>Diese Atome stoßen sich nur ab, aber so sanft, dass sie aufeinander liegen können. Beim Abkühlen sammeln sie sich zu Klumpen, weil wenige volle Überlappungen weniger kosten als viele teilweise, und die Klumpen bilden einen Kristall. Einzelne Atome springen weiter von einem zum nächsten. Senken Sie n auf 2, und die Klumpen lösen sich auf.</translation>
    </message>
    <message>
        <source>A small galaxy</source>
        <translation>Eine kleine Galaxie</translation>
    </message>
    <message>
        <source>Fifteen hundred stars circle a heavy core, and each pulls on all the others. A small companion swings past and raises a tide on either side. The inner stars go round faster, and wind the tides into two spiral arms. The radii soften gravity at short range, so that close passes do no harm.</source>
        <translation>Fünfzehnhundert Sterne umkreisen einen schweren Kern, und jeder zieht an allen anderen. Ein kleiner Begleiter zieht vorbei und hebt auf beiden Seiten einen Flutberg. Die inneren Sterne laufen schneller um und wickeln die Flutberge zu zwei Spiralarmen auf. Die Radien mildern die Schwerkraft auf kurze Entfernung, damit nahe Begegnungen nicht schaden.</translation>
    </message>
    <message>
        <source>Two hooks pull at a net of rods, on either side of a nick in its hem. Rods turn orange as they stretch, and snap where the strain gathers, so one rip runs to the top. The halves then flap in the breeze of a wandering repeller. Pull at them with the hand to tear off more.</source>
        <translation>Zwei Haken ziehen an einem Netz aus Stäben, beiderseits einer Kerbe im Saum. Stäbe werden beim Dehnen orange und reißen, wo sich die Dehnung sammelt; so läuft ein Riss bis nach oben. Dann flattern die Hälften im Wind eines wandernden Abstoßers. Ziehen Sie mit der Hand daran, um mehr abzureißen.</translation>
    </message>
    <message>
        <source>Salt dissolves</source>
        <translation>Salz löst sich auf</translation>
    </message>
    <message>
        <source>A water molecule is bent, with a negative oxygen and two positive hydrogens. It turns the attracting end toward an ion, and together the molecules pull the crystal apart. Rewind and set the water&apos;s charges to 0, and the crystal stays in one piece.</source>
        <translation>Ein Wassermolekül ist gewinkelt, mit einem negativen Sauerstoff und zwei positiven Wasserstoffen. Es wendet einem Ion das anziehende Ende zu, und gemeinsam ziehen die Moleküle den Kristall auseinander. Spulen Sie zurück und setzen Sie die Ladungen des Wassers auf 0, dann bleibt der Kristall in einem Stück.</translation>
    </message>
    <message>
        <source>Soap forms micelles</source>
        <translation>Seife bildet Mizellen</translation>
    </message>
    <message>
        <source>Each soap molecule has a charged head that likes water and an oily tail that does not. The tails hide together in little balls, called micelles. The wide heads repel each other, which keeps the balls small and apart.</source>
        <translation>Jedes Seifenmolekül hat einen geladenen Kopf, der Wasser mag, und einen öligen Schwanz, der es meidet. Die Schwänze verbergen sich gemeinsam in kleinen Kugeln, den Mizellen. Die breiten Köpfe stoßen einander ab, sodass die Kugeln klein und getrennt bleiben.</translation>
    </message>
    <message>
        <source>Soap forms a membrane</source>
        <translation>Seife bildet eine Membran</translation>
    </message>
    <message>
        <source>A polymer collapses</source>
        <translation>Ein Polymer kollabiert</translation>
    </message>
    <message>
        <source>A chain of 100 beads writhes as a loose coil while it is hot. As it cools, the attraction between its beads wins, and it folds into a tight globule. The chart shows its size against the temperature. Heat it again, and it unfolds.</source>
        <translation>Eine Kette aus 100 Perlen windet sich als lockeres Knäuel, solange sie heiß ist. Beim Abkühlen siegt die Anziehung zwischen den Perlen, und sie faltet sich zu einem dichten Klumpen. Das Diagramm zeigt ihre Größe über der Temperatur. Erhitzen Sie sie wieder, entfaltet sie sich.</translation>
    </message>
    <message>
        <source>A molecule that copies itself</source>
        <translation>Ein Molekül, das sich kopiert</translation>
    </message>
    <message>
        <source>Eight rules make any chain from e to f gather a twin from the soup, atom by atom, and let it go. Both then start again. Chains that touch while they copy give mutants. Link a chain of your own, with e in state 8 and the others in state 1, and that is copied too.</source>
        <translation>Acht Regeln lassen jede Kette von e bis f Atom für Atom einen Zwilling aus der Suppe sammeln und freigeben. Dann beginnen beide von vorn. Ketten, die sich beim Kopieren berühren, ergeben Mutanten. Verbinden Sie eine eigene Kette, mit e im Zustand 8 und den anderen im Zustand 1, und auch sie wird kopiert.</translation>
    </message>
    <message>
        <source>Chains grow</source>
        <translation>Ketten wachsen</translation>
    </message>
    <message>
        <source>Twelve starters each carry an active end, which is state 1. It links to a free monomer and hands the state on, so the chains grow until the monomers run out. Switch on the second rule, and two active ends that meet stop each other.</source>
        <translation>Zwölf Starter tragen je ein aktives Ende, den Zustand 1. Es verbindet sich mit einem freien Monomer und gibt den Zustand weiter, sodass die Ketten wachsen, bis die Monomere ausgehen. Schalten Sie die zweite Regel ein, und zwei aktive Enden, die sich treffen, stoppen einander.</translation>
    </message>
    <message>
        <source>A flame front</source>
        <translation>Eine Flammenfront</translation>
    </message>
    <message>
        <source>Fuel and oxygen react only in a hard collision, and give off heat when they do. The cold mixture is safe, but a spark on the left starts a front, in which each layer lights the next. Raise the barrier or lower the heat until the flame goes out.</source>
        <translation>Brennstoff und Sauerstoff reagieren nur bei einem harten Stoß und geben dabei Wärme ab. Das kalte Gemisch ist sicher, aber ein Funke links startet eine Front, in der jede Schicht die nächste entzündet. Erhöhen Sie die Barriere oder senken Sie die Wärme, bis die Flamme erlischt.</translation>
    </message>
    <message>
        <source>A catalyst</source>
        <translation>Ein Katalysator</translation>
    </message>
    <message>
        <source>The reactant can change in any collision, but the barrier is so high that it seldom does. At the grains of the catalyst the barrier is low, so clouds of product grow there, and the catalyst is never used up. Compare the two counts, and switch the second rule off.</source>
        <translation>Der Ausgangsstoff kann sich bei jedem Stoß umwandeln, doch die Barriere ist so hoch, dass das selten geschieht. An den Körnern des Katalysators ist sie niedrig, also wachsen dort Wolken des Produkts, und der Katalysator wird nie verbraucht. Vergleichen Sie die beiden Zahlen und schalten Sie die zweite Regel aus.</translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation>Räuber und Beute</translation>
    </message>
    <message>
        <source>Rabbits breed where they find grass, foxes breed where they find rabbits, and a fox that dies becomes grass. Waves chase each other across the field, and the numbers swing, with the foxes a little behind the rabbits. Let the foxes starve sooner, and see who gains.</source>
        <translation>Kaninchen vermehren sich, wo sie Gras finden, Füchse, wo sie Kaninchen finden, und ein toter Fuchs wird zu Gras. Wellen jagen einander über das Feld, und die Zahlen schwingen, die Füchse etwas hinter den Kaninchen. Lassen Sie die Füchse früher verhungern und sehen Sie, wer gewinnt.</translation>
    </message>
    <message>
        <source>An equilibrium shifts</source>
        <translation>Ein Gleichgewicht verschiebt sich</translation>
    </message>
    <message>
        <source>Two atoms that join give off heat, and a pair can part only if its motion pays that back. Both go on all the time. The protocol heats the gas and cools it again, and the number of pairs follows, as Le Chatelier&apos;s principle says.</source>
        <translation>Zwei Atome, die sich verbinden, geben Wärme ab, und ein Paar kann sich nur trennen, wenn seine Bewegung sie zurückzahlt. Beides geschieht ständig. Das Protokoll heizt das Gas und kühlt es wieder, und die Zahl der Paare folgt, wie es das Prinzip von Le Chatelier besagt.</translation>
    </message>
    <message>
        <source>More kinds of life</source>
        <translation>Weitere Arten von Leben</translation>
    </message>
    <message>
        <source>After Hunar Ahmad, Thomas Schmickl and Tamás Vicsek</source>
        <translation>Nach Hunar Ahmad, Thomas Schmickl und Tamás Vicsek</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>The atlas, the shelf and creatures</source>
        <translation>Der Atlas, das Regal und Lebewesen</translation>
    </message>
    <message>
        <source>Self-propelled discs</source>
        <translation>Scheiben mit Eigenantrieb</translation>
    </message>
    <message>
        <source>After Yaouen Fily and Cristina Marchetti</source>
        <translation>Nach Yaouen Fily und Cristina Marchetti</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Shots, melted bodies and a word</source>
        <translation>Kamerafahrten, verschmolzene Körper und ein Wort</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>With notes and controls, for a class</source>
        <translation>Mit Notizen und Reglern, für den Unterricht</translation>
    </message>
    <message>
        <source>A gas lifts a piston</source>
        <translation>Ein Gas hebt einen Kolben</translation>
    </message>
    <message>
        <source>The hot floor warms a cool gas, which swells and lifts the loaded piston. Drag the piston down while it runs, and the zone shows the gas getting hotter. Click the floor or the piston to change its temperature or its force. Press W to draw your own.</source>
        <translation>Der heiße Boden wärmt ein kühles Gas, das sich ausdehnt und den belasteten Kolben hebt. Ziehen Sie den Kolben im Lauf nach unten, und die Zone zeigt, wie das Gas heißer wird. Klicken Sie auf den Boden oder den Kolben, um Temperatur oder Kraft zu ändern. Mit W zeichnen Sie eigene.</translation>
    </message>
    <message>
        <source>Grains and dislocations</source>
        <translation>Körner und Versetzungen</translation>
    </message>
    <message>
        <source>A quenched crystal is made of grains. An atom with five neighbours is red and one with seven is blue. Each such pair is a dislocation, and rows of them are the boundaries. Watch them meet and cancel as the grains grow. Once it has cooled, colour by stress.</source>
        <translation>Ein abgeschreckter Kristall besteht aus Körnern. Ein Atom mit fünf Nachbarn ist rot, eines mit sieben blau. Jedes solche Paar ist eine Versetzung, und Reihen davon sind die Korngrenzen. Sie treffen und löschen einander, während die Körner wachsen. Nach dem Abkühlen nach Spannung färben.</translation>
    </message>
    <message>
        <source>Liquid and vapour</source>
        <translation>Flüssigkeit und Dampf</translation>
    </message>
    <message>
        <source>A slab of liquid settles down with its own vapour. Press End to fast-forward, and read both densities off the profile: Smit and Frenkel found 0.72 and 0.037 at this temperature. Raise it toward 0.46, the critical point, and the two become alike.</source>
        <translation>Eine Flüssigkeitsschicht kommt mit ihrem eigenen Dampf ins Gleichgewicht. Spulen Sie mit Ende vor und lesen Sie beide Dichten am Profil ab: Smit und Frenkel fanden bei dieser Temperatur 0,72 und 0,037. Erhöhen Sie sie gegen 0,46, den kritischen Punkt, und beide gleichen sich an.</translation>
    </message>
    <message>
        <source>Boyle and Charles</source>
        <translation>Boyle und Charles</translation>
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
        <translation>Eine Last drückt einen Kolben gegen ein ideales Gas. Die Wände geben die Temperatur vor. Diese Welt ist flach, ein Volumen also eine *Fläche*.

## Ausprobieren
1. Auf **Start** klicken und in jedem Diagramm den Punkt suchen.
2. **Boyle:** langsam die **Last** verdreifachen. Links entsteht seine Kurve.
3. **Charles:** zurücksetzen und langsam die **Temperatur** ändern. Rechts entsteht seine Gerade.

## Nachdenken
- Was wird aus Druck × Fläche, wenn sich die Last ändert?
- Wo erreichte die Gerade die Fläche 0?</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Mischen</translation>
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
        <translation>Eine Trennwand hält Neon und Krypton auseinander. Beide sind gleich warm.

## Ausprobieren
1. Auf **Start** klicken. Welche Atome sind schneller?
2. Die **Trennwand** wegnehmen. Die Diagramme zeigen, wo jedes Gas ist und wie viele seiner Atome links sind.
3. Zurücksetzen und bei einer anderen **Temperatur** erneut mischen.

## Nachdenken
- Nichts zieht die Gase ineinander. Warum mischen sie sich?
- Warum trennen sie sich nie wieder?</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Trennwand</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Krypton</source>
        <translation>Krypton</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Heat flow</source>
        <translation>Wärmeleitung</translation>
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
        <translation>Dichtes Argon liegt zwischen einer heißen und einer kalten Wand. Schnelle Atome sind rot.

## Ausprobieren
1. Auf **Start** klicken. Das linke Diagramm zeigt die Temperatur von Wand zu Wand. Warten, bis es ruhig ist.
2. Die **Dämmung** einsetzen und rechts beide Fühler beobachten.
3. Sie herausnehmen und beide **Wände** gleich warm machen.

## Nachdenken
- Es weht kein Wind. Wie kommt die Wärme hinüber?
- Wann hört sie auf zu fließen?</translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation>Linke Wand</translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation>Rechte Wand</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>Dämmung</translation>
    </message>
    <message>
        <source>Left probe</source>
        <translation>Linker Fühler</translation>
    </message>
    <message>
        <source>Right probe</source>
        <translation>Rechter Fühler</translation>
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
        <translation>Die Membran lässt Wasser durch, aber nicht den Zucker links von ihr. Jedes Molekül ist als eine Scheibe gezeichnet.

## Ausprobieren
1. Auf **Start** klicken und beide Pegel beobachten. Das linke Diagramm zählt die Moleküle jeder Seite.
2. Rechts **Zucker zugeben** und den Druck auf die Membran beobachten.
3. Zurücksetzen, den Pegel steigen lassen und die **Membran** wegnehmen.

## Nachdenken
- Wasser geht in *beide* Richtungen hindurch. Warum steigt ein Pegel?
- Warum steigt er nicht immer weiter?</translation>
    </message>
    <message>
        <source>Add sugar on the right</source>
        <translation>Rechts Zucker zugeben</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>Membran</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Zucker</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Brownsche Bewegung</translation>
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
        <translation>Ein Korn liegt in warmem Argon. Nur die Atome stoßen es an, und doch ruht es nie.

## Ausprobieren
1. Auf **Start** klicken. Das linke Diagramm zeichnet den Weg des Korns.
2. Die **gezeichneten Atome** verkleinern, bis man sie kaum sieht. Das sah Robert Brown 1827.
3. Die **Temperatur** senken und dann erhöhen.
4. Das **Korn** schwerer machen.

## Nachdenken
- Atome treffen das Korn von *allen* Seiten. Warum bewegt es sich?
- Warum zittert ein Fußball nicht?</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Masse des Korns</translation>
    </message>
    <message>
        <source>Drawn atoms</source>
        <translation>Gezeichnete Atome</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Korn</translation>
    </message>
    <message>
        <source>Evaporation</source>
        <translation>Verdunstung</translation>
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
        <translation>Flüssiges Argon liegt in einem Gefäß, das keine Wärme durchlässt. Schnelle Atome sind rot. Manche reißen sich los, andere fallen zurück.

## Ausprobieren
1. Auf **Start** klicken und warten, bis die Temperatur gleich bleibt.
2. Den Dampf **abpumpen** und das Thermometer beobachten.
3. Die Pumpe anhalten und Dampf **einblasen**.
4. Die **Anziehung** schwächen.

## Nachdenken
- Die Pumpe nimmt nur Atome weg. Warum wird der Rest *kälter*?
- Warum friert man nach dem Schwimmen?</translation>
    </message>
    <message>
        <source>Pump vapour away</source>
        <translation>Dampf abpumpen</translation>
    </message>
    <message>
        <source>Blow vapour in</source>
        <translation>Dampf einblasen</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>A heat engine</source>
        <translation>Eine Wärmekraftmaschine</translation>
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
        <translation>Eine Kurbel bewegt den Kolben eines Stirlingmotors. Das Gas dehnt sich zwischen heißen Wänden aus und wird zwischen kalten verdichtet.

## Ausprobieren
1. Auf **Start** klicken. Das linke Diagramm zeigt den Druck über der Fläche, dem Volumen dieser flachen Welt. Das Innere der Schleife ist die *Arbeit* eines Zyklus.
2. Beide **Temperaturen** gleich machen.
3. Sie vertauschen.

## Nachdenken
- Woher kommt die Arbeit?
- Welche Maschine in der Küche durchläuft die Schleife rückwärts?</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Verdichtung</translation>
    </message>
    <message>
        <source>Hot walls</source>
        <translation>Heiße Wände</translation>
    </message>
    <message>
        <source>Cold walls</source>
        <translation>Kalte Wände</translation>
    </message>
    <message>
        <source>A wind tunnel</source>
        <translation>Ein Windkanal</translation>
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
        <translation>Ein Gebläse treibt dichtes Argon an einer Platte vorbei. Farben und Pfeile zeigen den Wind. Was rechts hinausgeht, kommt durch den Kühler zurück. Das Thermometer zählt den Wind als Wärme.

## Ausprobieren
1. Auf **Start** klicken. Links steht die Kraft entlang x, der *Widerstand*, und entlang y, der *Auftrieb*.
2. Die **Neigung** auf 0°, 30° und 90° stellen. Rechts sieht man, wie die Platte den Wind bremst.
3. Das **Gebläse** aufdrehen und dann abstellen.

## Nachdenken
- Welche Neigung gibt den meisten Auftrieb, welche den geringsten Widerstand?
- Warum fahren Radrennfahrer dicht hintereinander?</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Gebläse</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>Kühler</translation>
    </message>
    <message>
        <source>Hunar&apos;s cells</source>
        <translation>Hunars Zellen</translation>
    </message>
    <message>
        <source>In Hunar Ahmad&apos;s Particle Life, each pair of colours pulls or pushes with a steady force, within a radius of its own. A short push and a long pull are enough to build layered bodies. Press N to roll other rules, or open one of his model files.</source>
        <translation>In Hunar Ahmads Particle Life zieht oder schiebt jedes Paar von Farben mit gleichbleibender Kraft, innerhalb eines eigenen Radius. Ein kurzer Stoß und ein weiter Zug genügen für geschichtete Körper. Drücken Sie N, um andere Regeln zu würfeln, oder öffnen Sie eine seiner Modelldateien.</translation>
    </message>
    <message>
        <source>Primordial soup</source>
        <translation>Ursuppe</translation>
    </message>
    <message>
        <source>Each particle only turns toward the side with more neighbours, and steps forward. Colour shows how crowded it is. Dense spores appear, swell into cells that feed on the loose particles, divide and die. Erase some of the soup, and the cells starve.</source>
        <translation>Jedes Teilchen dreht sich nur zur Seite mit mehr Nachbarn und geht einen Schritt vor. Die Farbe zeigt, wie eng es um es ist. Dichte Sporen entstehen und schwellen zu Zellen an, die von den losen Teilchen leben, sich teilen und sterben. Radieren Sie einen Teil der Suppe, und die Zellen verhungern.</translation>
    </message>
    <message>
        <source>A flock forms</source>
        <translation>Ein Schwarm entsteht</translation>
    </message>
    <message>
        <source>Each bird takes the mean heading of its neighbours, and misses it a little. Small groups merge until nearly all fly one way, and the alignment climbs toward 1. Raise the noise past 200°, and the flock dissolves.</source>
        <translation>Jeder Vogel übernimmt den mittleren Kurs seiner Nachbarn und verfehlt ihn ein wenig. Kleine Gruppen verschmelzen, bis fast alle in eine Richtung fliegen, und die Ausrichtung steigt gegen 1. Erhöhen Sie das Rauschen über 200°, und der Schwarm löst sich auf.</translation>
    </message>
    <message>
        <source>Worlds from the atlas</source>
        <translation>Welten aus dem Atlas</translation>
    </message>
    <message>
        <source>The atlas found these gliders, and the seven other worlds on the Shelf, in 300 trials. Click a picture to recall its rules, and press G to scatter the atoms. The slider below the pictures morphs one world into another.</source>
        <translation>Der Atlas fand diese Gleiter und die sieben anderen Welten im Regal in 300 Versuchen. Klicken Sie auf ein Bild, um seine Regeln zu holen, und drücken Sie G, um die Atome zu verteilen. Der Regler unter den Bildern verwandelt eine Welt in eine andere.</translation>
    </message>
    <message>
        <source>Dividing cells</source>
        <translation>Zellen, die sich teilen</translation>
    </message>
    <message>
        <source>A cell&apos;s atoms stick together when close, and push from afar. It feeds until the push wins and it divides. The Molecules panel shows each cell&apos;s age and splits.</source>
        <translation>Die Atome einer Zelle haften aus der Nähe und stoßen sich aus der Ferne ab. Sie frisst, bis die Abstoßung siegt und sie sich teilt. Der Bereich Moleküle zeigt Alter und Teilungen jeder Zelle.</translation>
    </message>
    <message>
        <source>Swimmers spread out</source>
        <translation>Schwimmer breiten sich aus</translation>
    </message>
    <message>
        <source>Two kinds of swimmer are equally fast, but the orange ones lose their heading ten times as quickly. The mean squared displacement first grows as the square of the time. Once a swimmer has forgotten its course it grows in a straight line, and ten times as steeply for the blue ones.</source>
        <translation>Zwei Sorten von Schwimmern sind gleich schnell, doch die orangen verlieren ihren Kurs zehnmal so rasch. Die mittlere quadratische Verschiebung wächst zuerst mit dem Quadrat der Zeit. Hat ein Schwimmer seinen Kurs vergessen, wächst sie geradlinig, bei den blauen zehnmal so steil.</translation>
    </message>
    <message>
        <source>Clumps without attraction</source>
        <translation>Klumpen ohne Anziehung</translation>
    </message>
    <message>
        <source>These discs only repel each other, but each pushes along its own heading. Those that meet head on are stuck until one turns away, and more arrive meanwhile. So clumps grow, like traffic jams. Raise the species&apos; Turning to 5, and they melt.</source>
        <translation>Diese Scheiben stoßen einander nur ab, doch jede schiebt entlang ihres eigenen Kurses. Treffen zwei frontal zusammen, stecken sie fest, bis sich eine abwendet, und inzwischen kommen weitere. So wachsen Klumpen wie Verkehrsstaus. Erhöhen Sie die Drehrate der Sorte auf 5, und sie schmelzen.</translation>
    </message>
    <message>
        <source>A flight over a freezing sea</source>
        <translation>Ein Flug über ein gefrierendes Meer</translation>
    </message>
    <message>
        <source>A film of four shots. It opens among a few atoms, draws back while the liquid freezes into grains, and dives to where they meet. The marks above the timeline are the shots: click one, drag it, or frame a view of your own and press Shift+K.</source>
        <translation>Ein Film aus vier Einstellungen. Er beginnt zwischen wenigen Atomen, fährt zurück, während die Flüssigkeit zu Körnern gefriert, und taucht dorthin, wo sie sich treffen. Die Marken über der Zeitleiste sind die Einstellungen: Klicken Sie eine an, ziehen Sie sie, oder wählen Sie einen eigenen Ausschnitt und drücken Sie Umschalt+K.</translation>
    </message>
    <message>
        <source>Living jelly</source>
        <translation>Lebendes Gelee</translation>
    </message>
    <message>
        <source>Particle Life, drawn with Melt, so that near particles flow together into glossy bodies. Set Melt to 0 under Look to see the particles again. The world wraps around and is drawn edge to edge, so zoom out and it repeats.</source>
        <translation>Particle Life, gezeichnet mit „Verschmelzen“, sodass nahe Teilchen zu glänzenden Körpern zusammenfließen. Setzen Sie „Verschmelzen“ unter „Darstellung“ auf 0, um die Teilchen wieder zu sehen. Die Welt ist periodisch und randlos gezeichnet: Verkleinern Sie die Ansicht, und sie wiederholt sich.</translation>
    </message>
    <message>
        <source>A word dissolves</source>
        <translation>Ein Wort löst sich auf</translation>
    </message>
    <message>
        <source>The letters are a cold crystal, made with the Fill tool&apos;s shape Text. As they are warmed, they soften, bead up into drops and boil away. Rewind to read the word again, or press B and write your own.</source>
        <translation>Die Buchstaben sind ein kalter Kristall, gemacht mit der Form „Text“ des Werkzeugs „Füllen“. Beim Erwärmen werden sie weich, ziehen sich zu Tropfen zusammen und verdampfen. Spulen Sie zurück, um das Wort wieder zu lesen, oder drücken Sie B und schreiben Sie Ihr eigenes.</translation>
    </message>
    <message>
        <source>These molecules start in a jumbled strip. Each bead stands for several atoms, so beads are soft and only push, and tails push water away hardest. The molecules turn until their heads face the water on both sides and their tails hide between. That is a double layer like the membrane of a living cell, and it stays a liquid in which they slide past each other.</source>
        <translation>Diese Moleküle beginnen in einem ungeordneten Streifen. Jede Perle steht für mehrere Atome, daher sind die Perlen weich und stoßen sich nur ab, und am stärksten stoßen die Schwänze das Wasser ab. Die Moleküle drehen sich, bis ihre Köpfe auf beiden Seiten zum Wasser zeigen und ihre Schwänze dazwischen verborgen sind. Das ist eine Doppelschicht wie die Membran einer lebenden Zelle, und sie bleibt eine Flüssigkeit, in der sie aneinander vorbeigleiten.</translation>
    </message>
</context>
<context>
    <name>GpuWorker</name>
    <message>
        <source>No Vulkan device was found.</source>
        <translation>Es wurde kein Vulkan-Gerät gefunden.</translation>
    </message>
</context>
<context>
    <name>ItemHandles</name>
    <message>
        <source>Turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientierung</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>old</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>Molekül</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>einzeln</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Strain since step %1</source>
        <translation>Dehnung seit Schritt %1</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voronoi-Nachbarn</translation>
    </message>
    <message>
        <source>Atoms within reach</source>
        <translation>Atome in Reichweite</translation>
    </message>
</context>
<context>
    <name>NewWorldCommand</name>
    <message>
        <source>Open Se&amp;lection in a New World</source>
        <translation>Aus&amp;wahl in einer neuen Welt öffnen</translation>
    </message>
    <message>
        <source>Starts a scene with just the selected atoms, under the rules that they have here.</source>
        <translation>Beginnt eine Szene nur mit den ausgewählten Atomen, unter den Regeln, die sie hier haben.</translation>
    </message>
</context>
<context>
    <name>ObstacleGrip</name>
    <message>
        <source>Push %1</source>
        <translation>%1 schieben</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Coulomb-Kraft</translation>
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
        <translation>„%1“ nicht mehr anheften</translation>
    </message>
    <message>
        <source>Pin “%1” as a Control</source>
        <translation>„%1“ als Regler anheften</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 anheften</translation>
    </message>
    <message>
        <source>Unpin a control</source>
        <translation>Regler entfernen</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>Atoms in a molecule</source>
        <translation>Atome im Molekül</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>Paarverteilung g(r)</translation>
    </message>
    <message>
        <source>Speed distribution</source>
        <translation>Geschwindigkeitsverteilung</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>Ideales Gas</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Maxwell</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It has no value in this scene yet.</source>
        <translation>In dieser Szene gibt es dafür noch keinen Wert.</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>Alle Atome</translation>
    </message>
    <message>
        <source>It needs stages. Add some in the Protocol panel.</source>
        <translation>Es braucht Abschnitte. Fügen Sie unter Protokoll welche hinzu.</translation>
    </message>
    <message>
        <source>Run the protocol. Each stage adds a point.</source>
        <translation>Starten Sie das Protokoll. Jeder Abschnitt ergibt einen Punkt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>ProfileRows</name>
    <message>
        <source>The second half of the run</source>
        <translation>Die zweite Hälfte des Laufs</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Dafür reicht der Speicher nicht aus.</translation>
    </message>
    <message>
        <source>What that edit was meant to change is gone.</source>
        <translation>Was diese Änderung betreffen sollte, gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>Das hat nicht funktioniert: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Zu Schritt %1 gehen</translation>
    </message>
    <message>
        <source>Rewind, keep rules</source>
        <translation>Zurückspulen, Regeln behalten</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt simulieren</numerusform>
            <numerusform>%Ln Schritte simulieren</numerusform>
        </translation>
    </message>
    <message>
        <source>It is paused at step %1, before that began.</source>
        <translation>Er ist bei Schritt %1 angehalten, bevor das begann.</translation>
    </message>
    <message>
        <source>A species has been deleted since, so these rules do not fit the earlier atoms. Reset the Experiment brings back both.</source>
        <translation>Seitdem wurde eine Sorte gelöscht, daher passen diese Regeln nicht zu den früheren Atomen. „Experiment zurücksetzen“ bringt beides zurück.</translation>
    </message>
    <message>
        <source>Reset the experiment</source>
        <translation>Experiment zurücksetzen</translation>
    </message>
    <message>
        <source>Begin the experiment here</source>
        <translation>Experiment hier beginnen</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Trimer</source>
        <translation>Trimer</translation>
    </message>
</context>
<context>
    <name>ViewRenderer</name>
    <message>
        <source>ATOMARIUM_PAINTER must be cpu or gpu, so “%1” is ignored.</source>
        <translation>ATOMARIUM_PAINTER muss cpu oder gpu sein, daher wird „%1“ ignoriert.</translation>
    </message>
    <message>
        <source>The graphics card could not draw the scene, so the processor draws it. %1</source>
        <translation>Die Grafikkarte konnte die Szene nicht zeichnen, daher zeichnet sie der Prozessor. %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AddChartDialog</name>
    <message>
        <source>Add a Chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>Alle Atome</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Of</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;Measurement</source>
        <translation>&amp;Messgröße</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>&amp;Gegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>It shows the present moment, averaged over the last few while the scene runs.</source>
        <translation>Es zeigt den aktuellen Moment, im Lauf über die letzten Momente gemittelt.</translation>
    </message>
    <message>
        <source>It is always measured for the whole scene.</source>
        <translation>Sie wird immer für die ganze Szene gemessen.</translation>
    </message>
    <message>
        <source>Each stage or stair of the protocol gives one point, with its error.</source>
        <translation>Jeder Abschnitt und jede Stufe des Protokolls ergibt einen Punkt mit seinem Fehler.</translation>
    </message>
    <message>
        <source>It records from the present step on.</source>
        <translation>Es zeichnet ab dem aktuellen Schritt auf.</translation>
    </message>
    <message>
        <source>Edit a Chart</source>
        <translation>Diagramm bearbeiten</translation>
    </message>
    <message>
        <source>The first curve&apos;s atoms</source>
        <translation>Die Atome der ersten Kurve</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Measured of</source>
        <translation>Gemessen an</translation>
    </message>
    <message>
        <source>Points to average</source>
        <translation>Gemittelte Punkte</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>Reaction %1</source>
        <translation>Reaktion %1</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>Remove this curve</source>
        <translation>Diese Kurve entfernen</translation>
    </message>
    <message>
        <source>It cuts the box into strips, and shows the mean of each with its error. It records from the present step on.</source>
        <translation>Es teilt die Box in Streifen und zeigt für jeden den Mittelwert mit seinem Fehler. Es zeichnet ab dem jetzigen Schritt auf.</translation>
    </message>
</context>
<context>
    <name>atomarium::AddTool</name>
    <message>
        <source>Add Atoms</source>
        <translation>Atome hinzufügen</translation>
    </message>
    <message>
        <source>No room here: it would overlap an atom or leave the box.</source>
        <translation>Hier ist kein Platz: Es würde ein Atom überlappen oder die Box verlassen.</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it.</source>
        <translation>Klicken setzt %1, Ziehen dreht es.</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it. Alt: no snapping.</source>
        <translation>Klicken setzt %1, Ziehen dreht es. Alt: nicht einrasten.</translation>
    </message>
    <message>
        <source>Click to place %1. Alt: no snapping.</source>
        <translation>Klicken setzt %1. Alt: nicht einrasten.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Add an atom of %1</source>
        <translation>Atom der Sorte %1 hinzufügen</translation>
    </message>
    <message>
        <source>Click to place %1, drag to turn it. K: next charge. Alt: no snapping.</source>
        <translation>Klicken setzt %1, Ziehen dreht es. K: nächste Ladung. Alt: nicht einrasten.</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>Nächste Ladung</translation>
    </message>
    <message>
        <source>Lets another charge face the neighbour (K)</source>
        <translation>Wendet dem Nachbarn eine andere Ladung zu (K)</translation>
    </message>
    <message>
        <source>Rings need locking bonds.</source>
        <translation>Ringe brauchen rastende Bindungen.</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln angle(s)</source>
        <translation>
            <numerusform>%1 von %Ln Winkel ändern</numerusform>
            <numerusform>%1 von %Ln Winkeln ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln angle(s)</source>
        <translation>
            <numerusform>%Ln Winkel</numerusform>
            <numerusform>%Ln Winkel</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1°.</source>
        <translation>Jetzt %1°.</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleTool</name>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Click three atoms, or drag through them, to hold the angle at the second. Click an arc to inspect it.</source>
        <translation>Klicken Sie auf drei Atome oder ziehen Sie durch sie, um den Winkel am zweiten zu halten. Klicken Sie auf einen Bogen, um ihn zu untersuchen.</translation>
    </message>
    <message>
        <source>Click the atom at which the angle lies. Esc starts again.</source>
        <translation>Klicken Sie auf das Atom, an dem der Winkel liegt. Esc beginnt von vorn.</translation>
    </message>
    <message>
        <source>Click the last atom. Esc starts again.</source>
        <translation>Klicken Sie auf das letzte Atom. Esc beginnt von vorn.</translation>
    </message>
    <message>
        <source>Add angle</source>
        <translation>Winkel hinzufügen</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusSection</name>
    <message>
        <source>It has moved to x = %1, y = %2.</source>
        <translation>Es steht jetzt bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Atoms: %1
Density: %2
Temperature: %3</source>
        <translation>Atome: %1
Dichte: %2
Temperatur: %3</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusTool</name>
    <message>
        <source>Walls and Zones</source>
        <translation>Wände und Zonen</translation>
    </message>
    <message>
        <source>Atoms bounce off a wall.</source>
        <translation>Atome prallen an einer Wand ab.</translation>
    </message>
    <message>
        <source>The atoms push a piston.</source>
        <translation>Die Atome schieben einen Kolben.</translation>
    </message>
    <message>
        <source>The palette&apos;s current species goes through.</source>
        <translation>Die aktuelle Sorte der Palette geht hindurch.</translation>
    </message>
    <message>
        <source>Atoms leave it at its temperature.</source>
        <translation>Atome verlassen sie mit ihrer Temperatur.</translation>
    </message>
    <message>
        <source>A zone measures the atoms in it.</source>
        <translation>Eine Zone misst die Atome in ihr.</translation>
    </message>
    <message>
        <source>Drag along it, or click to span the box. Press V to move it.</source>
        <translation>Entlangziehen, oder klicken für die ganze Box. V verschiebt.</translation>
    </message>
    <message>
        <source>Drag out its size. Press V to move it.</source>
        <translation>Die Größe aufziehen. V verschiebt.</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>Seine Form</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln atom(s) that found no room beside it.</source>
        <translation>
            <numerusform>%Ln Atom fand daneben keinen Platz und wurde gelöscht.</numerusform>
            <numerusform>%Ln Atome fanden daneben keinen Platz und wurden gelöscht.</numerusform>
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
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Back to the map before</source>
        <translation>Zurück zur vorigen Karte</translation>
    </message>
    <message>
        <source>&amp;More Like This</source>
        <translation>&amp;Mehr davon</translation>
    </message>
    <message>
        <source>Searches among the close relatives of the framed world</source>
        <translation>Sucht unter den nahen Verwandten der umrahmten Welt</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>&amp;Neu suchen</translation>
    </message>
    <message>
        <source>&amp;Worlds</source>
        <translation>&amp;Welten</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>&amp;Versuche</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Schritte &amp;je Lauf</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>S&amp;eed</translation>
    </message>
    <message>
        <source>S&amp;catter the atoms first</source>
        <translation>&amp;Atome vorher verteilen</translation>
    </message>
    <message>
        <source>Each trial, and each world that you adopt, starts from evenly scattered atoms and not from where they are now.</source>
        <translation>Jeder Versuch und jede Welt, die Sie übernehmen, beginnt mit gleichmäßig verteilten Atomen und nicht dort, wo sie jetzt sind.</translation>
    </message>
    <message>
        <source>The atlas tries many rules, and keeps those that behave most unlike each other. Similar worlds lie side by side.

Click a world to give the scene its rules. Double click to close the atlas too. The + in its corner asks for more like it.</source>
        <translation>Der Atlas probiert viele Regeln und behält die, die sich am unterschiedlichsten verhalten. Ähnliche Welten liegen nebeneinander.

Klicken Sie auf eine Welt, um der Szene ihre Regeln zu geben. Ein Doppelklick schließt zudem den Atlas. Das + in ihrer Ecke sucht ähnliche.</translation>
    </message>
    <message>
        <source>%1 of %2 trials done</source>
        <translation>%1 von %2 Versuchen fertig</translation>
    </message>
    <message>
        <source>Trials: %1 of %2. Dead: %3. Blown up: %4.</source>
        <translation>Versuche: %1 von %2. Tot: %3. Instabil: %4.</translation>
    </message>
    <message>
        <source>Too few were alive and different to fill the map. Try more trials or more atoms, or unlock a species.</source>
        <translation>Zu wenige waren lebendig und verschieden, um die Karte zu füllen. Nehmen Sie mehr Versuche oder mehr Atome, oder entsperren Sie eine Sorte.</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Mehr davon</translation>
    </message>
    <message>
        <source>Adopt world %1 of the atlas</source>
        <translation>Welt %1 des Atlas übernehmen</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AtomsMenu</name>
    <message>
        <source>&amp;Atoms</source>
        <translation>A&amp;tome</translation>
    </message>
    <message>
        <source>Keep as &amp;Stamp…</source>
        <translation>Als &amp;Stempel speichern…</translation>
    </message>
    <message>
        <source>Puts the selection in the palette, to place again.</source>
        <translation>Legt die Auswahl in die Palette, um sie erneut zu setzen.</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>%1 verrücken</translation>
    </message>
    <message numerus="yes">
        <source>Nudge %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom verrücken</numerusform>
            <numerusform>%Ln Atome verrücken</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Left</source>
        <translation>15° nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Right</source>
        <translation>15° &amp;nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate by &amp;Angle…</source>
        <translation>&amp;Um Winkel drehen…</translation>
    </message>
    <message numerus="yes">
        <source>Mirror %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom spiegeln</numerusform>
            <numerusform>%Ln Atome spiegeln</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>H&amp;orizontal spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>&amp;Ausrichten</translation>
    </message>
    <message numerus="yes">
        <source>Align %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom ausrichten</numerusform>
            <numerusform>%Ln Atome ausrichten</numerusform>
        </translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>&amp;Links ausrichten</translation>
    </message>
    <message>
        <source>Align in a &amp;Column</source>
        <translation>&amp;In einer Spalte ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>&amp;Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>&amp;Oben ausrichten</translation>
    </message>
    <message>
        <source>Align in a Ro&amp;w</source>
        <translation>In &amp;einer Zeile ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>&amp;Unten ausrichten</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>&amp;Horizontal verteilen</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Upward</source>
        <translation>&amp;Vertikal verteilen</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin</source>
        <translation>&amp;Fixieren oder lösen</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>Ein fixiertes Atom wirkt auf andere und bewegt sich nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Pin %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom fixieren</numerusform>
            <numerusform>%Ln Atome fixieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom lösen</numerusform>
            <numerusform>%Ln Atome lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>&amp;Heizen</translation>
    </message>
    <message numerus="yes">
        <source>Heat %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom heizen</numerusform>
            <numerusform>%Ln Atome heizen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>&amp;Kühlen</translation>
    </message>
    <message numerus="yes">
        <source>Cool %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom kühlen</numerusform>
            <numerusform>%Ln Atome kühlen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>&amp;Einfrieren</translation>
    </message>
    <message>
        <source>Stops the selection, or everything. Forces will move it again.</source>
        <translation>Hält die Auswahl, oder alles, an. Kräfte setzen es wieder in Bewegung.</translation>
    </message>
    <message numerus="yes">
        <source>Freeze %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom einfrieren</numerusform>
            <numerusform>%Ln Atome einfrieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;verse Time</source>
        <translation>&amp;Zeit umkehren</translation>
    </message>
    <message>
        <source>Turns round the velocities of the selection, or of everything.</source>
        <translation>Kehrt die Geschwindigkeiten der Auswahl, oder von allem, um.</translation>
    </message>
    <message numerus="yes">
        <source>Reverse %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom umkehren</numerusform>
            <numerusform>%Ln Atome umkehren</numerusform>
        </translation>
    </message>
    <message>
        <source>Rela&amp;x</source>
        <translation>&amp;Relaxieren</translation>
    </message>
    <message>
        <source>Lets the selection, or everything, settle into place without heat.</source>
        <translation>Lässt die Auswahl, oder alles, ohne Wärme in die Ruhelage finden.</translation>
    </message>
    <message numerus="yes">
        <source>Relax %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom relaxieren</numerusform>
            <numerusform>%Ln Atome relaxieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom verbinden</numerusform>
            <numerusform>%Ln Atome verbinden</numerusform>
        </translation>
    </message>
    <message>
        <source>Links each selected atom to its nearest neighbours in the selection.</source>
        <translation>Verbindet jedes ausgewählte Atom mit seinen nächsten Nachbarn in der Auswahl.</translation>
    </message>
    <message>
        <source>Link &amp;Neighbours with Rods</source>
        <translation>Nachbarn &amp;mit Stäben verbinden</translation>
    </message>
    <message>
        <source>Link Neighbours &amp;with Springs</source>
        <translation>Na&amp;chbarn mit Federn verbinden</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Removes the links between the selected atoms.</source>
        <translation>Entfernt die Verbindungen zwischen den ausgewählten Atomen.</translation>
    </message>
    <message numerus="yes">
        <source>Unlink %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom trennen</numerusform>
            <numerusform>%Ln Atome trennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom drehen</numerusform>
            <numerusform>%Ln Atome drehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate by Angle</source>
        <translation>Um Winkel drehen</translation>
    </message>
    <message>
        <source>&amp;Degrees, anticlockwise</source>
        <translation>&amp;Grad, gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Makes the selection, or everything, half as hot again, and turns its thermostat up.</source>
        <translation>Macht die Auswahl, oder alles, um die Hälfte heißer und stellt den Thermostat höher.</translation>
    </message>
    <message>
        <source>Takes a third off the temperature of the selection, or of everything, and turns its thermostat down.</source>
        <translation>Senkt die Temperatur der Auswahl, oder von allem, um ein Drittel und stellt den Thermostat niedriger.</translation>
    </message>
    <message>
        <source>Hold Angl&amp;es</source>
        <translation>&amp;Winkel halten</translation>
    </message>
    <message>
        <source>Makes an angle, at its present size, wherever two links of the selection meet.</source>
        <translation>Erzeugt überall, wo sich zwei Verbindungen der Auswahl treffen, einen Winkel in seiner jetzigen Größe.</translation>
    </message>
    <message numerus="yes">
        <source>Hold the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Winkel von %Ln Atom halten</numerusform>
            <numerusform>Winkel von %Ln Atomen halten</numerusform>
        </translation>
    </message>
    <message>
        <source>Rem&amp;ove Angles</source>
        <translation>W&amp;inkel entfernen</translation>
    </message>
    <message>
        <source>Removes the angles between the selected atoms.</source>
        <translation>Entfernt die Winkel zwischen den ausgewählten Atomen.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Winkel von %Ln Atom entfernen</numerusform>
            <numerusform>Winkel von %Ln Atomen entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make Rig&amp;id</source>
        <translation>Starr ver&amp;binden</translation>
    </message>
    <message>
        <source>Braces the selection with rods, so that it moves as one body.</source>
        <translation>Verstrebt die Auswahl mit Stäben, sodass sie sich als ein Körper bewegt.</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln atom(s) rigid</source>
        <translation>
            <numerusform>%Ln Atom starr machen</numerusform>
            <numerusform>%Ln Atome starr machen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::Autosave</name>
    <message>
        <source>Atomarium stopped unexpectedly. Unsaved work on &quot;%1&quot; was kept, from %2.</source>
        <translation>Atomarium wurde unerwartet beendet. Ungespeicherte Arbeit an „%1“ blieb erhalten, Stand %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen; speichern Sie Ihre Arbeit bald. %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AxisRow</name>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source> values</source>
        <translation> Werte</translation>
    </message>
</context>
<context>
    <name>atomarium::BellCurve</name>
    <message>
        <source>Drag the top to move the bell, and its side to widen it.</source>
        <translation>Ziehen an der Spitze verschiebt die Glocke, Ziehen an der Flanke verbreitert sie.</translation>
    </message>
</context>
<context>
    <name>atomarium::BodyTool</name>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Drag from the end that is pinned to the end that is free.</source>
        <translation>Vom fixierten zum freien Ende ziehen.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Von Ecke zu Ecke ziehen.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The top row is pinned.</source>
        <translation>Von Ecke zu Ecke ziehen. Die oberste Reihe ist fixiert.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim. Blobs collide under the law Soft discs.</source>
        <translation>Von der Mitte zum Rand ziehen. Blobs stoßen beim Gesetz Weiche Scheiben zusammen.</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>Die Form</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Braced rectangle</source>
        <translation>Verstrebtes Rechteck</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>What holds it together</source>
        <translation>Was es zusammenhält</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Add shape: %1</source>
        <translation>Form hinzufügen: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::BrushTool</name>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>atomarium::ByEyeDialog</name>
    <message>
        <source>Evolve by Eye</source>
        <translation>Nach Augenmaß züchten</translation>
    </message>
    <message>
        <source>Click the ones that you like, or press their numbers, and breed them. Favourites come first in the next generation. Double click one to adopt it.</source>
        <translation>Klicken Sie an, was Ihnen gefällt, oder drücken Sie die Nummern, und züchten Sie weiter. Favoriten stehen in der nächsten Generation vorn. Ein Doppelklick übernimmt einen.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Back to the generation before</source>
        <translation>Zurück zur vorigen Generation</translation>
    </message>
    <message>
        <source>&amp;Mutation</source>
        <translation>&amp;Mutation</translation>
    </message>
    <message>
        <source>&amp;Roll the Rest</source>
        <translation>&amp;Rest würfeln</translation>
    </message>
    <message>
        <source>Keeps the favourites, and gives the others random rules</source>
        <translation>Behält die Favoriten und gibt den anderen zufällige Regeln</translation>
    </message>
    <message>
        <source>&amp;Breed</source>
        <translation>Zü&amp;chten</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the one favourite</source>
        <translation>Gibt der Szene die Regeln des einen Favoriten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>Adopt bred rules</source>
        <translation>Gezüchtete Regeln übernehmen</translation>
    </message>
    <message>
        <source>Bred by eye</source>
        <translation>Nach Augenmaß gezüchtet</translation>
    </message>
</context>
<context>
    <name>atomarium::ByGoalDialog</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Evolve toward a Goal</source>
        <translation>Auf ein Ziel hin züchten</translation>
    </message>
    <message>
        <source>Adopt rules bred for: %1</source>
        <translation>Regeln übernehmen, gezüchtet auf: %1</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>G&amp;enerations</source>
        <translation>&amp;Generationen</translation>
    </message>
    <message>
        <source>&amp;Population</source>
        <translation>&amp;Population</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Schritte &amp;je Lauf</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>S&amp;eed</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the framed world</source>
        <translation>Gibt der Szene die Regeln der umrahmten Welt</translation>
    </message>
    <message>
        <source>Every candidate is judged from the scene&apos;s atoms, and from other starts like them. Locked species keep their rules.</source>
        <translation>Jeder Kandidat wird mit den Atomen der Szene und mit ähnlichen Starts beurteilt. Gesperrte Sorten behalten ihre Regeln.</translation>
    </message>
    <message>
        <source>A measurement</source>
        <translation>Eine Messgröße</translation>
    </message>
    <message>
        <source>As high as can be</source>
        <translation>So hoch wie möglich</translation>
    </message>
    <message>
        <source>As low as can be</source>
        <translation>So niedrig wie möglich</translation>
    </message>
    <message>
        <source>Near a value</source>
        <translation>Nahe einem Wert</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messgröße</translation>
    </message>
    <message>
        <source>A&amp;im</source>
        <translation>&amp;Richtung</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>S&amp;tarts for each</source>
        <translation>S&amp;tarts je Kandidat</translation>
    </message>
    <message>
        <source>Rules that do well from several starts do not owe it to luck.</source>
        <translation>Regeln, die aus mehreren Starts gut abschneiden, verdanken das nicht dem Glück.</translation>
    </message>
    <message>
        <source>The fittest so far, each with its fitness</source>
        <translation>Die bisher Besten, jeweils mit ihrer Fitness</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>Generation %1 von %2</translation>
    </message>
    <message>
        <source>Done. Pick a world, and adopt it.</source>
        <translation>Fertig. Wählen Sie eine Welt und übernehmen Sie sie.</translation>
    </message>
</context>
<context>
    <name>atomarium::ChargeEditor</name>
    <message>
        <source>Add a charge (+)</source>
        <translation>Ladung hinzufügen (+)</translation>
    </message>
    <message>
        <source>Remove the chosen charge (−)</source>
        <translation>Gewählte Ladung entfernen (−)</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Click a charge on the atom, then a type. Equal types attract.
Keys: left and right choose a charge, and a digit sets its type.</source>
        <translation>Klicken Sie eine Ladung am Atom an, dann einen Typ. Gleiche Typen ziehen sich an.
Tasten: Links und Rechts wählen eine Ladung, eine Ziffer setzt ihren Typ.</translation>
    </message>
    <message>
        <source>Pick its type</source>
        <translation>Typ wählen</translation>
    </message>
    <message>
        <source>Change a charge of %1</source>
        <translation>Ladung von %1 ändern</translation>
    </message>
    <message>
        <source>Add a charge to %1</source>
        <translation>Ladung zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove a charge from %1</source>
        <translation>Ladung von %1 entfernen</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartPane</name>
    <message>
        <source>Against the step. Drag for a mean and a fit. The wheel zooms, a right drag pans, a double click shows all.</source>
        <translation>Über dem Schritt aufgetragen. Ziehen liefert Mittelwert und Fit. Das Mausrad zoomt, Ziehen mit rechts verschiebt, ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>&amp;Keep Curves for Comparison</source>
        <translation>&amp;Kurven zum Vergleich behalten</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, früher</translation>
    </message>
    <message>
        <source>&amp;Forget Kept Curves</source>
        <translation>&amp;Behaltene Kurven verwerfen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Show or hide this curve</source>
        <translation>Diese Kurve ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Logarithmic scale. Values of 0 and below are left out.</source>
        <translation>Logarithmische Skala. Werte von 0 und darunter entfallen.</translation>
    </message>
    <message>
        <source>%1: mean %2.</source>
        <translation>%1: Mittel %2.</translation>
    </message>
    <message>
        <source>Slope %1 per %2.</source>
        <translation>Steigung %1 pro %2.</translation>
    </message>
    <message>
        <source>unit of time</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Decay time %1 (%2 steps), toward %3.</source>
        <translation>Abklingzeit %1 (%2 Schritte), gegen %3.</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>&amp;Logarithmische Skala</translation>
    </message>
    <message>
        <source>Back to all charts (Esc)</source>
        <translation>Zurück zu allen Diagrammen (Esc)</translation>
    </message>
    <message>
        <source>Enlarge this chart</source>
        <translation>Dieses Diagramm vergrößern</translation>
    </message>
    <message>
        <source>Edit, compare, export or remove this chart</source>
        <translation>Dieses Diagramm bearbeiten, vergleichen, exportieren oder entfernen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartsPanel</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Vector picture</source>
        <translation>Vektorgrafik</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Export all charts</source>
        <translation>Alle Diagramme exportieren</translation>
    </message>
    <message>
        <source>Export Charts</source>
        <translation>Diagramme exportieren</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>diagramme</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>diagramm</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>Diagramm entfernen</translation>
    </message>
    <message>
        <source>Enlarge all charts, or make them small again</source>
        <translation>Alle Diagramme vergrößern oder wieder verkleinern</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>&amp;Glätten</translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation>Diagramm ändern</translation>
    </message>
    <message>
        <source>A scene without charts of its own shows energy and temperature.</source>
        <translation>Eine Szene ohne eigene Diagramme zeigt Energie und Temperatur.</translation>
    </message>
    <message>
        <source>The tables are in %1.</source>
        <translation>Die Tabellen stehen in %1.</translation>
    </message>
    <message>
        <source>Some of these tables exist already. Replace them?</source>
        <translation>Einige dieser Tabellen gibt es schon. Sollen sie ersetzt werden?</translation>
    </message>
    <message>
        <source>A table for each chart</source>
        <translation>Eine Tabelle je Diagramm</translation>
    </message>
    <message>
        <source>One log of the standard measurements</source>
        <translation>Ein Log der Standardmessungen</translation>
    </message>
</context>
<context>
    <name>atomarium::CommandSearch</name>
    <message>
        <source>Type a few letters, then press Enter</source>
        <translation>Einige Buchstaben tippen, dann die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Find a Command or Setting</source>
        <translation>Befehl oder Einstellung suchen</translation>
    </message>
</context>
<context>
    <name>atomarium::Console</name>
    <message>
        <source>&quot;{0}&quot; is not {1}.</source>
        <translation>„{0}“ ist nicht {1}.</translation>
    </message>
    <message>
        <source>The output&apos;s format, if not by its extension: {0}</source>
        <translation>Das Ausgabeformat, falls nicht nach Dateiendung: {0}</translation>
    </message>
    <message>
        <source>to the end of the protocol, or else 1000</source>
        <translation>bis zum Ende des Protokolls, sonst 1000</translation>
    </message>
    <message>
        <source>Simulates a scene without a window</source>
        <translation>Simuliert eine Szene ohne Fenster</translation>
    </message>
    <message>
        <source>Writes the final scene, in any format</source>
        <translation>Schreibt die Szene am Ende, in beliebigem Format</translation>
    </message>
    <message>
        <source>Writes a frame every K steps: .xyz, .dump or .stream; - is standard output</source>
        <translation>Schreibt alle K Schritte ein Bild: .xyz, .dump oder .stream; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>What makes the steps</source>
        <translation>Womit die Schritte berechnet werden</translation>
    </message>
    <message>
        <source>What starts LAMMPS, such as &quot;mpirun -np 2&quot;</source>
        <translation>Womit LAMMPS gestartet wird, etwa &quot;mpirun -np 2&quot;</translation>
    </message>
    <message>
        <source>Writes LAMMPS&apos;s input into a folder, and runs nothing</source>
        <translation>Schreibt die Eingabe für LAMMPS in einen Ordner und startet nichts</translation>
    </message>
    <message>
        <source>Writes the outputs from what LAMMPS has left in the deck&apos;s folder</source>
        <translation>Schreibt die Ausgaben aus dem, was LAMMPS im Ordner der Eingabedateien hinterlassen hat</translation>
    </message>
    <message>
        <source>Draws a scene as a picture or a video</source>
        <translation>Zeichnet eine Szene als Bild oder Video</translation>
    </message>
    <message>
        <source>.png, .svg, .mp4 or .gif; frame-%05d.png is a sequence</source>
        <translation>.png, .svg, .mp4 oder .gif; frame-%05d.png ist eine Bildfolge</translation>
    </message>
    <message>
        <source>In pixels (default {0})</source>
        <translation>In Pixeln (Standard: {0})</translation>
    </message>
    <message>
        <source>A video&apos;s length</source>
        <translation>Die Länge eines Videos</translation>
    </message>
    <message>
        <source>Frames a second (default 30, and 25 for a GIF)</source>
        <translation>Bilder pro Sekunde (Standard: 30, für ein GIF 25)</translation>
    </message>
    <message>
        <source>Steps between frames (default: the speed of the window)</source>
        <translation>Schritte zwischen Bildern (Standard: das Tempo des Fensters)</translation>
    </message>
    <message>
        <source>Runs a scene for many values and seeds, and writes a row for each</source>
        <translation>Rechnet eine Szene für viele Werte und Seeds und schreibt je eine Zeile</translation>
    </message>
    <message>
        <source>A parameter&apos;s values, also as KEY=A,B,C; can be repeated</source>
        <translation>Die Werte eines Parameters, auch als KEY=A,B,C; mehrfach möglich</translation>
    </message>
    <message>
        <source>Runs for each value, from the scene&apos;s seed up (default 1)</source>
        <translation>Läufe je Wert, ab dem Seed der Szene aufwärts (Standard: 1)</translation>
    </message>
    <message>
        <source>The table of means over each run&apos;s second half</source>
        <translation>Die Tabelle der Mittelwerte über die zweite Hälfte jedes Laufs</translation>
    </message>
    <message>
        <source>Prints a command for each run that is left, for GNU parallel or Slurm</source>
        <translation>Gibt für jeden ausstehenden Lauf einen Befehl aus, für GNU parallel oder Slurm</translation>
    </message>
    <message>
        <source>Makes one run, counted from 1, and keeps it for --gather</source>
        <translation>Rechnet einen Lauf, ab 1 gezählt, und hebt ihn für --gather auf</translation>
    </message>
    <message>
        <source>Writes the table from the runs that were kept, and makes none</source>
        <translation>Schreibt die Tabelle aus den aufgehobenen Läufen und rechnet keinen</translation>
    </message>
    <message>
        <source>Plays a trajectory in a window</source>
        <translation>Spielt eine Trajektorie in einem Fenster ab</translation>
    </message>
    <message>
        <source>XYZ, a LAMMPS dump or Shay&apos;s stream; - is standard input</source>
        <translation>XYZ, ein LAMMPS-Dump oder Shays Datenstrom; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Breeds a scene&apos;s rules toward a goal</source>
        <translation>Züchtet die Regeln einer Szene auf ein Ziel hin</translation>
    </message>
    <message>
        <source>How many generations to judge (default 12)</source>
        <translation>Anzahl der zu bewertenden Generationen (Standard: 12)</translation>
    </message>
    <message>
        <source>Candidates in each generation (default 16)</source>
        <translation>Kandidaten je Generation (Standard: 16)</translation>
    </message>
    <message>
        <source>Writes the starting scene with the best rules</source>
        <translation>Schreibt die Ausgangsszene mit den besten Regeln</translation>
    </message>
    <message>
        <source>Writes each generation&apos;s best and mean fitness</source>
        <translation>Schreibt die beste und die mittlere Fitness jeder Generation</translation>
    </message>
    <message>
        <source>Writes a scene in another format</source>
        <translation>Schreibt eine Szene in einem anderen Format</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a line break, and cannot stand in a command of one line.</source>
        <translation>„{0}“ enthält einen Zeilenumbruch und passt nicht in einen einzeiligen Befehl.</translation>
    </message>
    <message>
        <source>Run {0} ({1}seed {2}): {3}</source>
        <translation>Lauf {0} ({1}Seed {2}): {3}</translation>
    </message>
    <message>
        <source>A scene, a file to import, or example:NAME</source>
        <translation>Eine Szene, eine Datei zum Importieren oder example:NAME</translation>
    </message>
    <message>
        <source>Changes a parameter, as in law.dt=0.002; can be repeated</source>
        <translation>Ändert einen Parameter, etwa law.dt=0.002; mehrfach möglich</translation>
    </message>
    <message>
        <source>Replaces the scene&apos;s seed</source>
        <translation>Ersetzt den Seed der Szene</translation>
    </message>
    <message>
        <source>For a file with atoms and no law (default lennard-jones)</source>
        <translation>Für eine Datei mit Atomen, aber ohne Gesetz (Standard: lennard-jones)</translation>
    </message>
    <message>
        <source>How many more steps to make (default: {0})</source>
        <translation>Anzahl weiterer Schritte (Standard: {0})</translation>
    </message>
    <message>
        <source>Shifts the atoms a little, so that each seed gives another run</source>
        <translation>Verschiebt die Atome ein wenig, damit jeder Seed einen anderen Lauf ergibt</translation>
    </message>
    <message>
        <source>Threads to use (default: all); the result is the same</source>
        <translation>Anzahl der Threads (Standard: alle); das Ergebnis bleibt gleich</translation>
    </message>
    <message>
        <source>Steps between measurements (default 100)</source>
        <translation>Schritte zwischen Messungen (Standard: 100)</translation>
    </message>
    <message>
        <source>More columns: {0}</source>
        <translation>Weitere Spalten: {0}</translation>
    </message>
    <message>
        <source>Atomarium, a desktop lab for 2D particle worlds. Without a command, it opens the workbench.</source>
        <translation>Atomarium, ein Desktop-Labor für 2D-Teilchenwelten. Ohne Befehl öffnet es die Werkbank.</translation>
    </message>
    <message>
        <source>Lists the built-in scenes</source>
        <translation>Listet die eingebauten Szenen auf</translation>
    </message>
    <message>
        <source>Stands in for Shay&apos;s 1988 program: his text in, his binary stream out</source>
        <translation>Ersetzt Shays Programm von 1988: liest seinen Text, schreibt seinen binären Datenstrom</translation>
    </message>
    <message>
        <source>{0}
Run with --help for the commands and their options.</source>
        <translation>{0}
Die Befehle und ihre Optionen zeigt --help.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands before the command. Put the command first.</source>
        <translation>„{0}“ steht vor dem Befehl. Der Befehl muss zuerst kommen.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: {0}.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: {0}.</translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation>Hinweis: {0}</translation>
    </message>
    <message>
        <source>Interrupted, but {0} was finished first.</source>
        <translation>Abgebrochen, aber {0} wurde noch fertiggestellt.</translation>
    </message>
    <message>
        <source>Generation {0} of {1}, best {2:.4g}</source>
        <translation>Generation {0} von {1}, Bestwert {2:.4g}</translation>
    </message>
    <message>
        <source>Interrupted before the first generation was judged, so nothing was written.</source>
        <translation>Vor der Bewertung der ersten Generation abgebrochen, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>{0} of {1} generations, best fitness {2:.4g}</source>
        <translation>{0} von {1} Generationen, beste Fitness {2:.4g}</translation>
    </message>
    <message>
        <source>The workbench needs a display, and there is none. All commands but play work without one.</source>
        <translation>Die Werkbank braucht ein Display, doch es gibt keines. Alle Befehle außer play kommen ohne aus.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The stream is binary, so send it to a file or a pipe: atomarium molecule &lt; in.txt &gt; out.stream</source>
        <translation>Der Datenstrom ist binär; leiten Sie ihn in eine Datei oder Pipe: atomarium molecule &lt; in.txt &gt; out.stream</translation>
    </message>
    <message>
        <source>Warning: some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>Warnung: Einige Werte passen nicht in die 16 Bit des Datenstroms und wurden begrenzt.</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Send frames to it, as in: atomarium molecule &lt; in.txt | atomarium play -</source>
        <translation>Die Standardeingabe ist ein Terminal. Senden Sie Bilder dorthin, etwa so: atomarium molecule &lt; in.txt | atomarium play -</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Schritt {0} von {1}</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} steps.</source>
        <translation>Nach {0} von {1} Schritten abgebrochen.</translation>
    </message>
    <message>
        <source>--size is &quot;{0}&quot;, but must be WIDTHxHEIGHT, each from 1 to {1}.</source>
        <translation>--size ist „{0}“, muss aber BREITExHÖHE sein, jeweils von 1 bis {1}.</translation>
    </message>
    <message>
        <source>--seconds, --fps and --every are for a video, and {0} is a picture.</source>
        <translation>--seconds, --fps und --every gelten für ein Video, und {0} ist ein Bild.</translation>
    </message>
    <message>
        <source>{0} steps, {1} frames, {2:.1f} s of video</source>
        <translation>{0} Schritte, {1} Bilder, {2:.1f} s Video</translation>
    </message>
    <message>
        <source>--launcher and --deck need --engine lammps.</source>
        <translation>--launcher und --deck erfordern --engine lammps.</translation>
    </message>
    <message>
        <source>Warning: {0}</source>
        <translation>Warnung: {0}</translation>
    </message>
    <message>
        <source>LAMMPS cannot express the measurement {0}, which follows each step.</source>
        <translation>LAMMPS kann die Messgröße {0}, die jeden Schritt verfolgt, nicht abbilden.</translation>
    </message>
    <message>
        <source>In {0}, run: lmp -in {1}
Then repeat this command with --gather.</source>
        <translation>Führen Sie in {0} aus: lmp -in {1}
Wiederholen Sie dann diesen Befehl mit --gather.</translation>
    </message>
    <message>
        <source>--format needs --out or --trajectory.</source>
        <translation>--format erfordert --out oder --trajectory.</translation>
    </message>
    <message>
        <source>--measure adds columns to the log, so it needs --log.</source>
        <translation>--measure fügt dem Log Spalten hinzu und erfordert daher --log.</translation>
    </message>
    <message>
        <source>{0} steps, {1} atoms, {2:.3g} s, {3:.0f} steps/s, {4:.3g} million atom-steps/s</source>
        <translation>{0} Schritte, {1} Atome, {2:.3g} s, {3:.0f} Schritte/s, {4:.3g} Millionen Atomschritte/s</translation>
    </message>
    <message>
        <source>Interrupted while opening the scene. Nothing was written.</source>
        <translation>Beim Öffnen der Szene abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>{0} names the same file as {1}, and would replace it.</source>
        <translation>{0} nennt dieselbe Datei wie {1} und würde sie ersetzen.</translation>
    </message>
    <message>
        <source>--only is {0}, but the sweep has {1} runs.</source>
        <translation>--only ist {0}, aber die Parameterstudie hat {1} Läufe.</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers, since nothing in the scene is random. --jitter makes them differ.</source>
        <translation>Alle Seeds ergaben dieselben Zahlen, da nichts in der Szene zufällig ist. Mit --jitter unterscheiden sie sich.</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} runs. The same command goes on from there.</source>
        <translation>Nach {0} von {1} Läufen abgebrochen. Derselbe Befehl macht dort weiter.</translation>
    </message>
    <message>
        <source>{0} of the runs blew up. Their rows have empty cells.</source>
        <translation>Instabil gewordene Läufe: {0}. Ihre Zeilen haben leere Zellen.</translation>
    </message>
    <message>
        <source>Runs are kept beside --out, so it must name a file.</source>
        <translation>Läufe werden neben --out aufgehoben, das daher eine Datei nennen muss.</translation>
    </message>
    <message>
        <source>{0} of the {1} runs are missing, and the first is run {2}. --print-commands lists them; without --gather, they are made here.</source>
        <translation>Es fehlen {0} der {1} Läufe, als erster Lauf {2}. --print-commands listet sie auf; ohne --gather werden sie hier gerechnet.</translation>
    </message>
    <message>
        <source>Going on, with {0} of {1} runs done.</source>
        <translation>Es geht weiter; {0} von {1} Läufen sind fertig.</translation>
    </message>
    <message>
        <source>Writes energies, temperature and pressure; - is standard output</source>
        <translation>Schreibt Energien, Temperatur und Druck; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>Seconds between the checkpoints from which the same command goes on after a kill (default 30; 0 for none)</source>
        <translation>Sekunden zwischen den Sicherungspunkten, ab denen derselbe Befehl nach einem Abbruch weitermacht (Standard: 30; 0 für keine)</translation>
    </message>
    <message>
        <source>What makes the steps: cpu (default), gpu, or a number that the command devices lists</source>
        <translation>Was die Schritte rechnet: cpu (Standard), gpu oder eine Nummer, die der Befehl devices auflistet</translation>
    </message>
    <message>
        <source>More about each atom, in XYZ or a dump: {0}</source>
        <translation>Mehr zu jedem Atom, in XYZ oder einem Dump: {0}</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 the run or a write failed; 2 bad input or usage; 128 + the signal if interrupted.</source>
        <translation>Exit-Status: 0 fertig; 1 Lauf oder Schreiben fehlgeschlagen; 2 Eingabe oder Aufruf fehlerhaft; 128 + Signal bei Abbruch.</translation>
    </message>
    <message>
        <source>Lists the processor and the graphics cards</source>
        <translation>Listet den Prozessor und die Grafikkarten auf</translation>
    </message>
    <message>
        <source>This computer&apos;s processor (threads: {0})</source>
        <translation>Der Prozessor dieses Computers (Threads: {0})</translation>
    </message>
    <message>
        <source>Interrupted. The outputs hold the best so far.</source>
        <translation>Abgebrochen. Die Ausgaben enthalten das bisher Beste.</translation>
    </message>
    <message>
        <source>Interrupted. The stream has fewer frames than its header announces.</source>
        <translation>Abgebrochen. Der Datenstrom hat weniger Bilder, als sein Kopf ankündigt.</translation>
    </message>
    <message>
        <source>Only one output can go to standard output.</source>
        <translation>Nur eine Ausgabe kann auf die Standardausgabe gehen.</translation>
    </message>
    <message>
        <source>--columns needs an output in extended XYZ or a LAMMPS dump.</source>
        <translation>--columns erfordert eine Ausgabe als erweitertes XYZ oder LAMMPS-Dump.</translation>
    </message>
    <message>
        <source>Players show a GIF at {0} frames a second at most, so it gets that many, {1} steps apart.</source>
        <translation>Player zeigen ein GIF mit höchstens {0} Bildern pro Sekunde, daher erhält es so viele, im Abstand von {1} Schritten.</translation>
    </message>
    <message>
        <source>The same command goes on from the last checkpoint.</source>
        <translation>Derselbe Befehl macht beim letzten Sicherungspunkt weiter.</translation>
    </message>
    <message>
        <source>A run on LAMMPS has no checkpoints.</source>
        <translation>Ein Lauf mit LAMMPS hat keine Sicherungspunkte.</translation>
    </message>
    <message>
        <source>--device is for Atomarium&apos;s own engine, and not for LAMMPS.</source>
        <translation>--device gilt für Atomariums eigene Engine, nicht für LAMMPS.</translation>
    </message>
    <message>
        <source>--checkpoint needs an output, and the log and the trajectory must be files.</source>
        <translation>--checkpoint erfordert eine Ausgabe, und Log und Trajektorie müssen Dateien sein.</translation>
    </message>
    <message>
        <source>Going on from {0}, with {1} steps done.</source>
        <translation>Es geht ab {0} weiter; {1} Schritte sind fertig.</translation>
    </message>
    <message>
        <source>Cannot go on from {0}. {1} Delete that folder to start afresh.</source>
        <translation>Fortsetzen ab {0} nicht möglich. {1} Löschen Sie diesen Ordner, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>{0} stays as it was. The rows so far are in {1}.</source>
        <translation>{0} bleibt unverändert. Die bisherigen Zeilen stehen in {1}.</translation>
    </message>
    <message>
        <source>{0} runs of {1} steps</source>
        <translation>{0} Läufe zu {1} Schritten</translation>
    </message>
    <message>
        <source>The steps are made on {0}.</source>
        <translation>Die Schritte werden auf {0} gerechnet.</translation>
    </message>
    <message>
        <source>Takes the scene as it was at a step of its experiment, or at its start or end</source>
        <translation>Nimmt die Szene, wie sie bei einem Schritt ihres Experiments war, oder an dessen Anfang (start) oder Ende (end)</translation>
    </message>
    <message>
        <source>Goes through the scene&apos;s experiment again, with its edits</source>
        <translation>Spielt das Experiment der Szene noch einmal durch, mit seinen Änderungen</translation>
    </message>
    <message>
        <source>--from is &quot;{0}&quot;, but must be start, end or a step from {1} to {2}.</source>
        <translation>--from ist „{0}“, muss aber start, end oder ein Schritt von {1} bis {2} sein.</translation>
    </message>
    <message>
        <source>{0} holds no experiment. The window saves one with a scene that has run.</source>
        <translation>{0} enthält kein Experiment. Das Fenster speichert eines mit jeder Szene, die gelaufen ist.</translation>
    </message>
    <message>
        <source>The scene had no room for its earlier edits, so the replay begins at step {0}.</source>
        <translation>Die Szene hatte keinen Platz für ihre früheren Änderungen, daher beginnt die Wiedergabe bei Schritt {0}.</translation>
    </message>
    <message>
        <source>--replay shows the experiment as it was, so only its look and its camera can be changed. To try other rules, use --from start in its place.</source>
        <translation>--replay zeigt das Experiment, wie es war, daher lassen sich nur Darstellung und Kamera ändern. Für andere Regeln nehmen Sie stattdessen --from start.</translation>
    </message>
    <message>
        <source>--replay needs Atomarium&apos;s own engine, and has no checkpoints.</source>
        <translation>--replay braucht Atomariums eigene Engine und hat keine Sicherungspunkte.</translation>
    </message>
    <message>
        <source>0 for a picture; for a video, the protocol, the shots or ten seconds</source>
        <translation>0 für ein Bild; für ein Video das Protokoll, die Einstellungen der Kamera oder zehn Sekunden</translation>
    </message>
    <message>
        <source>No outline of the box and no margin; a periodic world repeats</source>
        <translation>Kein Umriss der Box und kein Rand; eine periodische Welt wiederholt sich</translation>
    </message>
    <message>
        <source>Leaves the background out of a PNG, a sequence or an SVG</source>
        <translation>Lässt in einem PNG, einer Bildfolge oder einem SVG den Hintergrund weg</translation>
    </message>
    <message>
        <source>The video&apos;s end fades into its start</source>
        <translation>Das Ende des Videos blendet in seinen Anfang über</translation>
    </message>
    <message>
        <source>How much of the time between frames is exposed, from 0 to 1</source>
        <translation>Welcher Anteil der Zeit zwischen den Bildern belichtet wird, von 0 bis 1</translation>
    </message>
    <message>
        <source>A scene, or example:NAME, whose look and colours to draw with</source>
        <translation>Eine Szene oder example:NAME, deren Darstellung und Farben gelten</translation>
    </message>
    <message>
        <source>Or any measurement: psi6 for much of it, min:psi6 for little, and psi6=0.5 for that value.</source>
        <translation>Oder jede Messgröße: psi6 für viel davon, min:psi6 für wenig und psi6=0.5 für diesen Wert.</translation>
    </message>
    <message>
        <source>From how many starts each candidate is judged (default 3)</source>
        <translation>Aus wie vielen Starts jeder Kandidat beurteilt wird (Standard: 3)</translation>
    </message>
    <message>
        <source>Tries many rules, and keeps those that behave most unlike each other</source>
        <translation>Probiert viele Regeln und behält die, die sich am unterschiedlichsten verhalten</translation>
    </message>
    <message>
        <source>How many worlds to keep (default 16)</source>
        <translation>Wie viele Welten behalten werden (Standard: 16)</translation>
    </message>
    <message>
        <source>How many rules to try (default 300)</source>
        <translation>Wie viele Regeln probiert werden (Standard: 300)</translation>
    </message>
    <message>
        <source>Mutates the scene&apos;s rules by about this much, such as 0.1, and rolls none</source>
        <translation>Mutiert die Regeln der Szene um etwa so viel, etwa 0.1, und würfelt keine</translation>
    </message>
    <message>
        <source>Tries the rules on a piece of the scene with about so many atoms</source>
        <translation>Probiert die Regeln an einem Ausschnitt der Szene mit etwa so vielen Atomen</translation>
    </message>
    <message>
        <source>Gets a scene for each world, atlas.png and atlas.csv</source>
        <translation>Erhält eine Szene je Welt, atlas.png und atlas.csv</translation>
    </message>
    <message>
        <source>Writes the table in the scene&apos;s real units, and names them</source>
        <translation>Schreibt die Tabelle in den realen Einheiten der Szene und nennt sie</translation>
    </message>
    <message>
        <source>Writes the density, temperature and flow in strips, as means over the second half of the run</source>
        <translation>Schreibt Dichte, Temperatur und Strömung in Streifen, als Mittel über die zweite Hälfte des Laufs</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other (default x)</source>
        <translation>Die Richtung, in der die Streifen aufeinander folgen (Standard: x)</translation>
    </message>
    <message>
        <source>The number of strips (default 20)</source>
        <translation>Die Zahl der Streifen (Standard: 20)</translation>
    </message>
    <message>
        <source>An atlas has many files, so --out must name a folder.</source>
        <translation>Ein Atlas hat viele Dateien, daher muss --out einen Ordner nennen.</translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}</source>
        <translation>Der Ordner {0} lässt sich nicht anlegen: {1}</translation>
    </message>
    <message>
        <source>The files from {0} on are older, and no part of this atlas.</source>
        <translation>Die Dateien ab {0} sind älter und gehören nicht zu diesem Atlas.</translation>
    </message>
    <message>
        <source>--trials is {0}, but must be at least --count, which is {1}.</source>
        <translation>--trials ist {0}, muss aber mindestens so groß sein wie --count, also {1}.</translation>
    </message>
    <message>
        <source>--steps must be at least 1, or no world could be judged.</source>
        <translation>--steps muss mindestens 1 sein, sonst ließe sich keine Welt beurteilen.</translation>
    </message>
    <message>
        <source>{0} of {1} trials done</source>
        <translation>{0} von {1} Versuchen fertig</translation>
    </message>
    <message>
        <source>{0} worlds from {1} trials, of which {2} were dead and {3} blew up</source>
        <translation>{0} Welten aus {1} Versuchen, von denen {2} tot waren und {3} instabil wurden</translation>
    </message>
    <message>
        <source>Interrupted before a world was found, so nothing was written.</source>
        <translation>Unterbrochen, bevor eine Welt gefunden war; daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>No world was alive, so nothing was written.</source>
        <translation>Keine Welt war lebendig; daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Interrupted. The folder holds the atlas so far.</source>
        <translation>Unterbrochen. Der Ordner enthält den bisherigen Atlas.</translation>
    </message>
    <message>
        <source>Too few worlds were alive and different to fill the atlas. Try more trials or more atoms, or unlock a species.</source>
        <translation>Zu wenige Welten waren lebendig und verschieden, um den Atlas zu füllen. Nehmen Sie mehr Versuche oder mehr Atome, oder entsperren Sie eine Sorte.</translation>
    </message>
    <message>
        <source>Generation 1 of {0}</source>
        <translation>Generation 1 von {0}</translation>
    </message>
    <message>
        <source>Every candidate blew up, or had no value of {0}. Nothing was written.</source>
        <translation>Jeder Kandidat wurde instabil oder hatte keinen Wert für {0}. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>--loop is for a video, and {0} is a picture.</source>
        <translation>--loop gilt für ein Video, und {0} ist ein Bild.</translation>
    </message>
    <message>
        <source>{0} cannot be transparent. Write a sequence such as frame-%05d.png, which video editors read.</source>
        <translation>{0} kann nicht transparent sein. Schreiben Sie eine Bildfolge wie frame-%05d.png, die Schnittprogramme lesen.</translation>
    </message>
    <message>
        <source>An SVG cannot show motion blur. Write a PNG.</source>
        <translation>Ein SVG kann keine Bewegungsunschärfe zeigen. Schreiben Sie ein PNG.</translation>
    </message>
    <message>
        <source>The camera is set, so the scene&apos;s shots are left out.</source>
        <translation>Die Kamera ist vorgegeben, daher entfällt die Kamerafahrt der Szene.</translation>
    </message>
    <message>
        <source>The run did not reach its second half, so it has no profile.</source>
        <translation>Der Lauf hat seine zweite Hälfte nicht erreicht und hat daher kein Profil.</translation>
    </message>
    <message>
        <source>--real-units needs a scene with real units. Under a molecular law, --set units=argon gives it some.</source>
        <translation>--real-units braucht eine Szene mit realen Einheiten. Unter einem molekularen Gesetz gibt ihr --set units=argon welche.</translation>
    </message>
    <message>
        <source>{0} of {1} runs done</source>
        <translation>{0} von {1} Läufen fertig</translation>
    </message>
</context>
<context>
    <name>atomarium::ControlsPanel</name>
    <message>
        <source>Pin a parameter</source>
        <translation>Einen Parameter anheften</translation>
    </message>
    <message>
        <source>Right-click any setting to pin it here.</source>
        <translation>Ein Rechtsklick auf eine Einstellung heftet sie hier an.</translation>
    </message>
    <message>
        <source>Show as a Lesson</source>
        <translation>Als Lektion zeigen</translation>
    </message>
    <message>
        <source>Change its label and range</source>
        <translation>Beschriftung und Bereich ändern</translation>
    </message>
    <message>
        <source>Move this control up</source>
        <translation>Diesen Regler nach oben schieben</translation>
    </message>
    <message>
        <source>Move this control down</source>
        <translation>Diesen Regler nach unten schieben</translation>
    </message>
    <message>
        <source>Unpin this control</source>
        <translation>Diesen Regler entfernen</translation>
    </message>
    <message>
        <source>Move a control</source>
        <translation>Regler verschieben</translation>
    </message>
</context>
<context>
    <name>atomarium::DeviceMenu</name>
    <message>
        <source>Run O&amp;n</source>
        <translation>&amp;Rechnen auf</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Run on the CPU</source>
        <translation>Auf der CPU rechnen</translation>
    </message>
    <message>
        <source>No graphics card with a Vulkan driver was found</source>
        <translation>Keine Grafikkarte mit Vulkan-Treiber gefunden</translation>
    </message>
    <message>
        <source>This large scene may run faster on your graphics card, %1. You can switch at any time under Run ▸ Run On.</source>
        <translation>Diese große Szene läuft auf Ihrer Grafikkarte, %1, vielleicht schneller. Unter Simulieren ▸ Rechnen auf können Sie jederzeit wechseln.</translation>
    </message>
    <message>
        <source>Run on the Graphics Card</source>
        <translation>Auf der Grafikkarte rechnen</translation>
    </message>
</context>
<context>
    <name>atomarium::Document</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>%1 von %2 ändern</translation>
    </message>
    <message>
        <source>Change thermostat: %1</source>
        <translation>Thermostat ändern: %1</translation>
    </message>
    <message>
        <source>Change box: %1</source>
        <translation>Box ändern: %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>atomarium::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Places the copied atoms at the pointer, or as near as there is room.</source>
        <translation>Setzt die kopierten Atome an den Zeiger oder so nah, wie Platz ist.</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Clear &amp;Scene</source>
        <translation>&amp;Szene leeren</translation>
    </message>
    <message>
        <source>Deletes every atom, and keeps the species and the rules.</source>
        <translation>Löscht alle Atome und behält die Sorten und Regeln.</translation>
    </message>
    <message>
        <source>Clear scene</source>
        <translation>Szene leeren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>Verbindung löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom löschen</numerusform>
            <numerusform>%Ln Atome löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a matrix</source>
        <translation>Matrix einfügen</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom einfügen</numerusform>
            <numerusform>%Ln Atome einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom duplizieren</numerusform>
            <numerusform>%Ln Atome duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Delete angle</source>
        <translation>Winkel löschen</translation>
    </message>
</context>
<context>
    <name>atomarium::EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Click or drag over atoms to delete them.</source>
        <translation>Atome anklicken oder überstreichen, um sie zu löschen.</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom radieren</numerusform>
            <numerusform>%Ln Atome radieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ExampleGrid</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>atomarium::FieldCurve</name>
    <message>
        <source>Drag the handles. Double click the last to switch the taper. The dashed curve is the reverse pair.</source>
        <translation>Ziehen Sie die Griffe. Ein Doppelklick auf den letzten schaltet das Abklingen um. Die gestrichelte Kurve ist das umgekehrte Paar.</translation>
    </message>
    <message>
        <source>Reshape a force field</source>
        <translation>Kraftfeld umformen</translation>
    </message>
</context>
<context>
    <name>atomarium::FileController</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Cannot open the pasted text. %1</source>
        <translation>Der eingefügte Text lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>Bild der Ansicht</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Nothing was exported: the ending &quot;.%1&quot; stands for no format.</source>
        <translation>Es wurde nichts exportiert: Die Endung „.%1“ steht für kein Format.</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>%1 lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Datei geändert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on the disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert, seit die Datei hier geöffnet oder gespeichert wurde. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
</context>
<context>
    <name>atomarium::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or around the whole box. An empty box that wraps around is sized to fit the lattice.</source>
        <translation>Von Ecke zu Ecke oder um die ganze Box ziehen. Eine leere periodische Box wird dem Gitter angepasst.</translation>
    </message>
    <message>
        <source>Drag from the centre outward. Places that are taken stay as they are.</source>
        <translation>Von der Mitte nach außen ziehen. Besetzte Plätze bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The ring&apos;s hole, as a share of its radius</source>
        <translation>Das Loch des Rings, als Anteil seines Radius</translation>
    </message>
    <message>
        <source>Fill by spacing or by count</source>
        <translation>Nach Abstand oder nach Anzahl füllen</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Left empty, it is the distance at which the atoms rest.</source>
        <translation>Bleibt es leer, gilt der Ruheabstand der Atome.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln atom(s)</source>
        <translation>
            <numerusform>Mit %Ln Atom füllen</numerusform>
            <numerusform>Mit %Ln Atomen füllen</numerusform>
        </translation>
    </message>
    <message>
        <source>The Palette&apos;s Current Species</source>
        <translation>Aktuelle Sorte der Palette</translation>
    </message>
    <message>
        <source>All Species</source>
        <translation>Alle Sorten</translation>
    </message>
    <message>
        <source>Current species</source>
        <translation>Aktuelle Sorte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln species</source>
        <translation>
            <numerusform>%Ln Sorte</numerusform>
            <numerusform>%Ln Sorten</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a region to fill it with copies of the stamp, each at a random turn.</source>
        <translation>Ziehen Sie einen Bereich auf, um ihn mit zufällig gedrehten Kopien des Stempels zu füllen.</translation>
    </message>
    <message>
        <source>The species to mix, or the stamp to fill with</source>
        <translation>Die zu mischenden Sorten oder der Stempel zum Füllen</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln stamp(s)</source>
        <translation>
            <numerusform>Mit %Ln Stempel füllen</numerusform>
            <numerusform>Mit %Ln Stempeln füllen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stamp: %1</source>
        <translation>Stempel: %1</translation>
    </message>
    <message>
        <source>Type a word above, then drag the rectangle that it should fit.</source>
        <translation>Geben Sie oben ein Wort ein, und ziehen Sie dann das Rechteck auf, in das es passen soll.</translation>
    </message>
    <message>
        <source>Choose a picture above, then drag its rectangle. Each atom gets the species that is nearest in colour.</source>
        <translation>Wählen Sie oben ein Bild, und ziehen Sie sein Rechteck auf. Jedes Atom erhält die Sorte mit der ähnlichsten Farbe.</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hallo</translation>
    </message>
    <message>
        <source>The word to fill</source>
        <translation>Das Wort, das gefüllt wird</translation>
    </message>
    <message>
        <source>Choose the font</source>
        <translation>Schrift wählen</translation>
    </message>
    <message>
        <source>The picture to fill</source>
        <translation>Das Bild, das gefüllt wird</translation>
    </message>
    <message>
        <source>Fill with a Picture</source>
        <translation>Mit einem Bild füllen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>atomarium::Fold</name>
    <message>
        <source>Show or hide the other settings</source>
        <translation>Die übrigen Einstellungen zeigen oder verbergen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weitere</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ForceCurve</name>
    <message>
        <source>Force curve</source>
        <translation>Kraftkurve</translation>
    </message>
    <message>
        <source>attracts</source>
        <translation>zieht an</translation>
    </message>
    <message>
        <source>repels</source>
        <translation>stößt ab</translation>
    </message>
    <message>
        <source>Distance %1: force %2</source>
        <translation>Abstand %1: Kraft %2</translation>
    </message>
    <message>
        <source>At rest %1 apart</source>
        <translation>In Ruhe bei Abstand %1</translation>
    </message>
    <message>
        <source>Force against distance</source>
        <translation>Kraft über Abstand</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaCurves</name>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>At %1: energy %2, force %3</source>
        <translation>Bei %1: Energie %2, Kraft %3</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaEditor</name>
    <message>
        <source>The formula is not finite at the distance %1. A run stops when two atoms need it.</source>
        <translation>Die Formel ist beim Abstand %1 nicht endlich. Ein Lauf hält an, wenn zwei Atome diesen Wert brauchen.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>What the formula gives</source>
        <translation>Was die Formel angibt</translation>
    </message>
    <message>
        <source>An energy, whose slope is the force, or the force toward the partner.</source>
        <translation>Eine Energie, deren Steigung die Kraft ist, oder die Kraft zum Partner hin.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Replaces the formula with a well-known one</source>
        <translation>Ersetzt die Formel durch eine bekannte</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Mit %1 beginnen</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>Die Sorte, die bewegt wird</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>Die Sorte, die sie sieht</translation>
    </message>
    <message>
        <source>near</source>
        <translation>nahe</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>Formel ändern</translation>
    </message>
    <message>
        <source>Edit as a formula</source>
        <translation>Als Formel bearbeiten</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>r is the distance, and any other name becomes a slider. There are exp, log, sqrt, sin, cos, tanh, abs, min, max, step and select, and each atom&apos;s mass_i, radius_i and charge_i, with _j for its partner.</source>
        <translation>r ist der Abstand, und jeder andere Name wird zu einem Regler. Es gibt exp, log, sqrt, sin, cos, tanh, abs, min, max, step und select sowie mass_i, radius_i und charge_i jedes Atoms, mit _j für seinen Partner.</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaParameterRow</name>
    <message>
        <source>Give %1 one value for all species</source>
        <translation>%1 einen Wert für alle Sorten geben</translation>
    </message>
    <message>
        <source>Give %1 a value for each pair of species</source>
        <translation>%1 einen Wert für jedes Sortenpaar geben</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>Der Bereich von %1</translation>
    </message>
    <message>
        <source>&amp;Lowest value</source>
        <translation>&amp;Kleinster Wert</translation>
    </message>
    <message>
        <source>&amp;Highest value</source>
        <translation>&amp;Größter Wert</translation>
    </message>
    <message>
        <source>From %1…</source>
        <translation>Von %1…</translation>
    </message>
    <message>
        <source>Up to %1…</source>
        <translation>Bis %1…</translation>
    </message>
    <message>
        <source>Leave Out of Rolls</source>
        <translation>Nicht mitwürfeln</translation>
    </message>
</context>
<context>
    <name>atomarium::FrameView</name>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>atomarium::FullScreenBar</name>
    <message>
        <source>Hide this bar, until the pointer reaches the bottom edge</source>
        <translation>Diese Leiste verbergen, bis der Zeiger den unteren Rand erreicht</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <translation>Vollbild verlassen (Esc)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom</numerusform>
            <numerusform>%Ln Atome</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>Temperatur %1</translation>
    </message>
</context>
<context>
    <name>atomarium::GalleryDialog</name>
    <message>
        <source>Search by name, author or topic</source>
        <translation>Nach Name, Autor oder Thema suchen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>&amp;Open and Run</source>
        <translation>Öffnen &amp;und starten</translation>
    </message>
    <message>
        <source>No example has these words.</source>
        <translation>Kein Beispiel enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>atomarium::GroupSection</name>
    <message>
        <source>Its own thermostat</source>
        <translation>Eigener Thermostat</translation>
    </message>
    <message>
        <source>Its atoms</source>
        <translation>Ihre Atome</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Pin its atoms (P) to drive them and read the force.</source>
        <translation>Fixieren Sie ihre Atome (P), um sie anzutreiben und die Kraft abzulesen.</translation>
    </message>
    <message>
        <source>The sample carries: %1, %2</source>
        <translation>Die Probe trägt: %1, %2</translation>
    </message>
    <message>
        <source>Force on it, with all drag: %1, %2</source>
        <translation>Kraft darauf, samt Reibung: %1, %2</translation>
    </message>
</context>
<context>
    <name>atomarium::Guide</name>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Step 1 of 4: place two atoms. Click in the scene, and again a little further on.</source>
        <translation>Schritt 1 von 4: Setzen Sie zwei Atome. Klicken Sie in die Szene und noch einmal ein Stück daneben.</translation>
    </message>
    <message>
        <source>Step 2 of 4: press Space to run. Atoms pull from afar and push when close.</source>
        <translation>Schritt 2 von 4: Starten Sie mit der Leertaste. Atome ziehen sich aus der Ferne an und stoßen sich in der Nähe ab.</translation>
    </message>
    <message>
        <source>Step 3 of 4: point at the energy chart to read it. Kinetic and potential energy take turns, and their total stays level.</source>
        <translation>Schritt 3 von 4: Zeigen Sie auf das Energiediagramm, um es abzulesen. Kinetische und potenzielle Energie wechseln sich ab, und ihre Summe bleibt gleich.</translation>
    </message>
    <message>
        <source>Step 4 of 4: the chart shows the values at the step that you point at. Now press Ctrl+Z to undo the run.</source>
        <translation>Schritt 4 von 4: Das Diagramm zeigt die Werte bei dem Schritt, auf den Sie zeigen. Machen Sie nun den Lauf mit Strg+Z rückgängig.</translation>
    </message>
    <message>
        <source>That is all. Anything can be undone, so try things out.</source>
        <translation>Das ist alles. Alles lässt sich rückgängig machen, also probieren Sie ruhig herum.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>New here? Start the guide</source>
        <translation>Neu hier? Einführung starten</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>Zwei Atome setzen, simulieren, das Diagramm ablesen und rückgängig machen.</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>atomarium::HandTool</name>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Drag what lies in the circle, and let go in motion to throw it. The scene runs meanwhile.</source>
        <translation>Ziehen Sie, was im Kreis liegt; Loslassen in Bewegung wirft es. Die Szene läuft weiter.</translation>
    </message>
    <message>
        <source>Hold the button down to work on the atoms in the circle. The scene runs meanwhile.</source>
        <translation>Halten Sie die Taste, um auf die Atome im Kreis einzuwirken. Die Szene läuft weiter.</translation>
    </message>
    <message>
        <source>What the hand does</source>
        <translation>Was die Hand tut</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rühren</translation>
    </message>
    <message>
        <source>Hand: %1</source>
        <translation>Hand: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Choose an entry to go back or on to it.</source>
        <translation>Wählen Sie einen Eintrag, um zu ihm zurück- oder vorzugehen.</translation>
    </message>
</context>
<context>
    <name>atomarium::Inspector</name>
    <message>
        <source>‹ World settings</source>
        <translation>‹ Welteinstellungen</translation>
    </message>
    <message>
        <source>Deselect, and show the settings of the whole world (Esc)</source>
        <translation>Auswahl aufheben und die Einstellungen der ganzen Welt zeigen (Esc)</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>About this scene</source>
        <translation>Über diese Szene</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>Größtes Molekül</translation>
    </message>
    <message>
        <source>Every pair counts. A cutoff makes a large scene faster.</source>
        <translation>Jedes Paar zählt. Ein Cutoff macht eine große Szene schneller.</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>This scene has no such setting.</source>
        <translation>Diese Szene hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Coulomb-Kraft</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Barostat</source>
        <translation>Barostat</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemPage</name>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Bremszone</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Elektrisches Feld</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemTool</name>
    <message>
        <source>Sources and Fields</source>
        <translation>Quellen und Felder</translation>
    </message>
    <message>
        <source>Click to place an attractor, or drag out the circle where it pulls hardest.</source>
        <translation>Klicken setzt einen Attraktor; Ziehen bestimmt den Kreis der stärksten Anziehung.</translation>
    </message>
    <message>
        <source>Click to place an emitter of the palette&apos;s current species, or drag to aim it.</source>
        <translation>Klicken setzt einen Emitter der aktuellen Sorte; Ziehen richtet ihn aus.</translation>
    </message>
    <message>
        <source>Click to place a zone that slows atoms, or drag out its size.</source>
        <translation>Klicken setzt eine Zone, die Atome bremst; Ziehen bestimmt ihre Größe.</translation>
    </message>
    <message>
        <source>What to place</source>
        <translation>Was gesetzt wird</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Bremszone</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Click to place a field that pushes charged atoms, or drag out its size.</source>
        <translation>Klicken Sie, um ein Feld zu setzen, das geladene Atome schiebt, oder ziehen Sie seine Größe auf.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Elektrisches Feld</translation>
    </message>
</context>
<context>
    <name>atomarium::JobDialog</name>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
</context>
<context>
    <name>atomarium::LabCommands</name>
    <message>
        <source>Render a &amp;Picture or Video…</source>
        <translation>Bild &amp;oder Video rendern…</translation>
    </message>
    <message>
        <source>PNG, SVG, MP4 or GIF, at any size.</source>
        <translation>PNG, SVG, MP4 oder GIF, in beliebiger Größe.</translation>
    </message>
    <message>
        <source>Export a Tra&amp;jectory…</source>
        <translation>&amp;Trajektorie exportieren…</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Play a &amp;Trajectory…</source>
        <translation>Trajektorie &amp;abspielen…</translation>
    </message>
    <message>
        <source>Plays extended XYZ, a LAMMPS dump or Shay&apos;s stream.</source>
        <translation>Spielt erweitertes XYZ, einen LAMMPS-Dump oder Shays Datenstrom ab.</translation>
    </message>
    <message>
        <source>Play a Trajectory</source>
        <translation>Trajektorie abspielen</translation>
    </message>
    <message>
        <source>Trajectories (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</source>
        <translation>Trajektorien (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Swee&amp;p…</source>
        <translation>&amp;Parameterstudie…</translation>
    </message>
    <message>
        <source>Runs the scene for many values of a parameter, and charts the results.</source>
        <translation>Rechnet die Szene für viele Werte eines Parameters und trägt die Ergebnisse auf.</translation>
    </message>
    <message>
        <source>Run on LA&amp;MMPS…</source>
        <translation>&amp;Mit LAMMPS simulieren…</translation>
    </message>
    <message>
        <source>Runs a molecular scene on LAMMPS, or exports its input deck.</source>
        <translation>Rechnet eine molekulare Szene mit LAMMPS oder exportiert ihre Eingabedateien.</translation>
    </message>
    <message>
        <source>Writes the experiment or a new run as frames, for OVITO, ASE or the player.</source>
        <translation>Schreibt das Experiment oder einen neuen Lauf Bild für Bild, für OVITO, ASE oder den Player.</translation>
    </message>
</context>
<context>
    <name>atomarium::LammpsDialog</name>
    <message>
        <source>Run on LAMMPS</source>
        <translation>Mit LAMMPS simulieren</translation>
    </message>
    <message>
        <source>None, or such as: mpirun -np 2</source>
        <translation>Keiner, oder etwa: mpirun -np 2</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>S&amp;chritte</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>S&amp;tarter</translation>
    </message>
    <message>
        <source>&amp;Export the Deck…</source>
        <translation>&amp;Eingabe exportieren…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>The atoms come back as one entry of the history. For a cluster, export the deck into a folder.</source>
        <translation>Die Atome kommen als ein Eintrag des Verlaufs zurück. Für einen Rechencluster exportieren Sie die Eingabedateien in einen Ordner.</translation>
    </message>
    <message>
        <source>Stopped. The scene is as it was.</source>
        <translation>Angehalten. Die Szene ist unverändert.</translation>
    </message>
    <message>
        <source>Run on LAMMPS to step %1</source>
        <translation>Mit LAMMPS bis Schritt %1 simulieren</translation>
    </message>
    <message>
        <source>Folder for the Deck</source>
        <translation>Ordner für die Eingabedateien</translation>
    </message>
    <message>
        <source>Wrote the deck. In %1, run: lmp -in %2</source>
        <translation>Die Eingabedateien sind geschrieben. Führen Sie in %1 aus: lmp -in %2</translation>
    </message>
</context>
<context>
    <name>atomarium::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Atomarium next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Atomarium.</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
</context>
<context>
    <name>atomarium::LessonView</name>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the atoms and the controls back as they were at the start</source>
        <translation>Setzt die Atome und die Regler auf den Anfang zurück</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Werkbank</translation>
    </message>
    <message>
        <source>Shows every tool and setting (F9)</source>
        <translation>Zeigt alle Werkzeuge und Einstellungen (F9)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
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
            <numerusform>%1 von %Ln Verbindung ändern</numerusform>
            <numerusform>%1 von %Ln Verbindungen ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln Verbindung</numerusform>
            <numerusform>%Ln Verbindungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 long, a strain of %2%.</source>
        <translation>Jetzt %1 lang, eine Dehnung von %2 %.</translation>
    </message>
</context>
<context>
    <name>atomarium::LinkTool</name>
    <message>
        <source>Link</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Drag from atom to atom to link them. Drag across links to cut them; click one to inspect it.</source>
        <translation>Von Atom zu Atom ziehen verbindet, quer über Verbindungen ziehen trennt, ein Klick zeigt eine an.</translation>
    </message>
    <message>
        <source>The kind of link</source>
        <translation>Die Art der Verbindung</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Rod with slack</source>
        <translation>Stab mit Spiel</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Pseudo-spring</source>
        <translation>Pseudofeder</translation>
    </message>
    <message>
        <source>Its two ends want different lengths, so the pair drives itself along.</source>
        <translation>Ihre beiden Enden streben verschiedene Längen an, sodass sich das Paar selbst antreibt.</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln link(s)</source>
        <translation>
            <numerusform>%Ln Verbindung hinzufügen</numerusform>
            <numerusform>%Ln Verbindungen hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln link(s)</source>
        <translation>
            <numerusform>%Ln Verbindung trennen</numerusform>
            <numerusform>%Ln Verbindungen trennen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::LookMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>F&amp;arben</translation>
    </message>
    <message>
        <source>Species&apos; colours</source>
        <translation>Farben der Sorten</translation>
    </message>
    <message>
        <source>Colour-Blind Safe</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastell</translation>
    </message>
    <message>
        <source>&amp;Next Colouring</source>
        <translation>&amp;Nächste Färbung</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>Färben nach %1</translation>
    </message>
    <message>
        <source>Recolour species: %1</source>
        <translation>Sorten umfärben: %1</translation>
    </message>
    <message>
        <source>Density Map</source>
        <translation>Dichtekarte</translation>
    </message>
    <message>
        <source>Temperature Map</source>
        <translation>Temperaturkarte</translation>
    </message>
    <message>
        <source>Flow Map</source>
        <translation>Strömungskarte</translation>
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
        <translation>Atompalette</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualPage</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualWindow</name>
    <message>
        <source>Atomarium Manual</source>
        <translation>Atomarium-Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Vorwärts (Alt+Rechts)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>atomarium::Menus</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>N&amp;eues Fenster</translation>
    </message>
    <message>
        <source>Opens another scene beside this one. Atoms can be copied between them.</source>
        <translation>Öffnet eine weitere Szene neben dieser. Atome lassen sich zwischen ihnen kopieren.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Writes a picture of the view, or the atoms for another program.</source>
        <translation>Schreibt ein Bild der Ansicht oder die Atome für ein anderes Programm.</translation>
    </message>
    <message>
        <source>Export &amp;Charts…</source>
        <translation>&amp;Diagramme exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>B&amp;eispiele</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Fit the View</source>
        <translation>A&amp;nsicht einpassen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>Follo&amp;w</source>
        <translation>&amp;Folgen</translation>
    </message>
    <message>
        <source>Keeps the selected atoms in the middle, or with none, the whole swarm.</source>
        <translation>Hält die ausgewählten Atome in der Mitte, ohne Auswahl den ganzen Schwarm.</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>Scene &amp;Notes</source>
        <translation>Notizen &amp;zur Szene</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anor&amp;dnung zurücksetzen</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>D&amp;unkles Design</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Atomarium</source>
        <translation>Über &amp;Atomarium</translation>
    </message>
    <message>
        <source>About Atomarium</source>
        <translation>Über Atomarium</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;A desktop lab for 2D particle worlds.&lt;/p&gt;&lt;p&gt;Atomic Clusters is by ciphrd, Clusters by Jeffrey Ventrella, Particle Life by Tom Mohr, Swarm Chemistry by Hiroki Sayama, Particle Lenia by Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo, and Shay&apos;s law by Greg Shay.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;Ein Desktop-Labor für 2D-Teilchenwelten.&lt;/p&gt;&lt;p&gt;Atomic Clusters stammt von ciphrd, Clusters von Jeffrey Ventrella, Particle Life von Tom Mohr, Swarm Chemistry von Hiroki Sayama, Particle Lenia von Alexander Mordvintsev, Eyvind Niklasson und Ettore Randazzo und Shays Gesetz von Greg Shay.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Add a &amp;Chart…</source>
        <translation>&amp;Diagramm hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>Shows every example, with a picture and what to try.</source>
        <translation>Zeigt alle Beispiele, mit Bild und Anregungen zum Ausprobieren.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Panel</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>Vo&amp;rheriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Guide to the First Steps</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>Zwei Atome setzen, simulieren, das Diagramm ablesen und rückgängig machen.</translation>
    </message>
    <message>
        <source>Gives the scene the whole screen. Every key works, and Esc goes back.</source>
        <translation>Gibt der Szene den ganzen Bildschirm. Alle Tasten funktionieren, und Esc führt zurück.</translation>
    </message>
    <message>
        <source>Names on &amp;Atoms</source>
        <translation>Na&amp;men auf Atomen</translation>
    </message>
    <message>
        <source>&amp;Find a Command or Setting…</source>
        <translation>&amp;Befehl oder Einstellung suchen…</translation>
    </message>
    <message>
        <source>Lists every command with its keys, and every setting.</source>
        <translation>Listet alle Befehle mit ihren Tasten und alle Einstellungen auf.</translation>
    </message>
    <message>
        <source>S&amp;hots</source>
        <translation>&amp;Kamerafahrt</translation>
    </message>
    <message>
        <source>L&amp;esson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>Shows just the notes, controls and charts, in large type. F9 goes back.</source>
        <translation>Zeigt nur die Notizen, Regler und Diagramme, in großer Schrift. F9 führt zurück.</translation>
    </message>
</context>
<context>
    <name>atomarium::MoleculesPanel</name>
    <message>
        <source>Kinds of molecule</source>
        <translation>Molekülarten</translation>
    </message>
    <message>
        <source>Follow one molecule of this kind</source>
        <translation>Einem Molekül dieser Art folgen</translation>
    </message>
    <message>
        <source>Keep one molecule of this kind as a stamp</source>
        <translation>Ein Molekül dieser Art als Stempel speichern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom</numerusform>
            <numerusform>%Ln Atome</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln Cluster</numerusform>
            <numerusform>%Ln Cluster</numerusform>
        </translation>
    </message>
    <message>
        <source>No atoms are bonded yet.</source>
        <translation>Noch sind keine Atome gebunden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln kind(s)</source>
        <translation>
            <numerusform>%1 in %Ln Art</numerusform>
            <numerusform>%1 in %Ln Arten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln molecule(s)</source>
        <translation>
            <numerusform>%Ln Molekül</numerusform>
            <numerusform>%Ln Moleküle</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an entry to select its atoms.</source>
        <translation>Wählen Sie einen Eintrag, um seine Atome auszuwählen.</translation>
    </message>
    <message>
        <source>Age %1, speed %2
Splits %3, merges %4</source>
        <translation>Alter %1, Tempo %2
Teilungen %3, Fusionen %4</translation>
    </message>
</context>
<context>
    <name>atomarium::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>How should the atoms act on each other?</source>
        <translation>Wie sollen die Atome aufeinander wirken?</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Choose a Law</source>
        <translation>Gesetz wählen</translation>
    </message>
    <message>
        <source>%1 names no law. How should its atoms act on each other?</source>
        <translation>%1 nennt kein Gesetz. Wie sollen die Atome aufeinander wirken?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>atomarium::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>atomarium::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>atomarium::NumberField</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>atomarium::PalettePanel</name>
    <message>
        <source>Species</source>
        <translation>Sorten</translation>
    </message>
    <message>
        <source>Delete this species and its atoms</source>
        <translation>Diese Sorte und ihre Atome löschen</translation>
    </message>
    <message>
        <source>Add a species</source>
        <translation>Sorte hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate this species</source>
        <translation>Diese Sorte duplizieren</translation>
    </message>
    <message>
        <source>Select the atoms of this species</source>
        <translation>Die Atome dieser Sorte auswählen</translation>
    </message>
    <message>
        <source>Number of atoms</source>
        <translation>Atomanzahl</translation>
    </message>
    <message>
        <source>Type a number to add atoms of this species in free places, or to remove the newest.</source>
        <translation>Geben Sie eine Zahl ein, um Atome dieser Sorte an freien Stellen hinzuzufügen oder die neuesten zu entfernen.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 to %Ln atom(s)</source>
        <translation>
            <numerusform>%1 auf %Ln Atom setzen</numerusform>
            <numerusform>%1 auf %Ln Atome setzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate species</source>
        <translation>Sorte duplizieren</translation>
    </message>
    <message>
        <source>Add species</source>
        <translation>Sorte hinzufügen</translation>
    </message>
    <message>
        <source>Delete species %1</source>
        <translation>Sorte %1 löschen</translation>
    </message>
    <message>
        <source>Click it and then the scene, or drag it there.</source>
        <translation>Anklicken und dann in die Szene klicken, oder dorthin ziehen.</translation>
    </message>
    <message>
        <source>Add a real element</source>
        <translation>Ein echtes Element hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>The scene now has argon&apos;s units, so that its numbers stand for real ones.</source>
        <translation>Die Szene hat jetzt die Einheiten von Argon, damit ihre Zahlen für reale stehen.</translation>
    </message>
</context>
<context>
    <name>atomarium::PanelTitles</name>
    <message>
        <source>%1
Drag to move this panel. Right click to float or close it.</source>
        <translation>%1
Ziehen verschiebt diesen Bereich. Ein Rechtsklick löst oder schließt ihn.</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>atomarium::ParameterEditor</name>
    <message>
        <source>%1 along x</source>
        <translation>%1 entlang x</translation>
    </message>
    <message>
        <source>%1 along y</source>
        <translation>%1 entlang y</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>%1 auf den Standardwert zurücksetzen</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>%1 must lie from %2 to %3 %4.</source>
        <translation>%1 muss zwischen %2 und %3 %4 liegen.</translation>
    </message>
</context>
<context>
    <name>atomarium::PlayerWindow</name>
    <message>
        <source>%1 – Atomarium Player</source>
        <translation>%1 – Atomarium-Player</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Player</translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation>&amp;Erstes Bild</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>A&amp;bspielen</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>&amp;Vorheriges Bild</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>&amp;Letztes Bild</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Fi&amp;t the View</source>
        <translation>&amp;Ansicht einpassen</translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation>&amp;In der Werkbank öffnen</translation>
    </message>
    <message>
        <source>Opens this frame as a scene, to edit or run.</source>
        <translation>Öffnet dieses Bild als Szene, zum Bearbeiten oder Rechnen.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source> frames/s</source>
        <translation> Bilder/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>Atomgröße</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The trajectory ends in the middle of a frame, which is left out.</source>
        <translation>Die Trajektorie endet mitten in einem Bild, das ausgelassen wird.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Frame %1 cannot be read. %2</source>
        <translation>Bild %1 lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, Bild %2</translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation>Warten auf das erste Bild…</translation>
    </message>
    <message>
        <source>Frame %1 of %2 so far</source>
        <translation>Bild %1 von bisher %2</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Atoms: %1</source>
        <translation>Atome: %1</translation>
    </message>
    <message>
        <source>Take the Look of a Scene</source>
        <translation>Darstellung einer Szene übernehmen</translation>
    </message>
    <message>
        <source>Scenes (*.atoms *.json)</source>
        <translation>Szenen (*.atoms *.json)</translation>
    </message>
    <message>
        <source>Take the Look of a &amp;Scene…</source>
        <translation>&amp;Darstellung einer Szene übernehmen…</translation>
    </message>
    <message>
        <source>Draws the frames with a scene&apos;s colours, sizes, effects and shots.</source>
        <translation>Zeichnet die Bilder mit den Farben, Größen, Effekten und der Kamerafahrt einer Szene.</translation>
    </message>
</context>
<context>
    <name>atomarium::ProtocolPanel</name>
    <message>
        <source>Stage %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>Dem Protokoll folgen</translation>
    </message>
    <message>
        <source>Switched on, it starts afresh at the present step. Switched off, the parameters keep their present values.</source>
        <translation>Eingeschaltet beginnt es beim aktuellen Schritt von vorn. Ausgeschaltet behalten die Parameter ihre aktuellen Werte.</translation>
    </message>
    <message>
        <source>Start the protocol</source>
        <translation>Protokoll starten</translation>
    </message>
    <message>
        <source>Stop the protocol</source>
        <translation>Protokoll anhalten</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Fast-forward to the end of the protocol (End)</source>
        <translation>Zum Ende des Protokolls vorspulen (Ende)</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Add stage: %1</source>
        <translation>Abschnitt hinzufügen: %1</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Heizen</translation>
    </message>
    <message>
        <source>Quench</source>
        <translation>Abschrecken</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>Tempern</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Komprimieren</translation>
    </message>
    <message>
        <source>Duplicate this stage</source>
        <translation>Diesen Abschnitt duplizieren</translation>
    </message>
    <message>
        <source>Duplicate a stage</source>
        <translation>Abschnitt duplizieren</translation>
    </message>
    <message>
        <source>Move this stage earlier</source>
        <translation>Diesen Abschnitt nach vorn schieben</translation>
    </message>
    <message>
        <source>Move this stage later</source>
        <translation>Diesen Abschnitt nach hinten schieben</translation>
    </message>
    <message>
        <source>Delete this stage</source>
        <translation>Diesen Abschnitt löschen</translation>
    </message>
    <message>
        <source>Delete a stage</source>
        <translation>Abschnitt löschen</translation>
    </message>
    <message>
        <source>Move a stage</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>%1, %2 steps</source>
        <translation>%1, %2 Schritte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>A protocol heats, cools, compresses or changes any parameter on a schedule. Press + to add its first stage.</source>
        <translation>Ein Protokoll heizt, kühlt, komprimiert oder ändert beliebige Parameter nach Zeitplan. Mit + fügen Sie den ersten Abschnitt hinzu.</translation>
    </message>
    <message>
        <source>Now: %1. %2 steps to the end.</source>
        <translation>Jetzt: %1. Noch %2 Schritte.</translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation>Ausgeschaltet.</translation>
    </message>
    <message>
        <source>It starts at step %1.</source>
        <translation>Es beginnt bei Schritt %1.</translation>
    </message>
    <message>
        <source>Finished. The last values stay.</source>
        <translation>Fertig. Die letzten Werte bleiben.</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionForm</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Any species</source>
        <translation>Beliebige Sorte</translation>
    </message>
    <message>
        <source>Near, and not linked</source>
        <translation>Nah und nicht verbunden</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>No change of link</source>
        <translation>Verbindung unverändert</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>any</source>
        <translation>jeder</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionList</name>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>A pair tries the rules from the top. The number says how often each has fired.</source>
        <translation>Ein Paar probiert die Regeln von oben nach unten. Die Zahl sagt, wie oft jede gegriffen hat.</translation>
    </message>
    <message>
        <source>Times fired: %1</source>
        <translation>Ausgelöst: %1-mal</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionsPanel</name>
    <message>
        <source>Add a Rea&amp;ction</source>
        <translation>Reaktion &amp;hinzufügen</translation>
    </message>
    <message>
        <source>A reaction changes the species or the states of atoms that meet, and can link or part them. Press + to add one.</source>
        <translation>Eine Reaktion ändert Sorte oder Zustand von Atomen, die sich treffen, und kann sie verbinden oder trennen. Mit + fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation>Reaktion hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate, reverse or chart reactions</source>
        <translation>Reaktionen duplizieren, umkehren oder auftragen</translation>
    </message>
    <message>
        <source>Try this reaction earlier</source>
        <translation>Diese Reaktion früher probieren</translation>
    </message>
    <message>
        <source>Try this reaction later</source>
        <translation>Diese Reaktion später probieren</translation>
    </message>
    <message>
        <source>Delete this reaction</source>
        <translation>Diese Reaktion löschen</translation>
    </message>
    <message>
        <source>Delete a reaction</source>
        <translation>Reaktion löschen</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Join</source>
        <translation>Zwei Atome &amp;verbinden sich</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Part</source>
        <translation>Zwei Atome &amp;trennen sich</translation>
    </message>
    <message>
        <source>One Atom &amp;Changes Another</source>
        <translation>Ein Atom &amp;wandelt ein anderes um</translation>
    </message>
    <message>
        <source>An Atom &amp;Decays</source>
        <translation>Ein Atom &amp;zerfällt</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Reaction</source>
        <translation>Diese Reaktion &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate a reaction</source>
        <translation>Reaktion duplizieren</translation>
    </message>
    <message>
        <source>Add Its Re&amp;verse</source>
        <translation>&amp;Umkehrung hinzufügen</translation>
    </message>
    <message>
        <source>Chart the &amp;Species</source>
        <translation>Diagramm der &amp;Sorten</translation>
    </message>
    <message>
        <source>Chart the S&amp;tates</source>
        <translation>Diagramm der &amp;Zustände</translation>
    </message>
    <message>
        <source>Chart the &amp;Reactions</source>
        <translation>Diagramm der &amp;Reaktionen</translation>
    </message>
    <message>
        <source>Move a reaction</source>
        <translation>Reaktion verschieben</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
</context>
<context>
    <name>atomarium::RecipeTable</name>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Mix in a recipe</source>
        <translation>Rezept beimischen</translation>
    </message>
    <message>
        <source>Paste a recipe</source>
        <translation>Rezept einfügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Change a count of the recipe</source>
        <translation>Anzahl im Rezept ändern</translation>
    </message>
    <message>
        <source>Each column is a species. Choose a cell, and type a new value.</source>
        <translation>Jede Spalte ist eine Sorte. Wählen Sie eine Zelle und geben Sie einen neuen Wert ein.</translation>
    </message>
</context>
<context>
    <name>atomarium::RenderDialog</name>
    <message>
        <source>Render a Picture or Video</source>
        <translation>Bild oder Video rendern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Render…</source>
        <translation>&amp;Rendern…</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF-Animation</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG-Bildfolge</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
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
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>As in the view</source>
        <translation>Wie in der Ansicht</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>&amp;Framing</source>
        <translation>A&amp;usschnitt</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Fr&amp;ame rate</source>
        <translation>B&amp;ildrate</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> pro Sekunde</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source> steps a frame</source>
        <translation> Schritte pro Bild</translation>
    </message>
    <message>
        <source>Run f&amp;irst</source>
        <translation>&amp;Vorlauf</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> Schritte</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 Bilder, von Schritt %2 bis Schritt %3. Die offene Szene bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>A picture of step %1.</source>
        <translation>Ein Bild von Schritt %1.</translation>
    </message>
    <message>
        <source>Render To</source>
        <translation>Rendern nach</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>Der Name muss auf .%1 enden.</translation>
    </message>
    <message>
        <source>%1-00000.png exists. Choose another name for the sequence.</source>
        <translation>%1-00000.png existiert bereits. Wählen Sie einen anderen Namen für die Bildfolge.</translation>
    </message>
    <message>
        <source>Stopped. The frames so far are kept.</source>
        <translation>Angehalten. Die bisherigen Bilder bleiben erhalten.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Angehalten. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>I&amp;nhalt</translation>
    </message>
    <message>
        <source>With 0, the picture is the moment on the screen.</source>
        <translation>Bei 0 zeigt das Bild den Moment auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>A picture of step %1. The preview shows step %2.</source>
        <translation>Ein Bild von Schritt %1. Die Vorschau zeigt Schritt %2.</translation>
    </message>
    <message>
        <source>By the shots</source>
        <translation>Nach der Kamerafahrt</translation>
    </message>
    <message>
        <source>&amp;Motion blur</source>
        <translation>Be&amp;wegungsunschärfe</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>How much of the time between two frames is exposed. A film camera takes half.</source>
        <translation>Welcher Anteil der Zeit zwischen zwei Bildern belichtet wird. Eine Filmkamera nimmt die Hälfte.</translation>
    </message>
    <message>
        <source>For laying the atoms over another picture or film.</source>
        <translation>Um die Atome über ein anderes Bild oder einen Film zu legen.</translation>
    </message>
    <message>
        <source>The last second fades into the first, so that no cut shows when the video repeats.</source>
        <translation>Die letzte Sekunde blendet in die erste über, sodass beim Wiederholen kein Schnitt zu sehen ist.</translation>
    </message>
    <message>
        <source>&amp;Edge to edge</source>
        <translation>Rand&amp;los</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>Trans&amp;parenter Hintergrund</translation>
    </message>
    <message>
        <source>Loop seamlessl&amp;y</source>
        <translation>Nahtl&amp;ose Schleife</translation>
    </message>
</context>
<context>
    <name>atomarium::RepulsionCircle</name>
    <message>
        <source>Add a charge type</source>
        <translation>Ladungstyp hinzufügen</translation>
    </message>
    <message>
        <source>Remove the ringed charge type, or else the last</source>
        <translation>Den umrandeten Ladungstyp entfernen, sonst den letzten</translation>
    </message>
    <message>
        <source>Reset to the circle: equal types attract, and neighbours repel</source>
        <translation>Auf den Kreis zurücksetzen: Gleiche Typen ziehen sich an, Nachbarn stoßen sich ab</translation>
    </message>
    <message>
        <source>Reset to the circle</source>
        <translation>Auf den Kreis zurücksetzen</translation>
    </message>
    <message>
        <source>Repulsion circle</source>
        <translation>Abstoßungskreis</translation>
    </message>
    <message>
        <source>%1 and %2 repel. Click to ignore.</source>
        <translation>%1 und %2 stoßen sich ab. Klick: ignorieren.</translation>
    </message>
    <message>
        <source>%1 and %2 ignore. Click to attract.</source>
        <translation>%1 und %2 ignorieren sich. Klick: anziehen.</translation>
    </message>
    <message>
        <source>%1 and %2 attract. Click to repel.</source>
        <translation>%1 und %2 ziehen sich an. Klick: abstoßen.</translation>
    </message>
    <message>
        <source>attract</source>
        <translation>zieht an</translation>
    </message>
    <message>
        <source>repel</source>
        <translation>stößt ab</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>Click another type to change the pair.</source>
        <translation>Zweiten Typ anklicken, um das Paar zu ändern.</translation>
    </message>
    <message>
        <source>Click a line or a loop to change it.</source>
        <translation>Linie oder Schleife zum Ändern anklicken.</translation>
    </message>
    <message>
        <source>Let types %1 and %2 ignore each other</source>
        <translation>Typen %1 und %2 ignorieren sich</translation>
    </message>
    <message>
        <source>Let types %1 and %2 attract</source>
        <translation>Typen %1 und %2 ziehen sich an</translation>
    </message>
    <message>
        <source>Let types %1 and %2 repel</source>
        <translation>Typen %1 und %2 stoßen sich ab</translation>
    </message>
    <message>
        <source>Remove charge type %1</source>
        <translation>Ladungstyp %1 entfernen</translation>
    </message>
    <message>
        <source>Keys: left and right choose a pair, and Enter changes it.</source>
        <translation>Tasten: Links und Rechts wählen ein Paar, die Eingabetaste ändert es.</translation>
    </message>
</context>
<context>
    <name>atomarium::RotateTool</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag around an atom or the selection to turn it. Shift: steps of 15°.</source>
        <translation>Zum Drehen um ein Atom oder die Auswahl ziehen. Umschalt: Schritte von 15°.</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom drehen</numerusform>
            <numerusform>%Ln Atome drehen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::RuleEditor</name>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>This law has no force between atoms. Join them with the Link and Shapes tools, and move them with gravity, emitters and attractors.</source>
        <translation>Dieses Gesetz hat keine Kraft zwischen Atomen. Verbinden Sie sie mit den Werkzeugen Verbinden und Formen, und bewegen Sie sie mit Schwerkraft, Emittern und Attraktoren.</translation>
    </message>
    <message>
        <source>Fill the matrix with a pattern</source>
        <translation>Die Matrix mit einem Muster füllen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Symmetrisch</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>Copy the matrix as text</source>
        <translation>Die Matrix als Text kopieren</translation>
    </message>
    <message>
        <source>Paste a matrix from text</source>
        <translation>Eine Matrix aus Text einfügen</translation>
    </message>
    <message>
        <source>Copy the recipe as text</source>
        <translation>Das Rezept als Text kopieren</translation>
    </message>
    <message>
        <source>Start afresh with the recipe on the clipboard</source>
        <translation>Mit dem Rezept aus der Zwischenablage neu beginnen</translation>
    </message>
    <message>
        <source>Mix the recipe on the clipboard with this one, half and half</source>
        <translation>Das Rezept aus der Zwischenablage halb und halb mit diesem mischen</translation>
    </message>
    <message>
        <source>Kernel: a ring at distance %1 ± %2</source>
        <translation>Kernel: ein Ring im Abstand %1 ± %2</translation>
    </message>
    <message>
        <source>Growth: best at field %1 ± %2</source>
        <translation>Wachstum: am besten bei Feld %1 ± %2</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>Die Sorte, die bewegt wird</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>Die Sorte, die sie sieht</translation>
    </message>
    <message>
        <source>near</source>
        <translation>nahe</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>These rules were rolled with this seed. Rules ▸ Roll with a Seed repeats it.</source>
        <translation>Diese Regeln wurden mit diesem Seed gewürfelt. Regeln ▸ Mit Seed würfeln wiederholt den Wurf.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Edit as a Formula</source>
        <translation>Als Formel bearbeiten</translation>
    </message>
</context>
<context>
    <name>atomarium::RulesMenu</name>
    <message>
        <source>Ru&amp;les</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Roll New Rules</source>
        <translation>&amp;Neue Regeln würfeln</translation>
    </message>
    <message>
        <source>Draws random rules for every species that is not locked. Undo goes back.</source>
        <translation>Würfelt Regeln für jede nicht gesperrte Sorte. Rückgängig führt zurück.</translation>
    </message>
    <message>
        <source>Roll with a &amp;Seed…</source>
        <translation>&amp;Mit Seed würfeln…</translation>
    </message>
    <message>
        <source>Roll with a Seed</source>
        <translation>Mit Seed würfeln</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>&amp;Mutate Rules</source>
        <translation>&amp;Regeln mutieren</translation>
    </message>
    <message>
        <source>Shifts the rules of every species that is not locked a little.</source>
        <translation>Verändert die Regeln jeder nicht gesperrten Sorte ein wenig.</translation>
    </message>
    <message>
        <source>Mutate &amp;by an Amount…</source>
        <translation>&amp;Um einen Betrag mutieren…</translation>
    </message>
    <message>
        <source>Mutate Rules</source>
        <translation>Regeln mutieren</translation>
    </message>
    <message>
        <source>&amp;Percent of each rule&apos;s span</source>
        <translation>&amp;Prozent der Spanne jeder Regel</translation>
    </message>
    <message>
        <source>Evolve by &amp;Eye…</source>
        <translation>Nach Augenmaß &amp;züchten…</translation>
    </message>
    <message>
        <source>Shows variants side by side. Pick the ones that you like, and breed them.</source>
        <translation>Zeigt Varianten nebeneinander. Wählen Sie, was Ihnen gefällt, und züchten Sie weiter.</translation>
    </message>
    <message>
        <source>Evolve toward a &amp;Goal…</source>
        <translation>Auf &amp;ein Ziel hin züchten…</translation>
    </message>
    <message>
        <source>Lets a genetic algorithm search for rules.</source>
        <translation>Lässt einen genetischen Algorithmus nach Regeln suchen.</translation>
    </message>
    <message>
        <source>Scatter E&amp;venly</source>
        <translation>&amp;Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Starts the free atoms afresh, at rest.</source>
        <translation>Lässt die freien Atome in Ruhe neu beginnen.</translation>
    </message>
    <message>
        <source>Scatter in a &amp;Disc</source>
        <translation>In einer Scheibe &amp;verteilen</translation>
    </message>
    <message>
        <source>Scatter in a Ri&amp;ng</source>
        <translation>&amp;In einem Ring verteilen</translation>
    </message>
    <message>
        <source>Scatter in S&amp;tripes</source>
        <translation>In &amp;Streifen verteilen</translation>
    </message>
    <message>
        <source>Scatter in B&amp;lobs</source>
        <translation>In &amp;Klumpen verteilen</translation>
    </message>
    <message>
        <source>Scatter &amp;along the Edges</source>
        <translation>&amp;An den Rändern verteilen</translation>
    </message>
    <message>
        <source>Roll rules, seed %1</source>
        <translation>Regeln würfeln, Seed %1</translation>
    </message>
    <message>
        <source>Mutate rules by %1%</source>
        <translation>Regeln um %1 % mutieren</translation>
    </message>
    <message>
        <source>Edit as a &amp;Formula</source>
        <translation>Als &amp;Formel bearbeiten</translation>
    </message>
    <message>
        <source>Writes this law as a formula, which you can then change freely.</source>
        <translation>Schreibt dieses Gesetz als Formel, die Sie dann frei ändern können.</translation>
    </message>
    <message>
        <source>&amp;Keep Rules on the Shelf</source>
        <translation>Regeln ins Regal &amp;legen</translation>
    </message>
    <message>
        <source>Stars the present rules, so that you can come back to them.</source>
        <translation>Gibt den jetzigen Regeln einen Stern, damit Sie zu ihnen zurückkehren können.</translation>
    </message>
    <message>
        <source>E&amp;xplore the Atlas…</source>
        <translation>A&amp;tlas erkunden…</translation>
    </message>
    <message>
        <source>Tries hundreds of rules, and shows those that behave most unlike each other.</source>
        <translation>Probiert Hunderte von Regeln und zeigt die, die sich am unterschiedlichsten verhalten.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
</context>
<context>
    <name>atomarium::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation>Simulieren oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>One &amp;Step</source>
        <translation>&amp;Ein Schritt</translation>
    </message>
    <message>
        <source>Run &amp;Exactly…</source>
        <translation>&amp;Genau simulieren…</translation>
    </message>
    <message>
        <source>Runs a given number of steps, and pauses.</source>
        <translation>Rechnet eine bestimmte Anzahl von Schritten und hält an.</translation>
    </message>
    <message>
        <source>Run Exactly</source>
        <translation>Genau simulieren</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Schritte</translation>
    </message>
    <message>
        <source>F&amp;ast-Forward</source>
        <translation>&amp;Vorspulen</translation>
    </message>
    <message>
        <source>Runs flat out without drawing, to the end of the protocol or for a given number of steps.</source>
        <translation>Rechnet mit Höchsttempo und ohne zu zeichnen, bis zum Ende des Protokolls oder für eine bestimmte Anzahl von Schritten.</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Re&amp;wind, Keep Rules</source>
        <translation>&amp;Zurückspulen, Regeln behalten</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Flat &amp;Out</source>
        <translation>&amp;Höchsttempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed, from slow motion to flat out. It does not change the physics.</source>
        <translation>Tempo, von Zeitlupe bis Höchsttempo. Es ändert die Physik nicht.</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Goes back to where atoms were last placed, with the parameters as they are now. Press again to go further.</source>
        <translation>Geht dorthin zurück, wo zuletzt Atome gesetzt wurden, mit den jetzigen Parametern. Nochmaliges Drücken geht weiter zurück.</translation>
    </message>
    <message>
        <source>Reset the Experi&amp;ment</source>
        <translation>E&amp;xperiment zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to the very start, with the rules of that time.</source>
        <translation>Geht ganz an den Anfang zurück, mit den damaligen Regeln.</translation>
    </message>
    <message>
        <source>&amp;Begin the Experiment Here</source>
        <translation>Experiment hier &amp;beginnen</translation>
    </message>
    <message>
        <source>Makes the present step the start, and clears the timeline.</source>
        <translation>Macht den jetzigen Schritt zum Anfang und leert die Zeitleiste.</translation>
    </message>
</context>
<context>
    <name>atomarium::RunStrip</name>
    <message>
        <source>How each run has ended</source>
        <translation>Wie jeder Lauf geendet hat</translation>
    </message>
    <message>
        <source>Click a picture to choose its run, and double click to open it.</source>
        <translation>Klicken Sie auf ein Bild, um seinen Lauf zu wählen; ein Doppelklick öffnet ihn.</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneDock</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Float the scene in a window of its own, or dock it again</source>
        <translation>Die Szene in ein eigenes Fenster lösen oder wieder andocken</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Fast-forwarding: step %1 of %2
Space stops.</source>
        <translation>Vorspulen: Schritt %1 von %2
Die Leertaste hält an.</translation>
    </message>
    <message>
        <source>This world is empty.
Press N to roll rules and scatter particles, and Space to run.
Or click a species in the palette, then click here to place it.</source>
        <translation>Diese Welt ist leer.
N würfelt Regeln und verteilt Teilchen, die Leertaste startet.
Oder klicken Sie eine Sorte in der Palette an und dann hierher.</translation>
    </message>
    <message>
        <source>This world is empty.
Click an atom in the palette, then click here to place it.
Space runs the scene, and Ctrl+Z takes back anything, runs too.</source>
        <translation>Diese Welt ist leer.
Klicken Sie ein Atom in der Palette an und dann hierher.
Die Leertaste startet die Szene, Strg+Z nimmt alles zurück, auch Läufe.</translation>
    </message>
    <message>
        <source>The arrow keys move the view or the selection, and Enter clicks.</source>
        <translation>Die Pfeiltasten bewegen die Ansicht oder die Auswahl, die Eingabetaste klickt.</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectMenu</name>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Au&amp;swahl umkehren</translation>
    </message>
    <message>
        <source>Select Whole &amp;Molecules</source>
        <translation>Ganze &amp;Moleküle auswählen</translation>
    </message>
    <message>
        <source>Select Same &amp;Species</source>
        <translation>G&amp;leiche Sorte auswählen</translation>
    </message>
    <message>
        <source>Name as &amp;Group…</source>
        <translation>Als &amp;Gruppe benennen…</translation>
    </message>
    <message>
        <source>Keeps the selection under a name, with the scene.</source>
        <translation>Speichert die Auswahl unter einem Namen mit der Szene.</translation>
    </message>
    <message>
        <source>Select G&amp;roup</source>
        <translation>Gr&amp;uppe auswählen</translation>
    </message>
    <message>
        <source>&amp;Forget Group</source>
        <translation>G&amp;ruppe auflösen</translation>
    </message>
    <message>
        <source>Select S&amp;ource</source>
        <translation>&amp;Quelle auswählen</translation>
    </message>
    <message>
        <source>Name as Group</source>
        <translation>Als Gruppe benennen</translation>
    </message>
    <message>
        <source>&amp;Name. A group that has it already gets these atoms.</source>
        <translation>&amp;Name. Eine Gruppe, die ihn schon trägt, erhält diese Atome.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Name group %1</source>
        <translation>Gruppe %1 benennen</translation>
    </message>
    <message>
        <source>Forget group %1</source>
        <translation>Gruppe %1 auflösen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectTool</name>
    <message>
        <source>Select and Move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. The inspector has its values.</source>
        <translation>Ziehen oder Pfeiltasten verschieben. Die Werte stehen im Inspektor.</translation>
    </message>
    <message>
        <source>Click an atom or drag around some. Double click: the whole molecule.</source>
        <translation>Ein Atom anklicken oder mehrere umrahmen. Doppelklick: das ganze Molekül.</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. Shift adds, Ctrl takes away. Right click for more.</source>
        <translation>Ziehen oder Pfeiltasten verschieben. Umschalt fügt hinzu, Strg nimmt weg. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>The shape that a drag selects</source>
        <translation>Die Form, die durch Ziehen ausgewählt wird</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom verschieben</numerusform>
            <numerusform>%Ln Atome verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to move it, or by a handle to resize or turn it. In a run, it pushes the atoms.</source>
        <translation>Ziehen verschiebt, die Griffe ändern Größe und Winkel. Im Lauf schiebt es die Atome.</translation>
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
        <translation>Der Mittelpunkt der Auswahl.</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschw. x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschw. y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Where each atom&apos;s first charge points, anticlockwise from the right.</source>
        <translation>Wohin die erste Ladung jedes Atoms zeigt, von rechts aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>rad/Schritt</translation>
    </message>
    <message>
        <source>How fast each atom turns.</source>
        <translation>Wie schnell sich jedes Atom dreht.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>The mean kinetic energy. Setting it scales the velocities.</source>
        <translation>Die mittlere kinetische Energie. Eine Eingabe skaliert die Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>Ein fixiertes Atom wirkt auf andere und bewegt sich nicht.</translation>
    </message>
    <message>
        <source>Several species</source>
        <translation>Mehrere Sorten</translation>
    </message>
    <message numerus="yes">
        <source>Change species of %Ln atom(s)</source>
        <translation>
            <numerusform>Sorte von %Ln Atom ändern</numerusform>
            <numerusform>Sorte von %Ln Atomen ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %Ln atom(s)</source>
        <translation>
            <numerusform>%1 von %Ln Atom ändern</numerusform>
            <numerusform>%1 von %Ln Atomen ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Atom %1</source>
        <translation>Atom %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom</numerusform>
            <numerusform>%Ln Atome</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond to atom %1, strength %2</source>
        <translation>Bindung an Atom %1, Stärke %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>Eine ganze Zahl, die Reaktionen lesen und ändern.</translation>
    </message>
    <message>
        <source>How fast each atom moves to the right. Pinned ones are driven at this velocity.</source>
        <translation>Wie schnell sich jedes Atom nach rechts bewegt. Fixierte werden mit dieser Geschwindigkeit geführt.</translation>
    </message>
    <message>
        <source>How fast each atom moves up. Pinned ones are driven at this velocity.</source>
        <translation>Wie schnell sich jedes Atom nach oben bewegt. Fixierte werden mit dieser Geschwindigkeit geführt.</translation>
    </message>
</context>
<context>
    <name>atomarium::ShelfPanel</name>
    <message>
        <source>First rules</source>
        <translation>Erste Regeln</translation>
    </message>
    <message>
        <source>Shelf of rules</source>
        <translation>Regal der Regeln</translation>
    </message>
    <message>
        <source>Click a picture to recall its rules, or its star to keep it for good. F2 renames it.</source>
        <translation>Klicken Sie auf ein Bild, um seine Regeln zu holen, oder auf seinen Stern, um es für immer zu behalten. F2 benennt es um.</translation>
    </message>
    <message>
        <source>Rename on the shelf</source>
        <translation>Im Regal umbenennen</translation>
    </message>
    <message>
        <source>Keep the rules on the shelf</source>
        <translation>Regeln ins Regal legen</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>Behalten %1</translation>
    </message>
    <message>
        <source>The shelf is full of starred rules. Take some off first.</source>
        <translation>Das Regal ist voller Regeln mit Stern. Nehmen Sie zuerst einige heraus.</translation>
    </message>
    <message>
        <source>Keep the present rules on the shelf</source>
        <translation>Die jetzigen Regeln ins Regal legen</translation>
    </message>
    <message>
        <source>Give the chosen rules a star, or take it away</source>
        <translation>Den gewählten Regeln einen Stern geben oder ihn entfernen</translation>
    </message>
    <message>
        <source>Take the chosen rules off the shelf</source>
        <translation>Die gewählten Regeln aus dem Regal nehmen</translation>
    </message>
    <message>
        <source>Take off the shelf</source>
        <translation>Aus dem Regal nehmen</translation>
    </message>
    <message>
        <source>Morph from</source>
        <translation>Verwandeln von</translation>
    </message>
    <message>
        <source>Morph into</source>
        <translation>Verwandeln in</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>Wandel</translation>
    </message>
    <message>
        <source>Glides from the rules on the left to those on the right.</source>
        <translation>Gleitet von den Regeln links zu denen rechts.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>Each roll lands here.</source>
        <translation>Jeder Wurf landet hier.</translation>
    </message>
    <message>
        <source>Click to recall</source>
        <translation>Klicken zum Holen</translation>
    </message>
    <message>
        <source>Recall %1</source>
        <translation>%1 holen</translation>
    </message>
    <message>
        <source>Take the star off %1</source>
        <translation>Stern von %1 entfernen</translation>
    </message>
    <message>
        <source>Star %1</source>
        <translation>%1 einen Stern geben</translation>
    </message>
    <message>
        <source>Morph %1 into %2</source>
        <translation>%1 in %2 verwandeln</translation>
    </message>
</context>
<context>
    <name>atomarium::ShotLane</name>
    <message>
        <source>Shots</source>
        <translation>Einstellungen der Kamera</translation>
    </message>
    <message>
        <source>Click a shot to go there, drag it to another step, or right-click it for more.</source>
        <translation>Ein Klick führt zu einer Einstellung, Ziehen verschiebt sie, und ein Rechtsklick bietet mehr.</translation>
    </message>
    <message>
        <source>Set a shot at step %1</source>
        <translation>Einstellung bei Schritt %1 setzen</translation>
    </message>
    <message>
        <source>&amp;Set a Shot Here</source>
        <translation>Einstellung hier &amp;setzen</translation>
    </message>
    <message>
        <source>Keeps this view for this step. The camera glides from shot to shot.</source>
        <translation>Hält diese Ansicht für diesen Schritt fest. Die Kamera gleitet von Einstellung zu Einstellung.</translation>
    </message>
    <message>
        <source>&amp;Glide Along the Shots</source>
        <translation>Den Einstellungen &amp;folgen</translation>
    </message>
    <message>
        <source>&amp;Previous Shot</source>
        <translation>&amp;Vorherige Einstellung</translation>
    </message>
    <message>
        <source>&amp;Next Shot</source>
        <translation>&amp;Nächste Einstellung</translation>
    </message>
    <message>
        <source>The nearest shot</source>
        <translation>Die nächstgelegene Einstellung</translation>
    </message>
    <message>
        <source>&amp;Take the Present View</source>
        <translation>Jetzige &amp;Ansicht übernehmen</translation>
    </message>
    <message>
        <source>&amp;Move to Step…</source>
        <translation>&amp;Zu Schritt verschieben…</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>Sanft &amp;bremsen und anfahren</translation>
    </message>
    <message>
        <source>Change how a shot eases</source>
        <translation>Bremsen an einer Einstellung ändern</translation>
    </message>
    <message>
        <source>&amp;Remove the Shot</source>
        <translation>Einstellung &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove the shot at step %1</source>
        <translation>Einstellung bei Schritt %1 entfernen</translation>
    </message>
    <message>
        <source>Shot at step %1</source>
        <translation>Einstellung bei Schritt %1</translation>
    </message>
    <message>
        <source>Move a shot to step %1</source>
        <translation>Einstellung zu Schritt %1 verschieben</translation>
    </message>
    <message>
        <source>Move the Shot</source>
        <translation>Einstellung verschieben</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesBox</name>
    <message>
        <source>Species</source>
        <translation>Sorte</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesMatrix</name>
    <message>
        <source>Drag or scroll a cell, or a dot for its row or column. Double click to type. Keys: arrows, +, −, Enter, L.</source>
        <translation>Ziehen oder scrollen Sie eine Zelle, oder einen Punkt für seine Zeile oder Spalte. Doppelklick zum Eingeben. Tasten: Pfeile, +, −, Eingabe, L.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>%1 toward %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Locked rows survive rolls and breeding.</source>
        <translation>Gesperrte Zeilen überstehen Würfeln und Züchten.</translation>
    </message>
    <message>
        <source>Change %1: %2</source>
        <translation>%1 ändern: %2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
</context>
<context>
    <name>atomarium::SprayTool</name>
    <message>
        <source>Spray</source>
        <translation>Sprühen</translation>
    </message>
    <message>
        <source>Drag to spray the palette&apos;s current species. Go slowly for more.</source>
        <translation>Ziehen sprüht die aktuelle Sorte der Palette. Langsamer ergibt mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Spray %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom sprühen</numerusform>
            <numerusform>%Ln Atome sprühen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::StageEditor</name>
    <message>
        <source>Set or ramp a parameter</source>
        <translation>Parameter ändern</translation>
    </message>
    <message>
        <source>How %1 changes</source>
        <translation>Wie sich %1 ändert</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Setzen auf</translation>
    </message>
    <message>
        <source>Ramp to</source>
        <translation>Rampe bis</translation>
    </message>
    <message>
        <source>Leave this parameter alone</source>
        <translation>Diesen Parameter unverändert lassen</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>wie in der Datei</translation>
    </message>
    <message>
        <source>Change stage %1</source>
        <translation>Abschnitt %1 ändern</translation>
    </message>
</context>
<context>
    <name>atomarium::StampShelf</name>
    <message>
        <source>Select atoms and press + to keep them as a stamp.</source>
        <translation>Atome auswählen und mit + als Stempel speichern.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Keep the selection as a stamp</source>
        <translation>Die Auswahl als Stempel speichern</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>Als Stempel speichern</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>Stempel %1</translation>
    </message>
    <message>
        <source>Keep it in my &amp;library, for every scene</source>
        <translation>In meiner &amp;Bibliothek speichern, für jede Szene</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>A stamp of your library cannot be read. %1</source>
        <translation>Ein Stempel Ihrer Bibliothek lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>In Ihrer Bibliothek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom</numerusform>
            <numerusform>%Ln Atome</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved with this scene</source>
        <translation>Mit dieser Szene gespeichert</translation>
    </message>
    <message>
        <source>Keep stamp %1</source>
        <translation>Stempel %1 speichern</translation>
    </message>
    <message>
        <source>Delete stamp %1</source>
        <translation>Stempel %1 löschen</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Stempel löschen</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; from your library? This cannot be undone.</source>
        <translation>„%1“ aus Ihrer Bibliothek löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 lässt sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>Copy to My Library</source>
        <translation>In meine Bibliothek kopieren</translation>
    </message>
    <message>
        <source>Copy to This Scene</source>
        <translation>In diese Szene kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>atomarium::StatusLine</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom</numerusform>
            <numerusform>%Ln Atome</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>Temperatur %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>The steps are made on: %1</source>
        <translation>Die Schritte werden gerechnet auf: %1</translation>
    </message>
</context>
<context>
    <name>atomarium::SteeringDial</name>
    <message>
        <source>The particle heads up. Drag a handle to change how it turns in a step.</source>
        <translation>Das Teilchen zeigt nach oben. Ziehen Sie einen Griff, um seine Drehung je Schritt zu ändern.</translation>
    </message>
    <message>
        <source>Its neighbours&apos; heading ± %1</source>
        <translation>Kurs der Nachbarn ± %1</translation>
    </message>
    <message>
        <source>Turns %1, and %2 for each neighbour</source>
        <translation>Dreht %1, und %2 je Nachbar</translation>
    </message>
</context>
<context>
    <name>atomarium::StretchBox</name>
    <message>
        <source>The experiment is what the timeline shows, with every edit. A new run goes on from the scene as it is now.</source>
        <translation>Das Experiment ist, was die Zeitleiste zeigt, mit jeder Änderung. Ein neuer Lauf geht von der jetzigen Szene aus.</translation>
    </message>
    <message>
        <source>The whole experiment</source>
        <translation>Das ganze Experiment</translation>
    </message>
    <message>
        <source>The experiment from here</source>
        <translation>Das Experiment ab hier</translation>
    </message>
    <message>
        <source>A new run from here</source>
        <translation>Ein neuer Lauf ab hier</translation>
    </message>
</context>
<context>
    <name>atomarium::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>&amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <translation>&amp;Und</translation>
    </message>
    <message>
        <source>See&amp;ds</source>
        <translation>S&amp;eeds</translation>
    </message>
    <message>
        <source>&amp;Jitter the atoms for each seed</source>
        <translation>Atome je Seed &amp;leicht verschieben</translation>
    </message>
    <message>
        <source>Shifts each atom by up to a hundredth of its size. Without this, seeds differ only where something is random.</source>
        <translation>Verschiebt jedes Atom um bis zu ein Hundertstel seiner Größe. Sonst unterscheiden sich Seeds nur, wo etwas zufällig ist.</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>Schritte &amp;je Lauf</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Energies, temperature and pressure are always measured.</source>
        <translation>Energien, Temperatur und Druck werden immer gemessen.</translation>
    </message>
    <message>
        <source>Also &amp;measure</source>
        <translation>&amp;Auch messen</translation>
    </message>
    <message>
        <source>Quantity to chart</source>
        <translation>Aufzutragende Größe</translation>
    </message>
    <message>
        <source>Run </source>
        <translation>Lauf </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>&amp;Open This Run</source>
        <translation>&amp;Diesen Lauf öffnen</translation>
    </message>
    <message>
        <source>Opens the run in the workbench, and plays it to its end.</source>
        <translation>Öffnet den Lauf in der Werkbank und spielt ihn bis zum Ende ab.</translation>
    </message>
    <message>
        <source>Means over the second half of each run</source>
        <translation>Mittelwerte über die zweite Hälfte jedes Laufs</translation>
    </message>
    <message>
        <source>Runs: %1. Each starts from the scene as it was when this dialog opened.</source>
        <translation>Läufe: %1. Jeder beginnt mit der Szene, wie sie beim Öffnen dieses Dialogs war.</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 von %2 Läufen fertig</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>%1 of %2 runs done. Click a point to choose its run.</source>
        <translation>%1 von %2 Läufen fertig. Ein Klick auf einen Punkt wählt seinen Lauf.</translation>
    </message>
    <message>
        <source>%1 blew up, and have no point.</source>
        <translation>Instabil und daher ohne Punkt: %1.</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers.</source>
        <translation>Alle Seeds ergaben dieselben Zahlen.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>parameterstudie</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show the &amp;Plan</source>
        <translation>&amp;Plan zeigen</translation>
    </message>
</context>
<context>
    <name>atomarium::Text</name>
    <message>
        <source>{0} has no effect while {1} is &quot;{2}&quot;.</source>
        <translation>{0} ist wirkungslos, solange {1} „{2}“ ist.</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>eine Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>eine ganze Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>eines von {0}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a colour such as #4e79a7</source>
        <translation>eine Farbe wie #4e79a7</translation>
    </message>
    <message>
        <source>[x, y], each from {0} to {1}</source>
        <translation>[x, y], jeweils von {0} bis {1}</translation>
    </message>
    <message>
        <source>a list of {0} to {1} whole numbers from {2} to {3}</source>
        <translation>eine Liste aus {0} bis {1} ganzen Zahlen von {2} bis {3}</translation>
    </message>
    <message>
        <source>a square matrix of true and false</source>
        <translation>eine quadratische Matrix aus true und false</translation>
    </message>
    <message>
        <source>numbers from {0} to {1}</source>
        <translation>Zahlen von {0} bis {1}</translation>
    </message>
    <message>
        <source>whole numbers from {0} to {1}</source>
        <translation>ganzen Zahlen von {0} bis {1}</translation>
    </message>
    <message>
        <source>a symmetric matrix of {0}</source>
        <translation>eine symmetrische Matrix aus {0}</translation>
    </message>
    <message>
        <source>a square matrix of {0}</source>
        <translation>eine quadratische Matrix aus {0}</translation>
    </message>
    <message>
        <source>A damping factor above 1 speeds the atoms up without end.</source>
        <translation>Ein Dämpfungsfaktor über 1 beschleunigt die Atome endlos.</translation>
    </message>
    <message>
        <source>A bounce above 1 speeds the atoms up at every wall.</source>
        <translation>Ein Abprall über 1 beschleunigt die Atome an jeder Wand.</translation>
    </message>
    <message>
        <source>The soft walls are too stiff for the time step. Try a stiffness of {0}.</source>
        <translation>Die weichen Wände sind für den Zeitschritt zu steif. Versuchen Sie eine Steifigkeit von {0}.</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or a spring is too stiff or too strongly damped for the time step.</source>
        <translation>Wahrscheinlich überlappen sich Atome, oder eine Feder ist für den Zeitschritt zu steif oder zu stark gedämpft.</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or the time step of {0} is too long. Move the atoms apart, or try a smaller dt.</source>
        <translation>Wahrscheinlich überlappen sich Atome, oder der Zeitschritt {0} ist zu lang. Rücken Sie die Atome auseinander oder versuchen Sie ein kleineres dt.</translation>
    </message>
    <message>
        <source>Most likely the forces are too strong. Try weaker ones.</source>
        <translation>Wahrscheinlich sind die Kräfte zu stark. Versuchen Sie schwächere.</translation>
    </message>
    <message>
        <source>There is no such example. Did you mean example:{0}?</source>
        <translation>Dieses Beispiel gibt es nicht. Meinten Sie example:{0}?</translation>
    </message>
    <message>
        <source>MP4 and GIF need ffmpeg, which is not on the PATH. Install it (on Debian: apt install ffmpeg), or write a PNG sequence.</source>
        <translation>MP4 und GIF brauchen ffmpeg, das nicht im PATH liegt. Installieren Sie es (unter Debian: apt install ffmpeg) oder schreiben Sie eine PNG-Bildfolge.</translation>
    </message>
    <message>
        <source>{0} mirrored</source>
        <translation>{0} gespiegelt</translation>
    </message>
    <message>
        <source>A scene holds at most {0} atoms.</source>
        <translation>Eine Szene fasst höchstens {0} Atome.</translation>
    </message>
    <message>
        <source>{0}inner_radius must be less than {0}radius.</source>
        <translation>{0}inner_radius muss kleiner als {0}radius sein.</translation>
    </message>
    <message>
        <source>The fill needs {0:.3g} places, and a scene holds at most {1} atoms.</source>
        <translation>Die Füllung braucht {0:.3g} Plätze, und eine Szene fasst höchstens {1} Atome.</translation>
    </message>
    <message>
        <source>{0}species has {1}, but the last species is number {2}.</source>
        <translation>{0}species enthält {1}, aber die letzte Sorte hat die Nummer {2}.</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The shape of the region.</source>
        <translation>Die Form des Bereichs.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>The middle of the region.</source>
        <translation>Die Mitte des Bereichs.</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width of a rectangle.</source>
        <translation>Die Breite eines Rechtecks.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The height of a rectangle.</source>
        <translation>Die Höhe eines Rechtecks.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The outer radius of a disc or ring.</source>
        <translation>Der Außenradius einer Scheibe oder eines Rings.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Innenradius</translation>
    </message>
    <message>
        <source>The radius of a ring&apos;s hole.</source>
        <translation>Der Radius des Lochs in einem Ring.</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>How the atoms lie.</source>
        <translation>Wie die Atome liegen.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many atoms to add. Left unset, the spacing decides.</source>
        <translation>Wie viele Atome hinzukommen. Ohne Angabe entscheidet der Abstand.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The distance between neighbours; at random, the least distance. Left unset, the count decides, or else the law.</source>
        <translation>Der Abstand zwischen Nachbarn; bei zufälliger Anordnung der Mindestabstand. Ohne Angabe entscheidet die Anzahl, sonst das Gesetz.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Each atom&apos;s species is drawn from this list. Left unset, from all.</source>
        <translation>Die Sorte jedes Atoms wird aus dieser Liste gezogen. Ohne Angabe aus allen.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>The mean kinetic energy of the new atoms.</source>
        <translation>Die mittlere kinetische Energie der neuen Atome.</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>Bremszone</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has &quot;{1}&quot;, which is not a number.</source>
        <translation>Zeile {0} der Matrix enthält „{1}“, was keine Zahl ist.</translation>
    </message>
    <message>
        <source>A matrix needs 1 to {0} rows of numbers, and this text has {1}.</source>
        <translation>Eine Matrix braucht 1 bis {0} Zeilen mit Zahlen, und dieser Text hat {1}.</translation>
    </message>
    <message>
        <source>The matrix has {0} rows, so each needs {0} numbers, but row {1} has {2}.</source>
        <translation>Die Matrix hat {0} Zeilen, jede braucht also {0} Zahlen, aber Zeile {1} hat {2}.</translation>
    </message>
    <message>
        <source>The box has room for only about {0} atoms of this species. Ask for fewer, or make the box larger.</source>
        <translation>Die Box bietet nur Platz für etwa {0} Atome dieser Sorte. Wählen Sie weniger oder vergrößern Sie die Box.</translation>
    </message>
    <message>
        <source>{0} copy</source>
        <translation>{0} Kopie</translation>
    </message>
    <message>
        <source>There is no room for these atoms nearby. Clear some space, or make the box larger.</source>
        <translation>In der Nähe ist kein Platz für diese Atome. Schaffen Sie Platz oder vergrößern Sie die Box.</translation>
    </message>
    <message>
        <source>The law {0} has no rules to evolve.</source>
        <translation>Das Gesetz {0} hat keine Regeln zum Züchten.</translation>
    </message>
    <message>
        <source>The scene has no atoms to try rules on.</source>
        <translation>Die Szene hat keine Atome, an denen sich Regeln erproben ließen.</translation>
    </message>
    <message>
        <source>These rules do not fit the scene, whose species have changed.</source>
        <translation>Diese Regeln passen nicht zur Szene, deren Sorten sich geändert haben.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The mean speed over the second half of a run.</source>
        <translation>Die mittlere Geschwindigkeit in der zweiten Hälfte eines Laufs.</translation>
    </message>
    <message>
        <source>Many cells</source>
        <translation>Viele Zellen</translation>
    </message>
    <message>
        <source>The number of separate clusters of at least eight atoms.</source>
        <translation>Die Anzahl getrennter Cluster aus mindestens acht Atomen.</translation>
    </message>
    <message>
        <source>Travelling creatures</source>
        <translation>Wandernde Wesen</translation>
    </message>
    <message>
        <source>How fast clusters travel while they keep their members.</source>
        <translation>Wie schnell Cluster wandern, während sie ihre Mitglieder behalten.</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}.</source>
        <translation>Unbekanntes Ziel „{0}“. Es gibt {1}.</translation>
    </message>
    <message>
        <source>A protocol has at most {0} stages, with each round and each stair counted.</source>
        <translation>Ein Protokoll hat höchstens {0} Abschnitte, jede Runde und jede Stufe mitgezählt.</translation>
    </message>
    <message>
        <source>{0} has no number to ramp from.</source>
        <translation>{0} hat keine Zahl, bei der eine Rampe beginnen könnte.</translation>
    </message>
    <message>
        <source>repeat_stages must be at most {0}.</source>
        <translation>repeat_stages darf höchstens {0} sein.</translation>
    </message>
    <message>
        <source>The protocol changes both {0} and {1}. Change the whole or its parts.</source>
        <translation>Das Protokoll ändert sowohl {0} als auch {1}. Ändern Sie das Ganze oder seine Teile.</translation>
    </message>
    <message>
        <source>A protocol cannot change itself, as {0} would.</source>
        <translation>Ein Protokoll kann sich nicht selbst ändern, wie {0} es täte.</translation>
    </message>
    <message>
        <source>The protocol sets that for now. Switch it off to take over.</source>
        <translation>Das legt derzeit das Protokoll fest. Schalten Sie es aus, um selbst zu steuern.</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which would then mean something else. Take that change out of it first.</source>
        <translation>Das Protokoll ändert {0}, was dann etwas anderes bedeuten würde. Entfernen Sie diese Änderung zuerst daraus.</translation>
    </message>
    <message>
        <source>The seed is varied by the number of seeds, and not as a key.</source>
        <translation>Der Seed wird über die Anzahl der Seeds variiert, nicht als Schlüssel.</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} wird zweimal variiert.</translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs.</source>
        <translation>Eine Parameterstudie hat höchstens {0} Läufe.</translation>
    </message>
    <message>
        <source>The protocol changes {0} too, and from then on the sweep&apos;s value does not hold.</source>
        <translation>Auch das Protokoll ändert {0}, und von da an gilt der Wert der Parameterstudie nicht mehr.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=FROM:TO:COUNT or KEY=A,B,C.</source>
        <translation>„{0}“ muss die Form KEY=FROM:TO:COUNT oder KEY=A,B,C haben.</translation>
    </message>
    <message>
        <source>In &quot;{0}&quot;, COUNT must be a whole number from 1 to {1}.</source>
        <translation>In „{0}“ muss COUNT eine ganze Zahl von 1 bis {1} sein.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Gesetz</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>An open world has no box to compress. Choose a boundary in the inspector.</source>
        <translation>Eine offene Welt hat keine Box zum Komprimieren. Wählen Sie im Inspektor einen Rand.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>pinned is &quot;{0}&quot;, but must be 0 or 1, or false or true.</source>
        <translation>pinned ist „{0}“, muss aber 0 oder 1 bzw. false oder true sein.</translation>
    </message>
    <message>
        <source>There are two columns named {0}.</source>
        <translation>Es gibt zwei Spalten namens {0}.</translation>
    </message>
    <message>
        <source>The atoms need columns for x and y.</source>
        <translation>Die Atome brauchen Spalten für x und y.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} values, but there are {2} columns.</source>
        <translation>„{0}“ hat {1} Werte, aber es gibt {2} Spalten.</translation>
    </message>
    <message>
        <source>{0} is empty, though line {1} has one.</source>
        <translation>{0} ist leer, obwohl Zeile {1} dort einen Wert hat.</translation>
    </message>
    <message>
        <source>These columns were left out: {0}.</source>
        <translation>Diese Spalten wurden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>The file has no velocities, so the atoms start at rest.</source>
        <translation>Die Datei hat keine Geschwindigkeiten, daher starten die Atome in Ruhe.</translation>
    </message>
    <message>
        <source>The file has no column {0}, so that is 0.</source>
        <translation>Die Datei hat keine Spalte {0}, daher gilt dafür 0.</translation>
    </message>
    <message>
        <source>Empty cells were read as 0: {0} of them.</source>
        <translation>Leere Zellen wurden als 0 gelesen, insgesamt {0}.</translation>
    </message>
    <message>
        <source>A table has no box, so the world is open.</source>
        <translation>Eine Tabelle hat keine Box, daher ist die Welt offen.</translation>
    </message>
    <message>
        <source>The table needs a header row with the columns x and y.</source>
        <translation>Die Tabelle braucht eine Kopfzeile mit den Spalten x und y.</translation>
    </message>
    <message>
        <source>This row holds totals and no atom. Delete it.</source>
        <translation>Diese Zeile enthält Summen und kein Atom. Löschen Sie sie.</translation>
    </message>
    <message>
        <source>What stands above the header on line {0} was left out.</source>
        <translation>Was über der Kopfzeile in Zeile {0} steht, wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The units in the header were left out. No number was converted.</source>
        <translation>Die Einheiten in der Kopfzeile wurden ausgelassen. Keine Zahl wurde umgerechnet.</translation>
    </message>
    <message>
        <source>Atom table</source>
        <translation>Atomtabelle</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von 2 GiB.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} lässt sich nicht schreiben: {1}.</translation>
    </message>
    <message>
        <source>The file has no law, so it gets {0} with cutoff {1:.6g} and dt {2}.</source>
        <translation>Die Datei hat kein Gesetz und erhält daher {0} mit Cutoff {1:.6g} und dt {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=VALUE.</source>
        <translation>„{0}“ muss die Form KEY=VALUE haben.</translation>
    </message>
    <message>
        <source>{0} of the atoms lie outside the box, which spans 0 to {1} and 0 to {2}. The first step puts them on its walls.</source>
        <translation>Atome außerhalb der Box, die von 0 bis {1} und von 0 bis {2} reicht: {0}. Der erste Schritt setzt sie auf ihre Wände.</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} atoms.</source>
        <translation>fill.{0} hat nur Platz für {1} seiner {2} Atome.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is UTF-16 text. Save it as UTF-8.</source>
        <translation>Die Datei ist Text in UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The text stands in a code fence. Delete the lines with ```.</source>
        <translation>Der Text steht in einem Codeblock. Löschen Sie die Zeilen mit ```.</translation>
    </message>
    <message>
        <source>The file is of no kind that Atomarium reads: {0}. A table needs a header with x and y.</source>
        <translation>Die Datei hat keines der Formate, die Atomarium liest: {0}. Eine Tabelle braucht eine Kopfzeile mit x und y.</translation>
    </message>
    <message>
        <source>Unknown format &quot;{0}&quot;. There are {1}.</source>
        <translation>Unbekanntes Format „{0}“. Es gibt {1}.</translation>
    </message>
    <message>
        <source>The name {0} does not tell its format. End it in one of {1}, or give --format with one of {2}.</source>
        <translation>Der Name {0} verrät kein Format. Verwenden Sie eine der Endungen {1} oder --format mit einem von {2}.</translation>
    </message>
    <message>
        <source>The file keeps its own law, {0}, and does not get {1}.</source>
        <translation>Die Datei behält ihr eigenes Gesetz, {0}, und erhält nicht {1}.</translation>
    </message>
    <message>
        <source>{0} has no effect, since the protocol under way sets it. protocol_on=false stops that.</source>
        <translation>{0} ist wirkungslos, da das laufende Protokoll es festlegt. protocol_on=false verhindert das.</translation>
    </message>
    <message>
        <source>The file is cut short after frame {0}, and opens at that frame.</source>
        <translation>Die Datei bricht nach Bild {0} ab und wird bei diesem Bild geöffnet.</translation>
    </message>
    <message>
        <source>The file has {0} frames, and opens at the last.</source>
        <translation>Die Datei hat {0} Bilder und wird beim letzten geöffnet.</translation>
    </message>
    <message>
        <source>its first frame</source>
        <translation>ihr erstes Bild</translation>
    </message>
    <message>
        <source>The file ends after {0} of the {1} atoms that it announces.</source>
        <translation>Die Datei endet nach {0} der {1} angekündigten Atome.</translation>
    </message>
    <message>
        <source>The file ends in the middle of an atom.</source>
        <translation>Die Datei endet mitten in einem Atom.</translation>
    </message>
    <message>
        <source>The file is cut short: its compressed data ends too early.</source>
        <translation>Die Datei ist unvollständig: Ihre komprimierten Daten enden zu früh.</translation>
    </message>
    <message>
        <source>The file is damaged: {0}.</source>
        <translation>Die Datei ist beschädigt: {0}.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of 2 GiB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von 2 GiB.</translation>
    </message>
    <message>
        <source>The box starts at ({0}, {1}), and was moved with its atoms to start at (0, 0).</source>
        <translation>Die Box beginnt bei ({0}, {1}) und wurde samt Atomen nach (0, 0) verschoben.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is one species too many. A scene holds at most {1}.</source>
        <translation>„{0}“ ist eine Sorte zu viel. Eine Szene fasst höchstens {1}.</translation>
    </message>
    <message>
        <source>z is {0} here and {1} on line {2}. The file is 3D, and Atomarium&apos;s worlds are 2D.</source>
        <translation>z ist hier {0} und in Zeile {2} {1}. Die Datei ist dreidimensional, Atomariums Welten sind zweidimensional.</translation>
    </message>
    <message>
        <source>The species are, in order: {0}.</source>
        <translation>Die Sorten sind, der Reihe nach: {0}.</translation>
    </message>
    <message>
        <source>Names that differ only in letter case were taken for one species.</source>
        <translation>Namen, die sich nur in der Groß- und Kleinschreibung unterscheiden, gelten als eine Sorte.</translation>
    </message>
    <message>
        <source>Atoms of one species differ in mass. All get that of its first atom.</source>
        <translation>Atome einer Sorte haben verschiedene Massen. Alle erhalten die ihres ersten Atoms.</translation>
    </message>
    <message>
        <source>The id {0} stands on line {1} too.</source>
        <translation>Die ID {0} steht auch in Zeile {1}.</translation>
    </message>
    <message>
        <source>There is no atom {0}.</source>
        <translation>Es gibt kein Atom {0}.</translation>
    </message>
    <message>
        <source>{0} has {1} values, but the limit is {2}.</source>
        <translation>{0} hat {1} Werte, aber die Grenze ist {2}.</translation>
    </message>
    <message>
        <source>{0}.{1} must be a number.</source>
        <translation>{0}.{1} muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>{0}.{1} must be a whole number from 0 to {2}.</source>
        <translation>{0}.{1} muss eine ganze Zahl von 0 bis {2} sein.</translation>
    </message>
    <message>
        <source>{0}.type must be &quot;{1}&quot;.</source>
        <translation>{0}.type muss &quot;{1}&quot; sein.</translation>
    </message>
    <message>
        <source>{0}.base64 is damaged.</source>
        <translation>{0}.base64 ist beschädigt.</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; stands twice in one object.</source>
        <translation>Der Schlüssel „{0}“ steht zweimal in einem Objekt.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: {0}.</source>
        <translation>Die Datei ist kein gültiges JSON: {0}.</translation>
    </message>
    <message>
        <source>A list has more than the limit of {0} entries.</source>
        <translation>Eine Liste überschreitet die Grenze von {0} Einträgen.</translation>
    </message>
    <message>
        <source>The file is nested more than {0} deep.</source>
        <translation>Die Datei ist mehr als {0} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>Die Datei enthält mehr als {0} Werte.</translation>
    </message>
    <message>
        <source>The file holds more than {0} objects, lists and strings.</source>
        <translation>Die Datei enthält mehr als {0} Objekte, Listen und Zeichenketten.</translation>
    </message>
    <message>
        <source>{0} must be {1}.</source>
        <translation>{0} muss {1} sein.</translation>
    </message>
    <message>
        <source>{0} must be an object, written between {{ and }}.</source>
        <translation>{0} muss ein Objekt sein, geschrieben zwischen {{ und }}.</translation>
    </message>
    <message>
        <source>{0} must be a list, written between [ and ].</source>
        <translation>{0} muss eine Liste sein, geschrieben zwischen [ und ].</translation>
    </message>
    <message>
        <source>The lower bound</source>
        <translation>Die Untergrenze</translation>
    </message>
    <message>
        <source>The upper bound</source>
        <translation>Die Obergrenze</translation>
    </message>
    <message>
        <source>The upper bound must lie above the lower one.</source>
        <translation>Die Obergrenze muss über der Untergrenze liegen.</translation>
    </message>
    <message>
        <source>The box is triclinic, and Atomarium&apos;s boxes are rectangles.</source>
        <translation>Die Box ist triklin, und Atomariums Boxen sind Rechtecke.</translation>
    </message>
    <message>
        <source>The box is shrink-wrapped, so the world is open.</source>
        <translation>Die Box passt sich den Atomen an (shrink-wrapped), daher ist die Welt offen.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>The file has no cutoff, so it is {0}.</source>
        <translation>Die Datei hat keinen Cutoff, daher ist er {0}.</translation>
    </message>
    <message>
        <source>Unlike atoms get the geometric mean of their σ, as is usual in LAMMPS.</source>
        <translation>Ungleiche Atome erhalten das geometrische Mittel ihrer σ, wie in LAMMPS üblich.</translation>
    </message>
    <message>
        <source>The Morse coefficients differ between types. All pairs get the first.</source>
        <translation>Die Morse-Koeffizienten unterscheiden sich je nach Typ. Alle Paare erhalten die ersten.</translation>
    </message>
    <message>
        <source>The pair coefficients name no style, and were read as lj/cut.</source>
        <translation>Die Paarkoeffizienten nennen keinen Stil und wurden als lj/cut gelesen.</translation>
    </message>
    <message>
        <source>The pair coefficients were left out, since &quot;{0}&quot; is neither lj/cut nor morse.</source>
        <translation>Die Paarkoeffizienten wurden ausgelassen, da „{0}“ weder lj/cut noch morse ist.</translation>
    </message>
    <message>
        <source>Of the links it keeps only springs that are switched on, and of those only the length and stiffness.</source>
        <translation>Von den Verbindungen bleiben nur eingeschaltete Federn erhalten, und von diesen nur Länge und Steifigkeit.</translation>
    </message>
    <message>
        <source>It has no dt and no walls. Before read_data, LAMMPS needs: {0}.</source>
        <translation>Es enthält weder dt noch Wände. Vor read_data braucht LAMMPS: {0}.</translation>
    </message>
    <message>
        <source>LAMMPS data</source>
        <translation>LAMMPS-Daten</translation>
    </message>
    <message>
        <source>The header ends without the line {0}.</source>
        <translation>Der Kopf endet ohne die Zeile {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a section&apos;s name must. Are the header&apos;s counts right?</source>
        <translation>„{0}“ steht dort, wo der Name eines Abschnitts stehen muss. Stimmen die Anzahlen im Kopf?</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; is one too many.</source>
        <translation>Der Abschnitt „{0}“ ist einer zu viel.</translation>
    </message>
    <message>
        <source>The section {0} ends after {1} of its {2} lines.</source>
        <translation>Der Abschnitt {0} endet nach {1} seiner {2} Zeilen.</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; was left out.</source>
        <translation>Der Abschnitt „{0}“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The type</source>
        <translation>Der Typ</translation>
    </message>
    <message>
        <source>A coefficient</source>
        <translation>Ein Koeffizient</translation>
    </message>
    <message>
        <source>The atoms name no style, and were read as {0} by their columns.</source>
        <translation>Die Atome nennen keinen Stil und wurden nach ihren Spalten als {0} gelesen.</translation>
    </message>
    <message>
        <source>The section Atoms must stand before this one.</source>
        <translation>Der Abschnitt Atoms muss vor diesem stehen.</translation>
    </message>
    <message>
        <source>Atom {0} has a velocity already.</source>
        <translation>Atom {0} hat bereits eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The velocities along z were left out.</source>
        <translation>Die Geschwindigkeiten entlang z wurden ausgelassen.</translation>
    </message>
    <message>
        <source>An atom cannot be bonded to itself.</source>
        <translation>Ein Atom kann nicht an sich selbst gebunden sein.</translation>
    </message>
    <message>
        <source>The file ends without the section {0} that its header announces.</source>
        <translation>Die Datei endet ohne den Abschnitt {0}, den ihr Kopf ankündigt.</translation>
    </message>
    <message>
        <source>The file has no masses, so they are 1.</source>
        <translation>Die Datei hat keine Massen, daher sind sie 1.</translation>
    </message>
    <message>
        <source>The file names no boundary, so the box is periodic.</source>
        <translation>Die Datei nennt keinen Rand, daher ist die Box periodisch.</translation>
    </message>
    <message>
        <source>K and r0 must each be {0}.</source>
        <translation>K und r0 müssen jeweils {0} sein.</translation>
    </message>
    <message>
        <source>A bond without harmonic coefficients keeps its present length, with stiffness {0}.</source>
        <translation>Eine Bindung ohne harmonische Koeffizienten behält ihre aktuelle Länge, mit der Steifigkeit {0}.</translation>
    </message>
    <message>
        <source>The file has no time step or units. dt is {0}, in reduced units.</source>
        <translation>Die Datei hat weder Zeitschritt noch Einheiten. dt ist {0}, in reduzierten Einheiten.</translation>
    </message>
    <message>
        <source>the item&apos;s value</source>
        <translation>der Wert des Eintrags</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no item of a dump of atoms.</source>
        <translation>„{0}“ ist kein Eintrag eines Atom-Dumps.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where an ITEM must. Is the number of atoms right?</source>
        <translation>„{0}“ steht dort, wo ein ITEM stehen muss. Stimmt die Anzahl der Atome?</translation>
    </message>
    <message>
        <source>ITEM: {0} must stand before the atoms.</source>
        <translation>ITEM: {0} muss vor den Atomen stehen.</translation>
    </message>
    <message>
        <source>The file&apos;s units are {0}. No number was converted.</source>
        <translation>Die Einheiten der Datei sind {0}. Keine Zahl wurde umgerechnet.</translation>
    </message>
    <message>
        <source>LAMMPS dump</source>
        <translation>LAMMPS-Dump</translation>
    </message>
    <message>
        <source>It is longer than the limit of {0} bytes.</source>
        <translation>Sie überschreitet die Grenze von {0} Bytes.</translation>
    </message>
    <message>
        <source>The file ends before {0}.</source>
        <translation>Die Datei endet zu früh. Es fehlt {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be {1} values: {2}.</source>
        <translation>„{0}“ muss aus {1} Werten bestehen: {2}.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;. Write one number, with no marks between thousands.</source>
        <translation>{0} ist „{1}“. Schreiben Sie eine Zahl ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be {2}.</source>
        <translation>{0} ist „{1}“, muss aber {2} sein.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has another decimal mark than &quot;{1}&quot; on line {2}. Use one mark throughout, and none between thousands.</source>
        <translation>„{0}“ hat ein anderes Dezimalzeichen als „{1}“ in Zeile {2}. Verwenden Sie durchgehend dasselbe und keine Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The mark in &quot;{0}&quot; may stand before decimals or between thousands. Write {0}0 if it is decimal, or else leave it out.</source>
        <translation>Das Zeichen in „{0}“ kann Dezimalstellen oder Tausender abtrennen. Schreiben Sie {0}0, wenn es ein Dezimalzeichen ist, und lassen Sie es sonst weg.</translation>
    </message>
    <message>
        <source>{0} has {1} entries, but the limit is {2}.</source>
        <translation>{0} hat {1} Einträge, aber die Grenze ist {2}.</translation>
    </message>
    <message>
        <source>{0}.atoms is missing.</source>
        <translation>{0}.atoms fehlt.</translation>
    </message>
    <message>
        <source>{0}.atoms has {1}, which is no atom&apos;s id or stands twice.</source>
        <translation>{0}.atoms enthält {1}, was keine ID eines Atoms ist oder zweimal vorkommt.</translation>
    </message>
    <message>
        <source>the law</source>
        <translation>das Gesetz</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>die Box</translation>
    </message>
    <message>
        <source>the species</source>
        <translation>die Sorten</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>velocities</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>angles and spins</source>
        <translation>Winkel und Drehraten</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>Fixierungen</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>junctions</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>the thermostat</source>
        <translation>den Thermostat</translation>
    </message>
    <message>
        <source>turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>colours and notes</source>
        <translation>Farben und Notizen</translation>
    </message>
    <message>
        <source>This format leaves out: {0}.</source>
        <translation>Dieses Format lässt aus: {0}.</translation>
    </message>
    <message>
        <source>A matrix has no other rules, so they are those of a new particle-life scene.</source>
        <translation>Eine Matrix hat keine weiteren Regeln, daher gelten die einer neuen particle-life-Szene.</translation>
    </message>
    <message>
        <source>Only a scene under the law particle-life has such a matrix.</source>
        <translation>Nur eine Szene mit dem Gesetz particle-life hat eine solche Matrix.</translation>
    </message>
    <message>
        <source>The matrix alone is kept, and no particles or other rules.</source>
        <translation>Nur die Matrix bleibt erhalten, keine Teilchen und keine anderen Regeln.</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has {1}, which is not {2}.</source>
        <translation>Zeile {0} der Matrix enthält {1}, was nicht {2} ist.</translation>
    </message>
    <message>
        <source>The file has no particles, so {0} start at random.</source>
        <translation>Die Datei hat keine Teilchen, daher starten {0} an zufälligen Orten.</translation>
    </message>
    <message>
        <source>Particle Life matrix</source>
        <translation>Particle-Life-Matrix</translation>
    </message>
    <message>
        <source>boundaries must be &quot;periodic&quot; or &quot;clamped&quot;.</source>
        <translation>boundaries muss &quot;periodic&quot; oder &quot;clamped&quot; sein.</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; of physics.toml was left out.</source>
        <translation>Der Schlüssel „{0}“ aus physics.toml wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The zip file is no Particle Life save: it holds none of particles.tsv, matrix.tsv and physics.toml. Save a workbook as CSV.</source>
        <translation>Die ZIP-Datei ist kein Particle-Life-Speicherstand: Sie enthält weder particles.tsv noch matrix.tsv noch physics.toml. Speichern Sie eine Arbeitsmappe als CSV.</translation>
    </message>
    <message>
        <source>particles.tsv has {0} colours, but matrix.tsv has {1} rows.</source>
        <translation>particles.tsv hat {0} Farben, aber matrix.tsv hat {1} Zeilen.</translation>
    </message>
    <message>
        <source>The save has no matrix, so it gets a random one.</source>
        <translation>Der Speicherstand hat keine Matrix und erhält daher eine zufällige.</translation>
    </message>
    <message>
        <source>The save has no physics.toml, so it gets the defaults of Mohr&apos;s program.</source>
        <translation>Der Speicherstand hat keine physics.toml und erhält daher die Standardwerte von Mohrs Programm.</translation>
    </message>
    <message>
        <source>Some particles lie outside the unit square, and were wrapped into it.</source>
        <translation>Einige Teilchen liegen außerhalb des Einheitsquadrats und wurden periodisch hineinversetzt.</translation>
    </message>
    <message>
        <source>A save has no dt or beta, so they are {0} and {1}.</source>
        <translation>Ein Speicherstand hat weder dt noch beta, daher sind sie {0} und {1}.</translation>
    </message>
    <message>
        <source>It has no dt or beta, and its box is periodic or clamped.</source>
        <translation>Es enthält weder dt noch beta, und seine Box ist periodisch oder begrenzt.</translation>
    </message>
    <message>
        <source>Its world is the unit square, so the scene of {0:.6g} by {1:.6g} was scaled to fit into that.</source>
        <translation>Seine Welt ist das Einheitsquadrat, daher wurde die Szene von {0:.6g} mal {1:.6g} passend skaliert.</translation>
    </message>
    <message>
        <source>Particle Life save</source>
        <translation>Particle-Life-Speicherstand</translation>
    </message>
    <message>
        <source>{0}.ramp: {1} must be a number. Only numbers can be ramped.</source>
        <translation>{0}.ramp: {1} muss eine Zahl sein. Rampen gibt es nur für Zahlen.</translation>
    </message>
    <message>
        <source>Atomarium scene as text</source>
        <translation>Atomarium-Szene als Text</translation>
    </message>
    <message>
        <source>Atomarium scene</source>
        <translation>Atomarium-Szene</translation>
    </message>
    <message>
        <source>The file is JSON, but no Atomarium scene.</source>
        <translation>Die Datei ist JSON, aber keine Atomarium-Szene.</translation>
    </message>
    <message>
        <source>The scene has format version {0}, and this Atomarium reads up to version {1}. Open it with a newer one.</source>
        <translation>Die Szene hat die Formatversion {0}, und dieses Atomarium liest bis Version {1}. Öffnen Sie sie mit einem neueren.</translation>
    </message>
    <message>
        <source>atoms.id has {0} twice.</source>
        <translation>atoms.id enthält {0} zweimal.</translation>
    </message>
    <message>
        <source>atoms.id must be at most {0}.</source>
        <translation>atoms.id darf höchstens {0} sein.</translation>
    </message>
    <message>
        <source>atoms.{0} is missing.</source>
        <translation>atoms.{0} fehlt.</translation>
    </message>
    <message>
        <source>atoms.{0} has {1} values, but atoms.x has {2}.</source>
        <translation>atoms.{0} hat {1} Werte, aber atoms.x hat {2}.</translation>
    </message>
    <message>
        <source>atoms.pinned must hold only 0 and 1, or false and true.</source>
        <translation>atoms.pinned darf nur 0 und 1 bzw. false und true enthalten.</translation>
    </message>
    <message>
        <source>{0} needs 2 or 3 atoms, and as many charges.</source>
        <translation>{0} braucht 2 oder 3 Atome und ebenso viele Ladungen.</translation>
    </message>
    <message>
        <source>emitter_credit must hold numbers from 0 to {0}.</source>
        <translation>emitter_credit muss Zahlen von 0 bis {0} enthalten.</translation>
    </message>
    <message>
        <source>chart.{0} has {1} values, but chart.step has {2}.</source>
        <translation>chart.{0} hat {1} Werte, aber chart.step hat {2}.</translation>
    </message>
    <message>
        <source>chart.step must hold rising step numbers.</source>
        <translation>chart.step muss steigende Schrittnummern enthalten.</translation>
    </message>
    <message>
        <source>The scene names no law, so it gets {0}.</source>
        <translation>Die Szene nennt kein Gesetz und erhält daher {0}.</translation>
    </message>
    <message>
        <source>As in Schroeder&apos;s program, the law is lennard-jones with cutoff {0}, between soft walls.</source>
        <translation>Wie in Schroeders Programm gilt lennard-jones mit Cutoff {0}, zwischen weichen Wänden.</translation>
    </message>
    <message>
        <source>its header</source>
        <translation>ihr Kopf</translation>
    </message>
    <message>
        <source>the header x y vx vy</source>
        <translation>die Kopfzeile x y vx vy</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no setting of Schroeder&apos;s format.</source>
        <translation>„{0}“ ist keine Einstellung von Schroeders Format.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be the header x y vx vy.</source>
        <translation>„{0}“ muss die Kopfzeile x y vx vy sein.</translation>
    </message>
    <message>
        <source>The list of {0} ends after {1} of its {2} lines.</source>
        <translation>Die Liste {0} endet nach {1} ihrer {2} Zeilen.</translation>
    </message>
    <message>
        <source>The index</source>
        <translation>Der Index</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; follows the last line that the file announces.</source>
        <translation>„{0}“ folgt auf die letzte Zeile, die die Datei ankündigt.</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>Die Temperatur</translation>
    </message>
    <message>
        <source>Atom {0} has a temperature already.</source>
        <translation>Atom {0} hat bereits eine Temperatur.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} groups.</source>
        <translation>Eine Szene fasst höchstens {0} Gruppen.</translation>
    </message>
    <message>
        <source>The fixed-T atoms form a group for each temperature, with a Langevin thermostat of coupling time {0}.</source>
        <translation>Die Atome mit fester Temperatur bilden je Temperatur eine Gruppe, mit einem Langevin-Thermostat der Kopplungszeit {0}.</translation>
    </message>
    <message>
        <source>It always means lennard-jones with σ = ε = 1 and cutoff {0}, in a square of soft walls, here of side {1:.6g}. Every link is a spring of length {2} and stiffness {3}, and a group keeps only its temperature.</source>
        <translation>Es bedeutet immer lennard-jones mit σ = ε = 1 und Cutoff {0}, in einem Quadrat weicher Wände, hier mit der Seite {1:.6g}. Jede Verbindung ist eine Feder der Länge {2} und Steifigkeit {3}, und eine Gruppe behält nur ihre Temperatur.</translation>
    </message>
    <message>
        <source>The atoms were moved by ({0:.6g}, {1:.6g}) into that square.</source>
        <translation>Die Atome wurden um ({0:.6g}, {1:.6g}) in dieses Quadrat verschoben.</translation>
    </message>
    <message>
        <source>Schroeder&apos;s Interactive MD</source>
        <translation>Schroeders Interactive MD</translation>
    </message>
    <message>
        <source>Shay&apos;s stream ends before its first frame.</source>
        <translation>Shays Datenstrom endet vor seinem ersten Bild.</translation>
    </message>
    <message>
        <source>The stream has only {0} of the {1} frames that it announces.</source>
        <translation>Der Datenstrom hat nur {0} der {1} angekündigten Bilder.</translation>
    </message>
    <message>
        <source>A stream has only positions, to a tenth. The atoms start at rest, under the defaults of Shay&apos;s law.</source>
        <translation>Ein Datenstrom enthält nur Positionen, auf ein Zehntel genau. Die Atome starten in Ruhe, mit den Standardwerten von Shays Gesetz.</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds at most {0} atoms.</source>
        <translation>Shays Datenstrom fasst höchstens {0} Atome.</translation>
    </message>
    <message>
        <source>It keeps positions to a tenth, with the atoms in order of y.</source>
        <translation>Es speichert Positionen auf ein Zehntel genau, die Atome nach y geordnet.</translation>
    </message>
    <message>
        <source>Some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>Einige Werte passen nicht in die 16 Bit des Datenstroms und wurden begrenzt.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule stream</source>
        <translation>Shays Molekül-Datenstrom</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;. Use a decimal point, and spaces between numbers. A table needs a header with x and y.</source>
        <translation>Zeile {0}: {1} ist „{2}“. Verwenden Sie einen Dezimalpunkt und Leerzeichen zwischen den Zahlen. Eine Tabelle braucht eine Kopfzeile mit x und y.</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;, but must be {3}.</source>
        <translation>Zeile {0}: {1} ist „{2}“, muss aber {3} sein.</translation>
    </message>
    <message>
        <source>Shay&apos;s file asks for {0} iterations; a scene does not keep that number.</source>
        <translation>Shays Datei verlangt {0} Iterationen; eine Szene speichert diese Zahl nicht.</translation>
    </message>
    <message>
        <source>It always means Shay&apos;s law without cooling, and keeps dt, the cutoff and the first species&apos; mass.</source>
        <translation>Es bedeutet immer Shays Gesetz ohne Kühlung und speichert dt, den Cutoff und die Masse der ersten Sorte.</translation>
    </message>
    <message>
        <source>the number of iterations</source>
        <translation>die Anzahl der Iterationen</translation>
    </message>
    <message>
        <source>the number of atoms</source>
        <translation>die Anzahl der Atome</translation>
    </message>
    <message>
        <source>{0} of atom {1} of {2}</source>
        <translation>{0} von Atom {1} von {2}</translation>
    </message>
    <message>
        <source>Line {0}: &quot;{1}&quot; follows the last of the {2} atoms that the file announces.</source>
        <translation>Zeile {0}: „{1}“ folgt auf das letzte der {2} Atome, die die Datei ankündigt.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule input</source>
        <translation>Shays Molekül-Eingabe</translation>
    </message>
    <message>
        <source>Line {0} must be a count, a star, and eight numbers with decimal points in brackets, but is &quot;{1}&quot;.</source>
        <translation>Zeile {0} muss aus einer Anzahl, einem Stern und acht Zahlen mit Dezimalpunkt in Klammern bestehen, lautet aber „{1}“.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} species.</source>
        <translation>Eine Szene fasst höchstens {0} Sorten.</translation>
    </message>
    <message>
        <source>This is no Swarm Chemistry recipe. One has lines such as 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68).</source>
        <translation>Das ist kein Swarm-Chemistry-Rezept. Ein solches hat Zeilen wie 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68).</translation>
    </message>
    <message>
        <source>A recipe has no positions, so the swarm starts at random in a square of 300.</source>
        <translation>Ein Rezept hat keine Positionen, daher startet der Schwarm zufällig verteilt in einem Quadrat der Seite 300.</translation>
    </message>
    <message>
        <source>Only a scene under the law swarm-chemistry has a recipe.</source>
        <translation>Nur eine Szene mit dem Gesetz swarm-chemistry hat ein Rezept.</translation>
    </message>
    <message>
        <source>A recipe keeps each species&apos; count and eight numbers, and no positions, names or colours.</source>
        <translation>Ein Rezept speichert je Sorte die Anzahl und acht Zahlen, aber keine Positionen, Namen oder Farben.</translation>
    </message>
    <message>
        <source>Swarm Chemistry recipe</source>
        <translation>Swarm-Chemistry-Rezept</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>{0} must have {1} numbers for each row.</source>
        <translation>{0} muss {1} Zahlen je Zeile haben.</translation>
    </message>
    <message>
        <source>{0}.readings must hold rising step numbers.</source>
        <translation>{0}.readings muss steigende Schrittnummern enthalten.</translation>
    </message>
    <message>
        <source>{0}.tallies names a stage that cannot exist.</source>
        <translation>{0}.tallies nennt einen Abschnitt, den es nicht geben kann.</translation>
    </message>
    <message>
        <source>Cannot keep the frames in a temporary file: {0}.</source>
        <translation>Die Bilder lassen sich nicht in einer temporären Datei ablegen: {0}.</translation>
    </message>
    <message>
        <source>Only the first 2 GiB of a pipe are kept. Write a longer trajectory to a file, and play that.</source>
        <translation>Von einer Pipe werden nur die ersten 2 GiB behalten. Schreiben Sie eine längere Trajektorie in eine Datei und spielen Sie diese ab.</translation>
    </message>
    <message>
        <source>This is no trajectory, but a file of the kind &quot;{0}&quot;. XYZ, LAMMPS dumps and Shay&apos;s stream can be played.</source>
        <translation>Das ist keine Trajektorie, sondern eine Datei der Art „{0}“. Abspielen lassen sich XYZ, LAMMPS-Dumps und Shays Datenstrom.</translation>
    </message>
    <message>
        <source>A frame is larger than the limit of 2 GiB.</source>
        <translation>Ein Bild überschreitet die Grenze von 2 GiB.</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds a fixed number of atoms, and in this scene atoms come and go. Write .xyz or .dump.</source>
        <translation>Shays Datenstrom hat eine feste Anzahl von Atomen, und in dieser Szene kommen und gehen Atome. Schreiben Sie .xyz oder .dump.</translation>
    </message>
    <message>
        <source>{0} holds one moment. A trajectory is .xyz, .dump, .lammpstrj or .stream.</source>
        <translation>{0} enthält nur einen Moment. Eine Trajektorie ist .xyz, .dump, .lammpstrj oder .stream.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a frame&apos;s number of atoms must. Is the number above right?</source>
        <translation>„{0}“ steht dort, wo die Atomanzahl eines Bildes stehen muss. Stimmt die Anzahl darüber?</translation>
    </message>
    <message>
        <source>The number of atoms</source>
        <translation>Die Anzahl der Atome</translation>
    </message>
    <message>
        <source>the frame&apos;s comment line</source>
        <translation>die Kommentarzeile des Bildes</translation>
    </message>
    <message>
        <source>Properties must give a name, a type and a width for each column.</source>
        <translation>Properties muss für jede Spalte Namen, Typ und Breite angeben.</translation>
    </message>
    <message>
        <source>A property&apos;s width</source>
        <translation>Die Breite einer Eigenschaft</translation>
    </message>
    <message>
        <source>{0} must be {1} numbers.</source>
        <translation>{0} muss aus {1} Zahlen bestehen.</translation>
    </message>
    <message>
        <source>The file has no box around its atoms, so the world is open.</source>
        <translation>Die Datei hat keine Box um ihre Atome, daher ist die Welt offen.</translation>
    </message>
    <message>
        <source>Other programs want elements, so the species are named H, He, Li and so on.</source>
        <translation>Andere Programme erwarten Elemente, daher heißen die Sorten H, He, Li und so weiter.</translation>
    </message>
    <message>
        <source>Extended XYZ</source>
        <translation>Erweitertes XYZ</translation>
    </message>
    <message>
        <source>The zip file is damaged or cut short: {0}.</source>
        <translation>Die ZIP-Datei ist beschädigt oder unvollständig: {0}.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of {0} bytes.</source>
        <translation>Entpackt überschreitet sie die Grenze von {0} Bytes.</translation>
    </message>
    <message>
        <source>an entry is longer than it says</source>
        <translation>ein Eintrag ist länger als angegeben</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>What happens to an atom at the edge of the box.</source>
        <translation>Was mit einem Atom am Rand der Box geschieht.</translation>
    </message>
    <message>
        <source>Open, no box</source>
        <translation>Offen, ohne Box</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Periodisch</translation>
    </message>
    <message>
        <source>Bouncing walls</source>
        <translation>Reflektierend</translation>
    </message>
    <message>
        <source>Stopping walls</source>
        <translation>Stoppend</translation>
    </message>
    <message>
        <source>Soft walls</source>
        <translation>Weiche Wände</translation>
    </message>
    <message>
        <source>The box spans x from 0 to this.</source>
        <translation>Die Box reicht in x von 0 bis hierher.</translation>
    </message>
    <message>
        <source>The box spans y from 0 to this.</source>
        <translation>Die Box reicht in y von 0 bis hierher.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that an atom keeps.</source>
        <translation>Der Anteil seiner Geschwindigkeit zur Wand hin, den ein Atom behält.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>force/length</source>
        <translation>Kraft/Länge</translation>
    </message>
    <message>
        <source>Follows the pointer</source>
        <translation>Folgt dem Zeiger</translation>
    </message>
    <message>
        <source>While the scene runs, it goes where the mouse pointer is.</source>
        <translation>Folgt dem Mauszeiger, während die Szene läuft.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is called.</source>
        <translation>Der Name des Objekts.</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Switched off, it stays in the scene and does nothing.</source>
        <translation>Ausgeschaltet bleibt es in der Szene und tut nichts.</translation>
    </message>
    <message>
        <source>Where it stands.</source>
        <translation>Wo es steht.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The pull is this over the square of the distance. A negative one repels.</source>
        <translation>Die Anziehung ist dieser Wert durch das Quadrat des Abstands. Ein negativer stößt ab.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Closer than this, the pull grows no further.</source>
        <translation>Näher als dies wächst die Anziehung nicht weiter.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Beyond this, the pull fades no further.</source>
        <translation>Jenseits davon nimmt die Anziehung nicht weiter ab.</translation>
    </message>
    <message>
        <source>Absorbs within</source>
        <translation>Schluckradius</translation>
    </message>
    <message>
        <source>Free atoms that come this close are removed.</source>
        <translation>Freie Atome, die so nahe kommen, werden entfernt.</translation>
    </message>
    <message>
        <source>Wanders within</source>
        <translation>Wanderradius</translation>
    </message>
    <message>
        <source>How far it strays from its home.</source>
        <translation>Wie weit er sich von seinem Platz entfernt.</translation>
    </message>
    <message>
        <source>Wandering time</source>
        <translation>Wanderzeit</translation>
    </message>
    <message>
        <source>About how long one round of its wandering takes.</source>
        <translation>Wie lange eine Runde seiner Wanderung etwa dauert.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The species that it emits.</source>
        <translation>Die Sorte, die er ausstößt.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>New atoms in each step. Fractions add up.</source>
        <translation>Neue Atome pro Schritt. Bruchteile summieren sich.</translation>
    </message>
    <message>
        <source>atoms/step</source>
        <translation>Atome/Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The speed of a new atom. Left unset, it has the scene&apos;s temperature.</source>
        <translation>Die Geschwindigkeit eines neuen Atoms. Ohne Angabe hat es die Temperatur der Szene.</translation>
    </message>
    <message>
        <source>length/time</source>
        <translation>Länge/Zeit</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Tempostreuung</translation>
    </message>
    <message>
        <source>Speeds vary by up to this share.</source>
        <translation>Die Geschwindigkeiten schwanken um bis zu diesen Anteil.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where new atoms head, anticlockwise from the right.</source>
        <translation>Wohin neue Atome fliegen, von rechts aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Directions vary by up to this to either side.</source>
        <translation>Die Richtungen weichen zu jeder Seite um bis zu diesen Wert ab.</translation>
    </message>
    <message>
        <source>Atoms appear anywhere this close to it.</source>
        <translation>Atome erscheinen irgendwo in diesem Umkreis.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>How long a new atom lives. With 0, for ever.</source>
        <translation>Wie lange ein neues Atom lebt. Bei 0 für immer.</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>Max. Anzahl</translation>
    </message>
    <message>
        <source>It waits while this many of its atoms are alive. With 0, never.</source>
        <translation>Er wartet, solange so viele seiner Atome leben. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>The force against an atom&apos;s motion is this times the square of its speed.</source>
        <translation>Die Kraft gegen die Bewegung eines Atoms ist dieser Wert mal das Quadrat seiner Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Damping only cools. Rescaling steers the whole scene to a temperature. Langevin jostles each atom, as a liquid around it would.</source>
        <translation>Dämpfung kühlt nur. Reskalierung steuert die ganze Szene auf eine Temperatur. Langevin stößt jedes Atom an, wie es eine umgebende Flüssigkeit täte.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Rescaling</source>
        <translation>Reskalierung</translation>
    </message>
    <message>
        <source>Langevin</source>
        <translation>Langevin</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Every velocity is multiplied by this in each step.</source>
        <translation>Jede Geschwindigkeit wird in jedem Schritt hiermit multipliziert.</translation>
    </message>
    <message>
        <source>The temperature to reach: the mean kinetic energy of a free atom.</source>
        <translation>Die Zieltemperatur: die mittlere kinetische Energie eines freien Atoms.</translation>
    </message>
    <message>
        <source>Coupling time</source>
        <translation>Kopplungszeit</translation>
    </message>
    <message>
        <source>About how long it takes to reach the temperature.</source>
        <translation>Wie lange es etwa dauert, die Temperatur zu erreichen.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The run has too many stages for one LAMMPS script. Make it in several parts, with fewer steps each.</source>
        <translation>Der Lauf hat zu viele Abschnitte für ein LAMMPS-Skript. Teilen Sie ihn in mehrere Läufe mit weniger Schritten.</translation>
    </message>
    <message>
        <source>a law.rebound other than 1</source>
        <translation>ein law.rebound ungleich 1</translation>
    </message>
    <message>
        <source>a law.friction of 1</source>
        <translation>ein law.friction von 1</translation>
    </message>
    <message>
        <source>a damping factor of 0</source>
        <translation>einen Dämpfungsfaktor von 0</translation>
    </message>
    <message>
        <source>a Langevin coupling time shorter than two steps</source>
        <translation>eine Langevin-Kopplungszeit unter zwei Schritten</translation>
    </message>
    <message>
        <source>a protocol that switches a group&apos;s thermostat on or off</source>
        <translation>ein Protokoll, das den Thermostat einer Gruppe ein- oder ausschaltet</translation>
    </message>
    <message>
        <source>more than {0} driven or heated groups</source>
        <translation>mehr als {0} angetriebene oder geheizte Gruppen</translation>
    </message>
    <message>
        <source>rods</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>springs with damping</source>
        <translation>Federn mit Dämpfung</translation>
    </message>
    <message>
        <source>springs with a break_strain</source>
        <translation>Federn mit break_strain</translation>
    </message>
    <message>
        <source>springs with a length_b</source>
        <translation>Federn mit length_b</translation>
    </message>
    <message>
        <source>atoms with a lifetime</source>
        <translation>Atome mit Lebensdauer</translation>
    </message>
    <message>
        <source>a scene without atoms</source>
        <translation>eine Szene ohne Atome</translation>
    </message>
    <message>
        <source>a protocol that changes box.boundary</source>
        <translation>ein Protokoll, das box.boundary ändert</translation>
    </message>
    <message>
        <source>LAMMPS cannot express {0}.</source>
        <translation>LAMMPS kann Folgendes nicht abbilden: {0}.</translation>
    </message>
    <message>
        <source>LAMMPS has left no usable result. {0}: {1}</source>
        <translation>LAMMPS hat kein brauchbares Ergebnis hinterlassen. {0}: {1}</translation>
    </message>
    <message>
        <source>{0} holds no deck for this scene and these options.</source>
        <translation>{0} enthält keine Eingabedateien für diese Szene und diese Optionen.</translation>
    </message>
    <message>
        <source>The run on LAMMPS blew up. Try a smaller dt.</source>
        <translation>Der Lauf mit LAMMPS wurde instabil. Versuchen Sie ein kleineres dt.</translation>
    </message>
    <message>
        <source>It is missing or empty.</source>
        <translation>Die Datei fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>Its atoms and its log do not belong together.</source>
        <translation>Atome und Log gehören nicht zusammen.</translation>
    </message>
    <message>
        <source>On LAMMPS, the pressure between hard walls comes from the virial. Only its mean over time is the force on the walls.</source>
        <translation>In LAMMPS stammt der Druck zwischen harten Wänden aus dem Virial. Nur sein Zeitmittel ist die Kraft auf die Wände.</translation>
    </message>
    <message>
        <source>Charge types</source>
        <translation>Ladungstypen</translation>
    </message>
    <message>
        <source>How many types of charge lie on the repulsion circle.</source>
        <translation>Wie viele Ladungstypen auf dem Abstoßungskreis liegen.</translation>
    </message>
    <message>
        <source>Magnetic strength</source>
        <translation>Magnetstärke</translation>
    </message>
    <message>
        <source>Scales every force between charges.</source>
        <translation>Skaliert jede Kraft zwischen Ladungen.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far an atom feels others, in its own radii.</source>
        <translation>Wie weit ein Atom andere spürt, in eigenen Radien.</translation>
    </message>
    <message>
        <source>radii</source>
        <translation>Radien</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Max. Tempo</translation>
    </message>
    <message>
        <source>Speeds are cut to this before atoms collide.</source>
        <translation>Geschwindigkeiten werden vor Stößen hierauf begrenzt.</translation>
    </message>
    <message>
        <source>length/step</source>
        <translation>Länge/Schritt</translation>
    </message>
    <message>
        <source>Max spin</source>
        <translation>Max. Drehrate</translation>
    </message>
    <message>
        <source>The fastest that an atom can turn.</source>
        <translation>Wie schnell sich ein Atom höchstens drehen kann.</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>rad/Schritt</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>The strength between charges that attract.</source>
        <translation>Die Stärke zwischen Ladungen, die sich anziehen.</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Abstoßung</translation>
    </message>
    <message>
        <source>The strength between charges that repel.</source>
        <translation>Die Stärke zwischen Ladungen, die sich abstoßen.</translation>
    </message>
    <message>
        <source>Collision transfer</source>
        <translation>Stoßübertrag</translation>
    </message>
    <message>
        <source>How much of a collision&apos;s push goes to the atom that is hit. High values keep molecules lively.</source>
        <translation>Wie viel eines Stoßes auf das getroffene Atom übergeht. Hohe Werte halten Moleküle lebhaft.</translation>
    </message>
    <message>
        <source>Max collision</source>
        <translation>Max. Stoß</translation>
    </message>
    <message>
        <source>The hardest push that one collision gives.</source>
        <translation>Der stärkste Schub, den ein Stoß gibt.</translation>
    </message>
    <message>
        <source>Spin friction</source>
        <translation>Drehreibung</translation>
    </message>
    <message>
        <source>The share of its spin that an atom loses in a step.</source>
        <translation>Der Anteil seiner Drehrate, den ein Atom pro Schritt verliert.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>How far the charges sit from the centre.</source>
        <translation>Wie weit die Ladungen vom Mittelpunkt entfernt sitzen.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The share of its velocity by which an atom moves in a step.</source>
        <translation>Der Anteil seiner Geschwindigkeit, um den sich ein Atom pro Schritt bewegt.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The formulas of ciphrd&apos;s Explorer program, or those of his article.</source>
        <translation>Die Formeln aus ciphrds Programm Explorer oder die aus seinem Artikel.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Bonding</source>
        <translation>Bindungsart</translation>
    </message>
    <message>
        <source>Soft bonds are held by the charges&apos; attraction alone. Locking bonds join charges in twos and, for good, in threes, so open networks grow.</source>
        <translation>Weiche Bindungen hält allein die Anziehung der Ladungen. Rastende Bindungen koppeln Ladungen zu zweit und, für immer, zu dritt, sodass offene Netze wachsen.</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Locking</source>
        <translation>Rastend</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>For each pair of types: 1 attracts, −1 repels, 0 ignores. An empty cell follows the circle.</source>
        <translation>Für jedes Typenpaar: 1 zieht an, −1 stößt ab, 0 ignoriert. Eine leere Zelle folgt dem Kreis.</translation>
    </message>
    <message>
        <source>Magnetism</source>
        <translation>Magnetismus</translation>
    </message>
    <message>
        <source>The strength of this atom&apos;s charges.</source>
        <translation>Die Stärke der Ladungen dieses Atoms.</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>The type of each charge, anticlockwise around the atom.</source>
        <translation>Der Typ jeder Ladung, gegen den Uhrzeigersinn um das Atom.</translation>
    </message>
    <message>
        <source>species.{0}.charges has type {1}, but with law.charge_types at {2} the types end at {3}.</source>
        <translation>species.{0}.charges hat den Typ {1}, aber bei law.charge_types = {2} enden die Typen bei {3}.</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>ciphrd&apos;s discs with typed charges. They turn to face each other and bond into chains, rings and restless creatures.</source>
        <translation>ciphrds Scheiben mit Ladungstypen. Sie drehen sich einander zu und binden sich zu Ketten, Ringen und rastlosen Wesen.</translation>
    </message>
    <message>
        <source>Social force f2</source>
        <translation>Soziale Kraft f2</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative flees; an empty cell is 0.</source>
        <translation>Wie stark die Sorte der Zeile zu der der Spalte hingezogen wird. Negativ flieht; eine leere Zelle ist 0.</translation>
    </message>
    <message>
        <source>View horizon r2</source>
        <translation>Sichtweite r2</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 60.</source>
        <translation>Wie weit die Sorte der Zeile die der Spalte sieht. Eine leere Zelle ist 60.</translation>
    </message>
    <message>
        <source>Core force f1</source>
        <translation>Nahkraft f1</translation>
    </message>
    <message>
        <source>The push at distance 0. An empty cell is −1.</source>
        <translation>Die Abstoßung beim Abstand 0. Eine leere Zelle ist −1.</translation>
    </message>
    <message>
        <source>Core radius r1</source>
        <translation>Kernradius r1</translation>
    </message>
    <message>
        <source>Where the push has given way to the social force. An empty cell is 10.</source>
        <translation>Wo die Abstoßung der sozialen Kraft gewichen ist. Eine leere Zelle ist 10.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>Whether the social force fades toward the horizon. An empty cell stays flat.</source>
        <translation>Ob die soziale Kraft zur Sichtweite hin abklingt. Bei einer leeren Zelle bleibt sie konstant.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>The social force acts this much later.</source>
        <translation>Die soziale Kraft wirkt um so viel später.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mitteln</translation>
    </message>
    <message>
        <source>Divides the social force by the number of partners in sight.</source>
        <translation>Teilt die soziale Kraft durch die Anzahl der Partner in Sicht.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Scales the social force. Without averaging, try 0.01.</source>
        <translation>Skaliert die soziale Kraft. Ohne Mitteln versuchen Sie 0,01.</translation>
    </message>
    <message>
        <source>law.r2.{0}.{1} must be at least law.r1.{0}.{1}, which is {2}.</source>
        <translation>law.r2.{0}.{1} muss mindestens law.r1.{0}.{1} sein, also {2}.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>Jeffrey Ventrella&apos;s species, each with its own force field for every other, so that one can chase what flees it.</source>
        <translation>Jeffrey Ventrellas Sorten, jede mit eigenem Kraftfeld für jede andere, sodass eine jagen kann, was vor ihr flieht.</translation>
    </message>
    <message>
        <source>Free particles</source>
        <translation>Freie Teilchen</translation>
    </message>
    <message>
        <source>No force between atoms. For rods, springs, cloth, fountains, fire and orbits.</source>
        <translation>Keine Kraft zwischen Atomen. Für Stäbe, Federn, Tuch, Fontänen, Feuer und Umlaufbahnen.</translation>
    </message>
    <message>
        <source>Lennard-Jones</source>
        <translation>Lennard-Jones</translation>
    </message>
    <message>
        <source>The classic model of argon and other simple matter: gases, liquids, crystals and mixtures.</source>
        <translation>Das klassische Modell für Argon und andere einfache Stoffe: Gase, Flüssigkeiten, Kristalle und Gemische.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Cutoff</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other.</source>
        <translation>Weiter entfernte Atome ignorieren einander.</translation>
    </message>
    <message>
        <source>σ for each pair of species. An empty cell takes their mean.</source>
        <translation>σ für jedes Sortenpaar. Eine leere Zelle nimmt ihren Mittelwert.</translation>
    </message>
    <message>
        <source>ε for each pair of species. An empty cell takes their geometric mean.</source>
        <translation>ε für jedes Sortenpaar. Eine leere Zelle nimmt ihr geometrisches Mittel.</translation>
    </message>
    <message>
        <source>Size σ</source>
        <translation>Größe σ</translation>
    </message>
    <message>
        <source>The distance at which two such atoms have no energy.</source>
        <translation>Der Abstand, bei dem die Energie zweier solcher Atome null ist.</translation>
    </message>
    <message>
        <source>Depth ε</source>
        <translation>Tiefe ε</translation>
    </message>
    <message>
        <source>The energy that it takes to part two such atoms.</source>
        <translation>Die Energie, die nötig ist, um zwei solche Atome zu trennen.</translation>
    </message>
    <message>
        <source>Morse</source>
        <translation>Morse</translation>
    </message>
    <message>
        <source>Atoms with a well of any width. A narrow one makes brittle crystals, and a wide one soft metals.</source>
        <translation>Atome mit einem Potenzialtopf beliebiger Breite. Ein schmaler ergibt spröde Kristalle, ein breiter weiche Metalle.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The energy that it takes to part two atoms.</source>
        <translation>Die Energie, die nötig ist, um zwei Atome zu trennen.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>The higher, the narrower the well.</source>
        <translation>Je höher, desto schmaler der Potenzialtopf.</translation>
    </message>
    <message>
        <source>1/length</source>
        <translation>1/Länge</translation>
    </message>
    <message>
        <source>Rest distance</source>
        <translation>Ruheabstand</translation>
    </message>
    <message>
        <source>Where the well is deepest.</source>
        <translation>Wo der Potenzialtopf am tiefsten ist.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Particles with a top speed that shun each other gently. Made for attractors, emitters and connecting lines.</source>
        <translation>Teilchen mit Höchstgeschwindigkeit, die einander sanft meiden. Gemacht für Attraktoren, Emitter und Verbindungslinien.</translation>
    </message>
    <message>
        <source>Movers further apart ignore each other.</source>
        <translation>Weiter entfernte Läufer ignorieren einander.</translation>
    </message>
    <message>
        <source>How hard movers push each other away. A negative value attracts.</source>
        <translation>Wie stark Läufer einander wegdrücken. Ein negativer Wert zieht an.</translation>
    </message>
    <message>
        <source>Speeds are cut to this.</source>
        <translation>Geschwindigkeiten werden hierauf begrenzt.</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Mordvintsev, Niklasson and Randazzo. Particles seek the right density of neighbours, and form layered creatures.</source>
        <translation>Von Mordvintsev, Niklasson und Randazzo. Teilchen suchen die richtige Dichte an Nachbarn und bilden geschichtete Wesen.</translation>
    </message>
    <message>
        <source>Kernel radius</source>
        <translation>Kernelradius</translation>
    </message>
    <message>
        <source>The distance at which an atom adds most to the field.</source>
        <translation>Der Abstand, bei dem ein Atom am meisten zum Feld beiträgt.</translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation>Kernelbreite</translation>
    </message>
    <message>
        <source>How wide that ring is.</source>
        <translation>Wie breit dieser Ring ist.</translation>
    </message>
    <message>
        <source>Kernel weight</source>
        <translation>Kernelgewicht</translation>
    </message>
    <message>
        <source>How much an atom adds to the field on that ring.</source>
        <translation>Wie viel ein Atom auf diesem Ring zum Feld beiträgt.</translation>
    </message>
    <message>
        <source>Growth centre</source>
        <translation>Wachstumsmitte</translation>
    </message>
    <message>
        <source>The field that atoms like best.</source>
        <translation>Der Feldwert, den Atome am liebsten mögen.</translation>
    </message>
    <message>
        <source>Growth width</source>
        <translation>Wachstumsbreite</translation>
    </message>
    <message>
        <source>How far from it they still feel drawn.</source>
        <translation>Wie weit davon entfernt sie sich noch angezogen fühlen.</translation>
    </message>
    <message>
        <source>How hard atoms closer than 1 push each other.</source>
        <translation>Wie stark sich Atome abstoßen, die näher als 1 sind.</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s colours that like or dislike each other, not always in return. One matrix makes cells, snakes and chases.</source>
        <translation>Tom Mohrs Farben, die einander mögen oder nicht, nicht immer gegenseitig. Eine Matrix erzeugt Zellen, Schlangen und Jagden.</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative repels; an empty cell is 0.</source>
        <translation>Wie stark die Sorte der Zeile zu der der Spalte hingezogen wird. Negativ stößt ab; eine leere Zelle ist 0.</translation>
    </message>
    <message>
        <source>Particles further apart ignore each other.</source>
        <translation>Weiter entfernte Teilchen ignorieren einander.</translation>
    </message>
    <message>
        <source>Core β</source>
        <translation>Kern β</translation>
    </message>
    <message>
        <source>Within this share of the range, all particles repel.</source>
        <translation>Innerhalb dieses Anteils der Reichweite stoßen sich alle Teilchen ab.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Scales every force.</source>
        <translation>Skaliert jede Kraft.</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Erhalt</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle keeps in 1/60 of a time unit.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den ein Teilchen in 1/60 Zeiteinheit behält.</translation>
    </message>
    <message>
        <source>law.name is &quot;{0}&quot;, but must be one of {1}.</source>
        <translation>law.name ist „{0}“, muss aber eines von {1} sein.</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Shays Molekül</translation>
    </message>
    <message>
        <source>Greg Shay&apos;s soft atoms of 1988. A few dozen swarm, and cool into a small crystal when their rebound is below 1.</source>
        <translation>Greg Shays weiche Atome von 1988. Ein paar Dutzend schwärmen umher und kühlen zu einem kleinen Kristall ab, wenn ihr Rückprall unter 1 liegt.</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other. The force ends at 1 anyway.</source>
        <translation>Weiter entfernte Atome ignorieren einander. Die Kraft endet ohnehin bei 1.</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>Scales a pair&apos;s force while it speeds the pair up. Below 1 the atoms cool; try 0.97.</source>
        <translation>Skaliert die Kraft eines Paars, solange sie es beschleunigt. Unter 1 kühlen die Atome ab; versuchen Sie 0,97.</translation>
    </message>
    <message>
        <source>Soft discs</source>
        <translation>Weiche Scheiben</translation>
    </message>
    <message>
        <source>Discs that only push where they overlap: sand, fluids, and bodies of rods and springs that collide.</source>
        <translation>Scheiben, die nur drücken, wo sie sich überlappen: Sand, Fluide und zusammenstoßende Körper aus Stäben und Federn.</translation>
    </message>
    <message>
        <source>The push for each unit of overlap.</source>
        <translation>Die Abstoßung je Einheit der Überlappung.</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>Hiroki Sayama&apos;s flocks. Mixed, they sort themselves into cells, rotors and jellyfish.</source>
        <translation>Hiroki Sayamas Schwärme. Gemischt ordnen sie sich zu Zellen, Rotoren und Quallen.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>How far it sees others.</source>
        <translation>Wie weit es andere sieht.</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Solltempo</translation>
    </message>
    <message>
        <source>The speed that it tries to keep.</source>
        <translation>Die Geschwindigkeit, die es zu halten versucht.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>How strongly it heads for the middle of those that it sees.</source>
        <translation>Wie stark es zur Mitte derer strebt, die es sieht.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How strongly it takes on their velocity.</source>
        <translation>Wie stark es deren Geschwindigkeit übernimmt.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>How strongly it keeps its distance.</source>
        <translation>Wie stark es Abstand hält.</translation>
    </message>
    <message>
        <source>Whim</source>
        <translation>Laune</translation>
    </message>
    <message>
        <source>The chance of a random kick in a step.</source>
        <translation>Die Wahrscheinlichkeit eines zufälligen Stoßes pro Schritt.</translation>
    </message>
    <message>
        <source>Pace keeping</source>
        <translation>Tempotreue</translation>
    </message>
    <message>
        <source>How quickly it returns to its normal speed.</source>
        <translation>Wie schnell es zu seinem Solltempo zurückkehrt.</translation>
    </message>
    <message>
        <source>The total energy should stay at {0}, but is {1} at step {2}. The time step of {3} is too long for this scene: try a smaller dt.</source>
        <translation>Die Gesamtenergie sollte bei {0} bleiben, ist aber {1} bei Schritt {2}. Der Zeitschritt {3} ist für diese Szene zu lang: Versuchen Sie ein kleineres dt.</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene only.</source>
        <translation>{0} wird nur für die ganze Szene gemessen.</translation>
    </message>
    <message>
        <source>{0} is measured for a group, as in groups.0.{0}.</source>
        <translation>{0} wird für eine Gruppe gemessen, etwa als groups.0.{0}.</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} von {1}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} species and {2} groups, numbered from 0.</source>
        <translation>{0} lässt sich nicht messen: Die Szene hat {1} Sorten und {2} Gruppen, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} charts.</source>
        <translation>Eine Szene fasst höchstens {0} Diagramme.</translation>
    </message>
    <message>
        <source>The heat capacity can be charted only along y, as means over stages.</source>
        <translation>Die Wärmekapazität lässt sich nur entlang y auftragen, als Mittelwerte über Abschnitte.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The sum of the time steps.</source>
        <translation>Die Summe der Zeitschritte.</translation>
    </message>
    <message>
        <source>Target temperature</source>
        <translation>Solltemperatur</translation>
    </message>
    <message>
        <source>The temperature that the thermostat is set to.</source>
        <translation>Die Temperatur, auf die der Thermostat eingestellt ist.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Of motion and of spin.</source>
        <translation>Aus Bewegung und Drehung.</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <translation>Translationsenergie</translation>
    </message>
    <message>
        <source>The kinetic energy of motion.</source>
        <translation>Die kinetische Energie der Bewegung.</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>The kinetic energy of spin.</source>
        <translation>Die kinetische Energie der Drehung.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>For a species or a group, half of each of its atoms&apos; pair energies.</source>
        <translation>Für eine Sorte oder Gruppe die Hälfte jeder Paarenergie ihrer Atome.</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Kinetic and potential.</source>
        <translation>Kinetisch und potenziell.</translation>
    </message>
    <message>
        <source>Energy per atom</source>
        <translation>Energie pro Atom</translation>
    </message>
    <message>
        <source>The total energy over the number of atoms.</source>
        <translation>Die Gesamtenergie geteilt durch die Anzahl der Atome.</translation>
    </message>
    <message>
        <source>Spring energy</source>
        <translation>Federenergie</translation>
    </message>
    <message>
        <source>The part of the potential energy that springs hold.</source>
        <translation>Der Teil der potenziellen Energie, der in Federn steckt.</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Wärmekapazität</translation>
    </message>
    <message>
        <source>For one atom, in Boltzmann&apos;s constant, from how the energy varies within a stage. It needs a thermostat with a temperature.</source>
        <translation>Pro Atom, in Einheiten der Boltzmann-Konstante, aus der Schwankung der Energie in einem Abschnitt. Braucht einen Thermostat mit Temperatur.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Impuls entlang x</translation>
    </message>
    <message>
        <source>The sum of mass times velocity.</source>
        <translation>Die Summe von Masse mal Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Impuls entlang y</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Mittleres Tempo</translation>
    </message>
    <message>
        <source>The mean over the atoms.</source>
        <translation>Der Mittelwert über die Atome.</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es gibt.</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Those with at least one end among the atoms.</source>
        <translation>Die mit mindestens einem Ende unter den Atomen.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>The rods and springs that have not broken.</source>
        <translation>Die Stäbe und Federn, die nicht gerissen sind.</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Molecules or clusters of two atoms or more.</source>
        <translation>Moleküle oder Cluster aus zwei oder mehr Atomen.</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>Größtes Molekül</translation>
    </message>
    <message>
        <source>Its number of atoms.</source>
        <translation>Die Anzahl seiner Atome.</translation>
    </message>
    <message>
        <source>Mean molecule</source>
        <translation>Mittleres Molekül</translation>
    </message>
    <message>
        <source>The mean number of atoms in a molecule.</source>
        <translation>Die mittlere Anzahl der Atome in einem Molekül.</translation>
    </message>
    <message>
        <source>Order ψ6</source>
        <translation>Ordnung ψ6</translation>
    </message>
    <message>
        <source>1 in a hexagonal crystal, and about 0.4 in a gas.</source>
        <translation>1 in einem hexagonalen Kristall und etwa 0,4 in einem Gas.</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>Koordinationszahl</translation>
    </message>
    <message>
        <source>The mean number of close neighbours, which is 6 in a hexagonal crystal.</source>
        <translation>Die mittlere Anzahl naher Nachbarn, in einem hexagonalen Kristall 6.</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <translation>Mittlere quadr. Verschiebung</translation>
    </message>
    <message>
        <source>Since the measurement began, across periodic edges too.</source>
        <translation>Seit Beginn der Messung, auch über periodische Ränder hinweg.</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <translation>Diffusionskonstante</translation>
    </message>
    <message>
        <source>The mean squared displacement over four times the time. It settles in a long run.</source>
        <translation>Die mittlere quadratische Verschiebung geteilt durch die vierfache Zeit. Sie pendelt sich in einem langen Lauf ein.</translation>
    </message>
    <message>
        <source>Shift along x</source>
        <translation>Verschiebung entlang x</translation>
    </message>
    <message>
        <source>The mean displacement since the measurement began.</source>
        <translation>Die mittlere Verschiebung seit Beginn der Messung.</translation>
    </message>
    <message>
        <source>Shift along y</source>
        <translation>Verschiebung entlang y</translation>
    </message>
    <message>
        <source>Force along x</source>
        <translation>Kraft entlang x</translation>
    </message>
    <message>
        <source>Force along y</source>
        <translation>Kraft entlang y</translation>
    </message>
    <message>
        <source>Each atom has about {0} others within the reach of {1:.6g}, which is too many for {2} atoms. Shorten the reach, or spread the atoms out.</source>
        <translation>Jedes Atom hat etwa {0} andere in der Reichweite von {1:.6g}, zu viele für {2} Atome. Verkürzen Sie die Reichweite oder verteilen Sie die Atome weiter.</translation>
    </message>
    <message>
        <source>What the chart shows.</source>
        <translation>Was das Diagramm zeigt.</translation>
    </message>
    <message>
        <source>A measurement over time</source>
        <translation>Eine Messgröße über der Zeit</translation>
    </message>
    <message>
        <source>One measurement against another</source>
        <translation>Eine Messgröße gegen eine andere</translation>
    </message>
    <message>
        <source>Means over the protocol&apos;s stages</source>
        <translation>Mittelwerte über die Protokollabschnitte</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>Paarverteilung g(r)</translation>
    </message>
    <message>
        <source>Speeds beside Maxwell&apos;s curve</source>
        <translation>Geschwindigkeiten mit Maxwell-Kurve</translation>
    </message>
    <message>
        <source>Sizes of molecules</source>
        <translation>Molekülgrößen</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>The key of the measurement along y.</source>
        <translation>Der Schlüssel der Messgröße entlang y.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The key of the measurement along x.</source>
        <translation>Der Schlüssel der Messgröße entlang x.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The atoms that a distribution counts, such as species.0 or groups.1. Empty for all.</source>
        <translation>Die Atome, die eine Verteilung zählt, etwa species.0 oder groups.1. Leer für alle.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The scene&apos;s name.</source>
        <translation>Der Name der Szene.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Chooses the random numbers. The same seed gives the same run.</source>
        <translation>Bestimmt die Zufallszahlen. Derselbe Seed ergibt denselben Lauf.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>The acceleration of every free atom. A negative y pulls down.</source>
        <translation>Die Beschleunigung jedes freien Atoms. Ein negatives y zieht nach unten.</translation>
    </message>
    <message>
        <source>right, up</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>A random force on each atom, of up to this along each axis.</source>
        <translation>Eine zufällige Kraft auf jedes Atom, bis zu diesem Wert entlang jeder Achse.</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Rod passes</source>
        <translation>Stabiterationen</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>Dem Protokoll folgen</translation>
    </message>
    <message>
        <source>Switched off, the stages stay in the scene and do nothing.</source>
        <translation>Ausgeschaltet bleiben die Abschnitte in der Szene und tun nichts.</translation>
    </message>
    <message>
        <source>Protocol start</source>
        <translation>Protokollbeginn</translation>
    </message>
    <message>
        <source>The step at which the first stage begins.</source>
        <translation>Der Schritt, bei dem der erste Abschnitt beginnt.</translation>
    </message>
    <message>
        <source>Settling share</source>
        <translation>Einschwinganteil</translation>
    </message>
    <message>
        <source>Means over a stage leave out this share of it at the start, in tenths.</source>
        <translation>Mittelwerte über einen Abschnitt lassen diesen Anteil am Anfang aus, in Zehnteln.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>Argon&apos;s</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Standard charts</source>
        <translation>Standarddiagramme</translation>
    </message>
    <message>
        <source>Whether energy and temperature are charted beside the scene&apos;s own charts.</source>
        <translation>Ob Energie und Temperatur neben den eigenen Diagrammen der Szene aufgetragen werden.</translation>
    </message>
    <message>
        <source>Rules seed</source>
        <translation>Regel-Seed</translation>
    </message>
    <message>
        <source>The seed of the last roll of the rules. It is a record, and changes nothing.</source>
        <translation>Der Seed des letzten Wurfs der Regeln. Er ist nur ein Vermerk und ändert nichts.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>The share of its velocity that an atom loses in a step.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den ein Atom pro Schritt verliert.</translation>
    </message>
    <message>
        <source>Lock its rules</source>
        <translation>Regeln sperren</translation>
    </message>
    <message>
        <source>Rolling, mutating and breeding leave the way this species moves as it is.</source>
        <translation>Würfeln, Mutieren und Züchten lassen die Bewegung dieser Sorte unverändert.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The time that one step covers. A run blows up if it is too long.</source>
        <translation>Die Zeit, die ein Schritt umfasst. Ist sie zu lang, wird ein Lauf instabil.</translation>
    </message>
    <message>
        <source>The size of the atom&apos;s disc.</source>
        <translation>Die Größe der Scheibe des Atoms.</translation>
    </message>
    <message>
        <source>The size at which the atom is drawn. It changes no force.</source>
        <translation>Die Größe, in der das Atom gezeichnet wird. Sie ändert keine Kraft.</translation>
    </message>
    <message>
        <source>What the species is called.</source>
        <translation>Der Name der Sorte.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour of the species&apos; atoms.</source>
        <translation>Die Farbe der Atome dieser Sorte.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>The mass of one atom.</source>
        <translation>Die Masse eines Atoms.</translation>
    </message>
    <message>
        <source>{0} names an entry of an empty list.</source>
        <translation>{0} nennt einen Eintrag einer leeren Liste.</translation>
    </message>
    <message>
        <source>In {0}, &quot;{1}&quot; must be a number from 0 to {2}.</source>
        <translation>In {0} muss „{1}“ eine Zahl von 0 bis {2} sein.</translation>
    </message>
    <message>
        <source>Cannot set {0}: {1}{2} must be {3}.</source>
        <translation>{0} lässt sich nicht setzen: {1}{2} muss {3} sein.</translation>
    </message>
    <message>
        <source>What the link is called.</source>
        <translation>Der Name der Verbindung.</translation>
    </message>
    <message>
        <source>A rod keeps its length. A spring pulls toward it.</source>
        <translation>Ein Stab behält seine Länge. Eine Feder strebt ihr zu.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The length at rest. Left unset, it is the atoms&apos; present distance.</source>
        <translation>Die Ruhelänge. Ohne Angabe ist es der aktuelle Abstand der Atome.</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>Max. Länge</translation>
    </message>
    <message>
        <source>Gives a rod slack: it may have any length up to this.</source>
        <translation>Gibt einem Stab Spiel: Er darf jede Länge bis zu dieser haben.</translation>
    </message>
    <message>
        <source>Second length</source>
        <translation>Zweite Länge</translation>
    </message>
    <message>
        <source>The length that the second atom wants. If the two disagree, the pair drives itself along.</source>
        <translation>Die Länge, die das zweite Atom anstrebt. Sind beide verschieden, treibt sich das Paar selbst an.</translation>
    </message>
    <message>
        <source>The pull for each unit of stretch.</source>
        <translation>Der Zug je Einheit der Auslenkung.</translation>
    </message>
    <message>
        <source>The pull for each unit of stretching speed.</source>
        <translation>Der Zug je Einheit der Dehngeschwindigkeit.</translation>
    </message>
    <message>
        <source>force/speed</source>
        <translation>Kraft/Tempo</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>Reißt bei</translation>
    </message>
    <message>
        <source>It breaks when stretched by this share of its length. With 0 it never does.</source>
        <translation>Sie reißt, wenn sie um diesen Anteil ihrer Länge gedehnt wird. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Outlines a body</source>
        <translation>Körperumriss</translation>
    </message>
    <message>
        <source>A closed loop of such links is drawn as a smooth, filled body.</source>
        <translation>Eine geschlossene Schleife solcher Verbindungen wird als glatter, gefüllter Körper gezeichnet.</translation>
    </message>
    <message>
        <source>{0}max_length is {1}, but must be at least {0}length, which is {2}.</source>
        <translation>{0}max_length ist {1}, muss aber mindestens {0}length sein, also {2}.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>What an atom&apos;s colour shows. Only atoms from an emitter have an age.</source>
        <translation>Was die Farbe eines Atoms zeigt. Nur Atome aus einem Emitter haben ein Alter.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>Molekül</translation>
    </message>
    <message>
        <source>Crystal orientation</source>
        <translation>Kristallorientierung</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>The colours from the lowest value to the highest. Fire and smoke fade out at the end.</source>
        <translation>Die Farben vom niedrigsten zum höchsten Wert. Feuer und Rauch verblassen am Ende.</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Cold to hot</source>
        <translation>Kalt bis heiß</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The value with the first colour. Left unset, it follows the atoms.</source>
        <translation>Der Wert mit der ersten Farbe. Ohne Angabe folgt er den Atomen.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The value with the last colour. Left unset, it follows the atoms. Set it, to see heating.</source>
        <translation>Der Wert mit der letzten Farbe. Ohne Angabe folgt er den Atomen. Legen Sie ihn fest, um Erwärmung zu sehen.</translation>
    </message>
    <message>
        <source>Show legend</source>
        <translation>Legende zeigen</translation>
    </message>
    <message>
        <source>Says what the colours mean, unless they are the species&apos;.</source>
        <translation>Erklärt die Farben, sofern es nicht die der Sorten sind.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The colour behind the atoms. Left unset, it follows the theme.</source>
        <translation>Die Farbe hinter den Atomen. Ohne Angabe folgt sie dem Design.</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>Atomgröße</translation>
    </message>
    <message>
        <source>Scales the atoms as they are drawn.</source>
        <translation>Skaliert die Atome beim Zeichnen.</translation>
    </message>
    <message>
        <source>Size at death</source>
        <translation>Endgröße</translation>
    </message>
    <message>
        <source>An emitted atom grows or shrinks to this multiple of its size over its life.</source>
        <translation>Ein ausgestoßenes Atom wächst oder schrumpft im Lauf seines Lebens auf dieses Vielfache seiner Größe.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>How long a trail takes to fade.</source>
        <translation>Wie lange eine Spur zum Verblassen braucht.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>A halo of light around the atoms. It shows best on a dark background.</source>
        <translation>Ein Lichthof um die Atome. Er wirkt am besten auf dunklem Hintergrund.</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>Softens each atom&apos;s edge, until it is a puff of smoke.</source>
        <translation>Zeichnet den Rand jedes Atoms weich, bis es ein Rauchwölkchen ist.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much an atom hides or adds to what lies behind it.</source>
        <translation>Wie stark ein Atom verdeckt oder aufhellt, was hinter ihm liegt.</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Additives Licht</translation>
    </message>
    <message>
        <source>Atoms that overlap grow brighter, as flames do.</source>
        <translation>Überlappende Atome werden heller, wie Flammen.</translation>
    </message>
    <message>
        <source>Lines within</source>
        <translation>Linien bis</translation>
    </message>
    <message>
        <source>Draws a line between atoms this close, fainter the further apart they are.</source>
        <translation>Zeichnet eine Linie zwischen so nahen Atomen, umso blasser, je weiter sie auseinander sind.</translation>
    </message>
    <message>
        <source>By strain, a stretched link is orange and a squeezed one blue.</source>
        <translation>Nach Dehnung ist eine gedehnte Verbindung orange und eine gestauchte blau.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>By strain</source>
        <translation>Nach Dehnung</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Show bonds</source>
        <translation>Bindungen zeigen</translation>
    </message>
    <message>
        <source>Draws a band between bonded atoms, fainter for a weaker bond.</source>
        <translation>Zeichnet ein Band zwischen gebundenen Atomen, blasser bei schwächerer Bindung.</translation>
    </message>
    <message>
        <source>Show field</source>
        <translation>Feld zeigen</translation>
    </message>
    <message>
        <source>Draws the field behind the atoms, brightest where they like it.</source>
        <translation>Zeichnet das Feld hinter den Atomen, am hellsten dort, wo sie es mögen.</translation>
    </message>
    <message>
        <source>Show sources</source>
        <translation>Quellen zeigen</translation>
    </message>
    <message>
        <source>Draws attractors, emitters and drag zones.</source>
        <translation>Zeichnet Attraktoren, Emitter und Bremszonen.</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be {2}.</source>
        <translation>{0} ist {1}, muss aber {2} sein.</translation>
    </message>
    <message>
        <source>Unknown key &quot;{0}{1}&quot;. Did you mean &quot;{0}{2}&quot;?</source>
        <translation>Unbekannter Schlüssel „{0}{1}“. Meinten Sie „{0}{2}“?</translation>
    </message>
    <message>
        <source>atoms.species is {0} for atom {1}, but the last species is number {2}.</source>
        <translation>atoms.species ist {0} für Atom {1}, aber die letzte Sorte hat die Nummer {2}.</translation>
    </message>
    <message>
        <source>atoms.{0} is {1} for atom {2}, but must lie within ±{3:g}.</source>
        <translation>atoms.{0} ist {1} für Atom {2}, muss aber innerhalb von ±{3:g} liegen.</translation>
    </message>
    <message>
        <source>stamps.{0} needs species and atoms.</source>
        <translation>stamps.{0} braucht species und atoms.</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is too far for exact forces between atoms {1:.6g} apart. Lower the cutoff to {2:.6g} or less.</source>
        <translation>Das Gesetz reicht {0:.6g} weit, zu weit für exakte Kräfte zwischen Atomen im Abstand {1:.6g}. Senken Sie den Cutoff auf höchstens {2:.6g}.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>The group&apos;s pinned atoms move at this velocity, whatever acts on them.</source>
        <translation>Die fixierten Atome der Gruppe bewegen sich mit dieser Geschwindigkeit, was auch auf sie wirkt.</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but there are {2} species.</source>
        <translation>law.{0} hat {1} Zeilen, aber es gibt {2} Sorten.</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but law.{2} is {3}.</source>
        <translation>law.{0} hat {1} Zeilen, aber law.{2} ist {3}.</translation>
    </message>
    <message>
        <source>A scene needs at least one species.</source>
        <translation>Eine Szene braucht mindestens eine Sorte.</translation>
    </message>
    <message>
        <source>emitters.{0}.species is {1}, but the last species is number {2}.</source>
        <translation>emitters.{0}.species ist {1}, aber die letzte Sorte hat die Nummer {2}.</translation>
    </message>
    <message>
        <source>What the stage is called.</source>
        <translation>Der Name des Abschnitts.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How long the whole stage lasts.</source>
        <translation>Wie lange der ganze Abschnitt dauert.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Makes a ramp a staircase that holds this many values, the first and the last included. With 0 it is smooth.</source>
        <translation>Macht aus einer Rampe eine Treppe mit so vielen Werten, den ersten und letzten eingeschlossen. Bei 0 ist sie glatt.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How often it runs in all.</source>
        <translation>Wie oft er insgesamt läuft.</translation>
    </message>
    <message>
        <source>Stages in a round</source>
        <translation>Abschnitte je Runde</translation>
    </message>
    <message>
        <source>How many stages each round has, ending with this one.</source>
        <translation>Wie viele Abschnitte jede Runde hat, mit diesem als letztem.</translation>
    </message>
    <message>
        <source>The scene has run out of atom ids.</source>
        <translation>Der Szene sind die Atom-IDs ausgegangen.</translation>
    </message>
    <message>
        <source>The run blew up by step {0}. {1}</source>
        <translation>Der Lauf wurde bis Schritt {0} instabil. {1}</translation>
    </message>
    <message>
        <source>These atoms cannot be pasted. {0}</source>
        <translation>Diese Atome lassen sich nicht einfügen. {0}</translation>
    </message>
    <message>
        <source>There are no atoms to paste. Copy some first.</source>
        <translation>Es gibt keine Atome zum Einfügen. Kopieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>{0}: There is not enough memory to open it.</source>
        <translation>{0}: Zum Öffnen reicht der Speicher nicht aus.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: {0}.</source>
        <translation>Ein temporärer Ordner lässt sich nicht anlegen: {0}.</translation>
    </message>
    <message>
        <source>LAMMPS is needed, and there is no program {0}. Install it (on Debian: apt install lammps), or name it in ATOMARIUM_LAMMPS.</source>
        <translation>LAMMPS wird benötigt, doch es gibt kein Programm {0}. Installieren Sie es (unter Debian: apt install lammps) oder nennen Sie es in ATOMARIUM_LAMMPS.</translation>
    </message>
    <message>
        <source>The launcher {0} is no program on the PATH.</source>
        <translation>Der Starter {0} ist kein Programm im PATH.</translation>
    </message>
    <message>
        <source>LAMMPS failed. {0}</source>
        <translation>LAMMPS ist fehlgeschlagen. {0}</translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation>{0} lässt sich nicht starten: {1}</translation>
    </message>
    <message>
        <source>It was killed or crashed.</source>
        <translation>Es wurde beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>It ended with status {0}.</source>
        <translation>Es endete mit Status {0}.</translation>
    </message>
    <message>
        <source>Cannot render to {0}: the name must end in .png, .svg, .mp4 or .gif.</source>
        <translation>Rendern nach {0} nicht möglich: Der Name muss auf .png, .svg, .mp4 oder .gif enden.</translation>
    </message>
    <message>
        <source>An MP4&apos;s sides must be even, so it is {0}x{1}.</source>
        <translation>Die Seitenlängen eines MP4 müssen gerade sein, daher misst es {0}x{1}.</translation>
    </message>
    <message>
        <source>Cannot read what ffmpeg made: {0}.</source>
        <translation>Die Ausgabe von ffmpeg lässt sich nicht lesen: {0}.</translation>
    </message>
    <message>
        <source>ffmpeg made no video. {0}</source>
        <translation>ffmpeg hat kein Video erzeugt. {0}</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>Das Bild ließ sich nicht als PNG kodieren.</translation>
    </message>
    <message>
        <source>Trails and fields are pixels behind the vectors.</source>
        <translation>Spuren und Felder sind Pixel hinter den Vektoren.</translation>
    </message>
    <message>
        <source>Glow and added light are SVG effects. They differ a little from the view&apos;s, and some programs leave them out.</source>
        <translation>Leuchten und additives Licht sind SVG-Effekte. Sie weichen etwas von der Ansicht ab, und manche Programme lassen sie weg.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The first part of {0} is gone or has changed.</source>
        <translation>Der erste Teil von {0} fehlt oder wurde geändert.</translation>
    </message>
    <message>
        <source>Cannot read {0} to its end.</source>
        <translation>{0} lässt sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>The boundary is {0} along x and {1} along y, so the scene&apos;s is {2} and {3}.</source>
        <translation>Der Rand ist {0} entlang x und {1} entlang y, daher erhält die Szene {2} und {3}.</translation>
    </message>
    <message>
        <source>The bonds became springs, and the file&apos;s special_bonds became exclude_linked = {0}.</source>
        <translation>Aus den Bindungen wurden Federn, und aus special_bonds der Datei wurde exclude_linked = {0}.</translation>
    </message>
    <message>
        <source>The bonds became springs. As under LAMMPS&apos;s default special_bonds, atoms up to three bonds apart feel no pair force; exclude_linked changes that.</source>
        <translation>Aus den Bindungen wurden Federn. Wie beim Standardwert von special_bonds in LAMMPS spüren Atome, die bis zu drei Bindungen auseinanderliegen, keine Paarkraft; exclude_linked ändert das.</translation>
    </message>
    <message>
        <source>The file names no boundary. Along {0} the box hugs its atoms, so the world is open there, and periodic along {1}.</source>
        <translation>Die Datei nennt keinen Rand. Entlang {0} liegt die Box eng an ihren Atomen, daher ist die Welt dort offen und entlang {1} periodisch.</translation>
    </message>
    <message>
        <source>The file names no boundary. The box hugs its atoms, as a shrink-wrapped one does, so the world is open.</source>
        <translation>Die Datei nennt keinen Rand. Die Box liegt eng an ihren Atomen, wie eine mitschrumpfende, daher ist die Welt offen.</translation>
    </message>
    <message>
        <source>A σ of 0 gives no force. It became σ = 1 with ε = 0, which gives none either.</source>
        <translation>Ein σ von 0 ergibt keine Kraft. Daraus wurde σ = 1 mit ε = 0, was ebenfalls keine ergibt.</translation>
    </message>
    <message>
        <source>The periodic box is less than twice as large as the law reaches, which is {0:.6g}. Each atom feels only the nearest image of each other, so energy and pressure differ from those of a larger sample.</source>
        <translation>Die periodische Box ist weniger als doppelt so groß wie die Reichweite des Gesetzes, {0:.6g}. Jedes Atom spürt nur das nächste Abbild jedes anderen, daher weichen Energie und Druck von denen einer größeren Probe ab.</translation>
    </message>
    <message>
        <source>fill.{0} has no room, and adds no atoms. Its places lie outside the box or on other atoms, or its region is too small for the spacing.</source>
        <translation>fill.{0} hat keinen Platz und fügt keine Atome hinzu. Seine Plätze liegen außerhalb der Box oder auf anderen Atomen, oder sein Bereich ist zu klein für den Abstand.</translation>
    </message>
    <message>
        <source>The compressed data ends too early, as it does when a run is stopped. The frames before that are whole.</source>
        <translation>Die komprimierten Daten enden zu früh, wie bei einem abgebrochenen Lauf. Die Bilder davor sind vollständig.</translation>
    </message>
    <message>
        <source>The law is not particle-life, so the save has a matrix of zeros and the defaults of Mohr&apos;s program.</source>
        <translation>Das Gesetz ist nicht particle-life, daher hat der Speicherstand eine Matrix aus Nullen und die Standardwerte von Mohrs Programm.</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} was cut to 1, the most that Mohr&apos;s program takes.</source>
        <translation>Der Radius von {0:.3g} wurde auf 1 gekürzt, den Höchstwert von Mohrs Programm.</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} is below the {1} that Mohr&apos;s program offers.</source>
        <translation>Der Radius von {0:.3g} liegt unter den {1}, die Mohrs Programm anbietet.</translation>
    </message>
    <message>
        <source>Schroeder&apos;s program takes {0} from {1} to {2}, so it will not run this file&apos;s {3} as it stands.</source>
        <translation>Schroeders Programm nimmt {0} von {1} bis {2} an und rechnet daher mit dem Wert {3} dieser Datei nicht unverändert.</translation>
    </message>
    <message>
        <source>The file has momenta and no masses, so each element has its standard mass in daltons, and anything else has 1.</source>
        <translation>Die Datei hat Impulse, aber keine Massen, daher hat jedes Element seine Standardmasse in Dalton und alles andere die Masse 1.</translation>
    </message>
    <message>
        <source>The velocities are the momenta over the masses.</source>
        <translation>Die Geschwindigkeiten sind die Impulse geteilt durch die Massen.</translation>
    </message>
    <message>
        <source>Where the cell is not periodic, it gets bouncing walls.</source>
        <translation>Wo die Zelle nicht periodisch ist, erhält sie reflektierende Wände.</translation>
    </message>
    <message>
        <source>The last line has no end. If the file was cut short, digits may be missing after &quot;{0}&quot;.</source>
        <translation>Die letzte Zeile hat kein Zeilenende. Falls die Datei abgeschnitten wurde, können nach „{0}“ Ziffern fehlen.</translation>
    </message>
    <message>
        <source>Unknown column &quot;{0}&quot;. There are {1}.</source>
        <translation>Unbekannte Spalte „{0}“. Es gibt {1}.</translation>
    </message>
    <message>
        <source>The law has {0} constants, and the GPU takes {1}.</source>
        <translation>Das Gesetz hat {0} Konstanten, und die GPU nimmt {1} an.</translation>
    </message>
    <message>
        <source>The device {0} was lost. Its driver may have restarted it.</source>
        <translation>Das Gerät {0} ist ausgefallen. Vielleicht hat sein Treiber es neu gestartet.</translation>
    </message>
    <message>
        <source>The memory of the device {0} is full.</source>
        <translation>Der Speicher des Geräts {0} ist voll.</translation>
    </message>
    <message>
        <source>The device {0} failed with Vulkan&apos;s error {1}.</source>
        <translation>Das Gerät {0} ist mit dem Vulkan-Fehler {1} gescheitert.</translation>
    </message>
    <message>
        <source>{0}, a software driver</source>
        <translation>{0}, ein Softwaretreiber</translation>
    </message>
    <message>
        <source>The device is &quot;{0}&quot;, but must be cpu, gpu or a number.</source>
        <translation>Das Gerät ist „{0}“, muss aber cpu, gpu oder eine Nummer sein.</translation>
    </message>
    <message>
        <source>There is no Vulkan device. Install libvulkan1 and your card&apos;s driver: mesa-vulkan-drivers for AMD and Intel, or NVIDIA&apos;s own.</source>
        <translation>Es gibt kein Vulkan-Gerät. Installieren Sie libvulkan1 und den Treiber Ihrer Karte: mesa-vulkan-drivers für AMD und Intel oder den von NVIDIA.</translation>
    </message>
    <message>
        <source>There is no device {0}. The last one is number {1}.</source>
        <translation>Es gibt kein Gerät {0}. Das letzte hat die Nummer {1}.</translation>
    </message>
    <message>
        <source>An atom lies further than {0:.3g} from the origin, which is beyond the GPU&apos;s coordinates.</source>
        <translation>Ein Atom liegt weiter als {0:.3g} vom Ursprung entfernt und damit außerhalb der Koordinaten der GPU.</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is thousands of times the atoms&apos; spacing, and too far for the GPU&apos;s coordinates.</source>
        <translation>Das Gesetz reicht {0:.6g} weit. Das sind Tausende Atomabstände und zu weit für die Koordinaten der GPU.</translation>
    </message>
    <message>
        <source>The scene&apos;s crowds or rods need longer loops than the device {0} allows.</source>
        <translation>Die dichten Mengen oder Stäbe der Szene brauchen längere Schleifen, als das Gerät {0} erlaubt.</translation>
    </message>
    <message>
        <source>A shader could not be compiled: {0}</source>
        <translation>Ein Shader ließ sich nicht kompilieren: {0}</translation>
    </message>
    <message>
        <source>The scene needs a buffer of {0:.0f} MiB, and the device {1} allows {2:.0f} MiB (maxStorageBufferRange).</source>
        <translation>Die Szene braucht einen Puffer von {0:.0f} MiB, und das Gerät {1} erlaubt {2:.0f} MiB (maxStorageBufferRange).</translation>
    </message>
    <message>
        <source>The scene needs {0:.0f} MiB of memory, and the device {1} has {2:.0f} MiB.</source>
        <translation>Die Szene braucht {0:.0f} MiB Speicher, und das Gerät {1} hat {2:.0f} MiB.</translation>
    </message>
    <message>
        <source>A step needs {0} buffers, and the device {1} binds {2} (maxPerStageDescriptorStorageBuffers).</source>
        <translation>Ein Schritt braucht {0} Puffer, und das Gerät {1} bindet {2} (maxPerStageDescriptorStorageBuffers).</translation>
    </message>
    <message>
        <source>The deck in {0} was made for another scene: &quot;{1}&quot; differs.</source>
        <translation>Die Eingabedateien in {0} wurden für eine andere Szene erstellt: „{1}“ weicht ab.</translation>
    </message>
    <message>
        <source>The deck in {0} was made with {1} = {2}, and this command has {3}. Give the options that made it, or make it anew.</source>
        <translation>Die Eingabedateien in {0} wurden mit {1} = {2} erstellt, und dieser Befehl hat {3}. Geben Sie dieselben Optionen an, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>the law {0} (it runs {1})</source>
        <translation>das Gesetz {0} (es rechnet {1})</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as the law reaches</source>
        <translation>eine periodische Box, die weniger als doppelt so groß ist wie die Reichweite des Gesetzes</translation>
    </message>
    <message>
        <source>a protocol that changes exclude_linked</source>
        <translation>ein Protokoll, das exclude_linked ändert</translation>
    </message>
    <message>
        <source>The deck has no {0}, so it was not checked that its parameters are these.</source>
        <translation>Den Eingabedateien fehlt {0}, daher wurde nicht geprüft, ob ihre Parameter diese sind.</translation>
    </message>
    <message>
        <source>Pair σ</source>
        <translation>Paar-σ</translation>
    </message>
    <message>
        <source>Pair ε</source>
        <translation>Paar-ε</translation>
    </message>
    <message>
        <source>Long chains of rods may also need more rod_passes.</source>
        <translation>Lange Ketten aus Stäben brauchen vielleicht auch mehr rod_passes.</translation>
    </message>
    <message>
        <source>Translational kinetic energy over the number of free atoms. Under a molecular law, each rigid rod takes half an atom off that number.</source>
        <translation>Die kinetische Energie der Translation geteilt durch die Zahl der freien Atome. Bei einem molekularen Gesetz zieht jeder starre Stab ein halbes Atom von dieser Zahl ab.</translation>
    </message>
    <message>
        <source>So many links meet that each atom lies a few links from thousands of others. Lower exclude_linked.</source>
        <translation>Es treffen so viele Verbindungen zusammen, dass jedes Atom nur wenige Verbindungen von Tausenden anderen entfernt ist. Verringern Sie exclude_linked.</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Gives the top and the bottom a boundary of their own, as a channel or a slab needs. Left unset, they have that of the sides.</source>
        <translation>Gibt oben und unten einen eigenen Rand, wie ihn ein Kanal oder eine Schicht braucht. Ohne Angabe gilt der Rand der Seiten.</translation>
    </message>
    <message>
        <source>Like the sides</source>
        <translation>Wie die Seiten</translation>
    </message>
    <message>
        <source>The strength of the spring that begins 0.5 inside each wall. Left unset, it is 50, or less if the time step is too long for that.</source>
        <translation>Die Stärke der Feder, die 0,5 vor jeder Wand beginnt. Ohne Angabe ist sie 50, oder weniger, wenn der Zeitschritt dafür zu lang ist.</translation>
    </message>
    <message>
        <source>How often the rods are corrected in a step. More make long chains stiffer. A molecular law corrects them until they fit, at most five times as often.</source>
        <translation>Wie oft die Stäbe pro Schritt korrigiert werden. Mehr macht lange Ketten steifer. Ein molekulares Gesetz korrigiert sie, bis sie passen, höchstens fünfmal so oft.</translation>
    </message>
    <message>
        <source>Exclude linked</source>
        <translation>Verbundene ausnehmen</translation>
    </message>
    <message>
        <source>Pair cutoff</source>
        <translation>Paar-Cutoff</translation>
    </message>
    <message>
        <source>The cutoff for each pair of species. An empty cell takes the law&apos;s.</source>
        <translation>Der Cutoff für jedes Sortenpaar. Eine leere Zelle nimmt den des Gesetzes.</translation>
    </message>
    <message>
        <source>The device {0} cannot draw with 32-bit numbers.</source>
        <translation>Das Gerät {0} kann nicht mit 32-Bit-Zahlen zeichnen.</translation>
    </message>
    <message>
        <source>The emitters add up to {0} atoms a step, and under this law the GPU takes {1}.</source>
        <translation>Die Emitter fügen bis zu {0} Atome pro Schritt hinzu, und bei diesem Gesetz nimmt die GPU {1} an.</translation>
    </message>
    <message>
        <source>The atoms are too crowded for the GPU. It takes {0} within the law&apos;s reach of one place, and fewer if many places are crowded.</source>
        <translation>Die Atome liegen zu dicht für die GPU. Sie nimmt {0} in Reichweite des Gesetzes um eine Stelle an, und weniger, wenn es an vielen Stellen eng ist.</translation>
    </message>
    <message>
        <source>These rules hold for a whole world, and were different where the atoms came from: {0}. To keep them, use Open Selection in a New World there.</source>
        <translation>Diese Regeln gelten für eine ganze Welt und waren dort anders, wo die Atome herkommen: {0}. Mit „Auswahl in einer neuen Welt öffnen“ bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>The thermostat damps all motion, so this heat will fade. Set its kind to None to keep it.</source>
        <translation>Der Thermostat dämpft jede Bewegung, daher wird diese Wärme abklingen. Mit der Art „Keiner“ bleibt sie erhalten.</translation>
    </message>
    <message>
        <source>The thermostat also acts on other atoms, so it stays as it is and will bring these back. Make them a group to give them a thermostat of their own.</source>
        <translation>Der Thermostat wirkt auch auf andere Atome. Er bleibt daher, wie er ist, und holt diese zurück. Als Gruppe können sie einen eigenen Thermostat bekommen.</translation>
    </message>
    <message>
        <source>The protocol sets the thermostat, which will bring the atoms back. Switch the protocol off to take over.</source>
        <translation>Das Protokoll stellt den Thermostat, der die Atome zurückholen wird. Schalten Sie das Protokoll aus, um selbst zu übernehmen.</translation>
    </message>
    <message>
        <source>a formula that is not finite at the distance {0:.4g}</source>
        <translation>eine Formel, die beim Abstand {0:.4g} nicht endlich ist</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>Zahl der Cluster</translation>
    </message>
    <message>
        <source>Largest cluster</source>
        <translation>Größter Cluster</translation>
    </message>
    <message>
        <source>Mean cluster</source>
        <translation>Mittlerer Cluster</translation>
    </message>
    <message>
        <source>The box is periodic, so Coulomb&apos;s force takes a cutoff of {0:.4g}.</source>
        <translation>Die Box ist periodisch, daher erhält die Coulomb-Kraft einen Cutoff von {0:.4g}.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s cutoff is more than half of the periodic box. Each charge feels only the nearest image of each other.</source>
        <translation>Der Coulomb-Cutoff übersteigt die Hälfte der periodischen Box. Jede Ladung spürt nur das nächste Abbild jeder anderen.</translation>
    </message>
    <message>
        <source>line {0}, character {1}</source>
        <translation>Zeile {0}, Zeichen {1}</translation>
    </message>
    <message>
        <source>character {0}</source>
        <translation>Zeichen {0}</translation>
    </message>
    <message>
        <source>The formula is not a number at the distance {0:.4g}.</source>
        <translation>Die Formel ergibt beim Abstand {0:.4g} keine Zahl.</translation>
    </message>
    <message>
        <source>Two atoms at the distance {0:.4g} have no finite energy, since the formula has none at the cutoff, {1:.4g}.</source>
        <translation>Zwei Atome im Abstand {0:.4g} haben keine endliche Energie, da die Formel am Cutoff {1:.4g} keine hat.</translation>
    </message>
    <message>
        <source>The formula&apos;s force is infinite, or too large to compute, at the distance {0:.4g}.</source>
        <translation>Die Kraft der Formel ist beim Abstand {0:.4g} unendlich oder zu groß zum Rechnen.</translation>
    </message>
    <message>
        <source>An angle needs three different atoms.</source>
        <translation>Ein Winkel braucht drei verschiedene Atome.</translation>
    </message>
    <message>
        <source>No two links meet among these atoms. Link them first.</source>
        <translation>Unter diesen Atomen treffen sich keine zwei Verbindungen. Verbinden Sie sie zuerst.</translation>
    </message>
    <message>
        <source>A rigid body takes from 2 to {0} atoms.</source>
        <translation>Ein starrer Körper hat 2 bis {0} Atome.</translation>
    </message>
    <message>
        <source>These atoms lived under {0}, whose rules cannot come along to {1}.</source>
        <translation>Diese Atome lebten unter {0}, dessen Regeln nicht zu {1} mitkommen können.</translation>
    </message>
    <message>
        <source>The new species have brought the rules among them. They have none yet toward the others of this world.</source>
        <translation>Die neuen Sorten haben die Regeln untereinander mitgebracht. Gegenüber den anderen dieser Welt haben sie noch keine.</translation>
    </message>
    <message>
        <source>Some of their reactions have stayed behind, since they would also change the species that were here.</source>
        <translation>Einige ihrer Reaktionen sind zurückgeblieben, da sie auch die Sorten verändern würden, die schon hier waren.</translation>
    </message>
    <message>
        <source>The force between electric charges was different where the atoms came from.</source>
        <translation>Die Kraft zwischen elektrischen Ladungen war dort anders, wo die Atome herkommen.</translation>
    </message>
    <message>
        <source>Sources, fields and the protocol have stayed behind.</source>
        <translation>Quellen, Felder und das Protokoll sind zurückgeblieben.</translation>
    </message>
    <message>
        <source>Grip {0}</source>
        <translation>Griff {0}</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>The number of one of the scene&apos;s stamps. The fill then places copies of it at random turns, and the count and the spacing are theirs.</source>
        <translation>Die Nummer eines Stempels der Szene. Die Füllung setzt dann zufällig gedrehte Kopien davon, und Anzahl und Abstand gelten für diese.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>Eine ganze Zahl, die Reaktionen lesen und ändern.</translation>
    </message>
    <message>
        <source>This law is more than a formula can say.</source>
        <translation>Dieses Gesetz lässt sich nicht als Formel schreiben.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} reactions.</source>
        <translation>Eine Szene fasst höchstens {0} Reaktionen.</translation>
    </message>
    <message>
        <source>{0} copies of the stamp have more atoms, links or angles than a scene holds.</source>
        <translation>{0} Kopien des Stempels haben mehr Atome, Verbindungen oder Winkel, als eine Szene fasst.</translation>
    </message>
    <message>
        <source>{0}stamp is {1}, but the scene has {2} stamps, counted from 0.</source>
        <translation>{0}stamp ist {1}, aber die Szene hat {2} Stempel, von 0 an gezählt.</translation>
    </message>
    <message>
        <source>atoms.state is {0} for atom {1}, but must be a whole number from 0 to {2}.</source>
        <translation>atoms.state ist {0} für Atom {1}, muss aber eine ganze Zahl von 0 bis {2} sein.</translation>
    </message>
    <message>
        <source>By step {0}, the replay differs from the recorded run, as it does on another kind of device or in another version. It jumps back on course at each moment that the scene has kept.</source>
        <translation>Bei Schritt {0} weicht die Wiedergabe vom aufgezeichneten Lauf ab, wie auf einer anderen Art von Gerät oder in einer anderen Version. Bei jedem Moment, den die Szene bewahrt hat, springt sie auf den Kurs zurück.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>Coulomb-Kraft</translation>
    </message>
    <message>
        <source>K must not be negative, and theta0 must be from 0 to 180.</source>
        <translation>K darf nicht negativ sein, und theta0 muss zwischen 0 und 180 liegen.</translation>
    </message>
    <message>
        <source>An angle without harmonic coefficients keeps its present size, with stiffness {0}.</source>
        <translation>Ein Winkel ohne harmonische Koeffizienten behält seine jetzige Größe, mit der Steifigkeit {0}.</translation>
    </message>
    <message>
        <source>The atoms have more than {0} pairs of type and charge, and each would need a species.</source>
        <translation>Die Atome haben mehr als {0} Paare aus Typ und Ladung, und jedes bräuchte eine Sorte.</translation>
    </message>
    <message>
        <source>Atoms of one type differ in charge, so each charge became a species.</source>
        <translation>Atome eines Typs haben verschiedene Ladungen, daher wurde jede Ladung zu einer Sorte.</translation>
    </message>
    <message>
        <source>A data file does not say how charges interact. They got Coulomb&apos;s force with strength 1 and no screening; the section coulomb changes that.</source>
        <translation>Eine Datendatei sagt nicht, wie Ladungen wechselwirken. Sie erhielten die Coulomb-Kraft mit Stärke 1 und ohne Abschirmung; der Abschnitt coulomb ändert das.</translation>
    </message>
    <message>
        <source>It leaves out the angles that are switched off.</source>
        <translation>Ausgeschaltete Winkel werden weggelassen.</translation>
    </message>
    <message>
        <source>The atoms have their charges, but LAMMPS needs a pair style for Coulomb&apos;s force. A deck has Atomarium&apos;s own.</source>
        <translation>Die Atome haben ihre Ladungen, aber LAMMPS braucht einen pair style für die Coulomb-Kraft. Exportierte Eingabedateien enthalten den von Atomarium.</translation>
    </message>
    <message>
        <source>The atom style is {0}. Atomarium reads atomic, bond, angle, molecular, charge and full.</source>
        <translation>Der Atomstil ist {0}. Atomarium liest atomic, bond, angle, molecular, charge und full.</translation>
    </message>
    <message>
        <source>The experiment&apos;s start would take more than {0} MiB, so the file holds only the present step.</source>
        <translation>Der Anfang des Experiments bräuchte mehr als {0} MiB, daher enthält die Datei nur den jetzigen Schritt.</translation>
    </message>
    <message>
        <source>The experiment&apos;s edits would take more than {0} MiB, so the file holds its start, and steps {1} to {2}.</source>
        <translation>Die Änderungen des Experiments bräuchten mehr als {0} MiB, daher enthält die Datei seinen Anfang und die Schritte {1} bis {2}.</translation>
    </message>
    <message>
        <source>{0} must have no experiment and no fill of its own.</source>
        <translation>{0} darf kein eigenes experiment und kein eigenes fill haben.</translation>
    </message>
    <message>
        <source>{0} needs atoms, and as many values.</source>
        <translation>{0} braucht atoms und ebenso viele values.</translation>
    </message>
    <message>
        <source>{0}.scene is missing.</source>
        <translation>{0}.scene fehlt.</translation>
    </message>
    <message>
        <source>Its steps must rise from its start to its end.</source>
        <translation>Seine Schritte müssen vom Anfang bis zum Ende steigen.</translation>
    </message>
    <message>
        <source>It belongs to step {0}, and the scene is at step {1}.</source>
        <translation>Es gehört zu Schritt {0}, und die Szene steht bei Schritt {1}.</translation>
    </message>
    <message>
        <source>reactions.{0}.heat has no effect unless balance is true.</source>
        <translation>reactions.{0}.heat wirkt nur, wenn balance true ist.</translation>
    </message>
    <message>
        <source>reaction_counts must hold numbers from 0 up.</source>
        <translation>reaction_counts muss Zahlen ab 0 enthalten.</translation>
    </message>
    <message>
        <source>The scene opens without its experiment. {0}</source>
        <translation>Die Szene öffnet sich ohne ihr Experiment. {0}</translation>
    </message>
    <message>
        <source>The law needs either law.energy or law.force, and not both.</source>
        <translation>Das Gesetz braucht entweder law.energy oder law.force, aber nicht beides.</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} stamps.</source>
        <translation>fill.{0} hat nur Platz für {1} seiner {2} Stempel.</translation>
    </message>
    <message>
        <source>states</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>the angles between atoms</source>
        <translation>die Winkel zwischen Atomen</translation>
    </message>
    <message>
        <source>electric charges</source>
        <translation>elektrische Ladungen</translation>
    </message>
    <message>
        <source>{0} atoms are too many for each to feel every charge. Set coulomb.cutoff.</source>
        <translation>{0} Atome sind zu viele, als dass jedes jede Ladung spüren könnte. Setzen Sie coulomb.cutoff.</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as coulomb.cutoff</source>
        <translation>eine periodische Box, die weniger als doppelt so groß ist wie coulomb.cutoff</translation>
    </message>
    <message>
        <source>more than {0} charged species under a coulomb.cutoff</source>
        <translation>mehr als {0} geladene Sorten mit einem coulomb.cutoff</translation>
    </message>
    <message>
        <source>a protocol that switches on Coulomb&apos;s force without a cutoff</source>
        <translation>ein Protokoll, das die Coulomb-Kraft ohne Cutoff einschaltet</translation>
    </message>
    <message>
        <source>a formula that differs among more than {0} species</source>
        <translation>eine Formel, die sich zwischen mehr als {0} Sorten unterscheidet</translation>
    </message>
    <message>
        <source>a force that two species do not return to each other</source>
        <translation>eine Kraft, die zwei Sorten einander nicht erwidern</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>A law of your own. Type an energy or a force, and watch it act as you type. Each name in it becomes a slider.</source>
        <translation>Ein eigenes Gesetz. Tippen Sie eine Energie oder eine Kraft ein und sehen Sie sie schon beim Tippen wirken. Jeder Name darin wird zu einem Regler.</translation>
    </message>
    <message>
        <source>A reaction has one measurement, as in reactions.0.count.</source>
        <translation>Eine Reaktion hat nur eine Messgröße, wie in reactions.0.count.</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} reactions, numbered from 0.</source>
        <translation>{0} lässt sich nicht messen: Die Szene hat {1} Reaktionen, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>A chart holds at most {0} curves.</source>
        <translation>Ein Diagramm fasst höchstens {0} Kurven.</translation>
    </message>
    <message>
        <source>The force that the sample carries between a group&apos;s pinned atoms and other pinned ones. It is 0 once the sample has parted.</source>
        <translation>Die Kraft, die die Probe zwischen den fixierten Atomen einer Gruppe und anderen fixierten trägt. Sie ist 0, sobald die Probe gerissen ist.</translation>
    </message>
    <message>
        <source>On a group&apos;s pinned atoms. It includes the friction of a thermostat on all that they tow.</source>
        <translation>Auf die fixierten Atome einer Gruppe. Sie enthält die Reibung eines Thermostats an allem, was sie mitziehen.</translation>
    </message>
    <message>
        <source>Angle energy</source>
        <translation>Winkelenergie</translation>
    </message>
    <message>
        <source>The part of the potential energy that angles hold.</source>
        <translation>Der Teil der potenziellen Energie, der in Winkeln steckt.</translation>
    </message>
    <message>
        <source>Radius of gyration</source>
        <translation>Gyrationsradius</translation>
    </message>
    <message>
        <source>The root mean square distance of the atoms from their middle.</source>
        <translation>Der quadratisch gemittelte Abstand der Atome von ihrer Mitte.</translation>
    </message>
    <message>
        <source>Linked molecules</source>
        <translation>Verbundene Moleküle</translation>
    </message>
    <message>
        <source>The molecules that links hold together, however near others come.</source>
        <translation>Die Moleküle, die Verbindungen zusammenhalten, gleich wie nah andere kommen.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>The molecules that contain a group&apos;s species, linked as they are in the group, and have at most twice its atoms.</source>
        <translation>Die Moleküle, die die Sorten einer Gruppe so verbunden enthalten wie die Gruppe und höchstens doppelt so viele Atome haben.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>How often the rules have fired so far.</source>
        <translation>Wie oft die Regeln bisher gegriffen haben.</translation>
    </message>
    <message>
        <source>Load along x</source>
        <translation>Last entlang x</translation>
    </message>
    <message>
        <source>Load along y</source>
        <translation>Last entlang y</translation>
    </message>
    <message>
        <source>Angle at rest</source>
        <translation>Ruhewinkel</translation>
    </message>
    <message>
        <source>The angle at the middle atom. Left unset, it is the present one.</source>
        <translation>Der Winkel am mittleren Atom. Ohne Angabe gilt der jetzige.</translation>
    </message>
    <message>
        <source>The torque for each radian by which the angle is bent.</source>
        <translation>Das Drehmoment je Radiant, um den der Winkel verbogen ist.</translation>
    </message>
    <message>
        <source>Further curves</source>
        <translation>Weitere Kurven</translation>
    </message>
    <message>
        <source>Further values of y, or for a distribution of &quot;of&quot;, between commas. There, all stands for all atoms.</source>
        <translation>Weitere Werte von y, bei einer Verteilung von &quot;of&quot;, durch Kommas getrennt. Dort steht all für alle Atome.</translation>
    </message>
    <message>
        <source>Each point is drawn as the mean of so many neighbouring ones.</source>
        <translation>Jeder Punkt wird als Mittel so vieler benachbarter gezeichnet.</translation>
    </message>
    <message>
        <source>Atoms up to this many links apart do not feel each other&apos;s pair force. It holds under Lennard-Jones, Morse, soft discs and formulas.</source>
        <translation>Atome, die bis zu so viele Verbindungen auseinanderliegen, spüren keine Paarkraft voneinander. Das gilt bei Lennard-Jones, Morse, weichen Scheiben und Formeln.</translation>
    </message>
    <message>
        <source>Electric charge</source>
        <translation>Elektrische Ladung</translation>
    </message>
    <message>
        <source>Like charges repel each other, and unlike ones attract.</source>
        <translation>Gleiche Ladungen stoßen einander ab, ungleiche ziehen sich an.</translation>
    </message>
    <message>
        <source>The energy of two unit charges at a distance of 1.</source>
        <translation>Die Energie zweier Einheitsladungen im Abstand 1.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Abschirmung</translation>
    </message>
    <message>
        <source>Over this distance the energy fades by a further factor of e, as it does in salt water. Left unset, there is no screening.</source>
        <translation>Über diese Strecke fällt die Energie um einen weiteren Faktor e, wie in Salzwasser. Ohne Angabe gibt es keine Abschirmung.</translation>
    </message>
    <message>
        <source>Force and energy fall smoothly to 0 at this distance. Left unset, every pair counts, except in a periodic box.</source>
        <translation>Kraft und Energie fallen bei diesem Abstand stetig auf 0. Ohne Angabe zählt jedes Paar, außer in einer periodischen Box.</translation>
    </message>
    <message>
        <source>The column {0} cannot hold {1}.</source>
        <translation>Die Spalte {0} kann {1} nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The atoms have no column &quot;{0}&quot; that could be changed.</source>
        <translation>Die Atome haben keine Spalte „{0}“, die sich ändern ließe.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Die Formel ist leer.</translation>
    </message>
    <message>
        <source>The formula itself comes first, without a name and an equals sign. Definitions follow it after semicolons.</source>
        <translation>Zuerst kommt die Formel selbst, ohne Namen und Gleichheitszeichen. Definitionen folgen ihr nach Semikolons.</translation>
    </message>
    <message>
        <source>A semicolon must be followed by a definition, such as q = 1/r.</source>
        <translation>Auf ein Semikolon muss eine Definition folgen, etwa q = 1/r.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a meaning already. Choose another name.</source>
        <translation>„{0}“ hat schon eine Bedeutung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined twice.</source>
        <translation>„{0}“ ist zweimal definiert.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined in terms of itself.</source>
        <translation>„{0}“ ist durch sich selbst definiert.</translation>
    </message>
    <message>
        <source>A semicolon is missing before &quot;{0}&quot;.</source>
        <translation>Vor „{0}“ fehlt ein Semikolon.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>A comma only parts the values of a function. Write a number with a point, as in 0.5.</source>
        <translation>Ein Komma trennt nur die Werte einer Funktion. Schreiben Sie Zahlen mit Punkt, wie 0.5.</translation>
    </message>
    <message>
        <source>Write == to compare, and put a semicolon before a definition.</source>
        <translation>Schreiben Sie == zum Vergleichen, und setzen Sie vor eine Definition ein Semikolon.</translation>
    </message>
    <message>
        <source>An operator such as * is missing before &quot;{0}&quot;.</source>
        <translation>Vor „{0}“ fehlt ein Operator wie *.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Multiply them, as in (a &lt; r)*(r &lt; b).</source>
        <translation>Vergleiche lassen sich nicht verketten. Multiplizieren Sie sie, wie in (a &lt; r)*(r &lt; b).</translation>
    </message>
    <message>
        <source>A formula may be nested at most {0} levels deep.</source>
        <translation>Eine Formel darf höchstens {0} Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>Am Ende fehlt eine Zahl oder ein Name.</translation>
    </message>
    <message>
        <source>A number or a name is missing before &quot;{0}&quot;.</source>
        <translation>Vor „{0}“ fehlt eine Zahl oder ein Name.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no function. Did you mean &quot;{1}&quot;, or is a * missing?</source>
        <translation>„{0}“ ist keine Funktion. Meinten Sie „{1}“, oder fehlt ein *?</translation>
    </message>
    <message>
        <source>The number of values for &quot;{0}&quot; must be {1}, and is {2}.</source>
        <translation>Die Anzahl der Werte für „{0}“ muss {1} sein, ist aber {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is a function, and needs brackets after it.</source>
        <translation>„{0}“ ist eine Funktion und braucht Klammern dahinter.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no trait of an atom. Did you mean &quot;{1}&quot;?</source>
        <translation>„{0}“ ist keine Eigenschaft eines Atoms. Meinten Sie „{1}“?</translation>
    </message>
    <message>
        <source>A formula may have at most {0} parameters.</source>
        <translation>Eine Formel darf höchstens {0} Parameter haben.</translation>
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
        <translation>Gauß-Kern</translation>
    </message>
    <message>
        <source>Square shoulder</source>
        <translation>Rechteckschulter</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>Zwei Mulden</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Eine Jagd</translation>
    </message>
    <message>
        <source>Write a power as r^2.</source>
        <translation>Schreiben Sie eine Potenz als r^2.</translation>
    </message>
    <message>
        <source>A formula cannot hold &quot;{0}&quot;.</source>
        <translation>Eine Formel kann „{0}“ nicht enthalten.</translation>
    </message>
    <message>
        <source>A formula cannot hold this character.</source>
        <translation>Eine Formel kann dieses Zeichen nicht enthalten.</translation>
    </message>
    <message>
        <source>A formula may have at most {0} characters.</source>
        <translation>Eine Formel darf höchstens {0} Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no number that can be used.</source>
        <translation>„{0}“ ist keine verwendbare Zahl.</translation>
    </message>
    <message>
        <source>law.energy gives &quot;{0}&quot; and &quot;{1}&quot; different energies with each other. Treat _i and _j alike, or write it as a force.</source>
        <translation>law.energy gibt „{0}“ und „{1}“ verschiedene Energien miteinander. Behandeln Sie _i und _j gleich, oder schreiben Sie eine Kraft.</translation>
    </message>
    <message>
        <source>law.ranges.{0} must have its lower end first.</source>
        <translation>Bei law.ranges.{0} muss das untere Ende zuerst stehen.</translation>
    </message>
    <message>
        <source>A parameter of the formula.</source>
        <translation>Ein Parameter der Formel.</translation>
    </message>
    <message>
        <source>Range of {0}</source>
        <translation>Bereich von {0}</translation>
    </message>
    <message>
        <source>The span of its slider, and of rolling and breeding.</source>
        <translation>Die Spanne seines Reglers sowie des Würfelns und Züchtens.</translation>
    </message>
    <message>
        <source>law.{0}, at {1}: {2}</source>
        <translation>law.{0}, bei {1}: {2}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no value in law.parameters. Did you mean &quot;{1}&quot;?</source>
        <translation>„{0}“ hat keinen Wert in law.parameters. Meinten Sie „{1}“?</translation>
    </message>
    <message>
        <source>The energy of two atoms at the distance r, as a formula.</source>
        <translation>Die Energie zweier Atome im Abstand r, als Formel.</translation>
    </message>
    <message>
        <source>In place of an energy, the force toward the partner, as a formula.</source>
        <translation>Statt einer Energie die Kraft zum Partner hin, als Formel.</translation>
    </message>
    <message>
        <source>law.parameters has &quot;{0}&quot;, which cannot be the name of a parameter.</source>
        <translation>law.parameters enthält „{0}“, was kein Name eines Parameters sein kann.</translation>
    </message>
    <message>
        <source>Names on atoms</source>
        <translation>Namen auf Atomen</translation>
    </message>
    <message>
        <source>Writes the species on each atom that is large enough. A symbol is a name of up to three letters, or else a letter that stands for the name.</source>
        <translation>Schreibt die Sorte auf jedes Atom, das groß genug ist. Ein Symbol ist ein Name aus bis zu drei Buchstaben oder sonst ein Buchstabe, der für den Namen steht.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Whole names</source>
        <translation>Ganze Namen</translation>
    </message>
    <message>
        <source>State numbers</source>
        <translation>Zustandszahlen</translation>
    </message>
    <message>
        <source>Writes each atom&apos;s state on it, where there is room.</source>
        <translation>Schreibt auf jedes Atom seinen Zustand, wo Platz ist.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All but 0</source>
        <translation>Alle außer 0</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Blitze</translation>
    </message>
    <message>
        <source>How long the flash of a reaction takes to fade. With 0, there is none.</source>
        <translation>Wie lange der Blitz einer Reaktion zum Verblassen braucht. Bei 0 gibt es keinen.</translation>
    </message>
    <message>
        <source>A protocol cannot change the formula itself. Let it change one of the formula&apos;s parameters.</source>
        <translation>Ein Protokoll kann die Formel selbst nicht ändern. Lassen Sie es einen ihrer Parameter ändern.</translation>
    </message>
    <message>
        <source>The species that this atom must have. Left unset, any.</source>
        <translation>Die Sorte, die dieses Atom haben muss. Ohne Angabe jede.</translation>
    </message>
    <message>
        <source>The state that this atom must have. Left unset, any.</source>
        <translation>Der Zustand, den dieses Atom haben muss. Ohne Angabe jeder.</translation>
    </message>
    <message>
        <source>The species that it gets. Left unset, it stays.</source>
        <translation>Die Sorte, die es bekommt. Ohne Angabe bleibt sie.</translation>
    </message>
    <message>
        <source>The state that it gets. Left unset, it stays.</source>
        <translation>Der Zustand, den es bekommt. Ohne Angabe bleibt er.</translation>
    </message>
    <message>
        <source>One atom alone</source>
        <translation>Ein Atom allein</translation>
    </message>
    <message>
        <source>Only the first atom takes part, as in a decay.</source>
        <translation>Nur das erste Atom nimmt teil, wie bei einem Zerfall.</translation>
    </message>
    <message>
        <source>First species</source>
        <translation>Erste Sorte</translation>
    </message>
    <message>
        <source>First state</source>
        <translation>Erster Zustand</translation>
    </message>
    <message>
        <source>Second species</source>
        <translation>Zweite Sorte</translation>
    </message>
    <message>
        <source>Second state</source>
        <translation>Zweiter Zustand</translation>
    </message>
    <message>
        <source>Of one species</source>
        <translation>Von einer Sorte</translation>
    </message>
    <message>
        <source>The two atoms must have the same species.</source>
        <translation>Die beiden Atome müssen dieselbe Sorte haben.</translation>
    </message>
    <message>
        <source>Linked before</source>
        <translation>Vorher verbunden</translation>
    </message>
    <message>
        <source>Whether the two must be linked, or must not be. Linked atoms react at any distance.</source>
        <translation>Ob die beiden verbunden sein müssen oder es nicht sein dürfen. Verbundene Atome reagieren in jedem Abstand.</translation>
    </message>
    <message>
        <source>First species after</source>
        <translation>Erste Sorte danach</translation>
    </message>
    <message>
        <source>First state after</source>
        <translation>Erster Zustand danach</translation>
    </message>
    <message>
        <source>Second species after</source>
        <translation>Zweite Sorte danach</translation>
    </message>
    <message>
        <source>Second state after</source>
        <translation>Zweiter Zustand danach</translation>
    </message>
    <message>
        <source>Linked after</source>
        <translation>Danach verbunden</translation>
    </message>
    <message>
        <source>Whether the two are linked afterwards. Left unset, that stays.</source>
        <translation>Ob die beiden danach verbunden sind. Ohne Angabe bleibt es, wie es ist.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The probability that it happens, in each step in which it can.</source>
        <translation>Die Wahrscheinlichkeit, dass sie geschieht, in jedem Schritt, in dem sie es kann.</translation>
    </message>
    <message>
        <source>How near the two must come. Left unset, 1.2 times their distance at rest.</source>
        <translation>Wie nah sich die beiden kommen müssen. Ohne Angabe das 1,2-Fache ihres Ruheabstands.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>The two must approach with this much energy along their line. An atom alone must have it as kinetic energy.</source>
        <translation>Die beiden müssen sich mit so viel Energie entlang ihrer Verbindungslinie nähern. Ein Atom allein muss sie als kinetische Energie haben.</translation>
    </message>
    <message>
        <source>Balance the energy</source>
        <translation>Energie bilanzieren</translation>
    </message>
    <message>
        <source>The atoms&apos; motion pays for the change of potential energy, and gains the heat. What cannot be paid for does not happen.</source>
        <translation>Die Bewegung der Atome bezahlt die Änderung der potenziellen Energie und erhält die Wärme. Was nicht bezahlt werden kann, geschieht nicht.</translation>
    </message>
    <message>
        <source>Heat of reaction</source>
        <translation>Reaktionswärme</translation>
    </message>
    <message>
        <source>With a balance, the total energy rises by this each time.</source>
        <translation>Mit Bilanz steigt die Gesamtenergie jedes Mal um diesen Betrag.</translation>
    </message>
    <message>
        <source>Link&apos;s length</source>
        <translation>Länge der Verbindung</translation>
    </message>
    <message>
        <source>The length of the new spring. Left unset, the atoms&apos; distance at rest.</source>
        <translation>Die Länge der neuen Feder. Ohne Angabe der Ruheabstand der Atome.</translation>
    </message>
    <message>
        <source>Link&apos;s stiffness</source>
        <translation>Steifigkeit der Verbindung</translation>
    </message>
    <message>
        <source>The stiffness of the new spring.</source>
        <translation>Die Steifigkeit der neuen Feder.</translation>
    </message>
    <message>
        <source>reactions.{0}.range is {1:.6g}, which is too far for exact forces. Lower it to {2:.6g} or less.</source>
        <translation>reactions.{0}.range ist {1:.6g} und damit zu weit für genaue Kräfte. Senken Sie den Wert auf höchstens {2:.6g}.</translation>
    </message>
    <message>
        <source>reactions.{0}.{1} is {2}, but the last species is number {3}.</source>
        <translation>reactions.{0}.{1} ist {2}, aber die letzte Sorte hat die Nummer {3}.</translation>
    </message>
    <message>
        <source>{0} in state {1}</source>
        <translation>{0} im Zustand {1}</translation>
    </message>
    <message>
        <source>state {0}</source>
        <translation>Zustand {0}</translation>
    </message>
    <message>
        <source>coulomb.cutoff is too long for exact forces. Lower it to {0:.6g} or less, or leave it unset.</source>
        <translation>coulomb.cutoff ist zu lang für genaue Kräfte. Senken Sie ihn auf höchstens {0:.6g}, oder lassen Sie ihn leer.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>Membran</translation>
    </message>
    <message>
        <source>Heated wall</source>
        <translation>Beheizte Wand</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Obstacle {0}</source>
        <translation>Hindernis {0}</translation>
    </message>
    <message>
        <source>pressure probes</source>
        <translation>Drucksonden</translation>
    </message>
    <message>
        <source>Fence {0}</source>
        <translation>Zaun {0}</translation>
    </message>
    <message>
        <source>shapes and lines that are only drawn</source>
        <translation>Formen und Linien, die nur gezeichnet sind</translation>
    </message>
    <message>
        <source>Electric field {0}</source>
        <translation>Elektrisches Feld {0}</translation>
    </message>
    <message>
        <source>The dielectric weakens both the force and the energy of the electric fields. In Concord&apos;s program it weakens only the force.</source>
        <translation>Das Dielektrikum schwächt sowohl die Kraft als auch die Energie der elektrischen Felder. In Concords Programm schwächt es nur die Kraft.</translation>
    </message>
    <message>
        <source>Restraint {0}</source>
        <translation>Halterung {0}</translation>
    </message>
    <message>
        <source>{0}, friction {1:.4g}</source>
        <translation>{0}, Reibung {1:.4g}</translation>
    </message>
    <message>
        <source>The CPU makes the steps while the scene has a piston, or has obstacles together with rods or with a law that moves atoms several times in a step.</source>
        <translation>Die CPU rechnet die Schritte, solange die Szene einen Kolben hat, oder Hindernisse zusammen mit Stäben oder mit einem Gesetz, das Atome mehrmals pro Schritt bewegt.</translation>
    </message>
    <message>
        <source>{0}shape is {1}, so {0}{1} must be given.</source>
        <translation>{0}shape ist {1}, daher muss {0}{1} angegeben sein.</translation>
    </message>
    <message>
        <source>{0}shape is {1}, but the library and the Python module can neither set type nor read pictures. Turn the fill into atoms with &quot;atomarium convert SCENE OUT.atoms&quot;, and open that file.</source>
        <translation>{0}shape ist {1}, aber die Bibliothek und das Python-Modul können weder Schrift setzen noch Bilder lesen. Wandeln Sie die Füllung mit „atomarium convert SCENE OUT.atoms“ in Atome um, und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>{0}{1} is blank, so there is nothing to fill.</source>
        <translation>{0}{1} ist leer, daher gibt es nichts zu füllen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The words whose letters are filled.</source>
        <translation>Die Wörter, deren Buchstaben gefüllt werden.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>The family of the letters, which are bold. Left empty, a plain one.</source>
        <translation>Die Schriftfamilie der fetten Buchstaben. Ohne Angabe eine schlichte.</translation>
    </message>
    <message>
        <source>The picture&apos;s file, seen from the scene&apos;s folder. Each atom gets the species that is nearest in colour.</source>
        <translation>Die Datei des Bildes, vom Ordner der Szene aus. Jedes Atom erhält die Sorte mit der ähnlichsten Farbe.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The picture&apos;s colour that stays empty. Left unset, that of its four corners, unless a species has it.</source>
        <translation>Die Farbe des Bildes, die leer bleibt. Ohne Angabe die seiner vier Ecken, sofern keine Sorte sie hat.</translation>
    </message>
    <message>
        <source>The width of a rectangle, or the most for a text or a picture.</source>
        <translation>Die Breite eines Rechtecks, oder die größte für einen Text oder ein Bild.</translation>
    </message>
    <message>
        <source>The height of a rectangle, or the most for a text or a picture.</source>
        <translation>Die Höhe eines Rechtecks, oder die größte für einen Text oder ein Bild.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Elektrisches Feld</translation>
    </message>
    <message>
        <source>These rules belong to the law {0}, and the scene has {1}.</source>
        <translation>Diese Regeln gehören zum Gesetz {0}, die Szene hat aber {1}.</translation>
    </message>
    <message>
        <source>recall is {0}, but the shelf has {1} entries, counted from 0.</source>
        <translation>recall ist {0}, aber das Regal hat {1} Einträge, gezählt ab 0.</translation>
    </message>
    <message>
        <source>The goal &quot;{0}&quot; needs a number after its equals sign.</source>
        <translation>Das Ziel „{0}“ braucht eine Zahl nach dem Gleichheitszeichen.</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>How often a body splits into two that both last.</source>
        <translation>Wie oft sich ein Körper in zwei teilt, die beide bestehen bleiben.</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>Neuartigkeit</translation>
    </message>
    <message>
        <source>How unlike all the worlds tried so far it behaves.</source>
        <translation>Wie sehr ihr Verhalten von allen bisher probierten Welten abweicht.</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}, and the measurements. {2}</source>
        <translation>Unbekanntes Ziel „{0}“. Es gibt {1} und die Messgrößen. {2}</translation>
    </message>
    <message>
        <source>{0} needs as many values of y, and of error, as of x.</source>
        <translation>{0} braucht für y und error so viele Werte wie für x.</translation>
    </message>
    <message>
        <source>{0}.law.name is missing.</source>
        <translation>{0}.law.name fehlt.</translation>
    </message>
    <message>
        <source>strain_origin.{0} is missing.</source>
        <translation>strain_origin.{0} fehlt.</translation>
    </message>
    <message>
        <source>strain_origin needs a number in x and one in y for each id.</source>
        <translation>strain_origin braucht für jede id eine Zahl in x und eine in y.</translation>
    </message>
    <message>
        <source>All of {0} must have the same number of strips.</source>
        <translation>Alle Einträge von {0} müssen gleich viele Streifen haben.</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force follows the slope of the dielectric, so that energy is kept. Concord&apos;s program leaves that slope out, and pulls close charges less.</source>
        <translation>Die Coulomb-Kraft folgt dem Anstieg des Dielektrikums, damit die Energie erhalten bleibt. Concords Programm lässt diesen Anstieg weg und zieht nahe Ladungen schwächer an.</translation>
    </message>
    <message>
        <source>The heat bath&apos;s {0:.4g} K count the pinned atoms too, so the free ones are kept at {1:.4g} K.</source>
        <translation>Die {0:.4g} K des Wärmebads zählen auch die fixierten Atome mit, daher werden die freien auf {1:.4g} K gehalten.</translation>
    </message>
    <message>
        <source>The words of the text boxes are in the notes.</source>
        <translation>Der Wortlaut der Textfelder steht in den Notizen.</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>chemical reactions</source>
        <translation>chemische Reaktionen</translation>
    </message>
    <message>
        <source>light and excited states</source>
        <translation>Licht und angeregte Zustände</translation>
    </message>
    <message>
        <source>the solvent&apos;s force</source>
        <translation>die Kraft des Lösungsmittels</translation>
    </message>
    <message>
        <source>the key &quot;{0}&quot;</source>
        <translation>den Schlüssel „{0}“</translation>
    </message>
    <message>
        <source>The file is one of Concord&apos;s interactives, which only names its models. Open the file that stands under models.url in it.</source>
        <translation>Die Datei ist eines von Concords „Interactives“, das seine Modelle nur nennt. Öffnen Sie die Datei, die darin unter models.url steht.</translation>
    </message>
    <message>
        <source>Of Concord&apos;s models, only those of the type md2d can be read.</source>
        <translation>Von Concords Modellen lassen sich nur die vom Typ md2d lesen.</translation>
    </message>
    <message>
        <source>The import leaves out: {0}.</source>
        <translation>Der Import lässt weg: {0}.</translation>
    </message>
    <message>
        <source>Molecular Workbench model</source>
        <translation>Molecular-Workbench-Modell</translation>
    </message>
    <message>
        <source>Element {0}</source>
        <translation>Element {0}</translation>
    </message>
    <message>
        <source>the special forces between amino acids</source>
        <translation>die besonderen Kräfte zwischen Aminosäuren</translation>
    </message>
    <message>
        <source>the forces of pairs with a positive epsilon</source>
        <translation>die Kräfte von Paaren mit positivem Epsilon</translation>
    </message>
    <message>
        <source>The atoms have {0} mixes of element, charge and friction, but a scene holds at most {1} species.</source>
        <translation>Die Atome haben {0} Kombinationen aus Element, Ladung und Reibung, aber eine Szene fasst höchstens {1} Sorten.</translation>
    </message>
    <message>
        <source>The model has no atoms. The script of its interactive may have added them.</source>
        <translation>Das Modell hat keine Atome. Vielleicht hat das Skript seines „Interactives“ sie hinzugefügt.</translation>
    </message>
    <message>
        <source>The model&apos;s invisible atoms are shown.</source>
        <translation>Die unsichtbaren Atome des Modells werden gezeigt.</translation>
    </message>
    <message>
        <source>bonds that name one atom twice</source>
        <translation>Bindungen, die ein Atom zweimal nennen</translation>
    </message>
    <message>
        <source>Angles of more than 180° were made straight.</source>
        <translation>Winkel von mehr als 180° wurden gestreckt.</translation>
    </message>
    <message>
        <source>{0}.{1} has {2} values, but {0}.{3} has {4}.</source>
        <translation>{0}.{1} hat {2} Werte, aber {0}.{3} hat {4}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0} fehlt.</translation>
    </message>
    <message>
        <source>{0} is {1}, but there are {2} to choose from, counted from 0.</source>
        <translation>{0} ist {1}, aber zur Wahl stehen {2}, gezählt ab 0.</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be one of {2}.</source>
        <translation>{0} ist „{1}“, muss aber eines von {2} sein.</translation>
    </message>
    <message>
        <source>Number {0}</source>
        <translation>Zahl {0}</translation>
    </message>
    <message>
        <source>A model of Hunar&apos;s Particle Life has 37 numbers, and this file has {0} values.</source>
        <translation>Ein Modell von Hunars Particle Life hat 37 Zahlen, und diese Datei hat {0} Werte.</translation>
    </message>
    <message>
        <source>A model has no positions, so the particles start at random in a square of 800.</source>
        <translation>Ein Modell hat keine Positionen, also starten die Teilchen zufällig in einem Quadrat von 800.</translation>
    </message>
    <message>
        <source>Only a scene under the law hunar with at most four species is such a model.</source>
        <translation>Nur eine Szene unter dem Gesetz hunar mit höchstens vier Sorten ist ein solches Modell.</translation>
    </message>
    <message>
        <source>A model keeps the two matrices, the counts and the viscosity, and no positions, names, colours or box.</source>
        <translation>Ein Modell behält die beiden Matrizen, die Anzahlen und die Viskosität, aber keine Positionen, Namen, Farben und keine Box.</translation>
    </message>
    <message>
        <source>A model always makes 16 passes in the original&apos;s order, so it moves differently from this scene.</source>
        <translation>Ein Modell macht stets 16 Durchgänge in der Reihenfolge des Originals und bewegt sich daher anders als diese Szene.</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life model</source>
        <translation>Modell von Hunars Particle Life</translation>
    </message>
    <message>
        <source>propulsion</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>sources and fields</source>
        <translation>Quellen und Felder</translation>
    </message>
    <message>
        <source>The format {0} can be read, but not written.</source>
        <translation>Das Format {0} lässt sich lesen, aber nicht schreiben.</translation>
    </message>
    <message>
        <source>The scene has too many thermostats for the GPU.</source>
        <translation>Die Szene hat zu viele Thermostate für die GPU.</translation>
    </message>
    <message>
        <source>zones with a thermostat</source>
        <translation>Zonen mit Thermostat</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life</source>
        <translation>Hunars Particle Life</translation>
    </message>
    <message>
        <source>Hunar Ahmad&apos;s colours, which pull or push with a steady force, each pair within a radius of its own. It opens his model files.</source>
        <translation>Hunar Ahmads Farben, die mit gleichbleibender Kraft ziehen oder schieben, jedes Paar in einem eigenen Radius. Es öffnet seine Modelldateien.</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 80.</source>
        <translation>Wie weit die Sorte der Zeile die der Spalte sieht. Eine leere Zelle ist 80.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle loses in each pass. A step gives it one pass for each species.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den ein Teilchen in jedem Durchgang verliert. Ein Schritt gibt ihm einen Durchgang je Sorte.</translation>
    </message>
    <message>
        <source>Order of passes</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Each species sees its own kind first, and then the others. In the original, the fourth sees the third first and itself last.</source>
        <translation>Jede Sorte sieht zuerst sich selbst und dann die anderen. Im Original sieht die vierte zuerst die dritte und zuletzt sich selbst.</translation>
    </message>
    <message>
        <source>Own kind first</source>
        <translation>Eigene zuerst</translation>
    </message>
    <message>
        <source>As in the original</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Range of each pair</source>
        <translation>Reichweite je Paar</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is the common range.</source>
        <translation>Wie weit die Sorte der Zeile die der Spalte sieht. Eine leere Zelle ist die gemeinsame Reichweite.</translation>
    </message>
    <message>
        <source>Primordial particles</source>
        <translation>Urteilchen</translation>
    </message>
    <message>
        <source>By Schmickl, Stefanec and Crailsheim. Particles only turn toward the more crowded side, and yet make cells that grow and divide.</source>
        <translation>Von Schmickl, Stefanec und Crailsheim. Teilchen drehen sich nur zur volleren Seite und bilden doch Zellen, die wachsen und sich teilen.</translation>
    </message>
    <message>
        <source>Turn α</source>
        <translation>Drehung α</translation>
    </message>
    <message>
        <source>How far a particle turns to the left in every step.</source>
        <translation>Wie weit sich ein Teilchen in jedem Schritt nach links dreht.</translation>
    </message>
    <message>
        <source>Turn β</source>
        <translation>Drehung β</translation>
    </message>
    <message>
        <source>How far it turns for each neighbour, toward the side that has more of them.</source>
        <translation>Wie weit es sich je Nachbar dreht, zur Seite mit mehr Nachbarn.</translation>
    </message>
    <message>
        <source>How far a particle moves along its heading in a step.</source>
        <translation>Wie weit sich ein Teilchen in einem Schritt auf seinem Kurs bewegt.</translation>
    </message>
    <message>
        <source>Vicsek&apos;s flock</source>
        <translation>Vicseks Schwarm</translation>
    </message>
    <message>
        <source>Each particle heads the way its neighbours do, give or take some noise. With little noise, they all fly as one flock.</source>
        <translation>Jedes Teilchen folgt dem Kurs seiner Nachbarn, bis auf etwas Rauschen. Bei wenig Rauschen fliegen alle als ein Schwarm.</translation>
    </message>
    <message>
        <source>Noise η</source>
        <translation>Rauschen η</translation>
    </message>
    <message>
        <source>In each step, a particle misses its neighbours&apos; heading by up to half of this, either way.</source>
        <translation>In jedem Schritt verfehlt ein Teilchen den Kurs seiner Nachbarn um bis zur Hälfte davon, nach beiden Seiten.</translation>
    </message>
    <message>
        <source>Where the obstacle&apos;s centre is now.</source>
        <translation>Wo die Mitte des Hindernisses jetzt ist.</translation>
    </message>
    <message>
        <source>How the obstacle moves now.</source>
        <translation>Wie sich das Hindernis jetzt bewegt.</translation>
    </message>
    <message>
        <source>Of the atoms on the obstacle, as the mean since the last measurement.</source>
        <translation>Der Atome auf das Hindernis, als Mittel seit der letzten Messung.</translation>
    </message>
    <message>
        <source>Place along x</source>
        <translation>Ort entlang x</translation>
    </message>
    <message>
        <source>Place along y</source>
        <translation>Ort entlang y</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Geschwindigkeit entlang x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Geschwindigkeit entlang y</translation>
    </message>
    <message>
        <source>Enclosed area</source>
        <translation>Umschlossene Fläche</translation>
    </message>
    <message>
        <source>Between a bar that spans the box and the wall toward which its force presses. Without a force, that is the bottom or the left wall.</source>
        <translation>Zwischen einem Balken, der die Box überspannt, und der Wand, zu der seine Kraft drückt. Ohne Kraft ist das die untere oder die linke Wand.</translation>
    </message>
    <message>
        <source>The force with which the atoms push it out of the enclosed area, over its length.</source>
        <translation>Die Kraft, mit der die Atome es aus der umschlossenen Fläche drücken, geteilt durch seine Länge.</translation>
    </message>
    <message>
        <source>&quot;of&quot; must be empty, species.N, groups.N or zones.N.</source>
        <translation>&quot;of&quot; muss leer, species.N, groups.N oder zones.N sein.</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. An obstacle has {1}.</source>
        <translation>Unbekannte Messgröße „{0}“. Ein Hindernis hat {1}.</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. There are {1}. Most can follow species.N., groups.N. or zones.N.</source>
        <translation>Unbekannte Messgröße „{0}“. Es gibt {1}. Die meisten können auf species.N., groups.N. oder zones.N. folgen.</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene or a zone only.</source>
        <translation>{0} wird nur für die ganze Szene oder eine Zone gemessen.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} auf {1}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} obstacles and {2} zones, numbered from 0.</source>
        <translation>{0} lässt sich nicht messen: Die Szene hat {1} Hindernisse und {2} Zonen, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>From the virial in a zone or a periodic box, and else from the force on the walls.</source>
        <translation>In einer Zone oder einer periodischen Box aus dem Virial, sonst aus der Kraft auf die Wände.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>That of the box, or of a zone&apos;s part inside it.</source>
        <translation>Die der Box, oder die des Teils einer Zone, der in ihr liegt.</translation>
    </message>
    <message>
        <source>Atoms over the area of the box or the zone.</source>
        <translation>Atome geteilt durch die Fläche der Box oder der Zone.</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Defekte</translation>
    </message>
    <message>
        <source>The atoms that have more or fewer than six Voronoi neighbours. Those at a surface do not count.</source>
        <translation>Die Atome mit mehr oder weniger als sechs Voronoi-Nachbarn. Die an einer Oberfläche zählen nicht.</translation>
    </message>
    <message>
        <source>Dislocations</source>
        <translation>Versetzungen</translation>
    </message>
    <message>
        <source>The pairs of an atom with five Voronoi neighbours and one with seven. A grain boundary is a row of them.</source>
        <translation>Die Paare aus einem Atom mit fünf Voronoi-Nachbarn und einem mit sieben. Eine Korngrenze ist eine Reihe davon.</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Körner</translation>
    </message>
    <message>
        <source>The pieces of hexagonal crystal of 20 atoms or more, within which the rows run one way to within 5°.</source>
        <translation>Die Stücke hexagonalen Kristalls aus mindestens 20 Atomen, deren Reihen bis auf 5° in eine Richtung laufen.</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>How hard the atoms are squeezed, or if negative, pulled. The mean over a periodic box is the pressure.</source>
        <translation>Wie stark die Atome gedrückt oder, wenn negativ, gezogen werden. Das Mittel über eine periodische Box ist der Druck.</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>The mean share by which an atom&apos;s surroundings have been stretched or squeezed since the look&apos;s step for strain.</source>
        <translation>Der mittlere Anteil, um den die Umgebung eines Atoms seit dem Schritt für die Dehnung gedehnt oder gestaucht wurde.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>The mean number of atoms within the law&apos;s reach of one.</source>
        <translation>Die mittlere Zahl der Atome in Reichweite des Gesetzes um eines herum.</translation>
    </message>
    <message>
        <source>Vicsek&apos;s order: 1 if all atoms head the same way, and near 0 if they head every way. Atoms without a heading count by their motion.</source>
        <translation>Vicseks Ordnung: 1, wenn alle Atome denselben Kurs haben, und nahe 0, wenn sie in alle Richtungen zeigen. Atome ohne Kurs zählen nach ihrer Bewegung.</translation>
    </message>
    <message>
        <source>{0} is the wrong kind of unit here. Use one like {1}.</source>
        <translation>{0} ist hier die falsche Art von Einheit. Es passt eine wie {1}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a known unit. Use one like {1}.</source>
        <translation>„{0}“ ist keine bekannte Einheit. Es passt eine wie {1}.</translation>
    </message>
    <message>
        <source>This takes a plain number, without &quot;{0}&quot;.</source>
        <translation>Hier steht eine bloße Zahl, ohne „{0}“.</translation>
    </message>
    <message>
        <source>The scene has reduced units, so it cannot take &quot;{0}&quot;. Choose real units first, or give a plain number.</source>
        <translation>Die Szene hat reduzierte Einheiten und nimmt daher „{0}“ nicht an. Wählen Sie zuerst reale Einheiten, oder geben Sie eine bloße Zahl an.</translation>
    </message>
    <message>
        <source>That is too large a number.</source>
        <translation>Diese Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>A periodic box grows and shrinks to hold this pressure. Left unset, it keeps its size.</source>
        <translation>Eine periodische Box wächst und schrumpft, um diesen Druck zu halten. Ohne Angabe behält sie ihre Größe.</translation>
    </message>
    <message>
        <source>About how long it takes to reach the pressure.</source>
        <translation>Etwa wie lange es dauert, den Druck zu erreichen.</translation>
    </message>
    <message>
        <source>The law {0} has no pressure that a barostat could hold. Leave barostat.pressure unset.</source>
        <translation>Das Gesetz {0} hat keinen Druck, den ein Barostat halten könnte. Lassen Sie barostat.pressure leer.</translation>
    </message>
    <message>
        <source>A barostat needs a periodic box without obstacles. Leave barostat.pressure unset, and hold the pressure with a piston.</source>
        <translation>Ein Barostat braucht eine periodische Box ohne Hindernisse. Lassen Sie barostat.pressure leer, und halten Sie den Druck mit einem Kolben.</translation>
    </message>
    <message>
        <source>Walls meet the rim</source>
        <translation>Wände treffen den Rand</translation>
    </message>
    <message>
        <source>An atom meets a wall with its rim, and not with its centre. That leaves out the atoms on rods.</source>
        <translation>Ein Atom trifft eine Wand mit seinem Rand statt mit seiner Mitte. Ausgenommen sind Atome an Stäben.</translation>
    </message>
    <message>
        <source>A profile along x or y</source>
        <translation>Ein Profil entlang x oder y</translation>
    </message>
    <message>
        <source>Axes reach zero</source>
        <translation>Achsen bis null</translation>
    </message>
    <message>
        <source>It shows whether two values are in proportion, and keeps a little noise from filling the chart.</source>
        <translation>So sieht man, ob zwei Werte proportional sind, und ein wenig Rauschen füllt nicht das ganze Diagramm.</translation>
    </message>
    <message>
        <source>Profile of</source>
        <translation>Profil von</translation>
    </message>
    <message>
        <source>What is measured in each strip. The temperature leaves out the flow.</source>
        <translation>Was in jedem Streifen gemessen wird. Die Temperatur lässt die Strömung aus.</translation>
    </message>
    <message>
        <source>Flow along x</source>
        <translation>Strömung entlang x</translation>
    </message>
    <message>
        <source>Flow along y</source>
        <translation>Strömung entlang y</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other.</source>
        <translation>Die Richtung, in der die Streifen aufeinander folgen.</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>How many strips of equal width the box is cut into.</source>
        <translation>In wie viele gleich breite Streifen die Box geteilt wird.</translation>
    </message>
    <message>
        <source>Steps to average</source>
        <translation>Gemittelte Schritte</translation>
    </message>
    <message>
        <source>A profile is the mean over about so many of the latest steps. Left unset, it is that over the second half of what has been recorded.</source>
        <translation>Ein Profil ist das Mittel über etwa so viele der letzten Schritte. Ohne Wert ist es das über die zweite Hälfte der Aufzeichnung.</translation>
    </message>
    <message>
        <source>What the scene shows, and what to try. A line that starts with # is a heading, and one with - or 1. is in a list. Stars make text *stressed* or **bold**.</source>
        <translation>Was die Szene zeigt und was man ausprobieren kann. Eine Zeile mit # am Anfang ist eine Überschrift, eine mit - oder 1. gehört zu einer Liste. Sterne machen Text *kursiv* oder **fett**.</translation>
    </message>
    <message>
        <source>Energy offset</source>
        <translation>Energieversatz</translation>
    </message>
    <message>
        <source>A constant that is added to the potential energy. It changes no force.</source>
        <translation>Eine Konstante, die zur potentiellen Energie addiert wird. Sie ändert keine Kraft.</translation>
    </message>
    <message>
        <source>What a length, an energy and a mass of 1 stand for. Fields and charts then show real units. Files keep reduced ones.</source>
        <translation>Wofür eine Länge, eine Energie und eine Masse von 1 stehen. Felder und Diagramme zeigen dann reale Einheiten. Dateien behalten reduzierte.</translation>
    </message>
    <message>
        <source>Neon&apos;s</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Krypton&apos;s</source>
        <translation>Krypton</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>What a length of 1 stands for.</source>
        <translation>Wofür eine Länge von 1 steht.</translation>
    </message>
    <message>
        <source>Unit of energy</source>
        <translation>Energieeinheit</translation>
    </message>
    <message>
        <source>What an energy of 1 stands for.</source>
        <translation>Wofür eine Energie von 1 steht.</translation>
    </message>
    <message>
        <source>Unit of mass</source>
        <translation>Masseneinheit</translation>
    </message>
    <message>
        <source>What a mass of 1 stands for.</source>
        <translation>Wofür eine Masse von 1 steht.</translation>
    </message>
    <message>
        <source>Opens as a lesson</source>
        <translation>Öffnet sich als Lektion</translation>
    </message>
    <message>
        <source>The scene opens with just its notes, controls, charts and run buttons.</source>
        <translation>Die Szene öffnet sich nur mit ihren Notizen, Reglern, Diagrammen und Startknöpfen.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The path of the parameter, such as thermostat.temperature.</source>
        <translation>Der Pfad des Parameters, etwa thermostat.temperature.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What the control is called. Left empty, it has its parameter&apos;s name.</source>
        <translation>Wie der Regler heißt. Bleibt es leer, trägt er den Namen seines Parameters.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lowest value that it offers.</source>
        <translation>Der kleinste Wert, den er anbietet.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The highest value that it offers.</source>
        <translation>Der größte Wert, den er anbietet.</translation>
    </message>
    <message>
        <source>{0} cannot be a control, which shows one value. Name a number, a switch, a choice or one cell of a matrix.</source>
        <translation>{0} kann kein Regler sein, denn der zeigt einen einzigen Wert. Nennen Sie eine Zahl, einen Schalter, eine Auswahl oder eine Zelle einer Matrix.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} controls.</source>
        <translation>Eine Szene fasst höchstens {0} Regler.</translation>
    </message>
    <message>
        <source>The range of the control for {0} must begin below its end.</source>
        <translation>Der Bereich des Reglers für {0} muss unter seinem Ende beginnen.</translation>
    </message>
    <message>
        <source>Dielectric</source>
        <translation>Dielektrikum</translation>
    </message>
    <message>
        <source>The energy of distant charges is divided by this, as a solvent between them would. Charges that touch keep nearly all of theirs.</source>
        <translation>Die Energie ferner Ladungen wird hierdurch geteilt, wie durch ein Lösungsmittel zwischen ihnen. Ladungen, die sich berühren, behalten fast ihre ganze.</translation>
    </message>
    <message>
        <source>Dielectric range</source>
        <translation>Dielektrische Reichweite</translation>
    </message>
    <message>
        <source>The distance at which the dielectric has risen halfway.</source>
        <translation>Der Abstand, bei dem das Dielektrikum zur Hälfte angestiegen ist.</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>Helium</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Nitrogen (N₂)</source>
        <translation>Stickstoff (N₂)</translation>
    </message>
    <message>
        <source>Oxygen (O₂)</source>
        <translation>Sauerstoff (O₂)</translation>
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
        <translation>Xenon</translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>A force along the atom&apos;s heading. Only friction or a thermostat keeps its speed in bounds.</source>
        <translation>Eine Kraft entlang des Kurses des Atoms. Nur Reibung oder ein Thermostat hält sein Tempo in Grenzen.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>How fast the heading wanders: its rotational diffusion constant. An atom keeps its course for a time of about 1 over this.</source>
        <translation>Wie schnell der Kurs wandert: seine Rotationsdiffusionskonstante. Ein Atom hält den Kurs etwa für den Kehrwert davon.</translation>
    </message>
    <message>
        <source>A line, a frame and an ellipse are thin fences, with room inside.</source>
        <translation>Eine Linie, ein Rahmen und eine Ellipse sind dünne Zäune, mit Platz im Inneren.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Its width before it is turned.</source>
        <translation>Seine Breite vor dem Drehen.</translation>
    </message>
    <message>
        <source>Its height before it is turned.</source>
        <translation>Seine Höhe vor dem Drehen.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>How far it is turned, anticlockwise.</source>
        <translation>Wie weit es gedreht ist, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The atoms&apos; centres keep this far away. Left unset, it is their radius.</source>
        <translation>So weit bleiben die Mitten der Atome entfernt. Ohne Angabe ist es ihr Radius.</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>Lässt durch</translation>
    </message>
    <message>
        <source>The species that go through it, which makes it a membrane.</source>
        <translation>Die Sorten, die hindurchgehen. Das macht es zu einer Membran.</translation>
    </message>
    <message>
        <source>Atoms leave it at this temperature. Left unset, they just bounce.</source>
        <translation>Atome verlassen es mit dieser Temperatur. Ohne Angabe prallen sie nur ab.</translation>
    </message>
    <message>
        <source>Left unset, its colour tells what it does.</source>
        <translation>Ohne Angabe zeigt seine Farbe, was es tut.</translation>
    </message>
    <message>
        <source>Without a mass it keeps this velocity. With one, it starts at it.</source>
        <translation>Ohne Masse behält es diese Geschwindigkeit. Mit einer beginnt es damit.</translation>
    </message>
    <message>
        <source>With a mass it is a piston, which atoms, gravity and its force move. With 0, they do not.</source>
        <translation>Mit einer Masse ist es ein Kolben, den Atome, die Schwerkraft und seine Kraft bewegen. Bei 0 tun sie das nicht.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Gleitet</translation>
    </message>
    <message>
        <source>The way in which a piston can move.</source>
        <translation>Die Richtung, in der sich ein Kolben bewegen kann.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Waagrecht</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>A steady load on a piston.</source>
        <translation>Eine gleichbleibende Last auf einem Kolben.</translation>
    </message>
    <message>
        <source>The force against a piston&apos;s motion is this times its speed.</source>
        <translation>Die Kraft gegen die Bewegung eines Kolbens ist dies mal seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The share of its speed that a piston keeps when it meets a wall or another obstacle.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den ein Kolben behält, wenn er auf eine Wand oder ein anderes Hindernis trifft.</translation>
    </message>
    <message>
        <source>Pulls like</source>
        <translation>Zieht wie</translation>
    </message>
    <message>
        <source>A star&apos;s pull fades with distance, and a spring&apos;s grows.</source>
        <translation>Der Zug eines Sterns nimmt mit dem Abstand ab, der einer Feder nimmt zu.</translation>
    </message>
    <message>
        <source>A star</source>
        <translation>Ein Stern</translation>
    </message>
    <message>
        <source>A spring</source>
        <translation>Eine Feder</translation>
    </message>
    <message>
        <source>Only atom</source>
        <translation>Nur Atom</translation>
    </message>
    <message>
        <source>The id of the one atom that it pulls. Left unset, it pulls all.</source>
        <translation>Die Nummer des einen Atoms, das er anzieht. Ohne Angabe zieht er alle an.</translation>
    </message>
    <message>
        <source>The pull for each unit of distance.</source>
        <translation>Der Zug je Einheit des Abstands.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The force on an atom in the region is this times its charge.</source>
        <translation>Die Kraft auf ein Atom im Bereich ist dies mal seine Ladung.</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voronoi-Nachbarn</translation>
    </message>
    <message>
        <source>Strain since</source>
        <translation>Dehnung seit</translation>
    </message>
    <message>
        <source>The step from which strain is measured. Left unset, it is the step at which strain is first asked for.</source>
        <translation>Der Schritt, ab dem die Dehnung gemessen wird. Ohne Wert ist es der Schritt, in dem sie zuerst verlangt wird.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Colours each place by the atoms around it. The temperature leaves out the flow, and a flow has arrows too.</source>
        <translation>Färbt jeden Ort nach den Atomen um ihn. Die Temperatur lässt die Strömung aus, und eine Strömung hat auch Pfeile.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Map cells</source>
        <translation>Kartenzellen</translation>
    </message>
    <message>
        <source>How many cells the map has along its longer side. More show finer detail, and more noise. Left unset, it suits the number of atoms.</source>
        <translation>Wie viele Zellen die Karte an ihrer längeren Seite hat. Mehr zeigen feinere Details und mehr Rauschen. Ohne Wert passt es zur Zahl der Atome.</translation>
    </message>
    <message>
        <source>Map memory</source>
        <translation>Kartengedächtnis</translation>
    </message>
    <message>
        <source>The map is a mean over about so many of the latest steps.</source>
        <translation>Die Karte ist ein Mittel über etwa so viele der letzten Schritte.</translation>
    </message>
    <message>
        <source>Map&apos;s lowest</source>
        <translation>Kartenminimum</translation>
    </message>
    <message>
        <source>Map&apos;s highest</source>
        <translation>Kartenmaximum</translation>
    </message>
    <message>
        <source>Melt</source>
        <translation>Verschmelzen</translation>
    </message>
    <message>
        <source>Near atoms flow together into smooth bodies, across a gap of about this many diameters.</source>
        <translation>Nahe Atome fließen zu glatten Körpern zusammen, über eine Lücke von etwa so vielen Durchmessern.</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Leaves out the box&apos;s outline and the margin around it. A periodic world repeats until it fills the picture.</source>
        <translation>Lässt den Umriss der Box und den Rand darum weg. Eine periodische Welt wiederholt sich, bis sie das Bild füllt.</translation>
    </message>
    <message>
        <source>Show headings</source>
        <translation>Kurse zeigen</translation>
    </message>
    <message>
        <source>Shows which way each self-propelled atom is heading.</source>
        <translation>Zeigt, wohin jedes Atom mit Eigenantrieb steuert.</translation>
    </message>
    <message>
        <source>obstacles.{0}.passes has {1}, but the last species is number {2}.</source>
        <translation>obstacles.{0}.passes enthält {1}, aber die letzte Sorte hat die Nummer {2}.</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which the barostat does too. Let it change barostat.pressure instead.</source>
        <translation>Das Protokoll ändert {0}, was auch der Barostat tut. Lassen Sie es stattdessen barostat.pressure ändern.</translation>
    </message>
    <message>
        <source>Zone {0}</source>
        <translation>Zone {0}</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} in {1}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The step at which the camera arrives.</source>
        <translation>Der Schritt, bei dem die Kamera ankommt.</translation>
    </message>
    <message>
        <source>The middle of the picture.</source>
        <translation>Die Mitte des Bildes.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>The length that the shorter side of the picture shows.</source>
        <translation>Die Länge, die die kürzere Seite des Bildes zeigt.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>The camera comes gently to rest at this shot, and leaves it gently.</source>
        <translation>Die Kamera kommt bei dieser Einstellung sanft zur Ruhe und fährt sanft wieder an.</translation>
    </message>
    <message>
        <source>Step {0} has a shot already.</source>
        <translation>Schritt {0} hat schon eine Einstellung.</translation>
    </message>
    <message>
        <source>A scene holds at most {0} shots.</source>
        <translation>Eine Szene fasst höchstens {0} Einstellungen der Kamera.</translation>
    </message>
    <message>
        <source>shots.{0} and shots.{1} both have step {2}. For a cut, put them one step apart.</source>
        <translation>shots.{0} und shots.{1} haben beide den Schritt {2}. Setzen Sie sie für einen Schnitt einen Schritt auseinander.</translation>
    </message>
    <message>
        <source>Viscous drag</source>
        <translation>Viskose Reibung</translation>
    </message>
    <message>
        <source>The force against such an atom&apos;s motion is this times its speed.</source>
        <translation>Die Kraft gegen die Bewegung eines solchen Atoms ist dies mal sein Tempo.</translation>
    </message>
    <message>
        <source>{0}, about {1} s left</source>
        <translation>{0}, noch etwa {1} s</translation>
    </message>
    <message>
        <source>{0}, about {1} min left</source>
        <translation>{0}, noch etwa {1} min</translation>
    </message>
    <message>
        <source>{0}, about {1} h {2} min left</source>
        <translation>{0}, noch etwa {1} h {2} min</translation>
    </message>
    <message>
        <source>Replaying the steps before the first picture</source>
        <translation>Die Schritte vor dem ersten Bild werden wiederholt</translation>
    </message>
    <message>
        <source>Frame {0} of {1}</source>
        <translation>Bild {0} von {1}</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Schritt {0} von {1}</translation>
    </message>
    <message>
        <source>No font is at hand here. Turn the fill into atoms with &quot;atomarium convert&quot; first.</source>
        <translation>Hier steht keine Schrift bereit. Wandeln Sie die Füllung zuerst mit „atomarium convert“ in Atome um.</translation>
    </message>
    <message>
        <source>The font &quot;{0}&quot; is not installed. Leave it out for a plain one.</source>
        <translation>Die Schrift „{0}“ ist nicht installiert. Ohne Angabe gilt eine schlichte.</translation>
    </message>
    <message>
        <source>No installed font has the letter &quot;{0}&quot;.</source>
        <translation>Keine installierte Schrift hat das Zeichen „{0}“.</translation>
    </message>
    <message>
        <source>A fill&apos;s text has at most {0} letters.</source>
        <translation>Der Text einer Füllung hat höchstens {0} Zeichen.</translation>
    </message>
    <message>
        <source>Cannot read the picture {0}: {1}.</source>
        <translation>Das Bild {0} lässt sich nicht lesen: {1}.</translation>
    </message>
    <message>
        <source>There is no picture {0}.</source>
        <translation>Es gibt kein Bild {0}.</translation>
    </message>
    <message>
        <source>Melted bodies are pixels among the vectors.</source>
        <translation>Verschmolzene Körper sind Pixel zwischen den Vektoren.</translation>
    </message>
</context>
<context>
    <name>atomarium::Thermometer</name>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
</context>
<context>
    <name>atomarium::TimeChart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Left and right read along the curves, and plus and minus zoom.</source>
        <translation>Links und Rechts lesen entlang der Kurven ab, Plus und Minus zoomen.</translation>
    </message>
</context>
<context>
    <name>atomarium::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back through the run. Running on from there can be undone.</source>
        <translation>Ziehen geht im Lauf zurück. Das Weiterrechnen von dort lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Let the camera glide along the shots</source>
        <translation>Die Kamera den Einstellungen folgen lassen</translation>
    </message>
    <message>
        <source>Set a shot: keep this view for this step</source>
        <translation>Einstellung setzen: diese Ansicht für diesen Schritt festhalten</translation>
    </message>
</context>
<context>
    <name>atomarium::ToolBox</name>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>What atoms snap to. Hold Alt to place freely.</source>
        <translation>Woran Atome einrasten. Mit gedrückter Alt-Taste setzen Sie frei.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>To atoms</source>
        <translation>An Atomen</translation>
    </message>
    <message>
        <source>Square grid</source>
        <translation>Quadratraster</translation>
    </message>
    <message>
        <source>Hexagonal grid</source>
        <translation>Sechseckraster</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>Grid spacing. Left empty, it is the distance at which the current species rests.</source>
        <translation>Rasterweite. Bleibt sie leer, gilt der Ruheabstand der aktuellen Sorte.</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>Nächste Ladung</translation>
    </message>
    <message>
        <source>Turns the atom to be placed, or else the selected ones, by one charge.</source>
        <translation>Dreht das zu setzende Atom oder sonst die ausgewählten um eine Ladung weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>%Ln Atom drehen</numerusform>
            <numerusform>%Ln Atome drehen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::TrajectoryDialog</name>
    <message>
        <source>Export a Trajectory</source>
        <translation>Trajektorie exportieren</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>S&amp;chritte</translation>
    </message>
    <message>
        <source>Steps &amp;between frames</source>
        <translation>Schritte &amp;zwischen Bildern</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>The name must end in .xyz, .dump or .stream.</source>
        <translation>Der Name muss auf .xyz, .dump oder .stream enden.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Angehalten. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>With each atom&apos;s energy and &amp;group</source>
        <translation>Mit Energie und &amp;Gruppe jedes Atoms</translation>
    </message>
    <message>
        <source>Two more columns, in extended XYZ and in a LAMMPS dump.</source>
        <translation>Zwei weitere Spalten, in erweitertem XYZ und in einem LAMMPS-Dump.</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>I&amp;nhalt</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 Bilder, von Schritt %2 bis Schritt %3. Die offene Szene bleibt, wo sie ist.</translation>
    </message>
</context>
<context>
    <name>atomarium::VelocityTool</name>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Drag from an atom or the selection to give it a velocity. Shift: steps of 15°.</source>
        <translation>Von einem Atom oder der Auswahl aus ziehen, um eine Geschwindigkeit zu geben. Umschalt: Schritte von 15°.</translation>
    </message>
    <message numerus="yes">
        <source>Set velocity of %Ln atom(s)</source>
        <translation>
            <numerusform>Geschwindigkeit von %Ln Atom setzen</numerusform>
            <numerusform>Geschwindigkeit von %Ln Atomen setzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::WorldGrid</name>
    <message>
        <source>Candidate %1</source>
        <translation>Kandidat %1</translation>
    </message>
</context>
</TS>
