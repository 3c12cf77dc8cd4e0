<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-atomarium-scene">
    <comment>Atomarium scene</comment>
    <!-- These three are machine-translated. -->
    <comment xml:lang="de">Atomarium-Szene</comment>
    <comment xml:lang="fr">Scène Atomarium</comment>
    <comment xml:lang="zh_CN">Atomarium 场景</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="atomarium"/>
    <glob pattern="*.atoms"/>
  </mime-type>
</mime-info>
