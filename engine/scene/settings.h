#pragma once

#include "engine/scene/parameter.h"
#include "engine/support/geometry.h"

namespace atomarium {

/// A valid value for each parameter of a table. Look-ups are by key and not meant for inner
/// loops: a law reads its numbers once, when its Dynamics is made.
class Settings {
public:
    /// `table` must outlive the settings and their copies.
    explicit Settings(const ParameterTable& table);

    [[nodiscard]] const ParameterTable& table() const { return *table_; }
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] bool has(std::string_view key) const;
    /// `prefix` is the path to these settings, for the message about an unknown key.
    [[nodiscard]] const Parameter& parameter(std::string_view key,
                                             std::string_view prefix = {}) const;
    [[nodiscard]] bool isRelevant(const Parameter& parameter) const;

    [[nodiscard]] const Value& value(std::string_view key) const;
    [[nodiscard]] bool isSet(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] size_t count(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] const std::string& text(std::string_view key) const;
    [[nodiscard]] const Numbers& numbers(std::string_view key) const;
    [[nodiscard]] Vec2 vector(std::string_view key) const;
    /// An unset matrix comes back with no rows.
    [[nodiscard]] const Matrix& matrix(std::string_view key) const;
    /// A matrix of `size` rows, with what its empty cells stand for filled in.
    [[nodiscard]] Matrix filledMatrix(std::string_view key, size_t size) const;
    /// The chosen entry of a choice, as an enum that lists the choices in the table's order.
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        return static_cast<Enum>(choiceIndex(key));
    }

    /// Throws an InputError, and changes nothing, if the key or the value is not valid.
    void set(std::string_view key, Value value, std::string_view prefix = {});

    friend bool operator==(const Settings&, const Settings&) = default;

private:
    [[nodiscard]] size_t indexOf(std::string_view key, std::string_view prefix = {}) const;
    [[nodiscard]] size_t choiceIndex(std::string_view key) const;

    const ParameterTable* table_;
    std::vector<Value> values_;
};

} // namespace atomarium
