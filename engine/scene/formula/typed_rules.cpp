#include "engine/scene/formula/typed_rules.h"

#include "engine/scene/common_parameters.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/formula/parser.h"
#include "engine/scene/limits.h"

#include <algorithm>
#include <mutex>

namespace atomarium {
namespace {

constexpr Range typedValues{-limits::magnitude, limits::magnitude};

/// Each parameter's name, and the kind of its value.
using TypedNames = std::vector<std::pair<std::string, Kind>>;

/// Settings and widgets point into a table, so each one is kept for good, and made only once. It
/// holds no value, so only a new set of names adds one.
const ParameterTable& typedTable(const TypedNames& names, bool symmetric) {
    static std::mutex guard;
    static auto& tables = *new std::map<std::pair<TypedNames, bool>, ParameterTable>;
    const std::scoped_lock lock(guard);
    const auto entry = tables.try_emplace({names, symmetric}, typedLawParameters());
    ParameterTable& table = entry.first->second;
    for (size_t i = 0; entry.second && i < names.size(); ++i) {
        const auto& [name, kind] = names[i];
        table.push_back({.key = std::string(typedValuePrefix) + name,
                         .label = name,
                         .help = Text::tr("A parameter of the formula."),
                         .kind = kind,
                         .initial = kind == Kind::Number ? Value(1.0) : Value(),
                         .valid = typedValues,
                         .symmetric = symmetric && kind == Kind::Matrix});
        if (kind == Kind::Matrix) {
            table.back().emptyCell = [](const Settings&, size_t, size_t) { return 1.0; };
        }
        table.push_back({.key = std::string(typedRangePrefix) + name,
                         .label = fillIn(Text::tr("Range of {0}"), name),
                         .help = Text::tr("The span of its slider, and of rolling and breeding."),
                         .kind = Kind::Vector,
                         .valid = typedValues});
    }
    return table;
}

/// Names the key and the place in the message of a mistake.
template <class Action>
auto withPlaceOfMistake(const char* key, std::string_view text, const Action& action) {
    try {
        return action();
    } catch (const FormulaError& error) {
        throw InputError(Text::tr("law.{0}, at {1}: {2}"), key, placeText(text, error.place),
                         error.what());
    }
}

/// Those of the formula in the order of its text, and then the rest.
std::vector<std::string> namesInOrder(const TypedRules& rules) {
    ParsedFormula formula = parseFormula(rules.text);
    std::erase_if(formula.inputs, [](const auto& input) { return input.isTrait(); });
    std::ranges::sort(formula.inputs, {}, [](const auto& input) { return input.place.begin; });
    std::vector<std::string> unused;
    for (const auto& entry : rules.parameters) {
        if (std::ranges::count(formula.inputs, entry.first, &ParsedFormula::Input::name) == 0) {
            unused.push_back(entry.first);
        }
    }
    std::vector<std::string> names;
    names.reserve(rules.parameters.size());
    for (const ParsedFormula::Input& input : formula.inputs) {
        if (!rules.parameters.contains(input.name)) {
            std::vector<std::string> known = unused;
            std::ranges::transform(rules.parameters, std::back_inserter(known),
                                   [](const auto& entry) { return entry.first; });
            known.insert(known.end(), formula.knownNames.begin(), formula.knownNames.end());
            throw FormulaError(
                input.place,
                Text::tr("\"{0}\" has no value in law.parameters. Did you mean \"{1}\"?"),
                excerpt(input.name), nearestWord(input.name, known));
        }
        names.push_back(input.name);
    }
    names.insert(names.end(), unused.begin(), unused.end());
    return names;
}

Value withoutEmptyCells(Value value, size_t species) {
    if (std::holds_alternative<Unset>(value)) {
        value = Matrix(species);
    }
    auto* const matrix = std::get_if<Matrix>(&value);
    for (size_t row = 0; matrix != nullptr && row < matrix->size(); ++row) {
        for (size_t column = 0; column < matrix->size(); ++column) {
            matrix->set(row, column, matrix->at(row, column).value_or(1));
        }
    }
    return value;
}

Range extremesOf(const Value& value) {
    const auto* const matrix = std::get_if<Matrix>(&value);
    if (matrix == nullptr) {
        return {std::get<double>(value), std::get<double>(value)};
    }
    Range extremes{infinity, -infinity};
    for (size_t cell = 0; cell < matrix->size() * matrix->size(); ++cell) {
        const double number = matrix->at(cell / matrix->size(), cell % matrix->size()).value_or(1);
        extremes = {std::min(extremes.low, number), std::max(extremes.high, number)};
    }
    return extremes;
}

} // namespace

Range TypedParameter::span() const {
    if (const auto* const ends = std::get_if<Numbers>(&range)) {
        return {(*ends)[0], (*ends)[1]};
    }
    const auto [low, high] = extremesOf(value);
    const double largest = std::max(-low, high);
    if (largest == 0 || (low < 0 && high > 0)) {
        return largest == 0 ? Range{-1, 1} : Range{-largest, largest};
    }
    return {std::max(typedValues.low, std::min(low / 2, 2 * low)),
            std::min(typedValues.high, std::max(high / 2, 2 * high))};
}

Range TypedParameter::sliderSpan() const {
    return span().empty() ? TypedParameter{.value = value}.span() : span();
}

const ParameterTable& typedLawParameters() {
    static const ParameterTable table{
        {.key = "energy",
         .label = Text::tr("Energy"),
         .help = Text::tr("The energy of two atoms at the distance r, as a formula."),
         .kind = Kind::Formula},
        {.key = "force",
         .label = Text::tr("Force"),
         .help = Text::tr("In place of an energy, the force toward the partner, as a formula."),
         .kind = Kind::Formula},
        timeStepParameter(0.005),
        numberParameter("cutoff", Text::tr("Cutoff"), 2.5, positive, {1, 8},
                        Text::tr("Atoms further apart ignore each other."), Dimension::Length),
        frictionParameter(0, {0, 0.1}),
        cutoffsParameter()};
    return table;
}

const Law& typedLaw() {
    return **std::ranges::find_if(allLaws(), &Law::typed);
}

TypedRules typedRulesOf(const Setup& setup) {
    const Settings& settings = setup.rules;
    TypedRules rules{.isEnergy = !settings.isSet("force")};
    if (settings.isSet(rules.key())) {
        rules.text = settings.text(rules.key());
    }
    for (const Parameter& parameter : settings.table()) {
        if (parameter.key.starts_with(typedValuePrefix)) {
            rules.parameters[parameter.label] = {
                withoutEmptyCells(settings.value(parameter.key), setup.species.size()),
                settings.value(std::string(typedRangePrefix) + parameter.label)};
        }
    }
    return rules;
}

void setTypedRules(Setup& setup, const TypedRules& rules) {
    if (rules.parameters.size() > limits::formulaParameters) {
        throw InputError(Text::tr("A formula may have at most {0} parameters."),
                         limits::formulaParameters);
    }
    TypedNames names;
    for (const std::string& name :
         withPlaceOfMistake(rules.key(), rules.text, [&] { return namesInOrder(rules); })) {
        if (!isParameterName(name)) {
            throw InputError(Text::tr("law.parameters has \"{0}\", which cannot be the name of a "
                                      "parameter."),
                             excerpt(name));
        }
        const bool isMatrix = std::holds_alternative<Matrix>(rules.parameters.at(name).value);
        names.emplace_back(name, isMatrix ? Kind::Matrix : Kind::Number);
    }
    Settings settings(typedTable(names, rules.isEnergy));
    for (const Parameter& fixed : typedLawParameters()) {
        if (fixed.kind != Kind::Formula) {
            settings.set(fixed.key, setup.rules.value(fixed.key));
        }
    }
    for (const auto& [key, value] : rules.others) {
        settings.set(key, value, "law.");
    }
    settings.set(rules.key(), rules.text);
    for (const auto& [name, parameter] : rules.parameters) {
        const bool isMatrix = std::holds_alternative<Matrix>(parameter.value);
        settings.set(std::string(typedValuePrefix) + name,
                     isMatrix ? withoutEmptyCells(parameter.value, 0) : parameter.value, "law.");
        settings.set(std::string(typedRangePrefix) + name, parameter.range, "law.");
    }
    setup.rules = std::move(settings);
}

void retype(TypedRules& rules, std::string text) {
    std::map<std::string, TypedParameter> used;
    for (const ParsedFormula::Input& input :
         withPlaceOfMistake(rules.key(), text, [&] { return parseFormula(text).inputs; })) {
        if (!input.isTrait()) {
            used[input.name] = rules.parameters[input.name];
        }
    }
    rules.parameters = std::move(used);
    rules.text = std::move(text);
}

bool fitTypedRules(Setup& setup, const std::string& key, const Value& value, bool isCell) {
    const Parameter& parameter = setup.rules.parameter(key);
    const auto* const text = std::get_if<std::string>(&value);
    if (parameter.kind == Kind::Formula && text != nullptr && !isCell) {
        TypedRules rules = typedRulesOf(setup);
        rules.isEnergy = key == "energy";
        retype(rules, *text);
        setTypedRules(setup, rules);
        return true;
    }
    if (!key.starts_with(typedValuePrefix)) {
        return false;
    }
    const size_t species = setup.species.size();
    const auto* const matrix = std::get_if<Matrix>(&value);
    if (matrix != nullptr && matrix->size() != species) {
        throw InputError(Text::tr("law.{0} has {1} rows, but there are {2} species."), key,
                         matrix->size(), species);
    }
    if ((isCell || matrix != nullptr) != parameter.isMatrix()) {
        TypedRules rules = typedRulesOf(setup);
        Value& own = rules.parameters.at(parameter.label).value;
        own = parameter.isMatrix() ? Value(1.0) : uniformMatrix(species, std::get<double>(own));
        setTypedRules(setup, rules);
    }
    return false;
}

std::map<std::string, TypedParameter> typedCopies(const Settings& rules,
                                                  const std::vector<std::string>& keys) {
    std::map<std::string, TypedParameter> copies;
    for (const std::string& key : keys) {
        const Range slider = rules.parameter(key).slider;
        const double value = rules.number(key);
        copies[key] = {value, slider.contains(value) ? Numbers{slider.low, slider.high} : Value()};
    }
    return copies;
}

Matrix uniformMatrix(size_t size, double value) {
    Matrix matrix(size);
    for (size_t cell = 0; cell < size * size; ++cell) {
        matrix.set(cell / size, cell % size, value);
    }
    return matrix;
}

ParameterTable settleTypedGenes(Setup& setup) {
    ParameterTable genes;
    if (!setup.law->typed) {
        return genes;
    }
    for (const auto& [name, parameter] : typedRulesOf(setup).parameters) {
        const Range span = parameter.span();
        setup.rules.set(std::string(typedRangePrefix) + name, Numbers{span.low, span.high});
        genes.push_back(setup.rules.parameter(std::string(typedValuePrefix) + name));
        genes.back().genes = span;
    }
    return genes;
}

} // namespace atomarium
