// The part of SceneTables that holds obstacles and the thermostats of zones.

#include "engine/gpu/scene_tables.h"
#include "engine/physics/obstacles/piece_grid.h"
#include "engine/scene/zone.h"

namespace atomarium::gpu {
namespace {

void appendNumbers(Words& words, std::initializer_list<double> numbers) {
    std::ranges::transform(numbers, std::back_inserter(words), wordOf);
}

void appendPlace(Words& words, const FixedPlace& place) {
    std::ranges::copy(std::bit_cast<std::array<uint32_t, 4>>(place), std::back_inserter(words));
}

/// Walls may glide, so the grid must not end at them.
Box withoutWalls(Box box) {
    for (Boundary* boundary : {&box.boundaryX, &box.boundaryY}) {
        *boundary = *boundary == Boundary::Periodic ? Boundary::Periodic : Boundary::Open;
    }
    return box;
}

} // namespace

void SceneTables::addObstacles(const Setup& setup, const State& state, const Layout& layout) {
    const Solids solids(setup, state);
    Words table;
    size_t scriptEntry = layout.solidEntries;
    for (const Solid& solid : solids.all()) {
        appendPlace(table, layout.lattice.wrappedPlaceOf(solid.motion.place));
        table.push_back(solids.mayMove(solid)
                            ? static_cast<uint32_t>(std::exchange(scriptEntry, scriptEntry + 2))
                            : none);
        table.push_back(wordOf(solid.temperature.value_or(-1)));
        table.push_back(add({}));
        std::ranges::transform(solid.margins, std::back_inserter(words), wordOf);
    }
    constants.set("solids", solids.all().size());
    constants.set("solidTable", add(table));
    constants.set("firstSolidSum", layout.firstSolidSum);

    Words pieces;
    Words firstPieces(solids.all().size());
    uint32_t count = 0;
    for (const bool moving : {true, false}) {
        for (uint32_t i = 0; i < firstPieces.size(); ++i) {
            if (solids.mayMove(solids.all()[i]) != moving) {
                continue;
            }
            firstPieces[i] = count;
            for (const Piece& piece : solids.all()[i].pieces) {
                pieces.push_back(i);
                appendNumbers(pieces, {piece.centre.x, piece.centre.y, piece.along.x, piece.along.y,
                                       piece.half.x, piece.half.y, piece.radius, piece.hole,
                                       piece.extent().x, piece.extent().y});
                ++count;
            }
        }
        constants.set(moving ? "movingPieces" : "pieces", count);
    }
    constants.set("pieceTable", add(pieces));

    PieceGrid grid;
    grid.build(withoutWalls(Box(setup.box)), solids.all(),
               count > 0 ? std::clamp<size_t>(layout.atoms / 2, 16, size_t{1} << 16U) : 1,
               [&](const Solid& solid) { return !solids.mayMove(solid); });
    Words starts{add({})};
    for (size_t cell = 0; cell < grid.size(); ++cell) {
        grid.forEachIn(cell, [&](PieceGrid::Entry entry) {
            words.push_back(firstPieces[entry.solid] + entry.piece);
        });
        starts.push_back(add({}));
    }
    constants.set("gridTable", add(starts));
    constants.set("gridLow", Vec2{grid.x().low, grid.y().low});
    constants.set("gridScale", Vec2{grid.x().cellsPerLength, grid.y().cellsPerLength});
    constants.set("gridCells", std::array{grid.x().cells, grid.y().cells});
    constants.set("gridSlack", grid.slack());
}

void SceneTables::addZones(const Setup& setup, const Layout& layout, uint32_t firstBath) {
    Words table;
    uint32_t count = 0;
    for (const Settings& one : setup.zones) {
        if (governsAtoms(one)) {
            add(thermostatEntry(setup, thermostatOfZone(one), firstBath + count++));
            const Zone zone(one);
            appendPlace(table, layout.lattice.wrappedPlaceOf(zone.centre));
            appendNumbers(table,
                          {zone.half.x, zone.half.y, zone.rectangle ? -1 : zone.innerRadius});
        }
    }
    const auto shift = static_cast<uint32_t>(std::bit_width(firstBath - 1));
    if (std::bit_width(count) + shift + thermostatShift > 32) {
        throw DeviceError(Text::tr("The scene has too many thermostats for the GPU."));
    }
    constants.set("zones", count);
    constants.set("zoneTable", add(table));
    constants.set("firstZoneBath", firstBath);
    constants.set("zoneShift", shift);
}

} // namespace atomarium::gpu
