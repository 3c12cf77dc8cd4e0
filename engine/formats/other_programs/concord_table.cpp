#include "engine/formats/other_programs/concord_table.h"

#include "engine/formats/native/json_values.h"
#include "engine/support/errors.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace atomarium {
namespace {

size_t commonLengthOf(const Json& table, const std::string& path,
                      std::initializer_list<const char*> columns) {
    const char* first = nullptr;
    size_t rows = 0;
    for (const char* column : columns) {
        if (!table.contains(column)) {
            continue;
        }
        const size_t size = asList(table[column], path + "." + column).size();
        if (first == nullptr) {
            first = column;
            rows = size;
        } else if (size != rows) {
            throw InputError(Text::tr("{0}.{1} has {2} values, but {0}.{3} has {4}."), path, column,
                             size, first, rows);
        }
    }
    if (first == nullptr &&
        std::ranges::any_of(table, [](const Json& one) { return !one.empty(); })) {
        throw InputError(Text::tr("{0} is missing."), path + "." + *columns.begin());
    }
    return rows;
}

} // namespace

const Json* ConcordRecord::find(const char* key) const {
    const auto member = object_->find(key);
    if (member == object_->end() || (row_ && *row_ >= asList(*member, path_ + key).size())) {
        return nullptr;
    }
    const Json& value = row_ ? (*member)[*row_] : *member;
    return value.is_null() ? nullptr : &value;
}

std::string ConcordRecord::pathOf(const char* key) const {
    return row_ ? fmt::format("{}{}.{}", path_, key, *row_) : path_ + key;
}

double ConcordRecord::number(const char* key, std::optional<double> usual, Range valid) const {
    const Json* value = find(key);
    if (value == nullptr) {
        if (!usual) {
            throw InputError(Text::tr("{0} is missing."), pathOf(key));
        }
        return *usual;
    }
    std::optional<double> found;
    if (value->is_boolean()) {
        found = value->get<bool>() ? 1 : 0;
    } else if (value->is_number()) {
        found = value->get<double>();
    } else if (value->is_string()) {
        found = parseNumber(value->get_ref<const std::string&>());
    }
    if (!found || !valid.contains(*found)) {
        throw InputError(Text::tr("{0} is {1}, but must be {2}."), pathOf(key),
                         excerpt(value->dump()), expectation({.valid = valid}));
    }
    return *found;
}

size_t ConcordRecord::index(const char* key, size_t count, std::optional<double> usual) const {
    const double place = number(key, usual);
    if (place < 0 || place >= static_cast<double>(count) || place != std::floor(place)) {
        throw InputError(Text::tr("{0} is {1}, but there are {2} to choose from, counted from 0."),
                         pathOf(key), place, count);
    }
    return static_cast<size_t>(place);
}

std::string ConcordRecord::text(const char* key, const std::string& usual) const {
    const Json* value = find(key);
    if (value == nullptr) {
        return usual;
    }
    return value->is_string() ? value->get<std::string>() : value->dump();
}

size_t ConcordRecord::choice(const char* key, const std::vector<std::string>& choices) const {
    const std::string word = text(key, choices.front());
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) {
        throw InputError(Text::tr("{0} is \"{1}\", but must be one of {2}."), pathOf(key),
                         excerpt(word), joined(choices));
    }
    return static_cast<size_t>(found - choices.begin());
}

void ConcordRecord::forEachRow(const char* key, std::initializer_list<const char*> columns,
                               size_t most, FunctionRef<void(const ConcordRecord&)> read) const {
    const Json* table = find(key);
    if (table == nullptr) {
        return;
    }
    const std::string path = pathOf(key);
    const bool listed = table->is_array();
    const size_t rows =
        listed ? table->size() : commonLengthOf(asObject(*table, path), path, columns);
    if (rows > most) {
        throw InputError(Text::tr("{0} has {1} entries, but the limit is {2}."), path, rows, most);
    }
    for (size_t row = 0; row < rows; ++row) {
        if (listed) {
            const std::string own = fmt::format("{}.{}", path, row);
            read({asObject((*table)[row], own), own + "."});
        } else {
            read({*table, path + ".", row});
        }
    }
}

} // namespace atomarium
