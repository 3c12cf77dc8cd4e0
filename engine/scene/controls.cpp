#include "engine/scene/controls.h"

#include "engine/scene/key_path.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <cmath>

namespace atomarium {
namespace {

Dimension dimensionOfControl(const Setup& setup, const Settings& control) {
    const std::string& path = control.text("key");
    if (!canBeControl(setup, path)) {
        return Dimension::None;
    }
    const Parameter& parameter = parameterAt(setup, path);
    return parameter.dimensionIn ? parameter.dimensionIn(setup, settingsAt(setup, path))
                                 : parameter.dimension;
}

Parameter endOfControlRange(const char* key, std::string label, std::string help) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .valid = {-1e18, 1e18},
            .dimensionIn = dimensionOfControl};
}

bool namesWholeParameter(const Setup& setup, std::string_view path) {
    const std::string& key = parameterAt(setup, path).key;
    return path == key || path.ends_with("." + key);
}

/// That of the one value which the path names.
Kind kindAt(const Setup& setup, std::string_view path) {
    const Parameter& parameter = parameterAt(setup, path);
    if (namesWholeParameter(setup, path)) {
        return parameter.kind;
    }
    return parameter.isWhole() ? Kind::Integer : Kind::Number;
}

bool takesRange(Kind kind) {
    return kind == Kind::Number || kind == Kind::Integer || kind == Kind::Vector;
}

/// An end that the control leaves open lies on the right side of the one that it gives.
Range rangeOfControl(const Setup& setup, const Settings& control) {
    const std::string& path = control.text("key");
    const Range valid = parameterAt(setup, path).valid;
    Range range = usualControlRange(setup, path);
    const double span = range.high - range.low;
    range.low = control.isSet("min") ? control.number("min") : range.low;
    range.high = control.isSet("max") ? control.number("max") : range.high;
    if (range.empty() && !control.isSet("max")) {
        range.high = std::min(range.low + span, valid.high);
    } else if (range.empty() && !control.isSet("min")) {
        range.low = std::max(range.high - span, valid.low);
    }
    return range;
}

} // namespace

const ParameterTable& controlParameters() {
    static const ParameterTable table{
        {.key = "key",
         .label = Text::tr("Parameter"),
         .help = Text::tr("The path of the parameter, such as thermostat.temperature."),
         .kind = Kind::Line,
         .initial = ""},
        {.key = "label",
         .label = Text::tr("Label"),
         .help = Text::tr("What the control is called. Left empty, it has its parameter's name."),
         .kind = Kind::Line,
         .initial = ""},
        endOfControlRange("min", Text::tr("From"), Text::tr("The lowest value that it offers.")),
        endOfControlRange("max", Text::tr("To"), Text::tr("The highest value that it offers."))};
    return table;
}

void checkControlKey(const Setup& setup, std::string_view path) {
    const bool ofControl = path.starts_with("controls.");
    const Kind kind = ofControl ? Kind::Formula : kindAt(setup, path);
    const bool isSingle = kind <= Kind::Line || kind == Kind::Colour || kind == Kind::Vector;
    if (isSingle && !namesWholeParameter(setup, path)) {
        const Parameter& parameter = parameterAt(setup, path);
        // Only lists and matrices have elements, and these must exist.
        if (parameter.kind >= Kind::Vector) {
            Setup trial = setup;
            setValueAt(trial, path, numberAt(setup, path).value_or(parameter.valid.high));
            return;
        }
    } else if (isSingle) {
        return;
    }
    throw InputError(Text::tr("{0} cannot be a control, which shows one value. Name a number, a "
                              "switch, a choice or one cell of a matrix."),
                     excerpt(path));
}

bool canBeControl(const Setup& setup, std::string_view path) {
    try {
        checkControlKey(setup, path);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::vector<Settings> liveControls(const Setup& setup) {
    std::vector<Settings> live = setup.controls;
    std::erase_if(live, [&](const Settings& one) { return !canBeControl(setup, one.text("key")); });
    return live;
}

std::vector<ControlField> fieldsOfControl(const Setup& setup, const Settings& control) {
    const std::string& path = control.text("key");
    if (!canBeControl(setup, path)) {
        return {};
    }
    Parameter shown = parameterAt(setup, path);
    shown.kind = kindAt(setup, path);
    shown.dimension = dimensionOfControl(setup, control);
    shown.dimensionIn = nullptr;
    if (!control.text("label").empty()) {
        shown.label = control.text("label");
    }
    if (takesRange(shown.kind)) {
        shown.valid = shown.slider = rangeOfControl(setup, control);
        shown.logarithmic = shown.logarithmic && shown.slider.low > 0;
    }
    if (parameterAt(setup, path).kind >= Kind::Vector) {
        shown.unit.clear(); // It speaks of the whole, as "right, up" does.
    }
    if (shown.kind != Kind::Vector) {
        return {{path, shown}};
    }
    shown.kind = Kind::Number;
    std::vector<ControlField> fields{{path + ".0", shown}, {path + ".1", shown}};
    fields[0].parameter.label += " x";
    fields[1].parameter.label += " y";
    return fields;
}

Range usualControlRange(const Setup& setup, const std::string& path) {
    const Parameter& parameter = parameterAt(setup, path);
    const Kind kind = kindAt(setup, path);
    if (!takesRange(kind)) {
        return {};
    }
    const auto at = [&](const char* element) {
        return numberAt(setup, path + element).value_or(0);
    };
    const double value =
        kind == Kind::Vector ? std::max(std::abs(at(".0")), std::abs(at(".1"))) : at("");
    Range range{std::min(parameter.slider.low, value), std::max(parameter.slider.high, value)};
    if (parameter.slider.empty()) {
        const double reach = value == 0 ? 1 : 2 * std::abs(value);
        range = {value > 0 && kind != Kind::Vector ? 0 : -reach, value < 0 ? 0 : reach};
    }
    return {std::max(range.low, parameter.valid.low), std::min(range.high, parameter.valid.high)};
}

void validateControls(const Setup& setup) {
    if (setup.controls.size() > mostControls) {
        throw InputError(Text::tr("A scene holds at most {0} controls."), mostControls);
    }
    for (size_t i = 0; i < setup.controls.size(); ++i) {
        const Settings& control = setup.controls[i];
        const std::string& path = control.text("key");
        if (!canBeControl(setup, path) || !takesRange(kindAt(setup, path))) {
            continue;
        }
        const Parameter ends{.valid = parameterAt(setup, path).valid};
        for (const char* end : {"min", "max"}) {
            checkValue(ends, control.value(end), fmt::format("controls.{}.{}", i, end));
        }
        if ((control.isSet("min") || control.isSet("max")) &&
            rangeOfControl(setup, control).empty()) {
            throw InputError(Text::tr("The range of the control for {0} must begin below its end."),
                             path);
        }
    }
}

} // namespace atomarium
