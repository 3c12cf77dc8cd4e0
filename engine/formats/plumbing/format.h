#pragma once

#include "engine/formats/plumbing/files.h"
#include "engine/scene/scene.h"

namespace atomarium {

/// What a reader assumed, or a writer left out.
using Remarks = std::vector<std::string>;

/// Says that the parameter at `path` has no effect, and why.
std::string idleRemark(std::string_view path, const Settings& settings, const Parameter& parameter);

/// What a reader makes of a file. It is not validated yet.
struct Draft {
    Scene scene;
    /// Applied after any overrides, so that a new seed gives new positions.
    std::vector<Settings> fills;
    Remarks remarks;
    /// Whether the file has atoms and no law, so that the scene's is a guess.
    bool lawAssumed = false;
};

/// A place between the frames of a file.
struct FramePlace {
    size_t offset = 0;
    /// How many lines stand before it, for messages.
    size_t line = 0;
};

/// A number for each atom, in id order, that a file carries beside its usual columns.
struct ExtraColumn {
    std::string name;
    bool whole = false;
    std::vector<float> values;
};

/// What follows the usual cells in the line of the atom at `row`, each after a space.
std::string extraCells(std::span<const ExtraColumn> columns, size_t row);

/// A kind of file.
struct Format {
    std::string name;
    std::string label;
    /// Empty where the extension is shared with other formats that are written.
    std::string extension;
    /// Whether it holds a whole scene.
    bool native = false;

    /// Judges by content, not by name.
    bool (*recognises)(std::string_view bytes) = nullptr;
    Draft (*read)(std::string_view bytes) = nullptr;
    /// Null for a format that is only read.
    Remarks (*write)(const Scene&, Sink&) = nullptr;
    /// Only for a format that can carry more columns.
    Remarks (*writeWith)(const Scene&, std::span<const ExtraColumn>, Sink&) = nullptr;
    /// Only for a file of frames, the first of which starts at `FramePlace()`. Where the frame that
    /// starts at a place ends, or nothing if `bytes` end before it does. Text that is still
    /// arriving must be cut after a line end.
    std::optional<FramePlace> (*skipFrame)(std::string_view bytes, FramePlace start) = nullptr;
    Draft (*readFrame)(std::string_view bytes, FramePlace start) = nullptr;
    /// Another extension that stands for it.
    std::string otherExtension;
};

/// Leaves the old file whole if it fails.
Remarks saveScene(const Scene& scene, const std::filesystem::path& path, const Format& format);

} // namespace atomarium
