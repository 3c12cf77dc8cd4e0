#pragma once

#include "engine/formats/plumbing/json_parser.h"
#include "engine/scene/setup.h"

namespace atomarium {

/// Throws an InputError that names `path`.
ShelvedRules readShelvedRules(const Json& json, const std::string& path);

std::string shelvedRulesText(const ShelvedRules& entry);

} // namespace atomarium
