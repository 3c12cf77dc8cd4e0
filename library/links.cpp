#include "engine/editing/angle_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/scene/box.h"
#include "engine/scene/limits.h"
#include "library/parts.h"

#include <algorithm>
#include <set>

namespace atomarium {
namespace {

/// Throws an InputError for an entry that has an atom twice, or one that does not exist.
template <size_t Count>
std::vector<std::array<size_t, Count>>
rowsOfEntries(const State& state, const std::vector<std::array<int64_t, Count>>& entries) {
    std::vector<std::array<size_t, Count>> rows(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        for (size_t k = 0; k < Count; ++k) {
            rows[i][k] = rowOfAtom(state, entries[i][k]);
            if (std::ranges::count(entries[i], entries[i][k]) > 1) {
                throw InputError("Row {0} has the atom {1} twice.", i, entries[i][k]);
            }
        }
    }
    return rows;
}

std::vector<AngleAtoms> atomsOfTriples(const State& state,
                                       const std::vector<Engine::Triple>& triples) {
    std::vector<AngleAtoms> atoms(triples.size());
    std::ranges::transform(rowsOfEntries(state, triples), atoms.begin(), [&](const auto& rows) {
        return AngleAtoms{state.id[rows[0]], state.id[rows[1]], state.id[rows[2]]};
    });
    return atoms;
}

/// Removes the angles of these atoms, either way round, and returns how many that were.
size_t dropAnglesOf(State& state, const std::vector<AngleAtoms>& triples) {
    const std::set<AngleAtoms> chosen(triples.begin(), triples.end());
    std::vector<Angle> kept = state.angles.toVector();
    const size_t dropped = std::erase_if(kept, [&](const Angle& angle) {
        const AngleAtoms& atoms = angle.atoms;
        return chosen.contains(atoms) || chosen.contains({atoms[2], atoms[1], atoms[0]});
    });
    state.angles = std::move(kept);
    return dropped;
}

} // namespace

size_t Engine::link(const std::vector<Pair>& pairs, const std::vector<std::string>& settings) {
    size_t added = 0;
    parts_->edit([&](Scene& scene) {
        State& state = scene.state;
        Settings wanted(linkParameters());
        assignSettings(wanted, scene.setup, settings);
        added = linkAtoms(scene, rowsOfEntries(state, pairs), wanted);
        if (state.links.size() > limits::links) {
            throw InputError("A scene holds at most {0} links.", limits::links);
        }
        if (const std::string& name = wanted.text("name"); !name.empty()) {
            for (const Link& one : std::span(state.links).last(added)) {
                state.linkNames[one.atoms] = name;
            }
        }
    });
    return added;
}

size_t Engine::unlink(const std::vector<Pair>& pairs) {
    std::vector<size_t> doomed;
    parts_->edit([&](Scene& scene) {
        State& state = scene.state;
        std::set<std::pair<AtomId, AtomId>> chosen;
        for (const std::array<size_t, 2>& rows : rowsOfEntries(state, pairs)) {
            chosen.insert(std::minmax(state.id[rows[0]], state.id[rows[1]]));
        }
        for (size_t i = 0; i < state.links.size(); ++i) {
            if (chosen.contains(std::minmax(state.links[i].atoms[0], state.links[i].atoms[1]))) {
                doomed.push_back(i);
            }
        }
        removeLinks(state, doomed);
    });
    return doomed.size();
}

std::vector<Engine::Pair> Engine::links() const {
    return withPublicErrors([&] {
        const Column<Link>& all = parts_->simulation->state().links;
        std::vector<Pair> pairs(all.size());
        std::ranges::transform(all, pairs.begin(),
                               [](const Link& one) { return Pair{one.atoms[0], one.atoms[1]}; });
        return pairs;
    });
}

void Engine::addAngles(const std::vector<Triple>& triples,
                       const std::vector<std::string>& settings) {
    parts_->edit([&](Scene& scene) {
        Settings wanted(angleParameters());
        assignSettings(wanted, scene.setup, settings);
        const Box box(scene.setup.box);
        const std::vector<AngleAtoms> chosen = atomsOfTriples(scene.state, triples);
        std::vector<Angle> added(chosen.size());
        std::ranges::transform(chosen, added.begin(), [&](const AngleAtoms& ids) {
            return angleFrom(wanted, ids, armsOf(ids, scene.state, box).opening());
        });
        dropAnglesOf(scene.state, chosen);
        atomarium::addAngles(scene.state, added);
    });
}

size_t Engine::removeAngles(const std::vector<Triple>& triples) {
    size_t removed = 0;
    parts_->edit([&](Scene& scene) {
        removed = dropAnglesOf(scene.state, atomsOfTriples(scene.state, triples));
    });
    return removed;
}

std::vector<Engine::Triple> Engine::angles() const {
    return withPublicErrors([&] {
        const Column<Angle>& all = parts_->simulation->state().angles;
        std::vector<Triple> triples(all.size());
        std::ranges::transform(all, triples.begin(), [](const Angle& one) {
            return Triple{one.atoms[0], one.atoms[1], one.atoms[2]};
        });
        return triples;
    });
}

} // namespace atomarium
