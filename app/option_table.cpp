#include "app/option_table.h"

#include "app/commands.h"
#include "engine/experiments/goals.h"
#include "engine/formats/trajectories/extra_columns.h"
#include "engine/measure/measurements.h"
#include "engine/support/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace atomarium {
namespace {

std::vector<std::string> choicesOf(const std::string& option) {
    std::vector<std::string> names;
    if (option == "--format") {
        std::ranges::transform(allFormats(), std::back_inserter(names), &Format::name);
    } else if (option == "--law") {
        std::ranges::transform(allLaws(), std::back_inserter(names), &Law::name);
    } else if (option == "--goal") {
        std::ranges::transform(allGoals(), std::back_inserter(names), &Goal::name);
        std::ranges::copy(measurementKeys(), std::back_inserter(names));
    } else if (option == "--measure") {
        names = measurementKeys();
    } else if (option == "--columns") {
        names = extraColumnNames();
    } else if (option == "--engine") {
        names = engineNames;
    } else if (option == "--along") {
        names = {"x", "y"};
    } else if (option == "--from") {
        names = {"start", "end"};
    } else if (option == "--device") {
        names = {"cpu", "gpu"};
    }
    return names;
}

std::string optionRows(const CLI::App& app, const std::string& command) {
    std::string rows = fmt::format("{}\t\t\t\t{}\n", command, app.get_description());
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group().empty()) {
            continue; // It is hidden.
        }
        // The library adds what its checks allow, after a colon.
        const std::string value = option->get_type_name();
        rows += fmt::format("{}\t{}\t{}\t{}\t{}\n", command, option->get_name(),
                            value.substr(0, value.find(":{")),
                            fmt::join(choicesOf(option->get_name()), " "),
                            joined(linesOf(option->get_description()), "\\n"));
    }
    return rows;
}

} // namespace

std::string optionTable(const CLI::App& app) {
    std::string table = optionRows(app, "");
    for (const CLI::App* command : app.get_subcommands({})) {
        table += optionRows(*command, command->get_name());
    }
    return table;
}

} // namespace atomarium
