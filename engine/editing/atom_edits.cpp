#include "engine/editing/atom_edits.h"

#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/scene/middle.h"
#include "engine/support/text.h"

#include <algorithm>
#include <map>

namespace atomarium {
namespace {

struct MirrorImage {
    size_t species = 0;
    /// How far round that species has the charge which the original has first.
    double turn = 0;
};

MirrorImage mirrorImage(Setup& setup, size_t species) {
    if (!setup.species[species].has("charges")) {
        return {species};
    }
    const Settings original = setup.species[species];
    Numbers reversed = original.numbers("charges");
    std::reverse(reversed.begin() + 1, reversed.end());
    Settings wanted = original;
    for (size_t offset = 0; offset < setup.species.size(); ++offset) {
        const size_t other = (species + offset) % setup.species.size();
        wanted.set("name", setup.species[other].value("name"));
        wanted.set("color", setup.species[other].value("color"));
        for (size_t shift = 0; shift < reversed.size(); ++shift) {
            Numbers shifted = reversed;
            std::rotate(shifted.begin(), shifted.end() - static_cast<ptrdiff_t>(shift),
                        shifted.end());
            wanted.set("charges", shifted);
            if (wanted == setup.species[other]) {
                return {other, fullTurn * static_cast<double>(shift) /
                                   static_cast<double>(shifted.size())};
            }
        }
    }
    appendSpecies(setup, species);
    setup.species.back().set("name", fillIn(Text::tr("{0} mirrored"), original.text("name")));
    setup.species.back().set("charges", reversed);
    return {setup.species.size() - 1};
}

} // namespace

void editAtoms(State& state, const AtomIds& atoms, FunctionRef<void(Atom&)> change) {
    const std::vector<size_t> indices = state.indicesOf(atoms);
    std::vector<Atom> edited(indices.size());
    for (size_t i = 0; i < indices.size(); ++i) {
        edited[i] = state.atom(indices[i]);
        change(edited[i]);
        if (edited[i].pinned) {
            edited[i].velocity = {};
            edited[i].spin = 0;
        }
    }
    const auto writeBack = [&]<class T>(Column<T>& column, const auto& field) {
        size_t i = 0;
        while (i < indices.size() && column[indices[i]] == static_cast<T>(field(edited[i]))) {
            ++i;
        }
        if (i == indices.size()) {
            return;
        }
        std::vector<T> values = column.toVector();
        for (; i < indices.size(); ++i) {
            values[indices[i]] = static_cast<T>(field(edited[i]));
        }
        column = std::move(values);
    };
    writeBack(state.species, [](const Atom& atom) { return atom.species; });
    writeBack(state.x, [](const Atom& atom) { return atom.position.x; });
    writeBack(state.y, [](const Atom& atom) { return atom.position.y; });
    writeBack(state.vx, [](const Atom& atom) { return atom.velocity.x; });
    writeBack(state.vy, [](const Atom& atom) { return atom.velocity.y; });
    writeBack(state.angle, [](const Atom& atom) { return atom.angle; });
    writeBack(state.spin, [](const Atom& atom) { return atom.spin; });
    writeBack(state.pinned, [](const Atom& atom) { return atom.pinned; });
    if (state.extras.contains(stateColumn) ||
        std::ranges::any_of(edited, [](const Atom& atom) { return atom.state != 0; })) {
        writeBack(state.extras.try_emplace(stateColumn, state.size(), 0.0).first->second,
                  [](const Atom& atom) { return atom.state; });
    }
}

void deleteAtoms(Scene& scene, const AtomIds& atoms) {
    State& state = scene.state;
    const std::vector<size_t> doomed = state.indicesOf(atoms);
    if (doomed.empty()) {
        return;
    }
    std::vector<size_t> kept;
    kept.reserve(state.size() - doomed.size());
    auto next = doomed.begin();
    for (size_t i = 0; i < state.size(); ++i) {
        if (next != doomed.end() && *next == i) {
            ++next;
        } else {
            kept.push_back(i);
        }
    }
    state.keepRows(kept);
    for (NamedGroup& group : scene.setup.groups) {
        group.atoms = without(group.atoms, atoms);
    }
    // Protocols and charts name groups by their numbers.
    if (scene.setup.protocol.empty() && scene.setup.charts.empty()) {
        std::erase_if(scene.setup.groups,
                      [](const NamedGroup& group) { return group.atoms.empty(); });
    }
}

Vec2 centreOf(const Scene& scene, const AtomIds& atoms) {
    const std::vector<size_t> rows = scene.state.indicesOf(atoms);
    return rows.empty() ? Vec2() : middleOfRows(Box(scene.setup.box), scene.state, rows);
}

void moveAtoms(Scene& scene, const AtomIds& atoms, Vec2 offset) {
    if (offset == Vec2() || atoms.empty()) {
        return;
    }
    const Box box(scene.setup.box);
    if (box.hasHardWalls()) {
        const auto allowed = [](BoxAxis axis, double from, double way) {
            return axis.hasHardWalls() ? std::clamp(way, -from, axis.size - from) : way;
        };
        // The group stops at a wall as a whole. Stopping each atom would pile them up.
        for (const size_t index : scene.state.indicesOf(atoms)) {
            const Vec2 from = box.confined(scene.state.position(index));
            offset = {allowed(box.x(), from.x, offset.x), allowed(box.y(), from.y, offset.y)};
        }
    }
    editAtoms(scene.state, atoms,
              [&](Atom& atom) { atom.position = box.confined(atom.position + offset); });
}

void rotateAtoms(Scene& scene, const AtomIds& atoms, Vec2 pivot, double angle) {
    if (angle == 0) {
        return;
    }
    const Box box(scene.setup.box);
    const Vec2 turn = direction(angle);
    const bool turns = hasAngles(scene.setup);
    editAtoms(scene.state, atoms, [&](Atom& atom) {
        atom.position = box.confined(pivot + turned(box.separation(pivot, atom.position), turn));
        atom.velocity = turned(atom.velocity, turn);
        atom.angle += turns ? angle : 0;
    });
}

void mirrorAtoms(Scene& scene, const AtomIds& atoms, double axisAngle) {
    const Box box(scene.setup.box);
    const Vec2 centre = centreOf(scene, atoms);
    const Vec2 axis = direction(axisAngle);
    const auto reflected = [&](Vec2 way) { return axis * (2 * dot(way, axis)) - way; };
    std::map<size_t, MirrorImage> images;
    const bool headed = hasHeadings(scene.setup);
    editAtoms(scene.state, atoms, [&](Atom& atom) {
        atom.position = box.confined(centre + reflected(box.separation(centre, atom.position)));
        atom.velocity = reflected(atom.velocity);
        if (!scene.setup.law->spins) {
            atom.angle = headed ? 2 * axisAngle - atom.angle : atom.angle;
            return;
        }
        if (!images.contains(atom.species)) {
            images[atom.species] = mirrorImage(scene.setup, atom.species);
        }
        const MirrorImage& image = images[atom.species];
        atom.species = static_cast<uint8_t>(image.species);
        atom.angle = 2 * axisAngle - atom.angle - image.turn;
        atom.spin = -atom.spin;
    });
    // The charges have changed places. Their junctions form again in the next step.
    scene.state.keepJunctions([&](AtomId member) { return !includes(atoms, member); });
}

void alignAtoms(State& state, const AtomIds& atoms, Axis axis, Alignment alignment) {
    Column<double>& column = axis == Axis::X ? state.x : state.y;
    std::vector<size_t> indices = state.indicesOf(atoms);
    if (indices.size() < 2) {
        return;
    }
    std::ranges::stable_sort(indices, {}, [&](size_t i) { return column[i]; });
    std::vector<double> values = column.toVector();
    for (size_t place = 0; place < indices.size(); ++place) {
        const double share =
            alignment == Alignment::Even
                ? static_cast<double>(place) / static_cast<double>(indices.size() - 1)
                : static_cast<int>(alignment) / 2.0;
        values[indices[place]] = std::lerp(column[indices.front()], column[indices.back()], share);
    }
    column = std::move(values);
}

void confineAtoms(Scene& scene, const AtomIds& atoms) {
    const Box box(scene.setup.box);
    editAtoms(scene.state, atoms, [&](Atom& atom) { atom.position = box.confined(atom.position); });
}

} // namespace atomarium
