#pragma once

#include "engine/formats/native/json_columns.h"
#include "engine/formats/native/link_json.h"
#include "engine/formats/plumbing/format.h"
#include "engine/formats/plumbing/json_parser.h"

namespace atomarium {

/// Raise this when a file would no longer open in the version before, and keep a sample of each
/// version in tests/data/versions.
inline constexpr int sceneFileVersion = 1;

/// `links` has taken the entries that were streamed out of the list of links.
Draft readSceneJson(const Json& root, LinkReader links);
/// Frees the text as it goes, which lowers the peak of memory.
Draft readUnpackedScene(std::string text);
/// Says what it has left out of the experiment.
Remarks writeSceneJson(const Scene& scene, ColumnStyle style, Sink& sink);

} // namespace atomarium
