#include "engine/support/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>
#include <vector>

namespace atomarium {
namespace {

std::atomic<Text::Translator> currentTranslator = nullptr;

size_t editDistance(std::string_view from, std::string_view to) {
    if (std::ranges::is_permutation(from, to)) {
        return from == to ? 0 : 1; // Swapped letters are one slip.
    }
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i < row.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

void Text::setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string Text::tr(const char* source) {
    const Translator translator = currentTranslator;
    return translator ? translator(source) : source;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const char* const end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, number);
    if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string exactText(double number) {
    // JSON readers take "-0" for the integer 0.
    return number == 0 && std::signbit(number) ? "-0.0" : fmt::to_string(number);
}

std::string nearestWord(std::string_view word, std::span<const std::string> candidates) {
    const std::string start = excerpt(word);
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const std::string& other) { return editDistance(start, other); });
    return nearest == candidates.end() ? std::string() : *nearest;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    return fmt::to_string(fmt::join(words, separator));
}

std::string joined(std::span<const std::string_view> words, std::string_view separator) {
    return fmt::to_string(fmt::join(words, separator));
}

std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t begin = text.find_first_not_of(separators); begin < text.size();) {
        parts.push_back(text.substr(begin, text.find_first_of(separators, begin) - begin));
        begin = text.find_first_not_of(separators, begin + parts.back().size());
    }
    return parts;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        text.remove_prefix(lines.emplace_back(text.substr(0, text.find_first_of("\r\n"))).size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
    }
    return lines;
}

std::string excerpt(std::string_view text) {
    size_t length = 60;
    if (text.size() <= length) {
        return std::string(text);
    }
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length; // Keeps a UTF-8 character whole.
    }
    return std::string(text.substr(0, length)) + "…";
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

} // namespace atomarium
