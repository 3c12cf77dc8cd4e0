#include "engine/experiments/sweep_axis.h"

#include "engine/editing/reaction_transfer.h"
#include "engine/editing/rounding.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/items.h"
#include "engine/scene/protocol.h"
#include "engine/scene/reactions.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

class KeyCollector {
public:
    explicit KeyCollector(const Setup& setup) : setup_(setup) {}

    std::vector<SweepableKey> keys;

    void add(const Settings& settings, const std::string& prefix, const std::string& owner) {
        for (const Parameter& parameter : settings.table()) {
            const std::string key = prefix + parameter.key;
            const std::string label = fmt::format("{}: {}", owner, parameter.label);
            if (!settings.isRelevant(parameter) || parameter.key.ends_with("seed") ||
                parameter.key.starts_with("protocol") || parameter.key.starts_with("unit_") ||
                parameter.key.starts_with(typedRangePrefix)) {
                continue;
            }
            if (parameter.kind == Kind::Vector) {
                keys.push_back(
                    {key + ".0", label + " x", &parameter, settings.vector(parameter.key).x});
                keys.push_back(
                    {key + ".1", label + " y", &parameter, settings.vector(parameter.key).y});
            } else if ((parameter.kind == Kind::Number || parameter.kind == Kind::Integer) &&
                       settings.isSet(parameter.key)) {
                keys.push_back({key, label, &parameter, settings.number(parameter.key)});
            }
        }
    }

    void addCells(const Parameter& parameter) {
        if (!parameter.isMatrix() || parameter.kind == Kind::FlagMatrix) {
            return;
        }
        const Matrix cells = setup_.filledMatrix(parameter.key);
        const auto name = [&](size_t i) {
            return parameter.sizeKey.empty() ? setup_.species[i].text("name") : std::to_string(i);
        };
        const size_t size = setup_.matrixSize(parameter);
        for (size_t row = 0; row < size; ++row) {
            for (size_t column = parameter.symmetric ? row : 0; column < size; ++column) {
                keys.push_back({fmt::format("law.{}.{}.{}", parameter.key, row, column),
                                fmt::format("{}: {} {} {}", parameter.label, name(row),
                                            parameter.symmetric ? "↔" : "→", name(column)),
                                &parameter, cells.at(row, column).value_or(1)});
            }
        }
    }

private:
    const Setup& setup_;
};

bool hasAtomsOrEmitters(const Scene& scene, size_t species) {
    return std::ranges::count(scene.state.species, species) > 0 ||
           std::ranges::any_of(scene.setup.emitters, [&](const Settings& emitter) {
               return emitter.count("species") == species;
           });
}

/// Tells the keys that make no difference to a scene's run.
class IdleKeys {
public:
    explicit IdleKeys(const Scene& scene) : scene_(scene), used_(scene.setup.species.size()) {
        std::vector<size_t> present;
        for (size_t i = 0; i < used_.size(); ++i) {
            if (hasAtomsOrEmitters(scene, i)) {
                present.push_back(i);
            }
        }
        for (const size_t species : withReactionPartners(scene.setup, present)) {
            used_[species] = true;
        }
    }

    bool operator()(const SweepableKey& key) const {
        const Setup& setup = scene_.setup;
        const State& state = scene_.state;
        const Parameter& parameter = *key.parameter;
        const std::vector<std::string_view> words = splitAtAny(key.key, ".");
        const auto index = [&](size_t word) {
            return static_cast<size_t>(parseNumber(words[word]).value());
        };
        if (isDriven(setup, key.key)) {
            return true;
        }
        if (words[0] == "species") {
            return !used_[index(1)] || isIdleTrait(parameter);
        }
        if (parameter.isMatrix() && parameter.sizeKey.empty()) {
            return !used_[index(words.size() - 2)] || !used_[index(words.size() - 1)];
        }
        if (words[0] == "groups" && parameter.key == "velocity") {
            return std::ranges::none_of(state.indicesOf(setup.groups[index(1)].atoms),
                                        [&](size_t row) { return state.pinned[row] != 0; });
        }
        return key.key == "settling" ||
               (key.key == "rod_passes" &&
                std::ranges::count(state.links, LinkKind::Rod, &Link::kind) == 0) ||
               (key.key == "exclude_linked" && (state.links.empty() || !setup.law->molecular));
    }

private:
    [[nodiscard]] bool isIdleTrait(const Parameter& trait) const {
        const Setup& setup = scene_.setup;
        if (trait.key == "mass") {
            return !setup.law->dividesByMass && !setup.law->solid &&
                   setup.thermostat.text("kind") == "none" && !hasIngredients(setup, scene_.state);
        }
        // A radius that can work itself out is only drawn.
        return trait.key == "radius" && trait.automatic;
    }

    const Scene& scene_;
    std::vector<bool> used_;
};

} // namespace

Numbers evenlySpaced(double first, double last, size_t count) {
    Numbers values(count, first);
    for (size_t i = 1; i < count; ++i) {
        const double value =
            std::lerp(first, last, static_cast<double>(i) / static_cast<double>(count - 1));
        const bool isZero = std::abs(value) < 1e-13 * std::abs(last - first);
        values[i] = isZero ? 0 : roundedTo(12, value);
    }
    return values;
}

SweepAxis parseSweepAxis(std::string_view text) {
    const size_t equals = text.find('=');
    const std::string_view list = equals == std::string_view::npos ? "" : text.substr(equals + 1);
    const bool isSpan = list.find(':') != std::string_view::npos;
    const std::vector<std::string_view> words = splitAtAny(list, isSpan ? ":" : ",");
    Numbers numbers;
    for (const std::string_view word : words) {
        if (const auto number = parseNumber(word)) {
            numbers.push_back(*number);
        }
    }
    if (words.empty() || numbers.size() < words.size() || (isSpan && words.size() != 3)) {
        throw InputError(Text::tr("\"{0}\" must have the form KEY=FROM:TO:COUNT or KEY=A,B,C."),
                         excerpt(text));
    }
    if (isSpan) {
        if (!Range{1, mostRunsInASweep}.contains(numbers[2]) ||
            numbers[2] != std::floor(numbers[2])) {
            throw InputError(Text::tr("In \"{0}\", COUNT must be a whole number from 1 to {1}."),
                             excerpt(text), mostRunsInASweep);
        }
        numbers = evenlySpaced(numbers[0], numbers[1], static_cast<size_t>(numbers[2]));
    }
    return {std::string(text.substr(0, equals)), numbers};
}

std::vector<SweepableKey> sweepableKeys(const Scene& scene) {
    const Setup& setup = scene.setup;
    KeyCollector found(setup);
    if (setup.law->hasInertia) {
        found.add(setup.thermostat, "thermostat.", Text::tr("Thermostat"));
    }
    found.add(setup.rules, "law.", Text::tr("Law"));
    for (size_t i = 0; i < setup.species.size(); ++i) {
        found.add(setup.species[i], fmt::format("species.{}.", i), setup.species[i].text("name"));
    }
    found.add(setup.box, "box.", Text::tr("Box"));
    found.add(setup.general, "", Text::tr("World"));
    for (size_t i = 0; i < setup.groups.size(); ++i) {
        const NamedGroup& group = setup.groups[i];
        found.add(group.motion, fmt::format("groups.{}.", i), group.name);
        found.add(group.thermostat, fmt::format("groups.{}.thermostat.", i), group.name);
    }
    for (const ItemRef item : allItems(setup)) {
        found.add(item.in(setup), fmt::format("{}.{}.", itemLists[item.list].key, item.index),
                  item.in(setup).text("name"));
    }
    for (size_t i = 0; i < setup.reactions.size(); ++i) {
        const size_t first = found.keys.size();
        found.add(setup.reactions[i], fmt::format("reactions.{}.", i), reactionName(setup, i));
        // Its whole numbers only name species and states.
        found.keys.erase(
            std::remove_if(found.keys.begin() + static_cast<ptrdiff_t>(first), found.keys.end(),
                           [](const SweepableKey& key) { return key.parameter->isWhole(); }),
            found.keys.end());
    }
    if (hasElectricCharges(setup)) {
        found.add(setup.coulomb, "coulomb.", Text::tr("Coulomb's force"));
    }
    for (const Parameter& parameter : setup.rules.table()) {
        found.addCells(parameter);
    }
    std::erase_if(found.keys, IdleKeys(scene));
    return found.keys;
}

size_t likeliestToSweep(const std::vector<SweepableKey>& keys) {
    const auto interest = [](const SweepableKey& key) {
        const Parameter& parameter = *key.parameter;
        if (key.key == "thermostat.temperature") {
            return 3;
        }
        // These serve the computation, or only set its scale.
        if (parameter.isWhole() || parameter.key == "dt" || parameter.key == "cutoff" ||
            parameter.key == "mass") {
            return 0;
        }
        return parameter.genes.empty() ? 1 : 2;
    };
    return static_cast<size_t>(std::ranges::max_element(keys, {}, interest) - keys.begin());
}

} // namespace atomarium
