#pragma once

#include "engine/formats/registry.h"

namespace atomarium {

struct OpenedScene {
    Scene scene;
    const Format* format;
    Remarks remarks;
    /// Whether the file has atoms and no law, and none was asked for.
    bool lawAssumed = false;
};

/// Reads a scene in any format. `overrides` are KEY=VALUE. Throws an InputError that names the
/// cause. A file with atoms and no law gets `law`, or else lennard-jones. The pictures of its
/// fills are looked for in `folder`.
OpenedScene openScene(std::string_view bytes, std::span<const std::string> overrides = {},
                      const Law* law = nullptr, const std::filesystem::path& folder = {});
/// The same, but it frees compressed bytes as soon as they are unpacked.
OpenedScene openOwnedScene(std::string bytes, std::span<const std::string> overrides,
                           const Law* law, const std::filesystem::path& folder);

} // namespace atomarium
