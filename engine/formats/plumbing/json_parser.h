#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>
#include <string_view>

namespace atomarium {

using Json = nlohmann::json;

/// A list at the top of a file that is too long to be held as JSON, which takes ten times the
/// memory of its text. Each entry is handed over as soon as it is whole, and the list stays empty.
struct StreamedList {
    std::string_view key;
    std::function<void(const Json& entry)> take;
};

/// Parses JSON within the limits on nesting and on the number of values. Throws an InputError
/// that gives the line, or the key that stands twice.
/// Now and then `whenPassed` hears how many of the first bytes will not be read again.
std::shared_ptr<const Json> parseJson(std::string_view text, const StreamedList& streamed = {},
                                      const std::function<void(size_t bytes)>& whenPassed = {});

} // namespace atomarium
