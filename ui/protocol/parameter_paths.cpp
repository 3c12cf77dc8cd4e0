#include "ui/protocol/parameter_paths.h"

#include "engine/scene/barostat.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/items.h"
#include "engine/scene/reactions.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

#include <fmt/format.h>

namespace atomarium {

namespace {

void addPaths(std::vector<NamedPath>& paths, const Setup& setup, const Settings& settings,
              const std::string& prefix, const QString& section) {
    // Beyond this, a menu of cells would not fit a screen.
    constexpr size_t mostRows = 6;
    for (const Parameter& parameter : settings.table()) {
        const std::string path = prefix + parameter.key;
        const QString label = qt(parameter.label);
        if (parameter.kind == Kind::Vector && !isTypedKey(parameter.key)) {
            paths.push_back({path + ".0", section, label + " x"});
            paths.push_back({path + ".1", section, label + " y"});
        } else if (parameter.isMatrix()) {
            const size_t rows = parameter.sizeKey.empty() && setup.species.size() <= mostRows
                                    ? setup.species.size()
                                    : 0;
            for (size_t cell = 0; cell < rows * rows; ++cell) {
                paths.push_back({fmt::format("{}.{}.{}", path, cell / rows, cell % rows), label,
                                 qt(setup.species[cell / rows].text("name") + " → " +
                                    setup.species[cell % rows].text("name"))});
            }
        } else if (parameter.kind <= Kind::Choice && parameter.key != "locked") {
            paths.push_back({path, section, label});
        }
    }
}

} // namespace

std::vector<NamedPath> parameterPaths(const Setup& setup) {
    const auto words = [](const char* text) { return QCoreApplication::translate("Paths", text); };
    std::vector<NamedPath> paths;
    addPaths(paths, setup, setup.general, "", words(QT_TRANSLATE_NOOP("Paths", "World")));
    std::erase_if(paths, [](const NamedPath& one) {
        return !one.path.starts_with("gravity") && one.path != "turbulence";
    });
    addPaths(paths, setup, setup.box, "box.", words(QT_TRANSLATE_NOOP("Paths", "World")));
    addPaths(paths, setup, setup.thermostat, "thermostat.",
             words(QT_TRANSLATE_NOOP("Paths", "Thermostat")));
    if (hasBarostat(setup)) {
        addPaths(paths, setup, setup.barostat, "barostat.",
                 words(QT_TRANSLATE_NOOP("Paths", "Barostat")));
    }
    addPaths(paths, setup, setup.rules, "law.", qt(setup.law->label));
    if (hasElectricCharges(setup)) {
        addPaths(paths, setup, setup.coulomb, "coulomb.",
                 words(QT_TRANSLATE_NOOP("Paths", "Coulomb's force")));
    }
    for (size_t i = 0; i < setup.species.size(); ++i) {
        addPaths(paths, setup, setup.species[i], fmt::format("species.{}.", i),
                 qt(setup.species[i].text("name")));
    }
    for (size_t i = 0; i < setup.groups.size(); ++i) {
        addPaths(paths, setup, setup.groups[i].motion, fmt::format("groups.{}.", i),
                 qt(setup.groups[i].name));
        addPaths(paths, setup, setup.groups[i].thermostat, fmt::format("groups.{}.thermostat.", i),
                 qt(setup.groups[i].name));
    }
    for (const ItemRef item : allItems(setup)) {
        addPaths(paths, setup, item.in(setup),
                 fmt::format("{}.{}.", itemLists[item.list].key, item.index),
                 qt(item.in(setup).text("name")));
    }
    for (size_t i = 0; i < setup.reactions.size(); ++i) {
        for (const char* key : {"enabled", "chance", "range", "barrier", "heat"}) {
            paths.push_back({fmt::format("reactions.{}.{}", i, key), qt(reactionName(setup, i)),
                             qt(setup.reactions[i].parameter(key).label)});
        }
    }
    return paths;
}

QString labelOfPath(const Setup& setup, const std::string& path) {
    const std::vector<NamedPath> paths = parameterPaths(setup);
    const auto found = std::ranges::find(paths, path, &NamedPath::path);
    if (found == paths.end()) {
        return qt(path);
    }
    return std::ranges::count(paths, found->label, &NamedPath::label) == 1 &&
                   path != "thermostat.kind"
               ? found->label
               : found->section + ": " + found->label;
}

} // namespace atomarium
