#include "engine/editing/fill.h"
#include "engine/formats/native/json_values.h"
#include "engine/measure/quantities.h"
#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/controls.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/items.h"
#include "engine/scene/look.h"
#include "engine/scene/reactions.h"
#include "engine/scene/shots.h"
#include "tests/support/suite.h"

#include <QTest>

namespace atomarium {

namespace {

std::string tableOf(const std::string& heading, const ParameterTable& parameters,
                    const ParameterTable& without = {}) {
    std::string rows;
    for (const Parameter& one : parameters) {
        if (std::ranges::count(without, one.key, &Parameter::key) == 0) {
            const std::string initial = std::holds_alternative<Unset>(one.initial)
                                            ? "unset"
                                            : fmt::format("`{}`", jsonText(one.initial, one.kind));
            rows += fmt::format("| `{}` | {} | {} | {} |\n", one.key, initial, expectation(one),
                                one.help);
        }
    }
    return rows.empty()
               ? ""
               : fmt::format("\n{}\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n{}",
                             heading, rows);
}

std::string parametersPage() {
    std::string page =
        R"(# Parameters

Use this page to look up a value that a scene can have: its name in a file, its default and its
range. [Laws and ingredients](laws.md) explains the physics behind the values.

A **key** is a parameter's name in a [scene file](scene-format.md). Protocols and the options
`--set` and `--vary` name a parameter by its **path**. For example, `law.dt` is the key `dt` of the
law, and `species.0.mass` is the mass of the first species.

The page is made from the program's own tables, so do not edit it by hand.
)";
    page += tableOf("## The scene", generalParameters()) + tableOf("## `box`", boxParameters()) +
            tableOf("## `thermostat`", thermostatParameters()) +
            tableOf("## `barostat`", barostatParameters());
    for (const Law* law : allLaws()) {
        page += fmt::format("\n## {}\n", law->label);
        page += tableOf(fmt::format("In `law`, beside the name `{}`:", law->name), law->parameters);
        page += tableOf(
            fmt::format("In each of the `species` of `{}`, beside `name` and `color`:", law->name),
            law->speciesParameters, {{.key = "name"}, {.key = "color"}});
    }
    page += tableOf("## `links`", linkParameters()) + tableOf("## `angles`", angleParameters()) +
            tableOf("## `coulomb`", coulombParameters());
    for (const ItemList& list : itemLists) {
        page += tableOf(fmt::format("## `{}`", list.key), list.table());
    }
    page += tableOf("## `reactions`", reactionParameters());
    page += tableOf("## `controls`", controlParameters());
    page += tableOf("## `groups`", groupParameters()) + tableOf("## `fill`", fillParameters()) +
            tableOf("## `protocol`", stageParameters()) +
            tableOf("## `charts`", chartParameters()) + tableOf("## `look`", lookParameters());
    page += tableOf("## `shots`", shotParameters());
    page += "\n## Measurements\n\n| Key | Of | Meaning |\n|---|---|---|\n";
    std::vector<Quantity> quantities = allQuantities();
    std::ranges::copy(obstacleQuantities(), std::back_inserter(quantities));
    for (const Quantity& quantity : quantities) {
        constexpr std::array takes{"any atoms", "the scene", "a group", "the scene or a zone",
                                   "an obstacle"};
        page +=
            fmt::format("| `{}` | {} | {}. {} |\n", quantity.key,
                        takes[static_cast<size_t>(quantity.takes)], quantity.label, quantity.help);
    }
    return page;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theParametersPageMatchesTheTables() {
        const QString path = SOURCE_ROOT "/docs/parameters.md";
        const QByteArray page = QByteArray::fromStdString(parametersPage());
        if (qEnvironmentVariableIsSet("ATOMARIUM_WRITE_MANUAL")) {
            writeFile(path, page);
        }
        QVERIFY2(contentsOf(path) == page,
                 "Run this test with ATOMARIUM_WRITE_MANUAL=1 to renew the page.");
    }
};

ATOMARIUM_SUITE(ManualTest);

} // namespace atomarium

#include "manual_test.moc"
