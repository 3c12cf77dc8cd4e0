#pragma once

#include <cstddef>
#include <cstdint>

namespace atomarium::limits {

inline constexpr size_t atoms = 16'000'000;
inline constexpr size_t species = 256;
inline constexpr size_t fileBytes = size_t{2} << 30U;
/// The stages of a protocol, with each round and each stair counted.
inline constexpr size_t stageSpans = 10'000;
inline constexpr size_t charts = 24;
inline constexpr size_t reactions = 1000;
inline constexpr size_t shots = 10'000;
inline constexpr int threads = 1024;
inline constexpr size_t nesting = 32;
/// A formula's characters, its levels of brackets, powers and definitions, and its parameters.
inline constexpr size_t formulaLength = 2000;
inline constexpr size_t formulaDepth = 64;
inline constexpr size_t formulaParameters = 32;
/// Ten columns of the most atoms.
inline constexpr size_t jsonValues = 160'000'000;
/// Objects, lists and keys, which take many times the memory of a number.
inline constexpr size_t jsonStructures = 30'000'000;
/// The entries of a list of groups, stamps, emitters and the like.
inline constexpr size_t items = 100'000;
/// Each fill may try millions of places, even where it finds no room.
inline constexpr size_t fills = 1000;
/// A scene file holds each on a line of its own, and so many take about half a gigabyte.
inline constexpr size_t links = 4'000'000;
/// Opening a scene file holds them all as JSON, which takes about a gigabyte for so many.
inline constexpr size_t angles = 2'000'000;
/// A line of a text format that is read by lines.
inline constexpr size_t lineBytes = size_t{1} << 20U;
/// Entries of the neighbour list, four bytes each, unless it has no more than 64 an atom.
inline constexpr size_t partners = 250'000'000;
/// Beyond this a coordinate or a speed means that the run has blown up.
inline constexpr double magnitude = 1e15;
inline constexpr int64_t steps = 1'000'000'000'000'000;
inline constexpr uint32_t largestId = UINT32_MAX - 1;
inline constexpr uint32_t largestState = 1'000'000'000;

} // namespace atomarium::limits
