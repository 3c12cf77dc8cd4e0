#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

// A control is a parameter that a teacher has pinned, with a label and a range of their own. It is
// lost while its `key` names nothing, as when a formula has dropped a parameter. The window hides
// a lost one, and a file leaves it out.

inline constexpr size_t mostControls = 32;

const ParameterTable& controlParameters();

/// Throws an InputError unless the path names a value that one row of a form can show.
void checkControlKey(const Setup& setup, std::string_view path);
bool canBeControl(const Setup& setup, std::string_view path);
/// Without the lost ones.
std::vector<Settings> liveControls(const Setup& setup);

/// One row that a control shows. A vector has two.
struct ControlField {
    std::string path;
    /// As the scene has it, but with the control's label and range.
    Parameter parameter;
};

/// None for a lost control.
std::vector<ControlField> fieldsOfControl(const Setup& setup, const Settings& control);

/// A range that suits the number at this path and holds its present value. Empty for a switch or a
/// choice.
Range usualControlRange(const Setup& setup, const std::string& path);

/// Throws an InputError for a range that is empty, or that its parameter does not allow.
void validateControls(const Setup& setup);

} // namespace atomarium
