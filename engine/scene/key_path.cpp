#include "engine/scene/key_path.h"

#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/items.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {
namespace {

template <class AnySettings>
struct Target {
    AnySettings& settings;
    std::string prefix;
    const Parameter& parameter;
    /// What follows the parameter's key.
    std::string_view element;
};

/// The key of a formula's parameter has two words.
std::string_view takeKey(std::string_view& rest, const Settings& settings,
                         std::string_view prefix) {
    const std::string_view whole = rest;
    const std::string_view word = takeWord(rest);
    if (isTypedKey(whole)) {
        return whole.substr(0, word.size() + 1 + takeWord(rest).size());
    }
    if (!settings.has(word)) {
        if (const std::string typed = std::string(typedValuePrefix).append(word);
            settings.has(typed)) {
            rejectKey(prefix, word, {typed});
        }
    }
    return word;
}

/// That of a zone's thermostat has two words too.
std::string_view takeItemKey(std::string_view& rest) {
    const std::string_view whole = rest;
    const std::string_view word = takeWord(rest);
    return word == "thermostat" ? whole.substr(0, word.size() + 1 + takeWord(rest).size()) : word;
}

/// Null for any other word.
std::vector<Settings> Setup::* plainListNamed(std::string_view word) {
    for (const auto& [key, list] : {std::pair{"charts", &Setup::charts},
                                    {"shots", &Setup::shots},
                                    {"reactions", &Setup::reactions},
                                    {"controls", &Setup::controls}}) {
        if (word == key) {
            return list;
        }
    }
    return nullptr;
}

template <class AnySetup>
auto follow(AnySetup& setup, std::string_view path) {
    std::string_view rest = path;
    std::string_view word = takeWord(rest);
    auto* settings = &setup.general;
    std::string prefix;
    const auto section = std::ranges::find(sections, word, &Section::key);
    const auto list = std::ranges::find(itemLists, word, &ItemList::key);
    if (section != sections.end()) {
        settings = &(setup.*section->settings);
        prefix = fmt::format("{}.", word);
        word = takeKey(rest, *settings, prefix);
    } else if (word == "species" || list != itemLists.end()) {
        auto& entries = word == "species" ? setup.species : setup.*list->items;
        const size_t index = takeIndex(rest, entries.size(), path);
        settings = &entries[index];
        prefix = fmt::format("{}.{}.", word, index);
        word = takeItemKey(rest);
    } else if (word == "protocol") {
        const size_t index = takeIndex(rest, setup.protocol.size(), path);
        settings = &setup.protocol[index].plan;
        prefix = fmt::format("protocol.{}.", index);
        word = takeWord(rest);
    } else if (const auto member = plainListNamed(word)) {
        const size_t index = takeIndex(rest, (setup.*member).size(), path);
        settings = &(setup.*member)[index];
        prefix = fmt::format("{}.{}.", word, index);
        word = takeWord(rest);
    } else if (word == "groups") {
        const size_t index = takeIndex(rest, setup.groups.size(), path);
        word = takeWord(rest);
        const bool thermostat = word == "thermostat";
        settings = thermostat ? &setup.groups[index].thermostat : &setup.groups[index].motion;
        prefix = fmt::format("groups.{}.{}", index, thermostat ? "thermostat." : "");
        word = thermostat ? takeWord(rest) : word;
    } else if (!settings->has(word)) {
        std::vector<std::string> known = settings->keys();
        known.insert(known.end(), {"species", "groups", "protocol", "charts", "camera", "speed",
                                   "fill", "links", "angles", "controls", "reactions"});
        known.emplace_back("shots");
        std::ranges::transform(itemLists, std::back_inserter(known), &ItemList::key);
        for (const Section& other : sections) {
            known.emplace_back(other.key);
            for (const std::string& key : (setup.*other.settings).keys()) {
                if (key == word) {
                    rejectKey("", word, {fmt::format("{}.{}", other.key, key)});
                }
            }
        }
        rejectKey("", word, known);
    }
    return Target<std::remove_pointer_t<decltype(settings)>>{
        *settings, prefix, settings->parameter(word, prefix), rest};
}

Value withElement(const Setup& setup, const Target<Settings>& target, std::string_view path,
                  const Value& element) {
    const Parameter& parameter = target.parameter;
    std::optional<double> number;
    if (const auto* flag = std::get_if<bool>(&element);
        flag && parameter.kind == Kind::FlagMatrix) {
        number = *flag ? 1 : 0;
    } else if (std::holds_alternative<double>(element)) {
        number = std::get<double>(element);
    }
    std::string_view rest = target.element;
    Value whole = target.settings.value(parameter.key);
    if (parameter.isMatrix() && (number || std::holds_alternative<Unset>(element))) {
        Matrix matrix = target.settings.matrix(parameter.key).resized(setup.matrixSize(parameter));
        const size_t row = takeIndex(rest, matrix.size(), path);
        const size_t column = takeIndex(rest, matrix.size(), path);
        matrix.set(row, column, number);
        if (parameter.symmetric) {
            matrix.set(column, row, matrix.at(row, column));
        }
        whole = matrix;
    } else if (auto* numbers = std::get_if<Numbers>(&whole); numbers && number) {
        (*numbers)[takeIndex(rest, numbers->size(), path)] = *number;
    }
    if (!rest.empty()) {
        throw InputError(Text::tr("Cannot set {0}: {1}{2} must be {3}."), excerpt(path),
                         target.prefix, parameter.key, expectation(parameter));
    }
    return whole;
}

} // namespace

std::string_view takeWord(std::string_view& rest) {
    const std::string_view word = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    return word;
}

size_t takeIndex(std::string_view& rest, size_t count, std::string_view path) {
    const std::string_view word = takeWord(rest);
    if (count == 0) {
        throw InputError(Text::tr("{0} names an entry of an empty list."), excerpt(path));
    }
    const auto index = parseNumber(word);
    if (!index || *index < 0 || *index >= static_cast<double>(count)) {
        throw InputError(Text::tr("In {0}, \"{1}\" must be a number from 0 to {2}."), excerpt(path),
                         excerpt(word), count - 1);
    }
    return static_cast<size_t>(*index);
}

const Parameter& parameterAt(const Setup& setup, std::string_view path) {
    return follow(setup, path).parameter;
}

const Settings& settingsAt(const Setup& setup, std::string_view path) {
    return follow(setup, path).settings;
}

Value valueAt(const Setup& setup, std::string_view path) {
    const auto target = follow(setup, path);
    const Value& whole = target.settings.value(target.parameter.key);
    std::string_view rest = target.element;
    if (const auto* numbers = std::get_if<Numbers>(&whole); numbers && !rest.empty()) {
        return (*numbers)[takeIndex(rest, numbers->size(), path)];
    }
    if (!target.parameter.isMatrix() || rest.empty()) {
        return whole;
    }
    const size_t size = setup.matrixSize(target.parameter);
    const size_t row = takeIndex(rest, size, path);
    const auto cell =
        target.settings.matrix(target.parameter.key).at(row, takeIndex(rest, size, path));
    return cell ? Value(*cell) : Value();
}

std::optional<double> numberAt(const Setup& setup, std::string_view path) {
    const Value value = valueAt(setup, path);
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    const auto target = follow(setup, path);
    if (target.parameter.automatic) {
        return target.parameter.automatic(target.settings);
    }
    if (target.parameter.automaticInScene) {
        return target.parameter.automaticInScene(setup);
    }
    if (std::string_view rest = target.element; target.parameter.emptyCell && !rest.empty()) {
        const size_t row = takeIndex(rest, limits::species, path);
        return target.parameter.emptyCell(target.settings, row,
                                          takeIndex(rest, limits::species, path));
    }
    return std::nullopt;
}

void setValueAt(Setup& setup, std::string_view path, Value value) {
    if (setup.law->typed && path.starts_with("law.")) {
        const Target<Settings> before = follow(setup, path);
        if (fitTypedRules(setup, before.parameter.key, value, !before.element.empty())) {
            return;
        }
    }
    const Target<Settings> target = follow(setup, path);
    if (!target.element.empty()) {
        value = withElement(setup, target, path, value);
    }
    target.settings.set(target.parameter.key, std::move(value), target.prefix);
}

} // namespace atomarium
