#pragma once

#include "engine/editing/setup_edits.h"

namespace atomarium {

/// Adds a control with a range that suits its parameter, unless there is one for this path. Throws
/// an InputError if the path cannot have one.
void pinControl(Setup& setup, const std::string& path, const std::string& label = {});
void unpinControl(Setup& setup, const std::string& path);
bool hasControl(const Setup& setup, const std::string& path);

/// Call before the entries of a list such as "species" change places. The controls follow theirs,
/// and those that lose one go.
void renumberControls(Setup& setup, std::string_view list, NewNumber newNumber);
/// The same for one entry that is about to go.
void dropFromControls(Setup& setup, std::string_view list, size_t gone);

} // namespace atomarium
