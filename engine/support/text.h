#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace atomarium {

/// Translation without Qt. Qt Linguist collects `Text::tr` calls under the class's name.
struct Text {
    using Translator = std::string (*)(const char* source);

    /// Call before the first parameter table is used: tables keep their translated labels.
    static void setTranslator(Translator translator);
    static std::string tr(const char* source);
};

/// Fills the `{0}`, `{1}`… of a translated message.
template <class... Arguments>
std::string fillIn(const std::string& message, const Arguments&... arguments) {
    return fmt::vformat(message, fmt::make_format_args(arguments...));
}

/// Reads a finite number with a decimal point, whatever the locale. All of `text` must be used.
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back to the same bits.
std::string exactText(double number);

/// The candidate that takes the fewest edits to reach from `word`.
std::string nearestWord(std::string_view word, std::span<const std::string> candidates);

std::string joined(std::span<const std::string> words, std::string_view separator = ", ");
std::string joined(std::span<const std::string_view> words, std::string_view separator);

/// The stretches of `text` between any of the `separators`, without the empty ones.
std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators);

/// Every line, blank ones too, without its LF, CRLF or CR.
std::vector<std::string_view> linesOf(std::string_view text);

/// Users' text, cut to a length that fits in a message.
std::string excerpt(std::string_view text);

std::string_view withoutByteOrderMark(std::string_view text);

} // namespace atomarium
