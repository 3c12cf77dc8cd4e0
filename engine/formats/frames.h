#pragma once

#include "engine/formats/format.h"
#include "engine/formats/lines.h"
#include "engine/support/function_ref.h"

namespace atomarium {

/// Finds the last whole frame of a file, and returns a cursor on its first line. `skipFrame` moves
/// from a frame's first line to its last, or throws an InputError.
Lines lastFrame(std::string_view text, FunctionRef<void(Lines&)> skipFrame, Remarks& remarks);

/// Moves over the lines of so many atoms, each of `columns` words if it is the file's last.
void skipAtomLines(Lines& lines, size_t count, size_t columns);

void remarkOnFrames(size_t frames, bool cutShort, Remarks& remarks);

} // namespace atomarium
