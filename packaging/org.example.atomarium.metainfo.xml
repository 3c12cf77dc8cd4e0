<?xml version="1.0" encoding="UTF-8"?>
<!-- An id must be a domain name in reverse. The project has none, so this is a reserved one. -->
<component type="desktop-application">
  <id>org.example.atomarium</id>
  <name>Atomarium</name>
  <summary>Build and run 2D particle worlds</summary>
  <description>
    <p>
      Atomarium is a desktop lab for 2D particle worlds. Build structures atom by atom, run them,
      chart how they heat and cool, and undo anything, runs included.
    </p>
    <p>
      It has Atomic Clusters, molecular dynamics, Clusters, Particle Life, Swarm Chemistry and
      Particle Lenia. Its command line runs, sweeps, converts and renders scenes without a display.
    </p>
  </description>
  <launchable type="desktop-id">atomarium.desktop</launchable>
  <provides>
    <binary>atomarium</binary>
    <mediatype>application/x-atomarium-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
