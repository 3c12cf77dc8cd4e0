#include "engine/editing/formula_edits.h"

#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

Settings typedSpecies(const Settings& species, const Law& from) {
    Settings typed(typedLaw().speciesParameters);
    for (const std::string& key : typed.keys()) {
        if (key == "radius") {
            typed.set(key, species.number(key));
        } else if (species.has(key) && (key != "mass" || from.dividesByMass)) {
            typed.set(key, species.value(key));
        }
    }
    return typed;
}

/// Points each path that names a parameter of the old law at the formula's, if that has one of the
/// same name.
template <class Map>
void renameTypedPaths(Map& byPath, const TypedRules& rules) {
    Map renamed;
    for (const auto& [path, value] : byPath) {
        std::string_view rest = path;
        const bool moves =
            takeWord(rest) == "law" && rules.parameters.contains(std::string(takeWord(rest)));
        renamed[moves ? "law.parameters" + path.substr(path.find('.')) : path] = value;
    }
    byPath = std::move(renamed);
}

Matrix symmetrised(Matrix matrix) {
    for (size_t row = 0; row < matrix.size(); ++row) {
        for (size_t column = 0; column < row; ++column) {
            const double mean = (*matrix.at(row, column) + *matrix.at(column, row)) / 2;
            matrix.set(row, column, mean);
            matrix.set(column, row, mean);
        }
    }
    return matrix;
}

} // namespace

void convertToFormula(Scene& scene) {
    Setup& setup = scene.setup;
    const Law& from = *setup.law;
    if (from.asFormula == nullptr) {
        throw InputError(Text::tr("This law is more than a formula can say."));
    }
    TypedRules rules = from.asFormula(setup);
    for (const Parameter& fixed : typedLawParameters()) {
        if (fixed.kind != Kind::Formula && setup.rules.has(fixed.key)) {
            rules.others.try_emplace(fixed.key, setup.rules.value(fixed.key));
        }
    }
    for (Settings& species : setup.species) {
        species = typedSpecies(species, from);
    }
    for (Stamp& stamp : setup.stamps) {
        stamp.rules.reset();
        for (Settings& species : stamp.species) {
            species = typedSpecies(species, from);
        }
    }
    for (Stage& stage : setup.protocol) {
        renameTypedPaths(stage.set, rules);
        renameTypedPaths(stage.ramp, rules);
    }
    renameTypedPaths(setup.protocolOrigins, rules);
    for (Settings& control : setup.controls) {
        std::map<std::string, double> path{{control.text("key"), 0}};
        renameTypedPaths(path, rules);
        control.set("key", path.begin()->first);
    }
    setup.law = &typedLaw();
    setup.rules = Settings(typedLawParameters());
    setTypedRules(setup, rules);
}

void editFormula(Setup& setup, bool isEnergy, const std::string& text,
                 const std::map<std::string, TypedParameter>& earlier) {
    TypedRules rules = typedRulesOf(setup);
    rules.isEnergy = isEnergy;
    rules.parameters.insert(earlier.begin(), earlier.end());
    retype(rules, text);
    for (auto& entry : rules.parameters) {
        if (auto* const matrix = std::get_if<Matrix>(&entry.second.value)) {
            *matrix = isEnergy ? symmetrised(*matrix) : *matrix;
            *matrix = matrix->resized(setup.species.size());
        }
    }
    setTypedRules(setup, rules);
}

void setByPairOfSpecies(Setup& setup, const std::string& name, bool byPair) {
    const std::string key = std::string(typedValuePrefix) + name;
    if (setup.rules.parameter(key, "law.").isMatrix() == byPair) {
        return;
    }
    const size_t species = setup.species.size();
    if (byPair) {
        setValueAt(setup, "law." + key, uniformMatrix(species, setup.rules.number(key)));
        return;
    }
    const Matrix matrix = setup.filledMatrix(key);
    const double first = *matrix.at(0, 0);
    double excess = 0;
    for (size_t cell = 0; cell < species * species; ++cell) {
        excess += *matrix.at(cell / species, cell % species) - first;
    }
    setValueAt(setup, "law." + key, first + excess / static_cast<double>(species * species));
}

} // namespace atomarium
