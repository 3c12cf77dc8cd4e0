<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About this catalogue</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s language. Say so in it while it is machine-translated.</extracomment>
        <translation>简体中文（机器翻译）</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source>attraction</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>repulsion</source>
        <translation>排斥</translation>
    </message>
    <message>
        <source>other force</source>
        <translation>其他力</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>The starting palette</source>
        <translation>初始原子组</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Each atom has a head and a tail that repel each other, so they line up head to head and tail to tail. Watch the chains lengthen and lie side by side; the Molecules panel counts them by length.</source>
        <translation>每个原子都有相互排斥的头和尾，因此它们头对头、尾对尾地排列。观察链条变长并排在一起；“分子”面板会按长度统计它们。</translation>
    </message>
    <message>
        <source>Organisms</source>
        <translation>生物体</translation>
    </message>
    <message>
        <source>Strong magnets and hard collisions feed energy in, so the molecules never rest: they crawl, spin, merge and split. Lower the collision transfer to 0.5 and they calm down.</source>
        <translation>强磁力和剧烈碰撞不断注入能量，分子永不停歇：爬行、旋转、合并、分裂。把碰撞传递降到 0.5，它们就会平静下来。</translation>
    </message>
    <message>
        <source>The article&apos;s settings</source>
        <translation>文章中的设置</translation>
    </message>
    <message>
        <source>The formulas and values of ciphrd&apos;s article, with larger atoms and longer arms. Switch Variant to Explorer in the inspector to compare them with those of his program.</source>
        <translation>ciphrd 文章中的公式和数值，原子更大，力臂更长。在检查器中把“变体”切换为 Explorer，可与其程序中的公式比较。</translation>
    </message>
    <message>
        <source>A network grows</source>
        <translation>网络生长</translation>
    </message>
    <message>
        <source>With locking bonds, charges join in twos and then, for good, in threes (the knobs). Triangles link up into an open net. Set Bonding to Soft and it collapses into lumps.</source>
        <translation>使用锁定键时，电荷先两两相连，再三个永久相连（即那些小结）。三角形连成一张开放的网。把“成键方式”设为“软键”，它就会塌缩成团。</translation>
    </message>
    <message>
        <source>20,000 atoms</source>
        <translation>20,000 个原子</translation>
    </message>
    <message>
        <source>The starting palette on a large scale. The even haze gathers into thousands of molecules. Zoom in with the wheel until the charges show, and press F to see it all again.</source>
        <translation>大规模的初始原子组。均匀的薄雾聚集成数千个分子。用滚轮放大直到看见电荷，按 F 可重新看到全貌。</translation>
    </message>
    <message>
        <source>Shay&apos;s 5×5 lattice</source>
        <translation>Shay 的 5×5 晶格</translation>
    </message>
    <message>
        <source>The lattice collapses, breathes, and loses its symmetry to chaos. The total energy stays level, so it never settles. Set Rebound to 0.97 in the inspector and watch the kinetic energy fall.</source>
        <translation>晶格塌缩、起伏，并在混沌中失去对称性。总能量保持不变，因此永不平息。在检查器中把“回弹”设为 0.97，观察动能下降。</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice cools</source>
        <translation>Shay 晶格冷却</translation>
    </message>
    <message>
        <source>A rebound of 0.97 takes a little energy out of every swing, until the swarm freezes into a small crystal of rings. Press log on the chart to follow the cooling all the way down.</source>
        <translation>0.97 的回弹使每次振荡都损失一点能量，直到群体冻结成环状的小晶体。按图表上的“对数”可观察冷却的全过程。</translation>
    </message>
    <message>
        <source>Shay&apos;s lattice blows up</source>
        <translation>Shay 晶格发散</translation>
    </message>
    <message>
        <source>With a time step of 0.5, each step overshoots, and energy comes from nowhere: the total on the chart leaps. Set the time step to 0.01, press Home to rewind, turn the speed up and run again.</source>
        <translation>时间步长为 0.5 时，每一步都会过冲，能量凭空产生：图表上的总能量猛增。把时间步长设为 0.01，按 Home 倒回，调高速度后再次运行。</translation>
    </message>
    <message>
        <source>A drop freezes</source>
        <translation>液滴凝固</translation>
    </message>
    <message>
        <source>A hot drop, slowly cooled. A few atoms boil off, and the rest set into a hexagonal crystal with a vacancy or two. Raise the thermostat to 0.5 and it melts again.</source>
        <translation>一滴热液体缓慢冷却。少数原子蒸发，其余凝固成带一两个空位的六角晶体。把恒温器调到 0.5，它会再次熔化。</translation>
    </message>
    <message>
        <source>Solid, liquid, gas</source>
        <translation>固、液、气</translation>
    </message>
    <message>
        <source>An argon crystal, heated in six steps from 12 K to 120 K and cooled again. Colours show speed. Watch it melt near 50 K and boil away, while the potential energy climbs. Home rewinds; switch the protocol off to set the temperature yourself.</source>
        <translation>氩晶体分六级从 12 K 加热到 120 K，再冷却。颜色表示速率。观察它在 50 K 附近熔化并沸腾，同时势能上升。按 Home 倒回；关闭流程可自行设定温度。</translation>
    </message>
    <message>
        <source>A melting curve</source>
        <translation>熔化曲线</translation>
    </message>
    <message>
        <source>400 atoms held at 25 temperatures on the way up, and again on the way down. Each point is the mean of one hold, without its first 30%. Order is lost at a higher temperature than it returns. Press End to fast-forward.</source>
        <translation>400 个原子在升温途中保持于 25 个温度，降温时亦然。每个点是一次保温的平均值（不含前 30%）。有序性消失的温度高于其恢复的温度。按 End 快进。</translation>
    </message>
    <message>
        <source>Quench and anneal</source>
        <translation>淬火与退火</translation>
    </message>
    <message>
        <source>A dense liquid is quenched into grains, each in the colour of its orientation, with grey boundaries. Warmed to just below melting, the large grains swallow the small ones. Cooled again, it is more ordered than after the quench.</source>
        <translation>稠密液体被淬火成许多晶粒，颜色表示各自的取向，晶界为灰色。加热到略低于熔点时，大晶粒吞并小晶粒。再次冷却后，它比刚淬火时更有序。</translation>
    </message>
    <message>
        <source>A crystal cracks</source>
        <translation>晶体开裂</translation>
    </message>
    <message>
        <source>Two pinned grips pull a notched Morse crystal apart. Energy gathers at the tip of the notch, until a crack runs through and sends out waves. Rewind and lower the steepness to 4: rows of atoms slip instead, and it stretches like a metal.</source>
        <translation>两个固定的夹具拉开一块带缺口的 Morse 晶体。能量在缺口尖端积聚，直到裂纹贯穿并发出波。倒回并把陡度降到 4：原子列改为滑移，晶体像金属一样延展。</translation>
    </message>
    <message>
        <source>Step 1: jolts and friction</source>
        <translation>第 1 步：冲击与摩擦</translation>
    </message>
    <message>
        <source>The first of Jeffrey Ventrella&apos;s five steps toward Clusters. Every particle appears with the same jolt, and slides until friction stops it. Blue has the least friction and slides furthest; set its friction to 0 and it never stops.</source>
        <translation>Jeffrey Ventrella 通向 Clusters 的五步中的第一步。每个粒子出现时受到相同的冲击，滑行到被摩擦停住。蓝色摩擦最小，滑得最远；把它的摩擦设为 0，它就永不停止。</translation>
    </message>
    <message>
        <source>Step 2: a spring</source>
        <translation>第 2 步：弹簧</translation>
    </message>
    <message>
        <source>A spring pushes its ends apart when it is short, and pulls them together when it is long. The three pairs differ in stiffness: four times as stiff swings twice as fast. Grab an end with the hand, or add friction and watch the swing die down.</source>
        <translation>弹簧短时把两端推开，长时把两端拉近。三对的刚度不同：刚度为四倍，振动就快一倍。用抓手抓住一端，或加上摩擦观察振动衰减。</translation>
    </message>
    <message>
        <source>Step 3: a fluid in a tank</source>
        <translation>第 3 步：水槽中的流体</translation>
    </message>
    <message>
        <source>Particles that only push their near neighbours away behave like a liquid. The column collapses, runs up the far wall and sloshes, while a wandering repeller keeps making waves. Stir it with the hand, or tilt gravity.</source>
        <translation>只推开近邻的粒子表现得像液体。液柱坍塌，冲上对面的壁并来回晃荡，一个游荡的排斥子不断激起波浪。用抓手搅动它，或让重力倾斜。</translation>
    </message>
    <message>
        <source>Step 4: pseudo-springs</source>
        <translation>第 4 步：伪弹簧</translation>
    </message>
    <message>
        <source>The two ends of each spring want different lengths, so one keeps backing away while the other keeps following. Pairs drive straight ahead, and triangles spin or circle. Select a spring and make its two lengths equal, and it stops driving.</source>
        <translation>每根弹簧的两端想要不同的长度，于是一端不断后退，另一端不断跟进。成对的直线前进，三角形则自转或绕圈。选择一根弹簧并使两个长度相等，它就不再前进。</translation>
    </message>
    <message>
        <source>Step 5: unequal forces</source>
        <translation>第 5 步：不对等的力</translation>
    </message>
    <message>
        <source>The spring is gone, and each particle has a force field for the other. Both push when close and pull when far, but blue wants more room than orange does, so the pair never rests. With many particles and species, this is Clusters.</source>
        <translation>弹簧不见了，每个粒子对另一个都有一个力场。两者都近推远拉，但蓝色比橙色需要更多空间，所以这一对永不停歇。粒子和种类多起来，就是 Clusters。</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>The hunter is drawn to the prey, and the prey flees from the hunter, so the pair drives itself round the world. A weak attractor bends their path. Make the prey like the hunter in Rules, and the chase is over.</source>
        <translation>猎手被猎物吸引，猎物躲避猎手，于是这一对自行绕着世界奔跑。一个弱吸引子使路径弯曲。在“规则”中让猎物喜欢猎手，追逐就结束了。</translation>
    </message>
    <message>
        <source>Alliances</source>
        <translation>联盟</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Each of twelve species keeps to its own kind, chases the next on the colour wheel and flees the one before. Watch trains of colour form, break up and change partners.</source>
        <translation>Jeffrey Ventrella 的生态系统之一。十二个种类各自抱团，追逐色轮上的下一种，躲避上一种。观察彩色的队列形成、解散并更换伙伴。</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>有丝分裂</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Ten species cling together while two shun everyone, and the one cell stretches and divides. Press Home to watch it again, or push the cells back together with the hand.</source>
        <translation>Jeffrey Ventrella 的生态系统之一。十个种类紧抱在一起，另外两个回避所有粒子，于是这个细胞拉长并分裂。按 Home 再看一遍，或用抓手把细胞推回一起。</translation>
    </message>
    <message>
        <source>An ecosystem without delay</source>
        <translation>没有延迟的生态系统</translation>
    </message>
    <message>
        <source>Six species under random rules, each reacting at once to what it sees. They gather into calm cells that drift and merge. The next example differs in one thing only.</source>
        <translation>六个种类遵循随机规则，对所见立即作出反应。它们聚成平静的细胞，漂移并合并。下一个示例只有一处不同。</translation>
    </message>
    <message>
        <source>The same, with delay</source>
        <translation>同一系统，加上延迟</translation>
    </message>
    <message>
        <source>The same rules and the same start, but every species reacts five steps late. Each one overshoots, so the cells quiver and shed particles, and the kinetic energy on the chart is far higher. Set the delays to 0, and they calm down.</source>
        <translation>规则和起点都相同，但每个种类都晚五步才反应。它们都会过冲，于是细胞颤动并甩出粒子，图表上的动能也高得多。把延迟设为 0，它们就会平静下来。</translation>
    </message>
    <message>
        <source>Evolved amoebas</source>
        <translation>进化出的变形虫</translation>
    </message>
    <message>
        <source>Evolution found these rules with the goal Travelling creatures, in 14 generations of 14. Skinned amoebas crawl about, stretch and bud, while a tight blue and orange clump darts among them. Evolve them further, or follow one with the camera.</source>
        <translation>这些规则是以“游走的生物”为目标，经 14 代（每代 14 个）进化得到的。带外膜的变形虫四处爬行、伸展、出芽，一个紧密的蓝橙色团块在其间穿梭。可以让它们继续进化，或用镜头跟随一只。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s Particle Life. Two families shun each other, and each builds cells with a nucleus, a body and a membrane. Change a value of the matrix in Rules, and watch the layers change places.</source>
        <translation>Tom Mohr 的 Particle Life。两个家族互相回避，各自构成有核、胞体和膜的细胞。在“规则”中修改矩阵的一个值，观察各层交换位置。</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Each colour clumps with itself, and likes the next colour more than the one before. The clumps line up into striped snakes that crawl head first, and grow by swallowing each other. Transpose the matrix in Rules, and they crawl the other way.</source>
        <translation>每种颜色自己抱团，并且喜欢下一种颜色胜过上一种。团块排成带条纹的蛇，头朝前爬行，靠互相吞食而长大。在“规则”中转置矩阵，它们就会反向爬行。</translation>
    </message>
    <message>
        <source>An evolved caterpillar</source>
        <translation>进化出的毛虫</translation>
    </message>
    <message>
        <source>Evolution found this matrix with the goal Travelling creatures, in 14 generations of 14. Small striped crawlers form and merge, until one caterpillar is left to cruise the world. Cut it up with the hand, and watch the pieces.</source>
        <translation>这个矩阵是以“游走的生物”为目标，经 14 代（每代 14 个）进化得到的。带条纹的小爬虫形成并合并，最后只剩一条毛虫巡游世界。用抓手把它切开，观察各段。</translation>
    </message>
    <message>
        <source>200,000 particles</source>
        <translation>200,000 个粒子</translation>
    </message>
    <message>
        <source>Particle Life on a large scale: the even haze curdles into a maze of warm and cool cells that keep dividing and joining. Zoom in with the wheel to watch a few of them, and press F to see it all again.</source>
        <translation>大规模的 Particle Life：均匀的薄雾凝成由冷暖色细胞组成的迷宫，不断分裂与结合。用滚轮放大观察其中几个，按 F 可重新看到全貌。</translation>
    </message>
    <message>
        <source>Pulsating eye</source>
        <translation>脉动的眼睛</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Three kinds of flocking particle sort themselves into an eye that keeps opening and closing. Push it about with the hand, or change one kind&apos;s cohesion.</source>
        <translation>来自 Hiroki Sayama 的 Swarm Chemistry 的配方。三种群集粒子自行组成一只不断开合的眼睛。用抓手推动它，或修改某一种的聚集强度。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. The swarm forms a bell and swims off, and the camera follows it. Change one kind&apos;s normal speed to reshape it.</source>
        <translation>来自 Hiroki Sayama 的 Swarm Chemistry 的配方。群体形成伞状体并游走，镜头跟随着它。修改某一种的常规速率可改变其形状。</translation>
    </message>
    <message>
        <source>A cell with two nuclei</source>
        <translation>双核细胞</translation>
    </message>
    <message>
        <source>A recipe from Hiroki Sayama&apos;s Swarm Chemistry. Six kinds of particle sort themselves into a cell, with a membrane and two nuclei. Erase one kind, and see what it was holding in place.</source>
        <translation>来自 Hiroki Sayama 的 Swarm Chemistry 的配方。六种粒子自行组成一个有膜和两个核的细胞。擦除其中一种，看看它原本维系着什么。</translation>
    </message>
    <message>
        <source>The classic creature</source>
        <translation>经典生物</translation>
    </message>
    <message>
        <source>Particle Lenia, by Mordvintsev, Niklasson and Randazzo, with their settings. Each particle seeks the places where the field, drawn behind them, is just right, and together they build a lobed body. Erase a part, and watch it rearrange itself.</source>
        <translation>Mordvintsev、Niklasson 和 Randazzo 的 Particle Lenia，采用他们的设置。每个粒子都寻找场（画在它们背后）恰到好处的位置，共同构成一个分叶的身体。擦除一部分，观察它自行重组。</translation>
    </message>
    <message>
        <source>Braced and unbraced</source>
        <translation>有斜撑与无斜撑</translation>
    </message>
    <message>
        <source>A cloth tears</source>
        <translation>布料撕裂</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Three emitters throw drops that fly on parabolas, and a drag zone is the pool that slows them. Each drop lives for a set time, so their number levels off. Drag an emitter, or change its direction and spread.</source>
        <translation>三个发射器抛出沿抛物线飞行的水滴，阻力区就是使它们减速的水池。每个水滴的寿命固定，因此数量趋于稳定。拖动发射器，或修改其方向和散布角。</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>火与烟</translation>
    </message>
    <message>
        <source>Move the pointer over the scene, and the fire follows. Each puff rises, swells and cools from yellow through red to smoke, while unseen attractors make the draughts. Set Blur to 0 and Size at death to 1 to see the bare particles.</source>
        <translation>在场景上移动指针，火焰就会跟随。每一团都上升、膨胀，由黄转红再冷却成烟，看不见的吸引子制造着气流。把“模糊”设为 0、“消亡时大小”设为 1，可看到粒子本身。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>软团</translation>
    </message>
    <message>
        <source>Each blob is a ring of discs, held to a hub by slack rods and soft springs. They squash against the walls and each other, and a wandering attractor keeps picking them up. Set Links to By strain to see inside.</source>
        <translation>每个软团是一圈圆盘，由有余量的杆和软弹簧连到中心。它们挤压墙壁并互相挤压，一个游荡的吸引子不断把它们提起。把“连接”设为“按应变”可看到内部。</translation>
    </message>
    <message>
        <source>Attractors and movers</source>
        <translation>吸引子与游走粒子</translation>
    </message>
    <message>
        <source>Three wandering attractors compete for the movers and swallow those that come too close, and an emitter replaces them. Lines join movers that are near each other. Drag an attractor, or let it follow the pointer.</source>
        <translation>三个游荡的吸引子争夺游走粒子，并吞掉靠得太近的，发射器则不断补充。相近的粒子之间有连线。拖动吸引子，或让它跟随指针。</translation>
    </message>
    <message>
        <source>An asteroid belt</source>
        <translation>小行星带</translation>
    </message>
    <message>
        <source>The ring is a drag zone that slows every mover inside it. Movers crowd there, sink through it, and race round the attractors within. Set the belt&apos;s drag to 0, and they fly free.</source>
        <translation>圆环是一个阻力区，使其中的游走粒子减速。粒子在那里聚集、下沉穿过，再绕着内部的吸引子飞驰。把小行星带的阻力设为 0，它们就会自由飞行。</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>By ciphrd, 2020</source>
        <translation>作者：ciphrd，2020 年</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Shay 分子</translation>
    </message>
    <message>
        <source>By Greg Shay, 1988</source>
        <translation>作者：Greg Shay，1988 年</translation>
    </message>
    <message>
        <source>Crystals, liquids and gases</source>
        <translation>晶体、液体和气体</translation>
    </message>
    <message>
        <source>Potentials by John Lennard-Jones and Philip Morse</source>
        <translation>势函数由 John Lennard-Jones 和 Philip Morse 提出</translation>
    </message>
    <message>
        <source>Five steps toward Clusters</source>
        <translation>通向 Clusters 的五步</translation>
    </message>
    <message>
        <source>After Jeffrey Ventrella</source>
        <translation>改编自 Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>By Jeffrey Ventrella</source>
        <translation>作者：Jeffrey Ventrella</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>By Tom Mohr</source>
        <translation>作者：Tom Mohr</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>By Hiroki Sayama</source>
        <translation>作者：Hiroki Sayama</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo</source>
        <translation>作者：Alexander Mordvintsev、Eyvind Niklasson 和 Ettore Randazzo</translation>
    </message>
    <message>
        <source>Rods, fountains and blobs</source>
        <translation>杆、喷泉和软团</translation>
    </message>
    <message>
        <source>Classics of computer animation</source>
        <translation>计算机动画的经典之作</translation>
    </message>
    <message>
        <source>Attractors and orbits</source>
        <translation>吸引子与轨道</translation>
    </message>
    <message>
        <source>A million atoms</source>
        <translation>一百万个原子</translation>
    </message>
    <message>
        <source>One of Jeffrey Ventrella&apos;s ecosystems. Three families of four species each like their own family and shun the other two, so the crowd sorts itself into round worlds. A wandering comet pushes them about, and two of a colour merge when they meet. Switch the comet off, and they come to rest.</source>
        <translation>Jeffrey Ventrella 的生态系统之一。三个家族各有四个种类，都喜欢本家族而回避另外两个，于是粒子群分成一个个圆形世界。一颗游荡的彗星推着它们移动，两个同色的相遇时就会合并。关闭彗星，它们就会静止下来。</translation>
    </message>
    <message>
        <source>Gusts and springy walls toss two rectangles of rods about. Four rods fix the sides but not the angles, so the blue one folds up, while diagonals keep the orange one square. Throw them with the hand, or delete a diagonal.</source>
        <translation>阵风和有弹性的壁把两个由杆组成的矩形抛来抛去。四根杆能固定边长，却固定不了角度，所以蓝色的会折叠起来，而对角杆让橙色的保持方正。用抓手抛掷它们，或删除一根对角杆。</translation>
    </message>
    <message>
        <source>The starting palette, a million strong. It is made for a graphics card: choose yours under Run ▸ Run On. You see only a small part of it: press F for the whole, and zoom in anywhere with the wheel until the charges show.</source>
        <translation>一百万个原子的初始原子组。它是为显卡准备的：请在“运行 ▸ 运行设备”中选择你的显卡。现在只能看到一小部分：按 F 可看到全貌，用滚轮在任意位置放大直到看见电荷。</translation>
    </message>
    <message>
        <source>Laws of your own</source>
        <translation>自定义定律</translation>
    </message>
    <message>
        <source>Each is one typed formula</source>
        <translation>每个都只是一条输入的公式</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Lennard-Jones atoms with links, angles and charges</source>
        <translation>带连接、键角和电荷的 Lennard-Jones 原子</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>The replicator is by Tim Hutton, 2002</source>
        <translation>复制子由 Tim Hutton 于 2002 年提出</translation>
    </message>
    <message>
        <source>ciphrd&apos;s eight atoms. Charges of one colour attract and neighbours on the circle repel, so the atoms turn and bond into molecules. These are not electric charges. Click an atom to see its forces, or click a line in Rules.</source>
        <translation>ciphrd 的八种原子。同色电荷相吸，环上相邻的电荷相斥，于是原子转动并结合成分子。这些“电荷”并非电学中的电荷。点击原子可查看其受力，也可点击“规则”中的连线。</translation>
    </message>
    <message>
        <source>A quasicrystal</source>
        <translation>准晶</translation>
    </message>
    <message>
        <source>The energy has a second well, at about the distance across a pentagon. As the liquid cools, pentagons and rings of ten appear. Their edges line up over long distances, and yet the pattern does not repeat. Move the second well with the place slider and run it again, and the tenfold order is lost. The formula is the Lennard-Jones-Gauss potential, as Michael Engel and Hans-Rainer Trebin studied it.</source>
        <translation>能量有第二个势阱，大约位于五边形对角线的距离处。液体冷却时会出现五边形和十元环。它们的边在很长的距离上取向一致，但图案并不重复。用 place 滑块移动第二个势阱并重新运行，十重对称的有序性就会消失。该公式是 Michael Engel 和 Hans-Rainer Trebin 研究过的 Lennard-Jones-Gauss 势。</translation>
    </message>
    <message>
        <source>Stripes and bubbles</source>
        <translation>条纹与气泡</translation>
    </message>
    <message>
        <source>These atoms attract their neighbours and repel those further off, so a drop can grow only so wide. A weak gravity packs them closer toward the floor. That shows three patterns at once: drops at the top, stripes in the middle, and bubbles below. Lower the push, and the stripes grow wider.</source>
        <translation>这些原子吸引近邻而排斥较远的原子，因此液滴只能长到一定宽度。微弱的重力使它们越靠近底部越密集，于是同时呈现三种图案：顶部是液滴，中间是条纹，下方是气泡。调低 push，条纹会变宽。</translation>
    </message>
    <message>
        <source>A cluster crystal</source>
        <translation>团簇晶体</translation>
    </message>
    <message>
        <source>These atoms only repel, but so softly that they can sit on top of each other. As they cool they gather in clumps, because a few full overlaps cost less than many partial ones, and the clumps form a crystal. Single atoms still hop from one to the next. Lower n to 2, and the clumps dissolve.</source>
        <translation>这些原子只相互排斥，但排斥很柔和，可以彼此重叠。冷却时它们聚成团，因为少数完全重叠比大量部分重叠耗能更少，而这些团又排成晶体。单个原子仍会从一团跳到另一团。把 n 降到 2，团就会消散。</translation>
    </message>
    <message>
        <source>A small galaxy</source>
        <translation>小星系</translation>
    </message>
    <message>
        <source>Fifteen hundred stars circle a heavy core, and each pulls on all the others. A small companion swings past and raises a tide on either side. The inner stars go round faster, and wind the tides into two spiral arms. The radii soften gravity at short range, so that close passes do no harm.</source>
        <translation>一千五百颗恒星绕着沉重的核心运行，每颗都吸引其余所有恒星。一个小伴星系掠过，在两侧引起潮汐。内侧的恒星转得更快，把潮汐卷成两条旋臂。半径使近距离的引力变得柔和，因此近距离相遇不会造成问题。</translation>
    </message>
    <message>
        <source>Two hooks pull at a net of rods, on either side of a nick in its hem. Rods turn orange as they stretch, and snap where the strain gathers, so one rip runs to the top. The halves then flap in the breeze of a wandering repeller. Pull at them with the hand to tear off more.</source>
        <translation>两个钩子在下摆缺口的两侧拉扯一张由杆构成的网。杆被拉伸时变为橙色，并在应变集中处断裂，于是一道裂口直通顶端。随后两半在游荡的排斥子吹起的微风中飘动。用抓手拉扯可撕下更多。</translation>
    </message>
    <message>
        <source>Salt dissolves</source>
        <translation>盐的溶解</translation>
    </message>
    <message>
        <source>A water molecule is bent, with a negative oxygen and two positive hydrogens. It turns the attracting end toward an ion, and together the molecules pull the crystal apart. Rewind and set the water&apos;s charges to 0, and the crystal stays in one piece.</source>
        <translation>水分子是弯曲的，有一个带负电的氧和两个带正电的氢。它把相吸的一端转向离子，众多水分子一起把晶体拆散。倒回开头并把水的电荷设为 0，晶体就会保持完整。</translation>
    </message>
    <message>
        <source>Soap forms micelles</source>
        <translation>肥皂形成胶束</translation>
    </message>
    <message>
        <source>Each soap molecule has a charged head that likes water and an oily tail that does not. The tails hide together in little balls, called micelles. The wide heads repel each other, which keeps the balls small and apart.</source>
        <translation>每个肥皂分子都有亲水的带电头部和疏水的油性尾部。尾部一起藏进叫作胶束的小球里。宽大的头部互相排斥，使小球保持较小并彼此分开。</translation>
    </message>
    <message>
        <source>Soap forms a membrane</source>
        <translation>肥皂形成膜</translation>
    </message>
    <message>
        <source>A polymer collapses</source>
        <translation>聚合物塌缩</translation>
    </message>
    <message>
        <source>A chain of 100 beads writhes as a loose coil while it is hot. As it cools, the attraction between its beads wins, and it folds into a tight globule. The chart shows its size against the temperature. Heat it again, and it unfolds.</source>
        <translation>由 100 个珠子组成的链在高温时是扭动的松散线团。冷却时珠子间的吸引占了上风，链折叠成紧密的小球。图表显示它的大小随温度的变化。再次加热，它又会展开。</translation>
    </message>
    <message>
        <source>A molecule that copies itself</source>
        <translation>会自我复制的分子</translation>
    </message>
    <message>
        <source>Eight rules make any chain from e to f gather a twin from the soup, atom by atom, and let it go. Both then start again. Chains that touch while they copy give mutants. Link a chain of your own, with e in state 8 and the others in state 1, and that is copied too.</source>
        <translation>八条规则让任何从 e 到 f 的链逐个原子地从汤中拼出一条相同的链，再将它放开，然后两条链都重新开始。复制时相互接触的链会产生突变体。自己连接一条链，把 e 设为状态 8，其余设为状态 1，它也会被复制。</translation>
    </message>
    <message>
        <source>Chains grow</source>
        <translation>链的增长</translation>
    </message>
    <message>
        <source>Twelve starters each carry an active end, which is state 1. It links to a free monomer and hands the state on, so the chains grow until the monomers run out. Switch on the second rule, and two active ends that meet stop each other.</source>
        <translation>十二个引发剂各带一个活性端，即状态 1。它与自由单体连接并把状态传下去，于是链不断增长，直到单体耗尽。开启第二条规则后，两个活性端相遇就会彼此终止。</translation>
    </message>
    <message>
        <source>A flame front</source>
        <translation>火焰锋面</translation>
    </message>
    <message>
        <source>Fuel and oxygen react only in a hard collision, and give off heat when they do. The cold mixture is safe, but a spark on the left starts a front, in which each layer lights the next. Raise the barrier or lower the heat until the flame goes out.</source>
        <translation>燃料和氧只在剧烈碰撞时反应，并放出热量。冷的混合物是安全的，但左侧的火花会引发一道锋面，每一层都点燃下一层。提高能垒或降低反应热，直到火焰熄灭。</translation>
    </message>
    <message>
        <source>A catalyst</source>
        <translation>催化剂</translation>
    </message>
    <message>
        <source>The reactant can change in any collision, but the barrier is so high that it seldom does. At the grains of the catalyst the barrier is low, so clouds of product grow there, and the catalyst is never used up. Compare the two counts, and switch the second rule off.</source>
        <translation>反应物在任何碰撞中都可能转化，但能垒太高，很少发生。在催化剂颗粒处能垒很低，产物便在那里成团增长，而催化剂从不消耗。比较两个计数，再关闭第二条规则试试。</translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation>捕食者与猎物</translation>
    </message>
    <message>
        <source>Rabbits breed where they find grass, foxes breed where they find rabbits, and a fox that dies becomes grass. Waves chase each other across the field, and the numbers swing, with the foxes a little behind the rabbits. Let the foxes starve sooner, and see who gains.</source>
        <translation>兔子在有草的地方繁殖，狐狸在有兔子的地方繁殖，死去的狐狸变成草。波浪在原野上相互追逐，数量起伏振荡，狐狸略滞后于兔子。让狐狸更快饿死，看看谁会得益。</translation>
    </message>
    <message>
        <source>An equilibrium shifts</source>
        <translation>平衡的移动</translation>
    </message>
    <message>
        <source>Two atoms that join give off heat, and a pair can part only if its motion pays that back. Both go on all the time. The protocol heats the gas and cools it again, and the number of pairs follows, as Le Chatelier&apos;s principle says.</source>
        <translation>两个原子结合时放热，而原子对只有用自身的运动偿还这份能量才能分开。两个过程始终同时进行。流程先加热气体再冷却，原子对的数目随之变化，正如勒夏特列原理所述。</translation>
    </message>
    <message>
        <source>More kinds of life</source>
        <translation>更多种生命</translation>
    </message>
    <message>
        <source>After Hunar Ahmad, Thomas Schmickl and Tamás Vicsek</source>
        <translation>源自 Hunar Ahmad、Thomas Schmickl 和 Tamás Vicsek</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>探索发现</translation>
    </message>
    <message>
        <source>The atlas, the shelf and creatures</source>
        <translation>图集、规则架与生物</translation>
    </message>
    <message>
        <source>Self-propelled discs</source>
        <translation>自驱动圆盘</translation>
    </message>
    <message>
        <source>After Yaouen Fily and Cristina Marchetti</source>
        <translation>源自 Yaouen Fily 和 Cristina Marchetti</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Shots, melted bodies and a word</source>
        <translation>镜头、融合的形体和一个单词</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>With notes and controls, for a class</source>
        <translation>带说明和控件，供课堂使用</translation>
    </message>
    <message>
        <source>A gas lifts a piston</source>
        <translation>气体顶起活塞</translation>
    </message>
    <message>
        <source>The hot floor warms a cool gas, which swells and lifts the loaded piston. Drag the piston down while it runs, and the zone shows the gas getting hotter. Click the floor or the piston to change its temperature or its force. Press W to draw your own.</source>
        <translation>热的底板加热冷气体，气体膨胀并顶起带负载的活塞。运行时向下拖动活塞，测量区会显示气体变热。点击底板或活塞可更改其温度或受力。按 W 可自己绘制。</translation>
    </message>
    <message>
        <source>Grains and dislocations</source>
        <translation>晶粒与位错</translation>
    </message>
    <message>
        <source>A quenched crystal is made of grains. An atom with five neighbours is red and one with seven is blue. Each such pair is a dislocation, and rows of them are the boundaries. Watch them meet and cancel as the grains grow. Once it has cooled, colour by stress.</source>
        <translation>淬火后的晶体由晶粒组成。有五个邻居的原子是红色的，有七个的是蓝色的。每一对就是一个位错，成排的位错就是晶界。观察它们在晶粒长大时相遇并抵消。冷却之后，可以按应力着色。</translation>
    </message>
    <message>
        <source>Liquid and vapour</source>
        <translation>液体与蒸气</translation>
    </message>
    <message>
        <source>A slab of liquid settles down with its own vapour. Press End to fast-forward, and read both densities off the profile: Smit and Frenkel found 0.72 and 0.037 at this temperature. Raise it toward 0.46, the critical point, and the two become alike.</source>
        <translation>一层液体与自身的蒸气达到平衡。按 End 快进，并从剖面图读出两种密度：Smit 和 Frenkel 在此温度下得到 0.72 和 0.037。把温度升向临界点 0.46，两者就会趋于相同。</translation>
    </message>
    <message>
        <source>Boyle and Charles</source>
        <translation>玻意耳与查理</translation>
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
        <translation>载荷把活塞压向理想气体。器壁决定气体的温度。这个世界是平面的，所以体积就是*面积*。

## 试一试
1. 点击**开始**，在每个图表中找到圆点。
2. **玻意耳：**慢慢把**载荷**增至三倍。左边的图表画出他的曲线。
3. **查理：**重置，再慢慢改变**温度**。右边的图表画出他的直线。

## 想一想
- 改变载荷时，压强 × 面积会怎样？
- 这条直线会在哪里到达面积 0？</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>氩</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>器壁</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>混合</translation>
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
        <translation>隔板把氖气和氪气分开。两者温度相同。

## 试一试
1. 点击**开始**。哪种原子更快？
2. 拿走**隔板**。图表显示每种气体在哪里，以及它有多少原子在左边。
3. 重置，在另一个**温度**下再混合一次。

## 想一想
- 没有什么把两种气体拉到一起。它们为什么会混合？
- 它们为什么再也不会分开？</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>隔板</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Krypton</source>
        <translation>氪</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Heat flow</source>
        <translation>热传导</translation>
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
        <translation>稠密的氩处在一面热墙和一面冷墙之间。快的原子是红色的。

## 试一试
1. 点击**开始**。左边的图表显示两墙之间的温度。等它稳定下来。
2. 放入**隔热层**，在右边的图表中观察两个探头。
3. 把它拿走，再让两面**墙**一样热。

## 想一想
- 并没有风。热量是怎样传过去的？
- 它什么时候停止传递？</translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation>左墙</translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation>右墙</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>隔热层</translation>
    </message>
    <message>
        <source>Left probe</source>
        <translation>左探头</translation>
    </message>
    <message>
        <source>Right probe</source>
        <translation>右探头</translation>
    </message>
    <message>
        <source>Osmosis</source>
        <translation>渗透</translation>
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
        <translation>半透膜让水通过，却挡住它左边的糖。每个分子都画成一个圆盘。

## 试一试
1. 点击**开始**，观察两边的液面。左边的图表统计每一边的分子数。
2. 在右边**加糖**，观察半透膜受到的压强。
3. 重置，等液面升高后拿走**半透膜**。

## 想一想
- 水向*两个*方向穿过。为什么一边的液面会升高？
- 是什么让它不会一直升高？</translation>
    </message>
    <message>
        <source>Add sugar on the right</source>
        <translation>在右边加糖</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>半透膜</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>糖</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>布朗运动</translation>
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
        <translation>一个微粒处在温暖的氩气中。只有原子在推它，它却从不停歇。

## 试一试
1. 点击**开始**。左边的图表画出微粒的路径。
2. 缩小**绘制的原子**，直到几乎看不见。这就是罗伯特·布朗在 1827 年看到的景象。
3. 先降低**温度**，再升高。
4. 让**微粒**变重。

## 想一想
- 原子从*各个*方向撞击微粒。它为什么还会动？
- 为什么足球不会抖动？</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>微粒的质量</translation>
    </message>
    <message>
        <source>Drawn atoms</source>
        <translation>绘制的原子</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>微粒</translation>
    </message>
    <message>
        <source>Evaporation</source>
        <translation>蒸发</translation>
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
        <translation>液态氩装在绝热的瓶中。快的原子是红色的。有些挣脱出去，有些又落回来。

## 试一试
1. 点击**开始**，等待温度稳定。
2. **抽走**蒸气，观察温度计。
3. 关掉泵，再**吹入**蒸气。
4. 减弱**吸引力**。

## 想一想
- 泵只是带走原子。为什么剩下的会*变冷*？
- 为什么游泳后会发抖？</translation>
    </message>
    <message>
        <source>Pump vapour away</source>
        <translation>抽走蒸气</translation>
    </message>
    <message>
        <source>Blow vapour in</source>
        <translation>吹入蒸气</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>A heat engine</source>
        <translation>热机</translation>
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
        <translation>曲柄带动斯特林发动机的活塞。气体在热壁之间膨胀，在冷壁之间被压缩。

## 试一试
1. 点击**开始**。左边的图表画出压强与面积的关系，面积就是这个平面世界的体积。闭合曲线围住的部分是一个循环所做的*功*。
2. 让两个**温度**相等。
3. 把它们对调。

## 想一想
- 功是从哪里来的？
- 厨房里的哪台机器反向运行这个循环？</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Hot walls</source>
        <translation>热壁</translation>
    </message>
    <message>
        <source>Cold walls</source>
        <translation>冷壁</translation>
    </message>
    <message>
        <source>A wind tunnel</source>
        <translation>风洞</translation>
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
        <translation>风扇把稠密的氩吹过一块平板。颜色和箭头表示风。从右边离开的气体经冷却器返回。温度计把风也算作热。

## 试一试
1. 点击**开始**。左边的图表显示x 方向的力，即*阻力*，以及y 方向的力，即*升力*。
2. 把**倾角**调到 0°、30° 和 90°。右边的图表显示平板使风减慢了多少。
3. 把**风扇**开大，然后关掉。

## 想一想
- 哪个倾角的升力最大，哪个的阻力最小？
- 自行车手为什么紧跟在别人后面骑？</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>平板</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>冷却器</translation>
    </message>
    <message>
        <source>Hunar&apos;s cells</source>
        <translation>Hunar 的细胞</translation>
    </message>
    <message>
        <source>In Hunar Ahmad&apos;s Particle Life, each pair of colours pulls or pushes with a steady force, within a radius of its own. A short push and a long pull are enough to build layered bodies. Press N to roll other rules, or open one of his model files.</source>
        <translation>在 Hunar Ahmad 的 Particle Life 中，每对颜色在各自的半径内以恒定的力相吸或相斥。短程的推加上长程的拉，就足以构成分层的躯体。按 N 随机生成别的规则，或打开他的模型文件。</translation>
    </message>
    <message>
        <source>Primordial soup</source>
        <translation>原始汤</translation>
    </message>
    <message>
        <source>Each particle only turns toward the side with more neighbours, and steps forward. Colour shows how crowded it is. Dense spores appear, swell into cells that feed on the loose particles, divide and die. Erase some of the soup, and the cells starve.</source>
        <translation>每个粒子只是转向邻居较多的一侧，再向前走一步。颜色表示拥挤程度。致密的孢子出现，膨胀成细胞，以游离粒子为食，分裂并死亡。擦去一部分汤，细胞就会挨饿。</translation>
    </message>
    <message>
        <source>A flock forms</source>
        <translation>鸟群形成</translation>
    </message>
    <message>
        <source>Each bird takes the mean heading of its neighbours, and misses it a little. Small groups merge until nearly all fly one way, and the alignment climbs toward 1. Raise the noise past 200°, and the flock dissolves.</source>
        <translation>每只鸟都取邻居的平均朝向，并略有偏差。小群不断合并，直到几乎全部飞向同一方向，对齐度升向 1。把噪声调到 200° 以上，鸟群就会散开。</translation>
    </message>
    <message>
        <source>Worlds from the atlas</source>
        <translation>图集中的世界</translation>
    </message>
    <message>
        <source>The atlas found these gliders, and the seven other worlds on the Shelf, in 300 trials. Click a picture to recall its rules, and press G to scatter the atoms. The slider below the pictures morphs one world into another.</source>
        <translation>图集在 300 次试验中找到了这些滑翔体，以及规则架上的另外七个世界。单击图片可调出其规则，按 G 可撒开原子。图片下方的滑块能把一个世界渐变为另一个。</translation>
    </message>
    <message>
        <source>Dividing cells</source>
        <translation>分裂的细胞</translation>
    </message>
    <message>
        <source>A cell&apos;s atoms stick together when close, and push from afar. It feeds until the push wins and it divides. The Molecules panel shows each cell&apos;s age and splits.</source>
        <translation>细胞的原子近则相粘，远则相斥。它不断进食，直到斥力占上风而分裂。“分子”面板显示每个细胞的年龄和分裂次数。</translation>
    </message>
    <message>
        <source>Swimmers spread out</source>
        <translation>游动者扩散开来</translation>
    </message>
    <message>
        <source>Two kinds of swimmer are equally fast, but the orange ones lose their heading ten times as quickly. The mean squared displacement first grows as the square of the time. Once a swimmer has forgotten its course it grows in a straight line, and ten times as steeply for the blue ones.</source>
        <translation>两种游动者速度相同，但橙色的失去朝向要快十倍。均方位移起初随时间的平方增长。游动者忘记原来的方向后，它便沿直线增长，蓝色的斜率是橙色的十倍。</translation>
    </message>
    <message>
        <source>Clumps without attraction</source>
        <translation>没有吸引的团簇</translation>
    </message>
    <message>
        <source>These discs only repel each other, but each pushes along its own heading. Those that meet head on are stuck until one turns away, and more arrive meanwhile. So clumps grow, like traffic jams. Raise the species&apos; Turning to 5, and they melt.</source>
        <translation>这些圆盘只会相互排斥，但每个都沿自己的朝向推进。迎面相遇的会卡住，直到其中一个转开，而这期间又有更多圆盘到来。于是团簇像堵车一样长大。把该种类的“转向”调到 5，它们就会消融。</translation>
    </message>
    <message>
        <source>A flight over a freezing sea</source>
        <translation>飞越正在结冰的海</translation>
    </message>
    <message>
        <source>A film of four shots. It opens among a few atoms, draws back while the liquid freezes into grains, and dives to where they meet. The marks above the timeline are the shots: click one, drag it, or frame a view of your own and press Shift+K.</source>
        <translation>一部由四个镜头组成的影片。它从几个原子之间开始，在液体冻结成晶粒时拉远，再俯冲到晶粒相接之处。时间轴上方的标记就是镜头：可以点击、拖动，或自己取景后按 Shift+K。</translation>
    </message>
    <message>
        <source>Living jelly</source>
        <translation>活的果冻</translation>
    </message>
    <message>
        <source>Particle Life, drawn with Melt, so that near particles flow together into glossy bodies. Set Melt to 0 under Look to see the particles again. The world wraps around and is drawn edge to edge, so zoom out and it repeats.</source>
        <translation>用“融合”绘制的 Particle Life，邻近的粒子汇成有光泽的形体。在“外观”中把“融合”设为 0，即可重新看到粒子。这个世界首尾相接，并且满幅绘制，所以缩小后它会重复出现。</translation>
    </message>
    <message>
        <source>A word dissolves</source>
        <translation>一个单词溶解了</translation>
    </message>
    <message>
        <source>The letters are a cold crystal, made with the Fill tool&apos;s shape Text. As they are warmed, they soften, bead up into drops and boil away. Rewind to read the word again, or press B and write your own.</source>
        <translation>这些字母是一块冷晶体，用“填充”工具的“文字”形状做成。受热后，它们变软、缩成液滴，再蒸发掉。倒回即可重新读到这个词，或按 B 写下你自己的词。</translation>
    </message>
    <message>
        <source>These molecules start in a jumbled strip. Each bead stands for several atoms, so beads are soft and only push, and tails push water away hardest. The molecules turn until their heads face the water on both sides and their tails hide between. That is a double layer like the membrane of a living cell, and it stays a liquid in which they slide past each other.</source>
        <translation>这些分子起初杂乱地排在一条带中。每个珠子代表几个原子，所以珠子是软的，只会相互排斥，其中尾部对水的排斥最强。分子不断转动，直到头部在两侧朝向水，尾部藏在中间。这就是像活细胞膜那样的双层，它仍是液体，分子可以在其中彼此滑过。</translation>
    </message>
</context>
<context>
    <name>GpuWorker</name>
    <message>
        <source>No Vulkan device was found.</source>
        <translation>未找到 Vulkan 设备。</translation>
    </message>
</context>
<context>
    <name>ItemHandles</name>
    <message>
        <source>Turn %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>取向</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>应力</translation>
    </message>
    <message>
        <source>Strain since step %1</source>
        <translation>自第 %1 步起的应变</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voronoi 邻居</translation>
    </message>
    <message>
        <source>Atoms within reach</source>
        <translation>作用范围内的原子</translation>
    </message>
</context>
<context>
    <name>NewWorldCommand</name>
    <message>
        <source>Open Se&amp;lection in a New World</source>
        <translation>在新世界中打开所选内容(&amp;L)</translation>
    </message>
    <message>
        <source>Starts a scene with just the selected atoms, under the rules that they have here.</source>
        <translation>仅用所选原子新建场景，并沿用它们在此处的规则。</translation>
    </message>
</context>
<context>
    <name>ObstacleGrip</name>
    <message>
        <source>Push %1</source>
        <translation>推动 %1</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>恒温器</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>库仑力</translation>
    </message>
    <message>
        <source>Barostat</source>
        <translation>恒压器</translation>
    </message>
</context>
<context>
    <name>Pinning</name>
    <message>
        <source>Unpin “%1”</source>
        <translation>移除控件“%1”</translation>
    </message>
    <message>
        <source>Pin “%1” as a Control</source>
        <translation>将“%1”设为控件</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>将 %1 设为控件</translation>
    </message>
    <message>
        <source>Unpin a control</source>
        <translation>移除控件</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Atoms in a molecule</source>
        <translation>分子中的原子数</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>径向分布函数 g(r)</translation>
    </message>
    <message>
        <source>Speed distribution</source>
        <translation>速率分布</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>理想气体</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>麦克斯韦</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>It has no value in this scene yet.</source>
        <translation>此场景中还没有它的值。</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>所有原子</translation>
    </message>
    <message>
        <source>It needs stages. Add some in the Protocol panel.</source>
        <translation>需要阶段。请在“流程”面板中添加。</translation>
    </message>
    <message>
        <source>Run the protocol. Each stage adds a point.</source>
        <translation>请运行流程。每个阶段增加一个点。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>ProfileRows</name>
    <message>
        <source>The second half of the run</source>
        <translation>运行的后半段</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>What that edit was meant to change is gone.</source>
        <translation>该编辑要修改的对象已不存在。</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>操作失败：%1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>转到第 %1 步</translation>
    </message>
    <message>
        <source>Rewind, keep rules</source>
        <translation>倒回并保留规则</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln step(s)</source>
        <translation>
            <numerusform>运行 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>It is paused at step %1, before that began.</source>
        <translation>已暂停在第 %1 步，即此情况开始之前。</translation>
    </message>
    <message>
        <source>A species has been deleted since, so these rules do not fit the earlier atoms. Reset the Experiment brings back both.</source>
        <translation>此后删除过一个种类，因此这些规则不适用于先前的原子。“重置实验”可同时恢复两者。</translation>
    </message>
    <message>
        <source>Reset the experiment</source>
        <translation>重置实验</translation>
    </message>
    <message>
        <source>Begin the experiment here</source>
        <translation>从此处开始实验</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Crystal</source>
        <translation>晶体</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Trimer</source>
        <translation>三聚体</translation>
    </message>
</context>
<context>
    <name>ViewRenderer</name>
    <message>
        <source>ATOMARIUM_PAINTER must be cpu or gpu, so “%1” is ignored.</source>
        <translation>ATOMARIUM_PAINTER 必须为 cpu 或 gpu，因此忽略“%1”。</translation>
    </message>
    <message>
        <source>The graphics card could not draw the scene, so the processor draws it. %1</source>
        <translation>显卡无法绘制场景，因此改由处理器绘制。%1</translation>
    </message>
</context>
<context>
    <name>atomarium::AddChartDialog</name>
    <message>
        <source>Add a Chart</source>
        <translation>添加图表</translation>
    </message>
    <message>
        <source>All atoms</source>
        <translation>所有原子</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Of</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Measurement</source>
        <translation>测量量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>横轴(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>It shows the present moment, averaged over the last few while the scene runs.</source>
        <translation>显示当前时刻；场景运行时取最近几个时刻的平均。</translation>
    </message>
    <message>
        <source>It is always measured for the whole scene.</source>
        <translation>该量总是针对整个场景测量。</translation>
    </message>
    <message>
        <source>Each stage or stair of the protocol gives one point, with its error.</source>
        <translation>流程的每个阶段或台阶给出一个带误差的点。</translation>
    </message>
    <message>
        <source>It records from the present step on.</source>
        <translation>从当前步开始记录。</translation>
    </message>
    <message>
        <source>Edit a Chart</source>
        <translation>编辑图表</translation>
    </message>
    <message>
        <source>The first curve&apos;s atoms</source>
        <translation>第一条曲线的原子</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Measured of</source>
        <translation>测量对象</translation>
    </message>
    <message>
        <source>Points to average</source>
        <translation>平均的点数</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>Reaction %1</source>
        <translation>反应 %1</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>添加曲线</translation>
    </message>
    <message>
        <source>Remove this curve</source>
        <translation>移除此曲线</translation>
    </message>
    <message>
        <source>It cuts the box into strips, and shows the mean of each with its error. It records from the present step on.</source>
        <translation>它把盒子分成若干条带，显示每条的平均值及其误差。从当前步开始记录。</translation>
    </message>
</context>
<context>
    <name>atomarium::AddTool</name>
    <message>
        <source>Add Atoms</source>
        <translation>添加原子</translation>
    </message>
    <message>
        <source>No room here: it would overlap an atom or leave the box.</source>
        <translation>此处没有空间：会与原子重叠或超出盒子。</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it.</source>
        <translation>点击放置 %1，拖动可旋转。</translation>
    </message>
    <message>
        <source>Click to place %1, and drag to turn it. Alt: no snapping.</source>
        <translation>点击放置 %1，拖动可旋转。Alt：不吸附。</translation>
    </message>
    <message>
        <source>Click to place %1. Alt: no snapping.</source>
        <translation>点击放置 %1。Alt：不吸附。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Add an atom of %1</source>
        <translation>添加一个 %1 原子</translation>
    </message>
    <message>
        <source>Click to place %1, drag to turn it. K: next charge. Alt: no snapping.</source>
        <translation>点击放置 %1，拖动可旋转。K：下一个电荷。Alt：不吸附。</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>下一个电荷</translation>
    </message>
    <message>
        <source>Lets another charge face the neighbour (K)</source>
        <translation>让另一个电荷朝向相邻原子（K）</translation>
    </message>
    <message>
        <source>Rings need locking bonds.</source>
        <translation>成环需要锁定键。</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln angle(s)</source>
        <translation>
            <numerusform>更改 %Ln 个键角的%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln angle(s)</source>
        <translation>
            <numerusform>%Ln 个键角</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1°.</source>
        <translation>当前为 %1°。</translation>
    </message>
</context>
<context>
    <name>atomarium::AngleTool</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Click three atoms, or drag through them, to hold the angle at the second. Click an arc to inspect it.</source>
        <translation>单击或拖过三个原子，以固定第二个原子处的键角。单击圆弧可查看它。</translation>
    </message>
    <message>
        <source>Click the atom at which the angle lies. Esc starts again.</source>
        <translation>单击位于键角顶点的原子。按 Esc 重新开始。</translation>
    </message>
    <message>
        <source>Click the last atom. Esc starts again.</source>
        <translation>单击最后一个原子。按 Esc 重新开始。</translation>
    </message>
    <message>
        <source>Add angle</source>
        <translation>添加键角</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusSection</name>
    <message>
        <source>It has moved to x = %1, y = %2.</source>
        <translation>它已移到 x = %1，y = %2。</translation>
    </message>
    <message>
        <source>Atoms: %1
Density: %2
Temperature: %3</source>
        <translation>原子：%1
密度：%2
温度：%3</translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusTool</name>
    <message>
        <source>Walls and Zones</source>
        <translation>墙与测量区</translation>
    </message>
    <message>
        <source>Atoms bounce off a wall.</source>
        <translation>原子会从墙上弹回。</translation>
    </message>
    <message>
        <source>The atoms push a piston.</source>
        <translation>原子会推动活塞。</translation>
    </message>
    <message>
        <source>The palette&apos;s current species goes through.</source>
        <translation>面板中的当前种类可以穿过。</translation>
    </message>
    <message>
        <source>Atoms leave it at its temperature.</source>
        <translation>原子以它的温度离开。</translation>
    </message>
    <message>
        <source>A zone measures the atoms in it.</source>
        <translation>测量区测量其中的原子。</translation>
    </message>
    <message>
        <source>Drag along it, or click to span the box. Press V to move it.</source>
        <translation>沿其方向拖动，或点击以横跨盒子。按 V 可移动它。</translation>
    </message>
    <message>
        <source>Drag out its size. Press V to move it.</source>
        <translation>拖出它的大小。按 V 可移动它。</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>要绘制的对象</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>它的形状</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>长条</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln atom(s) that found no room beside it.</source>
        <translation>
            <numerusform>已删除 %Ln 个在旁边找不到位置的原子。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::AtlasDialog</name>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后退(&amp;K)</translation>
    </message>
    <message>
        <source>Back to the map before</source>
        <translation>返回上一张图</translation>
    </message>
    <message>
        <source>&amp;More Like This</source>
        <translation>更多类似的(&amp;M)</translation>
    </message>
    <message>
        <source>Searches among the close relatives of the framed world</source>
        <translation>在框中世界的近亲里搜索</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>重新搜索(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Worlds</source>
        <translation>世界数(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>试验次数(&amp;T)</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>每次运行的步数(&amp;F)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;catter the atoms first</source>
        <translation>先撒开原子(&amp;C)</translation>
    </message>
    <message>
        <source>Each trial, and each world that you adopt, starts from evenly scattered atoms and not from where they are now.</source>
        <translation>每次试验以及您采用的每个世界，都从均匀撒开的原子开始，而不是从它们当前的位置开始。</translation>
    </message>
    <message>
        <source>The atlas tries many rules, and keeps those that behave most unlike each other. Similar worlds lie side by side.

Click a world to give the scene its rules. Double click to close the atlas too. The + in its corner asks for more like it.</source>
        <translation>图集会尝试大量规则，保留行为差异最大的那些。相似的世界彼此相邻。

单击一个世界，场景便采用它的规则。双击还会关闭图集。角上的 + 用来寻找更多类似的世界。</translation>
    </message>
    <message>
        <source>%1 of %2 trials done</source>
        <translation>已完成 %1 / %2 次试验</translation>
    </message>
    <message>
        <source>Trials: %1 of %2. Dead: %3. Blown up: %4.</source>
        <translation>试验：%1 / %2。死寂：%3。发散：%4。</translation>
    </message>
    <message>
        <source>Too few were alive and different to fill the map. Try more trials or more atoms, or unlock a species.</source>
        <translation>有活力且各不相同的世界太少，填不满这张图。请增加试验次数或原子数，或解锁一个种类。</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>更多类似的</translation>
    </message>
    <message>
        <source>Adopt world %1 of the atlas</source>
        <translation>采用图集中的世界 %1</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>世界 %1</translation>
    </message>
</context>
<context>
    <name>atomarium::AtomsMenu</name>
    <message>
        <source>&amp;Atoms</source>
        <translation>原子(&amp;A)</translation>
    </message>
    <message>
        <source>Keep as &amp;Stamp…</source>
        <translation>存为图章(&amp;S)…</translation>
    </message>
    <message>
        <source>Puts the selection in the palette, to place again.</source>
        <translation>将所选内容放入原子面板，以便再次放置。</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>微移 %1</translation>
    </message>
    <message numerus="yes">
        <source>Nudge %Ln atom(s)</source>
        <translation>
            <numerusform>微移 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Left</source>
        <translation>向左旋转 15°(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Right</source>
        <translation>向右旋转 15°(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate by &amp;Angle…</source>
        <translation>按角度旋转(&amp;A)…</translation>
    </message>
    <message numerus="yes">
        <source>Mirror %Ln atom(s)</source>
        <translation>
            <numerusform>翻转 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>水平翻转(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>垂直翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>对齐(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>Align %Ln atom(s)</source>
        <translation>
            <numerusform>对齐 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align in a &amp;Column</source>
        <translation>对齐成一列(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align in a Ro&amp;w</source>
        <translation>对齐成一行(&amp;W)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>水平均匀分布(&amp;A)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Upward</source>
        <translation>垂直均匀分布(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin</source>
        <translation>固定或取消固定(&amp;P)</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>固定的原子作用于其他原子，但自身不动。</translation>
    </message>
    <message numerus="yes">
        <source>Pin %Ln atom(s)</source>
        <translation>
            <numerusform>固定 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %Ln atom(s)</source>
        <translation>
            <numerusform>取消固定 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>加热(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>Heat %Ln atom(s)</source>
        <translation>
            <numerusform>加热 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>冷却(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>Cool %Ln atom(s)</source>
        <translation>
            <numerusform>冷却 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>冻结(&amp;F)</translation>
    </message>
    <message>
        <source>Stops the selection, or everything. Forces will move it again.</source>
        <translation>使所选内容（或全部）停下。力会使其再次运动。</translation>
    </message>
    <message numerus="yes">
        <source>Freeze %Ln atom(s)</source>
        <translation>
            <numerusform>冻结 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;verse Time</source>
        <translation>时间反演(&amp;V)</translation>
    </message>
    <message>
        <source>Turns round the velocities of the selection, or of everything.</source>
        <translation>反转所选内容（或全部）的速度。</translation>
    </message>
    <message numerus="yes">
        <source>Reverse %Ln atom(s)</source>
        <translation>
            <numerusform>反转 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Rela&amp;x</source>
        <translation>弛豫(&amp;X)</translation>
    </message>
    <message>
        <source>Lets the selection, or everything, settle into place without heat.</source>
        <translation>让所选内容（或全部）在不发热的情况下稳定就位。</translation>
    </message>
    <message numerus="yes">
        <source>Relax %Ln atom(s)</source>
        <translation>
            <numerusform>弛豫 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln atom(s)</source>
        <translation>
            <numerusform>连接 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Links each selected atom to its nearest neighbours in the selection.</source>
        <translation>将每个所选原子与所选范围内的最近邻相连。</translation>
    </message>
    <message>
        <source>Link &amp;Neighbours with Rods</source>
        <translation>用杆连接近邻(&amp;N)</translation>
    </message>
    <message>
        <source>Link Neighbours &amp;with Springs</source>
        <translation>用弹簧连接近邻(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>断开连接(&amp;U)</translation>
    </message>
    <message>
        <source>Removes the links between the selected atoms.</source>
        <translation>移除所选原子之间的连接。</translation>
    </message>
    <message numerus="yes">
        <source>Unlink %Ln atom(s)</source>
        <translation>
            <numerusform>断开 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>旋转 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate by Angle</source>
        <translation>按角度旋转</translation>
    </message>
    <message>
        <source>&amp;Degrees, anticlockwise</source>
        <translation>角度，逆时针(&amp;D)</translation>
    </message>
    <message>
        <source>Makes the selection, or everything, half as hot again, and turns its thermostat up.</source>
        <translation>使所选内容（或全部）的温度升高一半，并调高其恒温器。</translation>
    </message>
    <message>
        <source>Takes a third off the temperature of the selection, or of everything, and turns its thermostat down.</source>
        <translation>使所选内容（或全部）的温度降低三分之一，并调低其恒温器。</translation>
    </message>
    <message>
        <source>Hold Angl&amp;es</source>
        <translation>固定键角(&amp;E)</translation>
    </message>
    <message>
        <source>Makes an angle, at its present size, wherever two links of the selection meet.</source>
        <translation>在所选范围内每两条连接相交处，按当前大小创建键角。</translation>
    </message>
    <message numerus="yes">
        <source>Hold the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>固定 %Ln 个原子的键角</numerusform>
        </translation>
    </message>
    <message>
        <source>Rem&amp;ove Angles</source>
        <translation>移除键角(&amp;O)</translation>
    </message>
    <message>
        <source>Removes the angles between the selected atoms.</source>
        <translation>移除所选原子之间的键角。</translation>
    </message>
    <message numerus="yes">
        <source>Remove the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>移除 %Ln 个原子的键角</numerusform>
        </translation>
    </message>
    <message>
        <source>Make Rig&amp;id</source>
        <translation>设为刚体(&amp;I)</translation>
    </message>
    <message>
        <source>Braces the selection with rods, so that it moves as one body.</source>
        <translation>用杆支撑所选原子，使其作为一个整体运动。</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln atom(s) rigid</source>
        <translation>
            <numerusform>将 %Ln 个原子设为刚体</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::Autosave</name>
    <message>
        <source>Atomarium stopped unexpectedly. Unsaved work on &quot;%1&quot; was kept, from %2.</source>
        <translation>Atomarium 意外退出。已保留“%1”中未保存的工作，时间为 %2。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>自动保存失败，请尽快保存您的工作。%1</translation>
    </message>
</context>
<context>
    <name>atomarium::AxisRow</name>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>取值个数</translation>
    </message>
    <message>
        <source> values</source>
        <translation> 个值</translation>
    </message>
</context>
<context>
    <name>atomarium::BellCurve</name>
    <message>
        <source>Drag the top to move the bell, and its side to widen it.</source>
        <translation>拖动顶部可移动钟形曲线，拖动侧面可加宽。</translation>
    </message>
</context>
<context>
    <name>atomarium::BodyTool</name>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Drag from the end that is pinned to the end that is free.</source>
        <translation>从固定端拖到自由端。</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>从一角拖到对角。</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The top row is pinned.</source>
        <translation>从一角拖到对角。最上面一行是固定的。</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim. Blobs collide under the law Soft discs.</source>
        <translation>从中心拖到边缘。软团在“软圆盘”模型下会碰撞。</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳子</translation>
    </message>
    <message>
        <source>Braced rectangle</source>
        <translation>带斜撑的矩形</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>软团</translation>
    </message>
    <message>
        <source>What holds it together</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Add shape: %1</source>
        <translation>添加形状：%1</translation>
    </message>
</context>
<context>
    <name>atomarium::BrushTool</name>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>atomarium::ByEyeDialog</name>
    <message>
        <source>Evolve by Eye</source>
        <translation>人工挑选进化</translation>
    </message>
    <message>
        <source>Click the ones that you like, or press their numbers, and breed them. Favourites come first in the next generation. Double click one to adopt it.</source>
        <translation>点击喜欢的候选或按其编号，然后繁育。中意的会排在下一代最前面。双击即可采用。</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后退(&amp;K)</translation>
    </message>
    <message>
        <source>Back to the generation before</source>
        <translation>回到上一代</translation>
    </message>
    <message>
        <source>&amp;Mutation</source>
        <translation>变异(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Roll the Rest</source>
        <translation>其余随机生成(&amp;R)</translation>
    </message>
    <message>
        <source>Keeps the favourites, and gives the others random rules</source>
        <translation>保留中意的候选，为其余的随机生成规则</translation>
    </message>
    <message>
        <source>&amp;Breed</source>
        <translation>繁育(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>采用(&amp;A)</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the one favourite</source>
        <translation>将唯一选中的候选的规则用于场景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>Adopt bred rules</source>
        <translation>采用繁育的规则</translation>
    </message>
    <message>
        <source>Bred by eye</source>
        <translation>凭眼繁育</translation>
    </message>
</context>
<context>
    <name>atomarium::ByGoalDialog</name>
    <message>
        <source>Generation</source>
        <translation>代</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Evolve toward a Goal</source>
        <translation>朝目标进化</translation>
    </message>
    <message>
        <source>Adopt rules bred for: %1</source>
        <translation>采用为此目标繁育的规则：%1</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>G&amp;enerations</source>
        <translation>代数(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Population</source>
        <translation>种群大小(&amp;P)</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>每次运行的步数(&amp;F)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Adopt</source>
        <translation>采用(&amp;A)</translation>
    </message>
    <message>
        <source>Gives the scene the rules of the framed world</source>
        <translation>让场景采用框中世界的规则</translation>
    </message>
    <message>
        <source>Every candidate is judged from the scene&apos;s atoms, and from other starts like them. Locked species keep their rules.</source>
        <translation>每个候选都从场景的原子以及其他类似的初始状态来评判。锁定的种类保留其规则。</translation>
    </message>
    <message>
        <source>A measurement</source>
        <translation>某个测量量</translation>
    </message>
    <message>
        <source>As high as can be</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>As low as can be</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Near a value</source>
        <translation>接近某个值</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量量(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;im</source>
        <translation>方向(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>值(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;tarts for each</source>
        <translation>每个的初始状态数(&amp;T)</translation>
    </message>
    <message>
        <source>Rules that do well from several starts do not owe it to luck.</source>
        <translation>从多个初始状态都表现良好的规则，靠的不是运气。</translation>
    </message>
    <message>
        <source>The fittest so far, each with its fitness</source>
        <translation>目前最优者及各自的适应度</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>第 %1 代，共 %2 代</translation>
    </message>
    <message>
        <source>Done. Pick a world, and adopt it.</source>
        <translation>完成。请选择一个世界并采用。</translation>
    </message>
</context>
<context>
    <name>atomarium::ChargeEditor</name>
    <message>
        <source>Add a charge (+)</source>
        <translation>添加电荷 (+)</translation>
    </message>
    <message>
        <source>Remove the chosen charge (−)</source>
        <translation>移除所选电荷 (−)</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>电荷</translation>
    </message>
    <message>
        <source>Click a charge on the atom, then a type. Equal types attract.
Keys: left and right choose a charge, and a digit sets its type.</source>
        <translation>先点击原子上的电荷，再点击类型。相同类型相互吸引。
按键：左右键选择电荷，数字键设置其类型。</translation>
    </message>
    <message>
        <source>Pick its type</source>
        <translation>选择其类型</translation>
    </message>
    <message>
        <source>Change a charge of %1</source>
        <translation>修改 %1 的电荷</translation>
    </message>
    <message>
        <source>Add a charge to %1</source>
        <translation>为 %1 添加电荷</translation>
    </message>
    <message>
        <source>Remove a charge from %1</source>
        <translation>移除 %1 的电荷</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartPane</name>
    <message>
        <source>Against the step. Drag for a mean and a fit. The wheel zooms, a right drag pans, a double click shows all.</source>
        <translation>横轴为步数。拖动可求平均值和拟合。滚轮缩放，右键拖动平移，双击显示全部。</translation>
    </message>
    <message>
        <source>&amp;Keep Curves for Comparison</source>
        <translation>保留曲线以供比较(&amp;K)</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1（先前）</translation>
    </message>
    <message>
        <source>&amp;Forget Kept Curves</source>
        <translation>清除保留的曲线(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Show or hide this curve</source>
        <translation>显示或隐藏此曲线</translation>
    </message>
    <message>
        <source>Logarithmic scale. Values of 0 and below are left out.</source>
        <translation>对数坐标。小于等于 0 的值不显示。</translation>
    </message>
    <message>
        <source>%1: mean %2.</source>
        <translation>%1：平均值 %2。</translation>
    </message>
    <message>
        <source>Slope %1 per %2.</source>
        <translation>斜率 %1/%2。</translation>
    </message>
    <message>
        <source>unit of time</source>
        <translation>单位时间</translation>
    </message>
    <message>
        <source>Decay time %1 (%2 steps), toward %3.</source>
        <translation>衰减时间 %1（%2 步），趋于 %3。</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>对数坐标(&amp;L)</translation>
    </message>
    <message>
        <source>Back to all charts (Esc)</source>
        <translation>返回所有图表（Esc）</translation>
    </message>
    <message>
        <source>Enlarge this chart</source>
        <translation>放大此图表</translation>
    </message>
    <message>
        <source>Edit, compare, export or remove this chart</source>
        <translation>编辑、比较、导出或移除此图表</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>atomarium::ChartsPanel</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Vector picture</source>
        <translation>矢量图</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>添加图表</translation>
    </message>
    <message>
        <source>Export all charts</source>
        <translation>导出所有图表</translation>
    </message>
    <message>
        <source>Export Charts</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>移除图表</translation>
    </message>
    <message>
        <source>Enlarge all charts, or make them small again</source>
        <translation>放大所有图表，或将其还原</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>编辑(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation>更改图表</translation>
    </message>
    <message>
        <source>A scene without charts of its own shows energy and temperature.</source>
        <translation>没有自己图表的场景会显示能量和温度。</translation>
    </message>
    <message>
        <source>The tables are in %1.</source>
        <translation>表格已写入 %1。</translation>
    </message>
    <message>
        <source>Some of these tables exist already. Replace them?</source>
        <translation>其中一些表格已存在。要替换吗？</translation>
    </message>
    <message>
        <source>A table for each chart</source>
        <translation>每个图表一张表格</translation>
    </message>
    <message>
        <source>One log of the standard measurements</source>
        <translation>标准测量值的一份日志</translation>
    </message>
</context>
<context>
    <name>atomarium::CommandSearch</name>
    <message>
        <source>Type a few letters, then press Enter</source>
        <translation>输入几个字，然后按 Enter</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find a Command or Setting</source>
        <translation>查找命令或设置</translation>
    </message>
</context>
<context>
    <name>atomarium::Console</name>
    <message>
        <source>&quot;{0}&quot; is not {1}.</source>
        <translation>“{0}”不是{1}。</translation>
    </message>
    <message>
        <source>The output&apos;s format, if not by its extension: {0}</source>
        <translation>输出格式（不按扩展名判断时）：{0}</translation>
    </message>
    <message>
        <source>to the end of the protocol, or else 1000</source>
        <translation>直到流程结束，否则为 1000</translation>
    </message>
    <message>
        <source>Simulates a scene without a window</source>
        <translation>不打开窗口模拟场景</translation>
    </message>
    <message>
        <source>Writes the final scene, in any format</source>
        <translation>以任意格式写出最终场景</translation>
    </message>
    <message>
        <source>Writes a frame every K steps: .xyz, .dump or .stream; - is standard output</source>
        <translation>每 K 步写出一帧：.xyz、.dump 或 .stream；- 表示标准输出</translation>
    </message>
    <message>
        <source>What makes the steps</source>
        <translation>用于计算的引擎</translation>
    </message>
    <message>
        <source>What starts LAMMPS, such as &quot;mpirun -np 2&quot;</source>
        <translation>启动 LAMMPS 的命令，如 &quot;mpirun -np 2&quot;</translation>
    </message>
    <message>
        <source>Writes LAMMPS&apos;s input into a folder, and runs nothing</source>
        <translation>将 LAMMPS 的输入文件写入文件夹，但不运行</translation>
    </message>
    <message>
        <source>Writes the outputs from what LAMMPS has left in the deck&apos;s folder</source>
        <translation>根据 LAMMPS 留在输入文件夹中的结果写出输出</translation>
    </message>
    <message>
        <source>Draws a scene as a picture or a video</source>
        <translation>将场景绘制为图片或视频</translation>
    </message>
    <message>
        <source>.png, .svg, .mp4 or .gif; frame-%05d.png is a sequence</source>
        <translation>.png、.svg、.mp4 或 .gif；frame-%05d.png 表示序列</translation>
    </message>
    <message>
        <source>In pixels (default {0})</source>
        <translation>以像素为单位（默认 {0}）</translation>
    </message>
    <message>
        <source>A video&apos;s length</source>
        <translation>视频时长</translation>
    </message>
    <message>
        <source>Frames a second (default 30, and 25 for a GIF)</source>
        <translation>每秒帧数（默认 30，GIF 为 25）</translation>
    </message>
    <message>
        <source>Steps between frames (default: the speed of the window)</source>
        <translation>两帧之间的步数（默认：窗口的速度）</translation>
    </message>
    <message>
        <source>Runs a scene for many values and seeds, and writes a row for each</source>
        <translation>用多个值和种子运行场景，每次写出一行</translation>
    </message>
    <message>
        <source>A parameter&apos;s values, also as KEY=A,B,C; can be repeated</source>
        <translation>参数的取值，也可写作 KEY=A,B,C；可重复使用</translation>
    </message>
    <message>
        <source>Runs for each value, from the scene&apos;s seed up (default 1)</source>
        <translation>每个值的运行次数，种子从场景的种子起递增（默认 1）</translation>
    </message>
    <message>
        <source>The table of means over each run&apos;s second half</source>
        <translation>每次运行后半段的平均值表</translation>
    </message>
    <message>
        <source>Prints a command for each run that is left, for GNU parallel or Slurm</source>
        <translation>为每个剩余的运行输出一条命令，供 GNU parallel 或 Slurm 使用</translation>
    </message>
    <message>
        <source>Makes one run, counted from 1, and keeps it for --gather</source>
        <translation>只进行一次运行（从 1 起编号），并保留给 --gather</translation>
    </message>
    <message>
        <source>Writes the table from the runs that were kept, and makes none</source>
        <translation>根据已保留的运行写出表格，不再运行</translation>
    </message>
    <message>
        <source>Plays a trajectory in a window</source>
        <translation>在窗口中播放轨迹</translation>
    </message>
    <message>
        <source>XYZ, a LAMMPS dump or Shay&apos;s stream; - is standard input</source>
        <translation>XYZ、LAMMPS dump 或 Shay 数据流；- 表示标准输入</translation>
    </message>
    <message>
        <source>Breeds a scene&apos;s rules toward a goal</source>
        <translation>朝某个目标繁育场景的规则</translation>
    </message>
    <message>
        <source>How many generations to judge (default 12)</source>
        <translation>要评估的代数（默认 12）</translation>
    </message>
    <message>
        <source>Candidates in each generation (default 16)</source>
        <translation>每代的候选数（默认 16）</translation>
    </message>
    <message>
        <source>Writes the starting scene with the best rules</source>
        <translation>写出带有最佳规则的初始场景</translation>
    </message>
    <message>
        <source>Writes each generation&apos;s best and mean fitness</source>
        <translation>写出每代的最佳和平均适应度</translation>
    </message>
    <message>
        <source>Writes a scene in another format</source>
        <translation>以另一种格式写出场景</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a line break, and cannot stand in a command of one line.</source>
        <translation>“{0}”含有换行符，不能用于单行命令。</translation>
    </message>
    <message>
        <source>Run {0} ({1}seed {2}): {3}</source>
        <translation>运行 {0}（{1}种子 {2}）：{3}</translation>
    </message>
    <message>
        <source>A scene, a file to import, or example:NAME</source>
        <translation>场景、要导入的文件或 example:NAME</translation>
    </message>
    <message>
        <source>Changes a parameter, as in law.dt=0.002; can be repeated</source>
        <translation>修改参数，如 law.dt=0.002；可重复使用</translation>
    </message>
    <message>
        <source>Replaces the scene&apos;s seed</source>
        <translation>替换场景的种子</translation>
    </message>
    <message>
        <source>For a file with atoms and no law (default lennard-jones)</source>
        <translation>用于有原子但没有模型的文件（默认 lennard-jones）</translation>
    </message>
    <message>
        <source>How many more steps to make (default: {0})</source>
        <translation>继续运行的步数（默认：{0}）</translation>
    </message>
    <message>
        <source>Shifts the atoms a little, so that each seed gives another run</source>
        <translation>微移原子，使每个种子得到不同的运行结果</translation>
    </message>
    <message>
        <source>Threads to use (default: all); the result is the same</source>
        <translation>使用的线程数（默认：全部）；不影响结果</translation>
    </message>
    <message>
        <source>Steps between measurements (default 100)</source>
        <translation>两次测量之间的步数（默认 100）</translation>
    </message>
    <message>
        <source>More columns: {0}</source>
        <translation>更多列：{0}</translation>
    </message>
    <message>
        <source>Atomarium, a desktop lab for 2D particle worlds. Without a command, it opens the workbench.</source>
        <translation>Atomarium，二维粒子世界的桌面实验室。不带命令时打开工作台。</translation>
    </message>
    <message>
        <source>Lists the built-in scenes</source>
        <translation>列出内置场景</translation>
    </message>
    <message>
        <source>Stands in for Shay&apos;s 1988 program: his text in, his binary stream out</source>
        <translation>代替 Shay 1988 年的程序：读入其文本，输出其二进制数据流</translation>
    </message>
    <message>
        <source>{0}
Run with --help for the commands and their options.</source>
        <translation>{0}
使用 --help 查看命令及其选项。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands before the command. Put the command first.</source>
        <translation>“{0}”位于命令之前。请把命令放在最前面。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: {0}.</source>
        <translation>无法写入标准输出：{0}。</translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation>注意：{0}</translation>
    </message>
    <message>
        <source>Interrupted, but {0} was finished first.</source>
        <translation>已中断，但 {0} 已先行完成。</translation>
    </message>
    <message>
        <source>Generation {0} of {1}, best {2:.4g}</source>
        <translation>第 {0}/{1} 代，最佳 {2:.4g}</translation>
    </message>
    <message>
        <source>Interrupted before the first generation was judged, so nothing was written.</source>
        <translation>第一代尚未评估完即被中断，未写入任何内容。</translation>
    </message>
    <message>
        <source>{0} of {1} generations, best fitness {2:.4g}</source>
        <translation>{0}/{1} 代，最佳适应度 {2:.4g}</translation>
    </message>
    <message>
        <source>The workbench needs a display, and there is none. All commands but play work without one.</source>
        <translation>工作台需要显示器，但当前没有。除 play 外的所有命令都无需显示器。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The stream is binary, so send it to a file or a pipe: atomarium molecule &lt; in.txt &gt; out.stream</source>
        <translation>数据流是二进制的，请将其输出到文件或管道：atomarium molecule &lt; in.txt &gt; out.stream</translation>
    </message>
    <message>
        <source>Warning: some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>警告：部分值超出数据流的 16 位范围，已被截断。</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Send frames to it, as in: atomarium molecule &lt; in.txt | atomarium play -</source>
        <translation>标准输入是终端。请向其发送帧，例如：atomarium molecule &lt; in.txt | atomarium play -</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} steps.</source>
        <translation>已在 {0}/{1} 步后中断。</translation>
    </message>
    <message>
        <source>--size is &quot;{0}&quot;, but must be WIDTHxHEIGHT, each from 1 to {1}.</source>
        <translation>--size 为“{0}”，但必须是“宽x高”，各在 1 到 {1} 之间。</translation>
    </message>
    <message>
        <source>--seconds, --fps and --every are for a video, and {0} is a picture.</source>
        <translation>--seconds、--fps 和 --every 用于视频，而 {0} 是图片。</translation>
    </message>
    <message>
        <source>{0} steps, {1} frames, {2:.1f} s of video</source>
        <translation>{0} 步，{1} 帧，{2:.1f} 秒视频</translation>
    </message>
    <message>
        <source>--launcher and --deck need --engine lammps.</source>
        <translation>--launcher 和 --deck 需要 --engine lammps。</translation>
    </message>
    <message>
        <source>Warning: {0}</source>
        <translation>警告：{0}</translation>
    </message>
    <message>
        <source>LAMMPS cannot express the measurement {0}, which follows each step.</source>
        <translation>LAMMPS 无法表达需要逐步跟踪的测量量 {0}。</translation>
    </message>
    <message>
        <source>In {0}, run: lmp -in {1}
Then repeat this command with --gather.</source>
        <translation>请在 {0} 中运行：lmp -in {1}
然后加上 --gather 再次执行本命令。</translation>
    </message>
    <message>
        <source>--format needs --out or --trajectory.</source>
        <translation>--format 需要 --out 或 --trajectory。</translation>
    </message>
    <message>
        <source>--measure adds columns to the log, so it needs --log.</source>
        <translation>--measure 向日志添加列，因此需要 --log。</translation>
    </message>
    <message>
        <source>{0} steps, {1} atoms, {2:.3g} s, {3:.0f} steps/s, {4:.3g} million atom-steps/s</source>
        <translation>{0} 步，{1} 个原子，{2:.3g} 秒，{3:.0f} 步/秒，{4:.3g} 百万原子步/秒</translation>
    </message>
    <message>
        <source>Interrupted while opening the scene. Nothing was written.</source>
        <translation>打开场景时被中断。未写入任何内容。</translation>
    </message>
    <message>
        <source>{0} names the same file as {1}, and would replace it.</source>
        <translation>{0} 与 {1} 指向同一文件，会将其覆盖。</translation>
    </message>
    <message>
        <source>--only is {0}, but the sweep has {1} runs.</source>
        <translation>--only 为 {0}，但参数扫描只有 {1} 次运行。</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers, since nothing in the scene is random. --jitter makes them differ.</source>
        <translation>场景中没有随机因素，所有种子的结果都相同。使用 --jitter 可使其不同。</translation>
    </message>
    <message>
        <source>Interrupted after {0} of {1} runs. The same command goes on from there.</source>
        <translation>已在 {0}/{1} 次运行后中断。再次执行同一命令即可继续。</translation>
    </message>
    <message>
        <source>{0} of the runs blew up. Their rows have empty cells.</source>
        <translation>有 {0} 次运行发散，对应行的单元格为空。</translation>
    </message>
    <message>
        <source>Runs are kept beside --out, so it must name a file.</source>
        <translation>运行结果保存在 --out 旁边，因此它必须是一个文件。</translation>
    </message>
    <message>
        <source>{0} of the {1} runs are missing, and the first is run {2}. --print-commands lists them; without --gather, they are made here.</source>
        <translation>{1} 次运行中缺少 {0} 次，第一个是运行 {2}。--print-commands 可列出它们；不加 --gather 则在此运行。</translation>
    </message>
    <message>
        <source>Going on, with {0} of {1} runs done.</source>
        <translation>继续进行，已完成 {0}/{1} 次运行。</translation>
    </message>
    <message>
        <source>Writes energies, temperature and pressure; - is standard output</source>
        <translation>写出能量、温度和压强；- 表示标准输出</translation>
    </message>
    <message>
        <source>Seconds between the checkpoints from which the same command goes on after a kill (default 30; 0 for none)</source>
        <translation>检查点之间的秒数；进程被终止后，同一命令可从检查点继续（默认：30；0 表示不设检查点）</translation>
    </message>
    <message>
        <source>What makes the steps: cpu (default), gpu, or a number that the command devices lists</source>
        <translation>用于计算的设备：cpu（默认）、gpu，或 devices 命令列出的编号</translation>
    </message>
    <message>
        <source>More about each atom, in XYZ or a dump: {0}</source>
        <translation>在 XYZ 或 dump 中写出每个原子的更多信息：{0}</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 the run or a write failed; 2 bad input or usage; 128 + the signal if interrupted.</source>
        <translation>退出状态：0 完成；1 运行或写入失败；2 输入或用法有误；被中断时为 128 + 信号编号。</translation>
    </message>
    <message>
        <source>Lists the processor and the graphics cards</source>
        <translation>列出处理器和显卡</translation>
    </message>
    <message>
        <source>This computer&apos;s processor (threads: {0})</source>
        <translation>本机的处理器（线程数：{0}）</translation>
    </message>
    <message>
        <source>Interrupted. The outputs hold the best so far.</source>
        <translation>已中断。输出中保存的是目前的最佳结果。</translation>
    </message>
    <message>
        <source>Interrupted. The stream has fewer frames than its header announces.</source>
        <translation>已中断。数据流的帧数少于其文件头所声明的。</translation>
    </message>
    <message>
        <source>Only one output can go to standard output.</source>
        <translation>只能有一个输出写到标准输出。</translation>
    </message>
    <message>
        <source>--columns needs an output in extended XYZ or a LAMMPS dump.</source>
        <translation>--columns 需要扩展 XYZ 或 LAMMPS dump 格式的输出。</translation>
    </message>
    <message>
        <source>Players show a GIF at {0} frames a second at most, so it gets that many, {1} steps apart.</source>
        <translation>播放器显示 GIF 时每秒最多 {0} 帧，因此采用该帧率，帧间相隔 {1} 步。</translation>
    </message>
    <message>
        <source>The same command goes on from the last checkpoint.</source>
        <translation>再次执行同一命令即可从最后一个检查点继续。</translation>
    </message>
    <message>
        <source>A run on LAMMPS has no checkpoints.</source>
        <translation>在 LAMMPS 上的运行没有检查点。</translation>
    </message>
    <message>
        <source>--device is for Atomarium&apos;s own engine, and not for LAMMPS.</source>
        <translation>--device 用于 Atomarium 自己的引擎，不适用于 LAMMPS。</translation>
    </message>
    <message>
        <source>--checkpoint needs an output, and the log and the trajectory must be files.</source>
        <translation>--checkpoint 需要有输出，且日志和轨迹必须是文件。</translation>
    </message>
    <message>
        <source>Going on from {0}, with {1} steps done.</source>
        <translation>从 {0} 继续，已完成 {1} 步。</translation>
    </message>
    <message>
        <source>Cannot go on from {0}. {1} Delete that folder to start afresh.</source>
        <translation>无法从 {0} 继续。{1}删除该文件夹即可重新开始。</translation>
    </message>
    <message>
        <source>{0} stays as it was. The rows so far are in {1}.</source>
        <translation>{0} 保持不变。目前已有的行在 {1} 中。</translation>
    </message>
    <message>
        <source>{0} runs of {1} steps</source>
        <translation>{0} 次运行，每次 {1} 步</translation>
    </message>
    <message>
        <source>The steps are made on {0}.</source>
        <translation>计算所用的设备为 {0}。</translation>
    </message>
    <message>
        <source>Takes the scene as it was at a step of its experiment, or at its start or end</source>
        <translation>取场景在其实验某一步、起点（start）或终点（end）时的状态</translation>
    </message>
    <message>
        <source>Goes through the scene&apos;s experiment again, with its edits</source>
        <translation>重放场景的实验，包括其中的编辑</translation>
    </message>
    <message>
        <source>--from is &quot;{0}&quot;, but must be start, end or a step from {1} to {2}.</source>
        <translation>--from 为“{0}”，但必须是 start、end 或 {1} 到 {2} 之间的某一步。</translation>
    </message>
    <message>
        <source>{0} holds no experiment. The window saves one with a scene that has run.</source>
        <translation>{0} 不含实验。窗口保存运行过的场景时会一并保存实验。</translation>
    </message>
    <message>
        <source>The scene had no room for its earlier edits, so the replay begins at step {0}.</source>
        <translation>场景没有空间保存较早的编辑，因此重放从第 {0} 步开始。</translation>
    </message>
    <message>
        <source>--replay shows the experiment as it was, so only its look and its camera can be changed. To try other rules, use --from start in its place.</source>
        <translation>--replay 按原样呈现实验，因此只能更改外观和相机。如需尝试其他规则，请改用 --from start。</translation>
    </message>
    <message>
        <source>--replay needs Atomarium&apos;s own engine, and has no checkpoints.</source>
        <translation>--replay 需要 Atomarium 自带的引擎，且没有检查点。</translation>
    </message>
    <message>
        <source>0 for a picture; for a video, the protocol, the shots or ten seconds</source>
        <translation>图片为 0；视频为整个流程、全部镜头或十秒</translation>
    </message>
    <message>
        <source>No outline of the box and no margin; a periodic world repeats</source>
        <translation>不画盒子的轮廓，也不留边；周期性世界会重复平铺</translation>
    </message>
    <message>
        <source>Leaves the background out of a PNG, a sequence or an SVG</source>
        <translation>在 PNG、图片序列或 SVG 中省去背景</translation>
    </message>
    <message>
        <source>The video&apos;s end fades into its start</source>
        <translation>视频的结尾淡入它的开头</translation>
    </message>
    <message>
        <source>How much of the time between frames is exposed, from 0 to 1</source>
        <translation>两帧之间曝光时间所占的比例，从 0 到 1</translation>
    </message>
    <message>
        <source>A scene, or example:NAME, whose look and colours to draw with</source>
        <translation>一个场景或 example:NAME，用它的外观和颜色来绘制</translation>
    </message>
    <message>
        <source>Or any measurement: psi6 for much of it, min:psi6 for little, and psi6=0.5 for that value.</source>
        <translation>也可以是任意测量量：psi6 表示越大越好，min:psi6 表示越小越好，psi6=0.5 表示接近该值。</translation>
    </message>
    <message>
        <source>From how many starts each candidate is judged (default 3)</source>
        <translation>每个候选从多少个初始状态来评判（默认 3）</translation>
    </message>
    <message>
        <source>Tries many rules, and keeps those that behave most unlike each other</source>
        <translation>尝试大量规则，保留行为差异最大的那些</translation>
    </message>
    <message>
        <source>How many worlds to keep (default 16)</source>
        <translation>保留多少个世界（默认 16）</translation>
    </message>
    <message>
        <source>How many rules to try (default 300)</source>
        <translation>尝试多少套规则（默认 300）</translation>
    </message>
    <message>
        <source>Mutates the scene&apos;s rules by about this much, such as 0.1, and rolls none</source>
        <translation>按此幅度（如 0.1）变异场景的规则，而不随机生成</translation>
    </message>
    <message>
        <source>Tries the rules on a piece of the scene with about so many atoms</source>
        <translation>在场景中约含这么多原子的一块上尝试规则</translation>
    </message>
    <message>
        <source>Gets a scene for each world, atlas.png and atlas.csv</source>
        <translation>写入每个世界的场景，以及 atlas.png 和 atlas.csv</translation>
    </message>
    <message>
        <source>Writes the table in the scene&apos;s real units, and names them</source>
        <translation>以场景的真实单位写出表格，并注明单位</translation>
    </message>
    <message>
        <source>Writes the density, temperature and flow in strips, as means over the second half of the run</source>
        <translation>按条带写出密度、温度和流速，取运行后半段的平均值</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other (default x)</source>
        <translation>条带依次排列的方向（默认 x）</translation>
    </message>
    <message>
        <source>The number of strips (default 20)</source>
        <translation>条带的数量（默认 20）</translation>
    </message>
    <message>
        <source>An atlas has many files, so --out must name a folder.</source>
        <translation>图集包含多个文件，因此 --out 必须是文件夹。</translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}</source>
        <translation>无法创建文件夹 {0}：{1}</translation>
    </message>
    <message>
        <source>The files from {0} on are older, and no part of this atlas.</source>
        <translation>从 {0} 起的文件是旧的，不属于本图集。</translation>
    </message>
    <message>
        <source>--trials is {0}, but must be at least --count, which is {1}.</source>
        <translation>--trials 为 {0}，但不能小于 --count（{1}）。</translation>
    </message>
    <message>
        <source>--steps must be at least 1, or no world could be judged.</source>
        <translation>--steps 至少为 1，否则无法评判任何世界。</translation>
    </message>
    <message>
        <source>{0} of {1} trials done</source>
        <translation>已完成 {0} / {1} 次试验</translation>
    </message>
    <message>
        <source>{0} worlds from {1} trials, of which {2} were dead and {3} blew up</source>
        <translation>{1} 次试验得到 {0} 个世界，其中 {2} 次死寂，{3} 次发散</translation>
    </message>
    <message>
        <source>Interrupted before a world was found, so nothing was written.</source>
        <translation>在找到任何世界之前已中断，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>No world was alive, so nothing was written.</source>
        <translation>没有一个世界有活力，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>Interrupted. The folder holds the atlas so far.</source>
        <translation>已中断。文件夹中是目前为止的图集。</translation>
    </message>
    <message>
        <source>Too few worlds were alive and different to fill the atlas. Try more trials or more atoms, or unlock a species.</source>
        <translation>有活力且各不相同的世界太少，填不满图集。请增加试验次数或原子数，或解锁一个种类。</translation>
    </message>
    <message>
        <source>Generation 1 of {0}</source>
        <translation>第 1 代，共 {0} 代</translation>
    </message>
    <message>
        <source>Every candidate blew up, or had no value of {0}. Nothing was written.</source>
        <translation>所有候选都已发散，或没有 {0} 的值。未写入任何内容。</translation>
    </message>
    <message>
        <source>--loop is for a video, and {0} is a picture.</source>
        <translation>--loop 用于视频，而 {0} 是图片。</translation>
    </message>
    <message>
        <source>{0} cannot be transparent. Write a sequence such as frame-%05d.png, which video editors read.</source>
        <translation>{0} 不能是透明的。请写成 frame-%05d.png 这样的图片序列，视频编辑软件可以读取。</translation>
    </message>
    <message>
        <source>An SVG cannot show motion blur. Write a PNG.</source>
        <translation>SVG 无法表现运动模糊。请写成 PNG。</translation>
    </message>
    <message>
        <source>The camera is set, so the scene&apos;s shots are left out.</source>
        <translation>已指定相机，因此不使用场景的镜头。</translation>
    </message>
    <message>
        <source>The run did not reach its second half, so it has no profile.</source>
        <translation>运行未到达后半段，因此没有剖面。</translation>
    </message>
    <message>
        <source>--real-units needs a scene with real units. Under a molecular law, --set units=argon gives it some.</source>
        <translation>--real-units 需要带有真实单位的场景。在分子定律下，可用 --set units=argon 指定单位。</translation>
    </message>
    <message>
        <source>{0} of {1} runs done</source>
        <translation>已完成 {0} / {1} 次运行</translation>
    </message>
</context>
<context>
    <name>atomarium::ControlsPanel</name>
    <message>
        <source>Pin a parameter</source>
        <translation>将参数设为控件</translation>
    </message>
    <message>
        <source>Right-click any setting to pin it here.</source>
        <translation>右键点击任一设置，即可把它放到这里。</translation>
    </message>
    <message>
        <source>Show as a Lesson</source>
        <translation>以课程形式显示</translation>
    </message>
    <message>
        <source>Change its label and range</source>
        <translation>更改其标签和范围</translation>
    </message>
    <message>
        <source>Move this control up</source>
        <translation>上移此控件</translation>
    </message>
    <message>
        <source>Move this control down</source>
        <translation>下移此控件</translation>
    </message>
    <message>
        <source>Unpin this control</source>
        <translation>移除此控件</translation>
    </message>
    <message>
        <source>Move a control</source>
        <translation>移动控件</translation>
    </message>
</context>
<context>
    <name>atomarium::DeviceMenu</name>
    <message>
        <source>Run O&amp;n</source>
        <translation>运行设备(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Run on the CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>No graphics card with a Vulkan driver was found</source>
        <translation>未找到带 Vulkan 驱动程序的显卡</translation>
    </message>
    <message>
        <source>This large scene may run faster on your graphics card, %1. You can switch at any time under Run ▸ Run On.</source>
        <translation>这个大场景在你的显卡 %1 上可能运行得更快。可随时在“运行 ▸ 运行设备”中切换。</translation>
    </message>
    <message>
        <source>Run on the Graphics Card</source>
        <translation>在显卡上运行</translation>
    </message>
</context>
<context>
    <name>atomarium::Document</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>修改 %2 的%1</translation>
    </message>
    <message>
        <source>Change thermostat: %1</source>
        <translation>修改恒温器：%1</translation>
    </message>
    <message>
        <source>Change box: %1</source>
        <translation>修改盒子：%1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
</context>
<context>
    <name>atomarium::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Places the copied atoms at the pointer, or as near as there is room.</source>
        <translation>将复制的原子放在指针处，或最近的空位。</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Clear &amp;Scene</source>
        <translation>清空场景(&amp;S)</translation>
    </message>
    <message>
        <source>Deletes every atom, and keeps the species and the rules.</source>
        <translation>删除所有原子，保留种类和规则。</translation>
    </message>
    <message>
        <source>Clear scene</source>
        <translation>清空场景</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>删除连接</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln atom(s)</source>
        <translation>
            <numerusform>删除 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a matrix</source>
        <translation>粘贴矩阵</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>粘贴 %1</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln atom(s)</source>
        <translation>
            <numerusform>粘贴 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln atom(s)</source>
        <translation>
            <numerusform>创建 %Ln 个原子的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Delete angle</source>
        <translation>删除键角</translation>
    </message>
</context>
<context>
    <name>atomarium::EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag over atoms to delete them.</source>
        <translation>点击或拖过原子即可删除。</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln atom(s)</source>
        <translation>
            <numerusform>擦除 %Ln 个原子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ExampleGrid</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>atomarium::FieldCurve</name>
    <message>
        <source>Drag the handles. Double click the last to switch the taper. The dashed curve is the reverse pair.</source>
        <translation>拖动控制点。双击最后一个可切换渐弱。虚线是反向的一对。</translation>
    </message>
    <message>
        <source>Reshape a force field</source>
        <translation>调整力场形状</translation>
    </message>
</context>
<context>
    <name>atomarium::FileController</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Cannot open the pasted text. %1</source>
        <translation>无法打开粘贴的文本。%1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>视图的图片</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Nothing was exported: the ending &quot;.%1&quot; stands for no format.</source>
        <translation>未导出任何内容：扩展名“.%1”不对应任何格式。</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on the disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>自从在此打开或保存以来，磁盘上的“%1”已被更改。覆盖它会丢失这些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
</context>
<context>
    <name>atomarium::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or around the whole box. An empty box that wraps around is sized to fit the lattice.</source>
        <translation>从一角拖到对角，或框住整个盒子。空的周期性盒子会调整大小以适应晶格。</translation>
    </message>
    <message>
        <source>Drag from the centre outward. Places that are taken stay as they are.</source>
        <translation>从中心向外拖动。已被占据的位置保持不变。</translation>
    </message>
    <message>
        <source>The ring&apos;s hole, as a share of its radius</source>
        <translation>圆环内孔占其半径的比例</translation>
    </message>
    <message>
        <source>Fill by spacing or by count</source>
        <translation>按间距或按数量填充</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Left empty, it is the distance at which the atoms rest.</source>
        <translation>留空则取原子的平衡距离。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln atom(s)</source>
        <translation>
            <numerusform>填充 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>The Palette&apos;s Current Species</source>
        <translation>原子面板的当前种类</translation>
    </message>
    <message>
        <source>All Species</source>
        <translation>所有种类</translation>
    </message>
    <message>
        <source>Current species</source>
        <translation>当前种类</translation>
    </message>
    <message numerus="yes">
        <source>%Ln species</source>
        <translation>
            <numerusform>%Ln 个种类</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a region to fill it with copies of the stamp, each at a random turn.</source>
        <translation>拖出一个区域，用随机转向的图章副本填充。</translation>
    </message>
    <message>
        <source>The species to mix, or the stamp to fill with</source>
        <translation>要混合的种类，或用于填充的图章</translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln stamp(s)</source>
        <translation>
            <numerusform>填充 %Ln 个图章</numerusform>
        </translation>
    </message>
    <message>
        <source>Stamp: %1</source>
        <translation>图章：%1</translation>
    </message>
    <message>
        <source>Type a word above, then drag the rectangle that it should fit.</source>
        <translation>在上方输入一个词，再拖出容纳它的矩形。</translation>
    </message>
    <message>
        <source>Choose a picture above, then drag its rectangle. Each atom gets the species that is nearest in colour.</source>
        <translation>在上方选择一张图片，再拖出它的矩形。每个原子取颜色最接近的种类。</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hello</translation>
    </message>
    <message>
        <source>The word to fill</source>
        <translation>要填充的文字</translation>
    </message>
    <message>
        <source>Choose the font</source>
        <translation>选择字体</translation>
    </message>
    <message>
        <source>The picture to fill</source>
        <translation>要填充的图片</translation>
    </message>
    <message>
        <source>Fill with a Picture</source>
        <translation>用图片填充</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>atomarium::Fold</name>
    <message>
        <source>Show or hide the other settings</source>
        <translation>显示或隐藏其余设置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ForceCurve</name>
    <message>
        <source>Force curve</source>
        <translation>力曲线</translation>
    </message>
    <message>
        <source>attracts</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>repels</source>
        <translation>排斥</translation>
    </message>
    <message>
        <source>Distance %1: force %2</source>
        <translation>距离 %1：力 %2</translation>
    </message>
    <message>
        <source>At rest %1 apart</source>
        <translation>平衡距离 %1</translation>
    </message>
    <message>
        <source>Force against distance</source>
        <translation>力与距离的关系</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaCurves</name>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>At %1: energy %2, force %3</source>
        <translation>距离 %1：能量 %2，力 %3</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaEditor</name>
    <message>
        <source>The formula is not finite at the distance %1. A run stops when two atoms need it.</source>
        <translation>公式在距离 %1 处不是有限值。两个原子用到该值时，运行会停止。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>What the formula gives</source>
        <translation>公式给出的量</translation>
    </message>
    <message>
        <source>An energy, whose slope is the force, or the force toward the partner.</source>
        <translation>能量（其斜率即为力），或指向对方的力。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始公式</translation>
    </message>
    <message>
        <source>Replaces the formula with a well-known one</source>
        <translation>用一个知名公式替换当前公式</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>从%1开始</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>受力的种类</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>它看到的种类</translation>
    </message>
    <message>
        <source>near</source>
        <translation>靠近</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>修改公式</translation>
    </message>
    <message>
        <source>Edit as a formula</source>
        <translation>作为公式编辑</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>r is the distance, and any other name becomes a slider. There are exp, log, sqrt, sin, cos, tanh, abs, min, max, step and select, and each atom&apos;s mass_i, radius_i and charge_i, with _j for its partner.</source>
        <translation>r 是距离，其他名称都会变成滑块。可用 exp、log、sqrt、sin、cos、tanh、abs、min、max、step 和 select，以及每个原子的 mass_i、radius_i 和 charge_i；对方原子用 _j。</translation>
    </message>
</context>
<context>
    <name>atomarium::FormulaParameterRow</name>
    <message>
        <source>Give %1 one value for all species</source>
        <translation>让 %1 对所有种类取同一个值</translation>
    </message>
    <message>
        <source>Give %1 a value for each pair of species</source>
        <translation>让 %1 对每对种类各取一个值</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>%1 的范围</translation>
    </message>
    <message>
        <source>&amp;Lowest value</source>
        <translation>最小值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highest value</source>
        <translation>最大值(&amp;H)</translation>
    </message>
    <message>
        <source>From %1…</source>
        <translation>从 %1…</translation>
    </message>
    <message>
        <source>Up to %1…</source>
        <translation>到 %1…</translation>
    </message>
    <message>
        <source>Leave Out of Rolls</source>
        <translation>不参与随机生成</translation>
    </message>
</context>
<context>
    <name>atomarium::FrameView</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>atomarium::FullScreenBar</name>
    <message>
        <source>Hide this bar, until the pointer reaches the bottom edge</source>
        <translation>隐藏此栏，直到指针到达底边</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <translation>退出全屏（Esc）</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>温度 %1</translation>
    </message>
</context>
<context>
    <name>atomarium::GalleryDialog</name>
    <message>
        <source>Search by name, author or topic</source>
        <translation>按名称、作者或主题搜索</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;Open and Run</source>
        <translation>打开并运行(&amp;O)</translation>
    </message>
    <message>
        <source>No example has these words.</source>
        <translation>没有包含这些词的示例。</translation>
    </message>
</context>
<context>
    <name>atomarium::GroupSection</name>
    <message>
        <source>Its own thermostat</source>
        <translation>专用恒温器</translation>
    </message>
    <message>
        <source>Its atoms</source>
        <translation>组内原子</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Pin its atoms (P) to drive them and read the force.</source>
        <translation>固定其原子 (P) 即可驱动它们并读取受力。</translation>
    </message>
    <message>
        <source>The sample carries: %1, %2</source>
        <translation>样品承受：%1, %2</translation>
    </message>
    <message>
        <source>Force on it, with all drag: %1, %2</source>
        <translation>所受的力（含全部阻力）：%1, %2</translation>
    </message>
</context>
<context>
    <name>atomarium::Guide</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Step 1 of 4: place two atoms. Click in the scene, and again a little further on.</source>
        <translation>第 1 步（共 4 步）：放置两个原子。在场景中点击，再在稍远处点击一次。</translation>
    </message>
    <message>
        <source>Step 2 of 4: press Space to run. Atoms pull from afar and push when close.</source>
        <translation>第 2 步（共 4 步）：按空格运行。原子远时相吸，近时相斥。</translation>
    </message>
    <message>
        <source>Step 3 of 4: point at the energy chart to read it. Kinetic and potential energy take turns, and their total stays level.</source>
        <translation>第 3 步（共 4 步）：将指针移到能量图表上读数。动能和势能此消彼长，总和保持不变。</translation>
    </message>
    <message>
        <source>Step 4 of 4: the chart shows the values at the step that you point at. Now press Ctrl+Z to undo the run.</source>
        <translation>第 4 步（共 4 步）：图表显示指针所指那一步的数值。现在按 Ctrl+Z 撤销这次运行。</translation>
    </message>
    <message>
        <source>That is all. Anything can be undone, so try things out.</source>
        <translation>就这些。任何操作都可以撤销，尽管尝试吧。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>New here? Start the guide</source>
        <translation>第一次使用？开始入门向导</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>放置两个原子、运行、读图表并撤销。</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>atomarium::HandTool</name>
    <message>
        <source>Hand</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>Drag what lies in the circle, and let go in motion to throw it. The scene runs meanwhile.</source>
        <translation>拖动圆圈内的东西，在移动中松开即可抛出。场景同时继续运行。</translation>
    </message>
    <message>
        <source>Hold the button down to work on the atoms in the circle. The scene runs meanwhile.</source>
        <translation>按住鼠标键作用于圆圈内的原子。场景同时继续运行。</translation>
    </message>
    <message>
        <source>What the hand does</source>
        <translation>抓手的作用</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推开</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉近</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>搅动</translation>
    </message>
    <message>
        <source>Hand: %1</source>
        <translation>抓手：%1</translation>
    </message>
</context>
<context>
    <name>atomarium::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Choose an entry to go back or on to it.</source>
        <translation>选择一项即可后退或前进到该处。</translation>
    </message>
</context>
<context>
    <name>atomarium::Inspector</name>
    <message>
        <source>‹ World settings</source>
        <translation>‹ 世界设置</translation>
    </message>
    <message>
        <source>Deselect, and show the settings of the whole world (Esc)</source>
        <translation>取消选择并显示整个世界的设置 (Esc)</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>恒温器</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>About this scene</source>
        <translation>关于此场景</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压强</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>最大分子</translation>
    </message>
    <message>
        <source>Every pair counts. A cutoff makes a large scene faster.</source>
        <translation>每一对都计入。设置截断半径可加快大型场景。</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>查找设置</translation>
    </message>
    <message>
        <source>This scene has no such setting.</source>
        <translation>此场景没有这项设置。</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>库仑力</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Barostat</source>
        <translation>恒压器</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemPage</name>
    <message>
        <source>Attractor</source>
        <translation>吸引子</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>阻力区</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>电场</translation>
    </message>
</context>
<context>
    <name>atomarium::ItemTool</name>
    <message>
        <source>Sources and Fields</source>
        <translation>源与场</translation>
    </message>
    <message>
        <source>Click to place an attractor, or drag out the circle where it pulls hardest.</source>
        <translation>点击放置吸引子，或拖出其引力最强的圆。</translation>
    </message>
    <message>
        <source>Click to place an emitter of the palette&apos;s current species, or drag to aim it.</source>
        <translation>点击放置当前种类的发射器，或拖动以确定方向。</translation>
    </message>
    <message>
        <source>Click to place a zone that slows atoms, or drag out its size.</source>
        <translation>点击放置使原子减速的区域，或拖出其大小。</translation>
    </message>
    <message>
        <source>What to place</source>
        <translation>要放置的对象</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引子</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>阻力区</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Click to place a field that pushes charged atoms, or drag out its size.</source>
        <translation>单击以放置推动带电原子的电场，或拖出其大小。</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>电场</translation>
    </message>
</context>
<context>
    <name>atomarium::JobDialog</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
</context>
<context>
    <name>atomarium::LabCommands</name>
    <message>
        <source>Render a &amp;Picture or Video…</source>
        <translation>渲染图片或视频(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG, SVG, MP4 or GIF, at any size.</source>
        <translation>PNG、SVG、MP4 或 GIF，尺寸任意。</translation>
    </message>
    <message>
        <source>Export a Tra&amp;jectory…</source>
        <translation>导出轨迹(&amp;J)…</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Play a &amp;Trajectory…</source>
        <translation>播放轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>Plays extended XYZ, a LAMMPS dump or Shay&apos;s stream.</source>
        <translation>播放扩展 XYZ、LAMMPS dump 或 Shay 数据流。</translation>
    </message>
    <message>
        <source>Play a Trajectory</source>
        <translation>播放轨迹</translation>
    </message>
    <message>
        <source>Trajectories (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</source>
        <translation>轨迹 (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Swee&amp;p…</source>
        <translation>参数扫描(&amp;P)…</translation>
    </message>
    <message>
        <source>Runs the scene for many values of a parameter, and charts the results.</source>
        <translation>用参数的多个值运行场景，并绘制结果。</translation>
    </message>
    <message>
        <source>Run on LA&amp;MMPS…</source>
        <translation>在 LAMMPS 上运行(&amp;M)…</translation>
    </message>
    <message>
        <source>Runs a molecular scene on LAMMPS, or exports its input deck.</source>
        <translation>在 LAMMPS 上运行分子场景，或导出其输入文件。</translation>
    </message>
    <message>
        <source>Writes the experiment or a new run as frames, for OVITO, ASE or the player.</source>
        <translation>将实验或新的运行逐帧写出，供 OVITO、ASE 或播放器使用。</translation>
    </message>
</context>
<context>
    <name>atomarium::LammpsDialog</name>
    <message>
        <source>Run on LAMMPS</source>
        <translation>在 LAMMPS 上运行</translation>
    </message>
    <message>
        <source>None, or such as: mpirun -np 2</source>
        <translation>留空，或如：mpirun -np 2</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>步数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>启动器(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export the Deck…</source>
        <translation>导出输入文件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>The atoms come back as one entry of the history. For a cluster, export the deck into a folder.</source>
        <translation>原子会作为一条历史记录返回。若要在集群上运行，请将输入文件导出到文件夹。</translation>
    </message>
    <message>
        <source>Stopped. The scene is as it was.</source>
        <translation>已停止。场景保持不变。</translation>
    </message>
    <message>
        <source>Run on LAMMPS to step %1</source>
        <translation>在 LAMMPS 上运行到第 %1 步</translation>
    </message>
    <message>
        <source>Folder for the Deck</source>
        <translation>存放输入文件的文件夹</translation>
    </message>
    <message>
        <source>Wrote the deck. In %1, run: lmp -in %2</source>
        <translation>已写入输入文件。请在 %1 中运行：lmp -in %2</translation>
    </message>
</context>
<context>
    <name>atomarium::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes when Atomarium next starts.</source>
        <translation>语言将在下次启动 Atomarium 时切换。</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>系统语言(&amp;S)</translation>
    </message>
</context>
<context>
    <name>atomarium::LessonView</name>
    <message>
        <source>Run</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Puts the atoms and the controls back as they were at the start</source>
        <translation>把原子和控件恢复到开始时的状态</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Shows every tool and setting (F9)</source>
        <translation>显示所有工具和设置 (F9)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>atomarium::LinkSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln link(s)</source>
        <translation>
            <numerusform>修改 %Ln 个连接的%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln 个连接</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 long, a strain of %2%.</source>
        <translation>当前长度 %1，应变 %2%。</translation>
    </message>
</context>
<context>
    <name>atomarium::LinkTool</name>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Drag from atom to atom to link them. Drag across links to cut them; click one to inspect it.</source>
        <translation>从一个原子拖到另一个即可连接。划过连接可切断；点击可查看。</translation>
    </message>
    <message>
        <source>The kind of link</source>
        <translation>连接的类型</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Rod with slack</source>
        <translation>有余量的杆</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Pseudo-spring</source>
        <translation>伪弹簧</translation>
    </message>
    <message>
        <source>Its two ends want different lengths, so the pair drives itself along.</source>
        <translation>两端想要的长度不同，因此这对原子会自行前进。</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln link(s)</source>
        <translation>
            <numerusform>添加 %Ln 个连接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln link(s)</source>
        <translation>
            <numerusform>切断 %Ln 个连接</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::LookMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Species&apos; colours</source>
        <translation>种类的颜色</translation>
    </message>
    <message>
        <source>Colour-Blind Safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>粉彩</translation>
    </message>
    <message>
        <source>&amp;Next Colouring</source>
        <translation>下一种着色(&amp;N)</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>按%1着色</translation>
    </message>
    <message>
        <source>Recolour species: %1</source>
        <translation>为种类重新配色：%1</translation>
    </message>
    <message>
        <source>Density Map</source>
        <translation>密度分布图</translation>
    </message>
    <message>
        <source>Temperature Map</source>
        <translation>温度分布图</translation>
    </message>
    <message>
        <source>Flow Map</source>
        <translation>流速分布图</translation>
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
        <translation>原子面板</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>规则架</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualPage</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>atomarium::ManualWindow</name>
    <message>
        <source>Atomarium Manual</source>
        <translation>Atomarium 手册（英文）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退 (Alt+左)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>前进 (Alt+右)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>atomarium::Menus</name>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>实验室(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Opens another scene beside this one. Atoms can be copied between them.</source>
        <translation>在此场景旁打开另一个场景。可在两者之间复制原子。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Writes a picture of the view, or the atoms for another program.</source>
        <translation>写出视图的图片，或供其他程序使用的原子数据。</translation>
    </message>
    <message>
        <source>Export &amp;Charts…</source>
        <translation>导出图表(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fit the View</source>
        <translation>适合视图(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Follo&amp;w</source>
        <translation>跟随(&amp;W)</translation>
    </message>
    <message>
        <source>Keeps the selected atoms in the middle, or with none, the whole swarm.</source>
        <translation>使所选原子保持在中央；未选择时则跟随整个群体。</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>全屏(&amp;S)</translation>
    </message>
    <message>
        <source>Scene &amp;Notes</source>
        <translation>场景说明(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>系统主题(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Atomarium</source>
        <translation>关于 Atomarium(&amp;A)</translation>
    </message>
    <message>
        <source>About Atomarium</source>
        <translation>关于 Atomarium</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;A desktop lab for 2D particle worlds.&lt;/p&gt;&lt;p&gt;Atomic Clusters is by ciphrd, Clusters by Jeffrey Ventrella, Particle Life by Tom Mohr, Swarm Chemistry by Hiroki Sayama, Particle Lenia by Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo, and Shay&apos;s law by Greg Shay.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Atomarium %1&lt;/h3&gt;&lt;p&gt;二维粒子世界的桌面实验室。&lt;/p&gt;&lt;p&gt;Atomic Clusters 的作者是 ciphrd，Clusters 的作者是 Jeffrey Ventrella，Particle Life 的作者是 Tom Mohr，Swarm Chemistry 的作者是 Hiroki Sayama，Particle Lenia 的作者是 Alexander Mordvintsev、Eyvind Niklasson 和 Ettore Randazzo，Shay 模型的作者是 Greg Shay。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Add a &amp;Chart…</source>
        <translation>添加图表(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>示例库(&amp;G)…</translation>
    </message>
    <message>
        <source>Shows every example, with a picture and what to try.</source>
        <translation>显示所有示例，附带图片和可尝试的操作。</translation>
    </message>
    <message>
        <source>Ne&amp;xt Panel</source>
        <translation>下一个面板(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Guide to the First Steps</source>
        <translation>入门向导(&amp;G)</translation>
    </message>
    <message>
        <source>Place two atoms, run, read the chart and undo.</source>
        <translation>放置两个原子、运行、读图表并撤销。</translation>
    </message>
    <message>
        <source>Gives the scene the whole screen. Every key works, and Esc goes back.</source>
        <translation>让场景占满屏幕。所有按键仍可用，按 Esc 返回。</translation>
    </message>
    <message>
        <source>Names on &amp;Atoms</source>
        <translation>在原子上显示名称(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find a Command or Setting…</source>
        <translation>查找命令或设置(&amp;F)…</translation>
    </message>
    <message>
        <source>Lists every command with its keys, and every setting.</source>
        <translation>列出所有命令及其快捷键，以及所有设置。</translation>
    </message>
    <message>
        <source>S&amp;hots</source>
        <translation>镜头(&amp;H)</translation>
    </message>
    <message>
        <source>L&amp;esson</source>
        <translation>课程(&amp;E)</translation>
    </message>
    <message>
        <source>Shows just the notes, controls and charts, in large type. F9 goes back.</source>
        <translation>只以大字显示说明、控件和图表。按 F9 返回。</translation>
    </message>
</context>
<context>
    <name>atomarium::MoleculesPanel</name>
    <message>
        <source>Kinds of molecule</source>
        <translation>分子类型</translation>
    </message>
    <message>
        <source>Follow one molecule of this kind</source>
        <translation>跟随一个此类分子</translation>
    </message>
    <message>
        <source>Keep one molecule of this kind as a stamp</source>
        <translation>将一个此类分子存为图章</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln 个原子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln 个团簇</numerusform>
        </translation>
    </message>
    <message>
        <source>No atoms are bonded yet.</source>
        <translation>还没有原子成键。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln kind(s)</source>
        <translation>
            <numerusform>%1，共 %Ln 类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln molecule(s)</source>
        <translation>
            <numerusform>%Ln 个分子</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an entry to select its atoms.</source>
        <translation>选择一项即可选中其原子。</translation>
    </message>
    <message>
        <source>Age %1, speed %2
Splits %3, merges %4</source>
        <translation>年龄 %1，速率 %2
分裂 %3，合并 %4</translation>
    </message>
</context>
<context>
    <name>atomarium::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>How should the atoms act on each other?</source>
        <translation>原子之间应如何相互作用？</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose a Law</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>%1 names no law. How should its atoms act on each other?</source>
        <translation>%1 未指明模型。其原子之间应如何相互作用？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>atomarium::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>atomarium::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>atomarium::NumberField</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>atomarium::PalettePanel</name>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Delete this species and its atoms</source>
        <translation>删除此种类及其原子</translation>
    </message>
    <message>
        <source>Add a species</source>
        <translation>添加种类</translation>
    </message>
    <message>
        <source>Duplicate this species</source>
        <translation>创建此种类的副本</translation>
    </message>
    <message>
        <source>Select the atoms of this species</source>
        <translation>选择此种类的原子</translation>
    </message>
    <message>
        <source>Number of atoms</source>
        <translation>原子数</translation>
    </message>
    <message>
        <source>Type a number to add atoms of this species in free places, or to remove the newest.</source>
        <translation>输入数字可在空位添加此种类的原子，或移除最新的原子。</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 to %Ln atom(s)</source>
        <translation>
            <numerusform>将 %1 设为 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate species</source>
        <translation>创建种类副本</translation>
    </message>
    <message>
        <source>Add species</source>
        <translation>添加种类</translation>
    </message>
    <message>
        <source>Delete species %1</source>
        <translation>删除种类 %1</translation>
    </message>
    <message>
        <source>Click it and then the scene, or drag it there.</source>
        <translation>先点击它再点击场景，或将它拖到场景中。</translation>
    </message>
    <message>
        <source>Add a real element</source>
        <translation>添加真实元素</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>The scene now has argon&apos;s units, so that its numbers stand for real ones.</source>
        <translation>场景现在使用氩的单位，使其数值代表真实的量。</translation>
    </message>
</context>
<context>
    <name>atomarium::PanelTitles</name>
    <message>
        <source>%1
Drag to move this panel. Right click to float or close it.</source>
        <translation>%1
拖动可移动此面板。右键单击可使其浮动或将其关闭。</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>浮动(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>atomarium::ParameterEditor</name>
    <message>
        <source>%1 along x</source>
        <translation>x 方向的%1</translation>
    </message>
    <message>
        <source>%1 along y</source>
        <translation>y 方向的%1</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>将%1重置为默认值</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>%1 must lie from %2 to %3 %4.</source>
        <translation>%1 必须在 %2 到 %3 %4 之间。</translation>
    </message>
</context>
<context>
    <name>atomarium::PlayerWindow</name>
    <message>
        <source>%1 – Atomarium Player</source>
        <translation>%1 – Atomarium 播放器</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>播放器(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation>第一帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>上一帧(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>最后一帧(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>循环(&amp;O)</translation>
    </message>
    <message>
        <source>Fi&amp;t the View</source>
        <translation>适合视图(&amp;T)</translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation>在工作台中打开(&amp;W)</translation>
    </message>
    <message>
        <source>Opens this frame as a scene, to edit or run.</source>
        <translation>将此帧作为场景打开，以便编辑或运行。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source> frames/s</source>
        <translation> 帧/秒</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>原子大小</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The trajectory ends in the middle of a frame, which is left out.</source>
        <translation>轨迹在某一帧的中间结束，该帧已略去。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Frame %1 cannot be read. %2</source>
        <translation>无法读取第 %1 帧。%2</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation>正在等待第一帧…</translation>
    </message>
    <message>
        <source>Frame %1 of %2 so far</source>
        <translation>第 %1 帧，目前共 %2 帧</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1/%2 帧</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Atoms: %1</source>
        <translation>原子数：%1</translation>
    </message>
    <message>
        <source>Take the Look of a Scene</source>
        <translation>采用某个场景的外观</translation>
    </message>
    <message>
        <source>Scenes (*.atoms *.json)</source>
        <translation>场景 (*.atoms *.json)</translation>
    </message>
    <message>
        <source>Take the Look of a &amp;Scene…</source>
        <translation>采用某个场景的外观(&amp;S)…</translation>
    </message>
    <message>
        <source>Draws the frames with a scene&apos;s colours, sizes, effects and shots.</source>
        <translation>用某个场景的颜色、大小、效果和镜头来绘制各帧。</translation>
    </message>
</context>
<context>
    <name>atomarium::ProtocolPanel</name>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>执行流程</translation>
    </message>
    <message>
        <source>Switched on, it starts afresh at the present step. Switched off, the parameters keep their present values.</source>
        <translation>开启后从当前步重新开始。关闭后参数保持当前值。</translation>
    </message>
    <message>
        <source>Start the protocol</source>
        <translation>开始流程</translation>
    </message>
    <message>
        <source>Stop the protocol</source>
        <translation>停止流程</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Fast-forward to the end of the protocol (End)</source>
        <translation>快进到流程结束 (End)</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Add stage: %1</source>
        <translation>添加阶段：%1</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保温</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>加热</translation>
    </message>
    <message>
        <source>Quench</source>
        <translation>淬火</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Duplicate this stage</source>
        <translation>创建此阶段的副本</translation>
    </message>
    <message>
        <source>Duplicate a stage</source>
        <translation>创建阶段副本</translation>
    </message>
    <message>
        <source>Move this stage earlier</source>
        <translation>前移此阶段</translation>
    </message>
    <message>
        <source>Move this stage later</source>
        <translation>后移此阶段</translation>
    </message>
    <message>
        <source>Delete this stage</source>
        <translation>删除此阶段</translation>
    </message>
    <message>
        <source>Delete a stage</source>
        <translation>删除阶段</translation>
    </message>
    <message>
        <source>Move a stage</source>
        <translation>移动阶段</translation>
    </message>
    <message>
        <source>%1, %2 steps</source>
        <translation>%1，%2 步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>A protocol heats, cools, compresses or changes any parameter on a schedule. Press + to add its first stage.</source>
        <translation>流程可按计划加热、冷却、压缩或修改任意参数。按 + 添加第一个阶段。</translation>
    </message>
    <message>
        <source>Now: %1. %2 steps to the end.</source>
        <translation>当前：%1。距结束还有 %2 步。</translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation>已关闭。</translation>
    </message>
    <message>
        <source>It starts at step %1.</source>
        <translation>从第 %1 步开始。</translation>
    </message>
    <message>
        <source>Finished. The last values stay.</source>
        <translation>已结束。保持最后的值。</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionForm</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>反应前</translation>
    </message>
    <message>
        <source>Any species</source>
        <translation>任意种类</translation>
    </message>
    <message>
        <source>Near, and not linked</source>
        <translation>靠近且未连接</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>After</source>
        <translation>反应后</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>No change of link</source>
        <translation>连接不变</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionList</name>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>A pair tries the rules from the top. The number says how often each has fired.</source>
        <translation>原子对从上到下依次尝试各条规则。数字表示每条规则已触发的次数。</translation>
    </message>
    <message>
        <source>Times fired: %1</source>
        <translation>触发次数：%1</translation>
    </message>
</context>
<context>
    <name>atomarium::ReactionsPanel</name>
    <message>
        <source>Add a Rea&amp;ction</source>
        <translation>添加反应(&amp;C)</translation>
    </message>
    <message>
        <source>A reaction changes the species or the states of atoms that meet, and can link or part them. Press + to add one.</source>
        <translation>反应会改变相遇原子的种类或状态，也可以连接或分开它们。按 + 添加一条。</translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation>添加反应</translation>
    </message>
    <message>
        <source>Duplicate, reverse or chart reactions</source>
        <translation>复制、逆转反应或绘制图表</translation>
    </message>
    <message>
        <source>Try this reaction earlier</source>
        <translation>更早尝试此反应</translation>
    </message>
    <message>
        <source>Try this reaction later</source>
        <translation>更晚尝试此反应</translation>
    </message>
    <message>
        <source>Delete this reaction</source>
        <translation>删除此反应</translation>
    </message>
    <message>
        <source>Delete a reaction</source>
        <translation>删除反应</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Join</source>
        <translation>两个原子结合(&amp;J)</translation>
    </message>
    <message>
        <source>Two Atoms &amp;Part</source>
        <translation>两个原子分开(&amp;P)</translation>
    </message>
    <message>
        <source>One Atom &amp;Changes Another</source>
        <translation>一个原子改变另一个(&amp;C)</translation>
    </message>
    <message>
        <source>An Atom &amp;Decays</source>
        <translation>原子衰变(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Reaction</source>
        <translation>复制此反应(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate a reaction</source>
        <translation>复制反应</translation>
    </message>
    <message>
        <source>Add Its Re&amp;verse</source>
        <translation>添加其逆反应(&amp;V)</translation>
    </message>
    <message>
        <source>Chart the &amp;Species</source>
        <translation>绘制各种类的图表(&amp;S)</translation>
    </message>
    <message>
        <source>Chart the S&amp;tates</source>
        <translation>绘制各状态的图表(&amp;T)</translation>
    </message>
    <message>
        <source>Chart the &amp;Reactions</source>
        <translation>绘制各反应的图表(&amp;R)</translation>
    </message>
    <message>
        <source>Move a reaction</source>
        <translation>移动反应</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>添加图表</translation>
    </message>
</context>
<context>
    <name>atomarium::RecipeTable</name>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Mix in a recipe</source>
        <translation>混入配方</translation>
    </message>
    <message>
        <source>Paste a recipe</source>
        <translation>粘贴配方</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Change a count of the recipe</source>
        <translation>修改配方中的数量</translation>
    </message>
    <message>
        <source>Each column is a species. Choose a cell, and type a new value.</source>
        <translation>每列是一个种类。选择单元格并输入新值。</translation>
    </message>
</context>
<context>
    <name>atomarium::RenderDialog</name>
    <message>
        <source>Render a Picture or Video</source>
        <translation>渲染图片或视频</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Render…</source>
        <translation>渲染(&amp;R)…</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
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
        <translation>正方形</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>竖屏</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>As in the view</source>
        <translation>与视图相同</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>&amp;Framing</source>
        <translation>取景(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>时长(&amp;L)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Fr&amp;ame rate</source>
        <translation>帧率(&amp;A)</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> 帧/秒</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source> steps a frame</source>
        <translation> 步/帧</translation>
    </message>
    <message>
        <source>Run f&amp;irst</source>
        <translation>先运行(&amp;I)</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 帧，从第 %2 步到第 %3 步。当前场景保持不动。</translation>
    </message>
    <message>
        <source>A picture of step %1.</source>
        <translation>第 %1 步的图片。</translation>
    </message>
    <message>
        <source>Render To</source>
        <translation>渲染到</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>文件名必须以 .%1 结尾。</translation>
    </message>
    <message>
        <source>%1-00000.png exists. Choose another name for the sequence.</source>
        <translation>%1-00000.png 已存在。请为序列另选名称。</translation>
    </message>
    <message>
        <source>Stopped. The frames so far are kept.</source>
        <translation>已停止。已生成的帧会保留。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>已停止。未写入任何内容。</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>内容(&amp;O)</translation>
    </message>
    <message>
        <source>With 0, the picture is the moment on the screen.</source>
        <translation>设为 0 时，图片就是屏幕上的这一刻。</translation>
    </message>
    <message>
        <source>A picture of step %1. The preview shows step %2.</source>
        <translation>第 %1 步的图片。预览显示的是第 %2 步。</translation>
    </message>
    <message>
        <source>By the shots</source>
        <translation>按镜头</translation>
    </message>
    <message>
        <source>&amp;Motion blur</source>
        <translation>运动模糊(&amp;M)</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>How much of the time between two frames is exposed. A film camera takes half.</source>
        <translation>两帧之间曝光时间所占的比例。电影摄影机取一半。</translation>
    </message>
    <message>
        <source>For laying the atoms over another picture or film.</source>
        <translation>用于把原子叠加到其他图片或影片上。</translation>
    </message>
    <message>
        <source>The last second fades into the first, so that no cut shows when the video repeats.</source>
        <translation>最后一秒淡入第一秒，视频重复播放时看不出接缝。</translation>
    </message>
    <message>
        <source>&amp;Edge to edge</source>
        <translation>满幅(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>Loop seamlessl&amp;y</source>
        <translation>无缝循环(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>atomarium::RepulsionCircle</name>
    <message>
        <source>Add a charge type</source>
        <translation>添加电荷类型</translation>
    </message>
    <message>
        <source>Remove the ringed charge type, or else the last</source>
        <translation>移除圈出的电荷类型，否则移除最后一个</translation>
    </message>
    <message>
        <source>Reset to the circle: equal types attract, and neighbours repel</source>
        <translation>重置为排斥环：同类型吸引，相邻类型排斥</translation>
    </message>
    <message>
        <source>Reset to the circle</source>
        <translation>重置为排斥环</translation>
    </message>
    <message>
        <source>Repulsion circle</source>
        <translation>排斥环</translation>
    </message>
    <message>
        <source>%1 and %2 repel. Click to ignore.</source>
        <translation>%1 与 %2 排斥。点击改为忽略。</translation>
    </message>
    <message>
        <source>%1 and %2 ignore. Click to attract.</source>
        <translation>%1 与 %2 互相忽略。点击改为吸引。</translation>
    </message>
    <message>
        <source>%1 and %2 attract. Click to repel.</source>
        <translation>%1 与 %2 吸引。点击改为排斥。</translation>
    </message>
    <message>
        <source>attract</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>repel</source>
        <translation>排斥</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Click another type to change the pair.</source>
        <translation>点击另一类型以修改这一对。</translation>
    </message>
    <message>
        <source>Click a line or a loop to change it.</source>
        <translation>点击连线或小环进行修改。</translation>
    </message>
    <message>
        <source>Let types %1 and %2 ignore each other</source>
        <translation>使类型 %1 与 %2 互相忽略</translation>
    </message>
    <message>
        <source>Let types %1 and %2 attract</source>
        <translation>使类型 %1 与 %2 吸引</translation>
    </message>
    <message>
        <source>Let types %1 and %2 repel</source>
        <translation>使类型 %1 与 %2 排斥</translation>
    </message>
    <message>
        <source>Remove charge type %1</source>
        <translation>移除电荷类型 %1</translation>
    </message>
    <message>
        <source>Keys: left and right choose a pair, and Enter changes it.</source>
        <translation>按键：左右键选择一对，Enter 修改它。</translation>
    </message>
</context>
<context>
    <name>atomarium::RotateTool</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag around an atom or the selection to turn it. Shift: steps of 15°.</source>
        <translation>绕原子或所选内容拖动以旋转。Shift：按 15° 步进。</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>旋转 %Ln 个原子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::RuleEditor</name>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>This law has no force between atoms. Join them with the Link and Shapes tools, and move them with gravity, emitters and attractors.</source>
        <translation>此模型的原子之间没有力。可用“连接”和“形状”工具把它们连起来，再用重力、发射器和吸引子使其运动。</translation>
    </message>
    <message>
        <source>Fill the matrix with a pattern</source>
        <translation>用某种模式填充矩阵</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Copy the matrix as text</source>
        <translation>将矩阵复制为文本</translation>
    </message>
    <message>
        <source>Paste a matrix from text</source>
        <translation>从文本粘贴矩阵</translation>
    </message>
    <message>
        <source>Copy the recipe as text</source>
        <translation>将配方复制为文本</translation>
    </message>
    <message>
        <source>Start afresh with the recipe on the clipboard</source>
        <translation>用剪贴板中的配方重新开始</translation>
    </message>
    <message>
        <source>Mix the recipe on the clipboard with this one, half and half</source>
        <translation>将剪贴板中的配方与此配方对半混合</translation>
    </message>
    <message>
        <source>Kernel: a ring at distance %1 ± %2</source>
        <translation>核：距离 %1 ± %2 处的圆环</translation>
    </message>
    <message>
        <source>Growth: best at field %1 ± %2</source>
        <translation>生长：场值 %1 ± %2 时最佳</translation>
    </message>
    <message>
        <source>The species that is moved</source>
        <translation>受力的种类</translation>
    </message>
    <message>
        <source>The species that it sees</source>
        <translation>它看到的种类</translation>
    </message>
    <message>
        <source>near</source>
        <translation>靠近</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>These rules were rolled with this seed. Rules ▸ Roll with a Seed repeats it.</source>
        <translation>这些规则由此种子随机生成。“规则 ▸ 用种子随机生成”可重现它。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Edit as a Formula</source>
        <translation>作为公式编辑</translation>
    </message>
</context>
<context>
    <name>atomarium::RulesMenu</name>
    <message>
        <source>Ru&amp;les</source>
        <translation>规则(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Roll New Rules</source>
        <translation>随机生成新规则(&amp;R)</translation>
    </message>
    <message>
        <source>Draws random rules for every species that is not locked. Undo goes back.</source>
        <translation>为每个未锁定的种类随机生成规则。可以撤销。</translation>
    </message>
    <message>
        <source>Roll with a &amp;Seed…</source>
        <translation>用种子随机生成(&amp;S)…</translation>
    </message>
    <message>
        <source>Roll with a Seed</source>
        <translation>用种子随机生成</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mutate Rules</source>
        <translation>变异规则(&amp;M)</translation>
    </message>
    <message>
        <source>Shifts the rules of every species that is not locked a little.</source>
        <translation>略微改动每个未锁定种类的规则。</translation>
    </message>
    <message>
        <source>Mutate &amp;by an Amount…</source>
        <translation>按幅度变异(&amp;B)…</translation>
    </message>
    <message>
        <source>Mutate Rules</source>
        <translation>变异规则</translation>
    </message>
    <message>
        <source>&amp;Percent of each rule&apos;s span</source>
        <translation>占每条规则取值范围的百分比(&amp;P)</translation>
    </message>
    <message>
        <source>Evolve by &amp;Eye…</source>
        <translation>人工挑选进化(&amp;E)…</translation>
    </message>
    <message>
        <source>Shows variants side by side. Pick the ones that you like, and breed them.</source>
        <translation>并排显示多个变体。挑选喜欢的进行繁育。</translation>
    </message>
    <message>
        <source>Evolve toward a &amp;Goal…</source>
        <translation>朝目标进化(&amp;G)…</translation>
    </message>
    <message>
        <source>Lets a genetic algorithm search for rules.</source>
        <translation>用遗传算法搜索规则。</translation>
    </message>
    <message>
        <source>Scatter E&amp;venly</source>
        <translation>均匀散布(&amp;V)</translation>
    </message>
    <message>
        <source>Starts the free atoms afresh, at rest.</source>
        <translation>让自由原子从静止重新开始。</translation>
    </message>
    <message>
        <source>Scatter in a &amp;Disc</source>
        <translation>散布成圆盘(&amp;D)</translation>
    </message>
    <message>
        <source>Scatter in a Ri&amp;ng</source>
        <translation>散布成圆环(&amp;N)</translation>
    </message>
    <message>
        <source>Scatter in S&amp;tripes</source>
        <translation>散布成条纹(&amp;T)</translation>
    </message>
    <message>
        <source>Scatter in B&amp;lobs</source>
        <translation>散布成团块(&amp;L)</translation>
    </message>
    <message>
        <source>Scatter &amp;along the Edges</source>
        <translation>沿边缘散布(&amp;A)</translation>
    </message>
    <message>
        <source>Roll rules, seed %1</source>
        <translation>随机生成规则，种子 %1</translation>
    </message>
    <message>
        <source>Mutate rules by %1%</source>
        <translation>规则变异 %1%</translation>
    </message>
    <message>
        <source>Edit as a &amp;Formula</source>
        <translation>作为公式编辑(&amp;F)</translation>
    </message>
    <message>
        <source>Writes this law as a formula, which you can then change freely.</source>
        <translation>把此定律写成公式，之后可以随意修改。</translation>
    </message>
    <message>
        <source>&amp;Keep Rules on the Shelf</source>
        <translation>将规则存入规则架(&amp;K)</translation>
    </message>
    <message>
        <source>Stars the present rules, so that you can come back to them.</source>
        <translation>给当前规则加星标，以便日后找回。</translation>
    </message>
    <message>
        <source>E&amp;xplore the Atlas…</source>
        <translation>探索图集(&amp;X)…</translation>
    </message>
    <message>
        <source>Tries hundreds of rules, and shows those that behave most unlike each other.</source>
        <translation>尝试数百套规则，并显示行为差异最大的那些。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
</context>
<context>
    <name>atomarium::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation>运行或暂停（空格）</translation>
    </message>
    <message>
        <source>One &amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Run &amp;Exactly…</source>
        <translation>运行指定步数(&amp;E)…</translation>
    </message>
    <message>
        <source>Runs a given number of steps, and pauses.</source>
        <translation>运行给定的步数后暂停。</translation>
    </message>
    <message>
        <source>Run Exactly</source>
        <translation>运行指定步数</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步数(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;ast-Forward</source>
        <translation>快进(&amp;A)</translation>
    </message>
    <message>
        <source>Runs flat out without drawing, to the end of the protocol or for a given number of steps.</source>
        <translation>不绘制画面全速运行，直到流程结束或达到给定步数。</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Re&amp;wind, Keep Rules</source>
        <translation>倒回并保留规则(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>Flat &amp;Out</source>
        <translation>全速(&amp;O)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Speed, from slow motion to flat out. It does not change the physics.</source>
        <translation>速度，从慢动作到全速。不影响物理结果。</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Goes back to where atoms were last placed, with the parameters as they are now. Press again to go further.</source>
        <translation>回到上次放置原子的时刻，参数保持当前值。再按一次可继续回退。</translation>
    </message>
    <message>
        <source>Reset the Experi&amp;ment</source>
        <translation>重置实验(&amp;M)</translation>
    </message>
    <message>
        <source>Goes back to the very start, with the rules of that time.</source>
        <translation>回到最初的起点，并恢复当时的规则。</translation>
    </message>
    <message>
        <source>&amp;Begin the Experiment Here</source>
        <translation>从此处开始实验(&amp;B)</translation>
    </message>
    <message>
        <source>Makes the present step the start, and clears the timeline.</source>
        <translation>将当前步设为起点，并清空时间轴。</translation>
    </message>
</context>
<context>
    <name>atomarium::RunStrip</name>
    <message>
        <source>How each run has ended</source>
        <translation>每次运行的结局</translation>
    </message>
    <message>
        <source>Click a picture to choose its run, and double click to open it.</source>
        <translation>单击图片选择对应的运行，双击将其打开。</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneDock</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Float the scene in a window of its own, or dock it again</source>
        <translation>让场景浮动为独立窗口，或重新停靠</translation>
    </message>
</context>
<context>
    <name>atomarium::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Fast-forwarding: step %1 of %2
Space stops.</source>
        <translation>正在快进：第 %1/%2 步
按空格停止。</translation>
    </message>
    <message>
        <source>This world is empty.
Press N to roll rules and scatter particles, and Space to run.
Or click a species in the palette, then click here to place it.</source>
        <translation>这个世界是空的。
按 N 随机生成规则并散布粒子，按空格运行。
也可以先点击原子面板中的种类，再点击此处放置。</translation>
    </message>
    <message>
        <source>This world is empty.
Click an atom in the palette, then click here to place it.
Space runs the scene, and Ctrl+Z takes back anything, runs too.</source>
        <translation>这个世界是空的。
先点击原子面板中的原子，再点击此处放置。
按空格运行场景；Ctrl+Z 可撤销任何操作，包括运行。</translation>
    </message>
    <message>
        <source>The arrow keys move the view or the selection, and Enter clicks.</source>
        <translation>方向键移动视图或所选内容，Enter 相当于点击。</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectMenu</name>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select Whole &amp;Molecules</source>
        <translation>选择整个分子(&amp;M)</translation>
    </message>
    <message>
        <source>Select Same &amp;Species</source>
        <translation>选择相同种类(&amp;S)</translation>
    </message>
    <message>
        <source>Name as &amp;Group…</source>
        <translation>命名为组(&amp;G)…</translation>
    </message>
    <message>
        <source>Keeps the selection under a name, with the scene.</source>
        <translation>为所选内容命名，并随场景保存。</translation>
    </message>
    <message>
        <source>Select G&amp;roup</source>
        <translation>选择组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Forget Group</source>
        <translation>解散组(&amp;F)</translation>
    </message>
    <message>
        <source>Select S&amp;ource</source>
        <translation>选择源(&amp;O)</translation>
    </message>
    <message>
        <source>Name as Group</source>
        <translation>命名为组</translation>
    </message>
    <message>
        <source>&amp;Name. A group that has it already gets these atoms.</source>
        <translation>名称(&amp;N)。若已有同名的组，这些原子将归入该组。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Name group %1</source>
        <translation>命名组 %1</translation>
    </message>
    <message>
        <source>Forget group %1</source>
        <translation>解散组 %1</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>atomarium::SelectTool</name>
    <message>
        <source>Select and Move</source>
        <translation>选择并移动</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. The inspector has its values.</source>
        <translation>拖动以移动；方向键微调。其数值见检查器。</translation>
    </message>
    <message>
        <source>Click an atom or drag around some. Double click: the whole molecule.</source>
        <translation>点击原子或拖动框选。双击：整个分子。</translation>
    </message>
    <message>
        <source>Drag to move; arrow keys nudge. Shift adds, Ctrl takes away. Right click for more.</source>
        <translation>拖动以移动；方向键微调。Shift 加选，Ctrl 减选。右键查看更多。</translation>
    </message>
    <message>
        <source>The shape that a drag selects</source>
        <translation>拖动选择的形状</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln atom(s)</source>
        <translation>
            <numerusform>移动 %Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to move it, or by a handle to resize or turn it. In a run, it pushes the atoms.</source>
        <translation>拖动可移动它，拖动手柄可调整大小或旋转。运行时它会推动原子。</translation>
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
        <translation>所选内容的中心。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度 x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度 y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Where each atom&apos;s first charge points, anticlockwise from the right.</source>
        <translation>每个原子第一个电荷的朝向，从正右方起逆时针计。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>弧度/步</translation>
    </message>
    <message>
        <source>How fast each atom turns.</source>
        <translation>每个原子转动的快慢。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>The mean kinetic energy. Setting it scales the velocities.</source>
        <translation>平均动能。设置此值会缩放速度。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>A pinned atom acts on others and does not move.</source>
        <translation>固定的原子作用于其他原子，但自身不动。</translation>
    </message>
    <message>
        <source>Several species</source>
        <translation>多个种类</translation>
    </message>
    <message numerus="yes">
        <source>Change species of %Ln atom(s)</source>
        <translation>
            <numerusform>修改 %Ln 个原子的种类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %Ln atom(s)</source>
        <translation>
            <numerusform>修改 %Ln 个原子的%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Atom %1</source>
        <translation>原子 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond to atom %1, strength %2</source>
        <translation>与原子 %1 成键，强度 %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>供反应读取和改变的整数。</translation>
    </message>
    <message>
        <source>How fast each atom moves to the right. Pinned ones are driven at this velocity.</source>
        <translation>每个原子向右运动的快慢。固定的原子会被以此速度驱动。</translation>
    </message>
    <message>
        <source>How fast each atom moves up. Pinned ones are driven at this velocity.</source>
        <translation>每个原子向上运动的快慢。固定的原子会被以此速度驱动。</translation>
    </message>
</context>
<context>
    <name>atomarium::ShelfPanel</name>
    <message>
        <source>First rules</source>
        <translation>最初的规则</translation>
    </message>
    <message>
        <source>Shelf of rules</source>
        <translation>规则架</translation>
    </message>
    <message>
        <source>Click a picture to recall its rules, or its star to keep it for good. F2 renames it.</source>
        <translation>单击图片可调出其规则，单击星标可永久保留。按 F2 重命名。</translation>
    </message>
    <message>
        <source>Rename on the shelf</source>
        <translation>在规则架上重命名</translation>
    </message>
    <message>
        <source>Keep the rules on the shelf</source>
        <translation>将规则存入规则架</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>The shelf is full of starred rules. Take some off first.</source>
        <translation>规则架已被带星标的规则占满。请先移除一些。</translation>
    </message>
    <message>
        <source>Keep the present rules on the shelf</source>
        <translation>将当前规则存入规则架</translation>
    </message>
    <message>
        <source>Give the chosen rules a star, or take it away</source>
        <translation>给所选规则加上或去掉星标</translation>
    </message>
    <message>
        <source>Take the chosen rules off the shelf</source>
        <translation>从规则架移除所选规则</translation>
    </message>
    <message>
        <source>Take off the shelf</source>
        <translation>从规则架移除</translation>
    </message>
    <message>
        <source>Morph from</source>
        <translation>渐变起点</translation>
    </message>
    <message>
        <source>Morph into</source>
        <translation>渐变终点</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Glides from the rules on the left to those on the right.</source>
        <translation>从左边的规则平滑过渡到右边的规则。</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星标</translation>
    </message>
    <message>
        <source>Each roll lands here.</source>
        <translation>每次随机生成都会存到这里。</translation>
    </message>
    <message>
        <source>Click to recall</source>
        <translation>单击以调出</translation>
    </message>
    <message>
        <source>Recall %1</source>
        <translation>调出 %1</translation>
    </message>
    <message>
        <source>Take the star off %1</source>
        <translation>去掉 %1 的星标</translation>
    </message>
    <message>
        <source>Star %1</source>
        <translation>给 %1 加星标</translation>
    </message>
    <message>
        <source>Morph %1 into %2</source>
        <translation>将 %1 渐变为 %2</translation>
    </message>
</context>
<context>
    <name>atomarium::ShotLane</name>
    <message>
        <source>Shots</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Click a shot to go there, drag it to another step, or right-click it for more.</source>
        <translation>点击镜头可跳到该处，拖动可移到另一步，右键点击有更多选项。</translation>
    </message>
    <message>
        <source>Set a shot at step %1</source>
        <translation>在第 %1 步设置镜头</translation>
    </message>
    <message>
        <source>&amp;Set a Shot Here</source>
        <translation>在此设置镜头(&amp;S)</translation>
    </message>
    <message>
        <source>Keeps this view for this step. The camera glides from shot to shot.</source>
        <translation>为这一步保留当前视图。相机会在镜头之间平滑移动。</translation>
    </message>
    <message>
        <source>&amp;Glide Along the Shots</source>
        <translation>沿镜头移动(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Previous Shot</source>
        <translation>上一个镜头(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Shot</source>
        <translation>下一个镜头(&amp;N)</translation>
    </message>
    <message>
        <source>The nearest shot</source>
        <translation>最近的镜头</translation>
    </message>
    <message>
        <source>&amp;Take the Present View</source>
        <translation>采用当前视图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Move to Step…</source>
        <translation>移到某一步(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>缓入缓出(&amp;E)</translation>
    </message>
    <message>
        <source>Change how a shot eases</source>
        <translation>更改镜头的缓动</translation>
    </message>
    <message>
        <source>&amp;Remove the Shot</source>
        <translation>删除镜头(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the shot at step %1</source>
        <translation>删除第 %1 步的镜头</translation>
    </message>
    <message>
        <source>Shot at step %1</source>
        <translation>第 %1 步的镜头</translation>
    </message>
    <message>
        <source>Move a shot to step %1</source>
        <translation>把镜头移到第 %1 步</translation>
    </message>
    <message>
        <source>Move the Shot</source>
        <translation>移动镜头</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesBox</name>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
</context>
<context>
    <name>atomarium::SpeciesMatrix</name>
    <message>
        <source>Drag or scroll a cell, or a dot for its row or column. Double click to type. Keys: arrows, +, −, Enter, L.</source>
        <translation>在单元格上拖动或滚动；在圆点上操作则调整整行或整列。双击可输入。按键：方向键、+、−、Enter、L。</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>粘贴 %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 toward %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Locked rows survive rolls and breeding.</source>
        <translation>锁定的行不受随机生成和繁育的影响。</translation>
    </message>
    <message>
        <source>Change %1: %2</source>
        <translation>修改%1：%2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1必须在 %2 到 %3 之间。</translation>
    </message>
</context>
<context>
    <name>atomarium::SprayTool</name>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Drag to spray the palette&apos;s current species. Go slowly for more.</source>
        <translation>拖动以喷洒原子面板的当前种类。越慢越多。</translation>
    </message>
    <message numerus="yes">
        <source>Spray %Ln atom(s)</source>
        <translation>
            <numerusform>喷洒 %Ln 个原子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::StageEditor</name>
    <message>
        <source>Set or ramp a parameter</source>
        <translation>设定或渐变参数</translation>
    </message>
    <message>
        <source>How %1 changes</source>
        <translation>%1的变化方式</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Ramp to</source>
        <translation>渐变到</translation>
    </message>
    <message>
        <source>Leave this parameter alone</source>
        <translation>不修改此参数</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>与文件中相同</translation>
    </message>
    <message>
        <source>Change stage %1</source>
        <translation>修改阶段 %1</translation>
    </message>
</context>
<context>
    <name>atomarium::StampShelf</name>
    <message>
        <source>Select atoms and press + to keep them as a stamp.</source>
        <translation>选择原子后按 + 可存为图章。</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Keep the selection as a stamp</source>
        <translation>将所选内容存为图章</translation>
    </message>
    <message>
        <source>Keep as Stamp</source>
        <translation>存为图章</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>图章 %1</translation>
    </message>
    <message>
        <source>Keep it in my &amp;library, for every scene</source>
        <translation>存入我的库，供所有场景使用(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>A stamp of your library cannot be read. %1</source>
        <translation>无法读取库中的某个图章。%1</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>在您的库中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved with this scene</source>
        <translation>随此场景保存</translation>
    </message>
    <message>
        <source>Keep stamp %1</source>
        <translation>保存图章 %1</translation>
    </message>
    <message>
        <source>Delete stamp %1</source>
        <translation>删除图章 %1</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>删除图章</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; from your library? This cannot be undone.</source>
        <translation>要从库中删除“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>Copy to My Library</source>
        <translation>复制到我的库</translation>
    </message>
    <message>
        <source>Copy to This Scene</source>
        <translation>复制到此场景</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>atomarium::StatusLine</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln 个原子</numerusform>
        </translation>
    </message>
    <message>
        <source>Temperature %1</source>
        <translation>温度 %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The steps are made on: %1</source>
        <translation>计算所用的设备：%1</translation>
    </message>
</context>
<context>
    <name>atomarium::SteeringDial</name>
    <message>
        <source>The particle heads up. Drag a handle to change how it turns in a step.</source>
        <translation>粒子朝上。拖动手柄可改变它每步的转向。</translation>
    </message>
    <message>
        <source>Its neighbours&apos; heading ± %1</source>
        <translation>邻居的朝向 ± %1</translation>
    </message>
    <message>
        <source>Turns %1, and %2 for each neighbour</source>
        <translation>转 %1，每个邻居再转 %2</translation>
    </message>
</context>
<context>
    <name>atomarium::StretchBox</name>
    <message>
        <source>The experiment is what the timeline shows, with every edit. A new run goes on from the scene as it is now.</source>
        <translation>实验即时间轴所示的内容，包含每次编辑。新的运行则从场景的当前状态继续。</translation>
    </message>
    <message>
        <source>The whole experiment</source>
        <translation>整个实验</translation>
    </message>
    <message>
        <source>The experiment from here</source>
        <translation>从此处起的实验</translation>
    </message>
    <message>
        <source>A new run from here</source>
        <translation>从此处起的新运行</translation>
    </message>
</context>
<context>
    <name>atomarium::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>保存表格(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>扫描(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <translation>以及(&amp;A)</translation>
    </message>
    <message>
        <source>See&amp;ds</source>
        <translation>种子数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Jitter the atoms for each seed</source>
        <translation>为每个种子微移原子(&amp;J)</translation>
    </message>
    <message>
        <source>Shifts each atom by up to a hundredth of its size. Without this, seeds differ only where something is random.</source>
        <translation>将每个原子最多移动其大小的百分之一。否则只有存在随机因素时种子才有区别。</translation>
    </message>
    <message>
        <source>Steps &amp;for each</source>
        <translation>每次运行的步数(&amp;F)</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Energies, temperature and pressure are always measured.</source>
        <translation>能量、温度和压强总会被测量。</translation>
    </message>
    <message>
        <source>Also &amp;measure</source>
        <translation>同时测量(&amp;M)</translation>
    </message>
    <message>
        <source>Quantity to chart</source>
        <translation>要绘制的量</translation>
    </message>
    <message>
        <source>Run </source>
        <translation>运行 </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;Open This Run</source>
        <translation>打开此运行(&amp;O)</translation>
    </message>
    <message>
        <source>Opens the run in the workbench, and plays it to its end.</source>
        <translation>在工作台中打开此运行并播放到结束。</translation>
    </message>
    <message>
        <source>Means over the second half of each run</source>
        <translation>每次运行后半段的平均值</translation>
    </message>
    <message>
        <source>Runs: %1. Each starts from the scene as it was when this dialog opened.</source>
        <translation>运行次数：%1。每次都从打开此对话框时的场景开始。</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1/%2 次运行</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>%1 of %2 runs done. Click a point to choose its run.</source>
        <translation>已完成 %1/%2 次运行。点击一个点可选择对应的运行。</translation>
    </message>
    <message>
        <source>%1 blew up, and have no point.</source>
        <translation>%1 次发散，没有对应的点。</translation>
    </message>
    <message>
        <source>All seeds gave the same numbers.</source>
        <translation>所有种子的结果都相同。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show the &amp;Plan</source>
        <translation>显示计划(&amp;P)</translation>
    </message>
</context>
<context>
    <name>atomarium::Text</name>
    <message>
        <source>{0} has no effect while {1} is &quot;{2}&quot;.</source>
        <translation>当 {1} 为“{2}”时，{0} 不起作用。</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>介于 {0} 和 {1} 之间的数</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>介于 {0} 和 {1} 之间的整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>以下之一：{0}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a colour such as #4e79a7</source>
        <translation>形如 #4e79a7 的颜色</translation>
    </message>
    <message>
        <source>[x, y], each from {0} to {1}</source>
        <translation>各分量介于 {0} 和 {1} 之间的 [x, y]</translation>
    </message>
    <message>
        <source>a list of {0} to {1} whole numbers from {2} to {3}</source>
        <translation>由 {0} 到 {1} 个介于 {2} 和 {3} 之间的整数组成的列表</translation>
    </message>
    <message>
        <source>a square matrix of true and false</source>
        <translation>由 true 和 false 组成的方阵</translation>
    </message>
    <message>
        <source>numbers from {0} to {1}</source>
        <translation>介于 {0} 和 {1} 之间的数</translation>
    </message>
    <message>
        <source>whole numbers from {0} to {1}</source>
        <translation>介于 {0} 和 {1} 之间的整数</translation>
    </message>
    <message>
        <source>a symmetric matrix of {0}</source>
        <translation>由{0}组成的对称矩阵</translation>
    </message>
    <message>
        <source>a square matrix of {0}</source>
        <translation>由{0}组成的方阵</translation>
    </message>
    <message>
        <source>A damping factor above 1 speeds the atoms up without end.</source>
        <translation>阻尼系数大于 1 会使原子无限加速。</translation>
    </message>
    <message>
        <source>A bounce above 1 speeds the atoms up at every wall.</source>
        <translation>反弹大于 1 会使原子每次撞壁都加速。</translation>
    </message>
    <message>
        <source>The soft walls are too stiff for the time step. Try a stiffness of {0}.</source>
        <translation>软壁对此时间步长来说太硬。请尝试刚度 {0}。</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or a spring is too stiff or too strongly damped for the time step.</source>
        <translation>很可能有原子重叠，或某根弹簧对此时间步长来说太硬或阻尼太大。</translation>
    </message>
    <message>
        <source>Most likely atoms overlap, or the time step of {0} is too long. Move the atoms apart, or try a smaller dt.</source>
        <translation>很可能有原子重叠，或时间步长 {0} 过长。请把原子移开，或尝试更小的 dt。</translation>
    </message>
    <message>
        <source>Most likely the forces are too strong. Try weaker ones.</source>
        <translation>很可能是力太强。请尝试减弱。</translation>
    </message>
    <message>
        <source>There is no such example. Did you mean example:{0}?</source>
        <translation>没有这个示例。是否想输入 example:{0}？</translation>
    </message>
    <message>
        <source>MP4 and GIF need ffmpeg, which is not on the PATH. Install it (on Debian: apt install ffmpeg), or write a PNG sequence.</source>
        <translation>MP4 和 GIF 需要 ffmpeg，但它不在 PATH 中。请安装它（Debian 上：apt install ffmpeg），或改用 PNG 序列。</translation>
    </message>
    <message>
        <source>{0} mirrored</source>
        <translation>{0} 镜像</translation>
    </message>
    <message>
        <source>A scene holds at most {0} atoms.</source>
        <translation>一个场景最多容纳 {0} 个原子。</translation>
    </message>
    <message>
        <source>{0}inner_radius must be less than {0}radius.</source>
        <translation>{0}inner_radius 必须小于 {0}radius。</translation>
    </message>
    <message>
        <source>The fill needs {0:.3g} places, and a scene holds at most {1} atoms.</source>
        <translation>填充需要 {0:.3g} 个位置，而一个场景最多容纳 {1} 个原子。</translation>
    </message>
    <message>
        <source>{0}species has {1}, but the last species is number {2}.</source>
        <translation>{0}species 含有 {1}，但最后一个种类的编号是 {2}。</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The shape of the region.</source>
        <translation>区域的形状。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>The middle of the region.</source>
        <translation>区域的中心。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a rectangle.</source>
        <translation>矩形的宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The height of a rectangle.</source>
        <translation>矩形的高度。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The outer radius of a disc or ring.</source>
        <translation>圆盘或圆环的外半径。</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>The radius of a ring&apos;s hole.</source>
        <translation>圆环内孔的半径。</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>How the atoms lie.</source>
        <translation>原子的排列方式。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六角</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many atoms to add. Left unset, the spacing decides.</source>
        <translation>要添加的原子数。不设置则由间距决定。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The distance between neighbours; at random, the least distance. Left unset, the count decides, or else the law.</source>
        <translation>相邻原子的距离；随机排列时为最小距离。不设置则由数量决定，否则由模型决定。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Each atom&apos;s species is drawn from this list. Left unset, from all.</source>
        <translation>每个原子的种类从此列表中抽取。不设置则从所有种类中抽取。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>The mean kinetic energy of the new atoms.</source>
        <translation>新原子的平均动能。</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引子</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Drag zone</source>
        <translation>阻力区</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has &quot;{1}&quot;, which is not a number.</source>
        <translation>矩阵第 {0} 行的“{1}”不是数字。</translation>
    </message>
    <message>
        <source>A matrix needs 1 to {0} rows of numbers, and this text has {1}.</source>
        <translation>矩阵需要 1 到 {0} 行数字，而此文本有 {1} 行。</translation>
    </message>
    <message>
        <source>The matrix has {0} rows, so each needs {0} numbers, but row {1} has {2}.</source>
        <translation>矩阵有 {0} 行，每行需要 {0} 个数，但第 {1} 行有 {2} 个。</translation>
    </message>
    <message>
        <source>The box has room for only about {0} atoms of this species. Ask for fewer, or make the box larger.</source>
        <translation>盒子只能容纳约 {0} 个该种类的原子。请减少数量或扩大盒子。</translation>
    </message>
    <message>
        <source>{0} copy</source>
        <translation>{0} 副本</translation>
    </message>
    <message>
        <source>There is no room for these atoms nearby. Clear some space, or make the box larger.</source>
        <translation>附近没有空间放置这些原子。请腾出空间或扩大盒子。</translation>
    </message>
    <message>
        <source>The law {0} has no rules to evolve.</source>
        <translation>模型 {0} 没有可进化的规则。</translation>
    </message>
    <message>
        <source>The scene has no atoms to try rules on.</source>
        <translation>场景中没有可用来试验规则的原子。</translation>
    </message>
    <message>
        <source>These rules do not fit the scene, whose species have changed.</source>
        <translation>场景的种类已改变，这些规则不再适用。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>The mean speed over the second half of a run.</source>
        <translation>运行后半段的平均速率。</translation>
    </message>
    <message>
        <source>Many cells</source>
        <translation>大量细胞</translation>
    </message>
    <message>
        <source>The number of separate clusters of at least eight atoms.</source>
        <translation>至少含八个原子的独立团簇的数量。</translation>
    </message>
    <message>
        <source>Travelling creatures</source>
        <translation>游走的生物</translation>
    </message>
    <message>
        <source>How fast clusters travel while they keep their members.</source>
        <translation>团簇在保持成员不变时移动的快慢。</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}.</source>
        <translation>未知目标“{0}”。可用的有 {1}。</translation>
    </message>
    <message>
        <source>A protocol has at most {0} stages, with each round and each stair counted.</source>
        <translation>一个流程最多有 {0} 个阶段（每轮和每个台阶都计入）。</translation>
    </message>
    <message>
        <source>{0} has no number to ramp from.</source>
        <translation>{0} 没有可作为渐变起点的数值。</translation>
    </message>
    <message>
        <source>repeat_stages must be at most {0}.</source>
        <translation>repeat_stages 最大为 {0}。</translation>
    </message>
    <message>
        <source>The protocol changes both {0} and {1}. Change the whole or its parts.</source>
        <translation>流程同时修改了 {0} 和 {1}。请只修改整体或只修改其各部分。</translation>
    </message>
    <message>
        <source>A protocol cannot change itself, as {0} would.</source>
        <translation>流程不能修改自身，而 {0} 会这样做。</translation>
    </message>
    <message>
        <source>The protocol sets that for now. Switch it off to take over.</source>
        <translation>该值目前由流程设定。关闭流程即可手动控制。</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which would then mean something else. Take that change out of it first.</source>
        <translation>流程会修改 {0}，而其含义将因此改变。请先从流程中去掉该修改。</translation>
    </message>
    <message>
        <source>The seed is varied by the number of seeds, and not as a key.</source>
        <translation>种子通过种子数量来变化，不能作为键。</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} 被扫描了两次。</translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs.</source>
        <translation>一次参数扫描最多 {0} 次运行。</translation>
    </message>
    <message>
        <source>The protocol changes {0} too, and from then on the sweep&apos;s value does not hold.</source>
        <translation>流程也会修改 {0}，此后参数扫描的值不再有效。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=FROM:TO:COUNT or KEY=A,B,C.</source>
        <translation>“{0}”的形式必须是 KEY=FROM:TO:COUNT 或 KEY=A,B,C。</translation>
    </message>
    <message>
        <source>In &quot;{0}&quot;, COUNT must be a whole number from 1 to {1}.</source>
        <translation>“{0}”中的 COUNT 必须是 1 到 {1} 的整数。</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>恒温器</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>盒子</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>An open world has no box to compress. Choose a boundary in the inspector.</source>
        <translation>开放世界没有可压缩的盒子。请在检查器中选择边界。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保温</translation>
    </message>
    <message>
        <source>pinned is &quot;{0}&quot;, but must be 0 or 1, or false or true.</source>
        <translation>pinned 为“{0}”，但必须是 0 或 1，或者 false 或 true。</translation>
    </message>
    <message>
        <source>There are two columns named {0}.</source>
        <translation>有两列都名为 {0}。</translation>
    </message>
    <message>
        <source>The atoms need columns for x and y.</source>
        <translation>原子需要 x 列和 y 列。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} values, but there are {2} columns.</source>
        <translation>“{0}”有 {1} 个值，但共有 {2} 列。</translation>
    </message>
    <message>
        <source>{0} is empty, though line {1} has one.</source>
        <translation>{0} 为空，但第 {1} 行有此值。</translation>
    </message>
    <message>
        <source>These columns were left out: {0}.</source>
        <translation>已略去这些列：{0}。</translation>
    </message>
    <message>
        <source>The file has no velocities, so the atoms start at rest.</source>
        <translation>文件中没有速度，原子从静止开始。</translation>
    </message>
    <message>
        <source>The file has no column {0}, so that is 0.</source>
        <translation>文件中没有 {0} 列，取为 0。</translation>
    </message>
    <message>
        <source>Empty cells were read as 0: {0} of them.</source>
        <translation>空单元格按 0 读取，共 {0} 个。</translation>
    </message>
    <message>
        <source>A table has no box, so the world is open.</source>
        <translation>表格没有盒子，因此世界是开放的。</translation>
    </message>
    <message>
        <source>The table needs a header row with the columns x and y.</source>
        <translation>表格需要含 x 列和 y 列的表头。</translation>
    </message>
    <message>
        <source>This row holds totals and no atom. Delete it.</source>
        <translation>此行是合计而非原子。请删除它。</translation>
    </message>
    <message>
        <source>What stands above the header on line {0} was left out.</source>
        <translation>已略去第 {0} 行表头之前的内容。</translation>
    </message>
    <message>
        <source>The units in the header were left out. No number was converted.</source>
        <translation>已略去表头中的单位。未换算任何数值。</translation>
    </message>
    <message>
        <source>Atom table</source>
        <translation>原子表</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>文件超过 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
    <message>
        <source>The file has no law, so it gets {0} with cutoff {1:.6g} and dt {2}.</source>
        <translation>文件没有模型，因此采用 {0}，截断半径为 {1:.6g}，dt 为 {2}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must have the form KEY=VALUE.</source>
        <translation>“{0}”的形式必须是 KEY=VALUE。</translation>
    </message>
    <message>
        <source>{0} of the atoms lie outside the box, which spans 0 to {1} and 0 to {2}. The first step puts them on its walls.</source>
        <translation>有 {0} 个原子位于盒子（0 到 {1}、0 到 {2}）之外。第一步会把它们放到壁上。</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} atoms.</source>
        <translation>fill.{0} 的 {2} 个原子中只能放下 {1} 个。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file is UTF-16 text. Save it as UTF-8.</source>
        <translation>文件是 UTF-16 文本。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text stands in a code fence. Delete the lines with ```.</source>
        <translation>文本位于代码块中。请删除含 ``` 的行。</translation>
    </message>
    <message>
        <source>The file is of no kind that Atomarium reads: {0}. A table needs a header with x and y.</source>
        <translation>文件不属于 Atomarium 能读取的类型：{0}。表格需要含 x 和 y 的表头。</translation>
    </message>
    <message>
        <source>Unknown format &quot;{0}&quot;. There are {1}.</source>
        <translation>未知格式“{0}”。可用的有 {1}。</translation>
    </message>
    <message>
        <source>The name {0} does not tell its format. End it in one of {1}, or give --format with one of {2}.</source>
        <translation>无法从名称 {0} 判断格式。请以 {1} 之一结尾，或用 --format 指定 {2} 之一。</translation>
    </message>
    <message>
        <source>The file keeps its own law, {0}, and does not get {1}.</source>
        <translation>文件保留自己的模型 {0}，不采用 {1}。</translation>
    </message>
    <message>
        <source>{0} has no effect, since the protocol under way sets it. protocol_on=false stops that.</source>
        <translation>{0} 不起作用，因为它由进行中的流程设定。protocol_on=false 可停止流程。</translation>
    </message>
    <message>
        <source>The file is cut short after frame {0}, and opens at that frame.</source>
        <translation>文件在第 {0} 帧之后被截断，将打开该帧。</translation>
    </message>
    <message>
        <source>The file has {0} frames, and opens at the last.</source>
        <translation>文件有 {0} 帧，将打开最后一帧。</translation>
    </message>
    <message>
        <source>its first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>The file ends after {0} of the {1} atoms that it announces.</source>
        <translation>文件声明了 {1} 个原子，但在 {0} 个之后就结束了。</translation>
    </message>
    <message>
        <source>The file ends in the middle of an atom.</source>
        <translation>文件在一个原子的中间结束。</translation>
    </message>
    <message>
        <source>The file is cut short: its compressed data ends too early.</source>
        <translation>文件不完整：压缩数据过早结束。</translation>
    </message>
    <message>
        <source>The file is damaged: {0}.</source>
        <translation>文件已损坏：{0}。</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of 2 GiB.</source>
        <translation>文件解压后超过 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>The box starts at ({0}, {1}), and was moved with its atoms to start at (0, 0).</source>
        <translation>盒子的起点为 ({0}, {1})，已连同原子移到 (0, 0)。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is one species too many. A scene holds at most {1}.</source>
        <translation>种类“{0}”超出了数量上限。一个场景最多容纳 {1} 种。</translation>
    </message>
    <message>
        <source>z is {0} here and {1} on line {2}. The file is 3D, and Atomarium&apos;s worlds are 2D.</source>
        <translation>z 在此处为 {0}，在第 {2} 行为 {1}。文件是三维的，而 Atomarium 的世界是二维的。</translation>
    </message>
    <message>
        <source>The species are, in order: {0}.</source>
        <translation>种类依次为：{0}。</translation>
    </message>
    <message>
        <source>Names that differ only in letter case were taken for one species.</source>
        <translation>仅大小写不同的名称被视为同一种类。</translation>
    </message>
    <message>
        <source>Atoms of one species differ in mass. All get that of its first atom.</source>
        <translation>同一种类的原子质量不同。全部采用其第一个原子的质量。</translation>
    </message>
    <message>
        <source>The id {0} stands on line {1} too.</source>
        <translation>ID {0} 也出现在第 {1} 行。</translation>
    </message>
    <message>
        <source>There is no atom {0}.</source>
        <translation>不存在原子 {0}。</translation>
    </message>
    <message>
        <source>{0} has {1} values, but the limit is {2}.</source>
        <translation>{0} 有 {1} 个值，但上限为 {2}。</translation>
    </message>
    <message>
        <source>{0}.{1} must be a number.</source>
        <translation>{0}.{1} 必须是数字。</translation>
    </message>
    <message>
        <source>{0}.{1} must be a whole number from 0 to {2}.</source>
        <translation>{0}.{1} 必须是 0 到 {2} 的整数。</translation>
    </message>
    <message>
        <source>{0}.type must be &quot;{1}&quot;.</source>
        <translation>{0}.type 必须是 &quot;{1}&quot;。</translation>
    </message>
    <message>
        <source>{0}.base64 is damaged.</source>
        <translation>{0}.base64 已损坏。</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; stands twice in one object.</source>
        <translation>键“{0}”在同一对象中出现了两次。</translation>
    </message>
    <message>
        <source>The file is not valid JSON: {0}.</source>
        <translation>文件不是有效的 JSON：{0}。</translation>
    </message>
    <message>
        <source>A list has more than the limit of {0} entries.</source>
        <translation>某个列表超过了 {0} 项的上限。</translation>
    </message>
    <message>
        <source>The file is nested more than {0} deep.</source>
        <translation>文件的嵌套超过 {0} 层。</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>文件包含的值超过 {0} 个。</translation>
    </message>
    <message>
        <source>The file holds more than {0} objects, lists and strings.</source>
        <translation>文件包含的对象、列表和字符串超过 {0} 个。</translation>
    </message>
    <message>
        <source>{0} must be {1}.</source>
        <translation>{0} 必须是{1}。</translation>
    </message>
    <message>
        <source>{0} must be an object, written between {{ and }}.</source>
        <translation>{0} 必须是写在 {{ 和 }} 之间的对象。</translation>
    </message>
    <message>
        <source>{0} must be a list, written between [ and ].</source>
        <translation>{0} 必须是写在 [ 和 ] 之间的列表。</translation>
    </message>
    <message>
        <source>The lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>The upper bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>The upper bound must lie above the lower one.</source>
        <translation>上界必须大于下界。</translation>
    </message>
    <message>
        <source>The box is triclinic, and Atomarium&apos;s boxes are rectangles.</source>
        <translation>盒子是三斜的，而 Atomarium 的盒子是矩形。</translation>
    </message>
    <message>
        <source>The box is shrink-wrapped, so the world is open.</source>
        <translation>盒子使用收缩边界，因此世界是开放的。</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>The file has no cutoff, so it is {0}.</source>
        <translation>文件没有截断半径，取为 {0}。</translation>
    </message>
    <message>
        <source>Unlike atoms get the geometric mean of their σ, as is usual in LAMMPS.</source>
        <translation>按 LAMMPS 的惯例，异种原子采用其 σ 的几何平均。</translation>
    </message>
    <message>
        <source>The Morse coefficients differ between types. All pairs get the first.</source>
        <translation>各类型的 Morse 系数不同。所有原子对均采用第一组。</translation>
    </message>
    <message>
        <source>The pair coefficients name no style, and were read as lj/cut.</source>
        <translation>对势系数未指明样式，已按 lj/cut 读取。</translation>
    </message>
    <message>
        <source>The pair coefficients were left out, since &quot;{0}&quot; is neither lj/cut nor morse.</source>
        <translation>“{0}”既不是 lj/cut 也不是 morse，已略去对势系数。</translation>
    </message>
    <message>
        <source>Of the links it keeps only springs that are switched on, and of those only the length and stiffness.</source>
        <translation>连接中只保留已启用的弹簧，且只保留其长度和刚度。</translation>
    </message>
    <message>
        <source>It has no dt and no walls. Before read_data, LAMMPS needs: {0}.</source>
        <translation>其中没有 dt 和壁。在 read_data 之前，LAMMPS 需要：{0}。</translation>
    </message>
    <message>
        <source>LAMMPS data</source>
        <translation>LAMMPS 数据</translation>
    </message>
    <message>
        <source>The header ends without the line {0}.</source>
        <translation>文件头缺少 {0} 行。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a section&apos;s name must. Are the header&apos;s counts right?</source>
        <translation>应为节名的位置出现了“{0}”。文件头中的数量是否正确？</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; is one too many.</source>
        <translation>“{0}”节是多余的。</translation>
    </message>
    <message>
        <source>The section {0} ends after {1} of its {2} lines.</source>
        <translation>{0} 节应有 {2} 行，但在 {1} 行后就结束了。</translation>
    </message>
    <message>
        <source>The section &quot;{0}&quot; was left out.</source>
        <translation>已略去“{0}”节。</translation>
    </message>
    <message>
        <source>The type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>The atoms name no style, and were read as {0} by their columns.</source>
        <translation>原子未指明样式，已根据各列按 {0} 读取。</translation>
    </message>
    <message>
        <source>The section Atoms must stand before this one.</source>
        <translation>Atoms 节必须位于此节之前。</translation>
    </message>
    <message>
        <source>Atom {0} has a velocity already.</source>
        <translation>原子 {0} 已有速度。</translation>
    </message>
    <message>
        <source>The velocities along z were left out.</source>
        <translation>已略去 z 方向的速度。</translation>
    </message>
    <message>
        <source>An atom cannot be bonded to itself.</source>
        <translation>原子不能与自身成键。</translation>
    </message>
    <message>
        <source>The file ends without the section {0} that its header announces.</source>
        <translation>文件缺少其文件头所声明的 {0} 节。</translation>
    </message>
    <message>
        <source>The file has no masses, so they are 1.</source>
        <translation>文件没有质量，均取为 1。</translation>
    </message>
    <message>
        <source>The file names no boundary, so the box is periodic.</source>
        <translation>文件未指明边界，因此盒子是周期性的。</translation>
    </message>
    <message>
        <source>K and r0 must each be {0}.</source>
        <translation>K 和 r0 都必须是{0}。</translation>
    </message>
    <message>
        <source>A bond without harmonic coefficients keeps its present length, with stiffness {0}.</source>
        <translation>没有谐振系数的键保持当前长度，刚度为 {0}。</translation>
    </message>
    <message>
        <source>The file has no time step or units. dt is {0}, in reduced units.</source>
        <translation>文件没有时间步长和单位。dt 为 {0}，采用约化单位。</translation>
    </message>
    <message>
        <source>the item&apos;s value</source>
        <translation>该条目的值</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no item of a dump of atoms.</source>
        <translation>“{0}”不是原子 dump 的条目。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where an ITEM must. Is the number of atoms right?</source>
        <translation>应为 ITEM 的位置出现了“{0}”。原子数是否正确？</translation>
    </message>
    <message>
        <source>ITEM: {0} must stand before the atoms.</source>
        <translation>ITEM: {0} 必须位于原子之前。</translation>
    </message>
    <message>
        <source>The file&apos;s units are {0}. No number was converted.</source>
        <translation>文件的单位是 {0}。未换算任何数值。</translation>
    </message>
    <message>
        <source>LAMMPS dump</source>
        <translation>LAMMPS dump</translation>
    </message>
    <message>
        <source>It is longer than the limit of {0} bytes.</source>
        <translation>其长度超过 {0} 字节的上限。</translation>
    </message>
    <message>
        <source>The file ends before {0}.</source>
        <translation>文件过早结束，缺少{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be {1} values: {2}.</source>
        <translation>“{0}”必须是 {1} 个值：{2}。</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;. Write one number, with no marks between thousands.</source>
        <translation>{0} 为“{1}”。请写一个数，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be {2}.</source>
        <translation>{0} 为“{1}”，但必须是{2}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has another decimal mark than &quot;{1}&quot; on line {2}. Use one mark throughout, and none between thousands.</source>
        <translation>“{0}”的小数点与第 {2} 行的“{1}”不同。请统一使用一种，且不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>The mark in &quot;{0}&quot; may stand before decimals or between thousands. Write {0}0 if it is decimal, or else leave it out.</source>
        <translation>“{0}”中的符号可能是小数点，也可能是千位分隔符。若是小数点请写作 {0}0，否则请去掉它。</translation>
    </message>
    <message>
        <source>{0} has {1} entries, but the limit is {2}.</source>
        <translation>{0} 有 {1} 项，但上限为 {2}。</translation>
    </message>
    <message>
        <source>{0}.atoms is missing.</source>
        <translation>缺少 {0}.atoms。</translation>
    </message>
    <message>
        <source>{0}.atoms has {1}, which is no atom&apos;s id or stands twice.</source>
        <translation>{0}.atoms 中的 {1} 不是任何原子的 ID，或出现了两次。</translation>
    </message>
    <message>
        <source>the law</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>盒子</translation>
    </message>
    <message>
        <source>the species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>velocities</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>angles and spins</source>
        <translation>角度和自转</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>固定状态</translation>
    </message>
    <message>
        <source>links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>junctions</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>the thermostat</source>
        <translation>恒温器</translation>
    </message>
    <message>
        <source>turbulence</source>
        <translation>湍流</translation>
    </message>
    <message>
        <source>colours and notes</source>
        <translation>颜色和说明</translation>
    </message>
    <message>
        <source>This format leaves out: {0}.</source>
        <translation>此格式不保存：{0}。</translation>
    </message>
    <message>
        <source>A matrix has no other rules, so they are those of a new particle-life scene.</source>
        <translation>矩阵不含其他规则，因此采用新建 particle-life 场景的规则。</translation>
    </message>
    <message>
        <source>Only a scene under the law particle-life has such a matrix.</source>
        <translation>只有 particle-life 模型的场景才有这种矩阵。</translation>
    </message>
    <message>
        <source>The matrix alone is kept, and no particles or other rules.</source>
        <translation>只保存矩阵，不保存粒子和其他规则。</translation>
    </message>
    <message>
        <source>Row {0} of the matrix has {1}, which is not {2}.</source>
        <translation>矩阵第 {0} 行的 {1} 不是{2}。</translation>
    </message>
    <message>
        <source>The file has no particles, so {0} start at random.</source>
        <translation>文件没有粒子，因此随机放置 {0} 个。</translation>
    </message>
    <message>
        <source>Particle Life matrix</source>
        <translation>Particle Life 矩阵</translation>
    </message>
    <message>
        <source>boundaries must be &quot;periodic&quot; or &quot;clamped&quot;.</source>
        <translation>boundaries 必须是 &quot;periodic&quot; 或 &quot;clamped&quot;。</translation>
    </message>
    <message>
        <source>The key &quot;{0}&quot; of physics.toml was left out.</source>
        <translation>已略去 physics.toml 的键“{0}”。</translation>
    </message>
    <message>
        <source>The zip file is no Particle Life save: it holds none of particles.tsv, matrix.tsv and physics.toml. Save a workbook as CSV.</source>
        <translation>该 zip 文件不是 Particle Life 存档：其中没有 particles.tsv、matrix.tsv 或 physics.toml。工作簿请另存为 CSV。</translation>
    </message>
    <message>
        <source>particles.tsv has {0} colours, but matrix.tsv has {1} rows.</source>
        <translation>particles.tsv 有 {0} 种颜色，但 matrix.tsv 有 {1} 行。</translation>
    </message>
    <message>
        <source>The save has no matrix, so it gets a random one.</source>
        <translation>存档没有矩阵，因此随机生成一个。</translation>
    </message>
    <message>
        <source>The save has no physics.toml, so it gets the defaults of Mohr&apos;s program.</source>
        <translation>存档没有 physics.toml，因此采用 Mohr 程序的默认值。</translation>
    </message>
    <message>
        <source>Some particles lie outside the unit square, and were wrapped into it.</source>
        <translation>部分粒子位于单位正方形之外，已按周期折回。</translation>
    </message>
    <message>
        <source>A save has no dt or beta, so they are {0} and {1}.</source>
        <translation>存档没有 dt 和 beta，分别取为 {0} 和 {1}。</translation>
    </message>
    <message>
        <source>It has no dt or beta, and its box is periodic or clamped.</source>
        <translation>其中没有 dt 和 beta，盒子为周期性或限位的。</translation>
    </message>
    <message>
        <source>Its world is the unit square, so the scene of {0:.6g} by {1:.6g} was scaled to fit into that.</source>
        <translation>其世界是单位正方形，因此 {0:.6g}×{1:.6g} 的场景已缩放到其中。</translation>
    </message>
    <message>
        <source>Particle Life save</source>
        <translation>Particle Life 存档</translation>
    </message>
    <message>
        <source>{0}.ramp: {1} must be a number. Only numbers can be ramped.</source>
        <translation>{0}.ramp：{1} 必须是数字。只有数字才能渐变。</translation>
    </message>
    <message>
        <source>Atomarium scene as text</source>
        <translation>Atomarium 文本场景</translation>
    </message>
    <message>
        <source>Atomarium scene</source>
        <translation>Atomarium 场景</translation>
    </message>
    <message>
        <source>The file is JSON, but no Atomarium scene.</source>
        <translation>文件是 JSON，但不是 Atomarium 场景。</translation>
    </message>
    <message>
        <source>The scene has format version {0}, and this Atomarium reads up to version {1}. Open it with a newer one.</source>
        <translation>场景的格式版本为 {0}，而此 Atomarium 最高支持版本 {1}。请用更新的版本打开。</translation>
    </message>
    <message>
        <source>atoms.id has {0} twice.</source>
        <translation>atoms.id 中 {0} 出现了两次。</translation>
    </message>
    <message>
        <source>atoms.id must be at most {0}.</source>
        <translation>atoms.id 最大为 {0}。</translation>
    </message>
    <message>
        <source>atoms.{0} is missing.</source>
        <translation>缺少 atoms.{0}。</translation>
    </message>
    <message>
        <source>atoms.{0} has {1} values, but atoms.x has {2}.</source>
        <translation>atoms.{0} 有 {1} 个值，但 atoms.x 有 {2} 个。</translation>
    </message>
    <message>
        <source>atoms.pinned must hold only 0 and 1, or false and true.</source>
        <translation>atoms.pinned 只能包含 0 和 1，或 false 和 true。</translation>
    </message>
    <message>
        <source>{0} needs 2 or 3 atoms, and as many charges.</source>
        <translation>{0} 需要 2 或 3 个原子以及同样多的电荷。</translation>
    </message>
    <message>
        <source>emitter_credit must hold numbers from 0 to {0}.</source>
        <translation>emitter_credit 必须包含 0 到 {0} 的数。</translation>
    </message>
    <message>
        <source>chart.{0} has {1} values, but chart.step has {2}.</source>
        <translation>chart.{0} 有 {1} 个值，但 chart.step 有 {2} 个。</translation>
    </message>
    <message>
        <source>chart.step must hold rising step numbers.</source>
        <translation>chart.step 必须包含递增的步号。</translation>
    </message>
    <message>
        <source>The scene names no law, so it gets {0}.</source>
        <translation>场景未指明模型，因此采用 {0}。</translation>
    </message>
    <message>
        <source>As in Schroeder&apos;s program, the law is lennard-jones with cutoff {0}, between soft walls.</source>
        <translation>与 Schroeder 的程序一样，模型为 lennard-jones，截断半径为 {0}，四周为软壁。</translation>
    </message>
    <message>
        <source>its header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>the header x y vx vy</source>
        <translation>表头 x y vx vy</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no setting of Schroeder&apos;s format.</source>
        <translation>“{0}”不是 Schroeder 格式的设置项。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be the header x y vx vy.</source>
        <translation>“{0}”必须是表头 x y vx vy。</translation>
    </message>
    <message>
        <source>The list of {0} ends after {1} of its {2} lines.</source>
        <translation>{0} 列表应有 {2} 行，但在 {1} 行后就结束了。</translation>
    </message>
    <message>
        <source>The index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; follows the last line that the file announces.</source>
        <translation>“{0}”出现在文件所声明的最后一行之后。</translation>
    </message>
    <message>
        <source>The temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Atom {0} has a temperature already.</source>
        <translation>原子 {0} 已有温度。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} groups.</source>
        <translation>一个场景最多容纳 {0} 个组。</translation>
    </message>
    <message>
        <source>The fixed-T atoms form a group for each temperature, with a Langevin thermostat of coupling time {0}.</source>
        <translation>定温原子按温度分组，每组使用耦合时间为 {0} 的朗之万恒温器。</translation>
    </message>
    <message>
        <source>It always means lennard-jones with σ = ε = 1 and cutoff {0}, in a square of soft walls, here of side {1:.6g}. Every link is a spring of length {2} and stiffness {3}, and a group keeps only its temperature.</source>
        <translation>此格式总是表示 σ = ε = 1、截断半径为 {0} 的 lennard-jones，位于软壁正方形中，此处边长为 {1:.6g}。每个连接都是长度为 {2}、刚度为 {3} 的弹簧，组只保留其温度。</translation>
    </message>
    <message>
        <source>The atoms were moved by ({0:.6g}, {1:.6g}) into that square.</source>
        <translation>原子已平移 ({0:.6g}, {1:.6g}) 进入该正方形。</translation>
    </message>
    <message>
        <source>Schroeder&apos;s Interactive MD</source>
        <translation>Schroeder 的 Interactive MD</translation>
    </message>
    <message>
        <source>Shay&apos;s stream ends before its first frame.</source>
        <translation>Shay 数据流在第一帧之前就结束了。</translation>
    </message>
    <message>
        <source>The stream has only {0} of the {1} frames that it announces.</source>
        <translation>数据流声明了 {1} 帧，但只有 {0} 帧。</translation>
    </message>
    <message>
        <source>A stream has only positions, to a tenth. The atoms start at rest, under the defaults of Shay&apos;s law.</source>
        <translation>数据流只有位置，精确到 0.1。原子从静止开始，采用 Shay 模型的默认值。</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds at most {0} atoms.</source>
        <translation>Shay 数据流最多容纳 {0} 个原子。</translation>
    </message>
    <message>
        <source>It keeps positions to a tenth, with the atoms in order of y.</source>
        <translation>位置精确到 0.1，原子按 y 排序。</translation>
    </message>
    <message>
        <source>Some values do not fit the stream&apos;s 16 bits, and were clipped.</source>
        <translation>部分值超出数据流的 16 位范围，已被截断。</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule stream</source>
        <translation>Shay 分子数据流</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;. Use a decimal point, and spaces between numbers. A table needs a header with x and y.</source>
        <translation>第 {0} 行：{1} 为“{2}”。请使用小数点，并用空格分隔数字。表格需要含 x 和 y 的表头。</translation>
    </message>
    <message>
        <source>Line {0}: {1} is &quot;{2}&quot;, but must be {3}.</source>
        <translation>第 {0} 行：{1} 为“{2}”，但必须是{3}。</translation>
    </message>
    <message>
        <source>Shay&apos;s file asks for {0} iterations; a scene does not keep that number.</source>
        <translation>Shay 的文件要求 {0} 次迭代；场景不保存该数。</translation>
    </message>
    <message>
        <source>It always means Shay&apos;s law without cooling, and keeps dt, the cutoff and the first species&apos; mass.</source>
        <translation>此格式总是表示不带冷却的 Shay 模型，并保存 dt、截断半径和第一个种类的质量。</translation>
    </message>
    <message>
        <source>the number of iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>the number of atoms</source>
        <translation>原子数</translation>
    </message>
    <message>
        <source>{0} of atom {1} of {2}</source>
        <translation>第 {1}/{2} 个原子的 {0}</translation>
    </message>
    <message>
        <source>Line {0}: &quot;{1}&quot; follows the last of the {2} atoms that the file announces.</source>
        <translation>第 {0} 行：“{1}”出现在文件所声明的 {2} 个原子之后。</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule input</source>
        <translation>Shay 分子输入</translation>
    </message>
    <message>
        <source>Line {0} must be a count, a star, and eight numbers with decimal points in brackets, but is &quot;{1}&quot;.</source>
        <translation>第 {0} 行必须是数量、星号和括号中八个使用小数点的数，但实际为“{1}”。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} species.</source>
        <translation>一个场景最多容纳 {0} 个种类。</translation>
    </message>
    <message>
        <source>This is no Swarm Chemistry recipe. One has lines such as 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68).</source>
        <translation>这不是 Swarm Chemistry 配方。配方的行形如 300 * (20.8, 1.95, 20.75, 0.95, 0.99, 9.31, 0.05, 0.68)。</translation>
    </message>
    <message>
        <source>A recipe has no positions, so the swarm starts at random in a square of 300.</source>
        <translation>配方没有位置，因此群体随机分布在边长 300 的正方形中。</translation>
    </message>
    <message>
        <source>Only a scene under the law swarm-chemistry has a recipe.</source>
        <translation>只有 swarm-chemistry 模型的场景才有配方。</translation>
    </message>
    <message>
        <source>A recipe keeps each species&apos; count and eight numbers, and no positions, names or colours.</source>
        <translation>配方只保存每个种类的数量和八个数，不保存位置、名称和颜色。</translation>
    </message>
    <message>
        <source>Swarm Chemistry recipe</source>
        <translation>Swarm Chemistry 配方</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>有引号未闭合。</translation>
    </message>
    <message>
        <source>{0} must have {1} numbers for each row.</source>
        <translation>{0} 的每行必须有 {1} 个数。</translation>
    </message>
    <message>
        <source>{0}.readings must hold rising step numbers.</source>
        <translation>{0}.readings 必须包含递增的步号。</translation>
    </message>
    <message>
        <source>{0}.tallies names a stage that cannot exist.</source>
        <translation>{0}.tallies 指向一个不可能存在的阶段。</translation>
    </message>
    <message>
        <source>Cannot keep the frames in a temporary file: {0}.</source>
        <translation>无法将帧保存到临时文件：{0}。</translation>
    </message>
    <message>
        <source>Only the first 2 GiB of a pipe are kept. Write a longer trajectory to a file, and play that.</source>
        <translation>管道只保留前 2 GiB。更长的轨迹请先写入文件再播放。</translation>
    </message>
    <message>
        <source>This is no trajectory, but a file of the kind &quot;{0}&quot;. XYZ, LAMMPS dumps and Shay&apos;s stream can be played.</source>
        <translation>这不是轨迹，而是“{0}”类型的文件。可以播放 XYZ、LAMMPS dump 和 Shay 数据流。</translation>
    </message>
    <message>
        <source>A frame is larger than the limit of 2 GiB.</source>
        <translation>某一帧超过 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>Shay&apos;s stream holds a fixed number of atoms, and in this scene atoms come and go. Write .xyz or .dump.</source>
        <translation>Shay 数据流的原子数是固定的，而此场景中的原子会增减。请写为 .xyz 或 .dump。</translation>
    </message>
    <message>
        <source>{0} holds one moment. A trajectory is .xyz, .dump, .lammpstrj or .stream.</source>
        <translation>{0} 只保存一个时刻。轨迹应为 .xyz、.dump、.lammpstrj 或 .stream。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; stands where a frame&apos;s number of atoms must. Is the number above right?</source>
        <translation>应为一帧原子数的位置出现了“{0}”。上面的数量是否正确？</translation>
    </message>
    <message>
        <source>The number of atoms</source>
        <translation>原子数</translation>
    </message>
    <message>
        <source>the frame&apos;s comment line</source>
        <translation>该帧的注释行</translation>
    </message>
    <message>
        <source>Properties must give a name, a type and a width for each column.</source>
        <translation>Properties 必须给出每列的名称、类型和宽度。</translation>
    </message>
    <message>
        <source>A property&apos;s width</source>
        <translation>属性的宽度</translation>
    </message>
    <message>
        <source>{0} must be {1} numbers.</source>
        <translation>{0} 必须是 {1} 个数。</translation>
    </message>
    <message>
        <source>The file has no box around its atoms, so the world is open.</source>
        <translation>文件中的原子周围没有盒子，因此世界是开放的。</translation>
    </message>
    <message>
        <source>Other programs want elements, so the species are named H, He, Li and so on.</source>
        <translation>其他程序需要元素名，因此种类被命名为 H、He、Li 等。</translation>
    </message>
    <message>
        <source>Extended XYZ</source>
        <translation>扩展 XYZ</translation>
    </message>
    <message>
        <source>The zip file is damaged or cut short: {0}.</source>
        <translation>zip 文件已损坏或不完整：{0}。</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of {0} bytes.</source>
        <translation>解压后超过 {0} 字节的上限。</translation>
    </message>
    <message>
        <source>an entry is longer than it says</source>
        <translation>某个条目比其声明的更长</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>What happens to an atom at the edge of the box.</source>
        <translation>原子到达盒子边缘时会怎样。</translation>
    </message>
    <message>
        <source>Open, no box</source>
        <translation>开放，无盒子</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>周期性</translation>
    </message>
    <message>
        <source>Bouncing walls</source>
        <translation>反弹壁</translation>
    </message>
    <message>
        <source>Stopping walls</source>
        <translation>止动壁</translation>
    </message>
    <message>
        <source>Soft walls</source>
        <translation>软壁</translation>
    </message>
    <message>
        <source>The box spans x from 0 to this.</source>
        <translation>盒子在 x 方向从 0 延伸到此值。</translation>
    </message>
    <message>
        <source>The box spans y from 0 to this.</source>
        <translation>盒子在 y 方向从 0 延伸到此值。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that an atom keeps.</source>
        <translation>原子撞壁后保留的法向速率比例。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>force/length</source>
        <translation>力/长度</translation>
    </message>
    <message>
        <source>Follows the pointer</source>
        <translation>跟随指针</translation>
    </message>
    <message>
        <source>While the scene runs, it goes where the mouse pointer is.</source>
        <translation>场景运行时，它跟随鼠标指针移动。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it is called.</source>
        <translation>它的名称。</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switched off, it stays in the scene and does nothing.</source>
        <translation>关闭后，它仍留在场景中但不起作用。</translation>
    </message>
    <message>
        <source>Where it stands.</source>
        <translation>它所在的位置。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The pull is this over the square of the distance. A negative one repels.</source>
        <translation>引力等于此值除以距离的平方。负值表示排斥。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近界</translation>
    </message>
    <message>
        <source>Closer than this, the pull grows no further.</source>
        <translation>小于此距离时，引力不再增大。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远界</translation>
    </message>
    <message>
        <source>Beyond this, the pull fades no further.</source>
        <translation>大于此距离时，引力不再减弱。</translation>
    </message>
    <message>
        <source>Absorbs within</source>
        <translation>吸收半径</translation>
    </message>
    <message>
        <source>Free atoms that come this close are removed.</source>
        <translation>靠近到此距离的自由原子会被移除。</translation>
    </message>
    <message>
        <source>Wanders within</source>
        <translation>游荡半径</translation>
    </message>
    <message>
        <source>How far it strays from its home.</source>
        <translation>它偏离原位的距离。</translation>
    </message>
    <message>
        <source>Wandering time</source>
        <translation>游荡周期</translation>
    </message>
    <message>
        <source>About how long one round of its wandering takes.</source>
        <translation>游荡一圈大约所需的时间。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The species that it emits.</source>
        <translation>它发射的种类。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>发射率</translation>
    </message>
    <message>
        <source>New atoms in each step. Fractions add up.</source>
        <translation>每步产生的新原子数。小数部分会累加。</translation>
    </message>
    <message>
        <source>atoms/step</source>
        <translation>原子/步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>The speed of a new atom. Left unset, it has the scene&apos;s temperature.</source>
        <translation>新原子的速率。不设置则取场景的温度。</translation>
    </message>
    <message>
        <source>length/time</source>
        <translation>长度/时间</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>速率散布</translation>
    </message>
    <message>
        <source>Speeds vary by up to this share.</source>
        <translation>速率最多按此比例变化。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where new atoms head, anticlockwise from the right.</source>
        <translation>新原子的方向，从正右方起逆时针计。</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布角</translation>
    </message>
    <message>
        <source>Directions vary by up to this to either side.</source>
        <translation>方向向两侧最多偏离此值。</translation>
    </message>
    <message>
        <source>Atoms appear anywhere this close to it.</source>
        <translation>原子出现在此距离内的任意位置。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How long a new atom lives. With 0, for ever.</source>
        <translation>新原子存活的时间。0 表示永久。</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>最大数量</translation>
    </message>
    <message>
        <source>It waits while this many of its atoms are alive. With 0, never.</source>
        <translation>存活的原子达到此数量时暂停发射。0 表示不限。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>The force against an atom&apos;s motion is this times the square of its speed.</source>
        <translation>阻碍原子运动的力等于此值乘以速率的平方。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Damping only cools. Rescaling steers the whole scene to a temperature. Langevin jostles each atom, as a liquid around it would.</source>
        <translation>阻尼只能降温。速度重标把整个场景调到某一温度。朗之万像周围的液体那样随机推撞每个原子。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Rescaling</source>
        <translation>速度重标</translation>
    </message>
    <message>
        <source>Langevin</source>
        <translation>朗之万</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Every velocity is multiplied by this in each step.</source>
        <translation>每一步中所有速度都乘以此值。</translation>
    </message>
    <message>
        <source>The temperature to reach: the mean kinetic energy of a free atom.</source>
        <translation>要达到的温度，即自由原子的平均动能。</translation>
    </message>
    <message>
        <source>Coupling time</source>
        <translation>耦合时间</translation>
    </message>
    <message>
        <source>About how long it takes to reach the temperature.</source>
        <translation>达到该温度大约所需的时间。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The run has too many stages for one LAMMPS script. Make it in several parts, with fewer steps each.</source>
        <translation>此次运行的阶段太多，无法写入一个 LAMMPS 脚本。请分成几段，每段步数少一些。</translation>
    </message>
    <message>
        <source>a law.rebound other than 1</source>
        <translation>不为 1 的 law.rebound</translation>
    </message>
    <message>
        <source>a law.friction of 1</source>
        <translation>值为 1 的 law.friction</translation>
    </message>
    <message>
        <source>a damping factor of 0</source>
        <translation>值为 0 的阻尼系数</translation>
    </message>
    <message>
        <source>a Langevin coupling time shorter than two steps</source>
        <translation>短于两步的朗之万耦合时间</translation>
    </message>
    <message>
        <source>a protocol that switches a group&apos;s thermostat on or off</source>
        <translation>开关组恒温器的流程</translation>
    </message>
    <message>
        <source>more than {0} driven or heated groups</source>
        <translation>超过 {0} 个被驱动或加热的组</translation>
    </message>
    <message>
        <source>rods</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>springs with damping</source>
        <translation>带阻尼的弹簧</translation>
    </message>
    <message>
        <source>springs with a break_strain</source>
        <translation>带 break_strain 的弹簧</translation>
    </message>
    <message>
        <source>springs with a length_b</source>
        <translation>带 length_b 的弹簧</translation>
    </message>
    <message>
        <source>atoms with a lifetime</source>
        <translation>有寿命的原子</translation>
    </message>
    <message>
        <source>a scene without atoms</source>
        <translation>没有原子的场景</translation>
    </message>
    <message>
        <source>a protocol that changes box.boundary</source>
        <translation>修改 box.boundary 的流程</translation>
    </message>
    <message>
        <source>LAMMPS cannot express {0}.</source>
        <translation>LAMMPS 无法表达：{0}。</translation>
    </message>
    <message>
        <source>LAMMPS has left no usable result. {0}: {1}</source>
        <translation>LAMMPS 没有留下可用的结果。{0}：{1}</translation>
    </message>
    <message>
        <source>{0} holds no deck for this scene and these options.</source>
        <translation>{0} 中没有与此场景和这些选项对应的输入文件。</translation>
    </message>
    <message>
        <source>The run on LAMMPS blew up. Try a smaller dt.</source>
        <translation>LAMMPS 上的运行发散了。请尝试更小的 dt。</translation>
    </message>
    <message>
        <source>It is missing or empty.</source>
        <translation>它不存在或为空。</translation>
    </message>
    <message>
        <source>Its atoms and its log do not belong together.</source>
        <translation>其原子与日志不匹配。</translation>
    </message>
    <message>
        <source>On LAMMPS, the pressure between hard walls comes from the virial. Only its mean over time is the force on the walls.</source>
        <translation>在 LAMMPS 中，硬壁之间的压强由位力求得。只有其时间平均才等于壁上的力。</translation>
    </message>
    <message>
        <source>Charge types</source>
        <translation>电荷类型数</translation>
    </message>
    <message>
        <source>How many types of charge lie on the repulsion circle.</source>
        <translation>排斥环上的电荷类型数量。</translation>
    </message>
    <message>
        <source>Magnetic strength</source>
        <translation>磁力强度</translation>
    </message>
    <message>
        <source>Scales every force between charges.</source>
        <translation>缩放电荷之间的所有力。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>How far an atom feels others, in its own radii.</source>
        <translation>原子能感受到其他原子的距离，以自身半径计。</translation>
    </message>
    <message>
        <source>radii</source>
        <translation>倍半径</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速率</translation>
    </message>
    <message>
        <source>Speeds are cut to this before atoms collide.</source>
        <translation>原子碰撞前，速率被限制在此值以内。</translation>
    </message>
    <message>
        <source>length/step</source>
        <translation>长度/步</translation>
    </message>
    <message>
        <source>Max spin</source>
        <translation>最大自转</translation>
    </message>
    <message>
        <source>The fastest that an atom can turn.</source>
        <translation>原子转动的最快速度。</translation>
    </message>
    <message>
        <source>rad/step</source>
        <translation>弧度/步</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>The strength between charges that attract.</source>
        <translation>相互吸引的电荷之间的强度。</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>排斥</translation>
    </message>
    <message>
        <source>The strength between charges that repel.</source>
        <translation>相互排斥的电荷之间的强度。</translation>
    </message>
    <message>
        <source>Collision transfer</source>
        <translation>碰撞传递</translation>
    </message>
    <message>
        <source>How much of a collision&apos;s push goes to the atom that is hit. High values keep molecules lively.</source>
        <translation>碰撞的推力有多少传给被撞的原子。值越高，分子越活跃。</translation>
    </message>
    <message>
        <source>Max collision</source>
        <translation>最大碰撞</translation>
    </message>
    <message>
        <source>The hardest push that one collision gives.</source>
        <translation>一次碰撞所能产生的最大推力。</translation>
    </message>
    <message>
        <source>Spin friction</source>
        <translation>自转摩擦</translation>
    </message>
    <message>
        <source>The share of its spin that an atom loses in a step.</source>
        <translation>原子每步损失的自转比例。</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>力臂</translation>
    </message>
    <message>
        <source>How far the charges sit from the centre.</source>
        <translation>电荷到中心的距离。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The share of its velocity by which an atom moves in a step.</source>
        <translation>原子每步位移占其速度的比例。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The formulas of ciphrd&apos;s Explorer program, or those of his article.</source>
        <translation>使用 ciphrd 的 Explorer 程序中的公式，或其文章中的公式。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Bonding</source>
        <translation>成键方式</translation>
    </message>
    <message>
        <source>Soft bonds are held by the charges&apos; attraction alone. Locking bonds join charges in twos and, for good, in threes, so open networks grow.</source>
        <translation>软键仅靠电荷的吸引维持。锁定键把电荷两两相连，或三个永久相连，从而长成开放的网络。</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>软键</translation>
    </message>
    <message>
        <source>Locking</source>
        <translation>锁定键</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>For each pair of types: 1 attracts, −1 repels, 0 ignores. An empty cell follows the circle.</source>
        <translation>对每对类型：1 吸引，−1 排斥，0 忽略。空单元格遵循排斥环。</translation>
    </message>
    <message>
        <source>Magnetism</source>
        <translation>磁性</translation>
    </message>
    <message>
        <source>The strength of this atom&apos;s charges.</source>
        <translation>该原子电荷的强度。</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>电荷</translation>
    </message>
    <message>
        <source>The type of each charge, anticlockwise around the atom.</source>
        <translation>各电荷的类型，绕原子逆时针排列。</translation>
    </message>
    <message>
        <source>species.{0}.charges has type {1}, but with law.charge_types at {2} the types end at {3}.</source>
        <translation>species.{0}.charges 含有类型 {1}，但 law.charge_types 为 {2} 时类型最大为 {3}。</translation>
    </message>
    <message>
        <source>Atomic Clusters</source>
        <translation>Atomic Clusters</translation>
    </message>
    <message>
        <source>ciphrd&apos;s discs with typed charges. They turn to face each other and bond into chains, rings and restless creatures.</source>
        <translation>ciphrd 的带有各类电荷的圆盘。它们转向彼此，结合成链、环和躁动的生物。</translation>
    </message>
    <message>
        <source>Social force f2</source>
        <translation>社会力 f2</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative flees; an empty cell is 0.</source>
        <translation>行种类被列种类吸引的程度。负值表示逃离；空单元格为 0。</translation>
    </message>
    <message>
        <source>View horizon r2</source>
        <translation>视野 r2</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 60.</source>
        <translation>行种类能看到列种类的距离。空单元格为 60。</translation>
    </message>
    <message>
        <source>Core force f1</source>
        <translation>核心力 f1</translation>
    </message>
    <message>
        <source>The push at distance 0. An empty cell is −1.</source>
        <translation>距离为 0 时的推力。空单元格为 −1。</translation>
    </message>
    <message>
        <source>Core radius r1</source>
        <translation>核心半径 r1</translation>
    </message>
    <message>
        <source>Where the push has given way to the social force. An empty cell is 10.</source>
        <translation>推力完全过渡为社会力的位置。空单元格为 10。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>渐弱</translation>
    </message>
    <message>
        <source>Whether the social force fades toward the horizon. An empty cell stays flat.</source>
        <translation>社会力是否朝视野边缘渐弱。空单元格表示保持不变。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The social force acts this much later.</source>
        <translation>社会力延迟这么久才起作用。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>Divides the social force by the number of partners in sight.</source>
        <translation>将社会力除以视野内的伙伴数。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Scales the social force. Without averaging, try 0.01.</source>
        <translation>缩放社会力。不取平均时可试试 0.01。</translation>
    </message>
    <message>
        <source>law.r2.{0}.{1} must be at least law.r1.{0}.{1}, which is {2}.</source>
        <translation>law.r2.{0}.{1} 不得小于 law.r1.{0}.{1}，即 {2}。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>Jeffrey Ventrella&apos;s species, each with its own force field for every other, so that one can chase what flees it.</source>
        <translation>Jeffrey Ventrella 的粒子种类，每种对其他各种都有自己的力场，因此可以你追我逃。</translation>
    </message>
    <message>
        <source>Free particles</source>
        <translation>自由粒子</translation>
    </message>
    <message>
        <source>No force between atoms. For rods, springs, cloth, fountains, fire and orbits.</source>
        <translation>原子之间没有力。适用于杆、弹簧、布料、喷泉、火焰和轨道。</translation>
    </message>
    <message>
        <source>Lennard-Jones</source>
        <translation>Lennard-Jones</translation>
    </message>
    <message>
        <source>The classic model of argon and other simple matter: gases, liquids, crystals and mixtures.</source>
        <translation>氩及其他简单物质的经典模型：气体、液体、晶体和混合物。</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>截断半径</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other.</source>
        <translation>相距更远的原子互不作用。</translation>
    </message>
    <message>
        <source>σ for each pair of species. An empty cell takes their mean.</source>
        <translation>每对种类的 σ。空单元格取两者的算术平均。</translation>
    </message>
    <message>
        <source>ε for each pair of species. An empty cell takes their geometric mean.</source>
        <translation>每对种类的 ε。空单元格取两者的几何平均。</translation>
    </message>
    <message>
        <source>Size σ</source>
        <translation>尺寸 σ</translation>
    </message>
    <message>
        <source>The distance at which two such atoms have no energy.</source>
        <translation>两个此类原子势能为零时的距离。</translation>
    </message>
    <message>
        <source>Depth ε</source>
        <translation>阱深 ε</translation>
    </message>
    <message>
        <source>The energy that it takes to part two such atoms.</source>
        <translation>分开两个此类原子所需的能量。</translation>
    </message>
    <message>
        <source>Morse</source>
        <translation>Morse</translation>
    </message>
    <message>
        <source>Atoms with a well of any width. A narrow one makes brittle crystals, and a wide one soft metals.</source>
        <translation>势阱宽度可调的原子。窄势阱形成脆性晶体，宽势阱形成软金属。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>阱深</translation>
    </message>
    <message>
        <source>The energy that it takes to part two atoms.</source>
        <translation>分开两个原子所需的能量。</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>陡度</translation>
    </message>
    <message>
        <source>The higher, the narrower the well.</source>
        <translation>值越大，势阱越窄。</translation>
    </message>
    <message>
        <source>1/length</source>
        <translation>1/长度</translation>
    </message>
    <message>
        <source>Rest distance</source>
        <translation>平衡距离</translation>
    </message>
    <message>
        <source>Where the well is deepest.</source>
        <translation>势阱最深的位置。</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>游走粒子</translation>
    </message>
    <message>
        <source>Particles with a top speed that shun each other gently. Made for attractors, emitters and connecting lines.</source>
        <translation>有速度上限、彼此轻微回避的粒子。适合搭配吸引子、发射器和连线。</translation>
    </message>
    <message>
        <source>Movers further apart ignore each other.</source>
        <translation>相距更远的游走粒子互不作用。</translation>
    </message>
    <message>
        <source>How hard movers push each other away. A negative value attracts.</source>
        <translation>游走粒子相互推开的力度。负值表示吸引。</translation>
    </message>
    <message>
        <source>Speeds are cut to this.</source>
        <translation>速率被限制在此值以内。</translation>
    </message>
    <message>
        <source>Particle Lenia</source>
        <translation>Particle Lenia</translation>
    </message>
    <message>
        <source>By Mordvintsev, Niklasson and Randazzo. Particles seek the right density of neighbours, and form layered creatures.</source>
        <translation>由 Mordvintsev、Niklasson 和 Randazzo 提出。粒子寻找合适的邻居密度，形成分层的生物。</translation>
    </message>
    <message>
        <source>Kernel radius</source>
        <translation>核半径</translation>
    </message>
    <message>
        <source>The distance at which an atom adds most to the field.</source>
        <translation>原子对场贡献最大的距离。</translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation>核宽度</translation>
    </message>
    <message>
        <source>How wide that ring is.</source>
        <translation>该圆环的宽度。</translation>
    </message>
    <message>
        <source>Kernel weight</source>
        <translation>核权重</translation>
    </message>
    <message>
        <source>How much an atom adds to the field on that ring.</source>
        <translation>原子在该圆环上对场的贡献。</translation>
    </message>
    <message>
        <source>Growth centre</source>
        <translation>生长中心</translation>
    </message>
    <message>
        <source>The field that atoms like best.</source>
        <translation>原子最喜欢的场值。</translation>
    </message>
    <message>
        <source>Growth width</source>
        <translation>生长宽度</translation>
    </message>
    <message>
        <source>How far from it they still feel drawn.</source>
        <translation>偏离该值多远时仍受吸引。</translation>
    </message>
    <message>
        <source>How hard atoms closer than 1 push each other.</source>
        <translation>距离小于 1 的原子相互推开的力度。</translation>
    </message>
    <message>
        <source>Particle Life</source>
        <translation>Particle Life</translation>
    </message>
    <message>
        <source>Tom Mohr&apos;s colours that like or dislike each other, not always in return. One matrix makes cells, snakes and chases.</source>
        <translation>Tom Mohr 的各色粒子彼此喜欢或厌恶，且未必是相互的。一个矩阵就能产生细胞、蛇和追逐。</translation>
    </message>
    <message>
        <source>How much the row&apos;s species is drawn to the column&apos;s. Negative repels; an empty cell is 0.</source>
        <translation>行种类被列种类吸引的程度。负值表示排斥；空单元格为 0。</translation>
    </message>
    <message>
        <source>Particles further apart ignore each other.</source>
        <translation>相距更远的粒子互不作用。</translation>
    </message>
    <message>
        <source>Core β</source>
        <translation>核心 β</translation>
    </message>
    <message>
        <source>Within this share of the range, all particles repel.</source>
        <translation>在作用范围的这一比例之内，所有粒子都相互排斥。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Scales every force.</source>
        <translation>缩放所有力。</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>速度保持</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle keeps in 1/60 of a time unit.</source>
        <translation>粒子在 1/60 个时间单位内保留的速度比例。</translation>
    </message>
    <message>
        <source>law.name is &quot;{0}&quot;, but must be one of {1}.</source>
        <translation>law.name 为“{0}”，但必须是 {1} 之一。</translation>
    </message>
    <message>
        <source>Shay&apos;s molecule</source>
        <translation>Shay 分子</translation>
    </message>
    <message>
        <source>Greg Shay&apos;s soft atoms of 1988. A few dozen swarm, and cool into a small crystal when their rebound is below 1.</source>
        <translation>Greg Shay 1988 年的软原子。几十个原子成群涌动，回弹小于 1 时冷却成小晶体。</translation>
    </message>
    <message>
        <source>Atoms further apart ignore each other. The force ends at 1 anyway.</source>
        <translation>相距更远的原子互不作用。无论如何，力在距离 1 处终止。</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>回弹</translation>
    </message>
    <message>
        <source>Scales a pair&apos;s force while it speeds the pair up. Below 1 the atoms cool; try 0.97.</source>
        <translation>当力使原子对加速时缩放该力。小于 1 时原子冷却；可试试 0.97。</translation>
    </message>
    <message>
        <source>Soft discs</source>
        <translation>软圆盘</translation>
    </message>
    <message>
        <source>Discs that only push where they overlap: sand, fluids, and bodies of rods and springs that collide.</source>
        <translation>只在重叠时相互推开的圆盘：沙子、流体，以及由杆和弹簧构成的可碰撞物体。</translation>
    </message>
    <message>
        <source>The push for each unit of overlap.</source>
        <translation>单位重叠量产生的推力。</translation>
    </message>
    <message>
        <source>Swarm Chemistry</source>
        <translation>Swarm Chemistry</translation>
    </message>
    <message>
        <source>Hiroki Sayama&apos;s flocks. Mixed, they sort themselves into cells, rotors and jellyfish.</source>
        <translation>Hiroki Sayama 的群体。混合后会自行组成细胞、转子和水母。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视距</translation>
    </message>
    <message>
        <source>How far it sees others.</source>
        <translation>它能看到其他个体的距离。</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>常规速率</translation>
    </message>
    <message>
        <source>The speed that it tries to keep.</source>
        <translation>它试图保持的速率。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>聚集</translation>
    </message>
    <message>
        <source>How strongly it heads for the middle of those that it sees.</source>
        <translation>它朝所见个体的中心靠拢的强度。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>How strongly it takes on their velocity.</source>
        <translation>它跟随这些个体速度的强度。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>How strongly it keeps its distance.</source>
        <translation>它保持距离的强度。</translation>
    </message>
    <message>
        <source>Whim</source>
        <translation>随性</translation>
    </message>
    <message>
        <source>The chance of a random kick in a step.</source>
        <translation>每步受到随机扰动的概率。</translation>
    </message>
    <message>
        <source>Pace keeping</source>
        <translation>速率保持</translation>
    </message>
    <message>
        <source>How quickly it returns to its normal speed.</source>
        <translation>它恢复常规速率的快慢。</translation>
    </message>
    <message>
        <source>The total energy should stay at {0}, but is {1} at step {2}. The time step of {3} is too long for this scene: try a smaller dt.</source>
        <translation>总能量应保持为 {0}，但在第 {2} 步为 {1}。时间步长 {3} 对此场景过长：请尝试更小的 dt。</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene only.</source>
        <translation>{0} 只能针对整个场景测量。</translation>
    </message>
    <message>
        <source>{0} is measured for a group, as in groups.0.{0}.</source>
        <translation>{0} 针对组测量，如 groups.0.{0}。</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{1} 的{0}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} species and {2} groups, numbered from 0.</source>
        <translation>无法测量 {0}：场景有 {1} 个种类和 {2} 个组，从 0 起编号。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} charts.</source>
        <translation>一个场景最多容纳 {0} 个图表。</translation>
    </message>
    <message>
        <source>The heat capacity can be charted only along y, as means over stages.</source>
        <translation>热容只能作为各阶段的平均值绘制在 y 轴上。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The sum of the time steps.</source>
        <translation>时间步长之和。</translation>
    </message>
    <message>
        <source>Target temperature</source>
        <translation>目标温度</translation>
    </message>
    <message>
        <source>The temperature that the thermostat is set to.</source>
        <translation>恒温器设定的温度。</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Of motion and of spin.</source>
        <translation>包括平动和转动。</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <translation>平动能</translation>
    </message>
    <message>
        <source>The kinetic energy of motion.</source>
        <translation>平动的动能。</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>转动能</translation>
    </message>
    <message>
        <source>The kinetic energy of spin.</source>
        <translation>自转的动能。</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>For a species or a group, half of each of its atoms&apos; pair energies.</source>
        <translation>对于种类或组，取其各原子对势能的一半。</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Kinetic and potential.</source>
        <translation>动能与势能之和。</translation>
    </message>
    <message>
        <source>Energy per atom</source>
        <translation>每原子能量</translation>
    </message>
    <message>
        <source>The total energy over the number of atoms.</source>
        <translation>总能量除以原子数。</translation>
    </message>
    <message>
        <source>Spring energy</source>
        <translation>弹簧能量</translation>
    </message>
    <message>
        <source>The part of the potential energy that springs hold.</source>
        <translation>势能中储存在弹簧里的部分。</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>热容</translation>
    </message>
    <message>
        <source>For one atom, in Boltzmann&apos;s constant, from how the energy varies within a stage. It needs a thermostat with a temperature.</source>
        <translation>单个原子的热容，以玻尔兹曼常数为单位，由阶段内的能量涨落求得。需要带温度的恒温器。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压强</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>x 方向动量</translation>
    </message>
    <message>
        <source>The sum of mass times velocity.</source>
        <translation>质量与速度乘积之和。</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>y 方向动量</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>The mean over the atoms.</source>
        <translation>对各原子的平均。</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>原子</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>它们的数量。</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Those with at least one end among the atoms.</source>
        <translation>至少有一端属于这些原子的键。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The rods and springs that have not broken.</source>
        <translation>尚未断裂的杆和弹簧。</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Molecules or clusters of two atoms or more.</source>
        <translation>含两个及以上原子的分子或团簇。</translation>
    </message>
    <message>
        <source>Largest molecule</source>
        <translation>最大分子</translation>
    </message>
    <message>
        <source>Its number of atoms.</source>
        <translation>它的原子数。</translation>
    </message>
    <message>
        <source>Mean molecule</source>
        <translation>平均分子大小</translation>
    </message>
    <message>
        <source>The mean number of atoms in a molecule.</source>
        <translation>分子中的平均原子数。</translation>
    </message>
    <message>
        <source>Order ψ6</source>
        <translation>序参量 ψ6</translation>
    </message>
    <message>
        <source>1 in a hexagonal crystal, and about 0.4 in a gas.</source>
        <translation>六角晶体中为 1，气体中约为 0.4。</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>配位数</translation>
    </message>
    <message>
        <source>The mean number of close neighbours, which is 6 in a hexagonal crystal.</source>
        <translation>平均近邻数，六角晶体中为 6。</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <translation>均方位移</translation>
    </message>
    <message>
        <source>Since the measurement began, across periodic edges too.</source>
        <translation>从测量开始算起，穿越周期性边界也计入。</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <translation>扩散系数</translation>
    </message>
    <message>
        <source>The mean squared displacement over four times the time. It settles in a long run.</source>
        <translation>均方位移除以时间的四倍。长时间运行后趋于稳定。</translation>
    </message>
    <message>
        <source>Shift along x</source>
        <translation>x 方向位移</translation>
    </message>
    <message>
        <source>The mean displacement since the measurement began.</source>
        <translation>测量开始以来的平均位移。</translation>
    </message>
    <message>
        <source>Shift along y</source>
        <translation>y 方向位移</translation>
    </message>
    <message>
        <source>Force along x</source>
        <translation>x 方向的力</translation>
    </message>
    <message>
        <source>Force along y</source>
        <translation>y 方向的力</translation>
    </message>
    <message>
        <source>Each atom has about {0} others within the reach of {1:.6g}, which is too many for {2} atoms. Shorten the reach, or spread the atoms out.</source>
        <translation>每个原子在 {1:.6g} 的范围内约有 {0} 个其他原子，对 {2} 个原子来说太多了。请缩短作用范围或让原子分散些。</translation>
    </message>
    <message>
        <source>What the chart shows.</source>
        <translation>图表显示的内容。</translation>
    </message>
    <message>
        <source>A measurement over time</source>
        <translation>测量量随时间的变化</translation>
    </message>
    <message>
        <source>One measurement against another</source>
        <translation>两个测量量的关系</translation>
    </message>
    <message>
        <source>Means over the protocol&apos;s stages</source>
        <translation>流程各阶段的平均值</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <translation>径向分布函数 g(r)</translation>
    </message>
    <message>
        <source>Speeds beside Maxwell&apos;s curve</source>
        <translation>速率与麦克斯韦分布对比</translation>
    </message>
    <message>
        <source>Sizes of molecules</source>
        <translation>分子大小</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量量</translation>
    </message>
    <message>
        <source>The key of the measurement along y.</source>
        <translation>y 轴测量量的键。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The key of the measurement along x.</source>
        <translation>x 轴测量量的键。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The atoms that a distribution counts, such as species.0 or groups.1. Empty for all.</source>
        <translation>分布所统计的原子，如 species.0 或 groups.1。留空表示全部。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The scene&apos;s name.</source>
        <translation>场景的名称。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Chooses the random numbers. The same seed gives the same run.</source>
        <translation>决定随机数。相同的种子得到相同的运行结果。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The acceleration of every free atom. A negative y pulls down.</source>
        <translation>每个自由原子的加速度。y 为负时向下。</translation>
    </message>
    <message>
        <source>right, up</source>
        <translation>向右，向上</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>湍流</translation>
    </message>
    <message>
        <source>A random force on each atom, of up to this along each axis.</source>
        <translation>作用于每个原子的随机力，每个轴向上最大为此值。</translation>
    </message>
    <message>
        <source>force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Rod passes</source>
        <translation>杆迭代次数</translation>
    </message>
    <message>
        <source>Follow the protocol</source>
        <translation>执行流程</translation>
    </message>
    <message>
        <source>Switched off, the stages stay in the scene and do nothing.</source>
        <translation>关闭后，各阶段仍留在场景中但不起作用。</translation>
    </message>
    <message>
        <source>Protocol start</source>
        <translation>流程起点</translation>
    </message>
    <message>
        <source>The step at which the first stage begins.</source>
        <translation>第一个阶段开始的步。</translation>
    </message>
    <message>
        <source>Settling share</source>
        <translation>平衡期比例</translation>
    </message>
    <message>
        <source>Means over a stage leave out this share of it at the start, in tenths.</source>
        <translation>求阶段平均值时略去开头的这一比例，以十分之一为步进。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>约化单位</translation>
    </message>
    <message>
        <source>Argon&apos;s</source>
        <translation>氩的单位</translation>
    </message>
    <message>
        <source>Standard charts</source>
        <translation>标准图表</translation>
    </message>
    <message>
        <source>Whether energy and temperature are charted beside the scene&apos;s own charts.</source>
        <translation>是否在场景自带的图表之外绘制能量和温度。</translation>
    </message>
    <message>
        <source>Rules seed</source>
        <translation>规则种子</translation>
    </message>
    <message>
        <source>The seed of the last roll of the rules. It is a record, and changes nothing.</source>
        <translation>上次随机生成规则所用的种子。仅作记录，不产生影响。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>The share of its velocity that an atom loses in a step.</source>
        <translation>原子每步损失的速度比例。</translation>
    </message>
    <message>
        <source>Lock its rules</source>
        <translation>锁定其规则</translation>
    </message>
    <message>
        <source>Rolling, mutating and breeding leave the way this species moves as it is.</source>
        <translation>随机生成、变异和繁育不会改变此种类的运动方式。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>The time that one step covers. A run blows up if it is too long.</source>
        <translation>一步所经历的时间。过长会使运行发散。</translation>
    </message>
    <message>
        <source>The size of the atom&apos;s disc.</source>
        <translation>原子圆盘的大小。</translation>
    </message>
    <message>
        <source>The size at which the atom is drawn. It changes no force.</source>
        <translation>原子绘制的大小。不影响任何力。</translation>
    </message>
    <message>
        <source>What the species is called.</source>
        <translation>种类的名称。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the species&apos; atoms.</source>
        <translation>此种类原子的颜色。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The mass of one atom.</source>
        <translation>单个原子的质量。</translation>
    </message>
    <message>
        <source>{0} names an entry of an empty list.</source>
        <translation>{0} 指向空列表中的项。</translation>
    </message>
    <message>
        <source>In {0}, &quot;{1}&quot; must be a number from 0 to {2}.</source>
        <translation>{0} 中的“{1}”必须是 0 到 {2} 的数。</translation>
    </message>
    <message>
        <source>Cannot set {0}: {1}{2} must be {3}.</source>
        <translation>无法设置 {0}：{1}{2} 必须是{3}。</translation>
    </message>
    <message>
        <source>What the link is called.</source>
        <translation>连接的名称。</translation>
    </message>
    <message>
        <source>A rod keeps its length. A spring pulls toward it.</source>
        <translation>杆保持长度不变。弹簧趋向其原长。</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length at rest. Left unset, it is the atoms&apos; present distance.</source>
        <translation>原长。不设置则取原子当前的距离。</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>最大长度</translation>
    </message>
    <message>
        <source>Gives a rod slack: it may have any length up to this.</source>
        <translation>使杆有松动余量：长度可在此值以内任意变化。</translation>
    </message>
    <message>
        <source>Second length</source>
        <translation>第二长度</translation>
    </message>
    <message>
        <source>The length that the second atom wants. If the two disagree, the pair drives itself along.</source>
        <translation>第二个原子想要的长度。两者不一致时，这对原子会自行前进。</translation>
    </message>
    <message>
        <source>The pull for each unit of stretch.</source>
        <translation>单位伸长量产生的拉力。</translation>
    </message>
    <message>
        <source>The pull for each unit of stretching speed.</source>
        <translation>单位伸长速率产生的拉力。</translation>
    </message>
    <message>
        <source>force/speed</source>
        <translation>力/速率</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>断裂应变</translation>
    </message>
    <message>
        <source>It breaks when stretched by this share of its length. With 0 it never does.</source>
        <translation>伸长达到其长度的这一比例时断裂。0 表示永不断裂。</translation>
    </message>
    <message>
        <source>Outlines a body</source>
        <translation>构成物体轮廓</translation>
    </message>
    <message>
        <source>A closed loop of such links is drawn as a smooth, filled body.</source>
        <translation>此类连接构成的闭环会绘制成平滑的实心物体。</translation>
    </message>
    <message>
        <source>{0}max_length is {1}, but must be at least {0}length, which is {2}.</source>
        <translation>{0}max_length 为 {1}，但不得小于 {0}length，即 {2}。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>What an atom&apos;s colour shows. Only atoms from an emitter have an age.</source>
        <translation>原子颜色所表示的内容。只有来自发射器的原子才有年龄。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Molecule</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Crystal orientation</source>
        <translation>晶体取向</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>The colours from the lowest value to the highest. Fire and smoke fade out at the end.</source>
        <translation>从最低值到最高值的颜色。火焰和烟雾在末端淡出。</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Cold to hot</source>
        <translation>由冷到热</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低值</translation>
    </message>
    <message>
        <source>The value with the first colour. Left unset, it follows the atoms.</source>
        <translation>第一种颜色对应的值。不设置则随原子变化。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高值</translation>
    </message>
    <message>
        <source>The value with the last colour. Left unset, it follows the atoms. Set it, to see heating.</source>
        <translation>最后一种颜色对应的值。不设置则随原子变化。设置后可看出升温。</translation>
    </message>
    <message>
        <source>Show legend</source>
        <translation>显示图例</translation>
    </message>
    <message>
        <source>Says what the colours mean, unless they are the species&apos;.</source>
        <translation>说明颜色的含义（按种类着色时除外）。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the atoms. Left unset, it follows the theme.</source>
        <translation>原子背后的颜色。不设置则跟随主题。</translation>
    </message>
    <message>
        <source>Atom size</source>
        <translation>原子大小</translation>
    </message>
    <message>
        <source>Scales the atoms as they are drawn.</source>
        <translation>缩放原子绘制的大小。</translation>
    </message>
    <message>
        <source>Size at death</source>
        <translation>消亡时大小</translation>
    </message>
    <message>
        <source>An emitted atom grows or shrinks to this multiple of its size over its life.</source>
        <translation>发射出的原子在一生中变大或缩小到原来的这一倍数。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>How long a trail takes to fade.</source>
        <translation>拖尾淡出所需的时间。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>A halo of light around the atoms. It shows best on a dark background.</source>
        <translation>原子周围的光晕。在深色背景上效果最好。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Softens each atom&apos;s edge, until it is a puff of smoke.</source>
        <translation>柔化每个原子的边缘，直至变成一团烟。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much an atom hides or adds to what lies behind it.</source>
        <translation>原子遮盖或照亮其背后内容的程度。</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>叠加发光</translation>
    </message>
    <message>
        <source>Atoms that overlap grow brighter, as flames do.</source>
        <translation>重叠的原子会像火焰一样变亮。</translation>
    </message>
    <message>
        <source>Lines within</source>
        <translation>连线距离</translation>
    </message>
    <message>
        <source>Draws a line between atoms this close, fainter the further apart they are.</source>
        <translation>在此距离内的原子之间画线，相距越远越淡。</translation>
    </message>
    <message>
        <source>By strain, a stretched link is orange and a squeezed one blue.</source>
        <translation>按应变着色时，拉伸的连接为橙色，压缩的为蓝色。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>By strain</source>
        <translation>按应变</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show bonds</source>
        <translation>显示键</translation>
    </message>
    <message>
        <source>Draws a band between bonded atoms, fainter for a weaker bond.</source>
        <translation>在成键原子之间画一条带，键越弱越淡。</translation>
    </message>
    <message>
        <source>Show field</source>
        <translation>显示场</translation>
    </message>
    <message>
        <source>Draws the field behind the atoms, brightest where they like it.</source>
        <translation>在原子背后绘制场，原子喜欢的地方最亮。</translation>
    </message>
    <message>
        <source>Show sources</source>
        <translation>显示源</translation>
    </message>
    <message>
        <source>Draws attractors, emitters and drag zones.</source>
        <translation>绘制吸引子、发射器和阻力区。</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be {2}.</source>
        <translation>{0} 为 {1}，但必须是{2}。</translation>
    </message>
    <message>
        <source>Unknown key &quot;{0}{1}&quot;. Did you mean &quot;{0}{2}&quot;?</source>
        <translation>未知的键“{0}{1}”。是否想输入“{0}{2}”？</translation>
    </message>
    <message>
        <source>atoms.species is {0} for atom {1}, but the last species is number {2}.</source>
        <translation>原子 {1} 的 atoms.species 为 {0}，但最后一个种类的编号是 {2}。</translation>
    </message>
    <message>
        <source>atoms.{0} is {1} for atom {2}, but must lie within ±{3:g}.</source>
        <translation>原子 {2} 的 atoms.{0} 为 {1}，但必须在 ±{3:g} 以内。</translation>
    </message>
    <message>
        <source>stamps.{0} needs species and atoms.</source>
        <translation>stamps.{0} 需要 species 和 atoms。</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is too far for exact forces between atoms {1:.6g} apart. Lower the cutoff to {2:.6g} or less.</source>
        <translation>模型的作用范围达 {0:.6g}，无法精确计算相距 {1:.6g} 的原子间的力。请将截断半径降到 {2:.6g} 或以下。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The group&apos;s pinned atoms move at this velocity, whatever acts on them.</source>
        <translation>无论受力如何，组内的固定原子都以此速度运动。</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but there are {2} species.</source>
        <translation>law.{0} 有 {1} 行，但共有 {2} 个种类。</translation>
    </message>
    <message>
        <source>law.{0} has {1} rows, but law.{2} is {3}.</source>
        <translation>law.{0} 有 {1} 行，但 law.{2} 为 {3}。</translation>
    </message>
    <message>
        <source>A scene needs at least one species.</source>
        <translation>场景至少需要一个种类。</translation>
    </message>
    <message>
        <source>emitters.{0}.species is {1}, but the last species is number {2}.</source>
        <translation>emitters.{0}.species 为 {1}，但最后一个种类的编号是 {2}。</translation>
    </message>
    <message>
        <source>What the stage is called.</source>
        <translation>阶段的名称。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How long the whole stage lasts.</source>
        <translation>整个阶段持续的时间。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>台阶数</translation>
    </message>
    <message>
        <source>Makes a ramp a staircase that holds this many values, the first and the last included. With 0 it is smooth.</source>
        <translation>把渐变改为阶梯，共保持这么多个值（含首尾）。0 表示平滑渐变。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How often it runs in all.</source>
        <translation>总共执行的次数。</translation>
    </message>
    <message>
        <source>Stages in a round</source>
        <translation>每轮阶段数</translation>
    </message>
    <message>
        <source>How many stages each round has, ending with this one.</source>
        <translation>每轮包含的阶段数，以此阶段结束。</translation>
    </message>
    <message>
        <source>The scene has run out of atom ids.</source>
        <translation>场景的原子 ID 已用尽。</translation>
    </message>
    <message>
        <source>The run blew up by step {0}. {1}</source>
        <translation>运行到第 {0} 步时已发散。{1}</translation>
    </message>
    <message>
        <source>These atoms cannot be pasted. {0}</source>
        <translation>无法粘贴这些原子。{0}</translation>
    </message>
    <message>
        <source>There are no atoms to paste. Copy some first.</source>
        <translation>没有可粘贴的原子。请先复制一些。</translation>
    </message>
    <message>
        <source>{0}: There is not enough memory to open it.</source>
        <translation>{0}：内存不足，无法打开。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: {0}.</source>
        <translation>无法创建临时文件夹：{0}。</translation>
    </message>
    <message>
        <source>LAMMPS is needed, and there is no program {0}. Install it (on Debian: apt install lammps), or name it in ATOMARIUM_LAMMPS.</source>
        <translation>需要 LAMMPS，但找不到程序 {0}。请安装它（Debian 上：apt install lammps），或在 ATOMARIUM_LAMMPS 中指定。</translation>
    </message>
    <message>
        <source>The launcher {0} is no program on the PATH.</source>
        <translation>启动器 {0} 不是 PATH 中的程序。</translation>
    </message>
    <message>
        <source>LAMMPS failed. {0}</source>
        <translation>LAMMPS 运行失败。{0}</translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation>无法启动 {0}：{1}</translation>
    </message>
    <message>
        <source>It was killed or crashed.</source>
        <translation>它被终止或已崩溃。</translation>
    </message>
    <message>
        <source>It ended with status {0}.</source>
        <translation>它以状态 {0} 退出。</translation>
    </message>
    <message>
        <source>Cannot render to {0}: the name must end in .png, .svg, .mp4 or .gif.</source>
        <translation>无法渲染到 {0}：文件名必须以 .png、.svg、.mp4 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>An MP4&apos;s sides must be even, so it is {0}x{1}.</source>
        <translation>MP4 的边长必须是偶数，因此尺寸为 {0}x{1}。</translation>
    </message>
    <message>
        <source>Cannot read what ffmpeg made: {0}.</source>
        <translation>无法读取 ffmpeg 的输出：{0}。</translation>
    </message>
    <message>
        <source>ffmpeg made no video. {0}</source>
        <translation>ffmpeg 未生成视频。{0}</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>无法将图片编码为 PNG。</translation>
    </message>
    <message>
        <source>Trails and fields are pixels behind the vectors.</source>
        <translation>拖尾和场是位于矢量图形之后的像素。</translation>
    </message>
    <message>
        <source>Glow and added light are SVG effects. They differ a little from the view&apos;s, and some programs leave them out.</source>
        <translation>辉光和叠加发光是 SVG 效果，与视图中的略有不同，有些程序会忽略它们。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The first part of {0} is gone or has changed.</source>
        <translation>{0} 的前一部分已丢失或已被更改。</translation>
    </message>
    <message>
        <source>Cannot read {0} to its end.</source>
        <translation>无法将 {0} 读到末尾。</translation>
    </message>
    <message>
        <source>The boundary is {0} along x and {1} along y, so the scene&apos;s is {2} and {3}.</source>
        <translation>x 方向的边界为 {0}，y 方向为 {1}，因此场景的边界为 {2} 和 {3}。</translation>
    </message>
    <message>
        <source>The bonds became springs, and the file&apos;s special_bonds became exclude_linked = {0}.</source>
        <translation>键已转为弹簧，文件中的 special_bonds 已转为 exclude_linked = {0}。</translation>
    </message>
    <message>
        <source>The bonds became springs. As under LAMMPS&apos;s default special_bonds, atoms up to three bonds apart feel no pair force; exclude_linked changes that.</source>
        <translation>键已转为弹簧。与 LAMMPS 默认的 special_bonds 一样，相隔不超过三个键的原子之间没有对力；可用 exclude_linked 更改。</translation>
    </message>
    <message>
        <source>The file names no boundary. Along {0} the box hugs its atoms, so the world is open there, and periodic along {1}.</source>
        <translation>文件未指明边界。盒子在 {0} 方向紧贴原子，因此世界在该方向是开放的，在 {1} 方向是周期性的。</translation>
    </message>
    <message>
        <source>The file names no boundary. The box hugs its atoms, as a shrink-wrapped one does, so the world is open.</source>
        <translation>文件未指明边界。盒子像收缩包裹的盒子那样紧贴原子，因此世界是开放的。</translation>
    </message>
    <message>
        <source>A σ of 0 gives no force. It became σ = 1 with ε = 0, which gives none either.</source>
        <translation>σ 为 0 时没有力。已改为 σ = 1、ε = 0，同样没有力。</translation>
    </message>
    <message>
        <source>The periodic box is less than twice as large as the law reaches, which is {0:.6g}. Each atom feels only the nearest image of each other, so energy and pressure differ from those of a larger sample.</source>
        <translation>周期性盒子小于模型作用范围（{0:.6g}）的两倍。每个原子只感受到其他各原子的最近镜像，因此能量和压强与更大样本的不同。</translation>
    </message>
    <message>
        <source>fill.{0} has no room, and adds no atoms. Its places lie outside the box or on other atoms, or its region is too small for the spacing.</source>
        <translation>fill.{0} 没有空间，未添加任何原子。其位置在盒子之外或与其他原子重叠，或者其区域对该间距来说太小。</translation>
    </message>
    <message>
        <source>The compressed data ends too early, as it does when a run is stopped. The frames before that are whole.</source>
        <translation>压缩数据提前结束，运行被中止时会出现这种情况。此前的帧是完整的。</translation>
    </message>
    <message>
        <source>The law is not particle-life, so the save has a matrix of zeros and the defaults of Mohr&apos;s program.</source>
        <translation>模型不是 particle-life，因此存档采用全零矩阵和 Mohr 程序的默认值。</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} was cut to 1, the most that Mohr&apos;s program takes.</source>
        <translation>半径 {0:.3g} 已减为 1，这是 Mohr 程序接受的最大值。</translation>
    </message>
    <message>
        <source>The radius of {0:.3g} is below the {1} that Mohr&apos;s program offers.</source>
        <translation>半径 {0:.3g} 小于 Mohr 程序提供的最小值 {1}。</translation>
    </message>
    <message>
        <source>Schroeder&apos;s program takes {0} from {1} to {2}, so it will not run this file&apos;s {3} as it stands.</source>
        <translation>Schroeder 的程序接受的 {0} 为 {1} 到 {2}，因此不会按本文件中的 {3} 原样运行。</translation>
    </message>
    <message>
        <source>The file has momenta and no masses, so each element has its standard mass in daltons, and anything else has 1.</source>
        <translation>文件有动量而没有质量，因此每种元素取其标准质量（单位为道尔顿），其他一律取 1。</translation>
    </message>
    <message>
        <source>The velocities are the momenta over the masses.</source>
        <translation>速度由动量除以质量得到。</translation>
    </message>
    <message>
        <source>Where the cell is not periodic, it gets bouncing walls.</source>
        <translation>晶胞在非周期性的方向上采用反弹壁。</translation>
    </message>
    <message>
        <source>The last line has no end. If the file was cut short, digits may be missing after &quot;{0}&quot;.</source>
        <translation>最后一行没有行尾。如果文件被截断，“{0}”之后可能缺少数字。</translation>
    </message>
    <message>
        <source>Unknown column &quot;{0}&quot;. There are {1}.</source>
        <translation>未知列“{0}”。可用的有 {1}。</translation>
    </message>
    <message>
        <source>The law has {0} constants, and the GPU takes {1}.</source>
        <translation>模型有 {0} 个常数，而 GPU 最多接受 {1} 个。</translation>
    </message>
    <message>
        <source>The device {0} was lost. Its driver may have restarted it.</source>
        <translation>设备 {0} 已丢失。其驱动程序可能重启了它。</translation>
    </message>
    <message>
        <source>The memory of the device {0} is full.</source>
        <translation>设备 {0} 的内存已满。</translation>
    </message>
    <message>
        <source>The device {0} failed with Vulkan&apos;s error {1}.</source>
        <translation>设备 {0} 出错，Vulkan 错误为 {1}。</translation>
    </message>
    <message>
        <source>{0}, a software driver</source>
        <translation>{0}，软件驱动程序</translation>
    </message>
    <message>
        <source>The device is &quot;{0}&quot;, but must be cpu, gpu or a number.</source>
        <translation>设备为“{0}”，但必须是 cpu、gpu 或编号。</translation>
    </message>
    <message>
        <source>There is no Vulkan device. Install libvulkan1 and your card&apos;s driver: mesa-vulkan-drivers for AMD and Intel, or NVIDIA&apos;s own.</source>
        <translation>没有 Vulkan 设备。请安装 libvulkan1 和显卡的驱动程序：AMD 和 Intel 用 mesa-vulkan-drivers，NVIDIA 用其自己的驱动程序。</translation>
    </message>
    <message>
        <source>There is no device {0}. The last one is number {1}.</source>
        <translation>没有设备 {0}。最后一个设备的编号是 {1}。</translation>
    </message>
    <message>
        <source>An atom lies further than {0:.3g} from the origin, which is beyond the GPU&apos;s coordinates.</source>
        <translation>有原子距原点超过 {0:.3g}，超出了 GPU 的坐标范围。</translation>
    </message>
    <message>
        <source>The law reaches {0:.6g} far, which is thousands of times the atoms&apos; spacing, and too far for the GPU&apos;s coordinates.</source>
        <translation>模型的作用范围为 {0:.6g}，是原子间距的数千倍，超出了 GPU 的坐标范围。</translation>
    </message>
    <message>
        <source>The scene&apos;s crowds or rods need longer loops than the device {0} allows.</source>
        <translation>场景中的密集原子群或杆所需的循环长度超出了设备 {0} 的限制。</translation>
    </message>
    <message>
        <source>A shader could not be compiled: {0}</source>
        <translation>无法编译着色器：{0}</translation>
    </message>
    <message>
        <source>The scene needs a buffer of {0:.0f} MiB, and the device {1} allows {2:.0f} MiB (maxStorageBufferRange).</source>
        <translation>场景需要 {0:.0f} MiB 的缓冲区，而设备 {1} 只允许 {2:.0f} MiB（maxStorageBufferRange）。</translation>
    </message>
    <message>
        <source>The scene needs {0:.0f} MiB of memory, and the device {1} has {2:.0f} MiB.</source>
        <translation>场景需要 {0:.0f} MiB 内存，而设备 {1} 只有 {2:.0f} MiB。</translation>
    </message>
    <message>
        <source>A step needs {0} buffers, and the device {1} binds {2} (maxPerStageDescriptorStorageBuffers).</source>
        <translation>每一步需要 {0} 个缓冲区，而设备 {1} 只能绑定 {2} 个（maxPerStageDescriptorStorageBuffers）。</translation>
    </message>
    <message>
        <source>The deck in {0} was made for another scene: &quot;{1}&quot; differs.</source>
        <translation>{0} 中的输入文件是为另一个场景生成的：“{1}”不同。</translation>
    </message>
    <message>
        <source>The deck in {0} was made with {1} = {2}, and this command has {3}. Give the options that made it, or make it anew.</source>
        <translation>{0} 中的输入文件是用 {1} = {2} 生成的，而此命令为 {3}。请给出生成时所用的选项，或重新生成。</translation>
    </message>
    <message>
        <source>the law {0} (it runs {1})</source>
        <translation>模型 {0}（它能运行 {1}）</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as the law reaches</source>
        <translation>小于模型作用范围两倍的周期性盒子</translation>
    </message>
    <message>
        <source>a protocol that changes exclude_linked</source>
        <translation>修改 exclude_linked 的流程</translation>
    </message>
    <message>
        <source>The deck has no {0}, so it was not checked that its parameters are these.</source>
        <translation>输入文件中没有 {0}，因此未检查其参数是否与此一致。</translation>
    </message>
    <message>
        <source>Pair σ</source>
        <translation>原子对 σ</translation>
    </message>
    <message>
        <source>Pair ε</source>
        <translation>原子对 ε</translation>
    </message>
    <message>
        <source>Long chains of rods may also need more rod_passes.</source>
        <translation>由杆组成的长链可能还需要更大的 rod_passes。</translation>
    </message>
    <message>
        <source>Translational kinetic energy over the number of free atoms. Under a molecular law, each rigid rod takes half an atom off that number.</source>
        <translation>平动动能除以自由原子数。在分子模型下，每根刚性杆使该数目减少半个原子。</translation>
    </message>
    <message>
        <source>So many links meet that each atom lies a few links from thousands of others. Lower exclude_linked.</source>
        <translation>交汇的连接太多，每个原子只隔几个连接就能到达数千个其他原子。请减小 exclude_linked。</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>顶部和底部</translation>
    </message>
    <message>
        <source>Gives the top and the bottom a boundary of their own, as a channel or a slab needs. Left unset, they have that of the sides.</source>
        <translation>为顶部和底部单独设置边界，通道或薄层需要这样做。不设置时与两侧相同。</translation>
    </message>
    <message>
        <source>Like the sides</source>
        <translation>与两侧相同</translation>
    </message>
    <message>
        <source>The strength of the spring that begins 0.5 inside each wall. Left unset, it is 50, or less if the time step is too long for that.</source>
        <translation>从每面壁内侧 0.5 处开始作用的弹簧的强度。不设置时为 50；若时间步长对此过长，则取更小的值。</translation>
    </message>
    <message>
        <source>How often the rods are corrected in a step. More make long chains stiffer. A molecular law corrects them until they fit, at most five times as often.</source>
        <translation>每步校正杆的次数。次数越多，长链越硬。分子模型会一直校正到长度吻合，最多为该次数的五倍。</translation>
    </message>
    <message>
        <source>Exclude linked</source>
        <translation>排除相连原子</translation>
    </message>
    <message>
        <source>Pair cutoff</source>
        <translation>原子对截断半径</translation>
    </message>
    <message>
        <source>The cutoff for each pair of species. An empty cell takes the law&apos;s.</source>
        <translation>每对种类的截断半径。空单元格取模型的截断半径。</translation>
    </message>
    <message>
        <source>The device {0} cannot draw with 32-bit numbers.</source>
        <translation>设备 {0} 无法用 32 位数值绘图。</translation>
    </message>
    <message>
        <source>The emitters add up to {0} atoms a step, and under this law the GPU takes {1}.</source>
        <translation>发射器每步最多添加 {0} 个原子，而在此模型下 GPU 最多接受 {1} 个。</translation>
    </message>
    <message>
        <source>The atoms are too crowded for the GPU. It takes {0} within the law&apos;s reach of one place, and fewer if many places are crowded.</source>
        <translation>原子对 GPU 来说过于密集。某处的模型作用范围内最多可有 {0} 个原子；若多处都很密集，则上限更低。</translation>
    </message>
    <message>
        <source>These rules hold for a whole world, and were different where the atoms came from: {0}. To keep them, use Open Selection in a New World there.</source>
        <translation>以下规则作用于整个世界，且与原子来源处不同：{0}。如需保留，请在来源处使用“在新世界中打开所选内容”。</translation>
    </message>
    <message>
        <source>The thermostat damps all motion, so this heat will fade. Set its kind to None to keep it.</source>
        <translation>恒温器会衰减一切运动，因此这些热量会消散。将其类型设为“无”即可保留。</translation>
    </message>
    <message>
        <source>The thermostat also acts on other atoms, so it stays as it is and will bring these back. Make them a group to give them a thermostat of their own.</source>
        <translation>恒温器还作用于其他原子，因此保持不变，并会使这些原子恢复原温度。将它们设为一个组，即可为其配置单独的恒温器。</translation>
    </message>
    <message>
        <source>The protocol sets the thermostat, which will bring the atoms back. Switch the protocol off to take over.</source>
        <translation>恒温器由流程控制，会使原子恢复原温度。关闭流程即可自行控制。</translation>
    </message>
    <message>
        <source>a formula that is not finite at the distance {0:.4g}</source>
        <translation>在距离 {0:.4g} 处不是有限值的公式</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>团簇数</translation>
    </message>
    <message>
        <source>Largest cluster</source>
        <translation>最大团簇</translation>
    </message>
    <message>
        <source>Mean cluster</source>
        <translation>平均团簇大小</translation>
    </message>
    <message>
        <source>The box is periodic, so Coulomb&apos;s force takes a cutoff of {0:.4g}.</source>
        <translation>盒子是周期性的，因此库仑力的截断半径取 {0:.4g}。</translation>
    </message>
    <message>
        <source>Coulomb&apos;s cutoff is more than half of the periodic box. Each charge feels only the nearest image of each other.</source>
        <translation>库仑力的截断半径超过周期性盒子的一半。每个电荷只感受到其他电荷最近的镜像。</translation>
    </message>
    <message>
        <source>line {0}, character {1}</source>
        <translation>第 {0} 行第 {1} 个字符</translation>
    </message>
    <message>
        <source>character {0}</source>
        <translation>第 {0} 个字符</translation>
    </message>
    <message>
        <source>The formula is not a number at the distance {0:.4g}.</source>
        <translation>公式在距离 {0:.4g} 处的结果不是数。</translation>
    </message>
    <message>
        <source>Two atoms at the distance {0:.4g} have no finite energy, since the formula has none at the cutoff, {1:.4g}.</source>
        <translation>相距 {0:.4g} 的两个原子没有有限的能量，因为公式在截断半径 {1:.4g} 处没有有限值。</translation>
    </message>
    <message>
        <source>The formula&apos;s force is infinite, or too large to compute, at the distance {0:.4g}.</source>
        <translation>公式的力在距离 {0:.4g} 处为无穷大，或大到无法计算。</translation>
    </message>
    <message>
        <source>An angle needs three different atoms.</source>
        <translation>键角需要三个不同的原子。</translation>
    </message>
    <message>
        <source>No two links meet among these atoms. Link them first.</source>
        <translation>这些原子之间没有相交的两条连接。请先连接它们。</translation>
    </message>
    <message>
        <source>A rigid body takes from 2 to {0} atoms.</source>
        <translation>刚体需要 2 到 {0} 个原子。</translation>
    </message>
    <message>
        <source>These atoms lived under {0}, whose rules cannot come along to {1}.</source>
        <translation>这些原子原本遵循{0}，其规则无法带到{1}。</translation>
    </message>
    <message>
        <source>The new species have brought the rules among them. They have none yet toward the others of this world.</source>
        <translation>新种类带来了它们彼此之间的规则，但与这个世界的其他种类之间还没有规则。</translation>
    </message>
    <message>
        <source>Some of their reactions have stayed behind, since they would also change the species that were here.</source>
        <translation>它们的部分反应没有带过来，因为这些反应也会改变此处原有的种类。</translation>
    </message>
    <message>
        <source>The force between electric charges was different where the atoms came from.</source>
        <translation>原子来源处的电荷间作用力与此处不同。</translation>
    </message>
    <message>
        <source>Sources, fields and the protocol have stayed behind.</source>
        <translation>源、场和流程没有带过来。</translation>
    </message>
    <message>
        <source>Grip {0}</source>
        <translation>夹具 {0}</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>The number of one of the scene&apos;s stamps. The fill then places copies of it at random turns, and the count and the spacing are theirs.</source>
        <translation>场景中某个图章的编号。填充将放置其随机转向的副本，数量和间距均指这些副本。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A whole number that reactions read and change.</source>
        <translation>供反应读取和改变的整数。</translation>
    </message>
    <message>
        <source>This law is more than a formula can say.</source>
        <translation>此定律无法用公式表达。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} reactions.</source>
        <translation>一个场景最多容纳 {0} 条反应。</translation>
    </message>
    <message>
        <source>{0} copies of the stamp have more atoms, links or angles than a scene holds.</source>
        <translation>{0} 个图章副本的原子、连接或键角数超出了场景的容量。</translation>
    </message>
    <message>
        <source>{0}stamp is {1}, but the scene has {2} stamps, counted from 0.</source>
        <translation>{0}stamp 为 {1}，但场景有 {2} 个图章，从 0 开始计数。</translation>
    </message>
    <message>
        <source>atoms.state is {0} for atom {1}, but must be a whole number from 0 to {2}.</source>
        <translation>原子 {1} 的 atoms.state 为 {0}，但必须是 0 到 {2} 之间的整数。</translation>
    </message>
    <message>
        <source>By step {0}, the replay differs from the recorded run, as it does on another kind of device or in another version. It jumps back on course at each moment that the scene has kept.</source>
        <translation>到第 {0} 步时，重放已与记录的运行不同，换用其他设备或版本时会如此。它会在场景保存的每个时刻跳回原来的轨迹。</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force</source>
        <translation>库仑力</translation>
    </message>
    <message>
        <source>K must not be negative, and theta0 must be from 0 to 180.</source>
        <translation>K 不能为负，theta0 必须在 0 到 180 之间。</translation>
    </message>
    <message>
        <source>An angle without harmonic coefficients keeps its present size, with stiffness {0}.</source>
        <translation>没有简谐系数的键角保持当前大小，刚度为 {0}。</translation>
    </message>
    <message>
        <source>The atoms have more than {0} pairs of type and charge, and each would need a species.</source>
        <translation>原子的类型与电荷组合超过 {0} 种，而每种都需要一个种类。</translation>
    </message>
    <message>
        <source>Atoms of one type differ in charge, so each charge became a species.</source>
        <translation>同一类型的原子电荷不同，因此每种电荷各成为一个种类。</translation>
    </message>
    <message>
        <source>A data file does not say how charges interact. They got Coulomb&apos;s force with strength 1 and no screening; the section coulomb changes that.</source>
        <translation>数据文件未说明电荷如何相互作用。已采用强度为 1 且无屏蔽的库仑力；可在 coulomb 部分更改。</translation>
    </message>
    <message>
        <source>It leaves out the angles that are switched off.</source>
        <translation>已关闭的键角被略去。</translation>
    </message>
    <message>
        <source>The atoms have their charges, but LAMMPS needs a pair style for Coulomb&apos;s force. A deck has Atomarium&apos;s own.</source>
        <translation>原子带有电荷，但 LAMMPS 需要一个 pair style 来计算库仑力。导出的输入文件包含 Atomarium 所用的形式。</translation>
    </message>
    <message>
        <source>The atom style is {0}. Atomarium reads atomic, bond, angle, molecular, charge and full.</source>
        <translation>原子样式为 {0}。Atomarium 可读取 atomic、bond、angle、molecular、charge 和 full。</translation>
    </message>
    <message>
        <source>The experiment&apos;s start would take more than {0} MiB, so the file holds only the present step.</source>
        <translation>实验的起点需要超过 {0} MiB，因此文件只保存当前步。</translation>
    </message>
    <message>
        <source>The experiment&apos;s edits would take more than {0} MiB, so the file holds its start, and steps {1} to {2}.</source>
        <translation>实验的编辑需要超过 {0} MiB，因此文件保存其起点以及第 {1} 至 {2} 步。</translation>
    </message>
    <message>
        <source>{0} must have no experiment and no fill of its own.</source>
        <translation>{0} 不能有自己的 experiment 或 fill。</translation>
    </message>
    <message>
        <source>{0} needs atoms, and as many values.</source>
        <translation>{0} 需要 atoms，以及同样数量的 values。</translation>
    </message>
    <message>
        <source>{0}.scene is missing.</source>
        <translation>缺少 {0}.scene。</translation>
    </message>
    <message>
        <source>Its steps must rise from its start to its end.</source>
        <translation>其步数必须从起点到终点递增。</translation>
    </message>
    <message>
        <source>It belongs to step {0}, and the scene is at step {1}.</source>
        <translation>它属于第 {0} 步，而场景处于第 {1} 步。</translation>
    </message>
    <message>
        <source>reactions.{0}.heat has no effect unless balance is true.</source>
        <translation>只有 balance 为 true 时 reactions.{0}.heat 才起作用。</translation>
    </message>
    <message>
        <source>reaction_counts must hold numbers from 0 up.</source>
        <translation>reaction_counts 必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>The scene opens without its experiment. {0}</source>
        <translation>场景已打开，但不含其实验。{0}</translation>
    </message>
    <message>
        <source>The law needs either law.energy or law.force, and not both.</source>
        <translation>此定律需要 law.energy 或 law.force 之一，不能两者都有。</translation>
    </message>
    <message>
        <source>fill.{0} has room for only {1} of its {2} stamps.</source>
        <translation>fill.{0} 只能容纳其 {2} 个图章中的 {1} 个。</translation>
    </message>
    <message>
        <source>states</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>the angles between atoms</source>
        <translation>原子间的键角</translation>
    </message>
    <message>
        <source>electric charges</source>
        <translation>电荷</translation>
    </message>
    <message>
        <source>{0} atoms are too many for each to feel every charge. Set coulomb.cutoff.</source>
        <translation>{0} 个原子太多，无法让每个原子感受所有电荷。请设置 coulomb.cutoff。</translation>
    </message>
    <message>
        <source>a periodic box less than twice as large as coulomb.cutoff</source>
        <translation>小于 coulomb.cutoff 两倍的周期性盒子</translation>
    </message>
    <message>
        <source>more than {0} charged species under a coulomb.cutoff</source>
        <translation>设有 coulomb.cutoff 时超过 {0} 个带电种类</translation>
    </message>
    <message>
        <source>a protocol that switches on Coulomb&apos;s force without a cutoff</source>
        <translation>开启无截断库仑力的流程</translation>
    </message>
    <message>
        <source>a formula that differs among more than {0} species</source>
        <translation>在超过 {0} 个种类之间有所不同的公式</translation>
    </message>
    <message>
        <source>a force that two species do not return to each other</source>
        <translation>两个种类之间不对等的力</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>A law of your own. Type an energy or a force, and watch it act as you type. Each name in it becomes a slider.</source>
        <translation>你自己的定律。输入能量或力，边输入边看效果。其中的每个名称都会变成滑块。</translation>
    </message>
    <message>
        <source>A reaction has one measurement, as in reactions.0.count.</source>
        <translation>反应只有一种测量量，例如 reactions.0.count。</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} reactions, numbered from 0.</source>
        <translation>无法测量 {0}：场景有 {1} 条反应，从 0 开始编号。</translation>
    </message>
    <message>
        <source>A chart holds at most {0} curves.</source>
        <translation>一个图表最多容纳 {0} 条曲线。</translation>
    </message>
    <message>
        <source>The force that the sample carries between a group&apos;s pinned atoms and other pinned ones. It is 0 once the sample has parted.</source>
        <translation>样品在某组的固定原子与其他固定原子之间承受的力。样品断开后为 0。</translation>
    </message>
    <message>
        <source>On a group&apos;s pinned atoms. It includes the friction of a thermostat on all that they tow.</source>
        <translation>作用在组内固定原子上的力，包括恒温器对它们所拖动的一切产生的摩擦力。</translation>
    </message>
    <message>
        <source>Angle energy</source>
        <translation>键角能</translation>
    </message>
    <message>
        <source>The part of the potential energy that angles hold.</source>
        <translation>势能中由键角储存的部分。</translation>
    </message>
    <message>
        <source>Radius of gyration</source>
        <translation>回转半径</translation>
    </message>
    <message>
        <source>The root mean square distance of the atoms from their middle.</source>
        <translation>原子到其中心的均方根距离。</translation>
    </message>
    <message>
        <source>Linked molecules</source>
        <translation>连接而成的分子</translation>
    </message>
    <message>
        <source>The molecules that links hold together, however near others come.</source>
        <translation>由连接维系的分子，与其他原子靠得多近无关。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>The molecules that contain a group&apos;s species, linked as they are in the group, and have at most twice its atoms.</source>
        <translation>含有某个组的各种类、连接方式与该组相同，且原子数不超过其两倍的分子。</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>How often the rules have fired so far.</source>
        <translation>各规则迄今触发的次数。</translation>
    </message>
    <message>
        <source>Load along x</source>
        <translation>x 方向的载荷</translation>
    </message>
    <message>
        <source>Load along y</source>
        <translation>y 方向的载荷</translation>
    </message>
    <message>
        <source>Angle at rest</source>
        <translation>平衡键角</translation>
    </message>
    <message>
        <source>The angle at the middle atom. Left unset, it is the present one.</source>
        <translation>中间原子处的角度。未设置时取当前角度。</translation>
    </message>
    <message>
        <source>The torque for each radian by which the angle is bent.</source>
        <translation>键角每弯曲一弧度产生的力矩。</translation>
    </message>
    <message>
        <source>Further curves</source>
        <translation>其他曲线</translation>
    </message>
    <message>
        <source>Further values of y, or for a distribution of &quot;of&quot;, between commas. There, all stands for all atoms.</source>
        <translation>y 的其他取值（对分布而言是 &quot;of&quot; 的其他取值），用逗号分隔。其中 all 表示所有原子。</translation>
    </message>
    <message>
        <source>Each point is drawn as the mean of so many neighbouring ones.</source>
        <translation>每个点画为这么多个相邻点的平均值。</translation>
    </message>
    <message>
        <source>Atoms up to this many links apart do not feel each other&apos;s pair force. It holds under Lennard-Jones, Morse, soft discs and formulas.</source>
        <translation>相隔不超过这么多个连接的原子之间没有对力。适用于 Lennard-Jones、Morse、软圆盘和公式。</translation>
    </message>
    <message>
        <source>Electric charge</source>
        <translation>电荷量</translation>
    </message>
    <message>
        <source>Like charges repel each other, and unlike ones attract.</source>
        <translation>同种电荷相斥，异种电荷相吸。</translation>
    </message>
    <message>
        <source>The energy of two unit charges at a distance of 1.</source>
        <translation>两个单位电荷相距为 1 时的能量。</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Over this distance the energy fades by a further factor of e, as it does in salt water. Left unset, there is no screening.</source>
        <translation>每经过这段距离，能量额外衰减为 1/e，如同在盐水中。未设置时没有屏蔽。</translation>
    </message>
    <message>
        <source>Force and energy fall smoothly to 0 at this distance. Left unset, every pair counts, except in a periodic box.</source>
        <translation>力和能量在此距离处平滑降为 0。未设置时每一对都计入，周期性盒子除外。</translation>
    </message>
    <message>
        <source>The column {0} cannot hold {1}.</source>
        <translation>列 {0} 无法容纳 {1}。</translation>
    </message>
    <message>
        <source>The atoms have no column &quot;{0}&quot; that could be changed.</source>
        <translation>原子没有可更改的列“{0}”。</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>公式为空。</translation>
    </message>
    <message>
        <source>The formula itself comes first, without a name and an equals sign. Definitions follow it after semicolons.</source>
        <translation>先写公式本身，不带名称和等号。定义写在其后，用分号隔开。</translation>
    </message>
    <message>
        <source>A semicolon must be followed by a definition, such as q = 1/r.</source>
        <translation>分号后必须是定义，例如 q = 1/r。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has a meaning already. Choose another name.</source>
        <translation>“{0}”已有含义。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined twice.</source>
        <translation>“{0}”被定义了两次。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is defined in terms of itself.</source>
        <translation>“{0}”的定义用到了它自身。</translation>
    </message>
    <message>
        <source>A semicolon is missing before &quot;{0}&quot;.</source>
        <translation>“{0}”之前缺少分号。</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>A comma only parts the values of a function. Write a number with a point, as in 0.5.</source>
        <translation>逗号只用于分隔函数的参数。数字请用小数点，如 0.5。</translation>
    </message>
    <message>
        <source>Write == to compare, and put a semicolon before a definition.</source>
        <translation>比较请写 ==，定义之前请加分号。</translation>
    </message>
    <message>
        <source>An operator such as * is missing before &quot;{0}&quot;.</source>
        <translation>“{0}”之前缺少 * 之类的运算符。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Multiply them, as in (a &lt; r)*(r &lt; b).</source>
        <translation>比较不能连写。请把它们相乘，如 (a &lt; r)*(r &lt; b)。</translation>
    </message>
    <message>
        <source>A formula may be nested at most {0} levels deep.</source>
        <translation>公式最多可嵌套 {0} 层。</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>末尾缺少数字或名称。</translation>
    </message>
    <message>
        <source>A number or a name is missing before &quot;{0}&quot;.</source>
        <translation>“{0}”之前缺少数字或名称。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号没有闭合。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no function. Did you mean &quot;{1}&quot;, or is a * missing?</source>
        <translation>“{0}”不是函数。是否想输入“{1}”，或者漏了 *？</translation>
    </message>
    <message>
        <source>The number of values for &quot;{0}&quot; must be {1}, and is {2}.</source>
        <translation>“{0}”的参数个数应为 {1}，实际为 {2}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is a function, and needs brackets after it.</source>
        <translation>“{0}”是函数，后面需要括号。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no trait of an atom. Did you mean &quot;{1}&quot;?</source>
        <translation>“{0}”不是原子的属性。是否想输入“{1}”？</translation>
    </message>
    <message>
        <source>A formula may have at most {0} parameters.</source>
        <translation>公式最多可有 {0} 个参数。</translation>
    </message>
    <message>
        <source>Yukawa</source>
        <translation>汤川势</translation>
    </message>
    <message>
        <source>Buckingham</source>
        <translation>白金汉势</translation>
    </message>
    <message>
        <source>Gaussian core</source>
        <translation>高斯核</translation>
    </message>
    <message>
        <source>Square shoulder</source>
        <translation>方肩势</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>双势阱</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>Write a power as r^2.</source>
        <translation>乘方请写成 r^2。</translation>
    </message>
    <message>
        <source>A formula cannot hold &quot;{0}&quot;.</source>
        <translation>公式中不能含有“{0}”。</translation>
    </message>
    <message>
        <source>A formula cannot hold this character.</source>
        <translation>公式中不能含有此字符。</translation>
    </message>
    <message>
        <source>A formula may have at most {0} characters.</source>
        <translation>公式最多可有 {0} 个字符。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no number that can be used.</source>
        <translation>“{0}”不是可用的数字。</translation>
    </message>
    <message>
        <source>law.energy gives &quot;{0}&quot; and &quot;{1}&quot; different energies with each other. Treat _i and _j alike, or write it as a force.</source>
        <translation>law.energy 使“{0}”和“{1}”彼此之间的能量不相等。请对 _i 和 _j 一视同仁，或改写成力。</translation>
    </message>
    <message>
        <source>law.ranges.{0} must have its lower end first.</source>
        <translation>law.ranges.{0} 必须先写下限。</translation>
    </message>
    <message>
        <source>A parameter of the formula.</source>
        <translation>公式的一个参数。</translation>
    </message>
    <message>
        <source>Range of {0}</source>
        <translation>{0} 的范围</translation>
    </message>
    <message>
        <source>The span of its slider, and of rolling and breeding.</source>
        <translation>其滑块以及随机生成和繁育的取值范围。</translation>
    </message>
    <message>
        <source>law.{0}, at {1}: {2}</source>
        <translation>law.{0}，{1}：{2}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no value in law.parameters. Did you mean &quot;{1}&quot;?</source>
        <translation>“{0}”在 law.parameters 中没有值。是否想输入“{1}”？</translation>
    </message>
    <message>
        <source>The energy of two atoms at the distance r, as a formula.</source>
        <translation>相距 r 的两个原子的能量，以公式表示。</translation>
    </message>
    <message>
        <source>In place of an energy, the force toward the partner, as a formula.</source>
        <translation>代替能量：指向对方的力，以公式表示。</translation>
    </message>
    <message>
        <source>law.parameters has &quot;{0}&quot;, which cannot be the name of a parameter.</source>
        <translation>law.parameters 含有“{0}”，它不能用作参数名。</translation>
    </message>
    <message>
        <source>Names on atoms</source>
        <translation>原子上的名称</translation>
    </message>
    <message>
        <source>Writes the species on each atom that is large enough. A symbol is a name of up to three letters, or else a letter that stands for the name.</source>
        <translation>在每个足够大的原子上写出种类。符号是不超过三个字母的名称，否则是代表该名称的一个字母。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Whole names</source>
        <translation>完整名称</translation>
    </message>
    <message>
        <source>State numbers</source>
        <translation>状态数字</translation>
    </message>
    <message>
        <source>Writes each atom&apos;s state on it, where there is room.</source>
        <translation>空间足够时，在每个原子上写出其状态。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but 0</source>
        <translation>除 0 以外</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>How long the flash of a reaction takes to fade. With 0, there is none.</source>
        <translation>反应的闪光消退所需的时间。为 0 时没有闪光。</translation>
    </message>
    <message>
        <source>A protocol cannot change the formula itself. Let it change one of the formula&apos;s parameters.</source>
        <translation>流程不能修改公式本身。请让它修改公式的某个参数。</translation>
    </message>
    <message>
        <source>The species that this atom must have. Left unset, any.</source>
        <translation>此原子必须属于的种类。不设置则为任意种类。</translation>
    </message>
    <message>
        <source>The state that this atom must have. Left unset, any.</source>
        <translation>此原子必须处于的状态。不设置则为任意状态。</translation>
    </message>
    <message>
        <source>The species that it gets. Left unset, it stays.</source>
        <translation>它将变成的种类。不设置则保持不变。</translation>
    </message>
    <message>
        <source>The state that it gets. Left unset, it stays.</source>
        <translation>它将变成的状态。不设置则保持不变。</translation>
    </message>
    <message>
        <source>One atom alone</source>
        <translation>单个原子</translation>
    </message>
    <message>
        <source>Only the first atom takes part, as in a decay.</source>
        <translation>只有第一个原子参与，如同衰变。</translation>
    </message>
    <message>
        <source>First species</source>
        <translation>第一个的种类</translation>
    </message>
    <message>
        <source>First state</source>
        <translation>第一个的状态</translation>
    </message>
    <message>
        <source>Second species</source>
        <translation>第二个的种类</translation>
    </message>
    <message>
        <source>Second state</source>
        <translation>第二个的状态</translation>
    </message>
    <message>
        <source>Of one species</source>
        <translation>同一种类</translation>
    </message>
    <message>
        <source>The two atoms must have the same species.</source>
        <translation>两个原子必须属于同一种类。</translation>
    </message>
    <message>
        <source>Linked before</source>
        <translation>反应前已连接</translation>
    </message>
    <message>
        <source>Whether the two must be linked, or must not be. Linked atoms react at any distance.</source>
        <translation>两者必须已连接，还是必须未连接。已连接的原子在任何距离都能反应。</translation>
    </message>
    <message>
        <source>First species after</source>
        <translation>第一个反应后的种类</translation>
    </message>
    <message>
        <source>First state after</source>
        <translation>第一个反应后的状态</translation>
    </message>
    <message>
        <source>Second species after</source>
        <translation>第二个反应后的种类</translation>
    </message>
    <message>
        <source>Second state after</source>
        <translation>第二个反应后的状态</translation>
    </message>
    <message>
        <source>Linked after</source>
        <translation>反应后连接</translation>
    </message>
    <message>
        <source>Whether the two are linked afterwards. Left unset, that stays.</source>
        <translation>两者在反应后是否连接。不设置则保持不变。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The probability that it happens, in each step in which it can.</source>
        <translation>在每个可能发生的步中，它发生的概率。</translation>
    </message>
    <message>
        <source>How near the two must come. Left unset, 1.2 times their distance at rest.</source>
        <translation>两者必须靠得多近。不设置则为其平衡距离的 1.2 倍。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>能垒</translation>
    </message>
    <message>
        <source>The two must approach with this much energy along their line. An atom alone must have it as kinetic energy.</source>
        <translation>两者沿连线相互靠近时必须具有这么多能量。单个原子则必须具有这么多动能。</translation>
    </message>
    <message>
        <source>Balance the energy</source>
        <translation>平衡能量</translation>
    </message>
    <message>
        <source>The atoms&apos; motion pays for the change of potential energy, and gains the heat. What cannot be paid for does not happen.</source>
        <translation>原子的运动支付势能的变化，并获得反应热。支付不起的反应不会发生。</translation>
    </message>
    <message>
        <source>Heat of reaction</source>
        <translation>反应热</translation>
    </message>
    <message>
        <source>With a balance, the total energy rises by this each time.</source>
        <translation>平衡能量时，总能量每次增加这么多。</translation>
    </message>
    <message>
        <source>Link&apos;s length</source>
        <translation>连接的长度</translation>
    </message>
    <message>
        <source>The length of the new spring. Left unset, the atoms&apos; distance at rest.</source>
        <translation>新弹簧的长度。不设置则为原子的平衡距离。</translation>
    </message>
    <message>
        <source>Link&apos;s stiffness</source>
        <translation>连接的刚度</translation>
    </message>
    <message>
        <source>The stiffness of the new spring.</source>
        <translation>新弹簧的刚度。</translation>
    </message>
    <message>
        <source>reactions.{0}.range is {1:.6g}, which is too far for exact forces. Lower it to {2:.6g} or less.</source>
        <translation>reactions.{0}.range 为 {1:.6g}，太远，无法精确计算力。请降到 {2:.6g} 或以下。</translation>
    </message>
    <message>
        <source>reactions.{0}.{1} is {2}, but the last species is number {3}.</source>
        <translation>reactions.{0}.{1} 为 {2}，但最后一个种类的编号是 {3}。</translation>
    </message>
    <message>
        <source>{0} in state {1}</source>
        <translation>状态为 {1} 的{0}</translation>
    </message>
    <message>
        <source>state {0}</source>
        <translation>状态 {0}</translation>
    </message>
    <message>
        <source>coulomb.cutoff is too long for exact forces. Lower it to {0:.6g} or less, or leave it unset.</source>
        <translation>coulomb.cutoff 过长，无法精确计算力。请降至 {0:.6g} 或以下，或不设置。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>Membrane</source>
        <translation>半透膜</translation>
    </message>
    <message>
        <source>Heated wall</source>
        <translation>加热墙</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>测量区</translation>
    </message>
    <message>
        <source>Obstacle {0}</source>
        <translation>障碍物 {0}</translation>
    </message>
    <message>
        <source>pressure probes</source>
        <translation>压力探针</translation>
    </message>
    <message>
        <source>Fence {0}</source>
        <translation>围栏 {0}</translation>
    </message>
    <message>
        <source>shapes and lines that are only drawn</source>
        <translation>仅用于显示的形状和线条</translation>
    </message>
    <message>
        <source>Electric field {0}</source>
        <translation>电场 {0}</translation>
    </message>
    <message>
        <source>The dielectric weakens both the force and the energy of the electric fields. In Concord&apos;s program it weakens only the force.</source>
        <translation>电介质同时削弱电场的力和能量。在 Concord 的程序中它只削弱力。</translation>
    </message>
    <message>
        <source>Restraint {0}</source>
        <translation>约束 {0}</translation>
    </message>
    <message>
        <source>{0}, friction {1:.4g}</source>
        <translation>{0}，摩擦 {1:.4g}</translation>
    </message>
    <message>
        <source>The CPU makes the steps while the scene has a piston, or has obstacles together with rods or with a law that moves atoms several times in a step.</source>
        <translation>当场景中有活塞，或障碍物与杆并存，或障碍物与每步多次移动原子的模型并存时，由 CPU 计算各步。</translation>
    </message>
    <message>
        <source>{0}shape is {1}, so {0}{1} must be given.</source>
        <translation>{0}shape 是 {1}，因此必须给出 {0}{1}。</translation>
    </message>
    <message>
        <source>{0}shape is {1}, but the library and the Python module can neither set type nor read pictures. Turn the fill into atoms with &quot;atomarium convert SCENE OUT.atoms&quot;, and open that file.</source>
        <translation>{0}shape 是 {1}，但程序库和 Python 模块既不能排字也不能读取图片。请用“atomarium convert SCENE OUT.atoms”把填充变成原子，再打开那个文件。</translation>
    </message>
    <message>
        <source>{0}{1} is blank, so there is nothing to fill.</source>
        <translation>{0}{1} 是空白的，没有可填充的内容。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The words whose letters are filled.</source>
        <translation>要填充其字形的文字。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The family of the letters, which are bold. Left empty, a plain one.</source>
        <translation>文字的字体族，文字为粗体。留空则用普通字体。</translation>
    </message>
    <message>
        <source>The picture&apos;s file, seen from the scene&apos;s folder. Each atom gets the species that is nearest in colour.</source>
        <translation>图片文件，路径从场景所在文件夹算起。每个原子取颜色最接近的种类。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>The picture&apos;s colour that stays empty. Left unset, that of its four corners, unless a species has it.</source>
        <translation>图片中保持空白的颜色。未设置时取四个角的颜色，除非某个种类就是这种颜色。</translation>
    </message>
    <message>
        <source>The width of a rectangle, or the most for a text or a picture.</source>
        <translation>矩形的宽度，或文字、图片的最大宽度。</translation>
    </message>
    <message>
        <source>The height of a rectangle, or the most for a text or a picture.</source>
        <translation>矩形的高度，或文字、图片的最大高度。</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>电场</translation>
    </message>
    <message>
        <source>These rules belong to the law {0}, and the scene has {1}.</source>
        <translation>这些规则属于模型 {0}，而场景使用的是 {1}。</translation>
    </message>
    <message>
        <source>recall is {0}, but the shelf has {1} entries, counted from 0.</source>
        <translation>recall 为 {0}，但规则架只有 {1} 项（从 0 开始计数）。</translation>
    </message>
    <message>
        <source>The goal &quot;{0}&quot; needs a number after its equals sign.</source>
        <translation>目标“{0}”的等号后面需要一个数。</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>How often a body splits into two that both last.</source>
        <translation>一个个体分裂成两个且都能存续的频率。</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>新颖性</translation>
    </message>
    <message>
        <source>How unlike all the worlds tried so far it behaves.</source>
        <translation>其行为与此前尝试过的所有世界有多不同。</translation>
    </message>
    <message>
        <source>Unknown goal &quot;{0}&quot;. There are {1}, and the measurements. {2}</source>
        <translation>未知目标“{0}”。可用的有 {1}，以及各测量量。{2}</translation>
    </message>
    <message>
        <source>{0} needs as many values of y, and of error, as of x.</source>
        <translation>{0} 的 y 和 error 必须与 x 的值一样多。</translation>
    </message>
    <message>
        <source>{0}.law.name is missing.</source>
        <translation>缺少 {0}.law.name。</translation>
    </message>
    <message>
        <source>strain_origin.{0} is missing.</source>
        <translation>缺少 strain_origin.{0}。</translation>
    </message>
    <message>
        <source>strain_origin needs a number in x and one in y for each id.</source>
        <translation>strain_origin 的每个 id 都需要在 x 和 y 中各有一个数。</translation>
    </message>
    <message>
        <source>All of {0} must have the same number of strips.</source>
        <translation>{0} 的所有条目必须有相同数量的条带。</translation>
    </message>
    <message>
        <source>Coulomb&apos;s force follows the slope of the dielectric, so that energy is kept. Concord&apos;s program leaves that slope out, and pulls close charges less.</source>
        <translation>库仑力计入了介电常数的斜率，因此能量守恒。Concord 的程序略去了这一斜率，对近处电荷的作用较弱。</translation>
    </message>
    <message>
        <source>The heat bath&apos;s {0:.4g} K count the pinned atoms too, so the free ones are kept at {1:.4g} K.</source>
        <translation>热浴的 {0:.4g} K 把固定的原子也计算在内，因此自由原子保持在 {1:.4g} K。</translation>
    </message>
    <message>
        <source>The words of the text boxes are in the notes.</source>
        <translation>文本框中的文字已放入说明。</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>chemical reactions</source>
        <translation>化学反应</translation>
    </message>
    <message>
        <source>light and excited states</source>
        <translation>光和激发态</translation>
    </message>
    <message>
        <source>the solvent&apos;s force</source>
        <translation>溶剂的作用力</translation>
    </message>
    <message>
        <source>the key &quot;{0}&quot;</source>
        <translation>键“{0}”</translation>
    </message>
    <message>
        <source>The file is one of Concord&apos;s interactives, which only names its models. Open the file that stands under models.url in it.</source>
        <translation>该文件是 Concord 的交互页面，只列出了模型的名称。请打开其中 models.url 所指的文件。</translation>
    </message>
    <message>
        <source>Of Concord&apos;s models, only those of the type md2d can be read.</source>
        <translation>Concord 的模型中，只能读取 md2d 类型的。</translation>
    </message>
    <message>
        <source>The import leaves out: {0}.</source>
        <translation>导入时略去了：{0}。</translation>
    </message>
    <message>
        <source>Molecular Workbench model</source>
        <translation>Molecular Workbench 模型</translation>
    </message>
    <message>
        <source>Element {0}</source>
        <translation>元素 {0}</translation>
    </message>
    <message>
        <source>the special forces between amino acids</source>
        <translation>氨基酸之间的特殊作用力</translation>
    </message>
    <message>
        <source>the forces of pairs with a positive epsilon</source>
        <translation>epsilon 为正的原子对之间的力</translation>
    </message>
    <message>
        <source>The atoms have {0} mixes of element, charge and friction, but a scene holds at most {1} species.</source>
        <translation>这些原子有 {0} 种元素、电荷和摩擦的组合，但一个场景最多容纳 {1} 个种类。</translation>
    </message>
    <message>
        <source>The model has no atoms. The script of its interactive may have added them.</source>
        <translation>该模型没有原子。它们可能是由其交互页面的脚本添加的。</translation>
    </message>
    <message>
        <source>The model&apos;s invisible atoms are shown.</source>
        <translation>模型中不可见的原子会被显示。</translation>
    </message>
    <message>
        <source>bonds that name one atom twice</source>
        <translation>两次指向同一原子的键</translation>
    </message>
    <message>
        <source>Angles of more than 180° were made straight.</source>
        <translation>大于 180° 的角已改为平角。</translation>
    </message>
    <message>
        <source>{0}.{1} has {2} values, but {0}.{3} has {4}.</source>
        <translation>{0}.{1} 有 {2} 个值，但 {0}.{3} 有 {4} 个。</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>缺少 {0}。</translation>
    </message>
    <message>
        <source>{0} is {1}, but there are {2} to choose from, counted from 0.</source>
        <translation>{0} 为 {1}，但可选的共有 {2} 个，从 0 开始计数。</translation>
    </message>
    <message>
        <source>{0} is &quot;{1}&quot;, but must be one of {2}.</source>
        <translation>{0} 为“{1}”，但必须是 {2} 之一。</translation>
    </message>
    <message>
        <source>Number {0}</source>
        <translation>第 {0} 个数</translation>
    </message>
    <message>
        <source>A model of Hunar&apos;s Particle Life has 37 numbers, and this file has {0} values.</source>
        <translation>Hunar 的 Particle Life 模型有 37 个数，而此文件有 {0} 个值。</translation>
    </message>
    <message>
        <source>A model has no positions, so the particles start at random in a square of 800.</source>
        <translation>模型不含位置，因此粒子随机分布在边长 800 的正方形内。</translation>
    </message>
    <message>
        <source>Only a scene under the law hunar with at most four species is such a model.</source>
        <translation>只有使用 hunar 定律且最多四个种类的场景才是这样的模型。</translation>
    </message>
    <message>
        <source>A model keeps the two matrices, the counts and the viscosity, and no positions, names, colours or box.</source>
        <translation>模型保留两个矩阵、数量和黏度，不保留位置、名称、颜色和盒子。</translation>
    </message>
    <message>
        <source>A model always makes 16 passes in the original&apos;s order, so it moves differently from this scene.</source>
        <translation>模型总是按原程序的顺序做 16 遍，因此其运动与此场景不同。</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life model</source>
        <translation>Hunar 的 Particle Life 模型</translation>
    </message>
    <message>
        <source>propulsion</source>
        <translation>推进力</translation>
    </message>
    <message>
        <source>sources and fields</source>
        <translation>源与场</translation>
    </message>
    <message>
        <source>The format {0} can be read, but not written.</source>
        <translation>格式 {0} 只能读取，不能写入。</translation>
    </message>
    <message>
        <source>The scene has too many thermostats for the GPU.</source>
        <translation>场景中的恒温器对 GPU 来说太多了。</translation>
    </message>
    <message>
        <source>zones with a thermostat</source>
        <translation>带恒温器的测量区</translation>
    </message>
    <message>
        <source>Hunar&apos;s Particle Life</source>
        <translation>Hunar 的 Particle Life</translation>
    </message>
    <message>
        <source>Hunar Ahmad&apos;s colours, which pull or push with a steady force, each pair within a radius of its own. It opens his model files.</source>
        <translation>Hunar Ahmad 的颜色粒子，以恒定的力相吸或相斥，每一对都有自己的半径。可打开他的模型文件。</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is 80.</source>
        <translation>行种类能看到列种类的距离。空单元格为 80。</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>黏度</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle loses in each pass. A step gives it one pass for each species.</source>
        <translation>粒子在每一遍中损失的速度比例。每步中，每个种类对应一遍。</translation>
    </message>
    <message>
        <source>Order of passes</source>
        <translation>各遍的顺序</translation>
    </message>
    <message>
        <source>Each species sees its own kind first, and then the others. In the original, the fourth sees the third first and itself last.</source>
        <translation>每个种类先看同类，再看其他种类。在原程序中，第四种先看第三种，最后看自己。</translation>
    </message>
    <message>
        <source>Own kind first</source>
        <translation>同类优先</translation>
    </message>
    <message>
        <source>As in the original</source>
        <translation>同原程序</translation>
    </message>
    <message>
        <source>Range of each pair</source>
        <translation>每对的作用范围</translation>
    </message>
    <message>
        <source>How far the row&apos;s species sees the column&apos;s. An empty cell is the common range.</source>
        <translation>行种类能看到列种类的距离。空单元格为共同的作用范围。</translation>
    </message>
    <message>
        <source>Primordial particles</source>
        <translation>原始粒子</translation>
    </message>
    <message>
        <source>By Schmickl, Stefanec and Crailsheim. Particles only turn toward the more crowded side, and yet make cells that grow and divide.</source>
        <translation>出自 Schmickl、Stefanec 和 Crailsheim。粒子只是转向较拥挤的一侧，却能形成会生长和分裂的细胞。</translation>
    </message>
    <message>
        <source>Turn α</source>
        <translation>转角 α</translation>
    </message>
    <message>
        <source>How far a particle turns to the left in every step.</source>
        <translation>粒子每步向左转的角度。</translation>
    </message>
    <message>
        <source>Turn β</source>
        <translation>转角 β</translation>
    </message>
    <message>
        <source>How far it turns for each neighbour, toward the side that has more of them.</source>
        <translation>每有一个邻居，它就向邻居较多的一侧转这么多。</translation>
    </message>
    <message>
        <source>How far a particle moves along its heading in a step.</source>
        <translation>粒子每步沿其朝向移动的距离。</translation>
    </message>
    <message>
        <source>Vicsek&apos;s flock</source>
        <translation>Vicsek 鸟群</translation>
    </message>
    <message>
        <source>Each particle heads the way its neighbours do, give or take some noise. With little noise, they all fly as one flock.</source>
        <translation>每个粒子都朝邻居的方向前进，略带噪声。噪声小时，它们便结成一群飞行。</translation>
    </message>
    <message>
        <source>Noise η</source>
        <translation>噪声 η</translation>
    </message>
    <message>
        <source>In each step, a particle misses its neighbours&apos; heading by up to half of this, either way.</source>
        <translation>每一步，粒子相对邻居的朝向向任一侧最多偏离此值的一半。</translation>
    </message>
    <message>
        <source>Where the obstacle&apos;s centre is now.</source>
        <translation>障碍物中心现在的位置。</translation>
    </message>
    <message>
        <source>How the obstacle moves now.</source>
        <translation>障碍物现在的运动。</translation>
    </message>
    <message>
        <source>Of the atoms on the obstacle, as the mean since the last measurement.</source>
        <translation>原子对障碍物的力，取自上次测量以来的平均值。</translation>
    </message>
    <message>
        <source>Place along x</source>
        <translation>x 方向的位置</translation>
    </message>
    <message>
        <source>Place along y</source>
        <translation>y 方向的位置</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>x 方向的速度</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>y 方向的速度</translation>
    </message>
    <message>
        <source>Enclosed area</source>
        <translation>封闭面积</translation>
    </message>
    <message>
        <source>Between a bar that spans the box and the wall toward which its force presses. Without a force, that is the bottom or the left wall.</source>
        <translation>横跨盒子的长条与它的力所指向的墙之间的面积。没有力时，取底部或左侧的墙。</translation>
    </message>
    <message>
        <source>The force with which the atoms push it out of the enclosed area, over its length.</source>
        <translation>原子把它推离封闭区域的力，除以它的长度。</translation>
    </message>
    <message>
        <source>&quot;of&quot; must be empty, species.N, groups.N or zones.N.</source>
        <translation>&quot;of&quot; 必须为空，或是 species.N、groups.N 或 zones.N。</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. An obstacle has {1}.</source>
        <translation>未知测量量“{0}”。障碍物有 {1}。</translation>
    </message>
    <message>
        <source>Unknown measurement &quot;{0}&quot;. There are {1}. Most can follow species.N., groups.N. or zones.N.</source>
        <translation>未知测量量“{0}”。可用的有 {1}。大多数可以跟在 species.N.、groups.N. 或 zones.N. 之后。</translation>
    </message>
    <message>
        <source>{0} is measured for the whole scene or a zone only.</source>
        <translation>{0} 只能对整个场景或一个测量区测量。</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{1} 受到的{0}</translation>
    </message>
    <message>
        <source>Cannot measure {0}: the scene has {1} obstacles and {2} zones, numbered from 0.</source>
        <translation>无法测量 {0}：场景有 {1} 个障碍物和 {2} 个测量区，从 0 开始编号。</translation>
    </message>
    <message>
        <source>From the virial in a zone or a periodic box, and else from the force on the walls.</source>
        <translation>在测量区或周期性盒子中由位力求得，否则由墙所受的力求得。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>That of the box, or of a zone&apos;s part inside it.</source>
        <translation>盒子的面积，或测量区在盒内部分的面积。</translation>
    </message>
    <message>
        <source>Atoms over the area of the box or the zone.</source>
        <translation>原子数除以盒子或测量区的面积。</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>The atoms that have more or fewer than six Voronoi neighbours. Those at a surface do not count.</source>
        <translation>Voronoi 邻居多于或少于六个的原子。表面上的不计。</translation>
    </message>
    <message>
        <source>Dislocations</source>
        <translation>位错</translation>
    </message>
    <message>
        <source>The pairs of an atom with five Voronoi neighbours and one with seven. A grain boundary is a row of them.</source>
        <translation>由有五个 Voronoi 邻居的原子和有七个的原子组成的对。晶界就是一排这样的对。</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>晶粒</translation>
    </message>
    <message>
        <source>The pieces of hexagonal crystal of 20 atoms or more, within which the rows run one way to within 5°.</source>
        <translation>至少含 20 个原子的六角晶体块，其中各行方向相差不超过 5°。</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>应力</translation>
    </message>
    <message>
        <source>How hard the atoms are squeezed, or if negative, pulled. The mean over a periodic box is the pressure.</source>
        <translation>原子受挤压的程度，负值表示受拉。周期盒子内的平均值就是压强。</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>应变</translation>
    </message>
    <message>
        <source>The mean share by which an atom&apos;s surroundings have been stretched or squeezed since the look&apos;s step for strain.</source>
        <translation>自外观中设定的应变起始步以来，原子周围被拉伸或压缩的平均比例。</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>拥挤度</translation>
    </message>
    <message>
        <source>The mean number of atoms within the law&apos;s reach of one.</source>
        <translation>一个原子在定律作用范围内的平均原子数。</translation>
    </message>
    <message>
        <source>Vicsek&apos;s order: 1 if all atoms head the same way, and near 0 if they head every way. Atoms without a heading count by their motion.</source>
        <translation>Vicsek 序参量：所有原子朝向相同时为 1，朝向杂乱时接近 0。没有朝向的原子按其运动方向计。</translation>
    </message>
    <message>
        <source>{0} is the wrong kind of unit here. Use one like {1}.</source>
        <translation>{0} 不是这里所需的单位类型。请使用 {1} 之类的单位。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a known unit. Use one like {1}.</source>
        <translation>“{0}”不是已知的单位。请使用 {1} 之类的单位。</translation>
    </message>
    <message>
        <source>This takes a plain number, without &quot;{0}&quot;.</source>
        <translation>这里只接受纯数字，不带“{0}”。</translation>
    </message>
    <message>
        <source>The scene has reduced units, so it cannot take &quot;{0}&quot;. Choose real units first, or give a plain number.</source>
        <translation>场景使用约化单位，因此不能接受“{0}”。请先选择真实单位，或输入纯数字。</translation>
    </message>
    <message>
        <source>That is too large a number.</source>
        <translation>这个数太大了。</translation>
    </message>
    <message>
        <source>A periodic box grows and shrinks to hold this pressure. Left unset, it keeps its size.</source>
        <translation>周期性盒子通过胀缩来保持这个压强。不设置则它的大小不变。</translation>
    </message>
    <message>
        <source>About how long it takes to reach the pressure.</source>
        <translation>达到该压强大约需要的时间。</translation>
    </message>
    <message>
        <source>The law {0} has no pressure that a barostat could hold. Leave barostat.pressure unset.</source>
        <translation>模型 {0} 没有可供恒压器保持的压强。请不要设置 barostat.pressure。</translation>
    </message>
    <message>
        <source>A barostat needs a periodic box without obstacles. Leave barostat.pressure unset, and hold the pressure with a piston.</source>
        <translation>恒压器需要没有障碍物的周期性盒子。请不要设置 barostat.pressure，改用活塞保持压强。</translation>
    </message>
    <message>
        <source>Walls meet the rim</source>
        <translation>墙壁接触边缘</translation>
    </message>
    <message>
        <source>An atom meets a wall with its rim, and not with its centre. That leaves out the atoms on rods.</source>
        <translation>原子以边缘而不是中心接触墙壁。连在杆上的原子除外。</translation>
    </message>
    <message>
        <source>A profile along x or y</source>
        <translation>沿 x 或 y 的剖面</translation>
    </message>
    <message>
        <source>Axes reach zero</source>
        <translation>坐标轴包含零</translation>
    </message>
    <message>
        <source>It shows whether two values are in proportion, and keeps a little noise from filling the chart.</source>
        <translation>这样可以看出两个量是否成正比，少量噪声也不会占满图表。</translation>
    </message>
    <message>
        <source>Profile of</source>
        <translation>剖面量</translation>
    </message>
    <message>
        <source>What is measured in each strip. The temperature leaves out the flow.</source>
        <translation>每个条带中测量的量。温度不计入整体流动。</translation>
    </message>
    <message>
        <source>Flow along x</source>
        <translation>沿 x 的流速</translation>
    </message>
    <message>
        <source>Flow along y</source>
        <translation>沿 y 的流速</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The direction in which the strips follow each other.</source>
        <translation>条带依次排列的方向。</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>条带数</translation>
    </message>
    <message>
        <source>How many strips of equal width the box is cut into.</source>
        <translation>把盒子分成多少个等宽的条带。</translation>
    </message>
    <message>
        <source>Steps to average</source>
        <translation>平均的步数</translation>
    </message>
    <message>
        <source>A profile is the mean over about so many of the latest steps. Left unset, it is that over the second half of what has been recorded.</source>
        <translation>剖面是最近大约这么多步的平均值。不设置时，取已记录部分后半段的平均值。</translation>
    </message>
    <message>
        <source>What the scene shows, and what to try. A line that starts with # is a heading, and one with - or 1. is in a list. Stars make text *stressed* or **bold**.</source>
        <translation>场景展示的内容以及可以尝试的操作。以 # 开头的行是标题，以 - 或 1. 开头的行是列表项。星号使文字变为*斜体*或**粗体**。</translation>
    </message>
    <message>
        <source>Energy offset</source>
        <translation>能量偏移</translation>
    </message>
    <message>
        <source>A constant that is added to the potential energy. It changes no force.</source>
        <translation>加到势能上的常数。它不改变任何力。</translation>
    </message>
    <message>
        <source>What a length, an energy and a mass of 1 stand for. Fields and charts then show real units. Files keep reduced ones.</source>
        <translation>长度、能量和质量的 1 各代表多少。输入框和图表随后显示真实单位。文件仍使用约化单位。</translation>
    </message>
    <message>
        <source>Neon&apos;s</source>
        <translation>氖的单位</translation>
    </message>
    <message>
        <source>Krypton&apos;s</source>
        <translation>氪的单位</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>What a length of 1 stands for.</source>
        <translation>长度 1 代表多少。</translation>
    </message>
    <message>
        <source>Unit of energy</source>
        <translation>能量单位</translation>
    </message>
    <message>
        <source>What an energy of 1 stands for.</source>
        <translation>能量 1 代表多少。</translation>
    </message>
    <message>
        <source>Unit of mass</source>
        <translation>质量单位</translation>
    </message>
    <message>
        <source>What a mass of 1 stands for.</source>
        <translation>质量 1 代表多少。</translation>
    </message>
    <message>
        <source>Opens as a lesson</source>
        <translation>以课程形式打开</translation>
    </message>
    <message>
        <source>The scene opens with just its notes, controls, charts and run buttons.</source>
        <translation>场景打开时只显示说明、控件、图表和运行按钮。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The path of the parameter, such as thermostat.temperature.</source>
        <translation>参数的路径，例如 thermostat.temperature。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>What the control is called. Left empty, it has its parameter&apos;s name.</source>
        <translation>控件的名称。留空则使用其参数的名称。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>The lowest value that it offers.</source>
        <translation>它提供的最小值。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>The highest value that it offers.</source>
        <translation>它提供的最大值。</translation>
    </message>
    <message>
        <source>{0} cannot be a control, which shows one value. Name a number, a switch, a choice or one cell of a matrix.</source>
        <translation>{0} 不能作为控件，因为控件只显示一个值。请指定数字、开关、选项或矩阵的一个单元格。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} controls.</source>
        <translation>一个场景最多容纳 {0} 个控件。</translation>
    </message>
    <message>
        <source>The range of the control for {0} must begin below its end.</source>
        <translation>{0} 的控件范围的起点必须小于终点。</translation>
    </message>
    <message>
        <source>Dielectric</source>
        <translation>介电常数</translation>
    </message>
    <message>
        <source>The energy of distant charges is divided by this, as a solvent between them would. Charges that touch keep nearly all of theirs.</source>
        <translation>远处电荷的能量要除以此值，如同其间有溶剂。相互接触的电荷几乎保留全部能量。</translation>
    </message>
    <message>
        <source>Dielectric range</source>
        <translation>介电范围</translation>
    </message>
    <message>
        <source>The distance at which the dielectric has risen halfway.</source>
        <translation>介电常数上升到一半时的距离。</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>氦</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Nitrogen (N₂)</source>
        <translation>氮 (N₂)</translation>
    </message>
    <message>
        <source>Oxygen (O₂)</source>
        <translation>氧 (O₂)</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>氩</translation>
    </message>
    <message>
        <source>Krypton</source>
        <translation>氪</translation>
    </message>
    <message>
        <source>Xenon</source>
        <translation>氙</translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation>推进力</translation>
    </message>
    <message>
        <source>A force along the atom&apos;s heading. Only friction or a thermostat keeps its speed in bounds.</source>
        <translation>沿原子朝向的力。只有摩擦或恒温器才能限制其速率。</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>How fast the heading wanders: its rotational diffusion constant. An atom keeps its course for a time of about 1 over this.</source>
        <translation>朝向漂移的快慢，即转动扩散常数。原子保持方向的时间约为它的倒数。</translation>
    </message>
    <message>
        <source>A line, a frame and an ellipse are thin fences, with room inside.</source>
        <translation>直线、框和椭圆是细围栏，内部留有空间。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Its width before it is turned.</source>
        <translation>旋转之前的宽度。</translation>
    </message>
    <message>
        <source>Its height before it is turned.</source>
        <translation>旋转之前的高度。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far it is turned, anticlockwise.</source>
        <translation>逆时针旋转的角度。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>The atoms&apos; centres keep this far away. Left unset, it is their radius.</source>
        <translation>原子中心与它保持这个距离。不设置则取原子的半径。</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>允许通过</translation>
    </message>
    <message>
        <source>The species that go through it, which makes it a membrane.</source>
        <translation>能穿过它的种类，这使它成为半透膜。</translation>
    </message>
    <message>
        <source>Atoms leave it at this temperature. Left unset, they just bounce.</source>
        <translation>原子以这个温度离开它。不设置则原子只是弹回。</translation>
    </message>
    <message>
        <source>Left unset, its colour tells what it does.</source>
        <translation>不设置则它的颜色表示它的作用。</translation>
    </message>
    <message>
        <source>Without a mass it keeps this velocity. With one, it starts at it.</source>
        <translation>没有质量时，它保持这个速度。有质量时，这是它的初速度。</translation>
    </message>
    <message>
        <source>With a mass it is a piston, which atoms, gravity and its force move. With 0, they do not.</source>
        <translation>有质量时它是活塞，原子、重力和它的力都能推动它。为 0 时则不能。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>The way in which a piston can move.</source>
        <translation>活塞可以移动的方向。</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>A steady load on a piston.</source>
        <translation>活塞上的恒定载荷。</translation>
    </message>
    <message>
        <source>The force against a piston&apos;s motion is this times its speed.</source>
        <translation>阻碍活塞运动的力等于此值乘以它的速率。</translation>
    </message>
    <message>
        <source>The share of its speed that a piston keeps when it meets a wall or another obstacle.</source>
        <translation>活塞碰到墙或其他障碍物时保留的速率比例。</translation>
    </message>
    <message>
        <source>Pulls like</source>
        <translation>吸引方式</translation>
    </message>
    <message>
        <source>A star&apos;s pull fades with distance, and a spring&apos;s grows.</source>
        <translation>恒星的引力随距离减弱，弹簧的拉力随距离增强。</translation>
    </message>
    <message>
        <source>A star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>A spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Only atom</source>
        <translation>仅限原子</translation>
    </message>
    <message>
        <source>The id of the one atom that it pulls. Left unset, it pulls all.</source>
        <translation>它唯一吸引的原子的编号。不设置则吸引所有原子。</translation>
    </message>
    <message>
        <source>The pull for each unit of distance.</source>
        <translation>每单位距离的拉力。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>场强</translation>
    </message>
    <message>
        <source>The force on an atom in the region is this times its charge.</source>
        <translation>区域内原子所受的力等于此值乘以其电荷。</translation>
    </message>
    <message>
        <source>Voronoi neighbours</source>
        <translation>Voronoi 邻居</translation>
    </message>
    <message>
        <source>Strain since</source>
        <translation>应变起点</translation>
    </message>
    <message>
        <source>The step from which strain is measured. Left unset, it is the step at which strain is first asked for.</source>
        <translation>从这一步开始测量应变。不设置时，为首次需要应变的那一步。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Colours each place by the atoms around it. The temperature leaves out the flow, and a flow has arrows too.</source>
        <translation>按周围的原子为每个位置着色。温度不计入整体流动，流速还带有箭头。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>Map cells</source>
        <translation>分布图格数</translation>
    </message>
    <message>
        <source>How many cells the map has along its longer side. More show finer detail, and more noise. Left unset, it suits the number of atoms.</source>
        <translation>分布图较长一边的格数。越多细节越细，噪声也越大。不设置时随原子数而定。</translation>
    </message>
    <message>
        <source>Map memory</source>
        <translation>分布图记忆</translation>
    </message>
    <message>
        <source>The map is a mean over about so many of the latest steps.</source>
        <translation>分布图是最近大约这么多步的平均值。</translation>
    </message>
    <message>
        <source>Map&apos;s lowest</source>
        <translation>分布图最小值</translation>
    </message>
    <message>
        <source>Map&apos;s highest</source>
        <translation>分布图最大值</translation>
    </message>
    <message>
        <source>Melt</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Near atoms flow together into smooth bodies, across a gap of about this many diameters.</source>
        <translation>邻近的原子汇成光滑的形体，可跨越约这么多个直径的间隙。</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>满幅</translation>
    </message>
    <message>
        <source>Leaves out the box&apos;s outline and the margin around it. A periodic world repeats until it fills the picture.</source>
        <translation>省去盒子的轮廓和周围的留边。周期性世界会重复，直到铺满画面。</translation>
    </message>
    <message>
        <source>Show headings</source>
        <translation>显示朝向</translation>
    </message>
    <message>
        <source>Shows which way each self-propelled atom is heading.</source>
        <translation>显示每个自驱动原子的朝向。</translation>
    </message>
    <message>
        <source>obstacles.{0}.passes has {1}, but the last species is number {2}.</source>
        <translation>obstacles.{0}.passes 中有 {1}，但最后一个种类的编号是 {2}。</translation>
    </message>
    <message>
        <source>The protocol changes {0}, which the barostat does too. Let it change barostat.pressure instead.</source>
        <translation>流程改变了 {0}，而恒压器也会改变它。请改为让它改变 barostat.pressure。</translation>
    </message>
    <message>
        <source>Zone {0}</source>
        <translation>测量区 {0}</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{1} 中的{0}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The step at which the camera arrives.</source>
        <translation>相机到达时的步数。</translation>
    </message>
    <message>
        <source>The middle of the picture.</source>
        <translation>画面的中心。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>The length that the shorter side of the picture shows.</source>
        <translation>画面较短一边所显示的长度。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>The camera comes gently to rest at this shot, and leaves it gently.</source>
        <translation>相机在这个镜头处缓缓停下，再缓缓离开。</translation>
    </message>
    <message>
        <source>Step {0} has a shot already.</source>
        <translation>第 {0} 步已经有镜头了。</translation>
    </message>
    <message>
        <source>A scene holds at most {0} shots.</source>
        <translation>一个场景最多容纳 {0} 个镜头。</translation>
    </message>
    <message>
        <source>shots.{0} and shots.{1} both have step {2}. For a cut, put them one step apart.</source>
        <translation>shots.{0} 和 shots.{1} 的步数都是 {2}。若要切换镜头，请让它们相隔一步。</translation>
    </message>
    <message>
        <source>Viscous drag</source>
        <translation>黏性阻力</translation>
    </message>
    <message>
        <source>The force against such an atom&apos;s motion is this times its speed.</source>
        <translation>阻碍此类原子运动的力等于此值乘以其速率。</translation>
    </message>
    <message>
        <source>{0}, about {1} s left</source>
        <translation>{0}，约剩 {1} 秒</translation>
    </message>
    <message>
        <source>{0}, about {1} min left</source>
        <translation>{0}，约剩 {1} 分钟</translation>
    </message>
    <message>
        <source>{0}, about {1} h {2} min left</source>
        <translation>{0}，约剩 {1} 小时 {2} 分钟</translation>
    </message>
    <message>
        <source>Replaying the steps before the first picture</source>
        <translation>正在重演第一帧之前的各步</translation>
    </message>
    <message>
        <source>Frame {0} of {1}</source>
        <translation>第 {0} 帧，共 {1} 帧</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
    <message>
        <source>No font is at hand here. Turn the fill into atoms with &quot;atomarium convert&quot; first.</source>
        <translation>此处没有可用的字体。请先用“atomarium convert”把填充变成原子。</translation>
    </message>
    <message>
        <source>The font &quot;{0}&quot; is not installed. Leave it out for a plain one.</source>
        <translation>未安装字体“{0}”。不指定则使用普通字体。</translation>
    </message>
    <message>
        <source>No installed font has the letter &quot;{0}&quot;.</source>
        <translation>已安装的字体都没有字符“{0}”。</translation>
    </message>
    <message>
        <source>A fill&apos;s text has at most {0} letters.</source>
        <translation>填充的文字最多 {0} 个字符。</translation>
    </message>
    <message>
        <source>Cannot read the picture {0}: {1}.</source>
        <translation>无法读取图片 {0}：{1}。</translation>
    </message>
    <message>
        <source>There is no picture {0}.</source>
        <translation>没有图片 {0}。</translation>
    </message>
    <message>
        <source>Melted bodies are pixels among the vectors.</source>
        <translation>融合的形体是夹在矢量之间的像素。</translation>
    </message>
</context>
<context>
    <name>atomarium::Thermometer</name>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
</context>
<context>
    <name>atomarium::TimeChart</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Left and right read along the curves, and plus and minus zoom.</source>
        <translation>左右键沿曲线读数，加号和减号缩放。</translation>
    </message>
</context>
<context>
    <name>atomarium::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to go back through the run. Running on from there can be undone.</source>
        <translation>拖动可回看运行过程。从该处继续运行也可以撤销。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Let the camera glide along the shots</source>
        <translation>让相机沿镜头移动</translation>
    </message>
    <message>
        <source>Set a shot: keep this view for this step</source>
        <translation>设置镜头：为这一步保留当前视图</translation>
    </message>
</context>
<context>
    <name>atomarium::ToolBox</name>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>What atoms snap to. Hold Alt to place freely.</source>
        <translation>原子吸附的目标。按住 Alt 可自由放置。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>To atoms</source>
        <translation>到原子</translation>
    </message>
    <message>
        <source>Square grid</source>
        <translation>正方形网格</translation>
    </message>
    <message>
        <source>Hexagonal grid</source>
        <translation>六角网格</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>网格间距</translation>
    </message>
    <message>
        <source>Grid spacing. Left empty, it is the distance at which the current species rests.</source>
        <translation>网格间距。留空则取当前种类的平衡距离。</translation>
    </message>
    <message>
        <source>Next Charge</source>
        <translation>下一个电荷</translation>
    </message>
    <message>
        <source>Turns the atom to be placed, or else the selected ones, by one charge.</source>
        <translation>将待放置的原子（否则是选中的原子）转过一个电荷。</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>旋转 %Ln 个原子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::TrajectoryDialog</name>
    <message>
        <source>Export a Trajectory</source>
        <translation>导出轨迹</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>步数(&amp;T)</translation>
    </message>
    <message>
        <source>Steps &amp;between frames</source>
        <translation>帧间步数(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>The name must end in .xyz, .dump or .stream.</source>
        <translation>文件名必须以 .xyz、.dump 或 .stream 结尾。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>已停止。未写入任何内容。</translation>
    </message>
    <message>
        <source>With each atom&apos;s energy and &amp;group</source>
        <translation>包含每个原子的能量和组(&amp;G)</translation>
    </message>
    <message>
        <source>Two more columns, in extended XYZ and in a LAMMPS dump.</source>
        <translation>在扩展 XYZ 和 LAMMPS dump 中增加两列。</translation>
    </message>
    <message>
        <source>Sh&amp;ows</source>
        <translation>内容(&amp;O)</translation>
    </message>
    <message>
        <source>%1 frames, from step %2 to step %3. The open scene stays where it is.</source>
        <translation>%1 帧，从第 %2 步到第 %3 步。当前场景保持不动。</translation>
    </message>
</context>
<context>
    <name>atomarium::VelocityTool</name>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Drag from an atom or the selection to give it a velocity. Shift: steps of 15°.</source>
        <translation>从原子或所选内容拖出以赋予速度。Shift：按 15° 步进。</translation>
    </message>
    <message numerus="yes">
        <source>Set velocity of %Ln atom(s)</source>
        <translation>
            <numerusform>设置 %Ln 个原子的速度</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::WorldGrid</name>
    <message>
        <source>Candidate %1</source>
        <translation>候选 %1</translation>
    </message>
</context>
</TS>
