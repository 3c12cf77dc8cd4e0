#include "engine/editing/shelf_edits.h"

#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {
namespace {

/// The parameters of one species, under the name, the colour and the lock of another.
Settings dressedAs(Settings species, const Settings& other) {
    for (const char* key : {"name", "color", "locked"}) {
        if (species.has(key)) {
            species.set(key, other.value(key));
        }
    }
    return species;
}

/// A matrix by species of `other`, with the scene's own cells where that has no say.
Matrix recalledMatrix(const Setup& setup, const Setup& other, const Parameter& parameter) {
    const Matrix& given = other.rules.matrix(parameter.key);
    const bool hasOwn =
        setup.rules.has(parameter.key) && setup.rules.parameter(parameter.key).isMatrix();
    Matrix matrix = hasOwn ? setup.rules.matrix(parameter.key).resized(setup.species.size())
                           : Matrix(setup.species.size());
    const size_t common = std::min(setup.species.size(), other.species.size());
    for (size_t row = 0; row < common; ++row) {
        for (size_t column = 0; column < common; ++column) {
            if (!setup.isLocked(row) && !(parameter.symmetric && setup.isLocked(column))) {
                matrix.set(row, column, given.at(row, column));
            }
        }
    }
    return given.size() == 0 && !matrix.hasValues() ? given : matrix;
}

double glidedNumber(const Parameter& parameter, double from, double to, double share) {
    const double value = std::lerp(from, to, share);
    return parameter.isWhole() ? std::round(value) + 0.0 : value;
}

void glideMatrix(Setup& setup, const Parameter& parameter, const Setup& first, const Setup& second,
                 double share) {
    const Matrix from = first.filledMatrix(parameter.key);
    const Matrix to = second.filledMatrix(parameter.key);
    if (from == to || from.size() != to.size()) {
        return;
    }
    Matrix matrix = setup.filledMatrix(parameter.key);
    for (size_t row = 0; row < from.size(); ++row) {
        for (size_t column = 0; column < from.size(); ++column) {
            if (from.at(row, column) && to.at(row, column)) {
                matrix.set(
                    row, column,
                    glidedNumber(parameter, *from.at(row, column), *to.at(row, column), share));
            }
        }
    }
    setup.rules.set(parameter.key, matrix);
}

void glideNumber(Settings& settings, const Parameter& parameter, const Settings& first,
                 const Settings& second, double share) {
    const auto* from = std::get_if<double>(&first.value(parameter.key));
    const auto* to = std::get_if<double>(&second.value(parameter.key));
    if (from && to) {
        settings.set(parameter.key, glidedNumber(parameter, *from, *to, share));
    }
}

} // namespace

bool hasRulesOf(const Setup& setup, const ShelvedRules& entry) {
    return entry.rules->law == setup.law && entry.rules->rules == setup.rules &&
           std::ranges::equal(entry.rules->species, setup.species,
                              [](const Settings& kept, const Settings& own) {
                                  return dressedAs(kept, own) == own;
                              });
}

ShelvedRules* shelveRules(Setup& setup, const std::string& name) {
    auto& shelf = setup.shelf;
    const auto known = std::ranges::find_if(
        shelf, [&](const ShelvedRules& entry) { return hasRulesOf(setup, entry); });
    if (known != shelf.end()) {
        return &*known;
    }
    for (auto unstarred = std::ranges::count(shelf, false, &ShelvedRules::starred);
         unstarred >= std::ptrdiff_t{mostUnstarredOnShelf} || shelf.size() >= mostOnShelf;
         --unstarred) {
        if (unstarred == 0) {
            return nullptr;
        }
        shelf.erase(std::ranges::find(shelf, false, &ShelvedRules::starred));
    }
    Setup kept(*setup.law);
    kept.rules = setup.rules;
    kept.species = setup.species;
    kept.general.set("rules_seed", setup.general.value("rules_seed"));
    shelf.push_back({name, false, std::make_shared<const Setup>(std::move(kept))});
    return &shelf.back();
}

void recallRules(Setup& setup, const Setup& other) {
    if (setup.law != other.law) {
        throw InputError(Text::tr("These rules belong to the law {0}, and the scene has {1}."),
                         other.law->name, setup.law->name);
    }
    Settings rules = other.rules;
    for (const Parameter& parameter : rules.table()) {
        if (parameter.isMatrix() && parameter.sizeKey.empty()) {
            if (const Matrix matrix = recalledMatrix(setup, other, parameter);
                matrix != rules.matrix(parameter.key)) {
                rules.set(parameter.key, matrix);
            }
        }
    }
    setup.rules = std::move(rules);
    for (size_t i = 0; i < std::min(setup.species.size(), other.species.size()); ++i) {
        if (!setup.isLocked(i)) {
            setup.species[i] = dressedAs(other.species[i], setup.species[i]);
        }
    }
    setup.general.set("rules_seed", other.general.value("rules_seed"));
    if (setup.law->conform) {
        setup.law->conform(setup);
    }
}

void morphRules(Setup& setup, const Setup& first, const Setup& second, double share) {
    Setup from = setup;
    Setup to = setup;
    recallRules(from, first);
    recallRules(to, second);
    setup = share < 0.5 ? from : to;
    if (share <= 0 || share >= 1 || &from.rules.table() != &to.rules.table()) {
        return;
    }
    for (const Parameter& parameter : setup.rules.table()) {
        if (parameter.isMatrix()) {
            glideMatrix(setup, parameter, from, to, share);
        } else if (!parameter.isWhole()) { // A whole number may give a matrix its size.
            glideNumber(setup.rules, parameter, from.rules, to.rules, share);
        }
    }
    for (size_t i = 0; i < setup.species.size(); ++i) {
        for (const Parameter& parameter : setup.law->speciesParameters) {
            // The others may make sense only together, as a gain does with its switch.
            if (!parameter.genes.empty()) {
                glideNumber(setup.species[i], parameter, from.species[i], to.species[i], share);
            }
        }
    }
    setup.general.set("rules_seed", Unset());
    if (setup.law->conform) {
        setup.law->conform(setup);
    }
}

void recallPlaceOnShelf(Setup& setup, double place) {
    if (!(place >= 0 && place <= static_cast<double>(setup.shelf.size()) - 1)) {
        throw InputError(Text::tr("recall is {0}, but the shelf has {1} entries, counted from 0."),
                         place, setup.shelf.size());
    }
    const auto first = setup.shelf[static_cast<size_t>(place)].rules;
    const auto second = setup.shelf[static_cast<size_t>(std::ceil(place))].rules;
    morphRules(setup, *first, *second, place - std::floor(place));
}

} // namespace atomarium
