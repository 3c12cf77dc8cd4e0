#include "engine/editing/reaction_edits.h"

#include "engine/editing/control_edits.h"
#include "engine/editing/rounding.h"
#include "engine/editing/setup_edits.h"
#include "engine/scene/limits.h"
#include "engine/scene/protocol.h"
#include "engine/scene/reactions.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"

#include <numeric>

namespace atomarium {
namespace {

constexpr size_t noFormerReaction = SIZE_MAX;

std::vector<size_t> reactionOrder(const Setup& setup) {
    std::vector<size_t> order(setup.reactions.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Rule i becomes the former rule `sources[i]`, or `added`.
void rearrangeReactions(Scene& scene, const std::vector<size_t>& sources,
                        const Settings& added = Settings(reactionParameters())) {
    Setup& setup = scene.setup;
    const std::vector<size_t> former = reactionOrder(setup);
    if (const auto moved = std::ranges::mismatch(former, sources).in1; moved != former.end()) {
        checkRemovable(setup, "reactions", *moved);
    }
    const auto newNumber = [&](size_t number) {
        const auto found = std::ranges::find(sources, number);
        return found == sources.end() ? std::nullopt
                                      : std::optional<size_t>(found - sources.begin());
    };
    renumberCharts(scene, "reactions", newNumber);
    renumberControls(setup, "reactions", newNumber);
    std::vector<Settings> rules(sources.size(), added);
    std::vector<double> counts(sources.size());
    for (size_t i = 0; i < sources.size(); ++i) {
        if (sources[i] != noFormerReaction) {
            rules[i] = setup.reactions[sources[i]];
            counts[i] = timesFired(scene.state, sources[i]);
        }
    }
    setup.reactions = std::move(rules);
    for (size_t i = 0; i < counts.size(); ++i) {
        // Otherwise the atoms count as edited, and the run could not be rewound past this.
        if (counts[i] != timesFired(scene.state, i)) {
            scene.state.reactionCounts = counts;
            break;
        }
    }
}

/// A protocol may give a rule another species, by its number.
void checkProtocolNamesNoSpecies(const Setup& setup) {
    const auto check = [](const std::string& path) {
        const std::vector<std::string_view> words = splitAtAny(path, ".");
        if (words.size() == 3 && words[0] == "reactions" &&
            std::ranges::count(reactionSpeciesKeys, words[2]) > 0) {
            throw InputError(Text::tr("The protocol changes {0}, which would then mean something "
                                      "else. Take that change out of it first."),
                             path);
        }
    };
    for (const Stage& stage : setup.protocol) {
        for (const auto& entry : stage.set) {
            check(entry.first);
        }
        for (const auto& entry : stage.ramp) {
            check(entry.first);
        }
    }
}

} // namespace

Settings usualReaction(const Setup& setup, UsualReaction kind, size_t species) {
    const auto own = static_cast<double>(species);
    const size_t next = (species + 1) % setup.species.size();
    const double mass = setup.law->dividesByMass ? std::ranges::min(setup.perSpecies("mass")) : 1;
    // About once in ten seconds of watching.
    const double seldom = roundedTo(1, 0.1 / setup.law->pace);
    Settings rule(reactionParameters());
    // The default would blow up a law with long steps.
    rule.set("stiffness",
             std::min(100.0, roundedTo(1, 0.05 * mass / maths::pow(setup.timeStep(), 2))));
    rule.set("a", own);
    if (kind == UsualReaction::Join || kind == UsualReaction::Split) {
        // The states keep an atom from taking a second partner.
        const bool joins = kind == UsualReaction::Join;
        rule.set("b", static_cast<double>(next));
        for (const char* key : {"a_state", "b_state"}) {
            rule.set(key, 0.0);
        }
        for (const char* key : {"a_to_state", "b_to_state"}) {
            rule.set(key, 1.0);
        }
        rule.set("to_linked", true);
        rule.set("chance", joins ? 1 : seldom);
        return joins ? rule : reverseOf(rule);
    }
    const bool decays = kind == UsualReaction::Decay;
    rule.set("alone", decays);
    rule.set("chance", decays ? seldom : 1);
    if (next == species) {
        rule.set("a_state", 0.0);
        rule.set("a_to_state", 1.0);
    } else {
        rule.set("a_to", static_cast<double>(next));
    }
    if (!decays) {
        rule.set("b", static_cast<double>(next));
    }
    return rule;
}

Settings reverseOf(const Settings& reaction) {
    Settings reverse = reaction;
    for (const auto& [before, after] : {std::pair{"a", "a_to"},
                                        {"a_state", "a_to_state"},
                                        {"b", "b_to"},
                                        {"b_state", "b_to_state"},
                                        {"linked", "to_linked"}}) {
        if (reaction.isSet(after)) {
            reverse.set(before, reaction.value(after));
            reverse.set(after, reaction.value(before));
        }
    }
    reverse.set("name", "");
    reverse.set("same",
                reaction.flag("same") && !reaction.isSet("a_to") && !reaction.isSet("b_to"));
    reverse.set("heat", 0 - reaction.number("heat"));
    return reverse;
}

void insertReaction(Scene& scene, size_t place, const Settings& reaction) {
    std::vector<size_t> sources = reactionOrder(scene.setup);
    if (sources.size() >= limits::reactions) {
        throw InputError(Text::tr("A scene holds at most {0} reactions."), limits::reactions);
    }
    sources.insert(sources.begin() + static_cast<ptrdiff_t>(std::min(place, sources.size())),
                   noFormerReaction);
    rearrangeReactions(scene, sources, reaction);
}

void deleteReaction(Scene& scene, size_t index) {
    std::vector<size_t> sources = reactionOrder(scene.setup);
    if (std::erase(sources, index) > 0) {
        rearrangeReactions(scene, sources);
    }
}

void swapReactions(Scene& scene, size_t one, size_t other) {
    std::vector<size_t> sources = reactionOrder(scene.setup);
    if (std::max(one, other) < sources.size()) {
        std::swap(sources[one], sources[other]);
        rearrangeReactions(scene, sources);
    }
}

void dropSpeciesFromReactions(Scene& scene, size_t species) {
    checkProtocolNamesNoSpecies(scene.setup);
    std::vector<size_t> sources = reactionOrder(scene.setup);
    const auto needsIt = [&](size_t index) {
        const Reaction rule(scene.setup.reactions[index]);
        return std::ranges::any_of(rule.sides, [&](const Reaction::Side& side) {
            return side.species == species || side.toSpecies == species;
        });
    };
    if (std::erase_if(sources, needsIt) > 0) {
        rearrangeReactions(scene, sources);
    }
    for (Settings& rule : scene.setup.reactions) {
        for (const char* key : reactionSpeciesKeys) {
            // A decay may still hold the species of a second atom.
            if (rule.isSet(key) && rule.count(key) >= species) {
                rule.set(key, rule.count(key) == species ? Value() : Value(rule.number(key) - 1));
            }
        }
    }
}

} // namespace atomarium
