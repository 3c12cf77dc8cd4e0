#include "engine/measure/linked_molecules.h"

#include "engine/measure/molecules.h"
#include "engine/physics/link_table.h"
#include "engine/scene/sample.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr size_t mostAtomsInAPattern = 64;
/// The search can take exponential time in a dense net of like atoms.
constexpr int64_t mostTriesForAnAtom = 100'000;

/// Looks for a pattern of species and links, by backtracking.
class PatternSearch {
public:
    PatternSearch(const State& state, std::span<const size_t> pattern)
        : state_(state), links_(state), order_{static_cast<uint32_t>(pattern.front())} {
        // Each atom comes after one that it is linked to.
        for (size_t i = 0; i < order_.size(); ++i) {
            std::vector<size_t>& earlier = earlier_.emplace_back();
            links_.forEachEndAt(order_[i], [&](LinkTable::End end) {
                const auto place =
                    static_cast<size_t>(std::ranges::find(order_, end.otherRow) - order_.begin());
                if (place < i) {
                    earlier.push_back(place);
                } else if (place == order_.size() &&
                           std::ranges::binary_search(pattern, end.otherRow)) {
                    order_.push_back(end.otherRow);
                }
            });
        }
    }

    /// How many of the pattern's atoms hang together with its first.
    [[nodiscard]] size_t size() const { return order_.size(); }
    [[nodiscard]] bool gaveUp() const { return triesLeft_ < 0; }

    bool startsAt(uint32_t row) {
        triesLeft_ = mostTriesForAnAtom;
        matched_.clear();
        return extendWith(row);
    }

private:
    bool extendWith(uint32_t row) {
        const size_t place = matched_.size();
        const auto isLinkedTo = [&](size_t other) {
            bool linked = false;
            links_.forEachEndAt(row, [&](LinkTable::End end) {
                linked = linked || end.otherRow == matched_[other];
            });
            return linked;
        };
        if (--triesLeft_ < 0 || state_.species[row] != state_.species[order_[place]] ||
            std::ranges::count(matched_, row) > 0 ||
            !std::ranges::all_of(earlier_[place], isLinkedTo)) {
            return false;
        }
        matched_.push_back(row);
        bool found = matched_.size() == order_.size();
        if (!found) {
            links_.forEachEndAt(matched_[earlier_[place + 1].front()], [&](LinkTable::End end) {
                found = found || extendWith(end.otherRow);
            });
        }
        matched_.pop_back();
        return found;
    }

    const State& state_;
    LinkTable links_;
    /// The pattern's rows, and for each, the places of the earlier ones that it is linked to.
    std::vector<uint32_t> order_;
    std::vector<std::vector<size_t>> earlier_;
    std::vector<uint32_t> matched_;
    int64_t triesLeft_ = 0;
};

} // namespace

std::vector<Bond> withLinks(const State& state, std::span<const Bond> bonds) {
    std::vector<Bond> all(bonds.begin(), bonds.end());
    all.reserve(bonds.size() + state.links.size());
    for (const Link& link : state.links) {
        const auto one = static_cast<uint32_t>(state.indexOf(link.atoms[0]).value());
        const auto other = static_cast<uint32_t>(state.indexOf(link.atoms[1]).value());
        all.push_back({std::min(one, other), std::max(one, other), 1});
    }
    std::ranges::sort(all);
    const auto samePair = [](const Bond& a, const Bond& b) {
        return a.first == b.first && a.second == b.second;
    };
    all.erase(std::unique(all.begin(), all.end(), samePair), all.end());
    return all;
}

bool hasTrueMolecules(const Setup& setup, const State& state) {
    return setup.law->hasBonds || !state.links.empty() ||
           std::ranges::any_of(setup.reactions, [](const Settings& reaction) {
               return reaction.isSet("to_linked") && reaction.flag("to_linked");
           });
}

double copiesOf(const State& state, std::span<const size_t> pattern) {
    if (pattern.size() < 2 || pattern.size() > mostAtomsInAPattern) {
        return undefined;
    }
    PatternSearch search(state, pattern);
    if (search.size() < pattern.size()) {
        return undefined;
    }
    const Molecules molecules(state.size(), withLinks(state));
    std::vector<uint32_t> sizes = molecules.sizes();
    double copies = 0;
    for (uint32_t row = 0; row < state.size(); ++row) {
        uint32_t& size = sizes[molecules.leader[row]];
        if (size >= pattern.size() && size <= 2 * pattern.size() && search.startsAt(row)) {
            ++copies;
            size = 0;
        } else if (search.gaveUp()) {
            return undefined;
        }
    }
    return copies;
}

} // namespace atomarium
