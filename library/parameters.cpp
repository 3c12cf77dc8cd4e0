#include "engine/editing/link_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/formats/native/json_values.h"
#include "engine/formats/native/view_parameters.h"
#include "engine/formats/overrides.h"
#include "engine/measure/unit_text.h"
#include "engine/scene/key_path.h"
#include "library/parts.h"

#include <fmt/format.h>

#include <tuple>

namespace atomarium {
namespace {

Engine::Table tableOf(const Matrix& matrix) {
    Engine::Table rows(matrix.size());
    for (size_t row = 0; row < rows.size(); ++row) {
        rows[row].resize(rows.size());
        for (size_t column = 0; column < rows.size(); ++column) {
            rows[row][column] = matrix.at(row, column);
        }
    }
    return rows;
}

Engine::Setting publicSetting(const Value& value, const Parameter& parameter) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return parameter.isWhole() ? Engine::Setting(static_cast<int64_t>(*number)) : *number;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return parameter.isWhole() ? Engine::Setting(Engine::Ids(numbers->begin(), numbers->end()))
                                   : *numbers;
    }
    if (const auto* matrix = std::get_if<Matrix>(&value)) {
        return tableOf(*matrix);
    }
    return {};
}

Engine::Setting settingInSetup(const Setup& setup, std::string_view key) {
    const Parameter& parameter = parameterAt(setup, key);
    const Value value = valueAt(setup, key);
    if (parameter.isMatrix() && key.ends_with("." + parameter.key) &&
        !std::holds_alternative<double>(value)) {
        return tableOf(
            settingsAt(setup, key).filledMatrix(parameter.key, setup.matrixSize(parameter)));
    }
    const std::optional<double> number = numberAt(setup, key);
    return publicSetting(number ? Value(*number) : value, parameter);
}

Engine::Setting settingOutsideSetup(const Scene& scene, std::string_view key) {
    std::string_view rest = key;
    const std::string_view part = takeWord(rest);
    const auto within = [&](const Settings& settings) {
        const Parameter& parameter =
            settings.parameter(rest, key.substr(0, key.size() - rest.size()));
        return publicSetting(settings.value(rest), parameter);
    };
    if (part == "links") {
        return within(settingsOfLink(scene.state, takeIndex(rest, scene.state.links.size(), key)));
    }
    if (part == "angles") {
        const Column<Angle>& angles = scene.state.angles;
        return within(settingsOf(angles[takeIndex(rest, angles.size(), key)]));
    }
    if (part == "camera") {
        const Engine::Setting setting = within(settingsOf(scene.camera.value_or(Camera())));
        return scene.camera ? setting : Engine::Setting();
    }
    if (key == "speed") {
        return scene.speed ? Engine::Setting(*scene.speed) : Engine::Setting();
    }
    throw InputError("{0} is no parameter of an open scene.", excerpt(key));
}

} // namespace

void assignSettings(Settings& settings, const Setup& setup,
                    const std::vector<std::string>& assignments) {
    std::vector<const Parameter*> given;
    given.reserve(assignments.size());
    for (const std::string_view assignment : assignments) {
        const std::string_view key = assignment.substr(0, assignment.find('='));
        if (key.size() == assignment.size()) {
            throw InputError("\"{0}\" must have the form KEY=VALUE.", excerpt(assignment));
        }
        given.push_back(&settings.parameter(key));
        std::string text(assignment.substr(key.size() + 1));
        if (given.back()->dimension != Dimension::None) {
            text = withReducedValues(text, unitOf(setup, given.back()->dimension));
        }
        settings.set(key, valueFromText(*given.back(), text, key));
    }
    for (const Parameter* parameter : given) {
        if (!settings.isRelevant(*parameter)) {
            throw InputError("{0}", idleRemark(parameter->key, settings, *parameter));
        }
    }
}

void Engine::set(std::string_view key, double value) {
    const bool isSwitch = std::holds_alternative<bool>(get(key)) && (value == 0 || value == 1);
    if (liesOutsideSetup(key)) {
        set(key, isSwitch ? jsonText(value == 1) : fmt::to_string(value));
        return;
    }
    parts_->edit([&](Scene& scene) {
        changeParameter(scene, key, isSwitch ? Value(value == 1) : Value(value));
    });
}

void Engine::set(std::string_view key, std::string_view value) {
    std::ignore = get(key); // Refuses a key with a "=" in it.
    update({fmt::format("{}={}", key, value)});
}

void Engine::unset(std::string_view key) {
    if (liesOutsideSetup(key)) {
        set(key, "null");
        return;
    }
    parts_->edit([&](Scene& scene) { changeParameter(scene, key, Unset()); });
}

void Engine::update(const std::vector<std::string>& changes) {
    parts_->edit([&](Scene& scene) {
        Draft draft{.scene = scene};
        applyOverrides(draft, changes);
        applyCameraOverrides(draft.scene, changes);
        scene = std::move(draft.scene);
    });
}

Engine::Setting Engine::get(std::string_view key) const {
    return withPublicErrors([&]() -> Setting {
        const Setup& setup = parts_->simulation->setup();
        if (key == "law.name") {
            return setup.law->name;
        }
        return liesOutsideSetup(key) ? settingOutsideSetup(parts_->scene(), key)
                                     : settingInSetup(setup, key);
    });
}

int Engine::addSpecies(const std::vector<std::string>& settings) {
    parts_->edit([&](Scene& scene) {
        appendSpecies(scene.setup);
        assignSettings(scene.setup.species.back(), scene.setup, settings);
        if (scene.setup.law->conform) {
            scene.setup.law->conform(scene.setup);
        }
    });
    return speciesCount() - 1;
}

int Engine::speciesCount() const {
    return static_cast<int>(parts_->checkpoint.setup.species.size());
}

} // namespace atomarium
