#pragma once

#include "engine/formats/plumbing/json_parser.h"
#include "engine/scene/setup.h"

namespace atomarium {

/// What has become of an obstacle, as an entry of `obstacle_motions`.
std::string obstacleMotionText(const ObstacleMotion& motion);
ObstacleMotion readObstacleMotion(const Json& json, const std::string& path);

std::string gripText(const Grip& grip);
/// From the key `grip` of `object`, if it has one.
std::optional<Grip> readGrip(const Json& object, const std::string& prefix);

/// Reads an item, whose keys with a dot stand in an object under their first word.
void readItem(const Json& json, Settings& item, const std::string& path);

} // namespace atomarium
