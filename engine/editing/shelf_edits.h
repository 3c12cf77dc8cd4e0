#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// Beyond these, the oldest entries without a star leave the shelf.
inline constexpr size_t mostUnstarredOnShelf = 24;
inline constexpr size_t mostOnShelf = 256;

/// Whether the entry holds just the rules that the scene has.
bool hasRulesOf(const Setup& setup, const ShelvedRules& entry);

/// Puts the scene's rules on its shelf, unless they are there. Returns their entry, which is null
/// if the shelf is full of starred ones.
ShelvedRules* shelveRules(Setup& setup, const std::string& name);

/// Gives the scene the parameters of the law and of the species that `other` has. Names and colours
/// stay, and so do the rules of a species that is locked or that `other` lacks. Throws an
/// InputError if the laws differ.
void recallRules(Setup& setup, const Setup& other);

/// Recalls rules that lie `share` of the way from `first` to `second`. What cannot glide, such as
/// a switch or a formula, changes half way.
void morphRules(Setup& setup, const Setup& first, const Setup& second, double share);

/// Recalls the entry with this index, or for 1.25, a quarter of the way from entry 1 to entry 2.
/// Throws an InputError for a place beyond the shelf.
void recallPlaceOnShelf(Setup& setup, double place);

} // namespace atomarium
