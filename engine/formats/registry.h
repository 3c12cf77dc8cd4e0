#pragma once

#include "engine/formats/lammps/formats.h"
#include "engine/formats/native/formats.h"
#include "engine/formats/other_programs/formats.h"

namespace atomarium {

/// In the order in which they are asked whether they recognise a file.
std::span<const Format* const> allFormats();

/// Tells the format of bytes that are not compressed. Throws an InputError if there is none.
const Format& formatOf(std::string_view bytes);

/// The writable format with this `name`, or with no name, the one that the path's extension stands
/// for. Throws an InputError if there is none.
const Format& outputFormat(const std::filesystem::path& path, std::string_view name = {});

} // namespace atomarium
