#pragma once

#include "engine/formats/plumbing/format.h"
#include "engine/formats/plumbing/json_parser.h"

namespace atomarium {

/// One object of a Concord model: the model itself, or a row of one of its tables. A key that is
/// absent or null takes its `usual` value. A fault throws an InputError that names the key.
class ConcordRecord {
public:
    static constexpr Range anyNumber{-1e15, 1e15};

    /// With a `row`, each member of `object` is a list, which holds the value at that place.
    ConcordRecord(const Json& object, std::string path, std::optional<size_t> row = {})
        : object_(&object), path_(std::move(path)), row_(row) {}

    /// Null if there is none.
    [[nodiscard]] const Json* find(const char* key) const;
    [[nodiscard]] std::string pathOf(const char* key) const;

    /// Without a `usual` value, the key is needed. False and true count as 0 and 1.
    [[nodiscard]] double number(const char* key, std::optional<double> usual = {},
                                Range valid = anyNumber) const;
    [[nodiscard]] bool flag(const char* key, bool usual) const {
        return number(key, usual ? 1 : 0) != 0;
    }
    /// A place among `count` things.
    [[nodiscard]] size_t index(const char* key, size_t count,
                               std::optional<double> usual = {}) const;
    [[nodiscard]] std::string text(const char* key, const std::string& usual = {}) const;
    /// One of the `choices`, the first of which is the usual one.
    [[nodiscard]] size_t choice(const char* key, const std::vector<std::string>& choices) const;

    /// Calls `read` for each row of the table under `key`, which is an object of lists or a list of
    /// objects. Its `columns` must be equally long.
    void forEachRow(const char* key, std::initializer_list<const char*> columns, size_t most,
                    FunctionRef<void(const ConcordRecord&)> read) const;

private:
    const Json* object_;
    std::string path_;
    std::optional<size_t> row_;
};

} // namespace atomarium
