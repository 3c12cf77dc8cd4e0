#include "engine/editing/control_edits.h"

#include "engine/scene/controls.h"
#include "engine/scene/key_path.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {
namespace {

/// The places of the words in a path that number entries of the list.
std::vector<size_t> wordsThatNumber(const Setup& setup, const std::string& path,
                                    std::string_view list) {
    const std::vector<std::string_view> words = splitAtAny(path, ".");
    if (words.front() == list) {
        return {1};
    }
    const Parameter& parameter = parameterAt(setup, path);
    if (list == "species" && parameter.isMatrix() && parameter.sizeKey.empty()) {
        return {words.size() - 2, words.size() - 1};
    }
    return {};
}

/// Empty if the path has lost its entry.
std::string renumberedPath(const Setup& setup, const std::string& path, std::string_view list,
                           NewNumber newNumber) {
    const std::vector<std::string_view> parts = splitAtAny(path, ".");
    std::vector<std::string> words(parts.begin(), parts.end());
    for (const size_t place : wordsThatNumber(setup, path, list)) {
        const std::optional<size_t> next =
            newNumber(static_cast<size_t>(parseNumber(words[place]).value_or(0)));
        if (!next) {
            return {};
        }
        words[place] = std::to_string(*next);
    }
    return joined(words, ".");
}

} // namespace

void pinControl(Setup& setup, const std::string& path, const std::string& label) {
    checkControlKey(setup, path);
    if (hasControl(setup, path)) {
        return;
    }
    Settings control(controlParameters());
    control.set("key", path);
    control.set("label", label.empty() ? parameterAt(setup, path).label : label);
    if (const Range range = usualControlRange(setup, path); !range.empty()) {
        control.set("min", range.low);
        control.set("max", range.high);
    }
    setup.controls.push_back(std::move(control));
}

void unpinControl(Setup& setup, const std::string& path) {
    std::erase_if(setup.controls, [&](const Settings& one) { return one.text("key") == path; });
}

bool hasControl(const Setup& setup, const std::string& path) {
    return std::ranges::any_of(setup.controls,
                               [&](const Settings& one) { return one.text("key") == path; });
}

void renumberControls(Setup& setup, std::string_view list, NewNumber newNumber) {
    std::vector<Settings> controls = liveControls(setup);
    for (Settings& control : controls) {
        control.set("key", renumberedPath(setup, control.text("key"), list, newNumber));
    }
    std::erase_if(controls, [](const Settings& one) { return one.text("key").empty(); });
    setup.controls = std::move(controls);
}

void dropFromControls(Setup& setup, std::string_view list, size_t gone) {
    renumberControls(setup, list, [&](size_t number) {
        return number == gone ? std::nullopt : std::optional(number - (number > gone ? 1 : 0));
    });
}

} // namespace atomarium
