#include "engine/scene/state.h"

#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <zlib.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace atomarium {
namespace {

template <class T, class Field>
void appendField(Column<T>& column, std::span<const Atom> atoms, const Field& field) {
    std::vector<T> values;
    values.reserve(column.size() + atoms.size());
    values.assign(column.begin(), column.end());
    for (const Atom& atom : atoms) {
        values.push_back(field(atom));
    }
    column = std::move(values);
}

} // namespace

Bounds State::bounds() const {
    Bounds bounds;
    for (size_t i = 0; i < size(); ++i) {
        bounds.include(position(i));
    }
    return bounds;
}

Atom State::atom(size_t index) const {
    const auto states = extras.find(stateColumn);
    return {species[index],
            position(index),
            velocity(index),
            angle[index],
            spin[index],
            pinned[index] != 0,
            states == extras.end() ? 0 : static_cast<uint32_t>(states->second[index])};
}

Column<double> State::extra(std::string_view key) const {
    const auto found = extras.find(key);
    return found == extras.end() ? Column<double>(size(), 0) : found->second;
}

std::optional<size_t> State::indexOf(AtomId atom) const {
    // Ids mostly have no gaps, and then the row is known without a search.
    if (!id.empty() && atom - id[0] < size() && id[atom - id[0]] == atom) {
        return atom - id[0];
    }
    const AtomId* const found = std::ranges::lower_bound(id, atom);
    if (found == id.end() || *found != atom) {
        return std::nullopt;
    }
    return static_cast<size_t>(found - id.begin());
}

std::vector<size_t> State::indicesOf(const AtomIds& atoms) const {
    std::vector<size_t> indices;
    indices.reserve(atoms.size());
    const AtomId* next = id.begin();
    for (const AtomId atom : atoms) {
        if (next != id.end() && *next < atom) {
            next = std::lower_bound(next, id.end(), atom);
        }
        if (next != id.end() && *next == atom) {
            indices.push_back(static_cast<size_t>(next++ - id.begin()));
        }
    }
    return indices;
}

AtomIds State::append(std::span<const Atom> atoms) {
    if (atoms.empty()) {
        return {};
    }
    if (size() + atoms.size() > limits::atoms) {
        throw InputError(Text::tr("A scene holds at most {0} atoms."), limits::atoms);
    }
    if (nextId + atoms.size() - 1 > limits::largestId) {
        throw InputError(Text::tr("The scene has run out of atom ids."));
    }
    if (std::ranges::any_of(atoms, [](const Atom& atom) { return atom.state != 0; })) {
        extras.try_emplace(stateColumn, size(), 0.0);
    }
    std::vector<AtomId> added(atoms.size());
    std::iota(added.begin(), added.end(), nextId);
    appendField(id, atoms, [this](const Atom&) { return nextId++; });
    appendField(species, atoms, [](const Atom& atom) { return atom.species; });
    appendField(x, atoms, [](const Atom& atom) { return atom.position.x; });
    appendField(y, atoms, [](const Atom& atom) { return atom.position.y; });
    appendField(vx, atoms, [](const Atom& atom) { return atom.velocity.x; });
    appendField(vy, atoms, [](const Atom& atom) { return atom.velocity.y; });
    appendField(angle, atoms, [](const Atom& atom) { return atom.angle; });
    appendField(spin, atoms, [](const Atom& atom) { return atom.spin; });
    appendField(pinned, atoms, [](const Atom& atom) { return static_cast<uint8_t>(atom.pinned); });
    for (auto& column : extras) {
        const bool ofStates = column.first == stateColumn;
        appendField(column.second, atoms,
                    [&](const Atom& atom) { return ofStates ? atom.state : 0.0; });
    }
    return added;
}

void State::keepRows(std::span<const size_t> indices) {
    forEachColumn(*this, [&]<class T>(const char*, Column<T>& column) {
        std::vector<T> kept(indices.size());
        std::ranges::transform(indices, kept.begin(), [&](size_t i) { return column[i]; });
        column = std::move(kept);
    });
    const auto stays = [&](AtomId member) { return indexOf(member).has_value(); };
    keepJunctions(stays);
    std::vector<Angle> wholeAngles;
    std::ranges::copy_if(angles, std::back_inserter(wholeAngles),
                         [&](const Angle& one) { return std::ranges::all_of(one.atoms, stays); });
    if (wholeAngles.size() < angles.size()) {
        angles = std::move(wholeAngles);
    }
    const auto isWhole = [&](const Link& link) { return std::ranges::all_of(link.atoms, stays); };
    if (!std::ranges::all_of(links, isWhole)) {
        std::vector<Link> kept;
        std::ranges::copy_if(links, std::back_inserter(kept), isWhole);
        setLinks(std::move(kept));
    }
}

void State::setLinks(const Column<Link>& kept) {
    angles = anglesOutlasting(angles, links, kept);
    links = kept;
    auto names = std::exchange(linkNames, {});
    for (size_t i = 0; i < links.size() && !names.empty(); ++i) {
        linkNames.insert(names.extract(links[i].atoms));
    }
}

void State::keepJunctions(FunctionRef<bool(AtomId member)> allowed) {
    std::vector<Junction> kept;
    std::ranges::copy_if(junctions, std::back_inserter(kept), [&](const Junction& junction) {
        return std::ranges::all_of(junction.members(), allowed);
    });
    if (kept.size() < junctions.size()) {
        junctions = std::move(kept);
    }
}

void forgetTravel(State& state) {
    for (const char* key : travelColumns) {
        state.extras.erase(key);
    }
}

uint32_t checksum(const State& state) {
    uLong sum = 0;
    const auto add = [&](std::span<const std::byte> bytes) {
        if (!bytes.empty()) {
            sum = crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        }
    };
    add(std::as_bytes(std::span(&state.step, 1)));
    add(std::as_bytes(std::span(&state.time, 1)));
    add(std::as_bytes(std::span(&state.nextId, 1)));
    forEachColumn(state, [&](const char*, const auto& column) { add(column.bytes()); });
    add(state.junctions.bytes());
    add(state.links.bytes());
    add(state.angles.bytes());
    add(state.emitterCredit.bytes());
    add(state.reactionCounts.bytes());
    add(state.obstacles.bytes());
    return static_cast<uint32_t>(sum);
}

} // namespace atomarium
