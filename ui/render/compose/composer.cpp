#include "ui/render/compose/composer.h"

#include "ui/render/compose/apparatus_shapes.h"
#include "ui/render/compose/atom_shapes.h"
#include "ui/render/compose/bond_shapes.h"
#include "ui/render/compose/field_haze.h"
#include "ui/render/compose/ground.h"
#include "ui/render/compose/heading_shapes.h"
#include "ui/render/compose/item_shapes.h"
#include "ui/render/compose/legend.h"
#include "ui/render/compose/link_shapes.h"
#include "ui/render/compose/map_shapes.h"
#include "ui/render/compose/molecule_shapes.h"
#include "ui/render/compose/name_labels.h"
#include "ui/render/compose/reaction_shapes.h"
#include "ui/render/melt.h"

namespace atomarium {
namespace {

template <class Shapes>
void addLayer(Drawing& drawing, Shapes shapes) {
    if (!shapes.empty()) {
        drawing.layers.emplace_back(std::move(shapes));
    }
}

Viewport withEdgesOf(const Settings& look, Viewport viewport) {
    viewport.edgeToEdge = look.flag("edge_to_edge");
    return viewport;
}

/// The lines, bonds and links, which lie behind the atoms.
Bands tiesOf(const Scene& scene, const PictureData& pictureData, const Shading& shading,
             const AtomShapes& atoms, const Inks& inks) {
    const Viewport& viewport = atoms.viewport;
    const bool withBonds =
        scene.setup.look.flag("bonds") && atoms.reach * viewport.scale() >= smallestDetailed;
    const size_t ties = pictureData.lines.size() + scene.state.links.size() +
                        (withBonds ? pictureData.bonds.size() : 0);
    // Some cross a periodic edge, and count twice.
    BandList bands(viewport.size, ties + ties / 8);
    addLines(bands, scene, pictureData.lines, shading, viewport);
    if (withBonds) {
        addBonds(bands, scene, pictureData.bonds, atoms.looks, viewport, inks);
    }
    addLinks(bands, scene, viewport, inks);
    addArcs(bands, scene, viewport, inks);
    return bands.take();
}

} // namespace

Drawing Composer::compose(const Scene& scene, const PictureData& pictureData, const Viewport& view,
                          const Inks& inks) {
    const Settings& look = scene.setup.look;
    const Viewport viewport = withEdgesOf(look, view);
    const Box box(scene.setup.box);
    const Shading shading(scene, pictureData);
    Drawing drawing{.size = viewport.size.toSize(),
                    .ground = groundOf(box, viewport, inks),
                    .trails = trails_.follow(scene, shading, viewport),
                    .glow = look.number("glow")};
    if (scene.setup.law->kernel && look.flag("field") && !look.isSet("map")) {
        drawing.haze = hazeOf(scene, viewport, inks);
    }
    AtomShapes atoms = atomShapesOf(scene, shading, viewport, inks);
    const std::vector<Viewport> tiles = tilesOf(viewport, box);
    for (const Viewport& tile : tiles) {
        atoms.viewport = tile;
        addLayer(drawing, tiesOf(scene, pictureData, shading, atoms, inks));
    }
    const double melt = look.number("melt");
    if (melt > 0) {
        atoms.viewport = viewport;
        addLayer(drawing, melted(atoms, melt, tiles));
    }
    for (const Viewport& tile : tiles) {
        atoms.viewport = tile;
        if (melt == 0) {
            addLayer(drawing, atoms);
            addLayer(drawing, headingsOf(atoms, scene.setup));
        }
        if (!look.isSet("names")) { // A name takes the sign's place, and carries it.
            addLayer(drawing, chargeSignsOf(atoms, scene.setup));
        }
        addLayer(drawing, pinsOf(atoms, scene.state.pinned, inks));
        addLayer(drawing, blobsOf(scene, shading, tile));
        addLayer(drawing, flashesOf(scene, atoms, inks));
        addStateNumbers(drawing.labels, scene, atoms, inks);
        addNames(drawing, scene.setup, atoms);
        addObstacles(drawing, scene, tile, inks);
        if (look.flag("items")) {
            addMeasuringZones(drawing, scene, tile, inks);
            addItems(drawing.marks, scene, tile, inks);
        }
    }
    if (look.flag("legend") && !shading.bySpecies()) {
        addLegend(drawing, scene.setup, shading, viewport.unit(), inks);
    }
    map_.follow(scene, viewport);
    if (look.isSet("map")) {
        addMap(drawing, scene.setup, map_, viewport, shading.bySpecies() ? 0 : 1, inks);
    }
    return drawing;
}

std::optional<TrailChange> Composer::trace(const Scene& scene, const PictureData& pictureData,
                                           const Viewport& viewport) {
    map_.follow(scene, withEdgesOf(scene.setup.look, viewport));
    return trails_.follow(scene, Shading(scene, pictureData),
                          withEdgesOf(scene.setup.look, viewport));
}

} // namespace atomarium
